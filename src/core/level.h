#pragma once

#include <array>

#include "gridsmith/level.h"

namespace gridsmith::internal {

inline constexpr std::array kLevels = {Level::kEasy, Level::kMedium, Level::kHard, Level::kExpert,
                                       Level::kExtreme};

/// The level under `level`, which must not be easy.
constexpr Level below(Level level) { return static_cast<Level>(static_cast<int>(level) - 1); }

}  // namespace gridsmith::internal
