#include "output.glsl"
#include "screen.glsl"

in vec3 sheet_place;
in vec4 tint;
in vec4 haze_and_depth;

uniform mediump sampler2DArray sheet_map; // Premultiplied, so that filtering leaves no fringe.
uniform float covers;

#if defined(SOFT) && defined(MODE_LINEAR)
uniform float sharpness; // One over the metres in which a particle fades out before what is solid.
#endif

void main()
{
  vec4 texel = texture(sheet_map, sheet_place);
  float alpha = texel.a * tint.a;
#if defined(SOFT) && defined(MODE_LINEAR)
  float solid_depth = to_view_depth(texelFetch(depth_map, ivec2(gl_FragCoord.xy), 0).r);
  alpha *= clamp((solid_depth - haze_and_depth.w) * sharpness, 0.0, 1.0);
#endif
  emit_colour(texel.rgb / max(texel.a, 0.002) * tint.rgb + haze_and_depth.rgb, alpha);
  fragment.rgb *= alpha;

  // Against a transparent background, a glow is as opaque as it is bright.
  fragment.a = mix(min(max(fragment.r, max(fragment.g, fragment.b)), 1.0), alpha, covers);
}
