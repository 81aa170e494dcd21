#include "kinds/hashi/puzzle.h"

#include "core/text.h"
#include "kinds/hashi/drawing.h"
#include "kinds/hashi/forms.h"

namespace gridsmith::internal::hashi {
namespace {

std::vector<int> numbered_islands(const Chart& chart) {
  std::vector<int> islands;
  for (int island = 0; island < chart.network.island_count(); ++island) {
    if (chart.number(island) != kUnnumbered) islands.push_back(island);
  }
  return islands;
}

}  // namespace

void HashiPuzzle::state_rules(Rules& rules) const {
  const Network& network = chart_.network;
  rules.declare(network.pair_count(), 0, kMaxBridges, 2 * network.island_count());
  for (const int island : numbered_islands(chart_)) {
    const auto pairs = network.pairs_of(island);
    const int number = chart_.number(island);
    rules.add(Sum{{pairs.begin(), pairs.end()}, SmallList<8>(pairs.size(), 1), number}, [&] {
      return cat(chart_.island_name(island), " must have ", counted(number, "bridge"));
    });
  }
  Connected connected = {network.island_count(), {}};
  for (int pair = 0; pair < network.pair_count(); ++pair) {
    connected.ends.emplace_back(network.ends(pair)[0], network.ends(pair)[1]);
    for (const int other : network.crossings(pair)) {
      if (other < pair) continue;
      rules.add(NotBoth{pair, other}, [&] {
        return cat("bridges must not cross, as ", chart_.pair_name(pair), " and ",
                   chart_.pair_name(other), " would");
      });
    }
  }
  rules.add(std::move(connected), [] { return "the bridges must connect all islands"; });
}

std::vector<int> HashiPuzzle::place_of(int variable) const {
  const Cell first = chart_.cell(chart_.network.ends(variable)[0]);
  const Cell second = chart_.cell(chart_.network.ends(variable)[1]);
  return {first.row, first.col, second.row, second.col};
}

// At twice the scale, so that even neighbouring islands have a place between them for their
// bridges.
NumberGrid HashiPuzzle::answer_grid(const Solution& solution) const {
  NumberGrid grid({2 * size().rows, 2 * size().cols});
  for (int pair = 0; pair < chart_.network.pair_count(); ++pair) {
    const Cell first = chart_.cell(chart_.network.ends(pair)[0]);
    const Cell second = chart_.cell(chart_.network.ends(pair)[1]);
    grid[{first.row + second.row, first.col + second.col}] += solution[pair];
  }
  for (const Island& island : chart_.clues.islands) {
    grid[{2 * island.cell.row, 2 * island.cell.col}] = kMaxBridges + 1;
  }
  return grid;
}

std::string HashiPuzzle::canonical_form() const { return hashi::canonical_form(chart_.clues); }

void HashiPuzzle::write_json(JsonWriter& out) const { write_clues(out, chart_.clues); }

void HashiPuzzle::write_solution(JsonWriter& out, const Solution& solution) const {
  write_bridges(out, chart_, solution);
}

Solution HashiPuzzle::read_solution(const Json& answer) const {
  return read_bridges(answer, chart_);
}

std::string HashiPuzzle::text(const Solution* solution) const {
  return write_text(chart_, solution);
}

Point HashiPuzzle::extent() const {
  return {static_cast<double>(size().cols), static_cast<double>(size().rows)};
}

void HashiPuzzle::draw(Canvas& canvas, const View& view) const {
  hashi::draw(chart_, canvas, view);
}

int HashiPuzzle::clue_count() const { return static_cast<int>(numbered_islands(chart_).size()); }

PuzzlePtr HashiPuzzle::without_clue(int clue) const {
  return with_number(numbered_islands(chart_)[clue], kUnnumbered);
}

PuzzlePtr HashiPuzzle::with_false_clue(const Solution& solution, Random& random) const {
  for (const int island : random.permutation(chart_.network.island_count())) {
    const auto pairs = chart_.network.pairs_of(island);
    int bridges = 0;
    for (const int pair : pairs) bridges += solution[pair];
    // True numbers add up to an even total, so a change by one would give itself away.
    std::vector<int> numbers;
    if (bridges > 2) numbers.push_back(bridges - 2);
    if (bridges + 2 <= kMaxBridges * std::ssize(pairs)) numbers.push_back(bridges + 2);
    if (!numbers.empty()) return with_number(island, random.pick(numbers));
  }
  return nullptr;
}

PuzzlePtr HashiPuzzle::with_number(int island, int number) const {
  Chart chart = chart_;
  chart.clues.islands[island].number = number;
  return std::make_shared<HashiPuzzle>(std::move(chart));
}

PuzzlePtr make_puzzle(Clues clues) {
  return std::make_shared<HashiPuzzle>(Chart(std::move(clues)));
}

const Chart& chart_of(const Puzzle& puzzle) {
  return static_cast<const HashiPuzzle&>(puzzle).chart();
}

}  // namespace gridsmith::internal::hashi
