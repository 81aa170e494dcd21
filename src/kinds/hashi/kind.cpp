#include "kinds/hashi/forms.h"
#include "kinds/hashi/generator.h"
#include "kinds/hashi/puzzle.h"

namespace gridsmith::internal::hashi {

const Kind& kind() {
  static const Kind hashi = {
      .name = "hashi",
      .title = "Hashi",
      .rules_text =
          "Join the islands with bridges, so that each island has as many bridges as its number "
          "says; an island without a number may have any. A bridge runs straight across or down "
          "from one island to another, and never crosses an island or another bridge. At most two "
          "bridges join the same two islands. All islands must be connected, so that you could "
          "walk from any island to any other.",
      .default_size = {10, 10},
      .example_size = {5, 5},
      .ladder = ladder(),
      .options = {},
      .forms = {{"tatham", claim_ids(GameId::Game::kBridges, read_game_id), write_game_id},
                {"puzzlink", claim_urls({"hashi", "hashikake", "bridges"}, kMaxSide, read_url),
                 write_url},
                {"text", claim_text}},
      .fields = {"rows", "cols", "islands"},
      .read_json = read_json,
      .drafter = drafter,
  };
  return hashi;
}

}  // namespace gridsmith::internal::hashi
