#include "cli/command.hpp"
#include "holders.hpp"

NB_MODULE(_native, module) {
  using namespace gridwend::python;
  // A program may well exit with worlds still alive.
  nb::set_leak_warnings(false);
  translate_refusals();
  prepare_conversions();
  prepare_for_forks();
  module.attr("__version__") = GRIDWEND_VERSION;

  define_generated(module);
  define_world();
  define_trees();
  define_next();
  define_turns(module);
  define_pictures();
  define_parts();

  module.def(
      "run_command",
      [](const std::vector<std::string>& arguments) {
        gridwend::cli::Console console = gridwend::cli::standard_console();
        return gridwend::cli::run(arguments, console);
      },
      "arguments"_a, "Run `gridwend ARGUMENTS` and return its exit status.");
}
