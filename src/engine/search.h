#pragma once

#include "engine/logic.h"

namespace gridsmith::internal {

/// Up to `limit` solutions within `domains`, by a search that propagates the logic's search level
/// at every node, branches where it has failed before, and restarts when it makes no headway.
Solutions search(const Logic& logic, Domains domains, int limit, Budget& budget);

}  // namespace gridsmith::internal
