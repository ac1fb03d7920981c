// A test that fails when a function's instruction count passes its budget: pmc_budget [INSTRUCTIONS]
// Unlike a time, the count does not depend on the machine's load. Without counters it exits with 77, a skip.
//
//   cc -O2 -I.. pmc_budget.c
#define PMC_IMPLEMENTATION
#include "pmc.h"

#include <stdlib.h>

static void checksum(void *data) {
    unsigned sum = 0;
    for (int i = 0; i < 1000; i++)
        sum = sum * 31 + ((const unsigned char *)data)[i];
    pmc_keep(&sum);
}

int main(int argc, char **argv) {
    static unsigned char data[1000];
    char *rest = NULL;
    const double budget = argc > 1 ? strtod(argv[1], &rest) : 10000;
    if (!(budget > 0) || (rest && *rest)) {
        fprintf(stderr, "the budget must be a number of instructions, such as 10000\n");
        return 2;
    }

    pmc_error error;
    pmc *p = pmc_open("instructions", NULL, &error);
    const pmc_work work = {checksum, data, NULL};
    const pmc_value used = pmc_get(pmc_bench(p, work, NULL, NULL), "instructions");

    const int status = used.status != PMC_EXACT ? 77 : used.value > budget;
    if (status == 77)
        printf("skipped: %s\n", p ? used.why : error.message);
    else
        printf("%s: %.0f instructions, and the budget is %.0f\n", status ? "FAILED" : "passed", used.value,
               budget);
    pmc_close(p);
    return status;
}
