/* Plays a game on the game's own allocator, again and again, with memory running out in a new place
 * each time. A call must then give GW_OUT_OF_MEMORY and succeed when it is made again, the answers
 * must be the usual ones, and every byte must come back.
 *
 * With no argument each allocation fails in turn. With "large", the map is larger and there is a
 * budget that only requests of 64 KiB or more are held to, which is what a library built without
 * exceptions can survive. */

#include <gridwend.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Header {
  void* start;
  size_t size, alignment;
} Header;

static size_t least_failing_size; /* Smaller requests are not counted, and never fail. */
static long countdown;            /* The request that takes it to 0 fails. */
static size_t ceiling =
    SIZE_MAX; /* From then on, the call cannot hold as much as it then wanted. */
static size_t outstanding;
static int32_t side;
static uint64_t hash;

static void check(int condition, const char* what) {
  if (condition) return;
  fprintf(stderr, "%s (the last message is \"%s\")\n", what, gw_last_message());
  exit(1);
}

static void* allocate(size_t size, size_t alignment, void* user) {
  check(user == &outstanding && size > 0, "allocate has the wrong arguments");
  if (size >= least_failing_size) {
    if (--countdown == 0) ceiling = outstanding + size - 1;
    if (outstanding + size > ceiling) return NULL;
  }
  char* start = malloc(sizeof(Header) + alignment + size);
  check(start != NULL, "the system has no memory");
  char* memory = start + sizeof(Header) + alignment;
  memory -= (uintptr_t)memory % alignment;
  const Header header = {start, size, alignment};
  memcpy(memory - sizeof header, &header, sizeof header);
  outstanding += size;
  return memory;
}

static void deallocate(void* memory, size_t size, size_t alignment, void* user) {
  Header header;
  memcpy(&header, (char*)memory - sizeof header, sizeof header);
  check(user == &outstanding && header.size == size && header.alignment == alignment,
        "deallocate has the wrong arguments");
  outstanding -= size;
  free(header.start);
}

static const char* running;

static void die(const char* message, void* user) {
  fprintf(stderr, "%s in %s: %s\n", (const char*)user, running, message);
  exit(1);
}

/* Returns whether to make the call again. */
static int ran_short(gw_status status) {
  const int was_short = ceiling != SIZE_MAX;
  if (status != GW_OK || least_failing_size == 0) ceiling = SIZE_MAX;
  check(status == GW_OK || (status == GW_OUT_OF_MEMORY && was_short), running);
  return status != GW_OK;
}

#define MUST(call)                          \
  for (running = #call; ran_short(call);) { \
  }

static void see(int64_t fact) { hash = (hash ^ (uint64_t)fact) * 0x100000001B3; }

static void search(const gw_world* world, gw_id mover, gw_cell goal) {
  const gw_cell start = {0, 0, 0};
  gw_field* field = NULL;
  gw_cost cost = 0;
  size_t count = 0;
  MUST(gw_field_create(world, mover, &field));
  MUST(gw_field_compute(field, &(gw_goal){.cell = goal}, 1, NULL));
  MUST(gw_field_cost(field, &start, 1, &cost));
  see(cost);

  gw_finder* finder = NULL;
  gw_path* path = NULL;
  MUST(gw_finder_create(world, mover, &finder));
  MUST(gw_path_create(&path));
  MUST(gw_finder_find(finder, &(gw_path_query){.from = start, .to = goal}, NULL, path));
  MUST(gw_path_cells(path, NULL, 0, &count));
  see((int64_t)count);
  gw_path_free(path);
  gw_finder_free(finder);

  gw_turn_search* turns = NULL;
  gw_unit unit;
  gw_unit_defaults(&unit);
  unit.move_rate = side / 4;
  MUST(gw_turn_search_create(world, &turns));
  MUST(gw_turn_search_range(turns, &unit, NULL, NULL, 0, &count));
  see((int64_t)count);
  gw_turn_search_free(turns);

  gw_crowd* crowd = NULL;
  gw_id agent = 0;
  gw_agent_move move;
  MUST(gw_crowd_create(world, &crowd));
  MUST(gw_crowd_add(crowd, start, NULL, mover, &agent));
  MUST(gw_crowd_follow(crowd, agent, field));
  gw_field_free(field);
  MUST(gw_crowd_step(crowd, 0, &move, 1, &count));
  see(move.status);
  gw_crowd_free(crowd);
}

static void read_files(void) {
  static const char tiled[] =
      "<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'>"
      "<tileset firstgid='1' tilecount='3'/><layer name='Walls' width='2' height='2'>"
      "<data encoding='base64' compression='zstd'>KLUv/QRYgQAAAQAAAAIAAAADAACAAAAAAN82zro=</data>"
      "</layer></map>";
  gw_map* map = NULL;
  size_t count = 0;
  MUST(gw_read_map("keep.tmx", tiled, sizeof tiled - 1, NULL, &map));
  MUST(gw_check_level(map, &(gw_cell){1, 1, 0}, 1, NULL, NULL, 0, &count));
  see((int64_t)count);
  gw_map_free(map);
  gw_release_results();
}

static uint64_t play(long failing_request) {
  countdown = failing_request;
  hash = 1;
  gw_world* world = NULL;
  int32_t floor = 0;
  gw_id id = 0;
  gw_mover mover;
  gw_mover_defaults(&mover);
  MUST(gw_world_create(side, side, NULL, NULL, &world));
  MUST(gw_world_fill(world, (gw_rect){side / 2, 0, 1, side - 1}, GW_TERRAIN_WALL, 0));
  MUST(gw_world_add_floor(world, (gw_rect){0, 0, side, side}, NULL, &floor));
  const gw_cell stairs = {side - 1, 0, 0};
  MUST(gw_world_add_way(world, &(gw_way){.from = stairs, .to = {0, 0, 1}, .steps = 1}, &id));
  MUST(gw_world_add_mover(world, &mover, &id));

  gw_bytes save;
  MUST(gw_world_to_bytes(world, &save));
  gw_world_free(world);
  MUST(gw_world_from_bytes(save.data, save.size, INT64_MAX, &world));
  gw_bytes_free(&save);
  check(gw_set_allocator(NULL) != GW_OK, "the allocator was replaced while in use");
  if (least_failing_size == 0) ceiling = SIZE_MAX;
  search(world, id, (gw_cell){side - 1, side - 1, 1});
  gw_world_free(world);
  read_files();
  check(outstanding == 0 && gw_allocated_bytes() == 0, "memory is left when every handle has gone");
  return hash;
}

int main(int argc, char** argv) {
  const int is_large = argc > 1 && strcmp(argv[1], "large") == 0;
  side = is_large ? 256 : 20;
  least_failing_size = is_large ? 64 << 10 : 0;
  gw_set_fatal_handler(die, "a fatal error");
  check(gw_set_allocator(&(gw_allocator){allocate, deallocate, &outstanding}) == GW_OK,
        "the allocator was refused");
  const uint64_t usual = play(0);
  const long requests = -countdown;
  check(requests > (is_large ? 4 : 100), "the allocator is hardly used");
  if (is_large) {
    /* The ceiling is still there after a game that never ran short. */
    for (size_t budget = least_failing_size; ceiling == SIZE_MAX; budget += budget / 2) {
      ceiling = budget;
      check(play(0) == usual, "an answer has changed");
    }
  } else {
    for (long nth = 1; nth <= requests; ++nth) check(play(nth) == usual, "an answer has changed");
  }
  check(gw_set_allocator(NULL) == GW_OK, "the default allocator did not come back");
  return 0;
}
