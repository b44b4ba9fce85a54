"""A model: a tree of rigid parts, and the clips that move them."""

from dataclasses import dataclass, field, replace
from typing import Callable, Iterator

import numpy as np

from kit.shading import bake_shade, drop_unseen
from kit.solid import NOTHING, Solid, join
from kit.space import Floats, Vector, about, stretch

# For each part that moves, the matrix that takes it from where it was modelled to where it is, both in the model's
# space. A part that is left out moves with its parent.
Frame = dict[str, Floats]


@dataclass
class Part:
    """A bone, or a point for props. Its solid and its pivot are in the model's space."""

    name: str
    solid: Solid = NOTHING
    pivot: Vector = (0, 0, 0)
    children: list["Part"] = field(default_factory=list)

    def walk(self, parent: "Part | None" = None) -> Iterator[tuple["Part", "Part | None"]]:
        """Each part with its parent, parents first."""
        yield self, parent
        for child in self.children:
            yield from child.walk(self)

    def complete(self, frame: Frame) -> Frame:
        result: Frame = {}
        for part, parent in self.walk():
            result[part.name] = frame.get(part.name, result[parent.name] if parent else np.eye(4))
        return result


@dataclass
class Clip:
    seconds: float
    frame_at: Callable[[float], Frame]  # Of a share of the clip, from 0 to 1.
    sounds: dict[float, str] = field(default_factory=dict)  # Sound groups, by the share at which they play.
    loops: bool = True


@dataclass
class Model:
    root: Part
    clips: dict[str, Clip] = field(default_factory=dict)
    sways: bool = False
    props: dict[str, str] = field(default_factory=dict)  # Actors, by the name of the part that they are attached to.
    name: str = ""  # Of its variant, for a game to select it by.
    frequency: int = 1
    glows: tuple[str, ...] = ()  # The colours that give off light.
    light: dict[str, str] = field(default_factory=dict)  # The attributes of its lamp.
    choices: dict[str, dict[str, str]] = field(default_factory=dict)  # Sets of props to select; the first is the default.

    def posed(self, clip: str, share: float) -> Solid:
        frame = self.root.complete(self.clips[clip].frame_at(share))
        return join(part.solid.placed(frame[part.name]) for part, _ in self.root.walk())


def hide(pivot: Vector) -> Floats:
    """Shrinks a part to a speck. It cannot vanish, or its matrix would have no inverse."""
    return about(pivot, stretch(0.001, 0.001, 0.001))


def resized(model: Model, factor: float) -> Model:
    """With its clips. Its props keep their size."""
    grow, shrink = stretch(factor, factor, factor), stretch(1 / factor, 1 / factor, 1 / factor)

    def resize_part(part: Part) -> Part:
        x, y, z = (factor * value for value in part.pivot)
        return Part(part.name, part.solid.sized(factor), (x, y, z), [resize_part(child) for child in part.children])

    def resize_clip(clip: Clip) -> Clip:
        def frame_at(share: float) -> Frame:
            return {name: grow @ matrix @ shrink for name, matrix in clip.frame_at(share).items()}

        return replace(clip, frame_at=frame_at)

    clips = {name: resize_clip(clip) for name, clip in model.clips.items()}
    return replace(model, root=resize_part(model.root), clips=clips)


def grounded(*solids: Solid, shade: float = 0.5) -> Solid:
    """Joins what stands on the ground, bakes shade into it, and drops the faces that are buried."""
    whole = join(solids)
    return drop_unseen(bake_shade(whole.only(whole.corners[..., 1].max(1) > 0), shade, is_on_ground=True))


def still(*solids: Solid, shade: float = 0.5) -> Model:
    return Model(Part("body", grounded(*solids, shade=shade)))


def with_prop(model: Model, actor: str, place: Vector) -> Model:
    point = f"prop_{len(model.props) + 1}"
    model.root.children.append(Part(point, pivot=place))
    model.props[point] = actor
    return model
