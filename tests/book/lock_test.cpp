#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>

#include "book/publisher.h"

namespace gridsmith::internal::testing {
namespace {

class Locks : public Publisher {
 protected:
  static std::string five(int count) { return section(count, "futoshiki", 5); }
  void stock(int count, const std::string& where) const {
    scratch.output(
        cat("generate futoshiki --size 5 --level easy --seed 1 --count ", count, " ", where));
  }
};

TEST_F(Locks, OutlastTitleAuthorAndSource) {
  stock(3, "-o @mine.txt");
  const std::string sections = five(3) + "[[section]]\nfrom = 'mine.txt'\n";
  issue("title = 'Tpyo'\n" + sections);
  const std::string lock = lock_file();
  const std::string first = read_file(pdf);
  stock(4, "-o @mine.txt");
  issue("title = 'Typo'\nauthor = 'Me'\ntrim = 'A4'\n" + sections);
  EXPECT_THAT(said, ElementsAre(HasSubstr("mine.txt has changed")));
  std::filesystem::remove(scratch.path("mine.txt"));
  issue("title = 'Tpyo'\n" + sections);
  EXPECT_THAT(said, IsEmpty());
  EXPECT_EQ(lock_file(), lock);
  EXPECT_TRUE(read_file(pdf) == first);
  EXPECT_THAT(split_lines(scratch.output("grade @a.lock.jsonl --format jsonl")),
              ::testing::SizeIs(6));
}

/// Files of this format must always print the same puzzles. No seed gives these now.
TEST_F(Locks, OfFormat1ArePrintedWithTheirOwnLevels) {
  const std::string lock = read_file(project_path("tests/book/format-1.lock.jsonl"));
  scratch.write("a.lock.jsonl", lock);
  const std::string sections = section(2) + "[[section]]\nfrom = './gone.txt'\nlevel = 'medium'\n";
  EXPECT_THAT(issue(sections), ::testing::SizeIs(3));
  EXPECT_THAT(said, ElementsAre(HasSubstr("another level to puzzle 3 (3 is easy, not medium)")));
  EXPECT_EQ(lock_file(), lock);
}

TEST_F(Locks, ASectionChangesOnlyItself) {
  const std::string other = section(2, "sudoku", 6);
  const Words first = issue(five(3) + other + five(3));
  const Words grown = issue(five(5) + other + five(3));
  EXPECT_THAT(said, ElementsAre(HasSubstr("keeps 3 puzzles and gains 2"),
                                HasSubstr("now as puzzles 6-7"), HasSubstr("now as puzzles 8-10")));
  EXPECT_THAT(slice(grown, 0, 5), ::testing::IsSupersetOf(slice(first, 0, 3)));
  EXPECT_EQ(slice(grown, 5, 5), slice(first, 3, 5));
  EXPECT_EQ(issue(five(3) + other + five(3)), first);

  const Words changed = issue(section(3, "futoshiki", 6) + other + five(3));
  EXPECT_THAT(said, ElementsAre(HasSubstr("a.toml:2: this section is new"),
                                HasSubstr("dropped the former puzzles 1-3")));
  EXPECT_EQ(slice(changed, 3, 5), slice(first, 3, 5));
  const Words moved = issue(five(3) + other);
  EXPECT_EQ(slice(moved, 0, 3), slice(first, 5, 3));
  EXPECT_EQ(slice(moved, 3, 2), slice(first, 3, 2));
}

TEST_F(Locks, AlikeSectionsAreToldApart) {
  const Words first = issue(five(2) + five(3));
  EXPECT_EQ(slice(issue(five(3) + five(2)), 0, 3), slice(first, 2, 3));
  EXPECT_THAT(slice(issue(five(4) + five(3)), 0, 4), ::testing::IsSupersetOf(slice(first, 2, 3)));
  const Words even = issue(five(3) + five(3));
  EXPECT_EQ(slice(issue(section(3, "sudoku", 6) + five(3)), 3, 3), slice(even, 3, 3));
}

TEST_F(Locks, DamageIsRefusedByLineAndLeftAlone) {
  issue(five(3));
  const Words lines = split_lines(lock_file());
  const auto with_second = [&](const std::string& line) {
    return cat(lines[0], "\n", line, "\n", lines[2], "\n");
  };
  const auto edited = [&](const char* from, const char* to) {
    return with_second(absl::StrReplaceAll(lines[1], {{from, to}}));
  };
  const size_t at = lines[1].find("\"solution\":[[") + 13;
  std::string wrong = lines[1];
  std::swap(wrong[at], wrong[at + 2]);
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"", ":1: the lock is damaged: it is empty"},
           {lines[0] + "\n" + lines[1], ":3: the lock is damaged: it ends after 2 of its 3"},
           {with_second(lines[1].substr(0, 50)), ":2: the lock is damaged"},
           {with_second("<<<<<<< HEAD"), ":2: the lock is damaged: this is not a JSON record"},
           {with_second(lines[2]), ":2: the lock is damaged: this is puzzle 3"},
           {with_second(wrong), ":2: the lock is damaged: the puzzle does not have exactly"},
           {edited("\"id\":\"", "\"id\":\"0"), ":2: the lock is damaged: the clues are not"},
           {edited("\"book\":\"", "\"book\":\"0"),
            ":2: the lock is damaged: this line is of another"},
           {edited("\"format\":1", "\"format\":2"), ":2: this is a lock of format 2"}}) {
    scratch.write("a.lock.jsonl", text);
    EXPECT_THAT([&] { issue(five(4)); }, throws_with("a.lock.jsonl" + message));
    EXPECT_EQ(lock_file(), text);
  }
  const std::string resaved = "\xef\xbb\xbf" + absl::StrJoin(lines, "\r\n\r\n");
  scratch.write("a.lock.jsonl", resaved);
  issue(five(3));
  EXPECT_EQ(lock_file(), resaved);
}

TEST_F(Locks, AFailedBuildChangesNothing) {
  issue("corpus = 'all.db'\n" + five(3));
  const std::string lock = lock_file();
  EXPECT_THAT([&] { issue("corpus = 'all.db'\n" + five(4) + "title = \"\\U0010FFF0\"\n", {1}); },
              throws_with("font"));
  EXPECT_THAT([&] { issue(five(3), {4}); }, throws_with("from 1 to 3, not 4"));
  EXPECT_THAT([&] { issue("[[section]]\nfrom = 'a.lock.jsonl'"); },
              throws_with("are the same file"));
  EXPECT_EQ(lock_file(), lock);
  EXPECT_EQ(scratch.output("corpus books @all.db"), "Puzzles\t3 puzzles\ta.toml\n");
}

TEST_F(Locks, AReplacedPuzzleNeverComesBack) {
  stock(5, "-o @mine.txt --corpus @all.db");
  for (const char* from : {"", "from = 'mine.txt'\n", "from = 'corpus'\n"}) {
    const std::string source = from;
    const std::string top = source.find("corpus") == std::string::npos ? "" : "corpus = 'all.db'\n";
    std::filesystem::remove(scratch.path("a.lock.jsonl"));
    const std::string recipe = cat(top, five(3), source);
    const Words first = issue(recipe);
    const Words second = issue(recipe, {2});
    EXPECT_THAT(second, ElementsAre(first[0], Not(::testing::AnyOfArray(first)), first[2])) << from;
    const Words third = issue(recipe, {2, 2});
    const Words gone = {first[1], second[1]};
    EXPECT_THAT(third, has_none_of(gone));
    EXPECT_THAT(issue(recipe + "min_score = 0"), has_none_of(gone));
    if (!source.empty()) {
      EXPECT_THAT([&] { issue(recipe + "min_score = 0", {1}); },
                  throws_with("cannot replace puzzle 1"));
    }
  }
  EXPECT_THAT([&] { issue("corpus = 'all.db'\n" + five(1) + "from = 'corpus'", {}, "b"); },
              throws_with("has only 0 unused"));
}

TEST_F(Locks, TheSeedComesFromTitleAndAuthorAndAChangeOfItLosesNothing) {
  const Words first = issue("title = 'A'\n" + five(3));
  EXPECT_EQ(issue("title = 'A'\n" + five(3), {}, "same"), first);
  EXPECT_THAT(issue("title = 'B'\n" + five(3), {}, "b"), has_none_of(first));
  EXPECT_THAT(issue("title = 'A'\nauthor = 'C'\n" + five(3), {}, "c"), has_none_of(first));

  const Words edited = issue(five(3), {1});
  const uint64_t seed = book::read_lock(scratch.path("a.lock.jsonl")).seed;
  EXPECT_THAT(issue("seed = 2\n" + five(3)), has_none_of(edited));
  EXPECT_THAT(said, ElementsAre(HasSubstr(cat("a.seed-", seed, ".lock.jsonl"))));
  EXPECT_EQ(issue(cat("seed = ", seed, "\n", five(3))), edited);
}

TEST_F(Locks, AFileMayKeepItsOrder) {
  const Words rising = issue(five(6));
  Words lines = split_lines(lock_file());
  std::reverse(lines.begin(), lines.end());
  scratch.write("mine.jsonl", absl::StrJoin(lines, "\n"));
  EXPECT_EQ(issue("[[section]]\nfrom = 'mine.jsonl'\norder = 'file'", {}, "b"),
            Words(rising.rbegin(), rising.rend()));
}

TEST_F(Locks, AVolumeKeepsItsIdentityAndACopyIsAnotherVolume) {
  const std::string rest = "seed = 1\ncorpus = 'all.db'\n" + five(3);
  const Words first = issue("title = 'Tpyo'\n" + rest);
  EXPECT_EQ(issue("title = 'One'\n" + rest), first);
  EXPECT_THAT(said, ElementsAre(HasSubstr("\"Tpyo\" is now \"One\"")));
  EXPECT_THAT(issue("title = 'One'\n" + rest, {}, "b"), has_none_of(first));

  scratch.write("c.lock.jsonl", lock_file());
  EXPECT_EQ(issue("title = 'One'\n" + rest, {}, "c"), first);
  EXPECT_THAT([&] { issue("title = 'Two'\n" + rest, {}, "c"); },
              throws_with("is a copy of the lock of \"One\""));
  std::filesystem::remove(scratch.path("a.lock.jsonl"));
  EXPECT_EQ(issue("title = 'Moved'\n" + rest, {}, "c"), first);
  EXPECT_EQ(scratch.output("corpus books @all.db"),
            "Moved\t3 puzzles\tc.toml\nOne (2)\t3 puzzles\tb.toml\n");
}

TEST_F(Locks, AnotherEditionNeedsNoCorpusThoughItsPuzzlesCameFromOne) {
  stock(5, "--corpus @all.db");
  const std::string sections = five(3) + "from = 'corpus'\n";
  const Words first = issue("corpus = 'all.db'\n" + sections);
  scratch.write("b.lock.jsonl", lock_file());
  EXPECT_EQ(issue("title = 'Large'\n" + sections, {}, "b"), first);
  EXPECT_THAT([&] { issue(sections, {1}, "b"); }, throws_with("names no `corpus`"));
}

TEST_F(Locks, BooksOnRecordCanBeRenamedMergedAndForgotten) {
  const std::string text = "title = 'One'\nseed = 1\ncorpus = 'all.db'\n" + five(3);
  const Words first = issue(text);
  issue(text, {1});
  scratch.output("corpus merge @copy.db @all.db");
  scratch.output("corpus rename @all.db One '--");
  issue(text);
  scratch.output("corpus merge @all.db @copy.db");
  EXPECT_EQ(scratch.output("corpus books @all.db"), "'--\t3 puzzles, 1 replaced\ta.toml\n");
  EXPECT_THAT(scratch.attempt("corpus forget @all.db One").err, HasSubstr("has no book \"One\""));
  scratch.output("corpus forget @all.db '--");
  EXPECT_EQ(issue("subtitle = 'B'\n" + text, {}, "b"), first);
  issue(text);
  EXPECT_THAT(said, Contains(HasSubstr("also has puzzles 2-3")));
}

TEST_F(Locks, ABookInACorpusOfFormat2GetsOneAndItsPuzzlesStayOnRecord) {
  scratch.write("all.db", read_file(project_path("tests/corpus/format-2.db")));
  EXPECT_EQ(scratch.output("corpus books @all.db"), "Two\t3 puzzles\tno lock\n");
  issue("title = 'Two'\ncorpus = 'all.db'\n" + section(3, "sudoku"));
  EXPECT_THAT(said, Contains(HasSubstr("lacks 3 puzzles that the book had before")));
  EXPECT_EQ(scratch.output("corpus books @all.db"),
            "Two\t3 puzzles\ta.toml\nTwo (earlier)\t3 puzzles\tno lock\n");
}

}  // namespace
}  // namespace gridsmith::internal::testing
