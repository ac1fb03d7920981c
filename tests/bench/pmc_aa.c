// How often pmc_compare finds a difference between a function and itself, on this machine's real noise.
#include "pmc.h"

enum { COMPARISONS = 1000 };

static void work(void *state) {
    for (int i = 0; i < 1000; i++) {
        *(uint64_t *)state = *(uint64_t *)state * 6364136223846793005u + 1;
        pmc_keep(state);
    }
}

int main(void) {
    static const char *const keys[] = {"duration_time", "task-clock", "cycles"};
    const pmc_bench_options options = {.iterations = 50, .seconds = 60};
    uint64_t state = 1;
    const pmc_work same = {work, &state, NULL};
    int verdicts[3] = {0}, judged[3] = {0};
    pmc *p = pmc_open("duration_time, task-clock, cycles", NULL, NULL);
    for (int i = 0; i < COMPARISONS; i++) {
        const pmc_counts *result = pmc_compare(p, same, same, &options, NULL);
        for (int key = 0; key < 3; key++) {
            const pmc_value v = pmc_get(result, keys[key]);
            judged[key] += v.status <= PMC_SCALED;
            verdicts[key] += v.verdict != PMC_NO_DIFFERENCE;
        }
    }
    printf("False verdicts when a function is compared with itself; 4.9%% are expected\n");
    for (int key = 0; key < 3; key++)
        if (judged[key]) printf("  %-44s %4d of %d\n", keys[key], verdicts[key], judged[key]);
    pmc_close(p);
    return !judged[0];
}
