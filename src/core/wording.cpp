#include "core/wording.h"

#include <utility>

#include <absl/container/flat_hash_map.h>
#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>

namespace gridsmith::internal {
namespace {

thread_local const Wording* spoken = nullptr;

/// Null for an unknown key.
const Phrase* english(std::string_view key) {
  static const auto by_key = [] {
    absl::flat_hash_map<absl::string_view, const Phrase*> phrases;
    for (const Phrase& phrase : catalogue()) phrases[absl_view(phrase.key)] = &phrase;
    return phrases;
  }();
  const auto found = by_key.find(absl_view(key));
  return found == by_key.end() ? nullptr : found->second;
}

std::string filled(std::string_view text, std::span<const std::string> arguments) {
  std::string result;
  for (size_t open = 0; (open = text.find('{')) != std::string_view::npos;) {
    const size_t close = text.find('}', open);
    const std::string_view inside = text.substr(open + 1, close - open - 1);
    const size_t number = inside.empty() ? arguments.size() : inside[0] - '0';
    const size_t bar = inside.find('|');
    const bool chooses = bar != std::string_view::npos && inside[1] == '?';
    if (close == std::string_view::npos || number >= arguments.size() ||
        (inside.size() > 1 && !chooses)) {
      fail("nothing can stand for {", inside, "}");
    }
    result += text.substr(0, open);
    if (!chooses) {
      result += arguments[number];
    } else {
      result += arguments[number] == "1" ? inside.substr(2, bar - 2) : inside.substr(bar + 1);
    }
    text.remove_prefix(close + 1);
  }
  return result += text;
}

}  // namespace

void check_wording(const Wording& wording) {
  for (const auto& [key, text] : wording) {
    const Phrase* phrase = english(key);
    if (phrase == nullptr) fail("the wording has the unknown key \"", key, "\"");
    std::vector<std::string> arguments;
    while (phrase->text.find(cat("{", arguments.size())) != std::string_view::npos)
      arguments.emplace_back();
    try {
      if (text.empty()) fail("it is empty");
      filled(text, arguments);
    } catch (const Error& fault) {
      fail("the wording of \"", key, "\": ", fault.what());
    }
  }
}

Speaking::Speaking(const Wording& wording) : before_(std::exchange(spoken, &wording)) {}
Speaking::~Speaking() { spoken = before_; }

std::string filled_phrase(std::string_view key, std::initializer_list<std::string> arguments) {
  if (spoken != nullptr && !spoken->empty()) {
    const auto other = spoken->find(std::string(key));
    if (other != spoken->end()) return filled(other->second, arguments);
  }
  const Phrase* phrase = english(key);
  if (phrase == nullptr) throw std::logic_error(cat("internal fault: no phrase is called ", key));
  return filled(phrase->text, arguments);
}

std::string reworded(const std::string& key, std::string_view original) {
  return spoken != nullptr && spoken->contains(key) ? spoken->at(key) : std::string(original);
}

std::string clauses(const std::vector<std::string>& items) { return absl::StrJoin(items, "; "); }

std::string capitalised(std::string text) {
  if (text.size() > 1 && !absl::ascii_isdigit(text[1])) text[0] = absl::ascii_toupper(text[0]);
  return text;
}

}  // namespace gridsmith::internal
