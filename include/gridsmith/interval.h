#pragma once

#include <limits>
#include <string>
#include <string_view>

namespace gridsmith {

/// The counts from `least` to `most`, both included. `{2}` is two or more.
struct Interval {
  static constexpr int kEndless = std::numeric_limits<int>::max();

  /// Reads "2-4", "3" or "2-". Throws an Error that names the setting `what` for anything else.
  static Interval parse(std::string_view text, std::string_view what = "a range");
  /// As `parse` reads it.
  std::string text() const;

  bool holds(int count) const { return least <= count && count <= most; }

  int least = 0;
  int most = kEndless;
};

}  // namespace gridsmith
