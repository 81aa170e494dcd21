#pragma once

#include "engine/board.h"
#include "kinds/futoshiki/signs.h"
#include "latin/houses.h"

namespace gridsmith::internal::futoshiki {

/// A cell is above the lowest digit of each smaller neighbour, and below the highest of each
/// larger.
void scan_sign_bounds(const latin::Houses& houses, const SignMap& signs, Board& board);

/// Cells of one line differ, so a cell above k of them is above the k-th lowest of their digits.
void scan_several_signs(const latin::Houses& houses, const SignMap& signs, Board& board);

/// Repeats the sign bounds alone until nothing changes (Knuth, TAOCP 7.2.2.1, exercise 389), or
/// until some cell has no digit left.
Domains propagate_bounds(const latin::Houses& houses, const SignMap& signs, Domains domains);

}  // namespace gridsmith::internal::futoshiki
