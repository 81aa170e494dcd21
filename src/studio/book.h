#pragma once

#include "studio/call.h"

namespace gridsmith::studio {

/// Checked as by Call::file, but a link is not followed: its lock lies beside it.
std::filesystem::path recipe_path(const Call& call);

/// The library names files by whole paths, and the page by those within the folder.
std::string shortened(const Call& call, const std::string& message);
/// The same for what an action throws.
Actions::mapped_type with_short_paths(Actions::mapped_type action);

inline std::string fingerprint(const std::string& text) {
  return std::to_string(std::hash<std::string>()(text));
}

Json json_of(const RecipeKey& key);

}  // namespace gridsmith::studio
