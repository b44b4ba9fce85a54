#include "editor/ui/entity/token-list.h"

#include "editor/entity/tokens.h"
#include "editor/ui/entity/wrap-box.h"
#include "editor/ui/widgets.h"

struct _KilnTokenList {
  AdwBin parent;
  GtkWidget *box, *entry;
  char *words, *inherited;
};

G_DEFINE_FINAL_TYPE(KilnTokenList, kiln_token_list, ADW_TYPE_BIN)

static void change(KilnTokenList *self, const char *changes)
{
  g_autofree char *words = kiln_tokens_dup_changed(self->inherited, self->words, changes);
  g_signal_emit_by_name(self, "edited", words);

  /* The row takes them for shown already. */
  g_free(self->words);
  self->words = g_steal_pointer(&words);
}

void kiln_token_list_flush(KilnTokenList *self)
{
  g_autofree char *typed = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry)));
  if (*typed == '\0')
    return;
  gtk_editable_set_text(GTK_EDITABLE(self->entry), "");
  change(self, typed);
}

static void on_chip_clicked(KilnTokenList *self, GtkWidget *chip)
{
  change(self, g_object_get_data(G_OBJECT(chip), "change"));
}

static void add_chip(KilnTokenList *self, const char *word, gboolean is_inherited, gboolean is_removed)
{
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 3), *label = kiln_label_new(word, "");
  gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_START);
  gtk_box_append(GTK_BOX(content), label);
  gtk_box_append(GTK_BOX(content),
                 gtk_image_new_from_icon_name(is_removed ? "edit-undo-symbolic" : "window-close-symbolic"));

  const char *usual = is_inherited ? _("Inherited. Click to remove it") : _("Added here. Click to remove it");
  g_autofree char *tooltip =
      g_strconcat(word, "\n", is_removed ? _("Removed here. Click to put it back") : usual, NULL);
  g_autofree char *name = g_strconcat(gtk_widget_get_name(self->entry), ":", word, NULL);
  GtkWidget *chip = g_object_new(GTK_TYPE_BUTTON, "name", name, "child", content, "tooltip-text", tooltip,
                                 "focus-on-click", FALSE, NULL);
  kiln_styled(chip, is_removed ? "token removed" : is_inherited ? "token" : "token added");
  g_object_set_data_full(G_OBJECT(chip), "change", g_strconcat(is_removed ? "" : "-", word, NULL), g_free);
  g_signal_connect_swapped(chip, "clicked", G_CALLBACK(on_chip_clicked), self);
  gtk_widget_insert_before(chip, self->box, self->entry);
}

/* Removed words keep their places, so that the chips do not move under the pointer. */
static void build_chips(KilnTokenList *self)
{
  g_autofree char *layout = g_strconcat(self->inherited, "\n", self->words, NULL);
  if (g_strcmp0(layout, g_object_get_data(G_OBJECT(self), "layout")) == 0)
    return;
  g_object_set_data_full(G_OBJECT(self), "layout", g_steal_pointer(&layout), g_free);
  if (gtk_widget_get_focus_child(self->box) != NULL)
    gtk_widget_grab_focus(self->entry);
  while (gtk_widget_get_first_child(self->box) != self->entry)
    gtk_box_remove(GTK_BOX(self->box), gtk_widget_get_first_child(self->box));

  g_auto(GStrv) inherited = kiln_tokens_split(self->inherited);
  g_auto(GStrv) words = kiln_tokens_split(self->words);
  for (char **word = inherited; *word != NULL; word++)
    add_chip(self, *word, TRUE, !g_strv_contains((const char *const *)words, *word));
  for (char **word = words; *word != NULL; word++)
    if (!g_strv_contains((const char *const *)inherited, *word))
      add_chip(self, *word, FALSE, FALSE);
}

void kiln_token_list_set_words(KilnTokenList *self, const char *words)
{
  g_free(self->words);
  self->words = g_strdup(words);
  build_chips(self);
}

void kiln_token_list_set_inherited(KilnTokenList *self, const char *words)
{
  g_free(self->inherited);
  self->inherited = g_strdup(words);
  build_chips(self);
}

KilnTokenList *kiln_token_list_new(const char *name)
{
  KilnTokenList *self = g_object_new(KILN_TYPE_TOKEN_LIST, NULL);
  self->words = g_strdup("");
  self->inherited = g_strdup("");
  self->box = kiln_styled(kiln_wrap_box_new(), "tokens");
  self->entry = g_object_new(GTK_TYPE_ENTRY, "name", name, "placeholder-text", _("Add"), "width-chars", 4,
                             "max-width-chars", 4, "hexpand", TRUE, "enable-undo", FALSE, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(kiln_token_list_flush), self);
  g_signal_connect_object(focus, "leave", G_CALLBACK(kiln_token_list_flush), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(self->entry, focus);
  gtk_box_append(GTK_BOX(self->box), self->entry);
  adw_bin_set_child(ADW_BIN(self), self->box);
  return self;
}

static void kiln_token_list_finalize(GObject *object)
{
  g_free(KILN_TOKEN_LIST(object)->words);
  g_free(KILN_TOKEN_LIST(object)->inherited);
  G_OBJECT_CLASS(kiln_token_list_parent_class)->finalize(object);
}

static void kiln_token_list_class_init(KilnTokenListClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_token_list_finalize;
  g_signal_new("edited", KILN_TYPE_TOKEN_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
}

static void kiln_token_list_init(KilnTokenList *self)
{
}
