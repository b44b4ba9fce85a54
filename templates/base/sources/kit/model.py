"""A model: a tree of rigid parts, and the clips that move them."""

from dataclasses import dataclass, field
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


@dataclass
class Model:
    root: Part
    clips: dict[str, Clip] = field(default_factory=dict)
    sways: bool = False
    props: dict[str, str] = field(default_factory=dict)  # Actors, by the name of the part that they are attached to.

    def posed(self, clip: str, share: float) -> Solid:
        frame = self.root.complete(self.clips[clip].frame_at(share))
        return join(part.solid.placed(frame[part.name]) for part, _ in self.root.walk())


def hide(pivot: Vector) -> Floats:
    """Shrinks a part to a speck. It cannot vanish, or its matrix would have no inverse."""
    return about(pivot, stretch(0.001, 0.001, 0.001))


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
