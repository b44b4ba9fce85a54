// Draws round the silhouettes in a mask whose channels are those of KilnHighlight. The result is premultiplied.
in vec2 screen_uv;
uniform sampler2D mask;
uniform vec2 reach; // The width of an outline, as a share of the mask.
out vec4 colour;

const vec3 HOVERED_COLOUR = vec3(1.0);
const vec3 SELECTED_COLOUR = vec3(1.0, 0.52, 0.08);
const vec3 LATEST_COLOUR = vec3(1.0, 0.82, 0.29);
const vec3 GHOST_COLOUR = vec3(0.5, 0.85, 1.0);

vec4 read_mask(vec2 offset)
{
  return textureLod(mask, screen_uv + offset * reach, 0.0);
}

void lay(vec3 paint, float opacity)
{
  colour = mix(colour, vec4(paint, 1.0), opacity);
}

void main()
{
  vec4 inside = read_mask(vec2(0.0));

  // Each tap lies between texels, and so looks at four.
  vec4 around = read_mask(vec2(0.75, 0.25)) + read_mask(vec2(-0.25, 0.75));
  around += read_mask(vec2(-0.75, -0.25)) + read_mask(vec2(0.25, -0.75));
  vec4 edge = clamp((around - 4.0 * inside) * 1.6, 0.0, 1.0);

  colour = vec4(0.0);
  lay(HOVERED_COLOUR, 0.7 * edge.r + 0.08 * inside.r);
  lay(SELECTED_COLOUR, edge.g);
  lay(LATEST_COLOUR, edge.b);
  lay(GHOST_COLOUR, edge.a + 0.12 * inside.a);
}
