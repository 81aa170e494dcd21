#include "kinds/futoshiki/sign_techniques.h"

#include "core/text.h"

namespace gridsmith::internal::futoshiki {
namespace {

// Each argument has a mirror image. These two hold what differs between them.

struct AboveSmallerCells {
  static constexpr const char* kBound = " is at least ";
  static constexpr const char* kRelation = ": it is above ";

  static unsigned directions(const SignMap& signs, int cell) { return signs.smaller(cell); }
  static int outermost(unsigned digits) { return lowest_bit(digits); }
  /// The outermost digit, and all beyond it.
  static unsigned too_far(unsigned digits) { return digits ^ (digits - 1); }
};

struct BelowLargerCells {
  static constexpr const char* kBound = " is at most ";
  static constexpr const char* kRelation = ": it is below ";

  static unsigned directions(const SignMap& signs, int cell) { return signs.larger(cell); }
  static int outermost(unsigned digits) { return highest_bit(digits); }
  static unsigned too_far(unsigned digits) { return ~0U << highest_bit(digits); }
};

template <class Side>
std::string bound_claim(const latin::Houses& houses, const Board& board, int cell, unsigned lost) {
  const unsigned left = board[cell] & ~lost;
  if (left == 0) return cat("no digit fits ", houses.name_of_cell(cell));
  return cat(houses.name_of_cell(cell), Side::kBound, Side::outermost(left) + 1);
}

template <class Side>
void bound_by_neighbours(const latin::Houses& houses, const SignMap& signs, int cell,
                         Board& board) {
  for (const int direction : Bits(Side::directions(signs, cell))) {
    const int neighbour = cell + step(direction, houses.side());
    const unsigned lost = Side::too_far(board[neighbour]);
    board.remove(cell, lost);
    board.conclude([&] {
      return Reason{cat(bound_claim<Side>(houses, board, cell, lost), Side::kRelation,
                        houses.name_of_cell(neighbour), ", which",
                        is_single(board[neighbour]) ? " is " : Side::kBound,
                        Side::outermost(board[neighbour]) + 1),
                    {neighbour}};
    });
  }
}

/// `before` and `after` cells on the two sides of `cell`, which have `digits` between them.
template <class Side>
void bound_by_slopes(const latin::Houses& houses, int cell, int stride, int before, int after,
                     unsigned digits, Board& board) {
  for (int taken = 1; taken < before + after && has_several(digits); ++taken) {
    digits &= ~bit(Side::outermost(digits));
  }
  const unsigned lost = Side::too_far(digits);
  board.remove(cell, lost);
  board.conclude([&] {
    std::vector<int> slopes;
    for (int offset = -before; offset <= after; ++offset) {
      if (offset != 0) slopes.push_back(cell + offset * stride);
    }
    return Reason{cat(bound_claim<Side>(houses, board, cell, lost), Side::kRelation,
                      houses.names_of_cells(slopes), ", which differ"),
                  slopes};
  });
}

/// Signs that all point one way are the bounds' business, so only a peak or a trough is of use.
template <class Side>
void bound_by_line(const latin::Houses& houses, const SignMap& signs, int cell, int back,
                   Board& board) {
  if (((Side::directions(signs, cell) >> back) & 3U) != 3) return;
  const int forth = back + 1;
  const int stride = step(forth, houses.side());
  unsigned behind = 0;
  for (int before = 1; has(Side::directions(signs, cell - (before - 1) * stride), back); ++before) {
    unsigned digits = behind |= board[cell - before * stride];
    for (int after = 1; has(Side::directions(signs, cell + (after - 1) * stride), forth); ++after) {
      digits |= board[cell + after * stride];
      bound_by_slopes<Side>(houses, cell, stride, before, after, digits, board);
    }
  }
}

}  // namespace

void scan_sign_bounds(const latin::Houses& houses, const SignMap& signs, Board& board) {
  for (int cell = 0; cell < houses.area(); ++cell) {
    bound_by_neighbours<AboveSmallerCells>(houses, signs, cell, board);
    bound_by_neighbours<BelowLargerCells>(houses, signs, cell, board);
  }
}

void scan_several_signs(const latin::Houses& houses, const SignMap& signs, Board& board) {
  for (int cell = 0; cell < houses.area(); ++cell) {
    for (const int back : {kLeft, kUp}) {
      bound_by_line<AboveSmallerCells>(houses, signs, cell, back, board);
      bound_by_line<BelowLargerCells>(houses, signs, cell, back, board);
    }
  }
}

Domains propagate_bounds(const latin::Houses& houses, const SignMap& signs, Domains domains) {
  Board board;
  do {
    board.reset(domains);
    scan_sign_bounds(houses, signs, board);
    for (const Change& change : board.changes()) domains[change.variable] &= ~change.removed;
  } while (!board.changes().empty() && std::count(domains.begin(), domains.end(), 0) == 0);
  return domains;
}

}  // namespace gridsmith::internal::futoshiki
