#pragma once

#include "syntax.hpp"

namespace packer {

inline constexpr Word most_bytes = 1 << 21;

/// Follows the last stretch of code that had the same opcodes. Templates and inlining repeat
/// stretches with other locals and offsets, which a search for equal bytes would miss.
class Echo {
 public:
  Word byte = 0;     ///< One more than the byte that came next there, or 0 with no such stretch.
  Word adapted = 0;  ///< That operand, changed as the earlier operands were.
  Word length = 0;   ///< How many opcodes in a row it has foretold.
  Word opcode_misses = 0, operand_misses = 0;  ///< Three bits about its latest mistakes.

  /// Takes in the last of `size` bytes, which had this role. `syntax` has read it.
  void follow(const Byte* bytes, Word size, Role role, const Syntax& syntax) {
    if (role == opcode) {
      learn_opcode(bytes[size - 1]);
    } else if (byte != 0 && role != alignment) {
      learn_operand(bytes[size - 1], role);
    }
    if (syntax.role == opcode) begin_instruction(size, syntax.opcodes);

    const Word place = starts_[followed_] + (size - starts_[count_]);
    byte = followed_ != 0 && place < size ? bytes[place] + 1 : 0;
    adapted = byte == 0 ? 0 : syntax.role == local ? renamed_[byte - 1] : Byte(byte - 1 + shift_);
  }

 private:
  static constexpr int index_bits = 18;

  void learn_opcode(Byte actual) {
    const bool missed = byte != actual + 1u;
    opcode_misses = (opcode_misses << 1 | missed) & 7;
    length = missed ? 0 : length + 1;
    if (missed) followed_ = 0;
  }

  void learn_operand(Byte actual, Role role) {
    const bool both_missed = (operand_misses & 3) == 3;
    operand_misses = (byte != actual + 1u) | (adapted != actual) << 1 | both_missed << 2;
    if (role == local) renamed_[byte - 1] = actual;
    if (role == number || role == constant) shift_ = actual - (byte - 1);
  }

  void begin_instruction(Word place, std::uint64_t opcodes) {
    starts_[++count_] = place;
    Word& latest = latest_[hash(hash(opcodes >> 32, 1), opcodes) >> (32 - index_bits)];
    followed_ = followed_ != 0 ? followed_ + 1 : latest;
    latest = count_;
  }

  Word count_ = 0;     ///< The number of this instruction.
  Word followed_ = 0;  ///< That of its echo.
  Byte shift_ = 0;
  Byte renamed_[256]{};
  Word latest_[1 << index_bits]{};  ///< The instruction that last followed eight given opcodes.
  Word starts_[most_bytes + 1]{};
};

}  // namespace packer
