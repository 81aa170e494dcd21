#pragma once

#include <string>
#include <string_view>

namespace gridsmith::internal {

/// Undoes the %2C escapes that browsers and chat programs put in a link.
std::string percent_decoded(std::string_view text);

}  // namespace gridsmith::internal
