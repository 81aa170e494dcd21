#pragma once

#include <string>

#include "cli/progress_bar.h"
#include "corpus/fill.h"

namespace gridsmith::internal::cli {

/// The work of `generate --corpus`. It says what it added, and stops early for an Interruption.
/// A job whose seed the user did not give takes the seed that was drawn for it before.
Outcome generate_into(Corpus& corpus, Job job, bool seed_given, FillOptions options,
                      ProgressBar& bar);

}  // namespace gridsmith::internal::cli
