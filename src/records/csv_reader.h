#pragma once

#include <optional>
#include <string>
#include <vector>

#include "records/form_choice.h"
#include "records/record.h"

namespace gridsmith::internal {

/// The first line of CSV that has a puzzle column.
struct CsvHeader {
  char separator = ',';
  std::vector<std::string> names;
  size_t puzzle_column = 0;
};

/// Nothing if the next line is not such a header. A lone "puzzle" is one only if `alone_too`, as
/// it could be a title.
std::optional<CsvHeader> peek_csv_header(Lines& lines, bool alone_too);

/// Takes one row. Gives nothing for an empty row or the header again; throws for a bad one.
std::optional<Record> take_csv_record(Lines& lines, const CsvHeader& header,
                                      const FormChoice& choice);

}  // namespace gridsmith::internal
