#include "kinds/registry.h"

#include "core/text.h"

// One line a kind. Each names the folder and namespace that define `const Kind& kind()`.
// clang-format off
#define GRIDSMITH_KINDS(KIND) \
  KIND(futoshiki) \
  KIND(sudoku) \
  KIND(kakuro) \
  KIND(hashi) \
  KIND(tilepaint) \
  KIND(calcudoku) \
  KIND(killer) \
  KIND(skyscrapers) \
  KIND(jigsaw) \
  KIND(diagonal) \
  // clang-format on

namespace gridsmith::internal {

#define GRIDSMITH_DECLARE_KIND(name) \
  namespace name {                   \
  const Kind& kind();                \
  }
GRIDSMITH_KINDS(GRIDSMITH_DECLARE_KIND)

std::span<const Kind* const> all_kinds() {
#define GRIDSMITH_LIST_KIND(name) &name::kind(),  // NOLINT(bugprone-macro-parentheses)
  static const std::vector<const Kind*> kinds = {GRIDSMITH_KINDS(GRIDSMITH_LIST_KIND)};
  return kinds;
}

const Kind& find_kind(std::string_view name) {
  const std::string wanted = lower_case(name);
  for (const Kind* kind : all_kinds()) {
    if (kind->name == wanted) return *kind;
  }
  std::vector<std::string> names;
  for (const Kind* kind : all_kinds()) names.emplace_back(kind->name);
  fail("unknown kind '", name, "': the kinds are ", listed(names));
}

}  // namespace gridsmith::internal
