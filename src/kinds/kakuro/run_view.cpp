#include "kinds/kakuro/run_view.h"

#include <algorithm>

#include <absl/strings/ascii.h>

#include "core/text.h"
#include "kinds/kakuro/wording.h"

namespace gridsmith::internal::kakuro {

std::string RunView::name() const { return run_name(clues_, run_); }

std::string RunView::need() const {
  if (placed_ == 0) return cat(name(), " has ", counted(empty_count_, "cell"));
  return cat(name(), " needs ", sum_left(), " more from ", counted(empty_count_, "cell"));
}

int RunView::alternatives() const {
  if (!run_.has_sum()) return 0;
  const auto holds_placed = [&](Mask set) { return (placed_ & ~set) == 0; };
  const auto count =
      std::count_if(combinations_.sets.begin(), combinations_.sets.end(), holds_placed);
  return std::max(static_cast<int>(count) - 1, 0);
}

Reason RunView::reason(const std::string& cause) const {
  std::string text = cat(cause, ", so ", latest_effects(clues_, board_));
  text[0] = absl::ascii_toupper(text[0]);
  return {text, all_cells()};
}

}  // namespace gridsmith::internal::kakuro
