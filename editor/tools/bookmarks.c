#include "editor/tools/bookmarks.h"

#include "editor/document/map-edit.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/tool.h"
#include "shared/base/json.h"
#include "shared/base/number.h"

enum {
  NAME,
  KEY,
  NEW_NAME
};

static float read_number(const KilnXml *xml, KilnNode node, const char *attribute)
{
  double value = kiln_xml_number(xml, node, attribute, 0, NULL);
  return (float)CLAMP(value, -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE);
}

static KilnBookmark read_bookmark(const KilnXml *xml, KilnNode node)
{
  const char *name = kiln_xml_attribute(xml, node, "name");
  int key = (int)read_number(xml, node, "key");
  float span = read_number(xml, node, "span");
  KilnCamera camera = {
      kiln_vec3(read_number(xml, node, "x"), read_number(xml, node, "y"), read_number(xml, node, "z")),
      read_number(xml, node, "yaw"), read_number(xml, node, "pitch"),
      span > 0 ? glm_clamp(span, KILN_LEAST_SPAN, KILN_MOST_SPAN) : 0};
  return (KilnBookmark){node, name != NULL ? name : "", key >= 1 && key <= KILN_N_BOOKMARK_KEYS ? key : 0,
                        camera};
}

GArray *kiln_bookmarks_list(const KilnDocument *map)
{
  GArray *bookmarks = g_array_new(FALSE, FALSE, sizeof(KilnBookmark));
  KILN_XML_FOREACH (node, map->xml, kiln_xml_child(map->xml, kiln_xml_root(map->xml), "Bookmarks")) {
    KilnBookmark bookmark = read_bookmark(map->xml, node);
    if (kiln_xml_is(map->xml, node, "Bookmark"))
      g_array_append_val(bookmarks, bookmark);
  }
  return bookmarks;
}

/* By its name if one is given, and otherwise by its key. The result has no node if there is none. */
static KilnBookmark find(const KilnDocument *map, const char *name, int key)
{
  g_autoptr(GArray) bookmarks = kiln_bookmarks_list(map);
  for (guint i = 0; i < bookmarks->len; i++) {
    KilnBookmark bookmark = g_array_index(bookmarks, KilnBookmark, i);
    if (*name != '\0' ? g_str_equal(bookmark.name, name) : key != 0 && bookmark.key == key)
      return bookmark;
  }
  return (KilnBookmark){0};
}

static gboolean find_called_for(const KilnCall *call, KilnBookmark *bookmark, GError **error)
{
  const char *name = call->arguments[NAME].text;
  int key = (int)call->arguments[KEY].number;
  *bookmark = find(kiln_stage_get_map(call->stage), name, key);
  if (bookmark->node != 0)
    return TRUE;
  if (*name == '\0' && key != 0)
    return kiln_fail(error, NULL, 0, _("No bookmark has the key %d yet"), key);
  return kiln_fail(error, NULL, 0, _("This map has no bookmark called “%s”"), name);
}

static int find_free_key(const KilnDocument *map)
{
  for (int key = 1; key <= KILN_N_BOOKMARK_KEYS; key++)
    if (find(map, "", key).node == 0)
      return key;
  return 0;
}

static char *dup_free_name(const KilnDocument *map, int number)
{
  for (;; number++) {
    g_autofree char *name = g_strdup_printf(_("View %d"), number);
    if (find(map, name, 0).node == 0)
      return g_steal_pointer(&name);
  }
}

static KilnNode add_bookmark(KilnTransaction *transaction, KilnDocument *map, const char *name, int key)
{
  KilnNode root = kiln_xml_root(map->xml);
  KilnNode list =
      kiln_ensure_child(transaction, map, root, kiln_xml_child(map->xml, root, "Camera"), "Bookmarks");
  KilnNode node = kiln_transaction_insert(transaction, map, list, 0, "<Bookmark/>", NULL);
  g_autofree char *free_name = dup_free_name(map, MAX(key, 1));
  kiln_transaction_set_attribute(transaction, map, node, "name", *name != '\0' ? name : free_name);
  return node;
}

static void write_camera(KilnTransaction *transaction, KilnDocument *map, KilnNode node,
                         const KilnCamera *camera)
{
  const char *const names[] = {"x", "y", "z", "yaw", "pitch"};
  const float values[] = {camera->eye.x, camera->eye.y, camera->eye.z, camera->yaw, camera->pitch};
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    kiln_transaction_set_attribute(transaction, map, node, names[i], kiln_number_format(values[i]).text);
  kiln_transaction_set_attribute(transaction, map, node, "span",
                                 camera->span > 0 ? kiln_number_format(camera->span).text : NULL);
}

static gboolean set_bookmark(KilnCall *call, GError **error)
{
  KilnDocument *map = kiln_stage_get_map(call->stage);
  const char *name = call->arguments[NAME].text;
  int key = (int)call->arguments[KEY].number;
  KilnNode node = find(map, name, key).node;
  if (node == 0 && key == 0)
    key = find_free_key(map);
  KilnNode key_holder = find(map, "", key).node;

  KilnTransaction *transaction = kiln_history_begin(call->project->history, _("Set Bookmark"));
  if (node == 0)
    node = add_bookmark(transaction, map, name, key);
  if (key_holder != 0 && key_holder != node)
    kiln_transaction_set_attribute(transaction, map, key_holder, "key", NULL);
  if (key != 0)
    kiln_transaction_set_attribute(transaction, map, node, "key", kiln_number_format(key).text);
  write_camera(transaction, map, node, &kiln_stage_get_view(call->stage)->camera);
  kiln_transaction_commit(transaction);

  call->result = g_strdup(read_bookmark(map->xml, node).name);
  call->notice = g_strdup_printf(_("Bookmarked this view as “%s”"), call->result);
  return TRUE;
}

static gboolean go_to_bookmark(KilnCall *call, GError **error)
{
  KilnBookmark bookmark;
  if (!find_called_for(call, &bookmark, error))
    return FALSE;
  kiln_stage_get_view(call->stage)->camera = bookmark.camera;
  call->toolbox->navigator.is_flying &= bookmark.camera.span == 0;
  call->toolbox->is_on_ground = FALSE;
  return TRUE;
}

static gboolean remove_bookmark(KilnCall *call, GError **error)
{
  KilnDocument *map = kiln_stage_get_map(call->stage);
  KilnBookmark bookmark;
  if (!find_called_for(call, &bookmark, error))
    return FALSE;
  KilnNode list = kiln_xml_parent(map->xml, bookmark.node);
  KilnTransaction *transaction = kiln_history_begin(call->project->history, _("Remove Bookmark"));
  kiln_transaction_remove(transaction, map, bookmark.node);
  if (kiln_xml_first_child(map->xml, list) == 0)
    kiln_transaction_remove(transaction, map, list);
  kiln_transaction_commit(transaction);
  return TRUE;
}

static gboolean rename_bookmark(KilnCall *call, GError **error)
{
  KilnDocument *map = kiln_stage_get_map(call->stage);
  const char *name = call->arguments[NEW_NAME].text;
  KilnBookmark bookmark;
  if (!find_called_for(call, &bookmark, error))
    return FALSE;
  if (*name == '\0')
    return kiln_fail(error, NULL, 0, _("A bookmark needs a name"));
  KilnNode namesake = find(map, name, 0).node;
  if (namesake != 0 && namesake != bookmark.node)
    return kiln_fail(error, NULL, 0, _("Another bookmark is already called “%s”"), name);

  KilnTransaction *transaction = kiln_history_begin(call->project->history, _("Rename Bookmark"));
  kiln_transaction_set_attribute(transaction, map, bookmark.node, "name", name);
  kiln_transaction_commit(transaction);
  return TRUE;
}

static gboolean list_bookmarks(KilnCall *call, GError **error)
{
  g_autoptr(GArray) bookmarks = kiln_bookmarks_list(kiln_stage_get_map(call->stage));
  g_autoptr(JsonNode) root = json_node_new(JSON_NODE_ARRAY);
  json_node_take_array(root, json_array_new());
  for (guint i = 0; i < bookmarks->len; i++) {
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "name", g_array_index(bookmarks, KilnBookmark, i).name);
    json_object_set_int_member(object, "key", g_array_index(bookmarks, KilnBookmark, i).key);
    json_array_add_object_element(json_node_get_array(root), object);
  }
  call->result = json_to_string(root, FALSE);
  return TRUE;
}

static const KilnField parameters[] = {
    [NAME] = {.key = "name",
              .type = KILN_FIELD_TEXT,
              .help = N_("The bookmark’s name; with none, the key picks it")},
    [KEY] = {.key = "key",
             .type = KILN_FIELD_INTEGER,
             .max = KILN_N_BOOKMARK_KEYS,
             .help =
                 N_("The digit that recalls it with Ctrl; a new bookmark takes the first free one for 0")},
    [NEW_NAME] = {.key = "new_name", .type = KILN_FIELD_TEXT, .help = N_("What to call it from now on")},
};

const KilnCommand kiln_bookmark_commands[] = {
    {.name = "set-bookmark",
     .label = N_("Bookmark This View"),
     .help = N_("Keep this view in the map, as a new bookmark or in place of an old one"),
     .icon = "bookmark-new-symbolic",
     .section = KILN_SECTION_VIEW,
     .parameters = parameters,
     .n_parameters = 2,
     .run = set_bookmark},
    {.name = "go-to-bookmark",
     .label = N_("Go to Bookmark"),
     .help = N_("Put the camera where a bookmark has it"),
     .section = KILN_SECTION_VIEW,
     .is_unlisted = TRUE,
     .parameters = parameters,
     .n_parameters = 2,
     .run = go_to_bookmark},
    {.name = "rename-bookmark",
     .label = N_("Rename Bookmark"),
     .help = N_("Give a bookmark another name"),
     .section = KILN_SECTION_VIEW,
     .is_unlisted = TRUE,
     .parameters = parameters,
     .n_parameters = 3,
     .run = rename_bookmark},
    {.name = "remove-bookmark",
     .label = N_("Remove Bookmark"),
     .help = N_("Remove a bookmark from the map"),
     .section = KILN_SECTION_VIEW,
     .is_unlisted = TRUE,
     .parameters = parameters,
     .n_parameters = 2,
     .run = remove_bookmark},
    {.name = "list-bookmarks",
     .label = N_("List Bookmarks"),
     .help = N_("Give the name and the key of each bookmark"),
     .section = KILN_SECTION_VIEW,
     .is_unlisted = TRUE,
     .run = list_bookmarks},
    {NULL},
};
