
#include <absl/strings/str_join.h>

#include "core/text.h"
#include "exports/diagram.h"
#include "exports/export.h"

namespace gridsmith::internal {
namespace {

/// The field. No two sides of an equation can differ by this much, so arithmetic modulo it has
/// the same solutions as the integers do, and no coefficient grows.
constexpr int kCharacteristic = 32003;

/// A rule whose variables have at most this many combinations gets a basis of its own first. That
/// is cheap, and hands the main computation polynomials of low degree.
constexpr double kSmallRule = 1024;

constexpr std::string_view kEquationProcedures = R"(
// Zero exactly when f is one of the numbers.
proc among(poly f, intvec numbers) {
  poly result = 1;
  for (int i = 1; i <= size(numbers); i++) { result = result * (f - numbers[i]); }
  return(result);
}

// All zero exactly when the xs are different members of the numbers, that is, when the product of
// (t - x) divides the product of (t - number). They are the remainders of Horner's scheme.
proc distinct(ideal xs, intvec numbers) {
  int i, j;
  int n = size(numbers) + 1;
  ideal c = 1;
  for (i = 1; i < n; i++) {
    c[i + 1] = 0;
    for (j = i + 1; j > 1; j--) { c[j] = c[j] - numbers[i] * c[j - 1]; }
  }
  ideal remainders;
  for (i = 1; i <= ncols(xs) && n > 0; i++) {
    for (j = 2; j <= n; j++) { c[j] = c[j] + xs[i] * c[j - 1]; }
    remainders[i] = c[n];
    n--;
  }
  return(remainders);
}
)";

constexpr std::string_view kDiagramProcedure = R"(
// For each state before x, a polynomial that is 1 where the rule goes on to hold and else 0, given
// those `after` x. The table has, for each state and number, the next state, or 0 for none.
proc layer(poly x, intvec numbers, intvec table, ideal after) {
  int n = size(numbers);
  ideal before;
  before[size(table) div n] = 0;
  int i, j;
  poly is;
  for (j = 1; j <= n; j++) {
    is = 1;
    for (i = 1; i <= n; i++) {
      if (i != j) { is = is * (x - numbers[i]) / number(numbers[j] - numbers[i]); }
    }
    for (i = 1; i <= ncols(before); i++) {
      if (table[n * (i - 1) + j] > 0) { before[i] = before[i] + is * after[table[n * (i - 1) + j]]; }
    }
  }
  return(before);
}
)";

constexpr std::string_view kConnectedProcedure = R"(
// Whether the edges that are not known to be 0 join all nodes.
proc allowed(ideal value) {
  intvec root = 1..nodes;
  int parts = nodes;
  int a, b;
  for (int e = 1; e <= edges; e++) {
    if (value[e] != 0) {
      for (a = ends[2 * e - 1]; root[a] != a; a = root[a]) { root[a] = root[root[a]]; }
      for (b = ends[2 * e]; root[b] != b; b = root[b]) { root[b] = root[root[b]]; }
      if (a != b) { root[b] = a; parts--; }
    }
  }
  return(parts == 1);
}
)";

constexpr std::string_view kReadingProcedure = R"(
// Prints up to `wanted` solutions of the basis G and returns how many. G is {1} if there is none,
// and reduces every unknown to a number if there is one. If there are more, it is split.
proc solutions(ideal G, int wanted) {
  if (G[1] == 1) { return(0); }
  ideal value = reduce(X, G);
  if (!allowed(value)) { return(0); }
  int i = 1;
  while (i < ncols(X) && deg(value[i]) < 1) { i++; }
  if (deg(value[i]) < 1) { print("solution: " + string(value)); return(1); }
  int found = 0;
  for (int n = lowest; n <= highest && found < wanted; n++) {
    found = found + solutions(std(G, X[i] - n), wanted - found);
  }
  return(found);
}

option(redSB);
ideal B = slimgb(I);
print("solutions: " + string(solutions(B, 2)));
)";

/// Writes a puzzle's polynomials in Singular's language.
class Polynomials {
 public:
  Polynomials(const Rules& rules, const Domains& open) : rules_(rules), open_(open) {}

  /// The ring, the list X of unknowns, and in F the polynomial that holds each to its numbers. The
  /// rules must have been written.
  std::string declarations() const {
    std::vector<std::string> ring;
    std::string constants;
    std::vector<std::string> unknowns;
    std::vector<std::string> ranges;
    for (int variable = 0; variable < rules_.variables; ++variable) {
      const std::string& x = unknowns.emplace_back(unknown(variable));
      const Mask open = open_[variable];
      if (has_several(open)) {
        ring.push_back(x);
      } else {
        constants += cat("poly ", x, " = ", rules_.lowest + (open ? lowest_bit(open) : 0), ";\n");
      }
      ranges.push_back(open ? cat("among(", x, ", ", numbers(open), ")") : "1");
    }
    if (helpers_ > 0) ring.insert(ring.begin(), cat("y(1..", helpers_, ")"));
    // A ring must have a variable.
    if (ring.empty()) {
      ring.emplace_back("unused");
      ranges.emplace_back("unused");
    }
    return cat("\nring R = ", kCharacteristic, ", (", absl::StrJoin(ring, ", "), "), dp;\n",
               constants, "int lowest, highest = ", rules_.lowest, ", ", rules_.highest, ";\n",
               "ideal X = ", unknowns.empty() ? "0" : absl::StrJoin(unknowns, ", "), ";\n",
               "ideal F =\n  ", absl::StrJoin(ranges, ",\n  "), ";\n");
  }

  std::string operator()(const Given& given) const {
    return cat(unknown(given.variable), " - ", given.number);
  }

  std::string operator()(const Distinct& distinct) const {
    // Dividing by the known numbers first keeps the polynomials short.
    auto variables = distinct.variables;
    std::stable_partition(variables.begin(), variables.end(),
                          [&](int variable) { return !has_several(open_[variable]); });
    std::vector<std::string> unknowns;
    Mask any = 0;
    for (const int variable : variables) {
      unknowns.push_back(unknown(variable));
      any |= open_[variable];
    }
    if (any == 0) return "0";
    return tightened(
        cat("distinct(ideal(", absl::StrJoin(unknowns, ", "), "), ", numbers(any), ")"), variables);
  }

  std::string operator()(const Less& less) const {
    const int widest = rules_.highest - rules_.lowest;
    return tightened(
        cat("among(", unknown(less.larger), " - ", unknown(less.smaller), ", 1..", widest, ")"),
        std::array{less.smaller, less.larger});
  }

  std::string operator()(const Sum& sum) const {
    std::vector<std::string> terms;
    for (size_t i = 0; i < sum.variables.size(); ++i) {
      const int weight = sum.weights[i];
      terms.push_back(cat(weight == 1 ? "" : cat(weight, "*"), unknown(sum.variables[i])));
    }
    return tightened(cat(absl::StrJoin(terms, " + "), " - ", sum.total), sum.variables);
  }

  std::string operator()(const NotBoth& pair) const {
    return cat(unknown(pair.first), "*", unknown(pair.second));
  }

  std::string operator()(const Connected& /*graph*/) const { return "0"; }

  std::string operator()(const Arithmetic& cage) {
    return equations_of(diagram_of(cage, rules_, open_));
  }
  std::string operator()(const Visible& line) {
    return equations_of(diagram_of(line, rules_, open_));
  }

  bool has_diagrams() const { return has_diagrams_; }

 private:
  /// From the last layer to the first. Where the polynomials would grow too long, new unknowns
  /// stand for them; the others determine those, so they add no zeros.
  std::string equations_of(const Diagram& diagram) {
    if (diagram.states(0) == 0) return "1";
    has_diagrams_ = true;
    std::string definitions;
    std::string after = "ideal(1)";
    double terms = 1;
    for (int place = diagram.length() - 1; place >= 0; --place) {
      const Mask open = open_[diagram.variables[place]];
      if (terms * count_bits(open) > kSmallRule) {
        const std::string names =
            cat("ideal(y(", helpers_ + 1, "..", helpers_ + diagram.states(place + 1), "))");
        helpers_ += diagram.states(place + 1);
        definitions +=
            cat("ideal(matrix(", names, ") - matrix(", std::exchange(after, names), ")), ");
        terms = diagram.states(place + 1);
      }
      terms *= count_bits(open);
      std::vector<int> table;
      for (const std::vector<int>& next : diagram.layers[place]) {
        for (const int value : Bits(open)) table.push_back(next[value] + 1);
      }
      after = cat("layer(", unknown(diagram.variables[place]), ", ", numbers(open), ", intvec(",
                  absl::StrJoin(table, ","), "),\n  ", after, ")");
    }
    const std::string holds = cat(after, "[1] - 1");
    return definitions.empty() ? tightened(holds, diagram.variables) : definitions + holds;
  }

  std::string numbers(Mask values) const {
    std::vector<int> list;
    for (const int value : Bits(values)) list.push_back(rules_.lowest + value);
    return cat("intvec(", absl::StrJoin(list, ","), ")");
  }

  std::string tightened(const std::string& equations, std::span<const int> variables) const {
    double combinations = 1;
    std::vector<std::string> ranges;
    for (const int variable : variables) {
      combinations *= count_bits(open_[variable]);
      if (has_several(open_[variable])) ranges.push_back(cat("F[", variable + 1, "]"));
    }
    if (ranges.empty() || combinations > kSmallRule) return equations;
    return cat("std(ideal(", equations, ") + ideal(", absl::StrJoin(ranges, ", "), "))");
  }

  const Rules& rules_;
  const Domains& open_;
  int helpers_ = 0;
  bool has_diagrams_ = false;
};

const Connected* find_connected(const Rules& rules) {
  for (const Rule& rule : rules.list) {
    if (const auto* graph = std::get_if<Connected>(&rule)) return graph;
  }
  return nullptr;
}

/// The procedure `allowed`, which tests a solution for the rule that has no polynomial.
std::string filter_procedure(const Connected* graph) {
  if (graph == nullptr) return "\nproc allowed(ideal value) { return(1); }\n";
  std::vector<std::string> ends;
  for (const auto& [first, second] : graph->ends) ends.push_back(cat(first + 1, ",", second + 1));
  return cat("\nint nodes, edges = ", std::max(graph->nodes, 1), ", ", ends.size(),
             ";\nintvec ends", ends.empty() ? "" : " = ", absl::StrJoin(ends, ", "), ";\n",
             kConnectedProcedure);
}

}  // namespace

std::string singular_program(const Rules& rules, const Domains& open) {
  Polynomials polynomials(rules, open);
  std::string ideal = "\nideal I = F;\n";
  for (size_t i = 0; i < rules.list.size(); ++i) {
    const Rule& rule = rules.list[i];
    if (std::holds_alternative<Connected>(rule)) continue;
    ideal += cat("I = I, ", std::visit(polynomials, rule), ";  // ", rules.demands->at(i), "\n");
  }
  return cat(kEquationProcedures, polynomials.has_diagrams() ? kDiagramProcedure : "",
             polynomials.declarations(), ideal, filter_procedure(find_connected(rules)),
             kReadingProcedure);
}

std::string export_singular(const Puzzle& puzzle) {
  const Rules rules = puzzle.worded_rules();
  const std::string notes = cat(
      find_connected(rules) == nullptr
          ? "Every rule is included: the zeros of the ideal I are exactly the solutions.\n"
          : "Connectivity is left out of the ideal I, so some of its zeros may not be solutions.\n"
            "The procedure `allowed` tests it, and only solutions that pass are printed.\n",
      "`Singular -q FILE` prints up to two solutions as lists x1, x2, ..., how many it found, the\n"
      "reduced basis B of I, and the number of zeros.\n",
      legend(puzzle, rules));
  return cat(header_comment(puzzle, "//", notes), singular_program(rules, given_domains(rules)),
             "B;\nprint(\"zeros: \" + string(vdim(B)));\nquit;\n");
}

}  // namespace gridsmith::internal
