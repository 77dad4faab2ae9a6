#include "io/cell_data.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include <libdeflate.h>
#define ZSTD_STATIC_LINKING_ONLY  // For ZSTD_createDCtx_advanced.
#include <zstd.h>
#include <zstd_errors.h>

#include "io/text.hpp"

namespace gridwend::detail {
namespace {

static_assert(std::endian::native == std::endian::little, "cells are decoded in place");

using CellSpan = std::span<std::uint32_t>;

Error too_many(std::size_t count) {
  return fail(ErrorCode::bad_format, "the data has more than its ", count, " cells");
}

Error too_few(std::size_t found, std::size_t count) {
  return fail(ErrorCode::bad_format, "the data ends after ", found, " of its ", count, " cells");
}

Result<void> check_bytes(std::size_t bytes, CellSpan cells) {
  if (bytes == cells.size_bytes()) return {};
  return bytes > cells.size_bytes() ? too_many(cells.size()) : too_few(bytes / 4, cells.size());
}

/// Reads `count` numbers between commas, some at a time. A comma may follow the last.
class CommaReader {
 public:
  CommaReader(std::string_view text, std::size_t count) : rest_(trim(text)), count_(count) {}

  Result<void> read(CellSpan cells) {
    const char* at = rest_.data();
    const char* const end = at + rest_.size();
    for (std::size_t i = 0; i < cells.size();) {
      if (end - at >= 8 && cells.size() - i >= 4) {
        const int count = read_word(at, &cells[i]);
        i += count;
        if (count != 0) continue;
      }
      if (at == end) return too_few(done_ + i, count_);
      const char* start = at = after_space(at, end);
      std::uint64_t value = 0;
      for (; at != end && unsigned(*at - '0') <= 9; ++at) value = 10 * value + (*at - '0');
      const bool fits = at != start && at - start <= 10 && value >> 32 == 0;
      at = after_space(at, end);
      if (!fits || (at != end && *at++ != ',')) {
        return fail(ErrorCode::bad_format, "cell ", done_ + i + 1, " of the data is ",
                    in_quotes({start, std::find(start, end, ',')}),
                    ", not a whole number from 0 to 4294967295");
      }
      cells[i++] = std::uint32_t(value);
    }
    rest_ = {at, end};
    done_ += cells.size();
    if (done_ == count_ && !rest_.empty()) return too_many(count_);
    return {};
  }

 private:
  static const char* after_space(const char* at, const char* end) {
    while (at != end && static_cast<unsigned char>(*at) <= ' ') ++at;
    return at;
  }

  /// The number in the first 1 to 7 bytes, which hold the values of its digits.
  static std::uint32_t number_in(std::uint64_t digits, int length) {
    digits <<= 64 - 8 * length;
    digits = (digits * 10 + (digits >> 8)) & 0x00FF'00FF'00FF'00FF;
    digits = (digits * 100 + (digits >> 16)) & 0x0000'FFFF'0000'FFFF;
    return std::uint32_t(digits * 10'000 + (digits >> 32));
  }

  /// Reads numbers from the next 8 bytes with no branch for each digit, since their lengths cannot
  /// be predicted. Returns how many: 4 for text such as "0,0,1,0,", and 0 for anything unusual.
  static int read_word(const char*& at, std::uint32_t* out) {
    constexpr std::uint64_t bytes = 0x0101'0101'0101'0101;
    constexpr std::uint64_t pairs = 0x0001'0001'0001'0001;
    std::uint64_t word = 0;
    std::memcpy(&word, at, sizeof word);
    word ^= bytes * '0';
    std::uint64_t others = (word | (word + bytes * (0x80 - 10))) & (bytes * 0x80);
    if (others == pairs * 0x8000 && (word & (pairs * 0xFF00)) == pairs * ((',' ^ '0') << 8)) {
      for (int i = 0; i < 4; ++i) out[i] = std::uint8_t(word >> (16 * i));
      at += 8;
      return 4;
    }
    int count = 0;
    int start = 0;
    for (; count < 2 && others != 0; ++count, others &= others - 1) {
      const int comma = std::countr_zero(others) / 8;
      if (comma == start || at[comma] != ',') break;
      out[count] = number_in(word >> (8 * start), comma - start);
      start = comma + 1;
    }
    at += start;
    return count;
  }

  std::string_view rest_;
  std::size_t count_;
  std::size_t done_ = 0;
};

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

/// Gives each of the 64 letters of RFC 4648 its six bits, and every other byte -1.
constexpr auto base64_values = [] {
  constexpr std::string_view letters =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::array<std::int8_t, 256> values{};
  values.fill(-1);
  for (std::size_t i = 0; i < letters.size(); ++i) values[letters[i]] = std::int8_t(i);
  return values;
}();

/// `out` has room for the `base64_size` of the text.
Result<void> read_base64(std::string_view text, void* out) {
  auto* next = static_cast<std::uint8_t*>(out);
  std::uint32_t bits = 0;
  int bit_count = 0;
  for (const unsigned char letter : text) {
    if (const std::int8_t value = base64_values[letter]; value >= 0) {
      bits = bits << 6 | std::uint32_t(value);
      if ((bit_count += 6) >= 8) *next++ = std::uint8_t(bits >> (bit_count -= 8));
    } else if (letter > ' ' && letter != '=') {
      return fail(ErrorCode::bad_format, "the data is not base64");
    }
  }
  return {};
}

libdeflate_decompressor* new_inflater() {
#if LIBDEFLATE_VERSION_MAJOR * 100 + LIBDEFLATE_VERSION_MINOR >= 119
  const libdeflate_options memory{sizeof memory, allocate_block, free_block};
  return libdeflate_alloc_decompressor_ex(&memory);
#else
  return libdeflate_alloc_decompressor();  // Its 11 KB come from malloc.
#endif
}

Result<void> inflate_cells(std::string_view packed, Packing packing, CellSpan cells) {
  const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> state(
      new_inflater(), libdeflate_free_decompressor);
  if (!state) return out_of_memory("unpacking the data");
  const bool is_gzip = packing == Packing::gzip;
  std::size_t used = 0;
  std::size_t size = 0;
  const libdeflate_result outcome = (is_gzip ? libdeflate_gzip_decompress_ex
                                             : libdeflate_zlib_decompress_ex)(
      state.get(), packed.data(), packed.size(), cells.data(), cells.size_bytes(), &used, &size);
  if (outcome == LIBDEFLATE_INSUFFICIENT_SPACE) return too_many(cells.size());
  if (outcome == LIBDEFLATE_SUCCESS && used == packed.size()) return check_bytes(size, cells);
  return fail(ErrorCode::bad_format, "the ", is_gzip ? "gzip" : "zlib", " data is damaged");
}

Result<void> unpack_zstd(std::string_view packed, CellSpan cells) {
  const ZSTD_customMem memory{[](void*, std::size_t bytes) { return allocate_block(bytes); },
                              [](void*, void* block) { free_block(block); }, nullptr};
  const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> state(ZSTD_createDCtx_advanced(memory),
                                                                   ZSTD_freeDCtx);
  if (!state) return out_of_memory("unpacking the data");
  const std::size_t size = ZSTD_decompressDCtx(state.get(), cells.data(), cells.size_bytes(),
                                               packed.data(), packed.size());
  if (ZSTD_isError(size) == 0) return check_bytes(size, cells);
  if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return too_many(cells.size());
  return fail(ErrorCode::bad_format, "the zstd data is damaged: ", ZSTD_getErrorName(size));
}

Result<void> read_cells(std::string_view text, Packing packing, CellSpan cells) {
  if (packing == Packing::commas) return CommaReader(text, cells.size()).read(cells);
  const std::size_t size = base64_size(text);
  if (packing == Packing::base64) {
    GW_TRY(check_bytes(size, cells));
    return read_base64(text, cells.data());
  }
  std::string packed(size, '\0');
  GW_TRY(read_base64(text, packed.data()));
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

Result<CellSpan> CellDecoder::make_room(std::size_t count) {
  if (room_ < count || !cells_) {
    *this = {};
    Result<Zeroed<std::uint32_t>> larger = zeroed<std::uint32_t>(count);
    if (!larger) return larger.error();
    cells_ = *std::move(larger);
    room_ = count;
  }
  return CellSpan(cells_.get(), count);
}

Result<CellDecoder::Cells> CellDecoder::decode(const CellData& data) {
  GW_TRY(data.check_size());
  const Result<CellSpan> cells = make_room(data.count);
  if (!cells) return cells.error();
  GW_TRY(read_cells(trim(data.text), data.packing, *cells));
  return Cells(*cells);
}

Result<void> CellDecoder::for_each_row(const CellData& data, std::size_t width,
                                       FunctionRef<void(Cells)> visit) {
  if (data.packing != Packing::commas) {
    const Result<Cells> cells = decode(data);
    if (!cells) return cells.error();
    for (std::size_t start = 0; start < data.count; start += width)
      visit(cells->subspan(start, width));
    return {};
  }
  const Result<CellSpan> row = make_room(width);
  if (!row) return row.error();
  CommaReader reader(data.text, data.count);
  for (std::size_t start = 0; start < data.count; start += width) {
    GW_TRY(reader.read(*row));
    visit(*row);
  }
  return {};
}

}  // namespace gridwend::detail
