"""record_python.py RUN PROGRAM [METHOD]: records what run.py runs."""
import os
import sys
import threading
from collections import deque
from types import FrameType
from typing import Any, Dict, Iterator, Tuple

from tape import DEPTH, MOST_ITEMS, SOURCE, Tape

# The frames that recording puts under and over the program's own.
OWN_DEPTH = 30
SHORT_TEXT = 12
HUGE = 2 ** 63
# Its folder may have been reached by another path.
OWN_FILE = os.path.join(*SOURCE.split(os.sep)[-2:])

tape = Tape()
running: Dict[FrameType, int] = {}
callers: Dict[FrameType, Dict[str, Any]] = {}


def plain(value: Any, depth: int = DEPTH) -> Any:
    """A copy of a value, as the tape takes it."""
    if type(value) is int:
        return value if abs(value) < HUGE else "huge"
    if isinstance(value, (bool, float)) or (isinstance(value, str) and len(value) <= SHORT_TEXT):
        return repr(value)
    if depth == 0 or isinstance(value, type):
        return None
    if isinstance(value, (list, tuple, deque)) and len(value) <= MOST_ITEMS:
        if set(map(type, value)) == {int} and -HUGE < min(value) <= max(value) < HUGE:
            return tuple(value)
        return tuple([plain(part, depth - 1) for part in value])
    if isinstance(value, dict) and len(value) <= MOST_ITEMS:
        return {"[%r]" % (key,): plain(part, depth - 1) for key, part in value.items()
                if isinstance(key, (int, str, tuple))}
    if isinstance(value, set):
        return (None,) * len(value)
    if type(value).__module__ == "queue":
        return plain(getattr(value, "queue", None), depth)
    if type(value).__module__ in ("__main__", "solution"):
        return {"." + key: plain(part, depth - 1)
                for key, part in getattr(value, "__dict__", {}).items()}
    return None


def variables(frame: FrameType, line: int) -> Iterator[Tuple[str, Any]]:
    code = frame.f_code
    own = frame.f_locals
    for name in tape.names_on(line):
        is_local = name in code.co_varnames and name not in code.co_cellvars and name != "self"
        if name in own or (name in frame.f_globals and not is_local):
            value = own[name] if name in own else frame.f_globals[name]
            yield (code.co_name + ":" + name if is_local else name), plain(value)


def is_definition(line: int) -> bool:
    """Such a line counts as run when it is called."""
    return tape.names_on(line)[:1] == ["def"]


def trace(frame: FrameType, event: str, _: Any) -> Any:
    """A line has run once its frame comes to another, or returns."""
    code = frame.f_code
    is_own = code.co_filename.endswith(OWN_FILE)
    if not is_own or (code.co_name[0] == "<" and code.co_name != "<module>"):
        return None
    line = running.pop(frame, 0)
    if line and event != "exception" and not tape.write(line, variables(frame, line)):
        sys.settrace(None)
    if event == "call" and frame.f_back is not None and frame.f_back.f_code is code:
        callers[frame] = tape.locals_of(code.co_name)
    if event == "return":
        tape.values.update(callers.pop(frame, {}))
    elif (code.co_argcount > 0 if event == "call" else not is_definition(frame.f_lineno)):
        running[frame] = frame.f_lineno
    return trace


sys.argv.pop(0)
sys.setrecursionlimit(sys.getrecursionlimit() + OWN_DEPTH)
threading.settrace(trace)
sys.settrace(trace)
with open(sys.argv[0], "rb") as harness:
    exec(harness.read(), {})
