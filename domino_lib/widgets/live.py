"""The base of every explorer: controls, and a view that is a pure function of their values."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from html import escape
from typing import Any

import ipywidgets as w
from traitlets import Any as AnyTrait
from traitlets import HasTraits, link

from domino_lib.errors import Impossible
from domino_lib.exercises.problem import sentence
from domino_lib.pictures.canvas import RUST
from domino_lib.pictures.markup import aside, block
from domino_lib.widgets.page_script import ONE_CLICK, page_script
from domino_lib.widgets.still import still

LABEL = {"description_width": "initial"}


class Held(HasTraits):
    """A control with nothing to see: the state that buttons change."""

    value = AnyTrait()


def row(*children: w.Widget) -> w.Box:
    return w.Box(children, layout={"flex_flow": "row wrap", "align_items": "center"})


def number(label: str, value: int, least: int, most: int) -> w.BoundedIntText:
    """A number box. `LiveView` sets a slider beside it."""
    return w.BoundedIntText(
        value=value,
        min=least,
        max=most,
        description=label,
        style={"description_width": "170px"},
        layout={"width": "245px"},
    )


def menu(label: str, options: Any, **more: Any) -> w.Dropdown:
    return w.Dropdown(
        options=options,
        description=label,
        style=LABEL,
        layout={"width": "auto", "margin": "2px 14px 2px 2px"},
        **more,
    )


def text_box(label: str, value: str = "", width: int = 420) -> w.Text:
    """A line of text that counts as entered on Enter, or on leaving it."""
    return w.Text(
        value,
        description=label,
        continuous_update=False,
        style=LABEL,
        layout={"width": f"{width}px", "max_width": "98%"},
    )


def _laid_out(control: w.Widget) -> w.Widget:
    if not isinstance(control, w.BoundedIntText):
        return control if isinstance(control, w.Box) else row(control)
    slider = w.IntSlider(value=control.value, min=control.min, max=control.max, readout=False)
    for trait in ("max", "value"):
        link((control, trait), (slider, trait))
    return row(control, slider)


class LiveView(w.VBox):  # type: ignore[misc]
    """`render` takes the controls' values by name and returns HTML.

    `settle` runs first after any change, to keep the controls' limits and choices in step with each other.
    """

    def __init__(
        self,
        title: str,
        render: Callable[..., str],
        controls: Mapping[str, Any],
        settle: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(layout={"border": "1px solid #8a8f98", "padding": "6px 10px", "max_width": "820px"})
        self.title, self.controls = title, controls
        self.picture, self.error = w.HTML(), w.HTML()
        self._render, self._settle, self._busy = render, settle, False
        for control in controls.values():
            control.observe(lambda _: self.change(lambda: None), "value")

    def arranged(self, above: Sequence[w.Widget] | None = None, below: Sequence[w.Widget] = ()) -> "LiveView":
        """Lay out the view, by default under all its controls, and draw it for the first time."""
        above = list(self.controls.values()) if above is None else above
        heading = w.HTML(f"<b>{escape(self.title)}</b>")
        self.children = [
            heading,
            *map(_laid_out, above),
            self.error,
            self.picture,
            *map(_laid_out, below),
            page_script(),
        ]
        self.change(lambda: None)
        return self

    def button(self, label: str, action: Callable[[], object], one_click: bool = False) -> w.Button:
        """A button for an action. With `one_click`, a double click counts once."""
        button = w.Button(description=label, layout={"width": "auto"})
        button.on_click(lambda _: self.change(action))
        return button.add_class(ONE_CLICK) if one_click else button

    def change(self, action: Callable[[], object]) -> None:
        """Run an action and repaint once, however many controls it moves."""
        if self._busy:
            action()
            return
        with self._guarded():
            action()
            self._settle()
            self.picture.value = self._render(
                **{name: control.value for name, control in self.controls.items()}
            )

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        # ipywidgets would send a callback's failure to a log that no learner opens.
        self._busy, problem = True, ""
        try:
            yield
        except Impossible as error:
            problem = sentence(error)
        except KeyboardInterrupt:
            problem = "Interrupted. Move a control to carry on."
        except Exception as error:
            problem = f"Something went wrong ({type(error).__name__}: {error}). Run the cell again."
        finally:
            self._busy = False
        self.error.value = problem and aside(block(escape(problem)), RUST, "alert")
        if problem:
            self.picture.value = ""  # the old picture would be taken for the answer to the new input

    def __repr__(self) -> str:
        return f"Explorer: {self.title}"

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        # The mark lets the save hook drop the live view, which would otherwise reopen as "model not found".
        return super()._repr_mimebundle_(**options) | {"text/html": still(self)}, {
            "domino_lib": {"live": True}
        }
