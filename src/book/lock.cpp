#include "book/lock.h"

#include <filesystem>
#include <sstream>

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <rapidjson/document.h>

#include "core/input.h"
#include "core/numbers.h"
#include "corpus/row.h"
#include "notation/lines.h"
#include "puzzle/kind.h"
#include "records/json_text.h"
#include "records/record_json.h"

namespace gridsmith::internal::book {
namespace {

constexpr std::string_view kLockField = "lock";

/// The members of a JSON object, each of which must be there and of its type when asked for.
class Members {
 public:
  explicit Members(std::vector<Field> fields) : fields_(std::move(fields)) {}

  bool has(std::string_view name) const {
    return std::ranges::count(fields_, name, &Field::name) > 0;
  }

  const std::string& json(std::string_view name) const {
    const auto found = std::ranges::find(fields_, name, &Field::name);
    if (found == fields_.end()) fail("the field \"", name, "\" is missing");
    return found->json;
  }

  Members object(std::string_view name) const {
    if (!json(name).starts_with('{')) fail("the field \"", name, "\" is not an object");
    return Members(object_fields(json(name)));
  }

  std::string text(std::string_view name) const {
    std::optional<std::string> text = json_unquoted(json(name));
    if (!text) fail("the field \"", name, "\" is not text");
    return *std::move(text);
  }
  std::string text_if_any(std::string_view name) const { return has(name) ? text(name) : ""; }

  template <class Number = int>
  Number number(std::string_view name, Range<Number> range = {0, 1'000'000'000}) const {
    return range.parse(cat("the field \"", name, "\""), json(name));
  }

  const std::vector<Field>& fields() const { return fields_; }

 private:
  std::vector<Field> fields_;
};

/// Makes the record's claims its own.
void accept_claims(Record& record) {
  const Members claimed(std::exchange(record.claimed, {}));
  record.id = claimed.text("id");
  if (record.id != puzzle_id(*record.puzzle))
    fail("the clues are not those that its id stands for");
  rapidjson::Document solution;
  parse_json(claimed.json("solution"), solution);
  record.solutions = Solutions{record.puzzle->read_solution(solution)};
  Grade grade = {parse_level(claimed.text("level")), claimed.number("score", kScores)};
  if (claimed.has("key_steps")) grade.key_steps = claimed.number("key_steps");
  const Members techniques = claimed.object("techniques");
  for (const Field& used : techniques.fields()) {
    grade.techniques.push_back({lasting_name(used.name), techniques.number(used.name)});
  }
  record.grade = std::move(grade);
}

std::set<std::string> replaced_ids(const std::string& text) {
  rapidjson::Document list;
  parse_json(text, list);
  std::set<std::string> ids;
  for (const Json* id : json::array(list, "the field \"replaced\"")) {
    if (!id->IsString()) fail("the field \"replaced\" is not a list of ids");
    ids.insert(id->GetString());
  }
  return ids;
}

/// Reads line after line, each of which must agree with those before it.
class LockReader {
 public:
  /// Gives the line's format, and reads no further in one of a newer release.
  int add(const std::string& line) {
    if (!trimmed(line).starts_with('{')) fail("this is not a JSON record");
    const Members own = Members(object_fields(line)).object(kLockField);
    const int format = own.number("format");
    if (format > kLockFormat) return format;
    read_book(own);
    Locked locked = {parse_json_record(line),
                     {own.number("section"), own.text("request"), own.text_if_any("title"),
                      own.text_if_any("whole_file")},
                     own.number("pick")};
    accept_claims(locked.record);
    if (own.has("date") && !absl::ParseCivilTime(own.text("date"), &locked.date.emplace())) {
      fail("the field \"date\" is not a date");
    }
    check_place(locked);
    lock.puzzles.push_back(std::move(locked));
    return format;
  }

  Lock lock;
  /// How many puzzles the first line says that there are.
  int total = 0;

 private:
  void read_book(const Members& own) {
    const auto number = std::ssize(lock.puzzles) + 1;
    if (own.number("number") != number) {
      fail("this is puzzle ", own.number("number"), ", where puzzle ", number, " should be");
    }
    const uint64_t seed = own.number("seed", kSeeds);
    if (number == 1) {
      lock = {own.text("book"), seed};
      total = own.number("of");
      if (own.has("replaced")) lock.replaced = replaced_ids(own.json("replaced"));
    }
    if (own.text("book") != lock.book || seed != lock.seed || own.number("of") != total ||
        number > total) {
      fail("this line is of another lock than the first");
    }
  }

  void check_place(const Locked& locked) {
    if (!ids_.insert(locked.record.id).second) fail("this puzzle is on an earlier line too");
    if (lock.replaced.contains(locked.record.id)) fail("this puzzle has been replaced");
    if (lock.puzzles.empty()) return;
    const Locked& last = lock.puzzles.back();
    if (locked.date.has_value() != last.date.has_value() ||
        (last.date && locked.date <= last.date)) {
      fail("its date does not follow that of the line before");
    }
    if (!last.date && (locked.section.number < last.section.number ||
                       (locked.section.number == last.section.number &&
                        locked.section.request != last.section.request))) {
      fail("its section does not follow that of the line before");
    }
  }

  std::set<std::string> ids_;
};

std::string lock_field(const Lock& lock, int number) {
  const Locked& locked = lock.puzzles[number - 1];
  const LockedSection& section = locked.section;
  std::string text =
      cat(R"({"format":)", kLockFormat, R"(,"book":)", json_quoted(lock.book), R"(,"seed":)",
          lock.seed, R"(,"number":)", number, R"(,"of":)", lock.puzzles.size(), R"(,"section":)",
          section.number, R"(,"pick":)", locked.pick);
  const auto add_text = [&](std::string_view name, const std::string& value) {
    if (!value.empty()) text += cat(",\"", name, "\":", json_quoted(value));
  };
  add_text("request", section.request);
  add_text("title", section.title);
  add_text("whole_file", section.whole_file);
  if (locked.date) add_text("date", absl::FormatCivilTime(*locked.date));
  if (number == 1 && !lock.replaced.empty()) {
    const auto quote = [](std::string* out, const std::string& id) { *out += json_quoted(id); };
    text += cat(R"(,"replaced":[)", absl::StrJoin(lock.replaced, ",", quote), "]");
  }
  return text + "}";
}

}  // namespace

bool have_same_puzzles(const Lock& one, const Lock& other) {
  const auto id = [](const Locked& locked) -> const std::string& { return locked.record.id; };
  return std::ranges::equal(one.puzzles, other.puzzles, {}, id, id);
}

std::string lock_path(const std::string& recipe) {
  if (recipe.empty()) return "";
  // Only this ending is dropped, or "puzzles.1" and "puzzles.2" would share a lock.
  const size_t ending = lower_case(recipe).ends_with(".toml") ? 5 : 0;
  return recipe.substr(0, recipe.size() - ending) + ".lock.jsonl";
}

bool has_lock(const Recipe& recipe) {
  std::error_code ignored;
  return exists(std::filesystem::symlink_status(lock_path(recipe.path), ignored));
}

std::string request_text(const Section& section) {
  const Request& request = section.request;
  std::vector<std::string> parts;
  const auto add = [&](std::string_view key, const auto& value) {
    parts.push_back(cat(key, "=", value));
  };
  if (section.source == Section::Source::kCorpus) add("from", "corpus");
  if (section.source == Section::Source::kFile) add("from", section.path_as_written);
  if (request.kind != nullptr) add("kind", request.kind->name);
  if (request.size.area() > 0) add("size", size_name(request.size));
  if (request.level) add("level", level_name(*request.level));
  if (request.min_score) add("min_score", absl::StrFormat("%.10g", *request.min_score));
  if (request.max_score) add("max_score", absl::StrFormat("%.10g", *request.max_score));
  if (request.key_steps) add("key_steps", request.key_steps->text());
  if (request.minimal) add("minimal", "true");
  if (!request.require.empty()) add("require", lower_case(request.require));
  for (const auto& [name, value] : request.options) {
    add(name, name == kPictureOption ? section.path_as_written : value);
  }
  if (section.keeps_file_order) add("order", "file");
  // As it will read back.
  return *json_unquoted(json_quoted(absl::StrJoin(parts, " ")));
}

Lock read_lock(const std::string& path) {
  std::istringstream bytes(file_bytes(path, "a lock", kMostLockMegabytes));
  Lines lines(bytes);
  LockReader reader;
  long long last = 0;
  while (lines.peek() != nullptr) {
    const Line line = lines.take();
    if (line.fault.empty() && trimmed(line.text).empty()) continue;
    last = line.number;
    int format = 0;
    try {
      if (!line.fault.empty()) fail(line.fault);
      format = reader.add(line.text);
    } catch (const Error& error) {
      refuse_lock(cat(path, ":", last), error.what());
    }
    if (format <= kLockFormat) continue;
    fail(path, ":", last, ": this is a lock of format ", format,
         ", from a newer Gridsmith; this one reads up to format ", kLockFormat);
  }
  const auto found = std::ssize(reader.lock.puzzles);
  if (found == 0) refuse_lock(cat(path, ":1"), "it is empty");
  if (found < reader.total) {
    refuse_lock(cat(path, ":", last + 1),
                cat("it ends after ", found, " of its ", reader.total, " puzzles"));
  }
  return std::move(reader.lock);
}

void refuse_lock(const std::string& place, std::string_view cause) {
  fail(place, ": the lock is damaged: ", cause,
       "; put back a sound copy, or delete it to have the puzzles chosen anew");
}

std::string lock_text(const Lock& lock) {
  std::string text;
  for (int number = 1; number <= std::ssize(lock.puzzles); ++number) {
    Record record = lock.puzzles[number - 1].record;
    record.set_extra(kLockField, lock_field(lock, number));
    append_json_line(record, text);
  }
  return text;
}

std::string numbered_puzzles(const std::vector<int>& numbers) {
  constexpr size_t kMostRuns = 12;
  std::vector<std::string> runs;
  size_t first = 0;
  while (first < numbers.size() && runs.size() < kMostRuns) {
    size_t last = first;
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    runs.push_back(last == first ? cat(numbers[first]) : cat(numbers[first], "-", numbers[last]));
    first = last + 1;
  }
  if (first < numbers.size()) runs.push_back(cat(numbers.size() - first, " more"));
  return cat(numbers.size() == 1 ? "puzzle " : "puzzles ", listed(runs));
}

}  // namespace gridsmith::internal::book
