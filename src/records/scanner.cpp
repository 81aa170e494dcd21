#include "records/scanner.h"

#include <utility>

#include "records/stray_lines.h"

namespace gridsmith::internal {
namespace {

constexpr size_t kMaxTitlesKept = 16;

/// Whether `next` is only `puzzle` filled in, as programs print it under the puzzle.
bool is_answer_to(const Puzzle& puzzle, const Puzzle& next) {
  if (&puzzle.kind() != &next.kind() || puzzle.size() != next.size() ||
      next.clue_count() < next.size().area()) {
    return false;
  }
  const Domains open = puzzle.logic().start();
  const Domains filled = next.logic().start();
  return !is_solved(open) && is_solved(filled) &&
         std::equal(filled.begin(), filled.end(), open.begin(), open.end(),
                    [](Mask value, Mask allowed) { return (value & allowed) != 0; });
}

/// Joins the lines of JSON that is laid out with indents, as far as its closing line.
std::string take_indented_json(Lines& lines) {
  const std::string opening = lines.take().text;
  const size_t indent = opening.find_first_not_of(" \t");
  std::string json(trimmed(opening));
  while (const Line* line = lines.peek()) {
    const size_t depth = line->text.find_first_not_of(" \t");
    const char first = depth <= indent ? line->text[depth] : ' ';
    if (first == '{' && json.front() == '{') break;
    if (json.size() <= kMaxLineBytes) json += trimmed(line->text);
    lines.take();
    if (first == '}' || first == ']') break;
  }
  if (json.size() > kMaxLineBytes) {
    fail("the record is longer than the limit of ", kMaxLineBytes >> 20, " MiB");
  }
  return json;
}

/// A comment, or the timing that qqwing prints under its table. Other words are a bad row.
bool is_remark_in_table(std::string_view text) {
  const bool remark =
      text.starts_with("# ") || text.starts_with("```") || text.ends_with(" seconds.");
  return remark && !stands_alone(text);
}

bool starts_json(std::string_view text) {
  return text.starts_with('{') || text == "[" || text.starts_with("[{");
}

}  // namespace

Scanner::Scanner(std::istream& in, std::string name, FormChoice choice)
    : in_(in), lines_(in), name_(std::move(name)), choice_(std::move(choice)) {}

std::optional<Entry> Scanner::next() {
  while (const Line* line = lines_.peek()) {
    const long long number = line->number;
    std::optional<Entry> entry;
    try {
      entry = scan();
    } catch (const Error& error) {
      const auto* located = dynamic_cast<const LineError*>(&error);
      entry = bad_entry(located != nullptr ? located->line() : number, error.what());
      if (lines_.peek() != nullptr && lines_.peek()->number == number) lines_.take();
      titles_.clear();
      last_puzzle_ = nullptr;
    }
    if (!entry) continue;
    if (entry->place.empty()) entry->place = cat(name_, ":", number);
    gave_entry_ = true;
    lines_.name_kind({});
    return entry;
  }
  return at_end();
}

std::optional<Entry> Scanner::scan() {
  const Line& line = *lines_.peek();
  const std::string_view text = trimmed(line.text);
  if (!line.fault.empty()) return Entry{.fault = lines_.take().fault};
  if (text.empty()) {
    lines_.take();
    return std::nullopt;
  }
  if (table_) {
    if (is_remark_in_table(text)) return scan_stray_line();
    std::optional<Record> record = table_->take_row(lines_, choice_);
    if (!record) return std::nullopt;
    return Entry{.parsed = std::move(*record)};
  }
  if (choice_.allows("jsonl") && starts_json(text)) return scan_json();
  return scan_text();
}

std::optional<Entry> Scanner::scan_json() {
  // JSON Lines has no titles, so these were records that went wrong.
  if (!titles_.empty()) {
    Entry entry = stray_entry(titles_.front());
    titles_.pop_front();
    return entry;
  }
  after_json_ = true;
  last_puzzle_ = nullptr;
  const bool indented = trimmed(lines_.peek()->text).size() == 1;
  std::string json = indented ? take_indented_json(lines_) : lines_.take().text;
  if (trimmed(json).starts_with('[')) {
    fail("this is a JSON list, where one puzzle a line is needed: pass it through jq -c '.[]'");
  }
  return Entry{.json = std::move(json)};
}

std::optional<Entry> Scanner::scan_text() {
  PuzzlePtr puzzle = choice_.read(lines_);
  if (!puzzle) return scan_stray_line();
  after_json_ = false;
  titles_.clear();
  const PuzzlePtr last = std::exchange(last_puzzle_, puzzle);
  if (last && is_answer_to(*last, *puzzle)) return std::nullopt;
  return Entry{.parsed = {std::move(puzzle)}};
}

std::optional<Entry> Scanner::scan_stray_line() {
  Line line = lines_.take();
  const std::string_view text = trimmed(line.text);
  if (!table_ && choice_.allows("csv") && !text.starts_with("# ")) {
    table_ = CsvTable::from_header(line.text, choice_.name() == "csv");
    if (table_) return std::nullopt;
  }
  if (const bool comment = is_comment(text); comment || is_title(text)) {
    if (const std::string_view kind = kind_mentioned(text); !kind.empty()) lines_.name_kind(kind);
    if (comment) return std::nullopt;
    if (after_json_) return stray_entry(line);
    if (titles_.size() < kMaxTitlesKept) titles_.push_back(std::move(line));
    return std::nullopt;
  }

  // The rest of an unknown grid belongs to the same fault, and must not be read as a smaller one.
  for (const Line* next = nullptr; !after_json_ && !stands_alone(text) && (next = lines_.peek());) {
    const std::string_view row = trimmed(next->text);
    if (row.empty() || stands_alone(row) || !kind_mentioned(row).empty()) break;
    lines_.take();
  }
  titles_.clear();
  last_puzzle_ = nullptr;
  return stray_entry(line);
}

std::optional<Entry> Scanner::at_end() {
  if (std::exchange(ended_, true)) return std::nullopt;
  if (in_.bad()) return bad_file("the file could not be read to its end");
  if (gave_entry_) return std::nullopt;
  if (!titles_.empty() && !table_) return stray_entry(titles_.front());
  return bad_file("there is no puzzle in it");
}

Entry Scanner::bad_file(std::string cause) const {
  return {.place = name_, .fault = std::move(cause), .is_record = false};
}

Entry Scanner::bad_entry(long long line, std::string cause) const {
  return {.place = cat(name_, ":", line), .fault = std::move(cause)};
}

Entry Scanner::stray_entry(const Line& line) const {
  if (choice_.name().empty()) return bad_entry(line.number, stray_line_cause(trimmed(line.text)));
  return bad_entry(line.number, cat("this line cannot be read as ", choice_.name()));
}

}  // namespace gridsmith::internal
