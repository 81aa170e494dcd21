#include "book/toml_source.h"

namespace gridsmith::internal::book {
namespace {

/// Whether a value, which may be a string of many lines, lies across `at`.
bool is_in_value(const TomlSource& source, Node node, size_t at) {
  const auto holds = [&](Node part) { return is_in_value(source, part, at); };
  if (const toml::array* items = node.as_array())
    return std::any_of(items->begin(), items->end(), holds);
  if (const toml::table* table = node.as_table()) {
    return std::any_of(table->begin(), table->end(),
                       [&](const auto& entry) { return holds(entry.second); });
  }
  const Stretch value = source.stretch_of(node);
  return value.begin < at && at < value.end;
}

}  // namespace

TomlSource::TomlSource(std::string typed)
    : text_(std::move(typed)),
      line_end_(text_.substr(0, text_.find('\n') + 1).ends_with("\r\n") ? "\r\n" : "\n"),
      was_unended_(!text_.empty() && !text_.ends_with('\n')) {
  if (was_unended_) text_ += line_end_;
  tree_ = parse_toml(text_, "the recipe");
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  line_starts_ = {text_.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0};
  while (line_starts_.back() < text_.size()) line_starts_.push_back(next_line(line_starts_.back()));
}

std::string TomlSource::ended_as_typed(std::string edited) const {
  if (was_unended_ && edited.ends_with('\n'))
    edited.resize(edited.size() - (edited.ends_with("\r\n") ? 2 : 1));
  return edited;
}

/// Its columns count characters.
size_t TomlSource::offset_of(toml::source_position position) const {
  size_t at = line_starts_.at(position.line - 1);
  for (size_t column = 1; column < position.column && at < text_.size(); ++column) {
    do {
      ++at;
    } while ((text_[at] & 0xC0) == 0x80);
  }
  return at;
}

Stretch TomlSource::stretch_of(Node node) const {
  return {offset_of(node.source().begin), offset_of(node.source().end)};
}

bool TomlSource::has_header(Node node) const {
  if (node.is_array_of_tables()) return has_header(node.as_array()->front());
  return node.is_table() && text_[stretch_of(node).begin] == '[';
}

void TomlSource::add_values(const toml::table& table, std::vector<Stretch>& values) const {
  for (const auto& [key, node] : table) {
    if (has_header(node)) continue;
    if (node.is_table() && !node.as_table()->is_inline()) {
      add_values(*node.as_table(), values);
    } else {
      values.push_back(stretch_of(node));
    }
  }
}

std::vector<Stretch> TomlSource::values_of(const toml::table& table) const {
  std::vector<Stretch> values;
  add_values(table, values);
  std::ranges::sort(values);
  return values;
}

size_t TomlSource::line_start(size_t at) const {
  return *std::prev(std::ranges::upper_bound(line_starts_, at));
}

bool TomlSource::is_comment_line(size_t start) const {
  return start < text_.size() && text_[skip_blanks(start)] == '#' &&
         !is_in_value(*this, tree_, start);
}

size_t TomlSource::start_of_block(const toml::table& table) const {
  size_t start = line_start(stretch_of(table).begin);
  while (start > first_line() && is_comment_line(line_start(start - 1)))
    start = line_start(start - 1);
  return start;
}

Stretch TomlSource::block_of(const toml::table& table) const {
  const std::vector<Stretch> values = values_of(table);
  const size_t after_keys = next_line(values.empty() ? stretch_of(table).begin : values.back().end);
  size_t end = after_keys;
  while (is_comment_line(end)) end = next_line(end);
  // Comments that touch the next header are its own.
  const bool meets_header = end < text_.size() && text_[skip_blanks(end)] == '[';
  return {start_of_block(table), meets_header ? after_keys : end};
}

}  // namespace gridsmith::internal::book
