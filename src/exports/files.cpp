#include "exports/files.h"

#include <utility>

#include "core/file_guard.h"
#include "core/output.h"
#include "core/text.h"

namespace gridsmith::internal {

bool export_each(Reader& reader, Exporter exporter, const std::string& path,
                 const std::function<void(std::string_view)>& report) {
  std::optional<Entry> entry = reader.next();
  std::optional<Entry> following = reader.next();
  const bool several = following.has_value();
  if (several && is_standard_output(path)) {
    fail("this format holds one puzzle a file, and the input goes on at ", following->place,
         ": give -o NAME.EXT to write NAME-1.EXT, NAME-2.EXT, ...");
  }
  FileGuard files = FileGuard().reads_input(reader.sources());
  several ? files.writes_numbered(path) : files.writes_output(path);
  bool all_exported = true;
  for (int64_t number = 1; entry; entry = std::exchange(following, reader.next()), ++number) {
    std::string text;
    try {
      text = exporter(*entry->read().puzzle);
    } catch (const Error& error) {
      report(cat(entry->place, ": ", error.what()));
      all_exported = false;
      continue;
    }
    Output output(several ? numbered_path(path, number) : path);
    output.write(text);
    output.commit();
  }
  return all_exported;
}

}  // namespace gridsmith::internal
