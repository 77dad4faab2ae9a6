#include "gridwend/io/chase_scene.hpp"
#include "pursuit.hpp"

namespace gridwend::python {
namespace {

using std::filesystem::path;
using BoundScene = Alone<ChaseScene, true>;

void bind_chase_scene(nb::module_& module) {
  Class<BoundScene> type(module, "ChaseScene", "A world, a chase, and a script for the party.");
  type.lengthy(
      "advance",
      [](ChaseScene& scene) {
        take(scene.advance());
        return listed(scene.pursuit().events());
      },
      "Play the script and the chase for one tick, and return what happened.");
  type.property("is_over", &ChaseScene::is_over, "Whether the scene has ended.");
  type.property("name", &ChaseScene::name, "The scene's own name.");
  type.property("hunter_names", &ChaseScene::hunter_names, "The hunters' names, by tag.");
  type.property(
      "party", [](const ChaseScene& scene) { return scene.pursuit().party(); }, "Where it is.");
  type.property(
      "orders", [](const ChaseScene& scene) { return listed(scene.pursuit().orders()); },
      "What each hunter is doing.");
  type.lengthy(
      "copy_world", [](const ChaseScene& scene) { return BoundWorld(scene.world().clone()); },
      "A copy of the world as it is now.");
  type.lengthy(
      "save", [](const ChaseScene& scene) { return scene.pursuit().save(); },
      "The chase as it is now, which a `Pursuit` on `copy_world()` can go on from.");

  module.def(
      "read_chase_scene",
      [](const path& file, std::uint64_t max_file_bytes) {
        return BoundScene{without_gil([&] { return read_chase_scene(file, {max_file_bytes}); })};
      },
      "path"_a, nb::kw_only(), "max_file_bytes"_a = ChaseFileOptions().max_file_bytes,
      "Read a JSON scene.");
  module.def(
      "parse_chase_scene",
      [](const Bytes& text) {
        return BoundScene{without_gil([&] { return parse_chase_scene(text.bytes); })};
      },
      "text"_a, "`read_chase_scene` from memory.");
}

}  // namespace

void bind_chase_files(nb::module_& module) {
  bind_chase_scene(module);
  module.def("format_chase_save", format_chase_save, "state"_a,
             "A save as JSON, with a format version and a checksum.");
  module.def(
      "parse_chase_save",
      [](const Bytes& text) {
        return Shown<PursuitState>{without_gil([&] { return parse_chase_save(text.bytes); }), true};
      },
      "text"_a, "Read that text back. One that is cut, corrupted or too new is refused.");
  module.def(
      "write_chase_save",
      [](const path& file, const PursuitState& state) {
        without_gil([&] { return write_chase_save(file, state); });
      },
      "path"_a, "state"_a, "An earlier file is replaced only once the new one has been written.");
  module.def(
      "read_chase_save",
      [](const path& file, std::uint64_t max_file_bytes) {
        return Shown<PursuitState>{
            without_gil([&] { return read_chase_save(file, {max_file_bytes}); }), true};
      },
      "path"_a, nb::kw_only(), "max_file_bytes"_a = ChaseFileOptions().max_file_bytes,
      "`parse_chase_save` from a file.");
}

}  // namespace gridwend::python
