#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridsmith/error.h"
#include "gridsmith/level.h"
#include "gridsmith/run.h"

namespace gridsmith {

namespace internal {
struct PuzzleAccess;
struct Record;
}  // namespace internal

/// The names of the kinds of puzzle, as Puzzle::kind gives them.
std::vector<std::string> kinds();
/// The names of the forms that puzzles can be written in. Not every kind has each.
std::vector<std::string> formats();

/// A grid or a list, shaped as in JSON Lines. Rows and columns count from 0.
using Numbers = std::vector<std::vector<int>>;

struct Answer {
  /// The solved puzzle, drawn for people.
  std::string text;
  /// The value of the field `solution` in JSON Lines.
  std::string json;

  Numbers numbers() const;
};

struct Grade {
  struct Technique {
    std::string name;
    int steps = 0;
  };

  Level level = Level::kEasy;
  /// Rises with human effort.
  double score = 0;
  /// The techniques that the solve uses, from the easiest to the hardest.
  std::vector<Technique> techniques;
};

/// One move of a solve. A place is a row and a column: a tile's first, or two for Hashi's islands.
struct Step {
  std::string technique;
  Level level = Level::kEasy;
  /// In plain words.
  std::string text;
  /// The places that the argument looks at.
  Numbers uses;
  /// Each is a place and then a number, which is written in there or ruled out. No bridges is no
  /// placement.
  Numbers placed;
  Numbers removed;
};

/// All of it is empty for a finished puzzle.
struct Hint {
  /// The places whose entry or pencil marks are wrong. With any, there is nothing else.
  Numbers mistakes;
  /// Three strengths: a sentence on where to look, one on the technique, and the steps, which end
  /// by placing something.
  std::string where;
  std::string technique;
  std::vector<Step> steps;
};

/// Texts by their keys, in which {0} stands for an argument, and {0?one|more} for a word that
/// depends on it.
using Wording = std::map<std::string, std::string>;
/// All the words of explanations and hints, in English.
Wording wording();
/// The same in "en", "de", "fr", "es" or "it", with any region: "de-CH". Another is an Error.
Wording wording(std::string_view language);

/// How a solve is told.
struct Telling {
  /// Every move of every round of the grade, instead of one short path.
  bool all = false;
  /// Replaces any of `wording()`. An unknown key or argument is an Error.
  Wording wording{};
};

/// The clues of one puzzle of any kind: well formed, but with any number of solutions.
/// It never changes, is cheap to copy, and may be used from several threads.
class Puzzle {
 public:
  /// Reads any form that the program reads: JSON, a drawn grid, a game ID, a URL. Throws an Error
  /// that names the line and cause of a fault, or if there is not exactly one puzzle.
  static Puzzle parse(std::string_view text);
  /// The same for a text of one puzzle or more.
  static std::vector<Puzzle> parse_all(std::string_view text);
  /// `from` is as in Batch, and `name` is what messages call the text. `warn` hears of a grid that
  /// was taken for another kind than it first seemed.
  static std::vector<Puzzle> parse_all(std::string_view text, std::string_view from,
                                       std::string_view name = "text", const TextSink& warn = {});
  /// Goes on past a bad record, which `report` hears of as it does of warnings, until `deliver`
  /// returns false. Each puzzle's JSON has its `line` and any `title`.
  static void parse_each(std::string_view text, std::string_view from, std::string_view name,
                         const std::function<bool(const Puzzle&)>& deliver, const TextSink& report);

  std::string_view kind() const;
  int rows() const;
  int cols() const;
  /// 32 hexadecimal digits, the same for a puzzle and its rotations and reflections.
  std::string id() const;
  /// The JSON fields that hold the clues. A number or a plain list is one row, and a hidden clue
  /// is -1. A run or a cage is its sum and then its cells; Calcudoku's has its op, as a character,
  /// before that.
  std::map<std::string, Numbers> clues() const;
  /// For a near miss, the proper puzzle that it is one clue away from.
  std::optional<Puzzle> parent() const;

  /// A line of JSON Lines, without the line end. A generated or stored puzzle's has its solution
  /// and grade too.
  std::string json() const;
  /// Drawn for people, in lines that `parse` reads back.
  std::string text() const;
  /// In one of `formats()`. Throws an Error if that cannot hold this puzzle.
  std::string write(std::string_view format, const TextSink& warn = {}) const;

  // These throw BudgetSpent or Cancelled if the limits are not enough.

  /// No answer, the only one, or two of several.
  std::vector<Answer> solve(const Limits& limits = {}) const;
  /// Why it has no solution, or what would make it unique. Empty if it has exactly one.
  std::string diagnose(const Limits& limits = {}) const;
  /// Solves it as a person would. Throws an Error unless it has exactly one solution.
  Grade grade(const Limits& limits = {}) const;
  /// How often that solve stalls until a technique of the puzzle's own level is used. 0 if easy.
  int key_steps(const Limits& limits = {}) const;
  /// 16 hexadecimal digits, the same where that solution is the same if turned, relabelled or
  /// shuffled.
  std::string answer_class(const Limits& limits = {}) const;
  /// The same puzzle with its id, proved solutions and any grade in `json` and `write`.
  Puzzle graded(const Limits& limits = {}) const;
  /// One path to the solution, as a teacher would tell it.
  std::vector<Step> explain(const Limits& limits = {}, const Telling& telling = {}) const;
  /// The next step from a player's position, which is JSON or a half-filled drawing, with any
  /// pencil marks in JSON. Without one, it is the position that the puzzle was read with.
  Hint hint(std::string_view position = {}, std::string_view candidates = {},
            const Limits& limits = {}, const Telling& telling = {}) const;

  /// The first rule that an answer breaks, or nothing if it is right. No solver is used.
  std::optional<std::string> check(const Numbers& answer) const;
  /// The same for an answer in JSON, or typed as digits. One that cannot be read gets the cause.
  std::optional<std::string> check(std::string_view answer) const;

 private:
  friend internal::PuzzleAccess;
  explicit Puzzle(internal::Record record);

  std::shared_ptr<const internal::Record> record_;
};

}  // namespace gridsmith
