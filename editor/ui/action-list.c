#include "editor/ui/action-list.h"

#include "editor/tools/catalogue.h"

const char *const kiln_section_labels[KILN_N_SECTIONS] = {N_("Project"), N_("Edit"), N_("Arrange"), N_("Map"),
                                                          N_("View"),    N_("Play"), N_("Tools")};

static const KilnActionInfo window_actions[] = {
    {"project.save", N_("Save"), "<Control>s", KILN_SECTION_PROJECT, .outranks_text = TRUE},
    {"project.import", N_("Import Model"), "<Control>i", KILN_SECTION_PROJECT, TRUE, TRUE},
    {"project.check", N_("Check Project"), NULL, KILN_SECTION_PROJECT},
    {"project.pack", N_("Pack"), "<Control>e", KILN_SECTION_PROJECT, TRUE, TRUE},
    {"window.close-project", N_("Close Project"), "<Control><Shift>w", KILN_SECTION_PROJECT,
     .outranks_text = TRUE},
    {"window.close", N_("Quit"), "<Control>q", KILN_SECTION_PROJECT, .outranks_text = TRUE},
    {"project.undo", N_("Undo"), "<Control>z", KILN_SECTION_EDIT, .outranks_text = TRUE},
    {"project.redo", N_("Redo"), "<Control><Shift>z|<Control>y", KILN_SECTION_EDIT, .outranks_text = TRUE},
    {"project.generate", N_("New Map from Script"), "<Control>g", KILN_SECTION_MAP, TRUE, TRUE},
    {"project.bake", N_("Bake Light"), NULL, KILN_SECTION_MAP},
    {"project.remove-bake", N_("Remove Baked Light"), NULL, KILN_SECTION_MAP},
    {"project.animate", N_("Animate While Editing"), NULL, KILN_SECTION_VIEW},
    {"project.play", N_("Play or Stop"), "F5", KILN_SECTION_PLAY, .outranks_text = TRUE},
    {"project.pause", N_("Pause"), "F6", KILN_SECTION_PLAY, .outranks_text = TRUE},
    {"project.step(1)", N_("Step One Tick"), "F7", KILN_SECTION_PLAY, .outranks_text = TRUE},
    {"project.step(100)", N_("Step 100 Ticks"), "<Shift>F7", KILN_SECTION_PLAY, .outranks_text = TRUE},
    {"project.save-game", N_("Save Game"), "F8", KILN_SECTION_PLAY, TRUE, TRUE},
    {"project.save-replay", N_("Save Replay"), "<Shift>F8", KILN_SECTION_PLAY, TRUE, TRUE},
    {"project.load-game", N_("Play from Saved Game"), "F9", KILN_SECTION_PLAY, TRUE, TRUE},
    {"project.watch-replay", N_("Watch Replay"), "<Shift>F9", KILN_SECTION_PLAY, TRUE, TRUE},
    {"project.escape", N_("Back Out"), "Escape", KILN_SECTION_TOOLS},
    {"project.mode(0)", N_("First Mode"), "1", KILN_SECTION_TOOLS},
    {"project.mode(1)", N_("Second Mode"), "2", KILN_SECTION_TOOLS},
    {"project.mode(2)", N_("Third Mode"), "3", KILN_SECTION_TOOLS},
    {"project.mode(3)", N_("Fourth Mode"), "4", KILN_SECTION_TOOLS},
    {"project.mode(4)", N_("Fifth Mode"), "5", KILN_SECTION_TOOLS},
    {"project.mode(5)", N_("Sixth Mode"), "6", KILN_SECTION_TOOLS},
    {"project.mode(6)", N_("Seventh Mode"), "7", KILN_SECTION_TOOLS},
    {"project.mode(7)", N_("Eighth Mode"), "8", KILN_SECTION_TOOLS},
    {"project.mode(8)", N_("Ninth Mode"), "9", KILN_SECTION_TOOLS},
};

static void add(GArray *list, const char *prefix, const char *name, KilnActionInfo info)
{
  g_autofree char *action = g_strconcat(prefix, name, NULL);
  info.action = g_intern_string(action);
  g_array_append_val(list, info);
}

GArray *kiln_action_list_new(void)
{
  GArray *list = g_array_new(FALSE, FALSE, sizeof(KilnActionInfo));
  for (gsize i = 0; i < G_N_ELEMENTS(window_actions); i++)
    add(list, "", window_actions[i].action, window_actions[i]);
  for (const KilnTool *const *tool = kiln_tools; *tool != NULL; tool++)
    add(list, "project.tool::", (*tool)->name,
        (KilnActionInfo){NULL, (*tool)->label, (*tool)->keys, KILN_SECTION_TOOLS});

  g_autoptr(GPtrArray) commands = kiln_commands_list();
  for (guint i = 0; i < commands->len; i++) {
    const KilnCommand *command = commands->pdata[i];
    if (!command->is_unlisted)
      add(list, "project.", command->name,
          (KilnActionInfo){NULL, command->label, command->keys, command->section, command->n_parameters > 0});
  }
  return list;
}
