"""A heap of coloured triangles, and what can be done to one."""

from dataclasses import dataclass, fields, replace
from typing import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from kit.palette import COLOURS
from kit.space import Floats, apply, move, stretch, turn, unit


def find_normals(triangles: Floats) -> Floats:
    """Each is as long as twice its triangle's area."""
    return np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])


@dataclass(frozen=True)
class Solid:
    corners: Floats  # Triangle, corner, axis.
    normals: Floats  # Likewise.
    shades: Floats  # Triangle, corner.
    swatches: Floats  # Of each triangle.
    middles: Floats  # Of the face that each triangle is a part of.

    def __add__(self, other: "Solid") -> "Solid":
        return join([self, other])

    def placed(self, matrix: Floats) -> "Solid":
        order = slice(None, None, -1 if np.linalg.det(matrix) < 0 else 1)
        normals = unit(self.normals @ np.linalg.inv(matrix[:3, :3]))
        corners = apply(matrix, self.corners)
        return Solid(corners[:, order], normals[:, order], self.shades[:, order], self.swatches, apply(matrix, self.middles))

    def at(self, x: float, y: float, z: float) -> "Solid":
        return self.placed(move((x, y, z)))

    def scaled(self, x: float, y: float, z: float) -> "Solid":
        return self.placed(stretch(x, y, z))

    def sized(self, factor: float) -> "Solid":
        return self.scaled(factor, factor, factor)

    def turned(self, axis: str, degrees: float) -> "Solid":
        return self.placed(turn(axis, degrees))

    def paired(self) -> "Solid":
        """With its mirror image on the other side of X."""
        return self + self.scaled(-1, 1, 1)

    def around(self, count: int, axis: str = "y") -> "Solid":
        return join(self.turned(axis, 360 * index / count) for index in range(count))

    def bent(self, warp: Callable[[Floats], Floats]) -> "Solid":
        """For gentle warps only, since the normals stay as they are."""
        return replace(self, corners=warp(self.corners), middles=warp(self.middles))

    def only(self, keep: NDArray[np.bool_]) -> "Solid":
        return Solid(*(getattr(self, field.name)[keep] for field in fields(self)))

    def without(self, x: float, y: float, z: float) -> "Solid":
        """Less the faces that look this way, where nobody will see them."""
        return self.only(unit(find_normals(self.corners)) @ (x, y, z) < 0.9)

    def painted(self, colour: str, where: NDArray[np.bool_] | bool = True) -> "Solid":
        return replace(self, swatches=np.where(where, float(list(COLOURS).index(colour)), self.swatches))

    def darker(self, amount: float) -> "Solid":
        return replace(self, shades=self.shades + amount)

    def graded(self, top: float, bottom: float) -> "Solid":
        """Shaded anew, by height."""
        heights = self.corners[..., 1]
        depths = (heights.max() - heights) / np.ptp(heights) if np.ptp(heights) > 1e-6 else heights * 0 + 0.5
        return replace(self, shades=top + (bottom - top) * depths)

    def softened(self, share: float = 1, crease: float = 180) -> "Solid":
        """Bends normals towards those of the faces that meet at less than `crease` degrees, and most towards large ones."""
        points = self.corners.reshape(-1, 3)
        weighted = np.repeat(find_normals(self.corners), 3, axis=0)
        flat = unit(weighted)
        places = np.unique(points.round(5) + 0.0, axis=0, return_inverse=True)[1].reshape(-1)
        meets = (places[:, None] == places) & (flat @ flat.T >= np.cos(np.radians(crease)) - 1e-6)
        normals = unit(flat + share * (unit(meets @ weighted) - flat))
        return replace(self, normals=normals.reshape(-1, 3, 3))


NOTHING = Solid(np.zeros((0, 3, 3)), np.zeros((0, 3, 3)), np.zeros((0, 3)), np.zeros(0), np.zeros((0, 3)))


def join(solids: Iterable[Solid]) -> Solid:
    parts = [NOTHING, *solids]
    return Solid(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(Solid)))
