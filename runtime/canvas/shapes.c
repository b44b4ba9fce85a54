/* Turns shapes into triangles. An edge is smoothed by a strip, one pixel wide, whose outer vertices are
 * transparent. That needs neither multisampling nor work in the fragment shader. */
#include "runtime/canvas/batches.h"

enum {
  MOST_CORNER_STEPS = 24
};

/* A rounded rectangle, drawn as rings of vertices from the outside in. */
typedef struct {
  KilnArea area;
  float radius, angle;
  gboolean is_smooth;
  KilnArea part; /* Of the texture. */
  const KilnRectangleLook *look;

  KilnPainting *painting;
  GArray *indices;
  int corner_steps;
  guint n_rings;
  guint32 last_ring; /* Its first vertex. */
} Shape;

static const KilnPaintSource plain_colour;

static void add_indices(GArray *indices, guint32 first, guint32 second, guint32 third)
{
  g_array_append_vals(indices, ((guint32[]){first, second, third}), 3);
}

static guint32 count_ring_vertices(const Shape *shape)
{
  return 4 * (shape->corner_steps + 1);
}

static KilnColour paint_over(KilnColour above, KilnColour below)
{
  float alpha = above.alpha + below.alpha * (1 - above.alpha);
  float share = alpha > 0 ? above.alpha / alpha : 0;
  return (KilnColour){glm_lerp(below.red, above.red, share), glm_lerp(below.green, above.green, share),
                      glm_lerp(below.blue, above.blue, share), alpha};
}

/* `offset` is from the middle, before turning. */
static void add_shape_vertex(Shape *shape, vec2s offset, float coverage, gboolean is_outline)
{
  const KilnArea area = shape->area, part = shape->part;
  const KilnRectangleLook *look = shape->look;
  vec2s share = {{offset.x / area.width + 0.5f, offset.y / area.height + 0.5f}};
  KilnColour colour = look->colour;
  if (look->gradient != KILN_GRADIENT_NONE)
    colour = kiln_colour_mix(colour, look->end_colour,
                             glm_clamp_zo(look->gradient == KILN_GRADIENT_DOWN ? share.y : share.x));
  if (is_outline)
    colour = paint_over(look->outline_colour, colour);
  colour.alpha *= coverage;

  if (shape->angle != 0)
    offset = glms_vec2_rotate(offset, shape->angle);
  vec2s position = {{area.x + area.width / 2 + offset.x, area.y + area.height / 2 + offset.y}};
  vec2s uv = {{part.x + part.width * share.x, part.y + part.height * share.y}};
  kiln_painting_add_vertex(shape->painting, position, uv, colour);
}

/* Adds the ring that lies `inset` pixels inside the edge, and joins it to the one before. */
static void add_ring(Shape *shape, float inset, float coverage, gboolean is_outline)
{
  static const vec2s corners[] = {{{1, 1}}, {{-1, 1}}, {{-1, -1}}, {{1, -1}}};
  inset = fminf(inset, fminf(shape->area.width, shape->area.height) / 2);
  float radius = shape->corner_steps > 0 ? fmaxf(shape->radius - inset, 0) : 0;
  vec2s reach = {{shape->area.width / 2 - inset - radius, shape->area.height / 2 - inset - radius}};

  guint32 ring = shape->painting->vertices->len, count = count_ring_vertices(shape);
  for (int corner = 0; corner < 4; corner++) {
    for (int step = 0; step <= shape->corner_steps; step++) {
      vec2s offset = glms_vec2_mul(corners[corner], reach);
      if (radius > 0) {
        float angle = ((float)corner + (float)step / (float)shape->corner_steps) * KILN_PI / 2;
        offset = glms_vec2_add(offset, (vec2s){{radius * cosf(angle), radius * sinf(angle)}});
      }
      add_shape_vertex(shape, offset, coverage, is_outline);
    }
  }
  for (guint32 i = 0; i < count && shape->n_rings > 0; i++) {
    guint32 next = (i + 1) % count;
    add_indices(shape->indices, shape->last_ring + i, shape->last_ring + next, ring + next);
    add_indices(shape->indices, shape->last_ring + i, ring + next, ring + i);
  }
  shape->last_ring = ring;
  shape->n_rings++;
}

/* In a zigzag from side to side, since a fan's long slivers are slow in software. */
static void fill_last_ring(Shape *shape)
{
  guint32 low = shape->last_ring, high = low + count_ring_vertices(shape) - 1;
  for (; low + 1 < high; low++, high--) {
    add_indices(shape->indices, low, low + 1, high);
    add_indices(shape->indices, low + 1, high - 1, high);
  }
}

static KilnArea get_bounds(const Shape *shape)
{
  KilnArea area = shape->area;
  if (shape->angle != 0) {
    float cosine = fabsf(cosf(shape->angle)), sine = fabsf(sinf(shape->angle));
    float width = area.width * cosine + area.height * sine, height = area.width * sine + area.height * cosine;
    area = (KilnArea){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height};
  }
  return kiln_area_grow(area, fmaxf(shape->look->blur, shape->is_smooth ? 0.75f : 0));
}

static void add_edge(Shape *shape, float inset, float outer_coverage, gboolean is_outline_outside,
                     gboolean is_outline_inside)
{
  float half_width = shape->is_smooth ? 0.5f : 0;
  if (shape->is_smooth || outer_coverage > 0)
    add_ring(shape, inset - half_width, outer_coverage, is_outline_outside);
  add_ring(shape, inset + half_width, 1, is_outline_inside);
}

static void add_shape(KilnPainting *painting, const KilnPaintSource *source, Shape shape)
{
  const KilnRectangleLook *look = shape.look;
  gboolean has_fill =
      look->colour.alpha > 0 || (look->gradient != KILN_GRADIENT_NONE && look->end_colour.alpha > 0);
  gboolean has_outline = look->outline_width > 0 && look->outline_colour.alpha > 0 && !(look->blur > 0);
  if (kiln_area_is_empty(shape.area) || !(has_fill || has_outline))
    return;
  shape.radius =
      fminf(fmaxf(fmaxf(shape.radius, look->blur), 0), fminf(shape.area.width, shape.area.height) / 2);
  shape.is_smooth = shape.is_smooth || shape.radius > 0 || shape.angle != 0;
  shape.painting = painting;
  shape.indices = kiln_painting_start_shape(painting, source, get_bounds(&shape));
  if (shape.indices == NULL)
    return;
  if (shape.radius > 0)
    shape.corner_steps =
        (int)fminf(ceilf(1.8f * sqrtf(shape.radius + fmaxf(look->blur, 0))), MOST_CORNER_STEPS);

  if (look->blur > 0) {
    /* An S-curve, close to a Gaussian's. */
    const float coverages[] = {0, 0.05f, 0.22f, 0.5f, 0.78f, 0.95f, 1};
    for (int i = 0; i < (int)G_N_ELEMENTS(coverages); i++)
      add_ring(&shape, look->blur * (float)(i - 3) / 3, coverages[i], FALSE);
  } else {
    add_edge(&shape, 0, 0, has_outline, has_outline);
  }
  if (has_outline)
    add_edge(&shape, fmaxf(look->outline_width, 1), 1, TRUE, FALSE);
  if (has_fill)
    fill_last_ring(&shape);
}

void kiln_painting_add_rectangle(KilnPainting *painting, KilnArea area, const KilnRectangleLook *look)
{
  KilnRectangleLook crisp = *look;
  if (look->outline_width > 0)
    crisp.outline_width = fmaxf(roundf(look->outline_width), 1);
  add_shape(painting, &plain_colour, (Shape){kiln_area_snap(area), look->radius, .look = &crisp});
  if (look->blur > 0 && look->outline_width > 0)
    kiln_painting_add_rectangle(painting, area,
                                &(KilnRectangleLook){.radius = look->radius,
                                                     .outline_width = look->outline_width,
                                                     .outline_colour = look->outline_colour});
}

void kiln_painting_fill(KilnPainting *painting, KilnArea area, KilnColour colour)
{
  kiln_painting_add_rectangle(painting, area, &(KilnRectangleLook){colour});
}

void kiln_painting_add_circle(KilnPainting *painting, vec2s centre, float radius,
                              const KilnRectangleLook *look)
{
  KilnArea area = kiln_area_grow((KilnArea){centre.x, centre.y}, radius);
  add_shape(painting, &plain_colour, (Shape){area, radius, .look = look});
}

void kiln_painting_add_line(KilnPainting *painting, vec2s from, vec2s to, float width, KilnColour colour)
{
  colour.alpha *= fminf(width, 1);
  width = fmaxf(width, 1);
  float length = glms_vec2_distance(from, to);
  KilnArea area = {(from.x + to.x - length) / 2, (from.y + to.y - width) / 2, length, width};
  add_shape(painting, &plain_colour,
            (Shape){area, .angle = atan2f(to.y - from.y, to.x - from.x), .is_smooth = TRUE,
                    .look = &(KilnRectangleLook){colour}});
}

void kiln_painting_add_triangle(KilnPainting *painting, const vec2s corners[3], KilnColour colour)
{
  /* Scaling about the centre of the inscribed circle moves all three edges equally far. */
  vec2s centre = glms_vec2_zero(), low = corners[0], high = corners[0];
  float perimeter = 0;
  for (int i = 0; i < 3; i++) {
    float opposite = glms_vec2_distance(corners[(i + 1) % 3], corners[(i + 2) % 3]);
    centre = glms_vec2_add(centre, glms_vec2_scale(corners[i], opposite));
    perimeter += opposite;
    low = glms_vec2_minv(low, corners[i]);
    high = glms_vec2_maxv(high, corners[i]);
  }
  float doubled_area =
      glms_vec2_cross(glms_vec2_sub(corners[1], corners[0]), glms_vec2_sub(corners[2], corners[0]));
  float radius = fabsf(doubled_area) / perimeter;
  if (!(radius > 0))
    return;
  centre = glms_vec2_divs(centre, perimeter);
  float spread = fminf(0.5f / radius, 0.25f);
  KilnArea bounds = {low.x, low.y, high.x - low.x, high.y - low.y};
  bounds = kiln_area_grow(bounds, spread * fmaxf(bounds.width, bounds.height));
  GArray *indices = kiln_painting_start_shape(painting, &plain_colour, bounds);
  if (indices == NULL)
    return;

  guint32 first = painting->vertices->len;
  for (guint32 i = 0; i < 3; i++) {
    vec2s shift = glms_vec2_scale(glms_vec2_sub(corners[i], centre), spread);
    guint32 inner =
        kiln_painting_add_vertex(painting, glms_vec2_sub(corners[i], shift), glms_vec2_zero(), colour);
    guint32 outer = kiln_painting_add_vertex(painting, glms_vec2_add(corners[i], shift), glms_vec2_zero(),
                                             (KilnColour){0});
    guint32 next_inner = first + (i + 1) % 3 * 2;
    add_indices(indices, inner, outer, next_inner + 1);
    add_indices(indices, inner, next_inner + 1, next_inner);
  }
  add_indices(indices, first, first + 2, first + 4);
}

static KilnPaintFilter choose_filter(const KilnPicture *picture, const Shape *shape)
{
  int width = 0, height = 0;
  if (picture->pixels != NULL) {
    width = picture->pixels->width;
    height = picture->pixels->height;
  } else if (!kiln_texture_get_size(picture->texture, &width, &height)) {
    return KILN_PAINT_SHRUNK;
  }
  /* Texels for each pixel. A strip that is squeezed only one way, like a frame's side, must stay sharp. */
  float across = fabsf(shape->part.width) * (float)width / shape->area.width;
  float down = fabsf(shape->part.height) * (float)height / shape->area.height;
  if (fminf(across, down) > 1.4f)
    return KILN_PAINT_SHRUNK;
  gboolean is_exact = fabsf(across - 1) + fabsf(down - 1) < 1e-4f && picture->angle == 0;
  return picture->is_sharp || is_exact ? KILN_PAINT_NEAREST : KILN_PAINT_LINEAR;
}

void kiln_painting_add_picture(KilnPainting *painting, KilnArea area, const KilnPicture *picture)
{
  if (picture->texture == NULL && picture->pixels == NULL)
    return;
  gboolean is_whole = picture->part.width == 0 && picture->part.height == 0;
  gboolean has_tint = picture->tint.red + picture->tint.green + picture->tint.blue + picture->tint.alpha != 0;
  KilnRectangleLook look = {has_tint ? picture->tint : KILN_WHITE};
  Shape shape = {picture->angle == 0 ? kiln_area_snap(area) : area, picture->radius, picture->angle,
                 .part = is_whole ? (KilnArea){0, 0, 1, 1} : picture->part, .look = &look};
  KilnPaintSource source = {picture->pixels == NULL ? picture->texture : NULL, picture->pixels,
                            .filter = choose_filter(picture, &shape)};
  add_shape(painting, &source, shape);
}

void kiln_painting_add_view(KilnPainting *painting, KilnArea area, const KilnDrawList *list)
{
  const KilnArea bottom_row_first = {0, 1, 1, -1};
  add_shape(
      painting, &(KilnPaintSource){.view = list, .filter = KILN_PAINT_LINEAR},
      (Shape){kiln_area_snap(area), .part = bottom_row_first, .look = &(KilnRectangleLook){KILN_WHITE}});
}
