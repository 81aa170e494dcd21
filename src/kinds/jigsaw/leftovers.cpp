#include "core/wording.h"
#include "kinds/jigsaw/clues.h"

namespace gridsmith::internal::jigsaw {
namespace {

/// More on each side would be too many to compare.
constexpr int kMostLeftovers = 4;

std::vector<int> listed_cells(const latin::CellSet& cells) {
  std::vector<int> list;
  cells.for_each([&](int cell) { list.push_back(cell); });
  return list;
}

/// Some lines side by side, and where as many regions differ from them.
struct Leftovers {
  /// As houses.
  int first = 0;
  int last = 0;
  latin::CellSet left_in;
  latin::CellSet sticking_out;
};

/// The lines and the regions hold each digit equally often. So the part `own` has no digit that the
/// part `other` lacks.
void compare(const latin::Houses& houses, const Leftovers& parts, const latin::CellSet& own,
             const latin::CellSet& other, Board& board) {
  unsigned offered = 0;
  other.for_each([&](int cell) { offered |= board[cell]; });
  unsigned lost = 0;
  own.for_each([&](int cell) {
    lost |= board[cell] & ~offered;
    board.keep(cell, offered);
  });
  board.conclude(
      [&] {
        std::vector<int> losers = listed_cells(own);
        std::erase_if(losers, [&](int cell) { return (board[cell] & lost) == 0; });
        const std::string lines = houses.name_of_lines(parts.first, parts.last);
        return Reason{
            say("jigsaw.leftovers", houses.names_of_cells(losers), latin::digit_names(lost, "or"),
                lines, houses.names_of_cells(listed_cells(parts.left_in)),
                houses.names_of_cells(listed_cells(parts.sticking_out)), losers.size(),
                parts.last - parts.first + 1),
            listed_cells(other), static_cast<Mask>(lost), lines};
      },
      own.count() - 1);
}

/// The cells of the regions that lie mostly in `inside`, if those are as many as its `lines`.
std::optional<latin::CellSet> regions_filling(const latin::Houses& houses,
                                              const latin::CellSet& inside, int lines) {
  latin::CellSet cells;
  for (int region = houses.line_count(); region < houses.count(); ++region) {
    if (2 * (houses.cell_set(region) & inside).count() <= houses.side()) continue;
    cells |= houses.cell_set(region);
    --lines;
  }
  return lines == 0 ? std::optional(cells) : std::nullopt;
}

}  // namespace

void scan_leftovers(const latin::Grid& grid, Board& board) {
  const latin::Houses& houses = *grid.houses;
  const int side = houses.side();
  for (int first = 0; first < houses.line_count(); ++first) {
    latin::CellSet inside;
    for (int last = first; last / side == first / side && last - first + 1 < side; ++last) {
      inside |= houses.cell_set(last);
      const auto regions = regions_filling(houses, inside, last - first + 1);
      if (!regions || (inside - *regions).count() > kMostLeftovers) continue;
      const Leftovers parts = {first, last, inside - *regions, *regions - inside};
      compare(houses, parts, parts.left_in, parts.sticking_out, board);
      compare(houses, parts, parts.sticking_out, parts.left_in, board);
    }
  }
}

}  // namespace gridsmith::internal::jigsaw
