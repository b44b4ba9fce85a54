#include "runtime/gl/sheets.h"

#include "shared/formats/image.h"

enum {
  DOT_SIDE = 32
};

typedef struct {
  const KilnAsset *texture;
  int columns, rows;
  GLuint name;
} Entry;

struct KilnSheets {
  GHashTable *entries; /* A set. */
  GLuint dot;
};

static guint hash_entry(gconstpointer entry)
{
  return g_direct_hash(((const Entry *)entry)->texture);
}

static gboolean are_same(gconstpointer first, gconstpointer second)
{
  const Entry *a = first, *b = second;
  return a->texture == b->texture && a->columns == b->columns && a->rows == b->rows;
}

static void entry_free(gpointer entry)
{
  glDeleteTextures(1, &((Entry *)entry)->name);
  g_free(entry);
}

static GLuint upload(int width, int height, int n_frames, const guint8 *rgba)
{
  GLuint name;
  glGenTextures(1, &name);
  glBindTexture(GL_TEXTURE_2D_ARRAY, name);
  glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, width, height, n_frames, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
  glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
  return name;
}

static GLuint create_dot(void)
{
  guint8 rgba[DOT_SIDE][DOT_SIDE][4];
  for (int y = 0; y < DOT_SIDE; y++) {
    for (int x = 0; x < DOT_SIDE; x++) {
      float outwards = hypotf((float)(2 * x + 1) / DOT_SIDE - 1, (float)(2 * y + 1) / DOT_SIDE - 1);
      memset(rgba[y][x], (int)(G_MAXUINT8 * (1 - glm_smoothstep(0.2f, 0.95f, outwards))), 4);
    }
  }
  return upload(DOT_SIDE, DOT_SIDE, 1, &rgba[0][0][0]);
}

KilnSheets *kiln_sheets_new(void)
{
  KilnSheets *sheets = g_new(KilnSheets, 1);
  *sheets = (KilnSheets){g_hash_table_new_full(hash_entry, are_same, entry_free, NULL), create_dot()};
  return sheets;
}

void kiln_sheets_free(KilnSheets *sheets)
{
  g_hash_table_unref(sheets->entries);
  glDeleteTextures(1, &sheets->dot);
  g_free(sheets);
}

static GLuint cut_up(const KilnImage *image, const KilnSheet *sheet, int n_frames)
{
  g_autoptr(GBytes) bytes = kiln_image_dup_rgba(image, 0);
  const guint8 *whole = g_bytes_get_data(bytes, NULL);
  gsize whole_width = image->levels[0].width, whole_height = image->levels[0].height;
  gsize width = MAX(whole_width / sheet->columns, 1), height = MAX(whole_height / sheet->rows, 1);
  g_autofree guint8 *frames = g_malloc(4 * width * height * n_frames);

  guint8 *to = frames;
  for (int frame = 0; frame < n_frames; frame++) {
    gsize left = frame % sheet->columns * whole_width / sheet->columns,
          top = frame / sheet->columns * whole_height / sheet->rows;
    for (gsize y = 0; y < height; y++) {
      const guint8 *from = whole + 4 * ((top + y) * whole_width + left);
      for (gsize x = 0; x < width; x++, from += 4, to += 4) {
        for (int channel = 0; channel < 3; channel++)
          to[channel] = (guint8)((from[channel] * from[3] + G_MAXUINT8 / 2) / G_MAXUINT8);
        to[3] = from[3];
      }
    }
  }
  return upload((int)width, (int)height, n_frames, frames);
}

GLuint kiln_sheets_find(const KilnSheets *sheets, const KilnAsset *texture, const KilnSheet *sheet)
{
  if (texture == NULL)
    return sheets->dot;
  const Entry *entry = g_hash_table_lookup(sheets->entries, &(Entry){texture, sheet->columns, sheet->rows});
  return entry != NULL ? entry->name : 0;
}

/* The image is not released, since picking reads a sprite's opacity from it. */
gboolean kiln_sheets_request(KilnSheets *sheets, const KilnCanvas *canvas, KilnAsset *texture,
                             const KilnSheet *sheet)
{
  if (kiln_sheets_find(sheets, texture, sheet) != 0)
    return TRUE;
  if (!kiln_asset_request(texture) || g_get_monotonic_time() >= canvas->deadline)
    return FALSE;

  GLint most_frames;
  glGetIntegerv(GL_MAX_ARRAY_TEXTURE_LAYERS, &most_frames);
  if (kiln_sheet_count_frames(sheet) > most_frames)
    kiln_problems_add(canvas->list->problems, KILN_SEVERITY_WARNING, sheet->texture.origin,
                      _("this graphics card shows only the first %d frames of a sheet"), most_frames);
  Entry entry = {
      texture, sheet->columns, sheet->rows,
      cut_up(kiln_asset_get_data(texture), sheet, MIN(kiln_sheet_count_frames(sheet), most_frames))};
  g_hash_table_add(sheets->entries, g_memdup2(&entry, sizeof entry));
  return TRUE;
}
