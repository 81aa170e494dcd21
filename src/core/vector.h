#pragma once

#include <cstdint>
#include <cstring>
#include <utility>

namespace gridsmith::internal {

// Vector code is written once, with the operators of GCC's and Clang's vector types, and compiled
// twice: for AVX2, and for whatever the build targets.

using Bytes = uint8_t __attribute__((vector_size(32)));
using Words = uint16_t __attribute__((vector_size(32)));
using Longs = uint32_t __attribute__((vector_size(32)));
using Quads = uint64_t __attribute__((vector_size(32)));

template <class Vector>
Vector load(const void* from) {
  Vector vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}

template <class Vector>
void store(Vector vector, void* to) {
  std::memcpy(to, &vector, sizeof vector);
}

/// The same bits in lanes of another width.
template <class To, class From>
To view_as(From vector) {
  return reinterpret_cast<To>(vector);
}

/// `value` in every lane.
template <class Vector>
Vector broadcast(uint32_t value) {
  constexpr int kLaneBits = 8 * sizeof(Vector{}[0]);
  const Longs first = {value *
                       static_cast<uint32_t>(0xFFFFFFFF / ((uint64_t{1} << kLaneBits) - 1))};
  return view_as<Vector>(__builtin_shufflevector(first, first, 0, 0, 0, 0, 0, 0, 0, 0));
}

/// All ones in the lanes that are 0, and 0 in the others.
template <class Vector>
Vector where_zero(Vector vector) {
  return view_as<Vector>(vector == 0);
}

/// Exchanges each run of `kBytes` bytes with its neighbour: a step of a butterfly reduction.
template <int kBytes, class Vector>
Vector swap_neighbours(Vector vector) {
  const auto bytes = view_as<Bytes>(vector);
  return [&]<int... kIndex>(std::integer_sequence<int, kIndex...>) {
    return view_as<Vector>(__builtin_shufflevector(bytes, bytes, (kIndex ^ kBytes)...));
  }
  (std::make_integer_sequence<int, 32>());
}

template <class Vector>
bool any_set(Vector vector) {
  auto quads = view_as<Quads>(vector);
  quads |= swap_neighbours<16>(quads);
  return (quads[0] | quads[1]) != 0;
}

/// Whether the processor has AVX2, and GRIDSMITH_PORTABLE is not set in the environment.
bool uses_avx2();

template <class Task>
[[gnu::flatten, gnu::noinline]] auto run_portable(const Task& task) {
  return task();
}

#ifdef __x86_64__
template <class Task>
[[gnu::flatten, gnu::target("avx2,bmi,bmi2")]] auto run_with_avx2(const Task& task) {
  return task();
}
#endif

/// Runs `task`, and all that it calls inline, with the best vector instructions at hand.
template <class Task>
auto run_vectorised(const Task& task) {
#ifdef __x86_64__
  static const bool avx2 = uses_avx2();
  if (avx2) return run_with_avx2(task);
#endif
  return run_portable(task);
}

}  // namespace gridsmith::internal
