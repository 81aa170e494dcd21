#pragma once

#include <string>
#include <string_view>

namespace gridsmith::internal {

// What to make of a line that no form has taken.

/// A "#" line, unless it is a row of a grid whose blocks are written that way.
bool is_comment(std::string_view line);

/// Words, a puzzle's number, or an underline; never anything that could be a damaged puzzle.
bool is_title(std::string_view line);

/// Whether the line is shaped like a whole puzzle, and not like a row of one.
bool stands_alone(std::string_view line);

/// The name of the one kind that a title or comment mentions, or nothing.
std::string_view kind_mentioned(std::string_view line);

/// Why the line is not a puzzle.
std::string stray_line_cause(std::string_view line);

}  // namespace gridsmith::internal
