/* Which children of three versions of an element are the same child, and the order to write them in. */
#pragma once
#include "shared/xml/xml.h"

typedef enum {
  KILN_BASE,
  KILN_OURS,
  KILN_THEIRS,
  KILN_N_VERSIONS
} KilnVersion;

typedef struct {
  const KilnXml *xml[KILN_N_VERSIONS];
} KilnVersions;

/* One element in each version; 0 in those that lack it. */
typedef struct {
  KilnNode node[KILN_N_VERSIONS];
} KilnMatch;

typedef struct {
  GPtrArray *all;         /* Owns the KilnMatch elements of the two below. */
  GPtrArray *matches;     /* Those that either branch still has, in order. */
  GPtrArray *their_order; /* The same ones; NULL unless the branches reordered them differently. */
} KilnChildren;

KilnChildren kiln_match_children(const KilnVersions *versions, KilnMatch parent);
void kiln_children_clear(KilnChildren *children);

/* What the element says, whatever its layout, its comments and the order of its attributes. */
char *kiln_xml_dup_meaning(const KilnXml *xml, KilnNode node);

/* Equal as text or as numbers. Either may be NULL. */
gboolean kiln_values_agree(const char *first, const char *second);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KilnChildren, kiln_children_clear)
