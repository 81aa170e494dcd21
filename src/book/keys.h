#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include <absl/strings/str_join.h>
#include <toml++/toml.h>

#include "book/look.h"
#include "core/numbers.h"

// Reading TOML so that each fault is named by its line and key.
namespace gridsmith::internal::book {

using Node = const toml::node&;

std::string recipe_bytes(const std::string& path);
/// `path` names the text in messages.
toml::table parse_toml(std::string_view text, const std::string& path);

/// "book.toml:12".
std::string place_of(const toml::source_region& source);

/// Reads a table's keys by name, and then refuses those that nobody asked for.
class Keys {
 public:
  /// `where` is the table's own place in the recipe.
  Keys(const toml::table& table, const Fence& fence, RecipeKey where = {})
      : table_(table), fence_(fence), where_(std::move(where)) {}

  template <class Use>
  void with(const std::string& key, const Use& use) {
    asked_.push_back(key);
    revisit(key, use);
  }

  /// For a check that had to wait for other keys; a fault is still reported at this key's line.
  template <class Use>
  void revisit(const std::string& key, const Use& use) const {
    const toml::node* node = table_.get(key);
    try {
      if (node != nullptr) use(*node);
    } catch (const Error& error) {
      fail_at({key_named(key), cat(place_of(node->source()), ": ", key, ": ")}, error.what());
    }
  }

  template <class Value, class Parse>
  void read(const std::string& key, Value& value, const Parse& parse) {
    with(key, [&](Node node) { value = parse(node); });
  }

  /// The text itself, or the name of a file that ends in .md.
  void read_markdown(const std::string& key, std::optional<Markdown>& text);

  /// Relative to the recipe.
  std::string path_at(Node node) const;

  /// Has `use` read the keys of the table [key], if there is one.
  void within(const std::string& key, const std::function<void(Keys&)>& use);

  void refuse_the_rest() const;

 private:
  RecipeKey key_named(std::string_view name) const {
    return {std::string(name), where_.table, where_.section};
  }
  Markdown markdown_at(Node node) const;

  const toml::table& table_;
  const Fence& fence_;
  RecipeKey where_;
  std::vector<std::string> asked_;
};

/// The fewest digits that read back as the number.
std::string shortest_decimal(double number);

std::string as_text(Node node);
bool as_flag(Node node);
std::string as_text_or_number(Node node);

template <class Number>
auto number_in(Range<Number> range) {
  return [=](Node node) {
    const auto number =
        std::is_integral_v<Number> ? node.value_exact<Number>() : node.value<Number>();
    if (!number || !range.holds(number)) fail(range.demand());
    return *number;
  };
}

inline auto one_of(std::span<const int> choices) {
  return [=](Node node) {
    const auto found = std::find(choices.begin(), choices.end(), node.value_exact<int64_t>());
    if (found == choices.end()) fail("must be one of ", absl::StrJoin(choices, ", "));
    return *found;
  };
}

}  // namespace gridsmith::internal::book
