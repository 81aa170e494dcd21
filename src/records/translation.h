#pragma once

#include <string>

#include "core/wording.h"
#include "puzzle/kind.h"

// What a user may reword: the catalogue, and each kind's rules as `rules.KIND`.
namespace gridsmith::internal {

Wording english_wording();

/// As check_wording, and throws an Error for text that is not UTF-8.
void check_translation(const Wording& wording);

/// In the wording that this thread speaks.
std::string spoken_rules(const Kind& kind);

}  // namespace gridsmith::internal
