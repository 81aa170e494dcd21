#include "book/fence.h"

#include "core/text.h"
#include "gridsmith/run.h"

namespace gridsmith::internal::book {

std::string Fence::admit(const std::filesystem::path& path) const {
  if (!is_up() || path.empty()) return path;
  const std::filesystem::path whole = absolute(path);
  if (std::error_code ignored; is_other(path_inside(folder_, whole), ignored)) {
    fail(path.string(), " is not a plain file");
  }
  // What lies beside a link counts from the link. The rest is made real, as GLib would cancel a
  // ".." against a link before it.
  return path_inside(folder_, whole.parent_path()) / whole.filename();
}

bool Fence::admits(const std::filesystem::path& path) const try {
  admit(path);
  return true;
} catch (const Error&) {
  return false;
}

}  // namespace gridsmith::internal::book
