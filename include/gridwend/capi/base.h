/* The conventions of the C interface.
 *
 * - A call returns GW_OK, or a status that gw_last_message explains. One that fails changes
 *   nothing.
 * - A handle comes from a call and goes back to its `_free`, which accepts NULL. Handles keep their
 *   world alive, so they may be freed in any order.
 * - Fill options with their `_defaults` call before setting fields. NULL options are the defaults.
 *   Without that call, a 0 in a field whose default is not 0 is refused.
 * - A list goes to `out`, which has room for `capacity` items, and its length to `count`. If it
 *   does not fit, the status is GW_SHORT_BUFFER and only `count` is written. With a NULL `out`, a
 *   call just counts, and moves nothing.
 * - A pointer inside a result lasts as long as the handle if it is text that the handle holds, and
 *   otherwise until the thread's next call that gives such a pointer, or to gw_release_results.
 * - No argument is kept after the call, unless its comment says so.
 * - A callback gets the `user` pointer given with it, and may only read from gridwend.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define GW_LINKAGE extern "C"
#else
#define GW_LINKAGE extern
#endif

#if defined(_WIN32) && defined(gridwend_c_EXPORTS)
#define GW_API GW_LINKAGE __declspec(dllexport)
#elif defined(_WIN32)
#define GW_API GW_LINKAGE
#else
#define GW_API GW_LINKAGE __attribute__((visibility("default")))
#endif

typedef int32_t gw_status;
enum {
  GW_OK,
  GW_OUT_OF_BOUNDS,
  GW_STALE_ID,
  GW_TOO_LARGE,
  GW_OVERFLOW,
  GW_INVALID_ARGUMENT,
  GW_BAD_FORMAT,
  GW_FILE_ERROR,
  GW_SHORT_BUFFER,
  GW_OUT_OF_MEMORY
};

/** 0 or 1, and four bytes wide in every language. */
typedef int32_t gw_bool;

/** Names something that can be removed. 0 is none; as a mover, it is the default one. */
typedef uint64_t gw_id;

typedef int32_t gw_cost;

enum {
  GW_UNSET = INT32_MIN,     /**< An optional number that is not given. */
  GW_UNLIMITED = INT32_MAX, /**< As a radius or a limit: none. */
  GW_NO_WAY = INT32_MAX,    /**< As a cost: there is no route. */
  GW_NOWHERE = -1           /**< The floor of a cell that stands for "none". */
};

enum { GW_TERRAIN_WALL = 0, GW_TERRAIN_FLOOR = 1 };

#define GW_NO_BUDGET INT64_MAX
#define GW_ALL_TEAMS UINT32_MAX

typedef struct gw_cell {
  int32_t x, y, floor;
} gw_cell;

typedef struct gw_offset {
  int32_t x, y;
} gw_offset;

typedef struct gw_rect {
  int32_t x, y, width, height;
} gw_rect;

/** Bytes that a call has made, such as a save. They last until gw_bytes_free. */
typedef struct gw_bytes {
  const uint8_t* data;
  size_t size;
  void* owner; /**< For gridwend's own use. */
} gw_bytes;

/** Frees the bytes, and sets every field to 0. It accepts NULL, and bytes that are all 0. */
GW_API void gw_bytes_free(gw_bytes* bytes);

/** Why this thread's last failed call failed, in UTF-8. It lasts until the next one fails. */
GW_API const char* gw_last_message(void);

/** Frees what this thread's last results point into. A thread's end does the same. */
GW_API void gw_release_results(void);

/** The source of the library's memory. Each thread that uses the library may call it. */
typedef struct gw_allocator {
  /** Returns memory of that size, which is never 0, and alignment, or NULL if there is none. */
  void* (*allocate)(size_t size, size_t alignment, void* user);
  /** Gets memory back, with the size and alignment that it was asked for. It never gets NULL. */
  void (*deallocate)(void* memory, size_t size, size_t alignment, void* user);
  void* user;
} gw_allocator;

/** Call it while no other thread is in the library. NULL brings back the default. It fails unless
 * gw_allocated_bytes is 0. */
GW_API gw_status gw_set_allocator(const gw_allocator* allocator);

/** It is 0 once every handle, every gw_bytes and every thread's results have been freed. */
GW_API size_t gw_allocated_bytes(void);

/** Hears of a fault that no call can report. The program is aborted if it returns. */
typedef void (*gw_fatal_handler)(const char* message, void* user);

/** The default handler, which NULL brings back, prints the message to stderr. */
GW_API void gw_set_fatal_handler(gw_fatal_handler handler, void* user);

/** Such as "0.1.0". */
GW_API const char* gw_version(void);
