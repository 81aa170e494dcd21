// Read once for each width of vector: see core/vector.h.
#if defined(GRIDSMITH_LATIN_KERNEL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDSMITH_LATIN_KERNEL_H
#undef GRIDSMITH_LATIN_KERNEL_H
#else
#define GRIDSMITH_LATIN_KERNEL_H
#endif

#include "engine/logic.h"
#include "latin/layouts.h"

HWY_BEFORE_NAMESPACE();
namespace gridsmith::internal::latin::HWY_NAMESPACE {

/// In a quick wave, each technique builds on the one before it. In step with the written
/// techniques, all look at the same grid. A trusting wave is a quick one that looks for no faults.
enum class Pace { kQuick, kInStep, kTrusting };

/// The vector twin of the singles. A wave treats all rows, columns and boxes at once, so the
/// number of waves depends neither on how the grid is turned nor on the layout.
template <class Layout>
class SinglesWaves {
 public:
  using Vector = typename Layout::Vector;
  using Vectors = std::array<Vector, Layout::kMaxVectors>;

  explicit SinglesWaves(Layout layout) : layout_(layout), cells_(layout.cells()) {}

  /// Each wave starts with `family_wave(grid)`, which applies a family's easy techniques and
  /// returns the candidates that it removed, merged into one vector.
  template <Pace kPace, class FamilyWave>
  Waves run(Domains& domains, int wave_limit, const FamilyWave& family_wave) {
    const size_t area = domains.size();
    domains.resize(area + kOverrun);
    Mask* const open = domains.data();
    repeat(layout_.vectors(), [&](int i) { grid_[i] = layout_.read(open, i) & cells_; });
    Waves waves = {Waves::End::kLimit, 0};
    while (waves.end == Waves::End::kLimit && waves.count < wave_limit) {
      ++waves.count;
      faults_ = 0;
      if constexpr (kPace == Pace::kInStep) {
        Vectors before;
        repeat(layout_.vectors(), [&](int i) { before[i] = grid_[i]; });
        removed_ = family_wave(grid_);
        apply_singles_of(before);
      } else {
        removed_ = family_wave(grid_);
        clear_placed_digits();
        place_hidden_singles();
      }
      if constexpr (kPace == Pace::kTrusting) {
        Vector undecided = 0;
        repeat(layout_.vectors(), [&](int i) { undecided |= but_lowest(grid_[i]); });
        if (!removed_.any() || !undecided.any()) waves.end = Waves::End::kSettled;
      } else if ((faults_ & cells_).any()) {
        waves.end = Waves::End::kContradiction;
      } else if (!removed_.any()) {
        waves.end = Waves::End::kSettled;
      }
    }
    repeat(layout_.vectors(), [&](int i) { layout_.write(grid_[i], open, i); });
    domains.resize(area);
    return waves;
  }

 private:
  using Count = Seen<Vector>;

  /// Counts `digits(i)` over every house. Then calls `visit(i, marks)` for each vector, where a
  /// cell's marks are `mark(seen)` merged over its houses.
  template <class Digits, class Mark, class Visit>
  void over_houses(const Digits& digits, const Mark& mark, const Visit& visit) {
    Vectors marks;
    Count columns = {0, 0};
    const auto count_row = [&](int i) {
      const Count own = {digits(i), 0};
      const Count part = Layout::over_part(own);
      marks[i] = mark(Layout::over_row(part));
      columns = columns + own;
      return part;
    };
    if constexpr (Layout::kHasBoxes) {
      repeat(layout_.bands(), [&](int band) {
        const int first = band * layout_.vectors_of_band();
        Count parts = {0, 0};
        repeat(layout_.vectors_of_band(), [&](int i) { parts = parts + count_row(first + i); });
        const Vector of_boxes = mark(Layout::over_box(parts));
        repeat(layout_.vectors_of_band(), [&](int i) { marks[first + i] |= of_boxes; });
      });
    } else {
      repeat(layout_.vectors(), count_row);
    }
    const Vector of_columns = mark(Layout::over_column(columns));
    repeat(layout_.vectors(), [&](int i) { visit(i, marks[i] | of_columns); });
  }

  static Vector but_lowest(Vector digits) { return digits & (digits - 1); }

  void clear_placed_digits() {
    Vector* placed_in_house = placed_.data();
    over_houses(
        [&](int i) { return grid_[i].where_equal(but_lowest(grid_[i]), 0); },
        [&](const Count& house) { return *placed_in_house++ = house.once; },
        [&](int i, Vector placed) { remove(i, placed.unless_equal(but_lowest(grid_[i]), 0)); });
  }

  void place_hidden_singles() {
    const Vector* placed_in_house = placed_.data();
    const Vector all_digits = first_bits(layout_.side);
    over_houses([&](int i) { return grid_[i]; },
                [&](const Count& house) {
                  // A placed digit has just been cleared from the rest, so it is there twice only
                  // if placed twice.
                  faults_ |= (house.once ^ all_digits) | (house.twice & *placed_in_house++);
                  return house.once & ~house.twice;
                },
                [&](int i, Vector with_one_place) {
                  const Vector forced = grid_[i] & with_one_place;
                  faults_ |= but_lowest(forced) | where_zero(grid_[i]);
                  remove(i, (~forced).unless_equal(forced, 0));
                });
  }

  /// Both at once, and neither sees what this wave has removed.
  void apply_singles_of(const Vectors& before) {
    over_houses(
        [&](int i) { return before[i].where_equal(but_lowest(before[i]), 0); },
        [&](const Count& placed) {
          faults_ |= placed.twice;
          return placed.once;
        },
        [&](int i, Vector placed) { remove(i, placed.unless_equal(but_lowest(before[i]), 0)); });
    over_houses([&](int i) { return before[i]; },
                [&](const Count& house) {
                  faults_ |= house.once ^ first_bits(layout_.side);
                  return house.once & ~house.twice;
                },
                [&](int i, Vector with_one_place) {
                  const Vector forced = before[i] & with_one_place;
                  remove(i, (~forced).unless_equal(forced, 0));
                  faults_ |= but_lowest(forced) | where_zero(grid_[i]);
                });
  }

  void remove(int i, Vector digits) {
    removed_ |= grid_[i] & digits;
    grid_[i] &= ~digits;
  }

  Layout layout_;
  Vector cells_;
  Vectors grid_;
  /// In the order in which over_houses marks them: rows, up to four bands of boxes, the columns.
  std::array<Vector, Layout::kMaxVectors + 5> placed_;
  Vector removed_;
  Vector faults_;
};

}  // namespace gridsmith::internal::latin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
