#include <cmath>

#include "core/random.h"
#include "kinds/kakuro/generator.h"

namespace gridsmith::internal::kakuro {
namespace {

/// What nine in ten published grids reach. Small grids cannot always.
constexpr double kLeastWhiteShare = 0.64;
constexpr double kLeastMeanRun = 2.7;
constexpr int kLeastSideForMeanRun = 7;

constexpr int kLayoutMovesPerCell = 40;

/// The inner squares as a word a row, with a set bit for a white cell. Rows count from 1, between
/// rows of blocks.
using WhiteRows = std::array<uint32_t, kMaxGeneratedSide + kDigits + 1>;

/// Counts of the patterns that decide how a layout looks.
struct Survey {
  int whites = 0;
  int runs = 0;
  /// Runs of one cell or of more than nine, and lines without a white cell.
  int faults = 0;
  /// White areas of three by three. They rarely have one answer.
  int clearings = 0;
  /// Black areas of two by two.
  int clumps = 0;
  /// Stretches of seven white cells. Long runs add much to the mean, so they would be overused.
  int sevens = 0;
};

uint32_t two_wide(uint32_t cells) { return cells & (cells >> 1U); }

uint32_t three_tall(const WhiteRows& white, int row) {
  return white[row] & white[row + 1] & white[row + 2];
}

Survey survey(const WhiteRows& white, Size inner) {
  const uint32_t whole_row = (1U << inner.cols) - 1;
  Survey found;
  uint32_t used_columns = 0;
  for (int row = 1; row <= inner.rows; ++row) {
    const uint32_t here = white[row];
    const uint32_t starts_across = here & ~(here << 1U);
    const uint32_t starts_down = here & ~white[row - 1];
    const uint32_t four_wide = two_wide(here) & (two_wide(here) >> 2U);
    const uint32_t seven_wide = four_wide & (four_wide >> 3U);
    const uint32_t too_wide = seven_wide & (seven_wide >> 3U);
    const uint32_t seven_tall = here & three_tall(white, row + 1) & three_tall(white, row + 4);
    const uint32_t too_tall = seven_tall & three_tall(white, row + 7);
    found.sevens += count_bits(seven_wide) + count_bits(seven_tall);
    used_columns |= here;
    found.whites += count_bits(here);
    found.runs += count_bits(starts_across) + count_bits(starts_down);
    found.faults += count_bits(starts_across & ~(here >> 1U)) +
                    count_bits(starts_down & ~white[row + 1]) + count_bits(too_wide) +
                    count_bits(too_tall) + (here == 0 ? 1 : 0);
    found.clearings += count_bits(two_wide(two_wide(three_tall(white, row))));
    if (row > 1) found.clumps += count_bits(two_wide(whole_row & ~(here | white[row - 1])));
  }
  found.faults += count_bits(whole_row & ~used_columns);
  return found;
}

bool is_connected(const WhiteRows& white, Size inner) {
  WhiteRows reached{};
  reached[1] = white[1] & -white[1];
  for (bool grew = true; grew;) {
    grew = false;
    for (int row = 1; row <= inner.rows; ++row) {
      const uint32_t here = reached[row];
      reached[row] |= white[row] & (reached[row - 1] | reached[row + 1] | here << 1U | here >> 1U);
      grew |= reached[row] != here;
    }
  }
  return reached == white;
}

/// The look that one layout aims for.
struct Style {
  double white_share;
  double mean_run;
  double clearing_cost;

  double energy(const Survey& found, Size inner) const {
    return 3.0 * found.faults + 0.5 * std::abs(found.whites - white_share * inner.area()) +
           0.5 * std::abs(found.runs - 2 * found.whites / mean_run) +
           clearing_cost * found.clearings + 0.5 * found.clumps + 0.3 * found.sevens;
  }
};

void flip_pair(WhiteRows& white, Size inner, Cell cell) {
  const Cell opposite = Symmetry{true, true}.apply(cell, inner);
  white[cell.row + 1] ^= 1U << cell.col;
  if (opposite != cell) white[opposite.row + 1] ^= 1U << opposite.col;
}

WhiteRows anneal_layout(Size inner, const Style& style, Random& random, Budget& budget) {
  WhiteRows white{};
  std::fill_n(white.begin() + 1, inner.rows, (1U << inner.cols) - 1);
  double energy = style.energy(survey(white, inner), inner);
  const int moves = kLayoutMovesPerCell * inner.area();
  budget.spend(int64_t{4} * moves * inner.rows);
  for (int move = 0; move < moves; ++move) {
    const Cell cell = inner.cell(random.below(inner.area()));
    flip_pair(white, inner, cell);
    const double next = style.energy(survey(white, inner), inner);
    const double temperature = 2.0 - 1.6 * move / moves;
    if (keeps_move(next - energy, temperature, random)) {
      energy = next;
    } else {
      flip_pair(white, inner, cell);
    }
  }
  return white;
}

bool looks_published(const WhiteRows& white, Size inner) {
  const Survey found = survey(white, inner);
  const bool small = std::min(inner.rows, inner.cols) + 1 < kLeastSideForMeanRun;
  return found.faults == 0 && is_connected(white, inner) &&
         (small || (found.whites >= kLeastWhiteShare * inner.area() &&
                    2 * found.whites >= kLeastMeanRun * found.runs));
}

}  // namespace

std::optional<Clues> draw_layout(Size size, double openness, Random& random, Budget& budget) {
  const Size inner = {size.rows - 1, size.cols - 1};
  const Style style = {0.68 + 0.1 * openness, 2.9 + 0.7 * openness, std::max(0.0, 1.0 - openness)};
  const WhiteRows white = anneal_layout(inner, style, random, budget);
  if (!looks_published(white, inner)) return std::nullopt;

  std::vector<Square> squares(size.area());
  for (int row = 1; row < size.rows; ++row) {
    for (const int col : Bits(white[row])) squares[size.index({row, col + 1})].white = true;
  }
  return Clues(size, squares);
}

}  // namespace gridsmith::internal::kakuro
