#pragma once

#include "kinds/hashi/grid.h"
#include "kinds/hashi/logic.h"
#include "puzzle/canvas.h"
#include "puzzle/form.h"
#include "puzzle/kind.h"

namespace gridsmith::internal::hashi {

const Kind& kind();

class HashiPuzzle final : public Puzzle {
 public:
  explicit HashiPuzzle(Grid grid) : grid_(std::move(grid)), logic_(grid_) {}
  HashiPuzzle(const HashiPuzzle&) = delete;
  HashiPuzzle& operator=(const HashiPuzzle&) = delete;

  const Grid& grid() const { return grid_; }

  const Kind& kind() const override { return hashi::kind(); }
  Size size() const override { return grid_.clues.size; }
  const Logic& logic() const override { return logic_; }
  void state_rules(Rules& rules) const override;
  std::vector<std::string_view> special_rules() const override;
  NumberGrid answer_grid(const Solution& solution) const override;
  std::vector<int> place_of(int variable) const override;
  std::string canonical_form() const override;

  void write_json(JsonWriter& out) const override;
  void write_solution(JsonWriter& out, const Solution& solution) const override;
  Solution read_solution(const Json& answer) const override;
  Position empty_position() const override;
  Entries read_entries(const Json& bridges) const override;
  std::string text(const Solution* solution) const override;

  Point extent() const override;
  void draw(Canvas& canvas, const View& view) const override;
  Controls controls() const override;
  void draw_area(Canvas& canvas, int pair, Ink ink) const override;
  void draw_key(Canvas& canvas, int pair, int key, bool in_pencil) const override;

  int clue_count() const override;
  PuzzlePtr without_clue(int clue) const override;
  PuzzlePtr with_false_clue(const Solution& solution, Random& random) const override;

 private:
  PuzzlePtr with_number(int island, int number) const;

  Grid grid_;
  HashiLogic logic_;
};

PuzzlePtr make_puzzle(Clues clues);
/// Bridges that a player has drawn, to which more may come, or with 0 has ruled out.
Entered entered_bridges(int pair, int count);
/// The grid of a puzzle of this kind.
const Grid& grid_of(const Puzzle& puzzle);

// drawing.cpp

/// Sure bridges are black, and those that a pair may still get are faint.
void draw(const Grid& grid, Canvas& canvas, const View& view);

// coded_forms.cpp, text_form.cpp and text_rows.cpp

PuzzlePtr read_json(const Json& record);
void write_clues(JsonWriter& out, const Clues& clues);
Entries read_drawn_bridges(const Json& list, const Grid& grid);
Solution read_bridges(const Json& answer, const Grid& grid);
void write_bridges(JsonWriter& out, const Grid& grid, const Solution& solution);

Claim claim_text(Table& table);
std::string write_text(const Grid& grid, const Solution* solution);

PuzzlePtr read_game_id(const GameId& id);
std::string write_game_id(const Puzzle& puzzle, std::vector<std::string>& warnings);
PuzzlePtr read_url(const puzzlink::Url& url);
std::string write_url(const Puzzle& puzzle, std::vector<std::string>& warnings);

}  // namespace gridsmith::internal::hashi
