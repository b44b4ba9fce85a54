#pragma once
#include "runtime/gui/kit.h"
#include "runtime/gui/styles.h"
#include "runtime/sim/world.h"

struct KilnGuiKit {
  KilnGuiKitDesc desc;
  KilnGuiUnits units;
  KilnStyles *styles;
  KilnGuiValue defaults[KILN_N_GUI_ATTRIBUTES];
  KilnWorld *studio;    /* Lends templates to Model widgets. NULL until one asks. */
  vec2s target;         /* The pixels that a page was last given, which the next one starts with. */
  gboolean shows_focus; /* The player last used keys or a gamepad, and not the pointer. */

  /* Of Model widgets that have gone. A painting may borrow from them until a page is next updated. */
  GPtrArray *retired_lists, *retired_scenes;
};

/* The texture that the attribute's text names. NULL for "". */
KilnAsset *kiln_gui_kit_get_picture(KilnGuiKit *kit, const char *name, KilnOrigin origin);
