#include "core/output.h"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <random>
#include <thread>
#include <utility>

#include <boost/intrusive/list.hpp>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/text.h"

namespace gridsmith::internal {
namespace {

// A signal handler walks this list. So it allocates nothing, and its lock is a plain flag that is
// only held with signals blocked.
boost::intrusive::list<PartFile> live_parts;
std::atomic_flag parts_locked;

template <class Change>
void change_parts(Change change) {
  sigset_t all;
  sigset_t earlier;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &earlier);
  while (parts_locked.test_and_set()) std::this_thread::yield();
  change();
  parts_locked.clear();
  pthread_sigmask(SIG_SETMASK, &earlier, nullptr);
}

}  // namespace

PartFile::PartFile(const std::string& stem)
    : path_(cat(stem, ".", std::random_device()(), ".part")) {
  int cause = 0;
  change_parts([&] {
    const int file = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) {
      cause = errno;
      return;
    }
    close(file);
    live_parts.push_back(*this);
  });
  if (cause != 0) fail("cannot write ", stem, ": ", std::strerror(cause));
}

PartFile::~PartFile() {
  ::unlink(path_.c_str());
  change_parts([&] { live_parts.erase(live_parts.iterator_to(*this)); });
}

Output::Output(const std::string& path, TextSink sink) {
  if (is_standard_output(path)) {
    sink_ = std::move(sink);
    return;
  }
  name_ = path;
  std::error_code ignored;
  const auto status = std::filesystem::status(path, ignored);
  // A device or a pipe cannot be replaced, only written to.
  if (!exists(status) || is_regular_file(status)) {
    target_ = exists(status) ? std::filesystem::canonical(path).string() : path;
    part_.emplace(target_);
  }
  // "r+" cannot bring back a file that a signal has just removed.
  file_ = part_ ? std::fopen(part_->path().c_str(), "r+b") : std::fopen(path.c_str(), "wb");
  if (file_ == nullptr) fail_with_errno();
  if (is_regular_file(status)) fchmod(fileno(file_), static_cast<mode_t>(status.permissions()));
}

Output::~Output() {
  if (file_ != nullptr && file_ != stdout) std::fclose(file_);
}

void Output::write(std::string_view bytes) {
  if (bytes.empty()) return;
  if (sink_) return sink_(bytes);
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail_with_errno();
}

void Output::flush() {
  if (!sink_ && std::fflush(file_) != 0) fail_with_errno();
}

void Output::commit(std::string_view last_bytes) {
  write(last_bytes);
  commit_if([] { return true; });
}

bool Output::commit_if(const std::function<bool()>& is_wanted) {
  flush();
  if (!part_) return true;
  if (fsync(fileno(file_)) != 0 || std::fclose(std::exchange(file_, nullptr)) != 0)
    fail_with_errno();
  if (!is_wanted()) return false;
  if (std::rename(part_->path().c_str(), target_.c_str()) != 0) fail_with_errno();
  part_.reset();
  return true;
}

void Output::fail_with_errno() const { fail("cannot write ", name_, ": ", std::strerror(errno)); }

}  // namespace gridsmith::internal

void gridsmith::remove_unfinished_files() {
  while (internal::parts_locked.test_and_set()) std::this_thread::yield();
  for (const internal::PartFile& part : internal::live_parts) ::unlink(part.path().c_str());
}
