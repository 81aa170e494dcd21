#pragma once

#include <array>

#include "engine/logic.h"
#include "latin/layouts.h"

namespace gridsmith::internal::latin {

/// The digits that a group of cells holds at least once, and at least twice.
template <class Vector>
struct Tally {
  Vector once{};
  Vector twice{};

  Tally operator+(const Tally& other) const {
    return {once | other.once, twice | other.twice | (once & other.once)};
  }
  template <int kBytes>
  Tally spread() const {
    return *this + Tally{swap_neighbours<kBytes>(once), swap_neighbours<kBytes>(twice)};
  }
};

/// The vector twin of the singles. A wave treats all rows, columns and boxes at once, so the
/// number of waves does not depend on how the grid is turned.
template <class Layout>
class SinglesWaves {
 public:
  using Vector = typename Layout::Vector;
  using Grid = std::array<Vector, Layout::kMaxVectors>;

  explicit SinglesWaves(Layout layout) : layout_(layout) {}

  /// Each wave starts with `kind_rules(grid)`, which applies the kind's own easy techniques and
  /// returns the candidates that it removed, merged into one vector.
  template <class KindRules>
  Waves run(Domains& domains, int wave_limit, const KindRules& kind_rules) {
    const size_t area = domains.size();
    domains.resize(area + kMaxSide);
    repeat(layout_.vectors(),
           [&](int i) { grid_[i] = layout_.read(domains.data(), i) & layout_.cells(i); });
    Waves waves = {Waves::End::kLimit, 0};
    while (waves.end == Waves::End::kLimit && waves.count < wave_limit) {
      ++waves.count;
      removed_ = kind_rules(grid_);
      faults_ = Vector{};
      clear_placed_digits();
      place_hidden_singles();
      if (any_set(faults_)) {
        waves.end = Waves::End::kContradiction;
      } else if (!any_set(removed_)) {
        waves.end = Waves::End::kSettled;
      }
    }
    repeat(layout_.vectors(), [&](int i) { layout_.write(grid_[i], domains.data(), i); });
    domains.resize(area);
    return waves;
  }

 private:
  using Count = Tally<Vector>;

  /// Tallies `digits(i)` over every house. Then calls `visit(i, marks)` for each vector, where a
  /// cell's marks are `mark(tally, cells)` merged over its houses.
  template <class Digits, class Mark, class Visit>
  void over_houses(const Digits& digits, const Mark& mark, const Visit& visit) {
    Grid marks;
    Count columns;
    const auto tally_row = [&](int i) {
      const Count own = {digits(i), Vector{}};
      const Count four = Layout::over_four(own);
      marks[i] = mark(Layout::over_row(four), layout_.cells(i));
      columns = columns + own;
      return four;
    };
    if constexpr (Layout::kHasBoxes) {
      repeat(layout_.box_cols, [&](int band) {
        const int first = band * layout_.box_rows;
        Count boxes;
        repeat(layout_.box_rows, [&](int i) { boxes = boxes + tally_row(first + i); });
        const Vector of_boxes = mark(boxes, layout_.cells(0));
        repeat(layout_.box_rows, [&](int i) { marks[first + i] |= of_boxes; });
      });
    } else {
      repeat(layout_.vectors(), tally_row);
    }
    const Vector of_columns = mark(Layout::over_column(columns), layout_.cells(0));
    repeat(layout_.vectors(), [&](int i) { visit(i, marks[i] | of_columns); });
  }

  static Vector where_decided(Vector cells) { return where_zero(cells & (cells - 1)); }

  void clear_placed_digits() {
    Vector* placed_in_house = placed_.data();
    over_houses(
        [&](int i) { return grid_[i] & where_decided(grid_[i]); },
        [&](const Count& house, Vector /*cells*/) { return *placed_in_house++ = house.once; },
        [&](int i, Vector placed) { remove(i, placed & ~where_decided(grid_[i])); });
  }

  void place_hidden_singles() {
    const Vector* placed_in_house = placed_.data();
    const auto all_digits = broadcast<Vector>(first_bits(layout_.side));
    over_houses([&](int i) { return grid_[i]; },
                [&](const Count& house, Vector cells) {
                  // A placed digit has just been cleared from the rest, so it is there twice only
                  // if placed twice.
                  faults_ |=
                      ((house.once ^ all_digits) & cells) | (house.twice & *placed_in_house++);
                  return house.once & ~house.twice;
                },
                [&](int i, Vector with_one_place) {
                  const Vector forced = grid_[i] & with_one_place;
                  faults_ |= (forced & (forced - 1)) | (where_zero(grid_[i]) & layout_.cells(i));
                  remove(i, ~(forced | where_zero(forced)));
                });
  }

  void remove(int i, Vector digits) {
    removed_ |= grid_[i] & digits;
    grid_[i] &= ~digits;
  }

  Layout layout_;
  Grid grid_;
  /// In the order in which over_houses marks them: rows, up to four bands of boxes, the columns.
  std::array<Vector, Layout::kMaxVectors + 5> placed_;
  Vector removed_;
  Vector faults_;
};

}  // namespace gridsmith::internal::latin
