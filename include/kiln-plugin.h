/* Native plugins for the Kiln editor. A plugin is a shared library that defines `kiln_plugin`. It needs this
 * header alone, and links to nothing of Kiln's. Kiln's manual, in plugins.md, has a whole example.
 *
 * The structures that a plugin fills in never change within one KILN_PLUGIN_ABI. KilnPluginHost only grows at
 * its end. All text is UTF-8. */
#ifndef KILN_PLUGIN_H
#define KILN_PLUGIN_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define KILN_PLUGIN_ABI 1

/* One run of a feature. It has a thread of its own, and reads a snapshot of the project. What it changes
 * becomes one step of the history once it has succeeded. Whatever it lends lasts until the run ends. */
typedef struct KilnPluginJob KilnPluginJob;

/* One value for each vertex of a terrain, row by row from the south-west corner. */
typedef struct {
  int width, depth;
  float spacing; /* Metres from one vertex to the next. */
  float *values;
} KilnPluginGrid;

/* Only `progress` may be called from other threads. A function that fails returns 0 or NULL, and has then
 * given the job its reason, unless it says otherwise. */
typedef struct {
  size_t size; /* Of this table. Use KILN_PLUGIN_HOST_HAS before calling what a later Kiln added. */

  /* The value of a field. Every job also has "map", the path of the open map or "". An importer has "source",
   * the chosen file's name, and "name", which nothing in the project has yet. A boolean is 0 or 1, and a
   * choice is its place in the list. An unknown key gives "" and 0. */
  const char *(*get_text)(KilnPluginJob *job, const char *key);
  double (*get_number)(KilnPluginJob *job, const char *key);

  /* Takes 0 to 1. Returns 0 once the user has cancelled. */
  int (*progress)(KilnPluginJob *job, double fraction);

  /* `file` may be NULL, and `line` 0. The first returns 0, for `run` to return. The others let the job go
   * on: a check's go to Problems, and an importer's or exporter's are shown when it ends. */
  int (*fail)(KilnPluginJob *job, const char *message, const char *file, int line);
  void (*warn)(KilnPluginJob *job, const char *message, const char *file, int line);
  void (*error)(KilnPluginJob *job, const char *message, const char *file, int line);

  /* The project's files. The list is sorted, and ends with NULL. Reading a missing file gives NULL and is no
   * failure. Only commands and importers write. */
  const char *const *(*files)(KilnPluginJob *job, const char *folder, const char *suffix);
  const void *(*read)(KilnPluginJob *job, const char *path, size_t *size);
  int (*write)(KilnPluginJob *job, const char *path, const void *data, size_t size);

  /* For an importer: a file named from the folder of the chosen one. The project keeps a copy. */
  const void *(*read_source)(KilnPluginJob *job, const char *name, size_t *size);

  /* For an importer: has a program in the plugin's folder do the work, so that a crash costs nothing. It is
   * run as PROGRAM OPTIONS… -- FILE NAME FOLDER. `options` ends with NULL. */
  int (*run_converter)(KilnPluginJob *job, const char *program, const char *const *options);

  /* For an exporter: adds to the file that the user chose. */
  int (*append)(KilnPluginJob *job, const void *data, size_t size);

  /* In metres. A NULL `map` is the open one. The values are the job's own copy, and may be changed. */
  KilnPluginGrid *(*heights)(KilnPluginJob *job, const char *map);

  /* For a command, with one value for each vertex of the open map. Weights run from 0 to 1. */
  int (*set_heights)(KilnPluginJob *job, const float *metres);
  int (*paint)(KilnPluginJob *job, const char *ground, const float *weights);

  /* Calls `work` for each index below `count`, in no order, and returns when all are done. With 0 for
   * `threads` there is one for each processor. */
  void (*for_each)(KilnPluginJob *job, int count, int threads, void (*work)(int index, void *data),
                   void *data);
} KilnPluginHost;

#define KILN_PLUGIN_HOST_HAS(host, function) ((host)->size > offsetof(KilnPluginHost, function))

/* Only `key` is needed. */
typedef struct {
  const char *key, *label;
  const char *type;    /* "number" (also NULL), "integer", "boolean", "text", "choice", "height", "ground" or
                          "template". */
  const char *initial; /* As text, like "0.5" or "true". */
  double min, max;     /* No limits when they are equal. */
  const char *unit, *help;
  const char *heading;                        /* Starts a group of fields. */
  const char *const *choices, *const *labels; /* Each ends with NULL. */
} KilnPluginField;

enum {
  KILN_PLUGIN_COMMAND = 1,    /* Asks for its fields in a dialog. */
  KILN_PLUGIN_PANEL,          /* A command whose fields stay in the side pane. */
  KILN_PLUGIN_CHECK,          /* Runs with Kiln's own checks. */
  KILN_PLUGIN_IMPORTER,       /* Turns a file into any files of the project. */
  KILN_PLUGIN_MODEL_IMPORTER, /* Turns a file into the actor art/actors/NAME.xml, with a model's settings. */
  KILN_PLUGIN_EXPORTER,       /* Writes one file outside the project. */
};

typedef struct {
  int kind;
  const char *name; /* Lower-case letters, digits and hyphens. */
  const char *label, *help;

  /* Returns 0 after a failure. It may run on several threads at once, each with its own job. */
  int (*run)(const KilnPluginHost *kiln, KilnPluginJob *job);
  const KilnPluginField *fields; /* Ends with one that has no key. May be NULL. */
  const char *const *extensions; /* Of an importer's or exporter's files, without dots. Ends with NULL. */
  int needs_no_map;              /* A command or panel that works while no map is open. */
} KilnPluginFeature;

typedef struct {
  int abi;                           /* KILN_PLUGIN_ABI. */
  const KilnPluginFeature *features; /* Ends with one that has no name. */
} KilnPluginLibrary;

#ifdef _WIN32
#define KILN_PLUGIN_EXPORT __declspec(dllexport)
#else
#define KILN_PLUGIN_EXPORT __attribute__((visibility("default")))
#endif

KILN_PLUGIN_EXPORT extern const KilnPluginLibrary kiln_plugin;

#ifdef __cplusplus
}
#endif
#endif
