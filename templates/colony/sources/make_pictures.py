"""Draws the game's tiles, sprites and icons."""

from drawing import goods, ground, icons, masonry, people, plants, things
from drawing.files import write_actor, write_picture, write_tile_set
from drawing.picture import Picture

ICON_ZOOM = 4  # The GUI smooths pictures, so they are stored large to stay sharp.

if __name__ == "__main__":
    write_tile_set("ground", ground.make_kinds())
    write_tile_set("floors", masonry.make_flat_kinds())
    write_tile_set("walls", masonry.make_standing_kinds())
    write_tile_set("marks", icons.make_marks(), is_lit=False)
    for module in (plants, goods, people, things):
        for name, sprites in module.make_actors().items():
            write_actor(name, sprites)
    for name, sprites in things.make_fires().items():
        write_actor(name, sprites, glow="effects/glow")

    for name, icon in icons.make_icons().items():
        write_picture(f"art/textures/ui/icons/{name}.png", icon.enlarged(ICON_ZOOM))
    write_picture("art/textures/ui/logo.png", icons.logo().enlarged(ICON_ZOOM))
    write_picture("art/textures/ui/icon.png", icons.game_icon().enlarged(8))
    write_picture("art/textures/terrain/grass.png", Picture().box(0, 0, 16, 16, ground.GRASS))
