#pragma once

#include "kinds/hashi/grid.h"
#include "puzzle/form.h"

namespace gridsmith::internal::hashi {

PuzzlePtr read_json(const Json& record);
void write_clues(JsonWriter& out, const Clues& clues);
Solution read_bridges(const Json& answer, const Grid& grid);
void write_bridges(JsonWriter& out, const Grid& grid, const Solution& solution);

Claim claim_text(Table& table);
std::string write_text(const Grid& grid, const Solution* solution);

PuzzlePtr read_game_id(const GameId& id);
std::string write_game_id(const Puzzle& puzzle, std::vector<std::string>& warnings);
PuzzlePtr read_url(const puzzlink::Url& url);
std::string write_url(const Puzzle& puzzle, std::vector<std::string>& warnings);

}  // namespace gridsmith::internal::hashi
