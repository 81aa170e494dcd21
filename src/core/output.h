#pragma once

#include <cstdio>
#include <optional>
#include <string>
#include <string_view>

#include <boost/intrusive/list_hook.hpp>

#include "gridsmith/run.h"

namespace gridsmith::internal {

/// A new, empty file STEM.NUMBER.part. It is removed when this goes, unless it has been renamed.
class PartFile : public boost::intrusive::list_base_hook<> {
 public:
  /// Throws an Error that names `stem`.
  explicit PartFile(const std::string& stem);
  PartFile(const PartFile&) = delete;
  PartFile& operator=(const PartFile&) = delete;
  ~PartFile();

  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

/// Opening /dev/stdout by name would replace a file that the shell is appending to.
inline bool is_standard_output(std::string_view path) {
  return path.empty() || path == "-" || path == "/dev/stdout";
}

/// Standard output, or a file that replaces its namesake only once it is whole.
/// Every failed write throws an Error.
class Output {
 public:
  /// A `sink` stands in for standard output.
  explicit Output(const std::string& path = "", TextSink sink = {});
  explicit Output(const Batch& batch) : Output(batch.output, batch.sink) {}
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  /// Drops a file that was not committed.
  ~Output();

  void write(std::string_view bytes);
  void flush();
  void commit(std::string_view last_bytes = {});
  /// The same, but asks `is_wanted` at the last moment before a file is replaced.
  bool commit_if(const std::function<bool()>& is_wanted);

 private:
  [[noreturn]] void fail_with_errno() const;

  std::string name_ = "standard output";
  TextSink sink_;
  std::string target_;
  std::optional<PartFile> part_;
  std::FILE* file_ = stdout;
};

}  // namespace gridsmith::internal
