#pragma once

#include <charconv>
#include <chrono>
#include <functional>
#include <limits>
#include <optional>
#include <string>

#include <CLI/CLI.hpp>
#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>

#include "gridsmith/gridsmith.h"

// The program turns arguments into calls of the public interface, and results into an exit status.
namespace gridsmith::cli {

enum Exit { kDone = 0, kAnswerIsNo = 1, kBadInput = 2 };

// Each adds commands, in the order that the help lists them.
void add_generate(CLI::App& app);
void add_streaming_commands(CLI::App& app);
void add_corpus(CLI::App& app);
void add_book(CLI::App& app);
void add_daily(CLI::App& app);
void add_studio(CLI::App& app);
void add_manual(CLI::App& app);

// options.cpp: what commands share.

/// Makes `action` what a command does.
void on_run(CLI::App& command, std::function<Counts()> action);

/// Writes "gridsmith: MESSAGE" to standard error.
void report(std::string_view message);

/// The whole of `text` as a decimal number that fits the type, so that 012 is twelve.
template <class Number>
std::optional<Number> decimal(const std::string& text) {
  const auto digits = absl::StripAsciiWhitespace(text);
  const bool has_plus = digits.size() > 1 && digits[0] == '+' && digits[1] != '-';
  Number number{};
  const auto [end, fault] =
      std::from_chars(digits.begin() + (has_plus ? 1 : 0), digits.end(), number);
  return fault == std::errc() && end == digits.end() ? std::optional(number) : std::nullopt;
}

template <class Number>
struct Between {
  Number low = std::numeric_limits<Number>::lowest();
  Number high = std::numeric_limits<Number>::max();
  /// For messages, where the two ends would not say it well.
  std::string words = absl::StrCat(std::is_integral_v<Number> ? "a whole number" : "a number",
                                   " from ", low, " to ", high);
};

inline const Between<int64_t> kCounts = {1, 1'000'000'000'000};
inline const Between<int64_t> kSeeds = {0};
inline const Between<double> kScores = {.words = "a finite decimal number"};
inline const Between<double> kSeconds = {1e-3, 1e9};

/// Every option that takes a number is added by this, as CLI11 would read 012 as ten, clamp what
/// overflows and let NaN through any range.
template <class Target, class Number>
CLI::Option* add_number(CLI::App& command, const std::string& name, const char* type,
                        Target& target, const Between<Number>& range, const std::string& help) {
  const auto set = [&target, name, range](const std::string& text) {
    const std::optional<Number> number = decimal<Number>(text);
    if (!(number >= range.low && number <= range.high)) {
      throw Error(absl::StrCat(name, " must be ", range.words, ", not '", text, "'"));
    }
    target = Target(*number);
  };
  return command.add_option_function<std::string>(name, set, help)->type_name(type);
}

/// An option whose text `use` reads.
CLI::Option* add_parsed(CLI::App& command, const std::string& name, const std::string& type,
                        const std::string& help,
                        const std::function<void(const std::string&)>& use);
CLI::Option* add_choice(CLI::App& command, const std::string& name, const char* type,
                        std::string& target, const std::vector<std::string>& choices,
                        const std::string& help);

CLI::Option* add_size(CLI::App& command, GridSize& size, const char* help);
CLI::Option* add_level(CLI::App& command, std::optional<Level>& level, const char* help);
CLI::Option* add_key_steps(CLI::App& command, std::optional<Interval>& steps, const char* help);
void add_threads(CLI::App& command, int& threads);
void add_effort(CLI::App& command, double& effort);
/// The input files and `--from`.
void add_sources(
    CLI::App& command, Batch& batch,
    const char* help = "Files of puzzles, game IDs or puzz.link URLs (default: standard input)");
CLI::Option* add_output(CLI::App& command, Batch& batch);
void add_any_format(CLI::App& command, Batch& batch,
                    const std::string& help = "text (default), jsonl, csv, or a form of the kind");

/// `--prompt` and `--trace`.
void add_prompting(CLI::App& command, Prompting& prompting);

/// Reads "0" or "none", "1" or "one", and "2" or "several".
int parse_solutions(const std::string& text);

// book.cpp: what books and daily runs share.

void add_replace(CLI::App& command, std::vector<int>& numbers);

// terminal.cpp

/// From now on, a signal that ends the program first removes its unfinished files.
void handle_ending_signals();

/// While this lives, such a signal only asks `token()` to stop, so that work can be saved. It takes
/// effect when this goes, after two seconds, or when it is sent again.
class Interruption {
 public:
  Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption();

  static std::stop_token token();
};

/// One line on standard error with the rate and the time left, if that is a terminal.
class ProgressBar {
 public:
  ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { clear(); }

  void show(int64_t done, int64_t total);
  /// Wipes the line, so that something else can be written to the terminal.
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  bool on_terminal_;
  std::atomic<bool> visible_ = false;
  /// Where the count stood at `begun_`: a resumed job does not start from nothing.
  std::optional<int64_t> first_;
  Clock::time_point begun_;
  Clock::time_point drawn_;
};

}  // namespace gridsmith::cli
