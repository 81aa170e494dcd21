#include "book/headings.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include "core/level.h"
#include "core/text.h"
#include "kinds/registry.h"

namespace gridsmith::internal::book {

Headings::Headings()
    : texts_{{"contents", "Contents"},
             {"how_to_play", "How to play {kind}"},
             {"example", "Example"},
             {"solution", "Solution"},
             {"puzzle", "Puzzle {number}"},
             {"puzzles", "Puzzles"},
             {"range", "Puzzles {first}–{last}"},
             {"answers", "Answers"},
             {"answer_page", "Answer on page {page}"},
             {"puzzle_page", "page {page}"},
             {"notes", "Notes"},
             {"name", "Name"},
             {"date", "Date"}} {
  for (const Kind* kind : all_kinds()) texts_.emplace(kind->name, kind->title);
  for (const Level level : kLevels) {
    std::string capitalised(level_name(level));
    capitalised[0] = absl::ascii_toupper(capitalised[0]);
    texts_.emplace(level_name(level), capitalised);
  }
}

std::vector<std::string> Headings::keys() const {
  std::vector<std::string> keys;
  keys.reserve(texts_.size());
  for (const auto& entry : texts_) keys.push_back(entry.first);
  return keys;
}

void Headings::replace(const std::string& key, std::string text) {
  std::string& english = texts_.at(key);
  for (size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
    const size_t close = text.find('}', open);
    if (close == std::string::npos) break;
    const std::string placeholder = text.substr(open, close + 1 - open);
    if (english.find(placeholder) == std::string::npos) {
      fail(placeholder, " has no meaning here; the usual text is \"", english, "\"");
    }
  }
  english = std::move(text);
}

std::string Headings::operator()(std::string_view key,
                                 const std::map<std::string, std::string>& values) const {
  std::map<std::string, std::string> braced;
  for (const auto& [name, value] : values) braced[cat("{", name, "}")] = value;
  return absl::StrReplaceAll(texts_.at(std::string(key)), braced);
}

}  // namespace gridsmith::internal::book
