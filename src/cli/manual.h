#pragma once

#include <string>
#include <vector>

#include <CLI/CLI.hpp>

namespace gridsmith::internal::cli {

/// The subcommands that the help lists.
std::vector<const CLI::App*> listed_commands(const CLI::App& parent);
/// "gridsmith corpus export".
std::string full_name(const CLI::App& command);

std::string man_page(const CLI::App& app);
std::string bash_completion(const CLI::App& app);

}  // namespace gridsmith::internal::cli
