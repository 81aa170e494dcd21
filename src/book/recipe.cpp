#include "book/recipe.h"

#include <algorithm>
#include <filesystem>
#include <span>

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <toml++/toml.h>

#include "core/numbers.h"
#include "kinds/registry.h"
#include "pipeline/plan.h"

namespace gridsmith::internal::book {
namespace {

using Node = const toml::node&;

std::string place_of(const toml::source_region& source) {
  return cat(*source.path, ":", source.begin.line);
}

/// Reads a table's keys by name, and then refuses those that nobody asked for.
class Keys {
 public:
  explicit Keys(const toml::table& table) : table_(table) {}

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
      fail(place_of(node->source()), ": ", key, ": ", error.what());
    }
  }

  template <class Value, class Parse>
  void read(const std::string& key, Value& value, const Parse& parse) {
    with(key, [&](Node node) { value = parse(node); });
  }

  void refuse_the_rest() const {
    const toml::key* first = nullptr;
    for (const auto& [key, node] : table_) {
      if (std::find(asked_.begin(), asked_.end(), key.str()) != asked_.end()) continue;
      if (first == nullptr || key.source().begin < first->source().begin) first = &key;
    }
    if (first == nullptr) return;
    fail(place_of(first->source()), ": unknown key '", first->str(), "': the keys here are ",
         listed(asked_));
  }

 private:
  const toml::table& table_;
  std::vector<std::string> asked_;
};

std::string as_text(Node node) {
  if (!node.is_string()) fail("must be text in quotes");
  return node.ref<std::string>();
}

bool as_flag(Node node) {
  if (!node.is_boolean()) fail("must be true or false");
  return node.ref<bool>();
}

std::string as_text_or_number(Node node) {
  return node.is_integer() ? cat(node.ref<int64_t>()) : as_text(node);
}

const toml::table* as_table(Node node) {
  if (!node.is_table()) fail("must be a table, with its name in [brackets]");
  return node.as_table();
}

template <class Number>
auto number_in(Range<Number> range) {
  return [=](Node node) {
    const auto number =
        std::is_integral_v<Number> ? node.value_exact<Number>() : node.value<Number>();
    if (!number || !range.holds(number)) fail(range.demand());
    return *number;
  };
}

auto one_of(std::span<const int> choices) {
  return [=](Node node) {
    const auto found = std::find(choices.begin(), choices.end(), node.value_exact<int64_t>());
    if (found == choices.end()) fail("must be one of ", absl::StrJoin(choices, ", "));
    return *found;
  };
}

std::string as_path(Node node) {
  if (as_text(node).empty()) fail("must not be empty");
  const std::filesystem::path folder = std::filesystem::path(*node.source().path).parent_path();
  return folder / as_text(node);
}

Paper as_paper(Node node) {
  const std::string name = lower_case(as_text(node));
  if (name != "white" && name != "cream") fail("must be \"white\" or \"cream\"");
  return name == "white" ? Paper::kWhite : Paper::kCream;
}

print::Colour as_colour(Node node) {
  const std::string text = as_text(node);
  uint32_t bits = 0;
  if (text.size() != 7 || text[0] != '#' ||
      !std::all_of(text.begin() + 1, text.end(), absl::ascii_isxdigit) ||
      !absl::SimpleHexAtoi(text.substr(1), &bits)) {
    fail("must be written as \"#rrggbb\"");
  }
  const auto part = [&](unsigned shift) { return ((bits >> shift) & 255U) / 255.0; };
  return {part(16), part(8), part(0)};
}

void read_generator_keys(Keys& keys, Request& request) {
  keys.read("minimal", request.minimal, as_flag);
  keys.read("require", request.require, as_text);
  if (request.kind == nullptr) return;
  if (request.size.area() == 0) request.size = request.kind->default_size;
  keys.revisit("size", [&](Node) { plan_for({.kind = request.kind, .size = request.size}); });
  keys.revisit("require", [&](Node) {
    plan_for({.kind = request.kind,
              .size = request.size,
              .level = request.level,
              .require = request.require});
  });
  for (const Option& option : request.kind->options) {
    const std::string name(option.name);
    keys.with(absl::StrReplaceAll(name, {{"-", "_"}}), [&](Node node) {
      if (!option.value.empty()) {
        request.options[name] = option.value == "FILE" ? as_path(node) : as_text_or_number(node);
      } else if (as_flag(node)) {
        request.options[name] = "true";
      }
      // Tried at once, so that a value which the kind refuses is reported with its line.
      request.picture =
          plan_for({.kind = request.kind, .size = request.size, .options = request.options})
              .request.picture;
    });
  }
}

void require_complete(const Section& section, const Recipe& recipe) {
  if (section.source != Section::Source::kFile && !section.count) fail("the section has no count");
  if (section.source == Section::Source::kCorpus && recipe.corpus.empty()) {
    fail("name the corpus at the top of the recipe: corpus = \"puzzles.db\"");
  }
  if (section.source != Section::Source::kGenerator) return;
  if (section.request.kind == nullptr) fail("the section has no kind");
  plan_for(section.request);
}

Section read_section(const toml::table& table, const Recipe& recipe) {
  Section section{.place = place_of(table.source())};
  Request& request = section.request;
  Keys keys(table);
  keys.read("title", section.title, as_text);
  keys.read("kind", request.kind, [](Node node) { return &find_kind(as_text(node)); });
  keys.read("size", request.size, [](Node node) { return parse_size(as_text_or_number(node)); });
  keys.with("level", [&](Node node) {
    if (lower_case(as_text(node)) != "any") request.level = parse_level(as_text(node));
  });
  keys.read("count", section.count, number_in<int64_t>({1, kMostPuzzles}));
  keys.with("from", [&](Node node) {
    section.source = as_text(node) == "corpus" ? Section::Source::kCorpus : Section::Source::kFile;
    section.file = as_path(node);
  });
  keys.read("per_page", section.per_page, one_of(kPuzzlesPerPage));
  keys.read("answers_per_page", section.answers_per_page, one_of(kAnswersPerPage));
  keys.read("min_score", request.min_score, number_in<double>({0, 1000}));
  keys.read("max_score", request.max_score, number_in<double>({0, 1000}));
  keys.with("key_steps", [&](Node node) {
    request.key_steps = Interval::parse(as_text_or_number(node));
    check_key_steps(request);
  });
  if (section.source == Section::Source::kGenerator) read_generator_keys(keys, request);
  keys.refuse_the_rest();
  try {
    require_complete(section, recipe);
  } catch (const Error& error) {
    fail(section.place, ": ", error.what());
  }
  return section;
}

void read_settings(Keys& keys, Recipe& recipe) {
  keys.read("title", recipe.title, as_text);
  keys.read("subtitle", recipe.subtitle, as_text);
  keys.read("author", recipe.author, as_text);
  keys.read("copyright", recipe.copyright, as_text);
  keys.read("language", recipe.language, as_text);
  keys.read("seed", recipe.seed, number_in(kSeeds));
  keys.read("corpus", recipe.corpus, as_path);
  keys.read("trim", recipe.trim, [](Node node) { return parse_trim(as_text(node)); });
  keys.read("paper", recipe.paper, as_paper);
  keys.read("margin", recipe.margin, number_in<double>({0, 3}));
  keys.read("inside_margin", recipe.inside_margin, number_in<double>({0, 3}));
  keys.read("per_page", recipe.per_page, one_of(kPuzzlesPerPage));
  keys.read("answers_per_page", recipe.answers_per_page, one_of(kAnswersPerPage));
  keys.read("large_print", recipe.large_print, as_flag);
  keys.read("worksheet", recipe.worksheet, as_flag);
}

void read_headings(Keys& keys, Recipe& recipe) {
  for (const std::string& key : recipe.headings.keys()) {
    keys.with(key, [&](Node node) { recipe.headings.replace(key, as_text(node)); });
  }
}

void read_rules(Keys& keys, Recipe& recipe) {
  for (const Kind* kind : all_kinds()) {
    const std::string name(kind->name);
    keys.with(name, [&](Node node) { recipe.rules[name] = as_text(node); });
  }
}

void read_cover(Keys& keys, Recipe& recipe) {
  keys.read("text", recipe.cover_text, as_text);
  keys.read("colour", recipe.cover_colour, as_colour);
}

toml::table parse_toml(const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored) || std::filesystem::is_directory(path, ignored)) {
    fail("cannot read ", path, ": there is no such file");
  }
  try {
    return toml::parse_file(path);
  } catch (const toml::parse_error& error) {
    fail(path, ":", error.source().begin.line, ": ", error.description());
  }
}

}  // namespace

Recipe read_recipe(const std::string& path) {
  const toml::table top = parse_toml(path);
  Recipe recipe{.path = path};
  Keys keys(top);
  read_settings(keys, recipe);
  for (const auto& [name, read_table] :
       {std::pair("headings", &read_headings), {"rules", &read_rules}, {"cover", &read_cover}}) {
    const toml::table* table = nullptr;
    keys.read(name, table, as_table);
    if (table == nullptr) continue;
    Keys inner(*table);
    read_table(inner, recipe);
    inner.refuse_the_rest();
  }
  keys.with("section", [](Node node) {
    if (!node.is_array_of_tables()) fail("begin each section with [[section]]");
  });
  keys.refuse_the_rest();
  if (!top.contains("section")) fail(path, ": the recipe has no [[section]]");
  for (Node section : *top["section"].as_array()) {
    recipe.sections.push_back(read_section(*section.as_table(), recipe));
  }
  if (recipe.title.empty()) recipe.title = recipe.headings("puzzles");
  return recipe;
}

}  // namespace gridsmith::internal::book
