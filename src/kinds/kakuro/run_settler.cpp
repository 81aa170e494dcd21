#include "kinds/kakuro/run_settler.h"

namespace gridsmith::internal::kakuro {
namespace {

constexpr int kMemoryBits = 13;

/// Cells go to the two words in turn, above the sum.
constexpr int packed_word(int position) { return position % 2; }
constexpr int packed_shift(int position) { return kDigits * (position / 2 + 1); }

std::array<uint64_t, 2> pack(const Run& run, const Domains& domains) {
  const auto field = [&](int position) {
    return uint64_t{domains[run.variables[position]]} << packed_shift(position);
  };
  uint64_t even = run.sum;
  uint64_t odd = 0;
  for (int position = 0; position < run.length; position += 2) {
    even |= field(position);
    if (position + 1 < run.length) odd |= field(position + 1);
  }
  return {even, odd};
}

}  // namespace

RunSettler::RunSettler(const Clues& clues, Level rung, Budget& budget)
    : clues_(clues),
      budget_(budget),
      memory_(1U << kMemoryBits),
      queued_(clues.runs.size()),
      scratch_(clues.cells.size()) {
  for (const Method& method : kMethods) {
    if (method.scan_run != nullptr && method.technique.level <= rung) {
      scans_.push_back(method.scan_run);
    }
  }
  if (rung >= Level::kHard) scans_ = {exact_fit};
}

void RunSettler::settle_without(std::span<const int> ignored, Domains& domains) {
  domains.assign(clues_.cells.size(), kAllDigits);
  // A run that seems to be waiting already is never added.
  for (const int run : ignored) queued_[run] = 1;
  for (int run = 0; run < clues_.run_count(); ++run) enqueue(run);
  drain(domains);
  for (const int run : ignored) queued_[run] = 0;
}

void RunSettler::settle_from(std::span<const int> runs, Domains& domains) {
  for (const int run : runs) enqueue(run);
  drain(domains);
}

void RunSettler::enqueue(int run) {
  if (queued_[run] != 0) return;
  queued_[run] = 1;
  queue_.push_back(run);
}

void RunSettler::drain(Domains& domains) {
  size_t next = 0;
  while (next < queue_.size()) {
    const int run = queue_[next++];
    queued_[run] = 0;
    settle_run(run, domains);
  }
  queue_.clear();
  budget_.spend(12 * static_cast<int64_t>(next));
}

void RunSettler::settle_run(int number, Domains& domains) {
  const Run& run = clues_.runs[number];
  const Packed before = pack(run, domains);
  const uint64_t hash = before[0] * 0x9E3779B97F4A7C15U + before[1] * 0xC2B2AE3D27D4EB4FU;
  Memory& memory = memory_[hash >> (64 - kMemoryBits)];
  const auto differs = [&](const Packed& other) {
    return ((other[0] ^ before[0]) | (other[1] ^ before[1])) != 0;
  };
  if (differs(memory.before)) memory = {before, work_out(number, domains)};
  if (!differs(memory.after)) return;

  for (int position = 0; position < run.length; ++position) {
    const int cell = run.variables[position];
    const Mask left = (memory.after[packed_word(position)] >> packed_shift(position)) & kAllDigits;
    if (left == domains[cell]) continue;
    domains[cell] = left;
    enqueue(clues_.crossing(number, cell));
  }
}

RunSettler::Packed RunSettler::work_out(int number, const Domains& domains) {
  const Run& run = clues_.runs[number];
  for (const int cell : run.cells()) scratch_[cell] = domains[cell];
  for (bool narrowed = true; narrowed;) {
    board_.reset(scratch_);
    const RunView view(clues_, number, board_);
    budget_.spend(int64_t{4} * view.empty_count() * run.length);
    for (size_t i = 0; i < scans_.size() && board_.changes().empty(); ++i) scans_[i](view);
    for (const Change& change : board_.changes()) scratch_[change.variable] &= ~change.removed;
    // An exact fit leaves nothing for a second look.
    narrowed = !board_.changes().empty() && scans_[0] != exact_fit;
  }
  return pack(run, scratch_);
}

}  // namespace gridsmith::internal::kakuro
