#include "kinds/kakuro/generator.h"

#include <gmock/gmock.h>

#include "helpers.h"
#include "pipeline/generate.h"
#include "proof/proof.h"

namespace gridsmith::internal::kakuro {
namespace {

std::vector<Record> generated(Size size, Level level, int count, bool minimal = false) {
  std::vector<Record> records;
  const Job job = {plan_for({&kind(), size, level, minimal}), 1, count};
  run_job(job, {1}, [&](const Record& record) { records.push_back(record); });
  EXPECT_EQ(std::ssize(records), count) << size_name(size) << " " << level_name(level);
  return records;
}

int cells_joined_to_first(const Clues& clues) {
  std::vector<int> joined = {0};
  for (size_t next = 0; next < joined.size(); ++next) {
    for (const int run : clues.runs_of[joined[next]]) {
      for (const int cell : clues.runs[run].cells()) {
        if (std::count(joined.begin(), joined.end(), cell) == 0) joined.push_back(cell);
      }
    }
  }
  return static_cast<int>(joined.size());
}

void expect_published_look(const Clues& clues) {
  const Size size = clues.size;
  for (int i = 0; i < clues.cell_count(); ++i) {
    const Cell opposite = clues.cells[clues.cell_count() - 1 - i];
    EXPECT_EQ(clues.cells[i], (Cell{size.rows - opposite.row, size.cols - opposite.col}));
  }
  EXPECT_EQ(cells_joined_to_first(clues), clues.cell_count());
  for (const Run& run : clues.runs) EXPECT_TRUE(run.length >= 2 && run.has_sum());
  if (std::min(size.rows, size.cols) < 7) return;
  EXPECT_GE(clues.cell_count(), 0.64 * (size.rows - 1) * (size.cols - 1));
  EXPECT_GE(2 * clues.cell_count(), 2.7 * clues.run_count());
}

TEST(KakuroGenerator, MakesEveryLevelWithAPublishedLook) {
  for (const Size size : {Size{5, 5}, {5, 14}, {8, 7}, {10, 12}, {22, 22}}) {
    for (const Level level : kLevels) {
      for (const Record& record : generated(size, level, level < Level::kExpert ? 3 : 1)) {
        SCOPED_TRACE(record.puzzle->text(nullptr));
        EXPECT_EQ(record.puzzle->size(), size);
        EXPECT_EQ(record.grade->level, level);
        expect_published_look(clues_of(*record.puzzle));
      }
    }
  }
}

TEST(KakuroGenerator, MinimalPuzzlesNeedEverySum) {
  for (const Level level : kLevels) {
    for (const Record& record : generated({9, 9}, level, 2, /*minimal=*/true)) {
      for (int clue = 0; clue < record.puzzle->clue_count(); ++clue) {
        Budget budget;
        EXPECT_EQ(prove(record.puzzle->without_clue(clue)->rules(), budget).size(), 2U)
            << record.puzzle->text(nullptr);
      }
    }
  }
}

TEST(KakuroGenerator, RefusesSizesPastItsLimits) {
  for (const Size size : {Size{4, 9}, {9, 33}}) {
    EXPECT_THAT([&] { drafter({.kind = &kind(), .size = size}); },
                ::testing::ThrowsMessage<Error>(::testing::HasSubstr("from 5 to 32")));
  }
}

}  // namespace
}  // namespace gridsmith::internal::kakuro
