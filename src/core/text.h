#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <absl/strings/str_cat.h>

#include "gridsmith/error.h"

namespace gridsmith::internal {

/// Debian's Abseil has a string_view of its own, which std::string_view does not convert to.
inline absl::string_view absl_view(std::string_view text) { return {text.data(), text.size()}; }

template <class T>
decltype(auto) cat_piece(const T& piece) {
  if constexpr (std::is_same_v<T, std::string_view>) {
    return absl_view(piece);
  } else if constexpr (std::is_same_v<T, char>) {
    return absl::string_view(&piece, 1);
  } else {
    return (piece);
  }
}

/// Joins strings, characters and numbers.
template <class... Pieces>
std::string cat(const Pieces&... pieces) {
  return absl::StrCat(cat_piece(pieces)...);
}

/// Throws an Error whose message is the joined pieces.
template <class... Pieces>
[[noreturn]] void fail(const Pieces&... pieces) {
  throw Error(cat(pieces...));
}

/// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& items, std::string_view last = "and");

/// "1 bridge", "2 bridges".
std::string counted(long long count, std::string_view noun);

std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text);

/// The whole of `text` as a decimal number.
std::optional<int> parse_int(std::string_view text);

}  // namespace gridsmith::internal
