#include "editor/ui/code/hints.h"

#include "editor/code/flaws.h"
#include "editor/code/lua-completion.h"
#include "editor/ui/code/completion-provider.h"
#include "editor/ui/widgets.h"

static const char *const tags[] = {[KILN_SEVERITY_WARNING] = "warning", [KILN_SEVERITY_ERROR] = "error"};

/* NULL unless it is Lua. */
static char *dup_help(GtkWidget *view, const GtkTextIter *place, gboolean looks_around)
{
  const char *path = g_object_get_data(G_OBJECT(view), "path");
  if (!kiln_path_has_extension(path, ".lua"))
    return NULL;
  gsize offset;
  g_autofree char *text = kiln_buffer_dup_text(place, &offset);
  return kiln_lua_dup_help(path, text, offset, looks_around);
}

static void show_help(GtkWidget *label, GParamSpec *property, GtkTextBuffer *buffer)
{
  GtkTextIter cursor;
  gtk_text_buffer_get_iter_at_mark(buffer, &cursor, gtk_text_buffer_get_insert(buffer));
  g_autofree char *markup = dup_help(g_object_get_data(G_OBJECT(label), "view"), &cursor, TRUE);
  gtk_label_set_markup(GTK_LABEL(label), markup != NULL ? markup : "");
  gtk_widget_set_visible(label, markup != NULL);
}

static gboolean on_query_tooltip(GtkWidget *view, int x, int y, gboolean is_by_keyboard, GtkTooltip *tooltip)
{
  GtkTextIter place;
  gtk_text_view_window_to_buffer_coords(GTK_TEXT_VIEW(view), GTK_TEXT_WINDOW_WIDGET, x, y, &x, &y);
  if (is_by_keyboard || !gtk_text_view_get_iter_at_location(GTK_TEXT_VIEW(view), &place, x, y))
    return FALSE;
  const GArray *flaws = g_object_get_data(G_OBJECT(view), "flaws");
  for (guint i = 0; flaws != NULL && i < flaws->len; i++) {
    if (g_array_index(flaws, KilnFlaw, i).line == gtk_text_iter_get_line(&place) + 1) {
      gtk_tooltip_set_text(tooltip, g_array_index(flaws, KilnFlaw, i).text);
      return TRUE;
    }
  }
  g_autofree char *markup = dup_help(view, &place, FALSE);
  gtk_tooltip_set_markup(tooltip, markup);
  return markup != NULL;
}

GtkWidget *kiln_hints_attach(GtkSourceView *view, const char *path)
{
  const GdkRGBA amber = {0.90f, 0.65f, 0.04f, 1}, red = {0.93f, 0.26f, 0.28f, 1};
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
  gtk_text_buffer_create_tag(buffer, tags[KILN_SEVERITY_WARNING], "underline", PANGO_UNDERLINE_ERROR,
                             "underline-rgba", &amber, NULL);
  gtk_text_buffer_create_tag(buffer, tags[KILN_SEVERITY_ERROR], "underline", PANGO_UNDERLINE_ERROR,
                             "underline-rgba", &red, NULL);
  g_object_set_data(G_OBJECT(view), "path", (gpointer)g_intern_string(path));
  gtk_widget_set_has_tooltip(GTK_WIDGET(view), TRUE);
  g_signal_connect(view, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);

  GtkWidget *label = kiln_paragraph_new("", "code-help");
  gtk_widget_set_visible(label, FALSE);
  g_object_set_data(G_OBJECT(label), "view", view);
  g_signal_connect_object(buffer, "notify::cursor-position", G_CALLBACK(show_help), label, G_CONNECT_SWAPPED);
  return label;
}

/* A flaw on an empty line, as at the end of the file, is marked on the last text before it. */
static void underline(GtkTextBuffer *buffer, const KilnFlaw *flaw)
{
  GtkTextIter start, end;
  if (flaw->length > 0) {
    gtk_text_buffer_get_iter_at_line_index(buffer, &start, flaw->line - 1, flaw->column);
    gtk_text_buffer_get_iter_at_line_index(buffer, &end, flaw->line - 1, flaw->column + flaw->length);
  } else {
    gtk_text_buffer_get_iter_at_line(buffer, &start, flaw->line - 1);
    while (gtk_text_iter_ends_line(&start) && gtk_text_iter_backward_line(&start))
      continue;
    end = start;
    gtk_text_iter_forward_to_line_end(&end);
    while (gtk_text_iter_compare(&start, &end) < 0 && g_unichar_isspace(gtk_text_iter_get_char(&start)))
      gtk_text_iter_forward_char(&start);
  }
  gtk_text_buffer_apply_tag_by_name(buffer, tags[flaw->severity], &start, &end);
}

void kiln_hints_set_flaws(GtkSourceView *view, GArray *flaws)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
  GtkTextIter start, end;
  gtk_text_buffer_get_bounds(buffer, &start, &end);
  for (gsize i = 0; i < G_N_ELEMENTS(tags); i++)
    gtk_text_buffer_remove_tag_by_name(buffer, tags[i], &start, &end);
  for (guint i = 0; i < flaws->len; i++)
    if (g_array_index(flaws, KilnFlaw, i).line > 0)
      underline(buffer, &g_array_index(flaws, KilnFlaw, i));
  g_object_set_data_full(G_OBJECT(view), "flaws", g_array_ref(flaws), (GDestroyNotify)g_array_unref);
}
