#pragma once

#include "print/typesetter.h"
#include "puzzle/puzzle.h"

namespace gridsmith::internal::print {

/// The puzzle with `cell` points to a cell, and with `solution` written in unless that is null.
/// `is_key` is as in View.
Picture draw_figure(Typesetter& type, const Puzzle& puzzle, const Solution* solution, double cell,
                    bool is_key = false);

/// One step of a solve. Candidates that are gone in `after` are struck out.
Picture draw_step(Typesetter& type, const Puzzle& puzzle, const View& view, const Domains& after,
                  double cell);

/// The size in cells of the smallest type that draw_figure sets, and at most 1.
double smallest_type(const Puzzle& puzzle, const Solution* solution, bool is_key = false);

/// The largest cell at which a drawing of `extent` cells fits `room`.
double cell_to_fit(Point extent, Point room);

}  // namespace gridsmith::internal::print
