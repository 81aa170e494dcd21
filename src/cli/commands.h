#pragma once

#include <CLI/CLI.hpp>

namespace gridsmith::internal::cli {

// Each is defined in the file named after its command.

/// In the order that the help lists them.
inline void add_commands([[maybe_unused]] CLI::App& app) {}

}  // namespace gridsmith::internal::cli
