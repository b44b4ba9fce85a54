#include "editor/ui/notice.h"

enum {
  SHORTEST_STAY_MS = 4000,
  STAY_MS_PER_CHARACTER = 70,
  LINE_CHARACTERS = 70
};

struct _KilnNotice {
  AdwBin parent;
  GtkRevealer *revealer;
  GtkLabel *label;
  guint fade_source;
};

G_DEFINE_FINAL_TYPE(KilnNotice, kiln_notice, ADW_TYPE_BIN)

static gboolean fade(gpointer data)
{
  KilnNotice *self = data;
  self->fade_source = 0;
  gtk_revealer_set_reveal_child(self->revealer, FALSE);
  return G_SOURCE_REMOVE;
}

void kiln_notice_show(KilnNotice *self, const char *text)
{
  gtk_label_set_text(self->label, text);
  gtk_revealer_set_reveal_child(self->revealer, TRUE);
  guint reading_ms = STAY_MS_PER_CHARACTER * (guint)g_utf8_strlen(text, -1);
  g_clear_handle_id(&self->fade_source, g_source_remove);
  self->fade_source = g_timeout_add(MAX(SHORTEST_STAY_MS, reading_ms), fade, self);
}

static void kiln_notice_dispose(GObject *object)
{
  g_clear_handle_id(&KILN_NOTICE(object)->fade_source, g_source_remove);
  G_OBJECT_CLASS(kiln_notice_parent_class)->dispose(object);
}

static void kiln_notice_class_init(KilnNoticeClass *class)
{
  G_OBJECT_CLASS(class)->dispose = kiln_notice_dispose;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_ALERT);
}

static void kiln_notice_init(KilnNotice *self)
{
  self->label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                             "max-width-chars", LINE_CHARACTERS, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self->label), "notice");
  self->revealer = g_object_new(GTK_TYPE_REVEALER, "child", self->label, "transition-type",
                                GTK_REVEALER_TRANSITION_TYPE_CROSSFADE, NULL);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->revealer));
}

KilnNotice *kiln_notice_new(void)
{
  return g_object_new(KILN_TYPE_NOTICE, "can-target", FALSE, "halign", GTK_ALIGN_CENTER, "valign",
                      GTK_ALIGN_END, NULL);
}
