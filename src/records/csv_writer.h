#pragma once

#include <string>
#include <vector>

#include "records/record.h"

namespace gridsmith::internal {

/// The columns that a record's extra members need: "source", or "label.rank" inside an object.
std::vector<std::string> csv_extra_columns(const Record& record);

std::string csv_header(const std::vector<std::string>& extra_columns);

/// Warns of each extra member that has no column.
void append_csv_row(const Record& record, const std::vector<std::string>& extra_columns,
                    std::string& out, std::vector<std::string>& warnings);

/// Whether a spreadsheet would run this text, so that it is written after an apostrophe.
bool looks_like_formula(std::string_view text);

}  // namespace gridsmith::internal
