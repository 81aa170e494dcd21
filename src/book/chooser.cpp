#include "book/chooser.h"

#include <algorithm>
#include <cmath>

#include "book/offers.h"
#include "engine/grade.h"
#include "proof/proof.h"
#include "puzzle/kind.h"
#include "records/record_json.h"

namespace gridsmith::internal::book {
namespace {

/// How many puzzles a stand-in is picked from. Those above hard are slow to make.
constexpr int kStandIns = 100;
constexpr int kSlowStandIns = 16;

/// With one, a puzzle is a single trick.
constexpr Interval kUsualKeySteps = {2};
constexpr uint64_t kIndexesPerUsualPuzzle = 6;

bool has_wanted_shape(const Puzzle& puzzle, const Request& wanted) {
  return (wanted.kind == nullptr || wanted.kind == &puzzle.kind()) &&
         (wanted.size.area() == 0 || wanted.size == puzzle.size());
}

/// The job with the key steps that a book asks for unless it is told. It gets little work and few
/// indexes, so that a size which lacks them is soon given up.
std::optional<Job> with_usual_key_steps(Job job, int count) {
  Request request = job.plan.request;
  // A second search is rare, and makes no better puzzle.
  if (request.key_steps || request.level == Level::kEasy || request.level == Level::kExtreme) {
    return std::nullopt;
  }
  request.key_steps = kUsualKeySteps;
  request.admits_easy = true;
  request.effort *= brief_effort(request.size);
  job.plan = plan_for(std::move(request));
  job.index_limit = kIndexesPerUsualPuzzle * (count + 4);
  return job;
}

/// Whatever its source said, a puzzle is printed only with the one solution that is proved here.
void prove_again(const std::vector<Record>& puzzles, const Section& section, const Run& run) {
  auto next = puzzles.begin();
  run_in_order(run, [&]() -> Work {
    if (next == puzzles.end()) return {};
    return [&section, &run, &record = *next++]() -> Finish {
      Budget budget = run.budget();
      const bool is_sound = record.solution() != nullptr && record.grade &&
                            proves(record.puzzle->rules(), *record.solutions, budget);
      return [&section, &record, is_sound] {
        if (is_sound) return;
        refuse_at(section.at("from"), "puzzle ", record.id,
                  " does not have exactly the one solution ",
                  "stored with it; `gridsmith corpus check` lists such faults");
      };
    };
  });
}

}  // namespace

/// One section's choice in the making.
struct Chooser::Gathering {
  Gathering(const Section& section, std::optional<int> wanted, AnswerUses& uses,
            std::set<std::string> taken, std::set<std::string> former_ids = {})
      : count(wanted.value_or(kMostPuzzles + 1)),
        takes_all(!wanted),
        spread(count, uses, !former_ids.empty(), section.source != Section::Source::kGenerator),
        former(std::move(former_ids)),
        seen(std::move(taken)) {}

  /// False for a duplicate.
  bool offer(const Record& record, bool is_own = false) {
    if (!seen.insert(record.id).second) return false;
    spread.offer(record, is_own || former.contains(record.id));
    tell();
    return true;
  }

  int count;
  bool takes_all;
  AnswerSpread spread;
  std::set<std::string> former;
  /// Those that are taken, or have been offered.
  std::set<std::string> seen;
  uint64_t stream = 0;
  std::function<void()> tell;
};

Chooser::Chooser(Volume& volume, const Run& run) : volume_(volume), run_(run) {
  const Shelf& shelf = volume.shelf();
  for (const auto& [id, book] : shelf.other_ids) taken_.insert(id);
  // Merged corpora can bring two books that share a puzzle. Each of them keeps it.
  for (const std::string& id : shelf.own_ids) taken_.erase(id);
  taken_.insert(volume.earlier().replaced.begin(), volume.earlier().replaced.end());
  for (const AnswerIds& answer : shelf.other_answers) {
    for (const uint64_t id : answer) ++uses_[id];
  }
}

void Chooser::reserve(const Record& record) {
  taken_.insert(record.id);
  for (const uint64_t id : answer_ids(*record.puzzle, *record.solution())) ++uses_[id];
}

bool Chooser::shares_answer(const Record& record) const {
  return uses_.at(answer_ids(*record.puzzle, *record.solution()).front()) > 1;
}

std::vector<Record> Chooser::choose(const Section& section, std::optional<int> count,
                                    std::set<std::string> former) {
  Gathering gathering(section, count, uses_, taken_, std::move(former));
  // Each section has a stream of its own, so that two alike do not begin with the same puzzles.
  gathering.stream = volume_.earlier().puzzles.empty() ? &section - volume_.recipe().sections.data()
                                                       : stream_of(section);
  const std::string shortfall = gather(section, gathering);
  std::vector<Record> chosen = gathering.spread.chosen();
  if (std::ssize(chosen) < count.value_or(0)) {
    if (section.source == Section::Source::kGenerator) {
      refuse_at(section.at("count"), "made only ", chosen.size(), " of ", counted(*count, "puzzle"),
                ": ", shortfall, "; change the count, size or level");
    }
    refuse_at(section.at("count"), source_name(section), " has only ",
              counted(std::ssize(chosen), "unused puzzle"), " for this section, which needs ",
              *count, "; ask for fewer, or add puzzles");
  }
  prove_again(chosen, section, run_);
  if (const std::string remark = gathering.spread.remark(); !remark.empty()) {
    volume_.remarks.push_back(cat(section.place, ": ", remark));
  }
  for (const Record& record : chosen) taken_.insert(record.id);
  return chosen;
}

Record Chooser::choose_like(const Section& section, const Record& old, int number,
                            Range<double> scores) {
  const Grade& was = *old.grade;
  const AnswerIds old_answer = answer_ids(*old.puzzle, *old.solution());
  for (const uint64_t id : old_answer) --uses_[id];
  Section narrowed = section;
  narrowed.request.kind = &old.puzzle->kind();
  narrowed.request.level = was.level;
  if (section.source != Section::Source::kGenerator) narrowed.request.size = old.puzzle->size();

  AnswerUses uses_on_trial = uses_;
  Gathering gathering(narrowed, was.level > Level::kHard ? kSlowStandIns : kStandIns, uses_on_trial,
                      taken_);
  gathering.stream = stream_of(section);
  const std::string shortfall = gather(narrowed, gathering);
  const std::vector<Record> candidates = gathering.spread.chosen();
  if (candidates.empty()) {
    refuse_at(section.at(), "cannot replace puzzle ", number, ": ",
              shortfall.empty()
                  ? cat(source_name(section), " has no unused ", puzzle_wanted(narrowed.request))
                  : shortfall);
  }
  const auto unlikeness = [&](const Record& record) {
    const AnswerIds answer = answer_ids(*record.puzzle, *record.solution());
    const double score = record.grade->score;
    return std::tuple(uses_[answer.front()], answer.back() == old_answer.back(),
                      !scores.holds(score), std::abs(score - was.score));
  };
  const Record& best = *std::ranges::min_element(candidates, {}, unlikeness);
  prove_again({best}, section, run_);
  reserve(best);
  volume_.remarks.push_back(cat("replaced puzzle ", number, " (", puzzle_wanted(narrowed.request),
                                ", score ", score_text(was.score), ") with one of score ",
                                score_text(best.grade->score)));
  return best;
}

std::string Chooser::gather(const Section& section, Gathering& gathering) {
  const std::string& corpus = volume_.recipe().corpus;
  const Culprit corpus_key = {{"corpus"}, section.at().prefix};
  if (volume_.lacks_corpus()) {
    fail_at(corpus_key, "new puzzles are needed, but ", corpus, " is missing or read-only");
  }
  if (corpus.empty() && section.source == Section::Source::kCorpus) {
    fail_at(corpus_key, "new puzzles are needed, but the recipe names no `corpus`");
  }
  const int unknown = volume_.shelf().unknown_answers;
  if (!std::exchange(has_chosen_, true) && unknown > 0) {
    volume_.remarks.push_back(
        cat(corpus, " lacks the answers of ", counted(unknown, "puzzle"),
            " in volumes that release 1.0 recorded, so this book may repeat one"));
  }
  const std::string step = cat("Choosing puzzles for section ", section.number, " of ",
                               volume_.recipe().sections.size());
  gathering.tell = [this, step, &gathering] {
    run_.tell_step(step, gathering.spread.size(), gathering.takes_all ? 0 : gathering.count);
  };
  gathering.tell();
  if (section.source == Section::Source::kGenerator) return generate(section, gathering);
  if (section.source == Section::Source::kCorpus) read_corpus(section, gathering);
  if (section.source == Section::Source::kFile) read_file(section, gathering);
  return "";
}

/// One that no earlier build has drawn on, which would only make its puzzles again.
uint64_t Chooser::stream_of(const Section& section) const {
  const std::string state = cat(request_text(section), " ", taken_.size());
  return XXH3_64bits(state.data(), state.size());
}

std::string Chooser::source_name(const Section& section) const {
  return section.source == Section::Source::kFile ? section.file : volume_.recipe().corpus;
}

std::string Chooser::generate(const Section& section, Gathering& gathering) const {
  const Job job = {plan_for(section.request),
                   Random(volume_.earlier().seed, gathering.stream).bits(), 0};
  if (const auto preferred = with_usual_key_steps(job, gathering.count))
    offer_generated(*preferred, gathering);
  return offer_generated(job, gathering).shortfall;
}

Outcome Chooser::offer_generated(Job job, Gathering& gathering) const {
  Offers offers([&](const Record& record) { return gathering.offer(record); });
  Outcome outcome;
  while (outcome.shortfall.empty() && gathering.spread.offers_wanted() > 0) {
    job.count += gathering.spread.offers_wanted();
    outcome = run_job(job, run_, offers, outcome.progress);
  }
  run_.poll();
  return outcome;
}

void Chooser::read_corpus(const Section& section, Gathering& gathering) const {
  const Request& wanted = section.request;
  Filter filter = {wanted.kind, {}, wanted.level, wanted.min_score, wanted.max_score};
  if (wanted.size.area() > 0) filter.size = wanted.size;
  offer_for_book(*volume_.corpus(), volume_.shelf().own_ids, volume_.earlier().seed, filter,
                 [&](const Record& record, bool is_own) {
                   if (has_wanted_key_steps(record, wanted)) gathering.offer(record, is_own);
                   return gathering.spread.offers_wanted() > 0;
                 });
}

bool Chooser::has_wanted_key_steps(const Record& stored, const Request& wanted) const {
  // What lacks a grade or a solution is refused later, by name.
  if (!wanted.key_steps || !stored.grade || stored.solution() == nullptr) return true;
  if (stored.grade->key_steps) return fits(*stored.grade, wanted);
  Budget budget = run_.budget();
  return fits(grade(stored.puzzle->logic(), *stored.solution(), budget), wanted);
}

void Chooser::read_file(const Section& section, Gathering& gathering) {
  const Culprit from = {section.at("from").key};
  // Reader would take the name of a missing file for a game ID or a URL.
  if (std::error_code ignored;
      volume_.recipe().fence.is_up() && !std::filesystem::exists(section.file, ignored)) {
    fail_at(from, "cannot read ", section.file, ": there is no such file");
  }
  Reader reader({section.file});
  while (gathering.spread.offers_wanted() > 0) {
    run_.poll();
    const std::optional<Entry> entry = reader.next();
    if (!entry) break;
    Record record;
    try {
      record = read_graded(*entry, section.request, from);
    } catch (const Error&) {
      // Further puzzles are only looked at for the sake of their answers.
      if (!gathering.spread.has_enough()) throw;
    }
    if (!record.grade || !fits(*record.grade, section.request)) continue;
    if (!entry->warning.empty()) volume_.remarks.push_back(cat(entry->place, ": ", entry->warning));
    if (!gathering.offer(record) && gathering.takes_all) {
      volume_.remarks.push_back(cat(entry->place, ": left out, as it is already used"));
    }
  }
}

/// A puzzle of another kind or size is left without a grade.
Record Chooser::read_graded(const Entry& entry, const Request& wanted, const Culprit& from) const {
  Record record;
  try {
    record = entry.read();
    if (!has_wanted_shape(*record.puzzle, wanted)) return record;
    Budget budget = run_.budget();
    solve_and_grade(record, budget);
  } catch (const BudgetSpent& spent) {
    refuse_at(from, entry.place, ": ", spent.what());
  } catch (const Error& error) {
    fail_at(from, entry.place, ": ", error.what());
  }
  if (record.solution() == nullptr) {
    refuse_at(from, entry.place, ": this puzzle has ", count_name(*record.solutions));
  }
  return record;
}

void check_replacements(const Recipe& recipe, size_t count) {
  for (const int number : recipe.replace) {
    Range<int>{1, static_cast<int>(count)}.checked("the puzzle to replace", number);
  }
}

}  // namespace gridsmith::internal::book
