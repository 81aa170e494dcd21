#include "kinds/kakuro/logic.h"

#include "core/text.h"
#include "kinds/kakuro/techniques.h"
#include "kinds/kakuro/wording.h"

namespace gridsmith::internal::kakuro {

std::span<const Technique> ladder() {
  static constexpr auto kLadder = [] {
    std::array<Technique, kMethods.size()> techniques;
    for (size_t i = 0; i < kMethods.size(); ++i) techniques[i] = kMethods[i].technique;
    return techniques;
  }();
  return kLadder;
}

Domains KakuroLogic::start() const {
  Domains domains(clues_.cells.size(), kAllDigits);
  return domains;
}

void KakuroLogic::scan(int technique, int unit, Board& board) const {
  const Method& method = kMethods[technique];
  if (method.scan_run != nullptr) {
    method.scan_run(RunView(clues_, unit, board));
  } else {
    method.scan_grid(clues_, board);
  }
}

int KakuroLogic::scan_work(int technique) const {
  const Method& method = kMethods[technique];
  if (method.scan_grid == area_sum) return 6 * clues_.cell_count();
  if (method.scan_run == exact_fit) return 120;
  return method.technique.level == Level::kEasy ? 8 : 20;
}

std::string KakuroLogic::name(int variable) const { return cell_name(clues_.cells[variable]); }

std::string KakuroLogic::claim(int variable, Mask values) const {
  const Mask others = kAllDigits & ~values;
  if (others != 0 && count_bits(others) < count_bits(values)) {
    return cat(name(variable), " is not ", digit_list(others));
  }
  return cat(name(variable), " is ", digit_list(values));
}

}  // namespace gridsmith::internal::kakuro
