// The stall and top-down metrics on every core type in the table.
#include "checks.h"

#include <math.h>

// The first seven are the columns of the matrix of stall events.
enum { SNB, IVB, HSW, SKL, ICL, GLC, LNC, COLUMNS, ATOM = COLUMNS, ZEN, PLAIN };

typedef struct core {
    const char *model, *pmu;
    int family;
    int width; // issue slots in a cycle, where top-down does not come from the slots register
} core;

// clang-format off
static const core cores[] = {
    {"sandybridge", "cpu", SNB, 4},     {"jaketown", "cpu", SNB, 4},         {"ivybridge", "cpu", IVB, 4},
    {"ivytown", "cpu", IVB, 4},         {"haswell", "cpu", HSW, 4},          {"haswellx", "cpu", HSW, 4},
    {"broadwell", "cpu", IVB, 4},       {"broadwellde", "cpu", IVB, 4},      {"broadwellx", "cpu", IVB, 4},
    {"skylake", "cpu", SKL, 4},         {"skylakex", "cpu", SKL, 4},         {"cascadelakex", "cpu", SKL, 4},
    {"icelake", "cpu", ICL, 0},         {"icelakex", "cpu", ICL, 0},         {"rocketlake", "cpu", ICL, 0},
    {"tigerlake", "cpu", ICL, 0},       {"alderlake", "cpu_core", GLC, 0},   {"meteorlake", "cpu_core", GLC, 0},
    {"sapphirerapids", "cpu", GLC, 0},  {"emeraldrapids", "cpu", GLC, 0},    {"graniterapids", "cpu", GLC, 0},
    {"lunarlake", "cpu_core", LNC, 0},  {"arrowlake", "cpu_core", LNC, 0},   {"pantherlake", "cpu_core", LNC, 0},
    {"elkhartlake", "cpu", ATOM, 4},    {"snowridgex", "cpu", ATOM, 4},      {"alderlake", "cpu_atom", ATOM, 5},
    {"alderlaken", "cpu", ATOM, 5},     {"meteorlake", "cpu_atom", ATOM, 6}, {"sierraforest", "cpu", ATOM, 6},
    {"grandridge", "cpu", ATOM, 6},     {"arrowlake", "cpu_lowpower", ATOM, 6},
    {"lunarlake", "cpu_atom", ATOM, 8}, {"arrowlake", "cpu_atom", ATOM, 8},  {"pantherlake", "cpu_atom", ATOM, 8},
    {"clearwaterforest", "cpu", ATOM, 8},
    {"amdzen4", "cpu", ZEN, 6},         {"amdzen5", "cpu", ZEN, 8},          {"amdzen6", "cpu", ZEN, 8},
    {"amdzen1", "cpu", PLAIN, 0},       {"amdzen2", "cpu", PLAIN, 0},        {"amdzen3", "cpu", PLAIN, 0},
    {"bonnell", "cpu", PLAIN, 0},       {"silvermont", "cpu", PLAIN, 0},     {"goldmont", "cpu", PLAIN, 0},
    {"goldmontplus", "cpu", PLAIN, 0},  {"knightslanding", "cpu", PLAIN, 0}, {"nehalemep", "cpu", PLAIN, 0},
    {"nehalemex", "cpu", PLAIN, 0},     {"westmereep-dp", "cpu", PLAIN, 0},  {"westmereep-sp", "cpu", PLAIN, 0},
    {"westmereex", "cpu", PLAIN, 0},    {"GenuineIntel-18-1", "cpu", PLAIN, 0},
};

#define CA "CYCLE_ACTIVITY."
#define MA "MEMORY_ACTIVITY."
#define MS "MEMORY_STALLS."

// The events whose sum each metric divides. "<" is as on the left, and "" is unsupported.
static const struct row {
    const char *metric, *divisor, *events[COLUMNS];
} matrix[] = {
    {"issue-stalls", "cycles", {"UOPS_ISSUED.STALL_CYCLES", "<", "<", "<", "<", "UOPS_ISSUED.ANY:c1:i1", "<"}},
    {"resource-stalls", "cycles", {"RESOURCE_STALLS.ANY", "<", "<", "<", "", "", ""}},
    {"dispatch-stalls", "cycles",
     {CA "CYCLES_NO_DISPATCH", CA "CYCLES_NO_EXECUTE", "<", CA "STALLS_TOTAL", "<", "<", "<"}},
    {"execution-stalls", "cycles", {"", "", "", "EXE_ACTIVITY.EXE_BOUND_0_PORTS", "", "", ""}},
    {"retire-stalls", "cycles", {"UOPS_RETIRED.STALL_CYCLES", "<", "<", "<", "<", "UOPS_RETIRED.STALLS", "<"}},
    {"load-stalls", "cycles",
     {"", CA "STALLS_LDM_PENDING", "<", CA "STALLS_MEM_ANY", "<", "EXE_ACTIVITY.BOUND_ON_LOADS", "<"}},
    {"l1d-stalls", "cycles", {CA "STALLS_L1D_PENDING", "<", "<", CA "STALLS_L1D_MISS", "<", MA "STALLS_L1D_MISS",
                              MS "L2 " MS "L3 " MS "MEM"}},
    {"l2-stalls", "cycles",
     {CA "STALLS_L2_PENDING", "<", "<", CA "STALLS_L2_MISS", "<", MA "STALLS_L2_MISS", MS "L3 " MS "MEM"}},
    {"l3-stalls", "cycles", {"", "", "", CA "STALLS_L3_MISS", "<", MA "STALLS_L3_MISS", MS "MEM"}},
    {"store-buffer-stalls", "cycles", {"RESOURCE_STALLS.SB", "<", "<", "<", "<", "<", ""}},
    {"dispatch-ratio", "UOPS_ISSUED.ANY",
     {"UOPS_DISPATCHED.THREAD", "UOPS_EXECUTED.THREAD", "", "UOPS_EXECUTED.THREAD", "<", "<", "<"}},
};
// clang-format on

enum { DISPATCH = 2, L2 = 7, STORE_BUFFER = 9 }; // rows of the matrix
enum { MAX_COUNTS = 10 };

static const char *const level_1[] = {"retiring", "bad-speculation", "frontend-bound", "backend-bound"};

typedef struct counts {
    char storage[MAX_COUNTS][64];
    const char *names[MAX_COUNTS];
    double values[MAX_COUNTS];
    int count;
} counts;

// Gives each of the events, separated by spaces, the next of the values. Returns their sum.
static double supply(counts *to, const char *events, const double *values) {
    double sum = 0;
    for (int length; sscanf(events, "%63s%n", to->storage[to->count], &length) == 1; events += length) {
        to->names[to->count] = to->storage[to->count];
        sum += to->values[to->count++] = *values++;
    }
    return sum;
}
#define SUPPLY(to, events, ...) supply(to, events, (const double[MAX_COUNTS]){__VA_ARGS__})

static const char *events_of(int row, const core *c) {
    int column = c->family;
    if (column >= COLUMNS) return "";
    while (matrix[row].events[column][0] == '<')
        column--;
    return matrix[row].events[column];
}

// NAN expects the metric to be unsupported.
static bool gives(const core *c, const char *metric, const counts *from, double want) {
    char key[64];
    snprintf(key, sizeof key, "%s/%s/", c->pmu, metric);
    pmc_value v = pmc_eval(key, c->model, from->names, from->values, from->count);
    if (isnan(want) ? v.status == PMC_UNSUPPORTED && isnan(v.value) && *v.why
                    : v.status == PMC_EXACT && fabs(v.value - want) < 1e-12)
        return true;
    printf("    %s on %s: %g (%s %s), not %g\n", key, c->model, v.value, pmc_status_name(v.status), v.why,
           want);
    return false;
}

static void stall_metrics_follow_the_matrix(void) {
    for (const core *c = cores; c < cores + LENGTH(cores); c++)
        for (int row = 0; row < LENGTH(matrix); row++) {
            counts given = {0};
            double sum = SUPPLY(&given, events_of(row, c), 100, 20, 3);
            SUPPLY(&given, matrix[row].divisor, 1000);
            CHECK(gives(c, matrix[row].metric, &given, sum > 0 ? sum / 1000 : NAN));
        }
}

static void memory_stalls_is_the_larger_of_l2_and_store_buffer_stalls(void) {
    for (const core *c = cores; c < cores + LENGTH(cores); c++) {
        counts given = {0};
        SUPPLY(&given, "cycles", 1000);
        SUPPLY(&given, events_of(L2, c), 300, 0);
        bool exists = SUPPLY(&given, events_of(STORE_BUFFER, c), 200) > 0;
        CHECK(gives(c, "memory-stalls", &given, exists ? 0.3 : NAN));
        given.values[1] = 100;
        CHECK(gives(c, "memory-stalls", &given, exists ? 0.2 : NAN));
    }
}

static void l2_stall_share_is_a_share_of_dispatch_stalls(void) {
    for (const core *c = cores; c < cores + LENGTH(cores); c++) {
        counts given = {0};
        double l2 = SUPPLY(&given, events_of(L2, c), 300, 40);
        SUPPLY(&given, events_of(DISPATCH, c), 500);
        SUPPLY(&given, "cycles", 1000);
        CHECK(gives(c, "l2-stall-share", &given, l2 > 0 ? l2 / 500 : NAN));
    }
}

// Counts in which 40% of the slots retire, 10% are wasted, 20% wait for the front end and 30% for the back.
static void supply_level_1(counts *to, const core *c) {
    const double w = c->width;
    SUPPLY(to, "cycles", 100);
    if (c->family <= SKL)
        SUPPLY(
            to,
            "UOPS_RETIRED.RETIRE_SLOTS UOPS_ISSUED.ANY INT_MISC.RECOVERY_CYCLES IDQ_UOPS_NOT_DELIVERED.CORE",
            160, 180, 5, 80);
    else if (c->family <= LNC)
        SUPPLY(to,
               "topdown-retiring topdown-bad-spec topdown-fe-bound topdown-be-bound slots "
               "INT_MISC.UOP_DROPPING INT_MISC.CLEARS_COUNT",
               400, c->family == GLC ? 90 : 100, c->family == LNC ? 200 : 210, c->family == ICL ? 290 : 300,
               1000, 10, 2);
    else if (c->family == ZEN)
        SUPPLY(to,
               "ex_ret_ops de_src_op_disp.all de_no_dispatch_per_slot.no_ops_from_frontend "
               "de_no_dispatch_per_slot.backend_stalls de_no_dispatch_per_slot.smt_contention",
               40 * w, 50 * w, 20 * w, 30 * w, 7 * w);
    else
        SUPPLY(to,
               c->width >= 6 ? "TOPDOWN_RETIRING.ALL_P TOPDOWN_BAD_SPECULATION.ALL_P TOPDOWN_FE_BOUND.ALL_P "
                               "TOPDOWN_BE_BOUND.ALL_P"
                             : "TOPDOWN_RETIRING.ALL TOPDOWN_BAD_SPECULATION.ALL TOPDOWN_FE_BOUND.ALL "
                               "TOPDOWN_BE_BOUND.ALL",
               40 * w, 10 * w, 20 * w, 30 * w);
}

static void topdown_level_1_divides_the_slots_of_every_core(void) {
    static const double shares[] = {0.4, 0.1, 0.2, 0.3};
    for (const core *c = cores; c < cores + LENGTH(cores); c++) {
        counts given = {0};
        supply_level_1(&given, c);
        for (int i = 0; i < LENGTH(level_1); i++)
            CHECK(gives(c, level_1[i], &given, c->family == PLAIN ? NAN : shares[i]));
        CHECK(gives(c, "smt-contention", &given, c->family == ZEN ? 0.07 : NAN));
    }
}

static void topdown_level_2_splits_level_1_where_the_slots_register_gives_it(void) {
    static const struct {
        const char *event, *part, *rest;
        double whole;
    } splits[] = {{"topdown-heavy-ops", "heavy-operations", "light-operations", 0.4},
                  {"topdown-br-mispredict", "branch-mispredicts", "machine-clears", 0.1},
                  {"topdown-fetch-lat", "fetch-latency", "fetch-bandwidth", 0.2},
                  {"topdown-mem-bound", "memory-bound", "core-bound", 0.3}};
    for (const core *c = cores; c < cores + LENGTH(cores); c++)
        for (int i = 0; i < LENGTH(splits); i++) {
            const double part = c->family == GLC || c->family == LNC ? 0.07 : NAN;
            const bool with_dropped_uops = c->family == GLC && strstr(splits[i].event, "fetch");
            counts given = {0};
            supply_level_1(&given, c);
            SUPPLY(&given, splits[i].event, with_dropped_uops ? 80 : 70);
            CHECK(gives(c, splits[i].part, &given, part));
            CHECK(gives(c, splits[i].rest, &given, splits[i].whole - part));
        }
}

typedef struct survey {
    const core *core;
    buffer names, caveats;
} survey;

static bool note_metric(void *user, const pmc_entry *entry) {
    survey *s = user;
    char line[400];
    if (strcmp(entry->pmu, s->core->pmu) != 0) return true;
    buffer_write(&s->names, line, (size_t)snprintf(line, sizeof line, "%s/%s/,", entry->pmu, entry->name));
    return buffer_write(
        &s->caveats, line,
        (size_t)snprintf(line, sizeof line, "%s [%s] %.12s\n", entry->name, entry->unit, entry->caveat));
}

static const survey *listed_metrics(const core *c) {
    static survey s;
    memset(&s, 0, sizeof s);
    s.core = c;
    pmc_list_metrics(c->model, note_metric, &s, NULL);
    return &s;
}

static int stall_metrics_on(const core *c) {
    int count = (*events_of(STORE_BUFFER, c) != 0) + (*events_of(L2, c) != 0);
    for (int row = 0; row < LENGTH(matrix); row++)
        count += *events_of(row, c) != 0;
    return count;
}

static int topdown_metrics_on(const core *c) {
    return c->family == PLAIN ? 0 : c->family == ZEN ? 5 : c->family == GLC || c->family == LNC ? 12 : 4;
}

static void every_listed_metric_has_all_of_its_events(void) {
    for (const core *c = cores; c < cores + LENGTH(cores); c++) {
        const char *list = listed_metrics(c)->names.data;
        const int count = stall_metrics_on(c) + topdown_metrics_on(c);
        CHECK_EQ(occurrences(list, ","), count);
        if (!count) continue;
        const char *text = plan(list, c->model);
        CHECK_EQ(occurrences(text, "/ = "), count);
        CHECK_EQ(occurrences(text, "unsupported"), 0);
    }
}

static void stalls_and_topdown_ask_for_every_metric_or_say_that_it_is_unsupported(void) {
    for (const core *c = cores; c < cores + LENGTH(cores); c++) {
        char list[64];
        snprintf(list, sizeof list, "%s/stalls/", c->pmu);
        CHECK_EQ(occurrences(plan(list, c->model), " = "), stall_metrics_on(c));
        CHECK_EQ(occurrences(plan(list, c->model), ": unsupported"), 13 - stall_metrics_on(c));
        snprintf(list, sizeof list, "%s/topdown/", c->pmu);
        CHECK_EQ(occurrences(plan(list, c->model), " = "), topdown_metrics_on(c));
        CHECK_EQ(occurrences(plan(list, c->model), ": unsupported"), c->family == PLAIN ? 4 : 0);
    }
}

static void metrics_carry_their_units_and_caveats(void) {
    static const core skylake = {"skylake", "cpu", SKL, 4};
    static const char *const lines[] = {"issue-stalls [%] overcounts",
                                        "dispatch-stalls [%] undercounts",
                                        "retire-stalls [%] overcounts",
                                        "load-stalls [%] coincidence",
                                        "l1d-stalls [%] coincidence",
                                        "l2-stalls [%] coincidence",
                                        "l3-stalls [%] coincidence",
                                        "dispatch-ratio [] ",
                                        "retiring [%] "};
    for (int i = 0; i < LENGTH(lines); i++)
        CHECK_HAS(listed_metrics(&skylake)->caveats.data, lines[i]);
}

static void a_metric_is_not_made_from_another_event(void) {
    const char *names[] = {"cycles", "UOPS_EXECUTED.CORE_CYCLES_NONE", "CYCLE_ACTIVITY.CYCLES_L2_PENDING"};
    const double values[] = {1000, 500, 400};
    CHECK_EQ(pmc_eval("dispatch-stalls", SANDY_BRIDGE_EP, names, values, 3).status, PMC_UNDEFINED);
    CHECK_EQ(pmc_eval("l2-stalls", SANDY_BRIDGE_EP, names, values, 3).status, PMC_UNDEFINED);
    names[2] = "0x054305a3";
    CHECK_NEAR(pmc_eval("l2-stalls", SANDY_BRIDGE_EP, names, values, 3).value, 0.4, 1e-12);
}

int main(int argc, char **argv) {
    test_init(argc, argv);
    RUN(stall_metrics_follow_the_matrix);
    RUN(memory_stalls_is_the_larger_of_l2_and_store_buffer_stalls);
    RUN(l2_stall_share_is_a_share_of_dispatch_stalls);
    RUN(topdown_level_1_divides_the_slots_of_every_core);
    RUN(topdown_level_2_splits_level_1_where_the_slots_register_gives_it);
    RUN(every_listed_metric_has_all_of_its_events);
    RUN(stalls_and_topdown_ask_for_every_metric_or_say_that_it_is_unsupported);
    RUN(metrics_carry_their_units_and_caveats);
    RUN(a_metric_is_not_made_from_another_event);
    return test_exit();
}
