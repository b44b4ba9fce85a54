/* Dialogues are checked together, since one may set the facts that another tests. */
#include "editor/check/checker.h"

#include "editor/dialogue/flaws.h"
#include "editor/dialogue/story-index.h"

static void check_facts(KilnProblems *problems, const KilnStoryIndex *index, const KilnStep *step)
{
  g_autoptr(GHashTable) read = g_hash_table_new(NULL, NULL);
  kiln_step_collect_facts(step, KILN_FACTS_READ, read);
  g_autoptr(GPtrArray) names = kiln_names_list(read);
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *doubt = kiln_story_index_dup_doubt(index, names->pdata[i], NULL);
    if (doubt != NULL)
      kiln_problems_add(problems, KILN_SEVERITY_WARNING, step->origin, "%s", doubt);
  }
}

static void check_dialogue(KilnChecker *checker, const KilnStoryIndex *index, const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(KilnXml) xml = kiln_xml_load_content(checker->vfs, path, "Dialogue", &error);
  if (xml == NULL) {
    kiln_problems_add_error(checker->problems, error, (KilnOrigin){g_intern_string(path)});
    return;
  }
  g_autoptr(KilnDialogue) dialogue = kiln_dialogue_read(xml, checker->problems);
  g_autoptr(GArray) flaws = kiln_dialogue_find_flaws(dialogue);
  for (guint i = 0; i < flaws->len; i++) {
    KilnStepFlaw flaw = g_array_index(flaws, KilnStepFlaw, i);
    KilnOrigin origin = flaw.step != NULL ? flaw.step->origin : kiln_xml_origin(xml, kiln_xml_root(xml));
    kiln_problems_add(checker->problems, KILN_SEVERITY_WARNING, origin, "%s", flaw.text);
  }
  for (guint i = 0; i < dialogue->steps->len; i++)
    check_facts(checker->problems, index, dialogue->steps->pdata[i]);
}

void kiln_check_dialogues(KilnChecker *checker)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(checker->vfs, KILN_DIALOGUE_FOLDER, ".xml");
  g_autoptr(KilnStoryIndex) index =
      paths->len > 0 ? kiln_story_index_new(checker->vfs, checker->world, NULL) : NULL;
  for (guint i = 0; i < paths->len; i++)
    check_dialogue(checker, index, paths->pdata[i]);
}
