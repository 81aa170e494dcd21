#pragma once

#include <array>
#include <cstdint>

#include "core/mask.h"
#include "latin/shape.h"

namespace gridsmith::internal::latin {

/// A set of cells of a Latin grid.
class CellSet {
 public:
  void add(int cell) { words_[cell >> 6] |= uint64_t{1} << (cell & 63); }
  void toggle(int cell) { words_[cell >> 6] ^= uint64_t{1} << (cell & 63); }
  bool has(int cell) const { return ((words_[cell >> 6] >> (cell & 63)) & 1U) != 0; }
  bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }

  CellSet operator&(CellSet other) const {
    for (size_t i = 0; i < kWords; ++i) other.words_[i] &= words_[i];
    return other;
  }
  CellSet operator-(CellSet other) const {
    for (size_t i = 0; i < kWords; ++i) other.words_[i] = words_[i] & ~other.words_[i];
    return other;
  }
  void operator|=(const CellSet& other) {
    for (size_t i = 0; i < kWords; ++i) words_[i] |= other.words_[i];
  }

  template <class Visit>
  void for_each(const Visit& visit) const {
    // Most grids end within two words.
    const size_t words = (words_[2] | words_[3]) == 0 ? 2 : kWords;
    for (size_t i = 0; i < words; ++i) {
      for (const int offset : Bits(words_[i])) visit(static_cast<int>(64 * i) + offset);
    }
  }

 private:
  static constexpr size_t kWords = kMaxCells / 64;

  std::array<uint64_t, kWords> words_{};
};

}  // namespace gridsmith::internal::latin
