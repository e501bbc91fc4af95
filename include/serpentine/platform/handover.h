/* ThreadSanitizer cannot see GLib's locks, so it is told when an item goes from one thread to
 * another through a GAsyncQueue or a GThreadPool. In any other build these do nothing. */
#pragma once

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#define HAND_OVER(item) __tsan_release(item)
#define TAKE_OVER(item) __tsan_acquire(item)
#else
#define HAND_OVER(item) (void)(item)
#define TAKE_OVER(item) (void)(item)
#endif
