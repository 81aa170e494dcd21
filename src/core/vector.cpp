#include "core/vector.h"

#include <algorithm>
#include <cstdlib>

namespace gridsmith::internal {
namespace {

int vector_bits_allowed() {
  if (std::getenv("GRIDSMITH_PORTABLE") != nullptr) return 128;
  const char* stated = std::getenv("GRIDSMITH_VECTOR_BITS");
  const int bits = stated != nullptr ? std::atoi(stated) : 0;
  return bits == 128 || bits == 256 ? bits : 512;
}

}  // namespace

int widest_vector_bits() {
#ifdef __x86_64__
  __builtin_cpu_init();
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
      !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("fma"))
    return 128;
  const bool has_avx512 = __builtin_cpu_supports("avx512bw") &&
                          __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
  return has_avx512 ? 512 : 256;
#else
  return 128;
#endif
}

std::atomic<int> chosen_vector_bits = std::min(widest_vector_bits(), vector_bits_allowed());

}  // namespace gridsmith::internal
