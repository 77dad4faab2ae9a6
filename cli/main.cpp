#include "cli/command.hpp"

int main(int argc, char** argv) {
  gridwend::cli::Console console = gridwend::cli::standard_console();
  return gridwend::cli::run({argv + 1, argv + argc}, console);
}
