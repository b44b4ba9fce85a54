/* Everything that a menu, a key or the command palette can do. */
#pragma once
#include "editor/tools/command.h"

/* Beyond the sections that a command may have. */
enum {
  KILN_SECTION_PLUGINS = KILN_N_SECTIONS,
  KILN_SECTION_WINDOW,
  KILN_SECTION_APPLICATION, /* At the foot of the main menu. */
  KILN_N_ACTION_SECTIONS
};

typedef struct {
  const char *action; /* A detailed name, like "project.step(100)". Interned. */
  const char *label;  /* To be translated. */
  const char *keys;   /* The default, as GTK spells a shortcut trigger; or NULL. */
  int section;
  gboolean asks;          /* It opens a dialog first. */
  gboolean outranks_text; /* Its keys work even while a text field has the focus. */
  gboolean starts_group;  /* A line goes above it in the menu. */
  gboolean is_not_in_menu;
  gboolean is_only_a_key; /* The command palette leaves it out. */
  const char *icon;
  guint group; /* Counted when the list is made. */
} KilnActionInfo;

/* To be translated. */
extern const char *const kiln_section_labels[KILN_N_ACTION_SECTIONS];

/* The window's own actions, then the tools and the listed commands. The last has no `action`. */
const KilnActionInfo *kiln_action_list_get(void);

/* Takes the place of the plugins' earlier KilnActionInfo elements. What the list has lent stays valid. */
void kiln_action_list_set_plugins(const GArray *infos);

/* By its detailed name; or NULL. */
const KilnActionInfo *kiln_action_find(const char *action);

#define KILN_FOREACH_ACTION(info)                                                                            \
  for (const KilnActionInfo *(info) = kiln_action_list_get(); (info)->action != NULL; (info)++)
