#pragma once

#include <span>

#include "engine/technique.h"
#include "kinds/kakuro/run_view.h"

namespace gridsmith::internal::kakuro {

// Easy. The first three write digits in, as a person does without pencil marks. All that they find
// follows from sum_digits, so they look only where the board tracks what has been written.
void last_cell(const Clues& clues, Board& board);
void last_candidate(const Clues& clues, Board& board);
void crossing_runs(const Clues& clues, Board& board);
void sum_digits(const RunView& view);

// Medium.
void partner_digits(const RunView& view);
void fitting_combinations(const RunView& view);
void required_digit(const RunView& view);
void naked_pair(const RunView& view);
void hidden_pair(const RunView& view);

// Hard. Whatever another technique finds in one run, exact_fit finds too.
void high_low(const RunView& view);
void area_sum(const Clues& clues, Board& board);
void exact_fit(const RunView& view);

/// A technique with its scan, which is of one run or of the whole grid.
struct Method {
  Technique technique;
  void (*scan_run)(const RunView& view) = nullptr;
  void (*scan_grid)(const Clues& clues, Board& board) = nullptr;
};

inline constexpr std::array<Method, 12> kMethods = {{
    {{"last-cell", Level::kEasy, 1.0, Scope::kGrid}, nullptr, last_cell},
    {{"last-candidate", Level::kEasy, 1.1, Scope::kGrid, false, Level::kMedium},
     nullptr,
     last_candidate},
    {{"crossing-runs", Level::kEasy, 1.5, Scope::kGrid}, nullptr, crossing_runs},
    {{"sum-digits", Level::kEasy, 2.0, Scope::kUnit, false, Level::kMedium}, sum_digits},
    {{"partner-digits", Level::kMedium, 2.6, Scope::kUnit}, partner_digits},
    {{"required-digit", Level::kMedium, 2.8, Scope::kUnit}, required_digit},
    {{"naked-pair", Level::kMedium, 3.0, Scope::kUnit}, naked_pair},
    {{"combinations", Level::kMedium, 3.2, Scope::kUnit}, fitting_combinations},
    {{"hidden-pair", Level::kMedium, 3.4, Scope::kUnit}, hidden_pair},
    {{"high-low", Level::kHard, 3.6, Scope::kUnit}, high_low},
    {{"area-sum", Level::kHard, 4.0, Scope::kGrid}, nullptr, area_sum},
    {{"exact-fit", Level::kHard, 4.4, Scope::kUnit}, exact_fit},
}};

}  // namespace gridsmith::internal::kakuro
