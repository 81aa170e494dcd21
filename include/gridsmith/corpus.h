#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gridsmith/generate.h"

namespace gridsmith {

/// Which of a corpus's puzzles are meant. What is left out does not matter.
struct Filter {
  std::string kind{};
  GridSize size{};
  std::optional<Level> level{};
  /// Both ends are included.
  std::optional<double> min_score{};
  std::optional<double> max_score{};
};

/// An SQLite file of graded puzzles. Each call opens the file for itself, so threads and processes
/// can share it, and throws an Error that names a missing, foreign, damaged or newer one.
class Corpus {
 public:
  explicit Corpus(std::filesystem::path path);

  /// Generates into the file, which is made if need be, and gives the number of puzzles added.
  /// The same options again finish a run that was cut short, and add nothing to a complete one.
  /// After a Shortfall, the puzzles that were made are stored.
  int64_t generate(const GenerateOptions& options);

  /// These three see only the puzzles with exactly one solution, in the order of storing.
  /// `for_each` passes over a record that cannot be read, and throws an Error for it at the end.
  int64_t count(const Filter& filter = {}) const;
  std::vector<Puzzle> read(const Filter& filter = {}) const;
  void for_each(const Filter& filter, const std::function<void(const Puzzle&)>& visit) const;

 private:
  std::filesystem::path path_;
};

}  // namespace gridsmith
