#include "ui/scene/renderer.h"

#include <bit>

#include "ui/scene/flat_parts.h"
#include "ui/scene/raster.h"
#include "ui/scene/shaded_colour.h"

namespace reins {
namespace {

using raster::Span;
using Floats = std::array<float, 3>;

constexpr Vec3 kSun{0.42, -0.34, 0.841};  // Towards it, in world.
constexpr int kMostSmoothedPixels =
    900'000;  // A larger picture is drawn without anti-aliasing, which would cost more than it shows.
constexpr int kShadowShrink = 2;
constexpr int kShadowBlur = 3;
constexpr int kLeastVectorSpan = 8;

Floats floats(const Vec3& v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}
float dot(const Floats& a, const Floats& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

/// An affine map from a solid's own vertices to the camera's frame.
class Placement {
 public:
  template <class Map>
  Placement(const Solid& solid, Map to_camera) {
    const Vec3 origin = to_camera(solid.X_WS.position);
    origin_ = floats(origin);
    for (int column = 0; column < 3; ++column) {
      Vec3 step;
      step[column] = solid.scale[column];
      const Floats image = floats(to_camera(solid.X_WS * step) - origin);
      for (int row = 0; row < 3; ++row) rows_[row][column] = image[row];
    }
  }

  /// False for a back-facing triangle.
  bool place(const MeshPart::Vertex* vertices, raster::Triangle& triangle) const {
    for (int i = 0; i < 3; ++i) {
      const Floats& p = vertices[i].position_m;
      triangle[i] = {dot(rows_[0], p) + origin_[0], dot(rows_[1], p) + origin_[1],
                     dot(rows_[2], p) + origin_[2]};
    }
    const auto& [a, b, c] = triangle;
    const Floats u{b.x - a.x, b.y - a.y, b.z - a.z}, v{c.x - a.x, c.y - a.y, c.z - a.z};
    return dot({u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]},
               {a.x, a.y, a.z}) < 0;
  }

 private:
  std::array<Floats, 3> rows_{};
  Floats origin_{};
};

/// Ambient light, the sun with its specular highlight, and a headlight, in a solid's own axes.
class Lighting {
 public:
  Lighting(const Quat& R_WS, const Quat& R_WC) {
    const Quat R_SW = inverse(R_WS);
    const Vec3 lamp = R_WC * Vec3{-0.35, -0.25, -0.903};
    up_ = floats(R_SW * Vec3{0, 0, 1});
    sun_ = floats(R_SW * kSun);
    lamp_ = floats(R_SW * lamp);
    glint_ = floats(R_SW * (1 / std::max(norm(lamp + kSun), 1e-6) * (lamp + kSun)));
  }

  /// An index into a palette.
  float shade(const Floats& normal) const {
    float glint = std::max(0.0F, dot(normal, glint_));
    for (int i = 0; i < 4; ++i) glint *= glint;
    const float light = 0.42F + 0.06F * dot(normal, up_) + 0.28F * std::max(0.0F, dot(normal, sun_)) +
                        0.36F * std::max(0.0F, dot(normal, lamp_)) + 0.14F * glint;
    return light * (255 / ShadedColour::kBrightest);
  }

 private:
  Floats up_{}, sun_{}, lamp_{}, glint_{};
};

/// Each channel times `weight` / 256.
QRgb scaled(QRgb colour, QRgb weight) {
  return (((colour & 0xFF00FF) * weight >> 8) & 0xFF00FF) |
         (((colour >> 8) & 0xFF00FF) * weight & 0xFF00FF00);
}

QRgb over(QRgb front, QRgb back) { return front + scaled(back, 256 - qAlpha(front)); }

/// A choice without a branch, which would keep a loop from being vectorised.
template <class Value>
Value select(bool first, Value a, Value b) {
  const auto a_bits = std::bit_cast<std::uint32_t>(a), b_bits = std::bit_cast<std::uint32_t>(b);
  return std::bit_cast<Value>(b_bits ^ ((a_bits ^ b_bits) & -static_cast<std::uint32_t>(first)));
}

QRgb average(QRgb a, QRgb b) { return (a & b) + (((a ^ b) & 0xFEFEFEFE) >> 1); }

/// A running mean over `count` values that lie `stride` apart.
void blur(std::uint8_t* values, int count, std::ptrdiff_t stride, std::vector<std::uint8_t>& line) {
  line.resize(count);
  for (int i = 0; i < count; ++i) line[i] = values[i * stride];
  const auto at = [&](int i) { return line[std::clamp(i, 0, count - 1)]; };
  int sum = 0;
  for (int i = -kShadowBlur; i <= kShadowBlur; ++i) sum += at(i);
  for (int i = 0; i < count; ++i) {
    values[i * stride] = static_cast<std::uint8_t>(sum / (2 * kShadowBlur + 1));
    sum += at(i + kShadowBlur + 1) - at(i - kShadowBlur);
  }
}

/// Flattens a solid along the sun's rays onto a level plane.
template <class Fill>
void castShadow(const Solid& solid, double plane_z_m, const Pose& X_CW, const raster::Lens& lens,
                Fill& fill) {
  const Placement flattened(solid,
                            [&](const Vec3& p) { return X_CW * (p - (p.z - plane_z_m) / kSun.z * kSun); });
  const auto& vertices = solid.surface->vertices;
  raster::Triangle triangle;
  for (std::size_t first = 0; first + 2 < vertices.size(); first += 3) {
    if (flattened.place(&vertices[first], triangle)) raster::draw(triangle, lens, fill);
  }
}

bool isOpaque(const Solid& solid) { return solid.colour.alpha >= 0.99; }
bool isDrawable(const Solid& solid) {
  constexpr double kFurthestM = 1e6;  // Beyond this, single precision draws nonsense.
  return solid.surface && norm(solid.X_WS * solid.scale) < kFurthestM && solid.colour.alpha > 0;
}

}  // namespace

QImage Renderer::render(const Picture& picture, const Viewpoint& viewpoint, QSize size, double pixel_ratio) {
  if (size.isEmpty()) return {};
  Picture backdrop_scene = picture;
  backdrop_scene.solids.clear();
  backdrop_scene.lines.clear();
  if (size != size_ || viewpoint != viewpoint_ || !looksTheSame(backdrop_scene, backdrop_picture_)) {
    backdrop_ = drawBackdrop(picture, viewpoint, size);
  }
  backdrop_picture_ = std::move(backdrop_scene);
  viewpoint_ = viewpoint;
  size_ = size;
  samples_ = size.width() * size.height() <= kMostSmoothedPixels ? 2 : 1;
  colours_.resize(static_cast<std::size_t>(size.width()) * size.height() * samples_ * samples_);
  nearness_.resize(colours_.size());
  touched_.assign(size.height(), {size.width() * samples_, 0});

  QImage image = backdrop_.copy();
  if (picture.floor_radius_m > 0 && viewpoint.X_WC.position.z > picture.floor_z_m)
    drawShadows(picture, image);
  for (const Solid& solid : picture.solids) {
    if (isDrawable(solid) && isOpaque(solid)) drawSolid<Pass::Opaque>(solid);
  }
  if (picture.table_z_m && viewpoint.X_WC.position.z > *picture.table_z_m) drawTableShadows(picture);
  // Only the nearest transparent surface is blended, so a ghost's inner surfaces are hidden.
  for (const auto draw : {&Renderer::drawSolid<Pass::Depth>, &Renderer::drawSolid<Pass::Blend>}) {
    for (const Solid& solid : picture.solids) {
      if (isDrawable(solid) && !isOpaque(solid)) (this->*draw)(solid);
    }
  }
  resolve(image);
  drawLines(picture, viewpoint, pixel_ratio, image);
  image.setDevicePixelRatio(pixel_ratio);
  return image;
}

template <Renderer::Pass Kind>
void Renderer::drawSolid(const Solid& solid) {
  static constexpr bool kBlends = Kind == Pass::Blend;
  // A depth bias in favour of the first surface prevents z-fighting.
  static constexpr float kDepthBias = kBlends ? 0.99999F : 1.00002F;
  const raster::Lens lens{size_.width() * samples_, size_.height() * samples_,
                          static_cast<float>(focalLengthPx(viewpoint_, size_.height() * samples_))};
  const Pose X_CW = inverse(viewpoint_.X_WC);
  const Placement placement(solid, [&](const Vec3& p_W) { return X_CW * p_W; });
  const Lighting lighting(solid.X_WS.rotation, viewpoint_.X_WC.rotation);
  ShadedColour palette(solid.colour);
  const auto fill = [&](Span span) {
    auto& [from_x, to_x] = touched_[span.y >> (samples_ - 1)];
    from_x = std::min(from_x, span.from_x);
    to_x = std::max(to_x, span.to_x);
    const std::size_t first = static_cast<std::size_t>(span.y) * lens.width + span.from_x;
    QRgb* colours = &colours_[first];
    float* nearness = &nearness_[first];
    const int count = span.to_x - span.from_x;
    const auto put = [&](int i, QRgb colour) {
      const float z = span.z + span.dz * static_cast<float>(i), old_z = nearness[i];
      const QRgb old = colours[i];
      const bool hidden = z < old_z * kDepthBias;
      nearness[i] = select(hidden, old_z, kBlends ? std::numeric_limits<float>::infinity() : z);
      if (Kind != Pass::Depth) colours[i] = select(hidden, old, kBlends ? over(colour, old) : colour);
    };
    const auto shade_at = [&](int i) {
      return ShadedColour::indexOf(span.shade + span.dshade * static_cast<float>(i));
    };
    // Most pixels lie on flat faces, where one colour lets the loop be vectorised.
    if (count >= kLeastVectorSpan && shade_at(0) == shade_at(count - 1)) {
      const QRgb colour = palette[shade_at(0)];
#pragma omp simd
      for (int i = 0; i < count; ++i) put(i, colour);
    } else {
      for (int i = 0; i < count; ++i) put(i, palette[shade_at(i)]);
    }
  };
  const auto& vertices = solid.surface->vertices;
  raster::Triangle triangle;
  for (std::size_t first = 0; first + 2 < vertices.size(); first += 3) {
    if (!placement.place(&vertices[first], triangle)) continue;
    for (std::size_t i = 0; i < 3; ++i) triangle[i].shade = lighting.shade(vertices[first + i].normal);
    raster::draw(triangle, lens, fill);
  }
}

void Renderer::resolve(QImage& image) {
  const std::size_t width = static_cast<std::size_t>(size_.width()) * samples_;
  for (int y = 0; y < size_.height(); ++y) {
    const int from_x = touched_[y].first / samples_, to_x = (touched_[y].second + samples_ - 1) / samples_;
    if (from_x >= to_x) continue;
    auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
    const QRgb* upper = &colours_[width * y * samples_];
    const QRgb* lower = upper + (samples_ - 1) * width;
    if (samples_ == 1) {
#pragma omp simd
      for (int x = from_x; x < to_x; ++x) pixels[x] = over(upper[x], pixels[x]) | 0xFF000000;
    } else {
#pragma omp simd
      for (std::ptrdiff_t x = from_x; x < to_x; ++x) {
        const QRgb colour =
            average(average(upper[2 * x], upper[2 * x + 1]), average(lower[2 * x], lower[2 * x + 1]));
        pixels[x] = over(colour, pixels[x]) | 0xFF000000;
      }
    }
    for (int row = y * samples_; row < (y + 1) * samples_; ++row) {
      const std::size_t first = width * row + static_cast<std::size_t>(from_x) * samples_;
      std::fill_n(&colours_[first], (to_x - from_x) * samples_, 0);
      std::fill_n(&nearness_[first], (to_x - from_x) * samples_, 0.0F);
    }
  }
}

/// Flattens what is above the table onto its plane, and darkens the samples that lie in that plane.
void Renderer::drawTableShadows(const Picture& picture) {
  constexpr float kSameDepth = 5e-4F;
  const raster::Lens lens{size_.width() * samples_, size_.height() * samples_,
                          static_cast<float>(focalLengthPx(viewpoint_, size_.height() * samples_))};
  const auto fill = [&](Span span) {
    const std::size_t first = static_cast<std::size_t>(span.y) * lens.width + span.from_x;
    QRgb* colours = &colours_[first];
    float* nearness = &nearness_[first];
#pragma omp simd
    for (int i = 0; i < span.to_x - span.from_x; ++i) {
      const float z = span.z + span.dz * static_cast<float>(i);
      const bool elsewhere = std::abs(nearness[i] - z) > kSameDepth * z;
      colours[i] = select(elsewhere, colours[i], scaled(colours[i], 196) | 0xFF000000);
      // Moved off the plane, so that no other shadow darkens it again.
      nearness[i] = select(elsewhere, nearness[i], nearness[i] * (1 + 3 * kSameDepth));
    }
  };
  const double table_z_m = picture.table_z_m.value();
  const Pose X_CW = inverse(viewpoint_.X_WC);
  for (const Solid& solid : picture.solids) {
    if (isDrawable(solid) && isOpaque(solid) && solid.X_WS.position.z > table_z_m)
      castShadow(solid, table_z_m, X_CW, lens, fill);
  }
}

/// Flattens the solids onto the floor along the sun's rays, into a small mask, and softens that.
void Renderer::drawShadows(const Picture& picture, QImage& image) {
  const raster::Lens lens{size_.width() / kShadowShrink + 1, size_.height() / kShadowShrink + 1,
                          static_cast<float>(focalLengthPx(viewpoint_, size_.height()) / kShadowShrink)};
  shadow_.assign(static_cast<std::size_t>(lens.width) * lens.height, 0);
  const auto mask = [&](int x, int y) { return &shadow_[static_cast<std::size_t>(y) * lens.width + x]; };
  QRect box;
  const auto fill = [&](const Span& span) {
    std::fill_n(mask(span.from_x, span.y), span.to_x - span.from_x, 56);
    box |= QRect(span.from_x, span.y, span.to_x - span.from_x, 1);
  };
  const Pose X_CW = inverse(viewpoint_.X_WC);
  for (const Solid& solid : picture.solids) {
    if (isDrawable(solid) && isOpaque(solid)) castShadow(solid, picture.floor_z_m, X_CW, lens, fill);
  }
  if (box.isEmpty()) return;
  box = box.adjusted(-kShadowBlur, -kShadowBlur, kShadowBlur, kShadowBlur) &
        QRect(0, 0, lens.width, lens.height);
  std::vector<std::uint8_t> line;
  for (int y = box.top(); y <= box.bottom(); ++y) blur(mask(box.left(), y), box.width(), 1, line);
  for (int x = box.left(); x <= box.right(); ++x) blur(mask(x, box.top()), box.height(), lens.width, line);
  box = QRect(box.topLeft() * kShadowShrink, box.size() * kShadowShrink) & image.rect();
  for (int y = box.top(); y <= box.bottom(); ++y) {
    auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
    const std::uint8_t* darkness = mask(0, y / kShadowShrink);
    for (int x = box.left(); x <= box.right(); ++x)
      pixels[x] = scaled(pixels[x], 256 - darkness[x / kShadowShrink]) | 0xFF000000;
  }
}

}  // namespace reins
