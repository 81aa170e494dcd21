#include <algorithm>
#include <stdexcept>
#include <utility>

#include <absl/strings/str_join.h>

#include "core/wording.h"
#include "engine/deducer.h"

namespace gridsmith::internal {
namespace {

/// A longer story gives its consequences without their reasons.
constexpr size_t kMostReasonsTold = 10;

/// Follows an assumption in waves until something breaks.
class Follower {
 public:
  Follower(const Logic& logic, Budget& budget) : logic_(logic), deducer_(logic, budget) {}

  /// Writes the consequences that the contradiction needs, and gives them with it.
  std::pair<std::vector<Step>, Reason> follow(Worksheet& sheet) {
    const Reason failure = first_failure(sheet);
    std::vector<Step> steps = deducer_.write_needed(
        sheet, made_, failure, [&](const Worksheet& then) { return failure_in(then).has_value(); });
    return {std::move(steps), failure_in(sheet).value_or(failure)};
  }

 private:
  Reason first_failure(Worksheet sheet) {
    Agenda agenda(logic_);
    agenda.reset(Level::kEasy, Level::kEasy);
    agenda.add_everything();
    for (;;) {
      failing_ = nullptr;
      if (const std::optional<Reason> failure = failure_in(sheet)) return *failure;
      if (agenda.waiting() == 0) throw std::logic_error("a refutation could not be retraced");
      Deductions wave;
      for (const int technique : Bits(agenda.waiting())) {
        failing_ = &logic_.ladder()[technique];
        for (const int unit : agenda.take(technique)) {
          const Board& board = deducer_.scan(*failing_, failing_unit_ = unit, sheet);
          if (const std::optional<Reason> failure = failure_on(board)) return *failure;
          keep_moves(board, *failing_, unit, wave);
        }
      }
      for (Deduction& deduction : wave) {
        if (const std::optional<Reason> failure = make(std::move(deduction), sheet, agenda))
          return *failure;
      }
    }
  }

  /// After the wave's earlier moves, it may be gone, or be the contradiction itself.
  std::optional<Reason> make(Deduction deduction, Worksheet& sheet, Agenda& agenda) {
    const std::optional<Deduction> move = deducer_.again(deduction, sheet, false);
    if (!move) return std::nullopt;
    const auto empties = [&](const Change& change) {
      return (sheet.domains()[change.variable] & ~change.removed) == 0;
    };
    if (std::ranges::any_of(move->changes, empties)) {
      failing_ = deduction.technique;
      failing_unit_ = deduction.unit;
      if (std::optional<Reason> failure = failure_in(sheet)) return failure;
    }
    for (const Change& change : move->changes) {
      sheet.write(change);
      agenda.touch(change.variable);
    }
    made_.push_back(std::move(deduction));
    return std::nullopt;
  }

  std::optional<Reason> failure_in(const Worksheet& sheet) {
    if (const auto empty = std::ranges::find(sheet.domains(), 0); empty != sheet.domains().end()) {
      const auto variable = static_cast<int>(empty - sheet.domains().begin());
      return Reason{say("nothing_left", logic_.name(variable)), {variable}};
    }
    if (failing_ != nullptr) return failure_on(deducer_.scan(*failing_, failing_unit_, sheet));
    Board board(/*explaining=*/true);
    sheet.show_on(board);
    logic_.inspect(board);
    return failure_on(board);
  }

  std::optional<Reason> failure_on(const Board& board) const {
    if (board.failed()) return board.failure();
    for (int move = 0; move < std::ssize(board.moves()); ++move) {
      for (const Change& change : board.changes(board.moves()[move])) {
        if (change.removed != board[change.variable]) continue;
        Reason clash = board.reason(move);
        if (!clash.names_singles)
          clash.text = say("leaves_nothing", clash.text, logic_.name(change.variable));
        clash.uses.push_back(change.variable);
        clash.about = Reason().about;
        return clash;
      }
    }
    return std::nullopt;
  }

  const Logic& logic_;
  Deducer deducer_;
  Deductions made_;
  /// The scan that met the contradiction; null for an inspection.
  const Technique* failing_ = nullptr;
  int failing_unit_ = 0;
};

/// What each step leaves of those of its targets that are looked at afterwards.
std::string claims_of(const Logic& logic, Domains domains, std::span<const Step> steps,
                      const Reason& failure) {
  std::vector<std::string> claims;
  int last_target = -1;
  for (const Step& step : steps) {
    for (const Change& change : step.changes) domains[change.variable] &= ~change.removed;
    for (const int target : step.targets) {
      const auto looks = [&](const Reason& reason) {
        return std::ranges::count(reason.uses, target) > 0;
      };
      const bool matters =
          step.targets.size() == 1 || looks(failure) ||
          std::ranges::any_of(&step + 1, steps.data() + steps.size(), looks, &Step::reason);
      if (!matters || domains[target] == 0) continue;
      const std::string claim = logic.claim(target, domains[target]);
      if (std::ranges::count(claims, claim) > 0) continue;
      // Two in a row about one variable: the second says all that the first does.
      if (std::exchange(last_target, target) == target) claims.pop_back();
      claims.push_back(claim);
    }
  }
  return listed(claims);
}

std::string sentences_of(std::span<const Step> steps) {
  std::vector<std::string> sentences;
  for (const Step& step : steps)
    sentences.push_back(sentences.empty() ? step.reason.text : capitalised(step.reason.text));
  return absl::StrJoin(sentences, ". ");
}

}  // namespace

Reason refutation_story(const Logic& logic, const Domains& domains, int variable, int value,
                        Budget& budget) {
  Worksheet sheet(logic, domains);
  sheet.write({variable, static_cast<Mask>(~bit(value)), true});
  const Domains assumed = sheet.domains();
  auto [steps, failure] = Follower(logic, budget).follow(sheet);
  condense(logic, assumed, steps);

  Reason story = {"", failure.uses};
  for (const Step& step : steps)
    story.uses.insert(story.uses.end(), step.targets.begin(), step.targets.end());
  std::ranges::sort(story.uses);
  story.uses.erase(std::unique(story.uses.begin(), story.uses.end()), story.uses.end());
  const std::string assumption = logic.claim(variable, bit(value));
  const std::string result = logic.claim(variable, domains[variable] & ~bit(value));
  const std::string middle = steps.size() <= kMostReasonsTold
                                 ? sentences_of(steps)
                                 : claims_of(logic, assumed, steps, failure);
  story.text = steps.empty() ? say("suppose", assumption, failure.text, result)
                             : say("suppose_then", assumption, middle, failure.text, result);
  story.names_singles = true;
  return story;
}

}  // namespace gridsmith::internal
