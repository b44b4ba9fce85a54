/* The shell's part in drawing a frame, and the pictures that are taken of one. */
#include "runtime/shell/shell-private.h"
#include "shared/formats/png.h"

enum {
  THUMBNAIL_WIDTH = 384,
  THUMBNAIL_HEIGHT = 216,
  CHANNELS = 4
};

gboolean kiln_shell_shows_world(const KilnShell *shell)
{
  return shell->game != NULL && shell->loading != KILN_LOADING_VIEW && kiln_modes_show_world(shell);
}

gboolean kiln_shell_needs_world(const KilnShell *shell)
{
  return kiln_shell_shows_world(shell) || shell->loading == KILN_LOADING_VIEW;
}

void kiln_shell_mark_world(KilnShell *shell, KilnDrawList *list)
{
  kiln_marks_draw(shell->marks, shell->game, list);
}

static gboolean write_png(const char *filename, int width, int height, const guint8 *rgba, GError **error)
{
  g_autoptr(GBytes) png = kiln_png_encode(KILN_PNG_RGBA, width, height, rgba);
  return g_file_set_contents_full(filename, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png),
                                  G_FILE_SET_CONTENTS_CONSISTENT, 0666, error);
}

/* The mean of a square of the picture, which holds at least one pixel. */
static void average(const guint8 *rgba, int width, int left, int top, int side, guint8 *mean)
{
  for (int channel = 0; channel < CHANNELS - 1; channel++) {
    int sum = 0;
    for (int y = top; y < top + side; y++)
      for (int x = left; x < left + side; x++)
        sum += rgba[((gsize)y * width + x) * CHANNELS + channel];
    mean[channel] = (guint8)(sum / (side * side));
  }
  mean[CHANNELS - 1] = G_MAXUINT8;
}

/* The middle of the picture, whatever its shape. */
static guint8 *shrink(const guint8 *rgba, int width, int height)
{
  guint8 *thumbnail = g_malloc((gsize)THUMBNAIL_WIDTH * THUMBNAIL_HEIGHT * CHANNELS);
  double step = MIN((double)width / THUMBNAIL_WIDTH, (double)height / THUMBNAIL_HEIGHT);
  double left = (width - step * THUMBNAIL_WIDTH) / 2, top = (height - step * THUMBNAIL_HEIGHT) / 2;
  int side = MAX((int)step, 1);
  for (int y = 0; y < THUMBNAIL_HEIGHT; y++)
    for (int x = 0; x < THUMBNAIL_WIDTH; x++)
      average(rgba, width, CLAMP((int)(left + x * step), 0, width - side),
              CLAMP((int)(top + y * step), 0, height - side), side,
              thumbnail + ((gsize)y * THUMBNAIL_WIDTH + x) * CHANNELS);
  return thumbnail;
}

/* They show the world alone, without the menu that the game was saved from. */
static void take_thumbnails(KilnShell *shell, const KilnShellTarget *target)
{
  if (target->world != NULL) {
    g_autoptr(GBytes) pixels = kiln_renderer_read_pixels(target->renderer);
    g_autofree guint8 *thumbnail = shrink(g_bytes_get_data(pixels, NULL), (int)target->world->view.width,
                                          (int)target->world->view.height);
    for (guint i = 0; i < shell->wanted_thumbnails->len; i++)
      write_png(shell->wanted_thumbnails->pdata[i], THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT, thumbnail, NULL);
  }
  g_ptr_array_set_size(shell->wanted_thumbnails, 0);
}

static char *dup_screenshot_filename(const char *folder)
{
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  g_autofree char *date = g_date_time_format(now, "%Y-%m-%d_%H-%M-%S");
  char *filename = g_strdup_printf("%s" G_DIR_SEPARATOR_S "%s.png", folder, date);
  for (int number = 2; g_file_test(filename, G_FILE_TEST_EXISTS); number++) {
    g_free(filename);
    filename = g_strdup_printf("%s" G_DIR_SEPARATOR_S "%s_%d.png", folder, date, number);
  }
  return filename;
}

gboolean kiln_shell_write_framebuffer(guint framebuffer, int width, int height, const char *filename,
                                      GError **error)
{
  gsize size;
  g_autofree guint8 *rgba =
      g_bytes_unref_to_data(kiln_framebuffer_read_pixels(framebuffer, width, height), &size);
  for (gsize i = CHANNELS - 1; i < size; i += CHANNELS)
    rgba[i] = G_MAXUINT8;
  return write_png(filename, width, height, rgba, error);
}

static void take_screenshot(KilnShell *shell, const KilnShellTarget *target)
{
  g_autofree char *filename = dup_screenshot_filename(shell->desc.folders.screenshots);
  g_autoptr(GError) error = NULL;
  g_clear_pointer(&shell->screenshot_file, g_free);
  g_clear_pointer(&shell->screenshot_error, g_free);
  g_mkdir_with_parents(shell->desc.folders.screenshots, 0777);
  if (kiln_shell_write_framebuffer(target->framebuffer, target->width, target->height, filename, &error))
    shell->screenshot_file = g_filename_display_name(filename);
  else
    shell->screenshot_error = g_strdup(error->message);
  shell->wants_screenshot = FALSE;
}

gboolean kiln_shell_draw_gui(KilnShell *shell, const KilnShellTarget *target)
{
  if (shell->wanted_thumbnails->len > 0)
    take_thumbnails(shell, target);
  shell->is_picture_whole =
      kiln_compositor_prepare(target->compositor, shell->painting) && !shell->is_minimap_loading;
  kiln_compositor_draw(target->compositor, shell->painting, target->framebuffer, target->width,
                       target->height);
  if (shell->wants_screenshot)
    take_screenshot(shell, target);
  return shell->is_picture_whole;
}
