#include "engine/agenda.h"

namespace gridsmith::internal {

Agenda::Agenda(const Logic& logic) : logic_(logic) {
  const auto ladder = logic.ladder();
  for (size_t technique = 0; technique < ladder.size(); ++technique) {
    if (ladder[technique].scope == Scope::kUnit) by_unit_ |= 1U << technique;
    for (size_t level = static_cast<size_t>(ladder[technique].level) + 1; level < under_.size();
         ++level) {
      under_[level] |= 1U << technique;
    }
  }
  if (by_unit_ != 0) queues_.resize(ladder.size());
}

void Agenda::reset(Level first, Level last) {
  for (const int technique : Bits(waiting_ & by_unit_)) {
    for (const int unit : queues_[technique]) queued_[unit] = 0;
    queues_[technique].clear();
  }
  if (by_unit_ != 0) queued_.resize(logic_.unit_count());
  waiting_ = 0;
  active_ = under_[static_cast<size_t>(last) + 1] & ~under_[static_cast<size_t>(first)];
}

void Agenda::add_everything() {
  waiting_ |= active_ & ~by_unit_;
  if ((active_ & by_unit_) == 0) return;
  for (int unit = 0; unit < std::ssize(queued_); ++unit) add(active_ & by_unit_, unit);
}

std::span<const int> Agenda::take(int technique) {
  static constexpr std::array kWholeGrid = {0};
  waiting_ &= ~(1U << technique);
  if (!has(by_unit_, technique)) return kWholeGrid;
  taken_.swap(queues_[technique]);
  queues_[technique].clear();
  for (const int unit : taken_) queued_[unit] &= ~(1U << technique);
  return taken_;
}

int Agenda::take_one(int technique) {
  if (!has(by_unit_, technique)) return take(technique).front();
  std::vector<int>& queue = queues_[technique];
  const int unit = queue.back();
  queue.pop_back();
  queued_[unit] &= ~(1U << technique);
  if (queue.empty()) waiting_ &= ~(1U << technique);
  return unit;
}

void Agenda::put_back(int technique, int unit) {
  if (has(by_unit_, technique)) {
    add(1U << technique, unit);
  } else {
    waiting_ |= 1U << technique;
  }
}

}  // namespace gridsmith::internal
