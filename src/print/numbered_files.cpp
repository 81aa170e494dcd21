#include "print/numbered_files.h"

#include <cerrno>
#include <cstring>
#include <filesystem>

#include <absl/strings/str_format.h>

#include "core/output.h"
#include "core/text.h"

namespace gridsmith::internal::print {
namespace {

void require_spooled(bool succeeded) {
  if (!succeeded) fail("cannot keep the pictures in a temporary file: ", std::strerror(errno));
}

/// With as many digits as `count` has, so that the names sort.
std::string padded_path(std::filesystem::path path, size_t number, size_t count) {
  return path.replace_filename(absl::StrFormat("%s-%0*d%s", path.stem().string(), cat(count).size(),
                                               number, path.extension().string()));
}

}  // namespace

NumberedFiles::NumberedFiles(std::string path) : path_(std::move(path)) {
  std::FILE* const spool = std::tmpfile();
  require_spooled(spool != nullptr);
  spool_.reset(spool, std::fclose);
}

void NumberedFiles::add(std::string_view bytes) {
  require_spooled(std::fwrite(bytes.data(), bytes.size(), 1, spool_.get()) == 1);
  lengths_.push_back(bytes.size());
}

std::vector<std::string> NumberedFiles::finish(const Budget& budget) {
  require_spooled(std::fseek(spool_.get(), 0, SEEK_SET) == 0);
  std::vector<std::string> paths;
  for (const size_t length : lengths_) {
    budget.poll();
    std::string bytes(length, 0);
    require_spooled(std::fread(bytes.data(), length, 1, spool_.get()) == 1);
    const size_t count = lengths_.size();
    paths.push_back(count == 1 ? path_ : padded_path(path_, paths.size() + 1, count));
    Output(paths.back()).commit(bytes);
  }
  return paths;
}

}  // namespace gridsmith::internal::print
