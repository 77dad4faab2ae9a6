#include "io/replace_file.hpp"

#ifdef __linux__
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>
#endif

#include <csignal>
#include <thread>

#include "io/file.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"

namespace gridwend::test {
namespace {

namespace fs = std::filesystem;
using detail::replace_file;

class ReplaceFile : public testing::Test {
 protected:
  static std::string contents(const std::string& name) {
    return detail::read_file(name, 1 << 20).value();
  }
  std::ptrdiff_t file_count() const {
    return std::distance(fs::directory_iterator(folder.path("")), {});
  }

  Scratch folder;
  std::string path = folder.write("save", "old");
};

TEST_F(ReplaceFile, ReplacesOrMakesAFileOfAnyName) {
  const fs::path other = detail::path_of(folder.path("h\xC3\xB6hle \xE6\xB4\x9E"));
  ASSERT_TRUE(replace_file(path, "new\r\n\n"));
  ASSERT_TRUE(replace_file(other, "made"));
  EXPECT_EQ(contents(path), "new\r\n\n");
  EXPECT_EQ(detail::read_file(other, 4).value(), "made");
  EXPECT_EQ(file_count(), 2);
}

#ifdef __linux__
TEST_F(ReplaceFile, KeepsPermissionsOwnerAndAttributes) {
  fs::permissions(path, fs::perms(0640));
  const bool has_owner = chown(path.c_str(), 1234, 5678) == 0;
  const bool has_attribute = setxattr(path.c_str(), "user.slot", "3", 1, 0) == 0;
  ASSERT_TRUE(replace_file(path, "new"));
  EXPECT_EQ(contents(path), "new");
  struct stat status {};
  ASSERT_EQ(stat(path.c_str(), &status), 0);
  EXPECT_EQ(status.st_mode & 07777, 0640U);
  EXPECT_EQ(status.st_uid == 1234 && status.st_gid == 5678, has_owner);
  EXPECT_EQ(getxattr(path.c_str(), "user.slot", nullptr, 0) == 1, has_attribute);
  EXPECT_EQ(file_count(), 1);
}

TEST_F(ReplaceFile, WritesThroughLinksOfBothKinds) {
  fs::create_symlink("save", folder.path("soft"));
  fs::create_symlink("later", folder.path("dangling"));
  fs::create_symlink("loop", folder.path("loop"));
  ASSERT_TRUE(replace_file(folder.path("soft"), "first"));
  EXPECT_TRUE(fs::is_symlink(folder.path("soft")) && contents(path) == "first");
  ASSERT_TRUE(replace_file(folder.path("dangling"), "made"));
  EXPECT_EQ(contents(folder.path("later")), "made");
  EXPECT_TRUE(refused(replace_file(folder.path("loop"), ""), ErrorCode::file_error, "loop"));
  fs::create_hard_link(path, folder.path("hard"));
  for (const char* text : {"a longer text", "short"}) {
    ASSERT_TRUE(replace_file(path, text));
    EXPECT_EQ(contents(folder.path("hard")), text);
  }
  EXPECT_EQ(file_count(), 6);
}
#endif

TEST_F(ReplaceFile, OneOfManyThreadsWinsWhole) {
  const std::string texts[] = {std::string(90'000, 'a'), std::string(50'000, 'b')};
  for (int round = 0; round < 20; ++round) {
    if (round == 10) fs::create_hard_link(path, folder.path("hard"));
    {
      std::vector<std::jthread> threads(4);
      for (std::size_t i = 0; i < threads.size(); ++i)
        threads[i] = std::jthread([&, i] { EXPECT_TRUE(replace_file(path, texts[i % 2])); });
    }
    ASSERT_TRUE(contents(path) == texts[0] || contents(path) == texts[1]);
  }
  EXPECT_EQ(file_count(), 2);
}

TEST_F(ReplaceFile, AFailureLeavesTheOldFileAndNoOther) {
#ifdef __linux__
  const auto fill_the_disk = [&] {
    const rlimit bytes{100, 100};
    std::signal(SIGXFSZ, SIG_IGN);
    std::_Exit(int(setrlimit(RLIMIT_FSIZE, &bytes) != 0 ||
                   replace_file(path, std::string(200, 'x')).ok()));
  };
  EXPECT_EXIT(fill_the_disk(), testing::ExitedWithCode(0), "");
  fs::permissions(folder.path(""), fs::perms::all);
  fs::permissions(path, fs::perms(0444));
  const auto write_as_a_user = [&] {
    std::_Exit(int((geteuid() == 0 && setuid(1234) != 0) || replace_file(path, "new").ok()));
  };
  EXPECT_EXIT(write_as_a_user(), testing::ExitedWithCode(0), "");
#endif
  EXPECT_TRUE(refused(replace_file(folder.path(""), ""), ErrorCode::file_error, "not a regular"));
  EXPECT_TRUE(refused(replace_file(folder.path("a/b"), ""), ErrorCode::file_error, "folder"));
  EXPECT_EQ(contents(path), "old");
  EXPECT_EQ(file_count(), 1);
}

}  // namespace
}  // namespace gridwend::test
