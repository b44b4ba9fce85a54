/* The values of an art file, described once. The designers' forms are built from these tables. */
#pragma once
#include "editor/art/address.h"

/* Every value is read and written as text. */
typedef enum {
  KILN_ART_NUMBER,
  KILN_ART_INTEGER,
  KILN_ART_SWITCH, /* "true" or "false". */
  KILN_ART_TEXT,
  KILN_ART_POINT, /* Text that names an attach point. */
  KILN_ART_CHOICE,
  KILN_ART_FILE,     /* Relative to the property's folder. */
  KILN_ART_COLOUR,   /* "red green blue", where the property's `max` is full. */
  KILN_ART_RANGE,    /* "least most". */
  KILN_ART_CURVE,    /* See curve.h, for this and the next. */
  KILN_ART_GRADIENT, /* A curve of colours. */
} KilnArtType;

/* The element that some properties' addresses count from. */
typedef struct {
  KilnVfs *vfs;
  const KilnXml *xml;
  const char *scope; /* Its address. */
} KilnArtPlace;

typedef struct KilnArtProperty KilnArtProperty;

/* For a value that is more than the text at its address. NULL stands for one that the file does not set. */
typedef struct {
  char *(*read)(const KilnArtProperty *property, KilnArtPlace place);
  void (*write)(const KilnArtProperty *property, KilnArtPlace place, KilnArtEdit edit, const char *value);
} KilnArtCodec;

extern const KilnArtCodec kiln_flag_codec;  /* A switch that an empty element turns on. */
extern const KilnArtCodec kiln_digit_codec; /* A switch that is written 0 or 1. */

struct KilnArtProperty {
  const char *key;   /* In kebab case; no two of a format share one. */
  const char *label; /* This, `help`, `unset_label` and `choice_labels` are to be translated. */
  KilnArtType type;
  const char *address;
  const char *initial; /* What stands when the file does not say, or NULL. */
  double min, max;     /* What a slider spans. */
  const char *unit;    /* "%" shows 0 to 1 as 0 to 100. */
  double least, most;  /* What may be typed, if that is more than the slider spans. */
  const char *help;

  const char *folder;
  const char *const *choices; /* NULL-terminated. For a file, the extensions. */
  const char *const *choice_labels;
  const char *unset_label; /* What to show of a value that has no `initial`. */
  const char *shown_if;    /* A switch of its section that must be on, or "KEY=ONE OTHER"; "!" negates. */
  gboolean is_radians;     /* Its limits and what the user sees are in degrees. */
  gboolean is_logarithmic;
  gboolean is_required; /* It cannot be taken away. */
  int variant;          /* Tells apart properties that share a codec. */
  const KilnArtCodec *codec;
  char *(*dup_initial)(const KilnArtProperty *property, KilnArtPlace place); /* Overrides `initial`. */
};

typedef enum {
  KILN_SECTION_PLAIN,
  KILN_SECTION_OPTIONAL, /* One element, which the file may lack. */
  KILN_SECTION_LIST,     /* Any number of elements. */
} KilnArtSectionKind;

/* One card of a form. Arrays of these, and of properties, end with one that has no key. */
typedef struct KilnArtSection KilnArtSection;
struct KilnArtSection {
  const char *key;
  const char *heading; /* This, `help` and `noun` are to be translated. */
  const KilnArtProperty *properties;
  KilnArtSectionKind kind;
  const char *help;    /* Says what the section is for while it is empty. */
  gboolean is_general; /* It counts from the form's outer scope, such as the actor around a variant. */

  /* For those that are not plain. Their properties count from the element. */
  const char *element, *starter; /* Its address, and the XML of a new one. */
  const char *noun;              /* In header capitals. */
  const char *title, *detail;    /* Addresses of the values that stand for an item in a list. */
  const KilnArtSection *inner;   /* A list within each item, or NULL. */
};

/* The text at the property's address, whatever its codec. */
const char *kiln_property_read_plainly(const KilnArtProperty *property, KilnArtPlace place);
void kiln_property_write_plainly(const KilnArtProperty *property, KilnArtPlace place, KilnArtEdit edit,
                                 const char *value);

/* NULL if the file does not set it. */
char *kiln_property_dup_own(const KilnArtProperty *property, KilnArtPlace place);
char *kiln_property_dup_initial(const KilnArtProperty *property, KilnArtPlace place);

/* The first of those two that there is, or NULL. */
char *kiln_property_dup_value(const KilnArtProperty *property, KilnArtPlace place);
gboolean kiln_property_is_on(const KilnArtProperty *property, KilnArtPlace place);

/* NULL goes back to the initial value. */
void kiln_property_write(const KilnArtProperty *property, KilnArtPlace place, KilnArtEdit edit,
                         const char *value);

/* Says what is wrong with a value that the file has; NULL if nothing is. */
char *kiln_property_dup_fault(const KilnArtProperty *property, const char *value);

/* What may be typed, in the units that the user sees. */
void kiln_property_get_limits(const KilnArtProperty *property, double *least, double *most);

gboolean kiln_section_shows(const KilnArtSection *section, const KilnArtProperty *property,
                            KilnArtPlace place);

/* Searches inner lists too. NULL for an unknown key. */
const KilnArtProperty *kiln_sections_find_property(const KilnArtSection *sections, const char *key);

/* Formats up to four numbers with spaces between. */
char *kiln_numbers_dup_text(const double *values, int count);
