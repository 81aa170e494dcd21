#include "engine/deducer.h"

#include <algorithm>
#include <stdexcept>
#include <tuple>

namespace gridsmith::internal {
namespace {

/// An easy deduction that enters nothing waits for the first entry or harder one that looks at it.
std::vector<const Deduction*> postponed(const std::vector<const Deduction*>& deductions) {
  std::vector<const Deduction*> order;
  std::vector<const Deduction*> waiting;
  for (const Deduction* deduction : deductions) {
    if (deduction->technique->level == Level::kEasy &&
        std::ranges::none_of(deduction->changes, &Change::enters)) {
      waiting.push_back(deduction);
      continue;
    }
    Needs needs(deduction->reason);
    std::vector<const Deduction*> due = {deduction};
    for (const Deduction* earlier : std::vector(waiting.rbegin(), waiting.rend())) {
      if (!needs.take_in(earlier->changes, earlier->reason)) continue;
      due.push_back(earlier);
      std::erase(waiting, earlier);
    }
    order.insert(order.end(), due.rbegin(), due.rend());
  }
  order.insert(order.end(), waiting.begin(), waiting.end());
  return order;
}

}  // namespace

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
  Needs needs(reason);
  std::vector<const Deduction*> used;
  for (auto earlier = made.rbegin(); earlier != made.rend(); ++earlier) {
    if (needs.take_in(earlier->changes, earlier->reason)) used.push_back(&*earlier);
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
    return std::tuple(overlap(move.changes, deduction.changes), -move.length, move.reason.is_plain);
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

/// Nothing if all of `tried` do not reach the goal.
std::optional<Deducer::Chosen> Deducer::pruned(const Worksheet& sheet, const Chosen& tried,
                                               const Goal& is_open) {
  std::vector<Worksheet> before = {sheet};
  for (const Deduction* deduction : tried)
    redo(*deduction, before.emplace_back(Worksheet(before.back())));
  if (!is_open(before.back())) return std::nullopt;

  // From the last to the first, each is left out if the goal can do without it.
  Chosen needed;
  for (size_t i = tried.size(); i-- > 0;) {
    for (const Deduction* later : needed) redo(*later, before[i]);
    if (!is_open(before[i])) needed.insert(needed.begin(), tried[i]);
  }
  return needed;
}

std::vector<Step> Deducer::write_needed(Worksheet& sheet, const Deductions& made,
                                        const Reason& goal,
                                        const std::function<bool(const Worksheet&)>& is_open) {
  std::vector<Step> steps;
  if (is_open(sheet)) return steps;
  std::optional<Chosen> needed = pruned(sheet, used_by(goal, made), is_open);
  if (!needed) {
    Chosen all(made.size());
    std::ranges::transform(made, all.begin(), [](const Deduction& one) { return &one; });
    needed = pruned(sheet, all, is_open);
  }
  if (!needed) throw std::logic_error("internal fault: deductions could not be made again");
  if (const Chosen order = postponed(*needed); order != *needed)
    needed = pruned(sheet, order, is_open).value_or(*needed);

  for (const Deduction* deduction : *needed) {
    if (const auto move = again(*deduction, sheet, true))
      steps.push_back(write_deduction(sheet, *move));
  }
  return steps;
}

}  // namespace gridsmith::internal
