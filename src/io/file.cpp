#include "io/file.hpp"

#include <algorithm>
#include <fstream>

#include "base/errors.hpp"
#include "base/memory.hpp"

namespace gridwend::detail {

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
  std::ifstream file(path, std::ios::binary);
  if (!file) return refuse("it cannot be opened");
  if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) return refuse("a read failed");
  return bytes;
}

}  // namespace gridwend::detail
