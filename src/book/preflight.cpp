#include "book/preflight.h"

#include <cmath>

#include "book/recipe.h"
#include "print/image.h"

namespace gridsmith::internal::book {
namespace {

/// Far below what prints, and above the error of arithmetic.
constexpr double kTolerance = 1e-6;

Box printable_area(const Look& look, const Picture& page, int number, int pages) {
  const PrinterRules& printer = *look.printer;
  Box area = Box{0, 0, page.width, page.height}.inset(printer.outer_margin * print::kInch);
  if (look.worksheet) return area;
  const double binding =
      (least_inside_margin(printer, pages) - printer.outer_margin) * print::kInch;
  area.width -= binding;
  if (number % 2 == 1) area.x += binding;
  return area;
}

/// Finds what is wrong with the ink of one mark, if anything.
struct InkFault {
  const PrinterRules& printer;
  double least_type = 0;
  double lightest_grey = 0;

  std::string operator()(const print::Shape& shape) const { return of(shape.fill, shape.pen); }
  std::string operator()(const print::Disc& disc) const { return of(disc.fill, disc.pen); }
  std::string operator()(const print::TextLine& line) const {
    if (line.size + kTolerance >= least_type) return of(line.colour, {});
    return cat("type under ", least_type, " pt: choose a larger trim");
  }
  std::string operator()(const print::Image& image) const {
    const double dpi = print::kInch / fill_scale(image) + kTolerance;
    if (!is_raster(*image.art) || dpi >= printer.image_dpi) return "";
    const auto dots = [&](double length) {
      return std::ceil(length / print::kInch * printer.image_dpi - kTolerance);
    };
    const Point has = natural_size(*image.art);
    return cat(path_of(*image.art), " at ", std::floor(dpi), " dpi, and print takes ",
               printer.image_dpi, ": it is ", has.x, " by ", has.y, " pixels, and needs at least ",
               dots(image.width), " by ", dots(image.height));
  }

  std::string of(const std::optional<print::Colour>& fill,
                 const std::optional<print::Pen>& pen) const {
    if (pen && pen->width + kTolerance < printer.line_points) {
      return cat("a line under ", printer.line_points, " pt");
    }
    const auto is_faint = [&](print::Colour colour) {
      return colour != print::kWhite && 1 - colour.green + kTolerance < lightest_grey;
    };
    if ((fill && is_faint(*fill)) || (pen && is_faint(pen->colour))) {
      return cat("a grey under ", 100 * lightest_grey, "%");
    }
    return "";
  }
};

Culprit largest_count(const Recipe& recipe) {
  return {std::ranges::max_element(recipe.sections, {}, &Section::count)->at("count").key};
}

Culprit culprit_of(const Recipe& recipe, const print::Mark& mark) {
  if (std::holds_alternative<print::TextLine>(mark)) return at_key("trim");
  const auto* image = std::get_if<print::Image>(&mark);
  for (const auto& [key, art] : pictures_of(recipe)) {
    if (image != nullptr && image->art == art) return {key};
  }
  return {};
}

}  // namespace

void check_settings(const Recipe& recipe) {
  const PrinterRules& printer = *recipe.look.printer;
  if (recipe.look.margin.value_or(printer.outer_margin) < printer.outer_margin) {
    refuse_at(at_key("margin"), "margin is ", *recipe.look.margin, " in, and must be at least ",
              printer.outer_margin);
  }
  const auto* stroke = kStrokeKeys.begin();
  for (const std::optional<double> width : recipe.look.line_widths) {
    if (const double least = recipe.look.printer->line_points; width.value_or(least) < least) {
      refuse_at(at_key(*stroke, "lines"), "lines.", *stroke, " is ", *width,
                " pt, and must be at least ", least);
    }
    ++stroke;
  }
  check_count(recipe);
}

void check_count(const Recipe& recipe) {
  int64_t puzzles = 0;
  for (const Section& section : recipe.sections) puzzles += section.count.value_or(0);
  if (puzzles > kMostPuzzles) {
    refuse_at(largest_count(recipe), "no book has the pages for ", puzzles,
              " puzzles: lower the count to ", kMostPuzzles, " or fewer in all");
  }
}

void check_binding(const Recipe& recipe, int pages) {
  const PrinterRules& printer = *recipe.look.printer;
  const double least =
      recipe.look.worksheet ? printer.outer_margin : least_inside_margin(printer, pages);
  if (recipe.look.inside_margin.value_or(least) < least) {
    refuse_at(at_key("inside_margin"), "inside_margin is ", *recipe.look.inside_margin,
              " in, and must be at least ", least, " for ", counted(pages, "page"),
              ": raise it, or leave it out");
  }
  if (recipe.look.worksheet) return;
  if (pages < printer.fewest_pages) {
    refuse_at(largest_count(recipe), "the book has ", pages, " pages, and must have at least ",
              printer.fewest_pages,
              ": raise the count or lower per_page, or set worksheet for loose sheets");
  }
  if (const int most = most_pages(printer, recipe.look.trim, recipe.look.paper); pages > most) {
    refuse_at(largest_count(recipe), "the book has ", pages,
              " pages, and this trim and paper allow at most ", most,
              ": lower the count, or raise per_page or answers_per_page");
  }
}

void check_page(const Design& design, const Picture& page, int number, int pages) {
  const Look& look = design.recipe.look;
  const Box area = printable_area(look, page, number, pages).inset(-kTolerance);
  const InkFault fault_of = {*look.printer, design.least_type(), look.printer->lightest_grey};
  for (const print::Mark& mark : page.marks) {
    if (!area.contains(print::ink_box(mark))) {
      refuse_at(at_key("margin"), "page ", number,
                " has ink in its margin: raise margin or inside_margin, or shorten ",
                "the text on it");
    }
    const std::string fault = std::visit(fault_of, mark);
    if (!fault.empty()) refuse_at(culprit_of(design.recipe, mark), "page ", number, " has ", fault);
  }
}

void check_cover(const Recipe& recipe, const Picture& cover) {
  const PrinterRules& printer = *recipe.look.printer;
  for (const print::Mark& mark : cover.marks) {
    const std::string fault = std::visit(InkFault{printer, printer.type_points}, mark);
    if (!fault.empty()) refuse_at(culprit_of(recipe, mark), "the cover has ", fault);
  }
}

}  // namespace gridsmith::internal::book
