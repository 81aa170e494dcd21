#include <algorithm>
#include <set>
#include <utility>

#include "core/wording.h"
#include "kinds/tilepaint/logic.h"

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
  std::string shown = say("tiles.totals", rows.shown_total, cols.shown_total);
  if (rows.hidden.empty() && cols.hidden.empty()) return shown;
  // What one direction's shown sums lack, its hidden lines must make up.
  const bool rows_lack =
      cols.hidden.empty() || (!rows.hidden.empty() && rows.shown_total < cols.shown_total);
  const Direction& lacking = rows_lack ? rows : cols;
  const Direction& other = rows_lack ? cols : rows;
  const std::string hold = say("tiles.hidden_hold", shown, listed(lacking.hidden),
                               other.shown_total - lacking.shown_total);
  return other.hidden.empty() ? hold : say("tiles.more_than", hold, listed(other.hidden));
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

// The rows and the columns count the same cells, so shown rows + hidden rows = shown columns +
// hidden columns: one more sum, over the tiles of the hidden lines.
void totals(const Clues& clues, Board& board) {
  const Tiling& tiling = clues.tiling;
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
        [&] { return reason(say("tiles.totals_clash", totals_clause(clues))); });
  }
  board.conclude([&] {
    return reason(say("tiles.because", last_move_clause(tiling, board),
                      say("tiles.totals_agree", totals_clause(clues))));
  });
}

namespace {

/// How far apart two lines may be for a solver to read them together.
constexpr int kPairDistance = 2;

/// Two parallel lines with shown sums, and their open tiles.
struct LinePair {
  struct Term {
    int tile = 0;
    int in_first = 0;
    int in_second = 0;
  };

  int first = 0;
  int second = 0;
  int first_need = 0;
  int second_need = 0;
  std::vector<Term> terms;
};

/// Fills in the rest of `pair` from its lines. False if they share fewer than two open tiles, when
/// they say no more together than each does in turn.
bool gather(const Clues& clues, const Board& board, LinePair& pair) {
  pair.terms.clear();
  for (const Part part : clues.tiling.parts(pair.first)) {
    if (board[part.tile] == kOpen) pair.terms.push_back({part.tile, part.length, 0});
  }
  if (pair.terms.size() < 2) return false;
  int shared = 0;
  for (const Part part : clues.tiling.parts(pair.second)) {
    if (board[part.tile] != kOpen) continue;
    const auto term = std::find_if(pair.terms.begin(), pair.terms.end(),
                                   [&](const auto& known) { return known.tile == part.tile; });
    if (term == pair.terms.end()) {
      pair.terms.push_back({part.tile, 0, part.length});
    } else {
      term->in_second = part.length;
      ++shared;
    }
  }
  if (shared < 2) return false;
  pair.first_need = remainder_of(clues, pair.first, board.domains()).need;
  pair.second_need = remainder_of(clues, pair.second, board.domains()).need;
  return pair.first_need >= 0 && pair.second_need >= 0;
}

template <class Visit>
void for_each_pair(const Clues& clues, const Board& board, Visit visit) {
  const Tiling& tiling = clues.tiling;
  LinePair pair;
  for (pair.first = 0; pair.first < tiling.line_count(); ++pair.first) {
    if (!clues.sums[pair.first]) continue;
    const int end = tiling.is_row(pair.first) ? tiling.size().rows : tiling.line_count();
    const int last = std::min(pair.first + kPairDistance, end - 1);
    for (pair.second = pair.first + 1; pair.second <= last; ++pair.second) {
      if (clues.sums[pair.second] && gather(clues, board, pair)) visit(pair);
    }
  }
}

/// Lists the ways to paint a pair's tiles, where they are few enough to help a reader.
class Ways {
 public:
  /// `by_difference` asks only for the difference of the needs, from the tiles that count in it.
  Ways(LinePair pair, bool by_difference) : pair_(std::move(pair)), by_difference_(by_difference) {
    std::ranges::sort(pair_.terms, {}, &LinePair::Term::tile);
    if (by_difference)
      std::erase_if(pair_.terms, [](const auto& term) { return term.in_first == term.in_second; });
    extend(0, pair_.first_need, pair_.second_need);
  }

  /// The argument that follows `needs`.
  std::string told(const Tiling& tiling, const std::string& needs) const {
    if (by_difference_ && ways_.size() == 1)
      return say("tiles.difference_way", needs, pair_.terms.size());
    size_t named = by_difference_ ? pair_.terms.size() : 0;
    for (const std::vector<int>& way : ways_) named += way.size();
    if (ways_.size() > kMostWays || named > kMostTiles)
      return say(by_difference_ ? "tiles.difference" : "tiles.two_lines", needs);
    const auto places = [&](const std::vector<int>& tiles) {
      std::vector<std::string> names;
      names.reserve(tiles.size());
      for (const int tile : tiles) names.push_back(tile_place(tiling, tile));
      return names.empty() ? say("tiles.none") : listed(names);
    };
    std::string ways;
    for (const std::vector<int>& way : ways_)
      ways = ways.empty() ? places(way) : say("tiles.or_else", ways, places(way));
    if (!by_difference_) return say("tiles.two_lines_ways", needs, ways_.size(), ways);
    std::vector<int> uneven;
    for (const auto& term : pair_.terms) uneven.push_back(term.tile);
    return say("tiles.difference_ways", needs, places(uneven), ways);
  }

 private:
  static constexpr size_t kMostWays = 3;
  static constexpr size_t kMostTiles = 14;

  void extend(int next, int first_need, int second_need) {
    if (by_difference_) first_need -= std::exchange(second_need, 0);
    if (!by_difference_ && std::min(first_need, second_need) < 0) return;
    if (next == std::ssize(pair_.terms)) {
      if (first_need == 0 && second_need == 0) ways_.push_back(painted_);
      return;
    }
    const size_t found = ways_.size();
    if (found > kMostWays || dead_ends_.contains({next, first_need, second_need})) return;
    const LinePair::Term term = pair_.terms[next];
    painted_.push_back(term.tile);
    extend(next + 1, first_need - term.in_first, second_need - term.in_second);
    painted_.pop_back();
    extend(next + 1, first_need, second_need);
    if (ways_.size() == found) dead_ends_.insert({next, first_need, second_need});
  }

  LinePair pair_;
  bool by_difference_;
  std::vector<int> painted_;
  std::vector<std::vector<int>> ways_;
  std::set<std::array<int, 3>> dead_ends_;
};

/// Ends the move about `pair`, or reports that its lines cannot both be met.
void report_pair(const Clues& clues, const LinePair& pair, bool possible, bool by_difference,
                 Board& board) {
  const auto reason = [&] {
    const std::string second = clues.tiling.line_name(pair.second);
    const std::string needs =
        say("tiles.two_needs", need_clause(clues, pair.first, board), second, pair.second_need);
    const std::string text = possible ? Ways(pair, by_difference).told(clues.tiling, needs)
                                      : say("tiles.pair_clash", needs);
    return Reason{
        .text = possible ? say("tiles.because", last_move_clause(clues.tiling, board), text) : text,
        .uses = open_tiles(clues, {pair.first, pair.second}, board),
        .where = listed({clues.tiling.line_name(pair.first), second})};
  };
  if (possible) {
    board.conclude(reason);
  } else {
    board.contradiction(reason);
  }
}

/// Equation::narrow in two dimensions. A layer holds, for each sum in the first line, a set of
/// sums in the second.
bool narrow_pair(const LinePair& pair, std::vector<SumSet>& layers, Board& board) {
  const int height = pair.first_need + 1;
  const int count = static_cast<int>(pair.terms.size());
  layers.assign((count + 2) * height, 0);
  layers[0] = 1;
  for (int i = 0; i < count; ++i) {
    const auto [tile, in_first, in_second] = pair.terms[i];
    const SumSet* made = &layers[i * height];
    SumSet* next = &layers[(i + 1) * height];
    for (int sum = 0; sum < height; ++sum) {
      next[sum] = made[sum] | (sum >= in_first ? made[sum - in_first] << in_second : 0);
    }
  }

  SumSet* wanted = &layers[(count + 1) * height];
  wanted[pair.first_need] = SumSet{1} << pair.second_need;
  if ((layers[count * height + pair.first_need] & wanted[pair.first_need]) == 0) return false;
  for (int i = count - 1; i >= 0; --i) {
    const auto [tile, in_first, in_second] = pair.terms[i];
    const SumSet* made = &layers[i * height];
    SumSet if_blank = 0;
    SumSet if_painted = 0;
    for (int sum = 0; sum < height; ++sum) {
      const SumSet wanted_with = sum + in_first < height ? wanted[sum + in_first] >> in_second : 0;
      if_blank |= made[sum] & wanted[sum];
      if_painted |= made[sum] & wanted_with;
      wanted[sum] |= wanted_with;
    }
    if (if_blank == 0) board.remove(tile, kBlank);
    if (if_painted == 0) board.remove(tile, kPainted);
  }
  return true;
}

}  // namespace

// What meets two sums also meets their difference, in which tiles as long in both lines cancel.
void line_difference(const Clues& clues, Board& board) {
  for_each_pair(clues, board, [&](const LinePair& pair) {
    Equation difference(pair.first_need - pair.second_need);
    for (const auto& term : pair.terms) difference.add(term.tile, term.in_first - term.in_second);
    report_pair(clues, pair, difference.narrow(board), /*by_difference=*/true, board);
  });
}

// A solution meets both sums with one colour for each shared tile, so it has what all ways of
// doing so agree on.
void two_lines(const Clues& clues, Board& board) {
  std::vector<SumSet> layers;
  for_each_pair(clues, board, [&](const LinePair& pair) {
    report_pair(clues, pair, narrow_pair(pair, layers, board), /*by_difference=*/false, board);
  });
}

}  // namespace gridsmith::internal::tilepaint
