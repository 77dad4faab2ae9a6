// The half that tools/pack.js runs.
#include "buffers.hpp"
#include "range.hpp"

namespace packer {

PACKER_EXPORT(capacity)() { return most_bytes; }

/// Fills `scores` from the first `size` bytes of `plain`, and returns their size.
PACKER_EXPORT(survey)(Word size) {
  Word counts[role_count][256]{};
  Syntax syntax;
  for (Word place = 0; place < size; ++place) {
    ++counts[syntax.role][plain[place]];
    syntax.read(plain[place]);
  }
  // Rare bytes all score alike, which makes the table itself smaller.
  for (int role = 0; role < role_count; ++role) {
    for (int byte = 0; byte < 256; ++byte)
      scores[role][byte] = std::bit_width(counts[role][byte] / 256);
  }
  return sizeof scores;
}

/// Packs the first `size` bytes of `plain`, and returns how many of `packed` that has filled.
PACKER_EXPORT(pack)(Word size) {
  Range range;
  Word filled = 0;
  const auto write = [&](Byte byte) { packed[filled++] = byte; };
  model.start(scores, size);
  for (Word place = 0; place < size; ++place) {
    const Tree& tree = model.tree();
    bool choices[Tree::first_leaf];
    int depth = 0;
    for (Word node = Tree::first_leaf + plain[place]; node != 0; node = tree.parents[node])
      choices[depth++] = tree.children[tree.parents[node]][1] == node;
    model.spell(plain, place, [&](Word chance) {
      range.narrow(range.middle(chance), choices[--depth], write);
      return choices[depth];
    });
  }
  write(range.high >> 24);  // The unpacker reads zeros after this, which keeps it in the range.
  return filled;
}

}  // namespace packer
