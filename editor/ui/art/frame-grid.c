#include "editor/ui/art/frame-grid.h"

#include "editor/ui/art/drawing.h"
#include "shared/formats/image.h"

/* Pixels of the widget. */
enum {
  MARGIN = 4,
  CHEQUER = 8,
  LARGEST_FRAME = 160,
  USUAL_FRAME = 44,
  LEAST_NUMBERED_FRAME = 56,
  LEAST_JOINED_FRAME = 16,
  LABEL_HEIGHT = 16
};

struct _KilnFrameGrid {
  GtkDrawingArea parent;
  KilnSheet sheet;
  GBytes *file, *pixels; /* NULL without a picture, like the next. */
  cairo_surface_t *surface;
  GArray *marks;

  KilnSweepFunction report;
  gpointer data;
  KilnFrameSweep sweep;
  gboolean is_sweeping;
};

G_DEFINE_FINAL_TYPE(KilnFrameGrid, kiln_frame_grid, GTK_TYPE_DRAWING_AREA)

typedef struct {
  double x, y, width, height;
} Area;

static void drop_picture(KilnFrameGrid *self)
{
  g_clear_pointer(&self->file, g_bytes_unref);
  g_clear_pointer(&self->pixels, g_bytes_unref);
  g_clear_pointer(&self->surface, cairo_surface_destroy);
}

static void decode(KilnFrameGrid *self)
{
  g_autoptr(KilnImage) image = kiln_image_decode(self->sheet.texture.path, self->file, NULL);
  if (image == NULL)
    return;
  int width = image->levels[0].width, height = image->levels[0].height;
  self->pixels = kiln_image_dup_rgba(image, 0);
  self->surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr(GdkTexture) texture =
      gdk_memory_texture_new(width, height, GDK_MEMORY_R8G8B8A8, self->pixels, (gsize)4 * width);
  gdk_texture_download(texture, cairo_image_surface_get_data(self->surface),
                       cairo_image_surface_get_stride(self->surface));
  cairo_surface_mark_dirty(self->surface);
}

void kiln_frame_grid_show(KilnFrameGrid *self, KilnVfs *vfs, const KilnSheet *sheet)
{
  g_autoptr(GBytes) file = sheet->texture.path != NULL ? kiln_vfs_read(vfs, sheet->texture.path, NULL) : NULL;
  gboolean is_same_file = file != NULL && self->file != NULL && g_bytes_equal(file, self->file);
  if (!is_same_file || sheet->columns != self->sheet.columns || sheet->rows != self->sheet.rows ||
      sheet->is_pixel_art != self->sheet.is_pixel_art)
    gtk_widget_queue_resize(GTK_WIDGET(self));
  self->sheet = *sheet;
  if (is_same_file)
    return;
  drop_picture(self);
  self->file = g_steal_pointer(&file);
  if (self->file != NULL)
    decode(self);
}

void kiln_frame_grid_set_marks(KilnFrameGrid *self, GArray *marks)
{
  g_array_unref(self->marks);
  self->marks = g_array_ref(marks);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

const guint8 *kiln_frame_grid_get_pixels(KilnFrameGrid *self, int *width, int *height)
{
  if (self->surface == NULL)
    return NULL;
  *width = cairo_image_surface_get_width(self->surface);
  *height = cairo_image_surface_get_height(self->surface);
  return g_bytes_get_data(self->pixels, NULL);
}

/* Where the picture lies. Pixel art with room to spare is enlarged a whole number of times. */
static Area place_picture(KilnFrameGrid *self)
{
  double room_across = gtk_widget_get_width(GTK_WIDGET(self)),
         room_down = gtk_widget_get_height(GTK_WIDGET(self));
  double width = cairo_image_surface_get_width(self->surface),
         height = cairo_image_surface_get_height(self->surface);
  double scale = fmin(fmax(room_across - 2 * MARGIN, 1) / width, fmax(room_down - 2 * MARGIN, 1) / height);
  scale = fmin(scale, fmax(LARGEST_FRAME * self->sheet.columns / width, 1));
  if (self->sheet.is_pixel_art && scale > 3)
    scale = floor(scale);
  return (Area){floor((room_across - width * scale) / 2), floor((room_down - height * scale) / 2),
                width * scale, height * scale};
}

/* Of some frames in one row. */
static Area place_frames(const KilnSheet *sheet, Area picture, int first, int count)
{
  double width = picture.width / sheet->columns, height = picture.height / sheet->rows;
  int column = first % sheet->columns, row = first / sheet->columns;
  return (Area){picture.x + column * width, picture.y + row * height, count * width, height};
}

void kiln_frame_grid_reveal(KilnFrameGrid *self, KilnFrameRun run)
{
  GtkWidget *scroller = gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_SCROLLED_WINDOW);
  if (scroller == NULL || self->surface == NULL || self->is_sweeping)
    return;
  Area picture = place_picture(self);
  Area first = place_frames(&self->sheet, picture, run.first, 1);
  Area last = place_frames(&self->sheet, picture, run.first + run.count - 1, 1);
  gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)),
                            first.y - MARGIN, last.y + last.height + MARGIN);
}

/* `part` is in the picture's own pixels. */
static void paint_part(KilnFrameGrid *self, cairo_t *cairo, Area part, Area place)
{
  cairo_save(cairo);
  cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle(cairo, place.x, place.y, place.width, place.height);
  cairo_translate(cairo, place.x, place.y);
  cairo_scale(cairo, place.width / part.width, place.height / part.height);
  cairo_set_source_surface(cairo, self->surface, -part.x, -part.y);
  gboolean is_crisp = self->sheet.is_pixel_art && place.width >= part.width;
  cairo_pattern_set_filter(cairo_get_source(cairo), is_crisp ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
  cairo_fill(cairo);
  cairo_restore(cairo);
}

static Area get_whole(KilnFrameGrid *self)
{
  return (Area){0, 0, cairo_image_surface_get_width(self->surface),
                cairo_image_surface_get_height(self->surface)};
}

void kiln_frame_grid_paint_frame(KilnFrameGrid *self, cairo_t *cairo, int frame, double x, double y,
                                 double side)
{
  if (self->surface != NULL && frame < kiln_sheet_count_frames(&self->sheet))
    paint_part(self, cairo, place_frames(&self->sheet, get_whole(self), frame, 1), (Area){x, y, side, side});
}

static void draw_chequer(GtkWidget *widget, cairo_t *cairo, Area picture)
{
  kiln_drawing_use_ink(widget, cairo, 0.08);
  cairo_rectangle(cairo, picture.x, picture.y, picture.width, picture.height);
  cairo_fill(cairo);
  for (int y = 0; y < picture.height; y += CHEQUER)
    for (int x = y / CHEQUER % 2 * CHEQUER; x < picture.width; x += 2 * CHEQUER)
      cairo_rectangle(cairo, picture.x + x, picture.y + y, fmin(CHEQUER, picture.width - x),
                      fmin(CHEQUER, picture.height - y));
  kiln_drawing_use_ink(widget, cairo, 0.05);
  cairo_fill(cairo);
}

static void draw_grid(const KilnSheet *sheet, cairo_t *cairo, Area picture)
{
  for (int column = 0; column <= sheet->columns; column++)
    cairo_rectangle(cairo, round(picture.x + picture.width * column / sheet->columns), picture.y, 1,
                    picture.height);
  for (int row = 0; row <= sheet->rows; row++)
    cairo_rectangle(cairo, picture.x, round(picture.y + picture.height * row / sheet->rows), picture.width,
                    1);
  cairo_set_source_rgba(cairo, 0, 0, 0, 0.45);
  cairo_fill(cairo);
}

static void draw_numbers(KilnFrameGrid *self, cairo_t *cairo, Area picture)
{
  for (int frame = 0; frame < kiln_sheet_count_frames(&self->sheet); frame++) {
    Area place = place_frames(&self->sheet, picture, frame, 1);
    if (fmin(place.width, place.height) < LEAST_NUMBERED_FRAME)
      return;
    g_autofree char *number = g_strdup_printf("%d", frame);
    cairo_set_source_rgba(cairo, 0, 0, 0, 0.6);
    kiln_drawing_write(GTK_WIDGET(self), cairo, number, place.x + place.width - 3,
                       place.y + place.height - LABEL_HEIGHT, 1);
    cairo_set_source_rgba(cairo, 1, 1, 1, 0.8);
    kiln_drawing_write(GTK_WIDGET(self), cairo, number, place.x + place.width - 4,
                       place.y + place.height - LABEL_HEIGHT - 1, 1);
  }
}

static void use_hue(cairo_t *cairo, guint hue, double opacity)
{
  const double colours[][3] = {{1, 0.82, 0.25},   {0.4, 0.78, 1},  {1, 0.55, 0.72},
                               {0.55, 0.92, 0.5}, {1, 0.62, 0.33}, {0.78, 0.65, 1}};
  const double *colour = colours[hue % G_N_ELEMENTS(colours)];
  cairo_set_source_rgba(cairo, colour[0], colour[1], colour[2], opacity);
}

/* A dot in the middle, and one towards each neighbour that the frame runs on into. */
static void draw_joins(cairo_t *cairo, Area place, guint joins, guint hue)
{
  const int right[] = {0, 1, 1, 1, 0, -1, -1, -1, 0}, down[] = {-1, -1, 0, 1, 1, 1, 0, -1, 0};
  for (gsize i = 0; i < G_N_ELEMENTS(right); i++) {
    if (i < 8 && (joins >> i & 1) == 0)
      continue;
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, place.x + place.width * (0.5 + 0.3 * right[i]),
              place.y + place.height * (0.5 + 0.3 * down[i]), fmax(place.width / 16, 1.5), 0, 2 * G_PI);
  }
  cairo_set_source_rgba(cairo, 0, 0, 0, 0.7);
  cairo_set_line_width(cairo, 2);
  cairo_stroke_preserve(cairo);
  use_hue(cairo, hue, 1);
  cairo_fill(cairo);
}

static int get_end(KilnFrameGrid *self, const KilnFrameMark *mark)
{
  return MIN(mark->run.first + mark->run.count, kiln_sheet_count_frames(&self->sheet));
}

static void draw_run(KilnFrameGrid *self, cairo_t *cairo, Area picture, const KilnFrameMark *mark)
{
  int columns = self->sheet.columns, end = get_end(self, mark);
  for (int first = mark->run.first, count; first < end; first += count) {
    count = MIN(end - first, columns - first % columns);
    Area place = place_frames(&self->sheet, picture, first, count);
    kiln_drawing_trace_rounded(cairo, round(place.x) + 2, round(place.y) + 2, round(place.width) - 3,
                               round(place.height) - 3, fmin(3, place.height / 4));
  }
  cairo_set_source_rgba(cairo, 0, 0, 0, mark->is_chosen ? 0.6 : 0.25);
  cairo_set_line_width(cairo, mark->is_chosen ? 4 : 3);
  cairo_stroke_preserve(cairo);
  use_hue(cairo, mark->hue, mark->is_chosen ? 1 : 0.7);
  cairo_set_line_width(cairo, mark->is_chosen ? 2 : 1);
  cairo_stroke(cairo);

  int n_joined = mark->kind.pattern >= KILN_TILES_EDGES ? mark->kind.count : 0;
  for (int frame = mark->run.first; frame < MIN(end, mark->run.first + n_joined); frame++) {
    Area place = place_frames(&self->sheet, picture, frame, 1);
    if (place.width >= LEAST_JOINED_FRAME)
      draw_joins(cairo, place, kiln_tile_kind_find_joins(&mark->kind, frame - mark->run.first), mark->hue);
  }
}

/* It keeps within its own frames, unless it is the chosen one. */
static void draw_label(KilnFrameGrid *self, cairo_t *cairo, Area picture, const KilnFrameMark *mark)
{
  int first = mark->run.first, columns = self->sheet.columns;
  Area place =
      place_frames(&self->sheet, picture, first, MIN(get_end(self, mark) - first, columns - first % columns));
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), mark->label);
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  pango_attr_list_insert(attributes, pango_attr_scale_new(PANGO_SCALE_X_SMALL));
  pango_layout_set_attributes(layout, attributes);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width(layout, mark->is_chosen ? -1 : (int)fmax(place.width - 7, 1) * PANGO_SCALE);
  int width, height;
  pango_layout_get_pixel_size(layout, &width, &height);

  use_hue(cairo, mark->hue, mark->is_chosen ? 1 : 0.85);
  kiln_drawing_trace_rounded(cairo, round(place.x) + 1, round(place.y) + 1, width + 6, height, 3);
  cairo_fill(cairo);
  cairo_set_source_rgb(cairo, 0.08, 0.08, 0.1);
  cairo_move_to(cairo, round(place.x) + 4, round(place.y) + 1);
  pango_cairo_show_layout(cairo, layout);
  cairo_new_path(cairo);
}

/* Of those that start at one frame, the chosen one has the label, or else the first. */
static gboolean has_room_for_label(KilnFrameGrid *self, guint number)
{
  const KilnFrameMark *marks = (const KilnFrameMark *)self->marks->data;
  for (guint i = 0; i < self->marks->len && !marks[number].is_chosen; i++)
    if (marks[i].run.first == marks[number].run.first && (i < number || marks[i].is_chosen))
      return FALSE;
  return TRUE;
}

static void draw_marks(KilnFrameGrid *self, cairo_t *cairo, Area picture, gboolean are_chosen)
{
  for (guint i = 0; i < self->marks->len; i++) {
    const KilnFrameMark *mark = &g_array_index(self->marks, KilnFrameMark, i);
    if (mark->is_chosen != are_chosen || mark->run.first >= get_end(self, mark))
      continue;
    draw_run(self, cairo, picture, mark);
    if (mark->label != NULL && has_room_for_label(self, i))
      draw_label(self, cairo, picture, mark);
  }
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer unused)
{
  KilnFrameGrid *self = KILN_FRAME_GRID(area);
  if (self->surface == NULL) {
    kiln_drawing_use_ink(GTK_WIDGET(self), cairo, 0.55);
    kiln_drawing_write(GTK_WIDGET(self), cairo, _("There is no picture that can be read"), width / 2.0,
                       (height - LABEL_HEIGHT) / 2.0, 0.5);
    return;
  }
  Area picture = place_picture(self);
  draw_chequer(GTK_WIDGET(self), cairo, picture);
  paint_part(self, cairo, get_whole(self), picture);
  draw_grid(&self->sheet, cairo, picture);
  draw_numbers(self, cairo, picture);
  draw_marks(self, cairo, picture, FALSE);
  draw_marks(self, cairo, picture, TRUE);
}

/* Beside the picture it gives the nearest frame, and FALSE. */
static gboolean find_frame(KilnFrameGrid *self, double x, double y, int *frame)
{
  Area picture = place_picture(self);
  double across = (x - picture.x) / picture.width, down = (y - picture.y) / picture.height;
  int column = (int)CLAMP(across * self->sheet.columns, 0, self->sheet.columns - 1);
  int row = (int)CLAMP(down * self->sheet.rows, 0, self->sheet.rows - 1);
  *frame = row * self->sheet.columns + column;
  return across >= 0 && down >= 0 && across < 1 && down < 1;
}

static void on_drag_begin(GtkGesture *gesture, double x, double y, KilnFrameGrid *self)
{
  int frame;
  self->is_sweeping = self->surface != NULL && find_frame(self, x, y, &frame);
  if (!self->is_sweeping)
    return;
  GdkModifierType modifiers = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture));
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  self->sweep = (KilnFrameSweep){KILN_SWEEP_BEGUN, frame, frame, .shift = (modifiers & GDK_SHIFT_MASK) != 0};
  self->report(self->data, &self->sweep);
}

static void on_drag_update(GtkGestureDrag *gesture, double right, double down, KilnFrameGrid *self)
{
  double x, y;
  int frame;
  if (!self->is_sweeping || self->surface == NULL || !gtk_gesture_drag_get_start_point(gesture, &x, &y))
    return;
  find_frame(self, x + right, y + down, &frame);
  if (frame == self->sweep.to)
    return;
  self->sweep = (KilnFrameSweep){KILN_SWEEP_MOVED, self->sweep.from, frame, TRUE, self->sweep.shift};
  self->report(self->data, &self->sweep);
}

static void on_drag_end(KilnFrameGrid *self)
{
  self->sweep.phase = KILN_SWEEP_ENDED;
  if (self->is_sweeping && gtk_widget_get_mapped(GTK_WIDGET(self)))
    self->report(self->data, &self->sweep);
  self->is_sweeping = FALSE;
}

KilnFrameGrid *kiln_frame_grid_new(const char *name, const char *label, KilnSweepFunction sweep,
                                   gpointer data)
{
  KilnFrameGrid *self = g_object_new(KILN_TYPE_FRAME_GRID, "name", name, "hexpand", TRUE, NULL);
  self->report = sweep;
  self->data = data;
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);

  GtkGesture *gesture = gtk_gesture_drag_new();
  g_signal_connect(gesture, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect(gesture, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(gesture, "drag-end", G_CALLBACK(on_drag_end), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(gesture));
  return self;
}

static GtkSizeRequestMode kiln_frame_grid_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A tall sheet asks for the height that keeps its frames easy to hit, and leaves scrolling to what holds it.
 */
static void kiln_frame_grid_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *least,
                                    int *natural, int *least_baseline, int *natural_baseline)
{
  KilnFrameGrid *self = KILN_FRAME_GRID(widget);
  *least = *natural = USUAL_FRAME;
  if (orientation == GTK_ORIENTATION_HORIZONTAL || self->surface == NULL || for_size < 0)
    return;
  Area whole = get_whole(self);
  double width = MIN(for_size - 2 * MARGIN, USUAL_FRAME * self->sheet.columns);
  *least = *natural = MAX((int)ceil(width * whole.height / whole.width) + 2 * MARGIN, USUAL_FRAME);
}

static void kiln_frame_grid_finalize(GObject *object)
{
  drop_picture(KILN_FRAME_GRID(object));
  g_array_unref(KILN_FRAME_GRID(object)->marks);
  G_OBJECT_CLASS(kiln_frame_grid_parent_class)->finalize(object);
}

static void kiln_frame_grid_class_init(KilnFrameGridClass *class)
{
  GTK_WIDGET_CLASS(class)->get_request_mode = kiln_frame_grid_get_request_mode;
  GTK_WIDGET_CLASS(class)->measure = kiln_frame_grid_measure;
  G_OBJECT_CLASS(class)->finalize = kiln_frame_grid_finalize;
}

static void kiln_frame_grid_init(KilnFrameGrid *self)
{
  self->marks = g_array_new(FALSE, FALSE, sizeof(KilnFrameMark));
}
