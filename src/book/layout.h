#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "book/pages.h"
#include "book/slots.h"

namespace gridsmith::internal::book {

/// What goes on which page. A page is drawn only when it is asked for, so that many layouts can be
/// tried, and a long book is never held whole.
class Layout {
 public:
  /// `comfort` is as Slots takes it.
  Layout(const Design& design, const Selection& selection, const Teaching& teaching,
         double comfort);
  Layout(const Layout&) = delete;
  Layout& operator=(const Layout&) = delete;

  const Design& design() const { return design_; }
  int page_count() const { return static_cast<int>(pages_.size()); }
  /// `number` counts from 1.
  Picture draw_page(int number) const;
  const std::vector<ContentsEntry>& contents() const { return contents_; }
  int page_of(int puzzle) const { return puzzle_pages_[puzzle]; }

  /// Adds ruled pages at the end.
  void add_notes(int count);

 private:
  struct Page {
    /// Null for a blank page.
    std::function<Picture()> draw;
    std::optional<std::string> footer;
  };
  /// A row of slots, `top` points down its page.
  struct Row {
    const Slots* slots = nullptr;
    int first = 0;
    double top = 0;
  };

  /// All but the front matter, for which so many pages are left.
  void add_body(int front_pages);
  std::vector<Page> front_matter() const;
  void add_page(Picture contents, std::optional<std::string> footer = {});
  void add_pages(std::vector<Picture> pages, const std::string& footer);
  void add_own_pages(const std::optional<Markdown>& text, std::string_view heading);
  void add_rows(Picture head, std::vector<Row> rows, const std::vector<int>& other_pages,
                std::string footer);
  void turn_to_right_page();
  void add_chapter(const Chapter& chapter, int number);
  void add_worksheets(const Chapter& chapter);
  void add_new_rules(const Chapter& chapter);
  void add_new_lessons(const Chapter& chapter);
  std::vector<ContentsEntry> lessons_given(const Chapter& chapter) const;
  void add_puzzles(const Chapter& chapter, const Picture& head);
  void add_hints();
  void add_answers();

  Design design_;
  const Selection& selection_;
  const Teaching& teaching_;
  double comfort_;
  std::vector<Page> pages_;
  std::deque<Slots> slots_;
  std::set<const Kind*> explained_;
  std::map<const Lesson*, ContentsEntry> taught_;
  std::vector<ContentsEntry> contents_;
  /// By puzzle number. Worksheets are handed out without their answers, so do not refer to them.
  std::vector<int> puzzle_pages_;
  std::vector<int> answer_pages_;
};

bool is_too_long(const Layout& layout);

/// The layout whose inside margin suits its own page count, and whose page count, if the recipe
/// leaves the freedom, suits the printer.
std::unique_ptr<Layout> plan_layout(const Recipe& recipe, const Selection& selection,
                                    const Teaching& teaching, print::Typesetter& type);

}  // namespace gridsmith::internal::book
