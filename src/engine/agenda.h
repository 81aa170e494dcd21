#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/logic.h"

namespace gridsmith::internal {

/// Which techniques must look at which units again. Sets of techniques are bits by ladder position.
class Agenda {
 public:
  explicit Agenda(const Logic& logic);

  /// Empties the agenda, which from now on holds only techniques from `first` up to `last`.
  void reset(Level first, Level last);
  void add_everything();
  /// Adds what may follow from a change to `variable`.
  void touch(int variable) {
    waiting_ |= active_ & ~by_unit_;
    if ((active_ & by_unit_) == 0) return;
    for (const int unit : logic_.units_of(variable)) add(active_ & by_unit_, unit);
  }

  /// The techniques that have somewhere to look.
  uint32_t waiting() const { return waiting_; }
  /// Takes the units that `technique` must look at. They stay valid until the next call.
  std::span<const int> take(int technique);
  /// Takes one of them.
  int take_one(int technique);
  /// Takes techniques of Scope::kGrid that need not look.
  void drop(uint32_t techniques) { waiting_ &= ~techniques; }
  void put_back(int technique, int unit);

 private:
  void add(uint32_t techniques, int unit) {
    for (const int technique : Bits(techniques & ~queued_[unit]))
      queues_[technique].push_back(unit);
    queued_[unit] |= techniques;
    waiting_ |= techniques;
  }

  const Logic& logic_;
  std::array<uint32_t, kLevels.size() + 1> under_{};  // By level, the techniques below it.
  uint32_t by_unit_ = 0;
  uint32_t active_ = 0;
  uint32_t waiting_ = 0;
  std::vector<uint32_t> queued_;
  std::vector<std::vector<int>> queues_;
  std::vector<int> taken_;
};

}  // namespace gridsmith::internal
