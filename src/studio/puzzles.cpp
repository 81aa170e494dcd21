// Sheets of new puzzles, and of those in a text.

#include <absl/strings/escaping.h>

#include "studio/call.h"

namespace gridsmith::studio {
namespace {

constexpr int kMostRemarks = 20;

Json describe_studio(Call& call) {
  const Wording words = wording();
  Json all_kinds = Json::array();
  for (const std::string& name : kinds())
    all_kinds.push_back({{"name", name}, {"title", words.at("kind." + name)}});
  Json levels = Json::array();
  for (int level = 0; level <= static_cast<int>(Level::kExtreme); ++level)
    levels.push_back(level_name(static_cast<Level>(level)));
  return {{"folder", call.folder().native()}, {"kinds", all_kinds}, {"levels", levels}};
}

Json generate_sheet(Call& call) {
  GenerateOptions options = {.kind = call.text("kind"),
                             .count = call.maybe<int64_t>("count").value_or(1),
                             .seed = call.maybe<int64_t>("seed").value_or(0),
                             .stop = call.limits().stop};
  if (options.count > kMostOnASheet)
    throw Error("a sheet has at most " + std::to_string(kMostOnASheet) + " puzzles");
  if (const auto size = call.maybe<std::string>("size")) options.size = GridSize::parse(*size);
  if (const auto level = call.maybe<std::string>("level")) options.level = parse_level(*level);
  int64_t made = 0;
  call.progress("Making puzzles", made, options.count);
  generate(options, [&](const Puzzle& puzzle) {
    call.send(card_of(puzzle));
    call.progress("Making puzzles", ++made, options.count);
  });
  return nullptr;
}

/// `texts` are names, each with its bytes in Base64. Gives what the user should know of them.
Json read_sheet(Call& call) {
  using Texts = std::vector<std::pair<std::string, std::string>>;
  Json remarks = Json::array();
  int64_t remarked = 0;
  const auto remark = [&](std::string_view message) {
    if (call.limits().stop.stop_requested()) throw Cancelled("cancelled");
    if (++remarked <= kMostRemarks) remarks.push_back(message);
  };
  std::vector<Puzzle> puzzles;
  call.progress("Reading");
  const auto keep = [&](const Puzzle& puzzle) {
    puzzles.push_back(puzzle);
    return puzzles.size() <= kMostOnASheet;
  };
  for (const auto& [name, base64] : call.maybe<Texts>("texts").value_or(Texts())) {
    std::string bytes;
    if (!absl::Base64Unescape(base64, &bytes)) throw Error("the bytes must be in Base64");
    if (puzzles.size() <= kMostOnASheet)
      Puzzle::parse_each(bytes, call.text("from"), name, keep, remark);
  }
  if (puzzles.size() > kMostOnASheet) {
    puzzles.pop_back();
    remarks.push_back("only the first " + std::to_string(kMostOnASheet) +
                      " puzzles are shown: `gridsmith corpus import` takes any number");
  }
  int64_t done = 0;
  for (const Puzzle& puzzle : puzzles) {
    call.progress("Grading", done++, std::ssize(puzzles));
    try {
      call.send(card_of(puzzle.graded(call.limits())));
    } catch (const Error& error) {
      remark("puzzle " + std::to_string(done) + ": " + error.what());
    }
  }
  if (remarked > kMostRemarks)
    remarks.push_back("and " + std::to_string(remarked - kMostRemarks) + " more");
  return remarks;
}

}  // namespace

Json card_of(const Puzzle& puzzle) {
  return {{"record", puzzle.json()},
          {"rows", puzzle.rows()},
          {"cols", puzzle.cols()},
          {"picture", draw_puzzle(puzzle, "svg")}};
}

void add_puzzle_actions(Actions& actions) {
  actions["about"] = describe_studio;
  actions["generate"] = generate_sheet;
  actions["read"] = read_sheet;
}

}  // namespace gridsmith::studio
