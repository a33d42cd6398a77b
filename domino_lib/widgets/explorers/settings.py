"""What an explorer's fields are set to. Typing alters nothing else, and sliding forms no impossible case."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from html import escape
from typing import Any, Self

from domino_lib.errors import Impossible
from domino_lib.exercises.problem import sentence
from domino_lib.widgets.controls import row
from domino_lib.widgets.explorers.fields import SLIDER, Field, Number
from domino_lib.widgets.explorers.layout import section
from domino_lib.widgets.view import Action, Control, Part

# Fields in a tuple of their own are kept together on the screen.
Inputs = Sequence[Field | tuple[Field, ...]]


def _each_field(inputs: Inputs) -> Iterator[Field]:
    for entry in inputs:
        yield from entry if isinstance(entry, tuple) else [entry]


@dataclass(frozen=True)
class Settings:
    inputs: Inputs
    texts: Mapping[str, str]  # what each control shows
    values: Mapping[str, Any]  # the last that could be read from each
    last_used: str = ""
    pushed: frozenset[str] = frozenset()  # the numbers that the control last used has lowered

    @classmethod
    def of(cls, inputs: Inputs) -> Self:
        texts = {field.name: str(field.start) for field in _each_field(inputs)}
        return cls(
            inputs, texts, {field.name: field.read(texts[field.name]) for field in _each_field(inputs)}
        )

    def __getitem__(self, name: str) -> Any:
        return self.values[name]

    @property
    def _fields(self) -> dict[str, Field]:
        return {field.name: field for field in _each_field(self.inputs)}

    @property
    def _numbers(self) -> list[Number]:
        return [field for field in _each_field(self.inputs) if isinstance(field, Number)]

    def owns(self, action: Action) -> bool:
        return action.name.removesuffix(SLIDER) in self.texts

    def after(self, action: Action) -> Self:
        changed = self.set_to(action.name.removesuffix(SLIDER), action.value)
        # One drag is many actions, and must still own up at its end to what it pushed on the way.
        pushed = self.pushed if action.name == self.last_used else frozenset()
        changed = replace(changed, last_used=action.name, pushed=pushed)
        is_typed = isinstance(self._fields.get(action.name), Number)
        # The 2 on the way to 25 must not lower anything.
        return changed if is_typed else changed._made_possible()

    def next_steps(self, action: Action) -> list[Action]:
        """If the action moves a slider one step, the actions that would move it one more, either way."""
        for number in self._numbers:
            for reached in (self[number.name] - 1, self[number.name] + 1):
                if action == Action(number.name + SLIDER, str(reached)):
                    return [
                        Action(action.name, str(value))
                        for value in (reached - 1, reached + 1)
                        if number.least <= value <= self._most(number)
                    ]
        return []

    def set_to(self, name: str, text: object) -> Self:
        values = dict(self.values)
        with suppress(Impossible):
            values[name] = self._fields[name].read(str(text))
        return replace(self, texts={**self.texts, name: str(text)}, values=values, pushed=frozenset())

    def _most(self, number: Number) -> int:
        return min(number.most, self[number.at_most]) if number.at_most else number.most

    def _made_possible(self) -> Self:
        settings, pushed = self, set(self.pushed)
        for number in self._numbers:
            if settings[number.name] > settings._most(number):
                settings = settings.set_to(number.name, settings._most(number))
                pushed.add(number.name)
        return replace(settings, pushed=frozenset(pushed))

    @property
    def trouble(self) -> str:
        """Why there can be no result, if there cannot."""
        for number in self._numbers:
            try:
                value = number.read(self.texts[number.name])
            except Impossible as error:
                return sentence(error)
            if value > self._most(number):
                limit = self._fields[number.at_most]
                return (
                    f"“{number.label}” cannot be {value} while “{limit.label}” is {self.texts[limit.name]}."
                )
        return ""

    def _control(self, entry: Field | tuple[Field, ...]) -> Control:
        if isinstance(entry, tuple):
            return section("together", *map(self._control, entry))
        text = self.texts[entry.name]
        if isinstance(entry, Number):
            most = self._most(entry)
            return entry.control(text, min(self[entry.name], most), most)
        return entry.control(text)

    def controls(self, *buttons: Part) -> Iterator[Part]:
        yield row(*map(self._control, self.inputs), *buttons)
        if any(number.at_most for number in self._numbers):
            lowered = [
                f"“{number.label}” was lowered to {self[number.name]}, to fit."
                for number in self._numbers
                if number.name in self.pushed
            ]
            yield Control(f'<div class="dd-pushed" role="status">{escape(" ".join(lowered))}</div>')
