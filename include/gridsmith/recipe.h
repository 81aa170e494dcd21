#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace gridsmith {

/// A place in a recipe: `{"title"}`, `{"art", "cover"}` or `{.name = "count", .section = 2}`.
struct RecipeKey {
  /// Empty for a whole table, section or recipe.
  std::string name{};
  std::string table{};
  /// From 1, and 0 outside the sections.
  int section = 0;

  bool operator==(const RecipeKey&) const = default;
};

/// What a form needs to show one key.
struct RecipeField {
  /// A flag's value is "true" or "false".
  enum class Type { kText, kParagraphs, kNumber, kFlag, kChoice, kColour, kPath };
  struct Choice {
    std::string value;
    std::string label;
  };

  RecipeKey key{};
  /// A heading for the fields that belong together.
  std::string group{};
  std::string label{};
  Type type = Type::kText;
  /// What holds without the key: a value, or a word such as "Automatic".
  std::string usual{};
  std::string help{};
  /// For any type but kChoice, they are only suggestions.
  std::vector<Choice> choices{};
  /// Nothing if the recipe lacks the key.
  std::optional<std::string> value{};
};

/// A book's recipe as text. An edit changes no other key, and no comment, spacing or line end. One
/// that cannot be made so throws an Error and changes nothing. Values are not checked here: a build
/// or a BookPreview does that.
class RecipeFile {
 public:
  /// Throws an Error for a file that is not TOML, or is the recipe of a daily run.
  explicit RecipeFile(std::filesystem::path path);

  const std::string& text() const { return text_; }
  /// The usual keys, present or not, and all others that hold text, a number or a flag.
  std::vector<RecipeField> fields() const;

  /// `value` is as typed in a form, and is written as its field's type. Nothing removes the key.
  void set(const RecipeKey& key, const std::optional<std::string>& value);
  /// Appends a few easy puzzles.
  void add_section();
  /// Sections count from 1. The comments of one that is removed stay.
  void remove_section(int section);
  void move_section(int from, int to);

  /// Replaces the file at one stroke. False, writing nothing, if it has changed since it was read.
  [[nodiscard]] bool save();

 private:
  std::filesystem::path path_;
  std::string saved_;
  std::string text_;
};

}  // namespace gridsmith
