#include "kinds/sudoku/typed_row.h"

#include <algorithm>

#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "kinds/sudoku/form_parts.h"
#include "notation/glyphs.h"

namespace gridsmith::internal::sudoku {
namespace {

constexpr size_t kLongestTypedRow = 1000;

bool is_rule(std::string_view text) {
  return has_only(text, "-=+*|!.:' ") &&
         (text.find("--") != std::string_view::npos || has_any(text, "=+"));
}

/// The words of a row, with "|" for each bar. A spreadsheet's empty field becomes a dot, unless the
/// row shows its empty cells in some other way.
std::vector<std::string> row_words(std::string_view line) {
  const std::string bare = absl::StrReplaceAll(absl_view(line), {{"\"", ""}, {"[", ""}, {"]", ""}});
  std::vector<std::string> fields = absl::StrSplit(bare, absl::ByAnyChar(",;\t"));
  const bool sparse =
      fields.size() > 1 && std::none_of(fields.begin(), fields.end(), [](const auto& field) {
        const std::string_view cell = trimmed(field);
        return cell.size() > 2 || cell == "0" || has_any(cell, "._");
      });
  std::string spaced;
  for (const std::string& field : fields) {
    spaced += cat(sparse && trimmed(field).empty() ? "." : plain_columns(field), " ");
  }
  absl::StrReplaceAll({{"|", " | "}, {"!", " | "}}, &spaced);
  return absl::StrSplit(spaced, ' ', absl::SkipEmpty());
}

/// Whether each word is one cell, as from side 10 a cell may take two digits.
bool has_numbered_cells(const std::vector<std::string>& words) {
  return words.size() >= 10 &&
         std::all_of(words.begin(), words.end(),
                     [](const auto& word) {
                       return word.size() == 1 ||
                              (word.size() == 2 &&
                               (word == ".." || word == "__" || has_only(word, "0123456789")));
                     }) &&
         std::ssize(words) - std::count(words.begin(), words.end(), "|") >= 10;
}

void add_word(const std::string& word, bool numbered, TypedRow& row) {
  if (numbered && word.size() == 2) {
    row.cells.push_back(parse_int(word).value_or(kEmptyMark));
    return;
  }
  for (const char symbol : word) {
    const std::optional<int> cell = typed_cell(symbol);
    if (!cell && row.fault.empty()) row.fault = cat(excerpt({&symbol, 1}), " is not a cell");
    row.cells.push_back(cell.value_or(kEmptyMark));
  }
}

}  // namespace

TypedRow parse_typed_row(const Line* line) {
  if (line == nullptr || line->text.size() > kLongestTypedRow) return {};
  const std::string plain = plain_columns(line->text);
  if (is_rule(plain)) return {TypedRow::Is::kRule};
  if (has_any(plain, "#{:<>\\")) return {};
  const std::vector<std::string> words = row_words(line->text);
  if (words.empty() || (plain.empty() && words.size() < 4)) return {TypedRow::Is::kBlank};

  TypedRow row{TypedRow::Is::kCells, *line};
  const bool numbered = has_numbered_cells(words);
  int group_start = 0;
  const auto end_group = [&] {
    if (row.width() > group_start) row.groups.push_back(row.width() - group_start);
    group_start = row.width();
  };
  for (const std::string& word : words) {
    if (word == "|") {
      end_group();
    } else {
      add_word(word, numbered, row);
      if (numbered && word.size() == 2) row.lettered = false;
    }
  }
  end_group();
  const bool wordy = has_word(plain) && (!row.fault.empty() || row.width() < 10);
  return wordy || row.width() < 3 ? TypedRow{} : row;
}

}  // namespace gridsmith::internal::sudoku
