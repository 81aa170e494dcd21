#include "puzzle/puzzle.h"

#include <algorithm>
#include <functional>

#include <absl/strings/escaping.h>
#include <xxhash.h>

#include "core/least_image.h"
#include "core/text.h"
#include "proof/proof.h"
#include "puzzle/kind.h"

namespace gridsmith::internal {

uint64_t Puzzle::answer_class(const Solution& solution) const {
  return answer_ids(*this, solution).front();
}

Rules Puzzle::rules() const {
  Rules rules;
  state_rules(rules);
  return rules;
}

Rules Puzzle::worded_rules() const {
  Rules rules = {.demands = std::vector<std::string>()};
  state_rules(rules);
  return rules;
}

Solutions solve(const Puzzle& puzzle, Budget& budget) {
  if (auto solutions = puzzle.logic().quick_solve(budget)) return *std::move(solutions);
  return prove(puzzle.rules(), budget);
}

void confirm(const Puzzle& puzzle, const Solutions& found, Budget& budget) {
  if (proves(puzzle.rules(), found, budget)) return;
  throw std::logic_error(
      cat("internal fault: the proof contradicts the solver on puzzle ", puzzle_id(puzzle)));
}

Solutions solve_and_prove(const Puzzle& puzzle, Budget& budget) {
  Solutions solutions = solve(puzzle, budget);
  confirm(puzzle, solutions, budget);
  return solutions;
}

Solution only_solution(const Puzzle& puzzle, Budget& budget) {
  const Solutions solutions = solve_and_prove(puzzle, budget);
  if (solutions.size() != 1) fail("the puzzle has ", count_name(solutions));
  return solutions.front();
}

const char* count_name(const Solutions& solutions) {
  return std::array{"no solution", "one solution", "several solutions"}.at(solutions.size());
}

std::optional<std::string> first_broken_rule(const Puzzle& puzzle, const Solution& answer) {
  const std::optional<int> broken = first_broken_rule(puzzle.rules(), answer);
  if (!broken) return std::nullopt;
  return puzzle.worded_rules().demands->at(*broken);
}

std::string puzzle_id(const Puzzle& puzzle) {
  const std::string bytes = cat(puzzle.kind().name, ":", puzzle.canonical_form());
  XXH128_canonical_t digest;
  XXH128_canonicalFromHash(&digest, XXH3_128bits(bytes.data(), bytes.size()));
  return absl::BytesToHexString({reinterpret_cast<const char*>(digest.digest), sizeof digest});
}

AnswerIds answer_ids(const Puzzle& puzzle, const Solution& solution) {
  const NumberGrid grid = puzzle.answer_grid(solution).cropped();
  const auto offer = [&](LeastImage& least, const auto& naming) {
    least.offer_all([&](Symmetry symmetry) {
      auto name = naming;
      const auto put_cell = [&](int cell) { return least.put(name(grid.numbers[cell])); };
      if (least.put(symmetry.apply(grid.size).cols))
        LeastImage::put_cells(grid.size, symmetry, put_cell);
    });
  };
  const int highest = grid.numbers.empty() ? 0 : std::ranges::max(grid.numbers);
  LeastImage relabelled;
  LeastImage turned;
  offer(relabelled, Renaming());
  offer(turned, std::identity());
  offer(turned, [=](int number) { return number == 0 ? 0 : highest + 1 - number; });
  const auto id = [&](std::string_view sort, const std::string& image) {
    const std::string bytes = cat(puzzle.kind().name, sort, image);
    return XXH3_64bits(bytes.data(), bytes.size());
  };
  return {id(":relabelled:", relabelled.take()), id(":turned:", turned.take()),
          id(cat(":", grid.size.cols, ":"), {grid.numbers.begin(), grid.numbers.end()})};
}

}  // namespace gridsmith::internal
