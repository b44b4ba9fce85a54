#include "runtime/game/options.h"

#include "shared/base/number.h"

enum {
  MAX_PICTURE_SIDE = 8192
};

void kiln_frame_options_add(KilnFrameOptions *options, GOptionContext *context)
{
  const GOptionEntry entries[] = {
      {"size", 0, 0, G_OPTION_ARG_STRING, &options->size, _("Size of the picture in pixels (1280x720)"),
       "WxH"},
      {"quality", 0, 0, G_OPTION_ARG_STRING, &options->quality, _("The preset of effects"),
       "low|medium|high"},
      {"effects", 0, 0, G_OPTION_ARG_STRING, &options->effects,
       _("Changes to the preset, such as supersampling,-bloom"), "LIST"},
      {"camera", 0, 0, G_OPTION_ARG_STRING, &options->camera,
       _("Metres and degrees, pitch downwards; orthographic with SPAN, the view's height in metres"),
       "X,Y,Z,YAW,PITCH[,SPAN]"},
      {NULL},
  };
  g_option_context_add_main_entries(context, entries, NULL);
}

void kiln_frame_options_clear(KilnFrameOptions *options)
{
  g_free(options->size);
  g_free(options->quality);
  g_free(options->effects);
  g_free(options->camera);
}

static gboolean parse_size(const char *text, KilnView *view)
{
  g_auto(GStrv) sides = g_strsplit(text, "x", -1);
  guint64 width, height;
  if (g_strv_length(sides) != 2 ||
      !g_ascii_string_to_unsigned(sides[0], 10, 1, MAX_PICTURE_SIDE, &width, NULL) ||
      !g_ascii_string_to_unsigned(sides[1], 10, 1, MAX_PICTURE_SIDE, &height, NULL))
    return FALSE;
  view->width = (float)width;
  view->height = (float)height;
  return TRUE;
}

static gboolean parse_camera(const char *text, KilnCamera *camera)
{
  double values[6] = {0};
  gboolean has_span =
      kiln_numbers_parse(text, ',', values, 6) && values[5] >= KILN_LEAST_SPAN && values[5] <= KILN_MOST_SPAN;
  if (!has_span && !kiln_numbers_parse(text, ',', values, 5))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS(values); i++)
    if (fabs(values[i]) > KILN_MAX_COORDINATE)
      return FALSE;
  *camera = (KilnCamera){kiln_vec3((float)values[0], (float)values[1], (float)values[2]),
                         glm_rad((float)values[3]), glm_rad((float)values[4]), (float)values[5]};
  return TRUE;
}

gboolean kiln_frame_options_apply(const KilnFrameOptions *options, KilnFrame *frame, GError **error)
{
  if (!parse_size(options->size != NULL ? options->size : "1280x720", &frame->view))
    return kiln_fail(error, NULL, 0, _("--size takes WxH, each from 1 to %d"), MAX_PICTURE_SIDE);
  if (options->quality != NULL && !kiln_quality_parse(options->quality, &frame->quality))
    return kiln_fail(error, NULL, 0, _("--quality takes low, medium or high"));
  frame->effects = kiln_effects_for_quality(frame->quality);
  if (options->effects != NULL && !kiln_effects_parse(options->effects, &frame->effects, error))
    return FALSE;
  if (options->camera != NULL && !parse_camera(options->camera, &frame->view.camera))
    return kiln_fail(
        error, NULL, 0,
        _("--camera takes five numbers: X,Y,Z,YAW,PITCH; a sixth, from 0.5 m up, makes it orthographic"));
  return TRUE;
}

int kiln_report_failure(const GError *error, int status)
{
  g_printerr("%s\n", error->message);
  return status;
}
