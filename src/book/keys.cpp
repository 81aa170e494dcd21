#include "book/keys.h"

#include <filesystem>

#include "core/input.h"
#include "records/json_text.h"

namespace gridsmith::internal::book {
namespace {

constexpr size_t kMostRecipeMegabytes = 16;

std::filesystem::path beside_recipe(Node node) {
  return std::filesystem::path(*node.source().path).parent_path() / as_text(node);
}

/// Whether a page's value names a file, which must then be of text.
bool names_page_file(Node node, const Fence& fence) {
  const std::string text = lower_case(as_text(node));
  if (text.empty() || text.find('\n') != std::string::npos) return false;
  if (text.ends_with(".md") || text.ends_with(".markdown") || text.ends_with(".txt")) return true;
  const std::filesystem::path path = beside_recipe(node);
  if (std::error_code ignored;
      path.has_extension() && fence.admits(path) && is_regular_file(path, ignored)) {
    fail(path.string(), " is not Markdown: save its text in a file whose name ends in .md");
  }
  return false;
}

}  // namespace

std::string recipe_bytes(const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored) || std::filesystem::is_directory(path, ignored)) {
    fail("cannot read ", path, ": there is no such file");
  }
  return file_bytes(path, "a recipe", kMostRecipeMegabytes);
}

toml::table parse_toml(std::string_view text, const std::string& path) {
  try {
    return toml::parse(text, std::string_view(path));
  } catch (const toml::parse_error& error) {
    fail(path, ":", error.source().begin.line, ": ", error.description());
  }
}

std::string place_of(const toml::source_region& source) {
  return cat(*source.path, ":", source.begin.line);
}

void Keys::within(const std::string& key, const std::function<void(Keys&)>& use) {
  const toml::table* table = nullptr;
  with(key, [&](Node node) {
    if (!node.is_table()) fail("must be a table, with its name in [brackets]");
    table = node.as_table();
  });
  if (table == nullptr) return;
  Keys inner(*table, fence_, {.table = key});
  use(inner);
  inner.refuse_the_rest();
}

void Keys::refuse_the_rest() const {
  const toml::key* first = nullptr;
  for (const auto& [key, node] : table_) {
    if (std::find(asked_.begin(), asked_.end(), key.str()) != asked_.end()) continue;
    if (first == nullptr || key.source().begin < first->source().begin) first = &key;
  }
  if (first == nullptr) return;
  fail_at({key_named(first->str()), cat(place_of(first->source()), ": ")}, "unknown key '",
          first->str(), "': the keys here are ", listed(asked_));
}

std::string shortest_decimal(double number) {
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr};
}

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

std::string Keys::path_at(Node node) const {
  if (as_text(node).empty()) fail("must not be empty");
  return fence_.admit(beside_recipe(node));
}

Markdown Keys::markdown_at(Node node) const {
  const std::string text = as_text(node);
  if (!names_page_file(node, fence_)) {
    const toml::source_region& source = node.source();
    const int last_line = static_cast<int>(source.end.line);
    return parse_markdown(
        text, *source.path,
        std::max<int>(source.begin.line, last_line - std::ranges::count(text, '\n')), fence_);
  }
  const std::string path = path_at(node);
  const std::string bytes = file_bytes(path, "Markdown", 1);
  if (!is_utf8(bytes)) fail(path, " is not UTF-8 text: save it as that");
  return parse_markdown(bytes, path, 1, fence_);
}

void Keys::read_markdown(const std::string& key, std::optional<Markdown>& text) {
  with(key, [&](Node node) {
    text = markdown_at(node);
    for (Block& block : text->blocks) block.key = key_named(key);
  });
}

}  // namespace gridsmith::internal::book
