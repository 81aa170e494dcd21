// One puzzle on the screen, and the times of those who solve it.

#include <fstream>

#include <absl/strings/str_cat.h>

#include "studio/call.h"

namespace gridsmith::studio {
namespace {

Puzzle puzzle_of(const Call& call) { return Puzzle::parse(call.text("puzzle")); }

/// A header and a row. Only a solve without help has `seconds`, which is what calibration reads.
std::string time_as_csv(const Call& call, const Puzzle& puzzle) {
  const bool was_helped = call.maybe<bool>("helped").value_or(false);
  const int seconds = call.maybe<int>("seconds").value_or(0);
  if (seconds <= 0) throw Error("a time is at least a second");
  Json record = Json::parse(puzzle.json());
  record["tester"] = call.text("tester");
  record["finished"] = call.text("finished");
  record["seconds"] = was_helped ? Json() : Json(seconds);
  record["seconds_with_help"] = was_helped ? Json(seconds) : Json();
  return Puzzle::parse(record.dump()).graded(call.limits()).write("csv");
}

/// Gives the name of the file that the time went to.
Json keep_time(Call& call) {
  const Puzzle puzzle = puzzle_of(call);
  const std::string csv = time_as_csv(call, puzzle);
  const std::string header = csv.substr(0, csv.find('\n'));
  static std::mutex appending;
  const std::lock_guard lock(appending);
  // A file that a spreadsheet has saved with other columns is left as it is.
  for (int number = 1;; ++number) {
    const std::string name = absl::StrCat("times-", std::string(puzzle.kind()),
                                          number == 1 ? "" : absl::StrCat("-", number), ".csv");
    const std::filesystem::path path = path_inside(call.folder(), name);
    const bool is_new = !exists(path);
    std::string kept;
    if (is_regular_file(path)) std::getline(std::ifstream(path), kept, '\0');
    if (!is_new && !(kept.starts_with(header + "\n") && kept.ends_with('\n'))) continue;
    std::ofstream file(path, std::ios::app);
    if (!(file << (is_new ? csv : csv.substr(header.size() + 1)) << std::flush))
      throw Error("cannot write " + name);
    return name;
  }
}

}  // namespace

void add_play_actions(Actions& actions) {
  actions["board"] = [](Call& call) {
    return Json::parse(play::board(puzzle_of(call), call.limits()));
  };
  actions["explanation"] = [](Call& call) {
    return Json::parse(play::explanation(puzzle_of(call), call.limits()));
  };
  actions["hint"] = [](Call& call) {
    const auto entries = call.maybe<std::vector<int>>("entries").value_or(std::vector<int>());
    return Json::parse(play::hint(puzzle_of(call), entries, call.limits()));
  };
  actions["web-page"] = [](Call& call) { return play::web_page(puzzle_of(call), call.limits()); };
  actions["time"] = keep_time;
}

}  // namespace gridsmith::studio
