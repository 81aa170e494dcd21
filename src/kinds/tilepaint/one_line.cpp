#include <algorithm>

#include "core/wording.h"
#include "kinds/tilepaint/logic.h"

namespace gridsmith::internal::tilepaint {
namespace {

/// The lengths of a line's open tiles, rising: "1, 2 and 2".
std::string open_lengths(const Clues& clues, int line, const Board& board) {
  std::vector<int> lengths;
  for (const Part part : clues.tiling.parts(line)) {
    if (board[part.tile] == kOpen) lengths.push_back(part.length);
  }
  std::sort(lengths.begin(), lengths.end());
  std::vector<std::string> words(lengths.size());
  std::transform(lengths.begin(), lengths.end(), words.begin(), [](int n) { return cat(n); });
  return listed(words);
}

Reason line_reason(const Clues& clues, int line, const Board& board, const std::string& because) {
  return {.text = say("tiles.because", last_move_clause(clues.tiling, board), because),
          .uses = open_tiles(clues, {line}, board),
          .where = clues.tiling.line_name(line)};
}

Reason broken_line(const Clues& clues, int line, const Board& board, std::string_view fault) {
  return {say(fault, clues.tiling.line_name(line), *clues.sums[line]),
          open_tiles(clues, {line}, board)};
}

void settle_longer_than(int limit, Mask value, std::span<const Part> parts, Board& board) {
  for (const Part part : parts) {
    if (part.length > limit && board[part.tile] == kOpen) board.keep(part.tile, value);
  }
}

}  // namespace

// With no need left, one more painted cell would pass the sum; with no slack, one more blank cell
// would fall short of it.
void finished_line(const Clues& clues, int line, Board& board) {
  const Remainder left = remainder_of(clues, line, board.domains());
  if (left.need < 0 || left.slack < 0) {
    return board.contradiction([&] {
      return broken_line(clues, line, board, left.need < 0 ? "tiles.passes" : "tiles.cannot_reach");
    });
  }
  if ((left.need == 0) == (left.slack == 0)) return;
  settle_longer_than(0, left.need == 0 ? kBlank : kPainted, clues.tiling.parts(line), board);
  board.conclude([&] {
    const std::string need = need_clause(clues, line, board);
    return line_reason(clues, line, board, left.need == 0 ? need : say("tiles.no_others", need));
  });
}

// A tile takes one colour as a whole. Painted, one longer than the need would pass the sum; blank,
// one longer than the slack would fall short of it.
void too_long(const Clues& clues, int line, Board& board) {
  const Remainder left = remainder_of(clues, line, board.domains());
  if (left.gap() <= 0) return;
  const auto is_long = [&](Part part) { return part.length > left.gap(); };
  if (std::ranges::none_of(clues.tiling.parts(line), is_long)) return;
  const auto too_long_for = [&](const std::string& room) {
    return line_reason(clues, line, board,
                       say("tiles.too_long", room, board.changes(board.moves().back()).size()));
  };
  settle_longer_than(left.need, kBlank, clues.tiling.parts(line), board);
  board.conclude([&] { return too_long_for(need_clause(clues, line, board)); });
  settle_longer_than(left.slack, kPainted, clues.tiling.parts(line), board);
  board.conclude(
      [&] { return too_long_for(say("tiles.slack", clues.tiling.line_name(line), left.slack)); });
}

// Even lengths add up to an even number, so a line's only odd one is painted exactly if the need is
// odd.
void parity(const Clues& clues, int line, Board& board) {
  int odd_count = 0;
  int odd_tile = 0;
  for (const Part part : clues.tiling.parts(line)) {
    const bool odd = board[part.tile] == kOpen && part.length % 2 != 0;
    odd_count += odd ? 1 : 0;
    odd_tile = odd ? part.tile : odd_tile;
  }
  if (odd_count != 1) return;
  const bool odd_need = remainder_of(clues, line, board.domains()).need % 2 != 0;
  board.keep(odd_tile, odd_need ? kPainted : kBlank);
  board.conclude([&] {
    return line_reason(clues, line, board,
                       say(odd_need ? "tiles.odd" : "tiles.even", need_clause(clues, line, board)));
  });
}

// A solution makes the need from the line's open lengths, so it has what all ways of doing so
// agree on.
void subset_sum(const Clues& clues, int line, Board& board) {
  const Remainder left = remainder_of(clues, line, board.domains());
  if (left.need == 0 && left.slack == 0) return;
  Equation equation(left.need);
  for (const Part part : clues.tiling.parts(line)) {
    if (board[part.tile] == kOpen) equation.add(part.tile, part.length);
  }
  if (!equation.narrow(board)) {
    return board.contradiction(
        [&] { return broken_line(clues, line, board, "tiles.cannot_make"); });
  }
  board.conclude([&] {
    return line_reason(clues, line, board,
                       say("tiles.subset_sum", need_clause(clues, line, board), left.need,
                           open_lengths(clues, line, board)));
  });
}

bool Equation::narrow(Board& board) const {
  if (total_ < 0 || total_ > reach_) return false;
  if (reach_ >= kSumLimit) return true;

  // made[i] holds the sums that the terms before i can make.
  std::array<SumSet, kSumLimit> made;
  made[0] = 1;
  for (int i = 0; i < count_; ++i) made[i + 1] = made[i] | made[i] << std::abs(terms_[i].weight);

  // The sums from which the terms after i can reach the total.
  SumSet wanted = SumSet{1} << total_;
  if ((made[count_] & wanted) == 0) return false;
  for (int i = count_ - 1; i >= 0; --i) {
    const auto [tile, weight] = terms_[i];
    const Mask counting = weight > 0 ? kPainted : kBlank;
    const SumSet wanted_with = wanted >> std::abs(weight);
    if ((made[i] & wanted) == 0) board.keep(tile, counting);
    if ((made[i] & wanted_with) == 0) board.remove(tile, counting);
    wanted |= wanted_with;
  }
  return true;
}

std::string tile_place(const Tiling& tiling, int tile) {
  return cell_name(tiling.size().cell(tiling.cells(tile).front()));
}

std::string need_clause(const Clues& clues, int line, const Board& board) {
  const int need = remainder_of(clues, line, board.domains()).need;
  const std::string name = clues.tiling.line_name(line);
  const bool untouched = need == *clues.sums[line];
  if (need == 0) return say(untouched ? "tiles.needs_none" : "tiles.needs_no_more", name);
  return say(untouched ? "tiles.needs" : "tiles.needs_more", name, need);
}

std::vector<int> open_tiles(const Clues& clues, std::initializer_list<int> lines,
                            const Board& board) {
  std::vector<int> tiles;
  for (const int line : lines) {
    for (const Part part : clues.tiling.parts(line)) {
      if (board[part.tile] == kOpen) tiles.push_back(part.tile);
    }
  }
  std::sort(tiles.begin(), tiles.end());
  tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
  return tiles;
}

std::string last_move_clause(const Tiling& tiling, const Board& board) {
  std::vector<std::string> parts;
  for (const Mask value : {kPainted, kBlank}) {
    std::vector<int> tiles;
    for (const Change change : board.changes(board.moves().back())) {
      if (change.removed != value) tiles.push_back(change.variable);
    }
    if (tiles.empty()) continue;
    std::sort(tiles.begin(), tiles.end());
    std::vector<std::string> places;
    places.reserve(tiles.size());
    for (const int tile : tiles) places.push_back(tile_place(tiling, tile));
    parts.push_back(
        say(value == kPainted ? "tiles.painted" : "tiles.blank", listed(places), places.size()));
  }
  return parts.size() == 2 ? say("tiles.both", parts[0], parts[1]) : parts[0];
}

}  // namespace gridsmith::internal::tilepaint
