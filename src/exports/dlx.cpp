#include <absl/strings/str_join.h>

#include "core/text.h"
#include "exports/diagram.h"
#include "exports/export.h"
#include "puzzle/kind.h"

namespace gridsmith::internal {
namespace {

// These names, and labels up to "x9999=16" or "x99999=9", fit Knuth's eight characters.
std::string item_name(int item) { return cat("i", item + 1); }
std::string sign_item_name(int item) { return cat("s", item + 1); }

/// The secondary items that hold the Less rules, by variable and value. Each rule has an item for
/// each value. The smaller side takes those up to its own and the larger side those from its own
/// up, so the two collide exactly when the rule is broken.
class SignItems {
 public:
  explicit SignItems(const Rules& rules)
      : values_(rules.highest - rules.lowest + 1), taken_(rules.variables * values_) {
    for (const Rule& rule : rules.list) {
      const Less* less = std::get_if<Less>(&rule);
      if (less == nullptr) continue;
      for (int item = 0; item < values_; ++item) {
        names_.push_back(sign_item_name(static_cast<int>(names_.size())));
        for (int value = 0; value < values_; ++value) {
          if (item <= value) taken_[less->smaller * values_ + value].push_back(names_.back());
          if (item >= value) taken_[less->larger * values_ + value].push_back(names_.back());
        }
      }
    }
  }

  const std::vector<std::string>& names() const { return names_; }
  const std::vector<std::string>& taken(int variable, int value) const {
    return taken_[variable * values_ + value];
  }

 private:
  int values_;
  std::vector<std::string> names_;
  std::vector<std::vector<std::string>> taken_;
};

/// The items of the rules that an exact cover can state. A value of a variable covers the variable,
/// and that value in each of its Distinct rules. With a sum, a set of values covers the sum and the
/// values that it lacks, so that the variables must cover just those that it has.
class CoverItems {
 public:
  explicit CoverItems(const Rules& rules) : first_items_(rules.variables), count_(rules.variables) {
    add_distinct_rules(rules, /*primary=*/true);
    const Domains open = given_domains(rules);
    for (const Rule& rule : rules.list) {
      if (const auto* cage = std::get_if<Arithmetic>(&rule))
        add(diagram_of(*cage, rules, open), rules.values());
      if (const auto* line = std::get_if<Visible>(&rule))
        add(diagram_of(*line, rules, open), rules.values());
    }
    primary_count_ = count_;
    add_distinct_rules(rules, /*primary=*/false);
  }

  /// With the bar that ends the primary ones.
  std::vector<std::string> names() const {
    std::vector<std::string> all(count_);
    for (int item = 0; item < count_; ++item) all[item] = item_name(item);
    all.insert(all.begin() + primary_count_, "|");
    return all;
  }

  std::vector<std::string> taken(int variable, int value) const {
    std::vector<std::string> names = {item_name(variable)};
    for (const int first : first_items_[variable]) names.push_back(item_name(first + value));
    return names;
  }

  const std::string& rule_options() const { return rule_options_; }

 private:
  void add_distinct_rules(const Rules& rules, bool primary) {
    for (int position = 0; position < std::ssize(rules.list); ++position) {
      const auto* distinct = std::get_if<Distinct>(&rules.list[position]);
      const auto* sum = std::get_if<Sum>(&rules.list[position]);
      if (sum != nullptr && primary) add_sum(rules, *sum);
      if (distinct == nullptr || is_sum_of_distinct(rules, position + 1)) continue;
      if ((std::ssize(distinct->variables) == rules.values()) == primary) {
        add_values(distinct->variables, rules.values());
      }
    }
  }

  void add_values(std::span<const int> variables, int values) {
    for (const int variable : variables) first_items_[variable].push_back(count_);
    count_ += values;
  }

  void add_sum(const Rules& rules, const Sum& sum) {
    const int first = count_;
    add_values(sum.variables, rules.values());
    for (const Mask set : value_sets(rules, sum)) {
      rule_options_ += item_name(count_);
      for (const int value : Bits(first_bits(rules.values()) & ~set)) {
        rule_options_ += cat(" ", item_name(first + value));
      }
      rule_options_ += '\n';
    }
    ++count_;
  }

  /// A step from a state by a value covers its layer and the state that it leads to. It also covers
  /// the layer's other states and values, so that the step before and the variable must cover
  /// these.
  void add(const Diagram& diagram, int values) {
    for (int place = 0; place < diagram.length(); ++place) {
      const int states = place > 0 ? diagram.states(place) : 0;
      const int first_state = std::exchange(count_, count_ + states);
      const int first_value = count_;
      add_values(std::span(diagram.variables).subspan(place, 1), values);
      const int layer = count_++;
      for (int step = 0; step < diagram.states(place) * values; ++step) {
        const int next = diagram.layers[place][step / values][step % values];
        if (next == Diagram::kNowhere) continue;
        rule_options_ += item_name(layer);
        if (place + 1 < diagram.length()) rule_options_ += cat(" ", item_name(count_ + next));
        add_all_but(first_state, states, step / values);
        add_all_but(first_value, values, step % values);
        rule_options_ += '\n';
      }
    }
  }

  void add_all_but(int first, int count, int left_out) {
    for (int item = 0; item < count; ++item) {
      if (item != left_out) rule_options_ += cat(" ", item_name(first + item));
    }
  }

  std::vector<std::vector<int>> first_items_;
  int count_;
  int primary_count_ = 0;
  std::string rule_options_;
};

/// The rules that treat 0 as none, NotBoth and Connected, have no items.
bool fits_exact_cover(const Rules& rules) {
  for (int position = 0; position < std::ssize(rules.list); ++position) {
    const Rule& rule = rules.list[position];
    const auto* sum = std::get_if<Sum>(&rule);
    if (sum != nullptr && sum->variables.size() > 1 && !is_sum_of_distinct(rules, position))
      return false;
  }
  return rules.lowest > 0;
}

}  // namespace

std::string export_dlx(const Puzzle& puzzle) {
  const Rules rules = puzzle.rules();
  if (!fits_exact_cover(rules)) {
    fail(puzzle.kind().title, " is not an exact cover problem, so it has no dlx form: use dimacs, ",
         "minizinc or singular");
  }
  const CoverItems cover(rules);
  const SignItems signs(rules);
  std::vector<std::string> items = cover.names();
  items.insert(items.end(), signs.names().begin(), signs.names().end());

  std::string options;
  const Domains open = given_domains(rules);
  for (int variable = 0; variable < rules.variables; ++variable) {
    for (const int value : Bits(open[variable])) {
      std::vector<std::string> names = cover.taken(variable, value);
      const std::vector<std::string>& taken = signs.taken(variable, value);
      names.insert(names.end(), taken.begin(), taken.end());
      items.push_back(cat(unknown(variable), "=", rules.lowest + value));
      options += cat(absl::StrJoin(names, " "), " ", items.back(), "\n");
    }
  }
  options += cover.rule_options();
  const std::string notes =
      "Every rule is included: there is exactly one exact cover for each solution. Read it from\n"
      "the secondary items of the form x1=2, which only label their options.\n";
  return cat(header_comment(puzzle, "|", notes + legend(puzzle, rules)), absl::StrJoin(items, " "),
             "\n", options);
}

}  // namespace gridsmith::internal
