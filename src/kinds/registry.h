#pragma once

#include <span>
#include <string_view>

#include "puzzle/kind.h"

namespace gridsmith::internal {

std::span<const Kind* const> all_kinds();

/// By name, in any letter case. Throws an Error that lists the kinds.
const Kind& find_kind(std::string_view name);

}  // namespace gridsmith::internal
