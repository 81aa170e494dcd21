#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "notation/lines.h"
#include "records/record.h"

namespace gridsmith::internal {

/// What someone handed in for one puzzle.
struct Answer {
  /// "answers.jsonl:12".
  std::string place;
  /// The answer as JSON text: a list as in `solution`, or a string of typed digits. Empty if the
  /// record has none.
  std::string json;
  /// The members of the record that it came in, if any.
  std::vector<Field> fields;
  /// Why the record could not be read.
  std::string fault;
  /// It is the record's `solution`, taken for want of an `answer`.
  bool is_fallback = false;

  /// Empty if it has none.
  std::string id() const;
};

/// The answer in a record's field `name`. If that is empty, in `answer` or else `solution`.
Answer answer_among(std::vector<Field> fields, std::string place, std::string_view name);

/// Why `answer` does not solve the puzzle, or nothing if it does.
std::optional<std::string> fault_of_answer(const Puzzle& puzzle, const Answer& answer);

/// A file of answers. A line is a JSON record or a bare list, or digits: a whole grid, or one row.
class AnswerFile {
 public:
  /// "-" is standard input. Throws an Error if the file cannot be read.
  /// `field` is as answer_among takes it.
  AnswerFile(const std::string& path, std::string field);

  bool empty() const { return lines_.empty(); }
  /// Whether the answers say which puzzles they are for, by the first that can be read.
  bool has_ids() const;
  /// The next answer, which must exist. `size` tells how many typed rows make one.
  Answer take(Size size = {});

 private:
  void skip_titles();
  Answer from_json(const Line& line) const;

  std::string name_;
  std::string field_;
  std::deque<Line> lines_;
};

}  // namespace gridsmith::internal
