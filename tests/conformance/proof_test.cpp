#include "proof/proof.h"

#include <set>

#include <gmock/gmock.h>

#include "conformance/every_kind.h"
#include "conformance/naive_solver.h"
#include "conformance/written_logic.h"
#include "corpus/corpus.h"
#include "pipeline/generate.h"
#include "support/generating.h"
#include "support/reading.h"
#include "support/workbench.h"

namespace gridsmith::internal::testing {
namespace {

enum class Plant { kTechnique, kKernel };

/// A kind's own logic, but its first technique or its kernel rules out all but one solution.
class UnsoundLogic final : public WrittenLogic, private Kernel {
 public:
  UnsoundLogic(const Logic& sound, Plant plant, Solution favourite)
      : WrittenLogic(sound), plant_(plant), favourite_(std::move(favourite)) {}

  void scan(int technique, int unit, Board& board) const override {
    WrittenLogic::scan(technique, unit, board);
    if (plant_ != Plant::kTechnique || technique != 0) return;
    for (int i = 0; i < std::ssize(favourite_); ++i) board.keep(i, bit(favourite_[i]));
    board.conclude([] { return Reason{"a hunch"}; });
  }
  const Kernel* kernel() const override { return plant_ == Plant::kKernel ? this : nullptr; }

 private:
  Waves run(Domains& domains, Changed /*changed*/, int /*wave_limit*/) const override {
    for (size_t i = 0; i < domains.size(); ++i) {
      if ((domains[i] &= bit(favourite_[i])) == 0) return {Waves::End::kContradiction, 1};
    }
    return {Waves::End::kSettled, 1};
  }

  Plant plant_;
  Solution favourite_;
};

class FooledPuzzle final : public Puzzle {
 public:
  FooledPuzzle(PuzzlePtr real, Plant plant, const Solution& favourite)
      : real_(std::move(real)), logic_(real_->logic(), plant, favourite) {}

  const Logic& logic() const override { return logic_; }

  const Kind& kind() const override { return real_->kind(); }
  Size size() const override { return real_->size(); }
  void state_rules(Rules& rules) const override { real_->state_rules(rules); }
  NumberGrid answer_grid(const Solution& solution) const override {
    return real_->answer_grid(solution);
  }
  std::vector<int> place_of(int variable) const override { return real_->place_of(variable); }
  std::string canonical_form() const override { return real_->canonical_form(); }
  void write_json(JsonWriter& /*out*/) const override {}
  void write_solution(JsonWriter& /*out*/, const Solution& /*solution*/) const override {}
  Solution read_solution(const Json& /*answer*/) const override { return {}; }
  std::string text(const Solution* /*solution*/) const override { return ""; }
  Point extent() const override { return {}; }
  void draw(Canvas& /*canvas*/, const View& /*view*/) const override {}
  void draw_key(Canvas& /*canvas*/, int /*variable*/, int /*key*/,
                bool /*in_pencil*/) const override {}
  int clue_count() const override { return 0; }
  PuzzlePtr without_clue(int /*clue*/) const override { return nullptr; }
  PuzzlePtr with_false_clue(const Solution& /*solution*/, Random& /*random*/) const override {
    return nullptr;
  }

 private:
  PuzzlePtr real_;
  UnsoundLogic logic_;
};

const auto kIsCaught = ::testing::ThrowsMessage<std::logic_error>(
    ::testing::HasSubstr("the proof contradicts the solver"));

/// Import, audit and books all come this way.
void expect_caught_on_reading(const Drafted& fooled) {
  Budget budget;
  ASSERT_EQ(solve(*fooled.puzzle, budget), Solutions{fooled.solution}) << "the plant fools nobody";
  Record record{fooled.puzzle};
  EXPECT_THAT([&] { solve_and_grade(record, budget); }, kIsCaught);
}

void expect_caught_on_generating(const Drafted& fooled) {
  static const Drafted* planted = nullptr;
  planted = &fooled;
  Kind kind = fooled.puzzle->kind();
  kind.drafter = [](const Request& /*request*/) -> Drafter {
    return [](Random& /*random*/, Budget& /*budget*/) { return *planted; };
  };
  const Job job = {plan_for({.kind = &kind, .size = fooled.puzzle->size()})};
  EXPECT_THAT([&] { run_job(job, {1}, [](const Record&) { ADD_FAILURE() << "delivered"; }); },
              kIsCaught);
}

TEST_P(EveryKind, TheProofCatchesAnUnsoundTechniqueOrKernel) {
  Request request = quick_requests().front();
  request.solutions = 2;
  const PuzzlePtr ambiguous = generated(request, 1).front().puzzle;
  const Solution favourite = naive_solutions(ambiguous->rules(), 2).at(1);
  for (const Plant plant : {Plant::kTechnique, Plant::kKernel}) {
    const Drafted fooled = {std::make_shared<FooledPuzzle>(ambiguous, plant, favourite), favourite};
    expect_caught_on_reading(fooled);
    expect_caught_on_generating(fooled);
  }
}

TEST_P(EveryKind, TheProofCatchesAKernelThatReachesAWrongSolution) {
  const Record sample = samples().front();
  Solution wrong = *sample.solution();
  const Domains start = sample.puzzle->logic().start();
  const auto open = std::find_if(start.begin(), start.end(), has_several) - start.begin();
  wrong[open] = lowest_bit(start[open] & ~bit(wrong[open]));
  expect_caught_on_reading(
      {std::make_shared<FooledPuzzle>(sample.puzzle, Plant::kKernel, wrong), wrong});
}

TEST_P(EveryKind, TheProofConfirmsTrueClaimsAlone) {
  for (const Record& sample : samples()) {
    for (const PuzzlePtr& puzzle : variants(sample)) {
      SCOPED_TRACE(clues_json(puzzle));
      const Rules rules = puzzle->rules();
      const Solutions truth = naive_solutions(rules, 2);
      const Solution& one = truth.empty() ? *sample.solution() : truth.front();
      Budget budget;
      EXPECT_TRUE(proves(rules, truth, budget));
      EXPECT_EQ(proves(rules, {}, budget), truth.empty());
      EXPECT_EQ(proves(rules, {one}, budget), truth.size() == 1);
      EXPECT_FALSE(proves(rules, {one, one}, budget));
    }
  }
}

TEST(Proof, RunsForWhatIsImportedAuditedOrPrinted) {
  // The stored solution keeps the rules, so only a search can tell that it is one of two.
  const Workbench bench;
  const std::string open = R"({"kind":"futoshiki","size":2,"givens":[[0,0],[0,0]],"less":[]})";
  EXPECT_THAT(bench.attempt("corpus import @a.db", open).err, HasSubstr("several solutions"));
  EXPECT_THAT(bench.attempt("render -o @a.svg", open).err, HasSubstr("several solutions"));
  bench.output("corpus import @a.db",
               R"({"kind":"futoshiki","size":2,"givens":[[1,0],[0,0]],"less":[]})");
  Corpus(bench.path("a.db"), Corpus::Access::kWrite).run("UPDATE puzzles SET puzzle = ?", open);
  EXPECT_THAT(bench.attempt("corpus check @a.db").err, HasSubstr("it has several solutions"));
  bench.write("a.toml",
              "worksheet = true\ncorpus = 'a.db'\n[[section]]\nfrom = 'corpus'\ncount = 1");
  EXPECT_THAT(bench.attempt("book @a.toml -o @a.pdf").err, HasSubstr("not have exactly the one"));
}

/// A cage, or a line of towers, that `rules` have room for.
void add_cage_or_towers(Rules& rules, Random& random) {
  const std::vector<int> order = random.permutation(rules.variables);
  if (rules.values() <= rules.variables && random.chance(0.5)) {
    const SmallList<16> line(order.begin(), order.begin() + rules.values());
    rules.list.emplace_back(Distinct{line});
    rules.list.emplace_back(Visible{line, random.between(1, rules.values())});
  } else if (rules.lowest > 0) {
    const Operation operation = random.chance(0.3) ? Operation::kAny : random.pick(kOperations);
    const bool is_pair = operation == Operation::kMinus || operation == Operation::kDivide;
    const int size = is_pair ? 2 : random.between(1, std::min(rules.variables, 4));
    rules.list.emplace_back(
        Arithmetic{{order.begin(), order.begin() + size}, operation, random.between(1, 2 * size)});
  }
}

/// Rules of every sort, mixed as no kind mixes them.
Rules random_rules(Random& random) {
  Rules rules = {.variables = random.between(2, 7), .lowest = random.below(2)};
  rules.highest = rules.lowest + random.between(1, 3);
  for (int count = random.between(2, 7); count > 0; --count) {
    const std::vector<int> order = random.permutation(rules.variables);
    const auto end = order.begin() + random.between(1, std::min(rules.variables, rules.values()));
    Sum sum = {{order.begin(), end}, SmallList<8>(end - order.begin(), 1)};
    const int sort = random.below(7);
    for (int& weight : sum.weights) {
      weight = sort == 0 ? random.between(1, 4) : 1;
      sum.total += weight * random.between(rules.lowest, rules.highest);
    }
    if (sort == 2 || sort == 3) rules.list.emplace_back(Distinct{{order.begin(), end}});
    if (sort <= 2) rules.list.emplace_back(sum);
    if (sort == 4) rules.list.emplace_back(Less{order[0], order[1]});
    if (sort == 5) rules.list.emplace_back(Given{order[0], rules.highest});
    if (sort == 6) rules.list.emplace_back(NotBoth{order[0], order[1]});
  }
  if (random.chance(0.5)) add_cage_or_towers(rules, random);
  Connected graph = {random.between(2, 4), {}};
  while (std::ssize(graph.ends) < rules.variables) {
    const std::vector<int> nodes = random.permutation(graph.nodes);
    graph.ends.emplace_back(nodes[0], nodes[1]);
  }
  if (random.chance(0.3)) rules.list.emplace_back(graph);
  return rules;
}

TEST(Proof, CountsAsANaiveSolverDoesOnAnyRules) {
  Random random(1);
  std::multiset<size_t> counts;
  for (int trial = 0; trial < 5000; ++trial) {
    const Rules rules = random_rules(random);
    const Solutions truth = naive_solutions(rules, 2);
    Budget budget;
    const Solutions proved = prove(rules, budget);
    ASSERT_EQ(proved.size(), truth.size()) << "trial " << trial;
    ASSERT_TRUE(proves(rules, proved, budget)) << "trial " << trial;
    counts.insert(truth.size());
  }
  for (const size_t count : {0, 1, 2}) EXPECT_GT(counts.count(count), 200) << count;
}

TEST(Proof, GivesUpOnAHopelessSearchWhenItsBudgetIsSpent) {
  // Sixteen pigeons in fifteen holes, told pair by pair so that no rule can count them.
  Rules rules = {.variables = 16, .lowest = 1, .highest = 15};
  for (int first = 0; first < rules.variables; ++first) {
    for (int second = 0; second < first; ++second)
      rules.list.emplace_back(Distinct{{first, second}});
  }
  Budget budget(1'000'000);
  EXPECT_THROW(prove(rules, budget), BudgetSpent);
}

}  // namespace
}  // namespace gridsmith::internal::testing
