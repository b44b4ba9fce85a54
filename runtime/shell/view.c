/* Between the game's units, the view and the world. */
#include "runtime/render/pick.h"
#include "runtime/shell/shell-private.h"

KilnGuiFrame kiln_gui_get_frame(const KilnShell *shell)
{
  return kiln_gui_units_fit(kiln_gui_kit_get_units(shell->gui->kit), shell->width * shell->pixel_ratio,
                            shell->height * shell->pixel_ratio);
}

vec2s kiln_gui_from_view(const KilnShell *shell, vec2s point)
{
  KilnGuiFrame frame = kiln_gui_get_frame(shell);
  return (vec2s){{(point.x * shell->pixel_ratio - frame.box.x) / frame.scale,
                  (point.y * shell->pixel_ratio - frame.box.y) / frame.scale}};
}

vec2s kiln_gui_to_view(const KilnShell *shell, vec2s point)
{
  KilnGuiFrame frame = kiln_gui_get_frame(shell);
  return (vec2s){{(frame.box.x + point.x * frame.scale) / shell->pixel_ratio,
                  (frame.box.y + point.y * frame.scale) / shell->pixel_ratio}};
}

/* The picture may be a tick behind the world, and a script must be able to ask about whatever it has picked.
 */
static gboolean is_still_there(gpointer shell, KilnEntityId id)
{
  const KilnWorld *world = kiln_shell_borrow_world(shell);
  return world != NULL && kiln_onlooker_sees(world, id);
}

KilnEntityId kiln_shell_pick(KilnShell *shell, vec2s point)
{
  return kiln_scene_pick_filtered(kiln_game_get_scene(shell->game), kiln_game_get_view(shell->game), point,
                                  (KilnPickFilter){is_still_there, shell});
}

GArray *kiln_shell_pick_rectangle(KilnShell *shell, vec2s corner, vec2s opposite)
{
  return kiln_scene_find_in_rectangle(kiln_game_get_scene(shell->game), kiln_game_get_view(shell->game),
                                      corner, opposite, (KilnPickFilter){is_still_there, shell});
}
