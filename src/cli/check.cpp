#include <map>
#include <memory>

#include "cli/command.h"
#include "cli/commands.h"
#include "core/file_guard.h"
#include "core/output.h"
#include "records/answers.h"
#include "records/json_text.h"
#include "records/reader.h"
#include "records/record_json.h"

namespace gridsmith::internal::cli {
namespace {

struct CheckArguments {
  std::vector<std::string> sources;
  std::string from;
  std::string answers;
  std::string answer_field;
  std::string format = "text";
};

/// A puzzle of the input, which is null if it could not be read, and the answer that came with it.
struct Question {
  PuzzlePtr puzzle;
  Answer own;

  std::string id() const { return own.id().empty() ? puzzle_id(*puzzle) : own.id(); }
};

/// Prints verdicts and keeps the tally.
class Marker {
 public:
  Marker(bool jsonl, std::string field) : jsonl_(jsonl), field_(std::move(field)) {}

  Question read(const Entry& entry) {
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
    ++(fault ? wrong_ : right_);
    output_.write(jsonl_ ? json_verdict(question, answer, fault)
                         : cat(answer.place, ": ", fault ? "wrong: " + *fault : "right", "\n"));
  }

  void mark_unanswered(const Question& question) { mark(question, {question.own.place}); }

  void refuse(const std::string& place, const std::string& cause) {
    output_.flush();
    report(cat(place, ": ", cause));
    unreadable_ = true;
  }

  Exit finish() {
    output_.commit();
    if (right_ + wrong_ > 1) report(cat(right_, " right, ", wrong_, " wrong"));
    if (fallbacks_ > 0) {
      report(cat("warning: judged the stored \"solution\" of ", counted(fallbacks_, "record"),
                 " with no \"answer\"; if the answers are in another field, give --answer-field"));
    }
    if (unreadable_) return Exit::kBadInput;
    return wrong_ > 0 ? Exit::kAnswerIsNo : Exit::kDone;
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

  bool jsonl_;
  std::string field_;
  Output output_;
  int64_t right_ = 0;
  int64_t wrong_ = 0;
  int64_t fallbacks_ = 0;
  bool unreadable_ = false;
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

Exit run_check(const CheckArguments& arguments) {
  const auto& sources = arguments.sources;
  if (arguments.answers == "-" &&
      (sources.empty() || std::count(sources.begin(), sources.end(), "-") > 0)) {
    fail("the puzzles and the answers cannot both come from standard input");
  }
  FileGuard files = FileGuard().reads_input(sources).writes_output();
  if (!arguments.answers.empty()) files.reads_input({arguments.answers});
  Reader puzzles(sources, arguments.from);
  Marker marker(arguments.format == "jsonl", arguments.answer_field);
  if (arguments.answers.empty()) {
    check_own_answers(puzzles, marker, arguments.answer_field);
  } else {
    AnswerFile answers(arguments.answers, arguments.answer_field);
    (answers.has_ids() ? check_by_id : check_in_order)(puzzles, answers, marker);
  }
  return marker.finish();
}

}  // namespace

void add_check(CLI::App& app) {
  const auto arguments = std::make_shared<CheckArguments>();
  CLI::App& command =
      *app.add_subcommand("check", "Check answers by the rules, and name the first rule broken");
  command
      .add_option("FILE", arguments->sources,
                  "Puzzles, each with an \"answer\" or \"solution\" unless --answers is given")
      ->type_name("");
  command.add_option("--from", arguments->from, "Read puzzles only in this form or of this kind")
      ->type_name("FORM");
  command
      .add_option("--answers", arguments->answers,
                  "Answers as JSON Lines or typed digits, matched by id or else by order")
      ->type_name("FILE");
  command
      .add_option("--answer-field", arguments->answer_field,
                  "Judge only this field (default: answer, or else solution)")
      ->type_name("NAME");
  command.add_option("--format", arguments->format, "text (default) or jsonl")
      ->type_name("F")
      ->transform(CLI::IsMember({"text", "jsonl"}, CLI::ignore_case).description(""));
  command.footer(R"(Examples:
  gridsmith check submitted.jsonl
  gridsmith check puzzles.jsonl --answers answers.jsonl --format jsonl
  gridsmith check puzzles.jsonl --answers replies.jsonl --answer-field response
  gridsmith check puzzles.sdm --answers solved.sdm)");
  on_run(command, [arguments] { return run_check(*arguments); });
}

}  // namespace gridsmith::internal::cli
