#pragma once

#include "core/budget.h"
#include "proof/rules.h"

namespace gridsmith::internal::proof {

/// Narrows `open` until no Distinct or Less rule removes a value. False if one cannot hold.
///
/// It is for use before any choice is made. Nothing need be undone then, so it goes over the rules
/// again and again, which is quicker than keeping track of what has changed.
bool sieve(const Rules& rules, Domains& open, Budget& budget);

}  // namespace gridsmith::internal::proof
