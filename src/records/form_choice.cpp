#include "records/form_choice.h"

#include <algorithm>
#include <utility>

#include <absl/cleanup/cleanup.h>

#include "kinds/registry.h"

namespace gridsmith::internal {

FormChoice::FormChoice(std::string name) : name_(std::move(name)) {
  if (name_.empty()) return;
  name_ = lower_case(name_);
  std::vector<std::string> forms = {"jsonl", "csv"};
  std::vector<std::string> kinds;
  for (const Kind* kind : all_kinds()) {
    if (kind->name == name_) kind_ = kind;
    kinds.emplace_back(kind->name);
    for (const Form& form : kind->forms) {
      if (std::ranges::count(forms, form.name) == 0) forms.emplace_back(form.name);
    }
  }
  if (kind_ == nullptr && std::ranges::count(forms, name_) == 0) {
    fail("unknown form '", name_, "': name one of the forms ", listed(forms), ", or of the kinds ",
         listed(kinds));
  }
}

PuzzlePtr FormChoice::read(Table& table, const Naming& naming) const {
  table.named_kind = kind_ != nullptr ? kind_->name : naming.kind();
  const Kind* named = table.named_kind.empty() ? nullptr : &find_kind(table.named_kind);
  const Kind* chosen = named;
  Claim surest = named != nullptr ? claim_of(*named, table) : Claim{};
  const bool settled = surest.sureness != Sureness::kNot;
  for (const Kind* kind : all_kinds()) {
    if (kind_ != nullptr || surest.sureness == Sureness::kSure) break;
    // "Sudoku" may be the title of a variant too.
    if (settled && (kind->variant_of.empty() || kind->variant_of != table.named_kind)) continue;
    Claim claim = kind != named ? claim_of(*kind, table) : Claim{};
    if (claim.sureness <= surest.sureness) continue;
    surest = std::move(claim);
    chosen = kind;
  }
  if (surest.sureness == Sureness::kNot) return nullptr;

  const absl::Cleanup take_lines = [&] {
    table.take(surest.length);
    while (surest.length >= kMaxTableSide && !table[0].words.empty()) table.take();
  };
  if (surest.sureness == Sureness::kIfAlone) refuse_rivals(*chosen, table);
  PuzzlePtr puzzle = surest.read();
  if (kind_ == nullptr) naming.check(*chosen);
  return puzzle;
}

std::string FormChoice::refusal(std::string_view line) const {
  if (!name_.empty()) return cat("this line cannot be read as ", name_);
  const std::string shown = excerpt(line);
  if (puzzlink::is_url(line)) return cat(shown, " is not a link to a kind of puzzle that is known");
  if (!has_only(line, "0123456789._ \t,;")) return cat(shown, " is not a puzzle in any known form");
  return cat(shown, " does not start a grid of any known kind and size: if the rows are whole, ",
             "name the kind in a title or with --from");
}

Claim FormChoice::claim_of(const Kind& kind, Table& table) const {
  for (const Form& form : kind.forms) {
    Claim claim = allows(form.name) ? form.claim(table) : Claim{};
    if (claim.sureness != Sureness::kNot) return claim;
  }
  return {};
}

// Each rival is asked as if it were named, since some sizes are claimed only then.
void FormChoice::refuse_rivals(const Kind& chosen, Table& table) const {
  for (const Kind* rival : all_kinds()) {
    table.named_kind = rival->name;
    if (rival == &chosen || claim_of(*rival, table).sureness < Sureness::kLikely) continue;
    fail("this could be a ", rival->title, " or a ", chosen.title,
         ": name the kind in a title above it, or with --from");
  }
}

}  // namespace gridsmith::internal
