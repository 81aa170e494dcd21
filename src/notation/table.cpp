#include "notation/table.h"

#include <utility>

#include <absl/strings/ascii.h>

namespace gridsmith::internal {
namespace {

constexpr size_t kTabWidth = 8;
/// The first byte of the arrows, wedges and boxes in UTF-8.
constexpr char kDrawingLead = '\xE2';
constexpr size_t kMaxCsvFields = 1000;

constexpr auto kLikenesses = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"∧⋀˄Λ", "^"},
     {"∨⋁˅", "v"},
     {"·•⋅", "."},
     {"\u00A0\u2007\u202F", " "},
     {"│┃║", "|"},
     {"─━═", "-"},
     {"┌┬┐├┼┤└┴┘┏┳┓┣╋┫┗┻┛╔╦╗╠╬╣╚╩╝", "+"}});

bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

std::string_view take_character(std::string_view& text) {
  size_t length = std::min<size_t>(text.size(), 1);
  while (length < text.size() && continues_character(text[length]) &&
         !absl::ascii_isascii(text[0])) {
    ++length;
  }
  return std::exchange(text, text.substr(length)).substr(0, length);
}

std::string_view likeness(std::string_view character) {
  if (character.size() == 1) return character;
  for (const auto& [family, plain] : kLikenesses) {
    if (has_part(family, character)) return plain;
  }
  return character;
}

bool ends_field(char c) { return c == ',' || c == ';' || c == '\t'; }
bool is_padding(char c) { return c == ' ' || c == '"' || c == '[' || c == ']'; }

}  // namespace

TypedRow::TypedRow(const Line& line)
    : number(line.number),
      text(trimmed(line.text)),
      drawing_marks(std::ranges::count(text, kDrawingLead)),
      is_prose(has_word(text)) {
  // The cells point into it, so it must never grow.
  spelling_.reserve(line.text.size());
  bool in_cell = false;
  bool filled = false;
  for (std::string_view rest = line.text; !rest.empty() && std::ssize(cells) < kMaxTableSide;) {
    const std::string_view character = likeness(take_character(rest));
    const char symbol = absl::ascii_isascii(character[0]) ? character[0] : '?';
    const bool was_in_cell = std::exchange(in_cell, false);
    if (ends_field(symbol)) {
      if (!std::exchange(filled, false)) cells.push_back({{}, drawn.size(), bars, fields - 1});
      ++fields;
    } else if (symbol == '|') {
      filled = true;
      ++bars;
    } else if (!is_padding(symbol)) {
      if (!was_in_cell)
        cells.push_back({{spelling_.end(), spelling_.end()}, drawn.size(), bars, fields - 1});
      for (const char byte : character) spelling_ += byte;
      cells.back().text = {cells.back().text.data(), cells.back().text.size() + character.size()};
      in_cell = filled = true;
    }
    drawn += symbol == '\t' ? ' ' : symbol;
    while (symbol == '\t' && drawn.size() % kTabWidth != 0) drawn += ' ';
  }
  if (fields > 1 && !filled) cells.push_back({{}, drawn.size(), bars, fields - 1});
  for (const TypedCell& cell : cells) {
    if (!cell.text.empty()) words.push_back(cell.text);
  }
  drawn.erase(drawn.find_last_not_of(' ') + 1);
  is_rule = has_only(drawn, "-=+*|!.:' ") && (has_part(drawn, "--") || has_any(drawn, "=+"));
}

std::vector<TypedCell> characters(std::span<const TypedCell> cells) {
  std::vector<TypedCell> apart;
  for (TypedCell rest : cells) {
    do {
      apart.push_back({take_character(rest.text), rest.column++, rest.bars, rest.field});
    } while (!rest.text.empty() && std::ssize(apart) < kMaxTableSide);
  }
  return apart;
}

std::vector<TypedCell> cut_at(std::span<const TypedCell> cells, std::string_view marks) {
  std::vector<TypedCell> parts;
  for (int cuts = 0; const auto& [text, column, bars, field] : cells) {
    for (size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
      end = std::min(text.find_first_of(marks, start), text.size());
      if (end > start || text.empty())
        parts.push_back({text.substr(start, end - start), column + start, bars + cuts, field});
      cuts += end < text.size() ? 1 : 0;
    }
  }
  return parts;
}

bool has_word(std::string_view line) {
  int letters = 0;
  for (const char byte : line) {
    if (continues_character(byte)) continue;
    // These lead bytes are the world's scripts.
    const auto lead = static_cast<unsigned char>(byte);
    const bool letter = absl::ascii_isalpha(byte)
                            ? !is_any(byte, "vVxX")
                            : lead == 0xC3 || (lead >= 0xCE && byte != kDrawingLead);
    letters = letter ? letters + 1 : 0;
    if (letters == 2) return true;
  }
  return false;
}

const TypedRow& Table::operator[](int ahead) {
  static const TypedRow past_the_end;
  const Line* line = ahead < kMaxTableSide ? peek(ahead) : nullptr;
  if (line == nullptr) return past_the_end;
  while (!rows_.empty() && rows_.front().number < line->number - ahead) rows_.pop_front();
  while (std::ssize(rows_) <= ahead) rows_.emplace_back(*peek(static_cast<int>(rows_.size())));
  return rows_[ahead];
}

std::optional<CsvRow> peek_csv_row(Lines& lines, char separator, int most_lines) {
  std::vector<std::string> fields = {""};
  int length = 0;
  size_t bytes = 0;
  for (bool quoted = false; length == 0 || quoted; ++length) {
    const Line* line = length < most_lines && bytes <= kMaxLineBytes ? lines.peek(length) : nullptr;
    if (line == nullptr || !line->fault.empty()) return std::nullopt;
    const std::string_view text = line->text;
    bytes += text.size();
    if (quoted) fields.back() += '\n';
    for (size_t i = 0; i < text.size() && fields.size() <= kMaxCsvFields; ++i) {
      if (quoted && text.substr(i, 2) == "\"\"") {
        fields.back() += text[i++];
      } else if (text[i] == '"' && (quoted || trimmed(fields.back()).empty())) {
        quoted = !quoted;
      } else if (text[i] == separator && !quoted) {
        fields.emplace_back();
      } else {
        fields.back() += text[i];
      }
    }
  }
  while (!fields.empty() && trimmed(fields.back()).empty()) fields.pop_back();
  return CsvRow{std::move(fields), length};
}

}  // namespace gridsmith::internal
