#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "gridwend/base/result.hpp"
#include "gridwend/pursuit/pursuit_state.hpp"

namespace gridwend {

inline constexpr int chase_save_version = 2;

struct ChaseFileOptions {
  std::uint64_t max_file_bytes = std::uint64_t{1} << 28;
};

/// JSON, with a format version and a checksum. The state's enums are in range.
std::string format_chase_save(const PursuitState& state);
/// Fails if the text is cut, corrupted or of a newer version. `Pursuit::restore` checks the rest.
Result<PursuitState> parse_chase_save(std::string_view text);

/// An earlier file of that name is replaced only once the new one has been written.
Result<void> write_chase_save(const std::filesystem::path& path, const PursuitState& state);
Result<PursuitState> read_chase_save(const std::filesystem::path& path,
                                     const ChaseFileOptions& options = {});

}  // namespace gridwend
