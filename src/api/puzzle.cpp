#include "gridsmith/puzzle.h"

#include <absl/strings/str_format.h>
#include <rapidjson/document.h>

#include "api/bridge.h"
#include "core/wording.h"
#include "engine/teacher.h"
#include "exports/export.h"
#include "gridsmith/grade.h"
#include "gridsmith/solve.h"
#include "kinds/registry.h"
#include "puzzle/diagnosis.h"
#include "records/csv.h"
#include "records/json_text.h"
#include "records/position.h"
#include "records/reader.h"
#include "records/record_json.h"
#include "records/steps.h"
#include "records/translation.h"
#include "records/writer.h"
#include "rewards/verdict.h"

namespace gridsmith {
namespace internal {
namespace {

void append_numbers(const Json& value, std::vector<int>& row) {
  if (value.IsArray()) {
    for (const Json& element : value.GetArray()) append_numbers(element, row);
  } else if (value.IsObject()) {
    for (const auto& member : value.GetObject()) append_numbers(member.value, row);
  } else if (value.IsString()) {
    row.push_back(value.GetString()[0]);
  } else {
    row.push_back(value.IsInt() ? value.GetInt() : -1);
  }
}

Numbers numbers_of(const Json& value) {
  Numbers rows;
  if (value.IsArray() && (value.Empty() || value[0].IsArray() || value[0].IsObject())) {
    for (const Json& row : value.GetArray()) append_numbers(row, rows.emplace_back());
  } else {
    append_numbers(value, rows.emplace_back());
  }
  return rows;
}

Grade graded_within(const Puzzle& puzzle, const Limits& limits) {
  const Run run(1, limits);
  Budget budget = run.budget();
  return grade(puzzle.logic(), only_solution(puzzle, budget), budget);
}

}  // namespace

}  // namespace internal

std::vector<std::string> kinds() {
  std::vector<std::string> names;
  for (const internal::Kind* kind : internal::all_kinds()) names.emplace_back(kind->name);
  return names;
}

std::vector<std::string> formats() {
  std::vector<std::string> names = internal::format_names();
  for (const internal::Export& other : internal::kExports) names.emplace_back(other.name);
  return names;
}

Wording wording() { return internal::full_wording(); }

Wording wording(std::string_view language) {
  return internal::full_wording(internal::in_language({}, language));
}

Numbers Answer::numbers() const {
  rapidjson::Document document;
  internal::parse_json(json, document);
  return internal::numbers_of(document);
}

Puzzle::Puzzle(internal::Record record)
    : record_(std::make_shared<const internal::Record>(std::move(record))) {}

Puzzle Puzzle::parse(std::string_view text) {
  const std::vector<Puzzle> puzzles = parse_all(text);
  if (puzzles.size() != 1) internal::fail("the text holds ", puzzles.size(), " puzzles, not one");
  return puzzles.front();
}

std::vector<Puzzle> Puzzle::parse_all(std::string_view text) { return parse_all(text, ""); }

std::vector<Puzzle> Puzzle::parse_all(std::string_view text, std::string_view from,
                                      std::string_view name, const TextSink& warn) {
  std::vector<Puzzle> puzzles;
  internal::Reader reader =
      internal::Reader::of_text(std::string(text), std::string(name), std::string(from));
  while (const std::optional<internal::Entry> entry = reader.next()) {
    try {
      puzzles.push_back(Puzzle(entry->read()));
    } catch (const Error& error) {
      internal::fail(entry->place, ": ", error.what());
    }
    if (warn && !entry->warning.empty()) warn(internal::cat(entry->place, ": ", entry->warning));
  }
  return puzzles;
}

void Puzzle::parse_each(std::string_view text, std::string_view from, std::string_view name,
                        const std::function<bool(const Puzzle&)>& deliver, const TextSink& report) {
  internal::Reader reader =
      internal::Reader::of_text(std::string(text), std::string(name), std::string(from));
  while (const std::optional<internal::Entry> entry = reader.next()) {
    internal::Record record;
    try {
      record = entry->read();
    } catch (const Error& error) {
      report(internal::cat(entry->place, ": ", error.what()));
      continue;
    }
    if (!entry->warning.empty()) report(internal::cat(entry->place, ": ", entry->warning));
    entry->add_source(record);
    if (!deliver(Puzzle(std::move(record)))) return;
  }
}

std::string_view Puzzle::kind() const { return record_->puzzle->kind().name; }
int Puzzle::rows() const { return record_->puzzle->size().rows; }
int Puzzle::cols() const { return record_->puzzle->size().cols; }

std::string Puzzle::id() const {
  return record_->id.empty() ? puzzle_id(*record_->puzzle) : record_->id;
}

std::map<std::string, Numbers> Puzzle::clues() const {
  rapidjson::Document document;
  internal::parse_json(internal::json_line({record_->puzzle}), document);
  std::map<std::string, Numbers> clues;
  for (const auto& field : document.GetObject()) {
    if (!field.value.IsString()) clues[field.name.GetString()] = internal::numbers_of(field.value);
  }
  return clues;
}

std::optional<Puzzle> Puzzle::parent() const {
  const auto field = std::ranges::find(record_->extra, "parent", &internal::Field::name);
  if (field == record_->extra.end() || !field->json.starts_with('{')) return std::nullopt;
  return parse(field->json);
}

std::string Puzzle::json() const { return json_line(*record_); }
std::string Puzzle::text() const { return record_->puzzle->text(nullptr); }

std::string Puzzle::write(std::string_view format, const TextSink& warn) const {
  if (const auto exporter = internal::find_exporter(format)) return exporter(*record_->puzzle);
  const internal::RecordWriter writer(format, csv_extra_columns(*record_));
  std::string text = writer.header();
  std::vector<std::string> warnings;
  writer.append(*record_, text, warnings);
  if (warn) std::ranges::for_each(warnings, warn);
  return text;
}

std::vector<Answer> Puzzle::solve(const Limits& limits) const {
  const internal::Run run(1, limits);
  internal::Budget budget = run.budget();
  const internal::Puzzle& clues = *record_->puzzle;
  std::vector<Answer> answers;
  for (const internal::Solution& solution : internal::solve(clues, budget)) {
    answers.push_back({clues.text(&solution), solution_json(clues, solution)});
  }
  return answers;
}

std::string Puzzle::diagnose(const Limits& limits) const {
  const internal::Run run(1, limits);
  internal::Budget budget = run.budget();
  return internal::diagnose(*record_->puzzle, solve_and_prove(*record_->puzzle, budget), budget);
}

int Puzzle::key_steps(const Limits& limits) const {
  return internal::graded_within(*record_->puzzle, limits).key_steps.value_or(0);
}

std::string Puzzle::answer_class(const Limits& limits) const {
  const internal::Run run(1, limits);
  internal::Budget budget = run.budget();
  const internal::Puzzle& clues = *record_->puzzle;
  const internal::Solution* known = record_->solution();
  return absl::StrFormat(
      "%016x",
      clues.answer_class(known != nullptr ? *known : internal::only_solution(clues, budget)));
}

Puzzle Puzzle::graded(const Limits& limits) const {
  const internal::Run run(1, limits);
  internal::Budget budget = run.budget();
  internal::Record record = *record_;
  solve_and_grade(record, budget);
  return Puzzle(std::move(record));
}

Grade Puzzle::grade(const Limits& limits) const {
  const internal::Grade graded = internal::graded_within(*record_->puzzle, limits);
  Grade result{graded.level, graded.score};
  for (const auto& [name, steps] : graded.techniques) {
    result.techniques.push_back({std::string(name), steps});
  }
  return result;
}

std::vector<Step> Puzzle::explain(const Limits& limits, const Telling& telling) const {
  const internal::Run run(1, limits);
  internal::Budget budget = run.budget();
  const internal::Puzzle& clues = *record_->puzzle;
  const internal::Solution solution = internal::only_solution(clues, budget);
  internal::check_translation(telling.wording);
  const internal::Speaking speaking(telling.wording);
  const auto tell = telling.all ? internal::explain : internal::teach;
  return public_steps(clues, solution, tell(clues.logic(), solution, budget).steps);
}

Hint Puzzle::hint(std::string_view position, std::string_view candidates, const Limits& limits,
                  const Telling& telling) const {
  const internal::Run run(1, limits);
  internal::Budget budget = run.budget();
  const internal::Puzzle& clues = *record_->puzzle;
  const internal::Position progress = position.empty() && candidates.empty()
                                          ? position_of(*record_)
                                          : read_position(clues, position, candidates);
  const internal::Solution solution = internal::only_solution(clues, budget);
  internal::check_translation(telling.wording);
  const internal::Speaking speaking(telling.wording);
  return public_hint(clues, solution, internal::hint(clues.logic(), progress, solution, budget));
}

std::optional<std::string> Puzzle::check(const Numbers& answer) const try {
  const internal::Puzzle& clues = *record_->puzzle;
  return first_broken_rule(clues, solution_in_json(clues, internal::json_rows(answer)));
} catch (const Error& error) {
  return error.what();
}

std::optional<std::string> Puzzle::check(std::string_view answer) const {
  const internal::Run run(1);
  internal::Budget budget = run.budget();
  const Verdict verdict = judge_reply(*record_, answer, internal::rewards::Detail::kRules, budget);
  return verdict.right ? std::nullopt : std::optional(verdict.fault);
}

std::vector<Answer> solve(const Puzzle& puzzle, double effort) { return puzzle.solve({effort}); }

Grade grade(const Puzzle& puzzle, double effort) { return puzzle.grade({effort}); }

std::vector<std::string> explain(const Puzzle& puzzle, double effort) {
  std::vector<std::string> sentences;
  for (Step& step : puzzle.explain({effort})) sentences.push_back(std::move(step.text));
  return sentences;
}

}  // namespace gridsmith
