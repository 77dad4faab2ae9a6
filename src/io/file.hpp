#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "gridwend/base/result.hpp"

namespace gridwend::detail {

/// The web package has no disk, and leaves out the code that would look at one.
#ifdef GRIDWEND_NO_DISK
inline constexpr bool has_disk = false;
#else
inline constexpr bool has_disk = true;
#endif

/// The bytes of a regular file. One longer than `max_bytes` is refused before it is read.
Result<std::string> read_file(const std::filesystem::path& path, std::uint64_t max_bytes);

/// The path that UTF-8 text spells, with either kind of slash.
std::filesystem::path path_of(std::string_view name);

/// The path as UTF-8, for messages.
std::string name_of(const std::filesystem::path& path);

}  // namespace gridwend::detail
