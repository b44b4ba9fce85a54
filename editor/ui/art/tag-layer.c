#include "editor/ui/art/tag-layer.h"

#include <math.h>

/* In pixels. */
#define GAP 9.0f
#define PADDING 5.0f

typedef struct {
  PangoLayout *layout;
  graphene_rect_t bounds;
  gboolean is_stressed;
} Tag;

struct _KilnTagLayer {
  GtkWidget parent;
  GArray *tags;
};

G_DEFINE_FINAL_TYPE(KilnTagLayer, kiln_tag_layer, GTK_TYPE_WIDGET)

static void clear_tag(gpointer tag)
{
  g_object_unref(((Tag *)tag)->layout);
}

KilnTagLayer *kiln_tag_layer_new(void)
{
  KilnTagLayer *self = g_object_new(KILN_TYPE_TAG_LAYER, "can-target", FALSE, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "caption");
  return self;
}

void kiln_tag_layer_clear(KilnTagLayer *self)
{
  if (self->tags->len > 0)
    gtk_widget_queue_draw(GTK_WIDGET(self));
  g_array_set_size(self->tags, 0);
}

void kiln_tag_layer_add(KilnTagLayer *self, const char *text, float x, float y, KilnTagStyle style)
{
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), text);
  int text_width, text_height;
  pango_layout_get_pixel_size(layout, &text_width, &text_height);
  float width = (float)text_width + 2 * PADDING, height = (float)text_height + 2;

  /* It points away from the middle, where the model is. */
  gboolean is_left = x < (float)gtk_widget_get_width(GTK_WIDGET(self)) / 2 - GAP;
  float left = style == KILN_TAG_BELOW ? x - width / 2 : is_left ? x - GAP - width : x + GAP;
  float top = style == KILN_TAG_BELOW ? y + GAP : y - height / 2;
  graphene_rect_t bounds = GRAPHENE_RECT_INIT(roundf(left), roundf(top), width, height);
  for (guint i = 0; i < self->tags->len; i++)
    if (graphene_rect_intersection(&bounds, &g_array_index(self->tags, Tag, i).bounds, NULL))
      return;
  Tag tag = {g_steal_pointer(&layout), bounds, style == KILN_TAG_STRESSED};
  g_array_append_val(self->tags, tag);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void kiln_tag_layer_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  const GdkRGBA plain = {0.07f, 0.07f, 0.08f, 0.72f}, stressed = {0.21f, 0.52f, 0.89f, 1},
                white = {1, 1, 1, 1};
  const GArray *tags = KILN_TAG_LAYER(widget)->tags;
  for (guint i = 0; i < tags->len; i++) {
    const Tag *tag = &g_array_index(tags, Tag, i);
    GskRoundedRect outline;
    gtk_snapshot_push_rounded_clip(snapshot, gsk_rounded_rect_init_from_rect(&outline, &tag->bounds, 4));
    gtk_snapshot_append_color(snapshot, tag->is_stressed ? &stressed : &plain, &tag->bounds);
    gtk_snapshot_pop(snapshot);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot,
                           &GRAPHENE_POINT_INIT(tag->bounds.origin.x + PADDING, tag->bounds.origin.y + 1));
    gtk_snapshot_append_layout(snapshot, tag->layout, &white);
    gtk_snapshot_restore(snapshot);
  }
}

static void kiln_tag_layer_finalize(GObject *object)
{
  g_array_unref(KILN_TAG_LAYER(object)->tags);
  G_OBJECT_CLASS(kiln_tag_layer_parent_class)->finalize(object);
}

static void kiln_tag_layer_class_init(KilnTagLayerClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_tag_layer_finalize;
  GTK_WIDGET_CLASS(class)->snapshot = kiln_tag_layer_snapshot;
}

static void kiln_tag_layer_init(KilnTagLayer *self)
{
  self->tags = g_array_new(FALSE, FALSE, sizeof(Tag));
  g_array_set_clear_func(self->tags, clear_tag);
}
