#include "editor/ui/thumbnails.h"

#include "editor/assets/studio.h"
#include "editor/ui/assets/darkroom.h"
#include "editor/ui/steady-scroll.h"

enum {
  POLL_MILLISECONDS = 15,
  QUIET_MICROSECONDS = 250000, /* Since the last edit, before a picture that is there is made again. */
  LOOKUPS_AT_ONCE = 16,
  MAX_PICTURES = 1200 /* Beyond so many, those that no image shows are left to the cache on disk. */
};

typedef struct {
  GdkTexture *texture; /* NULL for an icon. */
  guint64 fingerprint;
  guint revision;         /* Of the content, when this was last known to be right. */
  guint missing_revision; /* And when the cache was last found to lack it. Both count from 1. */
} Picture;

struct _KilnThumbnails {
  GObject parent;
  KilnSession *session;
  KilnViewport *viewport; /* Weak. */
  KilnDarkroom *darkroom; /* NULL once closed. */
  GHashTable *keys;       /* GtkImage, weakly held, to its interned key. */
  GHashTable *pictures;   /* Interned key to Picture. */
  guint revision, source;
  gint64 edit_time;
};

G_DEFINE_FINAL_TYPE(KilnThumbnails, kiln_thumbnails, G_TYPE_OBJECT)

static void picture_free(gpointer data)
{
  g_clear_object(&((Picture *)data)->texture);
  g_free(data);
}

static Picture *get_picture(KilnThumbnails *self, const char *key)
{
  Picture *picture = g_hash_table_lookup(self->pictures, key);
  if (picture == NULL) {
    picture = g_new0(Picture, 1);
    g_hash_table_insert(self->pictures, (gpointer)key, picture);
  }
  return picture;
}

static const char *choose_icon(const char *key)
{
  if (g_str_has_prefix(key, KILN_FILE_PREFIX))
    return kiln_file_kind_get_icon(kiln_file_get_kind(key + strlen(KILN_FILE_PREFIX)));
  return kiln_file_kind_get_icon(g_str_has_prefix(key, KILN_SCENERY_PREFIX) ? KILN_FILE_ACTOR
                                                                            : KILN_FILE_TEMPLATE);
}

static void update_image(gpointer image, gpointer key, gpointer data)
{
  const Picture *picture = g_hash_table_lookup(((KilnThumbnails *)data)->pictures, key);
  GdkPaintable *texture = picture != NULL ? GDK_PAINTABLE(picture->texture) : NULL;
  gboolean has_no_look =
      texture == NULL && (!kiln_studio_may_show(key) || (picture != NULL && picture->revision != 0));
  if (has_no_look) {
    if (g_strcmp0(gtk_image_get_icon_name(image), choose_icon(key)) != 0)
      gtk_image_set_from_icon_name(image, choose_icon(key));
    gtk_widget_add_css_class(image, "kind-icon");
  } else {
    if (gtk_image_get_paintable(image) != texture || gtk_image_get_icon_name(image) != NULL)
      gtk_image_set_from_paintable(image, texture);
    gtk_widget_remove_css_class(image, "kind-icon");
  }
}

/* A list keeps many more rows alive than it shows. */
static gboolean is_in_sight(GtkWidget *image)
{
  if (!gtk_widget_get_mapped(image))
    return FALSE;
  GtkWidget *scroller = gtk_widget_get_ancestor(image, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;
  if (scroller == NULL || gtk_widget_get_ancestor(image, GTK_TYPE_LIST_BASE) == NULL)
    return TRUE;
  return gtk_widget_compute_bounds(image, scroller, &bounds) && bounds.origin.y + bounds.size.height > 0 &&
         bounds.origin.y < (float)gtk_widget_get_height(scroller);
}

/* The sorted keys that are on screen and not up to date. */
static GPtrArray *list_wanted(KilnThumbnails *self)
{
  GPtrArray *wanted = g_ptr_array_new();
  GHashTableIter iter;
  gpointer image, key;
  g_hash_table_iter_init(&iter, self->keys);
  while (g_hash_table_iter_next(&iter, &image, &key)) {
    const Picture *picture = g_hash_table_lookup(self->pictures, key);
    gboolean is_current = picture != NULL && picture->revision == self->revision;
    if (!is_current && kiln_studio_may_show(key) && is_in_sight(image) &&
        !g_ptr_array_find(wanted, key, NULL))
      g_ptr_array_add(wanted, key);
  }
  g_ptr_array_sort(wanted, kiln_compare_strings);
  return wanted;
}

static gboolean is_view_busy(KilnThumbnails *self)
{
  return kiln_session_get_state(self->session)->is_loading_map ||
         (self->viewport != NULL && gtk_widget_get_mapped(GTK_WIDGET(self->viewport)) &&
          kiln_viewport_get_progress(self->viewport) >= 0);
}

/* Whatever the cache may have comes first, since that is quick; then one picture to draw. */
static GArray *choose_prints(KilnThumbnails *self, const GPtrArray *wanted)
{
  gboolean is_quiet = g_get_monotonic_time() - self->edit_time > QUIET_MICROSECONDS;
  GArray *prints = g_array_new(FALSE, FALSE, sizeof(KilnPrint));
  const char *to_draw = NULL;
  for (guint i = 0; i < wanted->len && prints->len < LOOKUPS_AT_ONCE; i++) {
    const Picture *picture = get_picture(self, wanted->pdata[i]);
    if (picture->revision != 0 && !is_quiet)
      continue;
    if (picture->missing_revision != self->revision)
      g_array_append_val(prints, ((KilnPrint){wanted->pdata[i], picture->fingerprint}));
    else if (to_draw == NULL)
      to_draw = wanted->pdata[i];
  }
  if (prints->len == 0 && to_draw != NULL && !is_view_busy(self))
    g_array_append_val(prints, ((KilnPrint){to_draw, .may_draw = TRUE}));
  return prints;
}

/* TRUE if something is wanted that has to wait. */
static gboolean place_order(KilnThumbnails *self)
{
  if (kiln_darkroom_is_busy(self->darkroom))
    return FALSE;
  g_autoptr(GPtrArray) wanted = list_wanted(self);
  g_autoptr(GArray) prints = choose_prints(self, wanted);
  if (prints->len == 0)
    return wanted->len > 0;
  kiln_darkroom_order(self->darkroom, kiln_session_get_state(self->session)->project->vfs, self->revision,
                      g_steal_pointer(&prints));
  return FALSE;
}

static gboolean look_again(gpointer data)
{
  KilnThumbnails *self = data;
  if (place_order(self))
    return G_SOURCE_CONTINUE;
  self->source = 0;
  return G_SOURCE_REMOVE;
}

static gboolean is_absent(gpointer key, gpointer value, gpointer set)
{
  return !g_hash_table_contains(set, key);
}

static void add_if_shown(gpointer image, gpointer key, gpointer set)
{
  if (gtk_widget_get_mapped(image))
    g_hash_table_add(set, key);
}

/* Images in hidden panes and closed popovers let go too, and ask again when they appear. */
static void drop_unshown(KilnThumbnails *self)
{
  g_autoptr(GHashTable) shown = g_hash_table_new(NULL, NULL);
  g_hash_table_foreach(self->keys, add_if_shown, shown);
  g_hash_table_foreach_remove(self->pictures, is_absent, shown);
  g_hash_table_foreach(self->keys, update_image, self);
}

static void take_prints(const GArray *prints, guint revision, gpointer data)
{
  KilnThumbnails *self = data;
  if (g_hash_table_size(self->pictures) > MAX_PICTURES)
    drop_unshown(self);
  for (guint i = 0; i < prints->len; i++) {
    const KilnPrint *print = &g_array_index(prints, KilnPrint, i);
    Picture *picture = get_picture(self, print->key);
    if (print->outcome == KILN_PRINT_MISSING) {
      picture->missing_revision = revision;
      continue;
    }

    /* A picture that was dropped while its order was in hand has to be asked for again. */
    if (print->outcome == KILN_PRINT_UNCHANGED && picture->fingerprint != print->fingerprint)
      continue;
    if (print->outcome == KILN_PRINT_READY)
      g_set_object(&picture->texture, print->texture);
    picture->fingerprint = print->fingerprint;
    picture->revision = revision;
  }
  g_hash_table_foreach(self->keys, update_image, self);
  if (place_order(self))
    kiln_thumbnails_wake(self);
}

void kiln_thumbnails_wake(KilnThumbnails *self)
{
  if (self->darkroom == NULL)
    return;
  guint revision = kiln_session_get_state(self->session)->project->content_revision + 1;
  if (revision != self->revision) {
    self->revision = revision;
    self->edit_time = g_get_monotonic_time();
  }
  if (self->source == 0)
    self->source = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, POLL_MILLISECONDS, look_again, self, NULL);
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
  if (GTK_IS_GRID_VIEW(list))
    kiln_scroller_steady(GTK_SCROLLED_WINDOW(scroller));
  return scroller;
}

gboolean kiln_thumbnails_are_settled(KilnThumbnails *self)
{
  return self->darkroom == NULL || (self->source == 0 && !kiln_darkroom_is_busy(self->darkroom));
}

static void forget_image(gpointer self, GObject *image)
{
  g_hash_table_remove(((KilnThumbnails *)self)->keys, image);
}

void kiln_thumbnails_show(KilnThumbnails *self, GtkImage *image, const char *key)
{
  if (g_hash_table_remove(self->keys, image)) {
    g_object_weak_unref(G_OBJECT(image), forget_image, self);
    g_signal_handlers_disconnect_by_func(image, kiln_thumbnails_wake, self);
  }
  if (key == NULL) {
    gtk_widget_remove_css_class(GTK_WIDGET(image), "kind-icon");
    return;
  }

  gpointer interned = (gpointer)g_intern_string(key);
  g_hash_table_insert(self->keys, image, interned);
  g_object_weak_ref(G_OBJECT(image), forget_image, self);
  g_signal_connect_object(image, "map", G_CALLBACK(kiln_thumbnails_wake), self, G_CONNECT_SWAPPED);
  update_image(image, interned, self);
  kiln_thumbnails_wake(self);
}

KilnThumbnails *kiln_thumbnails_new(KilnSession *session, KilnViewport *viewport)
{
  KilnThumbnails *self = g_object_new(KILN_TYPE_THUMBNAILS, NULL);
  self->session = g_object_ref(session);
  self->darkroom = kiln_darkroom_new(take_prints, self);
  g_set_weak_pointer(&self->viewport, viewport);
  g_signal_connect_object(session, "changed", G_CALLBACK(kiln_thumbnails_wake), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "last-map-closed", G_CALLBACK(drop_unshown), self, G_CONNECT_SWAPPED);
  return self;
}

void kiln_thumbnails_close(KilnThumbnails *self)
{
  g_clear_handle_id(&self->source, g_source_remove);
  g_clear_pointer(&self->darkroom, kiln_darkroom_free);
}

static void release_image(gpointer image, gpointer key, gpointer self)
{
  g_object_weak_unref(image, forget_image, self);
}

static void kiln_thumbnails_finalize(GObject *object)
{
  KilnThumbnails *self = KILN_THUMBNAILS(object);
  kiln_thumbnails_close(self);
  g_clear_weak_pointer(&self->viewport);
  g_hash_table_foreach(self->keys, release_image, self);
  g_hash_table_unref(self->keys);
  g_hash_table_unref(self->pictures);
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
  self->pictures = g_hash_table_new_full(NULL, NULL, NULL, picture_free);
}
