#pragma once

#include <string>

#include "core/domains.h"
#include "proof/rules.h"

namespace gridsmith::internal {

/// A Singular program that computes the reduced basis B of the rules' polynomials within `open`.
/// It prints "solution: " and the numbers of each of the first two solutions, and then
/// "solutions: " and how many those were. Only variables with several values are in its ring.
std::string singular_program(const Rules& rules, const Domains& open);

}  // namespace gridsmith::internal
