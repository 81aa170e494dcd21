#include "records/form_choice.h"

#include <algorithm>
#include <utility>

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
      if (form.read != nullptr && std::count(forms.begin(), forms.end(), form.name) == 0) {
        forms.emplace_back(form.name);
      }
    }
  }
  if (kind_ == nullptr && std::count(forms.begin(), forms.end(), name_) == 0) {
    fail("unknown form '", name_, "': name one of the forms ", listed(forms), ", or of the kinds ",
         listed(kinds));
  }
}

PuzzlePtr FormChoice::read(Lines& lines) const {
  if (kind_ != nullptr) {
    lines.name_kind(kind_->name);
    return read_as(*kind_, lines);
  }
  for (const bool named : {true, false}) {
    for (const Kind* kind : all_kinds()) {
      if ((kind->name == lines.named_kind()) != named) continue;
      if (PuzzlePtr puzzle = read_as(*kind, lines)) return puzzle;
    }
  }
  return nullptr;
}

PuzzlePtr FormChoice::read_as(const Kind& kind, Lines& lines) const {
  for (const Form& form : kind.forms) {
    if (form.read == nullptr || !allows(form.name)) continue;
    if (PuzzlePtr puzzle = form.read(lines)) return puzzle;
  }
  return nullptr;
}

}  // namespace gridsmith::internal
