#include "editor/ui/live/keep-dialog.h"

#include "editor/document/map-edit.h"
#include "editor/live/keep.h"
#include "editor/tools/selection.h"
#include "editor/ui/live/live.h"
#include "editor/ui/widgets.h"

enum {
  MAX_LIST_HEIGHT = 300
};

/* Lives as long as its dialog. */
typedef struct {
  KilnSession *session;
  const char *map_path;
  GArray *changes;
  GtkWidget *ticks; /* A check button for each. */
} Offer;

static void offer_free(gpointer offer)
{
  g_array_unref(((Offer *)offer)->changes);
  g_free(offer);
}

static void on_keep(Offer *offer)
{
  g_autoptr(GArray) chosen = g_array_new(FALSE, FALSE, sizeof(KilnKeptChange));
  GtkWidget *tick = gtk_widget_get_first_child(offer->ticks);
  for (guint i = 0; tick != NULL; i++, tick = gtk_widget_get_next_sibling(tick))
    if (gtk_check_button_get_active(GTK_CHECK_BUTTON(tick)))
      g_array_append_val(chosen, g_array_index(offer->changes, KilnKeptChange, i));

  KilnStage *stage = kiln_session_find_stage(offer->session, offer->map_path);
  g_autoptr(GError) error = NULL;
  if (stage != NULL && kiln_session_prepare_command(offer->session) &&
      !kiln_keep_apply(stage, chosen, &error))
    kiln_session_fail(offer->session, _("A Change Could Not Be Kept"), error);
}

static void on_answered(KilnSession *session, const char *response)
{
  kiln_live_get(session)->is_asking = FALSE;
  if (g_str_equal(response, "close"))
    kiln_session_notice(session, _("Not kept. Keep Changes from Play, in the Play menu, offers them again"));
}

static GtkWidget *build_tick(KilnStage *stage, const KilnKeptChange *change)
{
  KilnPlacement placement = kiln_stage_get_placement(stage, change->entity);
  g_autofree char *entity = kiln_placement_dup_title(&placement);
  g_autofree char *value =
      g_strdup(change->path + (change->path[0] == '@' ? strcspn(change->path, "/") + 1 : 0));
  g_autofree char *title = g_strdup_printf("%s · %s", entity, g_strdelimit(value, "/", ' '));
  g_autofree char *detail = g_strdup_printf("%s → %s", change->was, change->text);
  g_autofree char *name = g_strconcat("keep-", change->path, NULL);

  GtkWidget *line = g_object_new(GTK_TYPE_BOX, "spacing", 18, "margin-start", 6, "hexpand", TRUE, NULL);
  GtkWidget *title_label = kiln_label_new(title, "");
  gtk_widget_set_hexpand(title_label, TRUE);
  gtk_box_append(GTK_BOX(line), title_label);
  gtk_box_append(GTK_BOX(line), kiln_label_new(detail, "dim-label numeric"));
  GtkWidget *tick = g_object_new(GTK_TYPE_CHECK_BUTTON, "name", name, "active", TRUE, "child", line, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(tick), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  return tick;
}

gboolean kiln_keep_dialog_offer(GtkWidget *parent, KilnSession *session)
{
  KilnLive *live = kiln_live_get(session);
  KilnStage *stage = live->last_edits != NULL ? kiln_session_find_stage(session, live->last_map) : NULL;
  g_autoptr(GArray) changes = stage != NULL ? kiln_keep_list(stage, live->last_edits) : NULL;
  if (changes == NULL || changes->len == 0)
    return FALSE;
  Offer *offer = g_new(Offer, 1);
  *offer = (Offer){session, live->last_map, g_array_ref(changes), gtk_box_new(GTK_ORIENTATION_VERTICAL, 2)};
  for (guint i = 0; i < changes->len; i++)
    gtk_box_append(GTK_BOX(offer->ticks), build_tick(stage, &g_array_index(changes, KilnKeptChange, i)));

  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
      adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(parent)), _("Keep Changes from Play?"),
                             _("Those that you tick go into the map, as one step that can be undone.")));
  adw_message_dialog_set_extra_child(
      dialog, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", offer->ticks, "hscrollbar-policy",
                           GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
                           MAX_LIST_HEIGHT, "width-request", 380, NULL));
  adw_message_dialog_add_responses(dialog, "discard", _("_Discard"), "keep", _("_Keep"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "keep", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "keep");
  g_object_set_data_full(G_OBJECT(dialog), "offer", offer, offer_free);
  g_signal_connect_swapped(dialog, "response::keep", G_CALLBACK(on_keep), offer);
  g_signal_connect_object(dialog, "response", G_CALLBACK(on_answered), session, G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(dialog));
  live->is_asking = TRUE;
  return TRUE;
}
