/* Small games whose every step is worked out here, for tests to watch. */
#pragma once

/*   21 22 23 24 25     1  A 0 → 2               5  A 18 → 19
 *   20 19 18 17 16     2  B 0 → 3               6  B 2 → 7
 *   11 12 13 14 15     3  A 2 → 4 → 11 → 18     7  A 19 → 25, and wins
 *   10  9  8  7  6     4  B 3 → 9 → 2           The last two throws are not needed.
 * 0  1  2  3  4  5 */
#define SHORT_RACE "# title: Short race\n# goal: 25\n3\n4 11\n11 18\n9 2\n9\n2 3 2 6 1 5 6 4 4\n"

/* Up the ladder, down the snake, and in two more throws onto the goal. */
#define SHORT_ZIGZAG "# title: Short zigzag\n4 3\n* * *\n* S *\n* * *\n* L *\n1 3 5 2\n"

/* North twice, a right turn at tick 2, east twice, and into the wall at tick 4. */
#define SHORT_SNAKE "# title: Short snake\n3 4 2 0 1\n...#\n....\n....\n2 R\n"

/* B's first throw enters the loop. */
#define LOOPING_RACE "# title: Looping race\n2\n5 30\n30 5\n3\n1 5 2\n"
