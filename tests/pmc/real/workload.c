// For pmcstat and perf to count: it and a child each touch 5,000 pages and run ten million instructions.
#include "support.h"

static void work(void) {
    touch(5000);
    spin(5000000);
}

int main(void) {
    work();
    in_child(work);
    return test_failed();
}
