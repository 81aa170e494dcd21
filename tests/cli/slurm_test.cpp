#include "support/workbench.h"

namespace gridsmith::internal::testing {
namespace {

using ::testing::ElementsAre;

/// Keeps to Slurm's default MaxArraySize, and runs an array's first and last tasks on the spot.
constexpr const char* kMockSbatch = R"(#!/bin/bash
last=1
for (( ; ; )); do
  case $1 in
    --array=1-*) last=${1#*=1-} ;;
    --dependency=*) echo "${1#*=}" >dependency ;;
    --output=*) echo "${1#*=}" >>logs ;;
    --*) ;;
    *) break ;;
  esac
  shift
done
((last < 1001)) || exit 1
for task in $(printf '%s\n' 1 "$last" | uniq); do SLURM_ARRAY_TASK_ID=$task "$@" >>ran || exit; done
echo "$(wc -l <logs);cluster"
)";

Finished submit(const Workbench& bench, const std::string& settings, const std::string& arguments) {
  bench.write("sbatch", kMockSbatch);
  return bench.shell(cat("chmod +x sbatch; PATH=$PWD:$PATH ", settings, " '",
                         project_path("tools/slurm/submit").string(), "' ", arguments));
}

TEST(Slurm, ManyShardsGoInSeveralArrays) {
  const Workbench bench;
  const Finished submitted = submit(bench, "GRIDSMITH=echo", "2001 all.db sudoku --seed 1");
  ASSERT_EQ(submitted.status, 0) << submitted.err;
  EXPECT_THAT(split_lines(read_file(bench.path("ran"))),
              ElementsAre(HasSubstr(" 1/2001 "), HasSubstr(" 1000/2001 "), HasSubstr(" 1001/2001 "),
                          HasSubstr(" 2000/2001 "), HasSubstr(" 2001/2001 "),
                          HasSubstr("/2001-of-2001.db")));
  EXPECT_EQ(read_file(bench.path("dependency")), "afterok:1:2:3\n");
  EXPECT_EQ(bench.shell("sort -u logs | wc -l").out, "4\n");
}

TEST(Slurm, TheMergeHoldsTheWholeJob) {
  const Workbench bench;
  const std::string job = "futoshiki --size 4 --count 50 --seed 1";
  const Finished submitted = submit(bench, "GRIDSMITH=gridsmith ARRAY_TASKS=2", "09 all.db " + job);
  ASSERT_EQ(submitted.status, 0) << submitted.err;
  EXPECT_EQ(sorted_lines(bench.exported("all.db")),
            sorted_lines(bench.output(cat("generate ", job, " --format jsonl"))));
}

}  // namespace
}  // namespace gridsmith::internal::testing
