// The memory that a Linux process has written to. A count of page faults would not do in its place: it also
// rises when the kernel moves or reclaims pages.
#ifndef OWN_MEMORY_H
#define OWN_MEMORY_H

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Anonymous memory, resident or swapped, in KiB; or 0 if it cannot be read. Allocates nothing.
static inline long own_memory_kib(void) {
    static char rollup[4096];
    memset(rollup, 0, sizeof rollup);
    const int fd = open("/proc/self/smaps_rollup", O_RDONLY);
    if (fd < 0) return 0;
    const ssize_t size = read(fd, rollup, sizeof rollup - 1);
    close(fd);
    const char *resident = strstr(rollup, "\nAnonymous:"), *swapped = strstr(rollup, "\nSwap:");
    if (size <= 0 || !resident || !swapped) return 0;
    return strtol(strchr(resident, ':') + 1, NULL, 10) + strtol(strchr(swapped, ':') + 1, NULL, 10);
}

#endif
