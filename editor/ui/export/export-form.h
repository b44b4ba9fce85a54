/* The choices of the Export dialog: a list of targets beside the settings of the chosen one. They are
 * remembered for each project. */
#pragma once
#include "editor/export/export.h"
#include "editor/project/manifest.h"
#include "editor/ui/assets/browser.h"

typedef struct KilnExportForm KilnExportForm;

/* It lives as long as its widget. `changed` is called with `data` after each change of a choice. */
KilnExportForm *kiln_export_form_new(KilnBrowser *browser, void (*changed)(gpointer data), gpointer data);
GtkWidget *kiln_export_form_get_widget(KilnExportForm *form);

/* Whether the choices can be exported. If not, the form is showing why. */
gboolean kiln_export_form_is_complete(KilnExportForm *form);

/* The strings of these are lent until a choice changes. Of the description, only the choices are filled in.
 */
const KilnExportTarget *kiln_export_form_get_target(KilnExportForm *form);
KilnExportDesc kiln_export_form_get_desc(KilnExportForm *form);
KilnManifestIdentity kiln_export_form_get_identity(KilnExportForm *form);

void kiln_export_form_remember(KilnExportForm *form);
