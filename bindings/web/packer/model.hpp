#pragma once

#include <algorithm>
#include <bit>

#include "echo.hpp"
#include "mixer.hpp"
#include "tree.hpp"

namespace packer {

/// For each role, the logarithm of how common each byte is in the core.
using Scores = Byte[role_count][256];

/// What the packer and the unpacker both know of the bytes so far. It serves for one module.
class Model {
 public:
  void start(const Scores& scores, Word size) {
    for (int role = 0; role < role_count; ++role) trees_[role].build(scores[role]);
    mixer_.resize(std::bit_width(size | 0xFFFF) + 2);
  }

  const Tree& tree() const { return trees_[syntax_.role]; }

  /// Goes down `tree()` as `choose(chance)` says, and stores the byte that it comes to.
  template <class Choose>
  void spell(Byte* bytes, Word place, Choose choose) {
    const Role role = syntax_.role;
    const Each<Words> contexts = scrambled(role == opcode ? opcode_contexts() : operand_contexts());
    const Word trust = (echo_.length > 0) + (echo_.length > 6) + (echo_.length > 24);
    Word node = 0;
    while (node < Tree::first_leaf) {
      const bool choice =
          mixer_.choose(contexts, node, by_past_[role][trust][Byte(syntax_.opcodes)],
                        by_fork_[role][node], choose);
      node = trees_[role].children[node][choice];
    }
    syntax_.read(bytes[place] = node - Tree::first_leaf);
    echo_.follow(bytes, place + 1, role, syntax_);
  }

 private:
  using Contexts = std::array<Word, 4 * group_count>;

  Word last_opcodes(int count) const {
    const std::uint64_t some = syntax_.opcodes << (64 - 8 * count);
    return hash(hash(some >> 32, 0), some);
  }

  Contexts opcode_contexts() const {
    const Syntax& s = syntax_;
    return {s.last_instruction,
            last_opcodes(6),
            last_opcodes(4),
            last_opcodes(2),
            s.last_call,
            s.bytes & 0xFFFFFF,
            echo_.byte | echo_.opcode_misses << 9 | std::min(echo_.length, 15u) << 12,
            echo_.byte + last_opcodes(2)};
  }

  Contexts operand_contexts() const {
    const Syntax& s = syntax_;
    const bool is_local = s.role == local;
    const Word misses = echo_.operand_misses << 9 | s.role << 12;
    return {hash(s.instruction, s.last_instruction * 5),
            s.instruction + last_opcodes(4),
            s.instruction + (is_local           ? s.locals & 0xFFFF
                             : s.role == callee ? s.last_call
                                                : s.numbers & 0xFFFF),
            s.instruction,
            s.instruction + (is_local ? s.highest_local : hash(s.offsets[s.locals & 0xFF], 3)),
            s.instruction + last_opcodes(1 + is_local) +
                (is_local ? s.locals >> 8 & 0xFF : s.numbers >> 16),
            echo_.byte | misses | 1 << 16,
            echo_.adapted | misses | (echo_.length > 6) << 16 | (echo_.length > 0) << 17};
  }

  /// Equal values of different contexts must not share their counters.
  static Each<Words> scrambled(const Contexts& contexts) {
    auto groups = std::bit_cast<Each<Words>>(contexts);
    Words salt{1, 2, 3, 4};
    for (Words& group : groups) {
      group = (group + (salt += 4) * 0x3D4D51CBu) * 0x2F0B4C47u;
      group = (group ^ group >> 15) * 0x9E3779B1u ^ group >> 24;
    }
    return groups;
  }

  Syntax syntax_;
  Tree trees_[role_count];
  Each<Floats> by_past_[role_count][4][256]{};  ///< By trust in the echo, and by the last opcode.
  Each<Floats> by_fork_[role_count][Tree::first_leaf]{};
  Echo echo_;
  Mixer mixer_;
};

}  // namespace packer
