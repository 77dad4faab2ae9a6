#pragma once

// The parts of the add-on, in the order in which they declare their classes.

namespace gridwend::godot {

struct Class;

/// All that api/ describes. `library` gets the free functions and the constants.
void declare_library(Class& library);
/// The members of those classes that are written by hand.
void declare_shortcuts(Class& library);
void declare_steering();
void declare_astar_grid();

}  // namespace gridwend::godot
