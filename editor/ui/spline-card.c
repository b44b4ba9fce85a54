#include "editor/ui/spline-card.h"

#include "editor/tools/selection.h"
#include "editor/tools/spline.h"
#include "editor/ui/widgets.h"

enum {
  PICTURE_SIDE = 40
};

/* Lives as long as its box. */
typedef struct {
  KilnSession *session;
  KilnThumbnails *thumbnails;
  const KilnOption *option;
  const char *prefix; /* Makes a name an asset's key. */
  GtkWidget *button, *picture, *title, *clear;
  const char *shown; /* Interned. */
} Slot;

static void on_open(Slot *slot)
{
  kiln_draft_get(kiln_session_get_state(slot->session)->toolbox)->chooses_post =
      slot->option == &kiln_spline_post;
  kiln_session_touch(slot->session);
}

static void on_clear(Slot *slot)
{
  kiln_option_set(kiln_session_get_state(slot->session)->toolbox, slot->option, (KilnValue){.text = ""});
  kiln_session_touch(slot->session);
}

static void show_asset(Slot *slot, const char *name)
{
  g_autofree char *key = name != NULL ? g_strconcat(slot->prefix, name, NULL) : NULL;
  g_autofree char *title = name != NULL ? kiln_template_dup_title(name) : g_strdup(_("None"));
  slot->shown = name;
  kiln_thumbnails_show(slot->thumbnails, GTK_IMAGE(slot->picture), key);
  if (name == NULL)
    gtk_image_clear(GTK_IMAGE(slot->picture));
  gtk_label_set_text(GTK_LABEL(slot->title), title);
  gtk_widget_set_sensitive(slot->clear, name != NULL);
}

static void update(GtkWidget *box)
{
  Slot *slot = g_object_get_data(G_OBJECT(box), "slot");
  KilnToolbox *toolbox = kiln_session_get_state(slot->session)->toolbox;
  if (toolbox == NULL)
    return;
  gtk_widget_set_visible(box, kiln_option_applies(toolbox, slot->option));
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(slot->button),
                               kiln_spline_get_open_slot(toolbox) == slot->option);
  const char *name = kiln_spline_get_asset(toolbox, slot->option);
  if (name != slot->shown)
    show_asset(slot, name);
}

static GtkWidget *build_face(Slot *slot)
{
  slot->picture =
      g_object_new(GTK_TYPE_IMAGE, "pixel-size", PICTURE_SIDE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  slot->title = kiln_label_new("", "plain");
  GtkWidget *words =
      g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append(GTK_BOX(words), kiln_label_new(_(slot->option->field.label), "dim-label caption"));
  gtk_box_append(GTK_BOX(words), slot->title);
  GtkWidget *face = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  gtk_box_append(GTK_BOX(face), kiln_styled(slot->picture, "thumbnail"));
  gtk_box_append(GTK_BOX(face), words);
  return face;
}

static GtkWidget *build_slot(Slot description)
{
  Slot *slot = g_memdup2(&description, sizeof description);
  const KilnField *field = &slot->option->field;
  g_autofree char *name = g_strconcat("slot-", field->key, NULL);
  slot->button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "name", name, "child", build_face(slot), "hexpand",
                              TRUE, "tooltip-text", _(field->help), "focus-on-click", FALSE, NULL);
  slot->clear = kiln_icon_button_new("edit-clear-symbolic", _("Use none"));
  gtk_widget_set_focus_on_click(slot->clear, FALSE);
  g_signal_connect_swapped(slot->button, "clicked", G_CALLBACK(on_open), slot);
  g_signal_connect_swapped(slot->clear, "clicked", G_CALLBACK(on_clear), slot);
  show_asset(slot, NULL);

  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(box), kiln_styled(slot->button, "flat asset-slot"));
  gtk_box_append(GTK_BOX(box), slot->clear);
  g_object_set_data_full(G_OBJECT(box), "slot", slot, g_free);
  g_signal_connect_object(slot->session, "changed", G_CALLBACK(update), box, G_CONNECT_SWAPPED);
  update(box);
  return box;
}

GtkWidget *kiln_spline_card_new(KilnSession *session, KilnThumbnails *thumbnails)
{
  GtkBox *card = GTK_BOX(kiln_card_new(_("Materials")));
  gtk_box_append(card, build_slot((Slot){session, thumbnails, &kiln_spline_piece, ""}));
  gtk_box_append(card, build_slot((Slot){session, thumbnails, &kiln_spline_post, ""}));
  gtk_box_append(card, build_slot((Slot){session, thumbnails, &kiln_spline_ground, KILN_GROUND_PREFIX}));
  gtk_box_append(card, build_slot((Slot){session, thumbnails, &kiln_spline_banks, KILN_GROUND_PREFIX}));
  gtk_box_append(card,
                 kiln_paragraph_new(_("A click in Assets fills the marked slot."), "dim-label caption"));
  return GTK_WIDGET(card);
}
