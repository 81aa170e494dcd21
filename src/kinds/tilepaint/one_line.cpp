#include "core/text.h"
#include "kinds/tilepaint/equation.h"
#include "kinds/tilepaint/techniques.h"
#include "kinds/tilepaint/wording.h"

namespace gridsmith::internal::tilepaint {
namespace {

Reason line_reason(const Clues& clues, int line, const Board& board, const std::string& because) {
  return {cat(last_move_clause(clues.tiling, board), ": ", because),
          open_tiles(clues, {line}, board)};
}

Reason broken_line(const Clues& clues, int line, const Board& board, std::string_view fault) {
  return {cat(clues.tiling.line_name(line), " ", fault, " its sum of ", *clues.sums[line]),
          open_tiles(clues, {line}, board)};
}

void settle_longer_than(int limit, Mask value, std::span<const Part> parts, Board& board) {
  for (const Part part : parts) {
    if (part.length > limit && board[part.tile] == kOpen) board.keep(part.tile, value);
  }
}

}  // namespace

void finished_line(const Clues& clues, int line, Board& board) {
  const Tally left = tally(clues, line, board.domains());
  if (left.need < 0 || left.slack < 0) {
    return board.contradiction(
        [&] { return broken_line(clues, line, board, left.need < 0 ? "passes" : "cannot reach"); });
  }
  if ((left.need == 0) == (left.slack == 0)) return;
  settle_longer_than(0, left.need == 0 ? kBlank : kPainted, clues.tiling.parts(line), board);
  board.conclude([&] {
    const std::string_view all = left.need == 0 ? "" : ", and has no others left";
    return line_reason(clues, line, board, cat(need_clause(clues, line, board), all));
  });
}

void too_long(const Clues& clues, int line, Board& board) {
  const Tally left = tally(clues, line, board.domains());
  if (left.need <= 0 || left.slack <= 0) return;
  const auto has_more = [&] {
    const bool one = board.changes(board.moves().back()).size() == 1;
    return one ? ", and this tile has more than that in it"
               : ", and each of these tiles has more than that in it";
  };
  settle_longer_than(left.need, kBlank, clues.tiling.parts(line), board);
  board.conclude([&] {
    return line_reason(clues, line, board, cat(need_clause(clues, line, board), has_more()));
  });
  settle_longer_than(left.slack, kPainted, clues.tiling.parts(line), board);
  board.conclude([&] {
    return line_reason(clues, line, board,
                       cat(clues.tiling.line_name(line), " can leave only ", left.slack,
                           " of its open cells blank", has_more()));
  });
}

void parity(const Clues& clues, int line, Board& board) {
  int odd_count = 0;
  int odd_tile = 0;
  for (const Part part : clues.tiling.parts(line)) {
    const bool odd = board[part.tile] == kOpen && part.length % 2 != 0;
    odd_count += odd ? 1 : 0;
    odd_tile = odd ? part.tile : odd_tile;
  }
  if (odd_count != 1) return;
  const bool odd_need = tally(clues, line, board.domains()).need % 2 != 0;
  board.keep(odd_tile, odd_need ? kPainted : kBlank);
  board.conclude([&] {
    return line_reason(clues, line, board,
                       cat(need_clause(clues, line, board), odd_need ? ", an odd" : ", an even",
                           " number, and no other open tile has an odd number of cells in it"));
  });
}

void subset_sum(const Clues& clues, int line, Board& board) {
  const Tally left = tally(clues, line, board.domains());
  if (left.need == 0 && left.slack == 0) return;
  Equation equation(left.need);
  for (const Part part : clues.tiling.parts(line)) {
    if (board[part.tile] == kOpen) equation.add(part.tile, part.length);
  }
  if (!equation.narrow(board)) {
    return board.contradiction([&] { return broken_line(clues, line, board, "cannot make"); });
  }
  board.conclude([&] {
    return line_reason(
        clues, line, board,
        cat(need_clause(clues, line, board), ", and every way to make ", left.need,
            " from its open lengths ", open_lengths(clues, line, board), " agrees on that"));
  });
}

}  // namespace gridsmith::internal::tilepaint
