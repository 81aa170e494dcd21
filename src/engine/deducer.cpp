#include "engine/deducer.h"

#include <algorithm>

namespace gridsmith::internal {

void keep_moves(const Board& board, const Technique& technique, int unit, Deductions& kept) {
  for (int move = 0; move < std::ssize(board.moves()); ++move) {
    const auto changes = board.changes(board.moves()[move]);
    kept.push_back({&technique,
                    unit,
                    board.moves()[move].length,
                    {changes.begin(), changes.end()},
                    board.is_explaining() ? board.reason(move) : Reason()});
  }
}

std::vector<const Deduction*> used_by(const Reason& reason, const Deductions& made) {
  Domains needed;
  const auto need = [&](const Reason& user) {
    for (const int variable : user.uses) {
      if (variable >= std::ssize(needed)) needed.resize(variable + 1);
      needed[variable] |= user.about;
    }
  };
  // An entry also pencils other variables, which its changes do not show.
  const auto matters = [&](const Change& change) {
    return change.enters || (change.variable < std::ssize(needed) &&
                             (change.removed & needed[change.variable]) != 0);
  };
  need(reason);
  std::vector<const Deduction*> used;
  for (auto earlier = made.rbegin(); earlier != made.rend(); ++earlier) {
    if (std::ranges::none_of(earlier->changes, matters)) continue;
    need(earlier->reason);
    used.push_back(&*earlier);
  }
  std::ranges::reverse(used);
  return used;
}

Step write_deduction(Worksheet& sheet, const Deduction& deduction) {
  Step step = sheet.write_step(deduction.changes);
  step.technique = deduction.technique->name;
  step.level = deduction.technique->level;
  step.reason = deduction.reason;
  return step;
}

const Board& Deducer::scan(const Technique& technique, int unit, const Worksheet& sheet) {
  const auto position = static_cast<int>(&technique - logic_.ladder().data());
  propagator_.budget().spend(logic_.scan_work(position));
  sheet.show_on(worded_);
  logic_.scan(position, unit, worded_);
  return worded_;
}

std::optional<Deduction> Deducer::again(const Deduction& deduction, const Worksheet& sheet,
                                        bool with_reason) {
  if (sheet.is_broken()) return std::nullopt;
  if (deduction.technique == &kSearch) return deduction;
  if (deduction.technique == &kRefutation) {
    if (!still_refutes(deduction, sheet)) return std::nullopt;
    Deduction same = deduction;
    const Change& change = same.changes.front();
    if (with_reason) {
      same.reason = refutation_story(logic_, sheet.domains(), change.variable,
                                     lowest_bit(change.removed), propagator_.budget());
    }
    return same;
  }

  const auto position = static_cast<int>(deduction.technique - logic_.ladder().data());
  propagator_.budget().spend(logic_.scan_work(position));
  Board& board = with_reason ? worded_ : silent_;
  sheet.show_on(board);
  board.want_only(deduction.changes);
  logic_.scan(position, deduction.unit, board);
  Deductions moves;
  keep_moves(board, *deduction.technique, deduction.unit, moves);
  if (moves.empty()) return std::nullopt;
  const auto worth = [&](const Deduction& move) {
    return std::pair(overlap(move.changes, deduction.changes), -move.length);
  };
  return std::move(*std::ranges::max_element(moves, {}, worth));
}

/// In no more waves, or the story would only grow by what the steps before it lost.
bool Deducer::still_refutes(const Deduction& refutation, const Worksheet& sheet) {
  const Change& change = refutation.changes.front();
  if ((sheet.domains()[change.variable] & change.removed) == 0) return false;
  for (const auto follow : {&Propagator::follow_quickly, &Propagator::follow}) {
    Domains trial = sheet.domains();
    trial[change.variable] = change.removed;
    if ((propagator_.*follow)(trial, {}, refutation.length).end == Waves::End::kContradiction)
      continue;
    if (propagator_.passes_inspection(trial)) return false;
  }
  return true;
}

void Deducer::redo(const Deduction& deduction, Worksheet& sheet) {
  if (const std::optional<Deduction> move = again(deduction, sheet, false)) {
    for (const Change& change : move->changes) sheet.write(change);
  }
}

std::vector<Step> Deducer::write_needed(Worksheet& sheet, const Deductions& made,
                                        const Reason& goal,
                                        const std::function<bool(const Worksheet&)>& is_open) {
  std::vector<Step> steps;
  if (is_open(sheet)) return steps;
  std::vector<const Deduction*> tried = used_by(goal, made);
  std::vector<Worksheet> before;
  const auto suffice = [&] {
    before = {sheet};
    for (const Deduction* deduction : tried)
      redo(*deduction, before.emplace_back(Worksheet(before.back())));
    return is_open(before.back());
  };
  if (!suffice()) {
    tried.resize(made.size());
    std::ranges::transform(made, tried.begin(), [](const Deduction& one) { return &one; });
    // In another order, a pattern may have turned into one that an easier technique would find.
    if (!suffice()) {
      for (const Deduction& deduction : made) steps.push_back(write_deduction(sheet, deduction));
      std::erase_if(steps,
                    [](const Step& step) { return step.changes.empty() && step.entered.empty(); });
      return steps;
    }
  }

  // From the last to the first, each is left out if the goal can do without it.
  std::vector<const Deduction*> needed;
  for (size_t i = tried.size(); i-- > 0;) {
    for (const Deduction* later : needed) redo(*later, before[i]);
    if (!is_open(before[i])) needed.insert(needed.begin(), tried[i]);
  }
  for (const Deduction* deduction : needed) {
    if (const auto move = again(*deduction, sheet, true))
      steps.push_back(write_deduction(sheet, *move));
  }
  return steps;
}

}  // namespace gridsmith::internal
