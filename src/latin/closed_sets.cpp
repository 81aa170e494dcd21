#include "latin/closed_sets.h"

#include "core/vector.h"

#define HWY_TARGET_INCLUDE "latin/closed_sets.cpp"
#include <hwy/foreach_target.h>

#include "core/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace gridsmith::internal::latin::HWY_NAMESPACE {
namespace {

using namespace internal::HWY_NAMESPACE;

template <int kSize>
class ClosedSetSearch {
 public:
  ClosedSetSearch(const Choices& choices, int count, std::vector<ClosedSet>& found)
      : found_(found), unlisted_(0), open_(0) {
    for (int i = 0; i < count; ++i) {
      const Words set = Words::load(choices[i].data());
      const Words decided = where_zero(set & (set - 1));
      const Words unusable = decided | ~where_few(set);
      open_ = open_ - ~decided;
      // Only sets that are of use in some lane are listed; the others just count as the rest.
      const bool listed = (~unusable).any();
      index_[listed_] = i;
      sets_[listed_] = set;
      joining_[listed_] = set | unusable;
      unlisted_ |= listed ? Words(0) : set;
      listed_ += listed ? 1 : 0;
    }
  }

  void run(int least_open) {
    if (listed_ < kSize || !(~(open_ - least_open) & 128).any()) return;
    from_[listed_] = unlisted_;
    for (int i = listed_ - 1; i >= 0; --i) from_[i] = from_[i + 1] | sets_[i];
    extend<kSize>(0, 0, 0, 0);
  }

 private:
  static Words where_few(Words members) {
    for (int i = 0; i < kSize; ++i) members &= members - 1;
    return where_zero(members);
  }

  template <int kMissing>
  void extend(int first, unsigned chosen, Words members, Words passed_over) {
    for (int next = first; next + kMissing <= listed_; passed_over |= sets_[next++]) {
      const Words joined = members | joining_[next];
      const Words few = where_few(joined);
      if constexpr (kMissing == 1) {
        const Words shared = few & joined & (passed_over | from_[next + 1]);
        if (shared.any()) [[unlikely]]
          report(chosen | bit(index_[next]), joined, shared);
      } else if (few.any()) {
        extend<kMissing - 1>(next + 1, chosen | bit(index_[next]), joined, passed_over);
      }
    }
  }

  void report(Mask chosen, Words members, Words shared) {
    std::array<Mask, kLanes> by_lane;
    members.store(by_lane.data());
    for (const int lane : Bits(shared.nonzero())) add({lane, chosen, by_lane[lane]});
  }
  [[gnu::noinline]] void add(const ClosedSet& closed) { found_.push_back(closed); }

  std::vector<ClosedSet>& found_;
  int listed_ = 0;
  std::array<int, kMaxSide> index_;
  std::array<Words, kMaxSide> sets_;
  /// As sets_, but full where a set is decided or too large, so that it closes nothing.
  std::array<Words, kMaxSide> joining_;
  /// The members of the listed sets from each on, and of the unlisted.
  std::array<Words, kMaxSide + 1> from_;
  Words unlisted_;
  Words open_;
};

[[gnu::flatten]] std::vector<ClosedSet> find_closed_sets(const Choices& choices, int count,
                                                         int size, int least_open) {
  std::vector<ClosedSet> found;
  if (size == 2) ClosedSetSearch<2>(choices, count, found).run(least_open);
  if (size == 3) ClosedSetSearch<3>(choices, count, found).run(least_open);
  if (size == 4) ClosedSetSearch<4>(choices, count, found).run(least_open);
  return found;
}

/// Shifts a bit into each lane of `bits`: 1 where `sets` has all of `wanted`.
Words with_next_bit(Words bits, Words sets, Words wanted) {
  // Subtracting all ones adds 1.
  return bits + bits - where_zero(wanted & ~sets);
}

[[gnu::flatten]] Choices inverted(const Choices& choices, int count) {
  Choices turned;
  for (int member = 0; member < count; ++member) {
    Words sets = 0;
    for (int i = count - 1; i >= 0; --i)
      sets = with_next_bit(sets, Words::load(choices[i].data()), bit(member));
    sets.store(turned[member].data());
  }
  return turned;
}

[[gnu::flatten]] Choices columns_by_row(std::span<const Mask> domains, int side) {
  Choices columns;
  for (int row = 0; row < side; ++row) {
    Words open = 0;
    for (int col = side - 1; col >= 0; --col)
      open = with_next_bit(open, domains[row * side + col], Words::table<bit>());
    open.store(columns[row].data());
  }
  return columns;
}

[[gnu::flatten]] Places places_in(std::span<const Mask> domains, int side) {
  using Cells = Lanes<Mask, 64>;
  const int area = side * side;
  std::array<Mask, kMaxCells> padded;
  Cells(0).store(&padded[(area - 1) / Cells::kCount * Cells::kCount]);
  std::copy_n(domains.data(), area, padded.data());
  Places places;
  for (int first = 0; first < area; first += Cells::kCount) {
    const Cells all = Cells::load(&padded[first]);
    const Cells second = all & (all - 1);
    const Cells open = all.unless_equal(second, 0);
    places.with_two_digits.add_from(first, second.where_equal(second & (second - 1), 0).nonzero());
    for (int value = 0; value < side; ++value)
      places.of[value].add_from(first, (open & bit(value)).nonzero());
  }
  return places;
}

// Set i leads to set j if it could take member j. It can do so just if j leads back to it in the
// end, so that all on the way can pass their members round. Then both reach the same sets.
template <class Count>
[[gnu::flatten, gnu::noinline]] CellSet keep_matchable_among(Count count, Matchings& matchings) {
  using Sets = Lanes<Mask>;
  const int in_use = matchings.count;
  CellSet narrowed;
  for (int first = 0; first < matchings.lanes; first += Sets::kCount) {
    std::array<Sets, kMaxSide> reached;
    repeat(count,
           [&](int i) { reached[i] = i < in_use ? Sets::load(&matchings.sets[i][first]) : 0; });
    // Warshall's closure.
    repeat(count, [&](int via) {
      const Sets onwards = reached[via];
      repeat(count, [&](int i) { reached[i] |= onwards.unless_equal(reached[i] & bit(via), 0); });
    });
    Sets lost = 0;
    for (int i = 0; i < in_use; ++i) {
      Sets alike = 0;
      repeat(count, [&](int j) { alike |= Sets(bit(j)).where_equal(reached[i], reached[j]); });
      const Sets own = Sets::load(&matchings.sets[i][first]);
      lost |= own & ~alike;
      (own & alike).store(&matchings.sets[i][first]);
    }
    narrowed.add_from(first / 32 * 32, lost.nonzero() << first % 32);
  }
  return narrowed;
}

// Common sizes are unrolled. Sets beyond those in use are empty, and change nothing.
CellSet keep_matchable(Matchings& matchings) {
  if (matchings.count <= 5) return keep_matchable_among(Constant<5>(), matchings);
  if (matchings.count <= 7) return keep_matchable_among(Constant<7>(), matchings);
  if (matchings.count <= 9) return keep_matchable_among(Constant<9>(), matchings);
  return keep_matchable_among(matchings.count, matchings);
}

}  // namespace
}  // namespace gridsmith::internal::latin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridsmith::internal::latin {

std::vector<ClosedSet> find_closed_sets(const Choices& choices, int count, int size,
                                        int least_open) {
  return GRIDSMITH_WIDEST(find_closed_sets)(choices, count, size, least_open);
}

Choices inverted(const Choices& choices, int count) {
  return GRIDSMITH_WIDEST(inverted)(choices, count);
}

Choices columns_by_row(std::span<const Mask> domains, int side) {
  return GRIDSMITH_WIDEST(columns_by_row)(domains, side);
}

Places places_in(std::span<const Mask> domains, int side) {
  return GRIDSMITH_WIDEST(places_in)(domains, side);
}

CellSet keep_matchable(Matchings& matchings) { return GRIDSMITH_WIDEST(keep_matchable)(matchings); }

}  // namespace gridsmith::internal::latin
#endif
