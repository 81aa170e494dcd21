#include "play/board.h"

#include <map>

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "core/text.h"
#include "play/marks.h"
#include "puzzle/diagnosis.h"
#include "records/json_text.h"
#include "records/position.h"
#include "records/record_json.h"
#include "records/translation.h"

namespace gridsmith::internal::play {
namespace {

/// More than the largest puzzle of any kind that is generated.
constexpr int kMostVariables = 2000;

void write_raw(JsonWriter& out, std::string_view name, const std::string& json) {
  json::write_key(out, name);
  out.RawValue(json.data(), json.size(), rapidjson::kArrayType);
}

/// For each variable, the middles of its cells, or of the two ends that it joins.
std::vector<std::vector<Point>> points_of(const Puzzle& puzzle) {
  std::vector<std::vector<Point>> points(puzzle.logic().start().size());
  int cell = 0;
  for (const int variable : puzzle.cell_variables()) {
    if (variable != kNoVariable)
      points[variable].push_back(puzzle.centre_of(puzzle.size().cell(cell)));
    ++cell;
  }
  for (int variable = 0; variable < std::ssize(points); ++variable) {
    const std::vector<int> ends = puzzle.place_of(variable);
    if (ends.size() == 4)
      points[variable] = {puzzle.centre_of({ends[0], ends[1]}),
                          puzzle.centre_of({ends[2], ends[3]})};
  }
  return points;
}

/// It counts from the variable's first point, so that variables of one shape can share it.
std::string look_of(const Puzzle& puzzle, int variable, Point origin, int keys) {
  const auto of_keys = [&](bool in_pencil) {
    std::vector<std::string> drawings;
    for (int key = 0; key < keys; ++key) {
      Marks marks(origin);
      puzzle.draw_key(marks, variable, key, in_pencil);
      drawings.push_back(marks.all());
    }
    return cat("[", absl::StrJoin(drawings, ","), "]");
  };
  Marks area(origin);
  puzzle.draw_area(area, variable, Ink::kTarget);
  return cat(R"({"area":)", area.all(), R"(,"ink":)", of_keys(false), R"(,"pencil":)",
             of_keys(true), "}");
}

void write_variables(JsonWriter& out, const Record& record, const Controls& controls) {
  const Puzzle& puzzle = *record.puzzle;
  const Position empty = puzzle.empty_position();
  const Position begun = position_of(record);
  const std::vector<std::vector<Point>> points = points_of(puzzle);
  std::vector<std::string> looks;
  std::map<std::string, int> numbers;
  json::write_key(out, "variables");
  out.StartArray();
  for (int variable = 0; variable < std::ssize(points); ++variable) {
    const auto [look, is_new] = numbers.emplace(
        look_of(puzzle, variable, points[variable].front(), std::ssize(controls.keys)),
        looks.size());
    if (is_new) looks.push_back(look->first);
    std::vector<std::vector<std::string>> places;
    for (const Point point : points[variable]) places.push_back({coordinates(point)});

    out.StartObject();
    json::write_text(out, "name", puzzle.logic().name(variable));
    json::write_field(out, "look", look->second);
    write_raw(out, "points", json_rows(places));
    if (puzzle.place_of(variable).size() == 4) write_raw(out, "joins", "true");
    const int shown = empty.shown[variable];
    const int written = begun.shown[variable];
    if (shown != Position::kEmpty && shown != controls.untouched) {
      json::write_field(out, "given", key_for(controls, bit(shown)));
    } else if (written != shown) {
      json::write_field(out, "written", key_for(controls, bit(written)));
    }
    out.EndObject();
  }
  out.EndArray();
  write_raw(out, "looks", cat("[", absl::StrJoin(looks, ","), "]"));
}

void write_controls(JsonWriter& out, const Controls& controls) {
  json::write_key(out, "keys");
  out.StartArray();
  for (const Controls::Key& key : controls.keys) {
    out.StartObject();
    json::write_text(out, "name", key.name);
    json::write_field(out, "value", key.value);
    json::write_field(out, "allowed", key.allowed);
    out.EndObject();
  }
  out.EndArray();
  write_raw(out, "cycles", controls.cycles ? "true" : "false");
  json::write_field(out, "untouched", controls.untouched);
}

/// Where the rows and columns are, for their labels.
void write_rulers(JsonWriter& out, const Puzzle& puzzle) {
  std::vector<double> rows(puzzle.size().rows);
  std::vector<double> cols(puzzle.size().cols);
  for (int row = 0; row < std::ssize(rows); ++row) rows[row] = puzzle.centre_of({row, 0}).y;
  for (int col = 0; col < std::ssize(cols); ++col) cols[col] = puzzle.centre_of({0, col}).x;
  write_raw(out, "rulers", json_rows(std::vector{rows, cols}));
}

void write_heading(JsonWriter& out, const Record& record) {
  const Puzzle& puzzle = *record.puzzle;
  json::write_text(out, "puzzle", json_line({record.puzzle}));
  json::write_text(out, "kind", spoken_title(puzzle.kind()));
  json::write_text(out, "size", size_name(puzzle.size()));
  json::write_text(out, "rules", spoken_rules(puzzle.kind(), puzzle.special_rules()));
  const auto title = std::ranges::find(record.extra, "title", &Field::name);
  if (title != record.extra.end())
    json::write_text(out, "title", json_unquoted(title->json).value_or(""));
  if (!record.grade) return;
  json::write_text(out, "level", level_name(record.grade->level));
  write_raw(out, "score", score_text(record.grade->score));
}

}  // namespace

void require_playable(const Puzzle& puzzle) {
  if (const auto count = std::ssize(puzzle.logic().start()); count > kMostVariables)
    fail("the puzzle has ", count, " places to fill in, and the player takes at most ",
         kMostVariables);
}

int key_for(const Controls& controls, Mask open) {
  int best = kNoKey;
  for (int key = 0; key < std::ssize(controls.keys); ++key) {
    const Mask allowed = controls.keys[key].allowed;
    if ((open & ~allowed) != 0) continue;
    if (best == kNoKey || count_bits(allowed) < count_bits(controls.keys[best].allowed)) best = key;
  }
  return best;
}

std::string board_json(const Record& record, Budget& budget) {
  const Puzzle& puzzle = *record.puzzle;
  const Controls controls = puzzle.controls();
  Marks clues;
  puzzle.draw(clues, {});
  return json::written([&](JsonWriter& out) {
    out.StartObject();
    write_heading(out, record);
    write_raw(out, "extent", cat("[", coordinates(puzzle.extent()), "]"));
    write_rulers(out, puzzle);
    write_raw(out, "ground", clues.ground());
    write_raw(out, "figure", clues.figure());
    write_controls(out, controls);
    write_variables(out, record, controls);
    json::write_key(out, "solutions");
    out.StartArray();
    for (const Solution& solution : *record.solutions)
      json::write_integers(out, std::vector<int>(solution.begin(), solution.end()));
    out.EndArray();
    json::write_text(out, "diagnosis", diagnose(puzzle, *record.solutions, budget));
    out.EndObject();
  });
}

}  // namespace gridsmith::internal::play
