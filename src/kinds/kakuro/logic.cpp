#include "kinds/kakuro/logic.h"

#include "core/wording.h"
#include "engine/technique.h"
#include "kinds/kakuro/wording.h"

namespace gridsmith::internal::kakuro {
namespace {

using Scan = void (*)(const RunView& view);

template <auto kScan>
void in_grid(const RunView& any) {
  kScan(any.clues(), any.board());
}

constexpr auto kLadder = make_ladder<Scan>({
    {{"last-cell", Level::kEasy, 1.0, Scope::kGrid}, in_grid<last_cell>},
    {{"last-candidate", Level::kEasy, 1.1, Scope::kGrid, false, Level::kMedium},
     in_grid<last_candidate>},
    {{"crossing-runs", Level::kEasy, 1.5, Scope::kGrid}, in_grid<crossing_runs>},
    {{"sum-digits", Level::kEasy, 2.0, Scope::kUnit, false, Level::kMedium}, sum_digits},
    {{"partner-digits", Level::kMedium, 2.6, Scope::kUnit}, partner_digits},
    {{"required-digit", Level::kMedium, 2.8, Scope::kUnit}, required_digit},
    {{"naked-pair", Level::kMedium, 3.0, Scope::kUnit}, naked_pair},
    {{"combinations", Level::kMedium, 3.2, Scope::kUnit}, fitting_combinations},
    {{"hidden-pair", Level::kMedium, 3.4, Scope::kUnit}, hidden_pair},
    {{"high-low", Level::kHard, 3.6, Scope::kUnit}, high_low},
    {{"area-sum", Level::kHard, 4.0, Scope::kGrid}, in_grid<area_sum>},
    {{"exact-fit", Level::kHard, 4.4, Scope::kUnit}, exact_fit},
});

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

std::span<const Technique> ladder() { return kLadder.techniques; }

Domains KakuroLogic::start() const {
  Domains domains(clues_.cells.size(), kAllDigits);
  return domains;
}

void KakuroLogic::scan(int technique, int unit, Board& board) const {
  kLadder.scans[technique](RunView(clues_, unit, board));
}

int KakuroLogic::scan_work(int technique) const {
  const Technique& scanned = kLadder.techniques[technique];
  if (scanned.level == Level::kEasy) return 8;
  if (scanned.scope == Scope::kGrid) return 6 * clues_.cell_count();
  return kLadder.scans[technique] == exact_fit ? 120 : 20;
}

void KakuroLogic::tidy(Board& board) const {
  for (int run = 0; run < clues_.run_count(); ++run) {
    const RunView view(clues_, run, board);
    view.keep_everywhere(~view.placed());
  }
}

std::string KakuroLogic::name(int variable) const { return cell_name(clues_.cells[variable]); }

std::string KakuroLogic::claim(int variable, Mask values) const {
  const Mask others = kAllDigits & ~values;
  if (others != 0 && count_bits(others) < count_bits(values)) {
    return say("is_not", name(variable), digit_list(others));
  }
  return say("is", name(variable), digit_list(values));
}

RunSettler::RunSettler(const Clues& clues, Level level, Budget& budget)
    : clues_(clues),
      budget_(budget),
      memory_(1U << kMemoryBits),
      queued_(clues.runs.size()),
      scratch_(clues.cells.size()) {
  for (size_t i = 0; i < kLadder.scans.size(); ++i) {
    const Technique& technique = kLadder.techniques[i];
    if (technique.scope == Scope::kUnit && technique.level <= level) {
      scans_.push_back(kLadder.scans[i]);
    }
  }
  if (level >= Level::kHard) scans_ = {exact_fit};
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
