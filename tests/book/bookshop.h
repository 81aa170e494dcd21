#pragma once

#include <gmock/gmock.h>

#include "book/book.h"
#include "support/environment.h"
#include "support/pdf.h"
#include "support/workbench.h"

namespace gridsmith::internal::testing {

using ::testing::HasSubstr;
using ::testing::Not;

/// Builds recipes into book.pdf, in a folder of its own.
class Bookshop : public ::testing::Test {
 protected:
  book::Recipe recipe(const std::string& text) const {
    return book::read_recipe(scratch.write("recipe.toml", text));
  }
  Book build(const std::string& text, const std::string& cover = "") const {
    return book::build_book(recipe(text), pdf, cover, 1);
  }
  /// The message with which a recipe fails, or "built".
  std::string fault(const std::string& text) const {
    try {
      build(text);
      return "built";
    } catch (const Error& error) {
      return error.what();
    }
  }

  /// A section of quick puzzles, which more keys may follow.
  static std::string section(int count, const std::string& kind = "futoshiki", int size = 4) {
    return cat("[[section]]\nkind = '", kind, "'\nsize = ", size,
               "\nlevel = 'easy'\ncount = ", count, "\n");
  }

  Workbench scratch;
  std::string pdf = scratch.path("book.pdf");
};

}  // namespace gridsmith::internal::testing
