#include "shared/formats/camera-path.h"

#define LOOK_AHEAD_METRES 10.0f
#define LOOK_AHEAD_SECONDS 0.2

static void path_free(gpointer data)
{
  g_array_unref(((KilnCameraPath *)data)->nodes);
  g_free(data);
}

/* In doubles, because a script may base a timer on it. */
static double read_in_range(const KilnXml *map, KilnNode node, const char *attribute, double fallback,
                            double least, double most, KilnProblems *problems)
{
  double value = kiln_xml_number(map, node, attribute, fallback, problems);
  if (value >= least && value <= most)
    return value;
  kiln_problems_add(problems, KILN_SEVERITY_ERROR, kiln_xml_origin(map, node), _("%s must be from %g to %g"),
                    attribute, least, most);
  return fallback;
}

static gboolean read_point(const KilnXml *map, KilnNode parent, const char *name, vec3s *point,
                           KilnProblems *problems)
{
  const char *const axes[] = {"x", "y", "z"};
  kiln_xml_report_repeats(map, parent, (const char *const[]){name, NULL}, KILN_SEVERITY_WARNING, problems);
  KilnNode node = kiln_xml_child(map, parent, name);
  for (gsize i = 0; i < G_N_ELEMENTS(axes); i++)
    point->raw[i] =
        (float)read_in_range(map, node, axes[i], 0, -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE, problems);
  return node != 0;
}

static KilnCameraPath *read_path(const KilnXml *map, KilnNode element, KilnProblems *problems)
{
  const char *name = kiln_xml_attribute(map, element, "name");
  KilnCameraPath *path = g_new(KilnCameraPath, 1);
  *path = (KilnCameraPath){g_intern_string(name != NULL ? name : ""), element,
                           read_in_range(map, element, "timescale", 1, 0.01, 100, problems),
                           g_array_new(FALSE, FALSE, sizeof(KilnPathNode))};
  double seconds = 0;
  KILN_XML_FOREACH (child, map, element) {
    if (!kiln_xml_is(map, child, "Node"))
      continue;
    double delay = read_in_range(map, child, "deltatime", 0, 0, KILN_MOST_NODE_SECONDS, problems);
    if (path->nodes->len > 0)
      seconds += delay / path->timescale;
    KilnPathNode node = {child, seconds};
    node.has_eye = read_point(map, child, "Position", &node.eye, problems);
    node.has_target = read_point(map, child, "Target", &node.target, problems);
    g_array_append_val(path->nodes, node);
  }
  return path;
}

GPtrArray *kiln_map_read_camera_paths(const KilnXml *map, KilnProblems *problems)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func(path_free);
  KILN_XML_FOREACH (element, map, kiln_xml_child(map, kiln_xml_root(map), "Paths")) {
    if (!kiln_xml_is(map, element, "Path"))
      continue;
    KilnCameraPath *path = read_path(map, element, problems);
    if (kiln_camera_paths_find(paths, path->name) != NULL)
      kiln_problems_add(problems, KILN_SEVERITY_WARNING, kiln_xml_origin(map, element),
                        _("an earlier camera path is also called “%s”"), path->name);
    g_ptr_array_add(paths, path);
  }
  return paths;
}

const KilnCameraPath *kiln_camera_paths_find(const GPtrArray *paths, const char *name)
{
  for (guint i = 0; i < paths->len; i++)
    if (g_strcmp0(((const KilnCameraPath *)paths->pdata[i])->name, name) == 0)
      return paths->pdata[i];
  return NULL;
}

double kiln_camera_path_get_seconds(const KilnCameraPath *path)
{
  return path->nodes->len > 0 ? g_array_index(path->nodes, KilnPathNode, path->nodes->len - 1).seconds : 0;
}

typedef struct {
  double seconds;
  vec3s at;
} Key;

static GArray *list_keys(const KilnCameraPath *path, gboolean of_target)
{
  GArray *keys = g_array_new(FALSE, FALSE, sizeof(Key));
  for (guint i = 0; i < path->nodes->len; i++) {
    const KilnPathNode *node = &g_array_index(path->nodes, KilnPathNode, i);
    Key key = {node->seconds, of_target ? node->target : node->eye};
    if (of_target ? node->has_target : node->has_eye)
      g_array_append_val(keys, key);
  }
  return keys;
}

/* Metres a second: between the directions of the two legs, at the speed of the slower, so that nothing
 * overshoots. The flight is at rest at its ends, and on both sides of a cut. */
static vec3s get_velocity(const GArray *keys, guint number)
{
  const Key *key = &g_array_index(keys, Key, number);
  if (number == 0 || number + 1 == keys->len || key[-1].seconds == key->seconds ||
      key[1].seconds == key->seconds)
    return glms_vec3_zero();
  vec3s arriving =
      glms_vec3_divs(glms_vec3_sub(key->at, key[-1].at), (float)(key->seconds - key[-1].seconds));
  vec3s leaving = glms_vec3_divs(glms_vec3_sub(key[1].at, key->at), (float)(key[1].seconds - key->seconds));
  float speed = fminf(glms_vec3_norm(arriving), glms_vec3_norm(leaving));
  return glms_vec3_scale_as(glms_vec3_add(glms_vec3_normalize(arriving), glms_vec3_normalize(leaving)),
                            speed);
}

static vec3s glide(const GArray *keys, double seconds)
{
  guint leg = 0;
  while (leg + 1 < keys->len && g_array_index(keys, Key, leg + 1).seconds <= seconds)
    leg++;
  const Key *from = &g_array_index(keys, Key, leg), *to = from + 1;
  if (leg + 1 == keys->len || seconds <= from->seconds)
    return from->at;

  float duration = (float)(to->seconds - from->seconds), share = (float)(seconds - from->seconds) / duration;
  vec3s leaving = glms_vec3_scale(get_velocity(keys, leg), duration);
  vec3s arriving = glms_vec3_scale(get_velocity(keys, leg + 1), duration), point;
  for (int axis = 0; axis < 3; axis++)
    point.raw[axis] =
        glm_hermite(share, from->at.raw[axis], leaving.raw[axis], arriving.raw[axis], to->at.raw[axis]);
  return point;
}

gboolean kiln_camera_path_locate(const KilnCameraPath *path, double seconds, vec3s *eye, vec3s *target)
{
  g_autoptr(GArray) eyes = list_keys(path, FALSE), targets = list_keys(path, TRUE);
  if (eyes->len == 0)
    return FALSE;
  *eye = glide(eyes, seconds);
  if (targets->len > 0) {
    *target = glide(targets, seconds);
    return TRUE;
  }

  vec3s ahead =
      glms_vec3_sub(glide(eyes, seconds + LOOK_AHEAD_SECONDS), glide(eyes, seconds - LOOK_AHEAD_SECONDS));
  if (glms_vec3_norm2(ahead) == 0)
    ahead = kiln_vec3(0, 0, 1);
  *target = glms_vec3_add(*eye, glms_vec3_scale_as(ahead, LOOK_AHEAD_METRES));
  return TRUE;
}

gboolean kiln_camera_path_get_camera(const KilnCameraPath *path, double seconds, KilnCamera *camera)
{
  vec3s eye, target;
  if (!kiln_camera_path_locate(path, seconds, &eye, &target))
    return FALSE;
  vec3s sight = glms_vec3_sub(target, eye);
  *camera = (KilnCamera){eye, atan2f(sight.x, sight.z), atan2f(-sight.y, hypotf(sight.x, sight.z))};
  return TRUE;
}
