/* Backgrounds, and the order in which a page is painted. */
#include "runtime/gui/behaviour.h"

#define BLACK ((KilnColour){0, 0, 0, 1})

KilnAsset *kiln_widget_get_texture(const KilnWidget *widget, KilnGuiAttribute attribute, vec2s *size)
{
  KilnAsset *texture =
      kiln_gui_kit_get_picture(widget->page->kit, kiln_widget_get_text(widget, attribute), widget->origin);
  int width = 0, height = 0;
  if (texture != NULL && !kiln_texture_get_size(texture, &width, &height)) {
    widget->page->is_loading = TRUE;
    texture = NULL;
  }
  *size = (vec2s){{(float)width, (float)height}};
  return texture;
}

void kiln_paint_scaled(KilnPainting *painting, KilnArea area, KilnPicture picture, vec2s size,
                       KilnScaling scaling)
{
  if (kiln_area_is_empty(area) || size.x <= 0 || size.y <= 0 || picture.tint.alpha == 0)
    return;
  if (kiln_area_is_empty(picture.part))
    picture.part = (KilnArea){0, 0, 1, 1};
  float across = area.width / size.x, down = area.height / size.y;
  if (scaling == KILN_SCALING_CONTAIN) {
    float width = size.x * fminf(across, down), height = size.y * fminf(across, down);
    area = (KilnArea){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height};
  } else if (scaling == KILN_SCALING_COVER) {
    KilnArea part = picture.part;
    float width = part.width * across / fmaxf(across, down),
          height = part.height * down / fmaxf(across, down);
    picture.part =
        (KilnArea){part.x + (part.width - width) / 2, part.y + (part.height - height) / 2, width, height};
  }
  kiln_painting_add_picture(painting, area, &picture);
}

/* The edges of three slices along one side, in pixels and in shares of the picture. */
typedef struct {
  float pixels[4], shares[4];
} Cuts;

/* Where the two ends do not fit, both shrink. */
static Cuts cut(float start, float length, float texels, vec2s ends, float scale)
{
  float sum = fmaxf(ends.x + ends.y, 1);
  ends = glms_vec2_scale(ends, fminf(texels / sum, 1));
  scale = fminf(scale, length / fminf(sum, texels));
  return (Cuts){{roundf(start), roundf(start + ends.x * scale), roundf(start + length - ends.y * scale),
                 roundf(start + length)},
                {0, ends.x / texels, 1 - ends.y / texels, 1}};
}

static void paint_slices(const KilnWidget *widget, KilnPainting *painting, KilnPicture picture, vec2s size)
{
  const double *sides = widget->values[KILN_GUI_SLICE]->numbers;
  float scale = kiln_widget_get_length(widget, KILN_GUI_SLICE_SCALE);
  Cuts across =
      cut(widget->box.x, widget->box.width, size.x, (vec2s){{(float)sides[3], (float)sides[1]}}, scale);
  Cuts down =
      cut(widget->box.y, widget->box.height, size.y, (vec2s){{(float)sides[0], (float)sides[2]}}, scale);
  picture.radius = 0;
  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++) {
      const float *x = across.pixels + column, *y = down.pixels + row, *u = across.shares + column,
                  *v = down.shares + row;
      KilnArea area = {x[0], y[0], x[1] - x[0], y[1] - y[0]};
      picture.part = (KilnArea){u[0], v[0], fmaxf(u[1] - u[0], 1e-5f), fmaxf(v[1] - v[0], 1e-5f)};
      if (!kiln_area_is_empty(area))
        kiln_painting_add_picture(painting, area, &picture);
    }
}

static void paint_picture(const KilnWidget *widget, KilnPainting *painting, float radius)
{
  vec2s size;
  KilnPicture picture = {kiln_widget_get_texture(widget, KILN_GUI_PICTURE, &size),
                         .tint = kiln_widget_get_colour(widget, KILN_GUI_TINT), .radius = radius};
  if (picture.texture == NULL || picture.tint.alpha == 0)
    return;
  const double *sides = widget->values[KILN_GUI_SLICE]->numbers;
  if (sides[0] + sides[1] + sides[2] + sides[3] > 0)
    paint_slices(widget, painting, picture, size);
  else
    kiln_paint_scaled(painting,
                      widget->kind == KILN_WIDGET_IMAGE ? kiln_widget_get_inside(widget) : widget->box,
                      picture, size, kiln_widget_get(widget, KILN_GUI_SCALING));
}

static void paint_background(const KilnWidget *widget, KilnPainting *painting, float radius)
{
  KilnRectangleLook look = {kiln_widget_get_colour(widget, KILN_GUI_FILL), .radius = radius};
  if (widget->values[KILN_GUI_FILL_BOTTOM]->extent != KILN_EXTENT_AUTO) {
    look.gradient = KILN_GRADIENT_DOWN;
    look.end_colour = kiln_widget_get_colour(widget, KILN_GUI_FILL_BOTTOM);
  }
  if (look.colour.alpha > 0 || look.end_colour.alpha > 0)
    kiln_painting_add_rectangle(painting, widget->box, &look);
  if (kiln_widget_has_text(widget, KILN_GUI_PICTURE) &&
      !kiln_widget_get_behaviour(widget)->paints_own_picture)
    paint_picture(widget, painting, radius);
}

static void paint_outline(const KilnWidget *widget, KilnPainting *painting, float radius)
{
  float width = kiln_widget_get_length(widget, KILN_GUI_OUTLINE_WIDTH);
  KilnRectangleLook look = {.radius = radius,
                            .outline_width = fmaxf(roundf(width), 1),
                            .outline_colour = kiln_widget_get_colour(widget, KILN_GUI_OUTLINE)};
  if (width > 0 && look.outline_colour.alpha > 0)
    kiln_painting_add_rectangle(painting, widget->box, &look);
}

void kiln_widget_paint(KilnWidget *widget, KilnPainting *painting)
{
  float opacity = (float)kiln_widget_get_number(widget, KILN_GUI_OPACITY);
  if (!kiln_widget_is_present(widget) || opacity == 0)
    return;
  kiln_painting_push_opacity(painting, opacity);
  if (kiln_painting_shows(painting, widget->box)) {
    const KilnBehaviour *behaviour = kiln_widget_get_behaviour(widget);
    float radius = kiln_widget_get_length(widget, KILN_GUI_RADIUS);
    paint_background(widget, painting, radius);
    if (behaviour->paint != NULL)
      behaviour->paint(widget, painting);
    paint_outline(widget, painting, radius);
  }

  gboolean clips = kiln_widget_get(widget, KILN_GUI_CLIP);
  if (clips)
    kiln_painting_push_clip(painting, widget->box);
  KILN_WIDGET_FOREACH (child, widget)
    kiln_widget_paint(child, painting);
  if (clips)
    kiln_painting_pop_clip(painting);
  kiln_painting_pop_opacity(painting);
}

/* It lies outside the widget by its style's margin, and follows the widget's corners. */
static void paint_focus_ring(KilnPage *page, KilnPainting *painting)
{
  KilnWidget *ring = page->focus_ring;
  KilnArea shown = kiln_widget_get_shown_box(page->focus);
  if (kiln_area_is_empty(shown) || !kiln_widget_is_shown(page->focus))
    return;
  float margin = kiln_widget_get_length(ring, KILN_GUI_MARGIN), opacity = 1;
  float radius = fmaxf(kiln_widget_get_length(page->focus, KILN_GUI_RADIUS) + margin,
                       kiln_widget_get_length(ring, KILN_GUI_RADIUS));
  for (const KilnWidget *above = page->focus; above != NULL; above = above->parent)
    opacity *= (float)kiln_widget_get_number(above, KILN_GUI_OPACITY);
  ring->box = kiln_area_grow(shown, margin);
  kiln_painting_push_opacity(painting, opacity);
  paint_background(ring, painting, radius);
  paint_outline(ring, painting, radius);
  kiln_painting_pop_opacity(painting);
}

static void paint_bars(KilnPainting *painting, KilnArea outside, KilnArea inside)
{
  float right = inside.x + inside.width, bottom = inside.y + inside.height;
  const KilnArea bars[] = {
      {outside.x, outside.y, outside.width, inside.y - outside.y},
      {outside.x, bottom, outside.width, outside.y + outside.height - bottom},
      {outside.x, inside.y, inside.x - outside.x, inside.height},
      {right, inside.y, outside.x + outside.width - right, inside.height},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(bars); i++)
    if (bars[i].width >= 0.5f && bars[i].height >= 0.5f)
      kiln_painting_fill(painting, bars[i], BLACK);
}

void kiln_page_paint(KilnPage *page, KilnPainting *painting)
{
  kiln_page_settle(page);
  page->is_loading = FALSE;
  KilnArea box = page->frame.box;
  float bar = box.height * (float)kiln_widget_get_number(page->root, KILN_GUI_BARS);
  paint_bars(painting, (KilnArea){page->corner.x, page->corner.y, page->target.x, page->target.y},
             kiln_area_inset(box, (KilnInsets){.top = bar, .bottom = bar}));

  double fade_seconds = kiln_widget_get_number(page->root, KILN_GUI_FADE_IN);
  kiln_painting_push_opacity(painting,
                             page->age < fade_seconds ? glm_smooth((float)(page->age / fade_seconds)) : 1);
  kiln_painting_push_clip(painting, box);
  kiln_widget_paint(page->root, painting);
  if (kiln_page_shows_focus(page))
    paint_focus_ring(page, painting);
  if (page->tooltip != NULL)
    kiln_widget_paint(page->tooltip, painting);
  kiln_painting_pop_clip(painting);
  kiln_painting_pop_opacity(painting);
}
