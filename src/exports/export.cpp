#include "exports/export.h"

#include "core/text.h"

namespace gridsmith::internal {

Exporter find_exporter(std::string_view format) {
  const std::string name = lower_case(format);
  if (name == "dimacs" || name == "cnf") return export_dimacs;
  if (name == "minizinc") return export_minizinc;
  if (name == "dlx") return export_dlx;
  if (name == "singular") return export_singular;
  return nullptr;
}

}  // namespace gridsmith::internal
