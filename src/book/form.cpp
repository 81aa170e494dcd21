#include "book/form.h"

#include <sstream>

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include "book/heading_texts.h"
#include "core/level.h"
#include "engine/grade.h"
#include "kinds/registry.h"

namespace gridsmith::internal::book {
namespace {

using Choices = std::vector<RecipeField::Choice>;
using enum RecipeField::Type;

constexpr const char* kAutomatic = "Automatic";
constexpr const char* kMarkdownHelp = "Markdown, or the name of a .md file";
/// In the order of kLanguages.
constexpr std::array<const char*, kLanguages.size()> kLanguageNames = {
    "English", "German", "French", "Spanish", "Italian"};

/// "Naked pair" for "naked-pair".
std::string label_from(std::string_view name) {
  std::string label = absl::StrReplaceAll(absl_view(name), {{"-", " "}, {"_", " "}});
  if (!label.empty()) label[0] = absl::ascii_toupper(label[0]);
  return label;
}

template <class Items, class Name = std::identity>
Choices choices_from(const Items& items, Name name = {}) {
  Choices choices;
  for (const auto& item : items) {
    const std::string value = cat(std::invoke(name, item));
    choices.push_back({value, label_from(value)});
  }
  return choices;
}

/// Of kinds or printers.
template <class Items>
Choices titled_choices(const Items& items) {
  Choices choices;
  for (const auto* item : items) choices.push_back({cat(item->name), cat(item->title)});
  return choices;
}

std::optional<std::string> as_typed(const toml::node* node) {
  if (node == nullptr || !node->is_value()) return std::nullopt;
  if (node->is_string()) return as_text(*node);
  if (node->is_floating_point()) return shortest_decimal(node->ref<double>());
  std::ostringstream out;
  out << toml::toml_formatter(*node, {});
  return out.str();
}

class FieldList {
 public:
  explicit FieldList(const toml::table& recipe) : recipe_(recipe) {}

  /// Fields go under this heading and into this table, until the next call.
  void open(std::string group, std::string table = "", int section = 0) {
    group_ = std::move(group);
    where_ = {"", std::move(table), section};
  }

  void add(std::string name, std::string label, RecipeField::Type type = kText,
           std::string usual = "", std::string help = "", Choices choices = {}) {
    const toml::table* own = table();
    std::optional<std::string> value = as_typed(own == nullptr ? nullptr : own->get(name));
    fields.push_back({{std::move(name), where_.table, where_.section},
                      group_,
                      std::move(label),
                      type,
                      std::move(usual),
                      std::move(help),
                      std::move(choices),
                      std::move(value)});
  }

  void add_choice(std::string name, std::string label, std::string usual, Choices choices,
                  std::string help = "") {
    add(std::move(name), std::move(label), kChoice, std::move(usual), std::move(help),
        std::move(choices));
  }

  void add_counts_per_page(const std::string& usual) {
    add_choice("per_page", "Puzzles a page", usual, choices_from(kPuzzlesPerPage));
    add_choice("answers_per_page", "Answers a page", usual, choices_from(kAnswersPerPage));
  }

  /// So that a key which is mistyped, or left over from another kind, can be seen and removed.
  void add_the_rest() {
    if (table() == nullptr) return;
    for (const auto& [name, node] : *table()) {
      const RecipeKey key = {cat(name.str()), where_.table, where_.section};
      if (!node.is_value() || std::ranges::count(fields, key, &RecipeField::key) > 0) continue;
      const bool has_lines = node.value_or(std::string()).find('\n') != std::string::npos;
      add(key.name, key.table.empty() ? key.name : cat(key.table, ".", key.name),
          has_lines          ? kParagraphs
          : node.is_number() ? kNumber
                             : kText,
          "", "Clear it to remove the key");
    }
  }

  std::vector<RecipeField> fields;

 private:
  const toml::table* table() const {
    if (where_.section > 0) return recipe_["section"][where_.section - 1].as_table();
    return where_.table.empty() ? &recipe_ : recipe_[where_.table].as_table();
  }

  const toml::table& recipe_;
  std::string group_;
  RecipeKey where_;
};

void describe_titles(FieldList& form) {
  form.open("Title");
  form.add("title", "Title", kText, "Puzzles");
  form.add("subtitle", "Subtitle");
  form.add("author", "Author");
}

void describe_look(FieldList& form) {
  const Choices yes_or_no = {{"true", "Yes"}, {"false", "No"}};
  Choices languages;
  for (const std::string_view tag : kLanguages)
    languages.push_back({cat(tag), kLanguageNames.at(languages.size())});
  form.open("Look");
  form.add_choice("theme", "Theme", kThemeNames.front(), choices_from(kThemeNames));
  form.add_choice("language", "Language", cat(kLanguages.front()), languages);
  form.add_counts_per_page(kAutomatic);
  form.add_choice("lessons", "Lessons on techniques", kAutomatic, yes_or_no);
  form.add_choice("shapes", "Shapes for digits", kAutomatic, yes_or_no);
  form.add("hints", "A hint for each puzzle", kFlag, "false");
  form.add("large_print", "Large print", kFlag, "false");
}

void describe_printing(FieldList& form) {
  form.open("Printing");
  form.add_choice("printer", "Printer", cat(kPrinter.name), titled_choices(kPrinters));
  form.add_choice("paper", "Paper", kPaperNames.front(), choices_from(kPaperNames));
  form.add("trim", "Trim size", kText, cat(kTrims.front().name), "In inches, or as A4 or 130x200mm",
           choices_from(kTrims, &Trim::name));
  form.add("margin", "Margin", kNumber, kAutomatic, "In inches");
  form.add("inside_margin", "Inside margin", kNumber, kAutomatic, "In inches, at the binding");
  form.add("worksheet", "Loose worksheets, with no cover", kFlag, "false");
}

void describe_cover(FieldList& form) {
  form.open("Cover", "cover");
  form.add("text", "Text on the back", kParagraphs);
  form.add("colour", "Colour", kColour, "The theme's");
  form.add("accent", "Accent", kColour, "The theme's");
  form.add("art", "Art", kPath, "The first puzzle", "A PNG, JPEG or SVG file");
  form.add_choice("art_area", "Place of the art", kArtAreaNames.front(),
                  choices_from(kArtAreaNames));
  form.add("titles", "Title and author on the cover", kFlag, "true");
  form.add("sections", "List the sections on the back", kFlag, "false");
}

void describe_own_pages(FieldList& form) {
  form.open("Your own pages", "pages");
  form.add("dedication", "Dedication", kParagraphs, "", kMarkdownHelp);
  form.add("introduction", "Introduction", kParagraphs, "", kMarkdownHelp);
  form.add("about", "About the author", kParagraphs, "", kMarkdownHelp);
}

void describe_imprint(FieldList& form) {
  form.open("Imprint and series");
  form.add("publisher", "Publisher");
  form.add("year", "Year", kNumber);
  form.add("volume", "Volume", kNumber);
  form.add("isbn", "ISBN");
  form.add("copyright", "Copyright notice", kParagraphs, "One with the year and author");
  form.add("logo", "Logo", kPath, "The theme's emblem", "A PNG, JPEG or SVG file, or “none”");
  form.add("corpus", "Corpus", kPath, "", "Volumes that name the same file share no puzzle");
  form.add("seed", "Seed", kNumber, kAutomatic, "Another gives other puzzles");
}

void describe_type(FieldList& form) {
  form.open("Fonts and lines", "fonts");
  form.add("text", "Font of the text", kText, "The theme's", "The name of an installed family");
  form.add("headings", "Font of headings", kText, "That of the text");
  form.add("digits", "Font of digits", kText, "That of the text");
  form.open("Fonts and lines", "lines");
  for (const char* stroke : kStrokeKeys)
    form.add(stroke, label_from(stroke) + " lines", kNumber, kAutomatic, "In points");
}

void describe_generator(FieldList& form, const Kind* kind) {
  Choices techniques;
  if (kind != nullptr) {
    std::vector<Technique> ladder(kind->ladder.begin(), kind->ladder.end());
    ladder.insert(ladder.end(), {kRefutation, kSearch});
    techniques = choices_from(ladder, &Technique::name);
  }
  form.add_choice("require", "Must need", "Any technique", techniques);
  form.add("minimal", "No clue to spare", kFlag, "false");
  if (kind == nullptr) return;
  for (const Option& option : kind->options) {
    const bool is_flag = option.value.empty();
    form.add(absl::StrReplaceAll(cat(option.name), {{"-", "_"}}), label_from(option.name),
             is_flag                  ? kFlag
             : option.value == "FILE" ? kPath
                                      : kText,
             is_flag ? "false" : "", cat(option.help));
  }
}

void describe_section(FieldList& form, const toml::table& section, int number) {
  const bool is_generated = !section.contains("from");
  const auto named = std::ranges::find(
      all_kinds(), lower_case(section["kind"].value_or(std::string())), &Kind::name);
  const Kind* kind = named == all_kinds().end() ? nullptr : *named;
  form.open("Puzzles", "", number);
  form.add_choice("kind", "Kind", is_generated ? "" : "Any", titled_choices(all_kinds()));
  form.add_choice("level", "Level", "Any", choices_from(kLevels, level_name));
  form.add("size", "Size", kNumber,
           is_generated && kind != nullptr ? size_name(kind->default_size) : "Any");
  form.add("count", "Count", kNumber, is_generated ? "" : "All of a file");
  form.open("Title and layout", "", number);
  form.add("title", "Title", kText, "The kind's name");
  form.add("text", "Text", kParagraphs, "", kMarkdownHelp);
  form.add_counts_per_page("As the book");
  form.open("Source and selection", "", number);
  form.add("from", "From", kPath, "Generated", "A file of puzzles, or “corpus”",
           {{"corpus", "The book's corpus"}});
  form.add_choice("order", "Order", "score", {{"score", "By score"}, {"file", "As in the file"}});
  form.add("key_steps", "Key steps", kNumber, kAutomatic, "As 3, 2-4 or 2-");
  form.add("min_score", "Lowest score", kNumber);
  form.add("max_score", "Highest score", kNumber);
  if (is_generated) describe_generator(form, kind);
  form.open("Other keys", "", number);
  form.add_the_rest();
}

}  // namespace

std::vector<RecipeField> fields_of(const toml::table& recipe) {
  FieldList form(recipe);
  describe_titles(form);
  for (int number = 1; const toml::table* section = recipe["section"][number - 1].as_table();
       ++number) {
    describe_section(form, *section, number);
  }
  for (const auto describe : {describe_look, describe_printing, describe_cover, describe_own_pages,
                              describe_imprint, describe_type}) {
    describe(form);
  }
  form.open("Other keys");
  form.add_the_rest();
  for (const auto& [name, node] : recipe) {
    form.open("Other keys", cat(name.str()));
    if (node.is_table()) form.add_the_rest();
  }
  return std::move(form.fields);
}

}  // namespace gridsmith::internal::book
