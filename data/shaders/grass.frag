#include "surface.glsl"

in vec3 root_colour;
in vec4 top_colour;
in vec2 card_uv;

uniform sampler2D card_map;

const float LEAST_OPACITY = 0.4;

void main()
{
  Surface surface = start_surface();
  float rise = 1.0 - card_uv.y;
#ifdef TEXTURED
  vec4 card = texture(card_map, card_uv);
  if (card.a < LEAST_OPACITY)
    discard;
  vec3 own = mix(root_colour, card.rgb * top_colour.rgb, min(4.0 * rise, 1.0));
#else
  vec3 own = mix(0.8 * root_colour, top_colour.rgb, min(1.3 * rise, 1.0));
#endif
  surface.albedo = mix(own, root_colour, top_colour.a);
  emit_surface(surface);
}
