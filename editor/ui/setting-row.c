#include "editor/ui/setting-row.h"

#include "editor/document/environment-edit.h"
#include "editor/ui/command-actions.h"
#include "editor/ui/dial.h"
#include "editor/ui/list-pane.h"
#include "editor/ui/widgets.h"

#define SKY_TOP "/top.dds"

typedef enum {
  GESTURE_NONE,
  GESTURE_HELD,     /* A button or a key is down, and all that it changes is one step. */
  GESTURE_CANCELLED /* It is still down, after Escape. */
} Gesture;

struct _KilnSettingRow {
  GtkGrid parent;
  KilnSession *session;
  const KilnSetting *setting;
  KilnSettingValue value; /* As the map has it. */
  GtkWidget *control, *swatch, *chooser;
  KilnDial *dial; /* A number; or how bright a colour is, if it may be brighter than white. */
  Gesture gesture;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE(KilnSettingRow, kiln_setting_row, GTK_TYPE_GRID)

static void finish_gesture(KilnSettingRow *self)
{
  self->gesture = GESTURE_NONE;
  kiln_session_prepare_edit(self->session);
  kiln_session_touch(self->session);
}

static void write_value(KilnSettingRow *self, KilnSettingValue value)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  if (self->is_updating || state->stage == NULL || state->game != NULL || state->is_loading_map)
    return;
  if (self->gesture == GESTURE_CANCELLED) {
    kiln_session_touch(self->session);
    return;
  }

  if (self->gesture == GESTURE_NONE)
    kiln_session_prepare_edit(self->session);
  const KilnSetting *setting = self->setting;
  g_autofree char *step = kiln_setting_dup_step_name(setting);
  kiln_map_write_setting(kiln_toolbox_edit(state->toolbox, step), kiln_stage_get_map(state->stage), setting,
                         value);
  if (self->gesture == GESTURE_NONE)
    finish_gesture(self);
  else
    g_signal_emit_by_name(self->session, "adjusting");
}

static gboolean is_adjusting_key(GdkEvent *event)
{
  guint key = gdk_key_event_get_keyval(event);
  return key >= GDK_KEY_Left && key <= GDK_KEY_Page_Down;
}

static gboolean on_event(KilnSettingRow *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type(event);
  gboolean is_press = type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN ||
                      (type == GDK_KEY_PRESS && is_adjusting_key(event));
  gboolean is_release = type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL ||
                        (type == GDK_KEY_RELEASE && is_adjusting_key(event));
  if (is_press && self->gesture == GESTURE_NONE) {
    kiln_session_prepare_command(self->session);
    self->gesture = GESTURE_HELD;
  } else if (is_release && self->gesture != GESTURE_NONE) {
    finish_gesture(self);
  } else if (type == GDK_KEY_PRESS && gdk_key_event_get_keyval(event) == GDK_KEY_Escape &&
             self->gesture == GESTURE_HELD) {
    self->gesture = GESTURE_CANCELLED;
    kiln_toolbox_cancel(kiln_session_get_state(self->session)->toolbox);
    return GDK_EVENT_STOP;
  }
  return GDK_EVENT_PROPAGATE;
}

/* GTK's sliders do not say when a drag begins or ends. */
static void watch_gestures(KilnSettingRow *self, GtkWidget *widget)
{
  GtkEventController *events = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(events, "event", G_CALLBACK(on_event), self);
  gtk_widget_add_controller(widget, events);
}

static void on_dialled(KilnSettingRow *self, double number)
{
  KilnSettingValue value = {.number = (float)number};
  if (self->setting->type == KILN_SETTING_TYPE_COLOUR) {
    float brightest = glms_vec3_max(self->value.colour);
    vec3s hue = brightest > 0 ? glms_vec3_divs(self->value.colour, brightest) : glms_vec3_one();
    value.colour = glms_vec3_scale(hue, (float)number);
  }
  write_value(self, value);
}

static GtkWidget *new_dial(KilnSettingRow *self)
{
  self->dial = kiln_dial_new(self->setting);
  g_signal_connect_swapped(self->dial, "dialled", G_CALLBACK(on_dialled), self);
  g_signal_connect_object(self->session, "flush", G_CALLBACK(kiln_dial_flush), self->dial, G_CONNECT_SWAPPED);
  watch_gestures(self, kiln_dial_get_slider(self->dial));
  return GTK_WIDGET(self->dial);
}

/* What lies beyond white, which a chooser cannot show. */
static float get_excess(const KilnSettingRow *self)
{
  return fmaxf(glms_vec3_max(self->value.colour), 1);
}

static vec3s get_chosen_colour(const KilnSettingRow *self)
{
  g_autoptr(GdkRGBA) chosen = NULL;
  g_object_get(self->chooser, "rgba", &chosen, NULL);
  return kiln_vec3(chosen->red, chosen->green, chosen->blue);
}

static void on_colour_chosen(KilnSettingRow *self)
{
  write_value(self, (KilnSettingValue){.colour = glms_vec3_scale(get_chosen_colour(self), get_excess(self))});
}

static void show_colour(KilnSettingRow *self)
{
  const float unnoticed = 0.002f;
  vec3s colour = glms_vec3_divs(self->value.colour, get_excess(self));
  gtk_widget_queue_draw(self->swatch);
  if (self->dial != NULL)
    kiln_dial_show(self->dial, glms_vec3_max(self->value.colour));
  if (self->chooser != NULL && self->gesture != GESTURE_HELD &&
      glms_vec3_distance(colour, get_chosen_colour(self)) > unnoticed)
    g_object_set(self->chooser, "rgba", &(GdkRGBA){colour.r, colour.g, colour.b, 1}, NULL);
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data)
{
  const KilnSettingRow *self = data;
  vec3s colour = glms_vec3_divs(self->value.colour, get_excess(self));
  cairo_set_source_rgb(cairo, colour.r, colour.g, colour.b);
  cairo_paint(cairo);
}

static void build_chooser(GtkMenuButton *button, gpointer data)
{
  KilnSettingRow *self = data;
  vec3s colour = glms_vec3_divs(self->value.colour, get_excess(self));
  self->chooser = g_object_new(GTK_TYPE_COLOR_CHOOSER_WIDGET, "name", "colour-chooser", "use-alpha", FALSE,
                               "rgba", &(GdkRGBA){colour.r, colour.g, colour.b, 1}, NULL);
  g_object_set(self->chooser, "show-editor", TRUE, NULL);
  g_signal_connect_swapped(self->chooser, "notify::rgba", G_CALLBACK(on_colour_chosen), self);
  watch_gestures(self, self->chooser);

  GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", self->chooser, "has-arrow", FALSE, NULL);
  g_signal_connect_swapped(popover, "closed", G_CALLBACK(finish_gesture), self);
  gtk_menu_button_set_popover(button, popover);
}

/* GTK centres a menu button's child, in a box of its own. */
static GtkWidget *new_filled_button(KilnSettingRow *self, GtkWidget *child,
                                    GtkMenuButtonCreatePopupFunc build)
{
  GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", child, "always-show-arrow", TRUE, NULL);
  gtk_widget_set_hexpand(child, TRUE);
  g_object_set(gtk_widget_get_parent(child), "halign", GTK_ALIGN_FILL, NULL);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), build, self, NULL);
  return button;
}

static GtkWidget *new_colour_button(KilnSettingRow *self)
{
  self->swatch = kiln_styled(g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", 16, "valign",
                                          GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL),
                             "swatch");
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->swatch), draw_swatch, self, NULL);
  return new_filled_button(self, self->swatch, build_chooser);
}

static void on_choice_made(KilnSettingRow *self)
{
  write_value(self,
              (KilnSettingValue){.choice = (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(self->control))});
}

static GtkWidget *new_drop_down(KilnSettingRow *self)
{
  GtkStringList *labels = gtk_string_list_new(NULL);
  for (const char *const *label = self->setting->choice_labels; *label != NULL; label++)
    gtk_string_list_append(labels, _(*label));
  GtkWidget *drop_down = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
  g_signal_connect_swapped(drop_down, "notify::selected", G_CALLBACK(on_choice_made), self);
  return drop_down;
}

static gboolean is_sky(const KilnSettingRow *self)
{
  return self->setting == &kiln_settings[KILN_SETTING_SKY];
}

static const char *get_no_file_label(const KilnSettingRow *self)
{
  return is_sky(self) ? _("Computed") : _("None");
}

/* An item's key is the file, or NULL for none. A sky is a folder, which is known by its top face. */
static void list_files(KilnSettingRow *self, GPtrArray *items)
{
  const char *folder = self->setting->folder;
  KilnVfs *vfs = kiln_session_get_state(self->session)->project->vfs;
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, folder, is_sky(self) ? ".dds" : ".png");
  kiln_items_add(items, get_no_file_label(self), NULL, NULL, 0);
  for (guint i = 0; i < paths->len; i++) {
    const char *name = (const char *)paths->pdata[i] + strlen(folder);
    const char *end = is_sky(self) ? strstr(name, SKY_TOP) : name + strlen(name);
    g_autofree char *title = end != NULL ? g_strndup(name, end - name) : NULL;
    if (title != NULL)
      kiln_items_add(items, title, NULL, kiln_path_intern(folder, title), 0);
  }
}

static void on_file_picked(KilnSettingRow *self, KilnItem *item)
{
  write_value(self, (KilnSettingValue){.file.path = g_intern_string(item->key)});
}

static void build_file_list(GtkMenuButton *button, gpointer data)
{
  KilnSettingRow *self = data;
  g_autoptr(GPtrArray) items = kiln_items_new();
  list_files(self, items);
  KilnListPane *list = kiln_list_pane_new((KilnListStyle){"file-search", ""});
  kiln_list_pane_set_items(list, items, _("Search"));
  kiln_list_pane_drop_from(list, button, 240, 260);
  g_signal_connect_swapped(list, "chosen", G_CALLBACK(on_file_picked), self);
}

static void on_switched(KilnSettingRow *self)
{
  write_value(self, (KilnSettingValue){.is_present = gtk_switch_get_active(GTK_SWITCH(self->control))});
}

static GtkWidget *new_control(KilnSettingRow *self)
{
  switch (self->setting->type) {
  case KILN_SETTING_TYPE_NUMBER:
    return new_dial(self);
  case KILN_SETTING_TYPE_COLOUR:
    return new_colour_button(self);
  case KILN_SETTING_TYPE_CHOICE:
    return new_drop_down(self);
  case KILN_SETTING_TYPE_FILE:
    return new_filled_button(self, kiln_label_new("", "file-name"), build_file_list);
  case KILN_SETTING_TYPE_PRESENCE:
    break;
  }
  GtkWidget *toggle =
      g_object_new(GTK_TYPE_SWITCH, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_swapped(toggle, "notify::active", G_CALLBACK(on_switched), self);
  return toggle;
}

void kiln_setting_row_show(KilnSettingRow *self, const KilnEnvironment *environment)
{
  self->value = kiln_setting_get(self->setting, environment);
  self->is_updating = TRUE;
  switch (self->setting->type) {
  case KILN_SETTING_TYPE_NUMBER:
    kiln_dial_show(self->dial, self->value.number);
    break;
  case KILN_SETTING_TYPE_COLOUR:
    show_colour(self);
    break;
  case KILN_SETTING_TYPE_CHOICE:
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->control), self->value.choice);
    break;
  case KILN_SETTING_TYPE_FILE:
    kiln_label_set_or_hide(gtk_menu_button_get_child(GTK_MENU_BUTTON(self->control)),
                           self->value.file.path != NULL
                               ? kiln_setting_get_file_name(self->setting, self->value)
                               : get_no_file_label(self));
    break;
  case KILN_SETTING_TYPE_PRESENCE:
    kiln_switch_show(self->control, self->value.is_present);
    break;
  }
  self->is_updating = FALSE;
}

static void add_line(KilnSettingRow *self, int line, const char *text, GtkWidget *control,
                     GtkSizeGroup *labels)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);
  gtk_size_group_add_widget(labels, label);
  gtk_widget_set_hexpand(control, TRUE);
  gtk_grid_attach(GTK_GRID(self), label, 0, line, 1, 1);
  gtk_grid_attach(GTK_GRID(self), control, 1, line, 1, 1);
}

KilnSettingRow *kiln_setting_row_new(KilnSession *session, const KilnSetting *setting, GtkSizeGroup *labels)
{
  KilnSettingRow *self = g_object_new(KILN_TYPE_SETTING_ROW, "column-spacing", 6, "row-spacing", 2,
                                      "tooltip-text", _(setting->help), NULL);
  self->session = session;
  self->setting = setting;
  self->control = new_control(self);
  g_autofree char *name = g_strconcat("world-", setting->key, NULL);
  gtk_widget_set_name(self->control, name);
  add_line(self, 0, _(setting->label), self->control, labels);
  if (setting == &kiln_settings[KILN_SETTING_WATER]) {
    GtkWidget *picker = kiln_command_button_new("pick-sea-level");
    g_object_set(picker, "label", _("Pick Level in View"), "has-frame", TRUE, NULL);
    gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(picker))), PANGO_ELLIPSIZE_END);
    gtk_grid_attach(GTK_GRID(self), picker, 2, 0, 1, 1);
  }
  if (setting->type == KILN_SETTING_TYPE_COLOUR && setting->dial.scale != 0)
    add_line(self, 1, _("Strength"), new_dial(self), labels);
  return self;
}

static void kiln_setting_row_class_init(KilnSettingRowClass *class)
{
}

static void kiln_setting_row_init(KilnSettingRow *self)
{
}
