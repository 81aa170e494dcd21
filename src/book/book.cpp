#include "book/book.h"

#include <algorithm>

#include "book/printing.h"
#include "book/recipe.h"
#include "core/output.h"
#include "core/text.h"
#include "pipeline/plan.h"
#include "print/files.h"
#include "puzzle/kind.h"

namespace gridsmith::internal::book {
namespace {

void check_paths(const Recipe& recipe, const std::string& path, const std::string& cover_path) {
  if (!print::has_extension(path, ".pdf")) fail("the book's name must end in .pdf: ", path);
  if (cover_path.empty()) return;
  require_cover(recipe);
  if (!print::has_extension(cover_path, ".pdf")) {
    fail("the cover's name must end in .pdf: ", cover_path);
  }
}

FileGuard files_of(const Recipe& recipe, const std::string& path, const std::string& cover_path) {
  FileGuard files;
  declare_sources(files, recipe);
  files.writes("the book", path).writes("the cover", cover_path);
  declare_artwork(files, recipe);
  return files;
}

}  // namespace

Book build_book(const Recipe& recipe, const std::string& path, const std::string& cover_path,
                const Run& run) {
  if (recipe.daily) refuse_daily(recipe.path);
  check_paths(recipe, path, cover_path);
  const FileGuard files = files_of(recipe, path, cover_path);
  check_before_puzzles(recipe);
  const std::unique_ptr<Corpus> corpus = open_corpus(recipe, files);
  Volume volume(recipe, corpus.get(), run, files);
  const Selection selection = select_puzzles(volume, run);
  const Printed printed = print_book(recipe, selection, !cover_path.empty(), run);

  // Everything that may fail comes before the first rename.
  std::optional<Output> cover;
  if (!cover_path.empty()) {
    cover.emplace(cover_path).write(printed.cover);
    cover->flush();
  }
  Output book(path);
  book.write(printed.interior);
  book.flush();
  volume.keep(selection.lock);
  book.commit();
  if (cover) cover->commit();
  volume.remarks.insert(volume.remarks.end(), printed.remarks.begin(), printed.remarks.end());
  return {printed.pages, selection.puzzle_count(), std::move(volume.remarks)};
}

Recipe plain_recipe(const Request& request, int count, bool graded) {
  std::vector<std::optional<Level>> levels = {request.level};
  if (graded && count >= 12 && request.size.area() >= request.kind->default_size.area()) {
    levels = {Level::kEasy, Level::kMedium, Level::kHard};
    if (request.key_steps) {
      std::erase_if(levels, [&](auto level) { return !can_have(*level, *request.key_steps); });
    }
  }
  Recipe recipe;
  recipe.title = request.kind->title;
  recipe.subtitle = counted(count, "puzzle");
  if (levels.size() > 1) recipe.subtitle += cat(" from ", level_name(*levels.front()), " to hard");
  const int parts = static_cast<int>(levels.size());
  for (int part = 0; part < parts; ++part) {
    Section section{.place = cat(request.kind->name, " ", size_name(request.size)),
                    .request = request,
                    .count = (count + parts - 1 - part) / parts,
                    .number = part + 1};
    section.request.level = levels[part];
    recipe.sections.push_back(std::move(section));
  }
  return recipe;
}

}  // namespace gridsmith::internal::book
