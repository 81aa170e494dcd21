#include "proof/cover.h"

#include "proof/sieve.h"

namespace gridsmith::internal::proof {
namespace {

DancingLinks linked(const Rules& rules, const Domains& open) {
  // For each variable, the first item of each of its Distinct rules.
  std::vector<SmallList<4>> first_items(rules.variables);
  int items = rules.variables;
  int nodes = rules.variables + spare_values(open);
  const auto add_items = [&](bool primary) {
    for (const Rule& rule : rules.list) {
      const auto* distinct = std::get_if<Distinct>(&rule);
      if (distinct == nullptr) continue;
      if ((std::ssize(distinct->variables) == rules.values()) != primary) continue;
      for (const int variable : distinct->variables) {
        first_items[variable].push_back(items);
        nodes += count_bits(open[variable]);
      }
      items += rules.values();
    }
    return items;
  };
  const int primary_items = add_items(true);
  add_items(false);

  DancingLinks links(primary_items, items, option_of(rules.variables, 0), nodes);
  for (int variable = 0; variable < rules.variables; ++variable) {
    for (const int value : Bits(open[variable])) {
      links.add(option_of(variable, value), [&](const auto& add_item) {
        add_item(variable);
        for (const int first : first_items[variable]) add_item(first + value);
      });
    }
  }
  return links;
}

}  // namespace

Cover::Cover(const Rules& rules, Budget& budget)
    : rules_(rules), candidates_{given_domains(rules)}, propagators_(rules), budget_(budget) {
  candidates_.losses.reserve(rules.variables * rules.values());
}

bool Cover::start() {
  budget_.spend(std::ssize(rules_.list) + 1);
  if (!sieve(rules_, candidates_.open, budget_)) return false;
  if (is_decided()) return !first_broken_rule(rules_, solution_of(candidates_.open));
  if (!run_propagators()) return false;
  links_ = linked(rules_, candidates_.open);
  covered_.reserve(links_.item_count());
  forced_.reserve(links_.item_count());
  links_.for_each_open_item([&](int item) {
    if (links_.size(item) <= 1) notice(item);
  });
  return settle();
}

/// What they rule out is cheaper to drop before it is linked.
bool Cover::run_propagators() {
  for (; !propagators_.idle(); candidates_.losses.clear()) {
    if (!propagators_.run_next(candidates_, budget_)) return false;
    for (const Candidates::Loss loss : candidates_.losses) propagators_.wake(loss.variable);
  }
  return true;
}

void Cover::undo(Mark mark) {
  for (; covered_.size() > mark.covered; covered_.pop_back()) links_.uncover(covered_.back());
  for (auto& losses = candidates_.losses; losses.size() > mark.losses; losses.pop_back()) {
    const auto [variable, values] = losses.back();
    candidates_.open[variable] |= values;
    if (losses.size() > hidden_) continue;
    for (unsigned rest = values; rest != 0; rest ^= bit(highest_bit(rest))) {
      links_.unhide(option_of(variable, highest_bit(rest)));
    }
  }
  hidden_ = mark.losses;
  forced_.clear();
  propagators_.clear();
}

bool Cover::narrow(int variable, unsigned values) {
  starved_.reset();
  return candidates_.keep(variable, values) && settle();
}

bool Cover::settle() {
  while (hide_losses()) {
    if (!forced_.empty()) {
      const int item = forced_.back();
      forced_.pop_back();
      if (links_.is_open(item)) take(links_.first_option(item));
    } else if (propagators_.idle()) {
      return true;
    } else if (!propagators_.run_next(candidates_, budget_)) {
      return false;
    }
  }
  return false;
}

bool Cover::hide_losses() {
  for (; hidden_ < candidates_.losses.size() && !starved_; ++hidden_) {
    const auto [variable, values] = candidates_.losses[hidden_];
    budget_.spend(8 * count_bits(values));
    for (const int value : Bits(values)) {
      links_.hide(option_of(variable, value), [&](int item) { notice(item); });
    }
    propagators_.wake(variable);
  }
  return !starved_;
}

/// An item is down to one option or none.
void Cover::notice(int item) {
  if (!links_.is_primary(item)) return;
  forced_.push_back(item);
  if (links_.size(item) == 0) starved_ = item;
}

/// Covers the option's items, which no other option can then have.
void Cover::take(int option) {
  candidates_.keep(variable_of(option), value_of(option));
  links_.for_each_item(option, [&](int item) {
    if (links_.is_primary(item)) {
      links_.cover(item);
      covered_.push_back(item);
    }
    if (item == variable_of(option) || links_.size(item) == 1) return;
    links_.for_each_option(item, [&](int rival) {
      if (rival != option) candidates_.keep(variable_of(rival), ~value_of(rival));
    });
  });
}

}  // namespace gridsmith::internal::proof
