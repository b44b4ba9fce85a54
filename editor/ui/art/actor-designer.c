#include "editor/art/anatomy.h"
#include "editor/art/formats.h"
#include "editor/ui/art/actor-parts.h"
#include "editor/ui/art/art-designers.h"
#include "editor/ui/art/tag-layer.h"
#include "editor/ui/art/variant-list.h"
#include "editor/ui/art/view-controls.h"
#include "editor/ui/widgets.h"

enum {
  N_SEEDS = 65536
};

/* Lives as long as its page. */
typedef struct {
  KilnActorParts parts;
  KilnPreview *preview;
  GtkWidget *variants, *clip_bar;
  GtkToggleButton *skeleton, *bounds, *crowd;
  KilnTagLayer *seeds;
  gboolean showed_crowd, showed_nothing;
  float solo_pitch; /* The camera's, from before it was raised to look over a crowd. */
} Designer;

static void designer_free(gpointer data)
{
  kiln_fitting_free(((Designer *)data)->parts.fitting);
  g_free(data);
}

static void follow_crowd(Designer *designer)
{
  const float overlooking = 0.6f;
  gboolean is_crowd = designer->parts.fitting->is_crowd;
  if (is_crowd == designer->showed_crowd)
    return;
  designer->showed_crowd = is_crowd;
  gtk_toggle_button_set_active(designer->crowd, is_crowd);
  KilnCamera *camera = &kiln_preview_get_view(designer->preview)->camera;
  if (is_crowd)
    designer->solo_pitch = camera->pitch;
  camera->pitch = is_crowd ? overlooking : designer->solo_pitch;
  camera->yaw = is_crowd ? 0.12f : 0.55f;
  kiln_art_view_frame_soon(designer->parts.view);
}

static void refresh(Designer *designer)
{
  KilnFitting *fitting = designer->parts.fitting;
  kiln_fitting_update(fitting, kiln_art_page_get_place(designer->parts.page, "").xml);
  const KilnOutlineVariant *selected = kiln_fitting_get_selected(fitting);
  gtk_widget_set_visible(designer->variants, fitting->outline->body != NULL);
  if (fitting->outline->body != NULL)
    kiln_variant_list_show(designer->variants);
  kiln_art_form_show(designer->parts.form, selected != NULL ? selected->address : NULL,
                     fitting->outline->body);
  kiln_clip_bar_show(designer->clip_bar);
  follow_crowd(designer);
  if (designer->showed_nothing)
    kiln_art_view_frame_soon(designer->parts.view);
  kiln_art_view_show(designer->parts.view, &fitting->exhibit);
}

/* Entities that look alike share a model. */
static char *dup_variety(Designer *designer)
{
  g_autoptr(GHashTable) models = g_hash_table_new(NULL, NULL);
  KilnInspection inspection;
  guint count = 0;
  for (; kiln_art_view_inspect(designer->parts.view, count, &inspection); count++)
    g_hash_table_add(models, (gpointer)inspection.model);
  if (g_hash_table_size(models) == 1)
    return g_strdup(_("These seeds all look alike. Add variants to tell them apart"));
  return g_strdup_printf(_("%u looks in %u seeds. Click one to edit it"), g_hash_table_size(models), count);
}

static void on_loaded(Designer *designer)
{
  KilnInspection inspection;
  if (!kiln_art_view_inspect(designer->parts.view, 0, &inspection))
    return;
  const KilnFitting *fitting = designer->parts.fitting;
  g_autofree char *summary =
      fitting->is_crowd ? dup_variety(designer) : kiln_anatomy_dup_summary(inspection.model);
  g_autofree char *caption =
      summary == NULL     ? g_strdup(_("Nothing to see yet. Choose a mesh under Look, or drop one here"))
      : fitting->is_crowd ? g_strdup(summary)
                          : g_strdup_printf(_("Seed %u · %s"), fitting->seed, summary);
  g_autofree char *mismatch = kiln_anatomy_dup_mismatch(inspection.model);
  designer->showed_nothing = summary == NULL;
  kiln_art_view_set_caption(designer->parts.view, caption);
  kiln_art_view_set_warning(designer->parts.view, mismatch);
}

static gboolean locate(Designer *designer, const KilnInspection *inspection, float share_of_height,
                       vec2s *place)
{
  vec3s point = glms_vec3(inspection->transform.col[3]);
  point.y += share_of_height * fmaxf(inspection->model->bounds.max.y, 0);
  return kiln_view_project(kiln_preview_get_view(designer->preview), point, place);
}

static void draw_overlays(Designer *designer, KilnDrawList *list)
{
  const KilnFitting *fitting = designer->parts.fitting;
  KilnInspection inspection;
  kiln_tag_layer_clear(designer->seeds);
  for (guint i = 0; kiln_art_view_inspect(designer->parts.view, i, &inspection); i++) {
    if (gtk_toggle_button_get_active(designer->bounds))
      kiln_anatomy_draw_bounds(&inspection, list);
    if (gtk_toggle_button_get_active(designer->skeleton))
      kiln_anatomy_draw_skeleton(&inspection, list);
    g_autofree char *seed = g_strdup_printf("%u", fitting->seed + i);
    vec2s foot;
    if (fitting->is_crowd && locate(designer, &inspection, 0, &foot))
      kiln_tag_layer_add(designer->seeds, seed, foot.x, foot.y, KILN_TAG_BELOW);
  }
}

static void pick_from_crowd(Designer *designer, double x, double y)
{
  KilnFitting *fitting = designer->parts.fitting;
  if (!fitting->is_crowd)
    return;
  KilnInspection inspection;
  float least = INFINITY;
  guint nearest = 0;
  for (guint i = 0; kiln_art_view_inspect(designer->parts.view, i, &inspection); i++) {
    vec2s middle;
    if (locate(designer, &inspection, 0.4f, &middle) && hypot(middle.x - x, middle.y - y) < least) {
      least = (float)hypot(middle.x - x, middle.y - y);
      nearest = i;
    }
  }
  fitting->is_crowd = FALSE;
  kiln_fitting_reseed(fitting, fitting->seed + nearest);
  kiln_art_page_refresh(designer->parts.page);
}

static void on_crowd_toggled(Designer *designer)
{
  if (gtk_toggle_button_get_active(designer->crowd) == designer->parts.fitting->is_crowd)
    return;
  designer->parts.fitting->is_crowd = gtk_toggle_button_get_active(designer->crowd);
  kiln_art_page_refresh(designer->parts.page);
}

static void next_seed(Designer *designer)
{
  KilnFitting *fitting = designer->parts.fitting;
  guint step = kiln_showroom_count_exhibits(kiln_art_view_get_showroom(designer->parts.view));
  kiln_fitting_reseed(fitting, (fitting->seed + step) % N_SEEDS);
  kiln_art_page_refresh(designer->parts.page);
}

static void build_view_controls(Designer *designer, const char *path)
{
  KilnArtView *view = designer->parts.view;
  kiln_prop_points_add(&designer->parts);
  designer->skeleton = kiln_art_view_add_toggle(view, "show-skeleton", "kiln-bone-symbolic", _("Skeleton"));
  designer->bounds = kiln_art_view_add_toggle(view, "show-bounds", "kiln-bounds-symbolic", _("Bounds"));
  designer->crowd = kiln_art_view_add_toggle(view, "show-seeds", "view-grid-symbolic", _("A Grid of Seeds"));
  g_signal_connect_swapped(designer->skeleton, "toggled", G_CALLBACK(kiln_preview_redraw), designer->preview);
  g_signal_connect_swapped(designer->bounds, "toggled", G_CALLBACK(kiln_preview_redraw), designer->preview);
  g_signal_connect_swapped(designer->crowd, "toggled", G_CALLBACK(on_crowd_toggled), designer);
  if (g_str_has_prefix(path, KILN_VARIANT_FOLDER))
    kiln_art_view_add_actor_chooser(view, designer->parts.page, C_("shown on", "On"), _("Nothing"),
                                    &designer->parts.fitting->host);

  GtkWidget *dice = kiln_icon_button_new("kiln-dice-symbolic", _("Another Seed"));
  gtk_widget_set_name(dice, "next-seed");
  g_signal_connect_swapped(dice, "clicked", G_CALLBACK(next_seed), designer);
  kiln_art_view_add_control(view, GTK_ALIGN_END, dice);
  kiln_art_view_add_player_chooser(view, designer->parts.page, &designer->parts.fitting->player);
  designer->seeds = kiln_tag_layer_new();
  kiln_art_view_add_layer(view, GTK_WIDGET(designer->seeds));
}

GtkWidget *kiln_actor_designer_new(const KilnDesign *design)
{
  static const char *const actor_roots[] = {"actor", "qualitylevels", NULL};
  static const char *const variant_roots[] = {"variant", NULL};
  const char *path = design->document->path;
  KilnArtPage *page =
      kiln_art_page_new(design, g_str_has_prefix(path, KILN_VARIANT_FOLDER) ? variant_roots : actor_roots);
  Designer *designer = g_new0(Designer, 1);
  g_object_set_data_full(G_OBJECT(page), "designer", designer, designer_free);
  designer->parts = (KilnActorParts){page, kiln_fitting_new(kiln_art_page_get_project(page)->vfs, path),
                                     kiln_art_view_new(page, _("Preview of the actor"), 0),
                                     kiln_art_form_new(page, kiln_variant_sections)};
  designer->preview = kiln_art_view_get_preview(designer->parts.view);
  designer->variants = kiln_variant_list_new(page, designer->parts.fitting);
  designer->clip_bar = kiln_clip_bar_new(&designer->parts);
  g_signal_connect_swapped(designer->preview, "overlay", G_CALLBACK(draw_overlays), designer);
  build_view_controls(designer, path);

  GtkWidget *top = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0),
            *main = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(top), designer->variants);
  gtk_box_append(GTK_BOX(top), GTK_WIDGET(designer->parts.view));
  gtk_box_append(GTK_BOX(main), top);
  gtk_box_append(GTK_BOX(main), designer->clip_bar);
  kiln_art_page_set_content(page, main, designer->parts.form, GTK_WIDGET(designer->preview));

  g_signal_connect_swapped(page, "refresh", G_CALLBACK(refresh), designer);
  g_signal_connect_swapped(designer->parts.view, "loaded", G_CALLBACK(on_loaded), designer);
  g_signal_connect_swapped(designer->preview, "clicked", G_CALLBACK(pick_from_crowd), designer);
  return GTK_WIDGET(page);
}
