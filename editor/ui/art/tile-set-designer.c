/* A tile set's sheet and form, with a patch of the open kind as it would be laid. */
#include "editor/art/formats.h"
#include "editor/ui/art/art-designers.h"
#include "editor/ui/art/art-form.h"
#include "editor/ui/art/slicer.h"
#include "editor/ui/widgets.h"

enum {
  PATCH_COLUMNS = 6,
  PATCH_ROWS = 8
};

/* Between them they have every sort of side, corner and end. */
static const char *const area_patch[] = {"####.#", "#####.", "##.###", "######", ".###..",
                                         "..#..#", "####.#", "..#...", NULL};
static const char *const line_patch[] = {"#####.", "#.#.#.", "######", "#.#.#.", "#####.",
                                         "..#...", "#.#.##", "......", NULL};
static const char *const full_patch[] = {"######", "######", "######", "######", "######",
                                         "######", "######", "######", NULL};

/* Lives as long as its page. */
typedef struct {
  KilnArtPage *page;
  GtkWidget *form, *slicer, *patch, *caption, *warning;
  KilnTileSet *set;  /* NULL until the page is first shown. */
  KilnTileKind kind; /* What the patch shows; no frames for nothing. */
  guint tick;
  gint64 step; /* Of its animation. */
} Designer;

static void designer_free(gpointer designer)
{
  g_free(((Designer *)designer)->set);
  g_free(designer);
}

static const char *const *choose_patch(const KilnTileKind *kind)
{
  return kind->pattern == KILN_TILES_BLOB    ? area_patch
         : kind->pattern == KILN_TILES_EDGES ? line_patch
                                             : full_patch;
}

static void draw_patch(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data)
{
  const Designer *designer = data;
  int side = MIN(width / PATCH_COLUMNS, height / PATCH_ROWS);
  int left = (width - PATCH_COLUMNS * side) / 2, top = (height - PATCH_ROWS * side) / 2;
  for (int cell = 0; designer->kind.count > 0 && side > 0 && cell < PATCH_COLUMNS * PATCH_ROWS; cell++) {
    int column = cell % PATCH_COLUMNS, row = cell / PATCH_COLUMNS;
    guint16 tile = kiln_tile_kind_sample(&designer->kind, choose_patch(&designer->kind), column, row);
    const KilnTileFrame *frame = kiln_tile_set_get_frame(designer->set, tile);
    if (frame != NULL)
      kiln_frame_grid_paint_frame(kiln_slicer_get_sheet(designer->slicer), cairo,
                                  tile + (int)(designer->step % frame->n_frames) * frame->frame_step,
                                  left + column * side, top + row * side, side);
  }
}

/* NULL unless the patch is animated. */
static const KilnTileFrame *get_animation(const Designer *designer)
{
  const KilnTileFrame *frame = kiln_tile_set_get_frame(designer->set, (guint16)designer->kind.first);
  return designer->kind.count > 0 && frame != NULL && frame->n_frames > 1 ? frame : NULL;
}

static gboolean animate(GtkWidget *patch, GdkFrameClock *clock, gpointer data)
{
  Designer *designer = data;
  const KilnTileFrame *animation = get_animation(designer);
  if (animation == NULL) {
    designer->tick = 0;
    return G_SOURCE_REMOVE;
  }
  gint64 step = (gint64)((double)gdk_frame_clock_get_frame_time(clock) / G_USEC_PER_SEC * animation->rate);
  if (step != designer->step)
    gtk_widget_queue_draw(patch);
  designer->step = step;
  return G_SOURCE_CONTINUE;
}

/* Anything but a kind is shown as its first frame would be laid. */
static KilnTileKind describe_open(const Designer *designer, const KilnXml *xml)
{
  KilnNode open = kiln_slicer_get_open(designer->slicer);
  if (open == 0)
    return (KilnTileKind){0};
  int first = kiln_frame_run_read(xml, open).first;
  const KilnTileKind *kind = kiln_tile_set_get_kind(designer->set, (guint16)first);
  return kind != NULL && kiln_xml_is(xml, open, "kind") ? *kind : (KilnTileKind){.first = first, .count = 1};
}

static void show_first_problem(Designer *designer, KilnProblems *problems)
{
  g_autoptr(GArray) list = kiln_problems_dup_list(problems);
  g_autofree char *text = list->len > 0 ? kiln_dup_sentence(g_array_index(list, KilnProblem, 0).text) : NULL;
  kiln_label_set_or_hide(designer->warning, text);
}

static void refresh(Designer *designer)
{
  const KilnXml *xml = kiln_art_page_get_place(designer->page, "").xml;
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  kiln_art_form_show(designer->form, "", NULL);
  g_free(designer->set);
  designer->set = kiln_tile_set_read(xml, problems);
  designer->kind = describe_open(designer, xml);
  show_first_problem(designer, problems);

  gtk_widget_set_visible(designer->caption, designer->kind.count == 0);
  gtk_widget_queue_draw(designer->patch);
  if (designer->tick == 0 && get_animation(designer) != NULL)
    designer->tick = gtk_widget_add_tick_callback(designer->patch, animate, designer, NULL);
}

static GtkWidget *build_preview(Designer *designer)
{
  designer->patch = g_object_new(GTK_TYPE_DRAWING_AREA, "name", "tile-patch", "focusable", TRUE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(designer->patch), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("The open kind as it would be laid"), -1);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(designer->patch), draw_patch, designer, NULL);
  designer->caption = kiln_paragraph_new(_("Click a kind to see it laid"), "dim-label");
  g_object_set(designer->caption, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "valign", GTK_ALIGN_CENTER,
               NULL);
  designer->warning = kiln_paragraph_new("", "view-warning");
  gtk_widget_set_valign(designer->warning, GTK_ALIGN_END);

  GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", designer->patch, NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), designer->caption);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), designer->warning);
  return kiln_styled(overlay, "frame-grid tile-patch");
}

GtkWidget *kiln_tile_set_designer_new(const KilnDesign *design)
{
  static const char *const roots[] = {"tileset", NULL};
  KilnArtPage *page = kiln_art_page_new(design, roots);
  Designer *designer = g_new(Designer, 1);
  *designer = (Designer){page, kiln_art_form_new(page, kiln_tile_set_sections)};
  g_object_set_data_full(G_OBJECT(page), "designer", designer, designer_free);
  designer->slicer = kiln_slicer_new(page, designer->form, kiln_tile_set_sections, build_preview(designer));
  kiln_art_page_set_content(page, designer->slicer, designer->form, designer->patch);
  g_signal_connect_swapped(page, "refresh", G_CALLBACK(refresh), designer);
  return GTK_WIDGET(page);
}
