#pragma once

#include <array>

#include "engine/board.h"
#include "latin/cell_set.h"

namespace gridsmith::internal::latin {

/// The undecided cells, by the digits that they may hold.
struct Places {
  explicit Places(const Board& board) {
    for (int cell = 0; cell < std::ssize(board.domains()); ++cell) {
      if (!has_several(board[cell])) continue;
      if (count_bits(board[cell]) == 2) with_two_digits.add(cell);
      for (const int value : Bits(board[cell])) of[value].add(cell);
    }
  }

  std::array<CellSet, kMaxSide> of;
  CellSet with_two_digits;
};

}  // namespace gridsmith::internal::latin
