/* Entity templates, resolved through their parents, mixins, filters and patches. For one thread at a time. */
#pragma once
#include "shared/schema/param.h"

#define KILN_TEMPLATE_FOLDER "simulation/templates/"

/* A name that starts with this stands for pure scenery, and goes on with an actor's file. */
#define KILN_SCENERY_PREFIX "actor|"

typedef struct KilnTemplates KilnTemplates;

KilnTemplates *kiln_templates_new(KilnVfs *vfs, KilnProblems *problems);
void kiln_templates_free(KilnTemplates *templates);

/* The children of the result are components. A broken template is reported, and gives NULL. */
const KilnParam *kiln_templates_get(KilnTemplates *templates, const char *name, KilnOrigin referrer);

typedef enum {
  KILN_LAYER_BASE,  /* The template itself, or a parent. */
  KILN_LAYER_MIXIN, /* Named before a bar, or the parent of one that is. */
  KILN_LAYER_PATCH
} KilnTemplateLayerKind;

typedef struct {
  KilnTemplateLayerKind kind;
  const char *path; /* Interned. */
  const KilnXml *xml;
} KilnTemplateLayer;

/* Lends the KilnTemplateLayer of each file that was applied, in order. For a broken template there are those
 * before the fault, and `error` is set. */
const GArray *kiln_templates_get_layers(KilnTemplates *templates, const char *name, GError **error);

/* For after the file has changed, come or gone. What was lent for templates that it reaches is gone. */
void kiln_templates_forget(KilnTemplates *templates, const char *path);

/* A copy of `base` with a map's <Components> applied. */
KilnParam *kiln_templates_override(KilnTemplates *templates, const KilnParam *base, const KilnXml *xml,
                                   KilnNode overrides);

/* Sorted names. Without `all`, only those that are offered for placing. */
GPtrArray *kiln_templates_list(KilnVfs *vfs, gboolean all);

/* The name of the template in the file at `path`, or NULL. */
char *kiln_template_dup_name(const char *path);

/* The file that defines the plain template `name`. */
char *kiln_template_dup_path(KilnVfs *vfs, const char *name);

/* The template file that the patch at `path` changes, or NULL if it is no patch. */
char *kiln_template_dup_patched_path(const char *path);

/* Where `mod` keeps its changes to a template file that a lower mod supplies. */
char *kiln_template_dup_patch_path(const KilnMod *mod, const char *template_path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnTemplates, kiln_templates_free)
