#include "kinds/kakuro/forms.h"
#include "kinds/kakuro/generator.h"
#include "kinds/kakuro/logic.h"
#include "kinds/kakuro/puzzle.h"

namespace gridsmith::internal::kakuro {

const Kind& kind() {
  static const Kind kakuro = {
      .name = "kakuro",
      .title = "Kakuro",
      .rules_text =
          "Write a digit from 1 to 9 in every white cell. Each run of white cells, across or down, "
          "must add up to its sum, and no digit may repeat within a run. A number above a diagonal "
          "is the sum of the run to its right, and a number below one is the sum of the run "
          "beneath it. A run that shows no sum may add up to anything.",
      .default_size = {10, 10},
      .example_size = {5, 5},
      .ladder = ladder(),
      .forms = {{"text", claim_text},
                {"puzzlink", claim_urls({"kakuro"}, kMaxSide - 1, read_url), write_url}},
      .fields = {"rows", "cols", "runs"},
      .read_json = read_runs,
      .drafter = drafter,
  };
  return kakuro;
}

}  // namespace gridsmith::internal::kakuro
