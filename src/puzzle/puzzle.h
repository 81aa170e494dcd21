#pragma once

#include <memory>
#include <string>

#include "core/json.h"
#include "core/random.h"
#include "engine/logic.h"
#include "proof/rules.h"
#include "puzzle/canvas.h"
#include "puzzle/controls.h"
#include "puzzle/entries.h"
#include "puzzle/position.h"

namespace gridsmith::internal {

class Puzzle;
struct Kind;

using PuzzlePtr = std::shared_ptr<const Puzzle>;

/// The clues of one puzzle of any kind: well formed, but with any number of solutions.
class Puzzle {
 public:
  virtual ~Puzzle() = default;

  virtual const Kind& kind() const = 0;
  virtual Size size() const = 0;

  /// It lives as long as the puzzle, and may be used from several threads.
  virtual const Logic& logic() const = 0;
  virtual void state_rules(Rules& rules) const = 0;
  Rules rules() const;
  /// With Rules::demands.
  Rules worded_rules() const;
  /// The keys of the phrases that its reader needs beyond Kind::rules_text.
  virtual std::vector<std::string_view> special_rules() const { return {}; }

  /// For kinds whose clues are inequalities: each cell's range after repeated propagation of
  /// bounds. A contradiction leaves some cell with no value.
  virtual std::optional<Domains> bounds() const { return std::nullopt; }

  /// The row and column of a variable's cell or first cell, or those of both its ends.
  virtual std::vector<int> place_of(int variable) const = 0;

  /// Bytes that are equal exactly for puzzles that are duplicates of each other.
  virtual std::string canonical_form() const = 0;

  /// What a solution shows without the clues: up to sixteen sorts of mark, and 0 where none is.
  virtual NumberGrid answer_grid(const Solution& solution) const = 0;
  /// Equal for answers that a solver could turn into each other: by default, the first of
  /// AnswerIds.
  virtual uint64_t answer_class(const Solution& solution) const;

  /// Writes the members named in Kind::fields into an open object.
  virtual void write_json(JsonWriter& out) const = 0;
  virtual void write_solution(JsonWriter& out, const Solution& solution) const = 0;
  /// Reads an answer, right or wrong. Throws an Error that names the rule if the variables cannot
  /// even hold it: a missing digit, a bridge that joins no two islands, half a tile.
  virtual Solution read_solution(const Json& answer) const = 0;

  // A player's position. The defaults serve a kind whose variables are cells with digits.

  /// The variable that each cell shows, row by row, or kNoVariable.
  virtual std::vector<int> cell_variables() const;
  virtual Position empty_position() const;
  /// Reads part of an answer, right or wrong. Throws an Error for what no variable can hold.
  virtual Entries read_entries(const Json& grid) const;
  /// The entries in a drawing of the same kind and size. Throws an Error if its clues differ.
  virtual Entries entries_in(const Puzzle& drawing) const;

  /// Drawn for people, each line ended. Without a solution, the kind's forms read it back.
  virtual std::string text(const Solution* solution) const = 0;

  /// The drawing's width and height in cells.
  virtual Point extent() const = 0;
  /// The same with View::is_key.
  virtual Point key_extent() const { return extent(); }
  /// Where a cell's middle is in the drawing.
  virtual Point centre_of(Cell cell) const { return {cell.col + 0.5, cell.row + 0.5}; }
  virtual void draw(Canvas& canvas, const View& view) const = 0;

  // Playing on a screen. The defaults serve a kind whose variables are cells with digits.

  virtual Controls controls() const;
  /// Fills where a variable is: what a player touches, and a step lights up.
  virtual void draw_area(Canvas& canvas, int variable, Ink ink) const;
  /// What one of Controls::keys puts there. Pencil marks of keys that do not cycle show together.
  virtual void draw_key(Canvas& canvas, int variable, int key, bool in_pencil) const = 0;

  /// Clues are givens, signs, and the sums and numbers that are not hidden.
  virtual int clue_count() const = 0;
  /// The same grid and variables, with one clue gone or hidden.
  virtual PuzzlePtr without_clue(int clue) const = 0;
  /// The same grid and variables, with one clue changed or added so that it looks plausible but
  /// `solution` breaks it. May be null.
  virtual PuzzlePtr with_false_clue(const Solution& solution, Random& random) const = 0;

  /// What a player had written in the drawing that this was read from. It is no part of the clues.
  Entries drawn_entries;
};

/// Narrows each empty cell to its list in `grid`, if it has one. Throws as read_entries does.
void apply_pencil_marks(const Puzzle& puzzle, const Json& grid, Position& position);

/// Up to two solutions, by the quickest way.
Solutions solve(const Puzzle& puzzle, Budget& budget);

/// Has the proof confirm what the techniques or a search have found. If it does not, one of them is
/// at fault and not the user, so what is thrown is no Error.
void confirm(const Puzzle& puzzle, const Solutions& found, Budget& budget);
Solutions solve_and_prove(const Puzzle& puzzle, Budget& budget);
/// The same, but throws an Error unless there is exactly one.
Solution only_solution(const Puzzle& puzzle, Budget& budget);

/// "no solution", "one solution" or "several solutions".
const char* count_name(const Solutions& solutions);

/// The demand of the first rule that `answer` breaks, or nothing if it solves the puzzle.
std::optional<std::string> first_broken_rule(const Puzzle& puzzle, const Solution& answer);

/// 32 hexadecimal digits, the same for a puzzle and its duplicates.
std::string puzzle_id(const Puzzle& puzzle);

/// Three names for an answer, from the loosest to the strictest. The first is the same however it
/// is turned, reflected and relabelled, the second allows no relabelling but to count backwards,
/// and the third is for the very same grid. Corpora store them.
using AnswerIds = std::array<uint64_t, 3>;
AnswerIds answer_ids(const Puzzle& puzzle, const Solution& solution);

}  // namespace gridsmith::internal
