#include "editor/ui/code-pane.h"

#include "editor/code/flaws.h"
#include "editor/ui/code/completion-provider.h"
#include "editor/ui/code/find-bar.h"
#include "editor/ui/code/hints.h"
#include "editor/ui/code/indenter.h"
#include "editor/ui/widgets.h"

enum {
  PAUSE_MILLISECONDS = 400,
  MOST_WAITING_MILLISECONDS = 3000 /* Text that has not reached its document would not outlive a crash. */
};

struct _KilnCodePane {
  GtkBox parent;
  KilnSession *session;
  KilnApplyText apply;
  gpointer owner;
  GtkWidget *view, *message;
  guint pause_source;
  gint64 typing_start; /* Microseconds. Of the text that is waiting. */
  gboolean is_updating, was_refused;
};

G_DEFINE_FINAL_TYPE(KilnCodePane, kiln_code_pane, GTK_TYPE_BOX)

static void stop_waiting(KilnCodePane *self)
{
  if (self->pause_source != 0)
    kiln_session_get_state(self->session)->n_typing--;
  g_clear_handle_id(&self->pause_source, g_source_remove);
}

static void show_flaws(KilnCodePane *self, GArray *flaws)
{
  kiln_hints_set_flaws(GTK_SOURCE_VIEW(self->view), flaws);
  gtk_widget_set_visible(self->message, flaws->len > 0);
  if (flaws->len == 0)
    return;
  const KilnFlaw *first = &g_array_index(flaws, KilnFlaw, 0);
  g_autoptr(GString) message = g_string_new(self->was_refused ? _("Not applied. ") : NULL);
  if (first->line > 0)
    g_string_append_printf(message, _("Line %d: "), first->line);
  g_string_append(message, first->text);
  if (flaws->len > 1)
    g_string_append_printf(message, _(" (and %u more)"), flaws->len - 1);
  gtk_label_set_text(GTK_LABEL(self->message), message->str);
  gtk_widget_set_css_classes(
      self->message,
      (const char *[]){first->severity == KILN_SEVERITY_ERROR ? "error" : "warning", "code-message", NULL});
}

/* `error` may be NULL. */
static void show_refusal(KilnCodePane *self, const GError *error)
{
  g_autoptr(GArray) flaws = kiln_flaws_new();
  gboolean has_changed = self->was_refused || error != NULL;
  self->was_refused = error != NULL;
  if (error != NULL)
    kiln_flaws_add_error(flaws, error);
  if (has_changed)
    show_flaws(self, flaws);
}

void kiln_code_pane_flush(KilnCodePane *self)
{
  if (self->pause_source == 0 || !kiln_session_prepare_edit(self->session))
    return;
  stop_waiting(self);

  g_autofree char *text = kiln_code_view_dup_text(self->view);
  g_autoptr(GError) error = NULL;
  self->apply(self->owner, text, &error);
  show_refusal(self, error);
  kiln_session_touch(self->session);
}

/* Flushing removes the source; while a map loads it cannot, and is tried again. */
static gboolean on_pause(gpointer self)
{
  kiln_code_pane_flush(self);
  return G_SOURCE_CONTINUE;
}

static void on_typed(KilnCodePane *self)
{
  if (self->is_updating)
    return;
  gint64 now = g_get_monotonic_time();
  if (self->pause_source == 0) {
    self->typing_start = now;
    kiln_session_touch(self->session);
  } else if ((now - self->typing_start) / G_TIME_SPAN_MILLISECOND > MOST_WAITING_MILLISECONDS) {
    return;
  }
  stop_waiting(self);
  kiln_session_get_state(self->session)->n_typing++;
  self->pause_source = g_timeout_add(PAUSE_MILLISECONDS, on_pause, self);
}

/* A message that appears below the text must not cover the line being typed. */
static void keep_cursor_in_sight(GtkTextView *view, GParamSpec *property, GtkAdjustment *scroll)
{
  if (gtk_widget_has_focus(GTK_WIDGET(view)))
    gtk_text_view_scroll_mark_onscreen(view, gtk_text_buffer_get_insert(gtk_text_view_get_buffer(view)));
}

KilnCodePane *kiln_code_pane_new(KilnSession *session, const char *path, KilnApplyText apply, gpointer owner)
{
  KilnCodePane *self = g_object_new(KILN_TYPE_CODE_PANE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  self->session = session;
  self->apply = apply;
  self->owner = owner;
  self->view = kiln_code_view_new(path);
  self->message = kiln_paragraph_new("", "error code-message");
  gtk_widget_set_name(self->view, path);
  gtk_widget_set_visible(self->message, FALSE);
  kiln_completion_attach(GTK_SOURCE_VIEW(self->view), session, path);
  gtk_box_append(GTK_BOX(self), kiln_find_bar_new(GTK_SOURCE_VIEW(self->view)));
  gtk_box_append(GTK_BOX(self), kiln_scroller_new(self->view, GTK_POLICY_AUTOMATIC));
  gtk_box_append(GTK_BOX(self), kiln_hints_attach(GTK_SOURCE_VIEW(self->view), path));
  gtk_box_append(GTK_BOX(self), self->message);
  kiln_indenter_attach(GTK_SOURCE_VIEW(self->view), path);
  g_signal_connect_object(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view)), "notify::page-size",
                          G_CALLBACK(keep_cursor_in_sight), self->view, G_CONNECT_SWAPPED);
  g_signal_connect_object(gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->view)), "changed",
                          G_CALLBACK(on_typed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "flush", G_CALLBACK(kiln_code_pane_flush), self, G_CONNECT_SWAPPED);
  return self;
}

GtkWidget *kiln_code_pane_get_view(KilnCodePane *self)
{
  return self->view;
}

void kiln_code_pane_set_text(KilnCodePane *self, const char *text)
{
  stop_waiting(self);
  show_refusal(self, NULL);
  self->is_updating = TRUE;
  kiln_code_view_set_text(self->view, text);
  self->is_updating = FALSE;
}

char *kiln_code_pane_dup_refused(KilnCodePane *self)
{
  return self->was_refused ? kiln_code_view_dup_text(self->view) : NULL;
}

void kiln_code_pane_retype(KilnCodePane *self, const char *text)
{
  kiln_code_view_set_text(self->view, text);
}

void kiln_code_pane_set_flaws(KilnCodePane *self, GArray *flaws)
{
  if (!self->was_refused)
    show_flaws(self, flaws);
}

void kiln_code_pane_go_to_line(KilnCodePane *self, int line)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->view));
  GtkTextIter place;
  gtk_text_buffer_get_iter_at_line(buffer, &place, line - 1);
  gtk_text_buffer_place_cursor(buffer, &place);
  gtk_text_view_scroll_to_mark(GTK_TEXT_VIEW(self->view), gtk_text_buffer_get_insert(buffer), 0.2, FALSE, 0,
                               0);
}

/* In GtkSourceView 5.6 the line numbers and the marks hold their view, and so does the gutter's note of the
 * lines that it last drew. The view would never be freed, and would go on following the session. */
static void empty_gutter(GtkSourceView *view)
{
  GtkWidget *gutter = GTK_WIDGET(gtk_source_view_get_gutter(view, GTK_TEXT_WINDOW_LEFT));
  for (GtkWidget *child; (child = gtk_widget_get_first_child(gutter)) != NULL;)
    gtk_source_gutter_remove(GTK_SOURCE_GUTTER(gutter), GTK_SOURCE_GUTTER_RENDERER(child));

  /* Only drawing again drops that note. */
  g_autoptr(GtkSnapshot) nothing = gtk_snapshot_new();
  GTK_WIDGET_GET_CLASS(gutter)->snapshot(gutter, nothing);
}

static void kiln_code_pane_dispose(GObject *object)
{
  KilnCodePane *self = KILN_CODE_PANE(object);
  stop_waiting(self);
  if (self->view != NULL)
    empty_gutter(GTK_SOURCE_VIEW(g_steal_pointer(&self->view)));
  G_OBJECT_CLASS(kiln_code_pane_parent_class)->dispose(object);
}

static void kiln_code_pane_class_init(KilnCodePaneClass *class)
{
  G_OBJECT_CLASS(class)->dispose = kiln_code_pane_dispose;
}

static void kiln_code_pane_init(KilnCodePane *self)
{
}
