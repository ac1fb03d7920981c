// The experiments of examples/stalls.c: what the loops compute, and on a PMU the direction of each result.
#include "support.h"

#include "examples/stall_kernels.h"

enum { TRIADS, CHAINS, BRANCHES, CHASES };

static pmc_counts results[4];
static job j;

// Runs a variant once, on little memory.
static bool run_small(int experiment_at, int variant_at) {
    variant v = experiments[experiment_at].variants[variant_at];
    free(j.memory);
    j.memory = NULL;
    v.level = 0;
    if (!v.run || !cpu_has(v.feature) || !open_job(&j, &v)) return false;
    j.at = 0;
    v.run(&j);
    return true;
}

static void the_loops_compute_what_they_say(void) {
    for (int i = 0; i < 4 && run_small(TRIADS, i); i++) {
        const size_t count = j.size / 4 / sizeof(double);
        CHECK_NEAR(((double *)(void *)j.memory)[5],
                   (double)((count + 5) % 1000 + 3 * ((2 * count + 5) % 1000)), 0);
    }
    for (int i = 0; i < 2 && run_small(CHAINS, i); i++)
        CHECK_NEAR(j.result, 2, 0); // the fixed point of x / 2 + 1
    for (int i = 0; i < 2 && run_small(BRANCHES, i); i++)
        CHECK_NEAR(j.result, STEPS / 2.0, i ? 300 : 0);
    CHECK(run_small(CHASES, 0));
    size_t lines = 1;
    for (size_t at = *link_at(&j, 0); at != 0; at = *link_at(&j, at))
        lines++;
    CHECK_EQ(lines, j.size / LINE);
}

static bool measure(int experiment_at, int first, int second) {
    if (!reopen("cycles, branch-misses, stalls, topdown")) return false;
    for (int i = 0; i < 2; i++) {
        const pmc_counts *counts =
            measure_variant(p, &experiments[experiment_at].variants[i ? second : first], 0.5);
        if (!counts) return false;
        results[i] = *counts;
    }
    return true;
}

// Whether a key is greater in one result than in the other, where this CPU has it.
static bool greater_in(int more, const char *key) {
    const pmc_value high = pmc_get(&results[more], key), low = pmc_get(&results[!more], key);
    if (high.status == PMC_UNSUPPORTED || high.value > low.value) return true;
    printf("        %s: %g is not above %g\n", key, high.value, low.value);
    return false;
}

static void ordinary_stores_stall_on_l2_and_streaming_ones_on_the_store_buffer(void) {
    NEED("l2-stalls, store-buffer-stalls");
    if (!measure(TRIADS, 2, 3)) SKIP("no AVX, or too little memory");
    CHECK(pmc_get(results, "dispatch-stalls").value > 0.5);
    CHECK(greater_in(0, "l2-stalls"));
    CHECK(greater_in(1, "store-buffer-stalls / l2-stalls"));
}

static void one_chain_stalls_with_no_miss_pending(void) {
    NEED("cycles");
    if (!measure(CHAINS, 0, 1)) SKIP("no FMA");
    CHECK(greater_in(0, "cycles") && greater_in(0, "dispatch-stalls") && greater_in(0, "backend-bound"));
    CHECK(!(pmc_get(results, "l1d-stalls").value > 0.05));
}

static void random_branches_miss_and_cost_cycles(void) {
    NEED("cycles, branch-misses");
    CHECK(measure(BRANCHES, 0, 1));
    CHECK(greater_in(1, "cycles") && greater_in(1, "bad-speculation"));
    CHECK_NEAR(pmc_get(&results[1], "branch-misses").value, STEPS / 2.0, STEPS / 8.0);
}

static void each_cache_level_is_slower_and_stalls_further_out(void) {
    static const char *const stalls[] = {"l1d-stalls", "l2-stalls", "l3-stalls"};
    NEED("cycles");
    for (int level = 0; level < 3; level++) {
        CHECK(measure(CHASES, level, level + 1));
        CHECK(greater_in(1, "cycles") && greater_in(1, stalls[level]));
    }
}

int main(int argc, char **argv) {
    test_init(argc, argv);
    RUN(the_loops_compute_what_they_say);
    RUN(ordinary_stores_stall_on_l2_and_streaming_ones_on_the_store_buffer);
    RUN(one_chain_stalls_with_no_miss_pending);
    RUN(random_branches_miss_and_cost_cycles);
    RUN(each_cache_level_is_slower_and_stalls_further_out);
    free(j.memory);
    return finish();
}
