#include "corpus/parameters.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <sstream>

#include <absl/strings/str_format.h>
#include <rapidjson/document.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>
#include <xxhash.h>

#include "core/text.h"
#include "kinds/registry.h"

namespace gridsmith::internal {
namespace {

/// By the number of solutions.
constexpr std::array kWantedByCount = {Wanted::kNone, Wanted::kOne, Wanted::kSeveral};

bool names_a_file(const Kind& kind, std::string_view name) {
  return std::any_of(kind.options.begin(), kind.options.end(), [&](const KindOption& option) {
    return option.name == name && option.value == "FILE";
  });
}

std::string digest_of(std::string_view content) {
  const XXH128_hash_t hash = XXH3_128bits(content.data(), content.size());
  return absl::StrFormat("%016x%016x", hash.high64, hash.low64);
}

std::string store_file(Corpus& corpus, const std::string& path) {
  std::ostringstream content;
  if (!std::filesystem::is_regular_file(path) ||
      !(content << std::ifstream(path, std::ios::binary).rdbuf())) {
    fail("cannot copy ", path, " into ", corpus.name(), ": it must be a readable file");
  }
  std::string digest = digest_of(content.view());
  corpus.run("INSERT OR IGNORE INTO job_files VALUES (?, CAST(? AS BLOB))", digest, content.view());
  return digest;
}

std::string stored_text(const Json& value) {
  if (!value.IsString()) fail("a job's parameter is not text");
  return {value.GetString(), value.GetStringLength()};
}

std::optional<double> stored_score(const Json& parameters, std::string_view name) {
  const Json* score = json::find(parameters, name);
  if (score == nullptr) return std::nullopt;
  if (!score->IsNumber()) fail("a job's ", name, " is not a number");
  return score->GetDouble();
}

}  // namespace

std::string store_parameters(Corpus& corpus, const Request& request) {
  rapidjson::StringBuffer buffer;
  JsonWriter out(buffer);
  const auto text = [&](std::string_view name, std::string_view value) {
    json::write_key(out, name);
    json::write_string(out, value);
  };
  const auto score = [&](std::string_view name, std::optional<double> value) {
    if (!value) return;
    json::write_key(out, name);
    out.Double(*value);
  };

  // What is not asked for is not written, so that a later release's new settings change nothing.
  out.StartObject();
  text("kind", request.kind->name);
  text("size", size_name(request.size));
  if (request.level) text("level", level_name(*request.level));
  if (request.minimal) text("minimal", "true");
  score("min-score", request.min_score);
  score("max-score", request.max_score);
  if (!request.require.empty()) text("require", request.require);
  if (request.solutions != Wanted::kOne) {
    json::write_field(out, "solutions", request.solutions == Wanted::kNone ? 0 : 2);
  }
  for (const auto& [name, value] : request.options) {
    text(name, names_a_file(*request.kind, name) ? store_file(corpus, value) : value);
  }
  out.EndObject();
  return {buffer.GetString(), buffer.GetSize()};
}

void declare_option_files(FileGuard& files, const Request& request) {
  for (const auto& [name, value] : request.options) {
    if (names_a_file(*request.kind, name)) files.reads(cat("the ", name), value);
  }
}

StoredRequest::StoredRequest(const Corpus& corpus, const std::string& parameters) {
  rapidjson::Document stored;
  // A score must come back to the bit.
  stored.Parse<rapidjson::kParseIterativeFlag | rapidjson::kParseFullPrecisionFlag>(
      parameters.c_str());
  if (!stored.IsObject()) fail(corpus.name(), " is damaged: a job's parameters are not JSON");
  request_.kind = &find_kind(stored_text(json::field(stored, "kind")));
  request_.size = parse_size(stored_text(json::field(stored, "size")));
  request_.minimal = json::find(stored, "minimal") != nullptr;
  request_.min_score = stored_score(stored, "min-score");
  request_.max_score = stored_score(stored, "max-score");
  if (const Json* level = json::find(stored, "level")) {
    request_.level = parse_level(stored_text(*level));
  }
  if (const Json* require = json::find(stored, "require")) request_.require = stored_text(*require);
  if (const Json* solutions = json::find(stored, "solutions")) {
    request_.solutions = kWantedByCount[json::integer(*solutions, "solutions", 0, 2)];
  }
  for (const KindOption& option : request_.kind->options) {
    if (const Json* value = json::find(stored, option.name)) {
      const std::string text = stored_text(*value);
      request_.options.emplace(option.name, option.value == "FILE" ? unpack(corpus, text) : text);
    }
  }
}

std::string StoredRequest::unpack(const Corpus& corpus, const std::string& digest) {
  Statement file = corpus.query("SELECT content FROM job_files WHERE digest = ?", digest);
  if (!file.step() || digest_of(file.text(0)) != digest) {
    fail(corpus.name(), " is damaged: it has lost a job's file");
  }
  const std::string& path =
      files_.emplace_back(std::filesystem::temp_directory_path() / "gridsmith").path();
  Output copy(path);
  copy.write(file.text(0));
  copy.commit();
  return path;
}

}  // namespace gridsmith::internal
