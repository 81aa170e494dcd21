#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridsmith::internal {

/// Gathers the title of the coming puzzle: the nearest paragraph of titles and comments above it.
class Caption {
 public:
  /// A trimmed title or comment. Underlines and what Gridsmith itself wrote are passed over.
  void add(std::string_view line);
  void end_paragraph();

  /// The title, or an empty one, for the puzzle that has just been read.
  std::string take();

 private:
  std::vector<std::string> lines_;
  bool paragraph_ended_ = false;
  bool under_puzzle_ = false;
  bool in_own_report_ = false;
};

}  // namespace gridsmith::internal
