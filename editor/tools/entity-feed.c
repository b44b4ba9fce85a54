#include "editor/tools/entity-feed.h"

struct KilnEntityFeed {
  KilnHistory *history;
  const KilnDocument *map;
  KilnNode unread; /* The first that the pass over all of them has not reached. */
  GArray *changed; /* KilnNode. */
  GHashTable *is_changed;
};

static KilnNode find_entity_around(const KilnXml *xml, KilnNode node)
{
  while (node != 0 && !kiln_xml_is(xml, kiln_xml_parent(xml, node), "Entities"))
    node = kiln_xml_parent(xml, node);
  return node;
}

static void observe(const KilnChange *change, gpointer data)
{
  KilnEntityFeed *feed = data;
  if (change->kind != KILN_CHANGE_NODE || change->document != feed->map)
    return;
  KilnNode entity = find_entity_around(feed->map->xml, change->node);
  if (entity != 0 && g_hash_table_add(feed->is_changed, GUINT_TO_POINTER(entity)))
    g_array_append_val(feed->changed, entity);
}

KilnEntityFeed *kiln_entity_feed_new(KilnStage *stage)
{
  KilnEntityFeed *feed = g_new(KilnEntityFeed, 1);
  *feed = (KilnEntityFeed){.history = kiln_stage_get_project(stage)->history,
                           .map = kiln_stage_get_map(stage),
                           .changed = g_array_new(FALSE, FALSE, sizeof(KilnNode)),
                           .is_changed = g_hash_table_new(NULL, NULL)};
  kiln_history_add_observer(feed->history, observe, feed);
  kiln_entity_feed_rewind(feed);
  return feed;
}

void kiln_entity_feed_free(KilnEntityFeed *feed)
{
  kiln_history_remove_observer(feed->history, feed);
  g_array_unref(feed->changed);
  g_hash_table_unref(feed->is_changed);
  g_free(feed);
}

KilnNode kiln_entity_feed_take(KilnEntityFeed *feed)
{
  if (feed->changed->len > 0) {
    KilnNode entity = g_array_index(feed->changed, KilnNode, feed->changed->len - 1);
    g_array_set_size(feed->changed, feed->changed->len - 1);
    g_hash_table_remove(feed->is_changed, GUINT_TO_POINTER(entity));
    return entity;
  }
  KilnNode entity = feed->unread;
  if (entity != 0)
    feed->unread = kiln_xml_next(feed->map->xml, entity);
  return entity;
}

void kiln_entity_feed_rewind(KilnEntityFeed *feed)
{
  feed->unread = kiln_xml_first_child(feed->map->xml, kiln_map_get_entities(feed->map->xml));
}
