#pragma once

#include <string>

#include "core/file_guard.h"
#include "puzzle/kind.h"

namespace gridsmith::internal {

/// A request that makes sense, and all that follows from it.
struct Plan {
  /// With its picture read, its options tidied, and the level that a required technique implies.
  Request request;
  /// The request as JSON, which is equal for requests that are the same job. Effort is left out, so
  /// that a job can go on with more, and a picture goes by its digest, wherever it lay. Corpora
  /// store it.
  std::string parameters;
  /// It picks the random streams with the seed, or each level would start from the same solutions.
  uint64_t fingerprint = 0;
  Drafter drafter;
  /// Why no search is worth starting, or empty.
  std::string obstacle;
};

/// Throws an Error for a request that contradicts itself, or that its kind does not offer.
Plan plan_for(Request request);

/// The request that Plan::parameters stand for. `find_file` gives a file's bytes by their digest.
Request request_from(std::string_view parameters,
                     const std::function<std::string(const std::string& digest)>& find_file);

std::string digest_of(std::string_view bytes);

/// "hard 9x9 Sudoku".
std::string puzzle_wanted(const Request& request);

void declare_picture(FileGuard& files, const Request& request);

}  // namespace gridsmith::internal
