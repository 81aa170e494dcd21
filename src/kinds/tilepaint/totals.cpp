#include <algorithm>

#include "core/text.h"
#include "kinds/tilepaint/equation.h"
#include "kinds/tilepaint/techniques.h"
#include "kinds/tilepaint/wording.h"

namespace gridsmith::internal::tilepaint {
namespace {

/// The lines of one direction.
struct Direction {
  int shown_total = 0;
  std::vector<std::string> hidden;
};

std::string totals_clause(const Clues& clues) {
  Direction rows;
  Direction cols;
  for (int line = 0; line < clues.tiling.line_count(); ++line) {
    Direction& direction = clues.tiling.is_row(line) ? rows : cols;
    direction.shown_total += clues.sums[line].value_or(0);
    if (!clues.sums[line]) direction.hidden.push_back(clues.tiling.line_name(line));
  }
  std::string shown = cat("the row sums shown add up to ", rows.shown_total,
                          " and the column sums to ", cols.shown_total);
  if (rows.hidden.empty() && cols.hidden.empty()) return shown;
  // What one direction's shown sums lack, its hidden lines must make up.
  const bool rows_lack =
      cols.hidden.empty() || (!rows.hidden.empty() && rows.shown_total < cols.shown_total);
  const Direction& lacking = rows_lack ? rows : cols;
  const Direction& other = rows_lack ? cols : rows;
  return cat(shown, ", so ", listed(lacking.hidden), " must hold ",
             counted(other.shown_total - lacking.shown_total, "painted cell"),
             other.hidden.empty() ? "" : cat(" more than ", listed(other.hidden)));
}

}  // namespace

void check_totals(const Clues& clues, Board& board) {
  int difference = 0;
  for (int line = 0; line < clues.tiling.line_count(); ++line) {
    if (!clues.sums[line]) return;
    difference += clues.tiling.is_row(line) ? *clues.sums[line] : -*clues.sums[line];
  }
  if (difference != 0) board.contradiction([&] { return Reason{totals_clause(clues), {}}; });
}

void totals(const Clues& clues, Board& board) {
  const Tiling& tiling = clues.tiling;
  // Shown rows + hidden rows = shown columns + hidden columns.
  int total = 0;
  std::vector<int> weights(tiling.tile_count());
  for (int line = 0; line < tiling.line_count(); ++line) {
    const int sign = tiling.is_row(line) ? 1 : -1;
    if (clues.sums[line]) {
      total -= sign * *clues.sums[line];
      continue;
    }
    for (const Part part : tiling.parts(line)) {
      if (board[part.tile] == kPainted) total -= sign * part.length;
      if (board[part.tile] == kOpen) weights[part.tile] += sign * part.length;
    }
  }
  Equation equation(total);
  for (int tile = 0; tile < tiling.tile_count(); ++tile) equation.add(tile, weights[tile]);

  const auto reason = [&](const std::string& text) {
    Reason result = {text, {}};
    for (int tile = 0; tile < tiling.tile_count(); ++tile) {
      if (weights[tile] != 0) result.uses.push_back(tile);
    }
    return result;
  };
  if (!equation.narrow(board)) {
    return board.contradiction(
        [&] { return reason(cat(totals_clause(clues), ", which no painting gives")); });
  }
  board.conclude([&] {
    return reason(cat(last_move_clause(tiling, board), ": ", totals_clause(clues),
                      ", and every way to do so agrees on that"));
  });
}

}  // namespace gridsmith::internal::tilepaint
