// Finds what to add to a puzzle with several solutions.

#include <algorithm>

#include <rapidjson/document.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "core/text.h"
#include "puzzle/inquiry.h"
#include "puzzle/kind.h"

namespace gridsmith::internal::diagnosis {
namespace {

/// How many single additions of one sort are tried, and how many may be made together.
constexpr int kMostTries = 24;
constexpr size_t kMostAdditions = 16;

/// Something that could be added, with the number that one solution or another gives it.
struct Offer {
  Rule rule;
  /// For a hidden clue, where its null is in the puzzle's JSON.
  size_t hidden_at = 0;
};

/// The number that a Given, a Sum or a Visible shows.
int& number_in(Rule& rule) {
  if (auto* sum = std::get_if<Sum>(&rule)) return sum->total;
  if (auto* line = std::get_if<Visible>(&rule)) return line->count;
  return std::get<Given>(rule).number;
}

/// Rules leave hidden clues out, but every kind's JSON has a null for each. This shows them.
class HiddenClues {
 public:
  HiddenClues(const Puzzle& puzzle, const Rules& rules) : kind_(puzzle.kind()), rules_(rules) {
    json_ = json::written([&](JsonWriter& out) {
      out.StartObject();
      puzzle.write_json(out);
      out.EndObject();
    });
  }

  std::vector<Offer> offers(Trials& trials) const {
    std::vector<Offer> found;
    for (size_t at = json_.find(kNull); at != std::string::npos && trials.prepare(rules_);
         at = json_.find(kNull, at + 1)) {
      try {
        const Rules shown = showing(at, 1)->rules();
        const Rule& added = shown.list.at(added_position(shown));
        if (std::holds_alternative<Sum>(added) || std::holds_alternative<Visible>(added))
          found.push_back({added, at});
      } catch (const Error&) {
        // What is hidden there is no number.
      }
    }
    return found;
  }

  std::string name(size_t at, int total) const {
    const PuzzlePtr puzzle = showing(at, total);
    const Rules worded = puzzle->worded_rules();
    return clue_name(*puzzle, worded, added_position(worded));
  }

 private:
  static constexpr std::string_view kNull = "null";

  PuzzlePtr showing(size_t at, int number) const {
    rapidjson::Document record;
    record.Parse(std::string(json_).replace(at, kNull.size(), cat(number)).c_str());
    return kind_.read_json(record);
  }

  /// Of the one rule that `shown` has more.
  int added_position(const Rules& shown) const {
    const auto is_same = [](const Rule& first, const Rule& second) {
      if (first.index() != second.index()) return false;
      if (const auto* line = std::get_if<Visible>(&first))
        return line->variables == std::get<Visible>(second).variables;
      const auto* sum = std::get_if<Sum>(&first);
      const auto* other = std::get_if<Sum>(&second);
      return sum == nullptr || (sum->variables == other->variables &&
                                sum->weights == other->weights && sum->total == other->total);
    };
    if (shown.list.size() != rules_.list.size() + 1) fail("the clue is not one rule");
    return static_cast<int>(std::ranges::mismatch(shown.list, rules_.list, is_same).in1 -
                            shown.list.begin());
  }

  const Kind& kind_;
  const Rules& rules_;
  std::string json_;
};

/// Every trial that fails finds more solutions, and those rule out offers without a trial.
class Remedy {
 public:
  Remedy(const Puzzle& puzzle, Solutions several, Trials& trials)
      : puzzle_(puzzle), known_(std::move(several)), trials_(trials) {}

  std::vector<Addition> find() {
    const std::vector<Offer> sums = hidden_.offers(trials_);
    std::vector<Offer> variables;
    variables.reserve(rules_.variables);
    for (int variable = 0; variable < rules_.variables; ++variable) {
      variables.push_back({Given{variable, 0}});
    }
    std::vector<Offer> chosen = one_of(sums);
    if (chosen.empty()) chosen = one_of(variables);
    if (chosen.empty()) chosen = a_few_of(sums, variables);
    std::vector<Addition> additions;
    additions.reserve(chosen.size());
    for (const Offer& offer : chosen) additions.push_back(worded(offer));
    return additions;
  }

 private:
  int number(const Offer& offer, const Solution& solution) const {
    return *fitting_number(offer.rule, solution, rules_.lowest);
  }

  Offer fitted(Offer offer, const Solution& solution) const {
    number_in(offer.rule) = number(offer, solution);
    return offer;
  }

  /// How many of the known solutions give the offer the number that `solution` does.
  ptrdiff_t sharing(const Offer& offer, const Solution& solution) const {
    return std::ranges::count(known_, number(offer, solution),
                              [&](const Solution& known) { return number(offer, known); });
  }

  /// None if the trial came to nothing, as some known solution keeps the additions.
  Solutions solve_with(const std::vector<Offer>& additions) {
    Rules more = rules_;
    for (const Offer& offer : additions) more.list.push_back(offer.rule);
    Solutions found = trials_.solve(more).value_or(Solutions());
    for (const Solution& solution : found) {
      if (std::ranges::count(known_, solution) == 0) known_.push_back(solution);
    }
    return found;
  }

  /// An offer with a number that just one known solution gives it. A 0, such as no bridge, is hard
  /// to show, and comes last.
  std::optional<Offer> promising(const std::vector<Offer>& offers) const {
    std::optional<Offer> zero;
    for (const Solution& solution : known_) {
      for (const Offer& offer : offers) {
        if (sharing(offer, solution) > 1) continue;
        if (number(offer, solution) != 0) return fitted(offer, solution);
        if (!zero) zero = fitted(offer, solution);
      }
    }
    return zero;
  }

  std::vector<Offer> one_of(const std::vector<Offer>& offers) {
    for (int tries = 0; tries < kMostTries; ++tries) {
      const std::optional<Offer> offer = promising(offers);
      const size_t count = offer ? solve_with({*offer}).size() : 0;
      if (count == 0) break;
      if (count == 1) return {*offer};
    }
    return {};
  }

  /// The offer that tells `target` from `rival`, and from the most other solutions.
  const Offer* most_telling(const std::vector<Offer>& offers, const Solution& target,
                            const Solution& rival) const {
    const Offer* best = nullptr;
    for (const Offer& offer : offers) {
      if (number(offer, target) == number(offer, rival)) continue;
      if (best == nullptr || sharing(offer, target) < sharing(*best, target)) best = &offer;
    }
    return best;
  }

  /// If one is found, a solution that the hidden sums can single out with nothing filled in.
  Solution target_for(const std::vector<Offer>& sums) {
    for (int tries = 0; !sums.empty() && tries < std::min<int>(kMostTries, known_.size());
         ++tries) {
      std::vector<Offer> all = sums;
      for (Offer& offer : all) offer = fitted(offer, known_[tries]);
      if (solve_with(all).size() == 1) return known_[tries];
    }
    return known_.front();
  }

  std::vector<Offer> a_few_of(const std::vector<Offer>& sums, const std::vector<Offer>& variables) {
    const Solution target = target_for(sums);
    std::vector<Offer> chosen;
    for (Solutions left = known_; left.size() != 1; left = solve_with(chosen)) {
      if (left.empty() || chosen.size() == kMostAdditions) return {};
      const Solution& rival = left.front() == target ? left.back() : left.front();
      const Offer* sum = most_telling(sums, target, rival);
      chosen.push_back(
          fitted(sum != nullptr ? *sum : *most_telling(variables, target, rival), target));
    }
    // Later additions may have made earlier ones spare.
    for (size_t spare = chosen.size() - 1; spare-- > 0;) {
      std::vector<Offer> fewer = chosen;
      fewer.erase(fewer.begin() + spare);
      if (solve_with(fewer).size() == 1) chosen = std::move(fewer);
    }
    return chosen;
  }

  Addition worded(Offer offer) const {
    if (!std::holds_alternative<Given>(offer.rule))
      return {offer.rule, "show", hidden_.name(offer.hidden_at, number_in(offer.rule))};
    const auto [variable, digit] = std::get<Given>(offer.rule);
    if (std::ranges::count(puzzle_.kind().fields, "givens") > 0) {
      return {offer.rule, "add", cat("the given ", digit, " at ", puzzle_.logic().name(variable))};
    }
    return {offer.rule, "fill in that",
            puzzle_.logic().claim(variable, bit(digit - rules_.lowest))};
  }

  const Puzzle& puzzle_;
  Rules rules_ = puzzle_.rules();
  HiddenClues hidden_{puzzle_, rules_};
  Solutions known_;
  Trials& trials_;
};

}  // namespace

std::vector<Addition> find_remedy(const Puzzle& puzzle, const Solutions& several, Trials& trials) {
  return Remedy(puzzle, several, trials).find();
}

}  // namespace gridsmith::internal::diagnosis
