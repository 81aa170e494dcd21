#include "print/svg.h"

#include <filesystem>

#include "gridsmith/run.h"
#include "print/glib.h"

namespace gridsmith::internal::print {
namespace {

bool is_file_within(const std::filesystem::path& folder, const std::string& link) try {
  const auto name = freed_by(
      g_free,
      g_uri_unescape_string(link.substr(link.starts_with("file://") ? 7 : 0).c_str(), nullptr));
  std::error_code missing;
  return is_regular_file(path_inside(folder, name ? name.get() : ""), missing);
} catch (const Error&) {
  return false;
}

/// librsvg leaves out, without a word, a linked picture that it may not or cannot read.
void check_links(const std::string& path, const std::string& bytes) {
  const auto folder = std::filesystem::absolute(path).parent_path();
  const auto links = freed_by(
      g_regex_unref,
      g_regex_new(R"(<!--.*?-->|<(?:\w+:)?(?:image|feImage|use)\s[^>]*?href\s*=\s*["']\s*+)"
                  R"((?!data:)([^"'#]+))",
                  static_cast<GRegexCompileFlags>(G_REGEX_RAW | G_REGEX_DOTALL), {}, nullptr));
  GMatchInfo* match = nullptr;
  g_regex_match_full(links.get(), bytes.data(), std::ssize(bytes), 0, {}, &match, nullptr);
  const auto freed = freed_by(g_match_info_free, match);
  for (; g_match_info_matches(match) != 0; g_match_info_next(match, nullptr)) {
    int start = -1;
    int end = -1;
    g_match_info_fetch_pos(match, 1, &start, &end);
    if (start < 0) continue;
    const std::string link = bytes.substr(start, end - start);
    if (!is_file_within(folder, link)) {
      fail("it links to ", link, ", which is not a file in its own folder: embed that picture");
    }
  }
}

Point size_of(RsvgHandle* handle) {
  Point size;
  if (rsvg_handle_get_intrinsic_size_in_pixels(handle, &size.x, &size.y) != 0) {
    return size;
  }
  gboolean has_box = 0;
  RsvgRectangle box = {};
  rsvg_handle_get_intrinsic_dimensions(handle, nullptr, nullptr, nullptr, nullptr, &has_box, &box);
  return has_box != 0 ? Point{box.width, box.height} : Point{};
}

}  // namespace

Svg::Svg(const std::string& path, const std::string& bytes) {
  check_links(path, bytes);
  const auto file = owned_object(g_file_new_for_path(path.c_str()));
  const auto stream =
      owned_object(g_memory_input_stream_new_from_data(bytes.data(), std::ssize(bytes), nullptr));
  const auto handle = owned_object(or_throw([&](GError** error) {
    return rsvg_handle_new_from_stream_sync(stream.get(), file.get(), RSVG_HANDLE_FLAGS_NONE,
                                            nullptr, error);
  }));
  rsvg_handle_set_dpi(handle.get(), 96);
  handle_ = handle;
  size_ = size_of(handle.get());
  if (!(size_.x > 0 && size_.y > 0)) fail("it has no size: give it a viewBox");
}

void Svg::draw(cairo_t* cairo) const {
  const RsvgRectangle box = {0, 0, size_.x, size_.y};
  or_throw([&](GError** error) {
    return rsvg_handle_render_document(handle_.get(), cairo, &box, error);
  });
}

}  // namespace gridsmith::internal::print
