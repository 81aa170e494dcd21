#include <filesystem>

#include "corpus/corpus.h"
#include "support/workbench.h"

namespace gridsmith::internal::testing {
namespace {

namespace fs = std::filesystem;

std::ptrdiff_t files_in(const Scratch& scratch) {
  return std::distance(fs::directory_iterator(scratch.path("")), {});
}

TEST(Opening, RefusesAForeignDamagedOrNewerFileAndLeavesItUntouched) {
  const Workbench bench;
  bench.output("generate futoshiki --size 5 --level easy --count 300 --seed 1 --corpus @good.db");
  const std::string good = read_file(bench.path("good.db"));
  const auto altered = [&](const std::string& name, const std::string& bytes, const char* sql) {
    Database(bench.write(name, bytes), Database::Mode::kExisting, name).execute(sql);
  };
  bench.write("text.db", "These are not the puzzles.\n");
  altered("other.db", "", "PRAGMA journal_mode = WAL; CREATE TABLE puzzles (id)");
  altered("newer.db", good, "PRAGMA user_version = 2");
  altered("dropped.db", good, "DROP TABLE books");
  bench.write("short.db", good.substr(0, good.size() / 2));
  bench.write("hole.db", std::string(good).replace(good.size() / 8192 * 4096, 4096, 4096, 'x'));

  const auto files = files_in(bench);
  for (const auto& [name, cause] : {std::pair{"text.db", "is not a Gridsmith corpus"},
                                    {"other.db", "is not a Gridsmith corpus"},
                                    {"newer.db", "is a corpus of format 2"},
                                    {"dropped.db", "is damaged"},
                                    {"short.db", "is damaged"},
                                    {"hole.db", "is damaged"}}) {
    const std::string before = read_file(bench.path(name));
    for (const char* command :
         {"generate futoshiki --corpus @", "corpus export @", "corpus merge @new.db @good.db @"}) {
      const Finished finished = bench.attempt(cat(command, name));
      EXPECT_EQ(finished.status, 2) << command << name;
      EXPECT_THAT(finished.err, HasSubstr(cat(name, " ", cause)));
    }
    EXPECT_TRUE(read_file(bench.path(name)) == before) << name;
  }
  EXPECT_EQ(files_in(bench), files);
}

TEST(Opening, MakesNoFileForACommandThatReadsOrIsRefused) {
  const Workbench bench;
  for (const char* command : {"corpus stats", "corpus export", "corpus check", "corpus regrade",
                              "generate futoshiki --size 99 --corpus"}) {
    EXPECT_EQ(bench.attempt(cat(command, " @absent.db")).status, 2) << command;
  }
  EXPECT_EQ(files_in(bench), 0);
}

TEST(Opening, TakesAnyFileNameAndAnEmptyFile) {
  const Workbench bench;
  bench.write("empty.db", "");
  for (const char* name : {"empty.db", "a?mode=ro#%41'.db"}) {
    bench.output(cat("generate futoshiki --size 4 --count 2 --corpus @", name));
    EXPECT_THAT(bench.output(cat("corpus stats @", name)), HasSubstr(cat(name, ": 2 puzzles")));
  }
  EXPECT_EQ(files_in(bench), 2);
}

/// The two files of format 1 are never made again, and the test depends on no score or generator.
TEST(Opening, ReadsChecksAndExtendsFormatOne) {
  const Workbench bench;
  bench.write("old.db", read_file(project_path("tests/corpus/format-1.db")));
  const std::string records = read_file(project_path("tests/corpus/format-1.jsonl"));
  const auto count = split_lines(records).size();
  EXPECT_EQ(bench.exported("old.db"), records);
  EXPECT_THAT(bench.output("corpus stats @old.db"), HasSubstr("Volume 1"));

  // Ids must last too, or old puzzles would come back as new ones.
  EXPECT_THAT(bench.attempt("corpus import @old.db --near-misses", records).err,
              HasSubstr(cat(count, " duplicates")));
  bench.output("corpus regrade @old.db --all");
  bench.output("generate futoshiki --size 6 --count 3 --seed 1 --corpus @old.db");
  bench.output("corpus merge @new.db @old.db");
  EXPECT_THAT(bench.output("corpus check @new.db"), HasSubstr(cat(count + 3, " records")));
}

}  // namespace
}  // namespace gridsmith::internal::testing
