#pragma once

#include "engine/logic.h"
#include "kinds/tilepaint/clues.h"

namespace gridsmith::internal::tilepaint {

std::span<const Technique> tile_ladder();

/// Variables are tiles, and units are lines. It follows changes to the clues, which must outlive
/// it.
class TileLogic final : public Logic {
 public:
  explicit TileLogic(const Clues& clues) : clues_(clues) {}

  std::span<const Technique> ladder() const override { return tile_ladder(); }
  Domains start() const override;
  void scan(int technique, int unit, Board& board) const override;
  int scan_work(int technique) const override;

  int unit_count() const override { return clues_.tiling.line_count(); }
  std::span<const int> units_of(int tile) const override { return clues_.tiling.lines(tile); }
  Level search_rung() const override { return Level::kMedium; }
  std::optional<int> branching_variable(const Domains& open, Budget& budget) const override;

  std::string name(int tile) const override;
  std::string claim(int tile, Mask values) const override;

 private:
  const Clues& clues_;
};

}  // namespace gridsmith::internal::tilepaint
