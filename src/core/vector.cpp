#include "core/vector.h"

#include <cstdlib>

namespace gridsmith::internal {

bool uses_avx2() {
#ifdef __x86_64__
  return std::getenv("GRIDSMITH_PORTABLE") == nullptr && __builtin_cpu_supports("avx2") &&
         __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
#else
  return false;
#endif
}

}  // namespace gridsmith::internal
