#include "book/printing.h"

#include <absl/strings/str_format.h>

#include "book/preflight.h"
#include "print/files.h"
#include "print/ghostscript.h"

namespace gridsmith::internal::book {
namespace {

/// A book that is shorter of the printer's least than this needs more puzzles, not more notes.
constexpr int kMostNotesPages = 6;

int blank_last_pages(const Look& look) {
  return look.worksheet ? 0 : look.printer->blank_last_pages;
}

std::string checked_interior(const Recipe& recipe, const Galley& galley, const Run& run) {
  const PrinterRules& printer = *recipe.look.printer;
  check_binding(recipe, galley.layout().page_count());
  print::Pdf pdf(printer.takes_pdf_x);
  galley.check_pages(run, [&](const Picture& page) { pdf.add_page(page); });
  run.tell_step("Writing the PDF");
  if (!printer.takes_pdf_x) return pdf.finish();
  return print::black_pdf_x(pdf.finish(), recipe.title, run.budget());
}

std::string checked_cover(const Recipe& recipe, const Picture& cover, const Run& run) {
  const PrinterRules& printer = *recipe.look.printer;
  check_cover(recipe, cover);
  if (!printer.takes_pdf_x) return picture_file(cover, print::Format::kPdf);
  return print::cmyk_pdf_x(picture_file(cover, print::Format::kEps), recipe.title,
                           printer.bleed * print::kInch, printer.most_ink, run.budget());
}

std::string spine_remark(const Look& look, int pages) {
  const double spine = pages * look.printer->spine_per_page[static_cast<int>(look.paper)];
  return absl::StrFormat(
      "the spine is %.3f in for %d pages, by estimate: compare it with the printer's template",
      spine, pages);
}

}  // namespace

void declare_artwork(FileGuard& files, const Recipe& recipe) {
  for (const auto& [key, art] : pictures_of(recipe)) files.reads("a picture", path_of(*art));
  for (const Markdown* text : texts_of(recipe)) files.reads("a page's text", text->file);
}

void check_before_puzzles(const Recipe& recipe) {
  check_settings(recipe);
  const PrinterRules& printer = *recipe.look.printer;
  try {
    if (printer.takes_pdf_x) print::require_ghostscript(cat("printer = \"", printer.name, "\""));
  } catch (const Error& error) {
    fail_at(at_key("printer"), error.what());
  }
}

void require_cover(const Recipe& recipe) {
  if (recipe.look.worksheet) fail("worksheets have no cover");
}

Galley::Galley(const Recipe& recipe, const Selection& selection, const Run& run,
               print::Typesetter::Fonts fonts)
    : look_(recipe.look),
      selection_(selection),
      wording_(wording_for(look_)),
      type_(typesetter_for(look_, fonts)) {
  if (const auto& remark = look_.headings.remark()) remarks_.push_back(*remark);
  const Speaking speaking(wording_);
  teaching_ = prepare_teaching(look_, selection, run);
  run.tell_step("Laying out the pages");
  layout_ = plan_layout(recipe, selection, teaching_, type_);
  if (!look_.lessons && !teaching_.lessons.empty() && is_too_long(*layout_)) {
    teaching_.lessons.clear();
    layout_ = plan_layout(recipe, selection, teaching_, type_);
    remarks_.emplace_back(
        "left out the lessons on techniques, as the printer allows no more pages");
  }
  const int fewest = look_.printer->fewest_pages;
  const int missing = fewest - layout_->page_count();
  if (!look_.worksheet && missing > 0 && missing <= kMostNotesPages) {
    layout_->add_notes(missing);
    remarks_.push_back(cat("added ", missing, " pages for notes, as a book must have at least ",
                           fewest, " pages; raise the count to fill them"));
  }
}

int Galley::page_count() const { return layout_->page_count() + blank_last_pages(look_); }

Picture Galley::page(int number) const {
  if (number > layout_->page_count()) {
    return {look_.trim.width * print::kInch, look_.trim.height * print::kInch};
  }
  const Speaking speaking(wording_);
  return layout_->draw_page(number);
}

Picture Galley::cover() const {
  const Speaking speaking(wording_);
  return draw_cover(layout_->design(), selection_, teaching_, page_count());
}

void Galley::check_pages(const Run& run, const std::function<void(const Picture&)>& use) const {
  for (int number = 1; number <= page_count(); ++number) {
    run.poll();
    const Picture drawn = page(number);
    check_page(layout_->design(), drawn, number, layout_->page_count());
    use(drawn);
    run.tell_step("Drawing pages", number, page_count());
  }
}

std::vector<std::string> Galley::remarks(bool with_cover) const {
  std::vector<std::string> all = remarks_;
  if (with_cover && look_.printer->spine_is_estimate)
    all.push_back(spine_remark(look_, page_count()));
  return all;
}

Printed print_book(const Recipe& recipe, const Selection& selection, bool with_cover,
                   const Run& run) {
  const Galley galley(recipe, selection, run);
  return {checked_interior(recipe, galley, run),
          with_cover ? checked_cover(recipe, galley.cover(), run) : "", galley.page_count(),
          galley.remarks(with_cover)};
}

}  // namespace gridsmith::internal::book
