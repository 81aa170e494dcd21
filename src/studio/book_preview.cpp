// A book's pages, swaps and PDFs.

#include <list>

#include <absl/strings/escaping.h>
#include <absl/strings/str_join.h>

#include "studio/book.h"

namespace gridsmith::studio {
namespace {

/// A preview, which outlasts a call so that an edit costs no new puzzles.
struct Desk {
  Desk(const std::filesystem::path& path, const std::filesystem::path& folder)
      : recipe(path), preview(path, folder) {}

  std::filesystem::path recipe;
  BookPreview preview;
  /// A fingerprint of its puzzles, so that a window which shows others cannot act on these.
  std::string edition = "none";
  std::mutex in_use;
};

std::shared_ptr<Desk> desk_for(const Call& call) {
  constexpr size_t kMostDesks = 4;
  static std::mutex mutex;
  static std::list<std::shared_ptr<Desk>> latest_first;
  const std::filesystem::path recipe = recipe_path(call);
  const std::lock_guard lock(mutex);
  const auto found = std::ranges::find(latest_first, recipe, &Desk::recipe);
  if (found != latest_first.end()) {
    latest_first.splice(latest_first.begin(), latest_first, found);
  } else {
    latest_first.push_front(std::make_shared<Desk>(recipe, call.folder()));
    if (latest_first.size() > kMostDesks) latest_first.pop_back();
  }
  return latest_first.front();
}

/// A book has far more steps than are worth telling.
BookProgress progress_to(Call& call) {
  using Clock = std::chrono::steady_clock;
  return [&call, last_step = std::string(), next = Clock::now()](std::string_view step, int done,
                                                                 int total) mutable {
    if (step == last_step && Clock::now() < next) return;
    last_step = step;
    next = Clock::now() + std::chrono::milliseconds(80);
    call.progress(last_step, done, total);
  };
}

Json remarks_json(const Call& call, const std::vector<std::string>& remarks) {
  Json list = Json::array();
  for (const std::string& remark : remarks) list.push_back(shortened(call, remark));
  return list;
}

Json update_book(Call& call, Desk& desk) {
  const BookPreview::Outline outline = desk.preview.update(call.limits(), progress_to(call));
  desk.edition = fingerprint(absl::StrJoin(outline.ids, " "));
  Json faults = Json::array();
  for (const auto& [key, message] : outline.faults)
    faults.push_back({{"key", json_of(key)}, {"message", shortened(call, message)}});
  Json contents = Json::array();
  for (const auto& [title, page] : outline.contents)
    contents.push_back({{"title", title}, {"page", page}});
  return {{"edition", desk.edition},
          {"pages", outline.book.pages},
          {"puzzles", outline.book.puzzles},
          {"remarks", remarks_json(call, outline.book.remarks)},
          {"faults", faults},
          {"contents", contents},
          {"ids", outline.ids},
          {"hasCover", outline.has_cover},
          {"isLocked", outline.is_locked},
          {"dropped", outline.dropped}};
}

Json draw_page(Call& call, const Desk& desk) {
  // As an SVG, a cover would hold its art at the printer's resolution.
  constexpr double kCoverDpi = 130;
  const int number = call.maybe<int>("number").value_or(0);
  const BookPreview::Page page = desk.preview.page(number, number == 0 ? "png" : "svg", kCoverDpi);
  Json puzzles = Json::array();
  for (const BookPreview::PuzzleBox& box : page.puzzles) {
    puzzles.push_back({{"number", box.number},
                       {"x", box.x},
                       {"y", box.y},
                       {"width", box.width},
                       {"height", box.height}});
  }
  const std::string start = number == 0 ? "data:image/png;base64," : "data:image/svg+xml;base64,";
  return {{"width", page.width},
          {"height", page.height},
          {"picture", start + absl::Base64Escape(page.picture)},
          {"puzzles", puzzles}};
}

Json keep_book(Call& call, Desk& desk) {
  const auto replace = call.maybe<std::vector<int>>("replace").value_or(std::vector<int>());
  return {{"remarks",
           remarks_json(call, desk.preview.keep(replace, call.limits(), progress_to(call)))}};
}

Json print_book(Call& call, Desk& desk) {
  const bool is_cover = call.text("part") == "cover";
  const BookPreview::Printed printed =
      desk.preview.print(is_cover, call.limits(), progress_to(call));
  return {{"remarks", remarks_json(call, printed.book.remarks)},
          {"pdf", absl::Base64Escape(is_cover ? printed.cover : printed.interior)}};
}

}  // namespace

/// An action for another edition than the last does nothing, and gives null.
void add_book_actions(Actions& actions) {
  const auto add = [&](const std::string& name, const std::function<Json(Call&, Desk&)>& action) {
    actions[name] = with_short_paths([action, is_update = name == "book-update"](Call& call) {
      const std::shared_ptr<Desk> desk = desk_for(call);
      const std::lock_guard lock(desk->in_use);
      return is_update || call.text("edition") == desk->edition ? action(call, *desk) : Json();
    });
  };
  add("book-update", update_book);
  add("book-page", draw_page);
  add("book-keep", keep_book);
  add("book-print", print_book);
}

}  // namespace gridsmith::studio
