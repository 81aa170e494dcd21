#pragma once

#include <memory>
#include <string>
#include <vector>

#include "book/lock.h"
#include "core/file_guard.h"
#include "corpus/books.h"
#include "pipeline/run.h"

namespace gridsmith::internal::book {

/// Declares the recipe, its lock, and the files that its sections draw on.
void declare_sources(FileGuard& files, const Recipe& recipe);

/// Null if the recipe names none, or if it cannot be written but the book has a lock to print from.
/// `only_to_read` gives null also for one that a build would create.
std::unique_ptr<Corpus> open_corpus(const Recipe& recipe, const FileGuard& files,
                                    bool only_to_read = false);

/// What lasts of a book from one build to the next: its lock, and its record in the corpus.
class Volume {
 public:
  /// Reads the lock and proves its puzzles. Throws an Error if it is damaged. Changes nothing.
  Volume(const Recipe& recipe, Corpus* corpus, const Run& run, FileGuard files = {});

  const Recipe& recipe() const { return recipe_; }
  Corpus* corpus() const { return corpus_; }
  /// Whether the recipe names one that cannot record this build.
  bool lacks_corpus() const { return lacks_corpus_; }
  /// What this build starts from. For a first build it has only a seed.
  const Lock& earlier() const { return earlier_; }
  const Shelf& shelf() const { return shelf_; }

  /// Whether the lock on disk has these puzzles, in this order.
  bool has_locked(const Lock& lock) const;
  /// Goes on as if `lock` had been kept, so that its numbers are those to replace.
  void start_from(Lock lock);

  /// Throws a Refusal if to keep `lock` would change the book that this one is a copy of.
  void check_copy(const Lock& lock) const;
  /// Records the book and saves its lock. If it throws, both are as they were.
  void keep(Lock lock);

  /// What the user should know.
  std::vector<std::string> remarks;

 private:
  void open_lock(FileGuard& files);
  void audit_lock(const Run& run);
  void find_entry();
  /// Whether the entry's recipe is another file that still exists, or may beyond the fence.
  bool is_of_another_recipe(const BookEntry& entry) const;
  bool is_copy() const;
  void record(const Lock& lock, bool is_saved);
  std::string path_for_seed(uint64_t seed) const;

  const Recipe& recipe_;
  Corpus* corpus_;
  bool lacks_corpus_;
  std::string path_;
  /// The lock's bytes when the build began, and what they are when written afresh.
  std::string bytes_;
  std::string text_;
  /// After a change of seed: the old one, and the lock that was kept for the new one.
  std::optional<uint64_t> old_seed_;
  std::string restored_;
  Lock earlier_;
  std::optional<BookEntry> entry_;
  Shelf shelf_;
};

}  // namespace gridsmith::internal::book
