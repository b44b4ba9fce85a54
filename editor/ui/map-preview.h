/* A dialog's picture, which is made on another thread while the user goes on choosing. */
#pragma once
#include <adwaita.h>

#define KILN_TYPE_MAP_PREVIEW (kiln_map_preview_get_type())
G_DECLARE_FINAL_TYPE(KilnMapPreview, kiln_map_preview, KILN, MAP_PREVIEW, AdwBin)

typedef struct {
  void (*work)(gpointer data); /* On another thread. */
  void (*done)(gpointer data); /* Left out if the dialog has closed, or a later job is waiting. */
  gpointer data;
  GDestroyNotify free_data;
} KilnPreviewJob;

KilnMapPreview *kiln_map_preview_new(GtkContentFit fit);

/* One job runs at a time, and only the latest waits for it. */
void kiln_map_preview_run(KilnMapPreview *self, KilnPreviewJob job);

/* `pixels` are premultiplied RGBA. */
void kiln_map_preview_show_picture(KilnMapPreview *self, GBytes *pixels, int width, int height);

/* Returns the page, to which the caller may give a child. */
AdwStatusPage *kiln_map_preview_show_message(KilnMapPreview *self, const char *icon, const char *title,
                                             const char *text);
