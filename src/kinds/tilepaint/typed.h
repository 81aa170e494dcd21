#pragma once

#include "kinds/tilepaint/clues.h"
#include "notation/lines.h"

/// What the two text forms share.
namespace gridsmith::internal::tilepaint {

/// The words between spaces, tabs, bars, commas, semicolons and quotes.
std::vector<std::string> words_of(std::string_view text);

/// Whether a word is a number, or one of the signs for a hidden sum.
bool is_sum_word(const std::string& word);
/// Whether a line has words, and all are sums.
bool is_sum_line(const Line& line);

LineSum read_sum_word(const Line& line, const std::string& word);

/// Throws an Error on `line` for a size past the limit.
void check_typed_size(const Line& line, Size size);

}  // namespace gridsmith::internal::tilepaint
