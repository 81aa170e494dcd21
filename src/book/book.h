#pragma once

#include <string>
#include <vector>

#include "book/recipe.h"
#include "book/refusal.h"

namespace gridsmith::internal::book {

struct Built {
  int pages = 0;
  int puzzles = 0;
  /// What the user should know, though the book is sound.
  std::vector<std::string> remarks;
};

/// Writes a book's interior to `path`, and its cover to `cover_path` unless that is empty:
/// `build_book(read_recipe("book.toml"), "book.pdf")`. `threads` is 0 for all. If it throws, an
/// Error for bad input or a Refusal, earlier files and the corpus's record are as they were.
Built build_book(const Recipe& recipe, const std::string& path, const std::string& cover_path = "",
                 int threads = 0);

}  // namespace gridsmith::internal::book
