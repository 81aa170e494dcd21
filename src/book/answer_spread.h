#pragma once

#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "records/record.h"

namespace gridsmith::internal::book {

/// How often a book and its sister volumes have each of the AnswerIds.
using AnswerUses = std::map<uint64_t, int>;

/// Chooses a section's puzzles from those that a source offers, so that answers repeat as little
/// and as evenly as they can. Among equals, the first offered stay.
class AnswerSpread {
 public:
  /// `uses` follows what is chosen. `rebuilding` says that puzzles to keep may yet be offered, and
  /// `stored` that they come from a file or a corpus.
  AnswerSpread(int count, AnswerUses& uses, bool rebuilding, bool stored)
      : count_(count), uses_(uses), rebuilding_(rebuilding), stored_(stored) {}

  /// One to `keep` was in the book when it was last built, and stays whatever its answer.
  void offer(const Record& record, bool keep);

  /// How many more offers are worth making before asking again. 0 once no answer repeats, or a long
  /// run of offers has brought nothing better.
  int offers_wanted() const;

  int size() const { return static_cast<int>(choices_.size()); }
  bool has_enough() const { return std::ssize(choices_) == count_; }
  std::vector<Record> chosen() const;
  /// What the user should know of the repeats, if there are any.
  std::string remark() const;

 private:
  struct Choice {
    Record record;
    std::array<int*, std::tuple_size_v<AnswerIds>> uses{};
    bool keep = false;

    /// The first to go is the one for which this is greatest.
    auto crowding() const { return std::tuple(!keep, *uses[0], *uses[1], *uses[2]); }
  };

  int count_;
  AnswerUses& uses_;
  bool rebuilding_;
  bool stored_;
  std::vector<Choice> choices_;
  std::set<uint64_t> answers_offered_;
  /// Offers since the last one that was chosen.
  int idle_ = 0;
};

}  // namespace gridsmith::internal::book
