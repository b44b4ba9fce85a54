#include "editor/ui/live/queues-card.h"

#include "editor/ui/widgets.h"

enum {
  MAX_ORDERS = 6,
  NAME_WIDTH = 84
};

static const struct {
  const char *key, *label;
} queues[] = {{"reactive", N_("Reactive")}, {"immediate", N_("Immediate")}, {"long_term", N_("Long term")}};

GtkWidget *kiln_queues_card_new(void)
{
  GtkWidget *card = kiln_card_new(_("Task Queues"));
  for (gsize i = 0; i < G_N_ELEMENTS(queues); i++) {
    GtkWidget *row = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4), "task-queue");
    GtkWidget *name = kiln_label_new(_(queues[i].label), "");
    GtkWidget *orders = kiln_label_new("", "");
    g_object_set(name, "width-request", NAME_WIDTH, "valign", GTK_ALIGN_START, NULL);
    g_object_set(orders, "hexpand", TRUE, "max-width-chars", 1, NULL);
    gtk_box_append(GTK_BOX(row), name);
    gtk_box_append(GTK_BOX(row), orders);
    gtk_box_append(GTK_BOX(card), row);
    g_object_set_data(G_OBJECT(card), queues[i].key, orders);
  }
  gtk_widget_set_visible(card, FALSE);
  return card;
}

static void append_data(GString *data, const KilnReading *task, KilnReadingKind kind)
{
  for (guint i = 0; i < task->children->len; i++) {
    const KilnReading *member = task->children->pdata[i];
    if (member->kind != kind || g_str_equal(member->name, "task"))
      continue;
    if (kind == KILN_READING_NUMBER && strchr(member->text, '.') != NULL)
      g_string_append_printf(data, " %s %.1f", member->name, g_ascii_strtod(member->text, NULL));
    else
      g_string_append_printf(data, " %s %s", member->name, member->text);
  }
}

/* Numbers come first, as they say where and whom, and the line may be cut short. */
static void append_task(GString *markup, const KilnReading *task, gboolean is_running)
{
  g_autoptr(GString) data = g_string_new(NULL);
  append_data(data, task, KILN_READING_NUMBER);
  append_data(data, task, KILN_READING_BOOLEAN);
  append_data(data, task, KILN_READING_TEXT);
  g_autofree char *line =
      g_markup_printf_escaped("<span weight='%s'>%s</span> <span alpha='65%%' size='small'>%s</span>",
                              is_running ? "bold" : "normal", kiln_reading_get(task, "task", "?"), data->str);
  g_string_append(markup, line);
}

/* An order is a stack of tasks, of which the last is the one that runs. */
static char *dup_markup(const KilnReading *queue, gboolean is_running)
{
  GString *markup = g_string_new(NULL);
  guint count = queue != NULL ? queue->children->len : 0;
  for (guint i = 0; i < MIN(count, MAX_ORDERS); i++) {
    const GPtrArray *tasks = ((const KilnReading *)queue->children->pdata[i])->children;
    for (guint n = 0; n < tasks->len; n++) {
      g_string_append_printf(markup, "%s%*s%s", markup->len > 0 ? "\n" : "", (int)n * 2, "",
                             n > 0 ? "› " : "");
      append_task(markup, tasks->pdata[n], is_running && i == 0 && n + 1 == tasks->len);
    }
  }
  if (count > MAX_ORDERS)
    g_string_append_printf(markup, _("\nand %u more"), count - MAX_ORDERS);
  if (count == 0)
    g_string_printf(markup, "<span alpha='50%%'>%s</span>", _("empty"));
  return g_string_free(markup, FALSE);
}

void kiln_queues_card_update(GtkWidget *card, const KilnReading *entity)
{
  const KilnReading *all = kiln_reading_find(entity, "Agent/queues");
  gtk_widget_set_visible(card, all != NULL);
  for (gsize i = 0; all != NULL && i < G_N_ELEMENTS(queues); i++) {
    GtkWidget *orders = g_object_get_data(G_OBJECT(card), queues[i].key);
    gboolean is_running = g_str_equal(kiln_reading_get(entity, "Agent/queue", ""), queues[i].key);
    g_autofree char *markup = dup_markup(kiln_reading_find(all, queues[i].key), is_running);
    if (!g_str_equal(gtk_label_get_label(GTK_LABEL(orders)), markup))
      gtk_label_set_markup(GTK_LABEL(orders), markup);
    (is_running ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(gtk_widget_get_parent(orders),
                                                                          "running");
  }
}
