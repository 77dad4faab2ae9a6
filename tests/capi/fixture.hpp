#pragma once

#include <gridwend.h>
#include <gtest/gtest.h>

#include <string>

#define OK(call) ASSERT_EQ(call, GW_OK) << gw_last_message()

/// Expects `call` to succeed, and `answer` to equal `expected` after it.
#define GIVES(call, answer, expected) \
  OK(call);                           \
  EXPECT_EQ(answer, expected)

inline std::string text(gw_cell cell) {
  return std::to_string(cell.x) + ',' + std::to_string(cell.y) + ',' + std::to_string(cell.floor);
}

template <class Options>
Options usual(void (*defaults)(Options*)) {
  Options options;
  defaults(&options);
  return options;
}

/// An open 10x10 floor on a 4-way grid.
struct C : testing::Test {
  C() {
    gw_world_options options;
    gw_world_options_defaults(&options);
    options.grid.neighbourhood = GW_NEIGHBOURHOOD_FOUR;
    gw_world_create(10, 10, nullptr, &options, &world);
    gw_field_create(world, 0, &field);
    gw_field_compute(field, &corner, 1, nullptr);
  }
  ~C() override {
    gw_world_free(world);
    gw_field_free(field);
  }

  const gw_goal corner{};
  gw_world* world = nullptr;
  gw_field* field = nullptr;
  gw_cell cells[100] = {};
  gw_cell cell{};
  gw_cost cost = 0;
  gw_id id = 0;
  gw_id ids[4] = {};
  gw_bool flag = 0;
  int32_t number = 0;
  size_t count = 0;
};
