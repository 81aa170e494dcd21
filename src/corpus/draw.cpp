#include "corpus/draw.h"

#include <sqlite3.h>
#include <xxhash.h>

namespace gridsmith::internal {
namespace {

void sql_draw(sqlite3_context* context, int /*count*/, sqlite3_value** arguments) {
  const unsigned char* text = sqlite3_value_text(arguments[0]);
  const XXH64_hash_t hash =
      XXH64(text, sqlite3_value_bytes(arguments[0]), sqlite3_value_int64(arguments[1]));
  sqlite3_result_int64(context, static_cast<int64_t>(hash >> 1U));
}

}  // namespace

void define_draw(Database& database) {
  database.require_ok(sqlite3_create_function(database.handle(), "draw", 2,
                                              SQLITE_UTF8 | SQLITE_DETERMINISTIC, nullptr, sql_draw,
                                              nullptr, nullptr));
}

}  // namespace gridsmith::internal
