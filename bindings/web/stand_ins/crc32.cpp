// libdeflate's own version has 8 KiB of tables, which no packing makes smaller.
#include <array>
#include <cstddef>
#include <cstdint>

namespace {

std::array<std::uint32_t, 256> make_table() {
  std::array<std::uint32_t, 256> table{};
  for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
    std::uint32_t& rest = table[byte] = byte;
    for (int bit = 0; bit < 8; ++bit) rest = (rest >> 1) ^ (rest & 1 ? 0xEDB88320 : 0);
  }
  return table;
}

}  // namespace

extern "C" std::uint32_t libdeflate_crc32(std::uint32_t crc, const void* data, std::size_t size) {
  static const auto table = make_table();
  const auto* bytes = static_cast<const std::uint8_t*>(data);
  crc = ~crc;
  for (std::size_t i = 0; i < size; ++i) crc = (crc >> 8) ^ table[(crc ^ bytes[i]) & 0xFF];
  return ~crc;
}
