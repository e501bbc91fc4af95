/* Fields whose answers were worked out on squared paper. */
#pragma once

/* An L of three unit squares, with a rock in the corner that it leaves out. */
#define L_FIELD "3 4 8\n..#.\n....\n....\nE S E S W W N N\n"
