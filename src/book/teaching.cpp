#include "book/teaching.h"

#include <algorithm>

#include "book/offers.h"
#include "engine/teacher.h"
#include "puzzle/kind.h"
#include "records/steps.h"
#include "records/translation.h"

namespace gridsmith::internal::book {
namespace {

constexpr int kExamplesTried = 24;

using RuleKeys = std::set<std::string_view>;

/// What a book has of one kind.
struct Stock {
  const Chapter* first_chapter = nullptr;
  RuleKeys special_rules;
  std::set<std::string> ids;
  std::set<uint64_t> answers;
  bool has_digits = false;
  bool has_shapes = false;
};

uint64_t loose_answer(const Record& record) {
  return answer_ids(*record.puzzle, *record.solution()).front();
}

std::map<const Kind*, Stock> stock_of(const Look& look, const Selection& selection) {
  std::map<const Kind*, Stock> all;
  for (const Chapter& chapter : selection.chapters) {
    for (const Record& record : chapter.puzzles) {
      Stock& stock = all.try_emplace(&record.puzzle->kind(), Stock{&chapter}).first->second;
      for (const std::string_view key : record.puzzle->special_rules())
        stock.special_rules.insert(key);
      stock.ids.insert(record.id);
      stock.answers.insert(loose_answer(record));
      (figure_style(look).shows_shapes_in(*record.puzzle) ? stock.has_shapes : stock.has_digits) =
          true;
    }
  }
  return all;
}

/// How ill a puzzle serves as a worked example; the least is taken.
struct ExampleFault {
  /// That it would add to those of the book's puzzles.
  int64_t more_rules = 0;
  bool gives_an_answer_away = false;
  /// Of the printed steps, which should be brief, and show an adult many techniques.
  size_t repeats = 0;
  size_t longest_sentence = 0;

  auto operator<=>(const ExampleFault&) const = default;
};

size_t most_steps(const Look& look) { return look.theme->is_for_children ? 4 : 8; }

ExampleFault fault_of(const Record& example, const Stock& stock, const Look& look) {
  Budget budget;
  std::vector<Step> steps = teach(example.puzzle->logic(), *example.solution(), budget).steps;
  steps.resize(std::min(steps.size(), most_steps(look)));
  std::set<std::string_view> techniques;
  size_t longest = 0;
  for (const Step& step : steps) {
    techniques.insert(step.technique);
    longest = std::max(longest, sentence_of(step).size());
  }
  const auto is_new = [&](std::string_view key) { return !stock.special_rules.contains(key); };
  return {std::ranges::count_if(example.puzzle->special_rules(), is_new),
          stock.answers.contains(loose_answer(example)),
          look.theme->is_for_children ? 0 : most_steps(look) - techniques.size(), longest};
}

/// Other volumes do not count here, or building one could change this book's example.
Record make_example(const Kind& kind, Stock stock, const Look& look, uint64_t seed,
                    const Run& run) {
  std::multimap<ExampleFault, Record> by_fault;
  Offers offers([&](const Record& record) {
    if (!stock.ids.insert(record.id).second) return false;
    by_fault.emplace(fault_of(record, stock, look), record);
    return true;
  });
  Request request = request_like(*stock.first_chapter, kind, kind.example_size);
  request.level = Level::kEasy;
  const Outcome outcome = run_job({plan_for(request), seed, kExamplesTried}, run, offers);
  run.poll();
  if (by_fault.empty()) {
    refuse_at({stock.first_chapter->section->at("count").key},
              "no puzzle is left for the example of ", kind.title, ": ", outcome.shortfall,
              "; change the count, size or level");
  }
  return by_fault.begin()->second;
}

std::string rules_for(const Look& look, const Stock& stock, const Puzzle& example) {
  const Kind& kind = example.kind();
  const auto replaced = look.rules.find(std::string(kind.name));
  if (replaced != look.rules.end()) return replaced->second;
  std::vector<std::string_view> special = example.special_rules();
  special.insert(special.end(), stock.special_rules.begin(), stock.special_rules.end());
  std::string of_digits = spoken_rules(kind, special);
  if (!stock.has_shapes) return of_digits;
  const std::string of_shapes =
      say(kind.variant_of.empty() ? "rules.shapes" : cat("rules.shapes_", kind.name));
  return stock.has_digits ? cat(of_digits, "\n", of_shapes) : of_shapes;
}

Primer primer_for(const Kind& kind, const Stock& stock, const Look& look, uint64_t seed,
                  const Run& run) {
  Primer primer = {.example = make_example(kind, stock, look, seed, run),
                   .has_shapes = !stock.has_digits};
  primer.rules = rules_for(look, stock, *primer.example.puzzle);
  if (!look.explains(kind) && !primer.has_shapes) return primer;
  Budget budget;
  const Explanation path =
      teach(primer.example.puzzle->logic(), *primer.example.solution(), budget);
  for (size_t step = 0; step < std::min(path.steps.size(), most_steps(look)); ++step) {
    primer.first_steps.push_back(moment_of(path, step));
  }
  return primer;
}

/// On the path that `explain` and `hint` take. It is empty for a puzzle that is already full.
Step first_key_step(const Record& record, const Run& run) {
  const Logic& logic = record.puzzle->logic();
  Budget budget = run.budget();
  Teacher teacher(logic, Worksheet(logic, logic.start()), *record.solution(), budget);
  std::optional<Step> hardest;
  while (teacher.sheet().unsolved() > 0 && (!hardest || hardest->level < record.grade->level)) {
    for (Step& step : teacher.next()) {
      if (!hardest || step.level > hardest->level) hardest = std::move(step);
    }
  }
  return hardest.value_or(Step());
}

}  // namespace

Teaching prepare_teaching(const Look& look, const Selection& selection, const Run& run) {
  run.tell_step("Preparing examples and lessons");
  Teaching teaching;
  for (const auto& [kind, stock] : stock_of(look, selection)) {
    teaching.primers[kind] = primer_for(*kind, stock, look, selection.seed, run);
  }
  if (look.lessons.value_or(!look.worksheet)) teaching.lessons = find_lessons(look, selection, run);
  if (look.hints) {
    for (const Record& record : selection.puzzles())
      teaching.hints.push_back(first_key_step(record, run));
  }
  return teaching;
}

}  // namespace gridsmith::internal::book
