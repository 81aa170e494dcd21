#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "book/recipe.h"
#include "records/record.h"

// The lock file: a book's puzzles, kept beside its recipe. docs/lock-files.md has the format.
namespace gridsmith::internal::book {

/// Files of each format exist, so a later release reads them all.
inline constexpr int kLockFormat = 1;
inline constexpr size_t kMostLockMegabytes = 256;

/// What a lock knows of the section that a puzzle was chosen for.
struct LockedSection {
  /// Its place in the recipe, from 1.
  int number = 0;
  /// As request_text gives it.
  std::string request;
  /// This only tells apart sections with one request.
  std::string title;
  /// If it has no count, and so took all of a file: a digest of the file.
  std::string whole_file;
};

struct Locked {
  /// With the solution, grade and id that it had when it was chosen.
  Record record;
  LockedSection section;
  /// Rises in the order of choosing, so that a lower count drops the latest and not the hardest.
  int pick = 0;
  /// In a daily run.
  std::optional<absl::CivilDay> date;
};

struct Lock {
  /// The book's identity, which outlasts its title. Empty until it is first saved.
  std::string book;
  uint64_t seed = 0;
  /// In the order printed.
  std::vector<Locked> puzzles;
  /// Ids that the book may never have again.
  std::set<std::string> replaced;
};

/// In the same order.
bool have_same_puzzles(const Lock& one, const Lock& other);

/// NAME.lock.jsonl for NAME.toml, and empty for an empty path.
std::string lock_path(const std::string& recipe);
bool has_lock(const Recipe& recipe);

/// All that decides which puzzles a section may have. Locks store it, so its words never change.
std::string request_text(const Section& section);

/// Throws an Error that names the line of any damage. It proves nothing.
Lock read_lock(const std::string& path);
[[noreturn]] void refuse_lock(const std::string& place, std::string_view cause);

std::string lock_text(const Lock& lock);

/// "puzzle 3", "puzzles 1-4 and 9". The numbers must rise.
std::string numbered_puzzles(const std::vector<int>& numbers);

}  // namespace gridsmith::internal::book
