#include <algorithm>

#include <absl/strings/ascii.h>

#include "kinds/tilepaint/forms.h"
#include "kinds/tilepaint/puzzle.h"
#include "kinds/tilepaint/typed.h"

namespace gridsmith::internal::tilepaint {
namespace {

bool is_label(const std::string& word) {
  return std::all_of(word.begin(), word.end(), absl::ascii_isalnum);
}

/// A line such as `--+------` under the column sums.
bool is_rule_line(const Line* line) {
  return line != nullptr && line->text.find("--") != std::string::npos &&
         line->text.find_first_not_of(" \t-+|") == std::string::npos;
}

/// The words of a row, with labels that were run together set apart.
std::vector<std::string> row_words(const Line& line, int cols) {
  std::vector<std::string> words = words_of(line.text);
  if (words.size() != 2 || std::ssize(words[1]) != cols) return words;
  const std::string together = words[1];
  words.pop_back();
  for (const char label : together) words.emplace_back(1, label);
  return words;
}

/// The words of `line` if they are a sum and some labels.
std::vector<std::string> labelled_row(const Line* line, int cols) {
  if (line == nullptr) return {};
  std::vector<std::string> words = row_words(*line, cols);
  const bool fits = words.size() >= 2 && is_sum_word(words[0]) &&
                    std::all_of(words.begin() + 1, words.end(), is_label);
  return fits ? words : std::vector<std::string>{};
}

/// Whether a table goes on at `line`. A row with a slip in it does, so that it is not cut short.
bool continues_table(const Line* line, int cols) {
  if (line == nullptr || trimmed(line->text).starts_with('#')) return false;
  const std::vector<std::string> words = row_words(*line, cols);
  return !words.empty() && (is_sum_word(words[0]) || std::ssize(words) >= cols ||
                            line->text.find('|') != std::string::npos);
}

bool is_whole_row(const Line* line, int cols) {
  return std::ssize(labelled_row(line, cols)) == cols + 1;
}

/// The first line from `ahead` on that is neither empty nor a rule.
int past_spacing(Lines& lines, int ahead) {
  const auto is_spacing = [](const Line* line) {
    return line != nullptr && (words_of(line->text).empty() || is_rule_line(line));
  };
  while (is_spacing(lines.peek(ahead))) ++ahead;
  return ahead;
}

/// Rows one longer than the line of sums above them tell a table from other kinds' grids.
bool starts_table(Lines& lines, int ahead) {
  if (!is_sum_line(*lines.peek(ahead))) return false;
  const int cols = static_cast<int>(words_of(lines.peek(ahead)->text).size());
  const int first = past_spacing(lines, ahead + 1);
  if (cols < 2 || labelled_row(lines.peek(first), cols).empty()) return false;
  // Past a gap, a row of numbers alone may be the top of another grid.
  const bool gap = words_of(lines.peek(ahead + 1)->text).empty();
  if (gap && is_sum_line(*lines.peek(first))) return false;
  // The first row may have a slip in it.
  return is_whole_row(lines.peek(first), cols) ||
         (first == ahead + 1 && is_whole_row(lines.peek(first + 1), cols) &&
          is_whole_row(lines.peek(first + 2), cols));
}

/// How far ahead each row of the table is. After a gap, only a whole row goes on with it.
std::vector<int> table_rows(Lines& lines, int cols) {
  std::vector<int> rows = {past_spacing(lines, 1)};
  for (;;) {
    const int next = past_spacing(lines, rows.back() + 1);
    const bool goes_on = next == rows.back() + 1
                             ? continues_table(lines.peek(next), cols)
                             : is_whole_row(lines.peek(next), cols) && !starts_table(lines, next);
    if (!goes_on) return rows;
    rows.push_back(next);
  }
}

}  // namespace

PuzzlePtr read_labelled(Lines& lines) {
  if (!starts_table(lines, 0)) return nullptr;
  const std::vector<std::string> header = words_of(lines.peek()->text);
  const int cols = static_cast<int>(header.size());
  const std::vector<int> rows = table_rows(lines, cols);
  const std::vector<Line> taken = lines.take(rows.back() + 1);
  const Size size = {static_cast<int>(rows.size()), cols};
  check_typed_size(taken[0], size);

  std::vector<std::string> labels;
  std::vector<LineSum> sums;
  for (const int row : rows) {
    const Line& line = taken[row];
    const std::vector<std::string> words = labelled_row(&line, cols);
    if (std::ssize(words) != cols + 1) {
      fail_at(line, "a row must have its sum, or ? for a hidden one, and then ", cols,
              " tile labels of letters or digits");
    }
    sums.push_back(read_sum_word(line, words[0]));
    labels.insert(labels.end(), words.begin() + 1, words.end());
  }
  for (const std::string& word : header) sums.push_back(read_sum_word(taken[0], word));
  const std::vector<int> tiles =
      regions(size, [&](int a, int b) { return labels[a] == labels[b]; });
  return std::make_shared<TilePuzzle>(Clues{Tiling(size, tiles), std::move(sums)});
}

}  // namespace gridsmith::internal::tilepaint
