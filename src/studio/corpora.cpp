// Browsing and exporting a corpus.

#include <absl/strings/str_cat.h>

#include "studio/call.h"

namespace gridsmith::studio {
namespace {

/// The browser holds an export in memory until it is whole.
constexpr int64_t kMostExported = 200'000;

Filter chosen_filter(const Call& call) {
  Filter filter = {.kind = call.text("kind"),
                   .min_score = call.maybe<double>("minScore"),
                   .max_score = call.maybe<double>("maxScore")};
  if (const auto size = call.maybe<std::string>("size")) filter.size = GridSize::parse(*size);
  if (const auto level = call.maybe<std::string>("level")) filter.level = parse_level(*level);
  return filter;
}

Json count_by_score(Call& call) {
  call.progress("Counting");
  Json counts = Json::array();
  for (const ScoreCount& count : Corpus(call.file("corpus")).scores(call.limits())) {
    counts.push_back({{"kind", count.kind},
                      {"size", absl::StrCat(count.size.rows, "x", count.size.cols)},
                      {"level", level_name(count.level)},
                      {"score", count.score},
                      {"puzzles", count.puzzles}});
  }
  return counts;
}

Json send_page(Call& call) {
  call.progress("Reading");
  const int64_t skipped = call.maybe<int64_t>("skipped").value_or(0);
  const int64_t count = std::min(call.maybe<int64_t>("count").value_or(0), kMostOnASheet);
  for (const Puzzle& puzzle :
       Corpus(call.file("corpus")).by_score(chosen_filter(call), skipped, count))
    call.send(card_of(puzzle));
  return nullptr;
}

/// Sends the text in pieces, and gives what the user should know of it.
Json send_export(Call& call) {
  const Corpus corpus(call.file("corpus"));
  const Filter filter = chosen_filter(call);
  if (const int64_t count = corpus.count(filter); count > kMostExported) {
    throw Error(absl::StrCat("the selection has ", count,
                             " puzzles, and the studio exports at most ", kMostExported,
                             ": `gridsmith corpus export` takes any number"));
  }
  size_t bytes = 0;
  const auto send_piece = [&](std::string_view text) {
    call.send(text);
    call.progress(absl::StrCat("Exporting: ", (bytes += text.size()) >> 20, " MB"));
  };
  Json remarks = Json::array();
  call.progress("Exporting");
  const Counts counts =
      corpus.export_to({.format = call.text("format"),
                        .sink = send_piece,
                        .report = [&](std::string_view remark) { remarks.push_back(remark); },
                        .limits = call.limits()},
                       {filter});
  return {{"puzzles", counts.done},
          {"remarks", counts.failed + counts.unreadable > 0 ? remarks : Json::array()}};
}

}  // namespace

void add_corpus_actions(Actions& actions) {
  actions["corpora"] = [](Call& call) { return call.files_ending({".db", ".sqlite", ".sqlite3"}); };
  actions["corpus-scores"] = count_by_score;
  actions["corpus-page"] = send_page;
  actions["corpus-export"] = send_export;
}

}  // namespace gridsmith::studio
