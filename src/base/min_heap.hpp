#pragma once

#include <cstdint>

#include "base/assert.hpp"
#include "base/memory.hpp"

namespace gridwend::detail {

/// A binary heap that yields the lowest priority first, and the lowest item among equal priorities.
/// Both are packed in one word, so a pop picks each child with one comparison and no branch;
/// std::priority_queue mispredicts at every level.
class MinHeap {
 public:
  struct Entry {
    std::int32_t priority;
    std::uint32_t item;
  };

  bool empty() const { return words_.empty(); }
  std::size_t size() const { return words_.size(); }
  void reserve(std::size_t count) { words_.reserve(count); }
  void clear() { words_.clear(); }
  std::size_t bytes() const { return words_.capacity() * sizeof(Word); }
  Entry top() const { return {std::int32_t(words_[0] >> 32), std::uint32_t(words_[0])}; }

  /// Calls `visit(item)` for each entry, in no special order.
  template <class Visit>
  void for_each_item(Visit&& visit) const {
    for (const Word word : words_) visit(std::uint32_t(word));
  }

  void push(std::int32_t priority, std::uint32_t item) {
    words_.emplace_back();
    rise(words_.size() - 1, Word{priority} << 32 | item);
  }

  /// Moves the hole at the root down to a leaf, and then lets the last word rise from there. That
  /// word usually belongs near the bottom, so it is not worth comparing on the way down.
  void pop() {
    GW_ASSERT(!empty());
    Word* words = words_.data();
    const std::size_t last = words_.size() - 1;
    std::size_t hole = 0;
    for (std::size_t child = 1; child < last; child = 2 * hole + 1) {
      child += std::size_t(words[child + 1] < words[child]);
      words[hole] = words[child];
      hole = child;
    }
    rise(hole, words[last]);
    words_.pop_back();
  }

 private:
  using Word = std::int64_t;

  /// Puts `word` in the hole, after moving down each ancestor that is greater.
  void rise(std::size_t hole, Word word) {
    Word* words = words_.data();
    for (; hole > 0 && word < words[(hole - 1) / 2]; hole = (hole - 1) / 2) {
      words[hole] = words[(hole - 1) / 2];
    }
    words[hole] = word;
  }

  Vector<Word> words_;
};

}  // namespace gridwend::detail
