"""Solutions with planted bugs, written from the statements and the mistakes' sentences alone.

Each bug sits where a person would make it, so several combine as they do in a real program.

    learners.py         prints the bugs of each puzzle, as JSON
    learners.py FILE    reads a JSON list of [puzzle, bugs, input] and prints a list of the outputs,
                        with null where the program crashes, never ends or leaves an array,
                        and false where the sentences leave the output open
"""

import itertools
import json
import sys
from collections import deque

UP, RIGHT, DOWN, LEFT = range(4)
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def at(grid, row, column):
    if row < 0 or column < 0:
        raise IndexError
    return grid[row][column]


def take(words, count):
    return [int(next(words)) for _ in range(count)]


def read_pairs(words, count):
    return [tuple(take(words, 2)) for _ in range(count)]


def read_turns(words, count, bugs):
    turns = []
    for _ in range(count):
        time, side = int(next(words)), next(words)
        if "durations" in bugs and turns:
            time += turns[-1][0]
        turns.append((time, side))
    return dict(turns[1:] if "first-turn-lost" in bugs else turns)


def turned(facing, side, bugs):
    if (side == "L") != ("swapped-turns" in bugs):
        if "no-left-turns" in bugs:
            return facing
        if "left-turn-facing-up" in bugs and facing == UP:
            return RIGHT
        return (facing - 1) % 4
    if "right-turn-facing-down" in bugs and facing == DOWN:
        return RIGHT
    return (facing + 1) % 4


# zigzag: a pawn is its row, its column and its heading, 1 for rightwards or -1 for leftwards.

def zigzag_step(pawn, way, width, bugs):
    """Go one cell forwards if way is 1, or backwards if it is -1."""
    row, column, heading = pawn
    if 0 <= column + way * heading < width:
        return row, column + way * heading, heading
    if "free-row-change" in bugs and way == 1:
        column -= heading
    return row - way, column, -heading


def zigzag_walk(pawn, pips, width, bugs):
    """Return the pawn after its walk, or None if it may not move."""
    way = 1
    for _ in range(pips):
        if way == 1 and zigzag_finished(pawn, width, bugs):
            if "exact-throw" in bugs:
                return None
            if "bounces" not in bugs or pawn[0] < 0:
                return pawn
            way = -1
        pawn = zigzag_step(pawn, way, width, bugs)
    return pawn


def zigzag_climb(pawn, bugs):
    row, column, heading = pawn
    if "top-ladder-ignored" in bugs and row == 0:
        return pawn
    return row - 1, column, heading if "direction-kept-after-ladder" in bugs else -heading


def zigzag_jump(pawn, grid, bugs):
    row, column, heading = pawn
    bottom = len(grid) - 1
    cell = at(grid, row, column)
    if cell == "L":
        return zigzag_climb(pawn, bugs)
    if cell != "S" or "snakes-ignored" in bugs or row == bottom and "reads-below-board" not in bugs:
        return pawn
    row, heading = row + 1, -heading
    while "snakes-to-bottom" in bugs and row < bottom:
        row, heading = row + 1, -heading
    if at(grid, row, column) == "L" and "ladder-after-snake" in bugs:
        return zigzag_climb((row, column, heading), bugs)
    return row, column, heading


def zigzag_finished(pawn, width, bugs):
    row, column, _ = pawn
    to_go = width - 1 - column if "starts-right" in bugs else column
    return row < 0 or row == 0 and to_go <= (1 if "goal-one-early" in bugs else 0)


def zigzag_throw(pawn, throw, grid, bugs):
    width = len(grid[0])
    if "jumps-late" in bugs:
        pawn = zigzag_jump(pawn, grid, bugs)
    moved = zigzag_walk(pawn, throw + 1 if "one-cell-over" in bugs else throw, width, bugs)
    if moved is None or "jumps-late" in bugs or zigzag_finished(moved, width, bugs):
        return moved or pawn
    return zigzag_jump(moved, grid, bugs)


def zigzag(text, bugs):
    words = iter(text.split())
    height, width = take(words, 2)
    grid = [[next(words) for _ in range(width)] for _ in range(height)]
    throws = list(words)
    column, heading = (width - 1, -1) if "starts-right" in bugs else (0, 1)
    if "starts-one-on" in bugs:
        column += heading
    pawn = height - 1, column, heading
    for used, throw in enumerate(throws, 1):
        pawn = zigzag_throw(pawn, int(throw), grid, bugs)
        if "last-throw-lost" in bugs and used == len(throws):
            break
        if zigzag_finished(pawn, width, bugs):
            return " ".join(throws[:used - 1 if "omits-finishing-throw" in bugs else used])
    return " ".join(throws) if "no-minus-one" in bugs else "-1"


def race_jump(cell, jumps, bugs):
    """Go through the list of jumps again and again, until none starts on the cell."""
    taken = 0
    while cell in jumps:
        for start in list(jumps):
            if start == cell:
                cell = jumps.pop(start) if "jumps-used-up" in bugs else jumps[start]
                taken += 1
                if "two-jumps" in bugs and taken == 2:
                    return cell
        if "list-read-once" in bugs:
            break
        if taken > 100:
            raise TimeoutError
    return cell


def race_play(jumps, throws, bugs):
    cells = [1, 1] if "starts-on-1" in bugs else [0, 0]
    goal = 100 if "goal-100" in bugs else 99
    player = thrower = 1 if "b-first" in bugs else 0
    won = False
    for throw in throws:
        thrower = player
        landed = cells[player] = cells[player] + throw
        if not ("no-jumps-for-b" in bugs and player == 1):
            cells[player] = race_jump(landed, jumps, bugs)
        tested = landed if "win-before-jump" in bugs else cells[player]
        won = won or (tested == goal if "exact-goal" in bugs else tested >= goal)
        if won and not ("finishes-round" in bugs and player == 0):
            break
        if not ("six-again" in bugs and throw == 6):
            player = 1 - player
    return cells, thrower, won


def race(text, bugs):
    words = iter(text.split())
    pairs = read_pairs(words, int(next(words)))
    throws = take(words, int(next(words)))
    if "last-jump-lost" in bugs:
        pairs = pairs[:-1]
    if "snakes-ignored" in bugs:
        pairs = [(start, end) for start, end in pairs if end > start]
    if "last-throw-lost" in bugs:
        throws = throws[:-1]
    cells, thrower, won = race_play(dict(pairs), throws, bugs)
    named = 0 if cells[0] > cells[1] else 1
    if "names-last-thrower" in bugs:
        named = thrower
    if "names-a-unless-won" in bugs and not won:
        named = 0
    return f"{'AB'[named]} {cells[1 if 'cell-of-b' in bugs else named]}"


def snake_blocked(grid, row, column, bugs):
    height, width = len(grid), len(grid[0])
    if "swapped-bounds" in bugs:
        height, width = width, height
    first = 1 if "near-edges-early" in bugs else 0
    if not (first <= row < height and first <= column < width):
        return True
    cell = at(grid, row, column)
    if cell == "#":
        return "walls-ignored" not in bugs
    return cell == "*" and "body-ignored" not in bugs


def snake(text, bugs):
    words = iter(text.split())
    height, _, row, column, count = take(words, 5)
    grid = [list(next(words)) for _ in range(height)]
    turns = read_turns(words, count, bugs)
    if "swapped-start" in bugs:
        row, column = column, row
    if "start-unmarked" not in bugs:
        grid[row][column] = "*"
    facing = RIGHT if "faces-right" in bugs else UP
    for tick in range(99 if "99-ticks" in bugs else 100):
        side = turns.get(tick)
        if side and "turns-late" not in bugs:
            facing = turned(facing, side, bugs)
        if not (side and "turn-takes-a-tick" in bugs):
            down, across = STEPS[facing]
            if "up-is-down" in bugs:
                down = -down
            if not snake_blocked(grid, row + down, column + across, bugs):
                row, column = row + down, column + across
                grid[row][column] = "*"
            elif "waits-when-blocked" not in bugs:
                break
        if side and "turns-late" in bugs:
            facing = turned(facing, side, bugs)
    if "head-not-printed" in bugs:
        grid[row][column] = "."
    return "\n".join("".join(line) for line in grid)


def apples_play(size, food, turns, bugs):
    first = 0 if "near-edges-late" in bugs else 1
    last = size + 1 if "far-edges-late" in bugs else size
    facing = DOWN if "faces-down" in bugs else RIGHT
    row, column = 1, 1
    body = deque([(row, column)])
    marked = set() if "start-unmarked" in bugs else {(row, column)}
    last_turn = max(turns)
    for second in itertools.count(1):
        if "stops-after-last-turn" in bugs and second > last_turn:
            return second
        if "turns-early" in bugs and second in turns:
            facing = turned(facing, turns[second], bugs)
        row, column = row + STEPS[facing][0], column + STEPS[facing][1]
        if not (first <= row <= last and first <= column <= last):
            return second
        eats = (row, column) in food
        tail_moves = not eats and "tail-stays" not in bugs
        if tail_moves and "tail-first" in bugs:
            marked.discard(body.popleft())
        if (row, column) in marked:
            return second
        body.append((row, column))
        if not (eats and "apple-cell-unmarked" in bugs):
            marked.add((row, column))
        if eats and "apple-stays" not in bugs:
            food.remove((row, column))
        if tail_moves and "tail-first" not in bugs:
            marked.discard(body.popleft())
        if eats and "no-turn-on-apple" in bugs:
            continue
        if "turns-early" not in bugs and second in turns:
            facing = turned(facing, turns[second], bugs)


def apples(text, bugs):
    words = iter(text.split())
    size, count = take(words, 2)
    food = read_pairs(words, count)
    if "swapped-coordinates" in bugs:
        food = [(column, row) for row, column in food]
    if "apples-from-zero" in bugs:
        food = [(row + 1, column + 1) for row, column in food]
    turns = read_turns(words, int(next(words)), bugs)
    second = apples_play(size, set(food), turns, bugs)
    return str(second - 1 if "one-second-short" in bugs else second)


# shortest: the jumps map the cell where each starts to the cell where it ends.

def follow(cell, jumps, bugs):
    """Return where a pawn that lands on the cell comes to rest, and how many jumps it takes."""
    taken = 0
    for _ in range(2 if "two-jumps" in bugs else 1):
        if cell not in jumps or "no-snakes" in bugs and jumps[cell] < cell:
            break
        taken += jumps[cell] != cell
        cell = jumps[cell] - 1 if "jump-ends-early" in bugs else jumps[cell]
    return cell, taken


def moves(cell, jumps, goal, seen, bugs):
    """Yield each new cell that a throw leads to, and the throws that it is taken to cost."""
    sides = 5 if "die-1-to-5" in bugs else 6
    for landed in range(cell + 1, min(cell + sides, goal) + 1):
        end, taken = follow(landed, jumps, bugs) if landed in jumps else (landed, 0)
        if end <= cell and "forwards-only" in bugs:
            continue
        key = landed if "overwrites-throws" in bugs else end
        visited = key in seen or "one-visited-set" in bugs and landed in seen
        may_stay = end > landed and "optional-ladders" in bugs and landed not in seen
        if may_stay or "marks-landing" in bugs:
            seen.add(landed)
        if not visited:
            seen.add(key)
            yield end, 1 + taken if "jump-adds-a-throw" in bugs else 1
        if may_stay:
            yield landed, 1
        if visited and "breaks-at-visited" in bugs or taken and "breaks-at-jump" in bugs:
            break


def arrived(cell, goal, bugs):
    return cell == goal or "goal-or-one-short" in bugs and cell == goal - 1


def breadth_first(start, jumps, goal, seen, bugs):
    throws, queue = {start: 0}, deque([start])
    while queue:
        cell = queue.pop() if "stack" in bugs else queue.popleft()
        if arrived(cell, goal, bugs):
            return throws[cell]
        for end, cost in moves(cell, jumps, goal, seen, bugs):
            throws[end] = throws[cell] + cost
            queue.append(end)
    return None


def depth_first(cell, jumps, goal, seen, bugs):
    if arrived(cell, goal, bugs):
        return 0
    for end, cost in moves(cell, jumps, goal, seen, bugs):
        rest = depth_first(end, jumps, goal, seen, bugs)
        if rest is not None:
            return cost + rest
    return None


def search(jumps, goal, bugs):
    start = 2 if "starts-on-2" in bugs else 1
    explore = depth_first if "first-way" in bugs else breadth_first
    throws = explore(start, jumps, goal, {start}, bugs)
    return throws + 1 if "one-more" in bugs and throws is not None else throws


def answer(throws, bugs):
    if throws is None:
        return "0" if "no-way-0" in bugs else "-1"
    return str(throws)


def shortest_matrix(text, bugs):
    board = json.loads(text)
    size = len(board)
    jumps = {}
    for cell in range(1, size * size + 1):
        level, column = divmod(cell - 1, size)
        if level % 2 == (0 if "mirrored" in bugs else 1):
            column = size - 1 - column
        row = size - 1 - level
        end = board[column][row] if "transposed" in bugs else board[row][column]
        if end != -1:
            jumps[cell] = end
    return answer(search(jumps, size * size, bugs), bugs)


def shortest_pairs(text, bugs):
    words = iter(text.split())
    jumps = dict(read_pairs(words, sum(take(words, 2))))
    return answer(search(jumps, 100, bugs), bugs)


def shortest_batch(text, bugs):
    words = iter(text.split())
    count = int(next(words))
    jumps, best, lines = {}, None, []
    for _ in range(1 if "first-board-only" in bugs else count):
        if "keeps-jumps" not in bugs:
            jumps = {}
        if "keeps-best" not in bugs:
            best = None
        for _ in ("ladders", "snakes"):
            jumps.update(read_pairs(words, int(next(words))))
        throws = search(jumps, 100, bugs)
        if throws is not None and (best is None or throws < best):
            best = throws
        lines.append(answer(best, bugs))
    return "\n".join(lines)


SEARCH_BUGS = """goal-or-one-short starts-on-2 die-1-to-5 breaks-at-jump breaks-at-visited
    jump-ends-early no-snakes forwards-only optional-ladders jump-adds-a-throw overwrites-throws
    stack first-way one-more """

PUZZLES = {
    "zigzag": (zigzag, """snakes-ignored starts-right starts-one-on snakes-to-bottom
        top-ladder-ignored ladder-after-snake exact-throw bounces goal-one-early reads-below-board
        free-row-change one-cell-over jumps-late direction-kept-after-ladder last-throw-lost
        no-minus-one omits-finishing-throw"""),
    "race": (race, """two-jumps list-read-once no-jumps-for-b snakes-ignored last-jump-lost
        starts-on-1 goal-100 exact-goal win-before-jump finishes-round b-first six-again
        jumps-used-up last-throw-lost names-last-thrower names-a-unless-won cell-of-b"""),
    "snake": (snake, """swapped-start faces-right up-is-down 99-ticks swapped-turns no-left-turns
        turns-late durations first-turn-lost left-turn-facing-up near-edges-early swapped-bounds
        walls-ignored body-ignored waits-when-blocked turn-takes-a-tick start-unmarked
        head-not-printed"""),
    "apples": (apples, """tail-first start-unmarked apple-stays tail-stays apple-cell-unmarked
        no-turn-on-apple stops-after-last-turn no-left-turns turns-early durations
        swapped-coordinates apples-from-zero far-edges-late near-edges-late faces-down
        right-turn-facing-down one-second-short"""),
    "shortest-matrix": (shortest_matrix, SEARCH_BUGS + """mirrored transposed two-jumps
        marks-landing one-visited-set no-way-0"""),
    "shortest-pairs": (shortest_pairs, SEARCH_BUGS),
    "shortest-batch": (shortest_batch, SEARCH_BUGS + """no-way-0 keeps-jumps keeps-best
        first-board-only"""),
}


# Programs with both bugs of such a pair differ, by which of the two their author wrote first.
OPEN_PAIRS = {
    "zigzag": """bounces+direction-kept-after-ladder exact-throw+direction-kept-after-ladder
        last-throw-lost+reads-below-board free-row-change+direction-kept-after-ladder""",
    "race": "last-throw-lost+names-last-thrower",
    "snake": "durations+first-turn-lost turn-takes-a-tick+turns-late",
    "apples": "stops-after-last-turn+turns-early no-turn-on-apple+turns-early",
    "shortest": """keeps-jumps+no-snakes breaks-at-jump+jump-ends-early first-way+optional-ladders
        first-way+one-visited-set marks-landing+optional-ladders optional-ladders+overwrites-throws
        jump-adds-a-throw+jump-ends-early breaks-at-visited+optional-ladders""",
}


def is_open(puzzle, bugs, text):
    pairs = OPEN_PAIRS[puzzle.split("-")[0]].split()
    bounces_past_start = "bounces" in bugs and text.startswith(("2 2\n", "2 3\n"))
    return bounces_past_start or any(set(pair.split("+")) <= set(bugs) for pair in pairs)


def run(puzzle, bugs, text):
    if is_open(puzzle, bugs, text):
        return False
    solve, _ = PUZZLES[puzzle]
    try:
        return solve(text, set(bugs))
    except (IndexError, TimeoutError):
        return None


def main():
    if len(sys.argv) == 1:
        print(json.dumps({puzzle: bugs.split() for puzzle, (_, bugs) in PUZZLES.items()}))
        return
    with open(sys.argv[1], encoding="utf-8") as file:
        print(json.dumps([run(*entry) for entry in json.load(file)]))


if __name__ == "__main__":
    main()
