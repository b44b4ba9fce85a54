#include "runtime/gui/kit-private.h"

#include "runtime/render/scene.h"

KilnGuiUnits kiln_gui_units_read(KilnVfs *vfs, KilnProblems *problems)
{
  JsonObject *setting = kiln_json_get_object(kiln_vfs_find_setting(vfs, "gui"), "gui");
  double width = kiln_json_get_number(setting, "width", KILN_STANDARD_WIDTH);
  double height = kiln_json_get_number(setting, "height", KILN_STANDARD_HEIGHT);
  const char *fit = kiln_json_get_string(setting, "fit", "expand");
  const KilnGuiAttributeInfo *range = &kiln_gui_attributes[KILN_GUI_UNITS];
  KilnOrigin origin = {g_intern_static_string("mod.json")};

  KilnGuiUnits units = {(float)width, (float)height, strcmp(fit, "letterbox") == 0};
  if (!units.is_letterboxed && strcmp(fit, "expand") != 0)
    kiln_problems_add(problems, KILN_SEVERITY_ERROR, origin,
                      _("the GUI's “fit” must be expand or letterbox, not “%s”"), fit);
  if (MIN(width, height) >= range->min && MAX(width, height) <= range->max)
    return units;
  kiln_problems_add(problems, KILN_SEVERITY_ERROR, origin,
                    _("the GUI's width and height must be from %g to %g"), range->min, range->max);
  return (KilnGuiUnits){KILN_STANDARD_WIDTH, KILN_STANDARD_HEIGHT, units.is_letterboxed};
}

KilnGuiKit *kiln_gui_kit_new(const KilnGuiKitDesc *desc)
{
  KilnGuiKit *kit = g_new0(KilnGuiKit, 1);
  kit->desc = *desc;
  kit->units = kiln_gui_units_read(desc->vfs, desc->problems);
  kit->styles = kiln_styles_load(desc->vfs, kit->units.height, desc->problems);
  kit->retired_lists = g_ptr_array_new_with_free_func((GDestroyNotify)kiln_draw_list_free);
  kit->retired_scenes = g_ptr_array_new_with_free_func((GDestroyNotify)kiln_scene_free);
  kit->target = (vec2s){{KILN_STANDARD_WIDTH, KILN_STANDARD_HEIGHT}};
  for (int i = 0; i < KILN_N_GUI_ATTRIBUTES; i++)
    if (!kiln_gui_value_parse(i, kiln_gui_attributes[i].initial, KILN_STANDARD_HEIGHT, &kit->defaults[i],
                              NULL))
      g_error("The default of “%s” is malformed", kiln_gui_attributes[i].name);
  return kit;
}

void kiln_gui_kit_free(KilnGuiKit *kit)
{
  if (kit == NULL)
    return;
  for (int i = 0; i < KILN_N_GUI_ATTRIBUTES; i++)
    kiln_gui_value_clear(&kit->defaults[i]);
  g_ptr_array_unref(kit->retired_lists);
  g_ptr_array_unref(kit->retired_scenes);
  g_clear_pointer(&kit->studio, kiln_world_free);
  kiln_styles_free(kit->styles);
  g_free(kit);
}

KilnGuiUnits kiln_gui_kit_get_units(const KilnGuiKit *kit)
{
  return kit->units;
}

KilnGuiFrame kiln_gui_units_fit(KilnGuiUnits units, float width_pixels, float height_pixels)
{
  float scale = fminf(fmaxf(width_pixels, 1) / units.width, fmaxf(height_pixels, 1) / units.height);
  if (!units.is_letterboxed)
    return (KilnGuiFrame){{0, 0, width_pixels, height_pixels}, scale};
  float width = roundf(units.width * scale), height = roundf(units.height * scale);
  return (KilnGuiFrame){
      {floorf((width_pixels - width) / 2), floorf((height_pixels - height) / 2), width, height}, scale};
}

KilnAsset *kiln_gui_kit_get_picture(KilnGuiKit *kit, const char *name, KilnOrigin origin)
{
  if (name[0] == '\0')
    return NULL;
  char path[1024];
  g_snprintf(path, sizeof path, KILN_GUI_PICTURE_FOLDER "%s", name);
  return kiln_assets_get(kit->desc.assets, KILN_ASSET_TEXTURE,
                         (KilnReference){g_intern_string(path), origin});
}

void kiln_gui_kit_show_focus(KilnGuiKit *kit)
{
  kit->shows_focus = TRUE;
}
