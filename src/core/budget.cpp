#include "core/budget.h"

namespace gridsmith::internal {

void Budget::throw_spent() {
  throw BudgetSpent("the search budget was spent before an answer was found; --effort raises it");
}

}  // namespace gridsmith::internal
