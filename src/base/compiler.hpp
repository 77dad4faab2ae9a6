#pragma once

// Hints for the optimiser, in each compiler's spelling. None of them changes an answer.

#if defined(__GNUC__) || (defined(__clang__) && !defined(_MSC_VER))
#define GW_ALWAYS_INLINE [[gnu::always_inline]] inline
#define GW_NOINLINE [[gnu::noinline]]
/// Inlines every call that the function makes.
#define GW_FLATTEN [[gnu::flatten]]
#define GW_COLD [[gnu::cold]]
/// The function writes to no memory.
#define GW_PURE [[gnu::pure]]
#define GW_NO_UNROLL _Pragma("GCC unroll 1")
#else
#define GW_ALWAYS_INLINE __forceinline
#define GW_NOINLINE __declspec(noinline)
#define GW_FLATTEN
#define GW_COLD
#define GW_PURE
#define GW_NO_UNROLL
#endif
