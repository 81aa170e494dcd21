#pragma once

#include <string>
#include <vector>

#include "records/record.h"

namespace gridsmith::internal::testing {

/// Each entry of `text` as a line of JSON without its end, or as "in:LINE: cause" if it is bad.
std::vector<std::string> read_all(const std::string& text, const std::string& from = "");

/// As read_all, with only the clues of each good entry.
std::vector<std::string> read_clues(const std::string& text, const std::string& from = "");

/// The first record of `text`, in one of RecordWriter's formats.
std::string rewritten(const std::string& text, const std::string& format);

/// A puzzle as read_clues gives it.
std::string clues_json(const PuzzlePtr& puzzle);

}  // namespace gridsmith::internal::testing
