#include <regex>

#include <absl/strings/str_replace.h>

#include "book/bookshop.h"
#include "core/random.h"
#include "gridsmith/recipe.h"
#include "kinds/registry.h"

namespace gridsmith::internal::testing {
namespace {

/// One book, as different people would type it. Each comment is #N and a letter.
const Words kTypedRecipes = {
    R"(#1a My book
title = "Größe"   #2b
author='Zoë'
margin = 0.5

[cover]  #3c
text = """
[[section]]
# "not" a comment""" #4d

#5e about the first
[[section]]
kind = "sudoku"
count = 1_0 #6f
#7g

#8h floats

[[section]]
  kind  =  "futoshiki"
	count	=	0x14
  text = '''
# Heading'''
#9i
[[ "section" ]] #10j
'kind' = "kakuro"
"count" = +30
)",
    R"(cover.text = "日本語 # 😀" #1a
"title" = 'Größe'
cover . "titles" = false
section = [ #1b
  { title = "é😀", kind = "sudoku", count = 10 }, #2c
  {kind="futoshiki",count=20} #3d
  ,{ count = 30 },
] #4e
lines = {}
)",
    R"(cover = { text = "ü,}", titles = true } #1a
fonts = {text="Lato"}
section = [{count = 10}]
)",
    R"(#1a
[[section]]
count = 10
[cover]
#2b
titles = true
[[section]]
[headings]
contents = "Inhoud"
[[section]]
count = 30)",
    "#1a only a comment",
    ""};

const Words kTypedValues = {"plain",
                            "",
                            "7",
                            "0.125",
                            "true",
                            "it's \"x\" \\",
                            "a\nb\n",
                            "\n'''\"\"\"",
                            "x\r\ny\"",
                            "é😀\u2028\x7f\t",
                            "[[section]]\n# x",
                            "\"\n\"\"",
                            "a\\\nb",
                            std::string("a\0b", 3)};

class RecipeEdits : public Bookshop {
 protected:
  using Values = std::map<std::string, std::string>;
  /// The book's own values, and then each section's.
  static std::vector<Values> values_in(const RecipeFile& file) {
    std::vector<Values> all(1);
    for (const RecipeField& field : file.fields()) {
      all.resize(std::max<size_t>(all.size(), field.key.section + 1));
      if (field.value) all[field.key.section][field.key.table + field.key.name] = *field.value;
    }
    return all;
  }

  static Words comments_in(const std::string& text) {
    static const std::regex comment("#[0-9]+[a-z][^\r\n]*");
    Words found(std::sregex_token_iterator(text.begin(), text.end(), comment), {});
    std::ranges::sort(found);
    return found;
  }

  RecipeFile opened(const std::string& text) const {
    return RecipeFile(scratch.write("a.toml", text));
  }
  std::string after_setting(const std::string& text, const RecipeKey& key,
                            const std::optional<std::string>& value) const {
    RecipeFile file = opened(text);
    file.set(key, value);
    return file.text();
  }

  static void edit_at_random(RecipeFile& file, std::vector<Values>& expected, Random& random) {
    const int sections = static_cast<int>(expected.size()) - 1;
    const auto pick = [&](const auto& items) { return items[random.bits() % items.size()]; };
    const auto any_section = [&] { return 1 + static_cast<int>(random.bits() % sections); };
    const uint64_t action = random.bits() % 10;
    if (action == 0) {
      file.add_section();
      expected.push_back({{"kind", "sudoku"}, {"level", "easy"}, {"count", "12"}});
    } else if (action == 1 && sections > 0) {
      const int number = any_section();
      file.remove_section(number);
      expected.erase(expected.begin() + number);
    } else if (action == 2 && sections > 0) {
      const int from = any_section();
      const int to = any_section();
      file.move_section(from, to);
      const Values moved = expected[from];
      expected.erase(expected.begin() + from);
      expected.insert(expected.begin() + to, moved);
    } else {
      RecipeKey key = pick(std::vector<RecipeKey>{{"title"},
                                                  {"margin"},
                                                  {"text", "cover"},
                                                  {"titles", "cover"},
                                                  {"text", "fonts"},
                                                  {"bold", "lines"},
                                                  {"é \"x", "rules"}});
      if (sections > 0 && random.bits() % 2 == 0)
        key = {pick(Words{"kind", "count", "text"}), "", any_section()};
      const auto value = action < 6 ? std::nullopt : std::optional(pick(kTypedValues));
      file.set(key, value);
      expected[key.section].erase(key.table + key.name);
      if (value) expected[key.section][key.table + key.name] = *value;
    }
  }
};

TEST_F(RecipeEdits, ChangeWhatIsAskedAndLoseNoCommentInAnyStyle) {
  uint64_t seed = 0;
  for (const std::string& typed : kTypedRecipes) {
    for (const std::string line_end : {"\n", "\r\n"}) {
      for (const std::string mark : {"", "\xEF\xBB\xBF"}) {
        const std::string text = mark + absl::StrReplaceAll(typed, {{"\n", line_end}});
        RecipeFile file = opened(text);
        std::vector<Values> expected = values_in(file);
        Random random(++seed, 0);
        for (int edit = 0; edit < 25; ++edit) {
          SCOPED_TRACE(file.text());
          ASSERT_NO_THROW(edit_at_random(file, expected, random));
          ASSERT_EQ(values_in(file), expected);
          ASSERT_EQ(comments_in(file.text()), comments_in(text));
          ASSERT_TRUE(file.text().starts_with(mark));
          if (text.find("\r\n") == std::string::npos) continue;
          ASSERT_THAT(absl::StrReplaceAll(file.text(), {{"\r\n", ""}}), Not(HasSubstr("\n")));
        }
      }
    }
  }
}

TEST_F(RecipeEdits, AreUndoneByteForByte) {
  for (const std::string& typed : std::span(kTypedRecipes).first(4)) {
    RecipeFile file = opened(typed);
    for (const RecipeField& field : file.fields()) {
      if (field.value) file.set(field.key, field.value);
      if (field.value || (!field.key.table.empty() && field.key.table != "cover")) continue;
      file.set(field.key, "x");
      file.set(field.key, std::nullopt);
    }
    EXPECT_EQ(file.text(), typed);
    const int last = static_cast<int>(values_in(file).size()) - 1;
    file.move_section(1, last);
    file.move_section(last, 1);
    EXPECT_EQ(sorted_lines(file.text()), sorted_lines(typed));
  }
}

TEST_F(RecipeEdits, ReadAsIfTyped) {
  EXPECT_EQ(after_setting("title  =  'a'  # é\n", {"title"}, "b"), "title  =  'b'  # é\n");
  EXPECT_EQ(after_setting("title = 'a'  # why\nyear = 1", {"title"}, {}), "# why\nyear = 1");
  EXPECT_EQ(after_setting("year = 1", {"title"}, "1984"), "year = 1\ntitle = \"1984\"");
  EXPECT_EQ(after_setting("", {"margin"}, ".5"), "margin = 0.5\n");
  EXPECT_EQ(after_setting("", {"per_page"}, "2"), "per_page = 2\n");
  EXPECT_EQ(after_setting("", {"lessons"}, "false"), "lessons = false\n");
  EXPECT_EQ(after_setting("# one\n[[section]]\n", {"about", "pages"}, "a\nb"),
            "[pages]\nabout = \"\"\"\na\nb\"\"\"\n\n# one\n[[section]]\n");

  const std::string two =
      "# one\n[[section]]\ncount = 1\n# more\n\n# two\n[[section]]\ncount = 2\n";
  RecipeFile file = opened(two);
  file.add_section();
  file.remove_section(3);
  EXPECT_EQ(file.text(), two);
  file.move_section(2, 1);
  EXPECT_EQ(file.text(),
            "# two\n[[section]]\ncount = 2\n\n# one\n[[section]]\ncount = 1\n# more\n");
}

TEST_F(RecipeEdits, AreRefusedWhereTheyCannotBeMade) {
  EXPECT_THROW(opened("title = "), Error);
  EXPECT_THROW(opened("[daily]\n"), Error);
  const std::string text = "cover = 3\n[[section]]\n[section.inner]\na = 1\n[[section]]\n";
  RecipeFile file = opened(text);
  EXPECT_THROW(file.set({"title"}, "\xff"), Error);
  EXPECT_THROW(file.set({"text", "cover"}, "a"), Error);
  EXPECT_THROW(file.set({"section"}, "a"), Error);
  EXPECT_THROW(file.set({.name = "count", .section = 3}, "1"), Error);
  EXPECT_THROW(file.move_section(1, 2), Error);
  EXPECT_THROW(file.move_section(0, 1), Error);
  EXPECT_THROW(file.remove_section(-1), Error);
  EXPECT_EQ(file.text(), text);
}

TEST_F(RecipeEdits, AreNotSavedOverAnotherProgramsEdit) {
  RecipeFile file = opened("year = 1\n");
  file.set({"year"}, "2");
  EXPECT_TRUE(file.save());
  EXPECT_EQ(read_file(scratch.path("a.toml")), "year = 2\n");
  file.set({"year"}, "3");
  scratch.write("a.toml", "year = 4\n");
  EXPECT_FALSE(file.save());
  EXPECT_THAT(scratch.files(), ::testing::ElementsAre(::testing::Pair("a.toml", "year = 4\n")));
}

TEST_F(RecipeEdits, TheFormHasJustTheReadersKeysAndOnlyChoicesThatItTakes) {
  const auto reading_fault = [&](const RecipeFile& file) -> std::string {
    try {
      recipe(file.text());
      return "";
    } catch (const Error& error) {
      return error.what();
    }
  };
  for (const Kind* kind : all_kinds()) {
    const RecipeFile file = opened(cat("[[section]]\nkind = '", kind->name, "'\ncount = 1\n"));
    std::map<std::pair<std::string, int>, std::set<std::string>> keys;
    // These hold tables, or the book's own words.
    keys[{"", 0}] = {"section", "daily", "headings", "rules"};
    for (const RecipeField& field : file.fields()) {
      keys[{field.key.table, field.key.section}].insert(field.key.name);
      if (!field.key.table.empty()) keys[{"", 0}].insert(field.key.table);
      if (kind != all_kinds().front() && field.key.name != "require") continue;
      Words values = field.type == RecipeField::Type::kFlag ? Words{"true"} : Words{};
      for (const auto& choice : field.choices) values.push_back(choice.value);
      for (const std::string& value : values) {
        // These two need a second key.
        if (value == "corpus" || value == "file") continue;
        RecipeFile edited = file;
        edited.set(field.key, value);
        EXPECT_EQ(reading_fault(edited), "") << edited.text();
      }
    }
    for (const auto& [where, names] : keys) {
      RecipeFile edited = file;
      edited.set({"none", where.first, where.second}, "x");
      const std::string list = absl::StrReplaceAll(reading_fault(edited), {{" and ", ", "}});
      const std::set<std::string> read =
          absl::StrSplit(list.substr(list.find("here are ") + 9), ", ");
      EXPECT_EQ(names, read);
    }
  }
}

}  // namespace
}  // namespace gridsmith::internal::testing
