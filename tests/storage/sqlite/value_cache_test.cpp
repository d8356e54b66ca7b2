#include "storage/sqlite/value_cache.h"

#include <gtest/gtest.h>

#include <fstream>
#include <numeric>

#include "engine/core/hash.h"
#include "tests/support/files.h"

namespace ludus::testing {
namespace {

namespace fs = std::filesystem;

class CacheFile : public ::testing::Test {
 protected:
  static StoredWords words_for(int number) {
    StoredWords words(101);
    for (std::size_t i = 1; i < words.size(); ++i) words[i] = mix(number, i % 70);
    return words;
  }

  void fill(const std::string& stamp, int count) const {
    const auto cache = open_value_cache(folder, stamp);
    for (int number = 0; number < count; ++number) cache->keep(mix(number), words_for(number));
  }

  // How many are there. None may be wrong.
  int found(const std::string& stamp, int count) const {
    const auto cache = open_value_cache(folder, stamp);
    int total = 0;
    for (int number = 0; number < count; ++number) {
      const std::optional<StoredWords> words = cache->find(mix(number));
      EXPECT_EQ(words.value_or(words_for(number)), words_for(number));
      total += words ? 1 : 0;
    }
    return total;
  }

  fs::path file() const { return *fs::directory_iterator(folder); }
  void replace_file(const std::string& bytes) const {
    std::ofstream(file(), std::ios::binary) << bytes;
  }

  TempFolder home;
  fs::path folder = home / "cache" / "positions";
};

TEST_F(CacheFile, IsMadeOnlyWhenNeededAndForItsOwnerAlone) {
  EXPECT_EQ(found("build", 5), 0);
  EXPECT_TRUE(fs::is_empty(home.path()));
  fill("build", 250);
  EXPECT_EQ(found("build", 300), 250);
  EXPECT_EQ(fs::status(folder).permissions(), fs::perms::owner_all);
}

TEST_F(CacheFile, GivesAnotherBuildNothingAndIsThenReplaced) {
  fill("old", 50);
  const std::string old_bytes = contents_of(file());
  EXPECT_EQ(found("new", 50), 0);
  fill("new", 1);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
  replace_file(old_bytes);
  EXPECT_EQ(found("new", 50), 0);
}

TEST_F(CacheFile, NeverGivesADamagedValueAndMendsItself) {
  fill("build", 50);
  const std::string whole = contents_of(file());
  std::string flipped = whole;
  for (std::size_t at = 9000; at < flipped.size(); at += 1501) flipped[at] ^= 4;
  for (const std::string& damaged :
       {flipped, whole.substr(0, whole.size() / 2), std::string(9000, 'x'), std::string()}) {
    replace_file(damaged);
    EXPECT_LT(found("build", 50), 50);
    // The first may be the one that finds the damage.
    fill("build", 50);
    fill("build", 50);
    EXPECT_EQ(found("build", 50), 50);
  }
}

TEST_F(CacheFile, DoesNothingWhereItCannotBeWritten) {
  home.write("cache", "a file in the way");
  fill("build", 250);
  EXPECT_EQ(found("build", 250), 0);
  EXPECT_EQ(contents_of(home / "cache"), "a file in the way");
}

TEST_F(CacheFile, StaysWithinItsLimit) {
  // Each entry takes 800 bytes, so a run fills half of the limit with about 375 of its 1,000.
  for (int run = 0; run < 6; ++run) {
    {
      const auto cache = open_value_cache(folder, "build", 600'000);
      for (int number = 1000 * run; number < 1000 * (run + 1); ++number)
        cache->keep(mix(number), words_for(number));
    }
    if (run == 0) {
      EXPECT_NEAR(found("build", 1000), 375, 10);
    }
  }
  // The limit can be passed by one batch of 200.
  EXPECT_LT(fs::file_size(file()), 900'000);
  EXPECT_GT(found("build", 6000), 200);
}

TEST_F(CacheFile, KeepsAnyWordsWholeOrNotAtAll) {
  const auto cache = open_value_cache(folder, "build");
  for (const std::size_t count : {0, 1, 4, 65'536, 65'537}) {
    StoredWords words(count);
    std::iota(words.begin(), words.end(), 0);
    cache->keep(count, words);
    EXPECT_TRUE(cache->find(count) == (count <= 65'536 ? std::optional(words) : std::nullopt));
  }
}

TEST_F(CacheFile, IsClearedOfWhatWasWrittenAndWhatWasWaiting) {
  fill("build", 50);
  {
    const auto cache = open_value_cache(folder, "build");
    cache->keep(mix(50), words_for(50));
    cache->clear();
  }
  EXPECT_FALSE(fs::exists(folder));
}

}  // namespace
}  // namespace ludus::testing
