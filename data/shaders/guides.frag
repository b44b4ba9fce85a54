// The editor's marks on the ground: a grid, the cells that are closed to movers, or the edges of triangles.
#include "output.glsl"
#include "screen.glsl"

in vec3 ground;
uniform sampler2D cell_map; // See guides.h.
uniform float tile_size;    // Metres, like the next.
uniform float cell_size;
uniform float line_width; // Pixels of the target.

const vec4 CLOSED_BY_GROUND = vec4(0.95, 0.12, 0.2, 0.5);
const vec4 CLOSED_BY_OBSTACLE = vec4(0.6, 0.15, 0.95, 0.65);
const float COARSER = 8.0; // Lines of the grid for each one of the next level.

// Grass is shorter than this, and so hides nothing.
const float SEEN_THROUGH_METRES = 0.35;

bool is_hidden()
{
  float own_depth = dot(ground - eye, camera_forward);
  vec2 uv = get_screen_uv();
  float solid_depth = read_view_depth(uv);
  float gap = own_depth - solid_depth;
  float rise = get_world_position(uv, solid_depth).y - ground.y;
  bool is_same_surface = gap < 0.004 * abs(own_depth);
  return !is_same_surface && (rise > SEEN_THROUGH_METRES || gap > 6.0 * SEEN_THROUGH_METRES);
}

// `pixel` is the metres that one pixel spans. Lines fade before they come so close as to shimmer.
float cover_lines(float spacing, vec2 pixel)
{
  vec2 pixels_apart = spacing / (pixel * line_width);
  vec2 pixels_away = abs(fract(ground.xz / spacing + 0.5) - 0.5) * spacing / pixel;
  vec2 cover = clamp(0.5 * line_width + 0.5 - pixels_away, 0.0, 1.0) * smoothstep(3.0, 9.0, pixels_apart);
  return max(cover.x, cover.y);
}

float cover_grid()
{
  vec2 pixel = max(fwidth(ground.xz), 1e-6);
  float fine = 0.3 * cover_lines(tile_size, pixel);
  float coarse = 0.6 * cover_lines(tile_size * COARSER, pixel);
  float coarsest = 0.8 * cover_lines(tile_size * COARSER * COARSER, pixel);
  return max(fine, max(coarse, coarsest));
}

vec4 read_cell()
{
  ivec2 cell = clamp(ivec2(ground.xz / cell_size), ivec2(0), 2 * textureSize(cell_map, 0) - 1);
  int states = int(texelFetch(cell_map, cell >> 1, 0).r * 255.0 + 0.5);
  int state = (states >> (2 * (cell.x & 1) + 4 * (cell.y & 1))) & 3;
  if (state == 0)
    return vec4(0.0);
  return state == 1 ? CLOSED_BY_GROUND : CLOSED_BY_OBSTACLE;
}

void main()
{
  vec4 mark = vec4(0.0);
#ifdef CELLS
  mark = read_cell();
#endif
#ifdef GRID
  float line = cover_grid();
  float alpha = mix(mark.a, 1.0, line);
  mark = vec4(mix(mark.rgb * mark.a, vec3(1.0), line) / max(alpha, 1e-4), alpha);
#endif
#ifdef EDGES
  mark = vec4(0.03, 0.05, 0.08, 0.35);
#endif
  emit_colour(mark.rgb, is_hidden() ? 0.0 : mark.a);
}
