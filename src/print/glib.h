#pragma once

#include <memory>

#include "core/text.h"
#include "print/libraries.h"

namespace gridsmith::internal::print {

template <class Object, class Free>
std::unique_ptr<Object, Free> freed_by(Free free, Object* object) {
  return {object, free};
}

template <class Object>
std::shared_ptr<Object> owned_object(Object* object) {
  return freed_by(g_object_unref, object);
}

/// Calls `call` with a place for a GError, and throws any that it leaves there as an Error.
template <class Call>
auto or_throw(Call call) {
  GError* error = nullptr;
  auto result = call(&error);
  if (error == nullptr) return result;
  const auto freed = freed_by(g_error_free, error);
  fail(trimmed(error->message));
}

}  // namespace gridsmith::internal::print
