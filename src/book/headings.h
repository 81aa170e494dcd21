#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace gridsmith::internal::book {

/// Every word that a book prints by itself, so that a recipe can replace it. The names of kinds
/// and levels are keys too.
class Headings {
 public:
  Headings();

  std::vector<std::string> keys() const;
  /// Throws an Error if `text` has a {placeholder} that the key's English text lacks.
  void replace(const std::string& key, std::string text);

  /// With each {name} in it replaced by its value.
  std::string operator()(std::string_view key,
                         const std::map<std::string, std::string>& values = {}) const;

 private:
  std::map<std::string, std::string, std::less<>> texts_;
};

}  // namespace gridsmith::internal::book
