#include "core/wording.h"
#include "kinds/futoshiki/signs.h"

namespace gridsmith::internal::futoshiki {
namespace {

// Each argument has a mirror image. These two hold what differs between them.

struct AboveSmallerCells {
  static constexpr std::string_view kBound = "signs.at_least";
  static constexpr std::string_view kWhichBound = "signs.which_is_at_least";
  static constexpr std::string_view kRelation = "signs.larger";

  static Mask relation(int direction) { return above(direction); }
  static int outermost(unsigned digits) { return lowest_bit(digits); }
  /// The outermost digit, and all beyond it.
  static unsigned too_far(unsigned digits) { return digits ^ (digits - 1); }
};

struct BelowLargerCells {
  static constexpr std::string_view kBound = "signs.at_most";
  static constexpr std::string_view kWhichBound = "signs.which_is_at_most";
  static constexpr std::string_view kRelation = "signs.smaller";

  static Mask relation(int direction) { return below(direction); }
  static int outermost(unsigned digits) { return highest_bit(digits); }
  static unsigned too_far(unsigned digits) { return ~0U << highest_bit(digits | 1U); }
};

/// The bound that the signs give, even if that digit has gone for another cause.
template <class Side>
std::string bound_claim(const latin::Houses& houses, int cell, unsigned lost) {
  const unsigned left = houses.all_digits() & ~lost;
  if (left == 0) return say("signs.no_digit", houses.name_of_cell(cell));
  return say(is_single(left) ? "is" : Side::kBound, houses.name_of_cell(cell),
             Side::outermost(left) + 1);
}

template <class Side>
void bound_by_neighbour(const latin::Houses& houses, int cell, int neighbour, Board& board) {
  const unsigned lost = Side::too_far(board[neighbour]);
  if ((board[cell] & lost) == 0) return;
  board.remove(cell, lost);
  board.conclude([&] {
    const std::string other =
        say(is_single(board[neighbour]) ? "signs.which_is" : Side::kWhichBound,
            houses.name_of_cell(neighbour), Side::outermost(board[neighbour]) + 1);
    // Only the digits beyond the neighbour's outermost had to go.
    return Reason{.text = say(Side::kRelation, bound_claim<Side>(houses, cell, lost), other),
                  .uses = {neighbour},
                  .about = static_cast<Mask>(lost),
                  .is_plain = board.entered(neighbour) && is_single(houses.all_digits() & ~lost)};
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
    const std::string names = houses.names_of_cells(slopes);
    const bool has_gaps = (lost & houses.all_digits() & ~theirs) != 0;
    const std::string others =
        has_gaps ? say("signs.which_differ_among", names, latin::digit_names(theirs))
                 : say("signs.which_differ", names);
    return Reason{say(Side::kRelation, bound_claim<Side>(houses, cell, lost), others), slopes};
  });
}

template <class Side>
void bound_by_line(const latin::Houses& houses, const Signs& signs, int cell, int back,
                   Board& board) {
  const int forth = back + 1;
  const int stride = step(forth, houses.side());
  const unsigned beyond = Side::too_far(board[cell]) & ~board[cell];
  unsigned behind = 0;
  for (int before = 1; signs.has(cell - (before - 1) * stride, Side::relation(back)); ++before) {
    unsigned digits = behind |= board[cell - before * stride];
    for (int after = 1; signs.has(cell + (after - 1) * stride, Side::relation(forth)); ++after) {
      digits |= board[cell + after * stride];
      // Mostly they have enough digits beyond the cell's outermost.
      if (count_bits(digits & beyond) < before + after)
        bound_by_slopes<Side>(houses, cell, stride, before, after, digits, board);
    }
  }
}

template <class Side>
Mask on_both_sides(int back) {
  return Side::relation(back) | Side::relation(back + 1);
}

template <class Side>
void bound_turning_points(const latin::Grid& grid, const latin::CellSet& cells, int back,
                          Board& board) {
  cells.for_each([&](int cell) {
    if (has_several(board[cell]))
      bound_by_line<Side>(*grid.houses, signs_of(grid), cell, back, board);
  });
}

}  // namespace

void scan_sign_bounds(const latin::Grid& grid, Board& board) {
  const latin::Houses& houses = *grid.houses;
  const auto smaller_cells = signs_of(grid).smaller_cells();
  for (const int direction : {kLeft, kRight, kUp, kDown}) {
    smaller_cells[direction].for_each([&](int smaller) {
      const int larger = smaller + step(direction, houses.side());
      bound_by_neighbour<AboveSmallerCells>(houses, larger, smaller, board);
      bound_by_neighbour<BelowLargerCells>(houses, smaller, larger, board);
    });
  }
}

// Signs that all point one way are the bounds' business, so only a peak or a trough is of use.
void scan_several_signs(const latin::Grid& grid, Board& board) {
  using Peak = AboveSmallerCells;
  using Trough = BelowLargerCells;
  const auto turns =
      signs_of(grid).cells_with({on_both_sides<Peak>(kLeft), on_both_sides<Peak>(kUp),
                                 on_both_sides<Trough>(kLeft), on_both_sides<Trough>(kUp)});
  bound_turning_points<Peak>(grid, turns[0], kLeft, board);
  bound_turning_points<Peak>(grid, turns[1], kUp, board);
  bound_turning_points<Trough>(grid, turns[2], kLeft, board);
  bound_turning_points<Trough>(grid, turns[3], kUp, board);
}

}  // namespace gridsmith::internal::futoshiki
