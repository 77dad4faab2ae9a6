#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gridwend/io/points.hpp"

namespace gridwend::detail {

/// A cell in quotes for a message, cut short if it is long.
std::string quoted_cell(std::string_view cell);

/// Reads the numbers of one file, which all have the same decimal mark.
class Decimals {
 public:
  Decimals(DecimalMark mark, char separator);

  Result<float> read(std::string_view cell, std::size_t line);

  /// Fails if some number may have had its thousands grouped, and no other showed that it had not.
  Result<void> finish() const;

 private:
  char mark_;  ///< 0 until it is known.
  char separator_;
  bool settled_;
  std::optional<Error> doubt_;
};

}  // namespace gridwend::detail
