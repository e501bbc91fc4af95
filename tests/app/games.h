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

/* It eats on (1, 2), (1, 3) and (2, 3), turning right after seconds 2, 3 and 4. In second 5 it is
 * four cells long, heads north from (2, 2), and meets its tail on (1, 2). */
#define SHORT_APPLES "# title: Short apples\n5\n3\n1 2\n1 3\n2 3\n3\n2 D\n3 D\n4 D\n"

/*   21 22 23 24 25     Jumps: 2 → 12, 5 → 3, 12 → 22 and 14 → 24.
 *   20 19 18 17 16     From 1 the throws land on 2 to 7, and rest on 12, 3, 4, 3, 6 and 7.
 *   11 12 13 14 15     From 12 they rest on 13, 24 and 15 to 18.
 *   10  9  8  7  6     The best way is 1 → 12 → 24 → 25.
 *    1  2  3  4  5 */
#define SHORT_SEARCH                                                              \
    "# title: Short search\n[[-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1],[-1,22,-1,24,-1]," \
    "[-1,-1,-1,-1,-1],[-1,12,-1,-1,3]]\n"

/* B's first throw enters the loop. */
#define LOOPING_RACE "# title: Looping race\n2\n5 30\n30 5\n3\n1 5 2\n"
