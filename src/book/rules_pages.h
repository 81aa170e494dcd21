#pragma once

#include <string>
#include <vector>

#include "book/design.h"

namespace gridsmith::internal::book {

/// "How to play Kakuro".
std::string rules_title(const Design& design, const Kind& kind);

/// The rules of the example's kind, the example beside its solution, and its first steps in words.
std::vector<Picture> rules_pages(const Design& design, const Record& example);

/// The top of a worksheet: its title, and lines for a name and a date.
Picture worksheet_head(const Design& design, const Chapter& chapter);
/// The rules of a chapter's kinds in small type, to go under that.
Picture worksheet_rules(const Design& design, const Chapter& chapter);

}  // namespace gridsmith::internal::book
