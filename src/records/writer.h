#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "records/record.h"

namespace gridsmith::internal {

/// Turns records into the text of one `--format`: text, jsonl, csv, or a kind's form.
class RecordWriter {
 public:
  /// Throws an Error that lists the formats if there is no such one. `extra_columns` names the
  /// members of Record::extra that CSV gives a column.
  explicit RecordWriter(std::string_view format, std::vector<std::string> extra_columns = {});

  /// In lower case, and "text" if it was left out.
  const std::string& format() const { return format_; }

  /// What goes once before the first record.
  std::string header() const;

  /// Appends one record, from any thread. Throws an Error if the format cannot hold it.
  void append(const Record& record, std::string& out, std::vector<std::string>& warnings) const;

 private:
  std::string format_;
  std::vector<std::string> extra_columns_;
};

/// The names that RecordWriter takes.
std::vector<std::string> format_names();

/// "futoshiki 5x5, hard, score 3.20, id 0f3a...", as far as these are worked out.
std::string record_heading(const Record& record);

/// Whether a line is such a heading as a comment, perhaps with a count of solutions.
bool is_heading_comment(std::string_view line);

/// `puzzles.txt:12: "Monday": `, to go before a heading.
std::string source_label(std::string_view place, const Record& record);

}  // namespace gridsmith::internal
