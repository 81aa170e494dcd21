#include "records/writer.h"

#include <algorithm>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>

#include "kinds/registry.h"
#include "records/csv.h"
#include "records/json_text.h"
#include "records/record_json.h"

namespace gridsmith::internal {
namespace {

std::vector<std::string> formats_of(std::span<const Kind* const> kinds) {
  std::vector<std::string> names = {"text", "jsonl", "csv"};
  for (const Kind* kind : kinds) {
    for (const Form& form : kind->forms) {
      if (form.write != nullptr && std::count(names.begin(), names.end(), form.name) == 0) {
        names.emplace_back(form.name);
      }
    }
  }
  return names;
}

std::string in_form(const Puzzle& puzzle, std::string_view name,
                    std::vector<std::string>& warnings) {
  const Kind* kind = &puzzle.kind();
  for (const Form& form : kind->forms) {
    if (form.name == name && form.write != nullptr) return form.write(puzzle, warnings);
  }
  fail(kind->title, " has no format '", name, "': its formats are ",
       listed(formats_of({&kind, 1})));
}

/// One word or number that cannot upset a comment line.
bool is_plain_word(absl::string_view word) {
  return word.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz.") == std::string::npos;
}

/// An extra member's value, if it is a plain word.
std::string carried_word(const Record& record, std::string_view name) {
  for (const Field& field : record.extra) {
    if (field.name != name) continue;
    std::string word = json_unquoted(field.json).value_or(field.json);
    if (is_plain_word(word)) return word;
  }
  return "";
}

/// So that nobody takes one for a proper puzzle.
const char* near_miss_note(const Record& record) {
  if (!record.solutions || record.solution() != nullptr) return "";
  return record.solutions->empty() ? ": no solution" : ": several solutions";
}

}  // namespace

RecordWriter::RecordWriter(std::string_view format, std::vector<std::string> extra_columns)
    : format_(format.empty() ? "text" : lower_case(format)),
      extra_columns_(std::move(extra_columns)) {
  const std::vector<std::string> formats = format_names();
  if (std::count(formats.begin(), formats.end(), format_) == 0) {
    fail("unknown format '", format, "': the formats are ", listed(formats));
  }
}

std::string RecordWriter::header() const {
  return format_ == "csv" ? csv_header(extra_columns_) : "";
}

void RecordWriter::append(const Record& record, std::string& out,
                          std::vector<std::string>& warnings) const {
  if (format_ == "jsonl") {
    append_json_line(record, out);
  } else if (format_ == "csv") {
    append_csv_row(record, extra_columns_, out, warnings);
  } else if (format_ == "text") {
    out += cat("# ", record_heading(record), near_miss_note(record), "\n",
               record.puzzle->text(nullptr), "\n");
  } else {
    out += in_form(*record.puzzle, format_, warnings);
  }
}

std::vector<std::string> format_names() { return formats_of(all_kinds()); }

std::string record_heading(const Record& record) {
  std::string heading = cat(record.puzzle->kind().name, " ", size_name(record.puzzle->size()));
  const auto add = [&](std::string_view label, const std::string& value) {
    if (!value.empty()) heading += cat(", ", label, value);
  };
  const std::optional<Grade>& grade = record.grade;
  add("", grade ? std::string(level_name(grade->level)) : carried_word(record, "level"));
  add("score ", grade ? score_text(grade->score) : carried_word(record, "score"));
  add("id ", record.id.empty() ? carried_word(record, "id") : record.id);
  return heading;
}

bool is_heading_comment(std::string_view line) {
  absl::string_view rest = absl_view(line);
  const auto is_next = [&](const Kind* kind) {
    return absl::ConsumePrefix(&rest, cat("# ", kind->name, " "));
  };
  if (!std::ranges::any_of(all_kinds(), is_next)) return false;
  for (const char* count : {": no solution", ": one solution", ": several solutions"}) {
    absl::ConsumeSuffix(&rest, count);
  }
  const std::vector<absl::string_view> parts = absl::StrSplit(rest, ", ");
  const std::string size(parts.front());
  return has_part(size, "x") && has_only(size, "0123456789x") &&
         std::all_of(parts.begin() + 1, parts.end(), [](absl::string_view part) {
           return is_plain_word(absl::StripPrefix(absl::StripPrefix(part, "score "), "id "));
         });
}

std::string source_label(std::string_view place, const Record& record) {
  std::string label = cat(place, ": ");
  // A spreadsheet's column may be "Title".
  const auto title = std::ranges::find_if(record.extra, [](const Field& field) {
    return lower_case(field.name) == "title" && field.json != "null" && field.json != "\"\"";
  });
  if (title != record.extra.end()) {
    label += cat("\"", json_unquoted(title->json).value_or(title->json), "\": ");
  }
  std::ranges::replace_if(label, absl::ascii_iscntrl, ' ');
  return label;
}

}  // namespace gridsmith::internal
