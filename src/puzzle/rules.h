#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace gridsmith::internal {

// A puzzle's rules as plain constraints, with no solving in them. Answer checking, the exports
// and the polynomial systems are all written from these, for every kind. Numbers here are the ones
// that people write (Rules::lowest + value).

struct Given {
  int variable = 0;
  int number = 0;
};

struct Distinct {
  std::vector<int> variables;
};

struct Less {
  int smaller = 0;
  int larger = 0;
};

/// The weighted numbers add up to `total`. Weights are positive.
struct Sum {
  std::vector<int> variables;
  std::vector<int> weights;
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

struct Rule {
  /// What must hold, in plain words: "row 3 must not repeat a digit".
  std::string demand;
  std::variant<Given, Distinct, Less, Sum, NotBoth, Connected> constraint;
};

struct Rules {
  /// Numbered as in the puzzle's Logic. Each takes a number from `lowest` to `highest`.
  int variables = 0;
  int lowest = 0;
  int highest = 0;
  std::vector<Rule> list;
};

}  // namespace gridsmith::internal
