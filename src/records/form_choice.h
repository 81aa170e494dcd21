#pragma once

#include <string>
#include <string_view>

#include "puzzle/kind.h"

namespace gridsmith::internal {

/// What `--from` allows: everything, one form, or all the forms of one kind.
class FormChoice {
 public:
  /// Throws an Error that lists the names if there is no such one.
  explicit FormChoice(std::string name = "");

  const std::string& name() const { return name_; }
  /// Null unless a kind was named.
  const Kind* kind() const { return kind_; }

  /// Whether the form of this name may be read.
  bool allows(std::string_view form) const {
    return name_.empty() || kind_ != nullptr || name_ == form;
  }

  /// As Form::read, by the first allowed form that takes the next line. The kind that `lines`
  /// names is tried first.
  PuzzlePtr read(Lines& lines) const;

 private:
  PuzzlePtr read_as(const Kind& kind, Lines& lines) const;

  std::string name_;
  const Kind* kind_ = nullptr;
};

}  // namespace gridsmith::internal
