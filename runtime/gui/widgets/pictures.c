/* Image, Animation and Video. Left to itself, each covers a standard unit with a pixel of its picture. */
#include "runtime/gui/behaviour.h"
#include "runtime/video/video.h"

typedef struct {
  vec2s size;     /* In texels, as layout last had it. */
  double seconds; /* That an animation has played. */
  gboolean has_ended;
  KilnVideo *video;
  gboolean has_tried_video;
} Memory;

/* With one side set, the other keeps the picture's shape. */
static vec2s measure(KilnWidget *widget, float width)
{
  vec2s size = ((const Memory *)widget->memory)->size;
  const double *slice = widget->values[KILN_GUI_SLICE]->numbers;
  if (size.x <= 0 || size.y <= 0 || slice[0] + slice[1] + slice[2] + slice[3] > 0)
    return (vec2s){0};
  KilnInsets padding = kiln_widget_get_insets(widget, KILN_GUI_PADDING);
  float scale = kiln_widget_scale(widget, 1);
  if (widget->values[KILN_GUI_HEIGHT]->extent == KILN_EXTENT_UNITS)
    scale = fmaxf(kiln_widget_get_length(widget, KILN_GUI_HEIGHT) - padding.top - padding.bottom, 0) / size.y;
  else if (isfinite(width))
    scale = widget->values[KILN_GUI_WIDTH]->extent == KILN_EXTENT_AUTO ? fminf(scale, width / size.x)
                                                                       : width / size.x;
  return glms_vec2_scale(size, scale);
}

static void note_size(KilnWidget *widget, vec2s size)
{
  Memory *memory = widget->memory;
  if (!glms_vec2_eqv(memory->size, size))
    kiln_widget_invalidate(widget);
  memory->size = size;
}

static gboolean update_image(KilnWidget *widget, double seconds)
{
  vec2s size;
  gboolean is_loading = kiln_widget_get_texture(widget, KILN_GUI_PICTURE, &size) == NULL &&
                        kiln_widget_has_text(widget, KILN_GUI_PICTURE);
  size.x /= (float)kiln_widget_get(widget, KILN_GUI_SHEET_COLUMNS);
  size.y /= (float)kiln_widget_get(widget, KILN_GUI_SHEET_ROWS);
  if (!is_loading)
    note_size(widget, size);
  return is_loading;
}

const KilnBehaviour kiln_image_behaviour = {sizeof(Memory), .measure = measure, .update = update_image};

static void end(KilnWidget *widget)
{
  kiln_widget_set_number(widget, KILN_GUI_PLAYING, FALSE);
  ((Memory *)widget->memory)->has_ended = TRUE;
  kiln_widget_signal(widget, KILN_GUI_ON_END, NULL);
}

static void clear(KilnWidget *widget)
{
  Memory *memory = widget->memory;
  g_clear_pointer(&memory->video, kiln_video_free);
  memory->has_tried_video = FALSE;
}

static void changed(KilnWidget *widget, KilnGuiAttribute attribute)
{
  Memory *memory = widget->memory;
  if (attribute == KILN_GUI_VIDEO)
    clear(widget);
  if (attribute == KILN_GUI_VIDEO || attribute == KILN_GUI_PICTURE ||
      (attribute == KILN_GUI_PLAYING && memory->has_ended && kiln_widget_get(widget, KILN_GUI_PLAYING))) {
    memory->seconds = 0;
    memory->has_ended = FALSE;
    if (memory->video != NULL)
      kiln_video_rewind(memory->video);
  }
}

static int count_frames(const KilnWidget *widget)
{
  int cells = kiln_widget_get(widget, KILN_GUI_SHEET_COLUMNS) * kiln_widget_get(widget, KILN_GUI_SHEET_ROWS);
  int frames = kiln_widget_get(widget, KILN_GUI_FRAMES);
  return frames > 0 ? MIN(frames, cells) : cells;
}

static gboolean update_animation(KilnWidget *widget, double seconds)
{
  Memory *memory = widget->memory;
  double rate = kiln_widget_get_number(widget, KILN_GUI_RATE);
  if (update_image(widget, seconds))
    return TRUE;
  if (!kiln_widget_get(widget, KILN_GUI_PLAYING) || rate == 0)
    return FALSE;
  double length = count_frames(widget) / rate;
  memory->seconds += seconds;
  if (kiln_widget_get(widget, KILN_GUI_LOOP))
    memory->seconds = fmod(memory->seconds, length);
  else if (memory->seconds >= length)
    end(widget);
  return TRUE;
}

static void paint_picture(const KilnWidget *widget, KilnPainting *painting, KilnPicture picture)
{
  picture.tint = kiln_widget_get_colour(widget, KILN_GUI_TINT);
  picture.radius = kiln_widget_get_length(widget, KILN_GUI_RADIUS);
  kiln_paint_scaled(painting, kiln_widget_get_inside(widget), picture, ((const Memory *)widget->memory)->size,
                    kiln_widget_get(widget, KILN_GUI_SCALING));
}

static void paint_animation(KilnWidget *widget, KilnPainting *painting)
{
  const Memory *memory = widget->memory;
  int columns = kiln_widget_get(widget, KILN_GUI_SHEET_COLUMNS);
  int frame =
      (int)fmin(memory->seconds * kiln_widget_get_number(widget, KILN_GUI_RATE), count_frames(widget) - 1);
  int column = frame % columns, row = frame / columns;
  float width = 1 / (float)columns, height = 1 / (float)kiln_widget_get(widget, KILN_GUI_SHEET_ROWS);
  vec2s size;
  KilnAsset *texture = kiln_widget_get_texture(widget, KILN_GUI_PICTURE, &size);
  if (texture != NULL)
    paint_picture(
        widget, painting,
        (KilnPicture){texture, .part = {(float)column * width, (float)row * height, width, height}});
}

const KilnBehaviour kiln_animation_behaviour = {sizeof(Memory),           .changed = changed,
                                                .measure = measure,       .update = update_animation,
                                                .paint = paint_animation, .paints_own_picture = TRUE};

static void load_video(KilnWidget *widget)
{
  Memory *memory = widget->memory;
  const KilnGuiKitDesc *desc = &widget->page->kit->desc;
  g_autofree char *path =
      kiln_gui_attribute_dup_path(KILN_GUI_VIDEO, kiln_widget_get_text(widget, KILN_GUI_VIDEO));
  g_autoptr(GError) error = NULL;
  memory->has_tried_video = TRUE;
  memory->video = kiln_video_load(desc->vfs, path, desc->audio, &error);
  if (memory->video == NULL) {
    kiln_problems_add_error(desc->problems, error, widget->origin);
    return;
  }
  const KilnPixels *pixels = kiln_video_get_pixels(memory->video);
  note_size(widget, (vec2s){{(float)pixels->width, (float)pixels->height}});
}

static void pause_video(KilnWidget *widget)
{
  Memory *memory = widget->memory;
  if (memory->video != NULL)
    kiln_video_pause(memory->video);
}

/* A film that cannot be read ends at once, so that a game which waits for it goes on. */
static gboolean update_video(KilnWidget *widget, double seconds)
{
  Memory *memory = widget->memory;
  if (!kiln_widget_has_text(widget, KILN_GUI_VIDEO))
    return FALSE;
  if (!memory->has_tried_video)
    load_video(widget);
  if (!kiln_widget_get(widget, KILN_GUI_PLAYING)) {
    pause_video(widget);
    return FALSE;
  }
  if (memory->video != NULL && seconds > 0)
    kiln_video_advance(memory->video, seconds);
  if (memory->video != NULL && !kiln_video_has_ended(memory->video))
    return TRUE;
  if (memory->video != NULL && kiln_widget_get(widget, KILN_GUI_LOOP))
    kiln_video_rewind(memory->video);
  else
    end(widget);
  return TRUE;
}

static void paint_video(KilnWidget *widget, KilnPainting *painting)
{
  const Memory *memory = widget->memory;
  if (memory->video != NULL)
    paint_picture(widget, painting, (KilnPicture){.pixels = kiln_video_get_pixels(memory->video)});
}

const KilnBehaviour kiln_video_behaviour = {
    sizeof(Memory),         .clear = clear,         .changed = changed,  .measure = measure,
    .update = update_video, .suspend = pause_video, .paint = paint_video};
