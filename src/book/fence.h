#pragma once

#include <filesystem>
#include <string>

namespace gridsmith::internal::book {

/// The folder that a book's files must be in, if there is one.
class Fence {
 public:
  Fence() = default;
  explicit Fence(std::filesystem::path folder) : folder_(std::move(folder)) {}

  bool is_up() const { return !folder_.empty(); }
  /// The path by which to open a file. Throws an Error if it is outside, or is a pipe or a device.
  std::string admit(const std::filesystem::path& path) const;
  bool admits(const std::filesystem::path& path) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace gridsmith::internal::book
