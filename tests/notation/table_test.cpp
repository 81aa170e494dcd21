#include "notation/table.h"

#include <sstream>

#include <gmock/gmock.h>

namespace gridsmith::internal {
namespace {

using ::testing::ElementsAre;

/// Each cell as "text@column", with a "|" for each bar to its left.
std::vector<std::string> shown_cells(std::span<const TypedCell> cells) {
  std::vector<std::string> shown;
  for (const TypedCell& cell : cells) {
    shown.push_back(cat(std::string(cell.bars, '|'), cell.text, "@", cell.column));
  }
  return shown;
}

TEST(TypedRows, HaveTheSameWordsWhateverPartsThem) {
  for (const char* text : {"12 . 4\\5", "\t12\t.\t4\\5\t", "12,.;4\\5,", "| 12 |.| 4\\5 |",
                           R"(["12", ".", "4\5"],)", "12\u00A0·\u00A0│ 4\\5"}) {
    EXPECT_THAT(TypedRow({1, text}).words, ElementsAre("12", ".", "4\\5")) << text;
  }
}

TEST(TypedRows, KeepCharactersThatHaveNoLikeness) {
  const Line line = {1, "é1 (2) !3"};
  const TypedRow row(line);
  EXPECT_THAT(row.words, ElementsAre("é1", "(2)", "!3"));
  EXPECT_EQ(row.drawn, "?1 (2) !3");
}

TEST(TypedRows, PlaceEachCellOnScreen) {
  const Line line = {7, " ∧ 10|é2\t3"};
  const TypedRow row(line);
  EXPECT_EQ(row.number, 7);
  EXPECT_THAT(shown_cells(row.cells), ElementsAre("^@1", "10@3", "|é2@6", "|3@16"));
  EXPECT_THAT(shown_cells(characters(row.cells)),
              ElementsAre("^@1", "1@3", "0@4", "|é@6", "|2@7", "|3@16"));
}

TEST(TypedRows, HaveACellForEachEmptyField) {
  const Line line = {1, R"(,1,"",|, )"};
  const TypedRow row(line);
  EXPECT_EQ(row.fields, 5);
  EXPECT_THAT(shown_cells(row.cells), ElementsAre("@0", "1@1", "@5", "|@9"));
  EXPECT_THAT(row.words, ElementsAre("1"));
  EXPECT_EQ(row.cells.back().field, 4);
}

TEST(TypedRows, CanBeCutAtFurtherBars) {
  const Line line = {1, "!12!3 ! 4,,"};
  EXPECT_THAT(shown_cells(cut_at(TypedRow(line).cells, "!")),
              ElementsAre("|12@1", "||3@4", "|||4@8", "|||@10", "|||@11"));
}

TEST(Tables, TellRulesBlanksAndProseFromOtherRows) {
  std::istringstream in("+--+--+\n──┼──\n- - -\n, ,\n\nNo. 5\n");
  Table table(in);
  std::string sorts;
  for (int ahead = 0; table[ahead].exists(); ++ahead) {
    const TypedRow& row = table[ahead];
    sorts += row.is_rule      ? 'r'
             : row.is_empty() ? 'e'
             : row.is_blank() ? 'b'
             : row.is_prose   ? 'p'
                              : 'c';
  }
  EXPECT_EQ(sorts, "rrcbep");
}

TEST(Tables, CountFromTheNextLineThatIsNotTaken) {
  std::istringstream in("a\nb\nc\nd\n");
  Table table(in);
  EXPECT_EQ(table[1].text, "b");
  table.take();
  EXPECT_EQ(table[0].text, "b");
  table.take(2);
  EXPECT_EQ(table[0].number, 4);
  EXPECT_FALSE(table[1].exists());
}

TEST(Tables, GatherAGridWithoutTheSpacingAfterIt) {
  std::istringstream in("1 2\n\n3 4\n5 6\n\n\n7 8\n");
  Table table(in);
  const auto is_near = [](int /*ahead*/, int gap) { return gap < 2; };
  const TypedGrid grid = table.gather(0, 9, &TypedRow::is_blank, is_near);
  ASSERT_EQ(grid.rows.size(), 3U);
  EXPECT_EQ(grid.rows[1]->number, 3);
  EXPECT_EQ(grid.end, 4);
  EXPECT_EQ(table.gather(0, 2, &TypedRow::is_blank, is_near).end, 3);
}

TEST(Tables, LookNoFurtherThanTheirLimit) {
  std::string wide;
  for (int cell = 0; cell < 2 * kMaxTableSide; ++cell) wide += "1 ";
  std::istringstream in(wide + std::string(2 * kMaxTableSide, '\n'));
  Table table(in);
  EXPECT_EQ(table[0].width(), kMaxTableSide);
  EXPECT_EQ(table.skip(1, &TypedRow::is_blank), kMaxTableSide);
}

TEST(CsvRows, KeepTheirTextAndMaySpanLines) {
  std::istringstream in(" a|b ;\"c;\"\"d\"\"\ne\";[1, 2];;\nnext");
  Lines lines(in);
  const CsvRow row = peek_csv_row(lines, ';', 2).value();
  EXPECT_THAT(row.fields, ElementsAre(" a|b ", "c;\"d\"\ne", "[1, 2]"));
  EXPECT_EQ(row.length, 2);
  EXPECT_FALSE(peek_csv_row(lines, ';', 1));
}

}  // namespace
}  // namespace gridsmith::internal
