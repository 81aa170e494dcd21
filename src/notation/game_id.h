#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "notation/lines.h"

namespace gridsmith::internal {

/// A game ID of Simon Tatham's puzzles: PARAMS:DESCRIPTION.
struct GameId {
  enum class Game { kUnequal, kSolo, kBridges };

  /// An ID does not name its game, so this is told from its shape, in one place for all kinds.
  Game game = Game::kSolo;
  std::string params;
  std::string description;
};

/// Nothing if `line` is not shaped like an ID. Throws an Error for a seed, PARAMS#SEED.
std::optional<GameId> parse_game_id(std::string_view line);

/// Takes the next line, which must exist, if it is an ID of `game`.
std::optional<GameId> take_game_id(Lines& lines, GameId::Game game);

/// Removes the digits that `text` starts with, and throws an Error if there are none. A number too
/// large for an int gives the largest one.
int take_number(std::string_view& text);

/// The letters for a run of `count` empty cells: a for 1 to z for 26, chained.
std::string empty_run_letters(int count);

}  // namespace gridsmith::internal
