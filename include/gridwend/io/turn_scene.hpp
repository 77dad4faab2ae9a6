#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "gridwend/turns/options.hpp"

namespace gridwend {

struct TurnSceneOptions {
  std::uint64_t max_file_bytes = std::uint64_t{1} << 26;
};

/// One unit on one floor, ready for a `TurnSearch`. It can be moved.
struct TurnScene {
  World world;  ///< All plain floor: the prices are in the layers.
  std::unique_ptr<TurnLayers> layers;
  Unit unit;
  TurnOptions options;  ///< Points at `layers`.
  std::string name;
};

/// Reads the JSON format of docs/turns.md. Keys that it does not know are ignored, and an error
/// names the field at fault.
Result<TurnScene> read_turn_scene(const std::filesystem::path& path,
                                  const TurnSceneOptions& options = {});
Result<TurnScene> parse_turn_scene(std::string_view text);

}  // namespace gridwend
