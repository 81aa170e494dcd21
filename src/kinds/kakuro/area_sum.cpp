// The runs are the nodes of a graph, and each empty cell is an edge between its two runs. Where one
// cell is the only link between an area and the rest, the area's other empty cells are counted once
// by its runs across and once by its runs down. The difference of the two totals is that cell.

#include <algorithm>

#include "core/wording.h"
#include "kinds/kakuro/techniques.h"
#include "kinds/kakuro/wording.h"

namespace gridsmith::internal::kakuro {
namespace {

/// Some runs, added up.
struct Area {
  /// By direction, what the runs still need.
  std::array<int, 2> needs{};
  int runs = 0;
  int without_sum = 0;

  Area operator-(const Area& part) const {
    return {{needs[kAcross] - part.needs[kAcross], needs[kDown] - part.needs[kDown]},
            runs - part.runs,
            without_sum - part.without_sum};
  }
};

/// Finds the linking cells by Tarjan's search for bridges. The search lists the runs beyond a link
/// one after another, so an area is a difference of running totals.
class AreaSearch {
 public:
  AreaSearch(const Clues& clues, Board& board)
      : clues_(clues), board_(board), position_(clues.runs.size(), kUnseen), totals_(1) {}

  void search_from(int run) {
    if (position_[run] != kUnseen) return;
    part_start_ = seen();
    links_.clear();
    visit(run, -1);
    const Area part = totals_.back() - totals_[part_start_];
    if (part.without_sum == 0 && part.needs[kAcross] != part.needs[kDown]) {
      board_.contradiction(
          [&] { return Reason{say("kakuro.area_clash", part.needs[kAcross], part.needs[kDown])}; });
      return;
    }
    for (const Link& link : links_) report(link, part);
  }

 private:
  static constexpr int kUnseen = -1;

  /// The runs from `first` up to `end` in the search's order lie beyond `cell`.
  struct Link {
    int cell;
    int first;
    int end;
  };

  int seen() const { return static_cast<int>(order_.size()); }

  /// Returns the earliest position that can be reached from `run` without the cell `entrance`.
  int visit(int run, int entrance) {
    const RunView view(clues_, run, board_);
    int earliest = position_[run] = seen();
    order_.push_back(run);
    Area total = totals_.back();
    total.needs[view.run().direction] += view.sum_left();
    total.runs += 1;
    total.without_sum += view.run().has_sum() ? 0 : 1;
    totals_.push_back(total);

    for (const int cell : view.empty_cells()) {
      if (cell == entrance) continue;
      const int next = clues_.crossing(run, cell);
      const int first = seen();
      const int reached = position_[next] == kUnseen ? visit(next, cell) : position_[next];
      if (reached >= first) links_.push_back({cell, first, seen()});
      earliest = std::min(earliest, reached);
    }
    return earliest;
  }

  /// Adds up the smaller side of the link, of those that show all their sums.
  void report(const Link& link, const Area& part) {
    const Area far = totals_[link.end] - totals_[link.first];
    const Area near = part - far;
    const bool use_far = far.without_sum == 0 && (near.without_sum > 0 || far.runs <= near.runs);
    const Area& area = use_far ? far : near;
    if (area.without_sum > 0) return;

    const int far_direction = clues_.runs[order_[link.first]].direction;
    const int direction = use_far ? far_direction : 1 - far_direction;
    const int digit = area.needs[direction] - area.needs[1 - direction];
    board_.keep(link.cell, digit >= 1 && digit <= kDigits ? bit(digit - 1) : 0);
    board_.conclude([&] { return reason(link, use_far, area, direction); }, area.runs);
  }

  Reason reason(const Link& link, bool use_far, const Area& area, int direction) const {
    std::vector<int> inside;
    for (int i = part_start_; i < seen(); ++i) {
      const RunView view(clues_, order_[i], board_);
      if ((i >= link.first && i < link.end) != use_far || view.run().direction == direction)
        continue;
      inside.insert(inside.end(), view.empty_cells().begin(), view.empty_cells().end());
    }
    std::sort(inside.begin(), inside.end());
    const std::string sums =
        say("kakuro.area", direction_name(1 - direction), cell_list(clues_, inside),
            area.needs[1 - direction], direction_name(direction), area.needs[direction],
            cell_name(clues_.cells[link.cell]));
    return {.text = say("kakuro.so", sums, latest_effects(clues_, board_)),
            .uses = inside,
            .names_singles = true};
  }

  const Clues& clues_;
  Board& board_;
  std::vector<int> order_;
  std::vector<int> position_;
  /// Entry i adds up the first i runs of the order.
  std::vector<Area> totals_;
  /// Of the connected part that is being searched.
  int part_start_ = 0;
  std::vector<Link> links_;
};

}  // namespace

void area_sum(const Clues& clues, Board& board) {
  AreaSearch search(clues, board);
  for (int cell = 0; cell < clues.cell_count(); ++cell) {
    if (!board.entered(cell)) search.search_from(clues.runs_of[cell][kAcross]);
  }
}

}  // namespace gridsmith::internal::kakuro
