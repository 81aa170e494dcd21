#include "corpus/select.h"

#include <algorithm>
#include <cmath>

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "core/text.h"
#include "corpus/row.h"
#include "kinds/registry.h"

namespace gridsmith::internal {
namespace {

// Nothing that a user typed is spelled into these queries: only numbers, and our own names.

/// Naming every kind and level, where any will do, lets the index be searched by its later columns.
std::string kinds_allowed(const Filter& filter) {
  std::vector<std::string> names;
  for (const Kind* kind : all_kinds()) {
    if (filter.kind == nullptr || filter.kind == kind) names.push_back(cat("'", kind->name, "'"));
  }
  return absl::StrJoin(names, ", ");
}

std::string levels_allowed(const Filter& filter) {
  std::vector<std::string> names;
  for (const Level level : kLevels) {
    if (filter.level.value_or(level) == level) names.push_back(cat("'", level_name(level), "'"));
  }
  return absl::StrJoin(names, ", ");
}

/// Scores are whole hundredths, so a bound can be written exactly, halfway between two of them.
std::string score_bound(double score, bool lower) {
  const double hundredths = std::clamp(score * 100, -1e12, 1e12);
  return lower ? absl::StrFormat(" AND score > %.1f / 100", std::ceil(hundredths - 1e-6) - 0.5)
               : absl::StrFormat(" AND score < %.1f / 100", std::floor(hundredths + 1e-6) + 0.5);
}

std::string shape_and_score(const Filter& filter) {
  std::string sql = cat("kind IN (", kinds_allowed(filter), ")");
  if (filter.size) sql += cat(" AND rows = ", filter.size->rows, " AND cols = ", filter.size->cols);
  if (filter.min_score) sql += score_bound(*filter.min_score, true);
  if (filter.max_score) sql += score_bound(*filter.max_score, false);
  return sql;
}

std::string is_matching_near_miss(const Filter& filter) {
  std::string sql = shape_and_score(filter) + " AND level IS NULL";
  if (filter.solutions) sql += cat(" AND solutions = ", *filter.solutions);
  if (filter.level) {
    sql += cat(" AND json_extract(extra, '$.parent.level') = ", levels_allowed(filter));
  }
  return sql;
}

}  // namespace

std::string is_matching_puzzle(const Filter& filter) {
  return cat(shape_and_score(filter), " AND level IN (", levels_allowed(filter), ")");
}

std::string numbers_matching(const Filter& filter) {
  constexpr std::string_view kSelect =
      "SELECT number FROM puzzles INDEXED BY puzzles_by_grade WHERE ";
  const std::string puzzles = cat(kSelect, is_matching_puzzle(filter));
  const std::string near_misses = cat(kSelect, is_matching_near_miss(filter));
  if (!filter.solutions) return cat(puzzles, " UNION ALL ", near_misses);
  return filter.solutions == 1 ? puzzles : near_misses;
}

void for_each_record(Corpus& corpus, const Filter& filter,
                     const std::function<void(const Record&)>& visit) {
  ChosenRows rows(corpus, cat("number IN (", numbers_matching(filter), ")"));
  std::string first_fault;
  int64_t faults = 0;
  while (const std::optional<Row> row = rows.next()) {
    Record record;
    try {
      record = to_record(corpus, *row);
    } catch (const Error& fault) {
      if (faults++ == 0) first_fault = fault.what();
      continue;
    }
    visit(record);
  }
  if (faults > 0) fail(first_fault, "; ", counted(faults, "record"), " left out");
}

std::vector<Record> records_by_score(const Corpus& corpus, const Filter& filter, int64_t skipped,
                                     int64_t count) {
  RowCursor rows(
      corpus,
      cat("WHERE number IN (SELECT number FROM puzzles INDEXED BY puzzles_by_grade WHERE ",
          is_matching_puzzle(filter),
          " ORDER BY score, number LIMIT ? OFFSET ?) ORDER BY score, number"),
      count, skipped);
  std::vector<Record> records;
  while (const std::optional<Row> row = rows.next()) records.push_back(to_record(corpus, *row));
  return records;
}

int64_t count_records(Corpus& corpus, const Filter& filter) {
  return *corpus.integer(cat("SELECT count(*) FROM (", numbers_matching(filter), ")"));
}

}  // namespace gridsmith::internal
