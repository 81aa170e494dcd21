#include "studio/call.h"

#include <future>

#include <absl/strings/ascii.h>

namespace gridsmith::studio {

void Call::answer(const std::function<Json(Call&)>& action) {
  std::future<Json> result = std::async(std::launch::async, action, std::ref(*this));
  // Only a write shows that the page has hung up.
  while (result.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) write("\n");
  try {
    write_line("result", result.get());
  } catch (const std::exception& error) {
    write_line("error", error.what());
  }
}

std::vector<std::string> Call::files_ending(const std::vector<std::string>& extensions) const {
  namespace fs = std::filesystem;
  // The folder may be someone's whole home.
  constexpr int kDeepest = 2;
  constexpr int kMostEntries = 50'000;
  std::vector<std::string> names;
  fs::recursive_directory_iterator entry(folder_, fs::directory_options::skip_permission_denied);
  for (int seen = 0; entry != end(entry) && seen < kMostEntries; ++entry, ++seen) {
    const fs::path name = entry->path().lexically_relative(folder_);
    const bool is_hidden = name.filename().native().starts_with('.');
    if (is_hidden || entry.depth() == kDeepest) entry.disable_recursion_pending();
    if (is_hidden ||
        std::ranges::count(extensions, absl::AsciiStrToLower(name.extension().native())) == 0)
      continue;
    try {
      if (std::error_code ignored; is_regular_file(path_inside(folder_, name), ignored))
        names.push_back(name);
    } catch (const Error&) {
      // It is a link to somewhere else.
    }
  }
  std::ranges::sort(names);
  return names;
}

void Call::progress(const std::string& doing, int64_t done, int64_t total) {
  write_line("progress", {{"doing", doing}, {"done", done}, {"total", total}});
}

void Call::send(Json item) { write_line("item", std::move(item)); }

void Call::write(std::string_view line) {
  const std::lock_guard lock(writing_);
  if (!stop_.stop_requested() && !write_(line)) stop_.request_stop();
}

void Call::write_line(const char* type, Json value) {
  Json line;
  line[type] = std::move(value);
  write(line.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n");
}

}  // namespace gridsmith::studio
