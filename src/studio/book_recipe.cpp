// Editing a recipe, which another program may be editing too.

#include <fstream>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>

#include "studio/book.h"

namespace gridsmith::studio {
namespace {

/// In the order of RecipeField::Type.
constexpr std::array kFieldTypes = {"text",   "paragraphs", "number", "flag",
                                    "choice", "colour",     "path"};

RecipeFile open_recipe(const Call& call) {
  const std::filesystem::path path = recipe_path(call);
  if (std::error_code ignored; !is_regular_file(path, ignored)) {
    throw Error("there is no file " + call.text("recipe"));
  }
  return RecipeFile(path);
}

/// A fingerprint of each section's values, as a section has no name to know it by.
std::vector<std::string> section_prints(const std::vector<RecipeField>& fields) {
  std::vector<std::string> prints;
  for (const RecipeField& field : fields) {
    if (field.key.section == 0) continue;
    prints.resize(field.key.section);
    if (field.value)
      prints.back() = fingerprint(absl::StrCat(prints.back(), field.key.name, "=", *field.value));
  }
  return prints;
}

Json form_of(const RecipeFile& file) {
  const std::vector<RecipeField> fields = file.fields();
  Json described = Json::array();
  for (const RecipeField& field : fields) {
    Json choices = Json::array();
    for (const auto& [value, label] : field.choices)
      choices.push_back({{"value", value}, {"label", label}});
    described.push_back({{"key", json_of(field.key)},
                         {"group", field.group},
                         {"label", field.label},
                         {"type", kFieldTypes.at(static_cast<size_t>(field.type))},
                         {"usual", field.usual},
                         {"help", field.help},
                         {"choices", choices},
                         {"value", field.value ? Json(*field.value) : Json()}});
  }
  return {{"revision", fingerprint(file.text())},
          {"sections", section_prints(fields)},
          {"fields", described}};
}

/// Whether a section is surely the one that the page saw in its place: it is as it was, or all the
/// others are.
bool is_same_section(std::vector<std::string> seen, const std::vector<std::string>& now,
                     int number) {
  if (number < 1 || number > std::min(std::ssize(seen), std::ssize(now))) return false;
  if (seen[number - 1] == now[number - 1]) return true;
  seen[number - 1] = now[number - 1];
  return seen == now;
}

/// Gives why the edit was not made, or nothing.
std::string apply_edit(const Call& call, RecipeFile& file) {
  constexpr const char* kMoved =
      "The sections were changed in another program, so this edit was not made.";
  const std::vector<RecipeField> fields = file.fields();
  const std::vector<std::string> now = section_prints(fields);
  const auto seen = call.maybe<std::vector<std::string>>("sections").value_or(now);
  const RecipeKey key = {call.text("name"), call.text("table"),
                         call.maybe<int>("section").value_or(0)};
  const std::string edit = call.text("edit");
  if (edit == "add") {
    file.add_section();
  } else if (edit == "remove" || edit == "move") {
    if (seen != now) return kMoved;
    edit == "remove" ? file.remove_section(key.section)
                     : file.move_section(key.section, call.maybe<int>("to").value_or(0));
  } else {
    if (key.section != 0 && !is_same_section(seen, now, key.section)) return kMoved;
    const auto field = std::ranges::find(fields, key, &RecipeField::key);
    const std::string theirs = field == fields.end() ? "" : field->value.value_or("");
    if (theirs != call.text("was") && theirs != call.text("value")) {
      return absl::StrCat("“", field == fields.end() ? key.name : field->label,
                          "” was changed in another program, and that change was kept.");
    }
    file.set(key, call.maybe<std::string>("value"));
  }
  return "";
}

Json edit_recipe(Call& call) {
  constexpr int kMostTries = 5;
  static std::mutex editing;
  const std::lock_guard lock(editing);
  for (int tries = 0; tries < kMostTries; ++tries) {
    RecipeFile file = open_recipe(call);
    const std::string base = fingerprint(file.text());
    const std::string conflict = apply_edit(call, file);
    if (file.save()) return {{"base", base}, {"form", form_of(file)}, {"conflict", conflict}};
  }
  throw Error("another program keeps changing " + call.text("recipe"));
}

/// Null if it still has the revision that the page knows.
Json read_form(Call& call) {
  const RecipeFile file = open_recipe(call);
  return fingerprint(file.text()) == call.text("revision") ? Json() : form_of(file);
}

/// Other programs keep their settings in TOML too.
Json list_recipes(Call& call) {
  std::vector<std::string> names = call.files_ending({".toml"});
  std::erase_if(names, [&](const std::string& name) {
    std::string start(1 << 16, ' ');
    std::ifstream(path_inside(call.folder(), name)).read(start.data(), std::ssize(start));
    return !absl::StrContains(start, "section") && !absl::StrContains(start, "title");
  });
  return names;
}

/// Gives its name.
Json new_recipe(Call& call) {
  std::string name(absl::StripAsciiWhitespace(call.text("name")));
  const std::string file = std::filesystem::path(name).filename();
  if (file.empty() || file.starts_with('.')) throw Error("give the book's file a name");
  if (!absl::AsciiStrToLower(name).ends_with(".toml")) name += ".toml";
  const std::filesystem::path path = path_inside(call.folder(), name);
  if (exists(path)) throw Error(name + " exists already: choose another name");
  start_recipe(path);
  return path.lexically_relative(call.folder());
}

}  // namespace

std::filesystem::path recipe_path(const Call& call) {
  call.file("recipe");
  return call.folder() / call.text("recipe");
}

std::string shortened(const Call& call, const std::string& message) {
  return absl::StrReplaceAll(message, {{call.folder().native() + "/", ""}});
}

Actions::mapped_type with_short_paths(Actions::mapped_type action) {
  return [action = std::move(action)](Call& call) {
    try {
      return action(call);
    } catch (const Error& error) {
      throw Error(shortened(call, error.what()));
    }
  };
}

Json json_of(const RecipeKey& key) {
  return {{"name", key.name}, {"table", key.table}, {"section", key.section}};
}

void add_recipe_actions(Actions& actions) {
  actions["recipes"] = list_recipes;
  actions["recipe-new"] = with_short_paths(new_recipe);
  actions["recipe-form"] = with_short_paths(read_form);
  actions["recipe-edit"] = with_short_paths(edit_recipe);
}

}  // namespace gridsmith::studio
