#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>

#include "helpers.h"
#include "kinds/kakuro/puzzle.h"
#include "support/environment.h"

namespace gridsmith::internal::kakuro {
namespace {

using std::string_literals::operator""s;

const std::string kDrawn = R"(  #    4\   22\     #
  \3    .     .    ?\
  \19   .     .     .
  #     \16   .     .
)";

std::string fault_of(const std::string& text) {
  const Entry entry = Reader::of_text(text, "test").next().value();
  try {
    entry.read();
  } catch (const Error& error) {
    return cat(entry.place, ": ", error.what());
  }
  return "";
}

std::string drawn_with(const std::string& from, const std::string& to) {
  return absl::StrReplaceAll(kDrawn, {{from, to}});
}

std::string record_of(std::string_view runs) {
  return cat(R"({"kind":"kakuro","rows":3,"cols":4,"runs":[)", runs, "]}");
}

TEST(KakuroForms, ReadsTheGridAsPeopleTypeIt) {
  for (const std::string& text : {
           kDrawn,
           "Sunday's puzzle\n\n# 4\\ 22\\ #\n\\3 . . \\\n\\19 . . .\n# \\16 . ."s,
           "# no 7\nX,4\\-,22\\-,X\n-\\3,_,_,X\n-\\19,_,_,_\nx,0\\16,_,_\n"s,
           drawn_with("\n", "\r\n"),
           drawn_with("\n", "\n\n"),
           drawn_with(" ", "\t"),
           drawn_with(".", "0"),
           "https://puzz.link/p?kakuro/3/3/l.m-gl4C3j"s,
           "http://pzv.jp/p.html?kakuro/3/3/l00m0gl4C3j"s,
       }) {
    EXPECT_EQ(parsed(text)->text(nullptr), kDrawn) << text;
  }
  std::vector<std::string> warnings;
  EXPECT_EQ(write_url(*parsed(kDrawn), warnings), "https://puzz.link/p?kakuro/3/3/l.m-gl4C3j\n");
}

TEST(KakuroForms, NamesEachFault) {
  const std::string url = "https://puzz.link/p?kakuro/3/3/";
  const std::string across = R"({"sum":3,"cells":[[1,1],[1,2]]})";
  for (const auto& [text, fault] : std::initializer_list<std::pair<std::string, std::string>>{
           {drawn_with("\\19", "\\46"), "has the sum 46, and the limit is 45"},
           {drawn_with("\\19   .", "\\19"), "test:3: this row has 3 squares, but the first has 4"},
           {drawn_with("\\19   .", "\\19   13"), "test:3: '13' is no Kakuro square"},
           {drawn_with("16   .     .", "16 o o"), "test:4: 'o' is no Kakuro square"},
           {drawn_with("?\\", "5\\8"), "r2c4 has the sum 8 across, but no white cell follows"},
           {drawn_with("\\19", "."), "r3c1 is white"},
           {"# # # # # # # # # # #\n\\45 . . . . . . . . . .\n", "is longer than 9 cells"},
           {url + "l.m-gl4C3", "ends before its grid is complete"},
           {url + "l.m-gl4C3j1", "goes on after"},
           {url + "l.m-gm4C3j", "more white cells"},
           {url + "l.m-gl4z3j", "'z' in place of a sum"},
           {record_of(""), "no white cell"},
           {record_of(R"({"sum":3,"cells":[]})"), "a run has no cells"},
           {record_of(R"({"sum":3,"cells":[[0,1],[0,2]]})"), "[0,1] is not within rows 1 to 2"},
           {record_of(R"({"sum":3,"cells":[[1,1],[1,3]]})"), "not one unbroken line"},
           {record_of(R"({"sum":3,"cells":[[1,1],[1,1]]})"), "not one unbroken line"},
           {record_of(cat(across, ",", across)), "listed twice"},
           {record_of(across + R"(,{"sum":3,"cells":[[1,3],[2,3]]})"), "from block to block"},
           {record_of(across + R"(,{"sum":9,"cells":[[2,1],[2,2]]})"), "is not listed"},
           {R"({"kind":"kakuro","rows":101,"cols":4,"runs":[]})", "from 2 to 100"},
       }) {
    EXPECT_THAT(fault_of(text), ::testing::HasSubstr(fault)) << text;
  }
}

TEST(KakuroForms, KeepsRunsOfOneCell) {
  const std::string record = record_of(
      R"({"sum":9,"cells":[[1,1],[1,2]]},{"sum":null,"cells":[[2,3]]},{"sum":2,"cells":[[1,2]]})");
  const auto converted = [](const std::string& input, const std::string& format) {
    return testing::run_gridsmith({"convert", "--format", format}, input).out;
  };
  for (const std::string format : {"jsonl", "text", "puzzlink"}) {
    EXPECT_EQ(converted(converted(record, format), "jsonl"), record + "\n") << format;
  }
}

TEST(KakuroForms, TheIdFollowsTheRunsAndNotTheBlocksThatShowThem) {
  const std::string id = puzzle_id(*parsed(kDrawn));
  EXPECT_EQ(puzzle_id(*parsed("# # 22\\ 4\\\n# ?\\3 . .\n\\19 . . .\n\\16 . . #\n")), id);
  EXPECT_EQ(puzzle_id(*parsed(kDrawn + "# # # #\n")), id);
  EXPECT_NE(puzzle_id(*parsed(drawn_with("?", "16"))), id);
}

}  // namespace
}  // namespace gridsmith::internal::kakuro
