#pragma once

#include "engine/logic.h"

namespace gridsmith::internal {

/// Tells how the easy level refutes `value` for `variable`, keeping only the consequences that the
/// contradiction rests on. The domains must be settled, and the refutation must exist.
Reason refutation_story(const Logic& logic, const Domains& domains, int variable, int value);

}  // namespace gridsmith::internal
