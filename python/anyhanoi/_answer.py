"""Hands a list that is not plainly moves to the engine, which knows the shapes of answers."""

import json


def to_json(items: list[object]) -> str:
    """The items as JSON, with arrays as lists and the messages of model clients as dicts."""
    return json.dumps(items, default=_plain, skipkeys=True)


def _plain(value: object) -> object:
    for method in ("tolist", "model_dump"):
        if hasattr(value, method):
            return getattr(value, method)()
    return str(value)
