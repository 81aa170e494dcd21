#include "book/recipe.h"

#include <algorithm>
#include <filesystem>

#include <absl/strings/str_replace.h>

#include "book/keys.h"
#include "book/lock.h"
#include "book/schedule_keys.h"
#include "core/numbers.h"
#include "corpus/corpus.h"
#include "kinds/registry.h"
#include "pipeline/plan.h"

namespace gridsmith::internal::book {
namespace {

/// A section that is locked can do without its picture.
bool has_lost_picture(const Request& request, const Recipe& recipe) {
  const auto picture = request.options.find(kPictureOption);
  std::error_code ignored;
  return picture != request.options.end() && !std::filesystem::exists(picture->second, ignored) &&
         has_lock(recipe);
}

void read_generator_keys(Keys& keys, Request& request, const Recipe& recipe) {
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
        request.options[name] =
            option.value == "FILE" ? keys.path_at(node) : as_text_or_number(node);
      } else if (as_flag(node)) {
        request.options[name] = "true";
      }
      if (has_lost_picture(request, recipe)) return;
      // Tried at once, so that a value which the kind refuses is reported with its line.
      request.picture =
          plan_for({.kind = request.kind, .size = request.size, .options = request.options})
              .request.picture;
    });
  }
}

void require_complete(const Section& section, const Recipe& recipe) {
  if (section.source != Section::Source::kFile && !section.count && !recipe.daily) {
    fail_at(section.at("count"), "the section has no count");
  }
  // Another edition prints from a copy of the lock, and names no corpus.
  if (section.source == Section::Source::kCorpus && recipe.corpus.empty() && !has_lock(recipe)) {
    fail_at({{"corpus"}, section.at().prefix},
            "name the corpus at the top of the recipe: corpus = \"puzzles.db\"");
  }
  if (section.source != Section::Source::kGenerator) return;
  if (section.request.kind == nullptr) fail_at(section.at("kind"), "the section has no kind");
  try {
    if (!has_lost_picture(section.request, recipe)) plan_for(section.request);
  } catch (const Error& error) {
    fail_at(section.at(), error.what());
  }
}

Section read_section(const toml::table& table, const Recipe& recipe) {
  Section section{.place = place_of(table.source()),
                  .number = static_cast<int>(recipe.sections.size()) + 1};
  Request& request = section.request;
  Keys keys(table, recipe.fence, {.section = section.number});
  keys.read("title", section.title, as_text);
  keys.read_markdown("text", section.text);
  keys.read("kind", request.kind, [](Node node) { return &find_kind(as_text(node)); });
  keys.read("size", request.size, [](Node node) { return parse_size(as_text_or_number(node)); });
  keys.with("level", [&](Node node) {
    if (lower_case(as_text(node)) != "any") request.level = parse_level(as_text(node));
  });
  if (recipe.daily) {
    section.weekdays = read_weekdays(keys);
    keys.revisit("count",
                 [](Node) { fail("a daily run has a puzzle for each day; leave this out"); });
  } else {
    keys.read("count", section.count, number_in<int64_t>({1, kMostPuzzles}));
    keys.revisit("days",
                 [](Node) { fail("is for a daily run, whose recipe has a [daily] table"); });
  }
  keys.with("from", [&](Node node) {
    section.source = as_text(node) == "corpus" ? Section::Source::kCorpus : Section::Source::kFile;
    section.file = section.source == Section::Source::kFile ? keys.path_at(node) : "";
  });
  keys.with("order", [&](Node node) {
    const std::string usual = recipe.daily ? "random" : "score";
    const std::string order = lower_case(as_text(node));
    if (order != "file" && order != usual) fail("must be \"", usual, "\" or \"file\"");
    section.keeps_file_order = order == "file";
    if (section.keeps_file_order && section.source != Section::Source::kFile) {
      fail("only a section that is `from` a file can keep its order");
    }
  });
  keys.read("per_page", section.per_page, one_of(kPuzzlesPerPage));
  keys.read("answers_per_page", section.answers_per_page, one_of(kAnswersPerPage));
  keys.read("min_score", request.min_score, number_in<double>({0, 1000}));
  keys.read("max_score", request.max_score, number_in<double>({0, 1000}));
  keys.with("key_steps", [&](Node node) {
    request.key_steps = Interval::parse(as_text_or_number(node));
    check_key_steps(request);
  });
  if (section.source == Section::Source::kGenerator) read_generator_keys(keys, request, recipe);
  keys.refuse_the_rest();
  for (const std::string_view key : {std::string_view("from"), kPictureOption}) {
    if (!table.contains(key)) continue;
    section.path_as_written = std::filesystem::path(as_text(*table.get(key))).lexically_normal();
  }
  require_complete(section, recipe);
  return section;
}

void read_settings(Keys& keys, Recipe& recipe) {
  keys.read("title", recipe.title, as_text);
  keys.read("subtitle", recipe.subtitle, as_text);
  keys.read("author", recipe.author, as_text);
  keys.read("seed", recipe.seed, number_in(kSeeds));
  keys.with("corpus", [&](Node node) {
    recipe.corpus = keys.path_at(node);
    for (const std::string& log : corpus_logs(recipe.corpus)) recipe.fence.admit(log);
  });
  recipe.daily = read_schedule(keys);
}

}  // namespace

Recipe read_recipe(const std::string& path, const Fence& fence) {
  Recipe recipe{.path = fence.admit(path), .fence = fence};
  fence.admit(lock_path(recipe.path));
  const toml::table top = parse_toml(recipe_bytes(recipe.path), recipe.path);
  Keys keys(top, fence);
  read_settings(keys, recipe);
  recipe.look = read_look(keys);
  keys.with("section", [](Node node) {
    if (!node.is_array_of_tables()) fail("begin each section with [[section]]");
  });
  keys.refuse_the_rest();
  if (!top.contains("section")) fail(path, ": the recipe has no [[section]]");
  for (Node section : *top["section"].as_array()) {
    recipe.sections.push_back(read_section(*section.as_table(), recipe));
  }
  if (recipe.daily) refuse_shared_weekdays(recipe.sections);
  if (recipe.title.empty()) recipe.title = recipe.look.headings("puzzles");
  return recipe;
}

std::vector<const Markdown*> texts_of(const Recipe& recipe) {
  std::vector<const Markdown*> texts;
  const auto add = [&](const std::optional<Markdown>& text) {
    if (text) texts.push_back(&*text);
  };
  add(recipe.look.dedication);
  add(recipe.look.introduction);
  add(recipe.look.about);
  for (const Section& section : recipe.sections) add(section.text);
  return texts;
}

std::vector<std::pair<RecipeKey, Art>> pictures_of(const Recipe& recipe) {
  std::vector<std::pair<RecipeKey, Art>> pictures = {{{"logo"}, recipe.look.logo},
                                                     {{"art", "cover"}, recipe.look.cover.art}};
  for (const Markdown* text : texts_of(recipe)) {
    for (const Block& block : text->blocks) pictures.emplace_back(block.key, block.picture);
  }
  std::erase_if(pictures, [](const auto& picture) { return picture.second == nullptr; });
  return pictures;
}

}  // namespace gridsmith::internal::book
