#include "cgroup.h"
#include "serpentine/platform/process.h"

#include <math.h>
#include <sched.h>
#include <string.h>

/* A missing file or word, and "max", read as 0. */
static double read_number(const char *folder, const char *name, size_t word)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL)) {
        return 0;
    }
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    return word < g_strv_length(words) ? g_ascii_strtod(words[word], NULL) : 0;
}

static double folder_quota(const char *folder, bool is_version_2)
{
    const double quota = read_number(folder, is_version_2 ? "cpu.max" : "cpu.cfs_quota_us", 0);
    if (quota <= 0) {
        return INFINITY;
    }
    return quota / (is_version_2 ? read_number(folder, "cpu.max", 1)
                                 : read_number(folder, "cpu.cfs_period_us", 0));
}

/* A container may see its own group as the top, so every folder on the way up is asked. */
static double group_quota(const char *root, const char *controllers, const char *group)
{
    g_autofree char *path = g_strdup(group);
    double least = INFINITY;
    for (char *end = path + strlen(path); end != NULL; end = strrchr(path, '/')) {
        *end = '\0';
        g_autofree char *folder = g_build_filename(root, controllers, path, NULL);
        const double quota = folder_quota(folder, *controllers == '\0');
        least = MIN(least, quota);
    }
    return least;
}

double cgroup_processor_quota(const char *root, const char *membership)
{
    g_auto(GStrv) lines = g_strsplit(membership, "\n", -1);
    double least = INFINITY;
    for (char **line = lines; *line != NULL; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, ":", 3);
        if (g_strv_length(fields) == 3 &&
            (*fields[1] == '\0' || strstr(fields[1], "cpu") != NULL)) {
            const double quota = group_quota(root, fields[1], fields[2]);
            least = MIN(least, quota);
        }
    }
    return least;
}

size_t processor_count(void)
{
    double count = g_get_num_processors();
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        count = CPU_COUNT(&allowed);
    }
    g_autofree char *membership = NULL;
    if (g_file_get_contents("/proc/self/cgroup", &membership, NULL, NULL)) {
        const double quota = cgroup_processor_quota("/sys/fs/cgroup", membership);
        count = MIN(count, quota);
    }
#endif
    return count < 1 ? 1 : (size_t)count;
}
