#pragma once

#include "pipeline/stream.h"

// What the commands that answer each puzzle of a stream share.
namespace gridsmith::internal {

bool is_text(const Batch& batch);

/// For a command whose output is pictures, which it writes itself.
Batch without_output(Batch batch);

Reply solve_for_drawing(Record& record, Budget& budget);

}  // namespace gridsmith::internal
