#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "io/zeroed.hpp"

namespace gridwend::detail {

enum class Packing : std::uint8_t { commas, base64, zlib, gzip, zstd };

/// The cells of a layer or a chunk, as its file holds them.
struct CellData {
  std::string_view text;
  Packing packing = Packing::commas;
  std::size_t count = 0;

  /// Fails if the text is too short to hold that many, whatever it says.
  Result<void> check_size() const;
};

/// Decodes one layer or chunk at a time, into the same memory.
class CellDecoder {
 public:
  /// Fails unless the text holds exactly `count` values.
  Result<std::span<const std::uint32_t>> decode(const CellData& data);

 private:
  Zeroed<std::uint32_t> cells_;
  std::size_t room_ = 0;
};

}  // namespace gridwend::detail
