// Marking answers, and matching them with their puzzles.

#include <deque>
#include <map>

#include "core/file_guard.h"
#include "core/output.h"
#include "gridsmith/commands.h"
#include "pipeline/run.h"
#include "records/answers.h"
#include "records/json_text.h"
#include "records/reader.h"
#include "records/record_json.h"

namespace gridsmith {
namespace internal {
namespace {

/// A puzzle of the input, which is null if it could not be read, and the answer that came with it.
struct Question {
  PuzzlePtr puzzle;
  Answer own;

  std::string id() const { return own.id().empty() ? puzzle_id(*puzzle) : own.id(); }
};

/// Prints verdicts and counts them.
class Marker {
 public:
  Marker(const Batch& batch, std::string field)
      : run_(batch),
        jsonl_(lower_case(batch.format) == "jsonl"),
        field_(std::move(field)),
        output_(batch) {}

  Question read(const Entry& entry) {
    run_.poll();
    try {
      Record record = entry.read();
      record.claimed.insert(record.claimed.end(), record.extra.begin(), record.extra.end());
      return {record.puzzle, answer_among(std::move(record.claimed), entry.place, field_)};
    } catch (const Error& error) {
      refuse(entry.place, error.what());
      return {};
    }
  }

  void mark(const Question& question, const Answer& answer) {
    if (!answer.fault.empty()) return refuse(answer.place, answer.fault);
    if (question.puzzle == nullptr) return;
    const std::optional<std::string> fault = fault_of_answer(*question.puzzle, answer);
    fallbacks_ += answer.is_fallback ? 1 : 0;
    ++(fault ? counts_.failed : counts_.done);
    output_.write(jsonl_ ? json_verdict(question, answer, fault)
                         : cat(answer.place, ": ", fault ? "wrong: " + *fault : "right", "\n"));
  }

  void mark_unanswered(const Question& question) { mark(question, {question.own.place}); }

  void refuse(const std::string& place, const std::string& cause) {
    output_.flush();
    run_.report(place, ": ", cause);
    ++counts_.unreadable;
  }

  Counts finish() {
    output_.commit();
    if (counts_.done + counts_.failed > 1)
      run_.report(counts_.done, " right, ", counts_.failed, " wrong");
    if (fallbacks_ > 0) {
      run_.report("warning: judged the stored \"solution\" of ", counted(fallbacks_, "record"),
                  " with no \"answer\"; if the answers are in another field, give --answer-field");
    }
    return counts_;
  }

 private:
  static std::string json_verdict(const Question& question, const Answer& answer,
                                  const std::optional<std::string>& fault) {
    Record verdict{.extra = answer.fields};
    std::erase_if(verdict.extra, [](const Field& field) {
      return field.name == "correct" || field.name == "broken_rule";
    });
    if (answer.id().empty()) verdict.id = question.id();
    verdict.extra.push_back({"correct", fault ? "false" : "true"});
    verdict.extra.push_back({"broken_rule", fault ? json_quoted(*fault) : "null"});
    std::string line;
    append_json_line(verdict, line);
    return line;
  }

  Run run_;
  bool jsonl_;
  std::string field_;
  Output output_;
  Counts counts_;
  int64_t fallbacks_ = 0;
};

void check_own_answers(Reader& puzzles, Marker& marker, const std::string& field) {
  const std::string fields = field.empty() ? R"("answer" or "solution")" : json_quoted(field);
  while (const std::optional<Entry> entry = puzzles.next()) {
    const Question question = marker.read(*entry);
    if (question.puzzle != nullptr && question.own.json.empty()) {
      marker.refuse(entry->place, cat("no ", fields, " to check; see --answers"));
    } else {
      marker.mark(question, question.own);
    }
  }
}

void check_in_order(Reader& puzzles, AnswerFile& answers, Marker& marker) {
  Size size;
  while (const std::optional<Entry> entry = puzzles.next()) {
    const Question question = marker.read(*entry);
    if (question.puzzle != nullptr) size = question.puzzle->size();
    if (answers.empty()) {
      marker.mark_unanswered(question);
    } else {
      marker.mark(question, answers.take(size));
    }
  }
  if (!answers.empty()) marker.refuse(answers.take().place, "there are more answers than puzzles");
}

void check_by_id(Reader& puzzles, AnswerFile& file, Marker& marker) {
  std::vector<Question> questions;
  // Mirror images share an id. They take its answers in turn, and the last takes any further ones.
  std::map<std::string, std::deque<size_t>> by_id;
  while (const std::optional<Entry> entry = puzzles.next()) {
    Question question = marker.read(*entry);
    if (question.puzzle == nullptr) continue;
    by_id[question.id()].push_back(questions.size());
    questions.push_back(std::move(question));
  }
  std::vector<std::vector<Answer>> answers(questions.size());
  while (!file.empty()) {
    Answer answer = file.take();
    const auto waiting = by_id.find(answer.id());
    if (!answer.fault.empty()) {
      marker.refuse(answer.place, answer.fault);
    } else if (waiting == by_id.end()) {
      marker.refuse(answer.place, cat("no puzzle has the id '", answer.id(), "'"));
    } else {
      answers[waiting->second.front()].push_back(std::move(answer));
      if (waiting->second.size() > 1) waiting->second.pop_front();
    }
  }
  for (size_t i = 0; i < questions.size(); ++i) {
    if (answers[i].empty()) marker.mark_unanswered(questions[i]);
    for (const Answer& answer : answers[i]) marker.mark(questions[i], answer);
  }
}

Counts check_answers(const Batch& batch, const std::string& path, const std::string& field) {
  if (path == "-" && (batch.sources.empty() || std::ranges::count(batch.sources, "-") > 0)) {
    fail("the puzzles and the answers cannot both come from standard input");
  }
  FileGuard files = FileGuard().reads_input(batch.sources).writes_output(batch);
  if (!path.empty()) files.reads_input({path});
  Reader puzzles(batch.sources, batch.from);
  Marker marker(batch, field);
  if (path.empty()) {
    check_own_answers(puzzles, marker, field);
  } else {
    AnswerFile answers(path, field);
    (answers.has_ids() ? check_by_id : check_in_order)(puzzles, answers, marker);
  }
  return marker.finish();
}

}  // namespace
}  // namespace internal

Counts commands::check(const Batch& batch, const std::string& answers, const std::string& field) {
  return internal::check_answers(batch, answers, field);
}

}  // namespace gridsmith
