#pragma once

#include "kinds/hashi/chart.h"
#include "puzzle/kind.h"

namespace gridsmith::internal::hashi {

// JSON (json_form.cpp).

PuzzlePtr read_json(const Json& record);
void write_clues(JsonWriter& out, const Clues& clues);
Solution read_bridges(const Json& answer, const Chart& chart);
void write_bridges(JsonWriter& out, const Chart& chart, const Solution& solution);

// Drawn text (text_reader.cpp, text_writer.cpp).

PuzzlePtr read_text(Lines& lines);
std::string write_text(const Chart& chart, const Solution* solution);

// Tatham's Bridges IDs and puzz.link URLs (line_forms.cpp).

PuzzlePtr read_game_id(Lines& lines);
std::string write_game_id(const Puzzle& puzzle, std::vector<std::string>& warnings);
PuzzlePtr read_url(Lines& lines);
std::string write_url(const Puzzle& puzzle, std::vector<std::string>& warnings);

}  // namespace gridsmith::internal::hashi
