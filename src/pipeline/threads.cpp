#include "pipeline/threads.h"

#include <tbb/info.h>
#include <tbb/task_arena.h>

namespace gridsmith::internal {

void with_threads(int threads, const std::function<void(int threads)>& task) {
  const int available = tbb::info::default_concurrency();
  const int used = threads > 0 ? std::min(threads, available) : available;
  tbb::task_arena(used).execute([&] { task(used); });
}

}  // namespace gridsmith::internal
