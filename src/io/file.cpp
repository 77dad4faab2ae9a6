#include "io/file.hpp"

#include <algorithm>
#include <cstdio>
#include <memory>

#include "base/errors.hpp"
#include "base/memory.hpp"

namespace gridwend::detail {
namespace {

// C's files are used since a stream would bring every locale of the C++ library into a game.

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

std::FILE* open_to_read(const std::filesystem::path& path) {
#ifdef _WIN32
  return _wfopen(path.c_str(), L"rb");
#else
  return std::fopen(path.c_str(), "rb");
#endif
}

}  // namespace

std::string name_of(const std::filesystem::path& path) {
  const std::u8string name = path.u8string();
  return {name.begin(), name.end()};
}

std::filesystem::path path_of(std::string_view name) {
  std::u8string text(name.begin(), name.end());
  std::replace(text.begin(), text.end(), u8'\\', u8'/');
  return text;
}

Result<std::string> read_file(const std::filesystem::path& path, std::uint64_t max_bytes) {
  const auto refuse = [&](const std::string& why) {
    return fail(ErrorCode::file_error, "cannot read ", name_of(path), ": ", why);
  };
  if (!has_disk) return refuse("there is no disk, so the options need a reader");
  std::error_code problem;
  if (!std::filesystem::is_regular_file(path, problem)) {
    return refuse(problem ? problem.message() : "it is not a regular file");
  }
  const std::uintmax_t size = std::filesystem::file_size(path, problem);
  if (problem) return refuse(problem.message());
  if (size > max_bytes) {
    return fail(ErrorCode::too_large, name_of(path), " has ", size, " bytes; the limit is ",
                max_bytes, " (raise max_file_bytes)");
  }
  if (size > std::string().max_size()) return out_of_memory("the file");
  GW_TRY(check_memory("the file", size));
  std::string bytes(std::size_t(size), '\0');
  const std::unique_ptr<std::FILE, CloseFile> file(open_to_read(path));
  if (!file) return refuse("it cannot be opened");
  if (std::fread(bytes.data(), 1, bytes.size(), file.get()) != size) return refuse("a read failed");
  return bytes;
}

}  // namespace gridwend::detail
