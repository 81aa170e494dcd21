#include <gmock/gmock.h>
#include <rapidjson/document.h>

#include "conformance/every_kind.h"
#include "records/record_json.h"
#include "records/writer.h"
#include "support/generating.h"
#include "support/reading.h"

namespace gridsmith::internal::testing {
namespace {

/// Nothing if the format cannot hold the puzzle.
std::optional<std::string> written_as(std::string_view format, const Record& record) {
  const RecordWriter writer(format);
  std::string text = writer.header();
  std::vector<std::string> warnings;
  try {
    writer.append(record, text, warnings);
  } catch (const Error&) {
    return std::nullopt;
  }
  return text;
}

TEST_P(EveryKind, EveryFormReadsBackWhatItWrites) {
  std::vector<std::string_view> formats = {"jsonl", "text"};
  for (const Form& form : kind().forms) {
    if (form.write != nullptr) formats.push_back(form.name);
  }
  std::vector<Record> records;
  for (const Record& sample : samples()) {
    records.push_back(sample);
    for (const PuzzlePtr& puzzle : variants(sample)) records.push_back({puzzle});
  }
  const Request usual = {.kind = &kind(), .size = kind().default_size, .level = Level::kEasy};
  records.push_back(generated(usual, 1).front());

  for (const std::string_view format : formats) {
    SCOPED_TRACE(format);
    size_t written = 0;
    for (const Record& record : records) {
      const std::optional<std::string> text = written_as(format, record);
      if (!text) continue;
      EXPECT_THAT(read_clues(*text), ::testing::ElementsAre(clues_json(record.puzzle))) << *text;
      ++written;
    }
    EXPECT_GE(written, format == "jsonl" || format == "text" ? records.size() : 1);
  }
}

TEST_P(EveryKind, SolutionsReadBack) {
  for (const Record& sample : samples()) {
    rapidjson::Document answer;
    answer.Parse(solution_json(*sample.puzzle, *sample.solution()).c_str());
    EXPECT_EQ(sample.puzzle->read_solution(answer), *sample.solution());
  }
}

}  // namespace
}  // namespace gridsmith::internal::testing
