"""Sentences for people, kept apart from their values so that the page can translate them.

The English template is the key of its translations, so it must be a literal where it is used.
This module also runs on MicroPython.
"""

from collections.abc import Mapping

# Numbers that name something and count nothing, by the last word of their `{name}`.
_LABELS = ("x", "y", "line", "column", "seed", "value")


def number(value: float, places: int = 2) -> str:
    """A quantity with its digits in threes, and a fraction rounded to `places`.

    >>> number(16384), number(16384.0), number(1234.5678)
    ('16,384', '16,384', '1,234.57')
    """
    if value == int(value):
        return f"{int(value):,}"
    whole, fraction = f"{abs(value):.{places}f}".split(".")
    return f"{'-' if value < 0 else ''}{int(whole):,}.{fraction}"


class Message:
    """An English template and the values of its `{names}`. A value may itself be a Message.

    An int is written as `number` writes it, unless it is a position, a line, a column, a seed, a
    `{value}` that is quoted back, or a side in `{width}×{height}`.
    """

    def __init__(self, template: str, **values: object) -> None:
        self.template = template
        self.values = values

    def text(self, translations: Mapping[str, str]) -> str:
        """The sentence in the language of `translations`, or in English where that has none."""
        values = {
            name: self._written(name, value, translations) for name, value in self.values.items()
        }
        return translations.get(self.template, self.template).format(**values)

    def _written(self, name: str, value: object, translations: Mapping[str, str]) -> object:
        if isinstance(value, Message):
            return value.text(translations)
        if type(value) is not int or name.split("_")[-1] in _LABELS:
            return value
        is_side = "{" + name + "}×" in self.template or "×{" + name + "}" in self.template
        return value if is_side else number(value)

    def __str__(self) -> str:
        return self.text({})


class BoardError(ValueError):
    """Bad input. `line` and `column` count from 1 and point into the text that was read."""

    def __init__(
        self, template: str, line: int | None = None, column: int | None = None, **values: object
    ) -> None:
        message = Message(template, **values)
        if line is not None:
            message = Message(
                "Line {line}, column {column}: {cause}",
                line=line,
                column=column or 1,
                cause=message,
            )
        super().__init__(str(message))
        self.message = message
        self.line = line
        self.column = column
