// Tells a run of bounds in one sentence, and within the single that it leads to.

#include <algorithm>

#include <absl/strings/str_join.h>

#include "core/wording.h"
#include "engine/worksheet.h"
#include "kinds/futoshiki/signs.h"

namespace gridsmith::internal::futoshiki {
namespace {

/// More runs than this would overload the sentence of a single.
constexpr size_t kMostRunsInASingle = 3;

/// A bound on cells[0], along signs that all point one way.
struct Run {
  std::vector<int> cells;
  bool is_lower = false;
  /// The digits of its last cell, and of its first once the bound is applied.
  Mask from = 0;
  Mask left = 0;
  /// The value that the signs alone give. Those up to the outermost of `left` are gone for other
  /// causes.
  int bound = 0;
  /// A longer run takes it in.
  bool is_part = false;
  /// An earlier run has just told the bound on its last cell.
  bool follows = false;

  int outermost(Mask digits) const { return is_lower ? lowest_bit(digits) : highest_bit(digits); }
  Mask within(int value) const { return is_lower ? ~first_bits(value) : first_bits(value + 1); }
};

class RunTeller {
 public:
  RunTeller(const latin::Houses& houses, const Signs& signs) : houses_(houses), signs_(signs) {}

  /// `domains` are as they were before the bound.
  void add(int cell, int neighbour, const Domains& domains) {
    Run run = {{cell, neighbour}, signs_.has({neighbour, cell}), domains[neighbour]};
    run.bound = run.outermost(run.from) + (run.is_lower ? 1 : -1);
    run.left = domains[cell] & run.within(run.bound);
    for (Run& earlier : runs_) {
      if (earlier.cells[0] != neighbour || earlier.is_lower != run.is_lower) continue;
      run.follows =
          earlier.left != 0 && earlier.outermost(earlier.left) == run.outermost(domains[neighbour]);
      if (earlier.bound != run.outermost(domains[neighbour])) continue;
      run.follows = earlier.follows;
      earlier.is_part = true;
      run.cells.insert(run.cells.end(), earlier.cells.begin() + 1, earlier.cells.end());
      run.from = earlier.from;
      break;
    }
    runs_.push_back(std::move(run));
  }

  /// Ends the adding. Whether the runs are few or plain enough to go into a single's sentence.
  bool close() {
    std::erase_if(runs_, [](const Run& run) { return run.is_part; });
    return runs_.size() <= kMostRunsInASingle || are_plain();
  }

  std::string bounds() const {
    std::vector<std::string> texts;
    std::vector<int> cells;
    for (const Run& run : runs_) {
      texts.push_back(bound(run));
      cells.push_back(run.cells[0]);
    }
    if (!are_plain()) return listed(texts);
    std::ranges::sort(cells);
    return say(runs_[0].is_lower ? "signs.each_larger" : "signs.each_smaller",
               houses_.names_of_cells(cells), cells.size());
  }

  /// The runs as the reason why `cell` has one digit left. Some must be about it, and the others
  /// lead to those.
  std::string fixing(int cell) const {
    Mask unexplained = houses_.all_digits();
    Mask left = unexplained;
    std::vector<std::string> own;
    std::vector<std::string> earlier;
    bool has_aside = false;
    for (const Run& run : runs_) {
      if (run.cells[0] != cell) {
        earlier.push_back(bound(run));
        continue;
      }
      unexplained &= run.within(run.bound);
      left &= run.left;
      if (has_aside) own.back() += ",";
      has_aside = !is_bare(run);
      own.push_back(signs_of(run));
    }
    unexplained &= ~left;
    const std::string claim = say("is", houses_.name_of_cell(cell), latin::digit_names(left));
    const std::string text = say(unexplained == 0 ? "signs.fixed" : "signs.fixed_but", claim,
                                 listed(own), latin::digit_names(unexplained, "or"));
    return earlier.empty() ? text : say("signs.so", listed(earlier), text);
  }

 private:
  /// Nothing need be said of its last cell: that is just told, or may be the lowest or highest
  /// digit.
  bool is_bare(const Run& run) const {
    return run.follows || (has_several(run.from) &&
                           run.outermost(run.from) == run.outermost(houses_.all_digits()));
  }

  /// Each is one sign, the same way round, that only rules out the lowest or the highest digit.
  bool are_plain() const {
    return std::ranges::all_of(runs_, [&](const Run& run) {
      return run.cells.size() == 2 && run.is_lower == runs_[0].is_lower &&
             run.outermost(run.from) == run.outermost(houses_.all_digits());
    });
  }

  /// "r1c1 > r1c2 > r2c2, which is 3".
  std::string signs_of(const Run& run) const {
    const auto name = [&](std::string* out, int cell) { *out += houses_.name_of_cell(cell); };
    std::string chain = absl::StrJoin(run.cells, run.is_lower ? " > " : " < ", name);
    if (is_bare(run)) return chain;
    const char* bounded = run.is_lower ? "signs.which_is_at_least" : "signs.which_is_at_most";
    return say(is_single(run.from) ? "signs.which_is" : bounded, chain,
               run.outermost(run.from) + 1);
  }

  /// It states the strongest bound that is known, even where that is more than the signs give.
  std::string bound(const Run& run) const {
    if (run.bound < 0 || run.bound >= houses_.side())
      return say("signs.run", say("signs.no_digit", houses_.name_of_cell(run.cells[0])),
                 signs_of(run));
    const int best = run.left == 0 ? run.bound : run.outermost(run.left);
    const Mask passed = run.within(run.bound) & ~run.within(best);
    const char* bounded = run.is_lower ? "signs.at_least" : "signs.at_most";
    const std::string claim =
        say(is_single(houses_.all_digits() & run.within(best)) ? "is" : bounded,
            houses_.name_of_cell(run.cells[0]), best + 1);
    return say(passed == 0 ? "signs.run" : "signs.run_past", claim, signs_of(run),
               latin::digit_names(passed, "or"));
  }

  const latin::Houses& houses_;
  const Signs& signs_;
  std::vector<Run> runs_;
};

bool is_bound(const Step& step) { return step.technique == "sign-bound"; }

bool only_notices(const Step& step) { return step.reason.uses == step.entered; }

bool rests_on_all(const Step& single, std::span<const Step> bounds) {
  Needs needs(single.reason);
  return std::all_of(bounds.rbegin(), bounds.rend(),
                     [&](const Step& bound) { return needs.take_in(bound.changes, bound.reason); });
}

/// A cell may have lost digits long ago, or in the middle of a run. If its own signs account for
/// all that its lines do not, they are told again.
void recall_signs(const latin::Houses& houses, const Signs& signs, const Domains& domains,
                  Step& single) {
  const int cell = single.targets.front();
  Mask unseen = houses.all_digits() & ~domains[cell];
  for (const int peer : houses.peers(cell)) {
    if (is_single(domains[peer])) unseen &= ~domains[peer];
  }
  if (unseen == 0) return;
  RunTeller teller(houses, signs);
  for (const int direction : {kLeft, kRight, kUp, kDown}) {
    const bool is_above = signs.has(cell, above(direction));
    if (!is_above && !signs.has(cell, below(direction))) continue;
    const int neighbour = cell + step(direction, houses.side());
    const Mask theirs = domains[neighbour];
    if (theirs == 0) return;
    const Mask lost =
        is_above ? first_bits(lowest_bit(theirs) + 1) : ~first_bits(highest_bit(theirs));
    if ((lost & domains[cell]) != 0) return;
    if ((lost & unseen) != 0) teller.add(cell, neighbour, domains);
    unseen &= ~lost;
  }
  if (unseen == 0) single.reason.text = teller.fixing(cell);
}

}  // namespace

void Signs::condense(const latin::Houses& houses, const Domains& start,
                     std::vector<Step>& steps) const {
  Domains domains = start;
  const auto apply = [&](const Step& step) {
    for (const Change& change : step.changes) domains[change.variable] &= ~change.removed;
  };
  std::vector<Step> told;
  for (auto next = steps.begin(); next != steps.end();) {
    if (!is_bound(*next)) {
      if (only_notices(*next)) recall_signs(houses, *this, domains, *next);
      apply(told.emplace_back(std::move(*next++)));
      continue;
    }
    RunTeller teller(houses, *this);
    Step& step = told.emplace_back(Step{.technique = next->technique});
    const auto first = next;
    for (; next != steps.end() && is_bound(*next); ++next) {
      teller.add(next->targets.front(), next->reason.uses.front(), domains);
      apply(*next);
      step.absorb(*next);
    }
    const bool joins = teller.close() && next != steps.end() && next->level == Level::kEasy &&
                       rests_on_all(*next, {first, next});
    step.reason.text = teller.bounds();
    if (!joins) continue;

    const int cell = next->targets.front();
    const bool fixes = only_notices(*next);
    step.reason.text =
        fixes ? teller.fixing(cell) : say("signs.as", next->reason.text, step.reason.text);
    step.reason.where = next->reason.where.empty() ? houses.name_of_cell(cell) : next->reason.where;
    if (!fixes) step.technique = next->technique;
    apply(*next);
    step.absorb(*next++);
  }
  steps = std::move(told);
}

}  // namespace gridsmith::internal::futoshiki
