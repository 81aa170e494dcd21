#pragma once

#include <string_view>

#include <rapidjson/document.h>

#include "core/text.h"

namespace gridsmith::internal {

/// Reads the JSON of a column. Throws an Error that names the column.
inline rapidjson::Document parse_stored(std::string_view text, std::string_view column) {
  constexpr unsigned kFlags = rapidjson::kParseIterativeFlag | rapidjson::kParseFullPrecisionFlag;
  rapidjson::Document document;
  document.Parse<kFlags>(text.data(), text.size());
  if (document.HasParseError()) fail("its column ", column, " is not JSON");
  return document;
}

inline rapidjson::Document parse_stored_object(std::string_view text, std::string_view column) {
  rapidjson::Document document = parse_stored(text, column);
  if (!document.IsObject()) fail("its column ", column, " is not a JSON object");
  return document;
}

}  // namespace gridsmith::internal
