#pragma once

#include <functional>

namespace gridsmith::internal {

/// Runs `task` where TBB has `threads` threads (0 for all), and tells it how many that is.
void with_threads(int threads, const std::function<void(int threads)>& task);

}  // namespace gridsmith::internal
