#pragma once

#include <atomic>

// Vector code is written once, with core/lanes.h, and Highway compiles it for each width of
// vector. A source that has any starts so, and CMake makes it a unit by itself:
//
//     #include "core/vector.h"
//     #define HWY_TARGET_INCLUDE "folder/this_file.cpp"
//     #include <hwy/foreach_target.h>
//     #include "core/lanes.h"
//
// Only Highway's headers are used. Its library would make the choice below, but Debian's takes
// five milliseconds to load, as it calibrates a timer.

#define HWY_IS_DEBUG_BUILD 0  // Its assertions call the library.

#ifdef __x86_64__
#define HWY_WANT_SSE4 1
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLED_TARGETS (~(HWY_SSE4 | HWY_AVX2 | HWY_AVX3))
/// The version of `function` for this processor.
#define GRIDSMITH_WIDEST(function)           \
  (vector_bits() == 512   ? N_AVX3::function \
   : vector_bits() == 256 ? N_AVX2::function \
                          : N_SSE4::function)
#else
// NEON on Arm, and elsewhere plain loops over 128 bits.
#define HWY_COMPILE_ONLY_STATIC
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#define HWY_BROKEN_EMU128 0
#define TOOLCHAIN_MISS_SYS_AUXV_H  // Or it would ask for Arm's optional cryptography.
#define GRIDSMITH_WIDEST(function) HWY_STATIC_DISPATCH(function)
#endif

namespace gridsmith::internal {

/// Of this processor's vectors: 128, 256 or 512.
int widest_vector_bits();

/// Those, unless GRIDSMITH_VECTOR_BITS or GRIDSMITH_PORTABLE in the environment asks for fewer.
/// Tests lower it too. No result depends on it.
extern std::atomic<int> chosen_vector_bits;

inline int vector_bits() { return chosen_vector_bits.load(std::memory_order_relaxed); }

}  // namespace gridsmith::internal
