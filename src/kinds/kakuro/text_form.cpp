#include <algorithm>

#include <absl/strings/str_format.h>
#include <absl/strings/str_split.h>

#include "kinds/kakuro/forms.h"
#include "kinds/kakuro/puzzle.h"

namespace gridsmith::internal::kakuro {
namespace {

using Words = std::vector<std::string>;

Words words_of(const Line& line) {
  return absl::StrSplit(line.text, absl::ByAnyChar(" \t,;|\""), absl::SkipEmpty());
}

bool is_made_of(std::string_view word, std::string_view letters) {
  return word.find_first_not_of(letters) == std::string_view::npos;
}

bool has_slash(std::string_view text) { return text.find('\\') != std::string_view::npos; }
bool is_block_word(std::string_view word) { return has_slash(word) || is_made_of(word, "#xX*"); }
bool is_white_word(std::string_view word) { return is_made_of(word, "._0") || word == "·"; }

bool is_square_word(std::string_view word) {
  return is_block_word(word) || is_white_word(word) || parse_int(word);
}
bool is_sum_word(std::string_view word) {
  return has_slash(word) && is_made_of(word, "\\0123456789?-");
}

/// A top row is mostly blocks, even with a slip in it; a title or a comment is not.
bool starts_grid(const Words& words) {
  return words.size() >= 2 &&
         2 * std::count_if(words.begin(), words.end(), is_block_word) > std::ssize(words) &&
         (std::any_of(words.begin(), words.end(), is_sum_word) ||
          std::all_of(words.begin(), words.end(), is_block_word));
}

/// A faulty row must count as one, or the rows above it would be read as a smaller puzzle.
bool continues_grid(const Words& words, bool after_gap) {
  // Only white cells show that a row after an empty line is not the top of the next grid.
  if (after_gap) {
    return is_block_word(words[0]) && std::any_of(words.begin(), words.end(), is_white_word) &&
           std::any_of(words.begin(), words.end(), is_sum_word);
  }
  return std::any_of(words.begin(), words.end(), is_sum_word) ||
         (words.size() >= 2 &&
          2 * std::count_if(words.begin(), words.end(), is_square_word) > std::ssize(words));
}

/// How many lines the grid takes, which starts at the next one.
int grid_length(Lines& lines) {
  int length = 1;
  // Past the limit, it is enough to know that the grid is too tall.
  for (int next = 1; next <= 2 * kMaxSide && lines.peek(next) != nullptr; ++next) {
    const Words words = words_of(*lines.peek(next));
    if (words.empty()) continue;
    if (!continues_grid(words, next > length)) break;
    length = next + 1;
  }
  return length;
}

int parse_sum(std::string_view text, const Line& line) {
  if (is_made_of(text, "?-#xX*0")) return kNoSum;
  const std::optional<int> sum = parse_int(text);
  if (!sum || *sum < 1) fail_at(line, "'", text, "' is not a sum");
  return *sum;
}

Square parse_square(std::string_view word, const Line& line) {
  if (is_white_word(word)) return {true};
  if (!is_block_word(word)) {
    fail_at(line, "'", word, "' is no Kakuro square: write . for a white cell, # for a block, ",
            "and sums as down\\across");
  }
  if (!has_slash(word)) return {};
  const size_t slash = word.find('\\');
  const int down = parse_sum(word.substr(0, slash), line);
  const int across = parse_sum(word.substr(slash + 1), line);
  return {false, {across, down}};
}

/// Five characters, with the slash in the middle.
std::string block_text(const std::array<std::string, 2>& sums) {
  if (sums[kDown].empty() && sums[kAcross].empty()) return "  #  ";
  return absl::StrFormat("%2s\\%-2s", sums[kDown], sums[kAcross]);
}

}  // namespace

PuzzlePtr read_text(Lines& lines) {
  if (!starts_grid(words_of(*lines.peek()))) return nullptr;
  const int length = grid_length(lines);
  bool any_slash = false;
  for (int i = 0; i < length; ++i) any_slash |= has_slash(lines.peek(i)->text);
  if (!any_slash) return nullptr;

  Size size;
  std::vector<Square> squares;
  for (const Line& line : lines.take(length)) {
    const Words words = words_of(line);
    const int width = static_cast<int>(words.size());
    if (width == 0) continue;
    if (size.rows++ == 0) size.cols = width;
    if (width != size.cols) {
      fail_at(line, "this row has ", counted(width, "square"), ", but the first has ", size.cols);
    }
    if (std::max(size.rows, size.cols) > kMaxSide) {
      fail_at(line, "a Kakuro has at most ", kMaxSide, " rows and columns");
    }
    for (const std::string& word : words) squares.push_back(parse_square(word, line));
  }
  return make_puzzle(Clues(size, squares));
}

std::string write_text(const Clues& clues, const Solution* solution) {
  std::vector<std::array<std::string, 2>> sums(clues.size.area());
  for (const Run& run : clues.runs) {
    sums[clues.size.index(clues.head(run))][run.direction] = run.has_sum() ? cat(run.sum) : "?";
  }
  std::string text;
  int variable = 0;
  for (int row = 0; row < clues.size.rows; ++row) {
    for (int col = 0; col < clues.size.cols; ++col) {
      if (variable < clues.cell_count() && clues.cells[variable] == Cell{row, col}) {
        text += cat("  ", solution != nullptr ? cat((*solution)[variable] + 1) : ".", "   ");
        ++variable;
      } else {
        text += cat(block_text(sums[clues.size.index({row, col})]), " ");
      }
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

}  // namespace gridsmith::internal::kakuro
