#pragma once

#include "core/text.h"

namespace gridsmith::internal::book {

/// The recipe was understood, but its book would be wrong or cannot be printed.
class Refusal : public Error {
 public:
  using Error::Error;
};

template <class... Pieces>
[[noreturn]] void refuse(const Pieces&... pieces) {
  throw Refusal(cat(pieces...));
}

}  // namespace gridsmith::internal::book
