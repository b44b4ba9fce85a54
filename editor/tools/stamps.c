#include "editor/tools/stamps.h"

#include "editor/project/installation.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/sculpt.h"
#include "shared/formats/image.h"
#include "shared/formats/png.h"

enum {
  MAX_TAPS = 4, /* Each way, in one sample. */
  MAX_STORED_SIDE =
      512 /* An added image is reduced to this, which is twice the vertices of the largest brush. */
};

GPtrArray *kiln_stamps_list(KilnVfs *vfs)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, KILN_STAMP_FOLDER, ".png");
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < paths->len; i++)
    g_ptr_array_add(
        names, kiln_path_dup_without_extension((const char *)paths->pdata[i] + strlen(KILN_STAMP_FOLDER)));
  return names;
}

/* A PNG keeps all its 16 bits. */
static guint16 *dup_greys(const char *path, GBytes *bytes, const KilnImage *image)
{
  int width = image->levels[0].width, height = image->levels[0].height;
  guint16 *greys = g_new(guint16, (gsize)width * height);
  if (kiln_png_decode_grey(path, bytes, KILN_PNG_GREY16, width, height, greys, NULL))
    return greys;

  g_autoptr(GBytes) pixels = kiln_image_dup_rgba(image, 0);
  const guint8 *rgba = g_bytes_get_data(pixels, NULL);
  for (gsize i = 0; i < (gsize)width * height; i++)
    greys[i] = (guint16)((rgba[4 * i] + rgba[4 * i + 1] + rgba[4 * i + 2]) * (G_MAXUINT16 / G_MAXUINT8) / 3);
  return greys;
}

static float get_border_mean(const guint16 *greys, gsize width, gsize height)
{
  double sum = 0;
  for (gsize x = 0; x < width; x++)
    sum += greys[x] + greys[(height - 1) * width + x];
  for (gsize y = 0; y < height; y++)
    sum += greys[y * width] + greys[y * width + width - 1];
  return (float)(sum / (double)(2 * (width + height)));
}

static KilnStamp *decode(const char *path, GBytes *bytes, GError **error)
{
  g_autoptr(KilnImage) image = kiln_image_decode(path, bytes, error);
  if (image == NULL)
    return NULL;
  int width = image->levels[0].width, height = image->levels[0].height;
  gsize count = (gsize)width * height;
  g_autofree guint16 *greys = dup_greys(path, bytes, image);
  float level = get_border_mean(greys, width, height), furthest = 0;
  for (gsize i = 0; i < count; i++)
    furthest = fmaxf(furthest, fabsf((float)greys[i] - level));
  if (furthest < 1) {
    kiln_fail(error, path, 0, _("the image is all one shade, so it would not move the ground"));
    return NULL;
  }

  KilnStamp *stamp = g_new(KilnStamp, 1);
  *stamp = (KilnStamp){width, height, g_new(float, count)};
  for (gsize i = 0; i < count; i++)
    stamp->lifts[i] = ((float)greys[i] - level) / furthest;
  return stamp;
}

static char *dup_path(const char *name)
{
  return g_strconcat(KILN_STAMP_FOLDER, name, ".png", NULL);
}

KilnStamp *kiln_stamp_load(KilnVfs *vfs, const char *name, GError **error)
{
  g_autofree char *path = dup_path(name);
  g_autoptr(GBytes) bytes = kiln_vfs_read(vfs, path, error);
  return bytes != NULL ? decode(path, bytes, error) : NULL;
}

void kiln_stamp_free(KilnStamp *stamp)
{
  if (stamp == NULL)
    return;
  g_free(stamp->lifts);
  g_free(stamp);
}

static float interpolate(const KilnStamp *stamp, float right, float up)
{
  float x = glm_clamp_zo((1 + right) / 2) * (float)(stamp->width - 1);
  float y = glm_clamp_zo((1 - up) / 2) * (float)(stamp->height - 1);
  int column = (int)x, row = (int)y, next_column = MIN(column + 1, stamp->width - 1);
  const float *upper = &stamp->lifts[(gsize)row * stamp->width];
  const float *lower = &stamp->lifts[(gsize)MIN(row + 1, stamp->height - 1) * stamp->width];
  return glm_lerp(glm_lerp(upper[column], upper[next_column], x - (float)column),
                  glm_lerp(lower[column], lower[next_column], x - (float)column), y - (float)row);
}

float kiln_stamp_sample(const KilnStamp *stamp, vec2s place, float spacing)
{
  int pixels = (int)(spacing / 2 * (float)MAX(stamp->width, stamp->height)),
      taps = CLAMP(pixels, 1, MAX_TAPS);
  float step = spacing / (float)taps, first = (step - spacing) / 2, sum = 0;
  for (int row = 0; row < taps; row++)
    for (int column = 0; column < taps; column++)
      sum += interpolate(stamp, place.x + first + (float)column * step, place.y + first + (float)row * step);
  return sum / (float)(taps * taps);
}

/* As a square 16-bit PNG, in which mid-grey is level. */
static GBytes *encode(const KilnStamp *stamp)
{
  int side = CLAMP(MAX(stamp->width, stamp->height), 2, MAX_STORED_SIDE);
  float spacing = 2.0f / (float)(side - 1);
  g_autofree guint16 *greys = g_new(guint16, (gsize)side * side);
  for (int row = 0; row < side; row++) {
    for (int column = 0; column < side; column++) {
      vec2s place = {{(float)column * spacing - 1, 1 - (float)row * spacing}};
      greys[row * side + column] =
          kiln_sculpt_round((1 + kiln_stamp_sample(stamp, place, spacing)) / 2 * G_MAXUINT16);
    }
  }
  return kiln_png_encode(KILN_PNG_GREY16, side, side, greys);
}

static char *dup_free_name(KilnVfs *vfs, const char *filename)
{
  g_autofree char *base = g_filename_display_basename(filename), *stem = kiln_path_dup_stem(base);
  g_autofree char *wanted = kiln_path_dup_identifier(stem);
  for (int number = 1;; number++) {
    g_autofree char *name = number == 1 ? g_strdup(wanted) : g_strdup_printf("%s-%d", wanted, number);
    g_autofree char *path = dup_path(name);
    if (!kiln_vfs_exists(vfs, path))
      return g_steal_pointer(&name);
  }
}

static gboolean add_stamp(KilnCall *call, GError **error)
{
  const char *filename = call->arguments[0].text;
  char *contents;
  gsize size;
  if (!g_file_get_contents(filename, &contents, &size, error))
    return FALSE;
  g_autoptr(GBytes) bytes = g_bytes_new_take(contents, size);
  g_autoptr(KilnStamp) stamp = decode(filename, bytes, error);
  if (stamp == NULL)
    return FALSE;

  g_autofree char *name = dup_free_name(call->project->vfs, filename);
  g_autofree char *step_name = g_strdup_printf(_("Add Stamp %s"), name);
  g_autoptr(GHashTable) files = kiln_file_set_new();
  g_hash_table_insert(files, dup_path(name), encode(stamp));
  if (!kiln_project_write_files(call->project, step_name, files, error))
    return FALSE;
  if (call->toolbox != NULL)
    kiln_option_set(call->toolbox, &kiln_sculpt_stamp, (KilnValue){.text = name});
  call->result = g_steal_pointer(&name);
  return TRUE;
}

/* A project that is not built on `base`, such as a mod of 0 A.D., starts without any. */
static gboolean add_standard_stamps(KilnCall *call, GError **error)
{
  g_autofree char *folder = kiln_installation_dup_template("base/" KILN_STAMP_FOLDER);
  g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
  if (listing == NULL)
    return FALSE;

  g_autoptr(GHashTable) files = kiln_file_set_new();
  for (const char *name; (name = g_dir_read_name(listing)) != NULL;) {
    g_autofree char *path = g_strconcat(KILN_STAMP_FOLDER, name, NULL);
    if (kiln_vfs_exists(call->project->vfs, path))
      continue;
    g_autofree char *filename = g_build_filename(folder, name, NULL);
    char *contents;
    gsize size;
    if (!g_file_get_contents(filename, &contents, &size, error))
      return FALSE;
    g_hash_table_insert(files, g_steal_pointer(&path), g_bytes_new_take(contents, size));
  }
  return g_hash_table_size(files) == 0 ||
         kiln_project_write_files(call->project, _("Add Standard Stamps"), files, error);
}

const KilnCommand kiln_stamp_commands[] = {
    {.name = "add-standard-stamps",
     .label = N_("Add Standard Stamps"),
     .help = N_("Copy Kiln’s mountain, crater and other stamps into a project that lacks them"),
     .section = KILN_SECTION_TOOLS,
     .is_unlisted = TRUE,
     .needs_no_map = TRUE,
     .run = add_standard_stamps},
    {.name = "add-stamp",
     .label = N_("Add Stamp"),
     .help = N_("Copy an image into the project as a stamp, choose it, and give its name"),
     .section = KILN_SECTION_TOOLS,
     .is_unlisted = TRUE,
     .needs_no_map = TRUE,
     .parameters =
         (const KilnField[]){{"file", N_("File"), KILN_FIELD_TEXT,
                              .help = N_("A PNG, JPEG, TGA or DDS image, in which lighter is higher")}},
     .n_parameters = 1,
     .run = add_stamp},
    {NULL},
};
