#include "records/json_text.h"

#include <rapidjson/document.h>
#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "core/text.h"

namespace gridsmith::internal {
namespace {

/// The length of the longest start of `text` that is UTF-8.
size_t utf8_length(std::string_view text) {
  rapidjson::MemoryStream in(text.data(), text.size());
  size_t length = 0;
  for (unsigned code = 0; length < text.size() && rapidjson::UTF8<>::Decode(in, &code);) {
    length = in.Tell();
  }
  return length;
}

/// This means something only if the JSON is valid. Throws an Error past kMaxJsonDepth.
std::vector<std::string_view> member_texts(std::string_view object) {
  std::vector<std::string_view> texts;
  int depth = 0;
  size_t start = 0;
  for (size_t i = 0; i < object.size(); ++i) {
    const char symbol = object[i];
    if (symbol == '"') {
      for (++i; i < object.size() && object[i] != '"'; ++i) i += object[i] == '\\' ? 1 : 0;
    } else if (symbol == '[' || symbol == '{') {
      if (++depth > kMaxJsonDepth) {
        fail("the JSON is nested deeper than the limit of ", kMaxJsonDepth);
      }
    } else if (depth > 1) {
      depth -= symbol == ']' || symbol == '}' ? 1 : 0;
    } else if (symbol == ':') {
      start = i + 1;
    } else if ((symbol == ',' || symbol == '}') && start > 0) {
      texts.push_back(trimmed(object.substr(start, i - start)));
    }
  }
  return texts;
}

}  // namespace

std::vector<std::string_view> parse_json(std::string_view text, rapidjson::Document& document) {
  // This comes first, as it bounds the parser's recursion.
  std::vector<std::string_view> texts = member_texts(text);
  // Not kParseFullPrecisionFlag, which crashes on a number with some hundreds of leading zeros.
  rapidjson::MemoryStream in(text.data(), text.size());
  if (document.ParseStream<rapidjson::kParseValidateEncodingFlag>(in).HasParseError()) {
    fail("bad JSON at column ", document.GetErrorOffset() + 1, ": ",
         rapidjson::GetParseError_En(document.GetParseError()));
  }
  return texts;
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
  std::string clean(text);
  for (size_t i = utf8_length(text); i < text.size(); i += 1 + utf8_length(text.substr(i + 1))) {
    clean[i] = '?';
  }
  rapidjson::StringBuffer buffer;
  JsonWriter out(buffer);
  json::write_string(out, clean);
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

bool is_utf8(std::string_view text) { return utf8_length(text) == text.size(); }

}  // namespace gridsmith::internal
