#pragma once

#include <string>

#include "gridsmith/puzzle.h"
#include "puzzle/hint.h"
#include "records/record.h"

// Steps and hints as text, JSON and numbers.
namespace gridsmith::internal {

/// A reason as a sentence, with its full stop.
std::string sentence_of(const Step& step);

std::vector<gridsmith::Step> public_steps(const Puzzle& puzzle, const Solution& solution,
                                          std::span<const Step> steps);
std::string steps_json(const Record& record, std::span<const Step> steps);
std::string explanation_report(const Record& record, std::span<const Step> steps);

/// In three strengths, each with all of the weaker.
enum class Strength { kWhere, kTechnique, kSteps };

gridsmith::Hint public_hint(const Puzzle& puzzle, const Solution& solution, const Hint& hint);
std::string hint_json(const Record& record, const Hint& hint, Strength strength);
std::string hint_report(const Record& record, const Hint& hint, Strength strength);

}  // namespace gridsmith::internal
