#pragma once

#include <memory>

#include "gridsmith/book.h"
#include "gridsmith/recipe.h"

namespace gridsmith {

/// The book that make_book would print from a recipe, a page at a time. Only `keep` and `print`
/// write anything. It is for one thread at a time, and any call may throw Cancelled.
class BookPreview {
 public:
  struct Fault {
    /// The key to change. It need not be in the recipe yet.
    RecipeKey key;
    std::string message;
  };
  struct Part {
    std::string title;
    int page = 0;
  };
  struct Outline {
    /// It has no pages if a fault leaves none to show.
    Book book;
    /// make_book would throw if there are any.
    std::vector<Fault> faults;
    /// Those of the table of contents, and each section's run of puzzles.
    std::vector<Part> contents;
    /// Of the puzzles, in the order of their numbers.
    std::vector<std::string> ids;
    /// Without a cover, the pages are loose sheets.
    bool has_cover = false;
    /// Whether the lock has just these puzzles, and how many others it would lose by `keep`.
    bool is_locked = false;
    int dropped = 0;
  };

  /// In points from the page's top left corner.
  struct PuzzleBox {
    int number = 0;
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
  };
  struct Page {
    double width = 0;
    double height = 0;
    std::string picture;
    std::vector<PuzzleBox> puzzles;
  };

  struct Printed {
    Book book;
    /// The bytes of the PDFs.
    std::string interior;
    std::string cover;
  };

  /// Reads nothing yet. `folder` and `threads` are as in BookOptions.
  explicit BookPreview(const std::filesystem::path& recipe,
                       const std::filesystem::path& folder = {}, int threads = 0);
  BookPreview(BookPreview&&) noexcept;
  BookPreview& operator=(BookPreview&&) noexcept;
  ~BookPreview();

  /// Reads the recipe and all that it names afresh. No puzzle is generated twice.
  Outline update(const Limits& limits = {}, const BookProgress& progress = {});

  /// Of the last update, from 1; 0 is the cover. `format` is "svg" or "png".
  Page page(int number, std::string_view format, double dpi = 150) const;

  // These two throw an Error, and change nothing, if the files no longer give the puzzles of the
  // last update.

  /// Locks the puzzles and records them in the corpus, as make_book does, after swapping those with
  /// the numbers in `replace`. Gives the remarks. Update to see the result.
  std::vector<std::string> keep(const std::vector<int>& replace = {}, const Limits& limits = {},
                                const BookProgress& progress = {});
  /// Does all that make_book does but write the PDFs.
  Printed print(bool with_cover, const Limits& limits = {}, const BookProgress& progress = {});

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace gridsmith
