#pragma once

#include "latin/houses.h"

// What the Latin kinds share of game IDs and URLs. A fault throws an Error.
namespace gridsmith::internal::latin {

/// A cell below 1 is empty. One above the side is a fault.
Givens givens_of(std::span<const int> cells, int side);

/// Solo counts boxes across and then down, which is a box's rows and then its columns.
Size solo_box(std::string_view params);

/// The parts of a description between its commas, one for each of `names`.
std::vector<std::string> id_parts(const std::string& description,
                                  const std::vector<std::string>& names);

/// A number for each cell, and 0 for none.
std::vector<int> read_id_numbers(const std::string& text, int side);
Givens read_id_givens(const std::string& text, int side);
std::string write_id_givens(const Givens& givens);

}  // namespace gridsmith::internal::latin
