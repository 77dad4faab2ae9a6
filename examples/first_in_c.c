// [first]
#include <gridwend.h>
#include <stdio.h>

int main(void) {
  gw_world* world = NULL;
  gw_field* hunt = NULL;
  const gw_goal hero = {{30, 9, 0}, 0};
  const gw_cell monsters[2] = {{2, 2, 0}, {35, 15, 0}};
  gw_cell steps[2];

  const int failed = gw_load_map("maps/keep.txt", NULL, &world) ||
                     gw_field_create(world, 0, &hunt) || gw_field_compute(hunt, &hero, 1, NULL) ||
                     gw_field_next(hunt, monsters, 2, steps);
  if (failed) fprintf(stderr, "%s\n", gw_last_message());
  for (int i = 0; i < 2 && !failed; ++i) printf("step to (%d,%d)\n", steps[i].x, steps[i].y);

  gw_field_free(hunt);
  gw_world_free(world);
  return failed;
}
// [/first]
