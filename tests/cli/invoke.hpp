#pragma once

#include <sstream>

#include "cli/command.hpp"

namespace gridwend::test {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

struct Terminal {
  bool colour = false;
  int columns = 0;
  int rows = 0;
};

/// Runs `gridwend ARGUMENTS` in this process; piped unless a terminal is given.
inline Outcome invoke(std::vector<std::string> arguments, Terminal terminal = {}) {
  std::ostringstream out;
  std::ostringstream err;
  cli::Console console{out,          err, terminal.colour, terminal.columns > 0, terminal.columns,
                       terminal.rows};
  const int status = cli::run(std::move(arguments), console);
  return {status, out.str(), err.str()};
}

}  // namespace gridwend::test
