/* One setting of the open map's environment: its label and a control that edits the map as it moves. */
#pragma once
#include "editor/ui/session.h"
#include "shared/formats/environment-settings.h"

#define KILN_TYPE_SETTING_ROW (kiln_setting_row_get_type())
G_DECLARE_FINAL_TYPE(KilnSettingRow, kiln_setting_row, KILN, SETTING_ROW, GtkGrid)

/* `labels` keeps the labels of all rows equally wide. */
KilnSettingRow *kiln_setting_row_new(KilnSession *session, const KilnSetting *setting, GtkSizeGroup *labels);
void kiln_setting_row_show(KilnSettingRow *self, const KilnEnvironment *environment);
