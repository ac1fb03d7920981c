// pmc.h on the least machine that counts: a Skylake with no files, whose kernel opens any event and reads
// fuzz_now from it. So no fuzzed text reaches the host's kernel, and an input does the same on every host.
#include <errno.h>
#include <sys/syscall.h>

#include "fuzz.h"

enum { FIRST_FD = 1000, MOST_FDS = 2048 };

fuzz_reading fuzz_now;
static uint64_t group_sizes[MOST_FDS]; // 0 for a descriptor that is closed
static int open_descriptors;

int fuzz_open_descriptors(void) {
    return open_descriptors;
}

static uint64_t *group_size(long fd) {
    REQUIRE(fd >= FIRST_FD && fd < FIRST_FD + MOST_FDS && group_sizes[fd - FIRST_FD]);
    return &group_sizes[fd - FIRST_FD];
}

static long open_event(long leader) {
    for (int i = 0; i < MOST_FDS; i++) {
        if (group_sizes[i]) continue;
        if (leader >= 0) ++*group_size(leader);
        group_sizes[i] = 1;
        open_descriptors++;
        return FIRST_FD + i;
    }
    return -EMFILE;
}

static long close_event(long fd) {
    *group_size(fd) = 0;
    open_descriptors--;
    return 0;
}

static long read_group(long fd, uint64_t *words, long room) {
    const uint64_t members = *group_size(fd);
    const long size = (long)((3 + members) * sizeof *words);
    if (room < size) return -ENOSPC;
    words[0] = members;
    words[1] = fuzz_now.enabled_ns;
    words[2] = fuzz_now.running_ns;
    for (uint64_t i = 0; i < members; i++)
        words[3 + i] = fuzz_now.count;
    return size;
}

static long system_call(long number, long a, long b, long c, long d) {
    switch (number) {
    case SYS_perf_event_open: return open_event(d);
    case SYS_close: return close_event(a);
    case SYS_read: return read_group(a, (uint64_t *)b, c);
    case SYS_ioctl: return 0;
    case SYS_getpid:
    case SYS_gettid: return 1;
    case SYS_openat: return -ENOENT;
    default: return -ENOSYS;
    }
}

static void identify_cpu(uint32_t leaf, uint32_t r[4]) {
    static const uint32_t vendor[] = {0x16, 0x756e6547, 0x6c65746e, 0x49656e69};
    memset(r, 0, sizeof vendor);
    if (leaf == 0) memcpy(r, vendor, sizeof vendor);
    if (leaf == 1) r[0] = 0x506e3;
}

#define PMC_SYS_CALL(number, a, b, c, d, e, f) ((void)(e), system_call(number, a, b, c, d))
#define PMC_SYS_CLOCK() fuzz_now.enabled_ns
#define PMC_SYS_CPUID identify_cpu
#define PMC_IMPLEMENTATION
#include "pmc.h"
