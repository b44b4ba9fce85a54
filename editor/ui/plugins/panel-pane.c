#include "editor/ui/plugins/panel-pane.h"

#include "editor/plugins/registry.h"
#include "editor/ui/plugins/form.h"
#include "editor/ui/plugins/running.h"
#include "editor/ui/widgets.h"

/* Lives as long as its box. */
typedef struct {
  KilnSession *session;
  KilnThumbnails *thumbnails;
  GtkStack *pages;
  const KilnFeature *panel; /* This and the next two are NULL while it is closed. */
  GtkWidget *form, *buttons;
  guint plugins_revision, stage_serial;
} Pane;

static Pane *get_pane(GtkWidget *box)
{
  return g_object_get_data(G_OBJECT(box), "pane");
}

static void on_clicked(GtkWidget *button, GtkWidget *box)
{
  const Pane *pane = get_pane(box);
  g_auto(GStrv) arguments = kiln_plugin_form_dup_arguments(pane->form);
  kiln_plugin_form_remember(pane->form);
  kiln_plugin_start_command(pane->session, g_object_get_data(G_OBJECT(button), "command"),
                            (const char *const *)arguments);
}

static GtkWidget *build_buttons(GtkWidget *box, const KilnFeature *panel)
{
  GtkWidget *buttons = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4), "form-footer");
  gtk_widget_set_margin_top(buttons, 8);
  for (guint i = 0; i < panel->plugin->features->len; i++) {
    const KilnFeature *command = panel->plugin->features->pdata[i];
    if (command->panel != panel)
      continue;
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "name", command->id, "label", _(command->label), NULL);
    gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), PANGO_ELLIPSIZE_END);
    if (command->help != NULL)
      gtk_widget_set_tooltip_text(button, _(command->help));
    if (gtk_widget_get_first_child(buttons) == NULL)
      gtk_widget_add_css_class(button, "suggested-action");
    g_object_set_data(G_OBJECT(button), "command", (gpointer)command);
    g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), box);
    gtk_box_append(GTK_BOX(buttons), button);
  }
  return buttons;
}

static void close_panel(GtkWidget *box)
{
  kiln_panel_pane_show(box, NULL);
}

static void fill(GtkWidget *box, const KilnFeature *panel)
{
  Pane *pane = get_pane(box);
  GtkWidget *close = kiln_icon_button_new("window-close-symbolic", _("Close This Panel"));
  gtk_widget_set_name(close, "close-panel");
  g_signal_connect_swapped(close, "clicked", G_CALLBACK(close_panel), box);
  GtkWidget *card = kiln_card_new_with_buttons(_(panel->label), (GtkWidget *const[]){close, NULL});
  if (panel->help != NULL)
    gtk_box_append(GTK_BOX(card), kiln_paragraph_new(_(panel->help), "dim-label caption"));

  GtkWidget *column = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8), "form");
  pane->form = kiln_plugin_form_new(pane->session, pane->thumbnails, panel);
  pane->buttons = build_buttons(box, panel);
  gtk_box_append(GTK_BOX(column), card);
  gtk_box_append(GTK_BOX(column), pane->form);
  GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", column, "scroll-to-focus", TRUE, NULL);
  GtkWidget *scroller = kiln_scroller_new(viewport, GTK_POLICY_NEVER);
  gtk_widget_set_vexpand(scroller, TRUE);
  gtk_box_append(GTK_BOX(box), scroller);
  gtk_box_append(GTK_BOX(box), pane->buttons);
}

void kiln_panel_pane_show(GtkWidget *box, const KilnFeature *panel)
{
  Pane *pane = get_pane(box);
  if (pane->form != NULL)
    kiln_plugin_form_remember(pane->form);
  pane->panel = panel;
  pane->form = pane->buttons = NULL;
  pane->plugins_revision = kiln_plugins_get_revision();
  pane->stage_serial = kiln_session_get_state(pane->session)->stage_serial;
  kiln_box_clear(box);
  if (panel != NULL)
    fill(box, panel);
  gtk_stack_page_set_visible(gtk_stack_get_page(pane->pages, box), panel != NULL);
  kiln_session_touch(pane->session);
}

/* The range of a height follows the map. */
static void update(GtkWidget *box)
{
  const Pane *pane = get_pane(box);
  const KilnSessionState *state = kiln_session_get_state(pane->session);
  if (pane->panel != NULL &&
      (pane->plugins_revision != kiln_plugins_get_revision() || pane->stage_serial != state->stage_serial)) {
    const KilnFeature *successor = kiln_plugins_find_feature(state->project->vfs, pane->panel->id);
    kiln_panel_pane_show(box, successor != NULL && successor->kind == KILN_FEATURE_PANEL ? successor : NULL);
  }
  if (pane->panel == NULL)
    return;
  gtk_stack_page_set_visible(gtk_stack_get_page(pane->pages, box), state->game == NULL);
  gtk_widget_set_sensitive(pane->buttons,
                           state->job_label == NULL && (state->toolbox != NULL || pane->panel->needs_no_map));
}

GtkWidget *kiln_panel_pane_add(KilnSession *session, KilnThumbnails *thumbnails, GtkStack *pages)
{
  Pane *pane = g_new(Pane, 1);
  *pane = (Pane){session, thumbnails, pages};
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  g_object_set_data_full(G_OBJECT(box), "pane", pane, g_free);
  gtk_stack_page_set_visible(gtk_stack_add_titled(pages, box, "plugin", _("Plugin")), FALSE);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), box, G_CONNECT_SWAPPED);
  return box;
}
