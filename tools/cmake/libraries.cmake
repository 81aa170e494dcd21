# The libraries that libgridsmith.a is linked with. The installed CMake package reads this too.
find_package(absl REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(PNG REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(TBB REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(PangoCairo REQUIRED IMPORTED_TARGET pangocairo)
pkg_check_modules(XxHash REQUIRED IMPORTED_TARGET libxxhash)

set(gridsmith_libraries
  absl::flat_hash_map absl::flat_hash_set absl::str_format absl::strings PkgConfig::PangoCairo
  PkgConfig::XxHash PNG::PNG SQLite::SQLite3 TBB::tbb tomlplusplus::tomlplusplus)
