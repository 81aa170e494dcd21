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

/// The lines and the regions hold each digit equally often, and differ only in `own` and `other`.
/// So `own` has no digit that `other` lacks.
template <class Lines>
void compare(const latin::Houses& houses, const latin::CellSet& own, const latin::CellSet& other,
             const Lines& lines, Board& board) {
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
        const std::vector<int> uses = listed_cells(other);
        return Reason{
            say("jigsaw.leftovers", houses.names_of_cells(losers), latin::digit_names(lost, "or"),
                lines(), houses.names_of_cells(listed_cells(own)), houses.names_of_cells(uses),
                losers.size()),
            uses, static_cast<Mask>(lost), lines()};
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
  for (const bool across : {true, false}) {
    for (int first = 0; first < side; ++first) {
      latin::CellSet inside;
      for (int last = first; last < side && last - first + 1 < side; ++last) {
        inside |= houses.cell_set(across ? last : side + last);
        const auto regions = regions_filling(houses, inside, last - first + 1);
        if (!regions || (inside - *regions).count() > kMostLeftovers) continue;
        const auto lines = [&] {
          if (first == last) return houses.name(across ? first : side + first);
          return say(across ? "jigsaw.rows" : "jigsaw.columns", first + 1, last + 1);
        };
        compare(houses, inside - *regions, *regions - inside, lines, board);
        compare(houses, *regions - inside, inside - *regions, lines, board);
      }
    }
  }
}

}  // namespace gridsmith::internal::jigsaw
