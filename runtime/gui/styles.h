/* Named sets of attributes, from gui/styles/. The built-in ones lie beneath a game's of the same name. */
#pragma once
#include "runtime/gui/value.h"
#include "shared/xml/xml.h"

typedef struct KilnStyles KilnStyles;
typedef struct KilnStyle KilnStyle;

/* `units` is the height of the game's coordinate system. */
KilnStyles *kiln_styles_load(KilnVfs *vfs, float units, KilnProblems *problems);
void kiln_styles_free(KilnStyles *styles);

/* NULL if there is none. */
const KilnStyle *kiln_styles_find(const KilnStyles *styles, const char *name);

/* Sorted, and lent by `styles`; the caller owns the array. */
GPtrArray *kiln_styles_list_names(const KilnStyles *styles);

/* A built-in style has no path. */
KilnOrigin kiln_style_get_origin(const KilnStyle *style);

/* Points each of `values` that the style sets at its own. `states` has a bit for each KilnWidgetState.
 * `style` may be NULL. */
void kiln_style_apply(const KilnStyle *style, guint states, const KilnGuiValue **values);

/* Reads one attribute of a page or a style, and reports a bad value or a missing file. */
gboolean kiln_gui_read_value(KilnVfs *vfs, KilnProblems *problems, KilnOrigin origin,
                             KilnGuiAttribute attribute, const char *text, float units, KilnGuiValue *value);
