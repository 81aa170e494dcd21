#include "engine/grade.h"

#include <stdexcept>

#include "engine/agenda.h"
#include "engine/assumptions.h"
#include "engine/effort.h"
#include "engine/move_filter.h"
#include "engine/worksheet.h"

namespace gridsmith::internal {
namespace {

/// Solves in rounds. A round makes all the moves of the easiest technique that has any, so no
/// choice is made that a mirror image of the puzzle would make differently.
class Grader {
 public:
  Grader(const Logic& logic, Domains start, const Solution& solution, Budget& budget,
         Explanation* explanation)
      : logic_(logic),
        solution_(solution),
        budget_(budget),
        explanation_(explanation),
        sheet_(logic, std::move(start)),
        agenda_(logic),
        board_(explanation != nullptr),
        meter_(logic),
        filter_(static_cast<int>(solution.size())) {}

  std::vector<Round> run() {
    if (explanation_ != nullptr) record_start();
    agenda_.reset(Level::kEasy, Level::kExtreme);
    agenda_.add_everything();
    std::vector<Round> rounds;
    rounds.reserve(32);
    board_.reserve(64);
    while (sheet_.unsolved() > 0) rounds.push_back(play(find_moves()));
    for (size_t i = 0; i < solution_.size(); ++i) {
      if (sheet_.domains()[i] != bit(solution_[i])) throw_unsound();
    }
    return rounds;
  }

 private:
  [[noreturn]] static void throw_unsound() {
    throw std::logic_error("internal fault: a deduction contradicts the puzzle's solution");
  }

  void record_start() {
    explanation_->start = sheet_.domains();
    for (int variable = 0; variable < std::ssize(solution_); ++variable) {
      if (sheet_.is_entered(variable)) explanation_->entered.push_back(variable);
    }
  }

  const Technique& find_moves() {
    sheet_.show_on(board_);
    for (const int technique : Bits(agenda_.waiting())) {
      for (const int unit : agenda_.take(technique)) {
        const size_t before = board_.moves().size();
        budget_.spend(logic_.scan_work(technique));
        logic_.scan(technique, unit, board_);
        // Its moves may lose to shorter ones, and then stay open.
        if (board_.moves().size() > before) agenda_.put_back(technique, unit);
      }
      if (board_.failed()) throw_unsound();
      if (!board_.moves().empty()) return logic_.ladder()[technique];
    }
    Propagator propagator(logic_, budget_);
    scan_refutations(propagator, sheet_.domains(), solution_, board_);
    if (!board_.moves().empty()) return kRefutation;
    scan_search(propagator, sheet_.domains(), solution_, board_);
    if (board_.moves().empty()) throw_unsound();
    return kSearch;
  }

  Round play(const Technique& technique) {
    const std::vector<int>& picked = filter_.pick(board_);
    const int moves = static_cast<int>(picked.size());
    const int unsolved = sheet_.unsolved();
    const double looking = meter_.charge(sheet_, technique, moves);
    for (const int move : picked) {
      const auto changes = board_.changes(board_.moves()[move]);
      for (const Change& change : changes) agenda_.touch(change.variable);
      if (explanation_ == nullptr) {
        for (const Change& change : changes) sheet_.write(change);
        continue;
      }
      Step& step = explanation_->steps.emplace_back(sheet_.write_step(changes));
      step.technique = technique.name;
      step.level = technique.level;
      step.reason = board_.reason(move);
    }
    return {&technique, moves, board_.moves()[picked.front()].length, unsolved - sheet_.unsolved(),
            looking};
  }

  const Logic& logic_;
  const Solution& solution_;
  Budget& budget_;
  Explanation* explanation_;
  Worksheet sheet_;
  Agenda agenda_;
  Board board_;
  LookingMeter meter_;
  MoveFilter filter_;
};

Grade sum_up(const Logic& logic, const std::vector<Round>& rounds) {
  Grade result;
  result.techniques.reserve(8);
  size_t counted = 0;
  const auto count = [&](const Technique& technique) {
    if (counted == rounds.size()) return;
    int steps = 0;
    for (const Round& round : rounds) {
      const int is_its = static_cast<int>(round.technique == &technique);
      steps += is_its * round.moves;
      counted += is_its;
    }
    if (steps == 0) return;
    result.techniques.push_back({technique.name, steps});
    result.level = technique.level;
  };
  for (const Technique& technique : logic.ladder()) count(technique);
  count(kRefutation);
  count(kSearch);
  result.key_steps = std::ranges::count_if(rounds, [&](const Round& round) {
    return result.level > Level::kEasy && round.technique->level == result.level;
  });
  result.score = score(measure_effort(rounds), kShippedWeights);
  return result;
}

}  // namespace

std::vector<Round> trace(const Logic& logic, const Solution& solution, Budget& budget) {
  return Grader(logic, logic.start(), solution, budget, nullptr).run();
}

Grade grade(const Logic& logic, const Solution& solution, Budget& budget) {
  return sum_up(logic, trace(logic, solution, budget));
}

Grade grade_from(const Logic& logic, Domains domains, const Solution& solution, Budget& budget) {
  return sum_up(logic, Grader(logic, std::move(domains), solution, budget, nullptr).run());
}

Explanation explain(const Logic& logic, const Solution& solution, Budget& budget) {
  Explanation explanation;
  explanation.grade =
      sum_up(logic, Grader(logic, logic.start(), solution, budget, &explanation).run());
  return explanation;
}

}  // namespace gridsmith::internal
