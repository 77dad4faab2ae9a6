// A save is a FlexBuffer (https://flatbuffers.dev/flexbuffers/) between a header and a checksum:
//
//     "gridwend" | version, 4 bytes | kind, 4 bytes | FlexBuffer | XXH64 of the rest, 8 bytes
//
// Numbers are little-endian. Each struct and each list is a vector of its values, in order.

#include "base/archive.hpp"

#include <algorithm>
#include <cstring>

// Only text is parsed by locale, and a save has none.
#define FLATBUFFERS_LOCALE_INDEPENDENT 0
#include <flatbuffers/flexbuffers.h>

#include "base/assert.hpp"
#include "base/errors.hpp"
#include "base/hash.hpp"
#include "base/memory.hpp"

namespace gridwend::detail {
namespace {

static_assert(std::endian::native == std::endian::little, "words are read and written as bytes");

struct SaveHeader {
  std::array<char, 8> magic = {'g', 'r', 'i', 'd', 'w', 'e', 'n', 'd'};
  std::uint32_t version = save_version;
  std::uint32_t kind = 0;
};

constexpr std::size_t checksum_size = sizeof(std::uint64_t);

std::string_view name_of_kind(std::uint32_t kind) {
  constexpr std::string_view names[] = {"a world",    "a field",      "hunts",      "a crowd",
                                        "a chase",    "turn layers",  "a quadtree", "a kD-tree",
                                        "a goal set", "a region map", "a hierarchy"};
  return kind < std::size(names) ? names[kind] : "something unknown";
}

template <class T>
T word_at(const std::uint8_t* bytes) {
  T word;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

// A packed group is a byte with its width in bits, its least value in four bytes, and then each
// value less the least in that many bits. This is frame-of-reference coding.
constexpr std::size_t group_header_size = 5;
/// Bits are moved in whole words, which may reach this far past a group's last byte.
constexpr std::size_t word_margin = 8;

std::size_t size_of_bits(std::size_t count, unsigned width) { return (count * width + 7) / 8; }

void pack_group(std::span<const std::uint32_t> values, Vector<std::uint8_t>& blob) {
  std::uint32_t least = values[0];
  std::uint32_t most = values[0];
  for (const std::uint32_t value : values) {
    least = std::min(least, value);
    most = std::max(most, value);
  }
  const auto width = unsigned(std::bit_width(most - least));
  std::uint8_t bytes[group_header_size + 4 * Archive::group_size + word_margin];
  bytes[0] = std::uint8_t(width);
  std::memcpy(bytes + 1, &least, sizeof least);
  std::uint8_t* out = bytes + group_header_size;
  std::uint64_t pending = 0;
  unsigned pending_bits = 0;
  for (const std::uint32_t value : values.first(width != 0 ? values.size() : 0)) {
    pending |= std::uint64_t{value - least} << pending_bits;
    pending_bits += width;
    std::memcpy(out, &pending, sizeof pending);
    out += pending_bits / 8;
    pending >>= pending_bits & ~7U;
    pending_bits %= 8;
  }
  blob.insert(blob.end(), bytes, bytes + group_header_size + size_of_bits(values.size(), width));
}

/// Takes a group off the front of `blob`, or returns false if there is no whole one.
bool unpack_group(std::span<const std::uint8_t>& blob, std::span<std::uint32_t> values) {
  if (blob.size() < group_header_size || blob[0] > 32) return false;
  const unsigned width = blob[0];
  const auto least = word_at<std::uint32_t>(&blob[1]);
  const std::size_t size = group_header_size + size_of_bits(values.size(), width);
  if (blob.size() < size) return false;
  // The save's checksum comes after every blob, so a word that starts inside one is in the save.
  static_assert(checksum_size >= word_margin);
  const std::uint8_t* bits = blob.data() + group_header_size;
  const std::uint64_t mask = (std::uint64_t{1} << width) - 1;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const std::size_t at = i * width;
    values[i] = least + std::uint32_t(word_at<std::uint64_t>(bits + at / 8) >> at % 8 & mask);
  }
  blob = blob.subspan(size);
  return true;
}

}  // namespace

struct Archive::Writer {
  flexbuffers::Builder builder{256, flexbuffers::BUILDER_FLAG_NONE};
  Vector<std::size_t> starts;  ///< These are the places of the vectors that are open.
  Vector<std::uint8_t> blob;
};

struct Archive::Reader {
  struct Level {
    flexbuffers::Vector values;
    std::size_t next = 0;
  };

  bool has_next() const { return levels.back().next < levels.back().values.size(); }
  /// These return null at the end of the open vector.
  flexbuffers::Reference peek() const { return levels.back().values[levels.back().next]; }
  flexbuffers::Reference take() { return levels.back().values[levels.back().next++]; }

  /// Each value takes a byte or more of an honest save. A forged one could name a vector many
  /// times.
  bool charge(std::size_t size) { return size <= std::exchange(left, left - std::min(left, size)); }

  std::uint32_t kind;
  std::size_t left;
  Vector<Level> levels;
};

void Archive::fail(Error error) {
  if (is_loading() && ok()) error_ = std::move(error);
}

void Archive::refuse(std::string_view fault) {
  if (!is_loading() || !ok()) return;
  std::string place;
  for (const Reader::Level& level : reader_->levels)
    place += concat(place.empty() ? "" : ".", level.next);
  fail(detail::fail(ErrorCode::bad_format, "the save of ", name_of_kind(reader_->kind),
                    " is not sound at value ", place, ": ", fault));
}

bool Archive::require(const Result<void>& outcome) {
  if (outcome) return ok();
  outcome.error().code == ErrorCode::out_of_memory ? fail(outcome.error())
                                                   : refuse(outcome.error().message);
  return ok();
}

bool Archive::hashes(std::uint64_t number) {
  if (writer_ != nullptr || reader_ != nullptr) return false;
  hash_ = hashed(hash_, number);
  return true;
}

std::size_t Archive::open() {
  if (hashes('(')) return 0;
  if (!is_loading()) {
    writer_->starts.push_back(writer_->builder.StartVector());
    return 0;
  }
  const flexbuffers::Reference value = reader_->take();
  const bool is_sound = require(value.IsUntypedVector(), "a list is missing") &&
                        require(reader_->charge(value.AsVector().size()), "a list is used twice");
  reader_->levels.push_back({is_sound ? value.AsVector() : flexbuffers::Vector::EmptyVector()});
  return reader_->levels.back().values.size();
}

void Archive::close() {
  if (hashes(')')) return;
  if (!is_loading()) {
    writer_->builder.EndVector(writer_->starts.back(), false, false);
    return writer_->starts.pop_back();
  }
  require(!reader_->has_next(), "a list is too long");
  reader_->levels.pop_back();
}

void Archive::number(std::int64_t& value, std::int64_t least, std::int64_t most) {
  if (hashes(std::uint64_t(value))) return;
  if (!is_loading()) return writer_->builder.Int(value);
  const flexbuffers::Reference stored = reader_->take();
  if (require(stored.IsInt(), "a number is missing")) value = stored.AsInt64();
  require(value >= least && value <= most, "a number is out of range");
}

void Archive::number(std::uint64_t& value, std::uint64_t least, std::uint64_t most) {
  if (hashes(value)) return;
  if (!is_loading()) return writer_->builder.UInt(value);
  const flexbuffers::Reference stored = reader_->take();
  if (require(stored.IsUInt(), "a number is missing")) value = stored.AsUInt64();
  require(value >= least && value <= most, "a number is out of range");
}

bool Archive::presence(bool is_present) {
  if (hashes(std::uint64_t{is_present})) return is_present;
  if (!is_loading()) {
    if (!is_present) writer_->builder.Null();
    return is_present;
  }
  if (!require(reader_->has_next(), "a value is missing")) return false;
  if (!reader_->peek().IsNull()) return true;
  reader_->take();
  return false;
}

void Archive::packed(std::size_t count, Group group) {
  GW_ASSERT(writer_ != nullptr || reader_ != nullptr);
  std::uint32_t values[group_size];
  const auto group_at = [&](std::size_t first) {
    return std::span(values, std::min(group_size, count - first));
  };
  if (!is_loading()) {
    Vector<std::uint8_t>& blob = writer_->blob;
    blob.clear();
    for (std::size_t first = 0; first < count; first += group_size) {
      group(first, group_at(first));
      pack_group(group_at(first), blob);
    }
    writer_->builder.Blob(blob.data(), blob.size());
    return;
  }
  const flexbuffers::Reference stored = reader_->take();
  if (!require(stored.IsBlob() && reader_->charge(stored.AsBlob().size()), "an array is missing"))
    return;
  std::span blob(stored.AsBlob().data(), stored.AsBlob().size());
  for (std::size_t first = 0; first < count; first += group_size) {
    if (!require(unpack_group(blob, group_at(first)), "an array is too short")) return;
    group(first, group_at(first));
  }
  require(blob.empty(), "an array is too long");
}

std::vector<std::uint8_t> write_save(SaveKind kind, FunctionRef<void(Archive&)> body) {
  Archive::Writer writer;
  Archive archive;
  archive.writer_ = &writer;
  archive.nest([&] { body(archive); });
  writer.builder.Finish();

  const SaveHeader header{.kind = std::uint32_t(kind)};
  const std::vector<std::uint8_t>& content = writer.builder.GetBuffer();
  const std::size_t checked = sizeof header + content.size();
  std::vector<std::uint8_t> bytes(checked + checksum_size);
  std::memcpy(bytes.data(), &header, sizeof header);
  std::memcpy(&bytes[sizeof header], content.data(), content.size());
  const std::uint64_t checksum = hashed_bytes(0, std::as_bytes(std::span(bytes).first(checked)));
  std::memcpy(&bytes[checked], &checksum, checksum_size);
  return bytes;
}

std::uint64_t hash_of_transfer(FunctionRef<void(Archive&)> body) {
  Archive archive;
  body(archive);
  return archive.hash_;
}

Result<void> read_save(SaveKind kind, std::span<const std::uint8_t> bytes,
                       FunctionRef<void(Archive&)> body) {
  const auto refuse = [](const auto&... why) { return fail(ErrorCode::bad_format, why...); };
  if (bytes.size() < sizeof(SaveHeader) + checksum_size)
    return refuse("the save is cut short: it has only ", bytes.size(), " bytes");
  const auto header = word_at<SaveHeader>(bytes.data());
  if (header.magic != SaveHeader().magic)
    return refuse("these bytes are not a save: they do not start with \"gridwend\"");
  if (header.version < 1 || header.version > save_version) {
    return refuse("the save has format ", header.version, ", and this gridwend reads up to ",
                  save_version, "; open it with a newer release");
  }
  if (bytes.size() >= FLATBUFFERS_MAX_BUFFER_SIZE)
    return fail(ErrorCode::too_large, "the save has ", bytes.size(), " bytes; the limit is 2 GiB");
  const std::span checked = bytes.first(bytes.size() - checksum_size);
  if (hashed_bytes(0, std::as_bytes(checked)) != word_at<std::uint64_t>(&bytes[checked.size()]))
    return refuse("the save has been cut short or altered: its checksum is wrong");
  if (header.kind != std::uint32_t(kind)) {
    return refuse("the save holds ", name_of_kind(header.kind), ", not ",
                  name_of_kind(std::uint32_t(kind)));
  }

  return or_out_of_memory("the save", [&]() -> Result<void> {
    const std::span content = checked.subspan(sizeof header);
    std::vector<std::uint8_t> verified;
    if (!flexbuffers::VerifyBuffer(content.data(), content.size(), &verified))
      return refuse("the save is not sound: its content is not a FlexBuffer");
    const flexbuffers::Reference root = flexbuffers::GetRoot(content.data(), content.size());
    Archive::Reader reader{header.kind, content.size(), {{root.AsVector()}}};
    Archive archive;
    archive.reader_ = &reader;
    archive.version_ = int(header.version);
    body(archive);
    if (archive.require(!reader.has_next(), "a list is too long")) return {};
    return *archive.error_;
  });
}

}  // namespace gridwend::detail
