"""gdb -x record_native.py PROGRAM: records C or C++ that was compiled without optimising."""
import importlib
import os
import re
import struct
import sys
from typing import Any, Dict, Iterator, List, Optional, Tuple

gdb: Any = importlib.import_module("gdb")
sys.path.insert(0, os.path.dirname(__file__))
taping: Any = importlib.import_module("tape")

MOST_ROWS = 32  # of what has to be read one by one
NUMBERS = {2: "h", 4: "i", 8: "q"}

tape = taping.Tape()
# For each frame, the line that it is on, and the locals of a caller in the same function.
running: List[Tuple[Any, "Place", Dict[str, Any]]] = []
is_hurried = False  # through a tight loop, with no stop until it is over


def memory(address: int, size: int) -> bytes:
    return bytes(gdb.selected_inferior().read_memory(address, size)) if size else b""


def byte(kind: Any, number: int) -> Any:
    if kind.code == gdb.TYPE_CODE_BOOL:
        return "true" if number else "false"
    return repr(chr(number)) if 32 <= number < 127 else number


def items(first: Any, count: int, depth: int) -> Any:
    """What a pointer points to. Numbers, and rows of them, are read at one go."""
    kind = first.type.strip_typedefs().target().strip_typedefs()
    if not 0 <= count <= taping.MOST_ITEMS:
        return None
    if kind.code == gdb.TYPE_CODE_ARRAY and kind.sizeof > 0:
        width = kind.range()[1] + 1
        flat = items(first.cast(kind.target().pointer()), count * width, depth - 1)
        return flat and tuple(flat[at:at + width] for at in range(0, len(flat), width))
    if kind.code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_BOOL) and kind.sizeof == 1:
        raw = memory(int(first), count)
        return tuple(map({number: byte(kind, number) for number in set(raw)}.get, raw))
    if kind.code == gdb.TYPE_CODE_INT and kind.sizeof in NUMBERS:
        return struct.unpack("%d%s" % (count, NUMBERS[kind.sizeof]),
                             memory(int(first), count * kind.sizeof))
    return tuple(plain(first[index], depth - 1) for index in range(min(count, MOST_ROWS)))


def deque(start: Any, finish: Any, depth: int) -> Any:
    """Only its ends are read."""
    block = int(start["_M_last"] - start["_M_first"])
    count = (block * int(finish["_M_node"] - start["_M_node"]) +
             int(finish["_M_cur"] - finish["_M_first"]) - int(start["_M_cur"] - start["_M_first"]))
    if not 0 < count <= taping.MOST_ITEMS:
        return ()
    is_at_seam = finish["_M_cur"] == finish["_M_first"]
    last = finish["_M_node"][-1][block - 1] if is_at_seam else finish["_M_cur"][-1]
    ends = plain(start["_M_cur"][0], depth - 1), plain(last, depth - 1)
    return ends[:1] + (None,) * (count - 2) + ends[1:] if count > 1 else ends[:1]


def members(value: Any, depth: int) -> Iterator[Tuple[str, Any]]:
    for field in value.type.strip_typedefs().fields():
        if field.is_base_class:
            yield from members(value[field], depth)
        elif field.name and not field.name.startswith("__") and hasattr(field, "bitpos"):
            yield "." + field.name, plain(value[field], depth - 1)


def container(value: Any, tag: str, depth: int) -> Any:
    """Those of GCC's library."""
    if tag.startswith(("std::queue<", "std::stack<", "std::priority_queue<")):
        return plain(value["c"], depth)
    if tag.startswith("std::deque<"):
        return deque(value["_M_impl"]["_M_start"], value["_M_impl"]["_M_finish"], depth)
    if tag.startswith("std::vector<") and not tag.startswith("std::vector<bool"):
        first = value["_M_impl"]["_M_start"]
        return items(first, int(value["_M_impl"]["_M_finish"] - first), depth)
    if tag.startswith("std::array<"):
        return plain(value["_M_elems"], depth)
    if tag.startswith("std::tuple<"):
        return tuple(part for _, part in members(value, depth))[::-1]
    is_own = tag.startswith("std::pair<") or not tag.startswith(("std::", "_"))
    return dict(members(value, depth)) if is_own else None


def plain(value: Any, depth: int) -> Any:
    """A copy of a value, as the tape takes it."""
    kind = value.type.strip_typedefs()
    if kind.code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_ENUM):
        number = (int(value) + 2 ** 63) % 2 ** 64 - 2 ** 63  # as signed, which the format is
        return byte(kind, number) if kind.sizeof == 1 else number
    if depth <= 0:
        return None
    if kind.code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF):
        return plain(value.referenced_value(), depth)
    if kind.code == gdb.TYPE_CODE_PTR and depth == taping.DEPTH:
        is_record = kind.target().strip_typedefs().code == gdb.TYPE_CODE_STRUCT
        return plain(value.dereference(), depth) if is_record else None
    if kind.code == gdb.TYPE_CODE_ARRAY:
        return items(value.address.cast(kind.target().pointer()), kind.range()[1] + 1, depth)
    return container(value, kind.tag or "", depth) if kind.code == gdb.TYPE_CODE_STRUCT else None


def function_of(block: Any) -> Any:
    while block is not None and block.function is None:
        block = block.superblock
    return block


class Place:
    """Where the code of a line begins."""

    def __init__(self, address: int, line: int, function: str) -> None:
        self.line = line
        self.function = re.findall(r"\w+", function.split("(")[0])[-1]
        self.addresses = [address]
        self.symbols: Optional[Dict[str, Any]] = None

    def find_symbols(self) -> Dict[str, Any]:
        """A loop's own variable comes into scope only within its line."""
        symbols = {}
        blocks = [gdb.block_for_pc(address) for address in self.addresses]
        for name in tape.names_on(self.line):
            for block in blocks:
                symbol, is_member = gdb.lookup_symbol(name, block)
                if is_member:
                    symbols["this"] = gdb.lookup_symbol("this", block)[0]
                elif symbol is not None and symbol.symtab is not None and (
                        symbol.is_variable or symbol.is_argument):
                    symbols[self.function + ":" + name if symbol.needs_frame else name] = symbol
        return symbols

    def variables(self, frame: Any) -> Iterator[Tuple[str, Any]]:
        if self.symbols is None:
            self.symbols = self.find_symbols()
        for name, symbol in self.symbols.items():
            try:
                yield name, plain(symbol.value(frame), taping.DEPTH)
            except (gdb.error, AttributeError):
                pass  # it has no value yet, or the library is another


def arrive(place: Place) -> bool:
    """A line has run once its frame comes to another. Returns whether to stop."""
    frame = gdb.newest_frame()
    callers = tape.locals_of(place.function) if running and (
        running[-1][1].function == place.function and running[-1][0] != frame) else {}
    for level in reversed(range(len(running))):
        if running[level][0] == frame:
            for _, _, values in reversed(running[level + 1:]):
                tape.values.update(values)
            _, before, callers = running[level]
            del running[level:]
            if tape.names_on(before.line) and before.line != place.line:
                tape.write(before.line, before.variables(frame))
            break
    running.append((frame, place, callers))
    return bool(tape.room <= 0 or tape.loop_runs == taping.TIGHT_RUNS or is_hurried)


def places() -> Iterator[Tuple[int, Place]]:
    table = gdb.decode_line("'%s':1" % os.path.basename(taping.SOURCE))[1][0].symtab.linetable()
    place = None
    entered = set()
    for address, line in sorted({entry.pc: entry.line for entry in table}.items()):
        function = function_of(gdb.block_for_pc(address))
        if not line or function is None or address == function.start or re.match(
                "__static_init|_GLOBAL_|_sub_", function.function.name):
            place = None
        elif place is not None and place.line == line:
            place.addresses.append(address)
        else:
            place = Place(address, line, function.function.name)
            # A sanitizer tidies up on the line that opens the function.
            if line != function.function.line or function.start not in entered:
                yield address, place
            entered.add(function.start)


def record() -> None:
    global is_hurried
    for command in ("set startup-with-shell off", "set auto-solib-add off",
                    "set breakpoint always-inserted on", "set displaced-stepping off",
                    "handle all nostop noprint pass", "starti"):
        gdb.execute(command)
    stops: Dict[Place, Any] = {}
    for address, place in list(places()):
        kind = type("Stop", (gdb.Breakpoint,), {"stop": lambda _, place=place: arrive(place)})
        stops[place] = kind("*%d" % address, internal=True)
    while gdb.selected_inferior().pid != 0:
        is_hurried = tape.loop_runs >= taping.TIGHT_RUNS and not is_hurried
        for place, stop in stops.items():
            is_skipped = place.line in tape.loop or not tape.names_on(place.line)
            stop.enabled = tape.room > 0 and not (is_hurried and is_skipped)
        gdb.execute("continue")
    if tape.room > 0 and running and tape.names_on(running[-1][1].line):
        tape.write(running[-1][1].line, [])  # it crashed there, or called exit


record()
