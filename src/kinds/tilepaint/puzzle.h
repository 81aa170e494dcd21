#pragma once

#include "kinds/tilepaint/logic.h"
#include "kinds/tilepaint/tiling.h"
#include "puzzle/form.h"
#include "puzzle/kind.h"

namespace gridsmith::internal::tilepaint {

const Kind& kind();

class TilePuzzle final : public Puzzle {
 public:
  /// `numbers` are what the input called the tiles, if it did, so that JSON can say the same.
  /// Throws an Error for a sum outside the limits.
  explicit TilePuzzle(Clues clues, std::vector<int> numbers = {});
  TilePuzzle(const TilePuzzle&) = delete;
  TilePuzzle& operator=(const TilePuzzle&) = delete;

  const Clues& clues() const { return clues_; }

  const Kind& kind() const override { return tilepaint::kind(); }
  Size size() const override { return clues_.tiling.size(); }
  const Logic& logic() const override { return logic_; }
  void state_rules(Rules& rules) const override;
  std::vector<std::string_view> special_rules() const override;
  NumberGrid answer_grid(const Solution& solution) const override;
  std::vector<int> place_of(int variable) const override;
  std::string canonical_form() const override;

  static PuzzlePtr read_json(const Json& record);
  void write_json(JsonWriter& out) const override;
  void write_solution(JsonWriter& out, const Solution& solution) const override;
  Solution read_solution(const Json& answer) const override;
  std::vector<int> cell_variables() const override;
  Entries read_entries(const Json& grid) const override;

  std::string text(const Solution* solution) const override;
  Point extent() const override;
  Point centre_of(Cell cell) const override;
  void draw(Canvas& canvas, const View& view) const override;
  Controls controls() const override;
  void draw_area(Canvas& canvas, int tile, Ink ink) const override;
  void draw_key(Canvas& canvas, int tile, int key, bool in_pencil) const override;

  int clue_count() const override { return static_cast<int>(shown_lines().size()); }
  PuzzlePtr without_clue(int clue) const override;
  PuzzlePtr with_false_clue(const Solution& solution, Random& random) const override;

 private:
  std::vector<int> shown_lines() const;
  PuzzlePtr with_sum(int line, LineSum sum) const;

  Clues clues_;
  std::vector<int> numbers_;
  TileLogic logic_{clues_};
};

/// Nobody marks the blank tiles of a finished picture: if the paint meets every sum, this does.
Entries with_blanks_if_finished(const Puzzle& puzzle, Entries entries);

// text_forms.cpp and coded_forms.cpp

/// The grid with walls round its tiles, and `solution`'s paint if there is one.
std::string write_drawn(const Clues& clues, const Solution* solution);
Claim claim_drawn(Table& table);
/// A table with a label in each cell; cells that touch and have one label are one tile.
Claim claim_labelled(Table& table);
/// The same labels under a line of column sums and one of row sums. It needs its size or its name.
Claim claim_listed(Table& table);

PuzzlePtr read_puzzlink(const puzzlink::Url& url);
std::string write_puzzlink(const Puzzle& puzzle, std::vector<std::string>& warnings);

}  // namespace gridsmith::internal::tilepaint
