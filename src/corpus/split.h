#pragma once

#include <array>
#include <string>
#include <string_view>

namespace gridsmith::internal {

inline constexpr std::array<std::string_view, 3> kSplitParts = {"train", "validation", "test"};

/// Parts records by id alone, so a puzzle keeps its part in every corpus and every export.
class Split {
 public:
  /// Reads the shares of the parts, such as "80,10,10" or "0.8/0.1/0.1". Throws an Error otherwise.
  explicit Split(std::string_view shares);

  /// An SQL expression for the name of a row's part. A near miss goes with its parent.
  std::string part_of_row() const;

 private:
  /// Where train and validation end, among the first eight hexadecimal digits of ids.
  std::array<std::string, 2> ends_;
};

}  // namespace gridsmith::internal
