// A shared object that needs only the core.

#include <string>

#include <gridsmith/gridsmith.h>

std::string describe_a_puzzle() {
  const gridsmith::Puzzle puzzle =
      gridsmith::generate({.kind = "tilepaint", .level = gridsmith::Level::kMedium}).at(0);
  const bool is_explained = puzzle.solve().size() == 1 && !puzzle.explain().empty();
  return std::string(level_name(puzzle.grade().level)) + (is_explained ? ", explained" : "");
}
