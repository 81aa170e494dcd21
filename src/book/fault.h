#pragma once

#include <string>

#include "core/text.h"
#include "gridsmith/recipe.h"

// Faults that know which key of the recipe to change.
namespace gridsmith::internal::book {

struct Culprit {
  RecipeKey key;
  /// What names it at the start of a message: "book.toml:12: count: ".
  std::string prefix;
};

/// The second base of such an exception.
struct Blame {
  RecipeKey key;
  /// The message without the culprit's prefix.
  std::string cause;
};

template <class Fault>
struct Blamed : Fault, Blame {
  Blamed(const Culprit& culprit, const std::string& why)
      : Fault(culprit.prefix + why), Blame{culprit.key, why} {}
};

inline Culprit at_key(std::string name, std::string table = "") {
  return {{std::move(name), std::move(table)}};
}

template <class... Pieces>
[[noreturn]] void fail_at(const Culprit& culprit, const Pieces&... pieces) {
  throw Blamed<Error>(culprit, cat(pieces...));
}

template <class... Pieces>
[[noreturn]] void refuse_at(const Culprit& culprit, const Pieces&... pieces) {
  throw Blamed<Refusal>(culprit, cat(pieces...));
}

template <class... Pieces>
[[noreturn]] void refuse(const Pieces&... pieces) {
  throw Refusal(cat(pieces...));
}

}  // namespace gridsmith::internal::book
