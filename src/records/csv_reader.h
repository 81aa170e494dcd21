#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/form_choice.h"
#include "records/record.h"

namespace gridsmith::internal {

/// Reads the rows under a CSV header that has a puzzle column.
class CsvTable {
 public:
  /// Nothing if the line is not such a header. A lone "puzzle" is one only if `alone_too`, as it
  /// could be a title.
  static std::optional<CsvTable> from_header(std::string_view line, bool alone_too);

  /// Takes one row. Gives nothing for an empty row or the header again; throws for a bad one.
  std::optional<Record> take_row(Lines& lines, const FormChoice& choice) const;

 private:
  CsvTable(char separator, std::vector<std::string> names, size_t puzzle_column);

  char separator_;
  std::vector<std::string> names_;
  size_t puzzle_column_;
};

}  // namespace gridsmith::internal
