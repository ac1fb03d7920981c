// Ten million regions in flat memory, with no allocation and no page fault of the library's own.
#define _GNU_SOURCE
#include <stddef.h>

static void *counting_malloc(size_t size);
#define PMC_MALLOC(size) counting_malloc(size)
#define PMC_FREE(memory) free(memory)
#define PMC_IMPLEMENTATION
#include "support.h"

#include <sys/resource.h>

static int allocations;

static void *counting_malloc(size_t size) {
    allocations++;
    return malloc(size);
}

static long process_faults(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_minflt + usage.ru_majflt;
}

static void ten_million_regions_take_no_memory(void) {
    static char names[300][8];
    OPEN("duration_time, ipc");
    for (int i = 0; i < 300; i++)
        snprintf(names[i], sizeof names[i], "r%d", i);
    const int allocated = allocations;
    const long faulted = (process_faults(), process_faults());
    for (int i = 0; i < 5000000; i++) {
        PMC_SCOPE(p, "outer");
        PMC_SCOPE(p, names[i % 300]);
    }
    CHECK_EQ(process_faults() - faulted, 0);
    CHECK(pmc_report(p, PMC_TABLE, capture()));
    CHECK_EQ(allocations, allocated);
    CHECK_EQ(pmc_region(p, "outer")->calls, 5000000);
    CHECK_EQ(pmc_get_totals(p).regions, 256);
    CHECK_EQ(pmc_get_totals(p).dropped_regions, 5000000 / 300 * 45);
}

int main(int argc, char **argv) {
    test_init(argc, argv);
    RUN(ten_million_regions_take_no_memory);
    return finish();
}
