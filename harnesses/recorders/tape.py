"""Writes a recording: for each line that has run, what has changed of the variables that it names.

A value comes as a number, a text, a tuple, a dict by the suffixes of its parts ("[3]", ".x"), or
None if it cannot be shown. docs/dev/recording.md has the format."""
import json
import os
import re
from typing import Any, Dict, Iterable, Iterator, List, Set, Tuple

SOURCE = os.environ["SERPENTINE_SOURCE"]
DEPTH = 4
MOST_ITEMS = 50000
MOST_CHANGES = 256
SMALL = 4
# So many runs of so few lines fill a table, and are longer than any recorded game.
TIGHT_LINES = 3
TIGHT_RUNS = 600
BLANKS = (0, "False", "false", None)

Changes = Iterator[Tuple[str, Any]]


def is_small(value: Any) -> bool:
    """Whether it reads well as a whole, like a pair."""
    if isinstance(value, dict):
        return all(key[0] == "." for key in value) and is_small(tuple(value.values()))
    return 0 < len(value) <= SMALL and all(isinstance(part, (int, str)) for part in value)


def parts_of(value: Any) -> Dict[str, Any]:
    if isinstance(value, tuple):
        return {"[%d]" % index: part for index, part in enumerate(value)}
    return value if isinstance(value, dict) else {}


def whole(name: str, value: Any) -> Changes:
    if isinstance(value, (int, str)) or (value is not None and is_small(value)):
        yield name, value


class Tape:
    def __init__(self) -> None:
        self.file = open("RECORDING", "w", buffering=1)
        self.room = int(os.environ["SERPENTINE_LINES"])
        self.values: Dict[str, Any] = {}
        self.queues: Set[str] = set()
        self.loop: List[int] = []  # the latest few lines
        self.loop_runs = 0
        with open(SOURCE, encoding="utf-8", errors="replace") as source:
            self.names = {number: list(dict.fromkeys(re.findall(r"(?<![\w.])[^\W\d]\w*", text)))
                          for number, text in enumerate(source, 1)}

    def names_on(self, line: int) -> List[str]:
        return self.names.get(line, [])

    def changes(self, name: str, old: Any, new: Any) -> Changes:
        if isinstance(new, tuple) and isinstance(old, tuple) and len(new) != len(old):
            # All of a queue shifts, so only its ends are told.
            self.queues.add(name)
            for end in (-1, 0) if new else ():
                if not old or old[end] != new[end] or (end == -1 and len(new) > len(old)):
                    yield from whole("%s[%d]" % (name, end), new[end])
            yield "len(%s)" % name, len(new)
            return
        before = parts_of(old)
        changed = [(suffix, part) for suffix, part in parts_of(new).items()
                   if part != before.get(suffix) and (suffix in before or part not in BLANKS)]
        if isinstance(new, (int, str)) or (new and is_small(new) and
                                           (old is None or len(changed) > 1)):
            yield name, new
            return
        for suffix, part in changed:
            yield from self.changes(name + suffix, before.get(suffix), part)
        if name in self.queues and isinstance(new, tuple) and old and new[-1] != old[-1]:
            yield from whole(name + "[-1]", new[-1])

    def locals_of(self, function: str) -> Dict[str, Any]:
        """To be put back when a recursive call returns, which has set none of its caller's."""
        return {name: value for name, value in self.values.items()
                if name.startswith(function + ":")}

    def skips(self, line: int) -> bool:
        """Whether this is more of a tight loop, of which there has been enough."""
        self.loop_runs = self.loop_runs + 1 if line in self.loop else 0
        self.loop = [other for other in self.loop if other != line][1 - TIGHT_LINES:] + [line]
        return self.loop_runs > TIGHT_RUNS

    def write(self, line: int, variables: Iterable[Tuple[str, Any]]) -> bool:
        """Returns whether there is room for more."""
        if self.skips(line):
            return True
        changes: List[Tuple[str, Any]] = []
        for name, value in variables:
            if value != self.values.get(name):
                changes += self.changes(name, self.values.get(name), value)
                self.values[name] = value
        print(json.dumps({"line": line, "set": dict(changes[:MOST_CHANGES])}), file=self.file)
        self.room -= 1
        return self.room > 0
