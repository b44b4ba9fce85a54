#include "editor/ui/code/indenter.h"

#include "editor/code/indentation.h"

#define LEVEL "  "

#define KILN_TYPE_INDENTER (kiln_indenter_get_type())
G_DECLARE_FINAL_TYPE(KilnIndenter, kiln_indenter, KILN, INDENTER, GObject)

struct _KilnIndenter {
  GObject parent;
  const char *path; /* Interned. */
};

static void implement_indenter(GtkSourceIndenterInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(KilnIndenter, kiln_indenter, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_INDENTER, implement_indenter))

static char *dup_line_up_to(const GtkTextIter *place)
{
  GtkTextIter start = *place;
  gtk_text_iter_set_line_offset(&start, 0);
  return gtk_text_iter_get_text(&start, place);
}

/* As the nearest line above that is not blank calls for. */
static char *dup_indentation(const KilnIndenter *self, const GtkTextIter *place)
{
  for (GtkTextIter above = *place; gtk_text_iter_get_line(&above) > 0;) {
    gtk_text_iter_backward_line(&above);
    if (!gtk_text_iter_ends_line(&above))
      gtk_text_iter_forward_to_line_end(&above);
    g_autofree char *line = g_strchomp(dup_line_up_to(&above));
    if (*line != '\0')
      return g_strdup_printf("%.*s%s", (int)strspn(line, " \t"), line,
                             kiln_line_opens_block(self->path, line) ? LEVEL : "");
  }
  return g_strdup("");
}

static gboolean is_trigger(GtkSourceIndenter *indenter, GtkSourceView *view, const GtkTextIter *place,
                           GdkModifierType modifiers, guint key)
{
  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return FALSE;
  char typed[8] = {0};
  g_unichar_to_utf8(gdk_keyval_to_unicode(key), typed);
  g_autofree char *before = dup_line_up_to(place);
  g_autofree char *line = g_strconcat(before, typed, NULL);
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter ||
         (g_ascii_isgraph(*typed) && kiln_line_closes_block(KILN_INDENTER(indenter)->path, line));
}

/* `place` is after what was typed, and is left there. */
static void indent(GtkSourceIndenter *indenter, GtkSourceView *view, GtkTextIter *place)
{
  GtkTextBuffer *buffer = gtk_text_iter_get_buffer(place);
  g_autofree char *wanted = dup_indentation(KILN_INDENTER(indenter), place);
  g_autofree char *line = dup_line_up_to(place);
  int length = (int)strlen(wanted), n_blanks = (int)strspn(line, " \t");
  const char *word = line + n_blanks;
  if (*word != '\0')
    length = MAX(length - (g_str_has_suffix(wanted, "\t") ? 1 : (int)strlen(LEVEL)), 0);

  GtkTextIter start = *place;
  gtk_text_iter_set_line_offset(&start, 0);
  gtk_text_iter_set_line_offset(place, n_blanks);
  gtk_text_buffer_delete(buffer, &start, place);
  gtk_text_buffer_insert(buffer, place, wanted, length);
  gtk_text_iter_forward_chars(place, (int)g_utf8_strlen(word, -1));
}

static void implement_indenter(GtkSourceIndenterInterface *interface)
{
  interface->is_trigger = is_trigger;
  interface->indent = indent;
}

void kiln_indenter_attach(GtkSourceView *view, const char *path)
{
  g_autoptr(KilnIndenter) self = g_object_new(KILN_TYPE_INDENTER, NULL);
  self->path = g_intern_string(path);
  gtk_source_view_set_indenter(view, GTK_SOURCE_INDENTER(self));
}

static void kiln_indenter_class_init(KilnIndenterClass *class)
{
}

static void kiln_indenter_init(KilnIndenter *self)
{
}
