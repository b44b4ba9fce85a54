/* Finds a map's entities by uid, element, name, parent and place, however many there are. */
#pragma once
#include "runtime/sim/output.h"
#include "shared/formats/map.h"

typedef struct KilnEntityIndex KilnEntityIndex;

typedef struct {
  KilnEntityId id, parent;
  KilnNode node;
  const char *name; /* Lent by the XML. */
  float x, z;
  guint row_hash; /* Of all that a list of entities shows. */
  gboolean is_hidden, is_locked;
} KilnIndexEntry;

KilnEntityIndex *kiln_entity_index_new(void);
void kiln_entity_index_free(KilnEntityIndex *index);

/* The placement's uid and element must not be in the index. */
const KilnIndexEntry *kiln_entity_index_add(KilnEntityIndex *index, const KilnXml *map,
                                            const KilnPlacement *placement);
void kiln_entity_index_remove(KilnEntityIndex *index, KilnEntityId id);

guint kiln_entity_index_count(const KilnEntityIndex *index);

/* Each gives NULL when there is none. The arrays hold KilnEntityId. */
const KilnIndexEntry *kiln_entity_index_find(const KilnEntityIndex *index, KilnEntityId id);
const KilnIndexEntry *kiln_entity_index_find_node(const KilnEntityIndex *index, KilnNode node);
const GArray *kiln_entity_index_get_named(const KilnEntityIndex *index, const char *name);
const GArray *kiln_entity_index_get_children(const KilnEntityIndex *index, KilnEntityId parent);

/* A new array of the KilnEntityId in a rectangle of metres, lowest first. */
GArray *kiln_entity_index_find_within(const KilnEntityIndex *index, double west, double south, double east,
                                      double north);
