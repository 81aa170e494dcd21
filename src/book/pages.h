#pragma once

#include <string>
#include <vector>

#include "book/design.h"
#include "book/teaching.h"
#include "print/column.h"

// The pages that hold no puzzle to solve. Each picture is the contents of one.
namespace gridsmith::internal::book {

struct ContentsEntry {
  std::string label;
  int page = 0;
  /// Set back, as the rules are beside the sections.
  bool is_minor = false;
};

/// Collects what flows down one page after another.
class Flow {
 public:
  explicit Flow(Point room)
      : column(room, [this](Picture page) { pages_.push_back(std::move(page)); }) {}
  Flow(const Flow&) = delete;
  Flow& operator=(const Flow&) = delete;

  int full_pages() const { return static_cast<int>(pages_.size()); }
  std::vector<Picture> finish() {
    column.finish();
    return std::move(pages_);
  }

  print::Column column;

 private:
  std::vector<Picture> pages_;
};

/// Pages, and where things are in them, counting from 0.
struct Part {
  std::vector<Picture> pages;
  std::vector<ContentsEntry> entries;
};

// display_pages.cpp

Picture title_page(const Design& design);
Picture copyright_page(const Design& design);
Picture dedication_page(const Design& design, const Markdown& dedication);
/// How many there are does not depend on the entries' page numbers.
std::vector<Picture> contents_pages(const Design& design,
                                    const std::vector<ContentsEntry>& entries);
/// The title of chapter `number`, and under it or overleaf its own text and the techniques that
/// were `taught` before.
std::vector<Picture> opening_pages(const Design& design, const Chapter& chapter, int number,
                                   const std::vector<ContentsEntry>& taught);
Picture answers_opener(const Design& design);
Picture notes_page(const Design& design);

// own_pages.cpp

/// Headings of every rank stand in the run of the text.
void add_markdown(const Design& design, std::span<const Block> blocks, print::Column& column,
                  Align align = Align::kLeft);
/// Each heading of the first rank starts a page. Text before any goes under `title`.
Part own_pages(const Design& design, const Markdown& text, const std::string& title);

// rules_pages.cpp

/// "How to play Kakuro".
std::string rules_title(const Design& design, const Kind& kind);

/// The rules, the example beside its solution, and its first steps.
std::vector<Picture> rules_pages(const Design& design, const Primer& primer);

/// The top of a worksheet: its title, and lines for a name and a date.
Picture worksheet_head(const Design& design, const Chapter& chapter);
/// The rules of a chapter's kinds in small type, to go under that.
Picture worksheet_rules(const Design& design, const Chapter& chapter, const Teaching& teaching);

// lesson_pages.cpp

/// It has an entry for each lesson. It starts by giving digits to so many `shapes`.
Part lesson_pages(const Design& design, const std::string& title,
                  const std::vector<const Lesson*>& lessons, int shapes);
std::vector<Picture> hint_pages(const Design& design, const Selection& selection,
                                const Teaching& teaching);
/// How many shapes a chapter's puzzles are drawn with, or 0.
int shape_count(const Design& design, const Chapter& chapter);

// cover.cpp

/// Back, spine and front on one sheet with its bleed, for an interior of `pages` pages.
Picture draw_cover(const Design& design, const Selection& selection, const Teaching& teaching,
                   int pages);

/// "Puzzles 1–20".
std::string range_of(const Headings& headings, const Chapter& chapter);

}  // namespace gridsmith::internal::book
