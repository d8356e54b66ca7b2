#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "tests/app/workspace.h"

namespace ludus::testing {
namespace {

class Manual : public Workspace {};

TEST_F(Manual, TheGamesPageIsTheCatalogues) {
  EXPECT_NE(contents_of(source_path("docs/games.md")).find(ludus({"games", "--markdown"})),
            std::string::npos)
      << "Run scripts/update-docs.";
}

TEST_F(Manual, EveryPageIsLinkedFromTheReadmeAndEveryLinkLeadsSomewhere) {
  const std::string readme = contents_of(source_path("README.md"));
  std::vector<std::filesystem::path> pages = {source_path("README.md"),
                                              source_path("CONTRIBUTING.md")};
  for (const std::filesystem::path& page :
       std::filesystem::directory_iterator(source_path("docs"))) {
    if (page.extension() != ".md") continue;
    pages.push_back(page);
    EXPECT_NE(readme.find("(docs/" + page.filename().string()), std::string::npos) << page;
  }
  for (const std::filesystem::path& page : pages) {
    const std::string text = contents_of(page);
    for (std::size_t at = 0; (at = text.find("](", at)) != std::string::npos;) {
      at += 2;
      const std::string target = text.substr(at, text.find_first_of("#)", at) - at);
      EXPECT_TRUE(target.starts_with("http") ||
                  std::filesystem::exists(page.parent_path() / target))
          << target << " in " << page;
    }
  }
}

TEST_F(Manual, ALongUsageIsWrapped) {
  const std::string help = ludus({"import", "--help"});
  const std::vector<std::string> lines = split(help.substr(0, help.find("\n\n")), '\n');
  EXPECT_GT(lines.size(), 1U);
  for (const std::string& line : lines) EXPECT_LE(line.size(), 100U) << line;
}

TEST_F(Manual, ALongListOfChoicesIsCutToTheNearest) {
  std::vector<std::string> measures;
  for (int step = 1; step <= 100; ++step) measures.push_back(fmt::format("game-{}.accuracy", step));
  measures.emplace_back("test.score");
  EXPECT_EQ(suggestion("posttest.score", measures),
            "There are 101, and the nearest are: test.score, game-1.accuracy, game-2.accuracy, "
            "game-3.accuracy, game-4.accuracy.");
}

}  // namespace
}  // namespace ludus::testing
