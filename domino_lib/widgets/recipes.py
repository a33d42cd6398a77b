"""The data from which a page builds a view again. It is saved in the metadata of the view's output."""

import json
from dataclasses import fields
from importlib import import_module
from typing import Any, NotRequired, TypedDict

from domino_lib.widgets.view import View

_PACKAGE = "domino_lib.widgets."


class Recipe(TypedDict):
    view: str
    arguments: dict[str, Any]
    package: NotRequired[str]  # for a view from outside the library


def recipe_for(view: View[Any]) -> Recipe | None:
    """None for a view that holds or is somebody's own Python, which only their kernel has."""
    path = f"{type(view).__module__}.{type(view).__name__}"
    if not path.startswith(_PACKAGE):
        return None
    try:
        arguments = json.loads(json.dumps({part.name: getattr(view, part.name) for part in fields(view)}))
    except TypeError:
        return None
    return Recipe(view=path.removeprefix(_PACKAGE), arguments=arguments)


def view_from(recipe: Recipe) -> View[Any]:
    module, _, name = recipe["view"].rpartition(".")
    kind = getattr(import_module(recipe.get("package", _PACKAGE) + module), name)
    if not issubclass(kind, View):
        raise ValueError(f"{recipe['view']} is not a view")
    view: View[Any] = kind(**recipe["arguments"])
    return view
