#pragma once

#include <vector>

#include "proof/rules.h"

namespace gridsmith::internal {

/// A rule as a graph with a layer of states before each variable. A value leads from a state to one
/// of the next layer, or nowhere. The rule holds just if the values lead from state 0 of the first
/// layer through the last. Every state lies on such a path, so a rule that cannot hold has none.
struct Diagram {
  static constexpr int kNowhere = -1;
  /// By state and value.
  using Layer = std::vector<std::vector<int>>;

  std::vector<int> variables;
  std::vector<Layer> layers;

  int length() const { return static_cast<int>(layers.size()); }
  /// Past the last layer there is one.
  int states(int place) const {
    return place < length() ? static_cast<int>(layers[place].size()) : 1;
  }
};

// Each has only the paths within `open`.
Diagram diagram_of(const Arithmetic& cage, const Rules& rules, const Domains& open);
Diagram diagram_of(const Visible& line, const Rules& rules, const Domains& open);

template <class Constraint>
inline constexpr bool kHasDiagram = requires(Constraint rule) {
  diagram_of(rule, Rules(), Domains());
};

}  // namespace gridsmith::internal
