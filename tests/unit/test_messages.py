"""How a sentence writes its numbers."""

import pytest

from boarmaze.messages import BoardError, Message, number


@pytest.mark.parametrize(
    ("template", "values", "text"),
    [
        ("{limit}, not {count}", {"limit": 16384, "count": 1048576}, "16,384, not 1,048,576"),
        ("x={x} y={food_y}", {"x": 1023, "food_y": 1000}, "x=1023 y=1000"),
        ("{first_line}:{column}", {"first_line": 1001, "column": 2048}, "1001:2048"),
        ("{limit}: {w}×{h}", {"limit": 1024, "w": 2000, "h": 1024}, "1,024: 2000×1024"),
        ("{limit}×{limit}", {"limit": 1024}, "1024×1024"),
        ("--seed {seed}, {value}", {"seed": 123456, "value": -5000}, "--seed 123456, -5000"),
        ("{cell} {flag}", {"cell": "12345", "flag": True}, "12345 True"),
    ],
)
def test_counts_are_grouped_and_labels_are_not(template, values, text):
    assert str(Message(template, **values)) == text


def test_a_translation_and_a_nested_message_follow_the_same_rule():
    error = BoardError("At most {limit}.", 1200, 1025, limit=1024)
    assert error.message.text({"At most {limit}.": "{limit} まで"}) == (
        "Line 1200, column 1025: 1,024 まで"
    )


@pytest.mark.parametrize(
    ("value", "text"),
    [(0, "0"), (1000.0, "1,000"), (1234.567, "1,234.57"), (999.999, "1,000.00"), (-0.5, "-0.50")],
)
def test_number(value, text):
    assert number(value) == text
