#include "exports/files.h"

#include <filesystem>
#include <utility>

#include "core/output.h"
#include "core/text.h"

namespace gridsmith::internal {
namespace {

std::string numbered_path(std::filesystem::path path, int64_t number) {
  return path.replace_filename(cat(path.stem().string(), "-", number, path.extension().string()));
}

}  // namespace

bool export_each(Reader& reader, Exporter exporter, const std::string& path,
                 const std::function<void(std::string_view)>& report) {
  std::optional<Entry> entry = reader.next();
  std::optional<Entry> following = reader.next();
  const bool several = following.has_value();
  if (several && (path.empty() || path == "-")) {
    fail("this format holds one puzzle a file, and the input goes on at ", following->place,
         ": give -o NAME.EXT to write NAME-1.EXT, NAME-2.EXT, ...");
  }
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
