#include "editor/ui/workspace.h"

#include "editor/mods/starters.h"
#include "editor/project/manifest.h"
#include "editor/ui/actions.h"
#include "editor/ui/assets/file-menu.h"
#include "editor/ui/assets/files-pane.h"
#include "editor/ui/assets/importing.h"
#include "editor/ui/assets/palette.h"
#include "editor/ui/assets/problems-pane.h"
#include "editor/ui/assets/uses-pane.h"
#include "editor/ui/code/search-pane.h"
#include "editor/ui/command-palette.h"
#include "editor/ui/console.h"
#include "editor/ui/designers.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/entity/wiring-pane.h"
#include "editor/ui/focus-return.h"
#include "editor/ui/inspector.h"
#include "editor/ui/keymap.h"
#include "editor/ui/layout.h"
#include "editor/ui/live/play-pages.h"
#include "editor/ui/map-page.h"
#include "editor/ui/notice.h"
#include "editor/ui/outliner-pane.h"
#include "editor/ui/panes.h"
#include "editor/ui/play.h"
#include "editor/ui/plugins/actions.h"
#include "editor/ui/shortcuts.h"
#include "editor/ui/tab-memory.h"
#include "editor/ui/tool-pane.h"
#include "editor/ui/world-pane.h"
#include "shared/terrain/surface.h"
#include "shared/vfs/dependency.h"

struct _KilnWorkspace {
  GtkBox parent;
  KilnSession *session;
  KilnViewport *viewport;
  KilnThumbnails *thumbnails;
  KilnLayout *layout;
  KilnTabs *tabs;
  KilnMapPage *map_page;
  KilnOutlinerPane *outliner;
  KilnCommandPalette *command_palette;
  GSimpleActionGroup *actions;
  guint problems_revision, status_source;
  gboolean was_playing;
  KilnEntityId last_selected;
  const KilnTool *last_tool;
  gboolean needed_pane;
  gboolean keeps_tool_page; /* The user turned to it, to arrange one selection after another. */

  GtkOverlay *overlay, *tab_area;
  AdwWindowTitle *title;
  KilnNotice *notice;
  AdwButtonContent *play_label;
  GtkWidget *play_button, *undo_button, *redo_button, *sidebar;
  GtkStack *side_pages, *bottom_pages, *right_pages;
  GtkPaned *right_split;
  GtkMenuButton *menu_button;
  AdwBin *palette_controls;
  GtkLabel *hint, *position, *search_keys;
};

G_DEFINE_FINAL_TYPE(KilnWorkspace, kiln_workspace, GTK_TYPE_BOX)

static void set_text(GtkLabel *label, const char *text)
{
  if (!g_str_equal(gtk_label_get_text(label), text))
    gtk_label_set_text(label, text);
}

static char *dup_position(const KilnSessionState *state)
{
  vec3s ground;
  if (state->is_at_breakpoint)
    return g_strdup_printf(_("Stopped in a script after tick %llu"),
                           (unsigned long long)state->game_status.tick);
  if (state->game != NULL && state->game_status.is_at_rest)
    return g_strdup_printf(_("Paused at tick %llu · state %016llx"),
                           (unsigned long long)state->game_status.tick,
                           (unsigned long long)state->game_status.hash);
  if (kiln_play_is_replaying(state))
    return g_strdup_printf(_("Tick %llu of %llu"), (unsigned long long)state->game_status.tick,
                           (unsigned long long)state->replay_end);
  if (state->game != NULL)
    return g_strdup_printf(_("Tick %llu"), (unsigned long long)state->game_status.tick);
  if (state->toolbox == NULL || !kiln_toolbox_get_ground(state->toolbox, &ground))
    return g_strdup("");
  vec3s normal = kiln_terrain_normal_at(kiln_stage_get_map(state->stage)->terrain, ground.x, ground.z);
  return g_strdup_printf(_("x %.1f   z %.1f   height %.1f m   slope %.0f°"), ground.x, ground.z, ground.y,
                         glm_deg(acosf(fminf(normal.y, 1))));
}

static gboolean update_status(gpointer data)
{
  KilnWorkspace *self = data;
  const KilnSessionState *state = kiln_session_get_state(self->session);
  g_autofree char *position = dup_position(state);
  self->status_source = 0;
  set_text(self->position, position);
  if (kiln_tabs_get_hint(self->tabs) != NULL && !state->is_at_breakpoint)
    set_text(self->hint, kiln_tabs_get_hint(self->tabs));
  else if (state->game != NULL)
    set_text(self->hint, kiln_play_get_hint(self->session));
  else
    set_text(self->hint, state->toolbox != NULL ? kiln_toolbox_get_hint(state->toolbox) : "");

  /* Loading and playing find problems on other threads, which tell nobody. */
  guint revision = kiln_session_get_problems_revision(self->session);
  if (revision != self->problems_revision) {
    self->problems_revision = revision;
    g_signal_emit_by_name(self->session, "changed");
  }
  kiln_thumbnails_wake(self->thumbnails);
  return G_SOURCE_REMOVE;
}

/* Labels must not change while GTK is drawing, and need not change for every frame. */
static void queue_status(KilnWorkspace *self)
{
  const guint delay_milliseconds = 60;
  if (self->status_source == 0)
    self->status_source = g_timeout_add(delay_milliseconds, update_status, self);
}

static void describe_step(GtkWidget *button, const char *verb, const KilnHistory *history, guint step)
{
  gboolean exists = step < kiln_history_count_steps(history);
  g_autofree char *help = g_strjoin(" ", verb, exists ? kiln_history_get_name(history, step) : NULL, NULL);
  kiln_shortcuts_explain(button, help, gtk_actionable_get_action_name(GTK_ACTIONABLE(button)));
}

static void show_playing(KilnWorkspace *self, gboolean is_playing)
{
  self->was_playing = is_playing;

  /* F10 steps the debugger instead. */
  gtk_window_set_handle_menubar_accel(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), !is_playing);
  adw_button_content_set_label(self->play_label, is_playing ? _("Stop") : _("Play"));
  adw_button_content_set_icon_name(self->play_label, is_playing ? "media-playback-stop-symbolic"
                                                                : "media-playback-start-symbolic");
  gtk_widget_remove_css_class(self->play_button, is_playing ? "suggested-action" : "destructive-action");
  gtk_widget_add_css_class(self->play_button, is_playing ? "destructive-action" : "suggested-action");
  gtk_widget_grab_focus(GTK_WIDGET(self->viewport));
}

/* The right pane follows what the user last reached for: an entity, or a tool with settings. */
static void choose_right_page(KilnWorkspace *self)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  gboolean has_map = state->stage != NULL && !state->is_loading_map;
  KilnEntityId selected = has_map ? kiln_stage_get_last_selected(state->stage) : 0;
  const KilnTool *tool = has_map ? kiln_toolbox_get_tool(state->toolbox) : NULL;
  if (tool != NULL && tool->is_momentary)
    return;
  gboolean needs_pane = tool != NULL && (tool->hides_selection ||
                                         (tool->needs_pane != NULL && tool->needs_pane(state->toolbox)));
  if (needs_pane && (tool != self->last_tool || !self->needed_pane))
    gtk_stack_set_visible_child_name(self->right_pages, "tool");
  else if (selected != 0 && !needs_pane &&
           (tool != self->last_tool || (selected != self->last_selected && !self->keeps_tool_page)))
    gtk_stack_set_visible_child_name(self->right_pages, "inspector");
  if (tool != self->last_tool || needs_pane)
    self->keeps_tool_page = FALSE;
  self->needed_pane = needs_pane;
  self->last_selected = selected;
  self->last_tool = tool;
}

static void on_right_page_changed(KilnWorkspace *self)
{
  self->keeps_tool_page = g_strcmp0(gtk_stack_get_visible_child_name(self->right_pages), "tool") == 0;
}

static void update(KilnWorkspace *self)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  const KilnHistory *history = state->project->history;
  g_autofree char *title = g_strconcat(kiln_project_is_dirty(state->project) ? "• " : "",
                                       kiln_vfs_get_top(state->project->vfs)->label, NULL);
  g_autofree char *window_title = g_strdup_printf("%s – Kiln", title);
  GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
  if (g_strcmp0(gtk_window_get_title(window), window_title) != 0)
    gtk_window_set_title(window, window_title);
  adw_window_title_set_title(self->title, title);
  describe_step(self->undo_button, _("Undo"), history, kiln_history_get_position(history) - 1);
  describe_step(self->redo_button, _("Redo"), history, kiln_history_get_position(history));

  if (state->game == NULL)
    choose_right_page(self);
  kiln_layout_set_aside(self->layout, "inspector", kiln_tabs_shows_designer(self->tabs));

  gboolean is_playing = state->game != NULL;
  if (is_playing != self->was_playing)
    show_playing(self, is_playing);
  /* A text field that is disabled while it has the focus never learns that it lost it. */
  if (state->is_loading_map)
    gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), GTK_WIDGET(self->viewport));
  GtkWidget *editors[] = {self->sidebar, gtk_paned_get_end_child(self->right_split),
                          gtk_stack_get_child_by_name(self->bottom_pages, "assets")};
  for (gsize i = 0; i < G_N_ELEMENTS(editors); i++)
    gtk_widget_set_sensitive(editors[i], !state->is_loading_map);
  gtk_widget_set_sensitive(gtk_stack_get_child_by_name(self->side_pages, "history"), !is_playing);
  queue_status(self);
}

static void ask_about_conflict(KilnWorkspace *self, const char *path)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
      GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), _("Overwrite Outside Changes?"), NULL));
  adw_message_dialog_format_body(
      dialog,
      _("Another program has changed %s since Kiln read it. Saving would replace those changes with yours."),
      path);
  adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "overwrite", _("_Overwrite"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "overwrite", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response(dialog, "cancel");
  g_signal_connect_object(dialog, "response::overwrite", G_CALLBACK(kiln_session_overwrite), self->session,
                          G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(dialog));
}

static void on_bottom_page_changed(KilnWorkspace *self)
{
  gtk_widget_set_visible(GTK_WIDGET(self->palette_controls),
                         g_strcmp0(gtk_stack_get_visible_child_name(self->bottom_pages), "assets") == 0);
}

static void add_panes(KilnWorkspace *self)
{
  KilnSession *session = self->session;
  KilnBrowser *browser = kiln_browser_new(GTK_WIDGET(self), session, self->thumbnails);
  kiln_importing_attach(browser);
  self->outliner = kiln_outliner_pane_new(session);
  gtk_stack_add_titled(self->side_pages, GTK_WIDGET(self->outliner), "scene", _("Scene"));
  gtk_stack_add_titled(self->side_pages, kiln_files_pane_new(browser), "files", _("Files"));
  gtk_stack_add_titled(self->side_pages, kiln_history_pane_new(session), "history", _("History"));

  KilnPalette *palette = kiln_palette_new(browser);
  gtk_stack_add_titled(self->bottom_pages, GTK_WIDGET(palette), "assets", _("Assets"));
  kiln_problems_pane_add(browser, self->bottom_pages);
  gtk_stack_add_titled(self->bottom_pages, kiln_console_new(session), "console", _("Console"));
  gtk_stack_add_titled(self->bottom_pages, kiln_search_pane_new(session), "find", _("Find"));
  kiln_uses_pane_add(browser, self->bottom_pages);
  adw_bin_set_child(self->palette_controls, kiln_palette_get_controls(palette));
  g_signal_connect_object(self->bottom_pages, "notify::visible-child", G_CALLBACK(on_bottom_page_changed),
                          self, G_CONNECT_SWAPPED);

  self->map_page = kiln_map_page_new(session, self->viewport);
  self->tabs = kiln_tabs_new(session, self->thumbnails, GTK_WIDGET(self->map_page));
  gtk_overlay_set_child(self->tab_area, GTK_WIDGET(self->tabs));
  self->notice = kiln_notice_new();
  gtk_overlay_add_overlay(self->tab_area, GTK_WIDGET(self->notice));
  KilnInspector *inspector = kiln_inspector_new(session, self->thumbnails);
  gtk_stack_add_titled(self->right_pages, GTK_WIDGET(inspector), "inspector", _("Inspector"));
  gtk_stack_add_titled(self->bottom_pages,
                       GTK_WIDGET(kiln_wiring_pane_new(session, self->viewport, inspector)), "wiring",
                       _("Wiring"));
  gtk_stack_add_titled(self->right_pages, kiln_tool_pane_new(session, self->thumbnails), "tool", _("Tool"));
  gtk_stack_add_titled(self->right_pages, GTK_WIDGET(kiln_world_pane_new(session)), "world", _("World"));
  kiln_play_pages_add(session, self->thumbnails, self->right_pages);
  g_signal_connect_object(self->right_pages, "notify::visible-child", G_CALLBACK(on_right_page_changed), self,
                          G_CONNECT_SWAPPED);
}

static char *dup_subtitle(KilnVfs *vfs)
{
  const KilnMod *top = kiln_vfs_get_top(vfs);
  guint count = kiln_vfs_count_mods(vfs);
  if (top->archive != NULL)
    return g_strdup(_("archive, read-only"));
  if (count > 1 && kiln_mod_get_game_name(top) != NULL)
    return g_strdup_printf(_("mod of %s"), kiln_vfs_get_mod(vfs, count - 2)->label);
  return g_strdup("");
}

static void search(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KilnWorkspace *self = data;
  kiln_command_palette_toggle(self->command_palette, G_ACTION_GROUP(self->actions));
}

static void show_changes(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kiln_session_open(KILN_WORKSPACE(self)->session, g_intern_static_string(KILN_MANIFEST), KILN_DESIGN_LINE);
}

static void go_to_page(GSimpleAction *action, GVariant *name, gpointer data)
{
  KilnWorkspace *self = data;
  GtkWidget *page = kiln_layout_show_page(self->layout, g_variant_get_string(name, NULL));
  GtkWidget *first = g_object_get_data(G_OBJECT(page), KILN_FIRST_FOCUS);
  if (first != NULL)
    gtk_widget_grab_focus(first);
  else
    gtk_widget_child_focus(page, GTK_DIR_TAB_FORWARD);
  if (GTK_IS_SEARCH_ENTRY(first))
    gtk_editable_select_region(GTK_EDITABLE(first), 0, -1);
}

static void rename_selection(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KilnWorkspace *self = data;
  const char *shown = kiln_tabs_get_shown_path(self->tabs);
  if (shown != NULL && !kiln_path_is_map(shown)) {
    kiln_file_ask_to_move(kiln_browser_find(GTK_WIDGET(self)), shown);
    return;
  }
  kiln_layout_show_page(self->layout, "scene");
  kiln_outliner_pane_rename(self->outliner);
}

static void toggle_all_panes(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kiln_layout_toggle_all(KILN_WORKSPACE(self)->layout);
}

static void focus_next_pane(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KilnWorkspace *self = data;
  kiln_layout_focus_next(self->layout, GTK_WIDGET(self->viewport));
}

/* Its hundreds of widgets wait until it is first opened. */
static void fill_main_menu(GtkMenuButton *button, gpointer unused)
{
  if (gtk_menu_button_get_menu_model(button) != NULL)
    return;
  g_autoptr(GMenuModel) menu = kiln_main_menu_new();
  gtk_menu_button_set_menu_model(button, menu);
  g_object_set(gtk_menu_button_get_popover(button), "has-arrow", FALSE, "halign", GTK_ALIGN_END, NULL);
}

static void show_keys(KilnWorkspace *self)
{
  g_autofree char *keys = kiln_keymap_dup_label(kiln_action_find("project.search"));
  gtk_label_set_text(self->search_keys, keys != NULL ? keys : "");
  gtk_menu_button_set_menu_model(self->menu_button, NULL);
}

static void add_actions(KilnWorkspace *self)
{
  const GActionEntry entries[] = {
      {"search", search},           {"changes", show_changes},       {"page", go_to_page, "s"},
      {"rename", rename_selection}, {"all-panes", toggle_all_panes}, {"next-pane", focus_next_pane}};
  GActionMap *actions = G_ACTION_MAP(self->actions);
  g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), self);
  kiln_plugin_actions_install(self, actions, self->thumbnails, self->right_pages);
  kiln_layout_add_pane(self->layout, "left", self->side_pages, actions);
  kiln_layout_add_pane(self->layout, "bottom", self->bottom_pages, actions);
  kiln_layout_add_pane(self->layout, "right", self->right_pages, actions);
  kiln_tabs_add_actions(self->tabs, actions);
  kiln_actions_install(self, self->actions);
  kiln_shortcuts_explain_all(GTK_WIDGET(self));
  gtk_menu_button_set_create_popup_func(self->menu_button, fill_main_menu, NULL, NULL);
  show_keys(self);
  g_signal_connect_object(kiln_keymap_get(), "changed", G_CALLBACK(show_keys), self, G_CONNECT_SWAPPED);
}

KilnWorkspace *kiln_workspace_new(KilnSession *session)
{
  KilnWorkspace *self = g_object_new(KILN_TYPE_WORKSPACE, NULL);
  self->session = session;
  self->viewport = kiln_viewport_new(self->session);
  self->thumbnails = kiln_thumbnails_new(self->session, self->viewport);
  self->command_palette = kiln_command_palette_new(self->session);
  gtk_overlay_add_overlay(self->overlay, GTK_WIDGET(self->command_palette));
  add_panes(self);
  add_actions(self);
  kiln_focus_return_attach(GTK_WIDGET(self->right_pages), self->viewport);

  g_autofree char *subtitle = dup_subtitle(kiln_session_get_state(session)->project->vfs);
  adw_window_title_set_subtitle(self->title, subtitle);
  g_signal_connect_object(self->session, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->session, "conflict", G_CALLBACK(ask_about_conflict), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->session, "notice", G_CALLBACK(kiln_notice_show), self->notice,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->session, "failure", G_CALLBACK(kiln_dialog_show_failure), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->session, "reported", G_CALLBACK(queue_status), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->viewport, "drawn", G_CALLBACK(queue_status), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->viewport, "pointer-moved", G_CALLBACK(queue_status), self, G_CONNECT_SWAPPED);
  return self;
}

/* Gives the file that the mod's starter made, or NULL. Behind it are the Changes, and a map for Play. */
static const char *start_new_mod(KilnWorkspace *self, const char *start_map)
{
  KilnVfs *vfs = kiln_session_get_state(self->session)->project->vfs;
  const char *path = kiln_json_get_string(kiln_vfs_get_top(vfs)->settings, KILN_FIRST_FILE_KEY, NULL);
  if (path == NULL || !kiln_vfs_exists(vfs, path))
    return NULL;
  kiln_tabs_add(self->tabs, KILN_MANIFEST, NULL);
  if (start_map != NULL && !kiln_path_is_map(path))
    kiln_session_open(self->session, start_map, 0);
  return g_intern_string(path);
}

void kiln_workspace_start(KilnWorkspace *self, const char *path)
{
  KilnVfs *vfs = kiln_session_get_state(self->session)->project->vfs;
  g_autofree char *start_map = kiln_level_dup_start_map(vfs, NULL);
  gboolean has_start = kiln_vfs_find_setting(vfs, "start_map") != NULL;
  gtk_widget_grab_focus(GTK_WIDGET(self->viewport));
  const char *last_shown = kiln_tabs_restore(self->tabs, self->session);
  if (path == NULL && last_shown == NULL)
    path = start_new_mod(self, has_start ? start_map : NULL);
  if (path == NULL)
    path = last_shown != NULL ? last_shown : has_start ? start_map : NULL;
  if (path != NULL && kiln_session_get_state(self->session)->is_loading_map)
    g_signal_emit_by_name(self->session, "show-file", path, 0);
  else if (path != NULL)
    kiln_session_open(self->session, path, 0);
  if (path == NULL || (last_shown == NULL && !kiln_path_is_map(path)))
    kiln_workspace_show_page(self, "files");
  if (kiln_vfs_get_top(vfs)->archive != NULL)
    g_signal_emit_by_name(self->session, "failure", _("This Is a Packed Game"),
                          _("You can look around, experiment and play, but nothing can be saved. To keep "
                            "changes, close it and choose New Mod."));
  kiln_session_touch(self->session);
}

KilnSession *kiln_workspace_get_session(KilnWorkspace *self)
{
  return self->session;
}

KilnViewport *kiln_workspace_get_viewport(KilnWorkspace *self)
{
  return self->viewport;
}

void kiln_workspace_show_page(KilnWorkspace *self, const char *name)
{
  kiln_layout_show_page(self->layout, name);
}

void kiln_workspace_remember(KilnWorkspace *self)
{
  kiln_layout_remember(self->layout);
  kiln_tabs_remember(self->tabs, self->session);
}

KilnTabs *kiln_workspace_get_tabs(KilnWorkspace *self)
{
  return self->tabs;
}

gboolean kiln_workspace_is_settled(KilnWorkspace *self)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  gboolean shows_map = state->stage != NULL && gtk_widget_get_mapped(GTK_WIDGET(self->viewport));
  return state->job_label == NULL && state->n_typing == 0 && state->n_pending == 0 &&
         self->status_source == 0 && kiln_thumbnails_are_settled(self->thumbnails) &&
         kiln_command_palette_is_settled(self->command_palette) &&
         (!shows_map || kiln_map_page_is_settled(self->map_page));
}

static void kiln_workspace_dispose(GObject *object)
{
  KilnWorkspace *self = KILN_WORKSPACE(object);
  kiln_thumbnails_close(self->thumbnails);
  kiln_session_close(self->session);
  g_clear_object(&self->layout);
  G_OBJECT_CLASS(kiln_workspace_parent_class)->dispose(object);
  g_clear_object(&self->actions);
  g_clear_handle_id(&self->status_source, g_source_remove);
}

/* The panes borrow the session, so it goes last. */
static void kiln_workspace_finalize(GObject *object)
{
  g_object_unref(KILN_WORKSPACE(object)->thumbnails);
  g_object_unref(KILN_WORKSPACE(object)->session);
  G_OBJECT_CLASS(kiln_workspace_parent_class)->finalize(object);
}

static void kiln_workspace_class_init(KilnWorkspaceClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = kiln_workspace_dispose;
  G_OBJECT_CLASS(class)->finalize = kiln_workspace_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, "/kiln/editor/ui/workspace.ui");
  gtk_widget_class_bind_template_child(widget_class, KilnWorkspace, title);
  gtk_widget_class_bind_template_child(widget_class, KilnWorkspace, overlay);
  gtk_widget_class_bind_template_child(widget_class, KilnWorkspace, search_keys);
  gtk_widget_class_bind_template_child(widget_class, KilnWorkspace, menu_button);
  gtk_widget_class_bind_template_child(widget_class, KilnWorkspace, tab_area);
  gtk_widget_class_bind_template_child(widget_class, KilnWorkspace, play_label);
  gtk_widget_class_bind_template_child(widget_class, KilnWorkspace, play_button);
  gtk_widget_class_bind_template_child(widget_class, KilnWorkspace, undo_button);
  gtk_widget_class_bind_template_child(widget_class, KilnWorkspace, redo_button);
  gtk_widget_class_bind_template_child(widget_class, KilnWorkspace, sidebar);
  gtk_widget_class_bind_template_child(widget_class, KilnWorkspace, side_pages);
  gtk_widget_class_bind_template_child(widget_class, KilnWorkspace, bottom_pages);
  gtk_widget_class_bind_template_child(widget_class, KilnWorkspace, right_pages);
  gtk_widget_class_bind_template_child(widget_class, KilnWorkspace, right_split);
  gtk_widget_class_bind_template_child(widget_class, KilnWorkspace, palette_controls);
  gtk_widget_class_bind_template_child(widget_class, KilnWorkspace, hint);
  gtk_widget_class_bind_template_child(widget_class, KilnWorkspace, position);
}

static void kiln_workspace_init(KilnWorkspace *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->layout = kiln_layout_new();
  self->actions = g_simple_action_group_new();
}
