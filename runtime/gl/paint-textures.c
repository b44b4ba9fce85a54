#include "runtime/gl/paint-textures.h"

#include "runtime/gl/renderer.h"
#include "runtime/gl/targets.h"
#include "runtime/gl/uploads.h"
#include "shared/formats/image.h"

enum {
  IDLE_ROUNDS_OF_IMAGE = 600,
  IDLE_ROUNDS_OF_OTHERS = 30
};

typedef enum {
  KIND_IMAGE,
  KIND_PIXELS,
  KIND_VIEW,
  N_KINDS
} Kind;

typedef struct {
  guint64 key; /* The address of an image's storage, the id of pixels, or the serial of a view's scene. */
  guint64 last_round;
  GLuint name;

  GBytes *storage; /* Held, so that no other image can get its address. */

  guint64 serial; /* Of the pixels. */
  gboolean has_levels;

  KilnRenderer *renderer;
  KilnTarget target;
} Entry;

struct KilnPaintTextures {
  GHashTable *entries[N_KINDS];
  guint64 round;
};

static void entry_free(gpointer data)
{
  Entry *entry = data;
  glDeleteTextures(1, &entry->name);
  g_clear_pointer(&entry->storage, g_bytes_unref);
  kiln_renderer_free(entry->renderer);
  kiln_target_clear(&entry->target);
  g_free(entry);
}

KilnPaintTextures *kiln_paint_textures_new(void)
{
  KilnPaintTextures *textures = g_new0(KilnPaintTextures, 1);
  for (Kind kind = 0; kind < N_KINDS; kind++)
    textures->entries[kind] = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, entry_free);
  return textures;
}

void kiln_paint_textures_free(KilnPaintTextures *textures)
{
  for (Kind kind = 0; kind < N_KINDS; kind++)
    g_hash_table_unref(textures->entries[kind]);
  g_free(textures);
}

static Entry *use_entry(KilnPaintTextures *textures, Kind kind, guint64 key)
{
  Entry *entry = g_hash_table_lookup(textures->entries[kind], &key);
  if (entry == NULL) {
    entry = g_new0(Entry, 1);
    entry->key = key;
    g_hash_table_insert(textures->entries[kind], &entry->key, entry);
  }
  entry->last_round = textures->round;
  return entry;
}

static void upload_premultiplied(const guint8 *rgba, int width, int height, int level)
{
  gsize size = (gsize)width * height * 4;
  g_autofree guint8 *texels = g_memdup2(rgba, size);
  for (gsize i = 0; i < size; i += 4)
    for (int channel = 0; channel < 3 && rgba[i + 3] < G_MAXUINT8; channel++)
      texels[i + channel] = (guint8)((rgba[i + channel] * rgba[i + 3] + G_MAXUINT8 / 2) / G_MAXUINT8);
  glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
}

/* Averages light rather than its encoding, and weighs it by alpha, so that neither fine detail nor edges
 * darken. Like the shaders, it takes the gamma to be 2. */
static void average_texels(const guint8 *const texels[4], guint8 *average)
{
  int alpha = texels[0][3] + texels[1][3] + texels[2][3] + texels[3][3];
  for (int channel = 0; channel < 3; channel++) {
    int light = 0;
    for (int i = 0; i < 4; i++)
      light += texels[i][channel] * texels[i][channel] * texels[i][3];
    average[channel] = alpha > 0 ? (guint8)lrintf(sqrtf((float)light / (float)alpha)) : 0;
  }
  average[3] = (guint8)((alpha + 2) / 4);
}

static guint8 *dup_halved(const guint8 *rgba, int width, int height)
{
  int new_width = MAX(width / 2, 1), new_height = MAX(height / 2, 1);
  guint8 *halved = g_malloc_n((gsize)new_width * new_height, 4);
  gsize right = width > 1 ? 4 : 0, down = height > 1 ? (gsize)width * 4 : 0;
  for (gsize y = 0; y < (gsize)new_height; y++) {
    for (gsize x = 0; x < (gsize)new_width; x++) {
      const guint8 *first = rgba + (y * 2 * width + x * 2) * 4;
      average_texels((const guint8 *[]){first, first + right, first + down, first + down + right},
                     halved + (y * new_width + x) * 4);
    }
  }
  return halved;
}

/* The smaller levels are made only for a picture that is drawn smaller. */
static void upload_image(const KilnImage *image, gboolean with_levels)
{
  gsize size;
  int width = image->levels[0].width, height = image->levels[0].height;
  g_autofree guint8 *rgba = g_bytes_unref_to_data(kiln_image_dup_rgba(image, 0), &size);
  upload_premultiplied(rgba, width, height, 0);
  for (int level = 1; with_levels && MAX(width, height) > 1; level++) {
    guint8 *halved = dup_halved(rgba, width, height);
    g_free(rgba);
    rgba = halved;
    width = MAX(width / 2, 1);
    height = MAX(height / 2, 1);
    upload_premultiplied(rgba, width, height, level);
  }
}

static GLuint request_image(KilnPaintTextures *textures, const KilnPaintSource *source, gboolean *is_whole)
{
  if (!kiln_asset_request(source->texture)) {
    *is_whole = FALSE;
    return 0;
  }
  const KilnImage *image = kiln_asset_get_data(source->texture);
  if (image == NULL)
    return 0;

  Entry *entry = use_entry(textures, KIND_IMAGE, GPOINTER_TO_SIZE(image->storage));
  gboolean needs_levels = source->filter == KILN_PAINT_SHRUNK;
  if (entry->name != 0 && (entry->has_levels || !needs_levels))
    return entry->name;
  if (entry->name == 0) {
    entry->name = kiln_gl_create_texture(GL_LINEAR);
    entry->storage = g_bytes_ref(image->storage);
  }
  glBindTexture(GL_TEXTURE_2D, entry->name);
  upload_image(image, needs_levels);
  entry->has_levels = needs_levels;
  return entry->name;
}

static GLuint request_pixels(KilnPaintTextures *textures, const KilnPaintSource *source)
{
  const KilnPixels *pixels = source->pixels;
  Entry *entry = use_entry(textures, KIND_PIXELS, pixels->id);
  if (entry->name == 0) {
    entry->name = kiln_gl_create_texture(GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, pixels->width, pixels->height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 pixels->rgba);
  } else if (entry->serial != pixels->serial) {
    glBindTexture(GL_TEXTURE_2D, entry->name);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, pixels->width, pixels->height, GL_RGBA, GL_UNSIGNED_BYTE,
                    pixels->rgba);
    entry->has_levels = FALSE;
  }
  entry->serial = pixels->serial;
  if (source->filter == KILN_PAINT_SHRUNK && !entry->has_levels) {
    glBindTexture(GL_TEXTURE_2D, entry->name);
    glGenerateMipmap(GL_TEXTURE_2D);
    entry->has_levels = TRUE;
  }
  return entry->name;
}

static GLuint request_view(KilnPaintTextures *textures, const KilnDrawList *list, gboolean *is_whole)
{
  Entry *entry = use_entry(textures, KIND_VIEW, list->scene_serial);
  if (entry->renderer == NULL)
    entry->renderer = kiln_renderer_new(NULL);
  if (entry->renderer == NULL)
    return 0;

  /* The host's renderer may present its picture again without drawing it, and expects its own uniforms. */
  GLint host_uniforms;
  glGetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, 0, &host_uniforms);
  if (!kiln_renderer_prepare(entry->renderer, list))
    *is_whole = FALSE;
  if (kiln_renderer_draw(entry->renderer, list)) {
    KilnTarget *target = &entry->target;
    kiln_target_start(target, (KilnTargetDesc){(int)list->view.width, (int)list->view.height, {GL_RGBA8}});
    kiln_renderer_present(entry->renderer, list, target->framebuffer, target->desc.width,
                          target->desc.height);
  }
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, (GLuint)host_uniforms);
  return entry->target.colours[0];
}

GLuint kiln_paint_textures_request(KilnPaintTextures *textures, const KilnPaintSource *source,
                                   gboolean *is_whole)
{
  if (source->texture != NULL)
    return request_image(textures, source, is_whole);
  if (source->pixels != NULL)
    return request_pixels(textures, source);
  return source->view != NULL ? request_view(textures, source->view, is_whole) : 0;
}

static gboolean is_older(gpointer key, gpointer value, gpointer round)
{
  const Entry *entry = value;
  return entry->last_round < *(const guint64 *)round;
}

void kiln_paint_textures_drop_unused(KilnPaintTextures *textures)
{
  textures->round++;
  for (Kind kind = 0; kind < N_KINDS; kind++) {
    guint64 patience = kind == KIND_IMAGE ? IDLE_ROUNDS_OF_IMAGE : IDLE_ROUNDS_OF_OTHERS;
    guint64 oldest = textures->round - MIN(textures->round, patience);
    g_hash_table_foreach_remove(textures->entries[kind], is_older, &oldest);
  }
}
