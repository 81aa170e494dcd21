#pragma once

#include <string>
#include <vector>

#include "book/keys.h"

namespace gridsmith::internal::book {

/// Bytes of a text, up to but without `end`.
struct Stretch {
  size_t begin = 0;
  size_t end = 0;

  size_t size() const { return end - begin; }
  auto operator<=>(const Stretch&) const = default;
};

/// A TOML text, with where in it each part of its tree is written.
class TomlSource {
 public:
  /// A last line without an end is given one.
  explicit TomlSource(std::string typed);

  const std::string& text() const { return text_; }
  const toml::table& tree() const { return tree_; }
  const std::string& line_end() const { return line_end_; }
  /// An edited text() with the last line's end, or lack of one, that was typed.
  std::string ended_as_typed(std::string edited) const;

  /// Of a value, or of a table's [header].
  Stretch stretch_of(Node node) const;
  /// Whether it is written as a [header] or [[headers]], and not after a "=" or by dotted keys.
  bool has_header(Node node) const;
  /// The values that follow a table's header or stand in its braces, in the order written.
  std::vector<Stretch> values_of(const toml::table& table) const;

  /// After any byte order mark.
  size_t first_line() const { return line_starts_.front(); }
  size_t line_start(size_t at) const;
  size_t next_line(size_t at) const { return text_.find('\n', at) + 1; }
  /// Past spaces and tabs.
  size_t skip_blanks(size_t at) const { return text_.find_first_not_of(" \t", at); }
  /// The start of the comment lines right above a header.
  size_t start_of_block(const toml::table& table) const;
  /// A header's lines and its keys', with the comments that touch them.
  Stretch block_of(const toml::table& table) const;

 private:
  size_t offset_of(toml::source_position position) const;
  void add_values(const toml::table& table, std::vector<Stretch>& values) const;
  bool is_comment_line(size_t start) const;

  std::string text_;
  std::string line_end_;
  bool was_unended_;
  toml::table tree_;
  std::vector<size_t> line_starts_;
};

}  // namespace gridsmith::internal::book
