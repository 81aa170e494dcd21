#pragma once

#include <vector>

#include "engine/board.h"

namespace gridsmith::internal {

/// Picks the moves of a round that a person would make: the shortest, less any whose whole effect
/// another has too. How many those are does not depend on the order in which they were found.
class MoveFilter {
 public:
  explicit MoveFilter(int variables) : latest_(variables, -1), links_(64) { picked_.reserve(64); }

  /// Positions in board.moves(), valid until the next call.
  const std::vector<int>& pick(const Board& board);

 private:
  /// A change, linked to the one before it on the same variable.
  struct Link {
    int move;
    int previous;
  };

  bool is_outdone(const Board& board, int move) const;

  std::vector<int> latest_;
  std::vector<Link> links_;
  std::vector<int> picked_;
};

}  // namespace gridsmith::internal
