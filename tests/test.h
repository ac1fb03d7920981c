// The test harness. A test is a void function; main calls test_init, RUNs each test and returns test_exit().
// Each test prints "ok NAME", "FAIL NAME" or "skip NAME: REASON". An argument picks the tests that contain it.
#ifndef TEST_H
#define TEST_H

#include <stdint.h>
#include <stdio.h>
#include <string.h>

static struct {
    const char *filter;
    const char *skipped;
    int failed_checks;
    int failed_tests;
} test_state;

// A failed check returns from the function that it is in.
#define TEST_REQUIRE(passed) \
    do {                     \
        if (!(passed)) {     \
            return;          \
        }                    \
    } while (0)
#define CHECK(condition) TEST_REQUIRE((condition) ? 1 : (test_fail(__FILE__, __LINE__, #condition), 0))
#define CHECK_EQ(got, want) \
    TEST_REQUIRE(test_equal(__FILE__, __LINE__, #got, (int64_t)(got), (int64_t)(want)))
#define CHECK_NEAR(got, want, margin) \
    TEST_REQUIRE(test_near(__FILE__, __LINE__, #got, (double)(got), (double)(want), (double)(margin)))
#define CHECK_STR(got, want) TEST_REQUIRE(test_text(__FILE__, __LINE__, #got, got, want, 1))
#define CHECK_HAS(got, part) TEST_REQUIRE(test_text(__FILE__, __LINE__, #got, got, part, 0))
#define SKIP(reason) TEST_REQUIRE((test_state.skipped = (reason), 0))
#define RUN(test) test_run(#test, test)

static inline void test_fail(const char *file, int line, const char *what) {
    printf("    %s:%d: %s\n", file, line, what);
    test_state.failed_checks++;
}

static inline int test_equal(const char *file, int line, const char *what, int64_t got, int64_t want) {
    if (got == want) return 1;
    test_fail(file, line, what);
    printf("        is %lld, not %lld\n", (long long)got, (long long)want);
    return 0;
}

static inline int test_near(const char *file, int line, const char *what, double got, double want,
                            double margin) {
    if (got >= want - margin && got <= want + margin) return 1;
    test_fail(file, line, what);
    printf("        is %.10g, not within %.10g of %.10g\n", got, margin, want);
    return 0;
}

static inline int test_text(const char *file, int line, const char *what, const char *got, const char *want,
                            int whole) {
    if (got && (whole ? strcmp(got, want) == 0 : strstr(got, want) != NULL)) return 1;
    test_fail(file, line, what);
    printf("        is \"%s\", %s \"%s\"\n", got ? got : "(null)", whole ? "not" : "without", want);
    return 0;
}

// True once the running test has failed, so that a loop over seeds can stop and name the seed.
static inline int test_failed(void) {
    return test_state.failed_checks > 0;
}

// SplitMix64: any seed gives a good sequence, the same on every platform.
static inline uint64_t test_random(uint64_t *state) {
    uint64_t z = *state += 0x9e3779b97f4a7c15u;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9u;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebu;
    return z ^ (z >> 31);
}

static inline int test_below(uint64_t *state, int limit) {
    return (int)(test_random(state) % (uint64_t)limit);
}

static inline void test_init(int argc, char **argv) {
    test_state.filter = argc > 1 ? argv[1] : "";
    setvbuf(stdout, NULL, _IONBF, 0);
}

static inline void test_run(const char *name, void (*test)(void)) {
    if (!strstr(name, test_state.filter)) return;
    test_state.failed_checks = 0;
    test_state.skipped = NULL;
    test();
    test_state.failed_tests += test_failed();
    if (test_state.skipped && !test_failed())
        printf("skip %s: %s\n", name, test_state.skipped);
    else
        printf("%s %s\n", test_failed() ? "FAIL" : "ok", name);
}

static inline int test_exit(void) {
    return test_state.failed_tests > 0;
}

#endif
