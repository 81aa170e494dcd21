#include "exports/export.h"

#include "core/text.h"

namespace gridsmith::internal {

Exporter find_exporter(std::string_view format) {
  const std::string name = lower_case(format);
  const auto* found = std::ranges::find(kExports, name == "cnf" ? "dimacs" : name, &Export::name);
  return found == kExports.end() ? nullptr : found->write;
}

}  // namespace gridsmith::internal
