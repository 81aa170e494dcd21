#include "records/translation.h"

#include <algorithm>

#include "kinds/registry.h"
#include "records/json_text.h"

namespace gridsmith::internal {
namespace {

std::string rules_key(const Kind* kind) { return cat("rules.", kind->name); }

}  // namespace

Wording english_wording() {
  Wording english;
  for (const Phrase& phrase : catalogue()) english.emplace(phrase.key, phrase.text);
  for (const Kind* kind : all_kinds()) english.emplace(rules_key(kind), kind->rules_text);
  return english;
}

void check_translation(const Wording& wording) {
  for (const auto& [key, text] : wording) {
    if (!is_utf8(key) || !is_utf8(text))
      fail("the wording of ", json_quoted(key), " is not UTF-8 text");
    if (std::ranges::count(all_kinds(), key, rules_key) == 0) {
      check_wording({{key, text}});
    } else if (text.empty()) {
      fail("the wording of ", json_quoted(key), ": it is empty");
    }
  }
}

std::string spoken_rules(const Kind& kind) { return reworded(rules_key(&kind), kind.rules_text); }

}  // namespace gridsmith::internal
