#include "engine/propagator.h"

#include <array>

namespace gridsmith::internal {

Propagator::Propagator(const Logic& logic, Budget& budget)
    : logic_(logic), kernel_(logic.kernel()), budget_(budget), agenda_(logic) {}

bool Propagator::settle(Domains& domains, Level level, Changed changed) {
  return propagate(domains, level, changed) && (level < Level::kExpert || refute_all(domains));
}

void Propagator::settle_solvable(Domains& domains) {
  if (kernel_ != nullptr) return pay_for(kernel_->run_solvable(domains), domains);
  propagate(domains, Level::kEasy, {});
}

bool Propagator::settle_further(Domains& domains, Level level) {
  if (kernel_ == nullptr) return settle(domains, level);
  return propagate_above_kernel(domains, level) && (level < Level::kExpert || refute_all(domains));
}

bool Propagator::finishes(Level level) {
  Domains domains = logic_.start();
  return settle(domains, level) && is_solved(domains);
}

Waves Propagator::follow_quickly(Domains& domains, Changed changed, int wave_limit) {
  if (kernel_ == nullptr) return follow(domains, changed, wave_limit);
  return inspected(run_kernel(domains, changed, wave_limit), domains);
}

Waves Propagator::inspected(Waves waves, const Domains& domains) {
  if (waves.end == Waves::End::kSettled && !passes_inspection(domains))
    waves.end = Waves::End::kContradiction;
  return waves;
}

Waves Propagator::follow(Domains& domains, Changed changed, int wave_limit) {
  if (const auto waves =
          kernel_ != nullptr ? kernel_->run_in_step(domains, wave_limit) : std::nullopt) {
    pay_for(*waves, domains);
    return inspected(*waves, domains);
  }
  open_agenda(Level::kEasy, Level::kEasy, changed);
  for (int wave = 1; wave <= wave_limit; ++wave) {
    board_.reset(domains);
    for (const int technique : Bits(agenda_.waiting())) {
      for (const int unit : agenda_.take(technique)) scan(technique, unit);
    }
    if (!apply(domains)) return {Waves::End::kContradiction, wave};
    if (agenda_.waiting() == 0) return inspected({Waves::End::kSettled, wave}, domains);
  }
  return {Waves::End::kLimit, wave_limit};
}

void Propagator::open_agenda(Level first, Level last, Changed changed) {
  agenda_.reset(first, last);
  if (changed.empty()) agenda_.add_everything();
  for (const int variable : changed) agenda_.touch(variable);
}

bool Propagator::propagate(Domains& domains, Level level, Changed changed) {
  if (kernel_ != nullptr) {
    return run_kernel(domains, changed, kNoWaveLimit).end != Waves::End::kContradiction &&
           (level == Level::kEasy || propagate_above_kernel(domains, level));
  }
  open_agenda(Level::kEasy, level, changed);
  while (agenda_.waiting() != 0) {
    board_.reset(domains);
    scan_next();
    if (!apply(domains)) return false;
  }
  return true;
}

bool Propagator::propagate_above_kernel(Domains& domains, Level level) {
  for (;;) {
    // Where a search needs more than the easy techniques, solved domains may still break a rule.
    if (is_solved(domains) && logic_.search_level() == Level::kEasy) return true;
    open_agenda(Level::kMedium, level, {});
    board_.reset(domains);
    while (board_.changes().empty() && !board_.failed()) {
      if (agenda_.waiting() == 0) return true;
      if (!scan_together()) scan_next();
    }
    if (!apply(domains) || run_kernel(domains, {}, kNoWaveLimit).end == Waves::End::kContradiction)
      return false;
  }
}

Waves Propagator::run_kernel(Domains& domains, Changed changed, int wave_limit) {
  const Waves waves = kernel_->run(domains, changed, wave_limit);
  pay_for(waves, domains);
  return waves;
}

// A kernel looks at about four variables in the time that a scan looks at one.
void Propagator::pay_for(Waves waves, const Domains& domains) {
  budget_.spend((waves.count + 1) * std::ssize(domains) / 4 + 16);
}

void Propagator::scan(int technique, int unit) {
  budget_.spend(logic_.scan_work(technique));
  logic_.scan(technique, unit, board_);
}

void Propagator::scan_next() {
  const int easiest = lowest_bit(agenda_.waiting());
  scan(easiest, agenda_.take_one(easiest));
}

bool Propagator::scan_together() {
  if (known_ == nullptr) return false;
  const int easiest = lowest_bit(agenda_.waiting());
  const uint32_t done = logic_.scan_together(easiest, agenda_.waiting(), *known_, board_);
  if (done != 0) budget_.spend(count_bits(done) * logic_.scan_work(easiest));
  agenda_.drop(done);
  return done != 0;
}

bool Propagator::apply(Domains& domains) {
  if (board_.failed()) return false;
  for (const Change& change : board_.changes()) {
    Mask& open = domains[change.variable];
    if ((open & change.removed) == 0) continue;
    open &= ~change.removed;
    if (open == 0) return false;
    agenda_.touch(change.variable);
  }
  return true;
}

bool Propagator::passes_inspection(const Domains& domains) {
  board_.reset(domains);
  logic_.inspect(board_);
  return !board_.failed();
}

bool Propagator::refute_all(Domains& domains) {
  const int variables = static_cast<int>(domains.size());
  safe_.assign(variables, 0);
  // Going round, instead of starting again after each success, leaves for last what just failed.
  for (int variable = 0, unchanged = 0; unchanged < variables;
       variable = (variable + 1) % variables) {
    ++unchanged;
    if (known_ != nullptr) safe_[variable] |= bit((*known_)[variable]);
    const Mask before = domains[variable];
    if (!has_several(before)) continue;
    for (const int value : Bits(before)) {
      if (!has(safe_[variable], value) && refutes(domains, variable, value)) {
        domains[variable] &= ~bit(value);
      }
    }
    if (domains[variable] == before) continue;
    if (domains[variable] == 0 || !propagate(domains, Level::kHard, std::array{variable}))
      return false;
    std::fill(safe_.begin(), safe_.end(), 0);
    unchanged = 0;
  }
  return true;
}

bool Propagator::refutes(const Domains& domains, int variable, int value) {
  budget_.spend(std::ssize(domains) / 16 + 1);
  trial_ = domains;
  trial_[variable] = bit(value);
  if (!propagate(trial_, Level::kEasy, std::array{variable}) || !passes_inspection(trial_))
    return true;
  // Whatever a harmless assumption forces is harmless too.
  add_singles(trial_, safe_);
  return false;
}

}  // namespace gridsmith::internal
