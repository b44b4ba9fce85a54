/* A tool's setting is described once. The Tool pane, the keys and Lua all read that description. */
#pragma once
#include "shared/schema/description.h"

typedef struct KilnToolbox KilnToolbox;

typedef enum {
  KILN_OPTION_IN_PANE,
  KILN_OPTION_IS_MODE, /* A choice whose buttons sit on the view, and which the digit keys pick. */
  KILN_OPTION_UNSHOWN, /* Some other pane sets it. */
} KilnOptionPlace;

/* Tools that list the same option share its value, unless it `is_per_tool`. */
typedef struct {
  KilnField field; /* The key is Lua's name for it, in snake case. A unit of "%" shows 0 to 1 as 0 to 100. */
  KilnOptionPlace place;
  const char *heading;              /* Starts a new card in the pane; to be translated, or NULL. */
  const char *const *choice_labels; /* One for each of the field's choices; to be translated. */
  gboolean is_in_tiles; /* The range and the initial value are multiples of the map's tile size. */
  gboolean is_height;   /* The range is that of the heights that the map can store. */
  gboolean is_logarithmic;
  gboolean is_per_tool;                      /* Its value is that of the tool in hand. */
  gboolean (*applies)(KilnToolbox *toolbox); /* NULL for always. */

  /* For a text that a script gives, which the window would have offered in a list. It may be NULL. */
  gboolean (*check)(KilnVfs *vfs, const char *text, GError **error);
} KilnOption;

/* The option's field, with its range in metres for this map. */
KilnField kiln_option_get_field(KilnToolbox *toolbox, const KilnOption *option);

/* Text is interned, and "" when there is none. */
KilnValue kiln_option_get(const KilnToolbox *toolbox, const KilnOption *option);
float kiln_option_get_number(const KilnToolbox *toolbox, const KilnOption *option);

/* NULL for an empty text. */
const char *kiln_option_get_name(const KilnToolbox *toolbox, const KilnOption *option);

/* A number is brought into its range, and text is copied. */
void kiln_option_set(KilnToolbox *toolbox, const KilnOption *option, KilnValue value);

/* Moves a number by some notches, as a key does. */
void kiln_option_step(KilnToolbox *toolbox, const KilnOption *option, int notches);
gboolean kiln_option_applies(KilnToolbox *toolbox, const KilnOption *option);
