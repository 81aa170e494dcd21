#include "kinds/skyscrapers/techniques.h"

#include <absl/strings/str_join.h>

#include "core/wording.h"

namespace gridsmith::internal::skyscrapers {
namespace {

constexpr int kFewOpen = 3;
constexpr size_t kMostOrdersTold = 3;

/// What a sight's first `length` cells may hold.
struct Stretch {
  Heights open{};
  int length = 0;

  Stretch(const Sight& sight, std::span<const Mask> domains) : length(sight.length()) {
    for (int depth = 0; depth < length; ++depth) open[depth] = domains[sight.cells[depth]];
  }
  std::span<const Mask> span() const { return std::span(open).first(length); }
  int open_cells() const { return static_cast<int>(std::ranges::count_if(span(), has_several)); }

  /// Nothing behind the tallest tower is seen.
  Stretch in_view() const {
    Stretch view = *this;
    for (int depth = length - 1; depth >= 0; --depth) {
      if (open[depth] == bit(length - 1)) view.length = depth + 1;
    }
    return view;
  }
};

Mask ends_allow(const Sight& sight, int depth) {
  if (sight.count == sight.length()) return bit(depth);
  return sight.count == 1 && depth == 0 ? bit(sight.length() - 1) : first_bits(sight.length());
}

Mask distance_allows(const Sight& sight, int depth) {
  return first_bits(std::min(sight.length(), sight.length() - sight.count + 1 + depth));
}

/// The cells after the first that the tallest tower cannot be in front of, as bits by depth.
unsigned before_tallest(const Sight& sight, std::span<const Mask> domains) {
  unsigned depths = 0;
  for (int depth = 1; sight.count == 2 && depth < sight.length(); ++depth) {
    depths |= bit(depth);
    if (has(domains[sight.cells[depth]], sight.length() - 1)) break;
  }
  return depths;
}

/// Adds the orders that begin with `start` and suit the clues, until there are too many to tell.
void list_orders(Stretch stretch, int depth, int front, int back,
                 std::vector<std::string>& orders) {
  if (depth == stretch.length) {
    std::vector<int> heights;
    for (const Mask height : stretch.span()) heights.push_back(lowest_bit(height) + 1);
    return orders.push_back(absl::StrJoin(heights, "-"));
  }
  for (const int value : Bits(heights_in_orders(stretch.span(), front, back)[depth])) {
    stretch.open[depth] = bit(value);
    if (orders.size() <= kMostOrdersTold) list_orders(stretch, depth + 1, front, back, orders);
  }
}

/// The phrase for what one clue would see with a cell among `lost`.
std::string_view miss_phrase(Stretch stretch, int depth, Mask lost, int front) {
  stretch.open[depth] = lost;
  unsigned counts = 0;
  for (int count = 1; count <= stretch.length; ++count)
    counts |= heights_in_orders(stretch.span(), count)[0] != 0 ? bit(count) : 0;
  if (counts == 0) return "towers.no_order_with";
  if (highest_bit(counts) < front) return "towers.too_few";
  return lowest_bit(counts) > front ? "towers.too_many" : "towers.too_few_or_many";
}

void scan_orders(const latin::Grid& grid, const Sight& sight, const Stretch& stretch, int back,
                 int length, Board& board) {
  const Edges& edges = edges_of(grid);
  const auto clues = [&] {
    const std::string own = edges.name(sight.clue);
    return back == 0 ? own : say("and", own, edges.name(edges.facing(sight.clue).clue));
  };
  const auto uses = [&] {
    return std::vector(sight.cells.begin(), sight.cells.begin() + stretch.length);
  };
  const Heights heights = heights_in_orders(stretch.span(), sight.count, back);
  if (heights[0] == 0)
    return board.contradiction([&] { return Reason{say("towers.no_order", clues()), uses()}; });
  for (int depth = 0; depth < stretch.length; ++depth) {
    const int cell = sight.cells[depth];
    const auto why = [&] {
      const Mask lost = board[cell] & ~heights[depth];
      const bool is_fixed = is_single(heights[depth]);
      const std::string claim = say(is_fixed ? "is" : "is_not", grid.houses->name_of_cell(cell),
                                    latin::digit_names(is_fixed ? heights[depth] : lost, "or"));
      std::vector<std::string> orders;
      list_orders(stretch, 0, sight.count, back, orders);
      const std::string_view miss =
          back == 0 ? miss_phrase(stretch, depth, lost, sight.count) : "towers.no_order_with";
      const bool is_plain = miss == "towers.too_few" || miss == "towers.too_many";
      const bool tells_orders = orders.size() <= (is_plain ? 1 : kMostOrdersTold);
      return Reason{
          .text = tells_orders ? say("towers.orders", claim, listed(orders), clues(), orders.size())
                               : say(miss, claim, latin::digit_names(lost, "or"), clues()),
          .uses = uses(),
          .where = clues(),
          .names_singles = true};
    };
    board.keep(cell, heights[depth]);
    board.conclude(why, length);
  }
}

}  // namespace

void scan_one_or_all(const latin::Grid& grid, Board& board) {
  const Edges& edges = edges_of(grid);
  edges.for_each([&](const Sight& sight) {
    if (sight.count != 1 && sight.count != sight.length()) return;
    for (int depth = 0; depth < sight.count; ++depth) {
      const int cell = sight.cells[depth];
      const Mask height = ends_allow(sight, depth);
      board.entered(cell) ? board.keep(cell, height) : board.enter(cell, height);
      board.conclude([&] {
        return Reason{.text = say(sight.count == 1 ? "towers.one" : "towers.all",
                                  grid.houses->name_of_cell(cell), latin::digit_names(height),
                                  edges.name(sight.clue)),
                      .where = edges.name(sight.clue)};
      });
    }
  });
}

void scan_distances(const latin::Grid& grid, Board& board) {
  const Edges& edges = edges_of(grid);
  edges.for_each([&](const Sight& sight) {
    for (int depth = 0; depth + 1 < sight.count; ++depth) {
      const int cell = sight.cells[depth];
      board.keep(cell, distance_allows(sight, depth));
      board.conclude([&] {
        const std::string name = grid.houses->name_of_cell(cell);
        return Reason{
            .text = say("towers.distance", edges.name(sight.clue),
                        say("towers.at_most", name, count_bits(distance_allows(sight, depth))),
                        sight.count - 1 - depth, name),
            .where = edges.name(sight.clue)};
      });
    }
  });
}

void scan_twos(const latin::Grid& grid, Board& board) {
  const Edges& edges = edges_of(grid);
  edges.for_each([&](const Sight& sight) {
    const int side = sight.length();
    const unsigned depths = before_tallest(sight, board.domains());
    for (const int depth : Bits(depths)) board.remove(sight.cells[depth], bit(side - 2));
    board.conclude([&] {
      std::vector<int> losers;
      for (const int depth : Bits(depths)) {
        if (has(board[sight.cells[depth]], side - 2)) losers.push_back(sight.cells[depth]);
      }
      std::ranges::sort(losers);
      return Reason{say("towers.two", grid.houses->names_of_cells(losers), side - 1,
                        edges.name(sight.clue), side, losers.size()),
                    {sight.cells.begin(), sight.cells.end()},
                    bit(side - 1),
                    edges.name(sight.clue)};
    });
  });
}

void scan_last_orders(const latin::Grid& grid, Board& board) {
  edges_of(grid).for_each([&](const Sight& sight) {
    const Stretch view = Stretch(sight, board.domains()).in_view();
    if (view.open_cells() <= kFewOpen) scan_orders(grid, sight, view, 0, 0, board);
  });
}

void scan_line_orders(const latin::Grid& grid, Board& board) {
  edges_of(grid).for_each([&](const Sight& sight) {
    const Stretch line(sight, board.domains());
    const int open = line.open_cells();
    if (open > 1 && sight.count > 1)
      scan_orders(grid, sight, line, 0, line.in_view().open_cells(), board);
  });
}

void scan_both_ends(const latin::Grid& grid, Board& board) {
  const Edges& edges = edges_of(grid);
  edges.for_each([&](const Sight& sight) {
    const Sight other = edges.facing(sight.clue);
    const Stretch line(sight, board.domains());
    if (other.clue > sight.clue && other.count > 0 && line.open_cells() > 1)
      scan_orders(grid, sight, line, other.count, line.open_cells(), board);
  });
}

bool narrow_easily(const Sight& sight, Domains& domains) {
  for (const int depth : Bits(before_tallest(sight, domains))) {
    if ((domains[sight.cells[depth]] &= ~bit(sight.length() - 2)) == 0) return false;
  }
  for (int depth = 0; depth < sight.count; ++depth) {
    const Mask allowed = ends_allow(sight, depth) & distance_allows(sight, depth);
    if ((domains[sight.cells[depth]] &= allowed) == 0) return false;
  }
  const Stretch view = Stretch(sight, domains).in_view();
  if (view.open_cells() > kFewOpen) return true;
  const Heights heights = heights_in_few_orders(view.span(), sight.count);
  if (heights[0] == 0) return false;
  for (int depth = 0; depth < view.length; ++depth) domains[sight.cells[depth]] = heights[depth];
  return true;
}

}  // namespace gridsmith::internal::skyscrapers
