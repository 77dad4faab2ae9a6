#pragma once

#include "syntax.hpp"

namespace packer {

/// A Huffman tree. It spells a byte as about four choices in place of eight, which halves the time.
/// Nodes 0 to 254 are forks, from the busiest down, so 0 is the root. The rest are the bytes.
struct Tree {
  static constexpr Word first_leaf = 255, node_count = first_leaf + 256;

  std::uint16_t children[first_leaf][2]{};
  Byte parents[node_count]{};

  /// `scores` has the logarithm of how common each byte is.
  void build(const Byte* scores) {
    constexpr Word absent = ~0u;
    Word weights[node_count];
    for (Word node = 0; node < node_count; ++node)
      weights[node] = node < first_leaf ? absent : 1u << scores[node - first_leaf];

    for (Word fork = first_leaf; fork-- > 0;) {
      Word sum = 0;
      for (std::uint16_t& child : children[fork]) {
        for (Word node = fork + 1; node < node_count; ++node) {
          if (weights[node] < weights[child]) child = node;
        }
        sum += weights[child];
        weights[child] = absent;
        parents[child] = fork;
      }
      weights[fork] = sum;
    }
  }
};

}  // namespace packer
