#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "gridwend/base/result.hpp"

namespace gridwend::draw {

struct Colour {
  std::uint8_t red = 0, green = 0, blue = 0;
  bool operator==(const Colour&) const = default;
};

/// Pixels in memory, row by row from the top left.
class Image {
 public:
  Image(int width, int height, Colour background)
      : width_(width), height_(height), pixels_(std::size_t(width) * height, background) {}

  int width() const { return width_; }
  int height() const { return height_; }
  Colour at(int x, int y) const { return pixels_[std::size_t(y) * width_ + x]; }

  /// Does nothing for a pixel outside the image.
  void set(int x, int y, Colour colour) {
    if (x >= 0 && y >= 0 && x < width_ && y < height_)
      pixels_[std::size_t(y) * width_ + x] = colour;
  }

  Result<void> write_png(const std::string& path) const;
  /// The bytes of that file.
  Result<std::string> to_png() const;

 private:
  int width_;
  int height_;
  std::vector<Colour> pixels_;
};

}  // namespace gridwend::draw
