#include "kinds/tilepaint/draft.h"

#include <algorithm>
#include <numeric>

#include "kinds/tilepaint/tiler.h"

namespace gridsmith::internal::tilepaint {
namespace {

/// A stretch of one colour in a line is dull for each cell past this length.
constexpr int kLivelyStretch = 6;
constexpr int kPlainLineDullness = 20;

constexpr double kFlipChance = 0.15;

}  // namespace

Draft::Draft(Tiling tiling, Solution paint, bool keeps_picture)
    : clues_{std::move(tiling), {}},
      paint_(std::move(paint)),
      keeps_picture_(keeps_picture),
      painted_(clues_.tiling.line_count()),
      dullness_(painted_.size()) {
  clues_.sums.assign(painted_.size(), 0);
  for (int line = 0; line < clues_.tiling.line_count(); ++line) recount(line);
}

int Draft::hidden_sums() const {
  return static_cast<int>(std::count(clues_.sums.begin(), clues_.sums.end(), std::nullopt));
}

int Draft::dullness() const {
  if (keeps_picture_) return 0;
  const int excess = std::max(0, imbalance() - tiling().size().area() / 30);
  return std::accumulate(dullness_.begin(), dullness_.end(), 2 * excess);
}

bool Draft::is_presentable() const {
  if (keeps_picture_) return true;
  for (int line = 0; line < tiling().line_count(); ++line) {
    if (painted_[line] == 0 || painted_[line] == tiling().length(line)) return false;
  }
  return imbalance() <= tiling().size().area() / 14;
}

int Draft::imbalance() const {
  // Each cell counts in its row and in its column.
  const int twice_painted = std::accumulate(painted_.begin(), painted_.end(), 0);
  return std::abs(twice_painted - tiling().size().area()) / 2;
}

bool Draft::edit_at(int cell, Random& random) {
  if (keeps_picture_ || !random.chance(kFlipChance)) return reshape(cell, random);
  journal_.push_back(apply({Edit::Sort::kFlip, tiling().tile_at(cell)}));
  return true;
}

void Draft::toggle(int line) { journal_.push_back(apply({Edit::Sort::kToggle, line})); }

bool Draft::reshape(int cell, Random& random) {
  int other = beside(tiling().size(), cell, random.pick(kSides));
  if (other < 0) return false;
  if (random.chance(0.5)) std::swap(cell, other);
  const int giver = tiling().tile_at(cell);
  const int taker = tiling().tile_at(other);
  if (giver == taker || std::ssize(tiling().cells(taker)) >= kLargestTile) return false;
  if ((keeps_picture_ && paint_[giver] != paint_[taker]) || !can_give(cell)) return false;
  journal_.push_back(apply({Edit::Sort::kMove, cell, taker}));
  return true;
}

void Draft::undo() {
  for (; !journal_.empty(); journal_.pop_back()) apply(journal_.back());
}

Draft::Edit Draft::apply(Edit edit) {
  const int subject = edit.subject;
  switch (edit.sort) {
    case Edit::Sort::kFlip:
      paint_[subject] ^= 1;
      for (const int line : tiling().lines(subject)) recount(line);
      break;
    case Edit::Sort::kMove: {
      const int giver = tiling().tile_at(subject);
      clues_.tiling.move(subject, edit.tile);
      if (paint_[giver] != paint_[edit.tile]) {
        for (const int line : tiling().lines_through(subject)) recount(line);
      }
      edit.tile = giver;
      break;
    }
    case Edit::Sort::kToggle:
      clues_.sums[subject] = clues_.sums[subject] ? LineSum() : painted_[subject];
      break;
  }
  return edit;
}

void Draft::recount(int line) {
  const int length = tiling().length(line);
  int painted = 0;
  int dullness = 0;
  int stretch = 0;
  int last = 0;
  for (int place = 0; place < length; ++place) {
    const int colour = paint_[tiling().tile_at(tiling().cell_in(line, place))];
    stretch = colour == last ? stretch + 1 : 1;
    last = colour;
    painted += colour;
    dullness += stretch > kLivelyStretch ? 1 : 0;
  }
  painted_[line] = painted;
  dullness_[line] = dullness + (stretch == length ? kPlainLineDullness : 0);
  if (clues_.sums[line]) clues_.sums[line] = painted;
}

bool Draft::can_give(int cell) const {
  const auto cells = tiling().cells(tiling().tile_at(cell));
  if (std::ssize(cells) <= kSmallestTile) return false;
  std::array<Cell, kLargestTile> rest;
  int count = 0;
  for (const int other : cells) {
    if (other != cell) rest[count++] = tiling().size().cell(other);
  }
  // Those before `reached` are connected to the first.
  int reached = 1;
  for (int from = 0; from < reached; ++from) {
    for (int to = reached; to < count; ++to) {
      if (std::abs(rest[from].row - rest[to].row) + std::abs(rest[from].col - rest[to].col) == 1) {
        std::swap(rest[to], rest[reached++]);
      }
    }
  }
  return reached == count;
}

}  // namespace gridsmith::internal::tilepaint
