#include <vector>

#include "core/text.h"
#include "corpus/id_index.h"
#include "corpus/row.h"
#include "corpus/upkeep.h"
#include "pipeline/run.h"
#include "puzzle/kind.h"
#include "puzzle/puzzle.h"
#include "records/record_json.h"

namespace gridsmith::internal {
namespace {

constexpr int kRegradeBatch = 2000;

bool is_stale(const Row& row) { return row.solutions == 1 && row.grader != kGraderVersion; }

/// The record worked out afresh. Throws an Error if the row differs in anything but its grade.
Record reworked(const Row& row, Budget budget) {
  const Record stored = parse_row(row);
  const Puzzle& puzzle = *stored.puzzle;
  if (row.kind != puzzle.kind().name || row.size != puzzle.size()) {
    fail("its kind or size is not that of its clues");
  }
  for (const Solution& solution : *stored.solutions) {
    if (const auto rule = first_broken_rule(puzzle, solution)) {
      fail("its solution breaks a rule: ", *rule);
    }
  }
  if (row.solutions == 2 && stored.solutions->front() == stored.solutions->back()) {
    fail("its two witnesses are the same");
  }
  Record fresh = stored;
  solve_and_grade(fresh, budget);
  if (const auto found = std::ssize(*fresh.solutions); found != row.solutions) {
    fail("it has ", found > 1 ? "several solutions" : counted(found, "solution"), ", not ",
         row.solutions);
  }
  if (fresh.id != row.id) fail("its id should be ", fresh.id);
  return fresh;
}

void require_same_grade(const Row& row, const Record& fresh) {
  if (!fresh.grade) {
    if (!row.level.empty() || row.score) fail("it has a grade but not exactly one solution");
    return;
  }
  const Row right = to_row(fresh);
  if (row.level != right.level || row.score != right.score) {
    fail("its grade should be ", right.level, " with score ", score_text(fresh.grade->score));
  }
  if (row.techniques != right.techniques || row.hardest != right.hardest) {
    fail("its techniques should be ", right.techniques);
  }
  if (row.key_steps != right.key_steps) fail("its key steps should be ", *right.key_steps);
}

struct Audit {
  int64_t records = 0;
  int64_t problems = 0;
  /// Records with a grade from another version of the grader.
  int64_t stale = 0;
};

/// Does `work` for each row on any thread, and reports the Errors that it throws.
void audit_rows(Corpus& corpus, std::string_view condition, const Run& run, Audit& audit,
                const std::function<Finish(const Row&)>& work) {
  ChosenRows rows(corpus, condition);
  const auto examine = [&](const Row& row) -> Finish {
    try {
      return work(row);
    } catch (const Error& fault) {
      return [&, message = cat("record ", row.number, " (", row.id, "): ", fault.what())] {
        ++audit.problems;
        run.report(corpus.name(), ": ", message);
      };
    }
  };
  run_in_order(run, [&]() -> Work {
    std::optional<Row> next = rows.next();
    if (!next) return {};
    ++audit.records;
    audit.stale += is_stale(*next) ? 1 : 0;
    return [&examine, row = std::move(*next)] { return examine(row); };
  });
}

void check_structure(Corpus& corpus, const Run& run, Audit& audit) {
  const Transaction snapshot(corpus, Transaction::Purpose::kRead);
  Statement integrity = corpus.query("PRAGMA integrity_check(1)");
  if (integrity.step() && integrity.text(0) != "ok") {
    fail(corpus.name(), " is damaged: ", integrity.text(0));
  }
  Statement repeats = corpus.query(
      "SELECT id, group_concat(number, ', ') FROM puzzles GROUP BY id HAVING count(*) > 1");
  for (; repeats.step(); ++audit.problems) {
    run.report(corpus.name(), ": records ", repeats.text(1), " have the same id, ",
               repeats.text(0));
  }
  if (const int64_t missing = count_missing_ids(corpus); missing > 0) {
    ++audit.problems;
    run.report(corpus.name(), ": id_index lacks ", counted(missing, "record"));
  }
}

void store_grades(Corpus& corpus, const std::vector<Row>& rows) {
  Transaction transaction(corpus, Transaction::Purpose::kWrite);
  Statement update(corpus,
                   "UPDATE puzzles SET level = ?, score = ?, hardest = nullif(?, ''), "
                   "techniques = ?, key_steps = ?, grader = ? WHERE number = ?");
  for (const Row& row : rows) {
    update
        .with(row.level, row.score, row.hardest, row.techniques, row.key_steps, row.grader,
              row.number)
        .step();
  }
  transaction.commit();
}

}  // namespace

Counts check_corpus(Corpus& corpus, const Run& run) {
  Audit audit;
  check_structure(corpus, run, audit);
  audit_rows(corpus, "true", run, audit, [&](const Row& row) -> Finish {
    const Record fresh = reworked(row, run.budget());
    if (!is_stale(row)) require_same_grade(row, fresh);
    return [] {};
  });
  if (audit.stale > 0) {
    run.report("not compared: ", counted(audit.stale, "grade"),
               " from another version of the grader; run 'gridsmith corpus regrade'");
  }
  return {audit.records, audit.problems};
}

Counts regrade_corpus(Corpus& corpus, bool all, const Run& run) {
  Audit audit;
  const int64_t last = corpus.integer("SELECT max(number) FROM puzzles").value_or(0);
  for (int64_t done = 0; done < last; done += kRegradeBatch) {
    std::vector<Row> regraded;
    const auto regrade = [&](const Row& row) -> Finish {
      Row right = to_row(reworked(row, run.budget()));
      right.number = row.number;
      return [&regraded, right = std::move(right)] { regraded.push_back(right); };
    };
    audit_rows(corpus,
               cat("number BETWEEN ", done + 1, " AND ", done + kRegradeBatch, " AND solutions = 1",
                   all ? "" : cat(" AND grader IS NOT ", kGraderVersion)),
               run, audit, regrade);
    store_grades(corpus, regraded);
  }
  run.report("regraded ", counted(audit.records - audit.problems, "puzzle"),
             " with grader version ", kGraderVersion);
  return {audit.records - audit.problems, audit.problems};
}

}  // namespace gridsmith::internal
