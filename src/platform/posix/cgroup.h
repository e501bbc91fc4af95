/* Linux's control groups, through which a container's share of the processors is set. */
#pragma once

/* The tightest quota, in processors, on the groups in `membership` (the text of /proc/self/cgroup)
 * and those above them, as mounted under `root`. Infinite if there is none. */
double cgroup_processor_quota(const char *root, const char *membership);
