/* json-glib, with located errors and lookups that tolerate missing or mistyped members. */
#pragma once
#include <json-glib/json-glib.h>

/* `first_line` is the line of `path` on which `text` starts. The root must be an object. */
JsonObject *kiln_json_parse_object(const char *path, int first_line, const char *text, gsize length,
                                   GError **error);

/* The same for a file on the disk. */
JsonObject *kiln_json_read_object(const char *filename, GError **error);

/* Each accepts a NULL `object`, and lends its result. */
const char *kiln_json_get_string(JsonObject *object, const char *key, const char *fallback);
double kiln_json_get_number(JsonObject *object, const char *key, double fallback);
gboolean kiln_json_get_boolean(JsonObject *object, const char *key, gboolean fallback);
JsonObject *kiln_json_get_object(JsonObject *object, const char *key);
JsonArray *kiln_json_get_array(JsonObject *object, const char *key);

/* Indented, with a final newline. */
char *kiln_json_format(JsonObject *object);
