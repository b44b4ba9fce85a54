/* The fields that a plugin declares, as cards of controls. */
#pragma once
#include "editor/plugins/plugin.h"
#include "editor/ui/thumbnails.h"

/* It starts with the values that the feature was last used with. Each control is named "plugin-KEY". */
GtkWidget *kiln_plugin_form_new(KilnSession *session, KilnThumbnails *thumbnails, const KilnFeature *feature);

/* Keys and texts in turn. */
GStrv kiln_plugin_form_dup_arguments(GtkWidget *widget);

/* Keeps its values for the next form of that feature. */
void kiln_plugin_form_remember(GtkWidget *widget);

/* For the Tool pane: the row of a plugin's option that names a ground or a template. NULL for any other. */
GtkWidget *kiln_plugin_option_row_new(KilnSession *session, KilnThumbnails *thumbnails, const KilnTool *tool,
                                      const KilnOption *option, GtkSizeGroup *labels);
