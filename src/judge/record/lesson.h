/* The cases on which a program's variables are learnt. Their games are short, but so varied that
 * no clock or counter can follow one by chance. */
#pragma once

#include "serpentine/judge/failure.h"

/* The second is for a program that goes wrong on the first. */
typedef enum { LESSON_RICH, LESSON_PLAIN, LESSON_COUNT } Lesson;

/* A plain search meets no jump in so many rounds, and only those are to be followed. */
enum { PLAIN_ROUNDS = 3 };

/* One of the failure's puzzle, as a program with its diagnosis plays it. Zeroed if none is found.
 */
Job lesson_job(const Failure *failure, Lesson lesson);

/* Whether following this game proves anything. */
bool game_teaches(const Trace *game);
