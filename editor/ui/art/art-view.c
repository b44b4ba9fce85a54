#include "editor/ui/art/art-view.h"

#include "editor/ui/widgets.h"

#define ALWAYS                                                                                               \
  (KILN_WITH(SHADOWS) | KILN_WITH(SOFT_SHADOWS) | KILN_WITH(FOG) | KILN_WITH(DECALS) |                       \
   KILN_WITH(PARTICLES) | KILN_WITH(TONE_MAPPING) | KILN_WITH(ANTI_ALIASING))

enum {
  POLL_MILLISECONDS = 15
};

struct _KilnArtView {
  GtkBox parent;
  KilnSession *session;
  KilnShowroom *showroom;
  KilnPreview *preview;
  GtkWidget *overlay, *layers, *left_bar, *right_bar, *caption, *warning;
  char *own_warning;
  KilnEffects effects;
  KilnBox bounds;
  float framed_radius; /* 0 when it is to be framed. */
  vec3s framed_eye;
  gboolean holds_camera;
  guint poll_source;
};

G_DEFINE_FINAL_TYPE(KilnArtView, kiln_art_view, GTK_TYPE_BOX)

KilnPreview *kiln_art_view_get_preview(KilnArtView *self)
{
  return self->preview;
}

KilnShowroom *kiln_art_view_get_showroom(KilnArtView *self)
{
  return self->showroom;
}

static void frame(KilnArtView *self)
{
  const KilnView *view = kiln_preview_get_view(self->preview);
  self->framed_radius = kiln_box_radius(self->bounds);
  kiln_preview_frame_box(self->preview, self->bounds);
  self->framed_eye = view->camera.eye;
}

/* Until the user takes the camera. */
static void on_resized(KilnArtView *self)
{
  if (self->framed_radius > 0 &&
      glms_vec3_eqv(kiln_preview_get_view(self->preview)->camera.eye, self->framed_eye))
    frame(self);
}

static void show_warning(KilnArtView *self)
{
  g_autoptr(GArray) problems = kiln_problems_dup_list(kiln_showroom_get_problems(self->showroom));
  const KilnProblem *first = problems->len > 0 ? &g_array_index(problems, KilnProblem, 0) : NULL;
  gboolean has_file = first != NULL && first->origin.path != NULL;
  g_autofree char *text = has_file ? g_strdup_printf("%s:%d: %s", kiln_path_get_name(first->origin.path),
                                                     first->origin.line, first->text)
                                   : g_strdup(first != NULL ? first->text : self->own_warning);
  kiln_label_set_or_hide(self->warning, text);
}

static void stop_polling(KilnArtView *self)
{
  kiln_session_get_state(self->session)->n_pending -= self->poll_source != 0;
  g_clear_handle_id(&self->poll_source, g_source_remove);
}

/* Each effect costs time, so there are only those that would show. */
static KilnEffects find_effects(KilnArtView *self)
{
  KilnEffects effects = self->effects;
  KilnInspection inspection;
  for (guint index = 0; kiln_art_view_inspect(self, index, &inspection); index++) {
    for (guint i = 0; i < inspection.model->n_parts; i++) {
      const KilnModelPart *part = &inspection.model->parts[i];
      effects |= part->material->flags != 0 || part->source.decal.is_set ? KILN_SURFACE_EFFECTS : 0;
      effects |= part->source.light.range > 0 ? KILN_WITH(LIGHTS) : 0;
    }
  }
  return effects;
}

/* The picture stays empty until the camera has somewhere to look. */
static gboolean try_to_finish(KilnArtView *self)
{
  const float surprising_growth = 1.8f, pitch_for_flat_things = 0.9f;
  if (gtk_widget_get_width(GTK_WIDGET(self->preview)) == 0 ||
      !kiln_showroom_arrange(self->showroom, &self->bounds))
    return FALSE;
  if (self->framed_radius == 0 && self->bounds.max.y == self->bounds.min.y)
    kiln_preview_get_view(self->preview)->camera.pitch = pitch_for_flat_things;
  float growth = kiln_box_radius(self->bounds) / self->framed_radius;
  if (self->framed_radius == 0 || (!self->holds_camera && fmaxf(growth, 1 / growth) > surprising_growth))
    frame(self);
  kiln_preview_set_scene(self->preview, kiln_showroom_get_scene(self->showroom));
  kiln_preview_require_effects(self->preview, find_effects(self));
  kiln_preview_redraw(self->preview);
  g_signal_emit_by_name(self, "loaded");
  show_warning(self);
  return TRUE;
}

static gboolean poll_models(gpointer data)
{
  KilnArtView *self = data;
  if (!gtk_widget_get_mapped(data) || try_to_finish(self))
    stop_polling(self);
  return G_SOURCE_CONTINUE;
}

static void wait_for_models(KilnArtView *self)
{
  stop_polling(self);
  if (kiln_showroom_get_scene(self->showroom) == NULL || try_to_finish(self))
    return;
  self->poll_source = g_timeout_add(POLL_MILLISECONDS, poll_models, self);
  kiln_session_get_state(self->session)->n_pending++;
}

void kiln_art_view_show(KilnArtView *self, const KilnExhibit *exhibit)
{
  kiln_preview_set_scene(self->preview, NULL);
  kiln_showroom_show(self->showroom, exhibit);
  if (self->framed_radius > 0)
    kiln_preview_set_scene(self->preview, kiln_showroom_get_scene(self->showroom));
  wait_for_models(self);
}

void kiln_art_view_frame_soon(KilnArtView *self)
{
  self->framed_radius = 0;
}

void kiln_art_view_hold_camera(KilnArtView *self)
{
  self->holds_camera = TRUE;
}

gboolean kiln_art_view_inspect(KilnArtView *self, guint index, KilnInspection *inspection)
{
  KilnScene *scene = kiln_showroom_get_scene(self->showroom);
  return scene != NULL && kiln_scene_inspect(scene, KILN_FIRST_EXHIBIT + index,
                                             kiln_preview_get_seconds(self->preview), inspection);
}

static gboolean is_part_lively(const KilnModelPart *part)
{
  const KilnMaterial *material = part->material;
  return part->clip != NULL || part->particles != NULL || part->sprite != NULL ||
         part->source.light.flicker > 0 || (material->flags & (KILN_USE_WIND | KILN_USE_RIPPLES)) != 0 ||
         material->scroll.x != 0 || material->scroll.y != 0 || material->shader.code != NULL;
}

gboolean kiln_art_view_is_lively(KilnArtView *self)
{
  KilnInspection inspection;
  for (guint index = 0; kiln_art_view_inspect(self, index, &inspection); index++)
    for (guint i = 0; i < inspection.model->n_parts; i++)
      if (is_part_lively(&inspection.model->parts[i]))
        return TRUE;
  return FALSE;
}

void kiln_art_view_add_control(KilnArtView *self, GtkAlign side, GtkWidget *control)
{
  if (side != GTK_ALIGN_START) {
    GtkWidget *frame_button = gtk_widget_get_last_child(self->right_bar);
    gtk_box_insert_child_after(GTK_BOX(self->right_bar), control, gtk_widget_get_prev_sibling(frame_button));
    return;
  }
  gtk_box_append(GTK_BOX(self->left_bar), control);
  gtk_widget_set_visible(self->left_bar, TRUE);
}

GtkToggleButton *kiln_art_view_add_toggle(KilnArtView *self, const char *name, const char *icon,
                                          const char *tooltip)
{
  GtkWidget *toggle = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "name", name, "icon-name", icon, "tooltip-text",
                                   tooltip, "has-frame", FALSE, NULL);
  kiln_art_view_add_control(self, GTK_ALIGN_START, toggle);
  return GTK_TOGGLE_BUTTON(toggle);
}

void kiln_art_view_add_layer(KilnArtView *self, GtkWidget *layer)
{
  gtk_overlay_add_overlay(GTK_OVERLAY(self->layers), layer);
}

void kiln_art_view_set_caption(KilnArtView *self, const char *text)
{
  kiln_label_set_or_hide(self->caption, text);
}

void kiln_art_view_set_warning(KilnArtView *self, const char *text)
{
  g_free(self->own_warning);
  self->own_warning = g_strdup(text);
  show_warning(self);
}

static void on_overlay(KilnArtView *self, KilnDrawList *list)
{
  kiln_showroom_haze(self->showroom, list);
}

static GtkWidget *add_box(KilnArtView *self, GtkOrientation orientation, GtkAlign across, GtkAlign down)
{
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", orientation, "spacing", 2, "halign", across,
                                "valign", down, NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(self->overlay), box);
  return box;
}

static void build_overlays(KilnArtView *self)
{
  self->left_bar =
      kiln_styled(add_box(self, GTK_ORIENTATION_HORIZONTAL, GTK_ALIGN_START, GTK_ALIGN_START), "view-bar");
  self->right_bar =
      kiln_styled(add_box(self, GTK_ORIENTATION_HORIZONTAL, GTK_ALIGN_END, GTK_ALIGN_START), "view-bar");
  gtk_widget_set_visible(self->left_bar, FALSE);
  GtkWidget *button = kiln_icon_button_new("zoom-fit-best-symbolic", _("Show All of It"));
  gtk_widget_set_name(button, "frame-exhibit");
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(frame), self);
  gtk_box_append(GTK_BOX(self->right_bar), button);

  GtkWidget *foot = add_box(self, GTK_ORIENTATION_VERTICAL, GTK_ALIGN_FILL, GTK_ALIGN_END);
  gtk_widget_set_can_target(foot, FALSE);
  self->warning = kiln_paragraph_new("", "view-warning");
  self->caption = kiln_label_new("", "view-caption");
  g_object_set(self->warning, "visible", FALSE, "halign", GTK_ALIGN_START, NULL);
  g_object_set(self->caption, "visible", FALSE, "halign", GTK_ALIGN_START, NULL);
  gtk_box_append(GTK_BOX(foot), self->warning);
  gtk_box_append(GTK_BOX(foot), self->caption);
}

KilnArtView *kiln_art_view_new(KilnArtPage *page, const char *label, KilnEffects effects)
{
  KilnArtView *self = g_object_new(KILN_TYPE_ART_VIEW, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  self->session = g_object_ref(kiln_art_page_get_design(page)->session);
  self->showroom = kiln_showroom_new(kiln_art_page_get_project(page));
  self->preview = kiln_preview_new(self->session, label);
  self->effects = ALWAYS | effects;
  g_signal_connect_swapped(self->preview, "overlay", G_CALLBACK(on_overlay), self);
  g_signal_connect_swapped(self->preview, "resize", G_CALLBACK(on_resized), self);
  g_signal_connect(self, "map", G_CALLBACK(wait_for_models), NULL);

  self->layers = g_object_new(GTK_TYPE_OVERLAY, "child", self->preview, NULL);
  self->overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->layers, NULL);
  gtk_box_append(GTK_BOX(self), self->overlay);
  build_overlays(self);
  return KILN_ART_VIEW(kiln_styled(GTK_WIDGET(self), "art-view"));
}

static void kiln_art_view_dispose(GObject *object)
{
  stop_polling(KILN_ART_VIEW(object));
  G_OBJECT_CLASS(kiln_art_view_parent_class)->dispose(object);
}

static void kiln_art_view_finalize(GObject *object)
{
  KilnArtView *self = KILN_ART_VIEW(object);
  kiln_showroom_free(self->showroom);
  g_free(self->own_warning);
  g_object_unref(self->session);
  G_OBJECT_CLASS(kiln_art_view_parent_class)->finalize(object);
}

static void kiln_art_view_class_init(KilnArtViewClass *class)
{
  G_OBJECT_CLASS(class)->dispose = kiln_art_view_dispose;
  G_OBJECT_CLASS(class)->finalize = kiln_art_view_finalize;
  g_signal_new("loaded", KILN_TYPE_ART_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void kiln_art_view_init(KilnArtView *self)
{
}
