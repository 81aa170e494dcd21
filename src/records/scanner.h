#pragma once

#include <istream>
#include <optional>
#include <string>

#include "records/csv_reader.h"
#include "records/form_choice.h"
#include "records/reader.h"

namespace gridsmith::internal {

/// Finds the records of one stream among its titles, comments and blank lines.
class Scanner {
 public:
  /// `name` stands for the stream in places.
  Scanner(std::istream& in, std::string name, FormChoice choice);

  std::optional<Entry> next();
  bool has_buffered() const { return lines_.has_buffered(); }

 private:
  // Each takes at least one line, and gives nothing if what it took was not a record.
  std::optional<Entry> scan();
  std::optional<Entry> scan_json();
  std::optional<Entry> scan_text();
  std::optional<Entry> scan_stray_line();

  std::optional<Entry> at_end();
  Entry bad_file(std::string cause) const;
  Entry bad_entry(long long line, std::string cause) const;
  Entry stray_entry(const Line& line) const;

  std::istream& in_;
  Lines lines_;
  std::string name_;
  FormChoice choice_;
  std::optional<CsvTable> table_;

  /// The titles since the last record. They are faults if JSON follows, or no record at all.
  std::deque<Line> titles_;
  /// The last record, if it was a puzzle in a text form: its solution may follow.
  PuzzlePtr last_puzzle_;
  bool after_json_ = false;
  bool gave_entry_ = false;
  bool ended_ = false;
};

}  // namespace gridsmith::internal
