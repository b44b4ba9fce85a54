/* Every way in which one file names another. */
#pragma once
#include "editor/assets/kinds.h"
#include "shared/schema/description.h"

typedef enum {
  KILN_SPELLED_AS_PATH,     /* From `folder`. */
  KILN_SPELLED_AS_MODULE,   /* From `folder`, without ".lua". */
  KILN_SPELLED_AS_TEMPLATE, /* Without ".xml", and a mixin or a filter without its folder. */
  KILN_SPELLED_AS_STEM,     /* From `folder`, without ".xml". */
  KILN_SPELLED_AS_GROUND,   /* By its bare name. */
  KILN_SPELLED_AS_SOUND,    /* As kiln_find_sound() takes it. */
  KILN_SPELLED_AS_MUSIC,    /* As kiln_find_music() takes it. */
  KILN_SPELLED_IN_PART,     /* The target is a pattern, in which "*" is what is filled in later. */
} KilnSpelling;

typedef enum {
  KILN_MENTION_CERTAIN,  /* The format says that this names a file, which need not exist. */
  KILN_MENTION_LIKELY,   /* Free text that is the name of exactly one file, with a folder or an extension. */
  KILN_MENTION_DOUBTFUL, /* It may be meant. It is listed, and never rewritten. */
} KilnCertainty;

/* All strings are interned. */
typedef struct {
  const char *target, *folder;
  const char *name; /* As it is written. */
  KilnSpelling spelling;
  KilnCertainty certainty;
  KilnOrigin origin;
  KilnNode node;         /* 0 outside XML. */
  const char *attribute; /* NULL for the element's text. */
  guint start;           /* Of the name: bytes into that value or, outside XML, into the file. */
} KilnMention;

/* For one thread at a time, and for a stack that does not change meanwhile. */
typedef struct KilnScanner KilnScanner;

KilnScanner *kiln_scanner_new(KilnVfs *vfs);
void kiln_scanner_free(KilnScanner *scanner);

/* From now on, free text also counts as a mention of a missing file that would exist in another case. */
void kiln_scanner_forgive_case(KilnScanner *scanner);

/* Each gives KilnMention in the order of the file. One that cannot be read or parsed has none. */
GArray *kiln_scanner_scan_file(KilnScanner *scanner, const char *path);
GArray *kiln_scanner_scan_xml(KilnScanner *scanner, const KilnXml *xml);
GArray *kiln_scanner_scan_text(KilnScanner *scanner, const char *path, GBytes *bytes);

/* Every KilnDescription of the stack. */
const GPtrArray *kiln_scanner_get_descriptions(KilnScanner *scanner);
const KilnDescription *kiln_scanner_find_description(KilnScanner *scanner, const char *component);

gboolean kiln_mention_names(const KilnMention *mention, const char *path);

/* Fails, saying why, if a sound's or a track's name finds no file or several. Any other mention passes. */
gboolean kiln_mention_check_audio(const KilnMention *mention, KilnVfs *vfs, GError **error);

/* What it would have to say to name `path`, or NULL if it cannot. */
char *kiln_mention_dup_name_for(const KilnMention *mention, const char *path);

/* Puts `name` in place of its own in `text`, which is the value or the file that it was found in. */
void kiln_mention_splice(const KilnMention *mention, GString *text, const char *name);

/* The value of an attribute, or with NULL the element's text. */
const char *kiln_xml_get_value(const KilnXml *xml, KilnNode node, const char *attribute);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnScanner, kiln_scanner_free)
