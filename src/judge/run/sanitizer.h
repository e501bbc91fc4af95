/* AddressSanitizer, which turns a native program's stray access into a crash that says where. */
#pragma once

#include <glib.h>

/* Under a newer kernel, an older sanitizer hangs now and then in a program that may be loaded at
 * any address. */
#define SANITIZED "-fsanitize=address -no-pie"

/* A byte of shadow for every eight. What it holds back of freed memory is set below. */
#define SANITIZER_OVERHEAD 0.125

/* Leaks are no fault. A judge that has no sanitizer forgives two more things that stay in bounds:
 * counting on fresh memory to be zero, and freeing it with the wrong operator. */
#define SANITIZER_OPTIONS                                                                       \
    "detect_leaks=0:quarantine_size_mb=16:allocator_may_return_null=1:verify_asan_link_order=0" \
    ":handle_abort=1:handle_sigill=1"
#define LENIENT_OPTIONS \
    ":max_malloc_fill_size=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0"

/* Finding the line of a crash takes as long as twenty runs. */
#define UNLOCATED_OPTIONS ":symbolize=0"

/* Cuts its pages down to the fault, and the frames that lie in this source file, which may be NULL.
 */
void sanitizer_shorten_report(const char *source, GString *errors);
