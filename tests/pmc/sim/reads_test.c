// Reading counters in user space: when it happens, and what can go wrong in the middle of it.
#include "rig.h"

static long calls_for_regions_and_intervals(void) {
    measure(US);
    measure(US);
    long before = sim.calls;
    for (int i = 0; i < 100; i++) {
        PMC_BEGIN(p, "region");
        measure(US);
        PMC_END(p, "region");
    }
    return sim.calls - before;
}

static void the_fast_path_makes_no_system_call(void) {
    for (int variant = 0; variant < 4; variant++) {
        sim.user_time = variant & 1;
        options.subtract_overhead = variant >> 1;
        CHECK(open_list("ipc, branch-miss-rate, duration_time"));
        for (int core = 0; core < sim.core_types; core++) {
            sim_migrate(core);
            CHECK_EQ(calls_for_regions_and_intervals(), 0);
            CHECK_EXACT("instructions", 2 * US);
        }
    }
}

static void a_context_switch_costs_no_system_call_where_the_page_tells_the_time(void) {
    CHECK(open_list("ipc"));
    measure(US);
    long before = sim.calls;
    start();
    sim_sleep(MS);
    work(US);
    stop();
    CHECK_EQ(sim.calls, before);
    CHECK_EXACT("instructions", 2 * US);
}

static char hooks[64];

static void note_hook(sim_hook hook) {
    size_t used = strlen(hooks);
    if ((hook == SIM_AT_CALL || hook == SIM_AT_COUNTER) && used + 1 < sizeof hooks)
        hooks[used] = hook == SIM_AT_CALL ? 's' : 'r';
}

static void software_events_are_read_outside_the_hardware_reads(void) {
    CHECK(open_list("cycles, page-faults, instructions, task-clock"));
    sim.before_hook = note_hook;
    measure(US);
    sim.before_hook = NULL;
    CHECK_STR(hooks, "srrrrs");
}

static void check_one_read_for_the_group(void) {
    CHECK(open_list("ipc, branch-miss-rate"));
    CHECK_EQ(calls_for_regions_and_intervals(), 400);
    CHECK_EQ(sim.counter_reads, 0);
    CHECK_EXACT("branches", truth(SIM_BRANCHES));
    CHECK_HAS(description(), "read by read()");
}

static void without_cap_user_rdpmc_a_group_costs_one_read(void) {
    sim.user_rdpmc = false;
    check_one_read_for_the_group();
}

static void no_user_reads_turns_the_fast_path_off(void) {
    options.no_user_reads = true;
    check_one_read_for_the_group();
}

static void a_group_whose_pages_cannot_all_be_mapped_is_read_by_the_kernel(void) {
    sim.max_mappings = 3;
    check_one_read_for_the_group();
}

static void index_0_falls_back_to_the_kernel(void) {
    CHECK(open_list("branches"));
    start();
    work(MS);
    sim_rival(4, true);
    long reads = sim.counter_reads;
    stop();
    CHECK_EQ(sim.counter_reads, reads);
    CHECK_EQ(get("branches").raw, truth(SIM_BRANCHES));
}

static void counts_are_exact_across_the_48_bit_wrap(void) {
    CHECK(open_list("ipc"));
    for (int i = 0; i < 12; i++) {
        measure((UINT64_C(1) << 44) + (uint64_t)i);
        CHECK_EXACT("cycles", truth(SIM_CYCLES));
    }
    measure(UINT64_C(1) << 50);
    CHECK_EQ(get("instructions").raw, UINT64_C(1) << 51);
    CHECK_NEAR(get("instructions").running_ns, UINT64_C(1) << 50, 10 * US);
}

static void counts_are_exact_across_reloads_of_a_31_bit_period(void) {
    sim.period = INT32_MAX;
    CHECK(open_list("ipc"));
    for (int i = 0; i < 50; i++) {
        measure(377 * MS);
        CHECK_EXACT("cycles", 3 * 377 * MS);
    }
}

static bool overflow_cycles;

static void overflow_after_the_second_rdpmc(void) {
    if (sim.counter_reads == 2) sim_work(overflow_cycles ? MS / 2 : 0, overflow_cycles ? 0 : 1500 * US);
}

// Whichever event is the sibling, its page changes and the leader's does not.
static void an_overflow_between_rdpmc_and_the_offset_is_noticed(void) {
    sim.period = MS;
    for (int i = 0; i < 2; i++) {
        overflow_cycles = i;
        sim.after_rdpmc = NULL;
        CHECK(open_list("cycles, instructions"));
        start();
        sim.counter_reads = 0;
        sim.after_rdpmc = overflow_after_the_second_rdpmc;
        stop();
        CHECK_EXACT(overflow_cycles ? "cycles" : "instructions", 1500 * US);
    }
}

static void scale_after_a_quiet_second(void) {
    CHECK(open_list("branches"));
    work(1000 * MS);
    start();
    sim_rival(4, true);
    work(10 * MS);
    sim_sleep(500 * MS);
    sim_rival(0, true);
    work(30 * MS);
    stop();
    CHECK_SCALED("branches", "", truth(SIM_BRANCHES), 0.001);
    CHECK_NEAR(get("branches").coverage, 0.75, 0.001);
}

static void stale_page_times_are_never_used_for_scaling(void) {
    for (int variant = 0; variant < 4; variant++) {
        sim.user_time = variant & 1;
        sim.lazy_pages = variant >> 1;
        scale_after_a_quiet_second();
    }
}

static void running_time_leaves_out_sleep(void) {
    for (int user_time = 0; user_time < 2; user_time++) {
        sim.user_time = user_time;
        CHECK(open_list("ipc"));
        start();
        work(3000 * MS);
        sim_sleep(1000 * MS);
        work(3000 * MS);
        stop();
        CHECK_NEAR(get("cycles").running_ns, 6000 * MS, 20 * US);
    }
}

static int hooks_to_go, disturbed_core;

static void disturb_once(sim_hook hook) {
    (void)hook;
    if (hooks_to_go-- == 0) sim_migrate(disturbed_core);
}

// The list reaches the counters that only the big core has.
static void a_switch_at_any_point_of_a_read_changes_nothing(void) {
    sim.watchdog = false;
    CHECK(open_list(sim.core_types > 1
                        ? "ipc, cpu_core/r01a1/, cpu_core/r02a1/, cpu_core/r04a1/, cpu_core/r08a1/, "
                          "cpu_core/r10a1/, cpu_core/r20a1/, cpu_core/r40a1/, cpu_core/r80a1/"
                        : "ipc, branch-miss-rate"));
    for (int point = 0; point < 40 * sim.core_types * sim.core_types; point++) {
        sim_migrate(point % sim.core_types);
        measure(US);
        measure(US);
        disturbed_core = point / sim.core_types % sim.core_types;
        hooks_to_go = point / (sim.core_types * sim.core_types);
        sim.before_hook = disturb_once;
        measure(US);
        sim.before_hook = NULL;
        CHECK_EXACT("instructions", 2 * US);
        CHECK_EXACT("cycles", truth(SIM_CYCLES));
    }
}

static void unlike_cores_of_other_makers_are_read_by_the_kernel(void) {
    CHECK(open_list("ipc"));
    measure(MS);
    CHECK_EXACT("instructions", 2 * MS);
    CHECK_EQ(sim.counter_reads, 0);
}

static void subtraction_leaves_exactly_the_work(void) {
    sim.overhead = options.subtract_overhead = true;
    CHECK(open_list("ipc"));
    PMC_BEGIN(p, "outer");
    for (int i = 0; i < 10; i++) {
        PMC_SCOPE(p, "inner");
        sim_work(100, 77);
    }
    PMC_END(p, "outer");
    counts = pmc_region(p, "outer");
    CHECK(counts->subtracted);
    CHECK_EXACT("instructions", 770);
    CHECK_EXACT("cycles", 3000);
    start();
    stop();
    CHECK_EXACT("instructions", 0);
}

static void the_stated_overhead_is_what_an_empty_region_counts(void) {
    sim.overhead = true;
    CHECK(open_list("instructions, cycles"));
    PMC_BEGIN(p, "empty");
    PMC_END(p, "empty");
    counts = pmc_region(p, "empty");
    CHECK(get("instructions").value >= 12);
    CHECK_EXACT("instructions", pmc_get(pmc_overhead(p), "instructions").value);
}

// Only one of the groups is on the counters while the handle measures its own cost.
static void subtraction_is_right_or_an_estimate_when_groups_take_turns(void) {
    sim.overhead = options.subtract_overhead = true;
    CHECK(open_list("instructions, r01a1, r02a1, r04a1, r08a1, branches"));
    int counted = 0;
    for (int i = 0; i < 10; i++) {
        work(MS - 10 * US);
        measure(US);
        counted += get("branches").status <= PMC_SCALED;
        if (get("branches").status == PMC_EXACT) CHECK_NEAR(get("branches").value, truth(SIM_BRANCHES), 2);
        if (get("instructions").status == PMC_EXACT) CHECK_EXACT("instructions", 2 * US);
    }
    CHECK(counted > 0);
}

int main(int argc, char **argv) {
    test_init(argc, argv);
    RUN_ON_ALL(SIM_SANDY_BRIDGE, SIM_ARROW_LAKE, the_fast_path_makes_no_system_call);
    RUN_ON_ALL(SIM_SANDY_BRIDGE, SIM_ARROW_LAKE,
               a_context_switch_costs_no_system_call_where_the_page_tells_the_time);
    RUN_ON(SIM_SKYLAKE, software_events_are_read_outside_the_hardware_reads);
    RUN_ON(SIM_SKYLAKE, without_cap_user_rdpmc_a_group_costs_one_read);
    RUN_ON(SIM_SKYLAKE, no_user_reads_turns_the_fast_path_off);
    RUN_ON(SIM_SKYLAKE, a_group_whose_pages_cannot_all_be_mapped_is_read_by_the_kernel);
    RUN_ON(SIM_SKYLAKE, index_0_falls_back_to_the_kernel);
    RUN_ON_ALL(SIM_ZEN4, SIM_ALDER_LAKE, counts_are_exact_across_the_48_bit_wrap);
    RUN_ON_ALL(SIM_ZEN4, SIM_BIG_LITTLE, counts_are_exact_across_reloads_of_a_31_bit_period);
    RUN_ON(SIM_SKYLAKE, an_overflow_between_rdpmc_and_the_offset_is_noticed);
    RUN_ON(SIM_SKYLAKE, stale_page_times_are_never_used_for_scaling);
    RUN_ON_ALL(SIM_ZEN4, SIM_BIG_LITTLE, running_time_leaves_out_sleep);
    RUN_ON_ALL(SIM_SANDY_BRIDGE, SIM_ARROW_LAKE, a_switch_at_any_point_of_a_read_changes_nothing);
    RUN_ON(SIM_BIG_LITTLE, unlike_cores_of_other_makers_are_read_by_the_kernel);
    RUN_ON_ALL(SIM_SANDY_BRIDGE, SIM_BIG_LITTLE, subtraction_leaves_exactly_the_work);
    RUN_ON_ALL(SIM_SANDY_BRIDGE, SIM_BIG_LITTLE, the_stated_overhead_is_what_an_empty_region_counts);
    RUN_ON(SIM_SKYLAKE, subtraction_is_right_or_an_estimate_when_groups_take_turns);
    return test_exit();
}
