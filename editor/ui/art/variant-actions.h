/* What the variant list's buttons and menus do. */
#pragma once
#include "editor/art/fitting.h"
#include "editor/ui/art/art-page.h"

/* For the prefix "variants". These take a group's index: add, duplicate-group, raise-group, lower-group and
 * remove-group. These take nothing: add-group, and of the selected variant duplicate, raise, lower and
 * remove. Both arguments outlive the result. */
GSimpleActionGroup *kiln_variant_actions_new(KilnArtPage *page, KilnFitting *fitting);
void kiln_variant_actions_update(GSimpleActionGroup *actions);

GMenuModel *kiln_variant_actions_dup_group_menu(const KilnFitting *fitting, guint group);
