#include "records/csv_reader.h"

#include <algorithm>
#include <array>
#include <sstream>
#include <utility>

#include "records/csv_writer.h"
#include "records/json_text.h"
#include "records/record_json.h"
#include "records/stray_lines.h"

namespace gridsmith::internal {
namespace {

/// In order of preference.
constexpr auto kPuzzleColumns = std::to_array<std::string_view>(
    {"puzzle", "puzzles", "quizzes", "quiz", "question", "grid", "givens"});
constexpr size_t kMaxColumns = 1000;
/// A cell may hold a drawn puzzle, but a quote that is never closed must not swallow the file.
constexpr int kMaxRowLines = 250;

/// Splits the lines of one row at the separators that are outside quotes.
class RowSplitter {
 public:
  explicit RowSplitter(char separator) : separator_(separator) {}

  /// Returns whether the row is whole.
  bool add(std::string_view line) {
    if (quoted_) cells_.back() += '\n';
    for (size_t i = 0; i < line.size() && cells_.size() <= kMaxColumns; ++i) {
      if (quoted_ && line.substr(i, 2) == "\"\"") {
        cells_.back() += line[i++];
      } else if (line[i] == '"' && (quoted_ || trimmed(cells_.back()).empty())) {
        quoted_ = !quoted_;
      } else if (line[i] == separator_ && !quoted_) {
        cells_.emplace_back();
      } else {
        cells_.back() += line[i];
      }
    }
    return !quoted_;
  }

  /// Without the empty ones at the end, which spreadsheets add and drop freely.
  std::vector<std::string> cells() && {
    while (!cells_.empty() && trimmed(cells_.back()).empty()) cells_.pop_back();
    return std::move(cells_);
  }

 private:
  char separator_;
  bool quoted_ = false;
  std::vector<std::string> cells_ = {""};
};

std::vector<std::string> take_cells(Lines& lines, char separator) {
  RowSplitter row(separator);
  size_t bytes = 0;
  for (int count = 0; count < kMaxRowLines && bytes <= kMaxLineBytes; ++count) {
    const Line* line = lines.peek(count);
    if (line == nullptr || !line->fault.empty()) break;
    bytes += line->text.size();
    if (row.add(line->text)) {
      lines.take(count + 1);
      return std::move(row).cells();
    }
  }
  fail("the row has a quote that is not closed");
}

/// Without the apostrophe that keeps a spreadsheet from running it.
std::string_view unguarded(std::string_view cell) {
  return cell.starts_with('\'') && looks_like_formula(cell) ? cell.substr(1) : cell;
}

std::vector<std::string> column_names(std::vector<std::string> cells) {
  for (std::string& cell : cells) cell = std::string(unguarded(trimmed(cell)));
  return cells;
}

std::string cell_json(std::string_view cell) {
  // A longer run of digits is a code or a grid, which a JSON reader would round.
  constexpr size_t kLongestNumber = 20;
  if (!is_utf8(cell)) fail("the row is not UTF-8 text: save the file as UTF-8");
  const std::string_view bare = trimmed(cell);
  if (bare.size() <= kLongestNumber && is_json_number(bare)) return std::string(bare);
  return json_quoted(unguarded(cell));
}

PuzzlePtr puzzle_in_cell(std::string_view cell, const FormChoice& choice) {
  std::string_view text = trimmed(cell);
  // People type an apostrophe to keep a row of digits from becoming a number.
  if (text.starts_with('\'')) cell = text = text.substr(1);
  if (text.empty()) fail("the puzzle column is empty");
  if (text.starts_with('{')) return parse_json_record(text).puzzle;
  if (lower_case(text).find("e+") != std::string::npos && text.size() < 25) {
    fail("a spreadsheet has rounded the puzzle to ", text, ": format the column as text");
  }
  std::istringstream in{std::string(cell)};
  Lines lines(in);
  while (trimmed(lines.peek()->text).empty()) lines.take();
  try {
    PuzzlePtr puzzle = (choice.kind() != nullptr ? choice : FormChoice()).read(lines);
    if (!puzzle) fail(stray_line_cause(text));
    while (lines.peek() != nullptr) {
      if (!trimmed(lines.take().text).empty()) fail("the puzzle column has more than a puzzle");
    }
    return puzzle;
  } catch (const LineError& error) {
    // Its line is one of the cell, not of the file.
    fail(error.what());
  }
}

/// Whether the column restates the puzzle or its answer, in a shape that JSON does not use.
bool restates(const std::string& name, const Kind& kind) {
  const std::string lower = lower_case(name);
  return name == "kind" || name == "size" || name == "techniques" || lower == "solution" ||
         std::count(kind.fields.begin(), kind.fields.end(), name) > 0;
}

}  // namespace

CsvTable::CsvTable(char separator, std::vector<std::string> names, size_t puzzle_column)
    : separator_(separator), names_(std::move(names)), puzzle_column_(puzzle_column) {}

std::optional<CsvTable> CsvTable::from_header(std::string_view line, bool alone_too) {
  for (const char separator : {',', ';', '\t'}) {
    if (!alone_too && line.find(separator) == std::string_view::npos) continue;
    RowSplitter row(separator);
    if (!row.add(line)) continue;
    std::vector<std::string> names = column_names(std::move(row).cells());
    for (const std::string_view wanted : kPuzzleColumns) {
      for (size_t column = 0; column < names.size(); ++column) {
        if (lower_case(names[column]) == wanted) return CsvTable(separator, names, column);
      }
    }
  }
  return std::nullopt;
}

std::optional<Record> CsvTable::take_row(Lines& lines, const FormChoice& choice) const {
  const std::vector<std::string> cells = take_cells(lines, separator_);
  if (cells.empty() || column_names(cells) == names_) return std::nullopt;
  if (cells.size() > names_.size()) {
    fail("the row has more cells than the header's ", names_.size(),
         ": put quotes round a cell that holds the separator");
  }
  Record record{puzzle_in_cell(puzzle_column_ < cells.size() ? cells[puzzle_column_] : "", choice)};
  for (size_t column = 0; column < cells.size(); ++column) {
    const std::string& name = names_[column];
    if (column == puzzle_column_ || name.empty() || trimmed(cells[column]).empty() ||
        restates(name, record.puzzle->kind())) {
      continue;
    }
    if (!is_utf8(name)) fail("the header is not UTF-8 text: save the file as UTF-8");
    if (std::count(names_.begin(), names_.end(), name) > 1) {
      fail("the header has two columns called \"", name, "\"");
    }
    (is_result_field(name) ? record.claimed : record.extra)
        .push_back({name, cell_json(cells[column])});
  }
  return record;
}

}  // namespace gridsmith::internal
