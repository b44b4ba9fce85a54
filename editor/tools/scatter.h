/* The Scatter tool's options. Its set is text, such as "nature/oak=3, actor|bush.xml": templates with their
 * weights, which are 1 where left out. */
#pragma once
#include "editor/project/scatter-set.h"
#include "editor/tools/toolbox.h"

extern const KilnOption *const kiln_scatter_options[];
extern const KilnOption kiln_scatter_mode, kiln_scatter_set, kiln_scatter_density, kiln_scatter_spacing,
    kiln_scatter_turn, kiln_scatter_min_scale, kiln_scatter_max_scale, kiln_scatter_only_on,
    kiln_scatter_never_on, kiln_scatter_avoid_water, kiln_scatter_seed, kiln_scatter_erases;

/* KilnScatterItem elements. */
GArray *kiln_scatter_get_items(const KilnToolbox *toolbox);
void kiln_scatter_set_items(KilnToolbox *toolbox, const GArray *items);

/* The number of the item, or −1. */
int kiln_scatter_find_item(const GArray *items, const char *template_name);

/* Does nothing if it is in the set already. */
void kiln_scatter_add_item(KilnToolbox *toolbox, const char *template_name);

/* `option` is one of the two that list kinds of ground. */
GStrv kiln_scatter_dup_grounds(const KilnToolbox *toolbox, const KilnOption *option);
void kiln_scatter_list_ground(KilnToolbox *toolbox, const KilnOption *option, const char *type,
                              gboolean is_listed);

/* TRUE the first time that it is asked for a map, unless the tool has a set by then. */
gboolean kiln_scatter_needs_first_set(KilnToolbox *toolbox);

gboolean kiln_scatter_is_erasing(KilnToolbox *toolbox);

/* One touch of the brush. The same seed proposes the same places. */
void kiln_scatter_sow(KilnToolbox *toolbox, vec3s centre, guint32 seed);
