// GPUTIME_DISABLE. This file is built with no D3D header in reach and linked with nothing.
#define GPUTIME_DISABLE
#define GPUTIME_IMPLEMENTATION
#include "nothing.h"

static void disabled_calls_do_nothing(void) {
    gputime_error error;
    check_that_nothing_happens(gputime_create(NULL, &error));
    CHECK_EQ(error.code, GPUTIME_ERROR_UNSUPPORTED);
    CHECK_HAS(error.message, "GPUTIME_DISABLE");
}

static void disabled_macros_evaluate_nothing(void) {
    const char *const names[] = {"a", "b", "c"};
    int evaluations = 0;
    GPUTIME_BEGIN(NULL, names[evaluations++]);
    GPUTIME_SCOPE(NULL, names[evaluations++]);
    GPUTIME_END(NULL, names[evaluations++]);
    CHECK_EQ(evaluations, 0);
}

int main(int argc, char **argv) {
    test_init(argc, argv);
    RUN(disabled_calls_do_nothing);
    RUN(disabled_macros_evaluate_nothing);
    return test_exit();
}
