#pragma once

#include "core/domains.h"
#include "core/random.h"

namespace gridsmith::internal::latin {

/// A Latin square drawn uniformly, by the Markov chain of Jacobson and Matthews (1996).
Solution random_square(int side, Random& random);

/// `square` with two symbols exchanged, or one cycle of cells between two rows or two columns.
Solution nearby_square(Solution square, int side, Random& random);

}  // namespace gridsmith::internal::latin
