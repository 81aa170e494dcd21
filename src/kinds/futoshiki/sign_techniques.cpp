#include "core/text.h"
#include "kinds/futoshiki/signs.h"

namespace gridsmith::internal::futoshiki {
namespace {

// Each argument has a mirror image. These two hold what differs between them.

struct AboveSmallerCells {
  static constexpr const char* kBound = " is at least ";
  static constexpr const char* kRelation = ": it is larger than ";

  static const latin::CellSet& cells(const Signs& signs, int direction) {
    return signs.above(direction);
  }
  static int outermost(unsigned digits) { return lowest_bit(digits); }
  /// The outermost digit, and all beyond it.
  static unsigned too_far(unsigned digits) { return digits ^ (digits - 1); }
};

struct BelowLargerCells {
  static constexpr const char* kBound = " is at most ";
  static constexpr const char* kRelation = ": it is smaller than ";

  static const latin::CellSet& cells(const Signs& signs, int direction) {
    return signs.below(direction);
  }
  static int outermost(unsigned digits) { return highest_bit(digits); }
  static unsigned too_far(unsigned digits) { return ~0U << highest_bit(digits); }
};

/// The bound that the signs give, even if that digit has gone for another cause.
template <class Side>
std::string bound_claim(const latin::Houses& houses, int cell, unsigned lost) {
  const unsigned left = houses.all_digits() & ~lost;
  if (left == 0) return cat("no digit fits ", houses.name_of_cell(cell));
  return cat(houses.name_of_cell(cell), Side::kBound, Side::outermost(left) + 1);
}

template <class Side>
void bound_by_neighbour(const latin::Houses& houses, int cell, int neighbour, Board& board) {
  const unsigned lost = Side::too_far(board[neighbour]);
  if ((board[cell] & lost) == 0) return;
  board.remove(cell, lost);
  board.conclude([&] {
    return Reason{
        cat(bound_claim<Side>(houses, cell, lost), Side::kRelation, houses.name_of_cell(neighbour),
            ", which", is_single(board[neighbour]) ? " is " : Side::kBound,
            Side::outermost(board[neighbour]) + 1),
        {neighbour}};
  });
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
    unsigned theirs = 0;
    for (int offset = -before; offset <= after; ++offset) {
      if (offset == 0) continue;
      slopes.push_back(cell + offset * stride);
      theirs |= board[slopes.back()];
    }
    std::string text = cat(bound_claim<Side>(houses, cell, lost), Side::kRelation,
                           houses.names_of_cells(slopes), ", which differ");
    if ((lost & houses.all_digits() & ~theirs) != 0) {
      text += cat(" and have only ", latin::digit_names(theirs), " left");
    }
    return Reason{text, slopes};
  });
}

template <class Side>
void bound_by_line(const latin::Houses& houses, const Signs& signs, int cell, int back,
                   Board& board) {
  const int forth = back + 1;
  const int stride = step(forth, houses.side());
  unsigned behind = 0;
  for (int before = 1; Side::cells(signs, back).has(cell - (before - 1) * stride); ++before) {
    unsigned digits = behind |= board[cell - before * stride];
    for (int after = 1; Side::cells(signs, forth).has(cell + (after - 1) * stride); ++after) {
      digits |= board[cell + after * stride];
      bound_by_slopes<Side>(houses, cell, stride, before, after, digits, board);
    }
  }
}

/// Signs that all point one way are the bounds' business, so only a peak or a trough is of use.
template <class Side>
void bound_turning_points(const latin::Houses& houses, const Signs& signs, Board& board) {
  for (const int back : {kLeft, kUp}) {
    (Side::cells(signs, back) & Side::cells(signs, back + 1)).for_each([&](int cell) {
      if (has_several(board[cell])) bound_by_line<Side>(houses, signs, cell, back, board);
    });
  }
}

}  // namespace

void scan_sign_bounds(const latin::Grid& grid, Board& board) {
  const latin::Houses& houses = *grid.houses;
  for (const int direction : {kLeft, kRight, kUp, kDown}) {
    signs_of(grid).below(direction).for_each([&](int smaller) {
      const int larger = smaller + step(direction, houses.side());
      bound_by_neighbour<AboveSmallerCells>(houses, larger, smaller, board);
      bound_by_neighbour<BelowLargerCells>(houses, smaller, larger, board);
    });
  }
}

void scan_several_signs(const latin::Grid& grid, Board& board) {
  bound_turning_points<AboveSmallerCells>(*grid.houses, signs_of(grid), board);
  bound_turning_points<BelowLargerCells>(*grid.houses, signs_of(grid), board);
}

}  // namespace gridsmith::internal::futoshiki
