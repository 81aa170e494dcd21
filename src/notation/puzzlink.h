#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/grid.h"
#include "notation/lines.h"

namespace gridsmith::internal::puzzlink {

/// The parts of https://puzz.link/p?KIND/COLS/ROWS/BODY.
struct Url {
  Size size;
  std::string body;
};

/// Takes the next line if it is a URL of one of `kinds`. Throws an Error for variant rules, and
/// for a side that is not from 1 to `max_side`.
std::optional<Url> take_url(Lines& lines, std::initializer_list<std::string_view> kinds,
                            int max_side);

/// With its line ended.
std::string write_url(std::string_view kind, const Url& url);

/// Cells of a number stream that hold no number.
inline constexpr int kEmpty = -1;
inline constexpr int kUnknown = -2;

/// The number stream of Sudoku and Hashi, one entry a cell.
std::vector<int> read_numbers(const Url& url);
std::string write_numbers(std::span<const int> cells);

}  // namespace gridsmith::internal::puzzlink
