#include "book/slots.h"

#include <algorithm>
#include <cmath>
#include <span>

#include <absl/strings/str_format.h>

#include "book/recipe.h"
#include "print/figure.h"

namespace gridsmith::internal::book {
namespace {

/// What is pleasant to use, in points.
struct Comfort {
  double cell = 0;
  double type = 0;
};
/// There is room for pencil marks, or for a larger hand.
constexpr Comfort kToWriteIn = {25, 8.2};
constexpr Comfort kToWriteLargeIn = {42, 8.2};
constexpr Comfort kToLookUp = {11.3, 7.2};
constexpr Comfort kForAChildToLookUp = {17, 7.2};

constexpr double kShapeRowSize = 13;

/// A small grid that fills a large page looks like a child's.
double largest_cell(const Design& design) { return design.is_roomy() ? 92 : 62; }

std::span<const int> counts_for(bool answers) {
  return answers ? std::span<const int>(kAnswersPerPage) : kPuzzlesPerPage;
}

Font caption_font(const Design& design, bool answers) {
  return design.font(answers ? 9 : design.text_font().size + 0.5, Weight::kBold);
}

}  // namespace

Slots::Slots(const Design& design, const Chapter& chapter, Showing showing, Point room,
             double comfort)
    : design_(&design), chapter_(&chapter), answers_(showing == Showing::kAnswers), room_(room) {
  constexpr int kWidestPage = 888;
  for (const Record& record : chapter.puzzles) {
    smallest_types_.push_back(print::smallest_type(
        *record.puzzle, answers_ ? record.solution() : nullptr, answers_, design.figures));
    const Caption widest = caption_of(chapter.last_number(), record.grade->level, kWidestPage);
    caption_width_ = std::max(caption_width_, widest.width());
    if (answers_ || !design.figures.shows_shapes_in(*record.puzzle)) continue;
    has_shapes_ = true;
    caption_width_ =
        std::max(caption_width_, print::shape_row(record.puzzle->size().rows, kShapeRowSize).width +
                                     widest.note.width);
  }
  const Section& section = *chapter.section;
  std::optional<int> asked = answers_ ? section.answers_per_page : section.per_page;
  if (!asked) asked = answers_ ? design.look.answers_per_page : design.look.per_page;
  int count = asked.value_or(1);
  for (const int more : counts_for(answers_)) {
    // A short chapter of puzzles spreads over its page; answers share theirs with the next.
    const bool is_needed = answers_ || count < std::ssize(chapter.puzzles);
    if (!asked && is_needed && is_comfortable(more, comfort)) count = more;
  }
  grid_ = best_grid(count);
  if (!is_printable(fit_of(grid_))) refuse_count(count);
}

/// Two Futoshiki must be further apart than their cells are.
Point Slots::gaps() const {
  return answers_ ? Point{14, 12} : Point{design_->is_roomy() ? 46.0 : 28.0, 18};
}

Point Slots::slot_size(Size grid) const {
  return {(room_.x + gaps().x) / grid.cols - gaps().x, (room_.y + gaps().y) / grid.rows - gaps().y};
}

double Slots::row_pitch() const { return slot_size(grid_).y + gaps().y; }

double Slots::caption_height() const { return 1.5 * caption_font(*design_, answers_).size; }

double Slots::note_height() const {
  if (answers_) return 0;
  if (has_shapes_) return 7 + std::max(kShapeRowSize, design_->note_font().size);
  return design_->look.worksheet ? 0 : 6 + design_->note_font().size;
}

double Slots::cell_for(int puzzle, Size grid) const {
  const Point slot = slot_size(grid);
  const Puzzle& drawn = *chapter_->puzzles[puzzle].puzzle;
  const double fitting = print::cell_to_fit(answers_ ? drawn.key_extent() : drawn.extent(),
                                            {slot.x, slot.y - caption_height() - note_height()});
  return std::min(fitting, largest_cell(*design_));
}

Slots::Fit Slots::fit_of(Size grid) const {
  Fit fit = {largest_cell(*design_), largest_cell(*design_), caption_width_ <= slot_size(grid).x};
  for (int puzzle = 0; puzzle < std::ssize(smallest_types_); ++puzzle) {
    const double cell = cell_for(puzzle, grid);
    fit.cell = std::min(fit.cell, cell);
    fit.type = std::min(fit.type, cell * smallest_types_[puzzle]);
  }
  return fit;
}

Size Slots::best_grid(int count) const {
  const auto merit = [&](Size grid) {
    const Fit fit = fit_of(grid);
    return std::pair(fit.has_caption_room, fit.cell);
  };
  Size best = {count, 1};
  for (int cols = 2; cols <= count; ++cols) {
    const Size grid = {count / cols, cols};
    if (grid.area() == count && merit(grid) > merit(best)) best = grid;
  }
  return best;
}

bool Slots::is_printable(const Fit& fit) const {
  return fit.has_caption_room && fit.type >= design_->least_type();
}

bool Slots::is_comfortable(int count, double comfort) const {
  const Comfort writing = design_->is_roomy() ? kToWriteLargeIn : kToWriteIn;
  const Comfort reading = design_->theme.is_for_children ? kForAChildToLookUp : kToLookUp;
  const Comfort least = answers_ ? reading : writing;
  const Fit fit = fit_of(best_grid(count));
  return is_printable(fit) && fit.type >= comfort * least.type && fit.cell >= comfort * least.cell;
}

void Slots::refuse_count(int count) const {
  const char* key = answers_ ? "answers_per_page" : "per_page";
  std::string remedy = design_->look.large_print
                           ? "choose a larger trim or a smaller size, or turn off large_print"
                           : "choose a larger trim, a smaller margin or a smaller size";
  for (const int fewer : counts_for(answers_)) {
    if (fewer < count && is_printable(fit_of(best_grid(fewer)))) {
      remedy = cat("set ", key, " to ", fewer);
    }
  }
  const Fit fit = fit_of(best_grid(count));
  const Section& section = *chapter_->section;
  const Look& look = design_->look;
  Culprit culprit = section.at(key);
  if (!(answers_ ? section.answers_per_page : section.per_page)) {
    const bool is_of_book = (answers_ ? look.answers_per_page : look.per_page).has_value();
    culprit.key = {is_of_book ? key : "trim"};
  }
  const std::string setting = cat("with ", key, " = ", count, ", ");
  if (fit.type >= design_->least_type())
    refuse_at(culprit, setting, "the captions do not fit: ", remedy);
  refuse_at(culprit, setting, "the smallest type would be ",
            absl::StrFormat("%.1f", std::floor(10 * fit.type) / 10), " pt, and must be at least ",
            design_->least_type(), ": ", remedy);
}

Slots::Caption Slots::caption_of(int number, Level level, int other_page) const {
  const Headings& headings = design_->look.headings;
  print::Typesetter& type = design_->type;
  const std::string reference = other_page == 0 ? ""
                                                : headings(answers_ ? "puzzle_page" : "answer_page",
                                                           {{"page", cat(other_page)}});
  const Font name = caption_font(*design_, answers_);
  const Font note = design_->note_font();
  return {type.line(headings("puzzle", {{"number", cat(number)}}), name),
          answers_ ? type.line(reference, note)
                   : type.line(headings(level_name(level)), design_->font(name.size - 1.5)),
          type.line(answers_ ? "" : reference, note)};
}

Picture Slots::draw_slot(int puzzle, int other_page) const {
  const Record& record = chapter_->puzzles[puzzle];
  const Level level = record.grade->level;
  Picture figure =
      print::draw_figure(design_->type, *record.puzzle, answers_ ? record.solution() : nullptr,
                         cell_for(puzzle, grid_), answers_, design_->figures);
  const Caption caption = caption_of(chapter_->first_number + puzzle, level, other_page);

  Picture slot{std::max(figure.width, caption_width_), caption_height()};
  const double baseline = 0.85 * caption.name.size;
  slot.write(caption.name, {0, baseline});
  double aside_end = slot.width;
  Picture dots = design_->level_marks(level, 0.55 * caption.aside.size);
  if (const double need = dots.width + dots.height;
      !answers_ && caption_width_ + need <= slot.width) {
    const double top = baseline - 1.15 * dots.height;
    slot.place(std::move(dots), {slot.width, top}, Align::kRight);
    aside_end -= need;
  }
  slot.write(caption.aside, {aside_end, baseline}, Align::kRight);
  slot.append(std::move(figure), 0, Align::kCentre);
  slot.height += note_height();
  if (!answers_ && design_->figures.shows_shapes_in(*record.puzzle)) {
    slot.place(print::shape_row(record.puzzle->size().rows, kShapeRowSize),
               {0, slot.height - kShapeRowSize});
  }
  slot.write(caption.note, {slot.width, slot.height}, Align::kRight);
  if (!answers_) slot.tags = {{chapter_->first_number + puzzle, {0, 0, slot.width, slot.height}}};
  return slot;
}

Picture Slots::draw_row(int first, const std::vector<int>& other_pages) const {
  const Point size = slot_size(grid_);
  Picture row{room_.x, size.y};
  for (int col = 0; col < grid_.cols && first + col < std::ssize(chapter_->puzzles); ++col) {
    const int number = chapter_->first_number + first + col;
    Picture slot = draw_slot(first + col, other_pages.empty() ? 0 : other_pages[number]);
    // Puzzles sit a little above the middle of their room, where the eye expects it to be.
    const double top = answers_ ? 0 : 0.35 * (size.y - slot.height);
    row.place(std::move(slot), {col * (size.x + gaps().x) + size.x / 2, top}, Align::kCentre);
  }
  return row;
}

}  // namespace gridsmith::internal::book
