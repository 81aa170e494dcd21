#include <absl/strings/str_join.h>

#include "core/text.h"
#include "exports/connectivity.h"
#include "exports/export.h"

namespace gridsmith::internal {
namespace {

std::string element(int variable) { return cat("x[", variable + 1, "]"); }

std::string constraint_line(const std::string& claim) { return cat("constraint ", claim, ";\n"); }

std::string minizinc_items(const Given& given) {
  return constraint_line(cat(element(given.variable), " = ", given.number));
}

std::string elements(std::span<const int> variables, const char* between = ", ") {
  return absl::StrJoin(variables, between,
                       [](std::string* out, int variable) { *out += element(variable); });
}

std::string minizinc_items(const Distinct& distinct) {
  return constraint_line(cat("all_different([", elements(distinct.variables), "])"));
}

/// A product of many could pass a solver's integers, so it counts each prime's factors instead.
std::string has_product(const Arithmetic& cage) {
  constexpr int kMostNumbers = 16;
  std::vector<std::string> claims;
  int rest = cage.target;
  for (const int prime : {2, 3, 5, 7, 11, 13}) {
    const auto take_factors = [&](int& number) {
      int count = 0;
      for (; number % prime == 0; number /= prime) ++count;
      return count;
    };
    std::vector<int> factors;
    for (int number = 1; number <= kMostNumbers; ++number) {
      int copy = number;
      factors.push_back(take_factors(copy));
    }
    claims.push_back(cat("sum(n in [", elements(cage.variables), "])([",
                         absl::StrJoin(factors, ","), "][n]) = ", take_factors(rest)));
  }
  return rest == 1 ? cat("(", absl::StrJoin(claims, " /\\\n  "), ")") : "false";
}

std::string minizinc_items(const Arithmetic& cage) {
  constexpr size_t kMostMultiplied = 7;
  const std::string both = elements(cage.variables);
  const bool is_pair = cage.variables.size() == 2;
  std::vector<std::string> claims;
  if (cage.allows(Operation::kPlus))
    claims.push_back(cat(elements(cage.variables, " + "), " = ", cage.target));
  if (cage.allows(Operation::kTimes)) {
    claims.push_back(cage.variables.size() > kMostMultiplied
                         ? has_product(cage)
                         : cat(elements(cage.variables, " * "), " = ", cage.target));
  }
  if (is_pair && cage.allows(Operation::kMinus))
    claims.push_back(cat("abs(", elements(cage.variables, " - "), ") = ", cage.target));
  // No quotient is above 16, so a larger target may as well be 17.
  if (is_pair && cage.allows(Operation::kDivide))
    claims.push_back(cat("max(", both, ") = ", std::min(cage.target, 17), " * min(", both, ")"));
  return constraint_line(absl::StrJoin(claims, " \\/ "));
}

std::string minizinc_items(const Visible& line) {
  std::string seen = "1";
  for (size_t place = 1; place < line.variables.size(); ++place) {
    seen += cat(" + (", element(line.variables[place]), " > max([",
                elements(std::span(line.variables).first(place)), "]))");
  }
  return constraint_line(cat(seen, " = ", line.count));
}

std::string minizinc_items(const Less& less) {
  return constraint_line(cat(element(less.smaller), " < ", element(less.larger)));
}

std::string minizinc_items(const Sum& sum) {
  std::vector<std::string> terms;
  for (size_t i = 0; i < sum.variables.size(); ++i) {
    const int weight = sum.weights[i];
    terms.push_back(cat(weight == 1 ? "" : cat(weight, " * "), element(sum.variables[i])));
  }
  return constraint_line(cat(terms.empty() ? "0" : absl::StrJoin(terms, " + "), " = ", sum.total));
}

std::string minizinc_items(const NotBoth& pair) {
  return constraint_line(cat(element(pair.first), " = 0 \\/ ", element(pair.second), " = 0"));
}

// The library's `connected` searches for a spanning tree, and so finds a solution once a tree.
std::string minizinc_items(const Connected& graph) {
  const ConnectivityCircuit circuit = connectivity_circuit(graph);
  const auto signal = [&](int number) {
    return number < circuit.inputs ? cat(element(number), " > 0")
                                   : cat("link", number - circuit.inputs + 1);
  };
  std::string items =
      "% Nodes go one at a time. Each needs a link as it goes, and links its neighbours instead.\n";
  int next = circuit.inputs;
  for (const ConnectivityCircuit::Gate& gate : circuit.gates) {
    const bool alone = gate.before == ConnectivityCircuit::kNever;
    items += cat("var bool: ", signal(next++), " = ", alone ? "" : signal(gate.before) + " \\/ ",
                 "(", signal(gate.first), " /\\ ", signal(gate.second), ");\n");
  }
  for (const std::vector<int>& demand : circuit.demands) {
    std::vector<std::string> links(demand.size());
    std::transform(demand.begin(), demand.end(), links.begin(), signal);
    items += constraint_line(links.empty() ? "false" : absl::StrJoin(links, " \\/ "));
  }
  return items;
}

}  // namespace

std::string export_minizinc(const Puzzle& puzzle) {
  const Rules rules = puzzle.worded_rules();
  std::string model = header_comment(
      puzzle, "%",
      "Every rule is included: `minizinc --all-solutions FILE.mzn` prints each solution once, as\n"
      "the list x1, x2, ...\n" +
          legend(puzzle, rules));
  model += cat("\ninclude \"all_different.mzn\";\n\narray[1..", rules.variables, "] of var ",
               rules.lowest, "..", rules.highest, ": x;\n\n");
  for (size_t i = 0; i < rules.list.size(); ++i) {
    const auto items = [](const auto& constraint) { return minizinc_items(constraint); };
    model += cat("% ", rules.demands->at(i), "\n", std::visit(items, rules.list[i]));
  }
  return model +
         "\nsolve :: int_search(x, dom_w_deg, indomain_min) satisfy;\n"
         "output [\"x = \\(x);\\n\"];\n";
}

}  // namespace gridsmith::internal
