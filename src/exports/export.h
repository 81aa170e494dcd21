#pragma once

#include <string>
#include <string_view>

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

}  // namespace gridsmith::internal
