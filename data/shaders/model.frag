#include "material.glsl"

in vec2 first_uv;
in vec2 second_uv;
flat in vec3 instance_tint;
in vec4 baked_texel;

#include "material"

// Where fringe.frag draws the rest, the solid part of a leaf can be smaller.
#if defined(WITH_SOFT_FOLIAGE) && !defined(MODE_DEPTH) && !defined(OWN_CODE)
const float LEAST_OPACITY = 0.7;
#else
const float LEAST_OPACITY = 0.35;
#endif

// Still water in a basin, which mirrors the haze at a grazing angle.
void add_ripples(inout Surface surface)
{
  vec2 place = surface.position.xz * 3.0;
  vec2 slope = sin(place + 1.5 * sin(place.yx * 0.7 + seconds) + seconds * vec2(1.3, 1.9));
  surface.normal = normalize(surface.normal + 0.08 * vec3(slope.x, 0.0, slope.y));
  float grazing = 1.0 - max(dot(surface.normal, get_direction_to_eye(surface.position)), 0.0);
  surface.albedo = mix(vec3(0.13, 0.3, 0.36), 0.8 * fog_colour, grazing * grazing);
  surface.specular = 1.0;
  surface.specular_power = 160.0;
}

void main()
{
  Surface surface = start_surface();
  set_baked_light(surface, baked_texel);
  surface.normal = gl_FrontFacing ? surface.normal : -surface.normal;
  mat3 frame = get_tangent_frame(surface.normal, first_uv);
  vec2 uv = apply_parallax(first_uv, frame);

  vec4 base = read_footprint(base_map, uv, measure_footprint(first_uv));
#if defined(CUT_OUT) || defined(BLENDED)
  surface.albedo = base.rgb;
  surface.alpha = base.a;
#else
  surface.albedo = base.rgb * mix(instance_tint, vec3(1.0), base.a);
#endif
#ifdef OCCLUDED
  surface.occlusion *= texture(occlusion_map, second_uv).r;
#endif
  apply_maps(surface, uv, frame);
#ifdef RIPPLING
  add_ripples(surface);
#endif
#ifdef PAINT_SURFACE
  paint_surface(surface, uv);
#endif
#ifdef CUT_OUT
  if (surface.alpha < LEAST_OPACITY)
    discard;
#endif
  emit_surface(surface);
}
