/* A key, a mouse button or a part of a gamepad, as files and scripts name it: "key:ctrl+s", "mouse:middle",
 * "pad:a", "pad:left_x-". */
#pragma once
#include "runtime/input/event.h"
#include "runtime/text/translator.h"

typedef enum {
  KILN_DEVICE_KEYBOARD,
  KILN_DEVICE_MOUSE,
  KILN_DEVICE_PAD
} KilnDevice;

typedef enum {
  KILN_MODIFIER_CONTROL = 1 << 0,
  KILN_MODIFIER_ALT = 1 << 1,
  KILN_MODIFIER_SHIFT = 1 << 2
} KilnModifiers;

typedef struct {
  KilnDevice device;
  const char *name;     /* Interned, as in KilnEvent. */
  guint modifiers;      /* KilnModifiers that must be held. */
  gboolean is_negative; /* A stick pushed left or up. */
} KilnControl;

/* The error has no place. */
gboolean kiln_control_parse(const char *text, KilnControl *control, GError **error);
char *kiln_control_format(KilnControl control);

/* For a player to read, as "Ctrl+S" or "Left Stick Up", in the game's language. `translator` may be NULL. */
char *kiln_control_describe(KilnControl control, KilnTranslator *translator);

/* Lends each word that those are made of. They are translated in the context below. */
GPtrArray *kiln_control_list_words(void);
#define KILN_CONTROL_CONTEXT "control"

/* What the event moves, with the modifiers that are held, and how far from 0 to 1. FALSE if it moves none. */
gboolean kiln_control_from_event(const KilnEvent *event, KilnControl *control, float *strength);

gboolean kiln_control_is_modifier(KilnControl control);

gboolean kiln_character_is_latin(gunichar character);

/* The interned name of the key that types `character` when Shift is not held; NULL if that is not printable.
 */
const char *kiln_key_name_for_character(gunichar character);
