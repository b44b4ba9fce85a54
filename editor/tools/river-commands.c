/* Commands on the selected river. */
#include "editor/tools/catalogue.h"
#include "editor/tools/river-edit.h"

static gboolean find_selected_river(KilnStage *stage, KilnWaterSource *river)
{
  return kiln_stage_find_river(stage, kiln_stage_get_last_selected(stage), river);
}

static gboolean has_river(KilnToolbox *toolbox)
{
  KilnWaterSource river;
  return find_selected_river(kiln_toolbox_get_stage(toolbox), &river);
}

static gboolean dig(KilnCall *call, GError **error)
{
  KilnWaterSource river;
  find_selected_river(call->stage, &river);
  KilnTransaction *transaction = kiln_history_begin(call->project->history, _("Dig River Bed"));
  kiln_river_dig_bed(transaction, call->stage, &river);
  kiln_transaction_commit(transaction);
  return TRUE;
}

const KilnCommand kiln_river_commands[] = {
    {.name = "dig-river",
     .label = N_("Dig Bed"),
     .help = N_("Lower the ground into a bed that holds the selected river and only runs downhill"),
     .section = KILN_SECTION_MAP,
     .is_enabled = has_river,
     .run = dig},
    {NULL},
};
