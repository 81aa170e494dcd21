#include <cerrno>
#include <cstring>

#include <unistd.h>

#include "book/form.h"
#include "book/recipe.h"
#include "book/toml_text.h"
#include "core/output.h"
#include "gridsmith/recipe.h"

namespace gridsmith {
namespace internal::book {
namespace {

/// What does not suit its field stays text, for the reader to say what is wrong with it.
Scalar scalar_for(const RecipeField& field, const std::string& typed) {
  using enum RecipeField::Type;
  const bool is_choice = std::ranges::count(field.choices, typed, &RecipeField::Choice::value) > 0;
  const bool may_be_flag = field.type == kFlag || is_choice || field.key == RecipeKey{"logo"};
  if (may_be_flag && (typed == "true" || typed == "false")) return typed == "true";
  if (field.type != kNumber && !is_choice) return typed;
  if (const auto whole = parse_decimal<int64_t>(typed)) return *whole;
  if (const auto decimal = parse_decimal<double>(typed); kScores.holds(decimal)) return *decimal;
  return typed;
}

}  // namespace
}  // namespace internal::book

RecipeFile::RecipeFile(std::filesystem::path path)
    : path_(std::move(path)), saved_(internal::book::recipe_bytes(path_)), text_(saved_) {
  if (internal::book::parse_toml(text_, path_).contains("daily"))
    internal::book::refuse_daily(path_);
}

std::vector<RecipeField> RecipeFile::fields() const {
  return internal::book::fields_of(internal::book::parse_toml(text_, path_));
}

void RecipeFile::set(const RecipeKey& key, const std::optional<std::string>& value) {
  namespace book = internal::book;
  if (key.name.empty() || (key.section != 0 && !key.table.empty())) {
    internal::fail("name one key, of either a table or a section");
  }
  const std::vector<RecipeField> all = fields();
  const auto found = std::ranges::find(all, key, &RecipeField::key);
  const RecipeField field = found == all.end() ? RecipeField() : *found;
  text_ = value ? book::with_value(text_, key, book::scalar_for(field, *value))
                : book::without_key(text_, key);
}

void RecipeFile::add_section() {
  RecipeFile longer = *this;
  longer.text_ = internal::book::with_new_section(text_);
  const int number = std::ranges::max(longer.fields(), {}, [](const RecipeField& field) {
                       return field.key.section;
                     }).key.section;
  for (const auto& [name, value] :
       {std::pair("kind", "sudoku"), {"level", "easy"}, {"count", "12"}}) {
    longer.set({.name = name, .section = number}, value);
  }
  text_ = std::move(longer.text_);
}

void RecipeFile::remove_section(int section) {
  text_ = internal::book::without_section(text_, section);
}

void RecipeFile::move_section(int from, int to) {
  text_ = internal::book::with_section_moved(text_, from, to);
}

bool RecipeFile::save() {
  if (text_ == saved_) return true;
  if (access(path_.c_str(), W_OK) != 0)
    internal::fail("cannot write ", path_.native(), ": ", std::strerror(errno));
  internal::Output output(std::filesystem::absolute(path_));
  output.write(text_);
  if (!output.commit_if([&] { return internal::book::recipe_bytes(path_) == saved_; }))
    return false;
  saved_ = text_;
  return true;
}

}  // namespace gridsmith
