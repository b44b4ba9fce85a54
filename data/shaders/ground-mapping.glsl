// Where a layer's textures are read at a point of the ground: from above, at two offsets if it is DETILED, and
// from two sides as well if it is STEEP.
#include "two-taps.glsl"

uniform vec4 tiling;
uniform float steep_below; // The upward part of the normal at which the sides begin to show.

struct Mapping {
  vec2 even_uv, odd_uv;   // From above.
  vec2 east_uv, north_uv; // From the sides.
  float odd_share;        // Of the top.
  float side_share;
  float east_share; // Of the sides.
};

// The one reading that counts most.
struct Projection {
  vec2 uv;
  vec3 along_u, along_v;
  float certainty; // Falls to 0 where another takes over.
};

vec2 zigzag(vec2 phase)
{
  vec2 ramp = abs(fract(phase) * 2.0 - 1.0);
  return ramp * ramp * (3.0 - 2.0 * ramp);
}

vec2 get_band_offset(float band)
{
  return fract(fract(band * vec2(0.137, 0.219)) * fract(band * vec2(0.381, 0.293)) * 37.0);
}

// The ground is cut into winding bands, each narrower than the texture and showing it at an offset of its own.
// Even and odd bands are read apart, so each reading jumps only where it has no share.
void cut_into_bands(inout Mapping mapping, vec2 uv)
{
  vec2 winding = zigzag(vec2(dot(uv, vec2(0.23, -0.37)), dot(uv, vec2(-0.91, 0.79))));
  float band = dot(uv, vec2(1.13, 0.7)) + dot(winding, vec2(1.1, 0.45));
  mapping.even_uv += get_band_offset(2.0 * floor(band / 2.0 + 0.5));
  mapping.odd_uv += get_band_offset(2.0 * floor(band / 2.0) + 1.0);
  mapping.odd_share = smoothstep(0.36, 0.64, 1.0 - abs(fract(band / 2.0) * 2.0 - 1.0));
}

Mapping map_ground(vec2 uv, vec3 position, vec3 normal)
{
  Mapping mapping = Mapping(uv, uv, uv, uv, 0.0, 0.0, 0.0);
#ifdef DETILED
  cut_into_bands(mapping, uv);
#endif
#ifdef STEEP
  vec3 repeats = position * length(tiling.xy);
  mapping.east_uv = vec2(repeats.z, -repeats.y) + tiling.zw;
  mapping.north_uv = vec2(repeats.x, -repeats.y) + tiling.zw;
  mapping.side_share = 1.0 - smoothstep(steep_below - 0.2, steep_below, normal.y);
  mapping.east_share = smoothstep(0.4, 0.6, abs(normal.x) / (abs(normal.x) + abs(normal.z) + 0.0001));
#endif
  return mapping;
}

vec4 read_ground(sampler2D map, Mapping mapping, Footprint footprint)
{
  vec4 texel = read_footprint(map, mapping.even_uv, footprint);
#ifdef DETILED
  texel = mix(texel, read_footprint(map, mapping.odd_uv, footprint), mapping.odd_share);
#endif
#ifdef STEEP
  vec4 side = mix(texture(map, mapping.north_uv), texture(map, mapping.east_uv), mapping.east_share);
  texel = mix(texel, side, mapping.side_share);
#endif
  return texel;
}

// For maps that only change the light, which are not worth a reading each.
Projection choose_projection(Mapping mapping)
{
  vec2 turn = normalize(tiling.xy);
  Projection chosen = Projection(mapping.even_uv, vec3(turn.x, 0.0, -turn.y), vec3(-turn.y, 0.0, -turn.x), 1.0);
#ifdef DETILED
  chosen.uv = mapping.odd_share > 0.5 ? mapping.odd_uv : mapping.even_uv;
  chosen.certainty = abs(mapping.odd_share * 2.0 - 1.0);
#endif
#ifdef STEEP
  if (mapping.side_share > 0.5) {
    bool is_east = mapping.east_share > 0.5;
    chosen.uv = is_east ? mapping.east_uv : mapping.north_uv;
    chosen.along_u = is_east ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
    chosen.along_v = vec3(0.0, -1.0, 0.0);
    chosen.certainty = abs(mapping.east_share * 2.0 - 1.0);
  }
  chosen.certainty *= abs(mapping.side_share * 2.0 - 1.0);
#endif
  chosen.certainty = min(2.0 * chosen.certainty, 1.0);
  return chosen;
}
