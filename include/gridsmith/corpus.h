#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gridsmith/generate.h"
#include "gridsmith/reward.h"

namespace gridsmith {

/// Which of a corpus's puzzles are meant. What is left out does not matter.
struct Filter {
  std::string kind{};
  GridSize size{};
  std::optional<Level> level{};
  /// Both ends are included.
  std::optional<double> min_score{};
  std::optional<double> max_score{};
  /// 0 or 2 for near misses, and nothing for all records.
  std::optional<int> solutions = 1;
};

struct ExportOptions {
  Filter filter{};
  /// The size of a random sample, in all or of each kind and level. The seed decides it.
  std::optional<int64_t> sample{};
  bool per_level = false;
  uint64_t seed = 0;
  /// The shares of train, validation and test, such as "80,10,10", for the field `split`.
  std::optional<std::string> split{};
  /// Keep equivalent answers in one part.
  bool split_by_answer = false;
  /// The one part to write.
  std::string part{};
  /// Add the field `steps`.
  bool steps = false;
  Prompting prompting{};
};

/// How many of a corpus's puzzles have one kind, size, level and score.
struct ScoreCount {
  std::string kind;
  GridSize size;
  Level level = Level::kEasy;
  double score = 0;
  int64_t puzzles = 0;
};

/// A book or daily run whose puzzles a corpus keeps out of all others.
struct RecordedBook {
  std::string name;
  int64_t puzzles = 0;
  /// Those that it once had, which stay out too.
  int64_t replaced = 0;
  /// Relative to the corpus's folder. Empty for a book that has not been built with a lock.
  std::filesystem::path recipe;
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

  /// These three go by the order of storing.
  /// `for_each` passes over a record that cannot be read, and throws an Error for it at the end.
  int64_t count(const Filter& filter = {}) const;
  std::vector<Puzzle> read(const Filter& filter = {}) const;
  void for_each(const Filter& filter, const std::function<void(const Puzzle&)>& visit) const;

  // For browsing. These two leave out near misses, and search the index alone.
  std::vector<ScoreCount> scores(const Limits& limits = {}) const;
  /// Up to `count` puzzles by rising score, after the first `skipped`.
  std::vector<Puzzle> by_score(const Filter& filter, int64_t skipped, int64_t count) const;

  // The `corpus` commands, as the manual describes them. Those that add count what was new as done.
  Counts stats(const Batch& batch) const;
  Counts export_to(const Batch& batch, const ExportOptions& options = {}) const;
  Counts import_from(const Batch& batch, bool near_misses = false);
  /// The sources are other corpora.
  Counts merge(const Batch& batch);
  Counts check(const Batch& batch) const;
  Counts regrade(const Batch& batch, bool all = false);

  /// By name.
  std::vector<RecordedBook> books() const;
  /// Both throw an Error if there is no such book, and the first if another has the new name.
  void rename_book(const std::string& name, const std::string& new_name);
  /// Gives the number of puzzles that it no longer keeps out of other books.
  int64_t forget_book(const std::string& name);

 private:
  std::filesystem::path path_;
};

}  // namespace gridsmith
