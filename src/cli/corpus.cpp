#include "corpus/corpus.h"

#include <memory>

#include "cli/command.h"
#include "cli/commands.h"
#include "cli/streaming.h"
#include "core/output.h"
#include "core/text.h"
#include "corpus/audit.h"
#include "corpus/export.h"
#include "corpus/import.h"
#include "corpus/merge.h"
#include "corpus/stats.h"
#include "kinds/registry.h"
#include "pipeline/near_miss.h"

namespace gridsmith::internal::cli {
namespace {

/// The arguments of all the corpus commands, of which one runs.
struct CorpusArguments {
  std::string path;
  std::vector<std::string> sources;
  std::string from;
  int threads = 0;
  double effort = 1;
  bool near_misses = false;
  bool all = false;
  std::optional<std::string> shares;
  std::string split_by;
  ExportOptions exporting;
};

void print_summary(std::string_view text) {
  Output output;
  output.write(text);
  output.commit();
}

Exit run_corpus_stats(const CorpusArguments& arguments) {
  Corpus corpus(arguments.path, Corpus::Access::kRead, FileGuard().writes_output());
  print_summary(describe_corpus(corpus));
  return Exit::kDone;
}

Exit run_corpus_export(const CorpusArguments& arguments) {
  ExportOptions options = arguments.exporting;
  if (arguments.shares || !options.part.empty() || !arguments.split_by.empty()) {
    options.split = Split(arguments.shares.value_or("80,10,10"), arguments.split_by == "answer");
  }
  options.threads = arguments.threads;
  options.budget = budget_for(arguments.effort);
  options.report = report;
  const Exported exported = export_records(arguments.path, options);
  if (exported.fell_short) return Exit::kAnswerIsNo;
  if (exported.written == 0) report(cat("no record in ", arguments.path, " matches"));
  return Exit::kDone;
}

Exit run_corpus_import(const CorpusArguments& arguments) {
  Reader reader(arguments.sources, arguments.from);
  const Imported imported = import_records(
      arguments.path, reader,
      {arguments.near_misses, arguments.threads, budget_for(arguments.effort), report});
  report(cat("added ", counted(imported.added, "puzzle"), " to ", arguments.path, "; ",
             counted(imported.duplicates, "duplicate"), ", ", imported.rejected, " rejected, ",
             imported.unreadable, " unreadable"));
  if (imported.unreadable > 0) return Exit::kBadInput;
  return imported.rejected > 0 ? Exit::kAnswerIsNo : Exit::kDone;
}

Exit run_corpus_merge(const CorpusArguments& arguments) {
  const Merged merged = merge_corpora(arguments.path, arguments.sources, arguments.threads);
  for (const std::string& fault : merged.left_out) report(fault + "; it is left out");
  report(cat("added ", counted(merged.added, "puzzle"), " to ", arguments.path, "; ",
             counted(merged.read - merged.added, "duplicate")));
  if (merged.made_up > 0) {
    report(cat("generated ", merged.made_up, " more, to make up what the shards fell short by"));
  }
  for (const std::string& job : merged.unfinished) report(job);
  for (const std::string& job : merged.shortfalls) report(job);
  return merged.shortfalls.empty() && merged.left_out.empty() ? Exit::kDone : Exit::kAnswerIsNo;
}

AuditOptions audit_options(const CorpusArguments& arguments) {
  return {arguments.threads, budget_for(arguments.effort),
          [&](std::string_view problem) { report(cat(arguments.path, ": ", problem)); }};
}

Exit run_corpus_check(const CorpusArguments& arguments) {
  Corpus corpus(arguments.path, Corpus::Access::kRead, FileGuard().writes_output());
  const Audit audit = check_corpus(corpus, audit_options(arguments));
  print_summary(cat(arguments.path, ": checked ", counted(audit.records, "record"), ", ",
                    audit.problems == 0 ? "all right" : counted(audit.problems, "problem"), "\n"));
  if (audit.stale > 0) {
    report(cat("not compared: ", counted(audit.stale, "grade"),
               " from another version of the grader; run 'gridsmith corpus regrade'"));
  }
  return audit.problems == 0 ? Exit::kDone : Exit::kAnswerIsNo;
}

Exit run_corpus_regrade(const CorpusArguments& arguments) {
  Corpus corpus(arguments.path, Corpus::Access::kWrite);
  const Audit audit = regrade_corpus(corpus, audit_options(arguments), arguments.all);
  report(cat("regraded ", counted(audit.records - audit.problems, "puzzle"),
             " with grader version ", kGraderVersion));
  return audit.problems == 0 ? Exit::kDone : Exit::kAnswerIsNo;
}

void add_corpus_filter(CLI::App& command, Filter& filter) {
  const auto add = [&](const char* name, const char* value, const char* help,
                       const std::function<void(const std::string&)>& set) {
    command.add_option_function<std::string>(name, set, help)->type_name(value);
  };
  add("--kind", "KIND", "Only this kind",
      [&](const auto& text) { filter.kind = &find_kind(text); });
  add("--size", "SIZE", "Only this size: N, or ROWSxCOLS",
      [&](const auto& text) { filter.size = parse_size(text); });
  add("--level", "LEVEL", "Only this level; a near miss has its parent's", [&](const auto& text) {
    if (lower_case(text) != "any") filter.level = parse_level(text);
  });
  add_number(command, "--min-score", "X", filter.min_score, kScores, "The lowest score");
  add_number(command, "--max-score", "X", filter.max_score, kScores, "The highest score");
  add("--solutions", "COUNT", "Only records with 0, 1 or several solutions",
      [&](const auto& text) { filter.solutions = parse_wanted(text); });
}

void add_corpus_export_options(CLI::App& command, CorpusArguments& arguments) {
  ExportOptions& options = arguments.exporting;
  add_corpus_filter(command, options.filter);
  CLI::Option* count =
      add_number(command, "--count", "N", options.sample, kCounts, "A random sample of N");
  add_number(command, "--per-level", "N", options.sample, kCounts,
             "A sample of N from each kind and level")
      ->each([&options](const std::string&) { options.per_level = true; })
      ->excludes(count);
  add_number(command, "--seed", "S", options.seed, Range<uint64_t>{},
             "Decides the sample (default: 0)");
  command.add_option("--split", arguments.shares, "Mark each record train, validation or test")
      ->type_name("A,B,C");
  command
      .add_option("--split-by", arguments.split_by,
                  "id (default), or answer, which keeps equivalent answers in one part")
      ->type_name("KEY")
      ->transform(CLI::IsMember({"id", "answer"}, CLI::ignore_case).description(""));
  command
      .add_option("--part", options.part, "Only this part of the split (default split: 80,10,10)")
      ->type_name("PART");
  command.add_flag("--steps", options.steps, "Include the solving steps");
  command
      .add_option("--format", options.format, "text (default), jsonl, csv, or a form of the kind")
      ->type_name("F");
  command.add_option("-o,--output", options.output, "Write to FILE")->type_name("FILE");
}

}  // namespace

void add_corpus(CLI::App& app) {
  const auto arguments = std::make_shared<CorpusArguments>();
  CLI::App& corpus = *app.add_subcommand("corpus", "Look after an SQLite file of graded puzzles");
  corpus.require_subcommand(1);
  corpus.footer(R"(Examples:
  gridsmith generate futoshiki --count 1000 --corpus puzzles.db
  gridsmith corpus stats puzzles.db
  gridsmith corpus export puzzles.db --level hard --format jsonl)");
  const auto add = [&](const char* name, const char* help, Exit (*run)(const CorpusArguments&),
                       const char* examples) {
    CLI::App* command = corpus.add_subcommand(name, help);
    command->add_option("DB", arguments->path, "The corpus")->required()->type_name("");
    command->footer(cat("Examples:", examples));
    on_run(*command, [arguments, run] { return run(*arguments); });
    return command;
  };

  add("stats", "Show counts and score histograms", run_corpus_stats, R"(
  gridsmith corpus stats puzzles.db)");

  CLI::App* exporting = add("export", "Write stored puzzles, or a sample", run_corpus_export, R"(
  gridsmith corpus export puzzles.db --kind sudoku --size 9 --level hard --format jsonl
  gridsmith corpus export puzzles.db --per-level 1000 --split 80,10,10 --format csv -o set.csv
  gridsmith corpus export puzzles.db --part test --steps --format jsonl -o test.jsonl)");
  add_corpus_export_options(*exporting, *arguments);

  CLI::App* importing = add("import", "Check, grade and store puzzles", run_corpus_import, R"(
  gridsmith corpus import puzzles.db old.txt more.jsonl
  gridsmith corpus import tests.db --near-misses wrong.jsonl)");
  importing
      ->add_option("FILE", arguments->sources, "Files, game IDs or URLs (default: standard input)")
      ->type_name("");
  importing
      ->add_option("--from", arguments->from, "The input's form (default: told from its content)")
      ->type_name("F");
  importing->add_flag("--near-misses", arguments->near_misses,
                      "Also store puzzles with no solution or several");

  CLI::App* merging =
      add("merge", "Add other corpora, such as a job's shards", run_corpus_merge, R"(
  gridsmith corpus merge puzzles.db shard-*.db)");
  merging->add_option("OTHER", arguments->sources, "The corpora to add")->required()->type_name("");

  CLI::App* checking = add("check", "Solve and grade everything again", run_corpus_check, R"(
  gridsmith corpus check puzzles.db)");

  CLI::App* regrading = add("regrade", "Renew grades from another grader", run_corpus_regrade, R"(
  gridsmith corpus regrade puzzles.db)");
  regrading->add_flag("--all", arguments->all, "Also those from this version of the grader");

  for (CLI::App* command : {exporting, importing, merging, checking, regrading}) {
    add_threads_option(*command, arguments->threads);
    if (command != merging) add_effort_option(*command, arguments->effort);
  }
}

}  // namespace gridsmith::internal::cli
