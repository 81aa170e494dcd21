#pragma once

#include <string_view>

#include "engine/logic.h"

namespace gridsmith::internal::testing {

/// A technique at work in an otherwise open Latin grid of up to nine cells a side.
///
/// A position is a list of edits, each of rows, a comma, columns, a sign and digits, with * for
/// all: "14,*-5 1,2+5 3,3=12" takes 5 from rows 1 and 4, puts it back in r1c2, and leaves r3c3
/// with 1 and 2.
struct Deduction {
  std::string_view technique;
  std::string_view edits;
  /// All that the technique does, as further edits.
  std::string_view effect;
  /// Of one of its moves.
  std::string_view reason;
};

void expect_deduction(const Logic& logic, const Deduction& deduction);

}  // namespace gridsmith::internal::testing
