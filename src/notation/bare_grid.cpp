#include "notation/bare_grid.h"

#include <sstream>

#include <absl/strings/str_join.h>

#include "notation/table.h"

namespace gridsmith::internal {
namespace {

using JsonCells = std::vector<std::string>;

/// Cells may be set apart, perhaps with empty fields among them, or run together.
JsonCells json_cells(const TypedRow& row, Size size) {
  std::vector<TypedCell> cells = row.cells;
  const auto fits = [&] {
    return std::ssize(cells) == size.cols || std::ssize(cells) == size.area();
  };
  if (!fits()) std::erase_if(cells, [](const TypedCell& cell) { return cell.text.empty(); });
  if (!fits()) cells = characters(cells);
  JsonCells numbers;
  for (const TypedCell& cell : cells) {
    const bool numbered = has_any(cell.text, kDecimalDigits);
    const std::optional<int> number = parse_int(cell.text);
    numbers.push_back(number ? cat(*number) : numbered ? cat('"', cell.text, '"') : "null");
  }
  return numbers;
}

}  // namespace

std::optional<BareGrid> read_bare_grid(const std::string& text, Size size, bool with_blocks) {
  const std::string_view symbols = with_blocks ? "0123456789._-#xX*" : "0123456789._-";
  std::istringstream in(text);
  Table table(in);
  BareGrid grid;
  JsonCells cells;
  for (; table[0].exists(); table.take()) {
    const TypedRow& row = table[0];
    if (row.cells.empty() || row.is_rule || (row.is_prose && cells.empty())) continue;
    if (!std::ranges::all_of(row.words, [&](auto word) { return has_only(word, symbols); })) {
      return std::nullopt;
    }
    const JsonCells more = json_cells(row, size);
    if (std::ssize(more) != size.cols && std::ssize(more) != size.area() && grid.misfit.empty()) {
      grid.misfit = cat("line ", row.number, " has ", counted(std::ssize(more), "cell"),
                        " where a row has ", size.cols);
    }
    cells.insert(cells.end(), more.begin(), more.end());
  }
  if (cells.empty()) return std::nullopt;
  if (grid.misfit.empty() && std::ssize(cells) != size.area()) {
    grid.misfit = cat("the grid has ", counted(std::ssize(cells) / size.cols, "row"), " where ",
                      size.rows, " are needed");
  }
  if (!grid.misfit.empty()) return grid;
  JsonCells rows;
  for (auto row = cells.begin(); row != cells.end(); row += size.cols)
    rows.push_back(absl::StrJoin(row, row + size.cols, ","));
  grid.json = cat("[[", absl::StrJoin(rows, "],["), "]]");
  return grid;
}

}  // namespace gridsmith::internal
