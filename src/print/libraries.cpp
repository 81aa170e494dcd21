#include "print/libraries.h"

#include <dlfcn.h>

#include "core/text.h"

namespace gridsmith::internal::print {

void* Library::function(const char* name) const {
  void* const loaded = dlopen(file, RTLD_LAZY);
  if (loaded == nullptr) fail("cannot draw without ", package, " and what it needs: ", dlerror());
  void* const found = dlsym(loaded, name);
  if (found == nullptr) fail("cannot draw without a later ", package, ": ", file, " lacks ", name);
  return found;
}

}  // namespace gridsmith::internal::print
