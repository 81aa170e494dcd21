#pragma once

#include "engine/logic.h"

namespace gridsmith::internal {

/// Up to `limit` solutions within `domains`, by a search that propagates the logic's search level
/// at every node, branches where it has failed before, and restarts when it makes no headway.
Solutions search(const Logic& logic, Domains domains, int limit, Budget& budget);

/// Whether some solution within `domains` differs from `known`, which is one, in any of
/// `variables`. That search stays near them, where counting solutions would go over the whole grid.
bool has_rival(const Logic& logic, Domains domains, const Solution& known,
               std::span<const int> variables, Budget& budget);

}  // namespace gridsmith::internal
