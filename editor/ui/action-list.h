/* Everything that a menu, a key or the command palette can do. */
#pragma once
#include "editor/tools/command.h"

typedef struct {
  const char *action; /* A detailed name, like "project.step(100)". Interned. */
  const char *label;  /* To be translated. */
  const char *keys;   /* The default, as GTK spells a shortcut trigger; or NULL. */
  KilnSection section;
  gboolean asks;          /* It opens a dialog first. */
  gboolean outranks_text; /* Its keys work even while a text field has the focus. */
} KilnActionInfo;

/* To be translated. */
extern const char *const kiln_section_labels[KILN_N_SECTIONS];

/* KilnActionInfo elements: the window's own actions, then the tools and the listed commands. */
GArray *kiln_action_list_new(void);
