#include "latin/closed_sets.h"

#include "core/vector.h"

namespace gridsmith::internal::latin {
namespace {

template <int kSize>
class ClosedSetSearch {
 public:
  ClosedSetSearch(const Choices& choices, int count, std::vector<ClosedSet>& found)
      : found_(found) {
    for (int i = 0; i < count; ++i) {
      const auto set = load<Words>(choices[i].data());
      const Words decided = where_zero(set & (set - 1));
      const Words unusable = decided | ~where_few(set);
      open_ -= ~decided;
      // Only sets that are of use in some lane are listed; the others just count as the rest.
      const bool listed = any_set(~unusable);
      index_[listed_] = i;
      sets_[listed_] = set;
      joining_[listed_] = set | unusable;
      unlisted_ |= listed ? Words{} : set;
      listed_ += listed ? 1 : 0;
    }
  }

  void run(int least_open) {
    if (listed_ < kSize || !any_set(open_ >= broadcast<Words>(least_open))) return;
    from_[listed_] = unlisted_;
    for (int i = listed_ - 1; i >= 0; --i) from_[i] = from_[i + 1] | sets_[i];
    extend<kSize>(0, 0, Words{}, Words{});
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
        if (any_set(shared)) [[unlikely]]
          report(chosen | bit(index_[next]), joined, shared);
      } else if (any_set(few)) {
        extend<kMissing - 1>(next + 1, chosen | bit(index_[next]), joined, passed_over);
      }
    }
  }

  void report(Mask chosen, Words members, Words shared) {
    for (int lane = 0; lane < kLanes; ++lane) {
      if (shared[lane] != 0) add({lane, chosen, members[lane]});
    }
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
  Words unlisted_{};
  Words open_{};
};

}  // namespace

std::vector<ClosedSet> find_closed_sets(const Choices& choices, int count, int size,
                                        int least_open) {
  std::vector<ClosedSet> found;
  run_vectorised([&] {
    if (size == 2) ClosedSetSearch<2>(choices, count, found).run(least_open);
    if (size == 3) ClosedSetSearch<3>(choices, count, found).run(least_open);
    if (size == 4) ClosedSetSearch<4>(choices, count, found).run(least_open);
  });
  return found;
}

Choices inverted(const Choices& choices, int count) {
  return run_vectorised([&] {
    Choices turned;
    for (int member = 0; member < count; ++member) {
      const Words wanted = broadcast<Words>(bit(member));
      Words sets{};
      // Subtracting all ones adds 1.
      for (int i = count - 1; i >= 0; --i) {
        sets = sets + sets - where_zero(wanted & ~load<Words>(choices[i].data()));
      }
      store(sets, turned[member].data());
    }
    return turned;
  });
}

}  // namespace gridsmith::internal::latin
