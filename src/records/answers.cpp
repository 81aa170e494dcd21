#include "records/answers.h"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <rapidjson/document.h>

#include "kinds/registry.h"
#include "records/json_text.h"

namespace gridsmith::internal {
namespace {

constexpr std::string_view kTypedCells = "0123456789.";

bool opens_json(std::string_view text) {
  return trimmed(text).starts_with('{') || trimmed(text).starts_with('[');
}

bool is_worded(std::string_view text) {
  return !opens_json(text) && std::any_of(text.begin(), text.end(), absl::ascii_isalpha);
}

/// Comments and blank or ruled lines.
bool is_filler(std::string_view text) {
  if (is_worded(text)) return text.starts_with('#');
  return !opens_json(text) && text.find_first_of(kTypedCells) == std::string_view::npos;
}

rapidjson::Document parse_answer_json(std::string_view text) {
  rapidjson::Document document;
  parse_json(text, document);
  return document;
}

/// The numbers in `text` if there are `count` of them, and else its digits. A dot is 0.
std::vector<int> typed_cells(const std::string& text, int count) {
  std::string spaced = text;
  for (char& symbol : spaced) {
    symbol = symbol == '.' ? '0' : absl::ascii_isdigit(symbol) ? symbol : ' ';
  }
  const std::vector<std::string> words = absl::StrSplit(spaced, ' ', absl::SkipEmpty());
  std::vector<int> cells;
  for (const std::string& word : words) {
    if (std::ssize(words) == count) {
      cells.push_back(parse_int(word).value_or(-1));
    } else {
      for (const char digit : word) cells.push_back(digit - '0');
    }
  }
  return cells;
}

/// Null unless the coming lines are surely a framed drawing of some kind, and a sound one.
PuzzlePtr take_drawing(Table& table) try {
  if (table[0].is_empty()) return nullptr;
  if (!has_part(table[0].drawn, "+-") && !has_part(table[1].drawn, "+-")) return nullptr;
  for (const Kind* kind : all_kinds()) {
    for (const Form& form : kind->forms) {
      const Claim claim = form.name == "text" ? form.claim(table) : Claim{};
      if (claim.sureness != Sureness::kSure) continue;
      PuzzlePtr drawing = claim.read();
      if (std::ssize(drawing->logic().start()) != drawing->size().area()) return nullptr;
      table.take(claim.length);
      return drawing;
    }
  }
  return nullptr;
} catch (const Error&) {
  return nullptr;
}

/// The next line, or the digits of a drawing row by row: its clues may be digits too.
std::vector<Line> take_answer_lines(Table& table) {
  const long long number = table.peek()->number;
  const PuzzlePtr drawing = opens_json(table.peek()->text) ? nullptr : take_drawing(table);
  if (!drawing) return table.take(1);
  const Size size = drawing->size();
  std::vector<Line> rows(size.rows, Line{number});
  for (int cell = 0; const Mask digits : drawing->logic().start())
    rows[size.cell(cell++).row].text += cat(is_single(digits) ? std::bit_width(digits) : 0, " ");
  return rows;
}

std::string typed_grid_json(const std::string& typed, Size size) {
  std::istringstream in(typed);
  std::string text;
  for (Table table(in); table.peek() != nullptr;) {
    for (const Line& line : take_answer_lines(table)) text += cat(line.text, " ");
  }
  const std::vector<int> cells = typed_cells(text, size.area());
  if (std::ssize(cells) != size.area()) {
    fail("the answer has ", counted(std::ssize(cells), "digit"), " where the grid has ",
         counted(size.area(), "cell"));
  }
  std::vector<std::string> rows;
  for (auto row = cells.begin(); row != cells.end(); row += size.cols) {
    rows.push_back(cat("[", absl::StrJoin(row, row + size.cols, ","), "]"));
  }
  return cat("[", absl::StrJoin(rows, ","), "]");
}

const Field* field_named(const std::vector<Field>& fields, std::string_view name) {
  const auto found = std::find_if(fields.begin(), fields.end(),
                                  [&](const Field& field) { return field.name == name; });
  return found == fields.end() ? nullptr : &*found;
}

}  // namespace

std::string Answer::id() const {
  const Field* field = field_named(fields, "id");
  if (field == nullptr || field->json == "null") return "";
  return json_unquoted(field->json).value_or(field->json);
}

Answer answer_among(std::vector<Field> fields, std::string place, std::string_view name) {
  const Field* field = field_named(fields, name.empty() ? "answer" : name);
  const Field* fallback =
      field == nullptr && name.empty() ? field_named(fields, "solution") : nullptr;
  if (fallback != nullptr) field = fallback;
  std::string json = field != nullptr ? field->json : "";
  return {std::move(place), std::move(json), std::move(fields), "", fallback != nullptr};
}

std::optional<std::string> fault_of_answer(const Puzzle& puzzle, const Answer& answer) try {
  if (answer.json.empty() || answer.json == "null") return "there is no answer";
  std::string json = answer.json;
  if (const std::optional<std::string> text = json_unquoted(json)) {
    json = opens_json(*text) ? *text : typed_grid_json(*text, puzzle.size());
  }
  return first_broken_rule(puzzle, puzzle.read_solution(parse_answer_json(json)));
} catch (const Error& error) {
  return error.what();
}

AnswerFile::AnswerFile(const std::string& path, std::string field)
    : name_(path == "-" ? "stdin" : path), field_(std::move(field)) {
  std::ifstream file;
  if (path != "-") {
    if (std::filesystem::is_directory(path)) fail(path, ": this is a folder, not a file");
    file.open(path, std::ios::binary);
    if (!file) fail(path, ": cannot open the file: ", std::strerror(errno));
  }
  for (Table table(path == "-" ? std::cin : file); table.peek() != nullptr;) {
    for (Line& line : take_answer_lines(table)) {
      if (!line.fault.empty()) fail(name_, ":", line.number, ": ", line.fault);
      if (!is_filler(line.text)) lines_.push_back(std::move(line));
    }
  }
  skip_titles();
  if (lines_.empty()) fail(name_, ": there is no answer in this file");
}

bool AnswerFile::has_ids() const {
  for (const Line& line : lines_) {
    const Answer answer = from_json(line);
    if (answer.fault.empty()) return !answer.id().empty();
  }
  return false;
}

Answer AnswerFile::take(Size size) {
  Line line = std::move(lines_.front());
  lines_.pop_front();
  if (opens_json(line.text)) return from_json(line);
  // Among answers of one line each, words such as "no solution" keep their place in the order.
  if (!is_worded(line.text) && std::ssize(typed_cells(line.text, size.cols)) <= 2 * size.cols) {
    for (int row = 1; row < size.rows && !empty() && !opens_json(lines_.front().text); ++row) {
      line.text += " " + lines_.front().text;
      lines_.pop_front();
    }
    skip_titles();
  }
  return {cat(name_, ":", line.number), json_quoted(line.text)};
}

void AnswerFile::skip_titles() {
  while (!empty() && is_worded(lines_.front().text)) lines_.pop_front();
}

Answer AnswerFile::from_json(const Line& line) const {
  const std::string place = cat(name_, ":", line.number);
  try {
    if (parse_answer_json(line.text).IsObject()) {
      return answer_among(object_fields(line.text), place, field_);
    }
    return {place, std::string(trimmed(line.text))};
  } catch (const Error& error) {
    return {.place = place, .fault = error.what()};
  }
}

}  // namespace gridsmith::internal
