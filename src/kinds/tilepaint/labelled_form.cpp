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
  if (line == nullptr || trimmed(line->text).starts_with('#') || is_rule_line(line)) return false;
  const std::vector<std::string> words = row_words(*line, cols);
  return !words.empty() && (is_sum_word(words[0]) || std::ssize(words) >= cols ||
                            line->text.find('|') != std::string::npos);
}

}  // namespace

PuzzlePtr read_labelled(Lines& lines) {
  if (!is_sum_line(*lines.peek())) return nullptr;
  const std::vector<std::string> header = words_of(lines.peek()->text);
  const int cols = static_cast<int>(header.size());
  const int first_row = is_rule_line(lines.peek(1)) ? 2 : 1;
  // Rows one longer than the line above them tell this from other kinds' grids.
  const auto is_whole_row = [&](int ahead) {
    return std::ssize(labelled_row(lines.peek(ahead), cols)) == cols + 1;
  };
  if (cols < 2 ||
      !(is_whole_row(first_row) || (!labelled_row(lines.peek(first_row), cols).empty() &&
                                    is_whole_row(first_row + 1) && is_whole_row(first_row + 2)))) {
    return nullptr;
  }
  int count = first_row;
  while (continues_table(lines.peek(count), cols)) ++count;
  const std::vector<Line> taken = lines.take(count);
  const Size size = {count - first_row, cols};
  check_typed_size(taken[0], size);

  std::vector<std::string> labels;
  std::vector<LineSum> sums;
  for (const Line& line : std::span(taken).subspan(first_row)) {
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
