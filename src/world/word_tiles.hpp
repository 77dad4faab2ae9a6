#pragma once

#include "base/rollback.hpp"
#include "world/sparse_index.hpp"

namespace gridwend::detail {

using Word = std::uint64_t;
inline constexpr int word_bits = 64;

/// Holds bits of an endless floor, in tiles of `Size` words. Tiles that were never written share
/// one.
template <int Size>
class WordTiles {
 public:
  WordTiles() = default;
  /// Every word starts as `blank`.
  explicit WordTiles(Word blank) : words_(Size, blank) {}

  bool empty() const { return words_.empty(); }
  const Word* at(Coords place) const { return &words_[std::size_t{index_.find(place)} * Size]; }

  /// Returns a tile that may be written. It may move the others.
  Word* own(Coords place) {
    std::size_t tile = index_.find(place);
    if (tile == 0) {
      tile = words_.size() / Size;
      index_.reserve(tile);
      reserve_more(words_, Size);
      words_.resize(words_.size() + Size, words_[0]);
      index_.insert(place, std::uint32_t(tile));
    }
    return &words_[tile * Size];
  }

 private:
  SparseIndex index_;
  Vector<Word> words_;
};

}  // namespace gridwend::detail
