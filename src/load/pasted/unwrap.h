/* Takes away the marks of the mail, program or web page that a scenario came in. They are
 * overwritten with blanks and line ends, so every offset stays as it was. */
#pragma once

#include "lines.h"

/* Returns whether anything was taken away. */
bool unwrap(const Page *page);

/* The same for the marks of line comments, for a scenario that has been commented out. */
bool unwrap_comments(const Page *page);
