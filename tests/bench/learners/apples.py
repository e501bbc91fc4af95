"""A solution of apples with the bug that $BUG names, or with none."""
import os
from collections import deque

bug = os.environ.get("BUG", "")
side = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))
body = deque([(1, 1)])
down, right, second = 0, 1, 0
while True:
    second += 1
    head = (body[-1][0] + down, body[-1][1] + right)
    is_forgiven = bug == "tail" and head == body[0]
    if not (1 <= head[0] <= side and 1 <= head[1] <= side) or (head in body and not is_forgiven):
        break
    body.append(head)
    if head not in apples:
        body.popleft()
    elif bug == "unlisted":
        second += len(body) % 2
    if bug != "apple":
        apples.discard(head)
    turn = turns.get(str(second - (bug == "late")))
    if turn is not None:
        down, right = (right, -down) if turn == "D" else (-right, down)
print(second)
