#pragma once

#include <array>
#include <string>
#include <string_view>

#include "corpus/corpus.h"
#include "pipeline/run.h"

namespace gridsmith::internal {

inline constexpr std::array<std::string_view, 3> kSplitParts = {"train", "validation", "test"};

/// Parts records by their id or their Puzzle::answer_class alone, so a puzzle keeps its part in
/// every corpus and every export. A near miss goes with its parent.
class Split {
 public:
  /// Reads the shares of the parts, such as "80,10,10" or "0.8/0.1/0.1". Throws an Error otherwise.
  Split(std::string_view shares, bool by_answer);

  /// Fills the temporary table `parts` with the `number` and `part` of each row that meets an SQL
  /// condition. Reports what the user should know of that split.
  void assign(Corpus& corpus, std::string_view condition, const Run& run) const;

 private:
  void warn_of_scarce_classes(const Corpus& corpus, const Run& run) const;

  bool by_answer_;
  /// They add up to 1.
  std::array<double, kSplitParts.size()> shares_{};
  /// Where train and validation end, among the first eight hexadecimal digits of ids or classes.
  std::array<std::string, 2> ends_;
};

}  // namespace gridsmith::internal
