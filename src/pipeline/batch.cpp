#include "pipeline/batch.h"

#include <tbb/parallel_pipeline.h>

#include "pipeline/first_fault.h"
#include "pipeline/threads.h"

namespace gridsmith::internal {

void run_in_order(int threads, const std::function<Work()>& next) {
  FirstFault fault;
  const auto read = [&](tbb::flow_control& control) {
    Work work;
    fault.attempt([&] { work = next(); });
    if (!work) control.stop();
    return work;
  };
  const auto do_work = [&](const Work& work) {
    Finish last;
    fault.attempt([&] { last = work(); });
    return last;
  };
  const auto finish = [&](const Finish& last) { fault.attempt(last); };
  with_threads(threads, [&](int used) {
    tbb::parallel_pipeline(
        8 * used, tbb::make_filter<void, Work>(tbb::filter_mode::serial_in_order, read) &
                      tbb::make_filter<Work, Finish>(tbb::filter_mode::parallel, do_work) &
                      tbb::make_filter<Finish, void>(tbb::filter_mode::serial_in_order, finish));
  });
  fault.rethrow();
}

}  // namespace gridsmith::internal
