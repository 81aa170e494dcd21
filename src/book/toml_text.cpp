#include "book/toml_text.h"

#include <sstream>

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include "book/toml_source.h"

namespace gridsmith::internal::book {
namespace {

using toml::format_flags;

std::string toml_string(const std::string& text, format_flags flags) {
  std::ostringstream out;
  out << toml::toml_formatter(toml::value(text), flags);
  return out.str();
}

std::string toml_key(const std::string& name) {
  const auto is_bare = [](char c) { return absl::ascii_isalnum(c) || c == '_' || c == '-'; };
  return !name.empty() && std::ranges::all_of(name, is_bare) ? name : toml_string(name, {});
}

/// Ways to write a value, the most readable first. `quote` is how the one before it began.
std::vector<std::string> spellings(const Scalar& value, char quote, const std::string& line_end) {
  if (const auto* flag = std::get_if<bool>(&value)) return {*flag ? "true" : "false"};
  if (const auto* whole = std::get_if<int64_t>(&value)) return {cat(*whole)};
  if (const auto* decimal = std::get_if<double>(&value)) {
    const std::string shortest = shortest_decimal(*decimal);
    return {shortest, shortest + ".0"};
  }
  const auto& text = std::get<std::string>(value);
  std::vector<std::string> ways;
  if (text.find('\n') != std::string::npos) {
    const std::string lines =
        absl::StrReplaceAll(text, {{"\\", "\\\\"}, {"\"\"", "\"\\\""}, {"\n", line_end}});
    ways.push_back(cat(R"(""")", line_end, lines, R"(""")"));
  } else if (quote == '\'' && text.find('\'') == std::string::npos) {
    ways.push_back(cat("'", text, "'"));
  }
  ways.push_back(toml_string(text, format_flags::allow_unicode_strings));
  ways.push_back(toml_string(text, {}));
  return ways;
}

/// Null for a [table] that is not there.
template <class Table>
Table* table_at(Table& top, const RecipeKey& key) {
  if (key.section != 0) {
    Table* section = key.section > 0 ? top["section"][key.section - 1].as_table() : nullptr;
    if (section == nullptr) fail("the recipe has no section ", key.section);
    return section;
  }
  if (key.table.empty()) return &top;
  if (top.contains(key.table) && !top[key.table].is_table()) fail(key.table, " is not a table");
  return top[key.table].as_table();
}

/// A table goes with its last dotted key, and a list of sections with its last header.
toml::table without_empty_parts(toml::table tree) {
  for (auto part = tree.begin(); part != tree.end();) {
    Node node = part->second;
    const bool is_empty = (node.is_table() && node.as_table()->empty()) ||
                          (node.is_array() && node.as_array()->empty());
    part = is_empty ? tree.erase(part) : std::next(part);
  }
  return tree;
}

/// One edit, made both to the text and to a copy of its tree.
class TomlEdit {
 public:
  explicit TomlEdit(const std::string& text) : source_(text), intended_(source_.tree()) {}

  std::string set(const RecipeKey& key, const Scalar& value) {
    const toml::table* table = table_at(source_.tree(), key);
    if (table == nullptr) intended_.insert(key.table, toml::table());
    std::visit(
        [&](const auto& plain) { table_at(intended_, key)->insert_or_assign(key.name, plain); },
        value);
    const toml::node* old = table == nullptr ? nullptr : table->get(key.name);
    if (old != nullptr && !old->is_value()) fail(key.name, " holds more than one value");
    const Stretch place = old == nullptr ? Stretch() : source_.stretch_of(*old);
    // A value that is there already keeps its spelling.
    std::vector<std::string> texts = {text()};
    for (const std::string& written :
         spellings(value, old == nullptr ? '"' : text()[place.begin], eol())) {
      texts.push_back(old == nullptr ? added(table, key, cat(toml_key(key.name), " = ", written))
                                     : replaced(place, written));
    }
    return first_sound(texts);
  }

  std::string remove(const RecipeKey& key) {
    const toml::table* table = table_at(source_.tree(), key);
    if (table == nullptr || !table->contains(key.name)) return first_sound({text()});
    table_at(intended_, key)->erase(key.name);
    if (!table->get(key.name)->is_value()) fail(key.name, " holds more than one value");
    const Stretch value = source_.stretch_of(*table->get(key.name));
    return first_sound(
        {replaced(table->is_inline() ? entry_of(*table, value) : statement_of(value), "")});
  }

  std::string add_section() {
    const toml::array* sections = source_.tree()["section"].as_array();
    intended_.insert("section", toml::array());
    if (!intended_["section"].is_array()) fail("section is not a list");
    intended_["section"].as_array()->push_back(toml::table());
    if (sections != nullptr && sections->empty()) {
      return first_sound({inserted(source_.stretch_of(*sections).begin + 1, "{}")});
    }
    if (sections != nullptr && !source_.has_header(*sections)) {
      return first_sound({inserted(source_.stretch_of(sections->back()).end, ", {}")});
    }
    const size_t at =
        sections == nullptr ? text().size() : source_.block_of(*sections->back().as_table()).end;
    return first_sound({inserted(at, cat(eol(), "[[section]]", eol()))});
  }

  std::string remove_section(int number) {
    const toml::table& section = section_at(number);
    toml::array& sections = *intended_["section"].as_array();
    sections.erase(sections.cbegin() + (number - 1));
    std::vector<Stretch> cuts = {source_.stretch_of(section)};
    if (section.is_inline()) {
      const size_t next = after_comments(cuts.front().end);
      if (text()[next] == ',') cuts.push_back({next, next + 1});
    } else {
      std::ranges::copy(source_.values_of(section), std::back_inserter(cuts));
      for (Stretch& cut : cuts) cut = statement_of(cut);
      // So that adding and removing sections leaves no pile of blank lines.
      const size_t header = cuts.front().begin;
      if (text().substr(0, header).ends_with("\n" + eol()) &&
          text()[cuts.front().end - 1] == '\n') {
        cuts.front().begin -= eol().size();
      }
    }
    std::string edited = text();
    for (auto cut = cuts.rbegin(); cut != cuts.rend(); ++cut) edited.erase(cut->begin, cut->size());
    return first_sound({edited});
  }

  std::string swap_sections(int first) {
    const toml::table& one = section_at(first);
    const toml::table& other = section_at(first + 1);
    *table_at(intended_, {.section = first}) = other;
    *table_at(intended_, {.section = first + 1}) = one;
    const Stretch early = one.is_inline() ? source_.stretch_of(one) : source_.block_of(one);
    const Stretch late = one.is_inline() ? source_.stretch_of(other) : source_.block_of(other);
    const auto part = [&](Stretch stretch) { return text().substr(stretch.begin, stretch.size()); };
    return first_sound({replaced({early.begin, late.end},
                                 cat(part(late), part({early.end, late.begin}), part(early)))});
  }

  const toml::table& section_at(int number) const {
    if (number < 1) fail("the recipe has no section ", number);
    return *table_at(source_.tree(), {.section = number});
  }

 private:
  const std::string& text() const { return source_.text(); }
  const std::string& eol() const { return source_.line_end(); }
  std::string replaced(Stretch old, const std::string& fresh) const {
    return std::string(text()).replace(old.begin, old.size(), fresh);
  }
  std::string inserted(size_t at, const std::string& fresh) const {
    return replaced({at, at}, fresh);
  }

  std::string first_sound(const std::vector<std::string>& texts) const {
    for (const std::string& each : texts) {
      std::string edited = source_.ended_as_typed(each);
      try {
        if (without_empty_parts(toml::parse(edited)) == without_empty_parts(intended_))
          return edited;
      } catch (const toml::parse_error&) {
        continue;
      }
    }
    fail("this change cannot be written into the recipe safely: make it in a text editor");
  }

  std::string added(const toml::table* table, const RecipeKey& key, std::string entry) const {
    if (table == nullptr) {
      const std::string lines = cat("[", toml_key(key.table), "]", eol(), entry, eol());
      const toml::node* sections = source_.tree().get("section");
      if (sections == nullptr || !source_.has_header(*sections))
        return inserted(text().size(), eol() + lines);
      return inserted(source_.start_of_block(section_at(1)), lines + eol());
    }
    const std::vector<Stretch> values = source_.values_of(*table);
    if (table->is_inline()) {
      return values.empty() ? inserted(source_.stretch_of(*table).begin + 1, entry)
                            : inserted(values.back().end, ", " + entry);
    }
    const bool is_top = table == &source_.tree();
    if (is_top && values.empty())
      return inserted(source_.line_start(after_comments(source_.first_line())), entry + eol());
    if (!is_top && !source_.has_header(*table)) entry = cat(toml_key(key.table), ".", entry);
    const Stretch last = values.empty() ? source_.stretch_of(*table) : values.back();
    const size_t start = source_.line_start(last.begin);
    const std::string indent = text().substr(start, source_.skip_blanks(start) - start);
    return inserted(source_.next_line(last.end), cat(indent, entry, eol()));
  }

  size_t after_comments(size_t at) const {
    for (;; at = source_.next_line(at)) {
      at = std::min(text().find_first_not_of(" \t\r\n", at), text().size());
      if (text()[at] != '#') return at;
    }
  }

  /// The lines of a value or a header, but for a comment after it.
  Stretch statement_of(Stretch value) const {
    const size_t start = source_.line_start(value.begin);
    const size_t rest = source_.skip_blanks(value.end);
    if (text()[rest] == '#') return {source_.skip_blanks(start), rest};
    return {start, source_.next_line(rest)};
  }

  /// A value in braces, with its key and one comma.
  Stretch entry_of(const toml::table& table, Stretch value) const {
    const std::vector<Stretch> values = source_.values_of(table);
    const auto found = std::ranges::find(values, value);
    if (found != values.begin()) return {std::prev(found)->end, value.end};
    const size_t start = source_.skip_blanks(source_.stretch_of(table).begin + 1);
    const size_t rest = source_.skip_blanks(value.end);
    return {start, values.size() == 1 ? rest : source_.skip_blanks(rest + 1)};
  }

  TomlSource source_;
  toml::table intended_;
};

}  // namespace

std::string with_value(const std::string& text, const RecipeKey& key, const Scalar& value) {
  return TomlEdit(text).set(key, value);
}

std::string without_key(const std::string& text, const RecipeKey& key) {
  return TomlEdit(text).remove(key);
}

std::string with_new_section(const std::string& text) { return TomlEdit(text).add_section(); }

std::string without_section(const std::string& text, int section) {
  return TomlEdit(text).remove_section(section);
}

std::string with_section_moved(const std::string& text, int from, int to) {
  for (const int number : {from, to}) TomlEdit(text).section_at(number);
  std::string edited = text;
  for (; from < to; ++from) edited = TomlEdit(edited).swap_sections(from);
  for (; from > to; --from) edited = TomlEdit(edited).swap_sections(from - 1);
  return edited;
}

}  // namespace gridsmith::internal::book
