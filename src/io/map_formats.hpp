#pragma once

#include "gridwend/io/map_file.hpp"

// One reader for each format. Each takes checked UTF-8, and its errors do not name the file.

namespace gridwend::detail {

bool is_moving_ai_map(std::string_view text);
Result<MapFile> read_moving_ai_map(std::string_view text, const MapOptions& options);

Result<MapFile> read_text_map(std::string_view text, const MapOptions& options);

}  // namespace gridwend::detail
