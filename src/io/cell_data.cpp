#include "io/cell_data.hpp"

#include <algorithm>
#include <bit>

#include <libdeflate.h>
#include <zstd.h>
#include <zstd_errors.h>
extern "C" {
#include <b64/cdecode.h>
}

#include "io/text.hpp"

namespace gridwend::detail {
namespace {

static_assert(std::endian::native == std::endian::little, "cells are decoded in place");

using CellSpan = std::span<std::uint32_t>;

Error too_many(CellSpan cells) {
  return fail(ErrorCode::bad_format, "the data has more than its ", cells.size(), " cells");
}

Result<void> check_bytes(std::size_t bytes, CellSpan cells) {
  if (bytes == cells.size_bytes()) return {};
  if (bytes > cells.size_bytes()) return too_many(cells);
  return fail(ErrorCode::bad_format, "the data ends after ", bytes / 4, " of its ", cells.size(),
              " cells");
}

bool is_digit(char letter) { return unsigned(letter - '0') <= 9; }

/// `text` is trimmed. A comma may follow the last number.
Result<void> read_commas(std::string_view text, CellSpan cells) {
  std::size_t count = 0;
  for (const char *at = text.data(), *end = at + text.size(); at != end; ++count) {
    if (count == cells.size()) return too_many(cells);
    if (end - at >= 2 && at[1] == ',' && is_digit(at[0])) {  // Most cells of most layers.
      cells[count] = at[0] - '0';
      at += 2;
      continue;
    }
    while (at != end && static_cast<unsigned char>(*at) <= ' ') ++at;
    const char* start = at;
    std::uint64_t value = 0;
    for (; at != end && is_digit(*at); ++at) value = 10 * value + (*at - '0');
    const bool fits = at != start && at - start <= 10 && value >> 32 == 0;
    while (at != end && static_cast<unsigned char>(*at) <= ' ') ++at;
    if (!fits || (at != end && *at++ != ',')) {
      return fail(ErrorCode::bad_format, "cell ", count + 1, " of the data is ",
                  in_quotes({start, std::find(start, end, ',')}),
                  ", not a whole number from 0 to 4294967295");
    }
    cells[count] = std::uint32_t(value);
  }
  return check_bytes(4 * count, cells);
}

/// How many bytes the text stands for.
std::size_t base64_size(std::string_view text) {
  constexpr std::size_t block = 128;  // Counted in a byte, which lets the loop use whole vectors.
  std::size_t letters = 0;
  for (std::size_t start = 0; start < text.size(); start += block) {
    std::uint8_t count = 0;
    for (const unsigned char letter : text.substr(start, block))
      count += std::uint8_t(letter > ' ') & std::uint8_t(letter != '=');
    letters += count;
  }
  return letters * 3 / 4;
}

/// `out` has room for one byte more than `size`, which libb64 uses. It skips stray characters, so
/// they show only in the length.
Result<void> read_base64(std::string_view text, void* out, std::size_t size) {
  base64_decodestate state;
  base64_init_decodestate(&state);
  std::size_t written = 0;
  for (std::size_t start = 0; start < text.size(); start += 1 << 30) {
    const std::string_view piece = text.substr(start, 1 << 30);
    written += base64_decode_block(piece.data(), int(piece.size()),
                                   static_cast<char*>(out) + written, &state);
  }
  if (written == size) return {};
  return fail(ErrorCode::bad_format, "the data is not base64");
}

Result<void> inflate_cells(std::string_view packed, Packing packing, CellSpan cells) {
  const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> state(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  const bool is_gzip = packing == Packing::gzip;
  std::size_t used = 0;
  std::size_t size = 0;
  const libdeflate_result outcome = (is_gzip ? libdeflate_gzip_decompress_ex
                                             : libdeflate_zlib_decompress_ex)(
      state.get(), packed.data(), packed.size(), cells.data(), cells.size_bytes(), &used, &size);
  if (outcome == LIBDEFLATE_INSUFFICIENT_SPACE) return too_many(cells);
  if (outcome == LIBDEFLATE_SUCCESS && used == packed.size()) return check_bytes(size, cells);
  return fail(ErrorCode::bad_format, "the ", is_gzip ? "gzip" : "zlib", " data is damaged");
}

Result<void> unpack_zstd(std::string_view packed, CellSpan cells) {
  const std::size_t size =
      ZSTD_decompress(cells.data(), cells.size_bytes(), packed.data(), packed.size());
  if (ZSTD_isError(size) == 0) return check_bytes(size, cells);
  if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return too_many(cells);
  return fail(ErrorCode::bad_format, "the zstd data is damaged: ", ZSTD_getErrorName(size));
}

Result<void> read_cells(std::string_view text, Packing packing, CellSpan cells) {
  if (packing == Packing::commas) return read_commas(text, cells);
  const std::size_t size = base64_size(text);
  if (packing == Packing::base64) {
    GW_TRY(check_bytes(size, cells));
    return read_base64(text, cells.data(), size);
  }
  std::string packed(size, '\0');
  GW_TRY(read_base64(text, packed.data(), size));
  return packing == Packing::zstd ? unpack_zstd(packed, cells)
                                  : inflate_cells(packed, packing, cells);
}

}  // namespace

Result<void> CellData::check_size() const {
  // Deflate packs at most 1,032 bytes into one, and zstd 32,768. Neither needs to be tight.
  const std::size_t cells_per_letter = packing == Packing::zstd   ? 8192
                                       : packing >= Packing::zlib ? 258
                                                                  : 1;
  if (count <= 256 || count / cells_per_letter <= text.size()) return {};
  return fail(ErrorCode::bad_format, text.size(), " bytes of data cannot hold ", count, " cells");
}

Result<std::span<const std::uint32_t>> CellDecoder::decode(const CellData& data) {
  GW_TRY(data.check_size());
  if (room_ <= data.count) {
    cells_.reset();
    room_ = 0;
    Result<Zeroed<std::uint32_t>> larger = zeroed<std::uint32_t>(data.count + 1);
    if (!larger) return larger.error();
    cells_ = *std::move(larger);
    room_ = data.count + 1;
  }
  const CellSpan cells(cells_.get(), data.count);
  GW_TRY(read_cells(trim(data.text), data.packing, cells));
  return std::span<const std::uint32_t>(cells);
}

}  // namespace gridwend::detail
