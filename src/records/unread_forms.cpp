// Forms that are known but not read, so that each is refused by its name.

#include <absl/strings/ascii.h>

#include "notation/links.h"
#include "records/saved_files.h"

namespace gridsmith::internal {
namespace {

bool is_whole_number(std::string_view word) { return has_only(word, kDecimalDigits); }

/// "2 2 3 2": the rows and columns of two cells that touch.
bool is_numbered_pair(const TypedRow& row) {
  if (row.width() != 4 || row.bars > 0) return false;
  std::array<int, 4> numbers{};
  for (int place = 0; place < 4; ++place) {
    if (row.words[place].size() > 2 || !is_whole_number(row.words[place])) return false;
    numbers[place] = *parse_int(row.words[place]);
  }
  return std::abs(numbers[0] - numbers[2]) + std::abs(numbers[1] - numbers[3]) == 1;
}

/// "C1;D1".
bool is_named_pair(const TypedRow& row) {
  return row.width() == 2 && row.all([](std::string_view word) {
    return word.size() > 1 && word.size() < 4 && absl::ascii_isalpha(word[0]) &&
           is_whole_number(word.substr(1));
  });
}

bool is_pair_heading(const TypedRow& row) {
  if (row.width() != 1 || !row.words[0].ends_with(':')) return false;
  const std::string word = lower_case(row.words[0]);
  return word == "start:" || word == "rel:";
}

bool is_count_line(const TypedRow& row) {
  return row.width() <= 2 && row.all(is_whole_number) && row.words.back().size() <= 3 &&
         !row.cells[0].text.empty();
}

/// Four pairs could be a Sudoku under its size, unless one has a digit twice.
bool are_pairs(Table& table, int ahead, int count) {
  const int first = table.skip(ahead, &TypedRow::is_empty);
  bool repeats = false;
  for (int pair = first; pair < first + count; ++pair) {
    const TypedRow& row = table[pair];
    if (!is_numbered_pair(row)) return false;
    for (const int place : {0, 1})
      repeats = repeats || (row.words[place] == row.words[place + 2] && row.words[place] != "0");
  }
  return count > 0 && (repeats || count != 4);
}

/// Whether the line counts the pairs under it, or gives the side of a grid between them too.
bool counts_pairs(Table& table, int ahead) {
  const TypedRow& line = table[ahead];
  if (!is_count_line(line)) return false;
  const int count = parse_int(line.words.back()).value_or(0);
  if (are_pairs(table, ahead + 1, count)) return true;
  if (line.width() == 1) return false;
  const int side = std::min(parse_int(line.words[0]).value_or(0), kMaxTableSide);
  const TypedGrid grid = table.gather(ahead + 1, side, &TypedRow::is_empty, [&](int row, int gap) {
    return gap <= 1 && table[row].width() == side;
  });
  return side > 2 && std::ssize(grid.rows) == side && are_pairs(table, grid.end, count);
}

/// "an f-puzzles link"; empty for a site that is not known.
std::string_view link_name(std::string_view line) {
  constexpr auto kSites = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"f-puzzles.com", "an f-puzzles link"},
       {"sudokupad.", "a SudokuPad link"},
       {"crackingthecryptic.com", "a SudokuPad link"},
       {"penpa-edit", "a Penpa+ link"},
       {"sudokuwiki.org", "a SudokuWiki link to neither a plain Sudoku nor Sudoku X"}});
  const std::string address = lower_case(line.substr(0, line.find_first_of("?# ")));
  for (const auto& [site, name] : kSites) {
    if (has_part(address, site)) return name;
  }
  return {};
}

Transcript refuse_pair_list() {
  fail("this is a Futoshiki with a list of pairs of cells, which is ambiguous, as it does not say ",
       "which cell is the greater: write the pairs as \"less\" in JSON, or draw the signs");
}

}  // namespace

SavedFile find_pair_list(Table& table) {
  constexpr int kMostLinesAbove = 40;
  if (!is_count_line(table[0]) && !is_pair_heading(table[0])) return {};
  const auto is_part = [&](int ahead, int gap) {
    const TypedRow& row = table[ahead];
    return gap <= 1 && (row.all(is_whole_number) || is_pair_heading(row) || is_named_pair(row));
  };
  const auto starts_list = [&](const TypedRow* row) {
    const auto ahead = static_cast<int>(row->number - table[0].number);
    return lower_case(row->words[0]) == "rel:" || counts_pairs(table, ahead);
  };
  if (std::ranges::none_of(table.gather(0, kMostLinesAbove, &TypedRow::is_blank, is_part).rows,
                           starts_list))
    return {};
  return {table.gather(0, kMaxTableSide, &TypedRow::is_blank, is_part).end, refuse_pair_list};
}

bool is_puzzle_link(std::string_view line) {
  // SudokuPad's have their puzzle in the path.
  const std::string_view name = link_name(line);
  return !name.empty() &&
         (has_any(line, "=") || (has_part(name, "SudokuPad") && !line.ends_with('/') &&
                                 std::ranges::count(line, '/') > 2));
}

std::string link_refusal(std::string_view line) {
  if (puzzlink::is_url(line))
    return cat(excerpt(line), " is not a link to a kind of puzzle that is known");
  const std::string_view name = link_name(line);
  if (name.empty() && !line.starts_with("http")) return "";
  return cat("this is ", name.empty() ? "a link to an unknown site" : name,
             ", which is not read: type the puzzle, or give a Sudoku's cells as one line");
}

}  // namespace gridsmith::internal
