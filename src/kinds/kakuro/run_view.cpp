#include "kinds/kakuro/run_view.h"

#include <absl/strings/ascii.h>

#include "core/text.h"
#include "kinds/kakuro/wording.h"

namespace gridsmith::internal::kakuro {

std::string RunView::name() const { return run_name(clues_, run_); }

std::string RunView::need() const {
  if (placed_ == 0) return cat(name(), " has ", counted(empty_count_, "cell"));
  return cat(name(), " needs ", sum_left(), " more from ", counted(empty_count_, "cell"));
}

Reason RunView::reason(const std::string& cause) const {
  std::string text = cat(cause, ", so ", latest_effects(clues_, board_));
  text[0] = absl::ascii_toupper(text[0]);
  return {text, all_cells()};
}

}  // namespace gridsmith::internal::kakuro
