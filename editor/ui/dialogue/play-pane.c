/* The play-through: what has been said, what can be answered, and the facts. */
#include "editor/ui/dialogue/designer-private.h"

#include "editor/ui/dialogue/fact-list.h"
#include "editor/ui/widgets.h"

enum {
  TALK_HEIGHT = 84, /* At least. These two share any more room in proportion. */
  FACTS_HEIGHT = 46,
  MOST_SHOWN_BEATS = 200
};

struct KilnPlayPane {
  KilnDialogueDesigner *designer;
  KilnWalk *walk;
  GtkWidget *root, *transcript, *answers, *facts, *back;
  GtkDropDown *language;
  GArray *languages; /* KilnLanguage; NULL until the pane is first shown. */
  gboolean is_updating;
};

static void pane_free(gpointer data)
{
  KilnPlayPane *pane = data;
  kiln_translator_free(pane->walk->translator);
  kiln_walk_free(pane->walk);
  g_clear_pointer(&pane->languages, g_array_unref);
  g_free(pane);
}

static void show_and_follow(KilnPlayPane *pane)
{
  pane->designer->keeps_first_view = FALSE;
  kiln_play_pane_show(pane);
  kiln_card_canvas_reveal(pane->designer, pane->walk->present);
}

static void on_answered(KilnPlayPane *pane, GtkWidget *button)
{
  g_ptr_array_add(pane->walk->answers, g_object_get_data(G_OBJECT(button), "id"));
  show_and_follow(pane);
}

static void step_back(KilnPlayPane *pane)
{
  g_ptr_array_set_size(pane->walk->answers, MAX((int)pane->walk->answers->len - 1, 0));
  show_and_follow(pane);
}

void kiln_play_pane_start(KilnPlayPane *pane, const char *id)
{
  pane->walk->first = id;
  g_ptr_array_set_size(pane->walk->answers, 0);
  gtk_stack_set_visible_child(pane->designer->side, pane->root);
  show_and_follow(pane);
  gtk_widget_child_focus(pane->answers, GTK_DIR_TAB_FORWARD);
}

static void restart(KilnPlayPane *pane)
{
  kiln_play_pane_start(pane, NULL);
}

static void start_at_selection(KilnPlayPane *pane)
{
  gtk_widget_activate_action(pane->designer->canvas, "dialogue.play", NULL);
}

static void talk_again(KilnPlayPane *pane)
{
  GHashTable *first = pane->walk->first_facts;
  pane->walk->first_facts = pane->walk->facts;
  pane->walk->facts = first;
  restart(pane);
}

static GtkWidget *add_paragraph(GtkWidget *box, const char *markup, const char *style)
{
  GtkWidget *label = kiln_paragraph_new("", style);
  g_object_set(label, "max-width-chars", 1, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  gtk_label_set_markup(GTK_LABEL(label), markup);
  gtk_box_append(GTK_BOX(box), label);
  return label;
}

static void add_rule(GtkWidget *box, const char *word, const char *text)
{
  g_autofree char *markup = g_markup_printf_escaped("<b>%s</b> %s", word, text);
  add_paragraph(box, markup, "caption dim-label");
}

static void add_beat(KilnPlayPane *pane, const KilnBeat *beat)
{
  if (beat->kind == KILN_BEAT_EFFECTS || beat->kind == KILN_BEAT_CALL) {
    add_rule(pane->transcript, beat->kind == KILN_BEAT_CALL ? "call" : "set", beat->text);
    return;
  }
  g_autofree char *markup = kiln_dup_pango_markup(beat->text);
  g_autofree char *speaker =
      g_markup_escape_text(*beat->speaker != '\0' ? beat->speaker : pane->designer->owner, -1);
  if (beat->kind == KILN_BEAT_LINE) {
    add_paragraph(pane->transcript, speaker, "caption-heading accent speaker");
    add_paragraph(pane->transcript, markup, "");
  } else {
    add_paragraph(pane->transcript, markup, beat->kind == KILN_BEAT_CHOICE ? "chosen" : "error");
  }
}

static GtkWidget *add_answer(KilnPlayPane *pane, GtkWidget *button, const char *name, GCallback clicked)
{
  gtk_widget_set_name(button, name);
  g_signal_connect_swapped(button, "clicked", clicked, pane);
  gtk_box_append(GTK_BOX(pane->answers), button);
  return button;
}

static void add_offer(KilnPlayPane *pane, const KilnBeat *offer)
{
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_set_valign(content, GTK_ALIGN_CENTER);
  g_autofree char *markup = kiln_dup_pango_markup(offer->text),
                  *name = g_strconcat("choose:", offer->id, NULL);
  add_paragraph(content, markup, "");
  if (offer->obstacle != NULL)
    add_rule(content, "if", offer->obstacle);
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "child", content, "sensitive", offer->obstacle == NULL, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, offer->text, -1);
  g_object_set_data(G_OBJECT(button), "id", (gpointer)offer->id);
  add_answer(pane, kiln_styled(button, "offer"), name, G_CALLBACK(on_answered));
}

static void show_answers(KilnPlayPane *pane)
{
  const KilnWalk *walk = pane->walk;
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(pane->root));
  gboolean had_focus = focus != NULL && gtk_widget_is_ancestor(focus, pane->answers);
  if (had_focus)
    gtk_widget_grab_focus(pane->designer->canvas);
  kiln_box_clear(pane->answers);
  for (guint i = 0; i < walk->offers->len; i++)
    add_offer(pane, &g_array_index(walk->offers, KilnBeat, i));
  if (walk->awaits_reading)
    add_answer(pane, gtk_button_new_with_label(_("Continue")), "read-on", G_CALLBACK(on_answered));
  if (walk->has_ended) {
    gtk_box_append(GTK_BOX(pane->answers), kiln_styled(gtk_label_new(_("The dialogue ends")), "dim-label"));
    GtkWidget *again =
        add_answer(pane, gtk_button_new_with_label(_("Talk Again")), "talk-again", G_CALLBACK(talk_again));
    gtk_widget_set_tooltip_text(again, _("Play from the start, with the facts as they are now"));
  }
  if (had_focus)
    gtk_widget_child_focus(pane->answers, GTK_DIR_TAB_FORWARD);
}

void kiln_play_pane_show(KilnPlayPane *pane)
{
  KilnDialogueDesigner *designer = pane->designer;
  if (designer->cards == NULL || !gtk_widget_get_mapped(pane->root))
    return;
  kiln_walk_run(pane->walk, designer->cards->dialogue);
  const GArray *beats = pane->walk->transcript;
  kiln_box_clear(pane->transcript);
  for (guint i = beats->len - MIN(beats->len, MOST_SHOWN_BEATS); i < beats->len; i++)
    add_beat(pane, &g_array_index(beats, KilnBeat, i));
  show_answers(pane);
  kiln_fact_list_show(pane->facts, designer->cards->dialogue);
  gtk_widget_set_sensitive(pane->back, pane->walk->answers->len > 0);
  designer->lit = pane->walk->present;
  gtk_widget_queue_draw(designer->canvas);
}

static void on_facts_changed(gpointer pane)
{
  show_and_follow(pane);
}

static void on_language_chosen(KilnPlayPane *pane)
{
  guint chosen = gtk_drop_down_get_selected(pane->language);
  if (pane->is_updating || pane->languages == NULL || chosen >= pane->languages->len)
    return;
  kiln_translator_set_language(pane->walk->translator,
                               g_array_index(pane->languages, KilnLanguage, chosen).code);
  kiln_play_pane_show(pane);
}

/* Translations are edited in other tabs, so they are read whenever the pane comes into sight. */
static void read_translations(KilnPlayPane *pane)
{
  g_autoptr(KilnTranslator) old = pane->walk->translator;
  KilnTranslator *translator =
      kiln_translator_new(kiln_art_page_get_project(pane->designer->page)->vfs, NULL);
  if (old != NULL)
    kiln_translator_set_language(translator, kiln_translator_get_language(old));
  pane->walk->translator = translator;
  g_clear_pointer(&pane->languages, g_array_unref);
  pane->languages = kiln_translator_list_languages(translator);

  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  guint chosen = 0;
  for (guint i = 0; i < pane->languages->len; i++) {
    const KilnLanguage *language = &g_array_index(pane->languages, KilnLanguage, i);
    gtk_string_list_append(names, language->name);
    chosen = g_str_equal(language->code, kiln_translator_get_language(translator)) ? i : chosen;
  }
  pane->is_updating = TRUE;
  gtk_drop_down_set_model(pane->language, G_LIST_MODEL(names));
  gtk_drop_down_set_selected(pane->language, chosen);
  pane->is_updating = FALSE;
}

static void on_mapped(KilnPlayPane *pane)
{
  read_translations(pane);
  kiln_play_pane_show(pane);
}

static void on_unmapped(KilnPlayPane *pane)
{
  pane->designer->lit = NULL;
  if (gtk_widget_get_mapped(GTK_WIDGET(pane->designer->page)))
    gtk_widget_queue_draw(pane->designer->canvas);
}

static GtkWidget *add_control(KilnPlayPane *pane, GtkWidget *bar, GtkWidget *button, const char *name,
                              void (*clicked)(KilnPlayPane *pane))
{
  gtk_widget_set_name(button, name);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), pane);
  gtk_box_append(GTK_BOX(bar), button);
  return button;
}

static GtkWidget *build_bar(KilnPlayPane *pane)
{
  GtkWidget *bar = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2), "play-bar");
  add_control(pane, bar, kiln_icon_button_new("media-skip-backward-symbolic", _("Play from the start")),
              "play-from-start", restart);
  add_control(pane, bar,
              kiln_icon_button_new("media-playback-start-symbolic", _("Play from the selected step (P)")),
              "play-from-here", start_at_selection);
  pane->back =
      add_control(pane, bar, kiln_icon_button_new("edit-undo-symbolic", _("Take back the last answer")),
                  "step-back", step_back);
  pane->language = g_object_new(GTK_TYPE_DROP_DOWN, "name", "dialogue-language", "tooltip-text",
                                _("Language"), "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
  g_signal_connect_swapped(pane->language, "notify::selected", G_CALLBACK(on_language_chosen), pane);
  gtk_box_append(GTK_BOX(bar), GTK_WIDGET(pane->language));
  return bar;
}

static gboolean scroll_to_end(gpointer scroll)
{
  gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll));
  return G_SOURCE_REMOVE;
}

/* The length changes while GTK lays the pane out, when it would not notice a new position. */
static void on_length_changed(GtkAdjustment *scroll)
{
  g_idle_add_full(G_PRIORITY_HIGH_IDLE, scroll_to_end, g_object_ref(scroll), g_object_unref);
}

static GtkWidget *build_talk(KilnPlayPane *pane)
{
  GtkWidget *column = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8), "transcript");
  pane->transcript = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);
  pane->answers = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
  gtk_box_append(GTK_BOX(column), pane->transcript);
  gtk_box_append(GTK_BOX(column), pane->answers);
  GtkWidget *scroller = kiln_scroller_new(column, GTK_POLICY_NEVER);
  gtk_widget_set_size_request(scroller, -1, TALK_HEIGHT);
  g_signal_connect(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)), "changed",
                   G_CALLBACK(on_length_changed), NULL);
  return scroller;
}

KilnPlayPane *kiln_play_pane_new(KilnDialogueDesigner *designer, GtkWidget **widget)
{
  KilnPlayPane *pane = g_new(KilnPlayPane, 1);
  *pane = (KilnPlayPane){designer, kiln_walk_new(), gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)};
  pane->facts = kiln_fact_list_new(pane->walk, on_facts_changed, pane);
  gtk_widget_set_size_request(pane->facts, -1, FACTS_HEIGHT);
  gtk_box_append(GTK_BOX(pane->root), build_bar(pane));
  gtk_box_append(GTK_BOX(pane->root),
                 g_object_new(GTK_TYPE_PANED, "orientation", GTK_ORIENTATION_VERTICAL, "vexpand", TRUE,
                              "start-child", build_talk(pane), "end-child", pane->facts, "shrink-start-child",
                              FALSE, "shrink-end-child", FALSE, NULL));
  kiln_split_watch_child(pane->facts);
  g_object_set_data_full(G_OBJECT(pane->root), "pane", pane, pane_free);
  g_signal_connect_data(pane->root, "map", G_CALLBACK(on_mapped), pane, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped(pane->root, "unmap", G_CALLBACK(on_unmapped), pane);
  *widget = pane->root;
  return pane;
}
