#pragma once

#include <set>
#include <string>
#include <vector>

#include "puzzle/kind.h"
#include "records/record.h"

namespace gridsmith::internal::testing {

/// The first puzzles of a job with a fixed seed. Throws an Error if fewer come.
std::vector<Record> generated(const Request& request, int count);

/// `side`, or the largest below it at which the kind is generated.
int largest_side(std::string_view kind, int side);

/// Whether it is a Latin kind other than Sudoku and Futoshiki.
bool is_latin_relative(const Kind& kind);

/// Its ladder's names, but for those that a relative shares with Sudoku.
std::set<std::string_view> own_techniques(const Kind& kind);

std::string json_lines(const std::vector<Record>& records);

/// By the uniqueness check: 0, 1, or 2 for several.
int count_solutions(const Puzzle& puzzle);

bool needs(const Grade& grade, std::string_view technique);

}  // namespace gridsmith::internal::testing
