#include "book/selection.h"

#include <algorithm>
#include <cstdlib>

#include "book/refusal.h"
#include "engine/grade.h"
#include "pipeline/batch.h"
#include "pipeline/generate.h"
#include "proof/proof.h"
#include "puzzle/kind.h"
#include "records/reader.h"

namespace gridsmith::internal::book {
namespace {

constexpr int kExamplesTried = 24;

/// Keeps the generated puzzles whose ids are new.
class NewPuzzles : public Destination {
 public:
  explicit NewPuzzles(std::set<std::string> known) : known_(std::move(known)) {}

  bool keep(const Record& record, const std::string& /*formatted*/) override {
    if (!known_.insert(record.id).second) return false;
    kept.push_back(record);
    return true;
  }

  std::vector<Record> kept;

 private:
  std::set<std::string> known_;
};

bool has_wanted_shape(const Puzzle& puzzle, const Request& wanted) {
  return (wanted.kind == nullptr || wanted.kind == &puzzle.kind()) &&
         (wanted.size.area() == 0 || wanted.size == puzzle.size());
}

bool has_wanted_grade(const Grade& grade, const Request& wanted) {
  return grade.level == wanted.level.value_or(grade.level) &&
         grade.score >= wanted.min_score.value_or(grade.score) &&
         grade.score <= wanted.max_score.value_or(grade.score);
}

void sort_by_score(std::vector<Record>& puzzles) {
  std::stable_sort(puzzles.begin(), puzzles.end(), [](const Record& a, const Record& b) {
    return a.grade.value().score < b.grade.value().score;
  });
}

/// Whatever its source said, a puzzle is printed only with the one solution that is proved here.
void prove_again(const std::vector<Record>& puzzles, const Section& section, int threads) {
  auto next = puzzles.begin();
  run_in_order(threads, [&]() -> Work {
    if (next == puzzles.end()) return {};
    return [&section, &record = *next++]() -> Finish {
      Budget budget;
      const bool is_sound = record.solution() != nullptr && record.grade &&
                            proves(record.puzzle->rules(), *record.solutions, budget);
      return [&section, &record, is_sound] {
        if (is_sound) return;
        refuse(section.place, ": puzzle ", record.id, " does not have exactly the one solution ",
               "stored with it; `gridsmith corpus check` lists such faults");
      };
    };
  });
}

/// A worked example teaches most where half of its printed steps write something in and the others
/// narrow candidates. This is how many steps it is from that.
int steps_from_balance(const Record& record) {
  Budget budget;
  std::vector<Step> steps = explain(record.puzzle->logic(), *record.solution(), budget).steps;
  steps.resize(std::min<size_t>(steps.size(), kMostExampleSteps));
  int entries = 0;
  for (const Step& step : steps) entries += step.entered.empty() ? 0 : 1;
  return std::abs(entries - kMostExampleSteps / 2);
}

class Selector {
 public:
  Selector(const Recipe& recipe, Corpus* corpus, int threads)
      : recipe_(recipe), corpus_(corpus), threads_(threads) {
    if (corpus != nullptr) taken_ = ids_in_other_books(*corpus, key_of(recipe));
  }

  Selection select() {
    int number = 1;
    for (const Section& section : recipe_.sections) {
      Chapter chapter = {&section, gather(section), number};
      prove_again(chapter.puzzles, section, threads_);
      sort_by_score(chapter.puzzles);
      for (const Record& record : chapter.puzzles) taken_.insert(record.id);
      number = chapter.last_number() + 1;
      selection_.chapters.push_back(std::move(chapter));
    }
    for (const Chapter& chapter : selection_.chapters) {
      for (const Kind* kind : chapter.kinds()) {
        if (!selection_.examples.contains(kind)) selection_.examples[kind] = make_example(*kind);
      }
    }
    return std::move(selection_);
  }

 private:
  std::vector<Record> gather(const Section& section) {
    if (section.source == Section::Source::kFile) return from_file(section);
    if (section.source == Section::Source::kCorpus) return from_corpus(section);
    // Each section has a stream of its own, so that two alike do not begin with the same puzzles.
    const uint64_t seed = Random(recipe_.seed, selection_.chapters.size()).bits();
    return generate({section.request, seed, *section.count}, section.place);
  }

  std::vector<Record> generate(const Job& job, std::string_view place) const {
    NewPuzzles made(taken_);
    const Outcome outcome = run_job(job, threads_, made);
    if (!outcome.shortfall.empty()) {
      refuse(place, ": made only ", made.kept.size(), " of ", counted(job.count, "puzzle"), ": ",
             outcome.shortfall, "; change the count, size or level");
    }
    return std::move(made.kept);
  }

  Record make_example(const Kind& kind) const {
    const Request request = {.kind = &kind, .size = kind.example_size, .level = Level::kEasy};
    // Other volumes do not count here, or building one could change this book's example.
    const std::vector<std::string> own = selection_.ids();
    NewPuzzles made(std::set<std::string>(own.begin(), own.end()));
    const Outcome outcome = run_job({request, recipe_.seed, kExamplesTried}, threads_, made);
    if (made.kept.empty()) {
      refuse("no puzzle is left for the example of ", kind.title, ": ", outcome.shortfall,
             "; change the count, size or level");
    }
    std::vector<int> misses(made.kept.size());
    std::transform(made.kept.begin(), made.kept.end(), misses.begin(), steps_from_balance);
    return made.kept[std::min_element(misses.begin(), misses.end()) - misses.begin()];
  }

  std::vector<Record> from_corpus(const Section& section) const {
    const Request& wanted = section.request;
    Filter filter = {wanted.kind, {}, wanted.level, wanted.min_score, wanted.max_score};
    if (wanted.size.area() > 0) filter.size = wanted.size;
    std::vector<Record> picked =
        pick_for_book(*corpus_, key_of(recipe_), filter, *section.count, taken_);
    require_enough(picked, section, recipe_.corpus);
    return picked;
  }

  std::vector<Record> from_file(const Section& section) {
    std::vector<Record> picked;
    Reader reader({section.file});
    while (std::ssize(picked) < section.count.value_or(kMostPuzzles + 1)) {
      const std::optional<Entry> entry = reader.next();
      if (!entry) break;
      Record record = read_graded(*entry, section.request);
      if (!record.grade || !has_wanted_grade(*record.grade, section.request)) continue;
      if (taken_.insert(record.id).second) {
        picked.push_back(std::move(record));
      } else if (!section.count) {
        selection_.remarks.push_back(cat(entry->place, ": left out, as it is already used"));
      }
    }
    require_enough(picked, section, section.file);
    return picked;
  }

  /// A puzzle of another kind or size is left without a grade.
  static Record read_graded(const Entry& entry, const Request& wanted) {
    Record record;
    try {
      record = entry.read();
      if (!has_wanted_shape(*record.puzzle, wanted)) return record;
      Budget budget;
      solve_and_grade(record, budget);
    } catch (const BudgetSpent& spent) {
      refuse(entry.place, ": ", spent.what());
    } catch (const Error& error) {
      fail(entry.place, ": ", error.what());
    }
    if (record.solution() == nullptr) {
      refuse(entry.place, ": this puzzle has ",
             record.solutions->empty() ? "no solution" : "several solutions");
    }
    return record;
  }

  static void require_enough(const std::vector<Record>& picked, const Section& section,
                             const std::string& source) {
    if (std::ssize(picked) >= section.count.value_or(1)) return;
    refuse(section.place, ": ", source, " has only ", counted(std::ssize(picked), "unused puzzle"),
           " for this section; lower the count, or add puzzles");
  }

  const Recipe& recipe_;
  Corpus* corpus_;
  int threads_;
  /// The ids in this book so far, and in the corpus's other books.
  std::set<std::string> taken_;
  Selection selection_;
};

}  // namespace

std::vector<const Kind*> Chapter::kinds() const {
  std::vector<const Kind*> kinds;
  for (const Record& record : puzzles) {
    const Kind* kind = &record.puzzle->kind();
    if (std::find(kinds.begin(), kinds.end(), kind) == kinds.end()) kinds.push_back(kind);
  }
  return kinds;
}

std::vector<std::string> Selection::ids() const {
  std::vector<std::string> ids;
  for (const Chapter& chapter : chapters) {
    for (const Record& record : chapter.puzzles) ids.push_back(record.id);
  }
  return ids;
}

BookKey key_of(const Recipe& recipe) {
  return {recipe.subtitle.empty() ? recipe.title : cat(recipe.title, ": ", recipe.subtitle),
          recipe.seed};
}

Selection select_puzzles(const Recipe& recipe, Corpus* corpus, int threads) {
  return Selector(recipe, corpus, threads).select();
}

}  // namespace gridsmith::internal::book
