#include "records/json_text.h"

#include <rapidjson/document.h>
#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "core/text.h"

namespace gridsmith::internal {
namespace {

/// Passes the reader's events on to a document, and notes where each member's value lies.
struct MemberFinder {
  using Length = rapidjson::SizeType;

  bool Null() { return ended(document.Null()); }
  bool Bool(bool value) { return ended(document.Bool(value)); }
  bool Int(int value) { return ended(document.Int(value)); }
  bool Uint(unsigned value) { return ended(document.Uint(value)); }
  bool Int64(int64_t value) { return ended(document.Int64(value)); }
  bool Uint64(uint64_t value) { return ended(document.Uint64(value)); }
  bool Double(double value) { return ended(document.Double(value)); }
  bool RawNumber(const char* value, Length length, bool copy) {
    return String(value, length, copy);
  }
  bool String(const char* value, Length length, bool copy) {
    return ended(document.String(value, length, copy));
  }
  bool Key(const char* name, Length length, bool copy) {
    if (depth == 1) key_end = in.Tell();
    return document.Key(name, length, copy);
  }
  bool StartObject() { return opened(document.StartObject()); }
  bool StartArray() { return opened(document.StartArray()); }
  bool EndObject(Length count) { return closed(document.EndObject(count)); }
  bool EndArray(Length count) { return closed(document.EndArray(count)); }

  // This bounds the reader's recursion.
  bool opened(bool built) {
    if (++depth > kMaxJsonDepth)
      fail("the JSON is nested deeper than the limit of ", kMaxJsonDepth);
    return built;
  }
  bool closed(bool built) {
    --depth;
    return ended(built);
  }
  bool ended(bool built) {
    if (depth != 1 || key_end == 0) return built;
    const size_t start = text.find(':', key_end) + 1;
    values.push_back(trimmed(text.substr(start, in.Tell() - start)));
    return built;
  }

  std::string_view text;
  rapidjson::Document& document;
  rapidjson::MemoryStream in{text.data(), text.size()};
  int depth = 0;
  size_t key_end = 0;
  std::vector<std::string_view> values;
};

/// With "?" for each byte that the library cannot decode.
std::string as_utf8(std::string_view text) {
  std::string clean(text);
  for (size_t at = 0; at < text.size();) {
    rapidjson::MemoryStream in(&text[at], text.size() - at);
    if (unsigned code = 0; rapidjson::UTF8<>::Decode(in, &code)) {
      at += in.Tell();
    } else {
      clean[at++] = '?';
    }
  }
  return clean;
}

}  // namespace

std::vector<std::string_view> parse_json(std::string_view text, rapidjson::Document& document) {
  MemberFinder finder{text, document};
  rapidjson::ParseResult result;
  auto parse = [&](rapidjson::Document& /*filled*/) {
    // Not kParseFullPrecisionFlag, which crashes on a number with some hundreds of leading zeros.
    result = rapidjson::Reader().Parse<rapidjson::kParseValidateEncodingFlag>(finder.in, finder);
    return !result.IsError();
  };
  document.Populate(parse);
  if (result.IsError()) {
    fail("bad JSON at column ", result.Offset() + 1, ": ",
         rapidjson::GetParseError_En(result.Code()));
  }
  return std::move(finder.values);
}

std::vector<Field> object_fields(std::string_view object) {
  rapidjson::Document document;
  const std::vector<std::string_view> texts = parse_json(object, document);
  std::vector<Field> fields;
  if (!document.IsObject()) return fields;
  for (const auto& member : document.GetObject()) {
    fields.push_back({{member.name.GetString(), member.name.GetStringLength()},
                      std::string(texts[fields.size()])});
  }
  return fields;
}

std::string json_quoted(std::string_view text) {
  rapidjson::StringBuffer buffer;
  JsonWriter out(buffer);
  json::write_string(out, as_utf8(text));
  return {buffer.GetString(), buffer.GetSize()};
}

std::optional<std::string> json_unquoted(std::string_view json) {
  if (!json.starts_with('"')) return std::nullopt;
  rapidjson::Document document;
  if (document.Parse(json.data(), json.size()).HasParseError()) return std::nullopt;
  return std::string(document.GetString(), document.GetStringLength());
}

bool is_json_number(std::string_view text) {
  if (text.empty() || text.find_first_not_of("0123456789.-") != std::string_view::npos)
    return false;
  rapidjson::Document document;
  return !document.Parse(text.data(), text.size()).HasParseError();
}

bool is_utf8(std::string_view text) { return as_utf8(text) == text; }

}  // namespace gridsmith::internal
