#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "gridwend/base/function_ref.hpp"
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
  using Cells = std::span<const std::uint32_t>;

  /// Fails unless the text holds exactly `count` values.
  Result<Cells> decode(const CellData& data);
  /// The same from the top, without holding the whole if the packing allows.
  Result<void> for_each_row(const CellData& data, std::size_t width,
                            FunctionRef<void(Cells)> visit);

 private:
  Result<std::span<std::uint32_t>> make_room(std::size_t count);

  Zeroed<std::uint32_t> cells_;
  std::size_t room_ = 0;
};

}  // namespace gridwend::detail
