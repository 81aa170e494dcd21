#include "gridsmith/puzzle.h"

#include "core/text.h"
#include "kinds/registry.h"
#include "records/reader.h"
#include "records/record_json.h"

namespace gridsmith {

std::vector<std::string> kinds() {
  std::vector<std::string> names;
  for (const internal::Kind* kind : internal::all_kinds()) names.emplace_back(kind->name);
  return names;
}

Puzzle::Puzzle(internal::Record record)
    : record_(std::make_shared<const internal::Record>(std::move(record))) {}

Puzzle Puzzle::parse(std::string_view text) {
  const std::vector<Puzzle> puzzles = parse_all(text);
  if (puzzles.size() != 1) internal::fail("the text holds ", puzzles.size(), " puzzles, not one");
  return puzzles.front();
}

std::vector<Puzzle> Puzzle::parse_all(std::string_view text) {
  std::vector<Puzzle> puzzles;
  internal::Reader reader = internal::Reader::of_text(std::string(text), "text");
  while (const std::optional<internal::Entry> entry = reader.next()) {
    try {
      puzzles.push_back(Puzzle(entry->read()));
    } catch (const Error& error) {
      internal::fail(entry->place, ": ", error.what());
    }
  }
  return puzzles;
}

std::string_view Puzzle::kind() const { return record_->puzzle->kind().name; }
int Puzzle::rows() const { return record_->puzzle->size().rows; }
int Puzzle::cols() const { return record_->puzzle->size().cols; }

std::string Puzzle::id() const {
  return record_->id.empty() ? internal::puzzle_id(*record_->puzzle) : record_->id;
}

std::string Puzzle::json() const {
  std::string line;
  internal::append_json_line(*record_, line);
  line.pop_back();
  return line;
}

std::string Puzzle::text() const { return record_->puzzle->text(nullptr); }

}  // namespace gridsmith
