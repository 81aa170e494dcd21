#pragma once

#include <vector>

#include <gtest/gtest.h>

#include "puzzle/kind.h"
#include "records/record.h"

namespace gridsmith::internal::testing {

/// A test that runs once for each kind in the registry.
class EveryKind : public ::testing::TestWithParam<std::string_view> {
 protected:
  static const Kind& kind();

  /// A request for each level that is quick to generate, at a size that the naive solver can take.
  static std::vector<Request> quick_requests();

  /// Puzzles of each of those requests.
  static std::vector<Record> samples();

  /// The sample itself, with one clue gone, with enough gone for several solutions if that can be,
  /// and with false clues.
  static std::vector<PuzzlePtr> variants(const Record& sample);
};

}  // namespace gridsmith::internal::testing
