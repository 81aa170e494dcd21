#include "book/design.h"

#include <algorithm>
#include <cmath>

#include "book/recipe.h"
#include "puzzle/kind.h"

namespace gridsmith::internal::book {
namespace {

/// Keeps the outer half of a puzzle's frame, and letters that overhang, off the margin.
constexpr double kOverhang = 2;

double usual_margin(const Recipe& recipe) { return recipe.look.trim.width < 7 ? 0.5 : 0.625; }

/// The printer's least is too tight to write beside the binding.
double usual_inside_margin(const Recipe& recipe, double least) {
  const double outer = recipe.look.margin.value_or(usual_margin(recipe));
  return recipe.look.worksheet ? outer : std::max(outer, least + usual_margin(recipe) - 0.25);
}

}  // namespace

Design::Design(const Recipe& book, print::Typesetter& typesetter, double least_inside)
    : recipe(book),
      look(book.look),
      theme(*book.look.theme),
      type(typesetter),
      figures(figure_style(book.look)),
      page_{book.look.trim.width * print::kInch, book.look.trim.height * print::kInch},
      outer_(book.look.margin.value_or(usual_margin(book)) * print::kInch + kOverhang),
      inside_(book.look.inside_margin.value_or(usual_inside_margin(book, least_inside)) *
                  print::kInch +
              kOverhang),
      body_{page_.x - inside_ - outer_, page_.y - 2 * outer_ - 14 - note_font().leading()} {
  if (std::min(body_.x, body_.y) < 2.5 * print::kInch) {
    refuse_at(at_key(look.inside_margin > look.margin ? "inside_margin" : "margin"),
              "the margins leave too little of the page: lower margin or inside_margin");
  }
  figures.least_candidate = least_type();
}

double Design::least_type() const {
  return look.large_print ? look.printer->large_type_points : look.printer->type_points;
}

Font Design::font(double size, Weight weight, print::Colour colour) const {
  if (!look.large_print) return {size, weight, colour};
  return {std::max(size, least_type()), std::max(weight, Weight::kBold)};
}

Font Design::text_font() const {
  if (look.large_print) return font(18);
  return font((look.trim.width < 7 ? 10.5 : 12) + (theme.is_for_children ? 2 : 0));
}

Font Design::title_font(double size) const {
  Font title = font(size, theme.title_weight);
  title.face = Face::kDisplay;
  return title;
}

Font Design::aside_font(double size) const {
  Font aside = font(size, theme.aside.weight);
  aside.face = Face::kDisplay;
  aside.italic = theme.aside.italic && !look.large_print;
  return aside;
}

double Design::display(double size) const {
  return std::round(size * std::min(look.trim.width / 6, look.trim.height / 8));
}

Picture Design::page(Picture contents, int number, const std::optional<std::string>& footer) const {
  const bool is_left = number % 2 == 0 && !look.worksheet;
  const double left = is_left ? outer_ : inside_;
  Picture page{page_.x, page_.y};
  page.place(std::move(contents), {left, outer_});
  if (!footer) return page;

  const Align side = is_left ? Align::kLeft : Align::kRight;
  const Point corner = {is_left ? left : left + body_.x, page_.y - outer_ - 0.3 * note_font().size};
  const print::TextLine folio = type.line(cat(number), font(9.5, Weight::kBold));
  page.write(folio, corner, side);
  Font quiet = note_font();
  quiet.italic = aside_font(quiet.size).italic;
  const print::TextLine label = type.line(*footer, quiet);
  const double indent = folio.width + 1.2 * label.size;
  if (indent + label.width <= body_.x) {
    page.write(label, {corner.x + (is_left ? indent : -indent), corner.y}, side);
  }
  return page;
}

Picture Design::heading(std::string_view text) const {
  Picture heading{body_.x, 2};
  heading.append(
      type.paragraph(text, title_font(std::max(21.0, display(20))), body_.x, theme.heading_align));
  heading.append(theme.divider(body_.x), 6);
  return heading;
}

Picture Design::level_marks(Level level, double size) const {
  // Pointed shapes look smaller than a dot.
  const double drawn = size * (theme.level_symbol == print::Symbol::kStar ? 1.35 : 1.06);
  const double pitch = 1.5 * size;
  Picture marks{4 * pitch + drawn, size};
  for (const Level each : kLevels) {
    marks.marks.push_back(symbol_mark(theme.level_symbol,
                                      {static_cast<int>(each) * pitch + drawn / 2, size / 2}, drawn,
                                      each <= level ? print::kBlack : print::grey(0.2)));
  }
  return marks;
}

Design::Names Design::names_of(const Chapter& chapter) const {
  const Record& first = chapter.puzzles.front();
  const Size size = first.puzzle->size();
  Names names = {chapter.section->title, look.headings(level_name(first.grade->level)),
                 cat(size.rows, "×", size.cols)};
  if (names.title.empty()) {
    names.title =
        look.headings(chapter.kinds().size() == 1 ? first.puzzle->kind().name : "puzzles");
  }
  for (const Record& record : chapter.puzzles) {
    if (record.grade->level != first.grade->level) names.level.clear();
    if (record.puzzle->size() != size) names.size.clear();
  }
  return names;
}

std::string Design::label_of(const Chapter& chapter) const {
  const Names names = names_of(chapter);
  return chapter.section->title.empty() ? dotted({names.title, names.size, names.level})
                                        : names.title;
}

std::string Design::volume_name() const {
  return look.volume ? look.headings("volume", {{"number", cat(*look.volume)}}) : "";
}

Picture Design::fitted(const Art& art, Point room, bool must_fill) const {
  const Point size = print::natural_size(*art);
  double scale = std::min(room.x / size.x, room.y / size.y);
  if (print::is_raster(*art) && !must_fill)
    scale = std::min(scale, print::kInch / look.printer->image_dpi);
  return {scale * size.x, scale * size.y, {print::Image{art, {}, scale * size.x, scale * size.y}}};
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string line;
  for (const std::string& part : parts) {
    if (!part.empty()) line += cat(line.empty() ? "" : separator, part);
  }
  return line;
}

}  // namespace gridsmith::internal::book
