#pragma once

#include <span>
#include <string>
#include <string_view>

#include "gridwend/base/function_ref.hpp"
#include "gridwend/base/result.hpp"

namespace gridwend::detail {

struct CsvRow {
  std::size_t line;                         ///< Where it starts, from 1.
  std::span<const std::string_view> cells;  ///< Trimmed, and without the empty ones at the end.
};

/// Visits the rows that are not empty until `visit` returns false. Fails on a stray quote.
Result<void> for_each_csv_row(std::string_view text, char separator,
                              FunctionRef<bool(const CsvRow&)> visit);

}  // namespace gridwend::detail
