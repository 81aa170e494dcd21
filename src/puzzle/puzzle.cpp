#include "puzzle/puzzle.h"

#include <absl/strings/escaping.h>
#include <xxhash.h>

#include "core/text.h"
#include "proof/proof.h"
#include "puzzle/kind.h"

namespace gridsmith::internal {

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

}  // namespace gridsmith::internal
