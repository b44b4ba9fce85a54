/* kiln: runs a subcommand, or opens the editor. */
#include "editor/cli/cli.h"
#include "editor/cli/heightmap.h"
#include "editor/cli/plugins.h"
#include "editor/ui/application.h"
#include "shared/base/messages.h"
#include "shared/base/number.h"

#include <signal.h>

static const struct {
  const char *name;
  int (*run)(int argc, char **argv);
} commands[] = {
    {"new", kiln_cli_new},         {"check", kiln_cli_check},         {"show", kiln_cli_show},
    {"import", kiln_cli_import},   {"heightmap", kiln_cli_heightmap}, {"render", kiln_cli_render},
    {"pack", kiln_cli_pack},       {"reference", kiln_cli_reference}, {"generate", kiln_cli_generate},
    {"bake", kiln_cli_bake},       {"script", kiln_cli_script},       {"export", kiln_cli_export},
    {"plugins", kiln_cli_plugins}, {"changes", kiln_cli_changes},     {"recover", kiln_cli_recover},
    {"merge", kiln_cli_merge},
};

static const char *const usage =
    N_("Usage:\n"
       "  kiln [PROJECT [PATH]]                          open the editor\n"
       "  kiln new DIR [--template NAME | --mod-of GAME] create a project\n"
       "  kiln check PROJECT [--json] [--deep]           look for problems\n"
       "  kiln changes PROJECT [--json] [--with MOD]     list a mod's changes and conflicts\n"
       "  kiln show PROJECT PATH [--at X,Z]...           describe a map, template or actor\n"
       "  kiln import PROJECT FILE...                    turn models into actors\n"
       "  kiln import PROJECT FILE --heightmap PATH --max-height M\n"
       "                                                 make a map from a heightmap\n"
       "  kiln heightmap PROJECT PATH -o FILE            write a map's heights as PNG or raw\n"
       "  kiln generate PROJECT SCRIPT PATH [--seed N]   make a map with a random-map script\n"
       "  kiln script PROJECT FILE.lua                   edit with the editor's Lua API\n"
       "  kiln bake PROJECT PATH                         trace occlusion and lamp light into a map\n"
       "  kiln render PROJECT PATH -o PNG                draw a map, template or actor\n"
       "  kiln pack PROJECT -o GAME.kiln                 write an archive for kiln-player\n"
       "  kiln export PROJECT --target TARGET -o OUT     write a standalone game or a mod\n"
       "  kiln recover PROJECT [--list | --discard]      save the work that a crash left unsaved\n"
       "  kiln merge BASE OURS THEIRS                    merge two versions of a file into OURS\n"
       "  kiln merge --register [PROJECT]                have git merge the project's files that way\n"
       "  kiln plugins [PROJECT]                         list, enable or disable plugins\n"
       "  kiln reference PROJECT                         describe every component\n"
       "\n"
       "PROJECT is a mod folder or an archive, and PATH a file inside it.\n"
       "Each command takes --help. kiln --version prints the version.\n");

int main(int argc, char **argv)
{
  kiln_locale_init();
  kiln_messages_init();
  g_set_prgname("kiln");

  /* Passing a file-size limit must fail a save like a full disk does, not end the program. */
  signal(SIGXFSZ, SIG_IGN);

  const char *first = argc > 1 ? argv[1] : "";
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    if (g_str_equal(first, commands[i].name))
      return commands[i].run(argc - 1, argv + 1);

  if (g_str_equal(first, "--help") || g_str_equal(first, "-h")) {
    g_print("%s", _(usage));
    return EXIT_SUCCESS;
  }
  if (g_str_equal(first, "--version")) {
    g_print("kiln %s\n", KILN_VERSION);
    return EXIT_SUCCESS;
  }
  if (argc > 3 || first[0] == '-' ||
      (argc > 1 && !g_file_test(first, G_FILE_TEST_EXISTS) && strpbrk(first, "/.") == NULL)) {
    g_autofree char *message = g_strdup_printf(_("“%s” is neither a command nor a project"), first);
    return kiln_cli_wrong_call(argc > 3 && g_file_test(first, G_FILE_TEST_EXISTS) ? _("too many arguments")
                                                                                  : message);
  }
  return kiln_application_run(argc > 1 ? argv[1] : NULL, argc > 2 ? argv[2] : NULL);
}
