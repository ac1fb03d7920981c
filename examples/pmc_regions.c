// Named regions on several threads, merged into one report: pmc_regions [csv|json]
//
//   cc -O2 -I.. -pthread pmc_regions.c
#define PMC_IMPLEMENTATION
#include "pmc.h"

#include <pthread.h>
#include <stdlib.h>

enum { THREADS = 3, COUNT = 100000 };

static int by_size(const void *a, const void *b) {
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

static void sort_batch(pmc *p) {
    PMC_SCOPE(p, "batch");
    int *numbers = (int *)malloc(COUNT * sizeof *numbers);
    if (!numbers) return; // the scope closes here too

    PMC_BEGIN(p, "fill");
    for (int i = 0; i < COUNT; i++)
        numbers[i] = (int)((unsigned)i * 2654435761u >> 8);
    PMC_END(p, "fill");

    PMC_BEGIN(p, "sort");
    qsort(numbers, COUNT, sizeof *numbers, by_size);
    PMC_END(p, "sort");
    free(numbers);
}

// A handle counts the thread that opens it.
static void *worker(void *error) {
    pmc *p = pmc_open("task-clock, page-faults, ipc", NULL, (pmc_error *)error);
    for (int batch = 0; batch < 4; batch++)
        sort_batch(p);
    return p;
}

int main(int argc, char **argv) {
    const char *format = argc > 1 ? argv[1] : "";
    pthread_t threads[THREADS];
    pmc_error errors[THREADS];
    pmc *all = NULL;
    int started = 0, failed = 0;
    while (started < THREADS && pthread_create(&threads[started], NULL, worker, &errors[started]) == 0)
        started++;

    for (int i = 0; i < started; i++) {
        void *p;
        pthread_join(threads[i], &p);
        if (!p || !pmc_merge(all, (pmc *)p, &errors[i])) failed = fprintf(stderr, "%s\n", errors[i].message);
        if (all)
            pmc_close((pmc *)p);
        else
            all = (pmc *)p;
    }
    pmc_report(all,
               strcmp(format, "csv") == 0    ? PMC_CSV
               : strcmp(format, "json") == 0 ? PMC_JSON
                                             : PMC_TABLE,
               pmc_file(stdout));
    pmc_close(all);
    return failed || started < THREADS;
}
