#include "gridsmith/book.h"

#include "api/bridge.h"
#include "book/book.h"

namespace gridsmith {

Book make_book(const std::filesystem::path& recipe, const std::filesystem::path& pdf,
               const BookOptions& options) {
  const internal::book::Built built =
      internal::book::build_book(internal::book::read_recipe(recipe), pdf, options.cover,
                                 internal::checked_threads(options.threads));
  return {built.pages, built.puzzles, built.remarks};
}

}  // namespace gridsmith
