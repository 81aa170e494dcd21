#pragma once

#include <string>
#include <string_view>

#include "core/domains.h"
#include "proof/rules.h"
#include "puzzle/puzzle.h"

namespace gridsmith::internal {

// Each export is the whole input file of another solver. It has the puzzle's solutions and no
// others, and starts with comments that say how to read them back.

std::string export_dimacs(const Puzzle& puzzle);
std::string export_minizinc(const Puzzle& puzzle);
/// Throws an Error for a kind that is not an exact cover.
std::string export_dlx(const Puzzle& puzzle);
std::string export_singular(const Puzzle& puzzle);

using Exporter = std::string (*)(const Puzzle& puzzle);

struct Export {
  std::string_view name;
  Exporter write;
};
inline constexpr std::array<Export, 4> kExports = {{{"dimacs", export_dimacs},
                                                    {"minizinc", export_minizinc},
                                                    {"dlx", export_dlx},
                                                    {"singular", export_singular}}};

/// The export that `--format` names, or null.
Exporter find_exporter(std::string_view format);

// What they share.

/// "x1" for variable 0: what the exports call it.
std::string unknown(int variable);

/// Lines that say what each unknown stands for, and what its numbers mean.
std::string legend(const Puzzle& puzzle, const Rules& rules);

/// The puzzle's name and drawing and then `notes`, with `mark` before every line.
std::string header_comment(const Puzzle& puzzle, std::string_view mark, const std::string& notes);

/// A Singular program that computes the reduced basis B of the rules' polynomials within `open`.
/// It prints "solution: " and the numbers of each of the first two solutions, and then
/// "solutions: " and how many those were. Only variables with several values are in its ring.
std::string singular_program(const Rules& rules, const Domains& open);

}  // namespace gridsmith::internal
