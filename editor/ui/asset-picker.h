/* A button with a file's thumbnail and name. It opens a searchable grid of the files that would do, and takes
 * one that is dropped on it. It emits "chosen" (name) when the user picks one, with "" for none. */
#pragma once
#include "editor/ui/asset-drag.h"
#include "editor/ui/thumbnails.h"

#define KILN_TYPE_ASSET_PICKER (kiln_asset_picker_get_type())
G_DECLARE_FINAL_TYPE(KilnAssetPicker, kiln_asset_picker, KILN, ASSET_PICKER, GtkBox)

/* Everything is copied. */
typedef struct {
  const char *name;  /* The button's as a widget. The search field is NAME-search, a tile NAME-search/FILE. */
  const char *label; /* Translated, for screen readers. */
  const char *folder;       /* What names are relative to: "" or ending in a slash. */
  const char *within;       /* A folder below that to which the choice is limited, from the root; or NULL. */
  const char *extensions;   /* With dots, between spaces; or NULL for any. See the lists below. */
  gboolean omits_extension; /* Names lack it, as a template's does. There must be just one. */
  gboolean is_required;     /* "None" is not offered. */
  const char *none_label;   /* Translated, to stand in place of "None"; or NULL. */
} KilnAssetPickerDesc;

#define KILN_MESH_EXTENSIONS ".kmesh .dae .pmd"
#define KILN_CLIP_EXTENSIONS ".kanim .dae .psa"
#define KILN_TEXTURE_EXTENSIONS ".png .dds .jpg .jpeg .tga"
#define KILN_SOUND_EXTENSIONS ".ogg"

KilnAssetPicker *kiln_asset_picker_new(KilnSession *session, KilnThumbnails *thumbnails,
                                       const KilnAssetPickerDesc *desc);

/* Emits nothing. NULL and "" are none. A name with no file is shown as an error. */
void kiln_asset_picker_set_value(KilnAssetPicker *self, const char *name);
const char *kiln_asset_picker_get_value(KilnAssetPicker *self);
