#pragma once

#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "core/text.h"

namespace gridsmith::internal {

/// In the text, {0} stands for the first argument, and {0?one|more} for a word chosen by whether
/// that argument is 1.
struct Phrase {
  std::string_view key;
  std::string_view text;
};

/// Every phrase of explanations and hints, in English (phrases.cpp).
std::span<const Phrase> catalogue();

/// Other texts for some of the keys.
using Wording = std::map<std::string, std::string>;

/// Throws an Error for a key that the catalogue lacks, or an argument that its phrase has not.
void check_wording(const Wording& wording);

/// While it lives, this thread speaks with `wording`, which must outlive it.
class Speaking {
 public:
  explicit Speaking(const Wording& wording);
  Speaking(const Speaking&) = delete;
  Speaking& operator=(const Speaking&) = delete;
  ~Speaking();

 private:
  const Wording* before_;
};

std::string filled_phrase(std::string_view key, std::initializer_list<std::string> arguments);

/// The phrase `key` with its arguments, which are strings or numbers.
template <class... Arguments>
std::string say(std::string_view key, const Arguments&... arguments) {
  return filled_phrase(key, {cat(arguments)...});
}

/// For a text from outside the catalogue, which takes no arguments.
std::string reworded(const std::string& key, std::string_view original);

/// "a; b; c".
std::string clauses(const std::vector<std::string>& items);

/// With a capital, unless it starts with a cell's name.
std::string capitalised(std::string text);

}  // namespace gridsmith::internal
