// The entry point that gridwend.gdextension names.

#include "addon.hpp"
#include "classes.hpp"

namespace gridwend::godot {
namespace {

constexpr const char* overview =
    "The functions and constants of gridwend, a navigation library for tile-based games.\n"
    "Start from a [GridwendTileMap], a [GridwendWorld] or a [GridwendAStarGrid2D].\n"
    "A cell is a [Vector2i], or a [Vector3i] whose `z` is its floor. A world that has any floor "
    "but "
    "0 gives every cell as a [Vector3i]. Costs are in steps, with `INF` where there is no way. An "
    "id is an [int], and 0 is none.\n"
    "Options may be given as their class or as a [Dictionary] of some of its properties. A list "
    "may "
    "be an [Array], a packed array or one bare item.\n"
    "A call that fails changes nothing, pushes an error, and returns an [enum Error], null or an "
    "empty value.";

/// An editor that finds a new extension rebuilds its help on a thread, and crashes if it quits
/// before that is done, as `--headless --import` would:
/// https://github.com/godotengine/godot/issues/111048. There is nothing to wait on, so such a run
/// is held up for a while.
void outlast_the_help() {
  const Variant main = singleton("Engine"_name);
  const bool is_new =
      main.call("is_editor_hint"_name).is_true() && main.call("get_main_loop"_name).is_true();
  if (is_new && singleton("DisplayServer"_name).call("get_name"_name).text() == "headless")
    singleton("OS"_name).call("call_deferred"_name, {{"delay_msec"}, 3'000});
}

void start(void*, GDExtensionInitializationLevel level) {
  if (level == GDEXTENSION_INITIALIZATION_EDITOR) {
    load_help();
    outlast_the_help();
  }
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  Name::make_all();
  Class& library = declare_class("Gridwend", "Object", overview);
  declare_library(library);
  declare_shortcuts(library);
  declare_steering();
  declare_astar_grid();
  register_classes();
}

void stop(void*, GDExtensionInitializationLevel level) {
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  unregister_classes();
  Name::drop_all();
}

}  // namespace
}  // namespace gridwend::godot

#ifdef _WIN32
#define GW_ENTRY extern "C" __declspec(dllexport)
#else
#define GW_ENTRY extern "C" __attribute__((visibility("default")))
#endif

GW_ENTRY GDExtensionBool gridwend_start(GDExtensionInterfaceGetProcAddress find,
                                        GDExtensionClassLibraryPtr library,
                                        GDExtensionInitialization* stages) {
  using namespace gridwend::godot;
  if (!load_engine(find, library)) return false;
  if (!Variant::suits_engine()) {
    push_error("gridwend needs a build of Godot 4 with single precision");
    return false;
  }
  *stages = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, start, stop};
  return true;
}
