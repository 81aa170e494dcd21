#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "exports/export.h"
#include "records/reader.h"

namespace gridsmith::internal {

/// Exports every puzzle of `reader`. An export holds one, so several go to files numbered by their
/// place in the input: NAME-1.cnf, NAME-2.cnf, ... for the path NAME.cnf. Throws an Error if they
/// were to go to standard output. False if a puzzle was passed over, for a cause sent to `report`.
bool export_each(Reader& reader, Exporter exporter, const std::string& path,
                 const std::function<void(std::string_view)>& report);

}  // namespace gridsmith::internal
