"""One view in use. A host hands it the learner's actions, and gets back what to show."""

from copy import copy
from typing import Any, NotRequired, TypedDict

from domino_lib.errors import Impossible
from domino_lib.exercises.problem import sentence
from domino_lib.widgets.controls import button, frame, row, warning
from domino_lib.widgets.view import Action, Part, View, live_html, still_html
from domino_lib.work.stores import FILE_NAME

# Every view understands these. The front end itself sends the first two.
CONTINUE, REFRESH, RESTART, DOWNLOAD = "continue", "refresh", "restart", "download"


class Download(TypedDict):
    name: str
    text: str


class Foreseen(TypedDict):
    """What an action would show, so that the front end need not wait for it."""

    name: str
    value: str
    html: str | None  # None stands for the screen before this one, which need not be sent twice


class Screen(TypedDict):
    html: str
    busy: bool
    shows_work: bool
    download: Download | None
    foreseen: NotRequired[list[Foreseen]]


class Session:
    def __init__(self, view: View[Any]) -> None:
        self.view = view
        view.work.refresh()
        self.state = view.start()
        self._latest_html = ""

    def still(self) -> str:
        """The view without its controls, for wherever there is no Python."""
        return still_html(self.view.render(self.state))

    def handle(self, action: Action) -> Screen:
        """Act, and draw the result. A failure is shown in the view, since no learner opens a log."""
        self.view.work.refresh()
        before, html_before = self.state, self._latest_html
        try:
            self.state = self._after(action)
        except Impossible as error:
            return self.screen(refusal=sentence(error))
        except (Exception, KeyboardInterrupt) as error:
            return self._broken(error)
        screen = self.screen()
        if action.name == DOWNLOAD:
            text = self.view.work.content().decode(errors="replace")
            screen["download"] = Download(name=FILE_NAME, text=text)
        if likely := self.view.likely_next(before, action):
            screen["foreseen"] = [self._foreseen(following, html_before) for following in likely]
        return screen

    def _foreseen(self, action: Action, html_before: str) -> Foreseen:
        trial = copy(self)
        trial.state = self._after(action)
        html = trial.screen()["html"]
        return Foreseen(name=action.name, value=action.value, html=None if html == html_before else html)

    def _after(self, action: Action) -> Any:
        if action.name in (REFRESH, DOWNLOAD):
            return self.state
        if action.name == RESTART:
            return self.view.start()
        if action.name == CONTINUE:
            return self.view.step(self.state) if self.view.is_busy(self.state) else self.state
        return self.view.update(self.state, action)

    def screen(self, refusal: str = "") -> Screen:
        try:
            parts = list(self.view.render(self.state))
        except (Exception, KeyboardInterrupt) as error:
            return self._broken(error)
        if refusal:
            parts.append(warning(refusal))
        if self.view.shows_work and self.view.work.failure:
            parts += self._unsaved()
        return self._framed(parts, busy=self.view.is_busy(self.state) and not refusal)

    def _unsaved(self) -> list[Part]:
        words = (
            f"Your work is not being saved ({self.view.work.failure}). It is held here for now, so"
            " download it before you leave."
        )
        return [warning(words), row(button("Download my work", DOWNLOAD))]

    def _broken(self, error: BaseException) -> Screen:
        if isinstance(error, Impossible):
            words = sentence(error)
        elif isinstance(error, KeyboardInterrupt):
            words = "This was interrupted."
        else:
            words = f"Something went wrong ({type(error).__name__}: {error})."
        return self._framed([warning(words), row(button("Start again", RESTART))], busy=False)

    def _framed(self, parts: list[Part], busy: bool) -> Screen:
        html = frame(self.view.title, live_html(parts))
        self._latest_html = html
        return Screen(html=html, busy=busy, shows_work=self.view.shows_work, download=None)
