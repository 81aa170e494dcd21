#include <algorithm>
#include <deque>

#include "core/text.h"
#include "gridsmith/run.h"

namespace gridsmith {

// It follows links itself, a name at a time: canonical() would tell what exists outside, and
// weakly_canonical() passes over a dangling link.
std::filesystem::path path_inside(const std::filesystem::path& folder,
                                  const std::filesystem::path& path) {
  namespace fs = std::filesystem;
  using internal::fail;
  constexpr int kMostLinks = 40;
  if (path.native().find('\0') != std::string::npos) fail("a path cannot hold a NUL byte");
  std::error_code fault;
  const fs::path root = fs::canonical(folder, fault);
  if (fault) fail("cannot open the folder ", folder.string(), ": ", fault.message());
  const fs::path alias = (fs::absolute(folder) / "").parent_path();
  const auto is_under = [](const fs::path& inner, const fs::path& outer) {
    return std::ranges::mismatch(outer, inner).in1 == outer.end();
  };

  fs::path place = root;
  std::deque<fs::path> names;
  const auto follow = [&](const fs::path& way) {
    const bool by_alias = is_under(way, alias);
    if (by_alias) place = root;
    const auto known = by_alias ? std::distance(alias.begin(), alias.end()) : 0;
    names.insert(names.begin(), std::next(way.begin(), known), way.end());
  };
  follow(path);
  for (int links = 0; !names.empty() && (is_under(place, root) || is_under(root, place));) {
    const fs::path name = std::move(names.front());
    names.pop_front();
    if (name.empty() || name == ".") continue;
    place = name == ".." ? place.parent_path() : place / name;
    if (!is_under(place, root) || !fs::is_symlink(place, fault)) continue;
    const fs::path target = fs::read_symlink(place, fault);
    if (fault || ++links > kMostLinks) fail("cannot follow the links of ", path.string());
    place = place.parent_path();
    follow(target);
  }
  if (!is_under(place, root)) fail(path.string(), " is outside the folder ", folder.string());
  return place;
}

}  // namespace gridsmith
