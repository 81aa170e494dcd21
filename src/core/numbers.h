#pragma once

#include <charconv>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>
#include <type_traits>

#include "core/text.h"

namespace gridsmith::internal {

/// The whole of `text` as a decimal number that fits the type, so that 012 is twelve.
template <class Number>
std::optional<Number> parse_decimal(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  Number number{};
  const auto [end, fault] = std::from_chars(text.begin(), text.end(), number);
  return fault == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

/// The numbers that a user may give for a setting. Infinities and NaN are never among them.
template <class Number>
struct Range {
  Number low = std::numeric_limits<Number>::lowest();
  Number high = std::numeric_limits<Number>::max();
  /// For messages, where the two ends would not say it well.
  std::string_view words;

  bool holds(std::optional<Number> number) const {
    return number && *number >= low && *number <= high;
  }

  std::string demand() const {
    if (!words.empty()) return cat("must be ", words);
    return cat("must be a ", std::is_integral_v<Number> ? "whole " : "", "number from ", low,
               " to ", high);
  }

  /// Both throw an Error that names the setting `what`.
  Number checked(std::string_view what, Number number) const {
    if (!holds(number)) fail(what, " ", demand(), ", not ", number);
    return number;
  }
  Number parse(std::string_view what, std::string_view text) const {
    const std::optional<Number> number = parse_decimal<Number>(text);
    if (!number || !holds(number)) fail(what, " ", demand(), ", not '", text, "'");
    return *number;
  }
};

inline constexpr Range<int64_t> kSeeds = {0};
inline constexpr Range<double> kScores = {.words = "a finite decimal number"};
inline constexpr Range<double> kEfforts = {std::numeric_limits<double>::min(), 1e6,
                                           "a number above 0 and at most a million"};
/// Far past every kind's limit, but low enough for an area to fit an int.
inline constexpr Range<int> kGridSides = {1, 10'000};

}  // namespace gridsmith::internal
