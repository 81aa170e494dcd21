#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace gridsmith {

namespace internal {
struct PuzzleAccess;
struct Record;
}  // namespace internal

/// The names of the kinds of puzzle, as Puzzle::kind gives them.
std::vector<std::string> kinds();

/// The clues of one puzzle of any kind: well formed, but with any number of solutions.
/// It never changes, is cheap to copy, and may be used from several threads.
class Puzzle {
 public:
  /// Reads any form that the program reads: JSON, a drawn grid, a game ID, a URL. Throws an Error
  /// that names the line and cause of a fault, or if there is not exactly one puzzle.
  static Puzzle parse(std::string_view text);
  /// The same for a text of one puzzle or more.
  static std::vector<Puzzle> parse_all(std::string_view text);

  std::string_view kind() const;
  int rows() const;
  int cols() const;

  /// 32 hexadecimal digits, the same for a puzzle and its rotations and reflections.
  std::string id() const;

  /// A line of JSON Lines, without the line end. A generated or stored puzzle's has its solution
  /// and grade too.
  std::string json() const;
  /// Drawn for people, in lines that `parse` reads back.
  std::string text() const;

 private:
  friend internal::PuzzleAccess;
  explicit Puzzle(internal::Record record);

  std::shared_ptr<const internal::Record> record_;
};

}  // namespace gridsmith
