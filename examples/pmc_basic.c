// Counts a small workload with perf stat's default set, or with the list in $PMC_EVENTS.
//
//   cc -O2 -I.. pmc_basic.c
#define PMC_IMPLEMENTATION
#include "pmc.h"

#include <stdlib.h>

static int count_primes(int limit) {
    char *composite = (char *)calloc((size_t)limit, 1);
    int primes = 0;
    for (int n = 2; composite && n < limit; n++) {
        if (composite[n]) continue;
        primes++;
        for (int multiple = 2 * n; multiple < limit; multiple += n)
            composite[multiple] = 1;
    }
    free(composite);
    return primes;
}

int main(void) {
    pmc_options options = {0};
    options.env = "PMC_EVENTS";
    pmc_error error;
    pmc *p = pmc_open(NULL, &options, &error);
    if (!p) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    pmc_start(p);
    int primes = count_primes(10000000);
    const pmc_counts *counts = pmc_stop(p);

    printf("There are %d primes below ten million.\n", primes);
    bool written = pmc_write(counts, PMC_TABLE, pmc_file(stdout));
    pmc_close(p);
    return !written;
}
