#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <string>

#include "engine/board.h"
#include "engine/logic.h"
#include "kinds/tilepaint/tiling.h"

namespace gridsmith::internal::tilepaint {

/// What is left to do in a line whose sum is shown.
struct Remainder {
  /// Cells that must still be painted.
  int need = 0;
  /// Cells that must still be left blank.
  int slack = 0;

  /// The smaller this is, the nearer the line is to having a move.
  int gap() const { return std::min(need, slack); }
};

inline Remainder remainder_of(const Clues& clues, int line, std::span<const Mask> domains) {
  // Sixteen bits for each set of open values, so that no part takes a branch.
  uint64_t lengths = 0;
  for (const Part part : clues.tiling.parts(line)) {
    lengths += static_cast<uint64_t>(part.length) << (16 * domains[part.tile]);
  }
  const auto length_of = [&](Mask open) { return static_cast<uint16_t>(lengths >> (16 * open)); };
  const int sum = *clues.sums[line];
  return {sum - length_of(kPainted), clues.tiling.length(line) - sum - length_of(kBlank)};
}

// Within one line, whose sum is shown (one_line.cpp).

void finished_line(const Clues& clues, int line, Board& board);
void too_long(const Clues& clues, int line, Board& board);
void parity(const Clues& clues, int line, Board& board);
void subset_sum(const Clues& clues, int line, Board& board);

// Across lines (across_lines.cpp).

/// Reports a contradiction if all sums are shown and the rows' total is not the columns'.
void check_totals(const Clues& clues, Board& board);
void totals(const Clues& clues, Board& board);
void line_difference(const Clues& clues, Board& board);
void two_lines(const Clues& clues, Board& board);

// What they share: subset sums, and words (one_line.cpp).

/// A set of numbers below kSumLimit.
__extension__ using SumSet = unsigned __int128;
inline constexpr int kSumLimit = 128;

/// Says that the weights of those open tiles that get painted add up to a total.
class Equation {
 public:
  explicit Equation(int total) : total_(total) {}

  /// The weight may be negative or zero.
  void add(int tile, int weight) {
    if (weight == 0) return;
    reach_ += std::abs(weight);
    // A negative weight is a positive one that counts when the tile is blank.
    if (weight < 0) total_ -= weight;
    if (reach_ < kSumLimit) terms_[count_++] = {tile, weight};
  }

  /// Removes the values that no way of making the total has; false if there is no way. Does
  /// nothing if the weights' sizes add up to kSumLimit, which those of one line never do.
  bool narrow(Board& board) const;

 private:
  struct Term {
    int tile;
    int weight;
  };

  int total_;
  int reach_ = 0;
  int count_ = 0;
  std::array<Term, kSumLimit> terms_;
};

/// A tile goes by its first cell: "r2c3".
std::string tile_place(const Tiling& tiling, int tile);

/// "row 3 needs 2 more painted cells".
std::string need_clause(const Clues& clues, int line, const Board& board);

/// The open tiles of `lines`, each once.
std::vector<int> open_tiles(const Clues& clues, std::initializer_list<int> lines,
                            const Board& board);

/// The move that `board` has just concluded: "the tile at r1c2 is painted, and the tiles at r1c4
/// and r2c1 are blank".
std::string last_move_clause(const Tiling& tiling, const Board& board);

std::span<const Technique> ladder();

/// Variables are tiles, and units are lines. It follows changes to the clues, which must outlive
/// it.
class TileLogic final : public Logic {
 public:
  explicit TileLogic(const Clues& clues) : clues_(clues) {}

  std::span<const Technique> ladder() const override { return tilepaint::ladder(); }
  Domains start() const override;
  void scan(int technique, int unit, Board& board) const override;
  int scan_work(int technique) const override;

  int unit_count() const override { return clues_.tiling.line_count(); }
  std::span<const int> units_of(int tile) const override { return clues_.tiling.lines(tile); }
  Level search_level() const override { return Level::kMedium; }
  std::optional<int> branching_variable(const Domains& open, Budget& budget) const override;

  std::string name(int tile) const override;
  std::string claim(int tile, Mask values) const override;

 private:
  const Clues& clues_;
};

}  // namespace gridsmith::internal::tilepaint
