#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "gridsmith/run.h"

namespace gridsmith::internal {

/// The files of one command, declared before it writes any. A declaration throws an Error that
/// names both roles if an output is an input or another output, by whatever path or link.
/// Devices, pipes and terminals may be shared.
class FileGuard {
 public:
  /// `role` is as in "the recipe". An empty path is no file.
  FileGuard& reads(const std::string& role, const std::string& path);
  FileGuard& writes(const std::string& role, const std::string& path);

  /// As Reader takes its sources and Output its path, standard streams included.
  FileGuard& reads_input(const std::vector<std::string>& sources);
  FileGuard& writes_output(const std::string& path);
  FileGuard& writes_output(const Batch& batch) {
    return batch.sink && batch.output.empty() ? *this : writes_output(batch.output);
  }
  /// Also every numbered_path of `path`, as how many there will be is not known beforehand.
  FileGuard& writes_numbered(const std::string& path);

 private:
  /// A file's device and inode or, until it exists, those of its folder and its name there.
  using Identity = std::tuple<uint64_t, uint64_t, std::string>;
  struct Use {
    std::string description;
    bool is_written = false;
  };

  FileGuard& add_path(const std::string& path, const Use& use);
  FileGuard& add_stream(int descriptor, const Use& use);
  FileGuard& add(const Identity& file, const Use& use);

  std::map<Identity, Use> uses_;
};

/// Where a chain of symbolic links ends, though nothing may be there yet.
std::string link_end(const std::string& path);

/// NAME-3.svg for NAME.svg.
std::string numbered_path(const std::string& path, int64_t number);

}  // namespace gridsmith::internal
