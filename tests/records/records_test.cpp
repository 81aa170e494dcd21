#include <gmock/gmock.h>
#include <rapidjson/document.h>

#include "core/text.h"
#include "records/json_text.h"
#include "records/reader.h"
#include "records/record_json.h"
#include "records/writer.h"
#include "support/reading.h"

namespace gridsmith::internal {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::read_all;
using ::testing::StartsWith;

const std::string kId = "2x2:1d2b3d4b";
const std::string kOpenJson =
    R"({"kind":"sudoku","size":4,"box":[2,2],"givens":[[1,0,0,0],[0,2,0,0],[3,0,0,0],[0,4,0,0]])";
const std::string kJson = kOpenJson + "}";

TEST(JsonRecords, OtherFieldsPassThroughToTheByte) {
  const std::string others =
      R"(,"a":1.10,"big":123456789012345678901234567890,"b":{"c":["}\",\\", null]},"seed":7)";
  EXPECT_THAT(read_all(kOpenJson + R"(,"level":"hard")" + others + R"( , "solutions" : 1 })"),
              ElementsAre(kOpenJson + others + "}"));
}

TEST(JsonText, GivesEachMembersValueAsItWasWritten) {
  rapidjson::Document document;
  EXPECT_THAT(parse_json(R"( {"a:\"" : -0.50 ,"b":true,"c":[ {"d":1}, [] ],"e":{ },"f":"\u00e9"} )",
                         document),
              ElementsAre("-0.50", "true", R"([ {"d":1}, [] ])", "{ }", R"("\u00e9")"));
  EXPECT_STREQ(document["f"].GetString(), "é");
  EXPECT_THAT(parse_json(R"([1,{"a":2}])", document), ElementsAre());
}

TEST(JsonText, NestsUpToItsLimit) {
  const auto nested = [](int depth) { return std::string(depth, '[') + std::string(depth, ']'); };
  rapidjson::Document document;
  EXPECT_NO_THROW(parse_json(nested(kMaxJsonDepth), document));
  EXPECT_THROW(parse_json(nested(kMaxJsonDepth + 1), document), Error);
}

TEST(JsonText, QuotesBytesThatAreNotUtf8AsQuestionMarks) {
  EXPECT_EQ(json_quoted("é\xFF-\xE2\x88"), "\"é?-??\"");
  EXPECT_TRUE(is_utf8("é∧"));
  EXPECT_FALSE(is_utf8("\xE2\x88"));
}

TEST(JsonRecords, ResultsAreOnlyClaimsAndNoKeyIsWrittenTwice) {
  Record record = parse_json_record(kOpenJson + R"(,"solutions":1,"seed":7})");
  EXPECT_FALSE(record.solutions);
  ASSERT_EQ(record.claimed.size(), 1U);
  EXPECT_EQ(record.claimed[0].json, "1");
  record.origin = Origin{9, 0};
  record.grade = Grade{Level::kHard, 3.1, {{"x-wing", 2}}};
  std::string line;
  append_json_line(record, line);
  EXPECT_EQ(line, kOpenJson + R"(,"level":"hard","score":3.10,"hardest":"x-wing",)" +
                      R"("techniques":{"x-wing":2},"seed":9,"index":0})" + "\n");
}

TEST(JsonRecords, MayBeIndented) {
  const std::string indented =
      "{\n  " + kOpenJson.substr(1) + ",\n  \"a\": {\n    \"b\": 1\n  }\n}\n";
  const std::string line = kOpenJson + R"(,"a":{"b": 1}})";
  EXPECT_THAT(read_all(indented + indented), ElementsAre(line, line));
}

TEST(JsonRecords, EachBadLineIsOneBadEntry) {
  const std::vector<std::pair<std::string, std::string>> faults = {
      {kOpenJson, "bad JSON"},
      {kJson + " x", "bad JSON"},
      {kOpenJson + ",\"a\":\"\xFF\"}", "bad JSON"},
      {kOpenJson + R"(,"size":4})", "\"size\" is given twice"},
      {kOpenJson + ",\"a\":" + std::string(100'000, '['), "nested deeper"},
      {R"({"size":4})", "\"kind\" is missing"},
      {R"({"kind":"chess"})", "unknown kind"},
      {"[" + kJson + "]", "jq -c"},
      {kJson.substr(5), "not a puzzle"},
      {"this is not JSON", "not a puzzle"}};
  for (const auto& [line, cause] : faults) {
    EXPECT_THAT(read_all(cat(line, "\n", kJson, "\n\n", line, "\n", kJson)),
                ElementsAre(AllOf(StartsWith("in:1: "), HasSubstr(cause)), kJson,
                            AllOf(StartsWith("in:4: "), HasSubstr(cause)), kJson));
  }
}

TEST(Reading, SkipsTitlesButNeverADamagedPuzzle) {
  EXPECT_THAT(read_all(cat("My puzzles\n\n1.\n", kId, "\nNo. 2 (hard)\n", kId)),
              ElementsAre(kJson, kJson));
  for (const std::string damaged : {"2x2:1d2b 3d4b", "https://puzz.link/p?nurikabe/4/4/", "1.2.3",
                                    "oops1.3..6..9.5..8..2.7..1", "@@@\n@@@"}) {
    EXPECT_THAT(read_all(cat(kId, "\n", damaged, "\n", kId)),
                ElementsAre(kJson, StartsWith("in:2: "), kJson));
  }
  EXPECT_THAT(read_all("only words"), ElementsAre(StartsWith("in:1: ")));
  EXPECT_THAT(read_all("\n# nothing\n"), ElementsAre("in: there is no puzzle in it"));
}

TEST(Reading, KeepsToTheFormThatIsNamed) {
  EXPECT_THAT(read_all(kId, "tatham"), ElementsAre(kJson));
  EXPECT_THAT(read_all(kId, "puzzlink"), ElementsAre(HasSubstr("cannot be read as puzzlink")));
  EXPECT_THROW(Reader({}, "morse"), Error);
  EXPECT_THROW(RecordWriter("morse"), Error);
}

TEST(Csv, OtherColumnsPassThroughWhateverTheSeparator) {
  const std::string record = kOpenJson + R"(,"Name":"a, \"b\";\nc","rank":3,"code":"007"})";
  for (const std::string gap : {",", ";", "\t"}) {
    const std::string header = cat("Name", gap, " Puzzle ", gap, "rank", gap, "code", gap, "\r\n");
    const std::string row = cat("\"a, \"\"b\"\";\nc\"", gap, kId, gap, 3, gap, "007\r\n");
    EXPECT_THAT(read_all(cat("My list", gap, gap, "\n", header, row, gap, gap, "\n", header, row)),
                ElementsAre(record, record));
  }
}

TEST(Csv, AFenceAndATimingLineAreNotRows) {
  EXPECT_THAT(read_all(cat("```\nPuzzle,\n", kId, ",\n1 puzzle generated in 0.1 seconds.\n```")),
              ElementsAre(kJson));
}

TEST(Csv, ABadRowIsOneBadEntry) {
  const std::vector<std::pair<std::string, std::string>> faults = {
      {"a,", "column is empty"},
      {"a,4.0E+80", "has rounded"},
      {"a,b,c", "more cells"},
      {"a,\"" + kId, "is not closed"},
      {"a,No solution.", "not a puzzle"},
      {"\xE9," + kId, "UTF-8"}};
  for (const auto& [row, cause] : faults) {
    EXPECT_THAT(read_all(cat("name,puzzle\n", row, "\n,", kId)),
                ElementsAre(AllOf(StartsWith("in:2: "), HasSubstr(cause)), kJson));
  }
}

TEST(Csv, WhatNoTextFileHoldsIsEscaped) {
  const RecordWriter writer("csv", {"a", "b"});
  std::string csv = writer.header();
  std::vector<std::string> warnings;
  writer.append(parse_json_record(kOpenJson + R"(,"a":"x\u0000","b":"\udc00"})"), csv, warnings);
  EXPECT_THAT(read_all(csv), ElementsAre(HasSubstr(R"("a":"x\\x00")")));
}

TEST(Csv, FormulasStayTextAndReadBack) {
  const std::string json = kOpenJson + R"x(,"=a":"=SUM(A1,B1)","b":"'+1","c":-2})x";
  const RecordWriter writer("csv", {"=a", "b", "c"});
  std::string csv = writer.header();
  std::vector<std::string> warnings;
  writer.append(parse_json_record(json), csv, warnings);
  EXPECT_THAT(csv, AllOf(HasSubstr(",'=a,"), HasSubstr(R"x(,"'=SUM(A1,B1)",''+1,-2,)x")));
  EXPECT_THAT(read_all(csv), ElementsAre(json));
  EXPECT_THAT(warnings, ElementsAre());
  RecordWriter("csv", {"=a", "b"}).append(parse_json_record(json), csv, warnings);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("\"c\"")));
}

}  // namespace
}  // namespace gridsmith::internal
