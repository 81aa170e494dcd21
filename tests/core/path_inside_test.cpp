#include <filesystem>
#include <fstream>

#include <gmock/gmock.h>

#include "gridsmith/error.h"
#include "gridsmith/run.h"
#include "support/environment.h"

namespace gridsmith::internal {
namespace {

namespace fs = std::filesystem;

class PathInside : public ::testing::Test {
 protected:
  PathInside() {
    fs::create_directories(shop / "art");
    fs::create_directories(top / "shop2");
    std::ofstream(top / "shop2/there") << "x";
    fs::create_symlink("art", shop / "pictures");
    fs::create_symlink(shop / "art/new.svg", shop / "planned");
    fs::create_symlink("../shop2", shop / "away");
    fs::create_symlink(top / "shop2/there", shop / "secret");
    fs::create_symlink("../nothing", shop / "dangling");
    fs::create_symlink("loop", shop / "loop");
    fs::create_symlink("shop", top / "alias");
  }

  testing::Scratch scratch;
  fs::path top = fs::canonical(scratch.path(""));
  fs::path shop = top / "shop";
};

TEST_F(PathInside, GivesTheRealPath) {
  for (const fs::path& folder : {shop, shop / "", top / "alias", fs::relative(shop)}) {
    for (const fs::path& way : std::vector<fs::path>{
             "art/new.svg", "./art//new.svg", "pictures/new.svg", "planned", "none/../art/new.svg",
             "../shop/planned", shop / "planned", fs::absolute(folder) / "planned"}) {
      EXPECT_EQ(path_inside(folder, way), shop / "art/new.svg") << folder << way;
    }
    EXPECT_EQ(path_inside(folder, ""), shop);
  }
}

TEST_F(PathInside, RefusesEveryWayOutAlikeWhateverIsThere) {
  for (const fs::path& way : std::vector<fs::path>{
           "..", "../shop2/there", "../shop2/none", "art/../../x", "/", top / "shop2/there", "away",
           "away/new", "secret", "dangling", "none/../secret", "pictures/../away/there",
           "../shop2/../shop/art", "../none/../shop/art"}) {
    EXPECT_THAT(
        [&] { path_inside(shop, way); },
        ::testing::ThrowsMessage<Error>(way.string() + " is outside the folder " + shop.string()));
  }
}

TEST_F(PathInside, RefusesLoopsNulBytesAndAMissingFolder) {
  EXPECT_THROW(path_inside(shop, "loop"), Error);
  EXPECT_THROW(path_inside(shop, std::string("secret\0.txt", 11)), Error);
  EXPECT_THROW(path_inside(top / "none", "x"), Error);
}

}  // namespace
}  // namespace gridsmith::internal
