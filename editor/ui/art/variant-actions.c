#include "editor/ui/art/variant-actions.h"

#include "editor/art/actor-edit.h"

/* Lives as long as its group of actions. */
typedef struct {
  KilnArtPage *page;
  KilnFitting *fitting;
} Owner;

static void add_variant(KilnArtEdit edit, KilnFitting *fitting, guint group)
{
  fitting->group = group;
  fitting->variant = kiln_actor_add_variant(edit, fitting->outline, group);
}

static void duplicate_variant(KilnArtEdit edit, KilnFitting *fitting, guint group)
{
  fitting->variant = kiln_actor_duplicate_variant(edit, fitting->outline, group, fitting->variant);
}

static void raise_variant(KilnArtEdit edit, KilnFitting *fitting, guint group)
{
  g_autofree char *variants = kiln_actor_dup_variants(fitting->outline, group);
  kiln_address_swap(edit, variants, --fitting->variant);
}

static void lower_variant(KilnArtEdit edit, KilnFitting *fitting, guint group)
{
  g_autofree char *variants = kiln_actor_dup_variants(fitting->outline, group);
  kiln_address_swap(edit, variants, fitting->variant++);
}

static void remove_variant(KilnArtEdit edit, KilnFitting *fitting, guint group)
{
  if (kiln_actor_outline_count_variants(fitting->outline, group) == 1)
    kiln_fitting_reseed(fitting, fitting->seed);
  kiln_actor_remove_variant(edit, fitting->outline, group, fitting->variant);
}

static void add_group(KilnArtEdit edit, KilnFitting *fitting, guint unused)
{
  fitting->group = kiln_actor_add_group(edit, fitting->outline);
  fitting->variant = 0;
}

static void select_group(KilnFitting *fitting, guint group)
{
  kiln_fitting_reseed(fitting, fitting->seed);
  fitting->group = group;
}

static void duplicate_group(KilnArtEdit edit, KilnFitting *fitting, guint group)
{
  g_autofree char *groups = kiln_actor_dup_groups(fitting->outline);
  kiln_address_duplicate(edit, groups, group);
  select_group(fitting, group + 1);
}

static void raise_group(KilnArtEdit edit, KilnFitting *fitting, guint group)
{
  g_autofree char *groups = kiln_actor_dup_groups(fitting->outline);
  kiln_address_swap(edit, groups, group - 1);
  select_group(fitting, group - 1);
}

static void lower_group(KilnArtEdit edit, KilnFitting *fitting, guint group)
{
  g_autofree char *groups = kiln_actor_dup_groups(fitting->outline);
  kiln_address_swap(edit, groups, group);
  select_group(fitting, group + 1);
}

static void remove_group(KilnArtEdit edit, KilnFitting *fitting, guint group)
{
  g_autofree char *groups = kiln_actor_dup_groups(fitting->outline);
  g_autofree char *address = kiln_address_dup_item(groups, group);
  kiln_address_remove(edit, address);
  select_group(fitting, group);
}

typedef struct {
  const char *name, *step_name;
  void (*run)(KilnArtEdit edit, KilnFitting *fitting, guint group);
  gboolean takes_group;
} Action;

static const Action all_actions[] = {
    {"add", N_("Add Variant"), add_variant, TRUE},
    {"duplicate", N_("Duplicate Variant"), duplicate_variant},
    {"raise", N_("Move Variant Up"), raise_variant},
    {"lower", N_("Move Variant Down"), lower_variant},
    {"remove", N_("Remove Variant"), remove_variant},
    {"add-group", N_("Add Group"), add_group},
    {"duplicate-group", N_("Duplicate Group"), duplicate_group, TRUE},
    {"raise-group", N_("Move Group Up"), raise_group, TRUE},
    {"lower-group", N_("Move Group Down"), lower_group, TRUE},
    {"remove-group", N_("Remove Group"), remove_group, TRUE},
};

static const Action *find_action(const char *name)
{
  const Action *action = all_actions;
  while (!g_str_equal(action->name, name))
    action++;
  return action;
}

/* Typing that was under way may have changed the outline. */
static void activate(GAction *activated, GVariant *parameter, Owner *owner)
{
  const Action *action = find_action(g_action_get_name(activated));
  KilnFitting *fitting = owner->fitting;
  KilnArtEdit edit;
  if (!kiln_art_page_begin_edit(owner->page, _(action->step_name), &edit))
    return;
  kiln_art_page_refresh(owner->page);
  guint group = parameter != NULL ? g_variant_get_uint32(parameter) : fitting->group;
  if (g_action_get_enabled(activated) && (parameter == NULL || group < fitting->outline->groups->len))
    action->run(edit, fitting, group);
  kiln_art_page_end_edit(owner->page);
}

GSimpleActionGroup *kiln_variant_actions_new(KilnArtPage *page, KilnFitting *fitting)
{
  GSimpleActionGroup *actions = g_simple_action_group_new();
  Owner *owner = g_new(Owner, 1);
  *owner = (Owner){page, fitting};
  g_object_set_data_full(G_OBJECT(actions), "owner", owner, g_free);
  for (gsize i = 0; i < G_N_ELEMENTS(all_actions); i++) {
    g_autoptr(GSimpleAction) action =
        g_simple_action_new(all_actions[i].name, all_actions[i].takes_group ? G_VARIANT_TYPE_UINT32 : NULL);
    g_signal_connect(action, "activate", G_CALLBACK(activate), owner);
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
  }
  return actions;
}

static void enable(GSimpleActionGroup *actions, const char *name, gboolean is_enabled)
{
  g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(actions), name)),
                              is_enabled);
}

void kiln_variant_actions_update(GSimpleActionGroup *actions)
{
  const KilnFitting *fitting = ((Owner *)g_object_get_data(G_OBJECT(actions), "owner"))->fitting;
  gboolean has_selection = kiln_fitting_get_selected(fitting) != NULL;
  guint count = kiln_actor_outline_count_variants(fitting->outline, fitting->group);
  enable(actions, "add-group", fitting->outline->body != NULL);
  enable(actions, "duplicate", has_selection);
  enable(actions, "remove", has_selection);
  enable(actions, "raise", has_selection && fitting->variant > 0);
  enable(actions, "lower", has_selection && fitting->variant + 1 < count);
}

static void add_item(GMenu *menu, const char *name, guint group)
{
  g_autofree char *detailed = g_strdup_printf("variants.%s(uint32 %u)", name, group);
  g_menu_append(menu, _(find_action(name)->step_name), detailed);
}

GMenuModel *kiln_variant_actions_dup_group_menu(const KilnFitting *fitting, guint group)
{
  GMenu *menu = g_menu_new();
  add_item(menu, "duplicate-group", group);
  if (group > 0)
    add_item(menu, "raise-group", group);
  if (group + 1 < fitting->outline->groups->len)
    add_item(menu, "lower-group", group);
  add_item(menu, "remove-group", group);
  return G_MENU_MODEL(menu);
}
