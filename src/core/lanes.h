// Read once for each width of vector: see core/vector.h.
#if defined(GRIDSMITH_CORE_LANES_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDSMITH_CORE_LANES_H
#undef GRIDSMITH_CORE_LANES_H
#else
#define GRIDSMITH_CORE_LANES_H
#endif

#include <algorithm>
#include <array>
#include <cstdint>
#include <type_traits>
#include <utility>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridsmith::internal::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr int kRegisterBytes = HWY_MAX_BYTES;

template <int kValue>
using Constant = std::integral_constant<int, kValue>;

/// Calls visit(i) for i from 0 up to `count`; with no loop if that is a Constant, so that vectors
/// can stay in registers.
template <class Visit>
void repeat(int count, const Visit& visit) {
  for (int i = 0; i < count; ++i) visit(i);
}
template <int kCount, class Visit>
void repeat(Constant<kCount> /*count*/, const Visit& visit) {
  if constexpr (kCount > 0) {
    repeat(Constant<kCount - 1>(), visit);
    visit(kCount - 1);
  }
}

/// `kSize` bytes of unsigned lanes, in as many of the processor's registers as that takes.
template <class LaneType, int kSize = kRegisterBytes>
struct Lanes {
  using Lane = LaneType;
  static constexpr int kCount = kSize / sizeof(Lane);
  static constexpr int kPartBytes = std::min(kSize, kRegisterBytes);
  static constexpr int kPartLanes = kPartBytes / sizeof(Lane);
  static constexpr int kParts = kSize / kPartBytes;
  using Tag = hn::FixedTag<Lane, kPartLanes>;
  /// For the same register in lanes of another width.
  template <class Other>
  using TagOf = hn::Repartition<Other, Tag>;

  hn::Vec<Tag> parts[kParts];

  Lanes() = default;
  /// `value` in every lane.
  Lanes(unsigned value) {
    repeat(Constant<kParts>(), [&](int i) { parts[i] = hn::Set(Tag(), static_cast<Lane>(value)); });
  }

  template <class Part>
  static Lanes of_parts(const Part& part) {
    Lanes lanes;
    repeat(Constant<kParts>(), [&](int i) { lanes.parts[i] = hn::BitCast(Tag(), part(i)); });
    return lanes;
  }
  /// From `piece(i)`, a vector of the i-th eight bytes.
  template <class Piece>
  static Lanes of_pieces(const Piece& piece) {
    return of_parts([&](int i) { return joined(Tag(), i * kPartBytes / 8, piece); });
  }
  /// With `kValue(i)` in lane i.
  template <auto kValue>
  static Lanes table() {
    static constexpr std::array<Lane, kCount> kTable = tabulated<kValue>();
    return load(kTable.data());
  }
  static Lanes load(const Lane* from) {
    return of_parts([&](int i) { return hn::LoadU(Tag(), from + i * kPartLanes); });
  }
  void store(Lane* to) const {
    repeat(Constant<kParts>(), [&](int i) { hn::StoreU(parts[i], Tag(), to + i * kPartLanes); });
  }

  Lanes operator&(Lanes other) const {
    return of_parts([&](int i) { return parts[i] & other.parts[i]; });
  }
  Lanes operator|(Lanes other) const {
    return of_parts([&](int i) { return parts[i] | other.parts[i]; });
  }
  Lanes operator^(Lanes other) const {
    return of_parts([&](int i) { return parts[i] ^ other.parts[i]; });
  }
  Lanes operator+(Lanes other) const {
    return of_parts([&](int i) { return parts[i] + other.parts[i]; });
  }
  Lanes operator-(Lanes other) const {
    return of_parts([&](int i) { return parts[i] - other.parts[i]; });
  }
  Lanes operator<<(int bits) const {
    return of_parts([&](int i) { return hn::ShiftLeftSame(parts[i], bits); });
  }
  Lanes operator>>(int bits) const {
    return of_parts([&](int i) { return hn::ShiftRightSame(parts[i], bits); });
  }
  Lanes operator~() const { return *this ^ ~0U; }
  void operator&=(Lanes other) { *this = *this & other; }
  void operator|=(Lanes other) { *this = *this | other; }
  void operator^=(Lanes other) { *this = *this ^ other; }

  /// These lanes where `one` and `other` are equal, and 0 in the rest.
  Lanes where_equal(Lanes one, Lanes other) const {
    return of_parts(
        [&](int i) { return hn::IfThenElseZero(one.parts[i] == other.parts[i], parts[i]); });
  }
  Lanes unless_equal(Lanes one, Lanes other) const {
    return of_parts(
        [&](int i) { return hn::IfThenZeroElse(one.parts[i] == other.parts[i], parts[i]); });
  }

  bool any() const {
    auto merged = parts[0];
    repeat(Constant<kParts>(), [&](int i) { merged |= parts[i]; });
    const auto words = hn::BitCast(TagOf<uint32_t>(), merged);
    return !hn::AllTrue(TagOf<uint32_t>(), words == hn::Zero(TagOf<uint32_t>()));
  }
  /// Which lanes are not 0, as bits.
  uint64_t nonzero() const {
    uint64_t lanes = 0;
    repeat(Constant<kParts>(), [&](int i) {
      std::array<uint8_t, 8> bytes{};
      hn::StoreMaskBits(Tag(), parts[i] != hn::Zero(Tag()), bytes.data());
      repeat(Constant<(kPartLanes + 7) / 8>(),
             [&](int j) { lanes |= uint64_t{bytes[j]} << (i * kPartLanes + 8 * j); });
    });
    return lanes;
  }

  /// Exchanges each run of `kBytes` bytes with its neighbour: a step of a butterfly reduction.
  template <int kBytes>
  Lanes swapped() const {
    return of_parts([&](int i) {
      if constexpr (kBytes >= kPartBytes) {
        return parts[i ^ (kBytes / kPartBytes)];
      } else if constexpr (kBytes == 32) {
        return hn::ConcatLowerUpper(Tag(), parts[i], parts[i]);
      } else if constexpr (kBytes == 16) {
        return hn::SwapAdjacentBlocks(parts[i]);
      } else if constexpr (kBytes == 8) {
        return hn::Shuffle1032(hn::BitCast(TagOf<uint32_t>(), parts[i]));
      } else if constexpr (kBytes == 4) {
        return hn::Shuffle2301(hn::BitCast(TagOf<uint32_t>(), parts[i]));
      } else {
        return shuffled<exclusive_or<kBytes>>().parts[i];
      }
    });
  }

  /// In each block of sixteen bytes, byte i comes from byte `kSource(i)`.
  template <auto kSource>
  Lanes shuffled() const {
    alignas(16) static constexpr auto kSources = Lanes<uint8_t, 16>::template tabulated<kSource>();
    return of_parts([&](int i) {
      return hn::TableLookupBytes(hn::BitCast(TagOf<uint8_t>(), parts[i]),
                                  hn::LoadDup128(TagOf<uint8_t>(), kSources.data()));
    });
  }

  /// Moves all by up to eight bytes towards the later lanes, or if negative the earlier, and round.
  template <int kBytes>
  Lanes rotated() const {
    return of_parts([&](int i) {
      if constexpr (kPartBytes == 64) {
        static_assert(kBytes % 8 == 0 && kParts == 1);
        const TagOf<uint64_t> longs;
        const auto sources = hn::Iota(longs, 8 - kBytes / 8) & hn::Set(longs, 7);
        return hn::TableLookupLanes(hn::BitCast(longs, parts[i]),
                                    hn::IndicesFromVec(longs, sources));
      } else if constexpr (kBytes > 0) {
        const auto before = parts[(i + kParts - 1) % kParts];
        if constexpr (kPartBytes == 16) {
          return hn::CombineShiftRightBytes<16 - kBytes>(Tag(), parts[i], before);
        } else {
          return hn::CombineShiftRightBytes<16 - kBytes>(
              Tag(), parts[i], hn::ConcatLowerUpper(Tag(), parts[i], before));
        }
      } else {
        auto after = parts[(i + 1) % kParts];
        if constexpr (kPartBytes == 32) after = hn::ConcatLowerUpper(Tag(), after, parts[i]);
        return hn::CombineShiftRightBytes<-kBytes>(Tag(), after, parts[i]);
      }
    });
  }

  /// The same bits in lanes of another width.
  template <class Other>
  Lanes<Other, kSize> as() const {
    return Lanes<Other, kSize>::of_parts([&](int i) { return parts[i]; });
  }

  template <auto kValue>
  static constexpr std::array<Lane, kCount> tabulated() {
    std::array<Lane, kCount> values{};
    for (int i = 0; i < kCount; ++i) values[i] = kValue(i);
    return values;
  }

 private:
  template <int kBits>
  static constexpr int exclusive_or(int index) {
    return index ^ kBits;
  }

  template <class Whole, class Piece>
  static hn::Vec<Whole> joined(Whole whole, int first, const Piece& piece) {
    constexpr int kPieces = hn::MaxLanes(Whole()) * sizeof(Lane) / 8;
    if constexpr (kPieces == 1) {
      return piece(first);
    } else {
      const hn::Half<Whole> half;
      return hn::Combine(whole, joined(half, first + kPieces / 2, piece),
                         joined(half, first, piece));
    }
  }
};

/// Sixteen masks.
using Words = Lanes<uint16_t, 32>;

/// All ones in the lanes that are 0, and 0 in the others.
template <class Vector>
Vector where_zero(Vector vector) {
  return Vector::of_parts([&](int i) {
    const typename Vector::Tag tag;
    return hn::VecFromMask(tag, vector.parts[i] == hn::Zero(tag));
  });
}

}  // namespace gridsmith::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
