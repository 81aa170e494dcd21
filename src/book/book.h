#pragma once

#include <string>
#include <vector>

#include "book/recipe.h"
#include "gridsmith/book.h"
#include "pipeline/run.h"

namespace gridsmith::internal::book {

/// Writes a book's interior to `path`, and its cover to `cover_path` unless that is empty. If it
/// throws, earlier files and the corpus's record are as they were.
Book build_book(const Recipe& recipe, const std::string& path, const std::string& cover_path,
                const Run& run);

}  // namespace gridsmith::internal::book
