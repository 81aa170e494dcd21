#pragma once

#include <string>
#include <vector>

#include "puzzle/kind.h"
#include "records/record.h"

namespace gridsmith::internal::testing {

/// The first puzzles of a job with a fixed seed. Throws an Error if fewer come.
std::vector<Record> generated(const Request& request, int count);

std::string json_lines(const std::vector<Record>& records);

/// By the uniqueness check: 0, 1, or 2 for several.
int count_solutions(const Puzzle& puzzle);

bool needs(const Grade& grade, std::string_view technique);

}  // namespace gridsmith::internal::testing
