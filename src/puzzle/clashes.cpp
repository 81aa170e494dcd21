// The faults that have a name, and need no search.

#include <algorithm>
#include <map>
#include <set>

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "core/text.h"
#include "puzzle/inquiry.h"

namespace gridsmith::internal::diagnosis {
namespace {

std::vector<std::string> names_of(const Logic& logic, std::span<const int> variables) {
  std::vector<std::string> names;
  for (const int variable : variables) names.push_back(logic.name(variable));
  return names;
}

std::vector<std::string> repeated_givens(const Logic& logic, const Rules& worded) {
  const Domains open = given_domains(worded);
  std::vector<std::string> clashes;
  // Two cells may share a box as well as a row.
  std::set<std::vector<int>> told;
  for (int position = 0; position < std::ssize(worded.list); ++position) {
    const auto* distinct = std::get_if<Distinct>(&worded.list[position]);
    if (distinct == nullptr) continue;
    std::map<int, std::vector<int>> places;
    for (const int variable : distinct->variables) {
      if (is_single(open[variable])) places[lowest_bit(open[variable])].push_back(variable);
    }
    for (const auto& [value, cells] : places) {
      if (cells.size() < 2 || !told.insert(cells).second) continue;
      const std::string times = cells.size() == 2 ? "twice" : cat(cells.size(), " times");
      clashes.push_back(cat(worded.lowest + value, " is ", times, " in ",
                            subject_of(worded, position), ", at ", listed(names_of(logic, cells))));
    }
  }
  return clashes;
}

std::optional<std::string> unmade_by_distinct_digits(const Rules& worded, int position) {
  const Sum& sum = std::get<Sum>(worded.list[position]);
  const int count = static_cast<int>(sum.variables.size());
  const int steps = count * (count - 1) / 2;
  const int least = count * worded.lowest + steps;
  const int most = count * worded.highest - steps;
  if (count > worded.values() || (least <= sum.total && sum.total <= most)) return std::nullopt;
  return cat(subject_of(worded, position), " cannot be made: ", count,
             " different digits add up to ",
             sum.total < least ? cat("at least ", least) : cat("at most ", most));
}

std::optional<std::string> unmade_sum(const Rules& worded, int position) {
  if (is_sum_of_distinct(worded, position)) return unmade_by_distinct_digits(worded, position);
  const Sum& sum = std::get<Sum>(worded.list[position]);
  std::set<int> totals = {0};
  for (const int weight : sum.weights) {
    for (const int earlier : std::exchange(totals, {})) {
      for (int number = worded.lowest; number <= worded.highest; ++number) {
        totals.insert(earlier + weight * number);
      }
    }
  }
  if (totals.contains(sum.total)) return std::nullopt;
  const std::string start = cat(worded.demands->at(position), ", but the ");
  const auto above = totals.upper_bound(sum.total);
  if (above == totals.begin()) return cat(start, "least possible is ", *above);
  if (above == totals.end()) return cat(start, "most possible is ", *totals.rbegin());
  return cat(start, "nearest possible are ", *std::prev(above), " and ", *above);
}

/// The variables of a circle of signs, rising, with the first again at the end. Empty if none.
std::vector<int> circle_of_signs(const Rules& rules) {
  std::vector<Less> signs;
  for (const Rule& rule : rules.list) {
    if (const auto* less = std::get_if<Less>(&rule)) signs.push_back(*less);
  }
  // Once the dead ends are gone, every way up leads to a circle.
  std::vector<int> larger;
  do {
    larger.assign(rules.variables, -1);
    for (const Less sign : signs) larger[sign.smaller] = sign.larger;
  } while (std::erase_if(signs, [&](Less sign) { return larger[sign.larger] < 0; }) > 0);
  if (signs.empty()) return {};
  std::vector<int> path = {signs.front().smaller};
  while (std::ranges::count(path, path.back()) == 1) path.push_back(larger[path.back()]);
  return {std::ranges::find(path, path.back()), path.end()};
}

/// What several sums count, and what they come to.
struct Tally {
  std::map<int, int> weights;
  int64_t total = 0;
};

/// The word that tells one sort of sum from another: "row" of "row 3", "across" of "the 17 across".
std::string sort_of(const std::string& subject) {
  for (const absl::string_view word : absl::StrSplit(subject, ' ', absl::SkipEmpty())) {
    if (word != "the" && !absl::ascii_isdigit(word.front())) return std::string(word);
  }
  return subject;
}

}  // namespace

std::vector<std::string> plain_clashes(const Puzzle& puzzle, const Rules& worded) {
  std::vector<std::string> clashes = repeated_givens(puzzle.logic(), worded);
  for (int position = 0; position < std::ssize(worded.list); ++position) {
    if (!std::holds_alternative<Sum>(worded.list[position])) continue;
    if (auto clash = unmade_sum(worded, position)) clashes.push_back(*std::move(clash));
  }
  if (const std::vector<int> circle = circle_of_signs(worded); !circle.empty()) {
    clashes.push_back(
        cat("the signs go in a circle: ", absl::StrJoin(names_of(puzzle.logic(), circle), " < ")));
  }
  return clashes;
}

std::optional<std::string> clashing_totals(const Rules& worded) {
  std::map<std::string, Tally> sorts;
  for (int position = 0; position < std::ssize(worded.list); ++position) {
    const std::optional<Sum> sum = sum_in(worded, position);
    if (!sum) continue;
    Tally& tally = sorts[sort_of(subject_of(worded, position))];
    tally.total += sum->total;
    for (size_t i = 0; i < sum->variables.size(); ++i) {
      tally.weights[sum->variables[i]] += sum->weights[i];
    }
  }
  for (const auto& [sort, tally] : sorts) {
    for (const auto& [other_sort, other] : sorts) {
      if (tally.total == other.total || tally.weights != other.weights) continue;
      return cat("the totals differ: the ", sort, " sums add up to ", tally.total, ", but the ",
                 other_sort, " sums to ", other.total);
    }
    const auto is_twice = [](const auto& entry) { return entry.second == 2; };
    if (tally.total % 2 == 1 && std::ranges::all_of(tally.weights, is_twice)) {
      return cat("the numbers add up to ", tally.total,
                 ", but they count everything twice, so their total must be even");
    }
  }
  return std::nullopt;
}

}  // namespace gridsmith::internal::diagnosis
