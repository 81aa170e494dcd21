#include "kinds/sudoku/generator.h"

#include "core/text.h"
#include "kinds/sudoku/climb.h"
#include "latin/carving.h"
#include "proof/proof.h"

namespace gridsmith::internal::sudoku {
namespace {

constexpr std::array kSides = {4, 6, 8, 9, 12, 16};

/// Reduction drops whole orbits, which can leave a single given that is not needed.
bool is_minimal(const Puzzle& puzzle, Budget& budget) {
  for (int clue = 0; clue < puzzle.clue_count(); ++clue) {
    if (solve(*puzzle.without_clue(clue), budget).size() == 1) return false;
  }
  return true;
}

/// The boxes on the diagonal share no line, so they can be filled without any propagation.
Domains with_diagonal_boxes(const SudokuLogic& logic, Random& random) {
  const latin::Houses& houses = logic.houses();
  Domains domains = logic.start();
  for (int band = 0; band < houses.box().rows; ++band) {
    const auto cells = houses.cells(houses.line_count() + band * houses.box().rows + band);
    const std::vector<int> values = random.permutation(houses.side());
    for (int place = 0; place < houses.side(); ++place) domains[cells[place]] = bit(values[place]);
  }
  return domains;
}

std::optional<Drafted> draft(const Request& request, const Orbits& orbits, Random& random,
                             Budget& budget) {
  GridClues pool(usual_box(request.size.rows), orbits);
  if (!pool.fill_at_random(with_diagonal_boxes(pool.logic(), random), random, budget))
    return std::nullopt;
  Reducer reducer(pool, budget);
  Carving carving = latin::carving_for(request, random);
  carving.arrange = [&](ClueList& clues) { random.shuffle(clues); };
  carving.draw_spare = [&](const ClueList& clues) -> std::optional<int> {
    const int clue = random.below(pool.count());
    if (std::find(clues.begin(), clues.end(), clue) != clues.end()) return std::nullopt;
    return clue;
  };
  const bool climbs = request.level == Level::kExtreme && request.size.rows <= 12;
  auto clues = climbs ? climb_to_extreme(pool, reducer, random)
                      : carve(reducer, random.permutation(pool.count()), carving);
  if (!clues) return std::nullopt;
  // Fully reduced, there are too few 4x4 puzzles to fill a book.
  for (int draws = request.size.rows == 4 && !request.minimal ? 2 : 0; draws > 0; --draws) {
    if (const auto spare = carving.draw_spare(*clues)) clues->push_back(*spare);
  }
  PuzzlePtr puzzle = pool.puzzle(*clues);
  const bool symmetric = pool.count() < request.size.area();
  if (request.minimal && symmetric && !is_minimal(*puzzle, budget)) return std::nullopt;
  return Drafted{std::move(puzzle), pool.solution(), symmetric};
}

}  // namespace

void tidy_options(Request& request) {
  std::string& symmetry =
      request.options.emplace("symmetry", request.minimal ? "none" : "half-turn").first->second;
  symmetry = lower_case(symmetry);
  if (symmetry == "half" || symmetry == "quarter") symmetry += "-turn";
}

Drafter make_drafter(const Request& request) {
  const int side = request.size.rows;
  if (side != request.size.cols || std::count(kSides.begin(), kSides.end(), side) == 0) {
    fail("Sudoku is generated in squares of 4, 6, 8, 9, 12 and 16, not ", size_name(request.size));
  }
  return [request, orbits = orbits_of(side, request.options.at("symmetry"))](
             Random& random, Budget& budget) { return draft(request, orbits, random, budget); };
}

}  // namespace gridsmith::internal::sudoku
