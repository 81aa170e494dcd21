#include "core/output.h"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <utility>

#include <unistd.h>

#include "core/text.h"

namespace gridsmith::internal {

Output::Output(const std::string& path) {
  if (is_standard_output(path)) return;
  name_ = path;
  std::error_code ignored;
  const auto status = std::filesystem::status(path, ignored);
  // A device or a pipe cannot be replaced, only written to.
  if (!exists(status) || is_regular_file(status)) {
    target_ = exists(status) ? std::filesystem::canonical(path).string() : path;
    draft_ = cat(target_, ".", getpid(), ".part");
  }
  file_ = std::fopen((draft_.empty() ? path : draft_).c_str(), "wb");
  if (file_ == nullptr) fail_with_errno();
  if (is_regular_file(status)) std::filesystem::permissions(draft_, status.permissions(), ignored);
}

Output::~Output() {
  if (file_ != nullptr && file_ != stdout) std::fclose(file_);
  if (!draft_.empty()) std::remove(draft_.c_str());
}

void Output::write(std::string_view bytes) {
  if (bytes.empty()) return;
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail_with_errno();
}

void Output::flush() {
  if (std::fflush(file_) != 0) fail_with_errno();
}

void Output::commit() {
  flush();
  if (draft_.empty()) return;
  if (fsync(fileno(file_)) != 0 || std::fclose(std::exchange(file_, nullptr)) != 0 ||
      std::rename(draft_.c_str(), target_.c_str()) != 0) {
    fail_with_errno();
  }
  draft_.clear();
}

void Output::fail_with_errno() const { fail("cannot write ", name_, ": ", std::strerror(errno)); }

}  // namespace gridsmith::internal
