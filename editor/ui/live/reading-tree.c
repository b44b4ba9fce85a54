#include "editor/ui/live/reading-tree.h"

#include "editor/tools/expression.h"
#include "editor/ui/widgets.h"
#include "shared/base/number.h"

enum {
  INDENT = 12,
  NAME_WIDTH = 122
};

typedef struct {
  char *path, *text;
  KilnReadingKind kind;
  gboolean has_members;
  int depth;
  GtkWidget *row, *value; /* NULL until it has been shown. */
} Line;

struct _KilnReadingTree {
  GtkBox parent;
  char *prefix;
  gboolean is_editable, is_updating;
  GHashTable *unfolded; /* Paths. */
  GPtrArray *lines;     /* Of every value, folded away or not. */
};

G_DEFINE_FINAL_TYPE(KilnReadingTree, kiln_reading_tree, GTK_TYPE_BOX)

static void line_free(gpointer data)
{
  Line *line = data;
  g_free(line->path);
  g_free(line->text);
  g_free(line);
}

static void add_lines(GPtrArray *lines, const GPtrArray *members, const char *prefix, int depth)
{
  for (guint i = 0; i < members->len; i++) {
    const KilnReading *member = members->pdata[i];
    Line *line = g_new(Line, 1);
    *line = (Line){g_strconcat(prefix, "/", member->name, NULL), g_strdup(member->text), member->kind,
                   member->children->len > 0, depth};
    g_ptr_array_add(lines, line);
    add_lines(lines, member->children, line->path, depth + 1);
  }
}

static void lay_out(KilnReadingTree *self);

static void on_toggled(KilnReadingTree *self, GtkWidget *button)
{
  if (!g_hash_table_remove(self->unfolded, gtk_widget_get_name(button)))
    g_hash_table_add(self->unfolded, g_strdup(gtk_widget_get_name(button)));
  lay_out(self);
}

static void on_entered(KilnReadingTree *self, GtkWidget *entry)
{
  const char *text = gtk_editable_get_text(GTK_EDITABLE(entry));
  double number;
  gboolean is_sum = g_object_get_data(G_OBJECT(entry), "is-number") != NULL &&
                    !kiln_number_parse(text, &number) && kiln_expression_evaluate(text, &number);
  g_autofree char *entered = is_sum ? g_strdup(kiln_number_format(number).text) : g_strdup(text);
  g_signal_emit_by_name(self, "entered", gtk_widget_get_name(entry), entered);
  gtk_root_set_focus(gtk_widget_get_root(entry), NULL);
}

static void on_switched(KilnReadingTree *self, GParamSpec *property, GtkSwitch *control)
{
  if (!self->is_updating)
    g_signal_emit_by_name(self, "entered", gtk_widget_get_name(GTK_WIDGET(control)),
                          gtk_switch_get_active(control) ? "true" : "false");
}

static GtkWidget *build_value(KilnReadingTree *self, const Line *line, const char *name)
{
  if (!self->is_editable || line->kind == KILN_READING_TABLE || line->kind == KILN_READING_OTHER) {
    GtkWidget *label = kiln_label_new("", line->kind == KILN_READING_TABLE ? "dim-label" : "numeric");
    gtk_label_set_max_width_chars(GTK_LABEL(label), 1);
    return label;
  }
  if (line->kind == KILN_READING_BOOLEAN) {
    GtkWidget *control = g_object_new(GTK_TYPE_SWITCH, "name", line->path, "halign", GTK_ALIGN_START, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    g_signal_connect_swapped(control, "notify::active", G_CALLBACK(on_switched), self);
    return control;
  }
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "name", line->path, "width-chars", 3, "max-width-chars", 3,
                                  "enable-undo", FALSE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_object_set_data(G_OBJECT(entry), "is-number", GINT_TO_POINTER(line->kind == KILN_READING_NUMBER));
  g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_entered), self);
  return entry;
}

static void build_row(KilnReadingTree *self, Line *line)
{
  const char *name = strrchr(line->path, '/') + 1;
  int indent = line->depth * INDENT;
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 4, "margin-start", indent, NULL);
  GtkWidget *title = kiln_label_new(name, "monospace");
  g_object_set(title, "width-request", MAX(NAME_WIDTH - indent, 2 * INDENT), "max-width-chars", 1,
               "tooltip-text", name, NULL);
  line->value = build_value(self, line, name);
  gtk_widget_set_hexpand(line->value, TRUE);
  gtk_box_append(GTK_BOX(box), title);
  gtk_box_append(GTK_BOX(box), line->value);
  line->row = box;
  if (line->has_members) {
    gtk_box_append(GTK_BOX(box), gtk_image_new());
    line->row = kiln_styled(g_object_new(GTK_TYPE_BUTTON, "name", line->path, "child", box, NULL), "flat");
    gtk_accessible_update_property(GTK_ACCESSIBLE(line->row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    g_signal_connect_swapped(line->row, "clicked", G_CALLBACK(on_toggled), self);
  }
  gtk_box_append(GTK_BOX(self), line->row);
}

/* A value that the user is about to replace holds still. */
static void show_value(KilnReadingTree *self, const Line *line)
{
  if (GTK_IS_SWITCH(line->value)) {
    self->is_updating = TRUE;
    kiln_switch_show(line->value, g_str_equal(line->text, "true"));
    self->is_updating = FALSE;
  } else if (GTK_IS_LABEL(line->value)) {
    g_autofree char *text =
        line->kind == KILN_READING_TEXT ? g_strconcat("“", line->text, "”", NULL) : g_strdup(line->text);
    if (!g_str_equal(gtk_label_get_text(GTK_LABEL(line->value)), text))
      gtk_label_set_text(GTK_LABEL(line->value), text);
  } else if (gtk_widget_get_focus_child(line->value) == NULL &&
             !g_str_equal(gtk_editable_get_text(GTK_EDITABLE(line->value)), line->text)) {
    gtk_editable_set_text(GTK_EDITABLE(line->value), line->text);
  }
  if (line->has_members)
    gtk_image_set_from_icon_name(GTK_IMAGE(gtk_widget_get_next_sibling(line->value)),
                                 g_hash_table_contains(self->unfolded, line->path) ? "pan-down-symbolic"
                                                                                   : "pan-end-symbolic");
}

static void lay_out(KilnReadingTree *self)
{
  GtkWidget *previous = NULL;
  int deepest_shown = 0;
  for (guint i = 0; i < self->lines->len; i++) {
    Line *line = self->lines->pdata[i];
    if (line->depth > deepest_shown) {
      if (line->row != NULL)
        gtk_box_remove(GTK_BOX(self), g_steal_pointer(&line->row));
      continue;
    }
    deepest_shown = line->depth + g_hash_table_contains(self->unfolded, line->path);
    if (line->row == NULL)
      build_row(self, line);
    if (gtk_widget_get_prev_sibling(line->row) != previous)
      gtk_box_reorder_child_after(GTK_BOX(self), line->row, previous);
    show_value(self, line);
    previous = line->row;
  }
}

void kiln_reading_tree_show(KilnReadingTree *self, const GPtrArray *members)
{
  g_autoptr(GPtrArray) old_lines = self->lines;
  g_autoptr(GHashTable) by_path = g_hash_table_new(g_str_hash, g_str_equal);
  self->lines = g_ptr_array_new_with_free_func(line_free);
  add_lines(self->lines, members, self->prefix, 0);
  for (guint i = 0; i < self->lines->len; i++)
    g_hash_table_insert(by_path, ((Line *)self->lines->pdata[i])->path, self->lines->pdata[i]);

  for (guint i = 0; i < old_lines->len; i++) {
    const Line *old = old_lines->pdata[i];
    Line *line = g_hash_table_lookup(by_path, old->path);
    if (line != NULL && line->row == NULL && line->kind == old->kind &&
        line->has_members == old->has_members) {
      line->row = old->row;
      line->value = old->value;
    } else if (old->row != NULL) {
      gtk_box_remove(GTK_BOX(self), old->row);
    }
  }
  lay_out(self);
}

void kiln_reading_tree_unfold(KilnReadingTree *self, const char *path)
{
  g_hash_table_add(self->unfolded, g_strdup(path));
}

KilnReadingTree *kiln_reading_tree_new(const char *prefix, gboolean is_editable)
{
  KilnReadingTree *self =
      g_object_new(KILN_TYPE_READING_TREE, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
  self->prefix = g_strdup(prefix);
  self->is_editable = is_editable;
  gtk_widget_add_css_class(GTK_WIDGET(self), "reading-tree");
  return self;
}

static void kiln_reading_tree_finalize(GObject *object)
{
  KilnReadingTree *self = KILN_READING_TREE(object);
  g_ptr_array_unref(self->lines);
  g_hash_table_unref(self->unfolded);
  g_free(self->prefix);
  G_OBJECT_CLASS(kiln_reading_tree_parent_class)->finalize(object);
}

static void kiln_reading_tree_class_init(KilnReadingTreeClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_reading_tree_finalize;
  g_signal_new("entered", KILN_TYPE_READING_TREE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
               G_TYPE_STRING, G_TYPE_STRING);
}

static void kiln_reading_tree_init(KilnReadingTree *self)
{
  self->unfolded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  self->lines = g_ptr_array_new_with_free_func(line_free);
}
