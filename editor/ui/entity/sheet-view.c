#include "editor/ui/entity/sheet-view.h"

#include "editor/assets/flat-pictures.h"
#include "editor/assets/template-picture.h"
#include "editor/project/definitions.h"
#include "editor/ui/entity/painter.h"
#include "shared/base/number.h"

enum {
  HEADER_HEIGHT = 42,
  ROW_HEIGHT = 26,
  NAME_WIDTH = 250,
  LEAST_COLUMN_WIDTH = 104,
  MOST_COLUMN_WIDTH = 480,
  LETTER_WIDTH = 8,
  SPARE_LETTERS = 2,
  PICTURE_SIDE = 22,
  PADDING = 8,
  CLOSE_SIZE = 20,
  HEADER_ROW = -1,
  NOWHERE = -2
};

struct _KilnSheetView {
  GtkGrid parent;
  KilnComparisonSheet *sheet;
  const char *own_name;
  GtkWidget *cells;
  GtkAdjustment *across, *down;
  GHashTable *pictures; /* An interned path to its cairo_surface_t. */
  int hovered_header;   /* A column, or NOWHERE. */
  gboolean is_selecting, owes_cursor;
};

G_DEFINE_FINAL_TYPE(KilnSheetView, kiln_sheet_view, GTK_TYPE_GRID)

static int get_width(KilnSheetView *self, int column)
{
  if (column == KILN_NAME_COLUMN)
    return NAME_WIDTH;
  if (column >= (int)self->sheet->columns->len)
    return LEAST_COLUMN_WIDTH;
  const KilnColumn *info = &g_array_index(self->sheet->columns, KilnColumn, column);
  gsize n_letters = MAX(info->longest, strlen(kiln_path_get_name(info->path))) + SPARE_LETTERS;
  return (int)CLAMP(n_letters * LETTER_WIDTH + (gsize)(2 * PADDING), LEAST_COLUMN_WIDTH, MOST_COLUMN_WIDTH);
}

/* From the start of the first column of values. */
static int get_left(KilnSheetView *self, int column)
{
  int left = 0;
  for (int i = 0; i < column; i++)
    left += get_width(self, i);
  return left;
}

static graphene_rect_t get_box(KilnSheetView *self, int row, int column)
{
  double x = NAME_WIDTH + get_left(self, column) - round(gtk_adjustment_get_value(self->across));
  double y = HEADER_HEIGHT + row * ROW_HEIGHT - round(gtk_adjustment_get_value(self->down));
  gboolean is_name = column == KILN_NAME_COLUMN, is_header = row == HEADER_ROW;
  return kiln_box_at(is_name ? 0 : x, is_header ? 0 : y, get_width(self, column),
                     is_header ? HEADER_HEIGHT : ROW_HEIGHT);
}

static graphene_rect_t pad(graphene_rect_t box)
{
  graphene_rect_inset(&box, PADDING, 0);
  return box;
}

static int find_row(KilnSheetView *self, double y)
{
  return (int)floor((y - HEADER_HEIGHT + gtk_adjustment_get_value(self->down)) / ROW_HEIGHT);
}

static int find_column(KilnSheetView *self, double x)
{
  int column = KILN_NAME_COLUMN;
  double rest = x - NAME_WIDTH + gtk_adjustment_get_value(self->across);
  while (x >= NAME_WIDTH && rest >= 0)
    rest -= get_width(self, ++column);
  return column;
}

static void draw_cell(KilnSheetView *self, KilnPainter *painter, int row, int column)
{
  const KilnComparisonSheet *sheet = self->sheet;
  KilnCell cell = kiln_comparison_sheet_get_cell(sheet, row, column);
  g_autofree char *text = kiln_cell_dup_shown(sheet->project, cell);
  graphene_rect_t box = get_box(self, row, column), bar = pad(box);
  double number, greatest = g_array_index(sheet->columns, KilnColumn, column).greatest;
  gboolean is_number = text != NULL && kiln_number_parse(text, &number);
  if (is_number && greatest > 0) {
    graphene_rect_inset(&bar, -PADDING / 2.0f, 5);
    bar.size.width *= (float)fmin(fabs(number) / greatest, 1);
    kiln_painter_set_colour(painter, painter->text, 0.1f);
    kiln_painter_fill(painter, bar, 0);
  }
  kiln_painter_set_colour(painter, painter->accent, 0.35f);
  if (kiln_comparison_sheet_is_selected(sheet, row, column))
    kiln_painter_fill(painter, box, 0);
  kiln_painter_set_colour(painter, painter->accent_text, gtk_widget_has_focus(self->cells) ? 1 : 0.5f);
  if (row == sheet->cursor.row && column == sheet->cursor.column &&
      g_hash_table_size(sheet->selected_rows) > 0)
    kiln_painter_outline(painter, box, 0, 2);

  gboolean is_own = text != NULL && kiln_cell_is_own(sheet->project, cell);
  kiln_painter_set_colour(painter, is_own ? painter->accent_text : painter->text, text != NULL ? 1 : 0.25f);
  kiln_painter_write(painter, pad(box), text != NULL ? text : "–",
                     (is_number || text == NULL ? KILN_TEXT_RIGHT : 0) | (is_own ? KILN_TEXT_BOLD : 0));
}

static void shade(KilnPainter *painter, graphene_rect_t box, float opacity)
{
  kiln_painter_set_colour(painter, painter->background, 1);
  kiln_painter_fill(painter, box, 0);
  kiln_painter_set_colour(painter, painter->text, opacity);
  kiln_painter_fill(painter, box, 0);
}

static cairo_surface_t *load_picture(KilnVfs *vfs, const char *path, int scale)
{
  g_autoptr(KilnImage) image = kiln_flat_picture_new(vfs, path, 0, PICTURE_SIDE * scale);
  g_autoptr(GBytes) rgba = kiln_image_dup_rgba(image, 0);
  int width = image->levels[0].width, height = image->levels[0].height;
  g_autoptr(GdkTexture) texture =
      gdk_memory_texture_new(width, height, GDK_MEMORY_R8G8B8A8_PREMULTIPLIED, rgba, (gsize)width * 4);
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  gdk_texture_download(texture, cairo_image_surface_get_data(surface),
                       (gsize)cairo_image_surface_get_stride(surface));
  cairo_surface_mark_dirty(surface);
  cairo_surface_set_device_scale(surface, scale, scale);
  return surface;
}

/* Gives the part of the box that is left. */
static graphene_rect_t draw_picture(KilnSheetView *self, KilnPainter *painter, const char *name,
                                    graphene_rect_t box)
{
  KilnProject *project = self->sheet->project;
  const char *path =
      kiln_template_find_picture(kiln_project_get_described_world(project),
                                 kiln_subject_get_values(kiln_subject_of_template(project, name)));
  if (path == NULL)
    return box;
  if (*path != '\0' && !g_hash_table_contains(self->pictures, path))
    g_hash_table_insert(self->pictures, (gpointer)path,
                        load_picture(project->vfs, path, gtk_widget_get_scale_factor(self->cells)));
  if (*path != '\0') {
    cairo_set_source_surface(painter->cr, g_hash_table_lookup(self->pictures, path), box.origin.x,
                             box.origin.y + (ROW_HEIGHT - PICTURE_SIDE) / 2.0);
    cairo_paint(painter->cr);
  }
  return kiln_box_at(box.origin.x + PICTURE_SIDE + PADDING, box.origin.y,
                     box.size.width - PICTURE_SIDE - PADDING, box.size.height);
}

static void draw_row(KilnSheetView *self, KilnPainter *painter, int row, int width)
{
  graphene_rect_t name_box = get_box(self, row, KILN_NAME_COLUMN);
  const char *name = self->sheet->rows->pdata[row];
  float stripe = row % 2 == 1 ? 0.025f : 0;
  shade(painter, kiln_box_at(0, name_box.origin.y, width, ROW_HEIGHT), stripe);
  int last = MIN(find_column(self, width), (int)self->sheet->columns->len - 1);
  for (int column = find_column(self, NAME_WIDTH); column <= last; column++)
    draw_cell(self, painter, row, column);

  shade(painter, name_box, g_hash_table_contains(self->sheet->selected_rows, name) ? 0.1f : stripe);
  graphene_rect_t rest = draw_picture(self, painter, name, pad(name_box));
  kiln_painter_set_colour(painter, painter->text, 1);
  kiln_painter_write(painter, rest, name,
                     KILN_TEXT_KEEPS_END | (name == self->own_name ? KILN_TEXT_BOLD : 0));
}

static void draw_heading(KilnSheetView *self, KilnPainter *painter, int column)
{
  const KilnComparisonSheet *sheet = self->sheet;
  const char *path =
      column != KILN_NAME_COLUMN ? g_array_index(sheet->columns, KilnColumn, column).path : NULL;
  g_autofree char *group = path != NULL ? g_path_get_dirname(path) : g_strdup("");
  g_autofree char *above = kiln_field_dup_label(group);
  g_autofree char *name =
      path != NULL ? kiln_field_dup_label(kiln_path_get_name(path)) : g_strdup(_("Template"));
  const char *arrow = sheet->is_descending ? "↓ " : "↑ ";
  g_autofree char *title = g_strconcat(column == sheet->sort_column ? arrow : "", name, NULL);
  graphene_rect_t box = get_box(self, HEADER_ROW, column), inner = pad(box);
  gboolean is_hovered = column == self->hovered_header;
  gboolean has_numbers = path != NULL && g_array_index(sheet->columns, KilnColumn, column).longest == 0;
  KilnTextStyle side = has_numbers ? KILN_TEXT_RIGHT : KILN_TEXT_PLAIN;
  shade(painter, box, is_hovered ? 0.13f : 0.07f);

  kiln_painter_set_colour(painter, painter->text, 0.6f);
  float indent = is_hovered ? CLOSE_SIZE - PADDING : 0;
  kiln_painter_write(painter, kiln_box_at(inner.origin.x + indent, 3, inner.size.width - indent, 16), above,
                     side | KILN_TEXT_SMALL);
  kiln_painter_set_colour(painter, painter->text, 1);
  kiln_painter_write(painter, kiln_box_at(inner.origin.x, 19, inner.size.width, 20), title,
                     side | KILN_TEXT_BOLD);
  if (is_hovered && path != NULL)
    kiln_painter_write(painter, kiln_box_at(box.origin.x + 5, 0, CLOSE_SIZE, CLOSE_SIZE), "×",
                       KILN_TEXT_BOLD);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KilnSheetView *self = data;
  g_auto(KilnPainter) painter = {0};
  kiln_painter_init(&painter, GTK_WIDGET(area), cr);
  shade(&painter, kiln_box_at(0, 0, width, height), 0);
  int last_row = MIN(find_row(self, height), (int)self->sheet->rows->len - 1);
  for (int row = find_row(self, HEADER_HEIGHT); row <= last_row; row++)
    draw_row(self, &painter, row, width);

  shade(&painter, kiln_box_at(0, 0, width, HEADER_HEIGHT), 0.07f);
  for (int column = (int)self->sheet->columns->len - 1; column >= KILN_NAME_COLUMN; column--)
    draw_heading(self, &painter, column);
  kiln_painter_set_colour(&painter, painter.text, 0.12f);
  kiln_painter_fill(&painter, kiln_box_at(NAME_WIDTH - 1, 0, 1, height), 0);
}

static void configure(GtkAdjustment *adjustment, int length, int page, int step)
{
  page = MAX(page, 1);
  double value = MIN(gtk_adjustment_get_value(adjustment), MAX(length - page, 0));
  gtk_adjustment_configure(adjustment, value, 0, MAX(length, page), step, page, page);
}

void kiln_sheet_view_show_cursor(KilnSheetView *self)
{
  int x = get_left(self, self->sheet->cursor.column), y = self->sheet->cursor.row * ROW_HEIGHT;
  self->owes_cursor = gtk_widget_get_height(self->cells) == 0;
  if (self->owes_cursor)
    return;
  gtk_adjustment_clamp_page(self->across, x, x + get_width(self, self->sheet->cursor.column));
  gtk_adjustment_clamp_page(self->down, y, y + ROW_HEIGHT);
}

void kiln_sheet_view_update(KilnSheetView *self)
{
  configure(self->across, get_left(self, (int)self->sheet->columns->len),
            gtk_widget_get_width(self->cells) - NAME_WIDTH, LEAST_COLUMN_WIDTH / 2);
  configure(self->down, (int)self->sheet->rows->len * ROW_HEIGHT,
            gtk_widget_get_height(self->cells) - HEADER_HEIGHT, ROW_HEIGHT);
  if (self->owes_cursor)
    kiln_sheet_view_show_cursor(self);
  gtk_widget_queue_draw(self->cells);
}

static void announce(KilnSheetView *self)
{
  kiln_sheet_view_update(self);
  g_signal_emit_by_name(self, "changed");
}

static void select_cell(KilnSheetView *self, int row, int column, KilnSelectionChange change)
{
  kiln_comparison_sheet_select(self->sheet, row, column, change);
  kiln_sheet_view_show_cursor(self);
  announce(self);
}

static void press_heading(KilnSheetView *self, int column, double x, double y)
{
  if (column != KILN_NAME_COLUMN && x < get_box(self, HEADER_ROW, column).origin.x + CLOSE_SIZE &&
      y < CLOSE_SIZE) {
    kiln_comparison_sheet_remove_column(self->sheet, column);
  } else {
    kiln_comparison_sheet_sort(self->sheet, column);
    gtk_adjustment_set_value(self->down, 0);
  }
  announce(self);
}

static void on_pressed(KilnSheetView *self, int n_presses, double x, double y, GtkEventController *gesture)
{
  GdkModifierType keys = gtk_event_controller_get_current_event_state(gesture);
  KilnSelectionChange plain = (keys & GDK_CONTROL_MASK) ? KILN_SELECT_TOGGLE : KILN_SELECT_ONLY;
  int row = find_row(self, y), column = find_column(self, x);
  gtk_widget_grab_focus(self->cells);
  self->is_selecting = FALSE;
  if (column >= (int)self->sheet->columns->len || (y >= HEADER_HEIGHT && row >= (int)self->sheet->rows->len))
    return;

  if (y < HEADER_HEIGHT) {
    press_heading(self, column, x, y);
  } else if (n_presses == 2 && plain == KILN_SELECT_ONLY) {
    g_signal_emit_by_name(self, column == KILN_NAME_COLUMN ? "opened" : "typed",
                          column == KILN_NAME_COLUMN ? self->sheet->rows->pdata[row] : "");
  } else {
    self->is_selecting = plain == KILN_SELECT_ONLY;
    select_cell(self, row, column == KILN_NAME_COLUMN ? self->sheet->cursor.column : column,
                (keys & GDK_SHIFT_MASK) ? KILN_SELECT_RANGE : plain);
  }
}

static void on_motion(KilnSheetView *self, double x, double y, GtkEventController *motion)
{
  int column = find_column(self, x), hovered = y >= 0 && y < HEADER_HEIGHT ? column : NOWHERE;
  self->is_selecting &= (gtk_event_controller_get_current_event_state(motion) & GDK_BUTTON1_MASK) != 0;
  if (self->is_selecting)
    select_cell(self, find_row(self, y), column == KILN_NAME_COLUMN ? self->sheet->cursor.column : column,
                KILN_SELECT_RANGE);
  if (hovered != self->hovered_header)
    gtk_widget_queue_draw(self->cells);
  self->hovered_header = hovered;
}

static void on_leave(KilnSheetView *self)
{
  self->hovered_header = NOWHERE;
  gtk_widget_queue_draw(self->cells);
}

static gboolean on_scroll(KilnSheetView *self, double right, double down,
                          GtkEventControllerScroll *controller)
{
  double pixels =
      gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL ? 3 * ROW_HEIGHT : 1;
  gboolean is_sideways =
      (gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller)) & GDK_SHIFT_MASK) != 0;
  gtk_adjustment_set_value(self->across,
                           gtk_adjustment_get_value(self->across) + (is_sideways ? down : right) * pixels);
  gtk_adjustment_set_value(self->down,
                           gtk_adjustment_get_value(self->down) + (is_sideways ? 0 : down) * pixels);
  return TRUE;
}

static gboolean move_cursor(KilnSheetView *self, guint key, gboolean extends)
{
  int page = (int)(gtk_adjustment_get_page_size(self->down) / ROW_HEIGHT), all = (int)self->sheet->rows->len;
  const struct {
    guint key;
    int down, right;
  } moves[] = {{GDK_KEY_Up, -1, 0},     {GDK_KEY_Down, 1, 0},        {GDK_KEY_Left, 0, -1},
               {GDK_KEY_Right, 0, 1},   {GDK_KEY_Page_Up, -page, 0}, {GDK_KEY_Page_Down, page, 0},
               {GDK_KEY_Home, -all, 0}, {GDK_KEY_End, all, 0}};
  for (gsize i = 0; i < G_N_ELEMENTS(moves); i++) {
    if (moves[i].key != key)
      continue;
    select_cell(self, self->sheet->cursor.row + moves[i].down, self->sheet->cursor.column + moves[i].right,
                extends ? KILN_SELECT_RANGE : KILN_SELECT_ONLY);
    return TRUE;
  }
  return FALSE;
}

static gboolean on_modified_key(KilnSheetView *self, guint key, GdkModifierType modifiers)
{
  if (self->sheet->columns->len == 0)
    return FALSE;
  if (key == GDK_KEY_a && modifiers == GDK_CONTROL_MASK)
    kiln_comparison_sheet_select_column(self->sheet);
  else if (key == GDK_KEY_Down && modifiers == GDK_ALT_MASK)
    kiln_comparison_sheet_sort(self->sheet, self->sheet->cursor.column);
  else if (key == GDK_KEY_Delete && modifiers == GDK_CONTROL_MASK)
    kiln_comparison_sheet_remove_column(self->sheet, self->sheet->cursor.column);
  else
    return FALSE;
  announce(self);
  return TRUE;
}

static gboolean on_key(KilnSheetView *self, guint key, guint code, GdkModifierType modifiers)
{
  char typed[8] = "";
  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return on_modified_key(self, key, modifiers & gtk_accelerator_get_default_mod_mask());
  if (g_unichar_isgraph(gdk_keyval_to_unicode(key)))
    g_unichar_to_utf8(gdk_keyval_to_unicode(key), typed);

  if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
    g_signal_emit_by_name(self, "cleared");
  else if (*typed != '\0' || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    g_signal_emit_by_name(self, "typed", typed);
  else
    return move_cursor(self, key, (modifiers & GDK_SHIFT_MASK) != 0);
  return TRUE;
}

static gboolean on_tooltip(KilnSheetView *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const KilnComparisonSheet *sheet = self->sheet;
  int row = find_row(self, y), column = find_column(self, x);
  if (by_keyboard || column >= (int)sheet->columns->len ||
      (y >= HEADER_HEIGHT && row >= (int)sheet->rows->len))
    return FALSE;
  const char *path = column != KILN_NAME_COLUMN ? g_array_index(sheet->columns, KilnColumn, column).path : "";
  g_autofree char *text =
      y < HEADER_HEIGHT
          ? g_strdup_printf(_("%s\nClick to sort (Alt+Down). × takes the column away (Ctrl+Delete)"), path)
          : g_strdup_printf(_("%s\nDouble-click to open it"), (const char *)sheet->rows->pdata[row]);
  gtk_tooltip_set_text(tooltip, text);
  return (y < HEADER_HEIGHT) != (column == KILN_NAME_COLUMN);
}

static void attach_input(KilnSheetView *self)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new()),
                     *keys = gtk_event_controller_key_new();
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
  g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
  GtkEventController *controllers[] = {click, keys, motion, scroll};
  for (gsize i = 0; i < G_N_ELEMENTS(controllers); i++)
    gtk_widget_add_controller(self->cells, controllers[i]);
  g_signal_connect_swapped(self->cells, "query-tooltip", G_CALLBACK(on_tooltip), self);
  g_signal_connect(self->cells, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);
}

/* It keeps its room, as this happens while the cells are being given theirs. */
static void show_if_needed(GtkAdjustment *adjustment, GtkWidget *bar)
{
  gtk_widget_set_opacity(bar,
                         gtk_adjustment_get_upper(adjustment) > gtk_adjustment_get_page_size(adjustment));
}

static GtkAdjustment *add_scrollbar(KilnSheetView *self, GtkOrientation orientation)
{
  GtkWidget *bar = gtk_scrollbar_new(orientation, NULL);
  gboolean is_upright = orientation == GTK_ORIENTATION_VERTICAL;
  gtk_grid_attach(GTK_GRID(self), bar, is_upright, !is_upright, 1, 1);
  GtkAdjustment *adjustment = gtk_scrollbar_get_adjustment(GTK_SCROLLBAR(bar));
  g_signal_connect_object(adjustment, "changed", G_CALLBACK(show_if_needed), bar, 0);
  g_signal_connect_object(adjustment, "value-changed", G_CALLBACK(gtk_widget_queue_draw), self->cells,
                          G_CONNECT_SWAPPED);
  return adjustment;
}

/* They may be changed in another tab. */
static void forget_pictures(KilnSheetView *self)
{
  g_hash_table_remove_all(self->pictures);
}

KilnSheetView *kiln_sheet_view_new(KilnComparisonSheet *sheet, const char *own_name)
{
  KilnSheetView *self = g_object_new(KILN_TYPE_SHEET_VIEW, NULL);
  self->sheet = sheet;
  self->own_name = own_name;
  self->hovered_header = NOWHERE;
  self->cells = g_object_new(GTK_TYPE_DRAWING_AREA, "name", "sheet", "hexpand", TRUE, "vexpand", TRUE,
                             "focusable", TRUE, "has-tooltip", TRUE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->cells), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Table of templates"), -1);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->cells), draw, self, NULL);
  gtk_grid_attach(GTK_GRID(self), self->cells, 0, 0, 1, 1);
  self->across = add_scrollbar(self, GTK_ORIENTATION_HORIZONTAL);
  self->down = add_scrollbar(self, GTK_ORIENTATION_VERTICAL);
  g_signal_connect_swapped(self->cells, "resize", G_CALLBACK(kiln_sheet_view_update), self);
  g_signal_connect(self, "unmap", G_CALLBACK(forget_pictures), NULL);
  attach_input(self);
  return self;
}

static gboolean kiln_sheet_view_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(KILN_SHEET_VIEW(widget)->cells);
}

static void add_signal(const char *name, guint n_texts)
{
  g_signal_new(name, KILN_TYPE_SHEET_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, n_texts,
               G_TYPE_STRING);
}

static void kiln_sheet_view_finalize(GObject *object)
{
  g_hash_table_unref(KILN_SHEET_VIEW(object)->pictures);
  G_OBJECT_CLASS(kiln_sheet_view_parent_class)->finalize(object);
}

static void kiln_sheet_view_class_init(KilnSheetViewClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_sheet_view_finalize;
  GTK_WIDGET_CLASS(class)->grab_focus = kiln_sheet_view_grab_focus;
  add_signal("changed", 0);
  add_signal("cleared", 0);
  add_signal("typed", 1);
  add_signal("opened", 1);
}

static void kiln_sheet_view_init(KilnSheetView *self)
{
  self->pictures = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)cairo_surface_destroy);
}
