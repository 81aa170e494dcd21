#pragma once

#include <vector>

#include "book/keys.h"

namespace gridsmith::internal::book {

/// As RecipeFile::fields. A test holds them to the keys that read_recipe takes.
std::vector<RecipeField> fields_of(const toml::table& recipe);

}  // namespace gridsmith::internal::book
