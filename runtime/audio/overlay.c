#include "runtime/audio/overlay.h"

#include "runtime/audio/audio-private.h"

enum {
  MOST_ROWS = 20,
  RING_STEPS = 48
};

/* In rows of text, which grow with the view. */
#define PANEL_WIDTH 19.0f
#define METER_WIDTH 5.0f
#define MARGIN 0.6f

static const KilnColour bus_colours[KILN_N_BUSES] = {
    {0.9f, 0.9f, 0.9f, 1},  {0.8f, 0.6f, 1, 1}, {1, 0.7f, 0.3f, 1},
    {0.5f, 0.95f, 0.6f, 1}, {0.4f, 0.8f, 1, 1}, {1, 0.55f, 0.65f, 1},
};

typedef struct {
  KilnPainting *painting;
  KilnFonts *fonts;
  const KilnView *view;
  float row_height;
  vec2s pen;
} Overlay;

static void write_text(const Overlay *overlay, vec2s place, float width, KilnColour colour,
                       const char *string)
{
  KilnTextFormat format = {.size = overlay->row_height * 0.75f, .width = width, .max_lines = 1};
  g_autoptr(KilnText) text = kiln_text_new(overlay->fonts, string, &format);
  kiln_text_paint(text, overlay->painting, place.x, place.y,
                  &(KilnTextInk){colour, .outline_width = 1, .outline_colour = {0, 0, 0, 0.7f}});
}

/* With a meter, unless `level` is negative. */
G_GNUC_PRINTF(4, 5)
static void add_row(Overlay *overlay, KilnColour colour, float level, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *string = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  float row = overlay->row_height, width = (PANEL_WIDTH - (level >= 0 ? METER_WIDTH : 0)) * row;
  write_text(overlay, overlay->pen, width, colour, string);
  if (level >= 0) {
    KilnArea meter = {overlay->pen.x + width, overlay->pen.y + 0.3f * row, METER_WIDTH * row, 0.4f * row};
    kiln_painting_fill(overlay->painting, meter, (KilnColour){1, 1, 1, 0.15f});
    meter.width *= level;
    kiln_painting_fill(overlay->painting, meter, colour);
  }
  overlay->pen.y += row;
}

static char *dup_name(const KilnSound *sound)
{
  return kiln_path_dup_stem(sound->group->path);
}

static void paint_panel(Overlay *overlay, KilnAudio *audio)
{
  guint n_voices = audio->sounds->len;
  for (guint i = 0; i < audio->sounds->len; i++)
    n_voices -= ((KilnSound *)audio->sounds->pdata[i])->voice == 0;
  float row = overlay->row_height, n_rows = (float)(KILN_N_BUSES + 4 + MIN(n_voices, MOST_ROWS));
  KilnArea panel = {overlay->pen.x, overlay->pen.y, PANEL_WIDTH * row, n_rows * row};
  kiln_painting_add_rectangle(overlay->painting, kiln_area_grow(panel, MARGIN * row),
                              &(KilnRectangleLook){{0.05f, 0.06f, 0.08f, 0.82f}, .radius = row / 3});

  add_row(overlay, KILN_WHITE, -1, "%s", kiln_sound_device_get_name(&audio->device));
  for (KilnBus bus = 0; bus < KILN_N_BUSES; bus++)
    add_row(overlay, bus_colours[bus], audio->volumes[bus], "%s %.0f%%", kiln_bus_names[bus],
            audio->volumes[bus] * 100);
  double seconds;
  const char *track = kiln_audio_get_music(audio, &seconds);
  add_row(overlay, bus_colours[KILN_BUS_MUSIC], -1, _("Track: %s, %d:%02d"),
          track != NULL ? track : _("none"), (int)seconds / 60, (int)seconds % 60);
  add_row(overlay, KILN_WHITE, -1, _("%.1f MB decoded, %u dropped"),
          (double)kiln_sound_library_count_bytes(audio->library) / 1e6, audio->n_dropped);
  add_row(overlay, KILN_WHITE, (float)n_voices / KILN_N_VOICES, _("%u of %d voices, %u waiting"), n_voices,
          KILN_N_VOICES, audio->sounds->len - n_voices);

  for (guint i = 0, n_shown = 0; i < audio->sounds->len && n_shown < MOST_ROWS; i++) {
    const KilnSound *sound = audio->sounds->pdata[i];
    if (sound->voice == 0)
      continue;
    g_autofree char *name = dup_name(sound);
    add_row(overlay, bus_colours[sound->bus], kiln_sound_get_loudness(sound), _("%s, priority %d"), name,
            sound->priority);
    n_shown++;
  }
}

static void paint_outline(const Overlay *overlay, vec3s centre, const KilnSoundRegion *region,
                          KilnColour colour)
{
  vec2s previous = {{0}}, next = {{0}};
  gboolean has_previous = FALSE;
  for (int i = 0; i <= RING_STEPS; i++) {
    float angle = ((float)i + 0.5f) * 2 * KILN_PI / RING_STEPS, x = cosf(angle), z = sinf(angle);
    vec2s offset = {{copysignf(region->half_width, x) + region->radius * x,
                     copysignf(region->half_depth, z) + region->radius * z}};
    offset = glms_vec2_rotate(offset, -region->yaw);
    gboolean is_seen = kiln_view_project(
        overlay->view, kiln_vec3(centre.x + offset.x, centre.y, centre.z + offset.y), &next);
    if (is_seen && has_previous)
      kiln_painting_add_line(overlay->painting, previous, next, 1.5f, colour);
    previous = next;
    has_previous = is_seen;
  }
}

static void paint_place(const Overlay *overlay, const KilnSound *sound)
{
  KilnColour colour = bus_colours[sound->bus];
  colour.alpha = sound->voice != 0 ? 1 : 0.5f;
  if (sound->region.is_region)
    paint_outline(overlay, sound->position, &sound->region, colour);
  vec2s place;
  if (!kiln_view_project(overlay->view, sound->position, &place))
    return;
  float radius = overlay->row_height * (0.25f + 0.6f * kiln_sound_get_loudness(sound));
  kiln_painting_add_circle(overlay->painting, place, radius,
                           &(KilnRectangleLook){.outline_width = 2, .outline_colour = colour});
  g_autofree char *name = dup_name(sound);
  write_text(overlay, (vec2s){{place.x + radius + 3, place.y - overlay->row_height / 2}}, 0, colour, name);
}

void kiln_audio_paint_overlay(KilnAudio *audio, KilnPainting *painting, KilnFonts *fonts,
                              const KilnView *view)
{
  float row = roundf(fmaxf(view != NULL ? view->height / 42 : 0, 17));
  Overlay overlay = {painting, fonts, view, row, {{1.2f * row, 4 * row}}};
  if (view != NULL) {
    KilnSoundRegion near = {.radius = kiln_hearing_get_near_range(&audio->hearing)};
    paint_outline(&overlay, audio->hearing.focus, &near, (KilnColour){1, 1, 1, 0.5f});
    for (guint i = 0; i < audio->sounds->len; i++) {
      const KilnSound *sound = audio->sounds->pdata[i];
      if (sound->region.is_region || (sound->is_positioned && sound->audibility > 0))
        paint_place(&overlay, sound);
    }
  }
  paint_panel(&overlay, audio);
}
