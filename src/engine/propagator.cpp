#include "engine/propagator.h"

#include <limits>

namespace gridsmith::internal {

Propagator::Propagator(const Logic& logic, Budget& budget)
    : logic_(logic), kernel_(logic.kernel()), budget_(budget), agenda_(logic) {}

bool Propagator::settle(Domains& domains, Level rung) {
  open_agenda(rung);
  agenda_.add_everything();
  return drain(domains) && (rung < Level::kExpert || refute_all(domains));
}

bool Propagator::settle(Domains& domains, Level rung, std::span<const int> changed) {
  open_agenda(rung);
  for (const int variable : changed) touch(variable);
  return drain(domains) && (rung < Level::kExpert || refute_all(domains));
}

bool Propagator::finishes(Level rung) {
  Domains domains = logic_.start();
  return settle(domains, rung) && is_solved(domains);
}

Waves Propagator::follow(Domains& domains, int variable, int wave_limit) {
  open_agenda(Level::kEasy);
  touch(variable);
  Waves waves =
      kernel_ != nullptr ? run_kernel(domains, wave_limit) : follow_scans(domains, wave_limit);
  if (waves.end == Waves::End::kSettled && !passes_inspection(domains)) {
    waves.end = Waves::End::kContradiction;
  }
  return waves;
}

Waves Propagator::follow_scans(Domains& domains, int wave_limit) {
  for (int wave = 1; wave <= wave_limit; ++wave) {
    board_.reset(domains);
    for (const int technique : Bits(agenda_.waiting())) {
      for (const int unit : agenda_.take(technique)) scan(technique, unit);
    }
    if (!apply(domains)) return {Waves::End::kContradiction, wave};
    if (agenda_.waiting() == 0) return {Waves::End::kSettled, wave};
  }
  return {Waves::End::kLimit, wave_limit};
}

void Propagator::open_agenda(Level rung) {
  agenda_.reset(kernel_ != nullptr ? Level::kMedium : Level::kEasy, rung);
  narrowed_.clear();
  failed_unit_ = -1;
}

void Propagator::touch(int variable) {
  agenda_.touch(variable);
  if (kernel_ != nullptr) narrowed_.push_back(variable);
}

bool Propagator::drain(Domains& domains) {
  if (kernel_ != nullptr) return drain_with_kernel(domains);
  const auto ladder = logic_.ladder();
  while (agenda_.waiting() != 0) {
    const int technique = lowest_bit(agenda_.waiting());
    const int unit = agenda_.take_one(technique);
    board_.reset(domains);
    scan(technique, unit);
    if (!apply(domains)) {
      if (ladder[technique].scope == Scope::kUnit) failed_unit_ = unit;
      return false;
    }
  }
  return true;
}

bool Propagator::drain_with_kernel(Domains& domains) {
  for (;;) {
    const Waves waves = run_kernel(domains, std::numeric_limits<int>::max());
    if (waves.end == Waves::End::kContradiction) return false;
    agenda_.add_everything();
    if (agenda_.waiting() == 0) return true;
    // Where a search needs more than the easy rung, solved domains may still break a rule.
    if (is_solved(domains) && logic_.search_rung() == Level::kEasy) return true;
    board_.reset(domains);
    while (board_.changes().empty() && !board_.failed()) {
      if (agenda_.waiting() == 0) return true;
      const int technique = lowest_bit(agenda_.waiting());
      scan(technique, agenda_.take_one(technique));
    }
    if (!apply(domains)) return false;
  }
}

Waves Propagator::run_kernel(Domains& domains, int wave_limit) {
  const Waves waves = narrowed_.empty() ? kernel_->run(domains, wave_limit)
                                        : kernel_->run_after(narrowed_, domains, wave_limit);
  narrowed_.clear();
  // A wave looks at about four variables in the time that a scan looks at one.
  budget_.spend((waves.count + 1) * std::ssize(domains) / 4 + 16);
  return waves;
}

void Propagator::scan(int technique, int unit) {
  budget_.spend(logic_.scan_work(technique));
  logic_.scan(technique, unit, board_);
}

bool Propagator::apply(Domains& domains) {
  if (board_.failed()) return false;
  for (const Change& change : board_.changes()) {
    Mask& open = domains[change.variable];
    if ((open & change.removed) == 0) continue;
    open &= ~change.removed;
    if (open == 0) return false;
    touch(change.variable);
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
    open_agenda(Level::kExpert);
    touch(variable);
    if (domains[variable] == 0 || !drain(domains)) return false;
    std::fill(safe_.begin(), safe_.end(), 0);
    unchanged = 0;
  }
  return true;
}

bool Propagator::refutes(const Domains& domains, int variable, int value) {
  budget_.spend(std::ssize(domains) / 16 + 1);
  trial_ = domains;
  trial_[variable] = bit(value);
  open_agenda(Level::kEasy);
  touch(variable);
  if (!drain(trial_) || !passes_inspection(trial_)) return true;
  // Whatever a harmless assumption forces is harmless too.
  add_singles(trial_, safe_);
  return false;
}

}  // namespace gridsmith::internal
