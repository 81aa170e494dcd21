#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "core/file_guard.h"
#include "engine/grade.h"
#include "puzzle/kind.h"

namespace gridsmith::internal {

struct Doubt;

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
  /// Null unless fair expert puzzles may fall short of the request's score or key steps.
  std::shared_ptr<Doubt> doubt;
};

/// The first candidate to need it settles this for all, by trial.
struct Doubt {
  /// Asks for just such puzzles, with little effort.
  Plan trial;
  /// What to follow if they do not come.
  Plan unfair;
  std::mutex mutex;
  std::optional<bool> is_reachable;
};

/// Throws an Error for a request that contradicts itself, or that its kind does not offer.
Plan plan_for(Request request);

/// Easy puzzles have no key steps, and all others have some.
inline bool can_have(Level level, Interval key_steps) {
  return level == Level::kEasy ? key_steps.holds(0) : key_steps.most > 0;
}
/// Throws an Error if the request's level cannot have its key steps.
void check_key_steps(const Request& request);

/// Whether a grade has the level, score, key steps and technique that are asked for.
bool fits(const Grade& grade, const Request& request);

/// An effort at which a puzzle that is not rare comes, and a failure costs a fraction of a second.
double brief_effort(Size size);

/// The request that Plan::parameters stand for. `find_file` gives a file's bytes by their digest.
Request request_from(std::string_view parameters,
                     const std::function<std::string(const std::string& digest)>& find_file);

std::string digest_of(std::string_view bytes);

/// "hard 9x9 Sudoku".
std::string puzzle_wanted(const Request& request);

void declare_picture(FileGuard& files, const Request& request);

}  // namespace gridsmith::internal
