#include "book/recipe.h"
#include "core/text.h"
#include "puzzle/kind.h"

namespace gridsmith::internal::book {

Recipe plain_recipe(const Request& request, int count, bool graded) {
  std::vector<std::optional<Level>> levels = {request.level};
  if (graded && count >= 12 && request.size.area() >= request.kind->default_size.area()) {
    levels = {Level::kEasy, Level::kMedium, Level::kHard};
  }
  Recipe recipe;
  recipe.title = request.kind->title;
  recipe.subtitle = counted(count, "puzzle");
  if (levels.size() > 1) recipe.subtitle += " from easy to hard";
  const int parts = static_cast<int>(levels.size());
  for (int part = 0; part < parts; ++part) {
    Section section{.place = cat(request.kind->name, " ", size_name(request.size)),
                    .request = request,
                    .count = (count + parts - 1 - part) / parts};
    section.request.level = levels[part];
    recipe.sections.push_back(std::move(section));
  }
  return recipe;
}

}  // namespace gridsmith::internal::book
