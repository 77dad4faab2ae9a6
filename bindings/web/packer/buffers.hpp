#pragma once

#include "model.hpp"

#define PACKER_EXPORT(name) extern "C" [[clang::export_name(#name)]] auto name

namespace packer {

// JavaScript makes a new instance for each module, and reads and writes these itself.
inline constinit Scores scores{};
inline constinit Byte plain[most_bytes]{};
inline constinit Byte packed[most_bytes]{};
inline constinit Model model;

PACKER_EXPORT(scores_at)() { return +scores; }
PACKER_EXPORT(plain_at)() { return +plain; }
PACKER_EXPORT(packed_at)() { return +packed; }

}  // namespace packer
