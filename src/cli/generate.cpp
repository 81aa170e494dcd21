#include "pipeline/generate.h"

#include <memory>
#include <random>

#include <unistd.h>

#include "cli/command.h"
#include "cli/commands.h"
#include "cli/corpus_fill.h"
#include "cli/interruption.h"
#include "cli/progress_bar.h"
#include "core/output.h"
#include "corpus/fill.h"
#include "kinds/registry.h"
#include "pipeline/id_set.h"
#include "pipeline/near_miss.h"
#include "records/writer.h"

namespace gridsmith::internal::cli {
namespace {

struct GenerateArguments {
  std::string kind;
  std::string size;
  std::string level = "any";
  std::string shard = "1/1";
  std::optional<int64_t> seed;
  /// The rest of the request, which needs no translating.
  Request request;
  int64_t count = 1;
  int threads = 0;
  std::optional<std::string> format;
  std::string output;
  std::optional<std::string> corpus;
};

Shard parse_shard(std::string_view text) {
  const size_t slash = std::min(text.find('/'), text.size());
  const auto number = parse_int(text.substr(0, slash));
  const auto count = parse_int(text.substr(std::min(slash + 1, text.size())));
  if (!number || !count || *number < 1 || *number > *count) {
    fail("'", text, "' is not a shard: write I/N with I from 1 to N, such as 2/8");
  }
  return {*number, *count};
}

Job job_of(const GenerateArguments& arguments) {
  Request request = arguments.request;
  request.kind = &find_kind(arguments.kind);
  request.size = arguments.size.empty() ? request.kind->default_size : parse_size(arguments.size);
  if (lower_case(arguments.level) != "any") request.level = parse_level(arguments.level);
  Job job = {plan_for(request), 0, arguments.count, parse_shard(arguments.shard)};
  if (job.shard.count > 1 && !arguments.seed) fail("--shard needs --seed, the same for all shards");
  job.seed = arguments.seed ? *arguments.seed : std::random_device()();
  return job;
}

/// Writes each distinct puzzle in the format asked for.
class Printer final : public Destination {
 public:
  Printer(const GenerateArguments& arguments, ProgressBar& bar)
      : writer_(arguments.format.value_or("text")),
        output_(arguments.output),
        bar_(bar),
        on_terminal_(arguments.output.empty() && isatty(STDOUT_FILENO) != 0) {}

  std::string format(const Record& record) const override {
    std::string text;
    std::vector<std::string> warnings;
    writer_.append(record, text, warnings);
    for (const std::string& warning : warnings) report(warning);
    return text;
  }

  bool keep(const Record& record, const std::string& formatted) override {
    if (!seen_.insert(record.id)) return false;
    write(formatted);
    return true;
  }

  bool checkpoint(const Progress& progress) override {
    output_.flush();
    bar_.show(progress.delivered);
    return true;
  }

  void write(const std::string& formatted) {
    if (on_terminal_) bar_.clear();
    if (!std::exchange(begun_, true)) output_.write(writer_.header());
    output_.write(formatted);
  }

  /// A run that made nothing leaves an earlier file as it was.
  void finish() {
    if (begun_) output_.commit();
  }

 private:
  RecordWriter writer_;
  Output output_;
  ProgressBar& bar_;
  bool on_terminal_;
  bool begun_ = false;
  IdSet seen_;
};

Outcome generate_to_printer(const GenerateArguments& arguments, const Job& job, Printer& printer) {
  FileGuard files = FileGuard().writes_output(arguments.output);
  declare_picture(files, job.plan.request);
  if (!arguments.seed) report(cat("seed ", job.seed));
  return run_job(job, {arguments.threads}, printer);
}

Outcome generate_to_corpus(const GenerateArguments& arguments, const Job& job, Printer& printer,
                           ProgressBar& bar) {
  FillOptions options{.run = {arguments.threads, Interruption::pending}};
  FileGuard files;
  if (arguments.format || !arguments.output.empty()) {
    files.writes_output(arguments.output);
    options.on_record = [&](const Record& record) { printer.write(printer.format(record)); };
  }
  Corpus corpus = open_for_job(*arguments.corpus, job, files);
  return generate_into(corpus, job, arguments.seed.has_value(), options, bar);
}

Exit run_generate(const GenerateArguments& arguments) {
  const Job job = job_of(arguments);
  const int64_t share = (job.count - job.shard.number + job.shard.count) / job.shard.count;
  ProgressBar bar(share);
  std::optional<Interruption> interruption;
  if (arguments.corpus) interruption.emplace();
  Printer printer(arguments, bar);
  const Outcome outcome = arguments.corpus ? generate_to_corpus(arguments, job, printer, bar)
                                           : generate_to_printer(arguments, job, printer);
  if (Interruption::pending()) return Exit::kAnswerIsNo;
  printer.finish();
  bar.clear();
  if (outcome.shortfall.empty()) return Exit::kDone;
  report(cat("made ", outcome.progress.delivered, " of ", share, ": ", outcome.shortfall));
  return Exit::kAnswerIsNo;
}

void add_kind_options(CLI::App& command, Request& request) {
  for (const Kind* kind : all_kinds()) {
    for (const KindOption& option : kind->options) {
      const std::string name(option.name);
      const std::string help(option.help);
      const auto set = [&request, name](const std::string& value) {
        request.options[name] = value;
      };
      CLI::Option* added = option.value.empty()
                               ? command.add_flag_callback(
                                     "--" + name, [set] { set("true"); }, help)
                               : command.add_option_function<std::string>("--" + name, set, help)
                                     ->type_name(std::string(option.value));
      added->group(std::string(kind->title));
    }
  }
}

void add_request_options(CLI::App& command, GenerateArguments& arguments) {
  Request& request = arguments.request;
  std::vector<std::string> kinds;
  for (const Kind* kind : all_kinds()) kinds.emplace_back(kind->name);
  command.add_option("KIND", arguments.kind, listed(kinds, "or"))->required()->type_name("");
  command.add_option("--size", arguments.size, "N, or ROWSxCOLS")->type_name("SIZE");
  command
      .add_option("--level", arguments.level,
                  "easy, medium, hard, expert, extreme or any (default)")
      ->type_name("LEVEL");
  command.add_flag("--minimal", request.minimal, "No clue can go without losing uniqueness");
  add_number(command, "--min-score", "X", request.min_score, kScores,
             "The lowest score to deliver");
  add_number(command, "--max-score", "X", request.max_score, kScores,
             "The highest; leaves extra clues in");
  command.add_option("--require", request.require, "A technique that the solve must need")
      ->type_name("TECHNIQUE");
  command
      .add_option_function<std::string>(
          "--solutions",
          [&request](const std::string& text) { request.solutions = parse_wanted(text); },
          "0 or several: near misses, one clue away from such a puzzle (default: 1)")
      ->type_name("COUNT");
  add_effort_option(command, request.effort);
}

}  // namespace

void add_generate(CLI::App& app) {
  const auto arguments = std::make_shared<GenerateArguments>();
  CLI::App& command =
      *app.add_subcommand("generate", "Make graded puzzles with exactly one solution");
  add_request_options(command, *arguments);
  add_number(command, "--count", "N", arguments->count, kCounts,
             "How many distinct puzzles (default: 1)");
  add_number(command, "--seed", "S", arguments->seed, kSeeds,
             "The same seed gives the same bytes (default: drawn)");
  command.add_option("--shard", arguments->shard, "Make only part I of N of the job")
      ->type_name("I/N");
  add_threads_option(command, arguments->threads);
  command
      .add_option("--format", arguments->format,
                  "text (default), jsonl, csv, or a form of the kind")
      ->type_name("F");
  command.add_option("-o,--output", arguments->output, "Write to FILE")->type_name("FILE");
  command
      .add_option("--corpus", arguments->corpus, "Store in this corpus, resuming an earlier run")
      ->type_name("DB");
  add_kind_options(command, arguments->request);
  command.footer(R"(Examples:
  gridsmith generate futoshiki --size 7 --level hard
  gridsmith generate futoshiki --size 5 --signs-only --count 20 --seed 1 --format jsonl
  gridsmith generate sudoku --require x-wing --count 10 -o lesson.txt
  gridsmith generate kakuro --size 10x12 --level medium --count 1000 --corpus puzzles.db)");
  on_run(command, [arguments] { return run_generate(*arguments); });
}

}  // namespace gridsmith::internal::cli
