#include "gridsmith/preview.h"

#include <filesystem>
#include <thread>

#include "book/publisher.h"

namespace gridsmith::internal::testing {
namespace {

class Previews : public Publisher {
 protected:
  BookPreview::Outline look_at(const std::string& text) {
    scratch.write("a.toml", text);
    return preview.update();
  }
  /// The page of a puzzle.
  BookPreview::Page page_with(int number) const {
    for (int page = 1;; ++page) {
      BookPreview::Page drawn = preview.page(page, "svg");
      if (std::ranges::count(drawn.puzzles, number, &BookPreview::PuzzleBox::number) > 0)
        return drawn;
    }
  }

  const std::string sheets = "worksheet = true\n";
  BookPreview preview = BookPreview(scratch.path("a.toml"), scratch.path(""), 1);
};

TEST_F(Previews, PrintsTheBytesAndLockOfTheCommand) {
  const std::string text =
      "trim = '6x9'\nlanguage = 'de'\nhints = true\ncorpus = 'c.db'\n" + section(14) +
      "[[section]]\nkind = 'futoshiki'\nsize = 5\nlevel = 'medium'\ncount = 4\n";
  look_at("theme = 'classic'\n" + text);
  const BookPreview::Outline outline = look_at(text);
  EXPECT_THAT(outline.faults, IsEmpty());
  EXPECT_EQ(scratch.files().size(), 1);
  const std::string shown = page_with(15).picture;
  const BookPreview::Printed printed = preview.print(/*with_cover=*/true);

  const Workbench other;
  other.write("a.toml", text);
  other.output("book @a.toml -o @b.pdf --cover @c.pdf --threads 1");
  EXPECT_TRUE(printed.interior == other.files()["b.pdf"]);
  EXPECT_TRUE(printed.cover == other.files()["c.pdf"]);
  EXPECT_EQ(lock_file(), other.files()["a.lock.jsonl"]);
  EXPECT_EQ(outline.book.pages, printed.book.pages);
  EXPECT_EQ(scratch.output("corpus books @c.db"), other.output("corpus books @c.db"));
  EXPECT_TRUE(preview.update().is_locked);
  std::jthread([&] { EXPECT_TRUE(page_with(15).picture == shown); }).join();
}

TEST_F(Previews, BoxesEveryPuzzleOnceWithinItsPage) {
  const int pages = look_at(sheets + "per_page = 4\n" + section(6)).book.pages;
  int number = 0;
  for (int index = 1; index <= pages; ++index) {
    const BookPreview::Page page = preview.page(index, "png", 10);
    EXPECT_THAT(page.picture, ::testing::StartsWith("\x89PNG"));
    BookPreview::PuzzleBox last;
    for (const BookPreview::PuzzleBox& box : page.puzzles) {
      EXPECT_EQ(box.number, ++number);
      EXPECT_TRUE((print::Box{0, 0, page.width, page.height}.inset(36).contains(
          {box.x, box.y, box.width, box.height})));
      EXPECT_TRUE(box.x > last.x + last.width || box.y > last.y + last.height);
      last = box;
    }
  }
  EXPECT_EQ(number, 6);
  EXPECT_THROW(preview.page(0, "svg"), Error);
  EXPECT_THROW(preview.page(pages + 1, "svg"), Error);
}

TEST_F(Previews, PassingStatesCostNoLockedPuzzle) {
  const std::string head = "corpus = 'c.db'\n";
  const Words first = issue(head + section(8));
  auto before = scratch.files();
  EXPECT_EQ(look_at(sheets + head + section(2)).dropped, 6);
  EXPECT_EQ(look_at(sheets + head + section(8, "sudoku")).dropped, 8);
  EXPECT_FALSE(look_at(sheets + head + "seed = 5\n" + section(8)).is_locked);
  EXPECT_EQ(look_at(sheets + head + section(9)).dropped, 0);
  before["a.toml"] = scratch.files()["a.toml"];
  EXPECT_TRUE(scratch.files() == before);
  preview.keep();
  EXPECT_THAT(locked_ids(), ::testing::IsSupersetOf(first));
}

TEST_F(Previews, SwapsThePuzzleShownAsReplaceDoes) {
  look_at(sheets + section(5));
  EXPECT_THAT(preview.keep({2}), Contains(HasSubstr("replaced puzzle 2")));
  EXPECT_EQ(locked_ids(), issue(section(5), {2}, "b"));

  // A new first section gives the locked puzzles other numbers.
  const std::string longer = section(2, "sudoku") + section(5);
  look_at(sheets + longer);
  preview.keep({3});
  issue(longer, {}, "b");
  EXPECT_EQ(locked_ids(), issue(longer, {3}, "b"));

  const std::string lock = lock_file();
  EXPECT_THAT([&] { preview.keep({4}); }, throws_with("have changed since they were shown"));
  preview.update();
  EXPECT_THROW(preview.keep({8}), Error);
  EXPECT_EQ(lock_file(), lock);
}

TEST_F(Previews, ReadsACorpusOfAnyFormatAndLeavesItAlone) {
  for (const char* name : {"format-1.db", "format-2.db"}) {
    const std::string bytes = read_file(project_path(cat("tests/corpus/", name)));
    const std::string path = scratch.write(name, bytes);
    const auto outline = look_at(cat(sheets, "corpus = '", name, "'\n", section(1)));
    EXPECT_THAT(outline.faults, IsEmpty()) << outline.faults.front().message;
    EXPECT_TRUE(read_file(path) == bytes);
    preview.keep();
    std::filesystem::remove(scratch.path("a.lock.jsonl"));
  }
}

TEST_F(Previews, EachFaultKnowsItsKey) {
  scratch.write("two.txt", "futoshiki\nnonsense\n");
  const std::string few = section(2);
  const std::vector<std::tuple<std::string, RecipeKey, bool>> cases = {
      {"isbn = '1'\n" + few, {"isbn"}, false},
      {"[cover]\ncolour = 'red'\n" + few, {"colour", "cover"}, false},
      {few + few + "signs = true\n", {"signs", "", 2}, false},
      {few + "[[section]]\nkind = 'sudoku'\n", {"count", "", 2}, false},
      {few + "[[section]]\nfrom = 'two.txt'\n", {"from", "", 2}, false},
      {"corpus = 'two.txt'\n" + few, {"corpus"}, false},
      {"author = \"\\U0010FFFD\"\n" + few, {"author"}, false},
      {"[pages]\nabout = \"\\U0010FFFD\"\n" + few, {"about", "pages"}, false},
      {"trim = '4x4'\nper_page = 6\n" + section(6, "sudoku", 9), {"per_page"}, false},
      {"trim = '4x4'\n" + section(6, "sudoku", 9) + "per_page = 6\n", {"per_page", "", 1}, false},
      {sheets + "margin = 0.1\n" + few, {"margin"}, true},
      {sheets + "[lines]\nthin = 0.3\n" + few, {"thin", "lines"}, true},
      {"inside_margin = 0.1\n" + few, {"inside_margin"}, true},
      {section(1) + few, {"count", "", 2}, true}};
  for (const auto& [text, key, has_pages] : cases) {
    const BookPreview::Outline outline = look_at(text);
    ASSERT_THAT(outline.faults, Not(IsEmpty())) << text;
    EXPECT_EQ(outline.faults.front().key, key) << text << outline.faults.front().message;
    EXPECT_EQ(outline.book.pages > 0, has_pages) << text;
    EXPECT_THAT([&] { make_book(scratch.path("a.toml"), pdf, {.threads = 1}); },
                throws_with(outline.faults.front().message));
    EXPECT_THROW(preview.print(false), Error);
  }
  EXPECT_FALSE(scratch.files().contains("a.lock.jsonl"));
}

TEST_F(Previews, TellsOfProgressAndCanBeCancelledAtEachStep) {
  scratch.write("a.toml", sheets + section(4));
  std::map<std::string, std::pair<int, int>> last;
  const int pages = preview
                        .update({},
                                [&](std::string_view step, int done, int total) {
                                  last[cat(step)] = {done, total};
                                })
                        .book.pages;
  EXPECT_EQ(last["Choosing puzzles for section 1 of 1"], std::pair(4, 4));
  EXPECT_EQ(last["Drawing pages"], std::pair(pages, pages));
  scratch.write("a.toml", sheets + section(9));
  for (const auto& heard : last) {
    std::stop_source source;
    const auto stop_there = [&](std::string_view step, int, int) {
      if (step == heard.first) source.request_stop();
    };
    EXPECT_THROW(preview.update({.stop = source.get_token()}, stop_there), Cancelled)
        << heard.first;
    EXPECT_THROW(preview.page(pages + 1, "svg"), Error);
    EXPECT_EQ(page_with(4).puzzles.back().number, 4);
  }
}

/// Builds shop/a.toml, confined to shop.
class Confinement : public Publisher {
 protected:
  Confinement() { std::filesystem::create_directories(scratch.path("shop/art")); }

  std::string outcome(const std::string& text, const std::string& output = "shop/b.pdf") const {
    try {
      make_book(scratch.write("shop/a.toml", "worksheet = true\n" + text), scratch.path(output),
                {.threads = 1, .folder = scratch.path("shop")});
      return "built";
    } catch (const Error& error) {
      return error.what();
    }
  }
  void link(const std::string& name, const std::string& target) const {
    std::filesystem::create_symlink(target, scratch.path("shop/" + name));
  }
  static std::string svg(const std::string& inside) {
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xi='http://www.w3.org/2001/XInclude' "
           "viewBox='0 0 9 9'>" +
           inside + "</svg>";
  }
};

TEST_F(Confinement, NoKeyReachesOutOrTellsWhatIsThere) {
  link("out", "..");
  link("linked.md", "../x.md");
  scratch.write("shop/art/page.md", "![a](../../x.md)");
  const std::string few = section(1);
  Words recipes = {"[pages]\nabout = 'linked.md'\n" + few,
                   "[pages]\nabout = 'art/page.md'\n" + few};
  for (const std::string& path : Words{"../x.md", "out/x.md", scratch.path("x.md")}) {
    for (const std::string& text :
         {"logo = '@'\n" + few, "corpus = '@'\n" + few, "[cover]\nart = '@'\n" + few,
          "[pages]\nabout = '@'\n" + few, few + "text = '@'\n", few + "text = '![a](@)'\n",
          few + "from = '@'\n", section(1, "tilepaint", 5) + "picture = '@'\n"}) {
      recipes.push_back(std::string(text).replace(text.find('@'), 1, path));
    }
  }
  for (const std::string& text : recipes) {
    const std::string without = outcome(text);
    EXPECT_THAT(without, HasSubstr("is outside the folder")) << text;
    EXPECT_FALSE(std::filesystem::exists(scratch.path("x.md")));
    scratch.write("x.md", "secret");
    EXPECT_EQ(outcome(text), without);
    std::filesystem::remove(scratch.path("x.md"));
  }
  scratch.write("x.doc", "secret");
  EXPECT_EQ(outcome(few + "text = '../x.doc'\n"), "built");
  EXPECT_THAT(outcome(few, "b.pdf"), HasSubstr("is outside the folder"));
}

TEST_F(Confinement, NorDoesAFileThatNoKeyNames) {
  const std::string text = "corpus = 'c.db'\n" + section(1);
  for (const std::string name :
       {"a.lock.jsonl", "c.db-wal", "c.db-journal", "a.seed-1.lock.jsonl", "a.seed-2.lock.jsonl"}) {
    if (name == "a.seed-1.lock.jsonl") {
      EXPECT_EQ(outcome("seed = 1\n" + text), "built");
    }
    link(name, "../stolen");
    EXPECT_THAT(outcome("seed = 2\n" + text), HasSubstr(name + " is outside the folder"));
    std::filesystem::remove(scratch.path("shop/" + name));
  }
  EXPECT_EQ(scratch.files().size(), 1);
}

TEST_F(Confinement, ASourceIsAPlainFile) {
  for (const char* source : {"-", "4:a1b2c3f", "https://puzz.link/p?sudoku/4/4/1g2s"}) {
    EXPECT_THAT(outcome(cat("[[section]]\nfrom = '", source, "'\n")),
                HasSubstr("there is no such file"));
  }
  scratch.shell("mkfifo shop/pipe");
  EXPECT_THAT(outcome("[[section]]\nfrom = 'pipe'\n"), HasSubstr("is not a plain file"));
}

TEST_F(Confinement, AnSvgShowsNothingFromOutside) {
  link("art/linked.svg", "../../x.svg");
  const auto printed = [&](const std::string& inside) {
    scratch.write("shop/art/a.svg", svg(inside));
    std::filesystem::remove(scratch.path("shop/b.pdf"));
    const std::string end = outcome(section(1) + "text = '![a](art/a.svg)'\n");
    return end == "built" ? read_file(scratch.path("shop/b.pdf")) : end;
  };
  for (const char* inside :
       {"<image href='../../x.svg' width='9' height='9'/>", "<use href='linked.svg#a'/>",
        "<xi:include href='../../x.svg'><xi:fallback/></xi:include>",
        "<xi:include href='linked.svg'><xi:fallback/></xi:include>"}) {
    const std::string without = printed(inside);
    scratch.write("x.svg", svg("<rect id='a' width='5' height='5'/>"));
    EXPECT_TRUE(printed(inside) == without) << inside;
    std::filesystem::remove(scratch.path("x.svg"));
  }
}

TEST_F(Confinement, AVolumeOutsideKeepsItsRecordWhetherOrNotItIsThere) {
  issue("corpus = 'shop/c.db'\n" + section(2));
  std::filesystem::copy(scratch.path("a.lock.jsonl"), scratch.path("shop"));
  const std::string text = "corpus = 'c.db'\n" + section(3);
  const std::string with = outcome(text);
  EXPECT_THAT(with, HasSubstr("is a copy of the lock"));
  std::filesystem::remove(scratch.path("a.toml"));
  EXPECT_EQ(outcome(text), with);
}

}  // namespace
}  // namespace gridsmith::internal::testing
