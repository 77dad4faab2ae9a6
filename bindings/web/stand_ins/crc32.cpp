// libdeflate's own version ships 8 KiB of tables, which no packing makes smaller. This makes them.
#include <array>
#include <cstdint>
#include <cstring>

namespace {

/// `tables[n][byte]` is the remainder of that byte with n zero bytes after it.
using Tables = std::array<std::array<std::uint32_t, 256>, 8>;

Tables make_tables() {
  Tables tables{};
  for (std::uint32_t byte = 0; byte < 256; ++byte) {
    std::uint32_t rest = byte;
    for (auto& table : tables) {
      for (int bit = 0; bit < 8; ++bit) rest = (rest >> 1) ^ (rest & 1 ? 0xEDB88320 : 0);
      table[byte] = rest;
    }
  }
  return tables;
}

}  // namespace

extern "C" std::uint32_t libdeflate_crc32(std::uint32_t crc, const void* data, std::size_t size) {
  static const Tables tables = make_tables();
  const auto* bytes = static_cast<const std::uint8_t*>(data);
  crc = ~crc;
  for (std::uint64_t eight = 0; size >= 8; size -= 8, bytes += 8) {
    std::memcpy(&eight, bytes, 8);
    eight ^= crc;
    crc = 0;
#pragma unroll
    for (int i = 0; i < 8; ++i) crc ^= tables[7 - i][(eight >> 8 * i) & 0xFF];
  }
  for (; size > 0; --size, ++bytes) crc = (crc >> 8) ^ tables[0][(crc ^ *bytes) & 0xFF];
  return ~crc;
}
