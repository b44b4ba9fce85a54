// The fragment half of anything that takes light: start_surface(), fill it in, and emit_surface().
// A shader that is drawn with blending defines BLENDED.
#include "baked.glsl"
#include "lighting.glsl"
#include "output.glsl"
#include "packing.glsl"

in vec3 world_position;
in vec3 world_normal;
in vec4 sunlight_and_clarity;

#ifdef MODE_SURFACES
layout(location = 1) out vec4 second_fragment;
#endif

void set_baked_light(inout Surface surface, vec4 texel)
{
#ifdef WITH_BAKED_LIGHT
  surface.occlusion = texel.a;
  surface.lamplight = get_baked_lamplight(texel);
#endif
}

// White and dull, with the baked light of the ground.
Surface start_surface()
{
  Surface surface = Surface(world_position, normalize(world_normal), vec3(1.0), 1.0, 1.0, 0.0, 50.0, vec3(0.0), vec3(0.0));
  set_baked_light(surface, get_baked_ground(world_position));
  return surface;
}

vec3 shade_directly(Surface surface)
{
  vec3 lighting = sunlight_and_clarity.rgb + ambient_colour;
#ifdef WITH_BAKED_LIGHT
  // Nothing here has a shadow, so occlusion stands in for one.
  lighting = to_display(to_linear(lighting) * mix(0.15, 1.0, surface.occlusion) + surface.lamplight);
#endif
  vec3 colour = surface.albedo * lighting;
#if defined(GLOWING) || defined(OWN_CODE)
  colour = to_display(to_linear(colour) + surface.emission);
#endif
#ifdef WITH_FOG
  colour = mix(fog_colour, colour, sunlight_and_clarity.a);
#endif
  return colour;
}

void emit_surface(Surface surface)
{
#ifndef BLENDED
  surface.alpha = 1.0;
#endif
#if defined(MODE_DIRECT)
  fragment = vec4(shade_directly(surface), surface.alpha);
#elif defined(MODE_SURFACES) && defined(BLENDED)
  fragment = vec4(surface.albedo, surface.alpha);
  second_fragment = vec4(pack_normal(surface.normal), surface.specular, surface.alpha);
#elif defined(MODE_SURFACES)
  fragment = vec4(surface.albedo, surface.occlusion);
  second_fragment = vec4(pack_normal(surface.normal), surface.specular, pack_power(surface.specular_power));
#elif defined(MODE_GLOW)
  fragment = vec4(surface.emission * surface.alpha * sunlight_and_clarity.a * sunlight_and_clarity.a, 0.0);
#elif defined(MODE_LINEAR)
  vec3 light = get_daylight(surface) + get_near_lamplight(surface) + surface.emission;
  fragment = vec4(add_fog_to_light(light, surface.position), surface.alpha);
#endif
}
