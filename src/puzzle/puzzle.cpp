#include "puzzle/puzzle.h"

#include <absl/strings/escaping.h>
#include <xxhash.h>

#include "core/text.h"
#include "puzzle/kind.h"

namespace gridsmith::internal {

std::string puzzle_id(const Puzzle& puzzle) {
  const std::string bytes = cat(puzzle.kind().name, ":", puzzle.canonical_form());
  XXH128_canonical_t digest;
  XXH128_canonicalFromHash(&digest, XXH3_128bits(bytes.data(), bytes.size()));
  return absl::BytesToHexString({reinterpret_cast<const char*>(digest.digest), sizeof digest});
}

}  // namespace gridsmith::internal
