#pragma once

#include <functional>

namespace gridsmith::internal {

/// The three parts of one item's handling: each returns the next.
using Finish = std::function<void()>;
using Work = std::function<Finish()>;

/// Calls `next` until it gives an empty Work, does the works on `threads` threads (0 for all), and
/// finishes them one at a time in order. Only a bounded number are held at once.
void run_in_order(int threads, const std::function<Work()>& next);

}  // namespace gridsmith::internal
