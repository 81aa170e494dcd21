#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include <absl/strings/str_format.h>

#include "core/text.h"
#include "corpus/books.h"
#include "corpus/jobs.h"
#include "corpus/upkeep.h"
#include "engine/grade.h"

namespace gridsmith::internal {
namespace {

/// How many puzzles have each score, in hundredths.
using ScoreCounts = std::map<int64_t, int64_t>;

struct Census {
  std::map<std::tuple<std::string, Size, Level>, ScoreCounts> groups;
  std::map<std::string, ScoreCounts> kinds;
  int64_t puzzles = 0;
  int64_t stale = 0;
};

Census take_census(const Corpus& corpus, const Budget& budget = Budget()) {
  // This reads the index of grades alone.
  Statement row = corpus.query(
      "SELECT kind, level, rows, cols, score, count(*), sum(grader IS NOT ?) FROM puzzles "
      "WHERE level IS NOT NULL GROUP BY kind, level, rows, cols, score",
      kGraderVersion);
  Census census;
  while (row.step()) {
    budget.poll();
    const Size size{static_cast<int>(row.integer(2)), static_cast<int>(row.integer(3))};
    const int64_t score = std::llround(std::clamp(row.real(4), 0.0, 1e9) * 100);
    census.groups[{row.text(0), size, parse_level(row.text(1))}][score] += row.integer(5);
    census.kinds[row.text(0)][score] += row.integer(5);
    census.puzzles += row.integer(5);
    census.stale += row.integer(6);
  }
  return census;
}

double in_points(int64_t hundredths) { return static_cast<double>(hundredths) / 100; }

std::string grade_table(const Census& census) {
  if (census.groups.empty()) return "";
  std::string text = absl::StrFormat("\n%-10s %-7s %-8s %10s %8s %8s %8s\n", "kind", "size",
                                     "level", "puzzles", "lowest", "median", "highest");
  for (const auto& [group, scores] : census.groups) {
    int64_t total = 0;
    for (const auto& [score, count] : scores) total += count;
    auto median = scores.begin();
    for (int64_t seen = median->second; 2 * seen < total;) seen += (++median)->second;
    const auto& [kind, size, level] = group;
    text += absl::StrFormat("%-10s %-7s %-8s %10d %8.2f %8.2f %8.2f\n", kind, size_name(size),
                            absl_view(level_name(level)), total, in_points(scores.begin()->first),
                            in_points(median->first), in_points(scores.rbegin()->first));
  }
  return text;
}

/// The least of 1, 2, 5, 10, 20, ... that covers the scores in a screenful of bins.
int64_t bin_width(const ScoreCounts& scores) {
  constexpr int kMostBins = 12;
  for (int64_t power = 1;; power *= 10) {
    for (const int64_t width : {power, 2 * power, 5 * power}) {
      if (scores.rbegin()->first / width - scores.begin()->first / width < kMostBins) return width;
    }
  }
}

std::string score_histogram(const std::string& kind, const ScoreCounts& scores) {
  constexpr int kLongestBar = 40;
  const int64_t width = bin_width(scores);
  const int64_t first = scores.begin()->first / width;
  std::vector<int64_t> bins(scores.rbegin()->first / width - first + 1);
  for (const auto& [score, count] : scores) bins[score / width - first] += count;
  const int64_t fullest = *std::max_element(bins.begin(), bins.end());

  std::string text = cat("\n", kind, " scores\n");
  int64_t low = first * width;
  for (const int64_t count : bins) {
    const std::string bar((count * kLongestBar + fullest - 1) / fullest, '#');
    text += absl::StrFormat("%8.2f - %-8.2f %10d%s\n", in_points(low), in_points(low + width - 1),
                            count, bar.empty() ? "" : " " + bar);
    low += width;
  }
  return text;
}

std::string under_heading(std::string_view heading, const std::string& lines) {
  return lines.empty() ? "" : cat("\n", heading, "\n", lines);
}

std::string near_miss_lines(const Corpus& corpus) {
  Statement row = corpus.query(
      "SELECT kind, rows, cols, solutions, count(*) FROM puzzles INDEXED BY puzzles_by_grade "
      "WHERE level IS NULL GROUP BY 1, 2, 3, 4");
  std::string text;
  while (row.step()) {
    text += cat("  ", row.text(0), " ", row.integer(1), "x", row.integer(2), ": ", row.integer(4),
                row.integer(3) == 0 ? " with no solution\n" : " with several solutions\n");
  }
  return text;
}

std::string book_lines(const Corpus& corpus) {
  std::string text;
  for (const BookEntry& book : list_books(corpus)) {
    text += cat("  ", book.name, ": ", counted(book.puzzles, "puzzle"), "\n");
  }
  return text;
}

std::string unfinished_job_lines(const Corpus& corpus) {
  std::string text;
  for (Statement row = corpus.query("SELECT job, parameters, seed FROM jobs"); row.step();) {
    const std::string lacking = unfinished_work(corpus, row.integer(0));
    if (lacking.empty()) continue;
    text += cat("  job ", row.integer(0), " ", lacking, ": seed ",
                static_cast<uint64_t>(row.integer(2)), ", ", row.text(1), "\n");
  }
  return text;
}

}  // namespace

std::vector<ScoreCount> count_scores(const Corpus& corpus, const Budget& budget) {
  const Census census = take_census(corpus, budget);
  std::vector<ScoreCount> counts;
  for (const auto& [group, scores] : census.groups) {
    const auto& [kind, size, level] = group;
    for (const auto& [score, count] : scores)
      counts.push_back({kind, {size.rows, size.cols}, level, in_points(score), count});
  }
  return counts;
}

std::string describe_corpus(Corpus& corpus) {
  const Transaction snapshot(corpus, Transaction::Purpose::kRead);
  const Census census = take_census(corpus);
  std::string text = cat(corpus.name(), ": ", counted(census.puzzles, "puzzle"), "\n");
  if (census.stale > 0) {
    text += cat(census.stale, " graded by another version: run 'gridsmith corpus regrade'\n");
  }
  text += grade_table(census);
  for (const auto& [kind, scores] : census.kinds) text += score_histogram(kind, scores);
  return cat(text, under_heading("near misses", near_miss_lines(corpus)),
             under_heading("books", book_lines(corpus)),
             under_heading("unfinished jobs", unfinished_job_lines(corpus)));
}

}  // namespace gridsmith::internal
