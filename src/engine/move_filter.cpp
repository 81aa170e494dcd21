#include "engine/move_filter.h"

namespace gridsmith::internal {
namespace {

bool includes(std::span<const Change> outer, std::span<const Change> inner) {
  return std::all_of(inner.begin(), inner.end(), [&](const Change& change) {
    Mask removed = 0;
    for (const Change& other : outer)
      removed |= other.variable == change.variable ? other.removed : 0;
    return (change.removed & ~removed) == 0;
  });
}

}  // namespace

const std::vector<int>& MoveFilter::pick(const Board& board) {
  const auto moves = board.moves();
  const auto changes = board.changes();
  int shortest = moves.front().length;
  for (const Board::Move& move : moves) shortest = std::min(shortest, move.length);

  picked_.clear();
  if (links_.size() < changes.size()) links_.resize(2 * changes.size());
  bool overlap = false;
  for (int move = 0; move < std::ssize(moves); ++move) {
    if (moves[move].length != shortest) continue;
    picked_.push_back(move);
    for (int change = moves[move].first; change < moves[move].end; ++change) {
      int& latest = latest_[changes[change].variable];
      overlap |= latest >= 0;
      links_[change] = {move, latest};
      latest = change;
    }
  }
  if (overlap) std::erase_if(picked_, [&](int move) { return is_outdone(board, move); });
  for (const Change& change : changes) latest_[change.variable] = -1;
  return picked_;
}

bool MoveFilter::is_outdone(const Board& board, int move) const {
  const auto own = board.changes(board.moves()[move]);
  for (int link = latest_[own.front().variable]; link >= 0; link = links_[link].previous) {
    const int rival = links_[link].move;
    if (rival == move) continue;
    const auto theirs = board.changes(board.moves()[rival]);
    if (includes(theirs, own) && (rival < move || !includes(own, theirs))) return true;
  }
  return false;
}

}  // namespace gridsmith::internal
