"""Tiles and lines, as they show themselves in a notebook. Notebooks reach these through `draw`."""

from domino_lib.pictures.canvas import caption, stack
from domino_lib.pictures.dominoes import hands, line, position, square, tiles, triangle

__all__ = ["caption", "hands", "line", "position", "square", "stack", "tiles", "triangle"]
