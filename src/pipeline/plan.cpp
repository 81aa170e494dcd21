#include "pipeline/plan.h"

#include <algorithm>
#include <cmath>

#include <absl/strings/str_format.h>
#include <rapidjson/document.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>
#include <xxhash.h>

#include "core/input.h"
#include "core/text.h"
#include "kinds/registry.h"

namespace gridsmith::internal {
namespace {

constexpr size_t kMostPictureMegabytes = 256;

const Technique& find_technique(const Kind& kind, std::string_view name) {
  std::string wanted = lower_case(name);
  std::ranges::replace_if(
      wanted, [](char c) { return c == ' ' || c == '_'; }, '-');
  std::vector<const Technique*> techniques;
  for (const Technique& technique : kind.ladder) techniques.push_back(&technique);
  techniques.insert(techniques.end(), {&kRefutation, &kSearch});
  std::vector<std::string> names;
  for (const Technique* technique : techniques) {
    if (technique->name == wanted) return *technique;
    names.emplace_back(technique->name);
  }
  fail(kind.name, " has no technique '", name, "': its techniques are ", listed(names));
}

/// Gives the request the technique's proper name and level. Returns the obstacle, if there is one.
std::string require_technique(Request& request) {
  const Technique& technique = find_technique(*request.kind, request.require);
  const Level first_used = std::max(technique.level, technique.first_used);
  request.require = technique.name;
  request.level = request.level.value_or(first_used);
  if (*request.level < technique.level) {
    fail(technique.name, " belongs to level ", level_name(technique.level), ", so no ",
         level_name(*request.level), " puzzle needs it");
  }
  if (*request.level < first_used) {
    return cat("no ", level_name(*request.level), " puzzle needs ", technique.name,
               ", which is first used at level ", level_name(first_used));
  }
  if (request.size.rows >= technique.least_side) return "";
  return cat("no grid smaller than ", technique.least_side, "x", technique.least_side, " needs ",
             technique.name);
}

std::string parameters_of(const Request& request) {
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
  if (request.key_steps) text("key-steps", request.key_steps->text());
  if (!request.require.empty()) text("require", request.require);
  if (request.solutions != 1) {
    json::write_field(out, "solutions", request.solutions);
  }
  for (const auto& [name, value] : request.options) {
    text(name, name == kPictureOption ? digest_of(request.picture->file) : value);
  }
  out.EndObject();
  return {buffer.GetString(), buffer.GetSize()};
}

bool may_outreach_fairness(const Request& request) {
  // Every size has fair puzzles with this many key steps.
  constexpr int kSureKeySteps = 2;
  return aim_of(request).fairness && request.level.value_or(Level::kExpert) == Level::kExpert &&
         (request.min_score || (request.key_steps && request.key_steps->least > kSureKeySteps));
}

Plan bare_plan(Request request) {
  const Kind& kind = *request.kind;
  if (request.min_score && request.max_score && *request.min_score > *request.max_score) {
    fail("the score range is empty: ", *request.min_score, " is above ", *request.max_score);
  }
  for (const auto& [name, value] : request.options) {
    if (kind.option(name) == nullptr) {
      fail(kind.name, " has no option '", name, "'");
    }
    if (name == kPictureOption && request.picture == nullptr) {
      request.picture = std::make_shared<Bitmap>(
          decode_png(value, file_bytes(value, "a PNG picture", kMostPictureMegabytes)));
    }
  }
  std::string obstacle = request.require.empty() ? "" : require_technique(request);
  std::string parameters = parameters_of(request);
  if (kind.tidy_options != nullptr) kind.tidy_options(request);
  if (request.key_steps && request.key_steps->most == 0 && !request.level) {
    request.level = Level::kEasy;
  }
  check_key_steps(request);
  if (request.key_steps && request.key_steps->least > kind.fair_refutations) request.fair = false;
  Drafter drafter = kind.drafter(request);
  if (request.max_score.value_or(0) < 0) obstacle = "no puzzle has a score below 0";
  if (request.level > kind.hardest_known(request.size) && request.effort <= 1) {
    obstacle =
        cat("no ", puzzle_wanted(request), " is known, as long searches have found none; ",
            "choose a larger size or a lower level, or search anyway with an --effort above 1");
  }
  const std::string tidied = parameters_of(request);
  return {std::move(request), std::move(parameters), XXH3_64bits(tidied.data(), tidied.size()),
          std::move(drafter), std::move(obstacle)};
}

}  // namespace

Plan plan_for(Request request) {
  Plan plan = bare_plan(std::move(request));
  if (!may_outreach_fairness(plan.request)) return plan;
  Request trial = plan.request;
  trial.level = Level::kExpert;
  trial.solutions = 1;
  trial.effort = 2 * brief_effort(trial.size);
  Request unfair = plan.request;
  unfair.fair = false;
  plan.doubt = std::make_shared<Doubt>();
  plan.doubt->trial = bare_plan(std::move(trial));
  plan.doubt->unfair = bare_plan(std::move(unfair));
  return plan;
}

void check_key_steps(const Request& request) {
  if (!request.level || !request.key_steps || can_have(*request.level, *request.key_steps)) return;
  fail("no ", level_name(*request.level), " puzzle has ", request.key_steps->text(),
       request.key_steps->most == 1 ? " key step" : " key steps",
       ": easy ones have none, and all others at least one");
}

bool fits(const Grade& grade, const Request& request) {
  const bool is_exempt = !request.key_steps || (request.admits_easy && grade.level == Level::kEasy);
  return grade.level == request.level.value_or(grade.level) &&
         grade.score >= request.min_score.value_or(grade.score) &&
         grade.score <= request.max_score.value_or(grade.score) &&
         (is_exempt || request.key_steps->holds(grade.key_steps.value_or(0))) &&
         (request.require.empty() ||
          std::ranges::count(grade.techniques, request.require, &TechniqueCount::name) > 0);
}

double brief_effort(Size size) { return 0.02 * std::sqrt(std::max(1.0, size.area() / 81.0)); }

Request request_from(std::string_view parameters,
                     const std::function<std::string(const std::string& digest)>& find_file) {
  rapidjson::Document stored;
  stored.Parse<rapidjson::kParseIterativeFlag | rapidjson::kParseFullPrecisionFlag>(
      parameters.data(), parameters.size());
  const auto text = [&](std::string_view name) -> std::optional<std::string> {
    const Json* value = json::find(stored, name);
    if (value == nullptr) return std::nullopt;
    if (!value->IsString()) fail("a job's ", name, " is not text");
    return std::string(value->GetString(), value->GetStringLength());
  };
  const auto score = [&](std::string_view name) -> std::optional<double> {
    const Json* value = json::find(stored, name);
    if (value == nullptr) return std::nullopt;
    if (!value->IsNumber()) fail("a job's ", name, " is not a number");
    return value->GetDouble();
  };
  Request request = {.kind = &find_kind(text("kind").value_or("")),
                     .size = parse_size(text("size").value_or("")),
                     .minimal = text("minimal").has_value(),
                     .min_score = score("min-score"),
                     .max_score = score("max-score"),
                     .require = text("require").value_or("")};
  if (const auto level = text("level")) request.level = parse_level(*level);
  if (const auto steps = text("key-steps")) request.key_steps = Interval::parse(*steps);
  if (const Json* solutions = json::find(stored, "solutions")) {
    request.solutions = json::integer(*solutions, "solutions", 0, 2);
  }
  for (const Option& option : request.kind->options) {
    if (const auto value = text(option.name)) request.options.emplace(option.name, *value);
  }
  if (const auto digest = text(kPictureOption)) {
    request.picture = std::make_shared<Bitmap>(decode_png("a job's picture", find_file(*digest)));
  }
  return request;
}

std::string digest_of(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return absl::StrFormat("%016x%016x", hash.high64, hash.low64);
}

std::string puzzle_wanted(const Request& request) {
  return cat(request.level ? cat(level_name(*request.level), " ") : "", size_name(request.size),
             " ", request.kind->title);
}

void declare_picture(FileGuard& files, const Request& request) {
  const auto path = request.options.find(kPictureOption);
  if (path != request.options.end()) files.reads("the picture", path->second);
}

}  // namespace gridsmith::internal
