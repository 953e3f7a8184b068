"""Sentences for people, kept apart from their values so that the page can translate them.

The English template is the key of its translations, so it must be a literal where it is used.
This module also runs on MicroPython.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping


class Message:
    """An English template and the values of its `{names}`. A value may itself be a Message."""

    def __init__(self, template: str, **values: object) -> None:
        self.template = template
        self.values = values

    def text(self, translations: "Mapping[str, str]") -> str:
        """The sentence in the language of `translations`, or in English where that has none."""
        values = {
            name: value.text(translations) if isinstance(value, Message) else value
            for name, value in self.values.items()
        }
        return translations.get(self.template, self.template).format(**values)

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
