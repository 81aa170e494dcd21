#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace gridsmith::internal {

/// A typed row with one byte for each column that it takes on screen: tabs become spaces, the
/// wedges, dots and box lines of Unicode their ASCII likenesses, and its other characters "?".
std::string plain_columns(std::string_view line);

/// Whether two letters stand together, other than the v and x that grids are drawn with.
bool has_word(std::string_view line);

/// Whether `text` has one of `characters`, or nothing but them.
inline bool has_any(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}
inline bool has_only(std::string_view text, std::string_view characters) {
  std::array<bool, 256> allowed{};
  for (const unsigned char character : characters) allowed[character] = true;
  return std::all_of(text.begin(), text.end(),
                     [&](unsigned char character) { return allowed[character]; });
}

/// The start of `text` in quotes, safe to show in a message.
std::string excerpt(std::string_view text);

}  // namespace gridsmith::internal
