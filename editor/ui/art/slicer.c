#include "editor/ui/art/slicer.h"

#include "editor/art/slicing.h"
#include "editor/ui/art/art-form.h"
#include "editor/ui/widgets.h"
#include "shared/base/number.h"

enum {
  MAX_LISTS = 4,
  PREVIEW_WIDTH = 230
};

typedef struct {
  const KilnArtSection *section;
  KilnItemList *widget;
} List;

/* An element of one of the lists. Without a list it is none. */
typedef struct {
  const List *list;
  int index;
} Item;

/* Lives as long as its widget. */
typedef struct {
  KilnArtPage *page;
  KilnFrameGrid *sheet;
  GtkWidget *controls, *sizes[2], *summary; /* A frame's width and height. */
  List lists[MAX_LISTS];
  int n_lists;
  Item swept; /* What the drag in progress changes. */
  gboolean is_updating;
} Slicer;

static Slicer *get_slicer(GtkWidget *widget)
{
  return g_object_get_data(G_OBJECT(widget), "slicer");
}

static const KilnXml *get_xml(const Slicer *slicer)
{
  return kiln_art_page_get_place(slicer->page, "").xml;
}

static KilnSheet read_sheet(const Slicer *slicer)
{
  return kiln_art_read_sheet(&(KilnArtReader){get_xml(slicer)}, 1);
}

static KilnNode find_element(const Slicer *slicer, Item item)
{
  if (item.list == NULL || get_xml(slicer) == NULL)
    return 0;
  g_autofree char *address = kiln_address_dup_item(item.list->section->element, (guint)item.index);
  return kiln_address_find(get_xml(slicer), address);
}

static Item get_open(const Slicer *slicer)
{
  for (const List *list = slicer->lists; list < slicer->lists + slicer->n_lists; list++)
    if (kiln_item_list_get_open(list->widget) >= 0)
      return (Item){list, kiln_item_list_get_open(list->widget)};
  return (Item){0};
}

KilnFrameGrid *kiln_slicer_get_sheet(GtkWidget *widget)
{
  return get_slicer(widget)->sheet;
}

KilnNode kiln_slicer_get_open(GtkWidget *widget)
{
  return find_element(get_slicer(widget), get_open(get_slicer(widget)));
}

static KilnFrameMark describe(const KilnXml *xml, KilnNode node, const KilnArtSection *section)
{
  const char *name = kiln_xml_attribute(xml, node, "name"),
             *heading = kiln_xml_attribute(xml, node, "heading");
  g_autofree char *label = g_strjoin(" ", name != NULL ? name : _(section->noun), heading, NULL);
  return (KilnFrameMark){kiln_frame_run_read(xml, node), g_intern_string(label)};
}

static KilnTileKind read_pattern(const KilnXml *xml, KilnNode node)
{
  KilnTilePattern pattern = kiln_art_read_choice(&(KilnArtReader){xml}, node, "pattern",
                                                 kiln_tile_pattern_names, KILN_TILES_SINGLE);
  return (KilnTileKind){.pattern = pattern,
                        .count = pattern == KILN_TILES_BLOB ? KILN_BLOB_FRAMES : KILN_EDGES_FRAMES};
}

static void mark_runs(Slicer *slicer)
{
  const KilnXml *xml = get_xml(slicer);
  KilnNode open = find_element(slicer, get_open(slicer));
  g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(KilnFrameMark));
  for (const List *list = slicer->lists; list < slicer->lists + slicer->n_lists; list++) {
    KILN_XML_FOREACH (node, xml, kiln_xml_root(xml)) {
      if (!kiln_xml_is(xml, node, list->section->element))
        continue;
      KilnFrameMark mark = describe(xml, node, list->section);
      mark.hue = marks->len;
      mark.is_chosen = node == open;
      if (mark.is_chosen)
        mark.kind = read_pattern(xml, node);
      g_array_append_val(marks, mark);
    }
  }
  kiln_frame_grid_set_marks(slicer->sheet, marks);
}

static void show_sizes(Slicer *slicer, const KilnSheet *sheet)
{
  int lengths[2] = {0}, counts[] = {sheet->columns, sheet->rows};
  gboolean has_picture = kiln_frame_grid_get_pixels(slicer->sheet, &lengths[0], &lengths[1]) != NULL;
  gtk_widget_set_sensitive(slicer->controls, has_picture);
  slicer->is_updating = TRUE;
  for (int axis = 0; axis < 2; axis++) {
    int size = lengths[axis] / counts[axis];
    gtk_spin_button_set_range(GTK_SPIN_BUTTON(slicer->sizes[axis]), 1, MAX(lengths[axis], 1));
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(slicer->sizes[axis]), size);
  }
  slicer->is_updating = FALSE;

  gboolean divides = lengths[0] % counts[0] == 0 && lengths[1] % counts[1] == 0;
  g_autofree char *text = g_strdup_printf(
      divides ? _("Picture: %d × %d") : _("%d × %d does not divide evenly"), lengths[0], lengths[1]);
  gtk_widget_set_css_classes(slicer->summary, (const char *[]){divides ? "dim-label" : "error", NULL});
  kiln_label_set_or_hide(slicer->summary, has_picture ? text : NULL);
}

static void refresh(GtkWidget *widget)
{
  Slicer *slicer = get_slicer(widget);
  KilnSheet sheet = read_sheet(slicer);
  kiln_frame_grid_show(slicer->sheet, kiln_art_page_get_project(slicer->page)->vfs, &sheet);
  show_sizes(slicer, &sheet);
  mark_runs(slicer);
}

static void slice(Slicer *slicer, KilnSlicing slicing)
{
  KilnArtEdit edit;
  if (!kiln_art_page_begin_edit(slicer->page, _("Slice Sheet"), &edit))
    return;
  if (slicing.columns * slicing.rows <= KILN_MAX_SHEET_FRAMES) {
    kiln_address_write(edit, "sheet/@columns", kiln_number_format(slicing.columns).text);
    kiln_address_write(edit, "sheet/@rows", kiln_number_format(slicing.rows).text);
  } else {
    kiln_session_notice(kiln_art_page_get_design(slicer->page)->session, _("a sheet has at most %d frames"),
                        KILN_MAX_SHEET_FRAMES);
  }
  kiln_art_page_end_edit(slicer->page);
}

static void on_size_changed(GtkSpinButton *button, Slicer *slicer)
{
  int lengths[2], axis = GTK_WIDGET(button) == slicer->sizes[1];
  if (slicer->is_updating || get_xml(slicer) == NULL ||
      kiln_frame_grid_get_pixels(slicer->sheet, &lengths[0], &lengths[1]) == NULL)
    return;
  KilnSheet sheet = read_sheet(slicer);
  int counts[] = {sheet.columns, sheet.rows};
  counts[axis] = lengths[axis] / kiln_slicing_fit_size(lengths[axis], lengths[axis] / counts[axis],
                                                       gtk_spin_button_get_value_as_int(button));
  slice(slicer, (KilnSlicing){counts[0], counts[1]});
}

static void guess(Slicer *slicer)
{
  int width, height;
  const guint8 *pixels = kiln_frame_grid_get_pixels(slicer->sheet, &width, &height);
  const KilnXml *xml = get_xml(slicer);
  if (pixels == NULL || xml == NULL)
    return;
  gboolean is_sprite = kiln_xml_is(xml, kiln_xml_root(xml), "sprite");
  slice(slicer,
        (is_sprite ? kiln_slicing_guess_by_gaps : kiln_slicing_guess_by_seams)(pixels, width, height));
}

static gboolean holds(const Slicer *slicer, Item item, int frame)
{
  KilnNode node = find_element(slicer, item);
  KilnFrameRun run = node != 0 ? kiln_frame_run_read(get_xml(slicer), node) : (KilnFrameRun){0};
  return frame >= run.first && frame < run.first + run.count;
}

/* Runs may overlap, and then the open one comes first. */
static Item find_item_at(const Slicer *slicer, int frame)
{
  if (holds(slicer, get_open(slicer), frame))
    return get_open(slicer);
  for (const List *list = slicer->lists; list < slicer->lists + slicer->n_lists; list++)
    for (Item item = {list, 0}; find_element(slicer, item) != 0; item.index++)
      if (holds(slicer, item, frame))
        return item;
  return (Item){0};
}

/* Only one is open at a time, so that it is plain which Shift would change. */
static void on_opened(KilnItemList *opened, int index, GtkWidget *widget)
{
  Slicer *slicer = get_slicer(widget);
  for (int i = 0; i < slicer->n_lists; i++)
    if (slicer->lists[i].widget != opened)
      kiln_item_list_open(slicer->lists[i].widget, -1);
  kiln_art_page_refresh(slicer->page);
  KilnNode open = find_element(slicer, get_open(slicer));
  if (open != 0)
    kiln_frame_grid_reveal(slicer->sheet, kiln_frame_run_read(get_xml(slicer), open));
}

static void open_item(Item item)
{
  kiln_item_list_open(item.list->widget, item.index);
  g_signal_emit_by_name(item.list->widget, "opened", item.index);
  kiln_item_list_reveal(item.list->widget);
}

static void give_frames(Slicer *slicer, const KilnFrameSweep *sweep)
{
  KilnFrameRun run = {MIN(sweep->from, sweep->to), abs(sweep->to - sweep->from) + 1};
  gboolean is_new = slicer->swept.list == NULL;
  g_autofree char *step_name =
      is_new ? kiln_dup_phrase(_("Add %s"), _(slicer->lists->section->noun)) : g_strdup(_("Choose Frames"));
  KilnArtEdit edit;
  if (!kiln_art_page_begin_edit(slicer->page, step_name, &edit))
    return;
  if (is_new)
    slicer->swept =
        (Item){slicer->lists, (int)kiln_frame_run_add(edit, slicer->lists->section->element, run)};
  else if (find_element(slicer, slicer->swept) != 0)
    kiln_frame_run_write(edit, find_element(slicer, slicer->swept), run);
  kiln_art_page_end_edit(slicer->page);
  if (is_new)
    open_item(slicer->swept);
}

static void on_sweep(gpointer data, const KilnFrameSweep *sweep)
{
  Slicer *slicer = data;
  if (sweep->phase == KILN_SWEEP_BEGUN) {
    slicer->swept = sweep->shift ? get_open(slicer) : find_item_at(slicer, sweep->from);
    if (slicer->swept.list != NULL)
      open_item(slicer->swept);
    return;
  }
  gboolean is_telling_click = !sweep->has_moved && (sweep->shift || slicer->swept.list == NULL);
  if (sweep->phase == KILN_SWEEP_MOVED || is_telling_click)
    give_frames(slicer, sweep);
}

static GtkWidget *build_size(Slicer *slicer, int axis, const char *name, const char *label)
{
  GtkWidget *button = slicer->sizes[axis] = gtk_spin_button_new_with_range(1, 1, 1);
  g_object_set(button, "name", name, "tooltip-text", label, "width-chars", 3, "max-width-chars", 3, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  g_signal_connect(button, "value-changed", G_CALLBACK(on_size_changed), slicer);
  return button;
}

static GtkWidget *build_controls(Slicer *slicer)
{
  GtkWidget *guesser =
      g_object_new(GTK_TYPE_BUTTON, "name", "slice-guess", "label", _("Guess"), "tooltip-text",
                   _("Find the frames from the gaps and seams in the picture"), NULL);
  g_signal_connect_swapped(guesser, "clicked", G_CALLBACK(guess), slicer);
  slicer->summary = kiln_label_new("", "");
  GtkWidget *parts[] = {kiln_label_new(_("Frame size"), ""),
                        build_size(slicer, 0, "slice-width", _("Pixels across one frame")),
                        gtk_label_new("×"),
                        build_size(slicer, 1, "slice-height", _("Pixels down one frame")),
                        guesser,
                        slicer->summary};
  GtkWidget *bar = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8), "slicer-bar dense");
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    gtk_box_append(GTK_BOX(bar), parts[i]);
  return bar;
}

GtkWidget *kiln_slicer_new(KilnArtPage *page, GtkWidget *form, const KilnArtSection *sections,
                           GtkWidget *preview)
{
  GtkWidget *widget = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  Slicer *slicer = g_new(Slicer, 1);
  *slicer = (Slicer){page, kiln_frame_grid_new("frames", _("The frames of the sheet"), on_sweep, slicer)};
  g_object_set_data_full(G_OBJECT(widget), "slicer", slicer, g_free);
  for (const KilnArtSection *section = sections; section->key != NULL && slicer->n_lists < MAX_LISTS;
       section++) {
    if (section->kind != KILN_SECTION_LIST)
      continue;
    KilnItemList *list = kiln_art_form_get_list(form, section->key);
    slicer->lists[slicer->n_lists++] = (List){section, list};
    g_signal_connect_object(list, "opened", G_CALLBACK(on_opened), widget, 0);
  }
  kiln_art_page_watch_gestures(page, GTK_WIDGET(slicer->sheet));

  GtkWidget *views = g_object_new(GTK_TYPE_BOX, "spacing", 6, "vexpand", TRUE, NULL);
  g_object_set(preview, "hexpand", FALSE, "width-request", PREVIEW_WIDTH, NULL);
  gtk_box_append(GTK_BOX(views),
                 kiln_styled(kiln_scroller_new(GTK_WIDGET(slicer->sheet), GTK_POLICY_NEVER), "frame-grid"));
  gtk_box_append(GTK_BOX(views), preview);
  slicer->controls = build_controls(slicer);
  gtk_box_append(GTK_BOX(widget), slicer->controls);
  gtk_box_append(GTK_BOX(widget), views);
  g_signal_connect_object(page, "refresh", G_CALLBACK(refresh), widget, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return widget;
}
