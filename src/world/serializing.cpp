#include "world/serializing.hpp"

namespace gridwend::detail {
namespace {

template <class Enum>
void serialize_choice(Archive& archive, std::optional<Enum>& choice, Enum last) {
  bool is_made = choice.has_value();
  Enum value = choice.value_or(Enum{});
  archive(is_made, UpTo{value, last});
  if (archive.is_loading() && is_made) choice = value;
}

}  // namespace

void serialize(Archive& archive, Body& body) {
  // The bindings make this fail to compile if a member is added and not saved.
  auto& [width, height, move_speed, climb_speed, hover_height, flies, climbs, opens_hatches,
         drops] = body;
  archive(width, height, move_speed, climb_speed, hover_height, flies, climbs, opens_hatches,
          drops);
}

void serialize(Archive& archive, Measures& measures) {
  auto& [cell_size, floor_height, crawl_height, crawl_width, widest_croucher, tallest_croucher,
         crouched_height, crouch_pace, duct_pace, spiral_pace, fall_speed, hatch_time] = measures;
  archive(cell_size, floor_height, crawl_height, crawl_width, widest_croucher, tallest_croucher,
          crouched_height, crouch_pace, duct_pace, spiral_pace, fall_speed, hatch_time);
}

void serialize(Archive& archive, WorldLimits& limits) {
  auto& [max_side, max_cells, max_floors] = limits;
  archive(max_side, max_cells, max_floors);
}

void serialize(Archive& archive, TerrainCost& cost) {
  archive(UpTo{cost.terrain, Terrain(0xFFFF)}, cost.cost);
}

void serialize(Archive& archive, Climbing& climbing) {
  auto& [max_up, max_down, up_cost, down_cost, flies] = climbing;
  archive(max_up, max_down, up_cost, down_cost, flies);
}

void serialize(Archive& archive, LayerWeight& named) {
  archive(named.layer, named.weight);
  archive.require(named.weight >= 0 && named.weight <= max_entry_cost,
                  "a layer's weight is out of range");
}

void serialize(Archive& archive, Mover& mover) {
  auto& [costs, footprint, shuns, neighbourhood, corners, lengths, body, tiles, climbing, layers] =
      mover;
  archive(costs, footprint, lengths, body, tiles, climbing, layers);
  archive.list(shuns.size(), [&archive, &kinds = shuns](std::size_t i) {
    archive(UpTo{archive.is_loading() ? kinds.emplace_back() : kinds[i], WayKind::lift});
  });
  serialize_choice(archive, neighbourhood, Neighbourhood::eight);
  serialize_choice(archive, corners, Corners::always);
}

void serialize(Archive& archive, Way& way) {
  auto& [from, to, kind, steps, one_way, cover, opening, length, lift] = way;
  archive(from, to, UpTo{kind, WayKind::lift}, steps, one_way, UpTo{cover, Cover::shut}, opening,
          length, lift);
}

void serialize(Archive& archive, Lift& lift) {
  auto& [stops, shaft, speed, door_time, door_width, car_length, rider_gap, steps] = lift;
  archive(stops, shaft, speed, door_time, door_width, car_length, rider_gap, steps);
}

void serialize(Archive& archive, Surcharge& surcharge) { archive(surcharge.cell, surcharge.extra); }

void serialize(Archive& archive, Overlay& overlay) {
  auto& [blocked, dearer, closed_ways, only_floor, layers] = overlay;
  archive(blocked, dearer, closed_ways, only_floor, layers);
}

}  // namespace gridwend::detail
