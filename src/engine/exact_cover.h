#pragma once

#include <span>
#include <vector>

#include "core/mask.h"

namespace gridsmith::internal {

/// A puzzle as options that must cover each primary item once, and each other item at most once.
class ExactCover {
 public:
  /// Items are numbered from 0, the primary ones first.
  ExactCover(int primary_items, int secondary_items)
      : primary_items_(primary_items), items_(primary_items + secondary_items) {}

  /// Adds an option that covers `items` and means that each of `variables` is among `values`.
  void add(std::span<const int> items, std::span<const int> variables, Mask values) {
    const int first = static_cast<int>(numbers_.size());
    for (const int item : items) numbers_.push_back(item);
    for (const int variable : variables) numbers_.push_back(variable);
    options_.push_back({first, static_cast<uint16_t>(items.size()),
                        static_cast<uint16_t>(variables.size()), values});
  }

  void reserve(int options, int numbers_each) {
    options_.reserve(options);
    numbers_.reserve(options * numbers_each);
  }

  int primary_item_count() const { return primary_items_; }
  int item_count() const { return items_; }
  int option_count() const { return static_cast<int>(options_.size()); }

  std::span<const int> items(int option) const {
    const Option& o = options_[option];
    return {numbers_.data() + o.first, o.items};
  }
  std::span<const int> variables(int option) const {
    const Option& o = options_[option];
    return {numbers_.data() + o.first + o.items, o.variables};
  }
  Mask values(int option) const { return options_[option].values; }

 private:
  struct Option {
    int first;
    uint16_t items;
    uint16_t variables;
    Mask values;
  };

  int primary_items_;
  int items_;
  std::vector<Option> options_;
  std::vector<int> numbers_;
};

}  // namespace gridsmith::internal
