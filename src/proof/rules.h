#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <absl/container/inlined_vector.h>

#include "core/domains.h"

namespace gridsmith::internal {

// A puzzle's rules as plain constraints, with no solving in them. The proof, answer checking, the
// exports and the polynomial systems are all written from these, for every kind. Numbers here are
// the ones that people write (Rules::lowest + value).

/// Rules are stated for every puzzle that is made, so short lists stay off the heap.
template <size_t kUsual>
using SmallList = absl::InlinedVector<int, kUsual>;

struct Given {
  int variable = 0;
  int number = 0;
};

struct Distinct {
  SmallList<16> variables;
};

struct Less {
  int smaller = 0;
  int larger = 0;
};

/// The weighted numbers add up to `total`. Weights are positive, and no variable comes twice.
struct Sum {
  SmallList<8> variables;
  SmallList<8> weights;
  int total = 0;
};

/// At least one of the two is 0.
struct NotBoth {
  int first = 0;
  int second = 0;
};

/// Variable i joins the nodes ends[i] unless it is 0, and all nodes are joined.
struct Connected {
  int nodes = 0;
  std::vector<std::pair<int, int>> ends;
};

enum class Operation : char { kPlus = '+', kMinus = '-', kTimes = '*', kDivide = '/', kAny = '?' };

inline constexpr std::array kOperations = {Operation::kPlus, Operation::kMinus, Operation::kTimes,
                                           Operation::kDivide};

/// The numbers, which are positive, give `target`. Minus and divide take two, either way round.
struct Arithmetic {
  SmallList<8> variables;
  Operation operation = Operation::kAny;
  int target = 0;

  bool allows(Operation one) const { return operation == one || operation == Operation::kAny; }
};

/// Just `count` of the numbers are above all before them. A Distinct rule must make these variables
/// take every value once.
struct Visible {
  SmallList<16> variables;
  int count = 0;
};

using Rule = std::variant<Given, Distinct, Less, Sum, NotBoth, Connected, Arithmetic, Visible>;

struct Rules {
  /// Numbered as in the puzzle's Logic. Each takes a number from `lowest` to `highest`.
  int variables = 0;
  int lowest = 0;
  int highest = 0;
  std::vector<Rule> list;
  /// If wanted, what each rule says in plain words: "row 3 must not repeat a digit".
  std::optional<std::vector<std::string>> demands;

  int values() const { return highest - lowest + 1; }

  void declare(int variable_count, int lowest_number, int highest_number, size_t room) {
    variables = variable_count;
    lowest = lowest_number;
    highest = highest_number;
    list.reserve(room);
  }

  /// `demand` gives the rule's words.
  template <class Constraint, class Demand>
  void add(Constraint constraint, const Demand& demand) {
    list.emplace_back(std::move(constraint));
    if (demands) demands->push_back(demand());
  }
};

/// The position of the first rule that `answer` breaks, or nothing if it solves the puzzle. It uses
/// no solver. `answer` has a value in range for every variable.
std::optional<int> first_broken_rule(const Rules& rules, const Solution& answer);

/// What positive numbers give. Nothing if the operation is any, does not suit them, or passes an
/// int.
std::optional<int> result_of(Operation operation, std::span<const int> numbers);
/// The count of a Visible rule that `answer` keeps.
int count_visible(std::span<const int> variables, const Solution& answer);

/// Each variable's values as the givens alone leave them.
Domains given_domains(const Rules& rules);

/// Whether list[position] is a plain sum of just the variables of a Distinct rule right
/// before it. Such a sum allows only a few sets of values.
bool is_sum_of_distinct(const Rules& rules, int position);

/// The sum that list[position] states, or that it implies and no other rule states: a Distinct rule
/// may use every value.
std::optional<Sum> sum_in(const Rules& rules, int position);

/// Every set of different values that `sum` could be made of.
std::vector<Mask> value_sets(const Rules& rules, const Sum& sum);

}  // namespace gridsmith::internal
