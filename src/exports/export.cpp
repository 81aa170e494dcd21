#include "exports/export.h"

#include <sstream>

#include "core/text.h"
#include "puzzle/kind.h"

namespace gridsmith::internal {

Exporter find_exporter(std::string_view format) {
  const std::string name = lower_case(format);
  const auto* found = std::ranges::find(kExports, name == "cnf" ? "dimacs" : name, &Export::name);
  return found == kExports.end() ? nullptr : found->write;
}

std::string unknown(int variable) { return cat("x", variable + 1); }

std::string legend(const Puzzle& puzzle, const Rules& rules) {
  if (rules.variables == 0) return "";
  const Logic& logic = puzzle.logic();
  std::string text = cat("x1 = ", rules.lowest, " says that ", logic.claim(0, bit(0)),
                         ", and so on. The unknowns are:\n");
  for (int variable = 0; variable < rules.variables; ++variable) {
    text += cat(unknown(variable), " ", logic.name(variable), "\n");
  }
  return text;
}

std::string header_comment(const Puzzle& puzzle, std::string_view mark, const std::string& notes) {
  std::istringstream lines(cat(puzzle.kind().title, " ", size_name(puzzle.size()), ", id ",
                               puzzle_id(puzzle), "\n\n", puzzle.text(nullptr), "\n", notes));
  std::string comment;
  for (std::string line; std::getline(lines, line);) {
    comment += cat(mark, line.empty() ? "" : " ", line, "\n");
  }
  return comment;
}

}  // namespace gridsmith::internal
