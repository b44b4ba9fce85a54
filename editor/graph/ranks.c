#include "editor/graph/ranks.h"

typedef struct {
  GSList *followers; /* Node numbers, in the order of the arcs. */
  GSList *untried;   /* The rest of them, while the search is at this node or beyond it. */
  gboolean is_led_to, is_seen, is_ranked;
} Node;

/* Adds each node after all that it leads to, except along an arc that closes a loop. */
static void search(Node *nodes, guint first, GArray *finished)
{
  g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(guint));
  nodes[first].is_seen = TRUE;
  g_array_append_val(path, first);
  while (path->len > 0) {
    guint at = g_array_index(path, guint, path->len - 1);
    if (nodes[at].untried == NULL) {
      g_array_append_val(finished, at);
      g_array_set_size(path, path->len - 1);
      continue;
    }
    guint next = GPOINTER_TO_UINT(nodes[at].untried->data);
    nodes[at].untried = nodes[at].untried->next;
    if (!nodes[next].is_seen)
      g_array_append_val(path, next);
    nodes[next].is_seen = TRUE;
  }
}

guint *kiln_ranks_new(guint n_nodes, const GArray *arcs)
{
  guint *ranks = g_new0(guint, n_nodes + 1);
  g_autofree Node *nodes = g_new0(Node, n_nodes + 1);
  for (guint i = arcs->len; i > 0; i--) {
    KilnArc arc = g_array_index(arcs, KilnArc, i - 1);
    nodes[arc.from].followers = g_slist_prepend(nodes[arc.from].followers, GUINT_TO_POINTER(arc.to));
    nodes[arc.from].untried = nodes[arc.from].followers;
    nodes[arc.to].is_led_to |= arc.from != arc.to;
  }

  g_autoptr(GArray) finished = g_array_new(FALSE, FALSE, sizeof(guint));
  for (int round = 0; round < 2; round++)
    for (guint node = 0; node < n_nodes; node++)
      if (!nodes[node].is_seen && (round == 1 || !nodes[node].is_led_to))
        search(nodes, node, finished);

  for (guint i = finished->len; i > 0; i--) {
    guint from = g_array_index(finished, guint, i - 1);
    nodes[from].is_ranked = TRUE;
    for (GSList *each = nodes[from].followers; each != NULL; each = each->next) {
      guint to = GPOINTER_TO_UINT(each->data);
      if (!nodes[to].is_ranked)
        ranks[to] = MAX(ranks[to], ranks[from] + 1);
    }
    g_slist_free(nodes[from].followers);
  }
  return ranks;
}
