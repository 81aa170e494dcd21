#include "print/libraries.h"

#include <dlfcn.h>

#include "core/text.h"

namespace gridsmith::internal::print {

void* Library::function(const char* name) const {
  void* const loaded = dlopen(file, RTLD_LAZY);
  void* const found = loaded == nullptr ? nullptr : dlsym(loaded, name);
  if (found == nullptr) fail("cannot draw without ", name, " of ", file, ": install ", package);
  return found;
}

}  // namespace gridsmith::internal::print
