/* The keys that each action has: its default, unless the user chose otherwise under [Keys] in editor.ini. */
#pragma once
#include "editor/ui/action-list.h"

#include <gtk/gtk.h>

/* Emits "changed" after any action's keys do. */
#define KILN_TYPE_KEYMAP (kiln_keymap_get_type())
G_DECLARE_FINAL_TYPE(KilnKeymap, kiln_keymap, KILN, KEYMAP, GObject)

KilnKeymap *kiln_keymap_get(void);

/* The alternatives, each as gtk_accelerator_name() spells it. The list may be empty. */
char **kiln_keymap_dup_keys(const KilnActionInfo *info);

/* The first of them as users read it, like "Ctrl+S"; or NULL. */
char *kiln_keymap_dup_label(const KilnActionInfo *info);
char *kiln_keys_dup_label(const char *keys);
gboolean kiln_keymap_is_default(const KilnActionInfo *info);

/* An action other than `except` that has any of those alternatives, which goes in `taken`; or NULL. */
const KilnActionInfo *kiln_keymap_find(const char *keys, const KilnActionInfo *except, char **taken);

/* "" leaves the action without keys, and NULL restores its default. Any other action loses them. */
void kiln_keymap_set(const KilnActionInfo *info, const char *keys);
void kiln_keymap_reset(void);

/* The keys of a press, or NULL for a modifier by itself. */
char *kiln_keys_dup_pressed(GdkEvent *event);
