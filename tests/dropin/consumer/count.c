// Counts the faults of 100 fresh pages through the package's pmc.h, and reports as a test does.
#define PMC_IMPLEMENTATION
#include <pmc.h>

enum { PAGES = 100, PAGE_SIZE = 4096 };

int main(void) {
    static volatile char fresh[(PAGES + 1) * PAGE_SIZE];
    pmc *p = pmc_open("page-faults", NULL, NULL);
    fresh[0] = 1;
    pmc_start(p);
    for (int page = 1; page <= PAGES; page++)
        fresh[page * PAGE_SIZE] = 1;
    const pmc_value faults = pmc_get(pmc_stop(p), "page-faults");
    if (faults.status == PMC_DENIED || faults.status == PMC_UNSUPPORTED)
        printf("skip counts_page_faults: %s\n", faults.why);
    else // the last page may be in use already, and this code may fault too
        printf("%s counts_page_faults\n", faults.raw >= PAGES - 1 && faults.raw <= PAGES + 1 ? "ok" : "FAIL");
    pmc_close(p);
    return 0;
}
