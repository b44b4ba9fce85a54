/* A new project with its island open, for tests of tools and commands that need no display. */
#pragma once
#include "editor/tools/catalogue.h"

#define MAP "maps/island.xml"

enum {
  WIDTH = 800,
  HEIGHT = 600
};

typedef struct {
  char *folder;
  KilnProject *project;
  KilnStage *stage;
  KilnToolbox *toolbox;
} Fixture;

void add_editing_test(const char *path, void (*test)(Fixture *fixture, gconstpointer unused));

void open_project(Fixture *fixture);
void close_project(Fixture *fixture);

/* Takes the place of the open map. */
void open_map(Fixture *fixture, const char *path);

/* The left button, at a pixel of the view. */
void point(Fixture *fixture, KilnPointerAction action, float x, float y);

/* Presses, moves and releases, at metres on the map. */
void drag_on_map(Fixture *fixture, float from_x, float from_z, float to_x, float to_z);

/* Keys and texts follow in turn, up to a NULL. The second asserts success, and gives the command's result. */
void use_tool(Fixture *fixture, const char *name, ...) G_GNUC_NULL_TERMINATED;
const char *run_command(Fixture *fixture, const char *name, ...) G_GNUC_NULL_TERMINATED;

/* The world that followed the edits must agree with one that Play would load. */
void assert_world_is_current(Fixture *fixture);
