#pragma once

#include <CLI/CLI.hpp>

namespace gridsmith::internal::cli {

// Each is defined in the file named after its command.
void add_generate(CLI::App& app);
void add_solve(CLI::App& app);
void add_grade(CLI::App& app);
void add_explain(CLI::App& app);
void add_check(CLI::App& app);
void add_convert(CLI::App& app);
void add_render(CLI::App& app);
void add_corpus(CLI::App& app);
void add_book(CLI::App& app);
void add_manual(CLI::App& app);

/// In the order that the help lists them.
inline void add_commands(CLI::App& app) {
  add_generate(app);
  add_solve(app);
  add_grade(app);
  add_explain(app);
  add_check(app);
  add_convert(app);
  add_render(app);
  add_corpus(app);
  add_book(app);
  add_manual(app);
}

}  // namespace gridsmith::internal::cli
