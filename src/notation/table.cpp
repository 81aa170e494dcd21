#include "notation/table.h"

#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

namespace gridsmith::internal {
namespace {

constexpr size_t kTabWidth = 8;
/// The first byte of the arrows, wedges and boxes in UTF-8.
constexpr char kDrawingLead = '\xE2';
constexpr size_t kMaxCsvFields = 1000;

constexpr auto kLikenesses = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"∧⋀˄Λ", "^"},
     {"∨⋁˅", "v"},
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

/// The digits and dots at the start, of which most long words are made. A slash lies between those.
std::string_view take_plain_run(std::string_view& text) {
  const size_t length =
      std::ranges::find_if(text, [](char c) { return c < '.' || c > '9'; }) - text.begin();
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
bool is_padding(char c) { return c == ' ' || c == '"' || c == '\'' || c == '[' || c == ']'; }

bool is_missing_number(std::string_view word) {
  return word == "-1" || word == "null" || word == "None";
}

/// "5.0" is how a table of floats saves 5.
std::string_view without_point(std::string_view word) {
  return word.size() > 2 && word.ends_with(".0") ? word.substr(0, word.size() - 2) : word;
}

/// Whether the quote that seems to close `field`, lines after it began, opens another instead.
bool opens_field(std::string_view field, std::string_view rest, char separator) {
  const size_t next = rest.find_first_not_of(' ');
  return next < rest.size() && rest[next] != separator && has_part(field, "\n");
}

/// Goes on with the last of `fields`. False if a quote was left open on an earlier line.
bool add_csv_line(std::string_view text, char separator, bool& quoted,
                  std::vector<std::string>& fields) {
  for (size_t i = 0; i < text.size() && fields.size() <= kMaxCsvFields; ++i) {
    if (quoted && text.substr(i, 2) == "\"\"") {
      fields.back() += text[i++];
    } else if (text[i] == '"' && (quoted || trimmed(fields.back()).empty())) {
      quoted = !quoted;
      if (!quoted && opens_field(fields.back(), text.substr(i + 1), separator)) return false;
    } else if (text[i] == separator && !quoted) {
      fields.emplace_back();
    } else {
      fields.back() += text[i];
    }
  }
  return true;
}

bool holds_unsolved_puzzle(std::string_view field) {
  field = trimmed(field);
  return !has_any(field, " \"\n") && is_one_line_puzzle(field) && !has_only(field, "123456789");
}

/// Whether `line`, with which the field `quoted` starts, is the rest of a row with its own puzzle.
bool finishes_row(const std::string& line, const std::vector<std::string>& fields, size_t quoted,
                  char separator) {
  const std::vector<std::string> parts = absl::StrSplit(line, separator);
  if (quoted + parts.size() != fields.size()) return false;
  for (size_t part = 1; part < parts.size(); ++part) {
    const std::string& own = fields[quoted + part];
    if (parts[part] != own && holds_unsolved_puzzle(parts[part]) && holds_unsolved_puzzle(own))
      return true;
  }
  return false;
}

/// Whether a quoted field has lines that are rows themselves, with a puzzle where this row has its.
bool swallows_rows(const std::vector<std::string>& fields, char separator) {
  for (size_t quoted = 0; quoted < fields.size(); ++quoted) {
    const std::vector<std::string> lines = absl::StrSplit(fields[quoted], '\n');
    if (lines.size() > 1 && finishes_row(lines[0], fields, quoted, separator)) return true;
    for (const std::string& line : std::span(lines).subspan(1)) {
      const std::vector<std::string> parts = absl::StrSplit(line, separator);
      if (parts.size() < 2 || (parts.size() != fields.size() && parts.size() != quoted + 1))
        continue;
      for (size_t column = 0; column < parts.size(); ++column) {
        const std::string_view own =
            column == quoted ? std::string_view(lines[0]).substr(0, lines[0].find(separator))
                             : fields[column];
        if (holds_unsolved_puzzle(parts[column]) && holds_unsolved_puzzle(own)) return true;
      }
    }
  }
  return false;
}

}  // namespace

TypedRow::TypedRow(const Line& line) : number(line.number), plain_(with_plain_marks(line.text)) {
  const std::string_view row = without_notes(plain_);
  text = trimmed(row);
  drawing_marks = static_cast<int>(std::ranges::count(text, kDrawingLead));
  is_prose = has_word(text) || text.starts_with("```");
  // The comma after a list ends the row, and not a field.
  cut(text.ends_with("],") ? row.substr(0, row.rfind(',')) : row);
  spell_numbers();
  for (const TypedCell& cell : cells) {
    if (!cell.text.empty()) words.push_back(cell.text);
  }
  is_rule = has_only(drawn, "-=+*|!.:' ") && (has_part(drawn, "--") || has_any(drawn, "=+"));
}

void TypedRow::cut(std::string_view line) {
  // The cells point into it, so it must never grow.
  spelling_.reserve(line.size());
  const auto add_to_cell = [&](std::string_view more) {
    spelling_ += more;
    cells.back().text = {cells.back().text.data(), cells.back().text.size() + more.size()};
  };
  bool in_cell = false;
  bool filled = false;
  for (std::string_view rest = line; !rest.empty() && std::ssize(cells) < kMaxTableSide;) {
    if (const std::string_view run = in_cell ? take_plain_run(rest) : ""; !run.empty()) {
      add_to_cell(run);
      drawn += run;
      continue;
    }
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
      add_to_cell(character);
      in_cell = filled = true;
    }
    drawn += symbol == '\t' ? ' ' : symbol;
    while (symbol == '\t' && drawn.size() % kTabWidth != 0) drawn += ' ';
  }
  if (fields > 1 && !filled) cells.push_back({{}, drawn.size(), bars, fields - 1});
  drawn.erase(drawn.find_last_not_of(' ') + 1);
}

void TypedRow::spell_numbers() {
  // With fewer cells, -1 may be a blank and a 1 in a box.
  constexpr size_t kFewestCells = 3;
  const auto is_number = [](const TypedCell& cell) {
    const std::string_view word = without_point(cell.text);
    return is_missing_number(word) || (word.size() <= 2 && has_only(word, kDecimalDigits));
  };
  const auto is_odd = [](const TypedCell& cell) {
    return cell.text.size() > 2 || cell.text == "-1";
  };
  if (cells.size() < kFewestCells || std::ranges::none_of(cells, is_odd) ||
      !std::ranges::all_of(cells, is_number))
    return;
  for (TypedCell& cell : cells) {
    cell.text = without_point(cell.text);
    if (is_missing_number(cell.text)) cell.text = ".";
  }
  is_prose = false;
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

const TypedRow& Table::operator[](int ahead) {
  static const TypedRow past_the_end;
  // Every form starts by asking for this one.
  if (ahead == 0 && !rows_.empty() && rows_.front().number == taken() + 1) return rows_.front();
  const Line* line = ahead < kMaxTableSide ? peek(ahead) : nullptr;
  if (line == nullptr) return past_the_end;
  while (!rows_.empty() && rows_.front().number < line->number - ahead) rows_.pop_front();
  while (std::ssize(rows_) <= ahead) rows_.emplace_back(*peek(static_cast<int>(rows_.size())));
  return rows_[ahead];
}

int Table::past_rule(int ahead, bool is_double_spaced) {
  const int rule = is_double_spaced && (*this)[ahead].is_empty() ? ahead + 1 : ahead;
  return (*this)[rule].is_rule ? rule + 1 : ahead;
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
    if (!add_csv_line(text, separator, quoted, fields)) return std::nullopt;
  }
  if (length > 1 && swallows_rows(fields, separator)) return std::nullopt;
  while (!fields.empty() && trimmed(fields.back()).empty()) fields.pop_back();
  return CsvRow{std::move(fields), length};
}

}  // namespace gridsmith::internal
