#include "book/bookshop.h"
#include "book/preflight.h"
#include "book/recipe.h"
#include "print/files.h"
#include "print/ghostscript.h"
#include "print/image.h"

namespace gridsmith::internal::testing {
namespace {

using Printers = Bookshop;

TEST_F(Printers, LimitThePagesByTrimAndPaper) {
  const auto on_cream = [](const book::PrinterRules& printer, const char* trim) {
    return book::most_pages(printer, book::parse_trim(trim), book::Paper::kCream);
  };
  EXPECT_EQ(on_cream(book::kPrinter, "6x9"), 776);
  EXPECT_EQ(on_cream(book::kPrinter, "8.25x6"), 750);
  EXPECT_EQ(on_cream(book::kPrinter, "8.5 x 11 in"), 550);
  EXPECT_EQ(on_cream(book::kPrinter, "A4"), 730);
  EXPECT_EQ(on_cream(book::find_printer("Ingram"), "6x9") + book::kIngram.blank_last_pages, 1050);
  EXPECT_THAT(fault("printer = 'lulu'\n" + section(1)), HasSubstr("\"kdp\" or \"ingram\""));
  EXPECT_THAT(fault("printer = 'ingram'\nmargin = 0.4\n" + section(1)), HasSubstr("at least 0.5"));
}

TEST_F(Printers, IngramGetsPdfXInBlackInkAlone) {
  const std::string title = "Ré) quit (\\ %";
  const std::string cover = scratch.path("cover.pdf");
  const Book made =
      build(cat("printer = 'ingram'\ntrim = '5x8'\ntitle = '", title, "'\n", section(10)), cover);
  const std::vector<Inks> pages = inks_of(pdf, 4);
  ASSERT_EQ(std::ssize(pages), made.pages);
  for (const Inks& page : pages) EXPECT_EQ(page.cyan + page.magenta + page.yellow, 0);
  EXPECT_GT(pages.front().black, 0);
  EXPECT_EQ(pages.back().black, 0);
  for (const auto& [file, trim_box] :
       {std::pair<std::string, std::string>(pdf, "TrimBox: +0.00 +0.00 +360.00 +576.00"),
        {cover, cat("TrimBox: +9.00 +9.00 +", 729 + made.pages * 151 / 1000, "... +585.00")}}) {
    const std::string info = run({"pdfinfo", "-box", file}).out;
    EXPECT_THAT(info, HasSubstr(title + "\n"));
    EXPECT_THAT(info, ::testing::ContainsRegex(trim_box));
    const std::string bytes = read_file(file);
    EXPECT_THAT(bytes, HasSubstr("(PDF/X-1a:2001)"));
    for (const char* name : {"DeviceRGB", "ICCBased", "/SMask", "/Transparency"}) {
      EXPECT_EQ(bytes.find(name), std::string::npos) << name;
    }
  }
}

TEST_F(Printers, ACmykCoverHasPlainBlackAndLimitedInk) {
  const auto converted = [&](print::Colour colour) {
    print::Picture sheet = {72, 72};
    sheet.rectangle({0, 0, 72, 72}, colour);
    return print::cmyk_pdf_x(picture_file(sheet, print::Format::kEps), "A", 9, 2.4, Budget());
  };
  const std::string bytes = converted(print::kBlack);
  EXPECT_EQ(bytes, converted(print::kBlack));
  const Inks black = inks_of(scratch.write("black.pdf", bytes), 4).at(0);
  EXPECT_EQ(black.black, 100);
  EXPECT_EQ(black.total(), 100);
  const Inks navy = inks_of(scratch.write("navy.pdf", converted({0, 0, 0.2})), 4).at(0);
  EXPECT_GT(navy.cyan, 2 * navy.yellow);
  EXPECT_THAT(navy.total(), ::testing::AllOf(::testing::Gt(220), ::testing::Le(240)));
}

TEST_F(Printers, AMissingGhostscriptIsNamedBeforeAnyPuzzleIsMade) {
  scratch.write("absent.toml", "printer = 'ingram'\n[[section]]\nfrom = 'no-puzzles.jsonl'\n");
  const Finished refused = scratch.shell(
      "mkdir bin && ln -s \"$(type -P env)\" \"$(type -P gridsmith)\" bin\n"
      "PATH=bin gridsmith book absent.toml -o book.pdf");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("printer = \"ingram\" needs Ghostscript"));
}

TEST_F(Printers, ACoverIsCheckedForResolutionTypeAndLines) {
  const auto art = print::read_artwork(
      scratch.write("art.png", picture_file(print::Picture{72, 36}, print::Format::kPng)));
  const auto verdict = [](print::Mark mark) -> std::string {
    try {
      book::check_cover({}, {900, 600, {std::move(mark)}});
      return "passes";
    } catch (const Refusal& refusal) {
      return refusal.what();
    }
  };
  EXPECT_EQ(verdict(print::Image{art, {}, 72, 36}), "passes");
  EXPECT_EQ(verdict(print::Disc{{}, 9, print::grey(0.03)}), "passes");
  EXPECT_THAT(verdict(print::Image{art, {}, 72, 72}),
              HasSubstr("art.png at 150 dpi, and print takes 300: it is 300 by 150 pixels, and "
                        "needs at least 300 by 300"));
  EXPECT_THAT(verdict(print::Disc{{}, 9, print::kWhite, print::Pen{0.5}}), HasSubstr("a line"));
  EXPECT_THAT(verdict(print::Typesetter().line("8", {6.9})), HasSubstr("type under 7"));
}

}  // namespace
}  // namespace gridsmith::internal::testing
