#pragma once

#include <CLI/CLI.hpp>

namespace gridwend::cli {

/// Lays `--help` out for 80 columns, without CLI11's notes on types and on options that clash.
class HelpLayout : public CLI::Formatter {
 public:
  HelpLayout();
  std::string make_option(const CLI::Option* option, bool is_positional) const override;
  std::string make_subcommand(const CLI::App* command) const override;
};

}  // namespace gridwend::cli
