#include "editor/ui/art/waveform-view.h"

#include "editor/art/waveform.h"
#include "editor/ui/art/drawing.h"
#include "editor/ui/widgets.h"

enum {
  BAR_PITCH = 3 /* Pixels. */
};

struct _KilnWaveformView {
  GtkBox parent;
  KilnSession *session;
  const char *path;
  KilnWaveform *waveform; /* Or NULL. */
  double progress;
  GtkWidget *area, *length, *fault;
};

G_DEFINE_FINAL_TYPE(KilnWaveformView, kiln_waveform_view, GTK_TYPE_BOX)

typedef struct {
  KilnWaveformView *view; /* A reference, dropped on the main thread. */
  KilnVfs *vfs;
  const char *path;
} Decoding;

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data)
{
  KilnWaveformView *self = data;
  int n_bars = self->waveform != NULL ? width / BAR_PITCH : 0;
  for (int bar = 0; bar < n_bars; bar++) {
    int first = bar * KILN_WAVEFORM_BARS / n_bars;
    float peak = self->waveform->peaks[first];
    for (int i = first; i < (bar + 1) * KILN_WAVEFORM_BARS / n_bars; i++)
      peak = MAX(peak, self->waveform->peaks[i]);
    if (self->progress >= 0 && bar > self->progress * n_bars)
      kiln_drawing_use_ink(self->area, cairo, 0.35);
    else
      kiln_drawing_use_accent(self->area, cairo, 1);
    double tall = MAX(peak * (float)height, 1);
    cairo_rectangle(cairo, bar * BAR_PITCH, (height - tall) / 2, BAR_PITCH - 1, tall);
    cairo_fill(cairo);
  }
}

static void decode(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Decoding *decoding = data;
  GError *error = NULL;
  KilnWaveform *waveform = kiln_waveform_load(decoding->vfs, decoding->path, &error);
  if (waveform != NULL)
    g_task_return_pointer(task, waveform, g_free);
  else
    g_task_return_error(task, error);
}

static void on_decoded(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Decoding *decoding = data;
  g_autoptr(KilnWaveformView) self = decoding->view;
  g_autoptr(GError) error = NULL;
  g_autofree KilnWaveform *waveform = g_task_propagate_pointer(G_TASK(result), &error);
  kiln_vfs_unref(decoding->vfs);
  kiln_session_get_state(self->session)->n_pending--;
  if (decoding->path != self->path || gtk_widget_get_root(GTK_WIDGET(self)) == NULL)
    return;

  g_autofree char *length = waveform != NULL ? g_strdup_printf(_("%.2f s"), waveform->seconds) : NULL;
  kiln_label_set_or_hide(self->length, length);
  kiln_label_set_or_hide(self->fault, error != NULL ? error->message : NULL);
  gtk_widget_set_visible(self->area, error == NULL);
  g_free(self->waveform);
  self->waveform = g_steal_pointer(&waveform);
  gtk_widget_queue_draw(self->area);
}

void kiln_waveform_view_set_path(KilnWaveformView *self, const char *path)
{
  if (path == self->path && self->waveform != NULL)
    return;
  self->path = path;
  g_clear_pointer(&self->waveform, g_free);
  gtk_widget_queue_draw(self->area);
  if (path == NULL)
    return;

  KilnSessionState *state = kiln_session_get_state(self->session);
  Decoding *decoding = g_new(Decoding, 1);
  *decoding = (Decoding){g_object_ref(self), kiln_vfs_ref(state->project->vfs), path};
  state->n_pending++;
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_decoded, decoding);
  g_task_set_task_data(task, decoding, NULL);
  g_task_run_in_thread(task, decode);
}

void kiln_waveform_view_set_progress(KilnWaveformView *self, double share)
{
  if (share != self->progress)
    gtk_widget_queue_draw(self->area);
  self->progress = share;
}

KilnWaveformView *kiln_waveform_view_new(KilnSession *session)
{
  KilnWaveformView *self = g_object_new(KILN_TYPE_WAVEFORM_VIEW, "spacing", 8, "hexpand", TRUE, NULL);
  self->session = g_object_ref(session);
  self->progress = -1;
  self->area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", 44, "hexpand", TRUE, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
  self->length =
      kiln_styled(g_object_new(GTK_TYPE_LABEL, "width-chars", 7, "xalign", 1.0, NULL), "dim-label numeric");
  self->fault = kiln_label_new("", "error");
  gtk_widget_set_visible(self->fault, FALSE);
  gtk_box_append(GTK_BOX(self), self->area);
  gtk_box_append(GTK_BOX(self), self->fault);
  gtk_box_append(GTK_BOX(self), self->length);
  return self;
}

static void kiln_waveform_view_finalize(GObject *object)
{
  g_free(KILN_WAVEFORM_VIEW(object)->waveform);
  g_object_unref(KILN_WAVEFORM_VIEW(object)->session);
  G_OBJECT_CLASS(kiln_waveform_view_parent_class)->finalize(object);
}

static void kiln_waveform_view_class_init(KilnWaveformViewClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_waveform_view_finalize;
}

static void kiln_waveform_view_init(KilnWaveformView *self)
{
}
