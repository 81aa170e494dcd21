#include "corpus/split.h"

#include <cmath>

#include <absl/strings/str_format.h>
#include <absl/strings/str_split.h>

#include "core/numbers.h"
#include "corpus/row.h"
#include "records/record_json.h"

namespace gridsmith::internal {
namespace {

/// With fewer classes than this in a part, a model's score there tells of those answers alone.
constexpr double kLeastClassesInPart = 10;
/// How far a part may be from its share, as a fraction of it, before shared answers are blamed.
constexpr double kShareTolerance = 0.2;

/// The class of a row's answer, or of its parent's. Empty if it has neither.
std::string answer_class_of(const std::string& clues, const std::string& solution,
                            Budget budget) try {
  budget.poll();
  const PuzzlePtr puzzle = parse_json_record(clues).puzzle;
  const Solutions solutions =
      solution.empty() ? solve(*puzzle, budget)
                       : Solutions{puzzle->read_solution(parse_stored(solution, "solution"))};
  return solutions.size() == 1 ? absl::StrFormat("%016x", puzzle->answer_class(solutions[0])) : "";
} catch (const Error&) {
  return "";  // The export reports the row in its turn.
}

void warn_of_leaks(const Corpus& corpus, const Run& run) {
  const int64_t leaking = *corpus.integer(
      "SELECT count(*) FROM parts WHERE part != 'train' AND class IN "
      "(SELECT class FROM parts GROUP BY class HAVING count(DISTINCT part) > 1)");
  if (leaking == 0) return;
  run.report("warning: the split leaks: ", leaking, " of the ",
             *corpus.integer("SELECT count(*) FROM parts WHERE part != 'train'"),
             " records in validation and test have an answer that another part has too, if turned, "
             "relabelled or shuffled; --split-by answer keeps those together");
}

}  // namespace

Split::Split(std::string_view shares, bool by_answer) : by_answer_(by_answer) {
  std::vector<double> sums;
  double total = 0;
  bool valid = true;
  for (const absl::string_view word : absl::StrSplit(absl_view(shares), absl::ByAnyChar(",/:"))) {
    const double share = parse_decimal<double>({word.data(), word.size()}).value_or(-1);
    valid = valid && share >= 0;
    sums.push_back(total += share);
  }
  if (!valid || sums.size() != kSplitParts.size() || !std::isnormal(total)) {
    fail("'", shares, "' is not a split: give the shares of train, validation and test, such as ",
         "80,10,10");
  }
  for (size_t part = 0; part < sums.size(); ++part) {
    shares_[part] = (sums[part] - (part > 0 ? sums[part - 1] : 0)) / total;
  }
  for (size_t part = 0; part < ends_.size(); ++part) {
    const int64_t end = std::llround(sums[part] / total * 0x1p32);
    // "g" sorts after every id.
    ends_[part] = end > UINT32_MAX ? "g" : absl::StrFormat("%08x", end);
  }
}

void Split::assign(Corpus& corpus, std::string_view condition, const Run& run) const {
  corpus.execute("CREATE TEMP TABLE parts (number INTEGER PRIMARY KEY, shape, class, part)");
  Statement insert(corpus, "INSERT INTO parts VALUES (?, ?, ?, ?)");
  Statement row = corpus.query(
      cat("SELECT number, kind || ' ' || rows || 'x' || cols, solution, "
          "iif(solutions = 1, id, ifnull(json_extract(extra, '$.parent.id'), id)), "
          "iif(solutions = 1, puzzle, json_extract(extra, '$.parent')) FROM puzzles WHERE ",
          condition));
  Transaction snapshot(corpus, Transaction::Purpose::kRead);
  while (row.step()) {
    std::string answer = answer_class_of(row.text(4), row.text(2), run.budget());
    if (answer.empty()) answer = row.text(3);
    const std::string key = by_answer_ ? answer : row.text(3);
    const std::string_view part = kSplitParts[key < ends_[0] ? 0 : key < ends_[1] ? 1 : 2];
    insert.with(row.integer(0), row.text(1), answer, part).step();
  }
  snapshot.commit();
  by_answer_ ? warn_of_scarce_classes(corpus, run) : warn_of_leaks(corpus, run);
}

void Split::warn_of_scarce_classes(const Corpus& corpus, const Run& run) const {
  Statement shape = corpus.query(
      "SELECT sum(part = 'train'), sum(part = 'validation'), sum(part = 'test'), count(*), "
      "count(DISTINCT class), shape FROM parts GROUP BY shape");
  while (shape.step()) {
    const double records = shape.real(3);
    const double classes = shape.real(4);
    bool scarce = false;
    for (int part = 0; part < std::ssize(shares_); ++part) {
      const double due = shares_[part] * records;
      const bool is_thin = 2 * classes <= records && shares_[part] * classes < kLeastClassesInPart;
      const bool is_off =
          classes < records && std::abs(shape.real(part) - due) > kShareTolerance * due;
      scarce |= due > 0 && (is_thin || is_off);
    }
    if (!scarce) continue;
    run.report("warning: too few classes of answers for these shares: the ", shape.integer(3),
               " records of ", shape.text(5), " have only ", shape.integer(4), ", so train has ",
               shape.integer(0), " records, validation ", shape.integer(1), " and test ",
               shape.integer(2));
  }
}

}  // namespace gridsmith::internal
