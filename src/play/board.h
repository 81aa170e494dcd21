#pragma once

#include <string>
#include <vector>

#include "records/record.h"

// What the player in a browser is told of a puzzle. page/types.d.ts describes the JSON.
namespace gridsmith::internal::play {

/// A player's entries: for each variable one of Controls::keys, or this.
inline constexpr int kNoKey = -1;
using Pressed = std::vector<int>;

/// Throws an Error for a puzzle that is too large for a screen.
void require_playable(const Puzzle& puzzle);

/// The drawing, the controls and the solutions of a record that is solved and graded.
std::string board_json(const Record& record, Budget& budget);

/// The key that says most of a variable with these values open, or kNoKey.
int key_for(const Controls& controls, Mask open);

}  // namespace gridsmith::internal::play
