#include "editor/ui/form.h"

#include "editor/ui/component-chooser.h"
#include "editor/ui/entity/form-private.h"
#include "editor/ui/widgets.h"

enum {
  MOST_UNSEARCHED_CARDS = 16 /* An entity with more has a search field, as every template's tab does. */
};

G_DEFINE_FINAL_TYPE(KilnForm, kiln_form, GTK_TYPE_BOX)

gboolean kiln_form_can_edit(KilnForm *self)
{
  KilnSubject subject = self->subject;
  if (subject.template_name != NULL)
    return kiln_session_prepare_edit(self->session) && kiln_subject_has_template(subject);
  return subject.entity != 0 && subject.stage == kiln_session_get_state(self->session)->stage &&
         kiln_session_prepare_edit(self->session) && kiln_stage_find(subject.stage, subject.entity) != 0;
}

void kiln_form_set_unfolded(KilnForm *self, const char *path, gboolean is_unfolded)
{
  kiln_session_prepare_command(self->session);
  g_hash_table_insert(self->folding.chosen, (gpointer)g_intern_string(path), GINT_TO_POINTER(is_unfolded));
  kiln_session_touch(self->session);
}

static gboolean is_value(const KilnFormLine *line)
{
  return line->kind == KILN_LINE_VALUE || line->kind == KILN_LINE_COLOUR;
}

static GtkWidget *build_line(KilnForm *self, const KilnFormLine *line, char *layout)
{
  GtkWidget *widget =
      is_value(line) ? kiln_form_build_value(self, line) : kiln_form_build_heading(self, line);
  g_object_set_data_full(G_OBJECT(widget), "layout", layout, g_free);
  g_object_set_data(G_OBJECT(widget), "line-path", (gpointer)line->path);
  return widget;
}

static void discard(KilnForm *self, GtkWidget *widget)
{
  /* A row that loses focus as it is destroyed must not edit, or the plan would be stale. */
  g_signal_handlers_disconnect_by_data(widget, self);

  /* Otherwise GTK would pass the focus to the first row, and scroll there. */
  if (gtk_widget_get_focus_child(widget) != NULL)
    gtk_root_set_focus(gtk_widget_get_root(widget), NULL);
  gtk_box_remove(GTK_BOX(gtk_widget_get_parent(widget)), widget);
}

/* A row's layout starts with its card's, so that no row outlasts its card. */
static GPtrArray *list_layouts(KilnForm *self, const GArray *lines)
{
  GPtrArray *layouts = g_ptr_array_new_with_free_func(g_free);
  const char *card = "";
  for (guint i = 0; i < lines->len; i++) {
    const KilnFormLine *line = &g_array_index(lines, KilnFormLine, i);
    g_autofree char *own = kiln_form_line_dup_layout(line);
    if (line->kind == KILN_LINE_CARD) {
      const KilnDescription *description = kiln_form_describe(self->subject, line->path);
      g_ptr_array_add(layouts, g_strdup_printf("%d %p %s", self->subject.is_many,
                                               description != NULL ? description->help : NULL, own));
      card = layouts->pdata[i];
    } else {
      g_ptr_array_add(layouts, g_strconcat(card, " ", own, NULL));
    }
  }
  return layouts;
}

/* Returns those that are left, by layout. Rows go before their cards. */
static GHashTable *discard_misfits(KilnForm *self, const GPtrArray *layouts)
{
  GHashTable *kept = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; layouts != NULL && i < layouts->len; i++)
    g_hash_table_add(wanted, layouts->pdata[i]);
  for (guint i = self->widgets->len; i > 0; i--) {
    char *layout = g_object_get_data(self->widgets->pdata[i - 1], "layout");
    if (g_hash_table_remove(wanted, layout))
      g_hash_table_insert(kept, layout, self->widgets->pdata[i - 1]);
    else
      discard(self, self->widgets->pdata[i - 1]);
  }
  g_ptr_array_set_size(self->widgets, 0);
  return kept;
}

static void place_after(GtkWidget *widget, GtkWidget *box, GtkWidget *previous)
{
  if (gtk_widget_get_parent(widget) != box || gtk_widget_get_prev_sibling(widget) != previous)
    gtk_widget_insert_after(widget, box, previous);
}

/* What comes before a card's lines: its header, and perhaps its help. */
static GtkWidget *find_preamble_end(GtkWidget *card)
{
  GtkWidget *header = gtk_widget_get_first_child(card), *next = gtk_widget_get_next_sibling(header);
  return GTK_IS_LABEL(next) ? next : header;
}

/* Widgets that still fit are kept, so that typing, a drag and the focus go on undisturbed. */
static void fit_widgets(KilnForm *self, const GArray *lines, gboolean is_same_subject)
{
  guint focused = G_MAXUINT;
  for (guint i = 0; is_same_subject && lines->len == self->widgets->len && i < lines->len; i++)
    if (KILN_IS_FIELD_ROW(self->widgets->pdata[i]) &&
        gtk_widget_get_focus_child(self->widgets->pdata[i]) != NULL)
      focused = i;

  g_autoptr(GPtrArray) layouts = list_layouts(self, lines);
  g_autoptr(GHashTable) kept = discard_misfits(self, is_same_subject ? layouts : NULL);
  GtkWidget *card = NULL, *previous = NULL;
  for (guint i = 0; i < lines->len; i++) {
    const KilnFormLine *line = &g_array_index(lines, KilnFormLine, i);
    GtkWidget *widget = g_hash_table_lookup(kept, layouts->pdata[i]);
    gboolean is_new = widget == NULL, is_card = line->kind == KILN_LINE_CARD;
    if (is_new)
      widget = build_line(self, line, g_strdup(layouts->pdata[i]));
    place_after(widget, is_card ? self->cards : card, is_card ? card : previous);
    card = is_card ? widget : card;
    previous = is_card ? find_preamble_end(widget) : widget;
    g_ptr_array_add(self->widgets, widget);

    /* Renaming an entry builds the same rows anew, and the focus stays in the one that the user went to. */
    if (is_new && i == focused && KILN_IS_FIELD_ROW(widget))
      kiln_field_row_focus(KILN_FIELD_ROW(widget));
  }
}

/* From the last up, so that an entry's values arrive before its new name does. */
static void flush(KilnForm *self)
{
  for (guint i = self->widgets->len; i > 0; i--)
    if (KILN_IS_FIELD_ROW(self->widgets->pdata[i - 1]))
      kiln_field_row_flush(self->widgets->pdata[i - 1]);
}

static void scroll_to(KilnForm *self, guint index)
{
  graphene_rect_t bounds;
  if (gtk_widget_compute_bounds(self->widgets->pdata[index], self->cards, &bounds))
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)),
                             bounds.origin.y);
  for (guint i = index; self->focuses_revealed && i < self->widgets->len; i++) {
    if (KILN_IS_FIELD_ROW(self->widgets->pdata[i])) {
      kiln_field_row_focus(self->widgets->pdata[i]);
      return;
    }
  }
}

/* A tick comes before its frame's layout, so new rows have their places only at the second. */
static gboolean finish_revealing(GtkWidget *widget, GdkFrameClock *clock, gpointer n_ticks)
{
  KilnForm *self = KILN_FORM(widget);
  if (++*(guint *)n_ticks < 2)
    return G_SOURCE_CONTINUE;
  for (guint i = 0; i < self->widgets->len; i++) {
    if (g_object_get_data(self->widgets->pdata[i], "line-path") == self->revealed) {
      scroll_to(self, i);
      break;
    }
  }
  self->revealed = NULL;
  self->reveal_callback = 0;
  return G_SOURCE_REMOVE;
}

void kiln_form_reveal(KilnForm *self, const char *path, gboolean takes_focus)
{
  g_autofree char *component = g_strndup(path, strcspn(path, "/"));
  gtk_editable_set_text(GTK_EDITABLE(self->search), "");
  g_clear_pointer(&self->folding.search, g_free);
  kiln_form_set_unfolded(self, component, TRUE);
  kiln_form_set_unfolded(self, path, TRUE);
  self->revealed = g_intern_string(path);
  self->focuses_revealed = takes_focus;
}

static void show_lines(KilnForm *self, gboolean is_same_subject)
{
  KilnSubject subject = self->subject;
  g_autoptr(KilnLineage) lineage = kiln_subject_is_empty(subject) ? NULL : kiln_lineage_new(subject);
  g_autoptr(GArray) lines = kiln_form_plan(subject, lineage, &self->folding, &self->consensus);
  fit_widgets(self, lines, is_same_subject);
  for (guint i = 0; i < lines->len; i++) {
    const KilnFormLine *line = &g_array_index(lines, KilnFormLine, i);
    if (is_value(line))
      kiln_form_update_value(self, self->widgets->pdata[i], line, lineage);
    else
      kiln_form_update_heading(self, self->widgets->pdata[i], line);
  }
  gtk_widget_set_visible(self->no_match, lines->len == 0 && self->folding.search != NULL);
}

void kiln_form_show(KilnForm *self, KilnSubject subject)
{
  gboolean is_same = kiln_subject_is_same(subject, self->subject);
  if (!is_same) {
    flush(self);
    self->folding.is_crowded = !kiln_subject_is_empty(subject) && kiln_form_is_crowded(subject);
  }
  self->subject = subject;
  kiln_component_chooser_set_subject(KILN_COMPONENT_CHOOSER(self->chooser), subject);
  if (subject.is_many)
    kiln_consensus_update(&self->consensus, subject.stage);
  else
    kiln_consensus_clear(&self->consensus);
  show_lines(self, is_same);

  const KilnParam *values = kiln_subject_is_empty(subject) ? NULL : kiln_subject_get_values(subject);
  gtk_widget_set_visible(self->chooser, values != NULL);
  gtk_widget_set_visible(self->search, subject.template_name != NULL || self->folding.search != NULL ||
                                           kiln_param_count(values) > MOST_UNSEARCHED_CARDS);
  if (self->revealed != NULL && self->reveal_callback == 0)
    self->reveal_callback =
        gtk_widget_add_tick_callback(GTK_WIDGET(self), finish_revealing, g_new0(guint, 1), g_free);
}

static void on_component_added(KilnForm *self, const char *component)
{
  kiln_form_reveal(self, component, FALSE);
}

static void on_search_changed(KilnForm *self)
{
  const char *text = gtk_editable_get_text(GTK_EDITABLE(self->search));
  g_free(self->folding.search);
  self->folding.search = *text != '\0' ? g_strdup(text) : NULL;
  if (*text != '\0')
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)), 0);
  kiln_session_touch(self->session);
}

KilnForm *kiln_form_new(KilnSession *session, KilnThumbnails *thumbnails)
{
  KilnForm *self = g_object_new(KILN_TYPE_FORM, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  self->session = session;
  self->thumbnails = thumbnails;
  self->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "name", "value-search", "placeholder-text",
                              _("Find a value"), "visible", FALSE, NULL);
  self->no_match = kiln_paragraph_new(_("No component or value has that name"), "dim-label empty-text");
  gtk_widget_set_visible(self->no_match, FALSE);
  self->cards = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6), "form");
  self->scroller = kiln_scroller_new(self->cards, GTK_POLICY_NEVER);
  self->chooser = kiln_styled(GTK_WIDGET(kiln_component_chooser_new(session)), "form-footer");
  gtk_box_append(GTK_BOX(self), kiln_styled(self->search, "form-search"));
  gtk_box_append(GTK_BOX(self), self->no_match);
  gtk_box_append(GTK_BOX(self), self->scroller);
  gtk_box_append(GTK_BOX(self), self->chooser);
  g_signal_connect_swapped(self->search, "changed", G_CALLBACK(on_search_changed), self);
  g_signal_connect_swapped(self->chooser, "added", G_CALLBACK(on_component_added), self);
  g_signal_connect_object(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)),
                          "value-changed", G_CALLBACK(kiln_thumbnails_wake), thumbnails, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "flush", G_CALLBACK(flush), self, G_CONNECT_SWAPPED);
  return self;
}

static void kiln_form_finalize(GObject *object)
{
  KilnForm *self = KILN_FORM(object);
  g_ptr_array_unref(self->widgets);
  g_hash_table_unref(self->folding.chosen);
  g_free(self->folding.search);
  kiln_consensus_clear(&self->consensus);
  G_OBJECT_CLASS(kiln_form_parent_class)->finalize(object);
}

static void kiln_form_class_init(KilnFormClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_form_finalize;
  g_signal_new("compare", KILN_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
}

static void kiln_form_init(KilnForm *self)
{
  self->widgets = g_ptr_array_new();
  self->folding.chosen = g_hash_table_new(NULL, NULL);
}
