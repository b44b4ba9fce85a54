#include "editor/ui/gui/page-frame.h"

#include "editor/ui/widgets.h"

static const struct {
  const char *label;
  float width, height;
} screens[] = {
    {"1280×720 · 16:9", 1280, 720}, {"1920×1080 · 16:9", 1920, 1080}, {"1280×800 · 16:10", 1280, 800},
    {"1024×768 · 4:3", 1024, 768},  {"2560×1080 · 21:9", 2560, 1080}, {"640×480 · 4:3", 640, 480},
    {"720×1280 · 9:16", 720, 1280},
};

/* Lives as long as its widget. */
typedef struct {
  KilnArtPage *page;
  KilnPageView *view;
  GtkWidget *screens, *languages, *warning, *caption;
  gboolean is_updating;
} Frame;

static KilnEasel *get_easel(const Frame *frame)
{
  return kiln_page_view_get_easel(frame->view);
}

static void fit(Frame *frame)
{
  kiln_easel_fit(get_easel(frame));
  kiln_page_view_redraw(frame->view);
}

static void show_actual_size(Frame *frame)
{
  fit(frame);
  get_easel(frame)->zoom = 1;
}

static void on_screen_chosen(Frame *frame)
{
  guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(frame->screens));
  if (index < G_N_ELEMENTS(screens))
    get_easel(frame)->screen = (vec2s){{screens[index].width, screens[index].height}};
  fit(frame);
}

static void on_language_chosen(Frame *frame)
{
  KilnEasel *easel = get_easel(frame);
  if (frame->is_updating || easel->translator == NULL)
    return;
  g_autoptr(GArray) languages = kiln_translator_list_languages(easel->translator);
  guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(frame->languages));
  g_free(easel->language);
  easel->language =
      index < languages->len ? g_strdup(g_array_index(languages, KilnLanguage, index).code) : NULL;
  kiln_art_page_refresh(frame->page);
}

static GtkWidget *add_drop_down(Frame *frame, GtkWidget *bar, const char *name, const char *label,
                                GCallback chosen)
{
  GtkWidget *drop_down = gtk_drop_down_new_from_strings((const char *[]){NULL});
  g_object_set(drop_down, "name", name, "tooltip-text", label, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(drop_down), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  g_signal_connect_swapped(drop_down, "notify::selected", chosen, frame);
  gtk_box_append(GTK_BOX(bar), drop_down);
  return drop_down;
}

static void add_button(Frame *frame, GtkWidget *bar, const char *name, const char *icon, const char *tooltip,
                       GCallback clicked)
{
  GtkWidget *button = kiln_icon_button_new(icon, tooltip);
  gtk_widget_set_name(button, name);
  g_signal_connect_swapped(button, "clicked", clicked, frame);
  gtk_box_append(GTK_BOX(bar), button);
}

gboolean kiln_drop_down_set_labels(GtkWidget *drop_down, const char *const *labels)
{
  GtkStringList *list = GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(drop_down)));
  guint same = 0;
  while (labels[same] != NULL && g_strcmp0(labels[same], gtk_string_list_get_string(list, same)) == 0)
    same++;
  if (labels[same] == NULL && gtk_string_list_get_string(list, same) == NULL)
    return FALSE;
  gtk_string_list_splice(list, 0, g_list_model_get_n_items(G_LIST_MODEL(list)), labels);
  gtk_drop_down_set_selected(GTK_DROP_DOWN(drop_down), 0);
  return TRUE;
}

static GtkWidget *build_bar(Frame *frame, GtkWidget *extra)
{
  GtkWidget *bar = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4), "page-bar");
  frame->screens = add_drop_down(frame, bar, "page-screen", _("Screen"), G_CALLBACK(on_screen_chosen));
  const char *labels[G_N_ELEMENTS(screens) + 1] = {NULL};
  for (gsize i = 0; i < G_N_ELEMENTS(screens); i++)
    labels[i] = screens[i].label;
  kiln_drop_down_set_labels(frame->screens, labels);
  frame->languages =
      add_drop_down(frame, bar, "page-language", _("Language"), G_CALLBACK(on_language_chosen));
  add_button(frame, bar, "page-fit", "zoom-fit-best-symbolic", _("Fit the Screen In"), G_CALLBACK(fit));
  add_button(frame, bar, "page-actual", "zoom-original-symbolic", _("Show Actual Pixels"),
             G_CALLBACK(show_actual_size));
  g_object_set(extra, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
  gtk_box_append(GTK_BOX(bar), extra);
  GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", bar, "hscrollbar-policy",
                                     GTK_POLICY_EXTERNAL, "vscrollbar-policy", GTK_POLICY_NEVER, NULL);
  return scroller;
}

GtkWidget *kiln_page_frame_new(KilnArtPage *page, KilnPageView *view, GtkWidget *extra)
{
  Frame *frame = g_new(Frame, 1);
  *frame = (Frame){page, view, .warning = kiln_paragraph_new("", "view-warning"),
                   .caption = kiln_label_new("", "view-caption")};
  GtkWidget *foot = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "halign",
                                 GTK_ALIGN_START, "valign", GTK_ALIGN_END, "can-target", FALSE, NULL);
  g_object_set(frame->caption, "visible", FALSE, "halign", GTK_ALIGN_START, NULL);
  gtk_box_append(GTK_BOX(foot), frame->warning);
  gtk_box_append(GTK_BOX(foot), frame->caption);
  GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", view, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), foot);

  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
  gtk_box_append(GTK_BOX(box), build_bar(frame, extra));
  gtk_box_append(GTK_BOX(box), kiln_styled(overlay, "art-view"));
  g_object_set_data_full(G_OBJECT(box), "frame", frame, g_free);
  return box;
}

void kiln_page_frame_show(GtkWidget *widget)
{
  Frame *frame = g_object_get_data(G_OBJECT(widget), "frame");
  KilnEasel *easel = get_easel(frame);
  g_autofree char *complaint =
      kiln_easel_dup_complaint(easel, kiln_art_page_get_design(frame->page)->document->path);
  kiln_label_set_or_hide(frame->warning, complaint);

  g_autoptr(GArray) languages = kiln_translator_list_languages(easel->translator);
  g_autofree const char **names = g_new0(const char *, languages->len + 1);
  guint chosen = 0;
  for (guint i = 0; i < languages->len; i++) {
    const KilnLanguage *language = &g_array_index(languages, KilnLanguage, i);
    names[i] = language->name;
    chosen = g_strcmp0(language->code, easel->language) == 0 ? i : chosen;
  }
  frame->is_updating = TRUE;
  kiln_drop_down_set_labels(frame->languages, names);
  gtk_drop_down_set_selected(GTK_DROP_DOWN(frame->languages), chosen);
  frame->is_updating = FALSE;
  gtk_widget_set_visible(frame->languages, languages->len > 1);
  kiln_page_view_redraw(frame->view);
}

void kiln_page_frame_say(GtkWidget *widget, const char *text)
{
  kiln_label_set_or_hide(((Frame *)g_object_get_data(G_OBJECT(widget), "frame"))->caption, text);
}
