/* A command is described once. Its menu entry, its keys, its line in the command palette, the dialog that
 * asks for its parameters and its Lua function all come from that description. */
#pragma once
#include "editor/tools/toolbox.h"

enum {
  KILN_MAX_PARAMETERS = 16
};

/* The part of the main menu, and of the list of shortcuts, that a command belongs to. */
typedef enum {
  KILN_SECTION_PROJECT,
  KILN_SECTION_EDIT,
  KILN_SECTION_ARRANGE,
  KILN_SECTION_MAP,
  KILN_SECTION_VIEW,
  KILN_SECTION_PLAY,
  KILN_SECTION_TOOLS, /* In no menu. */
  KILN_N_SECTIONS
} KilnSection;

typedef struct KilnCommand KilnCommand;

typedef struct {
  const KilnCommand *command;
  KilnProject *project;
  KilnStage *stage; /* These two are NULL only for a command that needs no map. */
  KilnToolbox *toolbox;
  KilnValue arguments[KILN_MAX_PARAMETERS]; /* In the order of the parameters. Text is lent, not interned. */
  gboolean is_given[KILN_MAX_PARAMETERS];   /* Otherwise the argument is the parameter's initial value. */

  /* A command may set these. The caller frees them. */
  char *notice;       /* To tell the user in passing. */
  char *result;       /* What a script gets back. */
  char *map_to_show;  /* A path. */
  char *file_to_show; /* The path of any other file, which only the window opens. */
} KilnCall;

struct KilnCommand {
  const char *name;  /* In kebab case. The action is "project.NAME", and Lua's name has underscores. */
  const char *label; /* In header capitals, with no ellipsis. This and `help` are to be translated. */
  const char *help, *icon;
  const char *keys; /* As GTK spells a shortcut trigger, or NULL. */
  KilnSection section;
  gboolean is_unlisted; /* Only scripts and the panes that supply its arguments reach it. */
  gboolean needs_no_map;
  const KilnField
      *parameters; /* Keys are in snake case. The window asks for them before it runs the command. */
  guint n_parameters;
  gboolean (*is_enabled)(
      KilnToolbox *toolbox);               /* NULL for always. Called after every change, so keep it cheap. */
  gboolean (*is_on)(KilnToolbox *toolbox); /* Makes it a switch. */

  /* At most one step of the history. After a failure nothing has changed. */
  gboolean (*run)(KilnCall *call, GError **error);
  int variant; /* Tells apart commands that share a `run`. */
};

/* With every argument at its initial value. `toolbox` may be NULL. */
KilnCall kiln_call_init(const KilnCommand *command, KilnProject *project, KilnToolbox *toolbox);
void kiln_call_clear(KilnCall *call);

/* Fails for an unknown key or a value that the parameter does not allow. `text` must outlive the call. */
gboolean kiln_call_set_argument(KilnCall *call, const char *key, const char *text, GError **error);

gboolean kiln_command_is_available(const KilnCommand *command, KilnToolbox *toolbox);

/* Ends any gesture first. Fails, saying so, if the command is not available. */
gboolean kiln_call_run(KilnCall *call, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KilnCall, kiln_call_clear)
