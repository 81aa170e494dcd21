#pragma once

#include <set>
#include <string>
#include <vector>

#include "book/answer_spread.h"
#include "book/volume.h"
#include "core/numbers.h"
#include "pipeline/generate.h"
#include "records/reader.h"

namespace gridsmith::internal::book {

/// Draws new puzzles from the sections' sources: none that the book has, has replaced, or would
/// share with a sister volume, and with answers as different as they can be. All are proved.
class Chooser {
 public:
  Chooser(Volume& volume, const Run& run);

  /// Takes note of a puzzle that the book keeps. Do so for all before choosing any.
  void reserve(const Record& record);
  /// The same for one that it drops and may not have again.
  void exclude(const std::string& id) { taken_.insert(id); }

  /// In the order that they came; without a count, all that the source has. `former` are those
  /// that stood in their place in a book that has no lock. Throws a Refusal if there are too few.
  std::vector<Record> choose(const Section& section, std::optional<int> count,
                             std::set<std::string> former = {});

  /// A puzzle to stand in for `old`, which the book has as `number`: of its kind, size and level,
  /// with a score near its own and if it can be within `scores`.
  Record choose_like(const Section& section, const Record& old, int number,
                     Range<double> scores = {});

  /// Whether another puzzle of the book or of a sister volume has its answer.
  bool shares_answer(const Record& record) const;

 private:
  struct Gathering;

  /// Gives why a generator fell short, if it did.
  std::string gather(const Section& section, Gathering& gathering);
  uint64_t stream_of(const Section& section) const;
  std::string generate(const Section& section, Gathering& gathering) const;
  Outcome offer_generated(Job job, Gathering& gathering) const;
  void read_corpus(const Section& section, Gathering& gathering) const;
  bool has_wanted_key_steps(const Record& stored, const Request& wanted) const;
  void read_file(const Section& section, Gathering& gathering);
  Record read_graded(const Entry& entry, const Request& wanted, const Culprit& from) const;
  std::string source_name(const Section& section) const;

  Volume& volume_;
  const Run& run_;
  std::set<std::string> taken_;
  AnswerUses uses_;
  bool has_chosen_ = false;
};

/// Throws an Error if the recipe is to replace a puzzle that a book of `count` lacks.
void check_replacements(const Recipe& recipe, size_t count);

}  // namespace gridsmith::internal::book
