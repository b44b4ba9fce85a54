#include "editor/gui/easel.h"

#define MARGIN 16 /* Of the user's pixels, around a screen that is fitted in. */
#define LEAST_ZOOM 0.05f
#define MOST_ZOOM 6.0f

/* An island stands in for the map. */
static void paint_minimap(gpointer unused, KilnPainting *painting, KilnArea box)
{
  vec2s centre = {{box.x + box.width / 2, box.y + box.height / 2}};
  float radius = 0.42f * fminf(box.width, box.height);
  kiln_painting_fill(painting, box, (KilnColour){0.16f, 0.33f, 0.45f, 1});
  kiln_painting_add_circle(painting, centre, radius, &(KilnRectangleLook){{0.76f, 0.7f, 0.5f, 1}});
  kiln_painting_add_circle(painting, centre, 0.9f * radius, &(KilnRectangleLook){{0.36f, 0.52f, 0.27f, 1}});
  kiln_painting_add_rectangle(painting,
                              (KilnArea){centre.x - radius / 2, centre.y - radius / 3, radius, radius / 1.5f},
                              &(KilnRectangleLook){.outline_width = 1, .outline_colour = KILN_WHITE});
}

KilnEasel *kiln_easel_new(KilnProject *project)
{
  KilnEasel *easel = g_new(KilnEasel, 1);
  *easel = (KilnEasel){project,
                       kiln_problems_new(),
                       .screen = {{KILN_STANDARD_WIDTH, KILN_STANDARD_HEIGHT}},
                       .view = {{KILN_STANDARD_WIDTH, KILN_STANDARD_HEIGHT}},
                       .pixel_ratio = 1,
                       .fitted_share = 1};
  return easel;
}

static void drop_page(KilnEasel *easel)
{
  g_clear_pointer(&easel->page, kiln_page_free);
  g_clear_pointer(&easel->kit, kiln_gui_kit_free);
  g_clear_pointer(&easel->translator, kiln_translator_free);
}

void kiln_easel_free(KilnEasel *easel)
{
  drop_page(easel);
  g_clear_pointer(&easel->fonts, kiln_fonts_free);
  kiln_problems_unref(easel->problems);
  g_free(easel->language);
  g_free(easel);
}

void kiln_easel_show(KilnEasel *easel, const KilnXml *xml)
{
  KilnProject *project = easel->project;
  KilnVfs *vfs = project->vfs;
  drop_page(easel);
  kiln_problems_clear(easel->problems);
  if (easel->fonts == NULL || easel->listing_revision != project->listing_revision) {
    g_clear_pointer(&easel->fonts, kiln_fonts_free);
    easel->fonts = kiln_fonts_new(vfs, project->art_problems);
    easel->listing_revision = project->listing_revision;
  }
  easel->translator = kiln_translator_new(vfs, easel->problems);
  if (easel->language != NULL)
    kiln_translator_set_language(easel->translator, easel->language);
  easel->kit = kiln_gui_kit_new(&(KilnGuiKitDesc){vfs,
                                                  project->assets,
                                                  easel->problems,
                                                  easel->fonts,
                                                  easel->translator,
                                                  {.paint_minimap = paint_minimap}});

  g_autoptr(GError) error = NULL;
  easel->page = xml != NULL ? kiln_page_new(easel->kit, xml, &error) : NULL;
  if (error != NULL)
    kiln_problems_add_error(easel->problems, error, (KilnOrigin){0});
  if (easel->page != NULL)
    easel->page->age = kiln_widget_get_number(easel->page->root, KILN_GUI_FADE_IN);
  kiln_easel_update(easel, 0);
}

static float get_zoom(const KilnEasel *easel)
{
  vec2s room = glms_vec2_subs(easel->view, 2 * MARGIN * easel->pixel_ratio);
  float fitted = fminf(room.x / easel->screen.x, room.y / easel->screen.y) / easel->fitted_share;
  return easel->zoom > 0 ? easel->zoom : fmaxf(fitted, LEAST_ZOOM);
}

KilnArea kiln_easel_get_screen(const KilnEasel *easel)
{
  vec2s size = glms_vec2_scale(easel->screen, get_zoom(easel));
  return (KilnArea){roundf((easel->view.x - size.x) / 2 + easel->pan.x),
                    roundf((easel->view.y - size.y) / 2 + easel->pan.y), size.x, size.y};
}

void kiln_easel_zoom(KilnEasel *easel, float factor, vec2s point)
{
  float before = get_zoom(easel);
  easel->zoom = glm_clamp(before * factor, LEAST_ZOOM, MOST_ZOOM);
  vec2s from_middle = glms_vec2_sub(point, glms_vec2_scale(easel->view, 0.5f));
  easel->pan = glms_vec2_muladds(glms_vec2_sub(easel->pan, from_middle), easel->zoom / before, from_middle);
}

void kiln_easel_fit(KilnEasel *easel)
{
  easel->zoom = 0;
  easel->pan = glms_vec2_zero();
}

void kiln_easel_update(KilnEasel *easel, double seconds)
{
  if (easel->page == NULL)
    return;
  KilnArea screen = kiln_easel_get_screen(easel);
  easel->page->corner = (vec2s){{screen.x, screen.y}};
  kiln_page_update(easel->page, screen.width, screen.height, seconds);
}

/* Sky over grass stands in for the world behind the page. */
void kiln_easel_paint(KilnEasel *easel, KilnPainting *painting)
{
  KilnArea screen = kiln_easel_get_screen(easel);
  kiln_painting_add_rectangle(
      painting, screen,
      &(KilnRectangleLook){{0.29f, 0.38f, 0.48f, 1}, KILN_GRADIENT_DOWN, {0.27f, 0.35f, 0.27f, 1}});
  if (easel->page != NULL)
    kiln_page_paint(easel->page, painting);
}

char *kiln_easel_dup_complaint(KilnEasel *easel, const char *path)
{
  g_autoptr(GArray) problems = kiln_problems_dup_list(easel->problems);
  if (problems->len == 0)
    return NULL;
  const KilnProblem *first = &g_array_index(problems, KilnProblem, 0);
  g_autofree char *text = g_strcmp0(first->origin.path, path) == 0
                              ? g_strdup_printf(_("Line %d: %s"), first->origin.line, first->text)
                              : kiln_origin_format(first->origin, first->text);
  return problems->len == 1 ? g_steal_pointer(&text)
                            : g_strdup_printf(_("%s (and %u more)"), text, problems->len - 1);
}
