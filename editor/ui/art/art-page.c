#include "editor/ui/art/art-page.h"

#include "editor/ui/widgets.h"

enum {
  FORM_WIDTH = 364
};

typedef enum {
  GESTURE_NONE,
  GESTURE_HELD,
  GESTURE_CANCELLED /* It is still down, after Escape. */
} Gesture;

struct _KilnArtPage {
  GtkBox parent;
  KilnDesign design;
  const char *const *roots;
  GtkWidget *content, *fault, *first_focus;
  int fault_line;
  GPtrArray *points;

  gboolean is_current;
  guint shown_revision; /* Of the project's content. */
  Gesture gesture;
  GtkWidget *held;            /* What the gesture began in. */
  GtkEventController *escape; /* On the window, during a gesture. */
  gboolean is_flushing, is_gone;
};

G_DEFINE_FINAL_TYPE(KilnArtPage, kiln_art_page, GTK_TYPE_BOX)

const KilnDesign *kiln_art_page_get_design(KilnArtPage *self)
{
  return &self->design;
}

KilnProject *kiln_art_page_get_project(KilnArtPage *self)
{
  return kiln_session_get_state(self->design.session)->project;
}

GPtrArray *kiln_art_page_get_points(KilnArtPage *self)
{
  return self->points;
}

static const KilnXml *get_xml(KilnArtPage *self, GError **error)
{
  const KilnXml *xml = kiln_document_get_xml(self->design.document, error);
  for (const char *const *root = self->roots; xml != NULL && *root != NULL; root++)
    if (kiln_xml_is(xml, kiln_xml_root(xml), *root))
      return xml;
  return xml != NULL && kiln_xml_expect_root(xml, self->roots[0], error) ? xml : NULL;
}

KilnArtPlace kiln_art_page_get_place(KilnArtPage *self, const char *scope)
{
  return (KilnArtPlace){kiln_art_page_get_project(self)->vfs, get_xml(self, NULL), scope};
}

static void show_fault(KilnArtPage *self, const GError *error)
{
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  kiln_problems_add_error(problems, error, (KilnOrigin){0});
  g_autoptr(GArray) list = kiln_problems_dup_list(problems);
  const KilnProblem *problem = &g_array_index(list, KilnProblem, 0);
  self->fault_line = MAX(problem->origin.line, 1);
  g_autofree char *text = g_markup_printf_escaped(_("Line %d: %s"), self->fault_line, problem->text);
  adw_status_page_set_description(ADW_STATUS_PAGE(self->fault), text);
}

void kiln_art_page_refresh(KilnArtPage *self)
{
  g_autoptr(GError) error = NULL;
  gboolean is_sound = get_xml(self, &error) != NULL;
  self->is_current = TRUE;
  self->shown_revision = kiln_art_page_get_project(self)->content_revision;
  if (!is_sound)
    show_fault(self, error);
  gtk_widget_set_visible(self->fault, !is_sound);
  gtk_widget_set_visible(self->content, is_sound);
  if (is_sound)
    g_signal_emit_by_name(self, "refresh");
}

static void follow_project(KilnArtPage *self)
{
  self->is_current &= self->shown_revision == kiln_art_page_get_project(self)->content_revision;
  if (!self->is_current && gtk_widget_get_mapped(GTK_WIDGET(self)))
    kiln_art_page_refresh(self);
}

static void on_map(KilnArtPage *self)
{
  kiln_art_page_get_project(self)->n_art_designers++;
  follow_project(self);
}

static void on_unmap(KilnArtPage *self)
{
  kiln_art_page_get_project(self)->n_art_designers--;
}

static void on_files_changed(KilnArtPage *self)
{
  self->is_current = FALSE;
  follow_project(self);
}

static void on_flush(KilnArtPage *self)
{
  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
  GtkWidget *entry = focus != NULL && GTK_IS_TEXT(focus) ? gtk_widget_get_parent(focus) : NULL;
  if (self->is_flushing || entry == NULL || !GTK_IS_ENTRY(entry) ||
      !gtk_widget_is_ancestor(entry, GTK_WIDGET(self)))
    return;
  self->is_flushing = TRUE;
  g_signal_emit_by_name(entry, "activate");
  self->is_flushing = FALSE;
}

gboolean kiln_art_page_begin_edit(KilnArtPage *self, const char *step_name, KilnArtEdit *edit)
{
  if (self->is_gone)
    return FALSE;
  gboolean may_edit = self->gesture == GESTURE_HELD;
  if (self->gesture == GESTURE_NONE) {
    /* Other panes' typing comes first, but this edit may be the page's own. */
    gboolean was_flushing = self->is_flushing;
    self->is_flushing = TRUE;
    may_edit = kiln_session_prepare_command(self->design.session);
    self->is_flushing = was_flushing;
  }
  if (!may_edit || get_xml(self, NULL) == NULL) {
    self->is_current = FALSE;
    kiln_session_touch(self->design.session);
    return FALSE;
  }
  *edit = (KilnArtEdit){kiln_session_continue_edit(self->design.session, step_name), self->design.document};
  return TRUE;
}

void kiln_art_page_end_edit(KilnArtPage *self)
{
  if (self->gesture == GESTURE_NONE)
    kiln_session_prepare_edit(self->design.session);

  /* A control may show something that the edit did not come to. */
  self->is_current = FALSE;
  kiln_session_touch(self->design.session);
}

static gboolean on_window_key(KilnArtPage *self, guint key)
{
  if (key != GDK_KEY_Escape || self->gesture != GESTURE_HELD)
    return GDK_EVENT_PROPAGATE;
  self->gesture = GESTURE_CANCELLED;
  kiln_session_cancel_edit(self->design.session);
  return GDK_EVENT_STOP;
}

static void begin_gesture(KilnArtPage *self, GtkWidget *widget)
{
  if (!kiln_session_prepare_command(self->design.session))
    return;
  self->gesture = GESTURE_HELD;
  self->held = widget;
  self->escape = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(self->escape, GTK_PHASE_CAPTURE);
  g_signal_connect_object(self->escape, "key-pressed", G_CALLBACK(on_window_key), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self))), self->escape);
}

static void finish_gesture(KilnArtPage *self)
{
  if (self->gesture == GESTURE_NONE)
    return;
  self->gesture = GESTURE_NONE;
  gtk_widget_remove_controller(gtk_event_controller_get_widget(self->escape), self->escape);
  self->escape = NULL;
  kiln_art_page_end_edit(self);
}

static gboolean is_adjusting_key(GdkEvent *event)
{
  guint key = gdk_key_event_get_keyval(event);
  return key >= GDK_KEY_Left && key <= GDK_KEY_Page_Down;
}

/* GTK's sliders do not say when a drag begins or ends. */
static gboolean on_event(KilnArtPage *self, GdkEvent *event, GtkEventController *controller)
{
  GdkEventType type = gdk_event_get_event_type(event);
  gboolean is_press = type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN ||
                      (type == GDK_KEY_PRESS && is_adjusting_key(event));
  gboolean is_release = type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL ||
                        type == GDK_GRAB_BROKEN || (type == GDK_KEY_RELEASE && is_adjusting_key(event));
  if (is_press && self->gesture == GESTURE_NONE)
    begin_gesture(self, gtk_event_controller_get_widget(controller));
  else if (is_release)
    finish_gesture(self);
  return GDK_EVENT_PROPAGATE;
}

static void on_lost(KilnArtPage *self, GtkWidget *widget)
{
  if (widget == self->held)
    finish_gesture(self);
}

static void on_focus_left(KilnArtPage *self, GtkEventController *controller)
{
  on_lost(self, gtk_event_controller_get_widget(controller));
}

void kiln_art_page_watch_gestures(KilnArtPage *self, GtkWidget *widget)
{
  GtkEventController *events = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
  g_signal_connect_object(events, "event", G_CALLBACK(on_event), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(widget, events);

  /* Either takes the release elsewhere. */
  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_object(focus, "leave", G_CALLBACK(on_focus_left), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(widget, focus);
  g_signal_connect_object(widget, "unmap", G_CALLBACK(on_lost), self, G_CONNECT_SWAPPED);
}

static void show_text(KilnArtPage *self)
{
  kiln_session_open(self->design.session, self->design.document->path, self->fault_line);
}

KilnArtPage *kiln_art_page_new(const KilnDesign *design, const char *const *roots)
{
  KilnArtPage *self = g_object_new(KILN_TYPE_ART_PAGE, NULL);
  self->design = *design;
  g_object_ref(design->session);
  self->roots = roots;
  self->content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_box_append(GTK_BOX(self), kiln_styled(self->content, "art-page"));

  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "name", "show-fault", "label", _("Show It in the XML"),
                                   "halign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(show_text), self);
  self->fault = g_object_new(
      ADW_TYPE_STATUS_PAGE, "icon-name", "dialog-warning-symbolic", "title", _("This File Cannot Be Read"),
      "child", kiln_styled(button, "pill suggested-action"), "hexpand", TRUE, "visible", FALSE, NULL);
  gtk_box_append(GTK_BOX(self), kiln_styled(self->fault, "compact"));

  g_signal_connect(self, "map", G_CALLBACK(on_map), NULL);
  g_signal_connect(self, "unmap", G_CALLBACK(on_unmap), NULL);
  g_signal_connect_object(design->session, "changed", G_CALLBACK(follow_project), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(design->session, "files-changed", G_CALLBACK(on_files_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(design->session, "flush", G_CALLBACK(on_flush), self, G_CONNECT_SWAPPED);
  return self;
}

void kiln_art_page_set_content(KilnArtPage *self, GtkWidget *main, GtkWidget *form, GtkWidget *first_focus)
{
  self->first_focus = first_focus;
  gtk_widget_set_hexpand(main, TRUE);
  gtk_widget_set_hexpand(form, FALSE);
  gtk_widget_set_size_request(form, FORM_WIDTH, -1);
  gtk_box_append(GTK_BOX(self->content), main);
  gtk_box_append(GTK_BOX(self->content), form);
}

static gboolean kiln_art_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(KILN_ART_PAGE(widget)->first_focus);
}

static void kiln_art_page_dispose(GObject *object)
{
  KILN_ART_PAGE(object)->is_gone = TRUE;
  G_OBJECT_CLASS(kiln_art_page_parent_class)->dispose(object);
}

static void kiln_art_page_finalize(GObject *object)
{
  KilnArtPage *self = KILN_ART_PAGE(object);
  g_ptr_array_unref(self->points);
  g_object_unref(self->design.session);
  G_OBJECT_CLASS(kiln_art_page_parent_class)->finalize(object);
}

static void kiln_art_page_class_init(KilnArtPageClass *class)
{
  GTK_WIDGET_CLASS(class)->grab_focus = kiln_art_page_grab_focus;
  G_OBJECT_CLASS(class)->dispose = kiln_art_page_dispose;
  G_OBJECT_CLASS(class)->finalize = kiln_art_page_finalize;
  g_signal_new("refresh", KILN_TYPE_ART_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void kiln_art_page_init(KilnArtPage *self)
{
  self->points = g_ptr_array_new();
}
