#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <string>

#include <nlohmann/json.hpp>

#include "gridsmith/gridsmith.h"

namespace gridsmith::studio {

using Json = nlohmann::json;

/// One call of the page. Its answer is lines of JSON: any number of {"progress"} and {"item"}, and
/// then {"result"} or {"error"}. The page cancels it by hanging up.
class Call {
 public:
  /// `write` gives false once the page has gone.
  Call(std::filesystem::path folder, Json arguments, std::function<bool(std::string_view)> write)
      : folder_(std::move(folder)), arguments_(std::move(arguments)), write_(std::move(write)) {}

  /// Runs `action` on a thread of its own, and meanwhile watches for the page to hang up.
  void answer(const std::function<Json(Call&)>& action);

  /// Nothing for an argument that is left out, null or empty.
  template <class Value>
  std::optional<Value> maybe(const std::string& name) const {
    const auto found = arguments_.find(name);
    if (found == arguments_.end() || found->is_null()) return std::nullopt;
    if (found->is_string() && found->get_ref<const std::string&>().empty()) return std::nullopt;
    return found->get<Value>();
  }
  std::string text(const std::string& name) const { return maybe<std::string>(name).value_or(""); }
  /// The real path of the file that an argument names. Throws an Error if it is outside the folder.
  std::filesystem::path file(const std::string& name) const {
    return path_inside(folder_, text(name));
  }

  const std::filesystem::path& folder() const { return folder_; }
  /// The names of the files in and a few folders below it that have one of these extensions.
  std::vector<std::string> files_ending(const std::vector<std::string>& extensions) const;

  Limits limits() const { return {.stop = stop_.get_token()}; }

  // Any thread may call these two.

  /// A `total` of 0 is unknown.
  void progress(const std::string& doing, int64_t done = 0, int64_t total = 0);
  void send(Json item);

 private:
  void write(std::string_view line);
  void write_line(const char* type, Json value);

  std::filesystem::path folder_;
  Json arguments_;
  std::function<bool(std::string_view)> write_;
  std::mutex writing_;
  std::stop_source stop_;
};

/// By the names that the page calls them.
using Actions = std::map<std::string, std::function<Json(Call&)>>;

void add_puzzle_actions(Actions& actions);
void add_play_actions(Actions& actions);
void add_recipe_actions(Actions& actions);
void add_book_actions(Actions& actions);
void add_corpus_actions(Actions& actions);

inline constexpr int64_t kMostOnASheet = 200;

/// A puzzle for a sheet: its line of JSON Lines, and its picture.
Json card_of(const Puzzle& puzzle);

}  // namespace gridsmith::studio
