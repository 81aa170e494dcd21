#include <absl/strings/str_join.h>

#include "core/text.h"
#include "exports/export.h"
#include "exports/header.h"
#include "puzzle/kind.h"

namespace gridsmith::internal {
namespace {

// These names, and labels up to "x9999=16" or "x99999=9", fit Knuth's eight characters.
std::string item_name(int item) { return cat("i", item + 1); }
std::string sign_item_name(int item) { return cat("s", item + 1); }

/// The secondary items that hold the Less rules, by variable and value. Each rule has an item for
/// each value. The smaller side takes those up to its own and the larger side those from its own
/// up, so the two collide exactly when the rule is broken.
class SignItems {
 public:
  explicit SignItems(const Rules& rules)
      : values_(rules.highest - rules.lowest + 1), taken_(rules.variables * values_) {
    for (const Rule& rule : rules.list) {
      const Less* less = std::get_if<Less>(&rule.constraint);
      if (less == nullptr) continue;
      for (int item = 0; item < values_; ++item) {
        names_.push_back(sign_item_name(static_cast<int>(names_.size())));
        for (int value = 0; value < values_; ++value) {
          if (item <= value) taken_[less->smaller * values_ + value].push_back(names_.back());
          if (item >= value) taken_[less->larger * values_ + value].push_back(names_.back());
        }
      }
    }
  }

  const std::vector<std::string>& names() const { return names_; }
  const std::vector<std::string>& taken(int variable, int value) const {
    return taken_[variable * values_ + value];
  }

 private:
  int values_;
  std::vector<std::string> names_;
  std::vector<std::vector<std::string>> taken_;
};

}  // namespace

std::string export_dlx(const Puzzle& puzzle) {
  const Logic& logic = puzzle.logic();
  const std::optional<ExactCover> cover = logic.exact_cover(logic.start());
  if (!cover) {
    fail(puzzle.kind().title, " is not an exact cover problem, so it has no dlx form: use dimacs, ",
         "minizinc or singular");
  }
  const Rules rules = puzzle.rules();
  const SignItems signs(rules);

  std::vector<std::string> items(cover->item_count());
  for (int item = 0; item < cover->item_count(); ++item) items[item] = item_name(item);
  items.insert(items.begin() + cover->primary_item_count(), "|");
  items.insert(items.end(), signs.names().begin(), signs.names().end());

  std::string options;
  for (int option = 0; option < cover->option_count(); ++option) {
    std::vector<std::string> names;
    for (const int item : cover->items(option)) names.push_back(item_name(item));
    if (cover->variables(option).size() == 1 && is_single(cover->values(option))) {
      const int variable = cover->variables(option).front();
      const int value = lowest_bit(cover->values(option));
      const std::vector<std::string>& taken = signs.taken(variable, value);
      names.insert(names.end(), taken.begin(), taken.end());
      items.push_back(cat(unknown(variable), "=", rules.lowest + value));
      names.push_back(items.back());
    }
    options += absl::StrJoin(names, " ") + "\n";
  }
  const std::string notes =
      "Every rule is included: there is exactly one exact cover for each solution. Read it from\n"
      "the secondary items of the form x1=2, which only label their options.\n";
  return cat(header_comment(puzzle, "|", notes + legend(puzzle, rules)), absl::StrJoin(items, " "),
             "\n", options);
}

}  // namespace gridsmith::internal
