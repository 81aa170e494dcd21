#include "engine/teacher.h"

#include <algorithm>
#include <stdexcept>

#include "engine/assumptions.h"

namespace gridsmith::internal {
namespace {

/// Once a placement is open, so many more waves may yet show an easier one.
constexpr int kFurtherWaves = 3;
// These add to the techniques' own costs.
constexpr double kCostOfLength = 0.15;
constexpr double kCostOfLookingElsewhere = 0.25;
constexpr double kCostOfPencilMarks = 0.4;

double cost_of(const Deduction& deduction) {
  return deduction.technique->cost + kCostOfLength * deduction.length;
}

}  // namespace

Teacher::Teacher(const Logic& logic, Worksheet sheet, const Solution& solution, Budget& budget,
                 std::span<const int> shown)
    : logic_(logic),
      solution_(solution),
      shown_(shown),
      sheet_(std::move(sheet)),
      deducer_(logic, budget) {
  tidy();
}

std::vector<Step> Teacher::next() {
  Deductions made;
  const Placement goal = easiest_placement(made);
  made.resize(goal.after);
  Deduction aim = goal.deduction;
  std::erase_if(aim.changes,
                [&](const Change& change) { return change.variable != goal.variable; });
  const auto placing = [&](const Worksheet& sheet, bool with_reason) {
    std::optional<Deduction> move = deducer_.again(aim, sheet, with_reason);
    const auto places_goal = [&](const Change& change) {
      return change.variable == goal.variable && places(change, sheet);
    };
    if (move && std::ranges::none_of(move->changes, places_goal)) move.reset();
    return move;
  };

  const Domains before = sheet_.domains();
  std::vector<Step> steps = deducer_.write_needed(
      sheet_, made, aim.reason,
      [&](const Worksheet& sheet) { return placing(sheet, false).has_value(); });
  steps.push_back(write_deduction(sheet_, placing(sheet_, true).value_or(goal.deduction)));
  condense(logic_, before, steps);

  Step& last = steps.back();
  Step plain;
  // Whatever else the words leave with one value is written in too, rather than told twice.
  for (const int target : last.targets) {
    if (!last.reason.names_singles || sheet_.is_entered(target) ||
        !is_single(sheet_.domains()[target]))
      continue;
    plain.absorb(sheet_.write_step(std::array{Change{target, 0, true}}));
  }
  plain.absorb(tidy());
  plain.targets.clear();
  last.absorb(plain);
  last_ = last;
  for (size_t variable = 0; variable < solution_.size(); ++variable) {
    if (!has(sheet_.domains()[variable], solution_[variable]))
      throw std::logic_error("internal fault: a step contradicts the puzzle's solution");
  }
  return steps;
}

// On a copy of the sheet, it makes every deduction but the placements, which it only weighs.
Teacher::Placement Teacher::easiest_placement(Deductions& made) {
  Worksheet sheet = sheet_;
  Agenda agenda(logic_);
  agenda.reset(Level::kEasy, Level::kExtreme);
  agenda.add_everything();
  std::optional<Placement> best;
  for (int waves_left = kFurtherWaves; waves_left >= 0; waves_left -= best ? 1 : 0) {
    Deductions wave;
    const auto sort_out = [&](Deductions found) {
      for (Deduction& deduction : found) {
        const auto placed = std::ranges::find_if(
            deduction.changes, [&](const Change& change) { return places(change, sheet); });
        placed == deduction.changes.end() ? wave.push_back(std::move(deduction))
                                          : consider(deduction, placed->variable, made, best);
      }
    };
    for (const int position : Bits(agenda.waiting())) {
      const Technique& technique = logic_.ladder()[position];
      if (technique.level > Level::kEasy || (best && technique.cost >= best->cost)) break;
      Deductions found;
      for (const int unit : agenda.take(position))
        keep_moves(deducer_.scan(technique, unit, sheet), technique, unit, found);
      sort_out(std::move(found));
    }
    if (wave.empty() && best) break;
    if (wave.empty()) sort_out(harder_moves(sheet, agenda));
    make(std::move(wave), sheet, agenda, made);
  }
  return *std::move(best);
}

/// One that the earlier ones have taken away, or turned into a placement, is left to the next wave.
void Teacher::make(Deductions wave, Worksheet& sheet, Agenda& agenda, Deductions& made) {
  // Of two that do the same, the first is told.
  std::stable_partition(wave.begin(), wave.end(),
                        [](const Deduction& one) { return one.reason.is_plain; });
  for (Deduction& deduction : wave) {
    const std::optional<Deduction> move = deducer_.again(deduction, sheet, false);
    const auto is_placing = [&](const Change& change) { return places(change, sheet); };
    if (!move || std::ranges::any_of(move->changes, is_placing)) continue;
    for (const Change& change : move->changes) {
      sheet.write(change);
      agenda.touch(change.variable);
    }
    made.push_back(std::move(deduction));
  }
}

/// All those of the easiest technique that has any.
Deductions Teacher::harder_moves(const Worksheet& sheet, Agenda& agenda) {
  Deductions found;
  for (const int position : Bits(agenda.waiting())) {
    const Technique& technique = logic_.ladder()[position];
    for (const int unit : agenda.take(position))
      keep_moves(deducer_.scan(technique, unit, sheet), technique, unit, found);
    if (!found.empty()) return found;
  }
  // Stories are slow to tell, so these get theirs only once they are known to be needed.
  Board silent;
  sheet.show_on(silent);
  scan_refutations(deducer_.propagator(), sheet.domains(), solution_, silent);
  keep_moves(silent, kRefutation, 0, found);
  if (!found.empty()) return found;

  Board worded(/*explaining=*/true);
  sheet.show_on(worded);
  scan_search(deducer_.propagator(), sheet.domains(), solution_, worded);
  keep_moves(worded, kSearch, 0, found);
  if (found.empty()) throw std::logic_error("internal fault: no step is left");
  found.resize(1);
  // It is told on a sheet that may have more values open than this one.
  Change& change = found.front().changes.front();
  change.removed = ~bit(solution_[change.variable]);
  return found;
}

void Teacher::consider(const Deduction& deduction, int variable, const Deductions& made,
                       std::optional<Placement>& best) const {
  double cost = 0;
  bool is_plain = deduction.reason.is_plain;
  for (const Deduction* used : used_by(deduction.reason, made)) {
    cost += cost_of(*used);
    is_plain = is_plain || used->reason.is_plain;
  }
  // It takes nothing to see that a deduction has left one value, but for the marks gone before.
  const bool only_notices = deduction.reason.uses == std::vector{variable};
  if (cost == 0 || !only_notices) cost += cost_of(deduction);
  if (only_notices && !is_plain && logic_.pencils()) cost += kCostOfPencilMarks;
  const bool is_near = std::ranges::count(last_.changes, variable, &Change::variable) > 0 ||
                       std::ranges::find_first_of(deduction.reason.uses, last_.targets) !=
                           deduction.reason.uses.end();
  if (!is_near) cost += kCostOfLookingElsewhere;
  if (!best || cost < best->cost) best = {deduction, variable, cost, made.size()};
}

bool Teacher::places(const Change& change, const Worksheet& sheet) const {
  if (logic_.pencils()) return change.enters;
  const Mask open = sheet.domains()[change.variable];
  const Mask left = open & ~change.removed;
  if (shown_.empty()) return logic_.shows_more(open, left);
  return is_single(left) && lowest_bit(left) != shown_[change.variable];
}

Step Teacher::tidy() {
  Board board;
  sheet_.show_on(board);
  logic_.tidy(board);
  return sheet_.write_step(board.changes());
}

Explanation teach(const Logic& logic, const Solution& solution, Budget& budget) {
  Teacher teacher(logic, Worksheet(logic, logic.start()), solution, budget);
  Explanation explanation = {.start = teacher.sheet().domains(),
                             .grade = grade(logic, solution, budget)};
  for (int variable = 0; variable < std::ssize(solution); ++variable) {
    if (teacher.sheet().is_entered(variable)) explanation.entered.push_back(variable);
  }
  while (teacher.sheet().unsolved() > 0)
    std::ranges::move(teacher.next(), std::back_inserter(explanation.steps));
  return explanation;
}

}  // namespace gridsmith::internal
