#pragma once

#include <string>
#include <vector>

#include "puzzle/position.h"

namespace gridsmith::internal {

/// What a player on a screen can write in a variable.
struct Controls {
  struct Key {
    /// "7", "Two bridges".
    std::string name;
    int value = 0;
    /// The values that the variable may still end with.
    Mask allowed = bit(value);
  };

  std::vector<Key> keys;
  /// A touch takes the next key in turn. Otherwise it selects, and a keypad has the keys.
  bool cycles = false;
  /// The value of a variable that nobody need write in to finish, as a pair without a bridge.
  int untouched = Position::kEmpty;
};

}  // namespace gridsmith::internal
