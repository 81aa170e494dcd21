#include "kinds/tilepaint/forms.h"
#include "kinds/tilepaint/generator.h"
#include "kinds/tilepaint/puzzle.h"

namespace gridsmith::internal::tilepaint {

const Kind& kind() {
  static const Kind tile_paint = {
      .name = "tilepaint",
      .title = "Tile Paint",
      .rules_text =
          "The bold lines cut the grid into tiles. Paint some of the tiles: each one is either "
          "wholly painted or wholly blank. A number beside a row or above a column tells how many "
          "of its cells are painted. A row or column with no number may have any amount.",
      .default_size = {10, 10},
      .example_size = {5, 5},
      .ladder = tile_ladder(),
      .options = {{kPictureOption, "FILE", "A PNG picture that the solution is to show"}},
      .forms = {{"text", claim_drawn},
                {"text", claim_labelled},
                {"puzzlink", claim_urls({"tilepaint"}, kMaxSide, read_puzzlink), write_puzzlink}},
      .fields = {"rows", "cols", "tiles", "row_sums", "col_sums"},
      .read_json = TilePuzzle::read_json,
      .drafter = tile_drafter,
  };
  return tile_paint;
}

}  // namespace gridsmith::internal::tilepaint
