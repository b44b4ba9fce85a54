#include "editor/bake/bvh.h"

enum {
  N_BINS = 12,
  /* Below this, ranges are halved whatever their shape, so that no input can make a tree too deep. */
  HALVING_DEPTH = KILN_BVH_MAX_DEPTH - 18,
};

typedef struct {
  const KilnBox *boxes;
  guint leaf_size;
  KilnBvh bvh;
} Builder;

static KilnBox join(KilnBox a, KilnBox b)
{
  return (KilnBox){glms_vec3_minv(a.min, b.min), glms_vec3_maxv(a.max, b.max)};
}

static float get_half_area(KilnBox box)
{
  vec3s size = glms_vec3_sub(box.max, box.min);
  return kiln_box_is_empty(box) ? 0 : size.x * size.y + size.y * size.z + size.z * size.x;
}

static KilnBox get_box(const Builder *builder, guint place)
{
  return builder->boxes[builder->bvh.order[place]];
}

static int find_bin(KilnBox box, KilnBox centres, int axis)
{
  float share = (kiln_box_centre(box).raw[axis] - centres.min.raw[axis]) /
                (centres.max.raw[axis] - centres.min.raw[axis]);
  return (int)fminf(fmaxf(share * N_BINS, 0), N_BINS - 1);
}

typedef struct {
  int axis, last_bin; /* Of the first half. */
  float cost;
} Cut;

/* By the surface area heuristic. */
static void improve_cut(const Builder *builder, KilnBvhLink range, KilnBox centres, int axis, Cut *best)
{
  KilnBox bins[N_BINS];
  guint counts[N_BINS] = {0};
  for (int bin = 0; bin < N_BINS; bin++)
    bins[bin] = kiln_box_empty();
  for (guint place = range.first; place < range.first + range.count; place++) {
    int bin = find_bin(get_box(builder, place), centres, axis);
    bins[bin] = join(bins[bin], get_box(builder, place));
    counts[bin]++;
  }

  float areas_after[N_BINS];
  KilnBox after = kiln_box_empty(), before = kiln_box_empty();
  for (int bin = N_BINS - 1; bin >= 0; bin--) {
    areas_after[bin] = get_half_area(after);
    after = join(after, bins[bin]);
  }
  guint n_before = 0;
  for (int bin = 0; bin < N_BINS; bin++) {
    before = join(before, bins[bin]);
    n_before += counts[bin];
    float cost = get_half_area(before) * (float)n_before + areas_after[bin] * (float)(range.count - n_before);
    if (n_before > 0 && n_before < range.count && cost < best->cost)
      *best = (Cut){axis, bin, cost};
  }
}

/* Reorders the range, and returns the size of its first half. */
static guint split(Builder *builder, KilnBvhLink range, int depth)
{
  KilnBox centres = kiln_box_empty();
  for (guint place = range.first; place < range.first + range.count; place++)
    centres = kiln_box_add_point(centres, kiln_box_centre(get_box(builder, place)));

  Cut cut = {.cost = INFINITY};
  for (int axis = 0; axis < 3 && depth < HALVING_DEPTH; axis++)
    if (centres.max.raw[axis] > centres.min.raw[axis])
      improve_cut(builder, range, centres, axis, &cut);
  if (isinf(cut.cost))
    return range.count / 2;

  guint32 *order = builder->bvh.order;
  guint next = range.first;
  for (guint place = range.first; place < range.first + range.count; place++) {
    if (find_bin(get_box(builder, place), centres, cut.axis) > cut.last_bin)
      continue;
    guint32 moved = order[place];
    order[place] = order[next];
    order[next++] = moved;
  }
  return next - range.first;
}

static guint32 add_node(Builder *builder, KilnBvhLink whole, int depth)
{
  KilnBvhLink ranges[KILN_BVH_WIDTH] = {whole};
  for (int n_ranges = 1; n_ranges < KILN_BVH_WIDTH; n_ranges++) {
    KilnBvhLink *largest = &ranges[0];
    for (int i = 1; i < n_ranges; i++)
      largest = ranges[i].count > largest->count ? &ranges[i] : largest;
    if (largest->count <= builder->leaf_size)
      break;
    guint n_first = split(builder, *largest, depth);
    ranges[n_ranges] = (KilnBvhLink){largest->first + n_first, largest->count - n_first};
    largest->count = n_first;
  }

  guint32 index = builder->bvh.nodes->len;
  g_array_set_size(builder->bvh.nodes, index + 1);
  KilnBvhNode node;
  for (int i = 0; i < KILN_BVH_WIDTH; i++) {
    KilnBox box = kiln_box_empty();
    for (guint place = ranges[i].first; place < ranges[i].first + ranges[i].count; place++)
      box = join(box, get_box(builder, place));
    for (int axis = 0; axis < 3; axis++) {
      node.min[axis].raw[i] = box.min.raw[axis];
      node.max[axis].raw[i] = box.max.raw[axis];
    }
    gboolean is_leaf = ranges[i].count <= builder->leaf_size;
    node.children[i] = is_leaf ? ranges[i] : (KilnBvhLink){add_node(builder, ranges[i], depth + 1), 0};
  }
  g_array_index(builder->bvh.nodes, KilnBvhNode, index) = node;
  return index;
}

KilnBvh kiln_bvh_build(const KilnBox *boxes, guint n_boxes, guint leaf_size)
{
  Builder builder = {
      boxes, leaf_size, {g_array_new(FALSE, FALSE, sizeof(KilnBvhNode)), g_new0(guint32, MAX(n_boxes, 1))}};
  for (guint i = 0; i < n_boxes; i++)
    builder.bvh.order[i] = i;
  add_node(&builder, (KilnBvhLink){0, n_boxes}, 0);
  return builder.bvh;
}

void kiln_bvh_clear(KilnBvh *bvh)
{
  g_array_unref(bvh->nodes);
  g_free(bvh->order);
}

void kiln_bvh_walk_start(KilnBvhWalk *walk, const KilnBvh *bvh, KilnRay ray)
{
  /* Stands in for zero, whose inverse would turn a product into NaN. */
  const float least = 1e-12f;
  walk->nodes = (const KilnBvhNode *)bvh->nodes->data;
  for (int axis = 0; axis < 3; axis++) {
    float direction = ray.direction.raw[axis];
    walk->origin[axis] = glms_vec4_broadcast(ray.origin.raw[axis]);
    walk->inverse_direction[axis] = glms_vec4_broadcast(1 / (fabsf(direction) > least ? direction : least));
  }
  walk->n_waiting = 1;
  walk->waiting[0].link = (KilnBvhLink){0, 0};
  walk->waiting[0].distance = 0;
}

static void open_node(KilnBvhWalk *walk, const KilnBvhNode *node, float limit)
{
  vec4s enter = glms_vec4_zero(), leave = glms_vec4_broadcast(limit);
  for (int axis = 0; axis < 3; axis++) {
    vec4s scale = walk->inverse_direction[axis];
    const vec4s *near = scale.x < 0 ? node->max : node->min, *far = scale.x < 0 ? node->min : node->max;
    enter = glms_vec4_maxv(enter, glms_vec4_mul(glms_vec4_sub(near[axis], walk->origin[axis]), scale));
    leave = glms_vec4_minv(leave, glms_vec4_mul(glms_vec4_sub(far[axis], walk->origin[axis]), scale));
  }

  /* The nearest ends up on top. */
  guint bottom = walk->n_waiting;
  for (int i = 0; i < KILN_BVH_WIDTH; i++) {
    KilnBvhLink child = node->children[i];
    if (!(enter.raw[i] <= leave.raw[i]) || (child.first == 0 && child.count == 0))
      continue;
    guint place = walk->n_waiting++;
    for (; place > bottom && walk->waiting[place - 1].distance < enter.raw[i]; place--)
      walk->waiting[place] = walk->waiting[place - 1];
    walk->waiting[place].link = child;
    walk->waiting[place].distance = enter.raw[i];
  }
}

gboolean kiln_bvh_walk_next(KilnBvhWalk *walk, float limit, KilnBvhLink *leaf)
{
  while (walk->n_waiting > 0) {
    walk->n_waiting--;
    if (walk->waiting[walk->n_waiting].distance > limit)
      continue;
    *leaf = walk->waiting[walk->n_waiting].link;
    if (leaf->count > 0)
      return TRUE;
    open_node(walk, &walk->nodes[leaf->first], limit);
  }
  return FALSE;
}
