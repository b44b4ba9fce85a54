#include "editor/ui/action-list.h"

#include "editor/tools/catalogue.h"

const char *const kiln_section_labels[KILN_N_ACTION_SECTIONS] = {
    N_("Project"), N_("Edit"),  N_("Arrange"), N_("Map"),    N_("View"),
    N_("Play"),    N_("Tools"), N_("Plugins"), N_("Window"), N_("Kiln")};

#define VIEW_KEY(action, label, keys)                                                                        \
  {                                                                                                          \
    action, label, keys, KILN_SECTION_VIEW, .is_not_in_menu = TRUE, .is_only_a_key = TRUE                    \
  }
#define BOOKMARK_KEYS(digit, recalling, keeping)                                                             \
  VIEW_KEY("project.recall-view(" #digit ")", recalling, "<Control>" #digit),                                \
      VIEW_KEY("project.keep-view(" #digit ")", keeping, "<Control><Alt>" #digit)

static const KilnActionInfo window_actions[] = {
    {"project.save", N_("Save"), "<Control>s", KILN_SECTION_PROJECT, .outranks_text = TRUE},
    {"project.import", N_("Import"), "<Control>i", KILN_SECTION_PROJECT, TRUE, TRUE, .starts_group = TRUE},
    {"project.changes", N_("Show Changes"), "<Control><Shift>m", KILN_SECTION_PROJECT, .outranks_text = TRUE},
    {"project.check", N_("Check Project"), NULL, KILN_SECTION_PROJECT},
    {"project.pack", N_("Pack"), "<Control><Shift>e", KILN_SECTION_PROJECT, TRUE, TRUE},
    {"project.export", N_("Export"), "<Control>e", KILN_SECTION_PROJECT, TRUE, TRUE},
    {"project.undo", N_("Undo"), "<Control>z", KILN_SECTION_EDIT, .outranks_text = TRUE},
    {"project.redo", N_("Redo"), "<Control><Shift>z|<Control>y", KILN_SECTION_EDIT, .outranks_text = TRUE},
    {"project.clipboard-cut", N_("Cut"), "<Control>x", KILN_SECTION_EDIT, .starts_group = TRUE},
    {"project.clipboard-copy", N_("Copy"), "<Control>c", KILN_SECTION_EDIT},
    {"project.clipboard-paste", N_("Paste"), "<Control>v", KILN_SECTION_EDIT},
    {"project.clipboard-paste-in-place", N_("Paste in Place"), "<Control><Shift>v", KILN_SECTION_EDIT},
    {"project.rename", N_("Rename"), "F2", KILN_SECTION_EDIT, .starts_group = TRUE},
    {"project.bake", N_("Bake Light"), NULL, KILN_SECTION_MAP, .starts_group = TRUE},
    {"project.remove-bake", N_("Remove Baked Light"), NULL, KILN_SECTION_MAP},
    {"project.animate", N_("Animate While Editing"), NULL, KILN_SECTION_VIEW},
    {"project.play", N_("Play or Stop"), "F5", KILN_SECTION_PLAY, .outranks_text = TRUE},
    {"project.play-from-title", N_("Play from the Title Screen"), "<Shift>F5", KILN_SECTION_PLAY,
     .outranks_text = TRUE},
    {"project.pause", N_("Pause"), "F6", KILN_SECTION_PLAY, .outranks_text = TRUE},
    {"project.step(1)", N_("Step One Tick"), "F7", KILN_SECTION_PLAY, .outranks_text = TRUE},
    {"project.step(100)", N_("Step 100 Ticks"), "<Shift>F7", KILN_SECTION_PLAY, .outranks_text = TRUE},
    {"project.step-back", N_("Back One Tick"), "<Control>F7", KILN_SECTION_PLAY, .outranks_text = TRUE},
    {"project.change-speed(1)", N_("Faster"), "<Control>bracketright", KILN_SECTION_PLAY},
    {"project.change-speed(-1)", N_("Slower"), "<Control>bracketleft", KILN_SECTION_PLAY},
    {"project.pick", N_("Pick Entities in Play"), "F4", KILN_SECTION_PLAY, .outranks_text = TRUE},
    {"project.keep-changes", N_("Keep Changes from Play"), NULL, KILN_SECTION_PLAY},
    {"project.step-over", N_("Step Over"), "F10", KILN_SECTION_PLAY, .outranks_text = TRUE,
     .starts_group = TRUE},
    {"project.step-into", N_("Step Into"), "<Control>F10", KILN_SECTION_PLAY, .outranks_text = TRUE},
    {"project.step-out", N_("Step Out"), "<Control><Shift>F10", KILN_SECTION_PLAY, .outranks_text = TRUE},
    {"project.save-game", N_("Save Game"), "F8", KILN_SECTION_PLAY, TRUE, TRUE, .starts_group = TRUE},
    {"project.save-replay", N_("Save Replay"), "<Shift>F8", KILN_SECTION_PLAY, TRUE, TRUE},
    {"project.load-game", N_("Play from Saved Game"), "F9", KILN_SECTION_PLAY, TRUE, TRUE},
    {"project.watch-replay", N_("Watch Replay"), "<Shift>F9", KILN_SECTION_PLAY, TRUE, TRUE},
    {"project.escape", N_("Back Out"), "Escape", KILN_SECTION_TOOLS, .is_only_a_key = TRUE},
    {"project.mode(0)", N_("First Mode"), "1", KILN_SECTION_TOOLS, .is_only_a_key = TRUE},
    {"project.mode(1)", N_("Second Mode"), "2", KILN_SECTION_TOOLS, .is_only_a_key = TRUE},
    {"project.mode(2)", N_("Third Mode"), "3", KILN_SECTION_TOOLS, .is_only_a_key = TRUE},
    {"project.mode(3)", N_("Fourth Mode"), "4", KILN_SECTION_TOOLS, .is_only_a_key = TRUE},
    {"project.mode(4)", N_("Fifth Mode"), "5", KILN_SECTION_TOOLS, .is_only_a_key = TRUE},
    {"project.mode(5)", N_("Sixth Mode"), "6", KILN_SECTION_TOOLS, .is_only_a_key = TRUE},
    {"project.mode(6)", N_("Seventh Mode"), "7", KILN_SECTION_TOOLS, .is_only_a_key = TRUE},
    {"project.mode(7)", N_("Eighth Mode"), "8", KILN_SECTION_TOOLS, .is_only_a_key = TRUE},
    {"project.mode(8)", N_("Ninth Mode"), "9", KILN_SECTION_TOOLS, .is_only_a_key = TRUE},
    BOOKMARK_KEYS(1, N_("Go to Bookmark 1"), N_("Set Bookmark 1")),
    BOOKMARK_KEYS(2, N_("Go to Bookmark 2"), N_("Set Bookmark 2")),
    BOOKMARK_KEYS(3, N_("Go to Bookmark 3"), N_("Set Bookmark 3")),
    BOOKMARK_KEYS(4, N_("Go to Bookmark 4"), N_("Set Bookmark 4")),
    BOOKMARK_KEYS(5, N_("Go to Bookmark 5"), N_("Set Bookmark 5")),
    BOOKMARK_KEYS(6, N_("Go to Bookmark 6"), N_("Set Bookmark 6")),
    BOOKMARK_KEYS(7, N_("Go to Bookmark 7"), N_("Set Bookmark 7")),
    BOOKMARK_KEYS(8, N_("Go to Bookmark 8"), N_("Set Bookmark 8")),
    BOOKMARK_KEYS(9, N_("Go to Bookmark 9"), N_("Set Bookmark 9")),
    {"project.plugins", N_("Manage Plugins"), NULL, KILN_SECTION_PLUGINS, TRUE, .starts_group = TRUE},
    {"project.reload-plugins", N_("Reload Plugins"), NULL, KILN_SECTION_PLUGINS},
    {"project.left-pane", N_("Left Pane"), "<Control>b", KILN_SECTION_WINDOW, .outranks_text = TRUE},
    {"project.bottom-pane", N_("Bottom Pane"), "F12", KILN_SECTION_WINDOW, .outranks_text = TRUE},
    {"project.right-pane", N_("Right Pane"), "<Control><Shift>b", KILN_SECTION_WINDOW, .outranks_text = TRUE},
    {"project.all-panes", N_("Hide or Show All Panes"), "<Shift>F11", KILN_SECTION_WINDOW,
     .outranks_text = TRUE},
    {"project.next-pane", N_("Focus Next Pane"), "<Control>F6", KILN_SECTION_WINDOW, .outranks_text = TRUE},
    {"window.fullscreen", N_("Full Screen"), "F11", KILN_SECTION_WINDOW, .outranks_text = TRUE},
    {"project.next-tab(1)", N_("Next Tab"), "<Control>Tab|<Control>Page_Down", KILN_SECTION_WINDOW,
     .outranks_text = TRUE, .starts_group = TRUE},
    {"project.next-tab(-1)", N_("Previous Tab"), "<Control><Shift>Tab|<Control>Page_Up", KILN_SECTION_WINDOW,
     .outranks_text = TRUE},
    {"project.move-tab(1)", N_("Move Tab Right"), "<Control><Shift>Page_Down", KILN_SECTION_WINDOW,
     .outranks_text = TRUE},
    {"project.move-tab(-1)", N_("Move Tab Left"), "<Control><Shift>Page_Up", KILN_SECTION_WINDOW,
     .outranks_text = TRUE},
    {"project.close-tab", N_("Close Tab"), "<Control>w", KILN_SECTION_WINDOW, .outranks_text = TRUE},
    {"project.page::scene", N_("Show Scene"), "<Control>f", KILN_SECTION_WINDOW, .is_not_in_menu = TRUE},
    {"project.page::files", N_("Show Files"), NULL, KILN_SECTION_WINDOW, .is_not_in_menu = TRUE},
    {"project.page::history", N_("Show History"), NULL, KILN_SECTION_WINDOW, .is_not_in_menu = TRUE},
    {"project.page::assets", N_("Show Assets"), NULL, KILN_SECTION_WINDOW, .is_not_in_menu = TRUE},
    {"project.page::problems", N_("Show Problems"), NULL, KILN_SECTION_WINDOW, .is_not_in_menu = TRUE},
    {"project.page::wiring", N_("Show Wiring"), NULL, KILN_SECTION_WINDOW, .is_not_in_menu = TRUE},
    {"project.page::console", N_("Lua Console"), "<Control>grave", KILN_SECTION_WINDOW,
     .outranks_text = TRUE},
    {"project.page::find", N_("Find in Files"), "<Control><Shift>f", KILN_SECTION_WINDOW,
     .outranks_text = TRUE},
    {"project.page::inspector", N_("Show Inspector"), NULL, KILN_SECTION_WINDOW, .is_not_in_menu = TRUE},
    {"project.page::tool", N_("Show Tool Settings"), NULL, KILN_SECTION_WINDOW, .is_not_in_menu = TRUE},
    {"project.page::world", N_("Show World"), NULL, KILN_SECTION_WINDOW, .is_not_in_menu = TRUE},
    {"project.search", N_("Search Anything"), "<Control>p", KILN_SECTION_APPLICATION, TRUE, TRUE,
     .is_only_a_key = TRUE},
    {"window.shortcuts", N_("Keyboard Shortcuts"), "<Control>question", KILN_SECTION_APPLICATION,
     .outranks_text = TRUE},
    {"window.preferences", N_("Preferences"), "<Control>comma", KILN_SECTION_APPLICATION,
     .outranks_text = TRUE},
    {"window.new", N_("New Window"), "<Control><Shift>n", KILN_SECTION_APPLICATION, .outranks_text = TRUE,
     .starts_group = TRUE},
    {"window.close-project", N_("Close Project"), "<Control><Shift>w", KILN_SECTION_APPLICATION,
     .outranks_text = TRUE},
    {"window.close", N_("Quit"), "<Control>q", KILN_SECTION_APPLICATION, .outranks_text = TRUE},
};

static void add(GArray *list, const char *prefix, const char *name, KilnActionInfo info)
{
  g_autofree char *action = g_strconcat(prefix, name, NULL);
  info.action = g_intern_string(action);
  guint last_group = list->len > 0 ? g_array_index(list, KilnActionInfo, list->len - 1).group : 0;
  info.group = last_group + info.starts_group;
  g_array_append_val(list, info);
}

static GArray *make_list(void)
{
  GArray *list = g_array_new(TRUE, FALSE, sizeof(KilnActionInfo));
  for (gsize i = 0; i < G_N_ELEMENTS(window_actions); i++)
    add(list, "", window_actions[i].action, window_actions[i]);
  for (const KilnTool *const *tool = kiln_tools; *tool != NULL; tool++)
    add(list, "project.tool::", (*tool)->name,
        (KilnActionInfo){NULL, (*tool)->label, (*tool)->keys, KILN_SECTION_TOOLS, .icon = (*tool)->icon});

  g_autoptr(GPtrArray) commands = kiln_commands_list();
  gboolean starts_set = TRUE;
  for (guint i = 0; i < commands->len; i++) {
    const KilnCommand *command = commands->pdata[i];
    if (!command->is_unlisted)
      add(list, "project.", command->name,
          (KilnActionInfo){NULL, command->label, command->keys, (int)command->section,
                           command->n_parameters > 0, .starts_group = starts_set, .icon = command->icon});
    starts_set = command[1].name == NULL || (starts_set && command->is_unlisted);
  }
  return list;
}

/* The present list comes first. Widgets may still hold entries of the others. */
static GSList *lists;

const KilnActionInfo *kiln_action_list_get(void)
{
  if (lists == NULL)
    lists = g_slist_prepend(NULL, make_list());
  return &g_array_index((GArray *)lists->data, KilnActionInfo, 0);
}

/* They come last, so that a key that Kiln uses stays Kiln's. */
void kiln_action_list_set_plugins(const GArray *infos)
{
  GArray *list = make_list();
  for (guint i = 0; i < infos->len; i++) {
    KilnActionInfo info = g_array_index(infos, KilnActionInfo, i);
    add(list, "", info.action, info);
  }
  lists = g_slist_prepend(lists, list);
}

const KilnActionInfo *kiln_action_find(const char *action)
{
  KILN_FOREACH_ACTION (info)
    if (g_str_equal(info->action, action))
      return info;
  return NULL;
}
