#pragma once

#include <string>
#include <variant>

#include "gridsmith/recipe.h"

// Edits to a recipe's TOML that leave all its other bytes alone. Each gives the new text, which has
// been read back and found to mean just what was intended, or else throws an Error.
namespace gridsmith::internal::book {

using Scalar = std::variant<std::string, bool, int64_t, double>;

std::string with_value(const std::string& text, const RecipeKey& key, const Scalar& value);
/// A comment on its line stays.
std::string without_key(const std::string& text, const RecipeKey& key);

/// Appends one that has no keys.
std::string with_new_section(const std::string& text);
/// Its comments stay.
std::string without_section(const std::string& text, int section);
/// It takes along the comments that touch it.
std::string with_section_moved(const std::string& text, int from, int to);

}  // namespace gridsmith::internal::book
