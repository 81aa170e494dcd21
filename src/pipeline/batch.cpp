#include "pipeline/batch.h"

#include <tbb/parallel_pipeline.h>

#include "pipeline/threads.h"

namespace gridsmith::internal {

void run_in_order(int threads, const std::function<Work()>& next) {
  const auto read = [&](tbb::flow_control& control) {
    Work work = next();
    if (!work) control.stop();
    return work;
  };
  const auto do_work = [](const Work& work) { return work(); };
  const auto finish = [](const Finish& last) { last(); };
  with_threads(threads, [&](int used) {
    tbb::parallel_pipeline(
        8 * used, tbb::make_filter<void, Work>(tbb::filter_mode::serial_in_order, read) &
                      tbb::make_filter<Work, Finish>(tbb::filter_mode::parallel, do_work) &
                      tbb::make_filter<Finish, void>(tbb::filter_mode::serial_in_order, finish));
  });
}

}  // namespace gridsmith::internal
