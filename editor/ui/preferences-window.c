#include "editor/ui/preferences-window.h"

#include "editor/project/language.h"
#include "editor/project/preferences.h"
#include "editor/ui/number-slider.h"
#include "editor/ui/shortcuts-window.h"
#include "editor/ui/widgets.h"

#define GROUP "Preferences"

enum {
  WINDOW_WIDTH = 620,
  WINDOW_HEIGHT = 600,
  SLIDER_WIDTH = 240
};

typedef struct {
  const char *name, *label;
  AdwColorScheme scheme;
} Theme;

static const Theme themes[] = {{"dark", NC_("style", "Dark"), ADW_COLOR_SCHEME_FORCE_DARK},
                               {"light", NC_("style", "Light"), ADW_COLOR_SCHEME_FORCE_LIGHT},
                               {"system", NC_("style", "System"), ADW_COLOR_SCHEME_DEFAULT}};

static const Theme *get_theme(void)
{
  g_autofree char *name = g_key_file_get_string(kiln_preferences_get(KILN_CHOICES), GROUP, "theme", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(themes); i++)
    if (g_strcmp0(themes[i].name, name) == 0)
      return &themes[i];
  return &themes[0];
}

void kiln_theme_apply(void)
{
  adw_style_manager_set_color_scheme(adw_style_manager_get_default(), get_theme()->scheme);
}

static void choose_theme(const Theme *theme)
{
  g_key_file_set_string(kiln_preferences_edit(KILN_CHOICES), GROUP, "theme", theme->name);
  kiln_preferences_store(KILN_CHOICES);
  kiln_theme_apply();
}

static GtkWidget *add_row(GtkWidget *group, const char *title, const char *subtitle, GtkWidget *control)
{
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, NULL);
  gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), control);
  adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), row);
  return row;
}

static GtkWidget *build_themes(void)
{
  GtkWidget *box = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), "linked");
  for (const Theme *theme = themes; theme < themes + G_N_ELEMENTS(themes); theme++) {
    g_autofree char *name = g_strconcat("theme-", theme->name, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "name", name, "label", g_dpgettext2(NULL, "style", theme->label),
                     "group", gtk_widget_get_first_child(box), "active", theme == get_theme(), NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(choose_theme), (gpointer)theme);
    gtk_box_append(GTK_BOX(box), button);
  }
  return box;
}

static void on_language_selected(GtkDropDown *list)
{
  kiln_language_choose(&kiln_languages[gtk_drop_down_get_selected(list)]);
}

static GtkWidget *build_languages(void)
{
  GtkStringList *labels = gtk_string_list_new(NULL);
  for (const KilnLanguage *language = kiln_languages; language->code != NULL; language++)
    gtk_string_list_append(labels, language->own_name != NULL ? language->own_name : _("System"));
  GtkWidget *list = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
  g_object_set(list, "name", "language", "selected", (guint)(kiln_language_get_chosen() - kiln_languages),
               NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Language"), -1);
  g_signal_connect(list, "notify::selected", G_CALLBACK(on_language_selected), NULL);
  return list;
}

static void on_switched(GtkSwitch *control, GParamSpec *property, const KilnPreference *preference)
{
  kiln_preference_set(preference, gtk_switch_get_active(control));
}

static void add_switch(GtkWidget *group, const char *title, const char *subtitle,
                       const KilnPreference *preference)
{
  GtkWidget *control = g_object_new(GTK_TYPE_SWITCH, "name", preference->key, "active",
                                    kiln_preference_get(preference) != 0, NULL);
  g_signal_connect(control, "notify::active", G_CALLBACK(on_switched), (gpointer)preference);
  adw_action_row_set_activatable_widget(ADW_ACTION_ROW(add_row(group, title, subtitle, control)), control);
}

static void on_moved(KilnNumberSlider *slider, const KilnPreference *preference)
{
  kiln_preference_set(preference, kiln_number_slider_get_value(slider));
  kiln_number_slider_set_value(slider, kiln_preference_get(preference));
}

static void add_slider(GtkWidget *group, const char *title, const char *unit,
                       const KilnPreference *preference)
{
  KilnField field = {.label = title,
                     .type = KILN_FIELD_NUMBER,
                     .unit = unit,
                     .min = preference->least,
                     .max = preference->most};
  KilnNumberSlider *slider = kiln_number_slider_new(&field, TRUE, preference->key);
  kiln_number_slider_set_value(slider, kiln_preference_get(preference));
  g_object_set(slider, "width-request", SLIDER_WIDTH, "hexpand", FALSE, NULL);
  g_signal_connect(slider, "moved", G_CALLBACK(on_moved), (gpointer)preference);
  add_row(group, title, "", GTK_WIDGET(slider));
}

static GtkWidget *add_group(GtkWidget *page, const char *title)
{
  GtkWidget *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
  adw_preferences_page_add(ADW_PREFERENCES_PAGE(page), ADW_PREFERENCES_GROUP(group));
  return group;
}

void kiln_preferences_window_show(GtkWindow *parent)
{
  GtkWidget *page = g_object_new(ADW_TYPE_PREFERENCES_PAGE, "title", _("Preferences"), NULL);
  GtkWidget *window = g_object_new(ADW_TYPE_PREFERENCES_WINDOW, "transient-for", parent,
                                   "destroy-with-parent", TRUE, "search-enabled", FALSE, "default-width",
                                   WINDOW_WIDTH, "default-height", WINDOW_HEIGHT, NULL);
  GtkWidget *group = add_group(page, _("Window"));
  add_row(group, _("Style"), "", build_themes());
  add_row(group, _("Language"), _("From the next time that Kiln starts"), build_languages());
  add_switch(group, _("Reopen Tabs"), _("A project opens with the tabs and cameras that it was left with"),
             &kiln_prefer_reopened_tabs);
  GtkWidget *keys =
      add_row(group, _("Keyboard Shortcuts"), "", gtk_image_new_from_icon_name("go-next-symbolic"));
  g_object_set(keys, "activatable", TRUE, "name", "edit-shortcuts", NULL);
  g_signal_connect_swapped(keys, "activated", G_CALLBACK(kiln_shortcuts_window_show), window);

  group = add_group(page, _("Camera"));
  add_slider(group, _("Speed with the Keys"), "×", &kiln_prefer_key_speed);
  add_slider(group, _("Speed of the Wheel"), "×", &kiln_prefer_zoom_speed);
  add_switch(group, _("Invert the Wheel"), _("Rolling it towards you zooms in"), &kiln_prefer_inverted_zoom);

  group = add_group(page, _("Play"));
  add_slider(group, _("Memory for Rewinding"), "MiB", &kiln_prefer_rewind_memory);
  adw_preferences_window_add(ADW_PREFERENCES_WINDOW(window), ADW_PREFERENCES_PAGE(page));
  gtk_window_present(GTK_WINDOW(window));
}
