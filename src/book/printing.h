#pragma once

#include <string>
#include <vector>

#include "book/layout.h"
#include "core/file_guard.h"

// From chosen puzzles to the bytes of the PDFs.
namespace gridsmith::internal::book {

/// The publisher's own texts, pictures and fonts, which no output may replace.
void declare_artwork(FileGuard& files, const Recipe& recipe);

/// Throws for what would stop print_book and can be told without puzzles.
void check_before_puzzles(const Recipe& recipe);

/// Throws an Error for a book that has none.
void require_cover(const Recipe& recipe);

/// A book laid out, and not yet checked. The recipe and the selection must outlive it.
class Galley {
 public:
  Galley(const Recipe& recipe, const Selection& selection, const Run& run,
         print::Typesetter::Fonts fonts = print::Typesetter::Fonts::kOfThread);

  const Layout& layout() const { return *layout_; }
  /// With the printer's blank ones.
  int page_count() const;
  Picture page(int number) const;
  Picture cover() const;
  /// Hands over each page once it has passed. Throws a Refusal at the first that does not.
  void check_pages(const Run& run, const std::function<void(const Picture&)>& use) const;
  std::vector<std::string> remarks(bool with_cover) const;

 private:
  const Look& look_;
  const Selection& selection_;
  Wording wording_;
  Teaching teaching_;
  print::Typesetter type_;
  std::unique_ptr<Layout> layout_;
  std::vector<std::string> remarks_;
};

struct Printed {
  std::string interior;
  /// Empty unless it was asked for.
  std::string cover;
  int pages = 0;
  std::vector<std::string> remarks;
};

/// Throws a Refusal for a book that breaks its printer's rules.
Printed print_book(const Recipe& recipe, const Selection& selection, bool with_cover,
                   const Run& run);

}  // namespace gridsmith::internal::book
