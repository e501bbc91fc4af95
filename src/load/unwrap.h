/* Takes away the marks of the mail, program or web page that a scenario came in. They are
 * overwritten with blanks and line ends, so every offset stays as it was. */
#pragma once

#include "lines.h"

/* Returns whether anything was taken away. */
bool unwrap(const Page *page);

/* Takes away line comments' marks too, for a scenario that has been commented out. */
void unwrap_comments(const Page *page);

/* markup.c: HTML, Markdown's escapes and pairs of quotes. */
void markup_blank(const Page *page);
