#include "editor/assets/template-picture.h"

#include "runtime/gui/kit.h"

const char *kiln_template_find_picture(const KilnWorld *world, const KilnParam *values)
{
  const char *path = NULL;
  for (guint i = 0; i < kiln_param_count(values); i++) {
    const KilnParam *component = values->children->pdata[i];
    const KilnDescription *description = kiln_world_find_description(world, component->name);
    for (guint n = 0; description != NULL && n < description->n_fields; n++) {
      const KilnField *field = &description->fields[n];
      if (field->type != KILN_FIELD_FILE || field->folder == NULL ||
          !g_str_has_prefix(field->folder, KILN_GUI_PICTURE_FOLDER))
        continue;
      const char *name = kiln_param_get(component, field->key, kiln_field_get_initial(field));
      if (*name != '\0')
        return kiln_path_intern(field->folder, name);
      path = "";
    }
  }
  return path;
}

gboolean kiln_template_has_actor(const KilnParam *values)
{
  return *kiln_param_get(values, "VisualActor/Actor", "") != '\0';
}
