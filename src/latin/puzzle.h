#pragma once

#include <memory>
#include <optional>
#include <span>

#include <absl/functional/function_ref.h>

#include "core/least_image.h"
#include "latin/houses.h"
#include "puzzle/kind.h"

// A Latin kind is some houses, givens, and perhaps one family of further clues. This one puzzle and
// logic, and the generator beside them, serve all such kinds. The variables are the cells.
namespace gridsmith::internal::latin {

class LatinLogic;

/// The room that a family's clues take in a drawing, in cells.
struct Spacing {
  /// From one cell to the next. Above 1 the cells stand apart, with room for clues between them.
  double pitch = 1;
  /// Round the grid.
  double margin = 0;
  /// At the top of each cell, and at its other sides.
  double headroom = 0;
  double inset = 0;
};

/// One sort of clue beside the givens, such as signs. An object holds those of one grid.
class Family {
 public:
  virtual ~Family() = default;
  virtual std::unique_ptr<Family> clone() const = 0;

  virtual int count() const = 0;
  virtual void remove(int clue) = 0;
  /// As Puzzle::with_false_clue.
  virtual void add_false_clue(const Solution& solution, Random& random) = 0;

  virtual void state_rules(Rules& rules) const = 0;
  /// As Puzzle::special_rules.
  virtual std::vector<std::string_view> special_rules() const { return {}; }
  /// Writes its members into an open object.
  virtual void write_json(JsonWriter& out) const = 0;
  /// Must cover the singles too.
  virtual const Kernel* kernel() const { return nullptr; }
  /// As Puzzle::bounds.
  virtual std::optional<Domains> bounds(const LatinLogic& /*logic*/) const { return std::nullopt; }

  /// As Logic::pencil, beyond the cell's houses.
  virtual void pencil(int /*cell*/, Domains& /*domains*/) const {}
  /// Whether a clue tells a cell's digit at a glance.
  virtual bool has_obvious_start(const Givens& givens) const = 0;

  /// As Logic::condense.
  virtual void condense(const Houses& /*houses*/, const Domains& /*domains*/,
                        std::vector<Step>& /*steps*/) const {}

  virtual Spacing spacing() const = 0;
  /// Draws over the grid, whose top left corner is at (0, 0).
  virtual void draw(Canvas& canvas) const = 0;
  /// The same for an answer key, whose cells touch and have no headroom.
  virtual void draw_in_key(Canvas& canvas) const { draw(canvas); }

  /// Whether the clues can be restated for digits that count backwards, which is then the same
  /// puzzle. No other renaming of the digits is.
  virtual bool is_reversible() const { return false; }
  /// Puts the bytes that stand for the clues at `cell` in one image of the grid, as many for every
  /// cell. False once `least` has had enough.
  virtual bool put_image(LeastImage& least, int cell, Symmetry symmetry, bool reversed) const = 0;
};

/// A family whose clues are true or not one by one, so that a generator can take them away. Those
/// that are true of a solution are its offers, numbered from 0.
class OfferedFamily : public Family {
 public:
  virtual int offer_count() const = 0;
  /// The share of them that a draft starts from.
  virtual double first_share() const = 0;
  /// Whether puzzles should do without givens where they can.
  virtual bool shuns_givens() const { return false; }
  /// The first level whose techniques cost more on a small grid than a search for a second
  /// solution.
  virtual Level first_dear_level() const { return Level::kHard; }
  /// Adds one that is absent, or removes one that is present.
  virtual void toggle(int offer, const Solution& solution) = 0;
  /// Whether `is_solvable` says yes with some clue that contradicts an absent offer in its place.
  virtual bool tries_opposites(int offer, const Solution& solution,
                               absl::FunctionRef<bool()> is_solvable) = 0;
};

/// What techniques look at, beside the board.
struct Grid {
  std::shared_ptr<const Houses> houses;
  /// Empty stands for none.
  Givens givens;
  /// Null if there is none.
  std::unique_ptr<Family> family;

  Grid copy() const { return {houses, givens, family ? family->clone() : nullptr}; }
};

/// How a technique finds its moves.
struct Scan {
  /// Arguments that come in several sizes, which LatinLogic::scan_together takes at one go.
  enum Argument { kOther, kNakedSubset, kHiddenSubset, kFish, kXyChain };

  constexpr Scan(void (*scan)(const Grid&, Board&) = nullptr, Argument its_argument = kOther,
                 int its_size = 0)
      : run(scan), argument(its_argument), size(its_size) {}

  void (*run)(const Grid& grid, Board& board);
  Argument argument;
  int size;
};

/// What the framework must know of a kind.
struct Variant {
  const Kind& (*kind)() = nullptr;
  std::span<const Technique> ladder;
  std::span<const Scan> scans;
  /// As Puzzle::text.
  std::string (*text)(const Puzzle& puzzle, const Solution* solution) = nullptr;
  /// If set, a search far quicker than the general one. It says whether `domains` hold `limit`
  /// solutions, and adds those that it meets to `found` unless that is null.
  bool (*quick_search)(const Domains& domains, int limit, Solutions* found,
                       Budget& budget) = nullptr;
  /// If set, replaces Puzzle::answer_class.
  uint64_t (*answer_class)(const Houses& houses, const Solution& solution) = nullptr;
  /// If set, each draft has houses of its own.
  std::shared_ptr<const Houses> (*random_houses)(int side, Random& random) = nullptr;
};

class LatinLogic final : public Logic, private Kernel {
 public:
  LatinLogic(const Variant& variant, Grid grid) : variant_(variant), grid_(std::move(grid)) {}

  const Variant& variant() const { return variant_; }
  const Grid& grid() const { return grid_; }
  const Houses& houses() const { return *grid_.houses; }
  /// For a generator, which changes the clues.
  Family* family() { return grid_.family.get(); }
  Givens& givens() { return grid_.givens; }

  std::span<const Technique> ladder() const override { return variant_.ladder; }
  Domains start() const override;
  void scan(int technique, int /*unit*/, Board& board) const override {
    variant_.scans[technique].run(grid_, board);
  }
  uint32_t scan_together(int technique, uint32_t waiting, const Solution& known,
                         Board& board) const override;
  int scan_work(int technique) const override;
  bool pencils() const override { return true; }
  void pencil(int cell, Domains& domains) const override;
  const Kernel* kernel() const override;
  std::optional<Solutions> quick_solve(Budget& budget) const override;
  void condense(const Domains& domains, std::vector<Step>& steps) const override {
    if (grid_.family) grid_.family->condense(houses(), domains, steps);
  }
  std::string name(int cell) const override { return houses().name_of_cell(cell); }
  std::string claim(int cell, Mask values) const override;

  /// By the quickest search for this grid.
  Solutions solutions_within(const Domains& domains, int limit, Budget& budget) const;
  bool has_solution_within(const Domains& domains, Budget& budget) const;

 private:
  /// The kernel of a grid without a family.
  Waves run(Domains& domains, Changed changed, int wave_limit) const override;
  std::optional<Waves> run_in_step(Domains& domains, int wave_limit) const override;

  const Variant& variant_;
  Grid grid_;
};

/// Throws an Error unless the givens fill the grid with digits that it has.
PuzzlePtr make_puzzle(const Variant& variant, Grid grid);

/// Of a puzzle that make_puzzle made.
const Grid& grid_of(const Puzzle& puzzle);

Givens read_givens(const Json& record, int side);
/// The usual one if the record names none.
Size read_box(const Json& record, int side);

// kernel.cpp

/// The singles of any houses, as a Kernel runs them.
Waves run_singles(const Houses& houses, Domains& domains, int wave_limit);

/// A kernel for a family that looks at its clues one at a time. `narrow(changed)` applies its easy
/// techniques to those clues that have a cell in `changed`, and is false on a contradiction.
Waves run_with_singles(const Houses& houses, Domains& domains, Changed changed, int wave_limit,
                       absl::FunctionRef<bool(const CellSet& changed)> narrow);

// drawing.cpp

Point drawing_extent(const Grid& grid, bool is_key);
Point drawn_centre(const Grid& grid, Cell cell);
void draw_grid(const Grid& grid, Canvas& page, const View& view);
void draw_value(const Grid& grid, int cell, int value, bool in_pencil, Canvas& canvas);
/// Bold lines between the cells whose numbers in `parts` differ.
void draw_walls(std::span<const uint8_t> parts, int side, Canvas& canvas);

}  // namespace gridsmith::internal::latin
