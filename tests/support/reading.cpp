#include "support/reading.h"

#include "core/text.h"
#include "records/reader.h"
#include "records/record_json.h"
#include "records/writer.h"

namespace gridsmith::internal::testing {
namespace {

std::string record_line(const Record& record) {
  std::string line;
  append_json_line(record, line);
  line.pop_back();
  return line;
}

std::vector<std::string> shown_entries(const std::string& text, const std::string& from,
                                       bool whole) {
  std::vector<std::string> shown;
  Reader reader = Reader::of_text(text, "in", from);
  while (const std::optional<Entry> entry = reader.next()) {
    try {
      const Record record = entry->read();
      shown.push_back(whole ? record_line(record) : clues_json(record.puzzle));
    } catch (const Error& error) {
      shown.push_back(cat(entry->place, ": ", error.what()));
    }
  }
  return shown;
}

}  // namespace

std::vector<std::string> read_all(const std::string& text, const std::string& from) {
  return shown_entries(text, from, true);
}

std::vector<std::string> read_clues(const std::string& text, const std::string& from) {
  return shown_entries(text, from, false);
}

std::string rewritten(const std::string& text, const std::string& format) {
  std::string out;
  std::vector<std::string> warnings;
  RecordWriter(format).append(Reader::of_text(text, "in").next()->read(), out, warnings);
  return out;
}

std::string clues_json(const PuzzlePtr& puzzle) { return record_line(Record{puzzle}); }

}  // namespace gridsmith::internal::testing
