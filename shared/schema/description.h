/* A component is described once, in a C table or at the top of its Lua file. Parsing, checking,
 * the inspector and the state hash all read that description. */
#pragma once
#include "shared/schema/param.h"

typedef enum {
  KILN_FIELD_NUMBER,
  KILN_FIELD_INTEGER,
  KILN_FIELD_BOOLEAN,
  KILN_FIELD_TEXT,
  KILN_FIELD_CHOICE,
  KILN_FIELD_FILE,
  KILN_FIELD_WORDS, /* Text, with one space between words. Lua sees a list. */
} KilnFieldType;

/* As a Lua description spells them. */
extern const char *const kiln_field_type_names[KILN_FIELD_WORDS + 1];

/* What a text names, so that it can be checked. */
typedef enum {
  KILN_NAMES_NOTHING,
  KILN_NAMES_TEMPLATE,
  KILN_NAMES_ENTITY
} KilnFieldSubject;

/* The language of a text that speaks of a game's facts; see shared/formats/facts.h. */
typedef enum {
  KILN_SYNTAX_NONE,
  KILN_SYNTAX_CONDITION,
  KILN_SYNTAX_EFFECTS
} KilnFieldSyntax;

typedef struct {
  const char *key;   /* The element's name. It is saved, so renaming one needs a migration. */
  const char *label; /* NULL to make one from the key. */
  KilnFieldType type;
  const char *initial; /* As it would be written in XML; NULL means zero, false or empty. */
  double min, max;     /* No limits when they are equal. */
  const char *unit, *help;
  const char *const *choices; /* NULL-terminated. */
  const char *folder;         /* What a file's name is relative to, with its final slash. */
  gsize offset;               /* In a native component, of a member like the matching one of KilnValue. */
  gboolean is_flag;           /* A boolean that an empty element sets, as in <Foundation/>. */
  KilnFieldSubject subject;
  gboolean is_colour; /* A text of red, green and blue, each from 0 to 1. Lua sees a list. */
  KilnFieldSyntax syntax;
} KilnField;

typedef union {
  double number; /* Also for integers. */
  gboolean boolean;
  const char *text; /* Interned. */
  int choice;
  KilnReference file;
} KilnValue;

/* What is said of a message or an action beyond its name. A message has at most one argument, its data. */
typedef struct {
  const char *name, *help;
  const KilnField *arguments;
  guint n_arguments;
  gboolean is_for_scripts; /* The editor does not offer it, as it takes what only a script can give. */
} KilnSignature;

/* In a connection's arguments, this stands for the data of the message. */
#define KILN_MESSAGE_DATA "{data}"

typedef struct {
  const char *name, *help;
  guint version;
  const KilnField *fields;
  guint n_fields;
  const char *const *messages; /* Those it sends; NULL-terminated, or NULL. */
  const char *const *actions;  /* Those it offers; likewise. */
  const char *script;          /* The Lua file, or NULL for a native component. */

  /* Some components hold any number of entries, each an element with a name of the user's choosing. */
  const KilnField *entry_fields;
  guint n_entry_fields;
  const char *entry_group; /* The element that holds them, or NULL for the component's own. */

  /* For those that were given as more than a name. Each list is NULL, or ends with a NULL name. */
  const KilnSignature *message_signatures, *action_signatures;
} KilnDescription;

/* NULL if `signatures` is, or lacks that name. */
const KilnSignature *kiln_signatures_find(const KilnSignature *signatures, const char *name);

/* The text of each argument in a connection's `text`, with "" for those left out. Commas part them only if
 * the signature, which may be NULL, has several. There is always at least one. */
GStrv kiln_signature_split_arguments(const KilnSignature *signature, const char *text);

const KilnField *kiln_description_find_field(const KilnDescription *description, const char *key);

/* `path` is from the component, like "Muzzle/@x". */
const KilnField *kiln_description_find_entry_field(const KilnDescription *description, const char *path);

/* The value whose children are the entries, or NULL. */
const KilnParam *kiln_description_get_entries(const KilnDescription *description, const KilnParam *component);

/* Reads one entry's fields into the struct that their offsets describe. */
void kiln_description_read_entry(const KilnDescription *description, const KilnParam *entry, void *record,
                                 KilnProblems *problems);

gboolean kiln_description_offers(const KilnDescription *description, const char *action);

/* For a value that nothing describes: a number or a boolean if it is one now, and otherwise text. */
KilnField kiln_field_infer(const char *key, const char *text);

/* The error has no place; it says what the field would accept. */
gboolean kiln_field_parse(const KilnField *field, const char *text, KilnValue *value, GError **error);

/* The text that stands when nothing sets the field. */
const char *kiln_field_get_initial(const KilnField *field);

/* The field's value in `component`. A missing or bad one gives the initial value; a bad one is reported. */
KilnValue kiln_field_read(const KilnField *field, const KilnParam *component, KilnProblems *problems);

/* Bytes that the field takes in a native component. */
gsize kiln_field_get_size(const KilnField *field);

/* A capital letter, then letters and digits. Fields are named the same way. */
gboolean kiln_is_component_name(const char *name);

/* "WalkSpeed" gives "Walk speed". */
char *kiln_field_dup_label(const char *key);
