"""Who and what is in each map besides its scenery."""

import math
from dataclasses import replace

from kit.scenario import Entity

Spots = dict[str, Entity]


def component(name: str, **fields: str | float) -> str:
    lines = [f"  <{key}>{value}</{key}>\n" for key, value in fields.items()]
    return f"<{name}>\n{''.join(lines)}</{name}>\n" if lines else f"<{name}/>\n"


def connections(**wires: str) -> str:
    """Each is its element's name, and its attributes."""
    lines = [f"  <{name} {attributes}/>\n" for name, attributes in wires.items()]
    return f"<Connections>\n{''.join(lines)}</Connections>\n"


def put(
    template: str, spot: Entity, *parts: str, name: str = "", ahead: float = 0, right: float = 0, turn: float = 0
) -> Entity:
    """At a spot, or some metres from it. `turn` is degrees from the way that the spot faces."""
    sine, cosine = math.sin(math.radians(spot.degrees)), math.cos(math.radians(spot.degrees))
    x, z = spot.x + ahead * sine + right * cosine, spot.z + ahead * cosine - right * sine
    return Entity(template, x, z, (spot.degrees + turn) % 360, name=name, components="".join(parts), height=spot.height)


def called(name: str) -> str:
    return component("Identity", GenericName=name)


def gives(effects: str) -> str:
    return component("Pickup", Gives=effects)


def chest(spot: Entity, name: str, effects: str) -> Entity:
    return put("things/chest", spot, gives(f"{effects}, chests += 1"), name=name)


def leads_to(map_file: str, destination: str) -> str:
    return component("Teleport", Destination=destination, Map=map_file)


def way_out(spot: Entity, destination: str) -> Entity:
    usable = component("Usable", Verb="leave", Reach=1.4)
    return put("logic/door", spot, usable, leads_to("village.xml", destination), name="WayOut")


def setting(spot: Entity, title: str, **fields: str) -> Entity:
    return put("logic/setting", spot, called(title), component("Setting", **fields), name="Setting")


def cutscene(spot: Entity, path: str, captions: str, when: str, *parts: str) -> Entity:
    flight = component("Cutscene", Path=path, Captions=captions)
    return put("logic/cutscene", spot, component("Condition", If=when), flight, *parts, name=f"{path}Scene")


def foe(kind: str, arena: Entity, encounter: str, ahead: float, right: float, name: str = "") -> Entity:
    return put(f"foes/{kind}", arena, component("Foe", Encounter=encounter), name=name, ahead=ahead, right=right, turn=180)


def make_haunts(spots: Spots) -> None:
    haunts = {name: component("Haunt", Animation="work") for name in ("Garden", "Field")}
    haunts |= {name: component("Haunt", IsIndoors="true") for name in ("Home1", "Home2", "Home3")}
    for name, haunt in haunts.items():
        spots[name].template, spots[name].components = "logic/haunt", haunt


def village_life(spots: Spots) -> list[Entity]:
    people = {"Bram": "Gate", "Sorrel": "Garden", "Tobin": "Stall", "Pip": "HenYard", "Farmer": "Field", "Miller": "Well"}
    life = [put(f"people/{name.lower()}", spots[haunt], name=name) for name, haunt in people.items()]
    life.append(put("people/weaver", spots["Home1"], name="Weaver", ahead=1.5))
    for haunt, count in (("HenYard", 5), ("Square", 3)):
        life += [put("animals/hen", spots[haunt], ahead=2 * math.cos(n), right=2 * math.sin(n)) for n in range(count)]
    for haunt in ("Meadow", "Herb1", "Herb2"):
        life += [put("animals/rabbit", spots[haunt], ahead=1.5, right=side) for side in (-1.5, 2)]
    for haunt, count in (("Lantern", 4), ("Meadow", 2)):
        for n in range(count):
            circle = component("Circling", Radius=7 + 2.5 * n, Speed=(5 + 0.6 * n) * (-1) ** n)
            life.append(replace(put("animals/bird", spots[haunt], circle), height=0.8 * n))
    return life


def village(spots: Spots) -> list[Entity]:
    make_haunts(spots)
    spots["Lantern"].components = (
        called("Great lantern")
        + component("Usable", Reach=3.4, If="not lantern_lit")
        + component("Speaker", Dialogue="lantern.xml")
        + component("Condition", If="lantern_lit")
        + component("Appearance")
        + component("SoundEmitter", Sound="ignite.xml", Playing="false")
        + connections(Shine='on="Met" call="Wear" argument="lit"', Roar='on="Met" call="Play"')
    )
    house_door = (called("Maud’s house"), leads_to("house.xml", "Entrance"), component("Portal", LeadsTo="Maud"))
    cave_door = (
        called("The cave"),
        component("Usable", Reach=4),
        leads_to("cave.xml", "Entrance"),
        component("Portal", If="met_maud", LeadsTo="Rook VaultGate Emberstone", Sound=""),
        component("Speaker", Dialogue="cave_mouth.xml", WhenUsed="false"),
        connections(Hesitate='on="Refused" call="Talk"'),
    )
    nightfall = (
        component("Condition", If="items/emberstone"),
        connections(Darken='on="Met" target="Setting" call="SetHour" argument="19.2"'),
    )
    end = connections(End='on="Finished" target="Setting" call="EndGame"')
    wood = spots["WolfArena"]
    return [
        put("party/wren", spots["Start"], name="Wren"),
        setting(spots["Square"], "Wickmere", Music="village.ogg", Day="ambience/day.xml", Night="ambience/night.xml"),
        cutscene(spots["Start"], "Intro", "intro.xml", "begun"),
        cutscene(spots["TowerFoot"], "Ending", "finale.xml", "lantern_lit", end),
        put("logic/marker", spots["FromCave"], *nightfall, name="Nightfall", right=1),
        put("logic/door", spots["KeeperDoor"], *house_door, name="IntoHouse"),
        put("logic/door", spots["CaveDoor"], *cave_door, name="IntoCave"),
        chest(spots["ChestVillage"], "OldChest", "items/coins += 25, items/feather += 1"),
        put("logic/encounter", wood, name="Wolves"),
        foe("wolf", wood, "Wolves", 2, -1.5),
        foe("wolf", wood, "Wolves", 3, 1.5),
        *(
            put("things/moonleaf", spots[f"Herb{n}"], gives(f"items/moonleaf += 1, picked_{n}"), name=f"Leaf{n}")
            for n in (1, 2, 3)
        ),
        *village_life(spots),
    ]


def house(spots: Spots) -> list[Entity]:
    doll_house = component("CameraHint", Radius=100, Distance=13, Pitch=34, Pull=50, IsFixed="true")
    return [
        setting(spots["Hearth"], "Maud’s house", Music="village.ogg", Day="ambience/hearth.xml"),
        put("logic/camera_hint", spots["Entrance"], doll_house, ahead=2.5, right=1.3),
        way_out(spots["Exit"], "FromHouse"),
        put("people/maud", spots["Loft"], name="Maud"),
        chest(spots["ChestHouse"], "MaudsChest", "items/leather_vest += 1"),
        put("things/pot", spots["Pot1"]),
        put("things/pot", spots["Pot2"]),
    ]


def camp(spots: Spots) -> list[Entity]:
    arena = spots["CampArena"]
    challenge = (
        component("TriggerRegion", Radius=3.5, Class="Hero"),
        connections(Challenge='on="Entered" target="Rook" call="Talk" once="true"'),
    )
    return [
        put("logic/encounter", arena, component("Encounter", Then="rook_beaten"), name="Camp"),
        put("logic/trigger", arena, *challenge, ahead=2.5),
        foe("rook", arena, "Camp", 2.5, 0, name="Rook"),
        foe("bandit", arena, "Camp", 3.8, -2),
        foe("bandit", arena, "Camp", 4.2, 2.2),
        chest(spots["ChestCave2"], "BanditChest", "items/ember_sword += 1"),
    ]


def vault(spots: Spots) -> list[Entity]:
    arena = spots["GolemArena"]
    spots["VaultGate"].components = (
        called("Iron gate")
        + component("Usable", Verb="open", Reach=3, If="not vault_open")
        + component("Speaker", Dialogue="gate.xml")
    )
    approach = (
        component("TriggerRegion", Width=24, Depth=2, Class="Hero"),
        component("Effects"),
        connections(Wake='on="Entered" call="Apply" argument="vault_seen"'),
    )
    waking = connections(
        Stir='on="Met" target="Warden" call="Animate" argument="ready" delay="4"',
        Attack='on="Finished" target="Vault" call="Fight"',
    )
    stone = (
        component("Usable", If="warden_beaten"),
        connections(Wonder='on="Taken" target="WayHome" call="Talk"'),
    )
    way_home = (
        component("Usable", Active="false"),
        leads_to("village.xml", "FromCave"),
        component("Speaker", Dialogue="stone.xml"),
    )
    spring = (called("Spring"), component("Speaker", Dialogue="shrine.xml"), component("Shrine"))
    return [
        put("logic/sight", spots["Shrine"], *spring, name="Spring"),
        put("logic/trigger", arena, *approach, ahead=-9),
        cutscene(arena, "Vault", "vault.xml", "vault_seen", waking),
        put("logic/encounter", arena, component("Encounter", Then="warden_beaten", CanFlee="false"), name="Vault"),
        foe("golem", arena, "Vault", 2.5, 0, name="Warden"),
        put("things/emberstone", spots["Altar"], *stone, name="Emberstone"),
        put("logic/portal", spots["Altar"], *way_home, name="WayHome"),
    ]


def cave(spots: Spots) -> list[Entity]:
    pool = spots["SlimeArena"]
    return [
        way_out(spots["Exit"], "FromCave"),
        setting(spots["Entrance"], "The Old Delving", Music="cave.ogg", Day="ambience/cave.xml"),
        put("logic/camera_hint", spots["Entrance"], component("CameraHint", Radius=200, Distance=7, Pitch=27)),
        put("things/potion", spots["Entrance"], ahead=5, right=1.5),
        put("logic/encounter", pool, name="Slimes"),
        *(foe("slime", pool, "Slimes", 1.5, right) for right in (-2, 0, 2)),
        chest(spots["ChestCave1"], "SunkenChest", "items/mail_shirt += 1, items/ether += 1"),
        *(put("things/pot", spots[f"Pot{n}"]) for n in (1, 2, 3)),
        *(put("things/coins", spots["ChestCave1"], ahead=ahead) for ahead in (3, 5.5)),
        *camp(spots),
        *vault(spots),
    ]


def populate(map_name: str, spots: Spots) -> list[Entity]:
    """`map_name` is "village", "house" or "cave", and `spots` holds that map's named entities, which may be changed."""
    return {"village": village, "house": house, "cave": cave}[map_name](spots)
