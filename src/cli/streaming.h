#pragma once

#include <string>
#include <vector>

#include "cli/command.h"
#include "pipeline/stream.h"

namespace gridsmith::internal::cli {

/// Adds the input files, `--from`, `-o` and `--threads`.
void add_stream_options(CLI::App& command, StreamOptions& options);

/// Adds a `--format` that takes one of `formats`.
void add_format_choice(CLI::App& command, StreamOptions& options,
                       const std::vector<std::string>& formats);

/// One puzzle's budget under `--effort`.
Budget budget_for(double effort);

/// Solves a record and writes nothing. Unless it has exactly one solution, the reply says so.
Reply solve_for_drawing(Record& record, Budget budget);

/// Runs stream_records, with messages on standard error.
Exit answer_each(const StreamOptions& options, std::function<Reply(Record&)> respond,
                 std::function<void(const Record&)> observe = {});

}  // namespace gridsmith::internal::cli
