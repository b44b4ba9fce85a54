#include "editor/ui/key-dialog.h"

#include "shared/base/messages.h"
#include <adwaita.h>

static const KilnActionInfo *get_action(AdwMessageDialog *dialog)
{
  return g_object_get_data(G_OBJECT(dialog), "action");
}

static AdwMessageDialog *build_dialog(GtkWindow *parent, const KilnActionInfo *info, const char *heading)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, NULL));
  adw_message_dialog_add_response(dialog, "cancel", _("_Cancel"));
  g_object_set_data(G_OBJECT(dialog), "action", (gpointer)info);
  return dialog;
}

static void reassign(AdwMessageDialog *dialog)
{
  kiln_keymap_set(get_action(dialog), g_object_get_data(G_OBJECT(dialog), "keys"));
}

/* `keys` is as kiln_keymap_set() takes it. */
static void assign(GtkWindow *parent, const KilnActionInfo *info, const char *keys)
{
  g_autofree char *taken = NULL;
  const KilnActionInfo *rival = kiln_keymap_find(keys != NULL ? keys : info->keys, info, &taken);
  if (rival == NULL) {
    kiln_keymap_set(info, keys);
    return;
  }

  g_autofree char *label = kiln_keys_dup_label(taken);
  AdwMessageDialog *dialog = build_dialog(parent, info, _("Reassign the Keys?"));
  adw_message_dialog_format_body(dialog, _("%s belongs to “%s”, which would lose it to “%s”."), label,
                                 _(rival->label), _(info->label));
  adw_message_dialog_add_response(dialog, "reassign", _("_Reassign"));
  adw_message_dialog_set_response_appearance(dialog, "reassign", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "reassign");
  g_object_set_data_full(G_OBJECT(dialog), "keys", g_strdup(keys), g_free);
  g_signal_connect(dialog, "response::reassign", G_CALLBACK(reassign), NULL);
  gtk_window_present(GTK_WINDOW(dialog));
}

void kiln_key_dialog_reset(GtkWindow *parent, const KilnActionInfo *info)
{
  assign(parent, info, NULL);
}

static void remove_keys(AdwMessageDialog *dialog)
{
  kiln_keymap_set(get_action(dialog), "");
}

/* Escape cancels, Tab reaches the buttons, and Space presses them. */
static gboolean on_key(GtkEventController *controller, guint key, guint code, GdkModifierType modifiers,
                       AdwMessageDialog *dialog)
{
  static const char *const own[] = {"Escape", "Tab", "<Shift>Tab", "space", NULL};
  static const char *const reserved[] = {"Left", "Right", "Up", "Down", "F10", NULL};
  g_autofree char *keys = kiln_keys_dup_pressed(gtk_event_controller_get_current_event(controller));
  if (keys == NULL || g_strv_contains(own, keys))
    return GDK_EVENT_PROPAGATE;
  if (g_strv_contains(reserved, keys)) {
    adw_message_dialog_set_body(dialog,
                                _("The arrows move the camera, and F10 opens the menu. Press other keys."));
    return GDK_EVENT_STOP;
  }

  GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(dialog));
  const KilnActionInfo *info = get_action(dialog);
  gtk_window_close(GTK_WINDOW(dialog));
  assign(parent, info, keys);
  return GDK_EVENT_STOP;
}

void kiln_key_dialog_show(GtkWindow *parent, const KilnActionInfo *info)
{
  AdwMessageDialog *dialog = build_dialog(parent, info, _("Press the New Keys"));
  adw_message_dialog_format_body(dialog, _("They will be the shortcut for “%s”."), _(info->label));
  adw_message_dialog_add_response(dialog, "remove", _("No Keys"));
  adw_message_dialog_set_response_label(dialog, "cancel", _("Cancel"));
  g_signal_connect(dialog, "response::remove", G_CALLBACK(remove_keys), NULL);

  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), dialog);
  gtk_widget_add_controller(GTK_WIDGET(dialog), keys);
  gtk_window_present(GTK_WINDOW(dialog));
}
