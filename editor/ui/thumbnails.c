#include "editor/ui/thumbnails.h"

#include "editor/ui/stamp-picture.h"
#include "editor/ui/tile-items.h"
#include "runtime/render/placeholders.h"
#include "runtime/render/portrait.h"
#include "shared/formats/image.h"
#include "shared/formats/prefab.h"
#include "shared/formats/terrain-type.h"

/* Twice the size they are shown at, which smooths their edges and suits a dense screen. */
enum {
  SIDE = 128,
  POLL_MILLISECONDS = 15,
  BUDGET_MICROSECONDS = 30000
};

struct _KilnThumbnails {
  GObject parent;
  KilnSession *session;
  KilnViewport *viewport; /* Weak. */
  GHashTable *keys;       /* GtkImage, weakly held, to its interned key. */
  GHashTable *textures;   /* Interned key to GdkTexture. */
  GHashTable *outdated;   /* Keys whose texture shows the content as it was before an edit. */
  guint content_revision, source;

  KilnProblems *ignored; /* Flaws are reported when a thing is used, not when it is listed. */
  KilnWorld *world;
  GHashTable *ground_types;
  KilnDrawList *list;
  const char *sitter; /* The key being worked on, with its scene. */
  KilnScene *scene;
};

G_DEFINE_FINAL_TYPE(KilnThumbnails, kiln_thumbnails, G_TYPE_OBJECT)

static GdkTexture *texture_from_pixels(GBytes *pixels, int width, int height, GdkMemoryFormat format)
{
  return gdk_memory_texture_new(width, height, format, pixels, (gsize)width * 4);
}

static GdkTexture *make_ground_picture(KilnThumbnails *self, const char *name)
{
  KilnVfs *vfs = kiln_session_get_state(self->session)->project->vfs;
  if (self->ground_types == NULL)
    self->ground_types = kiln_terrain_types_index(vfs);

  KilnTerrainType type;
  g_autoptr(KilnImage) image = kiln_terrain_type_load(vfs, self->ground_types, name, &type, NULL, NULL)
                                   ? kiln_image_load(vfs, type.maps[KILN_MAP_BASE].path, NULL)
                                   : NULL;
  if (image == NULL)
    image = kiln_placeholder_chequer_new();

  int level = 0;
  while (level + 1 < image->n_levels && image->levels[level].width > SIDE)
    level++;

  /* A ground texture's alpha is not opacity. */
  gsize size;
  guint8 *rgba = g_bytes_unref_to_data(kiln_image_dup_rgba(image, level), &size);
  for (gsize i = 3; i < size; i += 4)
    rgba[i] = 255;
  g_autoptr(GBytes) pixels = g_bytes_new_take(rgba, size);
  return texture_from_pixels(pixels, image->levels[level].width, image->levels[level].height,
                             GDK_MEMORY_R8G8B8A8);
}

/* One of 0 A.D.'s wall sets has no look of its own, so a piece of it stands in. */
static const char *choose_model(KilnWorld *world, const char *key)
{
  if (g_str_has_prefix(key, KILN_PREFAB_PREFIX))
    return key;
  const KilnParam *values = kiln_templates_get(kiln_world_get_templates(world), key, (KilnOrigin){0});
  return kiln_param_get(values, "WallSet/Templates/WallMedium", key);
}

/* NULL while its art is loading. */
static GdkTexture *make_portrait(KilnThumbnails *self, KilnRenderer *renderer, const char *key)
{
  const KilnProject *project = kiln_session_get_state(self->session)->project;
  if (self->world == NULL)
    self->world = kiln_world_new(&(KilnWorldDesc){.vfs = project->vfs, .problems = self->ignored});
  if (self->sitter != key) {
    kiln_scene_free(self->scene);
    self->scene =
        kiln_portrait_scene_new(self->world, (KilnSceneDesc){project->vfs, project->assets, self->ignored},
                                choose_model(self->world, key));
    self->sitter = key;
  }

  KilnFrame frame = {.view = {.width = SIDE, .height = SIDE},
                     .quality = KILN_QUALITY_LOW,
                     .effects = kiln_effects_for_quality(KILN_QUALITY_LOW)};
  if (!kiln_portrait_aim(self->scene, &frame.view))
    return NULL;
  kiln_scene_build(self->scene, &frame, self->list);
  if (!kiln_renderer_prepare(renderer, self->list))
    return NULL;
  kiln_renderer_draw(renderer, self->list);
  g_autoptr(GBytes) pixels = kiln_renderer_read_pixels(renderer);
  return texture_from_pixels(pixels, SIDE, SIDE, GDK_MEMORY_R8G8B8A8_PREMULTIPLIED);
}

/* NULL while its art is loading. */
static GdkTexture *make_picture(KilnThumbnails *self, KilnRenderer *renderer, const char *key)
{
  if (g_str_has_prefix(key, KILN_GROUND_PREFIX))
    return make_ground_picture(self, key + strlen(KILN_GROUND_PREFIX));
  if (g_str_has_prefix(key, KILN_TILE_PREFIX))
    return kiln_tile_picture_new(kiln_session_get_state(self->session)->project->vfs, key, SIDE);
  if (g_str_has_prefix(key, KILN_STAMP_PREFIX))
    return kiln_stamp_picture_new(kiln_session_get_state(self->session)->project->vfs,
                                  key + strlen(KILN_STAMP_PREFIX), SIDE);
  return make_portrait(self, renderer, key);
}

/* A list keeps many more rows alive than it shows. */
static gboolean is_in_sight(GtkWidget *image)
{
  GtkWidget *scroller = gtk_widget_get_ancestor(image, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;
  if (!gtk_widget_get_mapped(image) || scroller == NULL)
    return gtk_widget_get_mapped(image);
  return gtk_widget_compute_bounds(image, scroller, &bounds) && bounds.origin.y + bounds.size.height > 0 &&
         bounds.origin.y < (float)gtk_widget_get_height(scroller);
}

static const char *find_wanted(KilnThumbnails *self)
{
  const char *wanted = NULL;
  GHashTableIter iter;
  gpointer image, key;
  g_hash_table_iter_init(&iter, self->keys);
  while (g_hash_table_iter_next(&iter, &image, &key)) {
    gboolean is_current =
        g_hash_table_contains(self->textures, key) && !g_hash_table_contains(self->outdated, key);
    if (is_current || !is_in_sight(image))
      continue;
    if (key == self->sitter)
      return key;
    if (wanted == NULL || strcmp(key, wanted) < 0)
      wanted = key;
  }
  return wanted;
}

static void update_image(gpointer image, gpointer key, gpointer data)
{
  GdkPaintable *texture = g_hash_table_lookup(((KilnThumbnails *)data)->textures, key);
  if (gtk_image_get_paintable(image) != texture)
    gtk_image_set_from_paintable(image, texture);
}

static gboolean work(gpointer data)
{
  KilnThumbnails *self = data;
  const KilnSessionState *state = kiln_session_get_state(self->session);
  gboolean view_is_busy = self->viewport == NULL || state->game != NULL || state->is_loading_map ||
                          kiln_viewport_get_progress(self->viewport) >= 0;
  KilnRenderer *renderer = view_is_busy ? NULL : kiln_viewport_borrow_renderer(self->viewport);
  gint64 deadline = g_get_monotonic_time() + BUDGET_MICROSECONDS;

  const char *key = NULL;
  while (renderer != NULL && (key = find_wanted(self)) != NULL && g_get_monotonic_time() < deadline) {
    GdkTexture *texture = make_picture(self, renderer, key);
    if (texture == NULL) {
      kiln_scene_wait_for_assets(self->scene);
      continue;
    }
    g_hash_table_replace(self->textures, (gpointer)key, texture);
    g_hash_table_remove(self->outdated, key);
  }
  g_hash_table_foreach(self->keys, update_image, self);

  if (key != NULL)
    return G_SOURCE_CONTINUE;
  self->source = 0;
  return G_SOURCE_REMOVE;
}

static void mark_outdated(gpointer key, gpointer texture, gpointer outdated)
{
  g_hash_table_add(outdated, key);
}

static void drop_content(KilnThumbnails *self)
{
  g_clear_pointer(&self->scene, kiln_scene_free);
  g_clear_pointer(&self->world, kiln_world_free);
  g_clear_pointer(&self->ground_types, g_hash_table_unref);
  self->sitter = NULL;
}

void kiln_thumbnails_wake(KilnThumbnails *self)
{
  guint revision = kiln_session_get_state(self->session)->project->content_revision;
  if (revision != self->content_revision) {
    self->content_revision = revision;
    drop_content(self);
    g_hash_table_foreach(self->textures, mark_outdated, self->outdated);
  }
  if (self->source == 0)
    self->source = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, POLL_MILLISECONDS, work, self, NULL);
}

GtkWidget *kiln_thumbnails_scroller_new(KilnThumbnails *self, GtkWidget *list, int max_height)
{
  GtkWidget *scroller =
      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                   "propagate-natural-height", TRUE, "max-content-height", max_height, NULL);
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
  g_signal_connect_object(scroll, "changed", G_CALLBACK(kiln_thumbnails_wake), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(scroll, "value-changed", G_CALLBACK(kiln_thumbnails_wake), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(scroller, "map", G_CALLBACK(kiln_thumbnails_wake), self, G_CONNECT_SWAPPED);
  return scroller;
}

gboolean kiln_thumbnails_are_settled(KilnThumbnails *self)
{
  return self->source == 0;
}

static void forget_image(gpointer self, GObject *image)
{
  g_hash_table_remove(((KilnThumbnails *)self)->keys, image);
}

void kiln_thumbnails_show(KilnThumbnails *self, GtkImage *image, const char *key)
{
  if (g_hash_table_remove(self->keys, image))
    g_object_weak_unref(G_OBJECT(image), forget_image, self);
  if (key == NULL)
    return;

  gpointer interned = (gpointer)g_intern_string(key);
  g_hash_table_insert(self->keys, image, interned);
  g_object_weak_ref(G_OBJECT(image), forget_image, self);
  update_image(image, interned, self);
  kiln_thumbnails_wake(self);
}

KilnThumbnails *kiln_thumbnails_new(KilnSession *session, KilnViewport *viewport)
{
  KilnThumbnails *self = g_object_new(KILN_TYPE_THUMBNAILS, NULL);
  self->session = g_object_ref(session);
  g_set_weak_pointer(&self->viewport, viewport);
  g_signal_connect_object(session, "changed", G_CALLBACK(kiln_thumbnails_wake), self, G_CONNECT_SWAPPED);
  return self;
}

static void release_image(gpointer image, gpointer key, gpointer self)
{
  g_object_weak_unref(image, forget_image, self);
}

static void kiln_thumbnails_finalize(GObject *object)
{
  KilnThumbnails *self = KILN_THUMBNAILS(object);
  g_clear_handle_id(&self->source, g_source_remove);
  g_clear_weak_pointer(&self->viewport);
  drop_content(self);
  g_hash_table_foreach(self->keys, release_image, self);
  g_hash_table_unref(self->keys);
  g_hash_table_unref(self->textures);
  g_hash_table_unref(self->outdated);
  kiln_draw_list_free(self->list);
  kiln_problems_unref(self->ignored);
  g_object_unref(self->session);
  G_OBJECT_CLASS(kiln_thumbnails_parent_class)->finalize(object);
}

static void kiln_thumbnails_class_init(KilnThumbnailsClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_thumbnails_finalize;
}

static void kiln_thumbnails_init(KilnThumbnails *self)
{
  self->keys = g_hash_table_new(NULL, NULL);
  self->textures = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
  self->outdated = g_hash_table_new(NULL, NULL);
  self->ignored = kiln_problems_new();
  self->list = kiln_draw_list_new();
}
