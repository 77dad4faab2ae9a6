#pragma once

#include <cstdint>

namespace packer {

using Byte = std::uint8_t;
using Word = std::uint32_t;

inline Word hash(Word first, Word second) {
  const Word product = (first + second + 1) * 0x2F0B4C47u;
  return product ^ (product >> 15);
}

/// What a byte of WebAssembly code stands for.
enum Role : Byte { opcode, local, alignment, number, constant, callee, subcode, lane, role_count };

/// Follows WebAssembly's instructions a byte at a time. It only guides guesses, so it may be wrong:
/// it takes every section for code, and soon falls back into step after what it does not know.
struct Syntax {
  Role role = opcode;         ///< Of the next byte.
  Word instruction = 0;       ///< A hash of the bytes so far of this instruction.
  Word last_instruction = 0;  ///< The same for the whole of the one before.
  // Each of these is a history, with the latest in its lowest bits.
  std::uint64_t opcodes = 0;
  Word bytes = 0, locals = 0, numbers = 0;
  std::uint16_t last_call = 0;
  Byte offsets[256]{};     ///< For each local, the last offset of an access just after its use.
  Byte highest_local = 0;  ///< The highest that this function has set.

  void read(Byte byte) {
    const Role was = role;
    bytes = bytes << 8 | byte;
    instruction = hash(instruction, byte);
    role = role_after(byte);
    if (was == opcode) code_ = byte;
    if (was == subcode) code_ = byte ^ 0x80;
    if (was == local) locals = locals << 8 | byte;
    if (was == local && code_ != local_get && byte > highest_local) highest_local = byte;
    if ((bytes & 0xFFFFFF) == function_marker) highest_local = 0;
    if (was == number && code_ >= first_access) offsets[locals & 0xFF] = byte;
    if (role != opcode) return;

    if (was == constant || (was == number && code_ >= first_access))
      numbers = numbers << 16 | (instruction & 0xFFFF);
    if (was == callee) last_call = instruction;
    opcodes = opcodes << 8 | code_;
    last_instruction = instruction;
    instruction = 0;
  }

 private:
  static constexpr Word function_marker = 0xD7D8D9;  ///< See tools/binary.js.

  // The opcodes, from section 5.4 of the WebAssembly Core Specification 2.0.
  enum : Byte {
    block = 0x02,
    if_block = 0x04,
    branch = 0x0C,
    branch_if = 0x0D,
    call = 0x10,
    local_get = 0x20,
    local_tee = 0x22,
    global_get = 0x23,
    global_set = 0x24,
    first_access = 0x28,
    last_access = 0x3E,
    i32_const = 0x41,
    i64_const = 0x42,
    misc_prefix = 0xFC,
    vector_prefix = 0xFD,
    vector_const = 12,
    vector_shuffle = 13,
  };

  static Role first_operand_of(Byte code) {
    if (code >= local_get && code <= local_tee) return local;
    if (code >= first_access && code <= last_access) return alignment;
    if (code == i32_const || code == i64_const) return constant;
    if (code == call) return callee;
    if (code == misc_prefix || code == vector_prefix) return subcode;
    const bool has_number = (code >= block && code <= if_block) || code == branch ||
                            code == branch_if || code == global_get || code == global_set;
    return has_number ? number : opcode;
  }

  Role role_after(Byte byte) {
    if (role == opcode) return first_operand_of(byte);
    if (role == alignment) return number;
    if (role == lane) return ++lanes_read_ % 16 == 0 ? opcode : lane;
    if (role == subcode && code_ == vector_prefix && byte <= vector_shuffle)
      return byte < vector_const ? alignment : lane;
    return byte < 0x80 ? opcode : role;  // The top bit says that a number goes on.
  }

  Byte code_ = 0;
  Byte lanes_read_ = 0;
};

}  // namespace packer
