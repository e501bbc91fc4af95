/* What tests do with files that Windows cannot. There, each of these skips the test. */
#pragma once

#include "support/folder.h"

#include <stdbool.h>

void make_link(const Path *folder, const char *name, const char *target);
void make_pipe(const Path *path);

/* While it is set, this process can write no file past its fourth byte. */
void limit_file_size(bool is_limited);
