#pragma once

#include <array>
#include <vector>

#include "kinds/futoshiki/clues.h"
#include "latin/puzzle.h"

namespace gridsmith::internal::futoshiki {

/// Opposite directions differ in the lowest bit.
enum Direction { kLeft, kRight, kUp, kDown };
inline constexpr int kAbove = 4;

/// A sign makes a cell smaller than its neighbour in some direction, or larger. Each such relation
/// is a bit.
constexpr Mask below(int direction) { return bit(direction); }
constexpr Mask above(int direction) { return bit(kAbove + direction); }

/// The step from a cell's number to its neighbour's.
constexpr int step(int direction, int side) {
  return (direction < kUp ? 1 : side) * (direction % 2 == 0 ? -1 : 1);
}

/// The family of signs between neighbours. Its offers are the pairs of neighbours, row by row.
class Signs final : public latin::OfferedFamily, private Kernel {
 public:
  explicit Signs(int side);

  /// Adds a sign that is absent, or removes one that is present.
  void toggle(Sign sign);
  bool has(Sign sign) const;
  /// In rising order.
  std::vector<Sign> list() const;

  bool has(int cell, Mask relation) const { return (at_cell_[cell] & relation) != 0; }
  /// For each of four sets of relations, the cells that have them all.
  std::array<latin::CellSet, 4> cells_with(std::array<Mask, 4> relations) const;
  /// For each direction, those below their neighbour there.
  std::array<latin::CellSet, 4> smaller_cells() const {
    return cells_with({below(kLeft), below(kRight), below(kUp), below(kDown)});
  }

  std::unique_ptr<Family> clone() const override { return std::make_unique<Signs>(*this); }
  int count() const override;
  void remove(int clue) override { toggle(list()[clue]); }
  void add_false_clue(const Solution& solution, Random& random) override;
  void state_rules(Rules& rules) const override;
  void write_json(JsonWriter& out) const override;
  const Kernel* kernel() const override { return this; }
  std::optional<Domains> bounds(const latin::LatinLogic& logic) const override;
  void condense(const latin::Houses& houses, const Domains& start,
                std::vector<Step>& steps) const override;
  bool has_obvious_start(const latin::Givens& givens) const override;
  latin::Spacing spacing() const override;
  void draw(Canvas& canvas) const override;
  /// There is no room for signs between cells that touch.
  void draw_in_key(Canvas& /*canvas*/) const override {}
  bool is_reversible() const override { return true; }
  bool put_image(LeastImage& least, int cell, Symmetry symmetry, bool reversed) const override;
  int offer_count() const override { return 2 * side_ * (side_ - 1); }
  /// Reduced, a draft then has as many signs as published puzzles.
  double first_share() const override { return side_ <= 5 ? 0.45 : side_ <= 9 ? 0.58 : 0.5; }
  Level first_dear_level() const override { return Level::kExpert; }
  void toggle(int offer, const Solution& solution) override;
  bool tries_opposites(int offer, const Solution& solution,
                       absl::FunctionRef<bool()> is_solvable) override;

 private:
  Sign true_sign(int offer, const Solution& solution) const;

  /// kernel.cpp: bounds along signs, and singles, on the whole grid at once.
  Waves run(Domains& domains, Changed changed, int wave_limit) const override;
  Waves run_solvable(Domains& domains) const override;
  std::optional<Waves> run_in_step(Domains& domains, int wave_limit) const override;

  int side_;
  std::span<const Sign> pairs_;
  /// Each cell's relations.
  std::array<Mask, latin::kMaxCells + latin::kOverrun> at_cell_{};
};

inline const Signs& signs_of(const latin::Grid& grid) {
  return static_cast<const Signs&>(*grid.family);
}

// sign_techniques.cpp

/// A cell is above the lowest digit of each smaller neighbour, and below the highest of each
/// larger.
void scan_sign_bounds(const latin::Grid& grid, Board& board);

/// Cells of one line differ, so a cell above k of them is above the k-th lowest of their digits.
void scan_several_signs(const latin::Grid& grid, Board& board);

}  // namespace gridsmith::internal::futoshiki
