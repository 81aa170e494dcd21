#include "gridsmith/interval.h"

#include "core/numbers.h"

namespace gridsmith {

Interval Interval::parse(std::string_view text, std::string_view what) {
  using internal::parse_decimal;
  const size_t dash = text.find('-');
  const std::string_view end = dash == std::string_view::npos ? text : text.substr(dash + 1);
  const std::optional<int> least = parse_decimal<int>(text.substr(0, dash));
  const std::optional<int> most = end.empty() ? kEndless : parse_decimal<int>(end);
  if (!least || !most || *least > *most) {
    internal::fail(what, " must be N, A-B or A-, in whole numbers that rise from 0, not '", text,
                   "'");
  }
  return {*least, *most};
}

std::string Interval::text() const {
  if (most == kEndless) return internal::cat(least, "-");
  return least == most ? internal::cat(least) : internal::cat(least, "-", most);
}

}  // namespace gridsmith
