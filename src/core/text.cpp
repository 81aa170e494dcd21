#include "core/text.h"

#include <absl/strings/ascii.h>

#include "core/numbers.h"
#include "core/wording.h"

namespace gridsmith::internal {

std::string listed(const std::vector<std::string>& items, std::string_view last) {
  std::string text;
  for (size_t i = 0; i + 1 < items.size(); ++i) text += cat(i > 0 ? ", " : "", items[i]);
  if (items.size() < 2) return items.empty() ? "" : items.front();
  return say(last, text, items.back());
}

std::string counted(long long count, std::string_view noun) {
  return cat(count, " ", noun, count == 1 ? "" : "s");
}

std::string lower_case(std::string_view text) { return absl::AsciiStrToLower(absl_view(text)); }

std::string_view trimmed(std::string_view text) {
  const absl::string_view inner = absl::StripAsciiWhitespace(absl_view(text));
  return {inner.data(), inner.size()};
}

std::optional<int> parse_int(std::string_view text) { return parse_decimal<int>(text); }

}  // namespace gridsmith::internal
