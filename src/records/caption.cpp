#include "records/caption.h"

#include <utility>

#include <absl/strings/str_join.h>

#include "notation/lines.h"
#include "records/reports.h"
#include "records/writer.h"

namespace gridsmith::internal {

void Caption::add(std::string_view line) {
  // A title, an author and a date. More is a preface.
  constexpr size_t kMostLines = 3;
  in_own_report_ |= opens_remarks(line);
  if (line.starts_with("```") || has_only(line, "#/-=~*,;\t \"")) return;
  if (line.starts_with('#') || line.starts_with("//")) {
    if (in_own_report_ || is_heading_comment(line)) return;
    line = trimmed(line.substr(line.find_first_not_of(line.front())));
  }
  if (std::exchange(paragraph_ended_, false)) lines_.clear();
  if (lines_.size() == kMostLines) lines_.erase(lines_.begin());
  lines_.emplace_back(line);
}

void Caption::end_paragraph() {
  // Words that touch the last puzzle, and not the next, are about the last.
  if (std::exchange(under_puzzle_, false)) lines_.clear();
  paragraph_ended_ = true;
  in_own_report_ = false;
}

std::string Caption::take() {
  std::string title = absl::StrJoin(lines_, " / ");
  *this = {};
  under_puzzle_ = true;
  return title;
}

}  // namespace gridsmith::internal
