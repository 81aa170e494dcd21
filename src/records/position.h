#pragma once

#include <string>
#include <string_view>

#include "puzzle/position.h"
#include "records/record.h"

namespace gridsmith::internal {

/// `entries` is JSON shaped like a solution, or a half-filled drawing of the puzzle, bare or in a
/// JSON string. `candidates` is JSON: rows with a list of pencil marks for each cell. Each is empty
/// or null for none.
///
/// A wrong entry only narrows Position::allowed, perhaps to nothing. What no variable can hold is
/// an Error that names the cause and the place.
Position read_position(const Puzzle& puzzle, std::string_view entries, std::string_view candidates);

/// What the file `name` holds: entries as above, or a JSON object with `position`, `candidates` or
/// both, such as a record of the same puzzle. An Error starts with the name.
Position read_position_file(const Puzzle& puzzle, const std::string& text, const std::string& name);

/// From the fields `position` and `candidates`. Without the first, the entries are those that were
/// drawn in the puzzle when it was read.
Position position_of(const Record& record);

}  // namespace gridsmith::internal
