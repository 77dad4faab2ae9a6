// The methods of World for ways, lifts, and who fits where.

#include "bound.hpp"

GW_WORDS(Cover, none, open, shut);
GW_WORDS(Fit, no, crouched, upright);
GW_RECORD(Way, start, end, kind, steps, one_way, cover, opening, length, lift);
GW_RECORD(Lift, stops, shaft, speed, door_time, door_width, car_length, rider_gap, steps);

namespace gridwend::python {
namespace {

void bind_lifts(Class<BoundWorld>& type) {
  type.brief("add_lift", &World::add_lift, "lift"_a,
             "Add a lift, with a way for each pair of stops, and return its id.");
  type.brief("remove_lift", &World::remove_lift, "lift"_a, "Remove a lift and its ways.");
  type.brief("lift", &World::lift, "lift"_a, "The lift with this id; None if it has gone.");
  type.property("lifts", &World::lifts, "The ids of all lifts.");
  type.brief("elevation", &World::elevation, "floor"_a, "In millimetres; None for no such floor.");
  type.lengthy("set_elevation", &World::set_elevation, "floor"_a, "elevation"_a,
               "Raise or lower a floor. At first floor n lies n floor heights below 0.");
}

void bind_fit(Class<BoundWorld>& type) {
  type.property("measures", &World::measures, "The scale of the world and its narrow places.");
  type.brief("body", &World::body, "mover"_a, "The mover's body, if it has one.");
  type.brief("set_crawl", &World::set_crawl, "cell"_a, "crawl"_a = true, "Give a cell a low roof.");
  type.lengthy("fill_crawl", &World::fill_crawl, "area"_a, "crawl"_a = true, "floor"_a = 0,
               "The same for the rectangle (x, y, width, height).");
  type.brief("is_crawl", &World::is_crawl, "cell"_a, "Whether the cell has a low roof.");
  type.brief("fit_on", &World::fit_on, "cell"_a, "mover"_a, "How the mover fits on a cell.");
  type.brief("fit_through", &World::fit_through, "way"_a, "mover"_a, "How it fits through a way.");
  type.brief("movers_that_fit", &World::movers_that_fit, "way"_a,
             "The movers that would fit through a way if it were open.");
  type.brief("pace_on", &World::pace_on, "cell"_a, "mover"_a,
             "In millimetres a second; None if the mover has no body or does not fit.");
  type.brief("pace_through", &World::pace_through, "way"_a, "mover"_a, "The same in a way.");
  type.brief("time_through", &World::time_through, "way"_a, "mover"_a,
             "In milliseconds, with hatches and doors but no waiting.");
}

}  // namespace

void bind_ways(Class<BoundWorld>& type) {
  type.brief("add_way", &World::add_way, "way"_a, "Join two cells, and return the way's id.");
  type.brief("remove_way", &World::remove_way, "way"_a, "Remove the way with this id.");
  type.brief("way", &World::way, "way"_a, "The way with this id; None if it has gone.");
  type.property("ways", &World::ways, "The ids of all ways.");
  type.brief("set_open", &World::set_open, "way"_a, "open"_a, "Open or shut a hatch or grate.");
  bind_lifts(type);
  bind_fit(type);
}

}  // namespace gridwend::python
