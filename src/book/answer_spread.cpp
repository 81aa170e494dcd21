#include "book/answer_spread.h"

#include <algorithm>

#include "core/text.h"

namespace gridsmith::internal::book {
namespace {

/// An answer that has not turned up in so many offers, for each that has, is taken not to exist.
constexpr int kPatiencePerAnswer = 25;
constexpr int kMostPatience = 3000;
/// A file or a corpus is in no random order, so what it has offered says little of the rest.
constexpr int kStoredPatience = 50'000;
/// The puzzles that a first build kept can lie further apart than those that it chose on the way.
constexpr int kRebuildingFactor = 4;

}  // namespace

void AnswerSpread::offer(const Record& record, bool keep) {
  const AnswerIds ids = answer_ids(*record.puzzle, *record.solution());
  answers_offered_.insert(ids.front());
  Choice& offered = choices_.emplace_back(Choice{.record = record, .keep = keep});
  for (size_t i = 0; i < ids.size(); ++i) ++*(offered.uses[i] = &uses_[ids[i]]);
  if (std::ssize(choices_) <= count_) return;

  const auto worst = std::max_element(
      choices_.rbegin(), choices_.rend(),
      [](const Choice& a, const Choice& b) { return a.crowding() < b.crowding(); });
  idle_ = worst == choices_.rbegin() ? idle_ + 1 : 0;
  for (int* uses : worst->uses) --*uses;
  choices_.erase(std::next(worst).base());
}

int AnswerSpread::offers_wanted() const {
  if (!has_enough()) return count_ - static_cast<int>(choices_.size());
  const auto repeats = [](const Choice& choice) { return !choice.keep && *choice.uses[0] > 1; };
  if (std::none_of(choices_.begin(), choices_.end(), repeats)) return 0;
  const int answers = static_cast<int>(answers_offered_.size());
  const int patience =
      (stored_ ? kStoredPatience : std::min(kPatiencePerAnswer * answers, kMostPatience)) *
      (rebuilding_ ? kRebuildingFactor : 1);
  return std::clamp(patience - idle_, 0, idle_ + 2);
}

std::vector<Record> AnswerSpread::chosen() const {
  std::vector<Record> records;
  records.reserve(choices_.size());
  for (const Choice& choice : choices_) records.push_back(choice.record);
  return records;
}

std::string AnswerSpread::remark() const {
  int shared = 0;
  int most = 0;
  for (const Choice& choice : choices_) {
    shared += *choice.uses[0] > 1 ? 1 : 0;
    most = std::max(most, *choice.uses[0]);
  }
  if (shared == 0) return "";
  return cat("answers repeat, turned or relabelled, as its source has too few: ", shared, " of ",
             counted(std::ssize(choices_), "puzzle"), " here share theirs within the book or with ",
             "a sister volume, and none is used more than ", most, " times");
}

}  // namespace gridsmith::internal::book
