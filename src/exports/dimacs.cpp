#include <numeric>

#include "core/text.h"
#include "exports/connectivity.h"
#include "exports/diagram.h"
#include "exports/export.h"

namespace gridsmith::internal {
namespace {

/// A puzzle's rules as clauses. Every auxiliary variable is defined in both directions, so each
/// solution has exactly one model.
class Cnf {
 public:
  explicit Cnf(const Rules& rules)
      : lowest_(rules.lowest),
        values_(rules.highest - rules.lowest + 1),
        variables_(rules.variables * values_) {
    for (int variable = 0; variable < rules.variables; ++variable) {
      std::vector<int> choices(values_);
      std::iota(choices.begin(), choices.end(), takes(variable, 0));
      clause(choices);
      at_most_one(choices);
    }
    const Domains open = given_domains(rules);
    for (const Rule& rule : rules.list) {
      const auto add_rule = [&](const auto& constraint) {
        if constexpr (kHasDiagram<decltype(constraint)>) {
          add(diagram_of(constraint, rules, open));
        } else {
          add(constraint);
        }
      };
      std::visit(add_rule, rule);
    }
  }

  int values() const { return values_; }
  int takes(int variable, int value) const { return variable * values_ + value + 1; }
  std::string text() const { return cat("p cnf ", variables_, " ", clause_count_, "\n", clauses_); }

 private:
  /// Stands for a variable that is always false, and is left out of clauses.
  static constexpr int kFalse = 0;

  int fresh() { return ++variables_; }
  int is_zero(int variable) const { return lowest_ == 0 ? takes(variable, 0) : kFalse; }

  void clause(const std::vector<int>& literals) {
    for (const int literal : literals) {
      if (literal != kFalse) absl::StrAppend(&clauses_, literal, " ");
    }
    clauses_ += "0\n";
    ++clause_count_;
  }

  void at_most_one(const std::vector<int>& literals) {
    for (size_t i = 0; i < literals.size(); ++i) {
      for (size_t j = 0; j < i; ++j) clause({-literals[j], -literals[i]});
    }
  }

  void add(const Given& given) { clause({takes(given.variable, given.number - lowest_)}); }

  void add(const Distinct& distinct) {
    for (int value = 0; value < values_; ++value) {
      std::vector<int> places;
      for (const int variable : distinct.variables) places.push_back(takes(variable, value));
      at_most_one(places);
      if (std::ssize(places) == values_) clause(places);
    }
  }

  void add(const Less& less) {
    for (int value = 0; value < values_; ++value) {
      std::vector<int> above = {-takes(less.smaller, value)};
      std::vector<int> under = {-takes(less.larger, value)};
      for (int other = 0; other < values_; ++other) {
        if (other > value) above.push_back(takes(less.larger, other));
        if (other < value) under.push_back(takes(less.smaller, other));
      }
      clause(above);
      clause(under);
    }
  }

  /// One variable for each total that the terms so far can have on the way to the whole.
  void add(const Sum& sum) {
    const int weights = std::accumulate(sum.weights.begin(), sum.weights.end(), 0);
    const int target = sum.total - lowest_ * weights;
    int reach_left = weights * (values_ - 1);
    if (target < 0 || target > reach_left) return clause({});

    std::vector<int> totals(target + 1, kFalse);
    totals[0] = fresh();
    clause({totals[0]});
    for (size_t i = 0; i < sum.variables.size(); ++i) {
      reach_left -= sum.weights[i] * (values_ - 1);
      totals = add_term(totals, sum.variables[i], sum.weights[i], target - reach_left);
    }
  }

  /// The running totals, from `least` up, after one more term.
  std::vector<int> add_term(const std::vector<int>& before, int variable, int weight, int least) {
    const auto at = [](const std::vector<int>& totals, int total) {
      return total >= 0 && total < std::ssize(totals) ? totals[total] : kFalse;
    };
    std::vector<int> after(before.size(), kFalse);
    for (int total = std::max(least, 0); total < std::ssize(after); ++total) {
      for (int value = 0; value < values_ && after[total] == kFalse; ++value) {
        if (at(before, total - weight * value) != kFalse) after[total] = fresh();
      }
    }
    for (int total = 0; total < std::ssize(after); ++total) {
      for (int value = 0; value < values_; ++value) {
        const int other = -takes(variable, value);
        const int step = weight * value;
        if (before[total] != kFalse) clause({other, -before[total], at(after, total + step)});
        if (after[total] != kFalse) clause({other, -after[total], at(before, total - step)});
      }
    }
    return after;
  }

  /// One variable for each state, of which just one in each layer is true.
  void add(const Diagram& diagram) {
    if (diagram.states(0) == 0) return clause({});
    std::vector<int> states = {fresh()};
    clause(states);
    for (int place = 0; place < diagram.length(); ++place) {
      std::vector<int> after(diagram.states(place + 1));
      for (int& state : after) state = fresh();
      at_most_one(after);
      for (size_t state = 0; state < states.size(); ++state) {
        for (int value = 0; value < values_; ++value) {
          const int next = diagram.layers[place][state][value];
          clause({-states[state], -takes(diagram.variables[place], value),
                  next == Diagram::kNowhere ? kFalse : after[next]});
        }
      }
      states = std::move(after);
    }
  }

  void add(const NotBoth& pair) { clause({is_zero(pair.first), is_zero(pair.second)}); }

  void add(const Connected& graph) {
    const ConnectivityCircuit circuit = connectivity_circuit(graph);
    std::vector<int> signals(circuit.inputs);
    for (int edge = 0; edge < circuit.inputs; ++edge) signals[edge] = -is_zero(edge);
    for (const ConnectivityCircuit::Gate& gate : circuit.gates) {
      const int out = fresh();
      const int before = gate.before == ConnectivityCircuit::kNever ? kFalse : signals[gate.before];
      if (before != kFalse) clause({-before, out});
      clause({-signals[gate.first], -signals[gate.second], out});
      clause({-out, before, signals[gate.first]});
      clause({-out, before, signals[gate.second]});
      signals.push_back(out);
    }
    for (std::vector<int> demand : circuit.demands) {
      for (int& signal : demand) signal = signals[signal];
      clause(demand);
    }
  }

  int lowest_;
  int values_;
  int variables_;
  int clause_count_ = 0;
  std::string clauses_;
};

}  // namespace

std::string export_dimacs(const Puzzle& puzzle) {
  const Rules rules = puzzle.rules();
  const Cnf cnf(rules);
  std::string notes =
      "Every rule is included. The variables listed here spell a solution and determine all the\n"
      "others, so there is exactly one model for each solution.\n";
  for (int variable = 0; variable < rules.variables; ++variable) {
    for (int value = 0; value < cnf.values(); ++value) {
      notes +=
          cat(cnf.takes(variable, value), " ", puzzle.logic().claim(variable, bit(value)), "\n");
    }
  }
  return header_comment(puzzle, "c", notes) + cnf.text();
}

}  // namespace gridsmith::internal
