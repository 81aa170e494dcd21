#include <absl/strings/str_format.h>

#include "kinds/kakuro/puzzle.h"

namespace gridsmith::internal::kakuro {
namespace {

bool has_slash(std::string_view word) { return has_any(word, "\\"); }
bool is_block(std::string_view word) { return has_slash(word) || has_only(word, "#xX*"); }
bool is_entry(std::string_view word) { return word.size() == 1 && has_any(word, "123456789"); }
bool is_white(std::string_view word) { return has_only(word, "._0") || is_entry(word); }
bool is_square(std::string_view word) {
  return is_block(word) || is_white(word) || parse_int(word);
}
bool is_sums(std::string_view word) { return has_slash(word) && has_only(word, "\\0123456789?-"); }

/// A faulty row must count as one, or the rows above it would be read as a smaller puzzle.
bool continues_grid(const TypedRow& row, bool after_gap) {
  if (row.text.starts_with('{')) return false;
  // Only white cells show that a row after an empty line is not the top of the next grid.
  if (after_gap) return row.count(is_sums) > 0 && row.count(is_white) > 0 && is_block(row.words[0]);
  return row.count(is_sums) > 0 || (row.width() >= 2 && row.mostly(is_square));
}

Square parse_square(std::string_view word, const TypedRow& row) {
  if (!is_white(word) && !is_block(word)) {
    fail_at(row, "'", word, "' is no Kakuro square: write . or a digit for a white cell, ",
            "# for a block, and sums as down\\across");
  }
  if (!has_slash(word)) return {is_white(word)};
  const auto parse_sum = [&](std::string_view text) {
    if (has_only(text, "?-#xX*0")) return kNoSum;
    const int sum = parse_int(text).value_or(0);
    if (sum < 1) fail_at(row, "'", text, "' is not a sum");
    return sum;
  };
  const size_t slash = word.find('\\');
  const int down = parse_sum(word.substr(0, slash));
  return {false, {parse_sum(word.substr(slash + 1)), down}};
}

PuzzlePtr read_squares(const std::vector<const TypedRow*>& rows) {
  Size size = {0, rows[0]->width()};
  std::vector<Square> squares;
  Entries entries;
  int variable = 0;
  for (const TypedRow* row : rows) {
    if (row->width() != size.cols) {
      fail_at(*row, "this row has ", counted(row->width(), "square"), ", but the first has ",
              size.cols);
    }
    if (std::max(++size.rows, size.cols) > kMaxSide) {
      fail_at(*row, "a Kakuro has at most ", kMaxSide, " rows and columns");
    }
    for (const std::string_view word : row->words) {
      squares.push_back(parse_square(word, *row));
      if (is_entry(word)) entries.push_back({variable, word[0] - '1'});
      if (squares.back().white) ++variable;
    }
  }
  return make_puzzle(Clues(size, squares), std::move(entries));
}

/// Five characters, with the slash in the middle.
std::string block_text(const std::array<std::string, 2>& sums) {
  if (sums[kDown].empty() && sums[kAcross].empty()) return "  #  ";
  return absl::StrFormat("%2s\\%-2s", sums[kDown], sums[kAcross]);
}

}  // namespace

Claim claim_text(Table& table) {
  // A top row is mostly blocks, even with a slip in it; a title or a comment is not.
  const TypedRow& top = table[0];
  if (top.width() < 2 || !top.mostly(is_block) || !(top.count(is_sums) > 0 || top.all(is_block)))
    return {};
  const TypedGrid grid = table.gather(0, kMaxTableSide, &TypedRow::is_blank, [&](int row, int gap) {
    return row == 0 || continues_grid(table[row], gap > 0);
  });
  if (std::ranges::none_of(grid.rows, has_slash, &TypedRow::text)) return {};
  return {Sureness::kLikely, grid.end, [=] { return read_squares(grid.rows); }};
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
