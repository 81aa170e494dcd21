#include "core/json.h"

#include <charconv>

#include <rapidjson/document.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "core/text.h"

namespace gridsmith::internal::json {
namespace {

Json::ConstArray checked_array(const Json& value, std::string_view what,
                               std::optional<int> length) {
  if (!value.IsArray()) fail(what, " must be a list");
  if (length && static_cast<int>(value.Size()) != *length) {
    fail(what, " has a list of ", value.Size(), " where ", *length, " are needed");
  }
  return value.GetArray();
}

}  // namespace

const Json* find(const Json& object, std::string_view name) {
  if (!object.IsObject()) fail("expected an object with the field \"", name, "\"");
  const auto member = object.FindMember(Json(rapidjson::StringRef(name.data(), name.size())));
  return member == object.MemberEnd() ? nullptr : &member->value;
}

const Json& field(const Json& object, std::string_view name) {
  const Json* value = find(object, name);
  if (value == nullptr) fail("the field \"", name, "\" is missing");
  return *value;
}

int integer(const Json& value, std::string_view what, int low, int high) {
  if (value.IsInt() && value.GetInt() >= low && value.GetInt() <= high) return value.GetInt();
  if (!value.IsNumber()) fail(what, " must hold whole numbers from ", low, " to ", high);
  // pandas writes 3.0 for 3 in a column that has a null.
  const double number = value.GetDouble();
  if (number < low || number > high || number != static_cast<int>(number)) {
    fail(what, " has ", number, " where the limits are whole numbers from ", low, " to ", high);
  }
  return static_cast<int>(number);
}

std::optional<int> clue(const Json& value, std::string_view what, int low, int high) {
  if (value.IsNull()) return std::nullopt;
  return integer(value, what, low, high);
}

int integer_field(const Json& object, std::string_view name, int low, int high) {
  return integer(field(object, name), name, low, high);
}

std::vector<const Json*> array(const Json& value, std::string_view what,
                               std::optional<int> length) {
  std::vector<const Json*> elements;
  for (const Json& element : checked_array(value, what, length)) elements.push_back(&element);
  return elements;
}

std::vector<int> integers(const Json& value, std::string_view what, int length, int low, int high) {
  std::vector<int> numbers;
  numbers.reserve(length);
  for (const Json& element : checked_array(value, what, length)) {
    numbers.push_back(integer(element, what, low, high));
  }
  return numbers;
}

std::vector<int> grid(const Json& value, std::string_view what, Size size, int low, int high) {
  std::vector<int> numbers;
  numbers.reserve(size.area());
  for (const Json& row : checked_array(value, what, size.rows)) {
    for (const Json& element : checked_array(row, what, size.cols)) {
      numbers.push_back(integer(element, what, low, high));
    }
  }
  return numbers;
}

std::string written(absl::FunctionRef<void(JsonWriter&)> write) {
  rapidjson::StringBuffer buffer;
  JsonWriter out(buffer);
  write(out);
  return {buffer.GetString(), buffer.GetSize()};
}

void write_key(JsonWriter& out, std::string_view name) { out.Key(name.data(), name.size()); }

void write_string(JsonWriter& out, std::string_view text) {
  out.String(text.empty() ? "" : text.data(), text.size());
}

void write_clue(JsonWriter& out, std::optional<int> number) {
  if (number) {
    out.Int(*number);
  } else {
    out.Null();
  }
}

void write_field(JsonWriter& out, std::string_view name, int number) {
  write_key(out, name);
  out.Int(number);
}

void write_text(JsonWriter& out, std::string_view name, std::string_view text) {
  write_key(out, name);
  write_string(out, text);
}

void write_integers(JsonWriter& out, std::span<const int> numbers) {
  out.StartArray();
  for (const int number : numbers) out.Int(number);
  out.EndArray();
}

// Grids are most of what is written, and number by number the writer is several times slower.
void write_rows(JsonWriter& out, std::span<const int> numbers, int width) {
  constexpr size_t kLongestEntry = 14;
  // Even a raw value is copied a character at a time, so this one is put straight into the buffer.
  struct Opened : JsonWriter {
    using JsonWriter::os_;
  };
  out.RawValue("", 0, rapidjson::kArrayType);
  rapidjson::StringBuffer& buffer = *(out.*&Opened::os_);
  const size_t room = kLongestEntry * numbers.size() + 2;
  char* const start = buffer.Push(room);
  char* end = start;
  *end++ = '[';
  for (size_t first = 0; first < numbers.size(); first += width) {
    if (first > 0) *end++ = ',';
    *end++ = '[';
    for (const int number : numbers.subspan(first, width)) {
      if (number >= 0 && number < 10) {
        *end++ = static_cast<char>('0' + number);
      } else {
        end = std::to_chars(end, end + kLongestEntry, number).ptr;
      }
      *end++ = ',';
    }
    end[-1] = ']';
  }
  *end++ = ']';
  buffer.Pop(room - (end - start));
}

}  // namespace gridsmith::internal::json
