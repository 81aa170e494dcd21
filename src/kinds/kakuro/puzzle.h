#pragma once

#include "kinds/kakuro/clues.h"
#include "puzzle/canvas.h"
#include "puzzle/form.h"
#include "puzzle/kind.h"

namespace gridsmith::internal::kakuro {

const Kind& kind();

PuzzlePtr make_puzzle(Clues clues, Entries drawn = {});

/// The puzzle must be a Kakuro.
const Clues& clues_of(const Puzzle& puzzle);

// drawing.cpp
void draw_digits(Canvas& canvas, Cell cell, Mask digits, bool entered);
void draw(const Clues& clues, Canvas& canvas, const View& view);

// JSON: the clues as a list of runs, and an answer as a grid of digits with 0 on the blocks.
PuzzlePtr read_runs(const Json& record);
void write_runs(JsonWriter& out, const Clues& clues);
Solution read_digits(const Json& answer, const Clues& clues);
void write_digits(JsonWriter& out, const Clues& clues, const Solution& solution);

// The drawn grid, with blocks written down\across.
Claim claim_text(Table& table);
std::string write_text(const Clues& clues, const Solution* solution);

// puzz.link URLs.
PuzzlePtr read_url(const puzzlink::Url& url);
std::string write_url(const Puzzle& puzzle, std::vector<std::string>& warnings);

}  // namespace gridsmith::internal::kakuro
