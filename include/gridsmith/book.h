#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "gridsmith/error.h"

namespace gridsmith {

struct BookOptions {
  /// Where to write a wrap-around cover, if one is wanted.
  std::filesystem::path cover{};
  /// 0 for all that there are.
  int threads = 0;
};

struct Book {
  int pages = 0;
  int puzzles = 0;
  /// What its maker should know, though the book is sound.
  std::vector<std::string> remarks;
};

/// Writes the book that a recipe in TOML describes. Throws an Error for a faulty recipe, and for a
/// book that would be wrong or cannot be printed; earlier files are then as they were.
Book make_book(const std::filesystem::path& recipe, const std::filesystem::path& pdf,
               const BookOptions& options = {});

}  // namespace gridsmith
