#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <absl/functional/function_ref.h>
#include <rapidjson/fwd.h>

#include "core/grid.h"

namespace gridsmith::internal {

using Json = rapidjson::Value;
using JsonWriter = rapidjson::Writer<rapidjson::StringBuffer, rapidjson::UTF8<char>,
                                     rapidjson::UTF8<char>, rapidjson::CrtAllocator, 0>;

/// Checked reading, and writing of the shapes that puzzles use. Each reader throws an Error that
/// names `what`, the value's description, or the field.
namespace json {

/// Null if `object` has no such field.
const Json* find(const Json& object, std::string_view name);
const Json& field(const Json& object, std::string_view name);

int integer(const Json& value, std::string_view what, int low, int high);
/// As integer, but null is a hidden clue.
std::optional<int> clue(const Json& value, std::string_view what, int low, int high);
int integer_field(const Json& object, std::string_view name, int low, int high);

/// The elements of an array, which must have `length` of them if that is given.
std::vector<const Json*> array(const Json& value, std::string_view what,
                               std::optional<int> length = std::nullopt);
std::vector<int> integers(const Json& value, std::string_view what, int length, int low, int high);
/// An array of rows, flattened.
std::vector<int> grid(const Json& value, std::string_view what, Size size, int low, int high);

/// All that `write` writes.
std::string written(absl::FunctionRef<void(JsonWriter&)> write);

void write_key(JsonWriter& out, std::string_view name);
void write_string(JsonWriter& out, std::string_view text);
void write_clue(JsonWriter& out, std::optional<int> number);
void write_field(JsonWriter& out, std::string_view name, int number);
void write_text(JsonWriter& out, std::string_view name, std::string_view text);
void write_integers(JsonWriter& out, std::span<const int> numbers);
/// `numbers` as an array of rows, each `width` long.
void write_rows(JsonWriter& out, std::span<const int> numbers, int width);

}  // namespace json
}  // namespace gridsmith::internal
