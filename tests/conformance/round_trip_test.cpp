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

/// One character changed, dropped or added.
std::string with_a_slip(std::string text, Random& random) {
  constexpr std::string_view kSymbols = "0011223456789azx-+._?|\\/ \n\",\xff";
  const int at = random.below(static_cast<int>(text.size()));
  const int dropped = random.below(2);
  const int added = random.below(2);
  return text.replace(at, dropped, added, random.pick(kSymbols));
}

/// With each of the values 00 to 99 for the first two digits, which in most forms are its size.
std::vector<std::string> resized(std::string text) {
  const size_t first = text.find_first_of("0123456789");
  const size_t second = text.find_first_of("0123456789", first + 1);
  std::vector<std::string> texts;
  for (int digits = 0; digits < 100; ++digits) {
    text.at(first) = static_cast<char>('0' + digits / 10);
    text.at(second) = static_cast<char>('0' + digits % 10);
    texts.push_back(text);
  }
  return texts;
}

TEST_P(EveryKind, WhateverIsReadPassesTheJsonReader) {
  const Request small = {.kind = &kind(), .size = kind().example_size, .level = Level::kEasy};
  const Record sample = generated(small, 1).front();
  Random random(1);
  int accepted = 0;
  for (const std::string& format : format_names()) {
    const std::optional<std::string> written = written_as(format, sample);
    if (!written) continue;
    std::vector<std::string> texts = resized(*written);
    while (texts.size() < 2000) texts.push_back(with_a_slip(with_a_slip(*written, random), random));
    for (const std::string& text : texts) {
      for (const std::string& line : read_all(text)) {
        if (!line.starts_with('{')) continue;
        ASSERT_THAT(read_all(line), ::testing::ElementsAre(line)) << text;
        ++accepted;
      }
    }
  }
  EXPECT_GT(accepted, 500);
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
