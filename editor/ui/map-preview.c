#include "editor/ui/map-preview.h"

#include "editor/ui/widgets.h"

struct _KilnMapPreview {
  AdwBin parent;
  GtkWidget *picture, *message, *badge;
  KilnPreviewJob running, waiting; /* Each has no `work` when there is none. */
  gboolean is_closed;
};

G_DEFINE_FINAL_TYPE(KilnMapPreview, kiln_map_preview, ADW_TYPE_BIN)

static void clear_job(KilnPreviewJob *job)
{
  if (job->work != NULL)
    job->free_data(job->data);
  *job = (KilnPreviewJob){0};
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const KilnPreviewJob *job = data;
  job->work(job->data);
  g_task_return_boolean(task, TRUE);
}

static void start_waiting_job(KilnMapPreview *self);

static void finish_job(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(KilnMapPreview) self = data;
  if (!self->is_closed && self->waiting.work == NULL)
    self->running.done(self->running.data);
  clear_job(&self->running);
  if (!self->is_closed)
    start_waiting_job(self);
  g_application_release(g_application_get_default());
}

static void start_waiting_job(KilnMapPreview *self)
{
  self->running = self->waiting;
  self->waiting = (KilnPreviewJob){0};
  gtk_widget_set_visible(self->badge, self->running.work != NULL);
  if (self->running.work == NULL)
    return;

  /* The program must not end under a thread that is drawing. */
  g_application_hold(g_application_get_default());
  g_autoptr(GTask) task = g_task_new(NULL, NULL, finish_job, g_object_ref(self));
  g_task_set_task_data(task, &self->running, NULL);
  g_task_run_in_thread(task, work);
}

void kiln_map_preview_run(KilnMapPreview *self, KilnPreviewJob job)
{
  clear_job(&self->waiting);
  self->waiting = job;
  if (self->running.work == NULL && !self->is_closed)
    start_waiting_job(self);
}

void kiln_map_preview_show_picture(KilnMapPreview *self, GBytes *pixels, int width, int height)
{
  g_autoptr(GdkTexture) texture =
      gdk_memory_texture_new(width, height, GDK_MEMORY_R8G8B8A8_PREMULTIPLIED, pixels, (gsize)width * 4);
  gtk_picture_set_paintable(GTK_PICTURE(self->picture), GDK_PAINTABLE(texture));
  gtk_widget_set_visible(self->message, FALSE);
}

AdwStatusPage *kiln_map_preview_show_message(KilnMapPreview *self, const char *icon, const char *title,
                                             const char *text)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1), *markup = g_markup_escape_text(valid, -1);
  gtk_picture_set_paintable(GTK_PICTURE(self->picture), NULL);
  g_object_set(self->message, "icon-name", icon, "title", title, "description", markup, "child", NULL,
               "visible", TRUE, NULL);
  return ADW_STATUS_PAGE(self->message);
}

static GtkWidget *new_badge(void)
{
  GtkWidget *badge = g_object_new(GTK_TYPE_BOX, "name", "preview-busy", "halign", GTK_ALIGN_END, "valign",
                                  GTK_ALIGN_END, "spacing", 8, "visible", FALSE, NULL);
  gtk_box_append(GTK_BOX(badge), g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, NULL));
  gtk_box_append(GTK_BOX(badge), gtk_label_new(_("Working…")));
  return kiln_styled(badge, "view-bar busy-badge");
}

KilnMapPreview *kiln_map_preview_new(GtkContentFit fit)
{
  KilnMapPreview *self = g_object_new(KILN_TYPE_MAP_PREVIEW, "name", "preview", NULL);
  self->picture = g_object_new(GTK_TYPE_PICTURE, "content-fit", fit, "alternative-text", _("Preview"), NULL);
  self->message = kiln_styled(g_object_new(ADW_TYPE_STATUS_PAGE, "visible", FALSE, NULL), "compact");
  self->badge = new_badge();

  /* As an overlay, the picture does not size the dialog. */
  GtkWidget *overlay = gtk_overlay_new();
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->picture);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->message);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->badge);
  adw_bin_set_child(ADW_BIN(self), overlay);
  return self;
}

/* A job that is under way may keep the widget for a while after its dialog has gone. */
static void kiln_map_preview_unrealize(GtkWidget *widget)
{
  KILN_MAP_PREVIEW(widget)->is_closed = TRUE;
  GTK_WIDGET_CLASS(kiln_map_preview_parent_class)->unrealize(widget);
}

static void kiln_map_preview_finalize(GObject *object)
{
  clear_job(&KILN_MAP_PREVIEW(object)->waiting);
  G_OBJECT_CLASS(kiln_map_preview_parent_class)->finalize(object);
}

static void kiln_map_preview_class_init(KilnMapPreviewClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_map_preview_finalize;
  GTK_WIDGET_CLASS(class)->unrealize = kiln_map_preview_unrealize;
}

static void kiln_map_preview_init(KilnMapPreview *self)
{
}
