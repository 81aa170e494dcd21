#pragma once

#include "engine/logic.h"

namespace gridsmith::internal::testing {

/// A kind's own logic, without its kernel or its quick search.
class WrittenLogic : public Logic {
 public:
  explicit WrittenLogic(const Logic& own) : own_(own) {}

  std::span<const Technique> ladder() const override { return own_.ladder(); }
  Domains start() const override { return own_.start(); }
  void scan(int technique, int unit, Board& board) const override {
    own_.scan(technique, unit, board);
  }
  int scan_work(int technique) const override { return own_.scan_work(technique); }
  int unit_count() const override { return own_.unit_count(); }
  std::span<const int> units_of(int variable) const override { return own_.units_of(variable); }
  bool pencils() const override { return own_.pencils(); }
  void pencil(int variable, Domains& domains) const override { own_.pencil(variable, domains); }
  void inspect(Board& board) const override { own_.inspect(board); }
  std::string name(int variable) const override { return own_.name(variable); }
  std::string claim(int variable, Mask values) const override {
    return own_.claim(variable, values);
  }

 private:
  const Logic& own_;
};

}  // namespace gridsmith::internal::testing
