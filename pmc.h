/*
pmc.h 1.0.0: CPU event counts, IPC and stall shares through Linux's perf_event_open.
One file of C99 that is also C++11. MIT or public domain: see the end of the file.

QUICK START

Define PMC_IMPLEMENTATION before the #include in one C or C++ file. There is nothing to link.

```c
#define PMC_IMPLEMENTATION
#include "pmc.h"

int main(void) {
    pmc_error error;
    pmc *p = pmc_open("ipc, branch-miss-rate, page-faults", NULL, &error);
    if (!p) fprintf(stderr, "no counters: %s\n", error.message); // every call accepts NULL

    pmc_start(p);
    for (int i = 0; i < 1000000; i++)
        pmc_keep(&i);
    const pmc_counts *counts = pmc_stop(p);

    pmc_value ipc = pmc_get(counts, "ipc");
    if (ipc.status <= PMC_SCALED) printf("IPC %.2f\n", ipc.value);
    pmc_write(counts, PMC_TABLE, pmc_file(stdout)); // or PMC_CSV, PMC_JSON
    pmc_close(p);
}
```

HOW IT WORKS

    names  ->  encodings  ->  groups  ->  kernel  ->  pmc_counts  ->  pmc_get, pmc_write, pmc_report

A handle counts the thread that opened it, in user mode, until pmc_close. An interval or a region is the
difference of two reads. Hardware counters are read without a system call where the kernel allows it (x86;
arm64 with sysctl kernel.perf_user_access=1), and otherwise with one read() for each group. Software events
always take a read(), which falls outside the hardware counts. Memory is taken and touched in pmc_open, so
measuring does not allocate, lock, wait or fault.

STATUS

Every value has a status, a coverage (the share of the time that it was counted) and a reason in `why`. What
was not measured is NaN, never 0. Test the status, since fast-math builds cannot test for NaN.

    PMC_EXACT         counted throughout.
    PMC_SCALED        an estimate: scaled up from part of the time, or doubtful for the reason given.
    PMC_NOT_COUNTED   opened, but it never ran or could not be read.
    PMC_UNSUPPORTED   this CPU, virtual machine or kernel cannot count it.
    PMC_DENIED        this user or container may not.
    PMC_UNDEFINED     a division by zero, a bad formula, or not asked for.

A formula has the worst status of its inputs. A name that exists nowhere fails pmc_open, with suggestions. A
real name that this machine cannot count opens with a status, so one binary runs anywhere; options.strict
makes that an error. pmc_diagnose says what this machine can count and, where it cannot, what to do.

With more events than counters, groups take turns and their counts are scaled. The events of one metric, or of
one pair of braces, share a group if they fit one. pmc_describe shows the groups, and with options.cpu it
plans for another machine.

NAMES

The list holds events and metrics between commas; a metric brings its events. NULL is perf stat's default set.
Names take any letter case. Two spellings of one event share a counter, and either finds it.

    cycles, branch-misses, LLC-loads   perf's generic hardware and cache events
    task-clock, page-faults            the kernel's software events; clocks are in nanoseconds
    duration_time                      wall time
    UOPS_ISSUED.ANY, UOPS_ISSUED:ANY   a core event of Intel's or AMD's, only on a CPU that has it
    inst_retired, msr/tsc/             an event that sysfs names
    r01a2, 0x01c3010e                  a raw code; on x86 its enable and privilege bits are dropped
    cpu/event=0xb1,umask=2,inv/        perf's terms: those in sysfs, config, config1, config2 and name
    cpu_atom/cycles/, cpu_core/ipc/    one core type of a hybrid CPU
    {cycles,instructions}:k            a group

    :u :k :h, or :uk                   user, kernel and hypervisor mode, for events, groups and metrics
    :c1 :i1 :e1 :t1, or :cmask=1       counter mask, invert, edge and any-thread

The table has every core event, offcore response aside, of Intel's CPUs from Bonnell and Nehalem to Panther
Lake and Clearwater Forest, and of AMD Zen 1 to 6. A newer Intel CPU gets the architectural events. For
offcore response, write terms with offcore_rsp. Tracepoint names, breakpoints and uncore events are not
supported.

task-clock and cpu-clock include the kernel whatever the modifier. context-switches and cpu-migrations happen
only in the kernel, so they need perf_event_paranoid 1 or less; otherwise they are denied, not 0.

METRICS AND FORMULAS

    ipc, cpi                             instructions / cycles, and the reverse
    branch-miss-rate, cache-miss-rate    misses / branches, misses / cache-references
    branch-mpki, cache-mpki, l1d-mpki    misses per thousand instructions
    frequency-ratio                      cycles / ref-cycles: above 1 under turbo
    ref-time                             ref-cycles as nanoseconds, by the measured tsc-ghz
    ghz                                  cycles / task-clock; exact as ghz:uk
    cpu-utilisation                      task-clock / duration_time: cycles stop while a thread sleeps

Shares and rates are fractions, which a table prints as per cent. A key may also be a formula, with + - / *,
brackets, min and max. A hyphen inside a name is part of it, so put spaces around a minus. An event written in
terms, or on another PMU, joins a formula through name=. A key without modifiers finds the first such event in
the list. Dividing counts of different modes gives an estimate. pmc_eval and pmc_encode need no counters:

```c
void analyse(const pmc_counts *counts) {
    pmc_value per_miss = pmc_get(counts, "(cycles - instructions / 4) / max(branch-misses, 1)");

    const char *names[] = {"instructions", "cycles"};
    const double values[] = {1725916, 2369632};
    pmc_value ipc = pmc_eval("ipc", "sandybridge", names, values, 2); // 0.73

    pmc_encoding e;
    if (pmc_encode("CYCLE_ACTIVITY.STALLS_L2_PENDING", "GenuineIntel-6-2D", &e, NULL))
        printf("%g %g %#llx\n", per_miss.value, ipc.value, (unsigned long long)e.config);
}
```

WHERE THE CYCLES STALL

`stalls` asks for all of these, on Intel's big cores. The method is John McCalpin's ("Counting Stall Cycles on
the Intel Sandy Bridge Processor"), and the figures are Sandy Bridge's. Each is the share of cycles in which:

    issue-stalls         no uop is issued to the scheduler. Overcounts: stall-free code at IPC 1 can show 75%.
    resource-stalls      issue waits for a resource. Usually 1 to 3% below issue-stalls.
    dispatch-stalls      no uop goes to any port. Undercounts: a retried uop counts as work.
    execution-stalls     the same, with work waiting in the scheduler. Leaves out front-end stalls.
    retire-stalls        nothing retires. Overcounts: retirement comes in bursts.
    load-stalls          dispatch stalls with a load pending, or for l1d-, l2- and l3-stalls a miss at that
                         level. Coincidence, not blame. They overlap, so their sum means nothing.
    store-buffer-stalls  the store buffer is full.
    memory-stalls        the larger of l2-stalls, which misses streaming stores, and store-buffer-stalls,
                         which catches them. SSE streaming stores escape both in part.

dispatch-ratio is uops dispatched over uops issued: 1.2 to 1.5 on STREAM, a hint of retries. l2-stall-share is
l2-stalls over dispatch-stalls: 30% to 93% on STREAM, and low with streaming stores. Where a generation has no
event for a metric (-), it is unsupported, not approximated:

                         Sandy    Ivy Bridge to   Skylake   Ice Lake to   Alder Lake to    Lunar
                         Bridge   Broadwell                 Rocket Lake   Granite Rapids   Lake on
    issue-stalls         yes      yes             yes       yes           yes              yes
    resource-stalls      yes      yes             yes       -             -                -
    dispatch-stalls      yes      yes             yes       yes           yes              yes
    execution-stalls     -        -               yes       -             -                -
    retire-stalls        yes      yes             yes       yes           yes              yes
    load-stalls          -        yes             yes       yes           yes              yes
    l1d-stalls           yes      yes             yes       yes           yes              yes
    l2-stalls            yes      yes             yes       yes           yes              yes
    l3-stalls            -        -               yes       yes           yes              yes
    store-buffer-stalls  yes      yes             yes       yes           yes              -
    memory-stalls        yes      yes             yes       yes           yes              -
    dispatch-ratio       yes      not Haswell     yes       yes           yes              yes
    l2-stall-share       yes      yes             yes       yes           yes              yes
    top-down level 1     yes      yes             yes       yes           yes              yes
    top-down level 2     -        -               -         -             yes              yes

`topdown` divides the issue slots into retiring, bad-speculation, frontend-bound and backend-bound, also on
Atoms from Tremont and on AMD from Zen 4, which adds smt-contention. Level 2 is heavy-operations,
light-operations, branch-mispredicts, machine-clears, fetch-latency, fetch-bandwidth, memory-bound and
core-bound. From Ice Lake the shares come from the 8-bit fractions of the slots register, so they are
estimates, and take a read().

With SMT, the stall metrics count one thread's cycles, and a cycle that went to the other thread is a stall.
dispatch-ratio is unaffected. From Sandy Bridge to Skylake top-down holds only while the other thread is idle,
and with SMT on it is marked as an estimate. From Ice Lake and on AMD it is right for each thread.

The events behind these formulas were checked against Intel's and Linux's tables, not on silicon.

REGIONS

```c
void parse(const char *line);

void load(pmc *p, const char *const *lines, int count) {
    PMC_BEGIN(p, "load");
    for (int i = 0; i < count; i++) {
        PMC_SCOPE(p, "parse"); // to the end of the block; needs C++, GCC or Clang
        parse(lines[i]);
    }
    PMC_END(p, "load");

    printf("%.2f\n", pmc_get(pmc_region(p, "load/parse"), "ipc").value);
    pmc_report(p, PMC_TABLE, pmc_file(stdout));
}
```

Regions add up by path, and nest. Names are copied, so a reused buffer is fine. PMC_END closes the innermost
open region of that name, or the innermost of all for NULL. Regions left open inside it are closed there, and
their values become estimates. pmc_region with a bare name adds up its places: every call, but the counts of a
recursion once. pmc_region_at also gives self totals and the least and most of one call.

A call is dropped and counted if it would be region number max_regions + 1, lies deeper than PMC_MAX_DEPTH,
has a name longer than PMC_MAX_NAME bytes, or is inside a dropped one. Its END still matches. An END that
matches nothing is ignored and counted as misuse. See pmc_get_totals.

A region includes some of the library's own instructions; pmc_overhead says how many. With
options.subtract_overhead, intervals and regions leave out the library's work, that of inner regions too, and
never go below 0. Each call then reads the counters twice. The library's effect on caches and predictors
stays.

THREADS AND PROCESSES

Open a handle on each thread, and after joining them gather the regions with pmc_merge. A handle is not for
two threads at once, nor for a signal handler. Another thread may take intervals, which count the opening
thread; its regions are refused as misuse. After fork, the child can safely use and close the handle, but
counts nothing with it; the parent's next regions include a few faults as the handle's pages are copied.

options.inherit adds the threads and children that the thread starts. options.pid counts another process: the
threads that it has during pmc_open, and the threads and children that they start afterwards. Both are read by
read(). The kernel stops counting a process that runs a setuid program, such as sudo, and does not tell.

On a hybrid CPU each event is opened on every core type that has it, and the counts are added; reports also
show them by type. An event that some types lack is an estimate if the thread ran there, unless its name picks
the type. A metric whose formula differs between types is their mean, weighted by time. The kernel does not
say on which type time was lost, so a multiplexed count is scaled alike on all. If a group loses its
counters for just a microsecond or two as the thread changes type, that loss cannot be seen.

BENCHMARKS

```c
void old_sort(void *data);
void new_sort(void *data);
void shuffle(void *data);

void judge(pmc *p, void *data) {
    const pmc_work a = {old_sort, data, shuffle}, b = {new_sort, data, shuffle};
    pmc_write(pmc_bench(p, a, NULL, NULL), PMC_TABLE, pmc_file(stdout));

    pmc_value cycles = pmc_get(pmc_compare(p, a, b, NULL, NULL), "cycles");
    if (cycles.verdict == PMC_LOWER) printf("%.2f to %.2f times the cycles\n", cycles.low, cycles.high);
}
```

pmc_bench counts each group in a pass of its own, so nothing is multiplexed, and always adds wall time. It
warms up, picks the iterations, and subtracts what an empty function measures. Values are medians for one
iteration, with quartiles; a metric is its formula on the medians. If the passes differ in instructions by
over 1%, counts->warning says so. pmc_keep stops the compiler from removing the work. A benchmark allocates
its samples before it measures, and one with several passes spoils the hardware counts of a region that is
open around it.

pmc_compare runs both functions in every round, in random order. Its value is the median of the rounds'
ratios, and its interval is the sign test's, which assumes nothing about the noise. Equal functions get a
verdict in one comparison of twenty, for each event. A real difference may still come from where the linker
put the code.

OUTPUT

CSV has a record for each value, and JSON an object, with name, value, unit, raw, status, coverage and why. A
missing number is empty or null. A benchmark adds low and high, and a comparison a, b and verdict; there the
value is a ratio, and the unit is that of a and b. A report has each region's total, self, least and most.
Both are valid UTF-8 in any locale, and in CSV an apostrophe goes before text that a spreadsheet would run as
a formula.

OPTIONS

Define these before the #include.

    PMC_IMPLEMENTATION   compiles the implementation into this file.
    PMC_STATIC           with PMC_IMPLEMENTATION, makes every function private to this file.
    PMC_API              goes before every function, such as __attribute__((visibility("default"))).
    PMC_DISABLE          turns every function and macro into nothing. Define it in every file.
    PMC_NO_EVENT_TABLE   leaves out Intel's and AMD's names, and with them `stalls` and `topdown`.
    PMC_MALLOC(size)     replace malloc and free; define both or neither.
    PMC_FREE(ptr)

Off Linux, pmc_encode, pmc_eval and the listings work, and every count is PMC_UNSUPPORTED.
*/

#ifndef PMC_H
#define PMC_H

#define PMC_VERSION_MAJOR 1
#define PMC_VERSION_MINOR 0
#define PMC_VERSION_PATCH 0

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

// Names with "private" in them serve the macros and the disabled build, and may change.
#if defined(__GNUC__) || defined(__clang__)
#define PMC_PRIVATE_GNU 1
#define PMC_PRIVATE_INLINE static inline __attribute__((unused))
#else
#define PMC_PRIVATE_GNU 0
#define PMC_PRIVATE_INLINE static inline
#endif

#ifndef PMC_API
#if !defined(PMC_STATIC)
#define PMC_API extern
#elif PMC_PRIVATE_GNU
#define PMC_API static __attribute__((unused))
#else
#define PMC_API static inline
#endif
#endif

#define PMC_MAX_EVENTS 128 // events and metrics in one handle, with the events that metrics bring
#define PMC_MAX_NAME 127   // bytes in the name of a region or an event
#define PMC_MAX_DEPTH 64   // regions open at once
#define PMC_MAX_TEXT 8191  // bytes in an event list or a formula

#ifdef __cplusplus
extern "C" {
#endif

typedef struct pmc pmc;

// From best to worst. From PMC_NOT_COUNTED on, the value is NaN.
typedef enum pmc_status {
    PMC_EXACT,
    PMC_SCALED,      // an estimate
    PMC_NOT_COUNTED, // opened, but never ran or could not be read
    PMC_UNSUPPORTED, // this CPU or kernel cannot count it
    PMC_DENIED,      // this user may not count it
    PMC_UNDEFINED    // a division by zero, or not asked for
} pmc_status;

typedef enum pmc_verdict { PMC_NO_DIFFERENCE, PMC_LOWER, PMC_HIGHER } pmc_verdict;

typedef enum pmc_format { PMC_TABLE, PMC_CSV, PMC_JSON } pmc_format;

typedef enum pmc_error_code {
    PMC_ERROR_NONE,
    PMC_ERROR_ARGUMENT, // bad syntax, a bad option, or past a limit
    PMC_ERROR_MEMORY,
    PMC_ERROR_UNSUPPORTED, // a real name that cannot be counted or encoded here
    PMC_ERROR_DENIED,      // with the strict option
    PMC_ERROR_NAME,        // no such event, metric or CPU
    PMC_ERROR_SYSTEM       // out of descriptors, no such process, and the like
} pmc_error_code;

typedef struct pmc_error {
    pmc_error_code code;
    char message[256];
} pmc_error;

// Zero is the default in every field.
typedef struct pmc_options {
    const char *env;        // an environment variable that, when set, replaces the event list
    const char *cpu;        // plan for this CPU and count nothing; see pmc_describe
    int pid;                // count this process, its threads and what they start, not the calling thread
    int max_regions;        // distinct region paths; 256 by default
    bool strict;            // fail unless everything in the list can be counted
    bool kernel;            // names without a modifier count the kernel too
    bool inherit;           // count the threads and children that this thread starts from now on, too
    bool from_exec;         // with pid: count from its next exec
    bool subtract_overhead; // leave the library's own work out of intervals and regions
    bool no_user_reads;     // always read through the kernel
} pmc_options;

typedef struct pmc_value {
    double value;
    uint64_t raw;    // an event's count before scaling; in a benchmark, that of a whole sample
    double coverage; // the share of the time that it was counted, 0 to 1
    pmc_status status;
    const char *why;     // the reason when it is not exact, else ""; lasts as long as the handle
    uint64_t running_ns; // how long an event was counted
    double low, high;    // quartiles from pmc_bench, the 95% interval from pmc_compare, else the value
    double a, b;         // from pmc_compare: the two medians
    pmc_verdict verdict; // from pmc_compare: b against a
} pmc_value;

// A plain value: a copy lasts as long as the handle. Read it with pmc_get or pmc_write.
typedef struct pmc_counts {
    uint64_t calls;      // of a region; in a benchmark, the iterations in one sample
    uint64_t unclosed;   // calls of a region that were ended by an outer END
    int samples, passes; // of a benchmark
    bool subtracted;     // the library's overhead has been taken off
    const char *warning; // NULL, or a doubt about a whole benchmark
    struct {
        const pmc *handle;
        const char *absent, *estimate;
        int kind;
        uint64_t words[912];
    } internal;
} pmc_counts;

typedef struct pmc_region_info {
    const char *name; // lasts until pmc_reset or pmc_close
    int depth;        // 0 for the outermost
    int parent;       // an index, or -1
    pmc_counts total; // with the regions inside it
    pmc_counts self;  // without them
    pmc_counts least; // each event's smallest count in one call
    pmc_counts most;
} pmc_region_info;

typedef struct pmc_totals {
    int regions;
    uint64_t dropped_regions; // calls past a limit, which were not recorded
    uint64_t misuses;
    const char *last_misuse; // "" if none
} pmc_totals;

// An event or a metric. No field is NULL.
typedef struct pmc_entry {
    const char *name;
    const char *pmu;     // in a listing, the core type that it is for; "" if it needs none
    const char *formula; // "" for an event; "?" for a metric that has none on this CPU
    const char *unit;    // "%" for a fraction that is printed as per cent, "ns", "GHz" or ""
    const char *caveat;
} pmc_entry;

// The fields of perf_event_attr, and the PMU's name in sysfs.
typedef struct pmc_encoding {
    char pmu[32];
    uint32_t type;
    uint64_t config, config1, config2;
    bool exclude_user, exclude_kernel, exclude_hv;
} pmc_encoding;

typedef struct pmc_work {
    void (*run)(void *user); // one iteration
    void *user;
    void (*setup)(void *user); // optional; runs before every iteration, and is not counted
} pmc_work;

// Zero is the default in every field.
typedef struct pmc_bench_options {
    double seconds;      // no round but the first begins after this long; 1 by default
    uint64_t iterations; // in one sample; by default, about a millisecond's worth
    int samples;         // at most; 94 by default, and no more than 1000
    uint64_t seed;       // for pmc_compare's order; by default it differs from call to call
    bool (*progress)(void *user, double done); // called between samples with 0 to 1; false stops early
    void *user;
} pmc_bench_options;

// `write` returns false if it could not take all of the data.
typedef struct pmc_sink {
    bool (*write)(void *user, const char *data, size_t size);
    void *user;
} pmc_sink;

// Returns false to stop the listing. The entry lasts until it returns.
typedef bool pmc_list_callback(void *user, const pmc_entry *entry);

PMC_PRIVATE_INLINE bool pmc_private_fwrite(void *file, const char *data, size_t size) {
    return file && fwrite(data, 1, size, (FILE *)file) == size && fflush((FILE *)file) == 0;
}

PMC_PRIVATE_INLINE pmc_sink pmc_file(FILE *file) {
    pmc_sink sink = {pmc_private_fwrite, file};
    return sink;
}

PMC_PRIVATE_INLINE const char *pmc_status_name(pmc_status status) {
    static const char names[][12] = {"exact", "scaled", "not counted", "unsupported", "denied", "undefined"};
    return (size_t)status < sizeof names / sizeof *names ? names[status] : "unknown";
}

// Makes the compiler assume that the object is read and changed here, so that it keeps the work behind it.
PMC_PRIVATE_INLINE void pmc_keep(const void *object) {
#if PMC_PRIVATE_GNU
    __asm__ __volatile__("" : : "r"(object) : "memory");
#else
    void *(*volatile opaque)(void *, int, size_t) = memset;
    opaque((void *)(uintptr_t)object, 0, 0);
#endif
}

// A value that is not there. The NaN is made from bits so that -ffast-math leaves it alone.
PMC_PRIVATE_INLINE pmc_value pmc_private_no_value(pmc_status status, const char *why) {
    const uint64_t bits = UINT64_C(0x7ff8000000000000);
    pmc_value v = {0, 0, 0, status, why, 0, 0, 0, 0, 0, PMC_NO_DIFFERENCE};
    memcpy(&v.value, &bits, sizeof bits);
    v.low = v.high = v.a = v.b = v.value;
    return v;
}

// The counts of a NULL handle.
PMC_PRIVATE_INLINE const pmc_counts *pmc_private_no_counts(void) {
    static const pmc_counts none = {0, 0, 0, 0, false, NULL, {NULL, NULL, NULL, 0, {0}}};
    return &none;
}

#ifndef PMC_DISABLE

// Opens a list of events and metrics, separated by commas, for the calling thread. A NULL list is perf
// stat's default set; `options` and `error` may be NULL. Returns NULL on failure.
PMC_API pmc *pmc_open(const char *events, const pmc_options *options, pmc_error *error);
PMC_API void pmc_close(pmc *p);

// The counts of an interval last until the next pmc_start, and are never NULL.
PMC_API void pmc_start(pmc *p);
PMC_API const pmc_counts *pmc_stop(pmc *p);

// `key` is an event, a metric or a formula.
PMC_API pmc_value pmc_get(const pmc_counts *counts, const char *key);

// Walks the events and metrics in the order of the list. Returns false past the last.
PMC_API bool pmc_get_at(const pmc_counts *counts, int index, pmc_entry *entry, pmc_value *value);

// Every writer returns false if the sink failed or the format is unknown.
PMC_API bool pmc_write(const pmc_counts *counts, pmc_format format, pmc_sink sink);

// The functions behind PMC_BEGIN and PMC_END.
PMC_API void pmc_begin(pmc *p, const char *name);
PMC_API void pmc_end(pmc *p, const char *name);

// The totals so far of every region of that name, or of the one at a path such as "frame/parse" or "/frame".
// They are never NULL and last until pmc_reset; asking again for the same region updates them.
PMC_API const pmc_counts *pmc_region(pmc *p, const char *name);

// Walks the regions in the order first begun, so a parent precedes its children. False past the last.
PMC_API bool pmc_region_at(const pmc *p, int index, pmc_region_info *info);

PMC_API bool pmc_report(const pmc *p, pmc_format format, pmc_sink sink);
PMC_API pmc_totals pmc_get_totals(const pmc *p);

// Forgets all regions and totals. Regions that are open start again from here.
PMC_API void pmc_reset(pmc *p);

// Adds the regions of `from` to those of `into`. Both need the same list and subtraction, and no other
// thread may be using either. On failure `into` is unchanged.
PMC_API bool pmc_merge(pmc *into, const pmc *from, pmc_error *error);

// What the library adds to a region, per event, as measured when the handle was opened.
PMC_API const pmc_counts *pmc_overhead(const pmc *p);

// Medians for one iteration, counted in as many passes as the events need.
// The counts last until the next benchmark or comparison on the handle, and are never NULL.
PMC_API const pmc_counts *pmc_bench(pmc *p, pmc_work work, const pmc_bench_options *options,
                                    pmc_error *error);

// For each event and metric: b over a, its 95% confidence interval and a verdict.
PMC_API const pmc_counts *pmc_compare(pmc *p, pmc_work a, pmc_work b, const pmc_bench_options *options,
                                      pmc_error *error);

// These four need no counters. `cpu` is "GenuineIntel-6-55-4", "skylakex", or NULL for this machine.
PMC_API bool pmc_encode(const char *name, const char *cpu, pmc_encoding *encoding, pmc_error *error);
PMC_API pmc_value pmc_eval(const char *key, const char *cpu, const char *const *names, const double *values,
                           int count);
PMC_API bool pmc_list_events(const char *cpu, pmc_list_callback *each, void *user, pmc_error *error);
PMC_API bool pmc_list_metrics(const char *cpu, pmc_list_callback *each, void *user, pmc_error *error);

// Writes how a handle's events are encoded, grouped and read.
PMC_API bool pmc_describe(const pmc *p, pmc_sink sink);

// Writes what this machine can count and, where it cannot, why and what to do.
PMC_API bool pmc_diagnose(pmc_sink sink);

#define PMC_BEGIN(p, name) pmc_begin(p, name)
#define PMC_END(p, name) pmc_end(p, name)

// The second closes the very region that the first returned, unless it is closed already.
PMC_API uint64_t pmc_private_begin_scope(pmc *p, const char *name);
PMC_API void pmc_private_end_scope(pmc *p, uint64_t scope);

#define PMC_PRIVATE_PASTE(a, b) a##b
#define PMC_PRIVATE_UNIQUE(number) PMC_PRIVATE_PASTE(pmc_private_scope_, number)

#if defined(__cplusplus)
struct pmc_private_scope {
    pmc *p;
    uint64_t scope;
    pmc_private_scope(pmc *handle, const char *name)
        : p(handle), scope(pmc_private_begin_scope(handle, name)) {}
    pmc_private_scope(const pmc_private_scope &) = delete;
    pmc_private_scope &operator=(const pmc_private_scope &) = delete;
    ~pmc_private_scope() {
        pmc_private_end_scope(p, scope);
    }
};
#define PMC_SCOPE(p, name) const pmc_private_scope PMC_PRIVATE_UNIQUE(__COUNTER__)(p, name)
#elif PMC_PRIVATE_GNU
typedef struct pmc_private_scope {
    pmc *p;
    uint64_t scope;
} pmc_private_scope;

PMC_PRIVATE_INLINE pmc_private_scope pmc_private_enter(pmc *p, const char *name) {
    pmc_private_scope entered = {p, pmc_private_begin_scope(p, name)};
    return entered;
}

PMC_PRIVATE_INLINE void pmc_private_leave(const pmc_private_scope *entered) {
    pmc_private_end_scope(entered->p, entered->scope);
}
#define PMC_SCOPE(p, name)                                                                          \
    __attribute__((cleanup(pmc_private_leave), unused)) const pmc_private_scope PMC_PRIVATE_UNIQUE( \
        __COUNTER__) = pmc_private_enter(p, name)
#else
#define PMC_SCOPE(p, name) PMC_SCOPE_needs_cpp_or_gnu_c_so_use_PMC_BEGIN_and_PMC_END
#endif

#else // PMC_DISABLE

#define PMC_BEGIN(p, name) (0 ? pmc_begin(p, name) : (void)0)
#define PMC_END(p, name) PMC_BEGIN(p, name)
#define PMC_SCOPE(p, name) PMC_BEGIN(p, name)

#define PMC_PRIVATE_OFF "pmc.h was compiled with PMC_DISABLE"

PMC_PRIVATE_INLINE bool pmc_private_off(pmc_error *error) {
    const pmc_error off = {PMC_ERROR_UNSUPPORTED, PMC_PRIVATE_OFF};
    if (error) *error = off;
    return false;
}

// clang-format off
PMC_PRIVATE_INLINE pmc *pmc_open(const char *n, const pmc_options *o, pmc_error *e) { (void)n, (void)o, pmc_private_off(e); return NULL; }
PMC_PRIVATE_INLINE void pmc_close(pmc *p) { (void)p; }
PMC_PRIVATE_INLINE void pmc_start(pmc *p) { (void)p; }
PMC_PRIVATE_INLINE const pmc_counts *pmc_stop(pmc *p) { (void)p; return pmc_private_no_counts(); }
PMC_PRIVATE_INLINE pmc_value pmc_get(const pmc_counts *c, const char *k) { (void)c, (void)k; return pmc_private_no_value(PMC_UNDEFINED, PMC_PRIVATE_OFF); }
PMC_PRIVATE_INLINE bool pmc_get_at(const pmc_counts *c, int i, pmc_entry *e, pmc_value *v) { (void)c, (void)i, (void)e, (void)v; return false; }
PMC_PRIVATE_INLINE bool pmc_write(const pmc_counts *c, pmc_format f, pmc_sink s) { (void)c, (void)f, (void)s; return true; }
PMC_PRIVATE_INLINE void pmc_begin(pmc *p, const char *n) { (void)p, (void)n; }
PMC_PRIVATE_INLINE void pmc_end(pmc *p, const char *n) { (void)p, (void)n; }
PMC_PRIVATE_INLINE const pmc_counts *pmc_region(pmc *p, const char *n) { (void)n; return pmc_stop(p); }
PMC_PRIVATE_INLINE bool pmc_region_at(const pmc *p, int i, pmc_region_info *r) { (void)p, (void)i, (void)r; return false; }
PMC_PRIVATE_INLINE bool pmc_report(const pmc *p, pmc_format f, pmc_sink s) { (void)p, (void)f, (void)s; return true; }
PMC_PRIVATE_INLINE pmc_totals pmc_get_totals(const pmc *p) { pmc_totals none = {0, 0, 0, ""}; (void)p; return none; }
PMC_PRIVATE_INLINE void pmc_reset(pmc *p) { (void)p; }
PMC_PRIVATE_INLINE bool pmc_merge(pmc *p, const pmc *q, pmc_error *e) { (void)p, (void)q; if (e) memset(e, 0, sizeof *e); return true; }
PMC_PRIVATE_INLINE const pmc_counts *pmc_overhead(const pmc *p) { (void)p; return pmc_private_no_counts(); }
PMC_PRIVATE_INLINE const pmc_counts *pmc_bench(pmc *p, pmc_work w, const pmc_bench_options *o, pmc_error *e) { (void)w, (void)o, pmc_private_off(e); return pmc_stop(p); }
PMC_PRIVATE_INLINE const pmc_counts *pmc_compare(pmc *p, pmc_work a, pmc_work b, const pmc_bench_options *o, pmc_error *e) { (void)b; return pmc_bench(p, a, o, e); }
PMC_PRIVATE_INLINE bool pmc_encode(const char *n, const char *c, pmc_encoding *o, pmc_error *e) { (void)n, (void)c, (void)o; return pmc_private_off(e); }
PMC_PRIVATE_INLINE pmc_value pmc_eval(const char *k, const char *c, const char *const *n, const double *v, int i) { (void)c, (void)n, (void)v, (void)i; return pmc_get(NULL, k); }
PMC_PRIVATE_INLINE bool pmc_list_events(const char *c, pmc_list_callback *f, void *u, pmc_error *e) { (void)c, (void)f, (void)u; return pmc_private_off(e); }
PMC_PRIVATE_INLINE bool pmc_list_metrics(const char *c, pmc_list_callback *f, void *u, pmc_error *e) { return pmc_list_events(c, f, u, e); }
PMC_PRIVATE_INLINE bool pmc_describe(const pmc *p, pmc_sink s) { (void)p, (void)s; return true; }
PMC_PRIVATE_INLINE bool pmc_diagnose(pmc_sink s) { (void)s; return true; }
// clang-format on

#endif // PMC_DISABLE

#ifdef __cplusplus
}
#endif

#endif // PMC_H

#if defined(PMC_IMPLEMENTATION) && !defined(PMC_DISABLE) && !defined(PMC_PRIVATE_IMPLEMENTED)
#define PMC_PRIVATE_IMPLEMENTED

// Search for a tag to find its section. A section calls only those above it.
//
//   [text]      strings, numbers and errors        [reading]   counters into words, by page or by read()
//   [system]    every contact with the machine     [regions]   the tree of regions and its tallies
//   [table]     rows of the generated data         [marks]     start, stop, begin and end
//   [machine]   a CPU and its core types           [views]     regions as counts; reset and merge
//   [builtin]   names that need no table           [open]      memory, calibration, open and close
//   [metrics]   formulas by CPU, as data           [values]    words into values with a status
//   [suggest]   the nearest names to a typo        [offline]   encode, eval and listings
//   [terms]     fields placed into a config        [bench]     passes, samples and medians
//   [names]     one name into an event             [compare]   ratios, intervals and verdicts
//   [formula]   arithmetic on values               [output]    text, records and grids
//   [handle]    the state, and lookups in it       [write]     counts as a table, CSV or JSON
//   [list]      the event list into items          [report]    regions as a table, CSV or JSON
//   [kernel]    opening events; why one fails      [explain]   describe and diagnose
//   [planner]   events into groups that fit        [generated] CPU models and their events

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>

#ifndef PMC_MALLOC
#define PMC_MALLOC(size) malloc(size)
#define PMC_FREE(memory) free(memory)
#elif !defined(PMC_FREE)
#error "define PMC_FREE along with PMC_MALLOC"
#endif

// PMC_APART keeps a function's code the same for every caller, which calibration depends on.
#if defined(__clang__)
#define PMC_APART __attribute__((noinline))
#elif defined(__GNUC__) && __GNUC__ >= 8
#define PMC_APART __attribute__((noipa))
#elif defined(__GNUC__)
#define PMC_APART __attribute__((noinline, noclone))
#else
#define PMC_APART
#endif

#if PMC_PRIVATE_GNU
#define PMC_INLINE static inline __attribute__((always_inline))
#define PMC_RARELY(condition) __builtin_expect(!!(condition), 0)
#define PMC_BARRIER() __asm__ __volatile__("" : : : "memory")
#else
#define PMC_INLINE static inline
#define PMC_RARELY(condition) (condition)
#define PMC_BARRIER() ((void)0)
#endif

#if PMC_PRIVATE_GNU && !defined(_WIN32)
#define PMC_PRINTF(at) __attribute__((format(printf, at, (at) + 1)))
#else
#define PMC_PRINTF(at)
#endif

#define PMC_LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PMC_BIT(n) (UINT64_C(1) << (n))

enum { PMC_NAME_SIZE = PMC_MAX_NAME + 1, PMC_WHY_SIZE = 256 };

// [text] strings, numbers and errors, whatever the locale

static char pmc_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c);
}

static bool pmc_is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool pmc_is_letter(char c) {
    return (pmc_lower(c) >= 'a' && pmc_lower(c) <= 'z') || c == '_';
}

// Returns what follows the prefix, in any letter case, or NULL.
static const char *pmc_after(const char *text, const char *prefix) {
    for (; *prefix; text++, prefix++)
        if (pmc_lower(*text) != pmc_lower(*prefix)) return NULL;
    return text;
}

static bool pmc_same(const char *a, const char *b) {
    const char *rest = pmc_after(a, b);
    return rest && !*rest;
}

static bool pmc_equal(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

// Copies as much as fits, and returns whether all of it did.
static bool pmc_copy(char *to, size_t size, const char *from, size_t length) {
    size_t kept = length < size ? length : size - 1;
    memmove(to, from, kept);
    to[kept] = 0;
    return kept == length;
}

static size_t pmc_length(const char *text, size_t most) {
    size_t length = 0;
    while (length <= most && text[length])
        length++;
    return length;
}

// Walks words separated by spaces. Returns false after the last.
static bool pmc_next_word(const char **words, char word[PMC_NAME_SIZE]) {
    size_t length = strcspn(*words, " ");
    pmc_copy(word, PMC_NAME_SIZE, *words, length);
    *words += length + ((*words)[length] == ' ');
    return length > 0;
}

static bool pmc_has_word(const char *words, const char *wanted) {
    char word[PMC_NAME_SIZE];
    while (pmc_next_word(&words, word))
        if (pmc_same(word, wanted)) return true;
    return false;
}

// Pasted text brings no-break spaces, and files bring a byte order mark.
static size_t pmc_space_at(const char *text) {
    if (*text == ' ' || (*text >= '\t' && *text <= '\r')) return 1;
    if (pmc_after(text, "\xc2\xa0")) return 2;
    return pmc_after(text, "\xef\xbb\xbf") ? 3 : 0;
}

static const char *pmc_skip_space(const char *text) {
    while (pmc_space_at(text))
        text += pmc_space_at(text);
    return text;
}

// Copies a stretch of text without the white space around it. Returns false if it is too long for a name.
static bool pmc_trim(char name[PMC_NAME_SIZE], const char *from, size_t length) {
    const char *end = from + length, *first = pmc_skip_space(from), *last = first;
    for (const char *at = first; at < end; at = pmc_skip_space(at))
        last = ++at;
    return pmc_copy(name, PMC_NAME_SIZE, first, (size_t)(last - first));
}

// The same for a whole string from the caller, of any length.
static bool pmc_take_name(char name[PMC_NAME_SIZE], const char *text) {
    const size_t length = pmc_length(text, PMC_MAX_TEXT);
    name[0] = 0;
    return length <= PMC_MAX_TEXT && pmc_trim(name, text, length);
}

// Returns what follows the digits, or NULL if there are none or they overflow.
static const char *pmc_digits(const char *text, unsigned base, uint64_t *number) {
    const char *at = text;
    for (*number = 0;; at++) {
        char c = pmc_lower(*at);
        unsigned digit = pmc_is_digit(c) ? (unsigned)(c - '0') : c >= 'a' ? (unsigned)(c - 'a' + 10) : base;
        if (digit >= base) return at == text ? NULL : at;
        if (*number > (UINT64_MAX - digit) / base) return NULL;
        *number = *number * base + digit;
    }
}

static bool pmc_whole_number(const char *text, uint64_t *number) {
    const char *hex = pmc_after(text, "0x");
    const char *rest = hex ? pmc_digits(hex, 16, number) : pmc_digits(text, 10, number);
    return rest && !*rest;
}

// Reads 12, 0.5, .5 or 1e9. Returns what follows, or NULL if it is no number or lies outside 1e±290.
static const char *pmc_decimal(const char *text, double *number) {
    int digits = 0, exponent = 0;
    double power = 1;
    *number = 0;
    for (bool fraction = false; pmc_is_digit(*text) || (*text == '.' && !fraction); text++) {
        fraction |= *text == '.';
        if (*text == '.') continue;
        if (++digits > 40) return NULL;
        *number = *number * 10 + (*text - '0');
        exponent -= fraction;
    }
    if (pmc_lower(*text) == 'e') {
        int sign = text[1] == '-' ? -1 : 1;
        uint64_t written;
        text = pmc_digits(text + 1 + (text[1] == '-' || text[1] == '+'), 10, &written);
        if (!text || written > 250) return NULL;
        exponent += sign * (int)written;
    }
    for (int i = 0; i < abs(exponent); i++)
        power *= 10;
    *number = exponent < 0 ? *number / power : *number * power;
    return digits ? text : NULL;
}

static bool pmc_is_finite(const double *number) {
    uint64_t bits;
    memcpy(&bits, number, sizeof bits);
    return (bits >> 52 & 0x7ff) != 0x7ff;
}

static uint64_t pmc_hash(uint64_t hash, const char *text) {
    for (hash ^= UINT64_C(0xcbf29ce484222325); *text; text++)
        hash = (hash ^ (unsigned char)*text) * UINT64_C(0x100000001b3);
    return hash;
}

// Adds to a string, as far as it fits.
PMC_PRINTF(3) static void pmc_append(char *text, size_t size, const char *format, ...) {
    size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, size - used, format, arguments);
    va_end(arguments);
}

PMC_PRINTF(3) static void pmc_set_error(pmc_error *error, pmc_error_code code, const char *format, ...) {
    va_list arguments;
    if (!error) return;
    error->code = code;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
}

// Sets the error and is false, where a static analyser can see it.
#define PMC_FAIL(...) (pmc_set_error(__VA_ARGS__), false)

static void pmc_clear(pmc_error *error) {
    if (error) memset(error, 0, sizeof *error);
}

// [system] every contact with the machine
//
// Tests replace the five PMC_SYS_ macros; they are not part of the interface. The kernel's structures are
// declared here so that neither its headers nor a feature macro is needed.

typedef struct pmc_attr {
    uint32_t type, size;
    uint64_t config, sample_period, sample_type, read_format, flags;
    uint32_t wakeup_events, bp_type;
    uint64_t config1, config2, unused[7];
} pmc_attr;

typedef struct pmc_page {
    uint32_t version, compat_version, lock, index;
    uint64_t offset, time_enabled, time_running, capabilities;
    uint16_t pmc_width, time_shift;
    uint32_t time_mult;
    uint64_t time_offset, time_zero;
    uint32_t size, unused;
    uint64_t time_cycles, time_mask;
} pmc_page;

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define PMC_BITFIELD(n) PMC_BIT(63 - (n))
#else
#define PMC_BITFIELD(n) PMC_BIT(n)
#endif
#define PMC_ATTR_DISABLED PMC_BITFIELD(0)
#define PMC_ATTR_INHERIT PMC_BITFIELD(1)
#define PMC_ATTR_PINNED PMC_BITFIELD(2)
#define PMC_ATTR_NO_USER PMC_BITFIELD(4)
#define PMC_ATTR_NO_KERNEL PMC_BITFIELD(5)
#define PMC_ATTR_NO_HYPERVISOR PMC_BITFIELD(6)
#define PMC_ATTR_ON_EXEC PMC_BITFIELD(12)
#define PMC_CAP_COUNTER PMC_BITFIELD(2)
#define PMC_CAP_TIME PMC_BITFIELD(3)
#define PMC_CAP_SHORT_TIME PMC_BITFIELD(5)

enum { PMC_TYPE_HARDWARE = 0, PMC_TYPE_SOFTWARE = 1, PMC_TYPE_CACHE = 3, PMC_TYPE_RAW = 4 };
enum { PMC_READ_GROUP_AND_TIMES = 11, PMC_PAGE_SIZE = 4096 };

#ifdef __linux__
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>

enum { PMC_LINUX = 1 };

// What clock_gettime takes when no feature macro renames it.
typedef struct pmc_timespec {
#if defined(__x86_64__) || defined(__riscv)
    int64_t seconds;
#else
    long seconds;
#endif
    long nanoseconds, padding;
} pmc_timespec;

// Strict C hides these two, so they are bound by their link names.
#ifdef __cplusplus
extern "C" {
#endif
long pmc_libc_syscall(long number, ...) __asm__("syscall");
int pmc_libc_clock_gettime(int clock, pmc_timespec *time) __asm__("clock_gettime");
#ifdef __cplusplus
}
#endif

#ifndef PMC_SYS_CALL
#define PMC_SYS_CALL pmc_sys_call
PMC_INLINE long pmc_sys_call(long number, long a, long b, long c, long d, long e, long f) {
#if defined(__x86_64__) && defined(__LP64__)
    if (number == SYS_read) { // the hot call, made in place to save a mispredicted return
        __asm__ __volatile__("syscall" : "+a"(number) : "D"(a), "S"(b), "d"(c) : "rcx", "r11", "memory");
        return number;
    }
#endif
    long result = pmc_libc_syscall(number, a, b, c, d, e, f);
    return result == -1 ? -errno : result;
}
#endif

#ifndef PMC_SYS_CLOCK
#define PMC_SYS_CLOCK pmc_sys_clock
static uint64_t pmc_sys_clock(void) {
    const int monotonic = 1;
    pmc_timespec now = {0, 0, 0};
    pmc_libc_clock_gettime(monotonic, &now);
    return (uint64_t)now.seconds * 1000000000u + (uint64_t)now.nanoseconds;
}
#endif

#define PMC_CALL(name, a, b, c, d, e) \
    PMC_SYS_CALL(SYS_##name, (long)(a), (long)(b), (long)(c), (long)(d), (long)(e), 0)
#define PMC_IOCTL(number) _IO('$', number)
#ifdef O_CLOEXEC
#define PMC_CLOSE_ON_EXEC O_CLOEXEC
#else
#define PMC_CLOSE_ON_EXEC __O_CLOEXEC
#endif

#else // no Linux: every call fails

enum { PMC_LINUX = 0, PMC_CLOSE_ON_EXEC = 0 };
#define PMC_SYS_CLOCK() UINT64_C(0)
#define PMC_CALL(name, a, b, c, d, e) \
    pmc_sys_absent((intptr_t)(a), (intptr_t)(b), (intptr_t)(c), (intptr_t)(d), (intptr_t)(e))
#define PMC_IOCTL(number) (number)

static long pmc_sys_absent(intptr_t a, intptr_t b, intptr_t c, intptr_t d, intptr_t e) {
    (void)a, (void)b, (void)c, (void)d, (void)e;
    return -ENOSYS;
}
#endif

#if defined(__linux__) && (defined(__x86_64__) || defined(__i386__))
enum { PMC_USER_READS = 1, PMC_ASK_USER_READS = 0 };
#define PMC_READABLE(index) ((index) != UINT32_MAX)

PMC_INLINE uint64_t pmc_cpu_counter(uint32_t index) {
    uint32_t low, high;
    __asm__ __volatile__("rdpmc" : "=a"(low), "=d"(high) : "c"(index) : "memory");
    return (uint64_t)high << 32 | low;
}

PMC_INLINE uint64_t pmc_cpu_ticks(void) {
    uint32_t low, high;
    __asm__ __volatile__("rdtsc" : "=a"(low), "=d"(high) : : "memory");
    return (uint64_t)high << 32 | low;
}

PMC_INLINE uintptr_t pmc_cpu_thread(void) {
    uintptr_t self;
#ifdef __x86_64__
    __asm__("mov {%%fs:0, %0|%0, fs:0}" : "=r"(self));
#else
    __asm__("mov {%%gs:0, %0|%0, gs:0}" : "=r"(self));
#endif
    return self;
}

#define PMC_FENCE() __asm__ __volatile__("lfence" : : : "memory")

#elif defined(__linux__) && defined(__aarch64__)
enum { PMC_USER_READS = 1, PMC_ASK_USER_READS = 2 }; // the bit of config1 that asks for them
#define PMC_READABLE(index) ((index) <= 32)

// A counter's number is part of the instruction, so this jumps into a table. Every counter then takes the
// same number of instructions, wherever the kernel moves the event. `hint #36` is a landing pad for BTI.
PMC_INLINE uint64_t pmc_cpu_counter(uint32_t index) {
    uint64_t count;
    __asm__ __volatile__(
        "adr %0, 1f\n add %0, %0, %w1, uxtw #4\n br %0\n1:\n"
        ".irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30\n"
        " hint #36\n mrs %0, pmevcntr\\n\\()_el0\n b 2f\n nop\n"
        ".endr\n"
        " hint #36\n mrs %0, pmccntr_el0\n b 2f\n nop\n"
        " hint #36\n mrs %0, s3_3_c9_c4_0\n b 2f\n2:" // Armv9.4's instruction counter
        : "=&r"(count)
        : "r"(index)
        : "memory");
    return count;
}

PMC_INLINE uint64_t pmc_cpu_ticks(void) {
    uint64_t ticks;
    __asm__ __volatile__("mrs %0, cntvct_el0" : "=r"(ticks) : : "memory");
    return ticks;
}

PMC_INLINE uintptr_t pmc_cpu_thread(void) {
    uintptr_t self;
    __asm__("mrs %0, tpidr_el0" : "=r"(self));
    return self;
}

#define PMC_FENCE() __asm__ __volatile__("isb" : : : "memory")

#else
enum { PMC_USER_READS = 0, PMC_ASK_USER_READS = 0 };
#define PMC_READABLE(index) false
#define PMC_SYS_COUNTER(index) ((uint64_t)(index))
#define PMC_SYS_TICKS() UINT64_C(0)
#define PMC_FENCE() ((void)0)

PMC_INLINE uintptr_t pmc_cpu_thread(void) {
    return 1;
}
#endif

#ifndef PMC_SYS_COUNTER
#define PMC_SYS_COUNTER pmc_cpu_counter
#endif
#ifndef PMC_SYS_TICKS
#define PMC_SYS_TICKS pmc_cpu_ticks
#endif

#ifndef PMC_SYS_CPUID
#define PMC_SYS_CPUID pmc_cpu_id
#if !PMC_PRIVATE_GNU && (defined(_M_X64) || defined(_M_IX86))
#include <intrin.h>
#endif

static void pmc_cpu_id(uint32_t leaf, uint32_t r[4]) {
#if PMC_PRIVATE_GNU && (defined(__x86_64__) || defined(__i386__))
    __asm__("cpuid" : "=a"(r[0]), "=b"(r[1]), "=c"(r[2]), "=d"(r[3]) : "a"(leaf), "c"(0));
#elif defined(_M_X64) || defined(_M_IX86)
    __cpuid((int *)r, (int)leaf);
#else
    (void)leaf;
    r[0] = r[1] = r[2] = r[3] = 0;
#endif
}
#endif

static const char *pmc_sys_variable(const char *name) {
#ifdef _MSC_VER
#pragma warning(push)
#pragma warning(disable : 4996) // Microsoft calls getenv deprecated
#endif
    return getenv(name);
#ifdef _MSC_VER
#pragma warning(pop)
#endif
}

static void pmc_sys_close(int fd) {
    (void)PMC_CALL(close, fd, 0, 0, 0, 0);
}

// A group read fails with ECHILD while an inheriting child is half set up or half gone.
PMC_INLINE long pmc_sys_read(int fd, void *data, size_t size) {
    for (int tries = 1;; tries++) {
        long got = PMC_CALL(read, fd, data, size, 0, 0);
        if ((got != -EINTR && got != -ECHILD) || tries == 100) return got;
    }
}

static int pmc_sys_open(const char *path) {
    for (int tries = 1;; tries++) {
        int fd = (int)PMC_CALL(openat, -100, path, PMC_CLOSE_ON_EXEC, 0, 0);
        if (fd != -EINTR || tries == 100) return fd;
    }
}

static int pmc_sys_open_event(const pmc_attr *attr, int pid, int leader) {
    const int close_on_exec = 8;
    for (int tries = 1;; tries++) {
        int fd = (int)PMC_CALL(perf_event_open, attr, pid, -1, leader, close_on_exec);
        if (fd != -EINTR || tries == 100) return fd;
    }
}

static bool pmc_sys_switch(int leader, bool on) {
    return PMC_CALL(ioctl, leader, on ? PMC_IOCTL(0) : PMC_IOCTL(1), 0, 0, 0) == 0;
}

static int pmc_sys_process(void) {
    return (int)PMC_CALL(getpid, 0, 0, 0, 0, 0);
}

static int pmc_sys_thread(void) {
    return (int)PMC_CALL(gettid, 0, 0, 0, 0, 0);
}

// Maps an event's page, or a fresh one for -1. The flags hold wherever there are user-space reads.
static void *pmc_sys_map(int fd) {
    const int protection = fd < 0 ? 3 : 1, flags = fd < 0 ? 0x22 : 1;
#ifdef SYS_mmap2
    long address = PMC_CALL(mmap2, 0, PMC_PAGE_SIZE, protection, flags, fd);
#else
    long address = PMC_CALL(mmap, 0, PMC_PAGE_SIZE, protection, flags, fd);
#endif
    return address < 0 && address > -4096 ? NULL : (void *)(intptr_t)address;
}

static void pmc_sys_unmap(const volatile void *page) {
    (void)PMC_CALL(munmap, page, PMC_PAGE_SIZE, 0, 0, 0);
}

// A page that a forked child sees as zeros, or NULL before Linux 4.14.
static uintptr_t *pmc_sys_map_unforked(void) {
    const int wipe_on_fork = 18;
    void *page = PMC_USER_READS ? pmc_sys_map(-1) : NULL;
    if (!page || PMC_CALL(madvise, page, PMC_PAGE_SIZE, wipe_on_fork, 0, 0) == 0) return (uintptr_t *)page;
    pmc_sys_unmap(page);
    return NULL;
}

// Reads the first line of a small file. Returns 0, or minus errno.
static int pmc_sys_line(const char *path, char line[PMC_WHY_SIZE]) {
    int fd = pmc_sys_open(path);
    long got = fd;
    size_t used = 0;
    while (fd >= 0 && (got = pmc_sys_read(fd, line + used, PMC_WHY_SIZE - 1 - used)) > 0)
        used += (size_t)got;
    if (fd >= 0) pmc_sys_close(fd);
    line[used] = 0;
    line[strcspn(line, "\n")] = 0;
    return got < 0 ? (int)got : 0;
}

static bool pmc_sys_setting(const char *path, int *value) {
    char line[PMC_WHY_SIZE];
    uint64_t size;
    if (pmc_sys_line(path, line) < 0 || !pmc_whole_number(line + (line[0] == '-'), &size) || size > 1000)
        return false;
    *value = line[0] == '-' ? -(int)size : (int)size;
    return true;
}

// Calls `each` with the names in a directory. Returns 0, or minus errno.
static int pmc_sys_list(const char *path, void (*each)(void *user, const char *name), void *user) {
    enum { PMC_RECORD_SIZE_AT = 16, PMC_RECORD_NAME_AT = 19 };
    uint64_t buffer[128] = {0};
    const char *records = (const char *)buffer;
    int fd = pmc_sys_open(path);
    long got = fd;
    while (fd >= 0 && (got = PMC_CALL(getdents64, fd, buffer, sizeof buffer - 8, 0, 0)) > 0) {
        uint16_t size = 1;
        for (long at = 0; size && at + PMC_RECORD_NAME_AT < got; at += size) {
            memcpy(&size, records + at + PMC_RECORD_SIZE_AT, sizeof size);
            if (records[at + PMC_RECORD_NAME_AT] != '.') each(user, records + at + PMC_RECORD_NAME_AT);
        }
    }
    if (fd >= 0) pmc_sys_close(fd);
    return got < 0 ? (int)got : 0;
}

// [table] rows of the generated data at the end of the file

enum { PMC_OTHER = 1, PMC_INTEL = 2, PMC_AMD = 4 };

typedef struct pmc_core {
    char model[20], pmu[16], kind[8];
    int counters;
} pmc_core;

typedef struct pmc_model {
    int vendor, family, first_model, last_model, first_stepping, last_stepping, core;
} pmc_model;

typedef struct pmc_row {
    char name[PMC_NAME_SIZE];
    uint64_t config, config1, counters, cores;
    int chunk;
    const char *next;
} pmc_row;

#ifdef PMC_NO_EVENT_TABLE
enum { PMC_HAS_TABLE = 0 };
#else
enum { PMC_HAS_TABLE = 1 };
#endif

// Each is NULL past the last.
static const pmc_core *pmc_core_at(int index);
static const pmc_model *pmc_model_at(int index);
static const char *pmc_chunk_at(int index);

static void pmc_rewind(pmc_row *row, int chunk) {
    memset(row, 0, sizeof *row);
    row->chunk = chunk;
    row->next = pmc_chunk_at(chunk);
}

static bool pmc_next_row(pmc_row *row) {
    if (row->next && !*row->next) row->next = pmc_chunk_at(++row->chunk);
    if (!row->next) return false;
    uint64_t *fields[] = {&row->config, &row->config1, &row->counters, &row->cores};
    pmc_next_word(&row->next, row->name);
    for (int i = 0; i < PMC_LENGTH(fields) && row->next; i++) {
        const char *end = pmc_digits(row->next, 16, fields[i]);
        row->next = end ? end + 1 : NULL;
    }
    return true;
}

static int pmc_order(const char *row, const char *name) {
    for (; *row != ' ' && pmc_lower(*row) == pmc_lower(*name); row++)
        name++;
    return (*row == ' ' ? 0 : pmc_lower(*row)) - (unsigned char)pmc_lower(*name);
}

// Moves to the first row of that name, if there is one. The rows are sorted.
static void pmc_seek_row(pmc_row *row, const char *name) {
    int chunk = 0;
    while (pmc_chunk_at(chunk + 1) && pmc_order(pmc_chunk_at(chunk + 1), name) <= 0)
        chunk++;
    pmc_rewind(row, chunk);
    while (row->next && *row->next && pmc_order(row->next, name) < 0)
        row->next += strcspn(row->next, "\n") + 1;
}

// [machine] a CPU and its core types, from this machine or from a name

#define PMC_DEVICES "/sys/bus/event_source/devices"

enum { PMC_MAX_TYPES = 4 };

typedef struct pmc_pmu {
    char name[32];
    uint32_t type;
    int core; // in the table, or -1
    bool in_sysfs;
    bool has_slots;  // Intel's top-down register
    uint64_t fields; // the bits of config that sysfs describes; 0 if it describes none
} pmc_pmu;

typedef struct pmc_machine {
    char id[40];
    const char *model; // "" if the table does not know it
    int vendor, family;
    bool live, guest, smt;
    int trouble; // minus errno, if sysfs could not be read for another reason than absence
    int count;
    pmc_pmu pmus[PMC_MAX_TYPES]; // big cores first
} pmc_machine;

static const char *pmc_kind(const pmc_pmu *pmu) {
    return pmu->core < 0 ? "" : pmc_core_at(pmu->core)->kind;
}

static bool pmc_is_kind(const pmc_pmu *pmu, const char *kinds) {
    return pmu->core >= 0 &&
           (pmc_has_word(kinds, pmc_kind(pmu)) || pmc_has_word(kinds, pmc_core_at(pmu->core)->model));
}

static unsigned pmc_all_types(const pmc_machine *m) {
    return (1u << m->count) - 1;
}

static int pmc_first_type(unsigned types) {
    int type = 0;
    while (types && !(types >> type & 1))
        type++;
    return type;
}

static int pmc_type_named(const pmc_machine *m, const char *name) {
    for (int type = 0; type < m->count; type++)
        if (pmc_same(m->pmus[type].name, name)) return type;
    return -1;
}

static void pmc_note_trouble(int *trouble, int result) {
    if (result < 0 && result != -ENOENT && result != -ENOTDIR && result != -EACCES && result != -EPERM &&
        result != -ENOSYS)
        *trouble = result;
}

static bool pmc_read_sysfs(int *trouble, const char *pmu, const char *folder, const char *name,
                           char line[PMC_WHY_SIZE]) {
    char path[400] = "";
    pmc_append(path, sizeof path, PMC_DEVICES "/%s/%s%s", pmu, folder, name);
    int result = pmc_sys_line(path, line);
    pmc_note_trouble(trouble, result);
    return result == 0 && line[0];
}

// Reads a field's place, as in "config1:0-7,32-35".
static bool pmc_parse_field(const char *text, int *word, uint64_t *mask) {
    text = pmc_after(text, "config");
    if (!text) return false;
    *word = *text == '1' || *text == '2' ? *text++ - '0' : 0;
    for (*mask = 0; *text == (*mask ? ',' : ':');) {
        uint64_t first, last;
        text = pmc_digits(text + 1, 10, &first);
        last = first;
        if (text && *text == '-') text = pmc_digits(text + 1, 10, &last);
        if (!text || first > last || last > 63) return false;
        *mask |= UINT64_MAX << first & UINT64_MAX >> (63 - last);
    }
    return *mask && !*text;
}

typedef struct pmc_survey {
    pmc_pmu *pmu;
    int *trouble;
} pmc_survey;

static void pmc_survey_field(void *user, const char *name) {
    pmc_survey *survey = (pmc_survey *)user;
    char line[PMC_WHY_SIZE];
    int word;
    uint64_t mask;
    if (pmc_read_sysfs(survey->trouble, survey->pmu->name, "format/", name, line) &&
        pmc_parse_field(line, &word, &mask) && word == 0)
        survey->pmu->fields |= mask;
}

static bool pmc_survey_pmu(pmc_pmu *pmu, const char *name, int *trouble) {
    char line[PMC_WHY_SIZE], path[100] = "";
    pmc_survey survey = {pmu, trouble};
    uint64_t type;
    memset(pmu, 0, sizeof *pmu);
    if (!pmc_copy(pmu->name, sizeof pmu->name, name, strlen(name))) return false;
    if (!pmc_read_sysfs(trouble, name, "", "type", line) || !pmc_whole_number(line, &type)) return false;
    pmu->type = (uint32_t)type;
    pmu->core = -1;
    pmu->in_sysfs = true;
    pmu->has_slots = pmc_read_sysfs(trouble, name, "events/", "slots", line);
    pmc_append(path, sizeof path, PMC_DEVICES "/%s/format", name);
    pmc_note_trouble(trouble, pmc_sys_list(path, pmc_survey_field, &survey));
    return true;
}

// A core PMU is named "cpu", or lists the CPUs that it is on.
static void pmc_survey_device(void *user, const char *name) {
    pmc_machine *m = (pmc_machine *)user;
    char line[PMC_WHY_SIZE];
    pmc_pmu pmu;
    if (m->count == PMC_MAX_TYPES) return;
    if (!pmc_equal(name, "cpu") && !pmc_read_sysfs(&m->trouble, name, "", "cpus", line)) return;
    if (!pmc_survey_pmu(&pmu, name, &m->trouble)) return;
    int at = m->count++;
    for (; at > 0 && !pmc_equal(m->pmus[at - 1].name, "cpu_core"); at--) {
        if (!pmc_equal(name, "cpu_core") && strcmp(m->pmus[at - 1].name, name) < 0) break;
        m->pmus[at] = m->pmus[at - 1];
    }
    m->pmus[at] = pmu;
}

static int pmc_find_model(int vendor, uint64_t family, uint64_t model, uint64_t stepping) {
    for (int i = 0; pmc_model_at(i); i++) {
        const pmc_model *row = pmc_model_at(i);
        if (row->vendor == vendor && (uint64_t)row->family == family && (uint64_t)row->first_model <= model &&
            model <= (uint64_t)row->last_model && (uint64_t)row->first_stepping <= stepping &&
            stepping <= (uint64_t)row->last_stepping)
            return row->core;
    }
    return -1;
}

// Reads an identity such as "GenuineIntel-6-55-4". `core` becomes its first core in the table, or -1.
static bool pmc_parse_id(pmc_machine *m, const char *id, int *core) {
    const char *intel = pmc_after(id, "GenuineIntel-"), *at = intel ? intel : pmc_after(id, "AuthenticAMD-");
    uint64_t family = 0, model = 0, stepping = 0;
    at = at ? pmc_digits(at, 10, &family) : NULL;
    at = at && *at == '-' ? pmc_digits(at + 1, 16, &model) : NULL;
    if (at && *at == '-') at = pmc_digits(at + 1, 16, &stepping);
    if (!at || *at || family > 270 || model > 255 || stepping > 15) return false;
    m->vendor = intel ? PMC_INTEL : PMC_AMD;
    m->family = (int)family;
    *core = pmc_find_model(m->vendor, family, model, stepping);
    return true;
}

static bool pmc_parse_model(pmc_machine *m, const char *name, int *core) {
    for (int i = 0; pmc_model_at(i); i++) {
        const pmc_model *row = pmc_model_at(i);
        if (!pmc_same(pmc_core_at(row->core)->model, name)) continue;
        m->vendor = row->vendor;
        m->family = row->family;
        *core = row->core;
        return true;
    }
    return false;
}

static void pmc_identify(pmc_machine *m) {
    char line[PMC_WHY_SIZE];
    uint32_t names[4], version[4];
    PMC_SYS_CPUID(0, names);
    if (!names[0]) {
        bool arm = pmc_sys_line("/sys/devices/system/cpu/cpu0/regs/identification/midr_el1", line) == 0;
        pmc_append(m->id, sizeof m->id, "%s", arm ? line : "unknown");
        return;
    }
    PMC_SYS_CPUID(1, version);
    uint32_t vendor[4] = {names[1], names[3], names[2], 0}, code = version[0];
    unsigned family = code >> 8 & 15, model = code >> 4 & 15;
    if (family >= 6) model |= code >> 12 & 0xf0;
    if (family == 15) family += code >> 20 & 255;
    m->guest = version[2] >> 31 != 0;
    pmc_append(m->id, sizeof m->id, "%s-%u-%X-%X", (const char *)vendor, family, model,
               (unsigned)(code & 15));
}

// Gives each PMU its core in the table. Where sysfs shows no PMU, the table says which there would be.
static void pmc_attach_cores(pmc_machine *m, int first) {
    int cores = 0;
    m->model = "";
    for (const pmc_core *core; first >= 0 && (core = pmc_core_at(first + cores)) != NULL; cores++) {
        if (cores && !pmc_equal(core->model, m->model)) break;
        m->model = core->model;
        for (int type = 0; type < m->count; type++)
            if (pmc_equal(core->pmu, "cpu") || pmc_equal(core->pmu, m->pmus[type].name))
                m->pmus[type].core = first + cores;
    }
    if (m->count) return;
    do {
        pmc_pmu *pmu = &m->pmus[m->count];
        pmu->core = cores ? first + m->count : -1;
        pmu->type = PMC_TYPE_RAW;
        pmu->has_slots = !m->live && pmc_is_kind(pmu, "icl glc lnc");
        pmc_append(pmu->name, sizeof pmu->name, "%s", cores ? pmc_core_at(pmu->core)->pmu : "cpu");
    } while (++m->count < cores && m->count < PMC_MAX_TYPES);
}

static bool pmc_fail_sysfs(pmc_error *error, int trouble) {
    return PMC_FAIL(error, PMC_ERROR_SYSTEM, "cannot read " PMC_DEVICES ": errno %d%s", -trouble,
                    trouble == -EMFILE || trouble == -ENFILE ? ", out of file descriptors" : "");
}

static bool pmc_find_machine(pmc_machine *m, const char *cpu, pmc_error *error) {
    char name[PMC_NAME_SIZE];
    int core = -1, smt = 0;
    memset(m, 0, sizeof *m);
    m->vendor = PMC_OTHER;
    m->live = !cpu;
    if (cpu) {
        pmc_take_name(name, cpu);
        if (!pmc_parse_id(m, name, &core) && !pmc_parse_model(m, name, &core))
            return PMC_FAIL(
                error, PMC_ERROR_NAME,
                "unknown CPU \"%.60s\"; name it as in GenuineIntel-6-55-4 or AuthenticAMD-25-1, or "
                "by model, as in skylakex or amdzen3",
                name);
        pmc_append(m->id, sizeof m->id, "%s", name);
    } else {
        pmc_identify(m);
        pmc_parse_id(m, m->id, &core);
        pmc_note_trouble(&m->trouble, pmc_sys_list(PMC_DEVICES, pmc_survey_device, m));
        m->smt = !pmc_sys_setting("/sys/devices/system/cpu/smt/active", &smt) || smt;
    }
    pmc_attach_cores(m, core);
    return !m->trouble || pmc_fail_sysfs(error, m->trouble);
}

// [builtin] names that need no table

typedef enum pmc_source { PMC_FROM_CORE, PMC_FROM_KERNEL, PMC_FROM_CLOCK, PMC_FROM_TSC } pmc_source;

typedef struct pmc_builtin {
    char names[48]; // the first is the usual one
    pmc_source source;
    uint32_t type, config;
} pmc_builtin;

enum { PMC_CYCLES = 0, PMC_INSTRUCTIONS = 1, PMC_REF_CYCLES = 9 };
enum { PMC_TASK_CLOCK = 1, PMC_SWITCHES = 3, PMC_MIGRATIONS = 4, PMC_CGROUP_SWITCHES = 11 };
enum { PMC_SLOTS = 0x400, PMC_FIRST_TOPDOWN = 0x8000, PMC_LAST_TOPDOWN = 0x8700 };

static const pmc_builtin pmc_generics[] = {
    {"cycles cpu-cycles", PMC_FROM_CORE, PMC_TYPE_HARDWARE, PMC_CYCLES},
    {"instructions", PMC_FROM_CORE, PMC_TYPE_HARDWARE, PMC_INSTRUCTIONS},
    {"cache-references", PMC_FROM_CORE, PMC_TYPE_HARDWARE, 2},
    {"cache-misses", PMC_FROM_CORE, PMC_TYPE_HARDWARE, 3},
    {"branches branch-instructions", PMC_FROM_CORE, PMC_TYPE_HARDWARE, 4},
    {"branch-misses", PMC_FROM_CORE, PMC_TYPE_HARDWARE, 5},
    {"bus-cycles", PMC_FROM_CORE, PMC_TYPE_HARDWARE, 6},
    {"stalled-cycles-frontend idle-cycles-frontend", PMC_FROM_CORE, PMC_TYPE_HARDWARE, 7},
    {"stalled-cycles-backend idle-cycles-backend", PMC_FROM_CORE, PMC_TYPE_HARDWARE, 8},
    {"ref-cycles", PMC_FROM_CORE, PMC_TYPE_HARDWARE, PMC_REF_CYCLES},
    {"cpu-clock", PMC_FROM_KERNEL, PMC_TYPE_SOFTWARE, 0},
    {"task-clock", PMC_FROM_KERNEL, PMC_TYPE_SOFTWARE, PMC_TASK_CLOCK},
    {"page-faults faults", PMC_FROM_KERNEL, PMC_TYPE_SOFTWARE, 2},
    {"context-switches cs", PMC_FROM_KERNEL, PMC_TYPE_SOFTWARE, PMC_SWITCHES},
    {"cpu-migrations migrations", PMC_FROM_KERNEL, PMC_TYPE_SOFTWARE, PMC_MIGRATIONS},
    {"minor-faults", PMC_FROM_KERNEL, PMC_TYPE_SOFTWARE, 5},
    {"major-faults", PMC_FROM_KERNEL, PMC_TYPE_SOFTWARE, 6},
    {"alignment-faults", PMC_FROM_KERNEL, PMC_TYPE_SOFTWARE, 7},
    {"emulation-faults", PMC_FROM_KERNEL, PMC_TYPE_SOFTWARE, 8},
    {"cgroup-switches", PMC_FROM_KERNEL, PMC_TYPE_SOFTWARE, PMC_CGROUP_SWITCHES},
    {"duration_time wall-time", PMC_FROM_CLOCK, 0, 0},
    {"tsc-ghz", PMC_FROM_TSC, 0, 0},
};

// The generic names, then every cache by operation and result. Returns false past the last.
static bool pmc_builtin_at(int index, pmc_builtin *builtin) {
    static const char caches[][12] = {"L1-dcache-", "L1-icache-", "LLC-", "dTLB-",
                                      "iTLB-",      "branch-",    "node-"};
    static const char counts[][16] = {"loads",        "load-misses", "stores",
                                      "store-misses", "prefetches",  "prefetch-misses"};
    int cache = (index - PMC_LENGTH(pmc_generics)) / 6, count = (index - PMC_LENGTH(pmc_generics)) % 6;
    if (index < PMC_LENGTH(pmc_generics)) {
        *builtin = pmc_generics[index];
        return true;
    }
    if (cache >= PMC_LENGTH(caches)) return false;
    memcpy(builtin->names, caches[cache], sizeof caches[0]);
    memcpy(builtin->names + strlen(caches[cache]), counts[count], sizeof counts[0]);
    if (count == 1 && !pmc_equal(caches[cache], "branch-"))
        pmc_append(builtin->names, sizeof builtin->names, " %smisses", caches[cache]);
    builtin->source = PMC_FROM_CORE;
    builtin->type = PMC_TYPE_CACHE;
    builtin->config = (uint32_t)(cache | count / 2 << 8 | count % 2 << 16);
    return true;
}

// Intel's architectural events, and the generic event that each is. The first three names hold on any CPU.
static const struct pmc_architectural {
    char name[32];
    uint32_t generic, intel, amd;
} pmc_architecturals[] = {
    {"INST_RETIRED.ANY", PMC_INSTRUCTIONS, 0xc0, 0xc0},
    {"CPU_CLK_UNHALTED.THREAD", PMC_CYCLES, 0x3c, 0x76},
    {"CPU_CLK_UNHALTED.REF_TSC", PMC_REF_CYCLES, 0x300, 0},
    {"INST_RETIRED.ANY_P", PMC_INSTRUCTIONS, 0xc0, 0xc0},
    {"CPU_CLK_UNHALTED.THREAD_P", PMC_CYCLES, 0x3c, 0x76},
    {"CPU_CLK_UNHALTED.CORE", PMC_CYCLES, 0x3c, 0x76},
    {"CPU_CLK_UNHALTED.CORE_P", PMC_CYCLES, 0x3c, 0x76},
    {"LONGEST_LAT_CACHE.REFERENCE", 2, 0x4f2e, 0},
    {"LONGEST_LAT_CACHE.MISS", 3, 0x412e, 0},
    {"BR_INST_RETIRED.ALL_BRANCHES", 4, 0xc4, 0xc2},
    {"BR_MISP_RETIRED.ALL_BRANCHES", 5, 0xc5, 0xc3},
};

// How many of them a core type takes from that list, and not from the table.
static int pmc_architectural_count(const pmc_machine *m, const pmc_pmu *pmu) {
    bool modern = m->vendor == PMC_INTEL && (m->family == 6 || m->family > 15);
    return modern && (pmu->core < 0 || !PMC_HAS_TABLE) ? PMC_LENGTH(pmc_architecturals) : 3;
}

// The kernel's names for the slots register and its fractions: four of level 1, then four of level 2.
#define PMC_SLOTS_NAMES                                                                            \
    "slots topdown-retiring topdown-bad-spec topdown-fe-bound topdown-be-bound topdown-heavy-ops " \
    "topdown-br-mispredict topdown-fetch-lat topdown-mem-bound"

// Names that sysfs has on other machines. Where it lacks them they are unsupported, and not typos.
#define PMC_SYSFS_NAMES                                                                                  \
    PMC_SLOTS_NAMES                                                                                      \
    " topdown-total-slots topdown-slots-issued topdown-slots-retired topdown-fetch-bubbles "             \
    "topdown-recovery-bubbles mem-loads mem-stores cpu_cycles inst_retired inst_spec op_retired op_spec" \
    " ld_retired st_retired br_retired br_pred br_mis_pred br_mis_pred_retired br_immed_retired "        \
    "br_return_retired pc_write_retired exc_taken exc_return mem_access bus_access bus_cycles "          \
    "cnt_cycles l1i_cache l1i_cache_refill l1d_cache l1d_cache_refill l1d_cache_wb l2d_cache "           \
    "l2d_cache_refill l2d_cache_wb l3d_cache l3d_cache_refill ll_cache_rd ll_cache_miss_rd l1i_tlb "     \
    "l1i_tlb_refill l1d_tlb l1d_tlb_refill l2d_tlb l2d_tlb_refill dtlb_walk itlb_walk stall "            \
    "stall_frontend stall_backend stall_backend_mem stall_slot stall_slot_frontend stall_slot_backend"

// [metrics] formulas by CPU, as data

typedef struct pmc_metric {
    const char *name, *unit;
    const char *set; // the name that asks for it together with others; with a ?, only on CPUs that have it
    const char *caveat;
} pmc_metric;

typedef struct pmc_formula {
    const char *metric;
    const char *kinds; // of core; "" for every CPU
    const char *text;
} pmc_formula;

#define PMC_COINCIDENCE \
    "coincidence, not blame; it overlaps the other load and miss stalls, so do not add them"
#define PMC_PART_OF(share) "part of " share

static const pmc_metric pmc_metrics[] = {
    {"ipc", "", "", ""},
    {"cpi", "", "", ""},
    {"branch-miss-rate", "%", "", ""},
    {"cache-miss-rate", "%", "", "the kernel picks the cache, usually the last level"},
    {"branch-mpki", "", "", ""},
    {"cache-mpki", "", "", "the kernel picks the cache, usually the last level"},
    {"l1d-mpki", "", "", ""},
    {"frequency-ratio", "", "", "above 1 under turbo"},
    {"ref-time", "ns", "", "time that the thread ran, from reference cycles"},
    {"ghz", "GHz", "", ""},
    {"cpu-utilisation", "%", "", ""},
    {"issue-stalls", "%", "stalls", "overcounts: stall-free code at IPC 1 can show 75%"},
    {"resource-stalls", "%", "stalls", "usually 1 to 3% below issue-stalls"},
    {"dispatch-stalls", "%", "stalls", "undercounts: a retried uop counts as work"},
    {"execution-stalls", "%", "stalls", "leaves out front-end stalls"},
    {"retire-stalls", "%", "stalls", "overcounts: retirement comes in bursts"},
    {"load-stalls", "%", "stalls", PMC_COINCIDENCE},
    {"l1d-stalls", "%", "stalls", PMC_COINCIDENCE},
    {"l2-stalls", "%", "stalls", PMC_COINCIDENCE},
    {"l3-stalls", "%", "stalls", PMC_COINCIDENCE},
    {"store-buffer-stalls", "%", "stalls", ""},
    {"memory-stalls", "%", "stalls",
     "l2-stalls misses streaming stores, store-buffer-stalls catches them; SSE ones escape both in part"},
    {"dispatch-ratio", "", "stalls", "well above 1 hints at retried uops"},
    {"l2-stall-share", "%", "stalls", "low with streaming stores"},
    {"retiring", "%", "topdown", ""},
    {"bad-speculation", "%", "topdown", ""},
    {"frontend-bound", "%", "topdown", ""},
    {"backend-bound", "%", "topdown", ""},
    {"smt-contention", "%", "topdown?", "slots that went to the core's other thread"},
    {"heavy-operations", "%", "topdown?", PMC_PART_OF("retiring")},
    {"light-operations", "%", "topdown?", PMC_PART_OF("retiring")},
    {"branch-mispredicts", "%", "topdown?", PMC_PART_OF("bad-speculation")},
    {"machine-clears", "%", "topdown?", PMC_PART_OF("bad-speculation")},
    {"fetch-latency", "%", "topdown?", PMC_PART_OF("frontend-bound")},
    {"fetch-bandwidth", "%", "topdown?", PMC_PART_OF("frontend-bound")},
    {"memory-bound", "%", "topdown?", PMC_PART_OF("backend-bound")},
    {"core-bound", "%", "topdown?", PMC_PART_OF("backend-bound")},
};

// Other spellings, mostly perf's, and the name that each stands for.
static const char pmc_metric_aliases[][2][20] = {
    {"insn-per-cycle", "ipc"},
    {"cpu-utilization", "cpu-utilisation"},
    {"cpus-utilized", "cpu-utilisation"},
    {"topdownl1", "topdown"},
    {"topdownl2", "topdown"},
    {"pipelinel1", "topdown"},
};

#define PMC_DEFAULT_LIST                                                                          \
    "task-clock, context-switches, cpu-migrations, page-faults, cycles, instructions, branches, " \
    "branch-misses, cpu-utilisation, ghz, ipc, branch-miss-rate"

// snb Sandy Bridge, ivb Ivy Bridge, hsw Haswell, bdw Broadwell, skl Skylake to Comet Lake, icl Ice Lake to
// Rocket Lake, glc Golden Cove to Redwood Cove, lnc Lion Cove on; tnt Tremont, grt Gracemont, cmt Crestmont,
// skt Skymont on.
#define PMC_TO_SKL "snb ivb hsw bdw skl"
#define PMC_TO_ICL PMC_TO_SKL " icl"
#define PMC_SLOT_SUM "(topdown-retiring + topdown-bad-spec + topdown-fe-bound + topdown-be-bound)"

static const pmc_formula pmc_formulas[] = {
    {"ipc", "", "instructions / cycles"},
    {"cpi", "", "cycles / instructions"},
    {"branch-miss-rate", "", "branch-misses / branches"},
    {"cache-miss-rate", "", "cache-misses / cache-references"},
    {"branch-mpki", "", "1000 * branch-misses / instructions"},
    {"cache-mpki", "", "1000 * cache-misses / instructions"},
    {"l1d-mpki", "", "1000 * L1-dcache-load-misses / instructions"},
    {"frequency-ratio", "", "cycles / ref-cycles"},
    {"ref-time", "", "ref-cycles / tsc-ghz"},
    {"ghz", "", "cycles / task-clock"},
    {"cpu-utilisation", "", "task-clock / duration_time"},

    {"issue-stalls", PMC_TO_ICL, "UOPS_ISSUED.STALL_CYCLES / cycles"},
    {"issue-stalls", "glc lnc", "UOPS_ISSUED.ANY:c1:i1 / cycles"},
    {"resource-stalls", PMC_TO_SKL, "RESOURCE_STALLS.ANY / cycles"},
    {"dispatch-stalls", "snb", "CYCLE_ACTIVITY.CYCLES_NO_DISPATCH / cycles"},
    {"dispatch-stalls", "ivb hsw bdw", "CYCLE_ACTIVITY.CYCLES_NO_EXECUTE / cycles"},
    {"dispatch-stalls", "skl icl glc lnc", "CYCLE_ACTIVITY.STALLS_TOTAL / cycles"},
    {"execution-stalls", "skl", "EXE_ACTIVITY.EXE_BOUND_0_PORTS / cycles"},
    {"retire-stalls", PMC_TO_ICL, "UOPS_RETIRED.STALL_CYCLES / cycles"},
    {"retire-stalls", "glc lnc", "UOPS_RETIRED.STALLS / cycles"},
    {"load-stalls", "ivb hsw bdw", "CYCLE_ACTIVITY.STALLS_LDM_PENDING / cycles"},
    {"load-stalls", "skl icl", "CYCLE_ACTIVITY.STALLS_MEM_ANY / cycles"},
    {"load-stalls", "glc lnc", "EXE_ACTIVITY.BOUND_ON_LOADS / cycles"},
    {"l1d-stalls", "snb ivb hsw bdw", "CYCLE_ACTIVITY.STALLS_L1D_PENDING / cycles"},
    {"l1d-stalls", "skl icl", "CYCLE_ACTIVITY.STALLS_L1D_MISS / cycles"},
    {"l1d-stalls", "glc", "MEMORY_ACTIVITY.STALLS_L1D_MISS / cycles"},
    {"l1d-stalls", "lnc", "(MEMORY_STALLS.L2 + MEMORY_STALLS.L3 + MEMORY_STALLS.MEM) / cycles"},
    {"l2-stalls", "snb ivb hsw bdw", "CYCLE_ACTIVITY.STALLS_L2_PENDING / cycles"},
    {"l2-stalls", "skl icl", "CYCLE_ACTIVITY.STALLS_L2_MISS / cycles"},
    {"l2-stalls", "glc", "MEMORY_ACTIVITY.STALLS_L2_MISS / cycles"},
    {"l2-stalls", "lnc", "(MEMORY_STALLS.L3 + MEMORY_STALLS.MEM) / cycles"},
    {"l3-stalls", "skl icl", "CYCLE_ACTIVITY.STALLS_L3_MISS / cycles"},
    {"l3-stalls", "glc", "MEMORY_ACTIVITY.STALLS_L3_MISS / cycles"},
    {"l3-stalls", "lnc", "MEMORY_STALLS.MEM / cycles"},
    {"store-buffer-stalls", PMC_TO_ICL " glc", "RESOURCE_STALLS.SB / cycles"},
    {"memory-stalls", PMC_TO_ICL " glc", "max(l2-stalls, store-buffer-stalls)"},
    {"dispatch-ratio", "snb", "UOPS_DISPATCHED.THREAD / UOPS_ISSUED.ANY"},
    {"dispatch-ratio", "ivb bdw skl icl glc lnc", "UOPS_EXECUTED.THREAD / UOPS_ISSUED.ANY"},
    {"l2-stall-share", PMC_TO_ICL " glc lnc", "l2-stalls / dispatch-stalls"},

    {"retiring", PMC_TO_SKL, "UOPS_RETIRED.RETIRE_SLOTS / (4 * cycles)"},
    {"retiring", "icl glc lnc", "topdown-retiring / " PMC_SLOT_SUM},
    {"retiring", "tnt", "TOPDOWN_RETIRING.ALL / (4 * cycles)"},
    {"retiring", "grt", "TOPDOWN_RETIRING.ALL / (5 * cycles)"},
    {"retiring", "cmt", "TOPDOWN_RETIRING.ALL_P / (6 * cycles)"},
    {"retiring", "skt", "TOPDOWN_RETIRING.ALL / (8 * cycles)"},
    {"retiring", "zen4", "ex_ret_ops / (6 * cycles)"},
    {"retiring", "zen5 zen6", "ex_ret_ops / (8 * cycles)"},
    {"bad-speculation", PMC_TO_SKL,
     "(UOPS_ISSUED.ANY - UOPS_RETIRED.RETIRE_SLOTS + 4 * INT_MISC.RECOVERY_CYCLES) / (4 * cycles)"},
    {"bad-speculation", "icl glc", "max(0, 1 - frontend-bound - backend-bound - retiring)"},
    {"bad-speculation", "lnc", "topdown-bad-spec / " PMC_SLOT_SUM},
    {"bad-speculation", "tnt", "TOPDOWN_BAD_SPECULATION.ALL / (4 * cycles)"},
    {"bad-speculation", "grt", "1 - frontend-bound - backend-bound - retiring"},
    {"bad-speculation", "cmt", "TOPDOWN_BAD_SPECULATION.ALL_P / (6 * cycles)"},
    {"bad-speculation", "skt", "TOPDOWN_BAD_SPECULATION.ALL / (8 * cycles)"},
    {"bad-speculation", "zen4", "(de_src_op_disp.all - ex_ret_ops) / (6 * cycles)"},
    {"bad-speculation", "zen5 zen6", "(de_src_op_disp.all - ex_ret_ops) / (8 * cycles)"},

    {"frontend-bound", PMC_TO_SKL, "IDQ_UOPS_NOT_DELIVERED.CORE / (4 * cycles)"},
    {"frontend-bound", "icl glc", "topdown-fe-bound / " PMC_SLOT_SUM " - INT_MISC.UOP_DROPPING / slots"},
    {"frontend-bound", "lnc", "topdown-fe-bound / " PMC_SLOT_SUM},
    {"frontend-bound", "tnt", "TOPDOWN_FE_BOUND.ALL / (4 * cycles)"},
    {"frontend-bound", "grt", "TOPDOWN_FE_BOUND.ALL / (5 * cycles)"},
    {"frontend-bound", "cmt", "TOPDOWN_FE_BOUND.ALL_P / (6 * cycles)"},
    {"frontend-bound", "skt", "TOPDOWN_FE_BOUND.ALL / (8 * cycles)"},
    {"frontend-bound", "zen4", "de_no_dispatch_per_slot.no_ops_from_frontend / (6 * cycles)"},
    {"frontend-bound", "zen5 zen6", "de_no_dispatch_per_slot.no_ops_from_frontend / (8 * cycles)"},

    {"backend-bound", PMC_TO_SKL,
     "1 - (IDQ_UOPS_NOT_DELIVERED.CORE + UOPS_ISSUED.ANY + 4 * INT_MISC.RECOVERY_CYCLES) / (4 * cycles)"},
    {"backend-bound", "icl", "topdown-be-bound / " PMC_SLOT_SUM " + 5 * INT_MISC.CLEARS_COUNT / slots"},
    {"backend-bound", "glc lnc", "topdown-be-bound / " PMC_SLOT_SUM},
    {"backend-bound", "tnt", "TOPDOWN_BE_BOUND.ALL / (4 * cycles)"},
    {"backend-bound", "grt", "TOPDOWN_BE_BOUND.ALL / (5 * cycles)"},
    {"backend-bound", "cmt", "TOPDOWN_BE_BOUND.ALL_P / (6 * cycles)"},
    {"backend-bound", "skt", "TOPDOWN_BE_BOUND.ALL / (8 * cycles)"},
    {"backend-bound", "zen4", "de_no_dispatch_per_slot.backend_stalls / (6 * cycles)"},
    {"backend-bound", "zen5 zen6", "de_no_dispatch_per_slot.backend_stalls / (8 * cycles)"},

    {"smt-contention", "zen4", "de_no_dispatch_per_slot.smt_contention / (6 * cycles)"},
    {"smt-contention", "zen5 zen6", "de_no_dispatch_per_slot.smt_contention / (8 * cycles)"},

    {"heavy-operations", "glc lnc", "topdown-heavy-ops / " PMC_SLOT_SUM},
    {"light-operations", "glc lnc", "max(0, retiring - heavy-operations)"},
    {"branch-mispredicts", "glc lnc", "topdown-br-mispredict / " PMC_SLOT_SUM},
    {"machine-clears", "glc lnc", "max(0, bad-speculation - branch-mispredicts)"},
    {"fetch-latency", "glc", "topdown-fetch-lat / " PMC_SLOT_SUM " - INT_MISC.UOP_DROPPING / slots"},
    {"fetch-latency", "lnc", "topdown-fetch-lat / " PMC_SLOT_SUM},
    {"fetch-bandwidth", "glc lnc", "max(0, frontend-bound - fetch-latency)"},
    {"memory-bound", "glc lnc", "topdown-mem-bound / " PMC_SLOT_SUM},
    {"core-bound", "glc lnc", "max(0, backend-bound - memory-bound)"},
};

// Metric names take '_' for '-' and perf's "tma_" in front. Returns the usual spelling.
static const char *pmc_metric_spelling(const char *name, char usual[PMC_NAME_SIZE]) {
    if (pmc_after(name, "tma_")) name += strlen("tma_");
    pmc_copy(usual, PMC_NAME_SIZE, name, strlen(name));
    for (char *at = usual; *at; at++)
        *at = (char)(*at == '_' ? '-' : pmc_lower(*at));
    for (int i = 0; i < PMC_LENGTH(pmc_metric_aliases); i++)
        if (pmc_equal(usual, pmc_metric_aliases[i][0])) return pmc_metric_aliases[i][1];
    return usual;
}

static const pmc_metric *pmc_find_metric(const char *name) {
    char buffer[PMC_NAME_SIZE];
    const char *usual = pmc_metric_spelling(name, buffer);
    for (int i = 0; i < PMC_LENGTH(pmc_metrics); i++)
        if (pmc_equal(usual, pmc_metrics[i].name)) return &pmc_metrics[i];
    return NULL;
}

static const char *pmc_find_set(const char *name) {
    char buffer[PMC_NAME_SIZE];
    const char *usual = pmc_metric_spelling(name, buffer);
    return pmc_equal(usual, "stalls") ? "stalls" : pmc_equal(usual, "topdown") ? "topdown" : NULL;
}

static const pmc_formula *pmc_find_formula(const pmc_metric *metric, const pmc_pmu *pmu) {
    for (int i = 0; i < PMC_LENGTH(pmc_formulas); i++) {
        const pmc_formula *formula = &pmc_formulas[i];
        if (!pmc_equal(formula->metric, metric->name)) continue;
        if (!*formula->kinds || (PMC_HAS_TABLE && pmc_is_kind(pmu, formula->kinds))) return formula;
    }
    return NULL;
}

// The core types, of those given, that have a formula for it.
static unsigned pmc_metric_types(const pmc_machine *m, const pmc_metric *metric, unsigned types) {
    for (int type = 0; type < m->count; type++)
        if (!pmc_find_formula(metric, &m->pmus[type])) types &= ~(1u << type);
    return types;
}

static const char *pmc_why_no_formula(void) {
    return PMC_HAS_TABLE ? "this CPU has no known event for the metric"
                         : "the metric needs the event table, which PMC_NO_EVENT_TABLE left out";
}

// [suggest] the nearest names to a typo

enum { PMC_SUGGESTIONS = 3 };

typedef struct pmc_guess {
    char typed[PMC_NAME_SIZE];
    char renamed[PMC_NAME_SIZE]; // Intel renamed its _PENDING events to _MISS, and articles mix the two up
    int limit;
    int scores[PMC_SUGGESTIONS];
    char names[PMC_SUGGESTIONS][PMC_NAME_SIZE];
} pmc_guess;

static char pmc_fold(char c) {
    return (char)(c == '.' || c == '-' || c == ':' || c == ' ' ? '_' : pmc_lower(c));
}

static int pmc_least(int a, int b) {
    return a < b ? a : b;
}

// Edits between two names, where a swap of neighbours is one edit; some number above `limit` if more.
static int pmc_distance(const char *a, const char *b, int b_length, int limit) {
    int rows[3][PMC_NAME_SIZE], a_length = (int)strlen(a);
    if (abs(a_length - b_length) > limit) return limit + 1;
    for (int j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (int i = 1; i <= a_length; i++) {
        int *row = rows[i % 3], *above = rows[(i - 1) % 3], *second = rows[(i + 1) % 3], best = row[0] = i;
        for (int j = 1; j <= b_length; j++) {
            row[j] = pmc_least(above[j - 1] + (pmc_fold(a[i - 1]) != pmc_fold(b[j - 1])),
                               pmc_least(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && pmc_fold(a[i - 1]) == pmc_fold(b[j - 2]) &&
                pmc_fold(a[i - 2]) == pmc_fold(b[j - 1]))
                row[j] = pmc_least(row[j], second[j - 2] + 1);
            best = pmc_least(best, row[j]);
        }
        if (best > limit) return best;
    }
    return rows[a_length % 3][b_length];
}

// People also type just the part before the dot, or just the part after it.
static int pmc_nearness(const char *typed, const char *name, int limit) {
    const char *dot = strchr(name, '.');
    int edits = pmc_distance(typed, name, (int)strlen(name), limit);
    if (!dot) return edits;
    edits = pmc_least(edits, 1 + pmc_distance(typed, name, (int)(dot - name), limit));
    return pmc_least(edits, 1 + pmc_distance(typed, dot + 1, (int)strlen(dot + 1), limit));
}

static void pmc_consider(pmc_guess *guess, const char *name, bool here) {
    int edits = pmc_nearness(guess->typed, name, guess->limit), last = PMC_SUGGESTIONS - 1;
    if (*guess->renamed) edits = pmc_least(edits, pmc_nearness(guess->renamed, name, guess->limit));
    int score = 2 * edits + !here, at = 0;
    while (at < last && !pmc_equal(guess->names[at], name))
        at++;
    if (edits > guess->limit || score >= guess->scores[at]) return;
    for (; at > 0 && guess->scores[at - 1] > score; at--) {
        guess->scores[at] = guess->scores[at - 1];
        memcpy(guess->names[at], guess->names[at - 1], PMC_NAME_SIZE);
    }
    guess->scores[at] = score;
    pmc_copy(guess->names[at], PMC_NAME_SIZE, name, strlen(name));
}

static void pmc_consider_words(pmc_guess *guess, const char *words, bool here) {
    char word[PMC_NAME_SIZE];
    while (pmc_next_word(&words, word))
        pmc_consider(guess, word, here);
}

static void pmc_consider_all(pmc_guess *guess, const pmc_machine *m) {
    pmc_builtin builtin;
    pmc_row row;
    uint64_t cores = 0;
    for (int type = 0; type < m->count; type++)
        cores |= m->pmus[type].core < 0 ? 0 : PMC_BIT(m->pmus[type].core);
    for (int i = 0; pmc_builtin_at(i, &builtin); i++)
        pmc_consider_words(guess, builtin.names, true);
    for (int i = 0; i < PMC_LENGTH(pmc_metrics); i++)
        pmc_consider(guess, pmc_metrics[i].name, true);
    pmc_consider_words(guess, "stalls topdown", true);
    pmc_consider_words(guess, PMC_SYSFS_NAMES, m->vendor == PMC_OTHER);
    for (int i = 0; i < pmc_architectural_count(m, m->pmus); i++)
        pmc_consider(guess, pmc_architecturals[i].name, true);
    for (pmc_rewind(&row, 0); pmc_next_row(&row);)
        pmc_consider(guess, row.name, (row.cores & cores) != 0);
}

static bool pmc_fail_unknown(pmc_error *error, const pmc_machine *m, const char *name) {
    pmc_guess guess;
    int length = (int)strlen(name);
    if (!error) return false;
    memset(&guess, 0, sizeof guess);
    pmc_copy(guess.typed, PMC_NAME_SIZE, name, strlen(name));
    for (int i = 0; i < length && !*guess.renamed; i++)
        if (pmc_after(name + i, "PENDING"))
            pmc_append(guess.renamed, PMC_NAME_SIZE, "%.*sMISS%s", i, name, name + i + strlen("PENDING"));
    guess.limit = length < 5 ? 1 : 2 + length / 6;
    for (int i = 0; i < PMC_SUGGESTIONS; i++)
        guess.scores[i] = 1000;
    pmc_consider_all(&guess, m);

    char hint[PMC_WHY_SIZE] = "";
    for (int i = 0; i < PMC_SUGGESTIONS && *guess.names[i] && guess.scores[i] <= guess.scores[0] + 3; i++)
        if (length + (int)(strlen(hint) + strlen(guess.names[i])) < 210)
            pmc_append(hint, sizeof hint, "%s%s", *hint ? " or " : "; did you mean ", guess.names[i]);
    if (pmc_after(name, "ocr.") || pmc_after(name, "offcore_response"))
        return PMC_FAIL(error, PMC_ERROR_NAME,
                        "\"%.90s\": offcore responses have no names here; write the terms that `perf list "
                        "--details` shows, as in cpu/event=0xb7,umask=1,offcore_rsp=0x10001/",
                        name);
    if (!PMC_HAS_TABLE && (strchr(name, '.') || (strchr(name, '_') && !*hint)))
        return PMC_FAIL(error, PMC_ERROR_NAME, "unknown event \"%s\"; PMC_NO_EVENT_TABLE left the table out",
                        name);
    if (*hint) return PMC_FAIL(error, PMC_ERROR_NAME, "unknown event \"%s\"%s?", name, hint);
    return PMC_FAIL(error, PMC_ERROR_NAME, "unknown event \"%s\"; %s", name,
                    strpbrk(name, " \t\n;") ? "separate names with commas"
                    : strchr(name, ':') ? "tracepoints have no names here, and pmc_list_events has the rest"
                                        : "pmc_list_events names the known ones");
}

// [terms] fields placed into a config

enum { PMC_USER = 1, PMC_KERNEL = 2, PMC_HYPERVISOR = 4 };

typedef struct pmc_code {
    uint32_t type;
    uint32_t counters; // the general counters that can count it
    uint64_t config[3];
    double scale;
} pmc_code;

typedef struct pmc_event {
    pmc_source source;
    unsigned types;      // a bit for each core type that has a code; bit 0 if it is not a core event
    unsigned mode;       // PMC_USER and so on; 0 until a modifier or a default says
    unsigned usual_mode; // where user mode would be meaningless
    bool one_type;       // the name picked a core type
    uint64_t spelling;   // tells apart events that have no code here
    pmc_code codes[PMC_MAX_TYPES];
} pmc_event;

typedef struct pmc_parser {
    const pmc_machine *machine;
    const char *text;
    pmc_error *error;
    const pmc_pmu *pmus; // the machine's, or `other`
    pmc_pmu other;
    unsigned wanted; // core types
    int trouble;
    bool failed, from_table;
    pmc_event event;
    char label[PMC_NAME_SIZE];
    char why[PMC_WHY_SIZE]; // when the event has no code here
} pmc_parser;

// Where there is no sysfs to ask. The first row that fits holds.
static const struct pmc_field {
    char name[12];
    int vendors;
    char kinds[28], place[20];
} pmc_fields[] = {
    {"event", PMC_INTEL, "", "config:0-7"},
    {"event", PMC_AMD, "", "config:0-7,32-35"},
    {"event", PMC_OTHER, "", "config:0-15"},
    {"umask", PMC_INTEL, "lnc skt", "config:8-15,40-47"},
    {"umask", PMC_INTEL | PMC_AMD, "", "config:8-15"},
    {"edge", PMC_INTEL | PMC_AMD, "", "config:18"},
    {"pc", PMC_INTEL, "", "config:19"},
    {"any", PMC_INTEL, "icl glc lnc tnt grt cmt skt", "none"},
    {"any", PMC_INTEL, "", "config:21"},
    {"inv", PMC_INTEL | PMC_AMD, "", "config:23"},
    {"cmask", PMC_INTEL | PMC_AMD, "", "config:24-31"},
    {"in_tx", PMC_INTEL, "", "config:32"},
    {"in_tx_cp", PMC_INTEL, "", "config:33"},
    {"eq", PMC_INTEL, "lnc skt", "config:36"},
    {"offcore_rsp", PMC_INTEL, "", "config1:0-63"},
    {"ldlat", PMC_INTEL, "", "config1:0-15"},
    {"frontend", PMC_INTEL, "", "config1:0-23"},
};

static bool pmc_reject(pmc_parser *ps, const char *problem, const char *detail) {
    ps->failed = true;
    return PMC_FAIL(ps->error, PMC_ERROR_ARGUMENT, "\"%.90s\": %s%.60s", ps->text, problem, detail);
}

static void pmc_drop_type(pmc_parser *ps, int type, const char *why, const char *detail) {
    ps->event.types &= ~(1u << type);
    ps->why[0] = 0;
    pmc_append(ps->why, sizeof ps->why, "%s%s", why, detail);
}

static void pmc_set_code(pmc_parser *ps, int type, uint32_t attr_type, uint64_t config) {
    const pmc_code code = {attr_type, UINT32_MAX, {config, 0, 0}, 1};
    ps->event.codes[type] = code;
    ps->event.types |= 1u << type;
}

// The event-select value of a core event, generic ones too where the vendor fixes it. False if unknown.
static bool pmc_raw_config(const pmc_machine *m, const pmc_code *code, uint64_t *config) {
    *config = code->config[0];
    if (code->type != PMC_TYPE_HARDWARE) return code->type != PMC_TYPE_CACHE;
    for (int i = 0; i < PMC_LENGTH(pmc_architecturals) && m->vendor != PMC_OTHER; i++) {
        if (pmc_architecturals[i].generic != code->config[0]) continue;
        *config = m->vendor == PMC_INTEL ? pmc_architecturals[i].intel : pmc_architecturals[i].amd;
        return *config != 0;
    }
    return false;
}

static bool pmc_is_field(const char *name) {
    for (int i = 0; i < PMC_LENGTH(pmc_fields); i++)
        if (pmc_same(pmc_fields[i].name, name)) return true;
    return false;
}

static bool pmc_find_field(pmc_parser *ps, int type, const char *name, int *word, uint64_t *mask) {
    const pmc_pmu *pmu = &ps->pmus[type];
    char line[PMC_WHY_SIZE] = "";
    if (pmc_has_word("config config1 config2", name))
        pmc_append(line, sizeof line, "%s:0-63", name);
    else if (pmu->fields || pmu == &ps->other)
        pmc_read_sysfs(&ps->trouble, pmu->name, "format/", name, line);
    else
        for (const struct pmc_field *f = pmc_fields; f < pmc_fields + PMC_LENGTH(pmc_fields) && !*line; f++)
            if (pmc_equal(f->name, name) && (f->vendors & ps->machine->vendor) &&
                (!*f->kinds || pmc_is_kind(pmu, f->kinds)))
                pmc_append(line, sizeof line, "%s", f->place);
    return pmc_parse_field(line, word, mask);
}

static bool pmc_place_term(pmc_parser *ps, int type, const char *name, uint64_t value) {
    pmc_code *code = &ps->event.codes[type];
    uint64_t mask, raw;
    int word;
    if (!pmc_find_field(ps, type, name, &word, &mask)) {
        if (!pmc_is_field(name)) return pmc_reject(ps, "the PMU has no term ", name);
        pmc_drop_type(ps, type, "this CPU or kernel has no field ", name);
        return true;
    }
    if (ps->event.source == PMC_FROM_CORE) {
        if (!pmc_raw_config(ps->machine, code, &raw)) {
            pmc_drop_type(ps, type, "only the kernel knows this generic event's code, so it cannot take ",
                          name);
            return true;
        }
        code->type = ps->pmus[type].type;
        code->config[0] = raw;
    }
    code->config[word] &= ~mask;
    for (; mask; mask &= mask - 1, value >>= 1)
        if (value & 1) code->config[word] |= mask & (~mask + 1);
    return !value || pmc_reject(ps, "the value is too large for the field ", name);
}

// Applies "name=value", or "name" for a value of 1, on the given core types.
static bool pmc_apply_term(pmc_parser *ps, unsigned types, const char *term) {
    char name[PMC_NAME_SIZE], text[PMC_NAME_SIZE] = "1";
    size_t split = strcspn(term, "=");
    uint64_t value;
    pmc_trim(name, term, split);
    if (term[split]) pmc_trim(text, term + split + 1, strlen(term + split + 1));
    for (char *at = name; *at; at++)
        *at = pmc_lower(*at);
    if (!*name) return pmc_reject(ps, "a term is empty", "");
    if (pmc_equal(name, "name")) {
        size_t quoted = *text == '\'' || *text == '"';
        pmc_trim(ps->label, text + quoted, strcspn(text + quoted, "'\""));
        return (term[split] && *ps->label) || pmc_reject(ps, "name= needs a name", "");
    }
    if (!pmc_whole_number(text, &value))
        return pmc_reject(ps, "expected a number of at most 64 bits in ", term);
    if (pmc_equal(name, "period")) return true;
    ps->event.spelling += pmc_hash(value, name);
    if (!ps->event.types && ps->event.source == PMC_FROM_CORE && pmc_equal(name, "cmask") && value > 255)
        return pmc_reject(ps, "the value is too large for the field ", name);
    for (int type = 0; type < PMC_MAX_TYPES; type++)
        if ((types & ps->event.types) >> type & 1 && !pmc_place_term(ps, type, name, value)) return false;
    return true;
}

static bool pmc_apply_terms(pmc_parser *ps, unsigned types, const char *terms) {
    for (char term[PMC_NAME_SIZE];; terms++) {
        size_t length = strcspn(terms, ",");
        pmc_trim(term, terms, length);
        if (!pmc_apply_term(ps, types, term)) return false;
        terms += length;
        if (!*terms) return true;
    }
}

// Reads modifiers such as "uk". Precision, perf's p, means nothing to a count.
static bool pmc_parse_mode(const char *text, unsigned *mode) {
    if (!*text || text[strspn(text, "ukhp")]) return false;
    for (; *text; text++)
        *mode |= *text == 'u' ? PMC_USER : *text == 'k' ? PMC_KERNEL : *text == 'h' ? PMC_HYPERVISOR : 0;
    return true;
}

// Spells "c1", "i" or "cmask=1" as a term. A bare "e" is perf's exclusive, so it is not taken for edge.
static bool pmc_modifier_term(const char *modifier, char term[PMC_NAME_SIZE]) {
    static const char names[][2][6] = {
        {"cmask", "c"}, {"inv", "i"}, {"edge", "e"}, {"any", "t"}, {"eq", "eq"}};
    for (int i = 0; i < 2 * PMC_LENGTH(names); i++) {
        const char *name = names[i / 2][0], *spelling = names[i / 2][i % 2];
        if (strncmp(modifier, spelling, strlen(spelling)) != 0) continue;
        const char *value = modifier + strlen(spelling);
        if (!*value && (*name == 'c' || pmc_equal(spelling, "e"))) return false;
        if (*value && !pmc_is_digit(value[*value == '='])) continue;
        term[0] = 0;
        pmc_append(term, PMC_NAME_SIZE, "%s=%s", name, *value ? value + (*value == '=') : "1");
        return true;
    }
    return false;
}

static bool pmc_apply_modifiers(pmc_parser *ps, const char *modifiers) {
    for (char modifier[PMC_NAME_SIZE], term[PMC_NAME_SIZE]; *modifiers;) {
        modifiers += *modifiers == ':';
        size_t length = strcspn(modifiers, ":");
        pmc_trim(modifier, modifiers, length);
        modifiers += length;
        if (pmc_parse_mode(modifier, &ps->event.mode)) continue;
        if (!pmc_modifier_term(modifier, term))
            return pmc_reject(
                ps, "modifiers are u, k, h, c1, i1, e1 and t1, in lower case; unknown: :", modifier);
        if (ps->event.source != PMC_FROM_CORE)
            return pmc_reject(ps, "only a hardware event takes :", modifier);
        if (!pmc_apply_term(ps, ps->wanted, term)) return false;
    }
    return true;
}

// [names] one name into an event
//
// Each pmc_try_ returns whether the name is one of its kind, even if this CPU has no code for it.

static void pmc_set_codes(pmc_parser *ps, bool raw, uint32_t attr_type, uint64_t config) {
    for (int type = 0; type < PMC_MAX_TYPES; type++)
        if (ps->wanted >> type & 1) pmc_set_code(ps, type, raw ? ps->pmus[type].type : attr_type, config);
}

static bool pmc_try_builtin(pmc_parser *ps, const char *name) {
    pmc_builtin builtin;
    for (int i = 0; pmc_builtin_at(i, &builtin); i++) {
        if (pmc_lower(*name) != pmc_lower(*builtin.names) && !strchr(builtin.names, ' ')) continue;
        if (!pmc_has_word(builtin.names, name)) continue;
        ps->event.source = builtin.source;
        if (builtin.source != PMC_FROM_CORE) ps->wanted = 1;
        pmc_set_codes(ps, false, builtin.type, builtin.config);
        return true;
    }
    return false;
}

static bool pmc_try_raw(pmc_parser *ps, const char *name) {
    const char *digits = name + (pmc_lower(*name) == 'r');
    uint64_t config = 0;
    if (pmc_after(digits, "0x")) digits += 2;
    if (digits == name || !*digits || digits[strspn(digits, "0123456789abcdefABCDEF")]) return false;
    if (!pmc_digits(digits, 16, &config)) pmc_reject(ps, "a raw code has at most 64 bits", "");
    pmc_set_codes(ps, true, 0, config);
    return true;
}

static bool pmc_try_architectural(pmc_parser *ps, const char *name) {
    const pmc_machine *m = ps->machine;
    for (int type = 0; type < m->count; type++)
        for (int i = 0; ps->wanted >> type & 1 && i < pmc_architectural_count(m, &m->pmus[type]); i++) {
            const struct pmc_architectural *known = &pmc_architecturals[i];
            if (!pmc_same(known->name, name)) continue;
            if (m->vendor == PMC_INTEL) pmc_set_code(ps, type, m->pmus[type].type, known->intel);
            if (m->vendor != PMC_INTEL) pmc_set_code(ps, type, PMC_TYPE_HARDWARE, known->generic);
        }
    return ps->event.types != 0;
}

static void pmc_say_who_has_it(pmc_parser *ps, uint64_t cores) {
    const pmc_machine *m = ps->machine;
    const char *last = "";
    int more = 0;
    for (int core = 0; pmc_core_at(core); core++) {
        const pmc_core *has = pmc_core_at(core);
        if (!(cores >> core & 1) || !pmc_equal(has->model, m->model)) continue;
        pmc_append(ps->why, sizeof ps->why, "on %s only %s has this event", m->model, has->pmu);
        return;
    }
    pmc_append(ps->why, sizeof ps->why, "this CPU (%s) has no such event; it exists on",
               *m->model ? m->model : m->id);
    for (int core = 0; pmc_core_at(core); core++) {
        const char *model = pmc_core_at(core)->model;
        if (!(cores >> core & 1) || pmc_equal(model, last)) continue;
        if (strlen(ps->why) < 165)
            pmc_append(ps->why, sizeof ps->why, "%s %s", *last ? "," : "", model);
        else
            more++;
        last = model;
    }
    if (more) pmc_append(ps->why, sizeof ps->why, " and %d more", more);
}

static bool pmc_try_table(pmc_parser *ps, const char *name) {
    uint64_t cores = 0;
    pmc_row row;
    for (pmc_seek_row(&row, name); pmc_next_row(&row) && pmc_same(row.name, name);) {
        cores |= row.cores;
        for (int type = 0; type < ps->machine->count; type++) {
            const pmc_pmu *pmu = &ps->pmus[type];
            if (!(ps->wanted >> type & 1) || pmu->core < 0 || !(row.cores >> pmu->core & 1)) continue;
            uint64_t all = PMC_BIT(pmc_core_at(pmu->core)->counters) - 1;
            pmc_set_code(ps, type, pmu->type, row.config);
            ps->event.codes[type].config[1] = row.config1;
            // With SMT off there are more counters than the tables list.
            if ((row.counters & all) != all) ps->event.codes[type].counters = (uint32_t)row.counters;
        }
    }
    ps->from_table = ps->event.types != 0;
    if (cores && !ps->event.types) pmc_say_who_has_it(ps, cores);
    return cores != 0;
}

// An event written as a code is tied to the same counters as its name.
static void pmc_tie_code(const pmc_pmu *pmu, pmc_code *code) {
    pmc_row row;
    if (pmu->core < 0 || code->type != pmu->type) return;
    const uint64_t all = PMC_BIT(pmc_core_at(pmu->core)->counters) - 1;
    for (pmc_rewind(&row, 0); pmc_next_row(&row);)
        if (row.cores >> pmu->core & 1 && row.config == code->config[0] && (row.counters & all) != all)
            code->counters = (uint32_t)row.counters;
}

static bool pmc_try_sysfs(pmc_parser *ps, const char *name) {
    char lower[PMC_NAME_SIZE + 8] = "", line[PMC_WHY_SIZE];
    size_t length = strlen(name);
    bool found = false;
    if (strchr(name, '.')) return false;
    for (size_t i = 0; i < length; i++)
        lower[i] = pmc_lower(name[i]);
    for (int type = 0; type < PMC_MAX_TYPES && !ps->failed; type++) {
        lower[length] = 0;
        if (!(ps->wanted >> type & 1) || !ps->pmus[type].in_sysfs) continue;
        if (!pmc_read_sysfs(&ps->trouble, ps->pmus[type].name, "events/", lower, line)) continue;
        found = true;
        pmc_set_code(ps, type, ps->pmus[type].type, 0);
        pmc_apply_terms(ps, 1u << type, line);
        pmc_append(lower, sizeof lower, ".scale");
        if (pmc_read_sysfs(&ps->trouble, ps->pmus[type].name, "events/", lower, line) &&
            !pmc_decimal(line, &ps->event.codes[type].scale))
            pmc_drop_type(ps, type, "sysfs gives the event an unreadable scale: ", line);
    }
    return found;
}

// Names that sysfs would have given. For a CPU that is only named, the top-down ones follow from its kind.
static bool pmc_try_elsewhere(pmc_parser *ps, const char *name) {
    const char *words = PMC_SLOTS_NAMES;
    char word[PMC_NAME_SIZE];
    for (unsigned i = 0; !ps->machine->live && pmc_next_word(&words, word); i++)
        for (int type = 0; type < ps->machine->count && pmc_same(word, name); type++)
            if (ps->wanted >> type & 1 && pmc_is_kind(&ps->pmus[type], i <= 4 ? "icl glc lnc" : "glc lnc"))
                pmc_set_code(ps, type, ps->pmus[type].type,
                             i ? PMC_FIRST_TOPDOWN + ((i - 1) << 8) : (unsigned)PMC_SLOTS);
    if (!pmc_has_word(PMC_SYSFS_NAMES, name)) return false;
    pmc_append(ps->why, sizeof ps->why, "the kernel lists no such event for this CPU");
    return true;
}

static bool pmc_try_name(pmc_parser *ps, const char *name) {
    ps->event.spelling = pmc_hash(0, name);
    if (ps->pmus == &ps->other) return pmc_try_sysfs(ps, name);
    if (pmc_try_builtin(ps, name) || pmc_try_raw(ps, name) || pmc_try_architectural(ps, name)) return true;
    // Sysfs and the table share a few spellings, so sysfs gets its turn if the table has no code.
    bool known = pmc_try_table(ps, name);
    return ps->event.types || pmc_try_sysfs(ps, name) || known || pmc_try_elsewhere(ps, name);
}

static bool pmc_is_modifier(const char *text) {
    char modifier[PMC_NAME_SIZE], term[PMC_NAME_SIZE];
    unsigned mode = 0;
    pmc_trim(modifier, text, strcspn(text, ":"));
    return pmc_parse_mode(modifier, &mode) || pmc_modifier_term(modifier, term);
}

// NAME, NAME.UMASK or NAME:UMASK, then modifiers. Returns false if it is no name; see `failed` for errors.
static bool pmc_try_plain(pmc_parser *ps, const char *text) {
    char name[PMC_NAME_SIZE];
    for (size_t end = strlen(text); end > 0; end--) {
        if (text[end] && text[end] != ':') continue;
        pmc_trim(name, text, end);
        for (char *at = name; *at; at++)
            *at = (char)(*at == ':' ? '.' : pmc_lower(*at));
        // After a name with no mask yet, a long word is a misspelt mask.
        if (!strchr(name, '.') && strchr(name, '_') && strlen(text + end) > 3 &&
            !pmc_is_modifier(text + end + 1))
            continue;
        if (!*name || !pmc_try_name(ps, name)) continue;
        if (!ps->failed) pmc_apply_modifiers(ps, text + end);
        return true;
    }
    return false;
}

// Suggestions are for the name without its modifiers.
static bool pmc_reject_unknown(pmc_parser *ps, const char *text) {
    char name[PMC_NAME_SIZE], *colon;
    pmc_copy(name, sizeof name, text, strlen(text));
    while ((colon = strrchr(name, ':')) != NULL && pmc_is_modifier(colon + 1))
        *colon = 0;
    return pmc_fail_unknown(ps->error, ps->machine, name);
}

// The core types that a PMU's name picks, or 0.
static unsigned pmc_types_named(const pmc_machine *m, const char *name) {
    int type = pmc_type_named(m, name);
    return pmc_same(name, "cpu") ? pmc_all_types(m) : type < 0 ? 0 : 1u << type;
}

static bool pmc_is_core_pmu(const char *name) {
    return pmc_has_word("cpu cpu_core cpu_atom cpu_lowpower", name) || pmc_after(name, "armv8_") ||
           pmc_after(name, "armv9_");
}

// Returns false, with nothing chosen, if no machine has such a PMU.
static bool pmc_choose_pmu(pmc_parser *ps, char *name) {
    for (char *at = name; *at; at++)
        *at = pmc_lower(*at);
    unsigned wanted = pmc_types_named(ps->machine, name);
    if (!wanted && !pmc_is_core_pmu(name)) {
        wanted = ps->machine->live && *name && pmc_survey_pmu(&ps->other, name, &ps->trouble);
        if (!wanted && !pmc_has_word("msr power software", name) && !pmc_after(name, "uncore_")) return false;
        ps->event.source = PMC_FROM_KERNEL;
        ps->pmus = &ps->other;
    }
    ps->wanted = wanted;
    ps->event.one_type = !pmc_equal(name, "cpu");
    return true;
}

// pmu/terms/modifiers, where the first term may be an event's name; or event/terms/modifiers.
static bool pmc_parse_slashes(pmc_parser *ps, const char *text) {
    char pmu[PMC_NAME_SIZE], terms[PMC_NAME_SIZE], first[PMC_NAME_SIZE];
    const char *open = strchr(text, '/'), *close = strchr(open + 1, '/');
    if (!close) return pmc_reject(ps, "expected a closing slash, as in cpu/event=0x3c/", "");
    pmc_trim(pmu, text, (size_t)(open - text));
    pmc_trim(terms, open + 1, (size_t)(close - open - 1));
    if (!pmc_choose_pmu(ps, pmu)) {
        if (!pmc_try_plain(ps, pmu))
            return PMC_FAIL(ps->error, PMC_ERROR_NAME,
                            "unknown PMU \"%.60s\"; the CPU's own is written cpu/.../", pmu);
        if (*terms && ps->event.source != PMC_FROM_CORE && (!pmc_after(terms, "name=") || strchr(terms, ',')))
            return pmc_reject(ps, "a software event's only term is name=, not ", terms);
        return !ps->failed && (!*terms || pmc_apply_terms(ps, ps->wanted, terms)) &&
               pmc_apply_modifiers(ps, close + 1);
    }
    size_t length = strcspn(terms, ",");
    pmc_trim(first, terms, length);
    bool named = first[strcspn(first, ":=")] != '=' && !pmc_is_field(first) && *first;
    if (named && !pmc_try_plain(ps, first) && (ps->wanted || ps->pmus != &ps->other))
        return pmc_reject_unknown(ps, first);
    if (!named) pmc_set_codes(ps, true, 0, 0);
    if (ps->failed ||
        ((!named || terms[length]) && !pmc_apply_terms(ps, ps->wanted, named ? terms + length + 1 : terms)))
        return false;
    if (!ps->wanted) pmc_drop_type(ps, 0, "this machine has no PMU named ", pmu);
    if (!ps->wanted) ps->event.spelling += pmc_hash(0, pmu);
    return pmc_apply_modifiers(ps, close + 1);
}

static bool pmc_is_topdown(const pmc_pmu *pmu, const pmc_code *code) {
    uint64_t config = code->config[0];
    return pmu->has_slots && code->type == pmu->type && config >= PMC_FIRST_TOPDOWN &&
           config <= PMC_LAST_TOPDOWN && !(config & 255);
}

static bool pmc_is_slots(const pmc_pmu *pmu, const pmc_code *code) {
    return code->type == pmu->type && code->config[0] == PMC_SLOTS;
}

// The extra register that an Intel event's config1 goes into, by its name in sysfs.
static const char *pmc_extra_register(const pmc_code *code) {
    uint64_t event = code->config[0] & 255;
    if (event == 0xcd || event == 0x0b || event == 0xd0) return "ldlat";
    return event == 0xb7 || event == 0xbb || event == 0x2a || event == 0x2b ? "offcore_rsp" : "frontend";
}

// A kernel silently drops the bits that it does not know, and then counts another event.
static void pmc_check_code(pmc_parser *ps, int type) {
    const uint64_t enable_and_privilege = 0x530000, amd_host_and_guest = UINT64_C(3) << 40;
    const uint64_t mask_invert_and_edge = 0xff840000;
    const pmc_machine *m = ps->machine;
    const pmc_pmu *pmu = &m->pmus[type];
    pmc_code *code = &ps->event.codes[type];
    uint64_t known = pmu->fields                         ? pmu->fields
                     : m->live && m->vendor == PMC_INTEL ? 0xffa4ffff
                                                         : UINT64_MAX,
             mask;
    int word;
    if (code->type != pmu->type) return;
    if (m->vendor != PMC_OTHER)
        code->config[0] &= ~(enable_and_privilege | (m->vendor == PMC_AMD ? amd_host_and_guest : 0));
    if (code->config[0] & ~known)
        pmc_drop_type(ps, type,
                      "this kernel does not know every bit of the event's code, and would count another", "");
    if (m->vendor != PMC_INTEL) return;
    if (!(code->config[0] & 255) && code->config[0] & mask_invert_and_edge)
        pmc_drop_type(ps, type, "only a fixed counter counts it, and that has no mask, invert or edge", "");
    if (code->config[1] && pmu->fields && !pmc_find_field(ps, type, pmc_extra_register(code), &word, &mask))
        pmc_drop_type(ps, type, "this CPU or kernel has no field ", pmc_extra_register(code));
    if (pmc_is_slots(pmu, code) && pmu->in_sysfs && !pmu->has_slots)
        pmc_drop_type(ps, type, "the kernel offers no slots counter here", "");
}

static bool pmc_is_kernel_clock(const pmc_event *e) {
    return e->source == PMC_FROM_KERNEL && e->codes[0].type == PMC_TYPE_SOFTWARE &&
           e->codes[0].config[0] <= PMC_TASK_CLOCK;
}

// Clocks have no mode to choose, and a switch happens in the kernel: in user mode it would read a false 0.
static void pmc_check_mode(pmc_parser *ps) {
    pmc_event *e = &ps->event;
    uint64_t config = e->codes[0].config[0];
    if (e->source != PMC_FROM_KERNEL || pmc_is_kernel_clock(e)) {
        e->mode = 0;
        e->usual_mode = PMC_USER | PMC_KERNEL;
    } else if (e->codes[0].type != PMC_TYPE_SOFTWARE) {
        e->usual_mode = PMC_USER | PMC_KERNEL | PMC_HYPERVISOR;
    } else if (config == PMC_SWITCHES || config == PMC_MIGRATIONS || config == PMC_CGROUP_SWITCHES) {
        e->usual_mode = PMC_USER | PMC_KERNEL;
        if (e->mode && !(e->mode & PMC_KERNEL))
            pmc_drop_type(ps, 0, "it happens only in the kernel, so in user mode it would always read 0", "");
    }
}

// On success `ps->event` is the event. If it has no `types`, `ps->why` says why it has no code here.
static bool pmc_resolve(pmc_parser *ps, const pmc_machine *m, const char *name, pmc_error *error) {
    memset(ps, 0, sizeof *ps);
    ps->machine = m;
    ps->text = name;
    ps->error = error;
    ps->pmus = m->pmus;
    ps->wanted = pmc_all_types(m);
    bool known = strchr(name, '/') ? pmc_parse_slashes(ps, name)
                                   : pmc_try_plain(ps, name) || pmc_reject_unknown(ps, name);
    for (int type = 0; known && ps->event.source == PMC_FROM_CORE && type < m->count; type++)
        if (ps->event.types >> type & 1) pmc_check_code(ps, type);
    if (ps->trouble) return pmc_fail_sysfs(error, ps->trouble);
    if (ps->event.source != PMC_FROM_CORE) pmc_check_mode(ps);
    return known && !ps->failed;
}

static void pmc_settle_mode(pmc_event *e, unsigned mode) {
    if (!e->mode) e->mode = e->usual_mode ? e->usual_mode : mode;
}

static bool pmc_same_code(const pmc_machine *m, pmc_source source, const pmc_code *a, const pmc_code *b) {
    uint64_t raw_a, raw_b;
    if (a->config[1] != b->config[1] || a->config[2] != b->config[2] || a->scale < b->scale ||
        a->scale > b->scale)
        return false;
    if (a->type == b->type && a->config[0] == b->config[0]) return true;
    return source == PMC_FROM_CORE && pmc_raw_config(m, a, &raw_a) && pmc_raw_config(m, b, &raw_b) &&
           raw_a == raw_b;
}

// Whether `have` counts what `want` does, on all of want's core types. A wanted mode of 0 is any mode.
static bool pmc_covers(const pmc_machine *m, const pmc_event *have, const pmc_event *want) {
    if (have->source != want->source || (want->mode && have->mode != want->mode)) return false;
    if (!want->types) return !have->types && have->spelling == want->spelling;
    for (int type = 0; type < PMC_MAX_TYPES; type++) {
        if (!(want->types >> type & 1)) continue;
        if (!(have->types >> type & 1) ||
            !pmc_same_code(m, want->source, &have->codes[type], &want->codes[type]))
            return false;
    }
    return true;
}

// How a name is meant: on which core types, and in which mode unless it says so itself (0 for any).
typedef struct pmc_sense {
    unsigned types, mode;
} pmc_sense;

// Narrows an event to a sense, to look it up.
static void pmc_narrow(pmc_event *want, const pmc_machine *m, pmc_sense sense) {
    if (!want->mode && !want->usual_mode) want->mode = sense.mode;
    if (want->source != PMC_FROM_CORE || sense.types == pmc_all_types(m) || !(want->types & sense.types))
        return;
    want->types &= sense.types;
    want->one_type = true;
}

// Takes "ipc:k" or "cpu_atom/ipc/k" apart. Returns false if the text has no such form.
static bool pmc_split_metric(const pmc_machine *m, const char *text, char name[PMC_NAME_SIZE],
                             pmc_sense *sense) {
    const char *slash = strchr(text, '/');
    unsigned mode = 0;
    if (slash) {
        pmc_trim(name, text, (size_t)(slash - text));
        if (!pmc_is_core_pmu(name) && pmc_type_named(m, name) < 0) return false;
        sense->types &= pmc_types_named(m, name);
        text = slash + 1;
    }
    size_t length = strcspn(text, slash ? "/" : ":");
    pmc_trim(name, text, length);
    text += length;
    if (slash && *text++ != '/') return false;
    if (*text && !pmc_parse_mode(text + (*text == ':'), &mode)) return false;
    if (mode) sense->mode = mode;
    return true;
}

// Returns the metric that the text names, or NULL. `sense` changes only for a metric.
static const pmc_metric *pmc_name_metric(const pmc_machine *m, const char *text, pmc_sense *sense) {
    char name[PMC_NAME_SIZE];
    pmc_sense own = *sense;
    const pmc_metric *metric = pmc_split_metric(m, text, name, &own) ? pmc_find_metric(name) : NULL;
    if (metric) *sense = own;
    return metric;
}

// [formula] arithmetic on values that carry a status

enum { PMC_MAX_NESTING = 32 };

typedef struct pmc_term {
    pmc_value v;
    unsigned mode; // of the counts in it; 0 for a plain number or wall time
} pmc_term;

typedef struct pmc_context pmc_context;
struct pmc_context {
    const pmc_machine *machine;
    pmc_sense sense;
    int group; // the group to take counts from where it has them, or -1
    pmc_term (*name)(const pmc_context *context, const char *name);
    const void *source;
};

typedef struct pmc_reader {
    const pmc_context *context;
    const char *at;
    const char *problem;
    int nesting;
} pmc_reader;

static bool pmc_has_value(const pmc_value *v) {
    return v->status <= PMC_SCALED;
}

static pmc_term pmc_no_term(pmc_status status, const char *why) {
    pmc_term term = {pmc_private_no_value(status, why), 0};
    return term;
}

static pmc_term pmc_number(double number) {
    pmc_term term = pmc_no_term(PMC_EXACT, "");
    term.v.value = term.v.low = term.v.high = number;
    term.v.coverage = 1;
    return term;
}

static void pmc_doubt(pmc_value *v, const char *why) {
    if (v->status != PMC_EXACT) return;
    v->status = PMC_SCALED;
    v->why = why;
}

// The operators are + - * /, and < and > for min and max.
static pmc_term pmc_combine(pmc_term a, char op, pmc_term b) {
    const pmc_value *worse = b.v.status > a.v.status ? &b.v : &a.v;
    double x = a.v.value, y = b.v.value;
    if (!pmc_has_value(worse)) return pmc_no_term(worse->status, worse->why);
    if (op == '/' && !(y < 0 || y > 0)) return pmc_no_term(PMC_UNDEFINED, "division by zero");
    pmc_term result = pmc_number(op == '+'                ? x + y
                                 : op == '-'              ? x - y
                                 : op == '*'              ? x * y
                                 : op == '/'              ? x / y
                                 : (op == '<') == (x < y) ? x
                                                          : y);
    if (!pmc_is_finite(&result.v.value)) return pmc_no_term(PMC_UNDEFINED, "the result is too large");
    result.v.status = worse->status;
    result.v.why = worse->why;
    result.v.coverage = a.v.coverage < b.v.coverage ? a.v.coverage : b.v.coverage;
    result.mode = a.mode | b.mode;
    if ((op == '/' || op == '*') && a.mode && b.mode && a.mode != b.mode)
        pmc_doubt(&result.v,
                  "it mixes counts of different modes, such as user-mode cycles with task-clock, which "
                  "includes the kernel; :uk counts both");
    return result;
}

// The length of the name that starts here, or 0. A slash belongs to it only after a core PMU's name.
static size_t pmc_name_length(const pmc_machine *m, const char *text) {
    char pmu[PMC_NAME_SIZE];
    size_t length = 0;
    if (!pmc_is_letter(*text) && !pmc_after(text, "0x")) return 0;
    for (char c; (c = text[length]) != 0; length++) {
        bool more = pmc_is_letter(text[length + 1]) || pmc_is_digit(text[length + 1]);
        if (!pmc_is_letter(c) && !pmc_is_digit(c) && !(more && strchr(".:=-", c))) break;
    }
    const char *close = text[length] == '/' ? strchr(text + length + 1, '/') : NULL;
    if (!close || !pmc_trim(pmu, text, length) || (!pmc_is_core_pmu(pmu) && pmc_type_named(m, pmu) < 0))
        return length;
    return (size_t)(close + 1 - text) + strspn(close + 1, ":ukhp");
}

static bool pmc_accept(pmc_reader *r, char c) {
    r->at = pmc_skip_space(r->at);
    if (r->problem || *r->at != c) return false;
    r->at++;
    return true;
}

static pmc_term pmc_misread(pmc_reader *r, const char *problem) {
    if (!r->problem) r->problem = problem;
    return pmc_no_term(PMC_UNDEFINED, r->problem);
}

static pmc_term pmc_read_sum(pmc_reader *r);

// What follows an opening bracket. `op` joins the arguments of min or max, and is 0 for plain brackets.
static pmc_term pmc_read_brackets(pmc_reader *r, char op) {
    if (++r->nesting > PMC_MAX_NESTING) return pmc_misread(r, "the formula's brackets nest deeper than 32");
    pmc_term term = pmc_read_sum(r);
    int arguments = 1;
    for (; op && pmc_accept(r, ','); arguments++)
        term = pmc_combine(term, op, pmc_read_sum(r));
    r->nesting--;
    if (!pmc_accept(r, ')')) return pmc_misread(r, "the formula lacks a closing bracket");
    return op && arguments < 2 ? pmc_misread(r, "min and max need two or more arguments") : term;
}

static pmc_term pmc_read_operand(pmc_reader *r) {
    char name[PMC_NAME_SIZE];
    double number;
    if (pmc_accept(r, '(')) return pmc_read_brackets(r, 0);
    size_t length = pmc_name_length(r->context->machine, r->at);
    const char *end = length ? r->at + length : pmc_decimal(r->at, &number);
    if (!end) return pmc_misread(r, "the formula lacks a name, a number or a bracket where one belongs");
    if (!pmc_copy(name, sizeof name, r->at, length))
        return pmc_misread(r, "a name in the formula is too long");
    r->at = end;
    if (!length) return pmc_number(number);
    if (!pmc_accept(r, '(')) return r->context->name(r->context, name);
    if (!pmc_has_word("min max", name)) return pmc_misread(r, "a formula's only functions are min and max");
    return pmc_read_brackets(r, pmc_same(name, "min") ? '<' : '>');
}

static pmc_term pmc_read_signed(pmc_reader *r) {
    bool negative = false;
    while (pmc_accept(r, '-'))
        negative = !negative;
    pmc_term term = pmc_read_operand(r);
    return negative ? pmc_combine(pmc_number(0), '-', term) : term;
}

static pmc_term pmc_read_product(pmc_reader *r) {
    pmc_term term = pmc_read_signed(r);
    while (pmc_accept(r, '*') || pmc_accept(r, '/')) {
        char op = r->at[-1];
        term = pmc_combine(term, op, pmc_read_signed(r));
    }
    return term;
}

static pmc_term pmc_read_sum(pmc_reader *r) {
    pmc_term term = pmc_read_product(r);
    while (pmc_accept(r, '+') || pmc_accept(r, '-')) {
        char op = r->at[-1];
        term = pmc_combine(term, op, pmc_read_product(r));
    }
    return term;
}

static pmc_term pmc_evaluate(const pmc_context *context, const char *formula) {
    pmc_reader r = {context, formula, NULL, 0};
    if (pmc_length(formula, PMC_MAX_TEXT) > PMC_MAX_TEXT)
        return pmc_no_term(PMC_UNDEFINED, "the formula is longer than PMC_MAX_TEXT");
    pmc_term term = pmc_read_sum(&r);
    if (*r.at) pmc_misread(&r, "the formula has text where an operator or its end belongs");
    return r.problem ? pmc_no_term(PMC_UNDEFINED, r.problem) : term;
}

// Walks the names in a formula. Returns false after the last.
static bool pmc_next_name(const pmc_machine *m, const char **formula, char name[PMC_NAME_SIZE]) {
    while (**formula) {
        size_t length = pmc_name_length(m, *formula);
        pmc_copy(name, PMC_NAME_SIZE, *formula, length);
        *formula += length ? length : 1;
        if (length && !pmc_has_word("min max", name)) return true;
    }
    return false;
}

// [handle] the state, and lookups in it
//
// A sample is an array of words. Word 0 has a bit for each group that could not be read. Then each group
// has its enabled time, the time that it missed, and a count for each member. On a hybrid CPU those counts
// are totals, and each core type follows with its running time and its own counts.

enum { PMC_GROUP_SIZE = 32, PMC_MAX_GROUPS = 64, PMC_HEAD = 2 };
enum {
    PMC_WORDS = sizeof(((pmc_counts *)0)->internal.words) / 8,
    PMC_SAMPLE_WORDS = PMC_WORDS - 2 * (PMC_MAX_EVENTS + 1)
};

// The first counters of every handle, asked for or not.
enum { PMC_OWN_INSTRUCTIONS, PMC_OWN_CYCLES, PMC_OWN_CLOCK, PMC_OWN_COUNTERS };

enum { PMC_KIND_SUM, PMC_KIND_EXTREME, PMC_KIND_MEDIAN, PMC_KIND_RATIO }; // what a pmc_counts holds

typedef enum pmc_call {
    PMC_CALL_START,
    PMC_CALL_STOP,
    PMC_CALL_BEGIN,
    PMC_CALL_END,
    PMC_CALL_LEAVE,
    PMC_CALLS
} pmc_call;
typedef enum pmc_crowding { PMC_FITS, PMC_FULL, PMC_TIED, PMC_REGISTER, PMC_HELD } pmc_crowding;

typedef struct pmc_counter {
    pmc_event event;
    unsigned opened; // the core types on which it can be counted
    int leader;      // the slots counter that must lead its group, or 0
    pmc_status status;
    const char *why;
} pmc_counter;

// A line of the list: an event as it was spelt, or a metric.
typedef struct pmc_item {
    char name[PMC_NAME_SIZE];
    const pmc_metric *metric;
    pmc_sense sense;
    int counter;
    int brace;     // items in one pair of braces share a number above 0
    bool has_mode; // the spelling has a modifier, or is a label
    bool one_type; // the spelling picks a core type
    bool brought;  // by a metric
} pmc_item;

typedef struct pmc_set {
    int count;
    uint8_t at[PMC_GROUP_SIZE]; // counters
} pmc_set;

typedef struct pmc_mapping {
    const volatile pmc_page *page;
    uint64_t unused_bits; // above the counter's width
} pmc_mapping;

// One of the kernel's groups: a group of ours on one core type.
typedef struct pmc_part {
    pmc_mapping maps[PMC_GROUP_SIZE + 1]; // no page after the last; none at all if it is read by read()
    uint64_t lock;                        // of the leader's page while the next five hold
    uint64_t origin, enabled, missed, mult, shift; // the enabled time at a tick, and the ticks' rate
    uint64_t slow_lock;                            // the same, where the origin is a time and not a tick
    uint64_t idle_lock;                            // while it is off the PMU and `last` holds
    uint64_t last[PMC_HEAD + PMC_GROUP_SIZE];
    pmc_set members;
    uint8_t slots[PMC_GROUP_SIZE]; // each member's place in the group, or 255
    int *fds;                      // by task, then by member
} pmc_part;

typedef struct pmc_group {
    int at; // in a sample
    int part_count;
    pmc_part *parts;
    pmc_source source;
    pmc_crowding crowding; // why it is a group apart
    pmc_set members;
    int current; // hybrid: the core type that it last ran on, or -1
    bool losing, uncalibrated;
    int64_t gap; // hybrid: at most how far the types' running times trail the first type's enabled time
    uint64_t missed;
    uint64_t enabled; // at the last read by the counted thread
} pmc_group;

typedef struct pmc_tally {
    uint64_t total, least, most;
} pmc_tally;

typedef struct pmc_node pmc_node;
struct pmc_node {
    char name[PMC_NAME_SIZE]; // first, since strcmp is faster on aligned text
    pmc_node *parent, *next_in_bucket, *first_child, *last_child, *sibling;
    pmc_tally *tallies; // one for each word
    uint64_t calls, unclosed;
    int depth;
};

typedef struct pmc_frame {
    pmc_node *node; // NULL for a dropped region
    uint64_t scope;
    uint32_t hash; // of a dropped region's name
    uint64_t *words;
} pmc_frame;

struct pmc {
    const uintptr_t *owner; // the counted thread's pointer, on a page that a fork wipes; or `nobody`
    const uintptr_t *quick; // the same while there is an inner part and no subtraction; else `nobody`
    pmc_part *inner;        // the last group, when it is read from its pages
    size_t inner_at;
    int outer_count; // the groups before it
    int word_count;
    bool subtracts, started;
    uint64_t *start, *now;
    pmc_counts *interval;
    pmc_frame *top;
    uint64_t serial;
    uint64_t overflow;            // regions open past the deepest frame
    pmc_node **recent, **buckets; // by the address of a name, and by its text
    uintptr_t bucket_mask;

    pmc_node *nodes; // the first is the root
    int node_count, max_regions;
    uint64_t dropped;
    size_t misuses;
    const char *last_misuse;

    uint64_t *net, *resumed, *costs; // subtraction: the program's own counts, and the cost between two calls
    pmc_call last_call;
    bool calibrating;

    pmc_options options;
    pmc_machine machine;
    uintptr_t nobody;
    int process, thread;
    int *tasks, task_count;
    int fatal;    // minus errno, once the kernel has run out of something
    uint64_t off; // a bit for each group that a benchmark has switched off
    bool watchdog, wants_pages;
    bool late; // with pid: a thread began while the handle opened, and may have been missed
    double tsc_ghz;

    int counter_count, item_count;
    int group_count; // read in intervals and regions
    int all_groups;  // with the clock, which a benchmark reads even if the list lacks it
    int all_words;
    void *pool;
    char *views; // two pmc_counts for each region, cut short to the words in use
    size_t view_size;
    pmc_counts *overhead, *unstarted, *missing;

    pmc_frame frames[PMC_MAX_DEPTH + 1]; // the first is the root's
    uint32_t overflow_names[1024];       // hashed; any deeper, and an END closes the innermost
    pmc_group groups[PMC_MAX_GROUPS];
    pmc_counter counters[PMC_OWN_COUNTERS + PMC_MAX_EVENTS];
    pmc_item items[PMC_MAX_EVENTS + 1];
    char reasons[8192];
    pmc_counts result;
};

// Takes memory and touches it, so that measuring never faults. A compiler may turn the memset into calloc.
static void *pmc_allocate(size_t size, pmc_error *error) {
    char *memory = (char *)PMC_MALLOC(size);
    if (!memory) {
        pmc_set_error(error, PMC_ERROR_MEMORY, "out of memory: %lu bytes are needed", (unsigned long)size);
        return NULL;
    }
    memset(memory, 0, size);
    for (size_t at = 0; at < size; at += PMC_PAGE_SIZE)
        ((volatile char *)memory)[at] = 0;
    ((volatile char *)memory)[size - 1] = 0;
    return memory;
}

static const char *pmc_keep_reason(pmc *p, const char *why) {
    char *at = p->reasons;
    for (; *at; at += strlen(at) + 1)
        if (pmc_equal(at, why)) return at;
    if (at + strlen(why) + 2 > p->reasons + sizeof p->reasons) return "this machine cannot count it";
    return (const char *)memcpy(at, why, strlen(why) + 1);
}

static int pmc_slot(const pmc_set *set, int counter) {
    for (int i = 0; i < set->count; i++)
        if (set->at[i] == counter) return i;
    return -1;
}

// A set that is asked to take too much gets a count past its size, and then fits nowhere.
static void pmc_include(const pmc *p, pmc_set *set, int counter) {
    int leader = p->counters[counter].leader;
    if (leader && leader != counter) pmc_include(p, set, leader);
    if (set->count > PMC_GROUP_SIZE || pmc_slot(set, counter) >= 0) return;
    if (++set->count > PMC_GROUP_SIZE) return;
    int at = leader == counter ? 0 : set->count - 1;
    memmove(set->at + at + 1, set->at + at, (size_t)(set->count - 1 - at));
    set->at[at] = (uint8_t)counter;
}

static int pmc_split_at(const pmc_group *g, int type) {
    return g->at + PMC_HEAD + g->members.count + type * (1 + g->members.count);
}

static int pmc_group_words(const pmc_group *g) {
    return pmc_split_at(g, g->part_count > 1 ? g->part_count : 0) - g->at;
}

// The event that a name means. A spelling from the list needs no parsing, and no sysfs.
static bool pmc_meaning(const pmc *p, const char *name, pmc_event *event) {
    pmc_parser ps;
    for (const pmc_item *item = p->items; item < p->items + p->item_count; item++) {
        if (item->metric || !pmc_same(item->name, name)) continue;
        *event = p->counters[item->counter].event;
        event->one_type = item->one_type;
        if (!item->has_mode) event->mode = 0;
        return true;
    }
    if (!pmc_resolve(&ps, &p->machine, name, NULL)) return false;
    *event = ps.event;
    return true;
}

// The first item that counts the event. Second best is one that counts it on other core types too, or that
// a metric brought in a mode of its own.
static const pmc_item *pmc_find_event(const pmc *p, int item_count, const pmc_event *want) {
    const pmc_item *second = NULL;
    for (const pmc_item *item = p->items; item < p->items + item_count; item++) {
        const pmc_event *have = &p->counters[item->counter].event;
        if (item->metric || !pmc_covers(&p->machine, have, want)) continue;
        if (have->types == want->types && (want->mode || !item->brought || !item->has_mode)) return item;
        if (!second) second = item;
    }
    return second;
}

// Collects the hardware counters behind a formula, and with `deep` those of the metrics in it.
static void pmc_gather(const pmc *p, const char *formula, pmc_sense sense, bool deep, pmc_set *set) {
    char name[PMC_NAME_SIZE];
    pmc_event want;
    while (pmc_next_name(&p->machine, &formula, name)) {
        const pmc_metric *metric = pmc_find_metric(name);
        for (int type = 0; metric && deep && type < p->machine.count; type++) {
            const pmc_formula *inner = pmc_find_formula(metric, &p->machine.pmus[type]);
            if (inner && sense.types >> type & 1) pmc_gather(p, inner->text, sense, true, set);
        }
        if (metric || !pmc_meaning(p, name, &want) || want.source != PMC_FROM_CORE) continue;
        pmc_narrow(&want, &p->machine, sense);
        const pmc_item *item = pmc_find_event(p, p->item_count, &want);
        if (item && p->counters[item->counter].opened) pmc_include(p, set, item->counter);
    }
}

// [list] the event list into counters and items

static unsigned pmc_default_mode(const pmc *p) {
    return p->options.kernel ? PMC_USER | PMC_KERNEL : PMC_USER;
}

static bool pmc_fail_too_many(pmc_error *error) {
    return PMC_FAIL(error, PMC_ERROR_ARGUMENT,
                    "more than %d events and metrics, counting the events that metrics bring",
                    PMC_MAX_EVENTS);
}

static pmc_item *pmc_add_item(pmc *p, const char *name, pmc_error *error) {
    if (p->item_count == PMC_MAX_EVENTS) return pmc_fail_too_many(error), (pmc_item *)NULL;
    pmc_item *item = &p->items[p->item_count++];
    pmc_copy(item->name, sizeof item->name, name, strlen(name));
    return item;
}

// The counter for an event, which is new unless another spelling has made it; -1 if there is no room.
static int pmc_add_counter(pmc *p, const pmc_parser *ps) {
    for (int i = 0; i < p->counter_count; i++) {
        const pmc_event *have = &p->counters[i].event;
        if (have->types == ps->event.types && pmc_covers(&p->machine, have, &ps->event)) return i;
    }
    if (p->counter_count == PMC_LENGTH(p->counters)) return -1;
    pmc_counter *counter = &p->counters[p->counter_count];
    counter->event = ps->event;
    for (int type = 0; type < p->machine.count && ps->event.source == PMC_FROM_CORE && !ps->from_table;
         type++)
        if (ps->event.types >> type & 1) pmc_tie_code(&p->machine.pmus[type], &counter->event.codes[type]);
    counter->opened = ps->event.types;
    counter->status = ps->event.types ? PMC_EXACT : PMC_UNSUPPORTED;
    counter->why = ps->event.types ? "" : pmc_keep_reason(p, ps->why);
    return p->counter_count++;
}

// Spells out what a name took from its braces or its metric, so that the spelling finds it again.
static void pmc_spell(const pmc *p, char spelling[PMC_NAME_SIZE], const char *name, pmc_sense sense) {
    const char *pmu = NULL;
    for (int type = 0; type < p->machine.count && p->machine.count > 1; type++)
        if (sense.types == 1u << type) pmu = p->machine.pmus[type].name;
    spelling[0] = 0;
    pmc_append(spelling, PMC_NAME_SIZE, "%s%s%s%s", pmu ? pmu : "", pmu ? "/" : "", name, pmu ? "/" : "");
    if (!sense.mode) return;
    pmc_append(spelling, PMC_NAME_SIZE, "%s%s%s%s", strchr(spelling, '/') ? "" : ":",
               sense.mode & PMC_USER ? "u" : "", sense.mode & PMC_KERNEL ? "k" : "",
               sense.mode & PMC_HYPERVISOR ? "h" : "");
}

// The item that already shows this event, if a new one would only repeat it.
static pmc_item *pmc_repeated_item(pmc *p, const char *spelling, int counter, bool brought) {
    for (pmc_item *item = p->items; item < p->items + p->item_count; item++)
        if (!item->metric && item->counter == counter &&
            (brought || item->brought || pmc_same(item->name, spelling)))
            return item;
    return NULL;
}

static bool pmc_check_label(const pmc *p, const char *label, int counter, pmc_error *error) {
    pmc_event known;
    if (!*label) return true;
    // Naming a code after the event that it is, or after one that this CPU lacks, hides nothing.
    const bool hides =
        pmc_find_metric(label) || (pmc_meaning(p, label, &known) && known.types &&
                                   !pmc_covers(&p->machine, &p->counters[counter].event, &known));
    return !hides ||
           PMC_FAIL(error, PMC_ERROR_ARGUMENT, "name=%s: another event or metric has that name", label);
}

static bool pmc_add_event(pmc *p, const char *name, unsigned mode, int brace, bool brought, pmc_error *error);

// The top-down fractions count only in a group that slots leads.
static bool pmc_add_leader(pmc *p, int counter, pmc_error *error) {
    const pmc_event *e = &p->counters[counter].event;
    const pmc_pmu *big = &p->machine.pmus[0];
    if (e->source != PMC_FROM_CORE || !(e->types & 1) || !big->has_slots) return true;
    if (pmc_is_slots(big, e->codes)) p->counters[counter].leader = counter;
    if (!pmc_is_topdown(big, e->codes)) return true;
    if (!pmc_add_event(p, "slots", e->mode == pmc_default_mode(p) ? 0 : e->mode, 0, true, error))
        return false;
    for (int i = 0; i < p->counter_count; i++)
        if (p->counters[i].leader == i && p->counters[i].event.mode == e->mode)
            p->counters[counter].leader = i;
    return true;
}

static bool pmc_add_event(pmc *p, const char *name, unsigned mode, int brace, bool brought,
                          pmc_error *error) {
    char spelling[PMC_NAME_SIZE];
    pmc_parser ps;
    if (!pmc_resolve(&ps, &p->machine, name, error)) return false;
    pmc_sense added = {0, ps.event.mode || ps.event.usual_mode ? 0 : mode};
    bool has_mode = ps.event.mode || added.mode || *ps.label;
    pmc_spell(p, spelling, name, added);
    pmc_settle_mode(&ps.event, mode ? mode : pmc_default_mode(p));
    int counter = pmc_add_counter(p, &ps);
    if (counter < 0) return pmc_fail_too_many(error);
    if (!pmc_check_label(p, ps.label, counter, error) || !pmc_add_leader(p, counter, error)) return false;
    const char *shown = *ps.label ? ps.label : spelling;
    pmc_item *item = pmc_repeated_item(p, shown, counter, brought);
    if (item && brought) return true;
    if (!item && (item = pmc_add_item(p, shown, error)) == NULL) return false;
    pmc_copy(item->name, sizeof item->name, shown, strlen(shown));
    item->counter = counter;
    item->has_mode = has_mode;
    item->one_type = ps.event.one_type;
    item->brought = brought;
    if (brace) item->brace = brace;
    return true;
}

static bool pmc_bring_events(pmc *p, const pmc_metric *metric, int type, unsigned mode, pmc_error *error) {
    const pmc_formula *formula = pmc_find_formula(metric, &p->machine.pmus[type]);
    char name[PMC_NAME_SIZE];
    for (const char *text = formula ? formula->text : ""; pmc_next_name(&p->machine, &text, name);) {
        const pmc_metric *inner = pmc_find_metric(name);
        if (!(inner ? pmc_bring_events(p, inner, type, mode, error)
                    : pmc_add_event(p, name, mode, 0, true, error)))
            return false;
    }
    return true;
}

static bool pmc_add_metric(pmc *p, const pmc_metric *metric, const char *name, pmc_sense sense, int brace,
                           pmc_error *error) {
    for (int type = 0; type < p->machine.count; type++)
        if (sense.types >> type & 1 && !pmc_bring_events(p, metric, type, sense.mode, error)) return false;
    if (!sense.mode) sense.mode = pmc_default_mode(p);
    for (const pmc_item *item = p->items; item < p->items + p->item_count; item++)
        if (item->metric == metric && item->sense.mode == sense.mode && item->sense.types == sense.types)
            return true;
    pmc_item *item = pmc_add_item(p, name, error);
    if (!item) return false;
    item->metric = metric;
    item->sense = sense;
    item->brace = brace;
    return true;
}

// Strictness asks only that a set has some metric here: no CPU has them all.
static bool pmc_add_set(pmc *p, const char *set, const char *text, pmc_sense sense, pmc_error *error) {
    char name[PMC_NAME_SIZE], pmu[PMC_NAME_SIZE];
    bool any = false;
    pmc_trim(pmu, text, strcspn(text, "/"));
    for (const pmc_metric *metric = pmc_metrics; metric < pmc_metrics + PMC_LENGTH(pmc_metrics); metric++) {
        const char *optional = pmc_after(metric->set, set);
        bool exists = optional && pmc_metric_types(&p->machine, metric, sense.types);
        if (!exists && (!optional || *optional)) continue;
        any |= exists;
        char absent[PMC_NAME_SIZE] = ""; // a core type that this CPU lacks keeps the name it was given
        pmc_append(absent, sizeof absent, "%.31s/%s/", pmu, metric->name);
        pmc_spell(p, name, sense.types ? metric->name : absent, sense);
        if (!pmc_add_metric(p, metric, name, sense, 0, error)) return false;
    }
    return any || !p->options.strict ||
           PMC_FAIL(error, PMC_ERROR_UNSUPPORTED, "%s: %s", set, pmc_why_no_formula());
}

static bool pmc_add_name(pmc *p, const char *text, unsigned mode, int brace, pmc_error *error) {
    char name[PMC_NAME_SIZE], spelling[PMC_NAME_SIZE];
    pmc_sense sense = {pmc_all_types(&p->machine), 0};
    bool simple = pmc_split_metric(&p->machine, text, name, &sense);
    const pmc_metric *metric = pmc_find_metric(name);
    const char *set = pmc_find_set(name);
    pmc_parser ps;
    // RESOURCE_STALLS:SB and TOPDOWN:SLOTS only begin like a metric.
    if ((!metric && !set) || (!simple && (strchr(name, '_') || pmc_resolve(&ps, &p->machine, text, NULL))))
        return pmc_add_event(p, text, mode, brace, false, error);
    if (!simple)
        return PMC_FAIL(error, PMC_ERROR_ARGUMENT, "\"%s\": a metric takes only the modifiers u, k and h",
                        text);
    pmc_sense added = {0, sense.mode ? 0 : mode};
    pmc_spell(p, spelling, text, added);
    sense.mode |= added.mode;
    if (set) return pmc_add_set(p, set, text, sense, error);
    if (p->options.strict && !pmc_metric_types(&p->machine, metric, sense.types))
        return PMC_FAIL(error, PMC_ERROR_UNSUPPORTED, "%s: %s", text, pmc_why_no_formula());
    return pmc_add_metric(p, metric, spelling, sense, brace, error);
}

// Adds the name that starts at `*list`, and moves past it. Commas between slashes belong to the name.
static bool pmc_add_next(pmc *p, const char **list, unsigned mode, int brace, pmc_error *error) {
    char name[PMC_NAME_SIZE];
    size_t length = 0;
    for (bool inside = false; (*list)[length] && (inside || !strchr(",{}", (*list)[length])); length++)
        inside ^= (*list)[length] == '/';
    if (!pmc_trim(name, *list, length))
        return PMC_FAIL(error, PMC_ERROR_ARGUMENT, "\"%.40s...\" is longer than %d bytes", name,
                        PMC_MAX_NAME);
    *list += length;
    if (**list == '{')
        return PMC_FAIL(error, PMC_ERROR_ARGUMENT, "a { must follow a comma, and groups do not nest");
    if (!*name) return PMC_FAIL(error, PMC_ERROR_ARGUMENT, "the event list has an empty name");
    if (pmc_add_name(p, name, mode, brace, error)) return true;
    pmc_parser ps;
    char first[PMC_NAME_SIZE];
    length = strcspn(name, " \t\r\n;");
    pmc_trim(first, name, length);
    if (name[length] &&
        (pmc_find_metric(first) || pmc_find_set(first) || pmc_resolve(&ps, &p->machine, first, NULL)))
        pmc_set_error(error, PMC_ERROR_ARGUMENT, "more follows \"%s\"; separate names with commas", first);
    return false;
}

// {a,b} or {a,b}:k
static bool pmc_add_braces(pmc *p, const char **list, int brace, pmc_error *error) {
    char modifiers[PMC_NAME_SIZE];
    const char *close = strchr(*list, '}');
    unsigned mode = 0;
    if (!close) return PMC_FAIL(error, PMC_ERROR_ARGUMENT, "the event list has a { without its }");
    if (memchr(*list + 1, '{', (size_t)(close - *list)))
        return PMC_FAIL(error, PMC_ERROR_ARGUMENT, "groups do not nest");
    size_t length = strcspn(close + 1, ",");
    pmc_trim(modifiers, close + 1, length);
    if (*modifiers && (*modifiers != ':' || !pmc_parse_mode(modifiers + 1, &mode)))
        return PMC_FAIL(error, PMC_ERROR_ARGUMENT, "only :u, :k or :h may follow a }, not \"%s\"", modifiers);
    while (*list < close) {
        ++*list;
        if (!pmc_add_next(p, list, mode, brace, error)) return false;
    }
    if (*list > close) return PMC_FAIL(error, PMC_ERROR_ARGUMENT, "the event list has a } between slashes");
    *list = close + 1 + length;
    return true;
}

static bool pmc_add_list(pmc *p, const char *list, pmc_error *error) {
    static const char own[PMC_OWN_COUNTERS][16] = {"instructions", "cycles", "duration_time"};
    pmc_parser ps;
    if (pmc_length(list, PMC_MAX_TEXT) > PMC_MAX_TEXT)
        return PMC_FAIL(error, PMC_ERROR_ARGUMENT, "the event list is longer than %d bytes", PMC_MAX_TEXT);
    for (int i = 0; i < PMC_OWN_COUNTERS; i++) {
        pmc_resolve(&ps, &p->machine, own[i], NULL);
        pmc_settle_mode(&ps.event, PMC_USER);
        pmc_add_counter(p, &ps);
    }
    list = pmc_skip_space(list);
    if (!*list)
        return PMC_FAIL(error, PMC_ERROR_ARGUMENT, "the event list is empty; NULL asks for the default set");
    for (int braces = 0; *list; list = pmc_skip_space(list + (*list == ','))) {
        if (!(*list == '{' ? pmc_add_braces(p, &list, ++braces, error) : pmc_add_next(p, &list, 0, 0, error)))
            return false;
        if (*list == '}') return PMC_FAIL(error, PMC_ERROR_ARGUMENT, "the event list has a } without its {");
    }
    pmc_item *spare = &p->items[p->item_count]; // a benchmark shows it if the list has no wall time
    pmc_append(spare->name, sizeof spare->name, "%s", own[PMC_OWN_CLOCK]);
    spare->counter = PMC_OWN_CLOCK;
    return true;
}

static bool pmc_is_listed(const pmc *p, int counter) {
    for (int i = 0; i < p->item_count; i++)
        if (!p->items[i].metric && p->items[i].counter == counter) return true;
    return false;
}

// [kernel] opening events, and why one does not open

#define PMC_PARANOID "/proc/sys/kernel/perf_event_paranoid"

static pmc_attr pmc_make_attr(const pmc_machine *m, const pmc_event *e, int type) {
    const pmc_code *code = &e->codes[type];
    bool generic = code->type == PMC_TYPE_HARDWARE || code->type == PMC_TYPE_CACHE;
    unsigned mode =
        pmc_is_kernel_clock(e) ? (unsigned)PMC_USER : e->mode; // the same count, with no privilege
    pmc_attr attr;
    memset(&attr, 0, sizeof attr);
    attr.size = sizeof attr;
    attr.type = code->type;
    attr.config = code->config[0];
    attr.config1 = code->config[1];
    attr.config2 = code->config[2];
    attr.read_format = PMC_READ_GROUP_AND_TIMES;
    if (generic && m->count > 1 && m->pmus[type].in_sysfs) attr.config |= (uint64_t)m->pmus[type].type << 32;
    attr.flags = (mode & PMC_USER ? 0 : PMC_ATTR_NO_USER) | (mode & PMC_KERNEL ? 0 : PMC_ATTR_NO_KERNEL) |
                 (mode & PMC_HYPERVISOR ? 0 : PMC_ATTR_NO_HYPERVISOR);
    return attr;
}

// NULL if this thread may read the counters from their pages; else why not.
static const char *pmc_why_no_pages(const pmc *p) {
    int allowed = 1;
    if (!PMC_USER_READS) return "they exist only on x86 and arm64";
    if (p->options.inherit || p->options.no_user_reads) return "the options rule them out";
    if (p->owner == &p->nobody) return "they are safe across fork only from Linux 4.14";
    // Only Intel's hybrids have counters that are known to be readable after a move to any other core.
    if (p->machine.count > 1 && p->machine.vendor != PMC_INTEL)
        return "they could fault when the thread moves to an unlike core";
    // Arm's pages promise user-space reads even while this setting forbids them.
    if (PMC_ASK_USER_READS != 0) pmc_sys_setting("/proc/sys/kernel/perf_user_access", &allowed);
    return allowed ? NULL : "run sysctl kernel.perf_user_access=1 as root";
}

// The members that count on a core type. A type with none gets instructions, only for the time spent there.
static pmc_set pmc_members_on(const pmc *p, const pmc_set *set, int type) {
    pmc_set members = {0, {0}};
    for (int i = 0; i < set->count; i++)
        if (p->counters[set->at[i]].opened >> type & 1) members.at[members.count++] = set->at[i];
    if (!members.count) members.at[members.count++] = PMC_OWN_INSTRUCTIONS;
    return members;
}

static void pmc_close_all(int *fds, int count) {
    for (int i = count - 1; i >= 0; i--) {
        if (fds[i] >= 0) pmc_sys_close(fds[i]);
        fds[i] = -1;
    }
}

// Opens a group with only its leader disabled: a sibling that joins a running leader reads 0, and disabled
// siblings hide an oversized group. Returns 0, or minus errno with nothing left open.
static int pmc_open_set(pmc *p, const pmc_set *set, int type, int task, uint64_t leader_flags, int *fds) {
    for (int i = 0; i < set->count; i++) {
        const pmc_event *e = &p->counters[set->at[i]].event;
        pmc_attr attr = pmc_make_attr(&p->machine, e, type);
        attr.flags |= i ? leader_flags & PMC_ATTR_INHERIT : leader_flags | PMC_ATTR_DISABLED;
        if (e->source == PMC_FROM_CORE && p->wants_pages) attr.config1 |= PMC_ASK_USER_READS;
        int fd = pmc_sys_open_event(&attr, task, i ? fds[0] : -1);
        fds[i] = fd < 0 ? -1 : fd;
        if (fd >= 0) continue;
        if (fd == -EMFILE || fd == -ENFILE || fd == -ENOMEM || fd == -EINTR) p->fatal = fd;
        pmc_close_all(fds, i);
        return fd;
    }
    return 0;
}

static int pmc_try_open(pmc *p, const pmc_set *set, int type, int task) {
    int fds[PMC_GROUP_SIZE];
    // Arm leaves a disabled leader out of its check of a group's size, unless exec would enable it.
    int result = pmc_open_set(p, set, type, task, PMC_ATTR_ON_EXEC, fds);
    if (result == 0) pmc_close_all(fds, set->count);
    return result;
}

// The kernel gives EPERM for some events too; only a filter gives it for the plainest one.
static bool pmc_is_filtered(const pmc *p, int result) {
    const pmc_event plainest = {
        PMC_FROM_KERNEL, 1, PMC_USER, 0, false, 0, {{PMC_TYPE_SOFTWARE, 0, {PMC_TASK_CLOCK, 0, 0}, 1}}};
    const pmc_attr attr = pmc_make_attr(&p->machine, &plainest, 0);
    const int fd = result == -EACCES ? result : pmc_sys_open_event(&attr, 0, -1);
    if (fd >= 0) pmc_sys_close(fd);
    return fd == -EPERM || fd == -ENOSYS;
}

static pmc_status pmc_explain_refusal(const pmc *p, const pmc_event *e, int result, char why[PMC_WHY_SIZE]) {
    int level = 2, needed = e->mode & PMC_KERNEL && !pmc_is_kernel_clock(e) ? 1 : 2;
    bool has_perf = pmc_sys_setting(PMC_PARANOID, &level);
    if (e->source == PMC_FROM_CORE && p->machine.vendor == PMC_INTEL && e->codes[0].config[0] & PMC_BIT(21))
        needed = 0;
    if (result == -ENOSYS && !has_perf) {
        pmc_append(why, PMC_WHY_SIZE,
                   "this kernel or sandbox has no perf_event_open; it needs CONFIG_PERF_EVENTS");
        return PMC_UNSUPPORTED;
    }
    if (pmc_is_filtered(p, result))
        pmc_append(why, PMC_WHY_SIZE,
                   "a seccomp filter blocks perf_event_open, as in most containers; start the "
                   "container with --cap-add PERFMON, or allow the call in its profile");
    else if (level > needed)
        pmc_append(why, PMC_WHY_SIZE,
                   "perf_event_paranoid is %d, which forbids %s; run sysctl "
                   "kernel.perf_event_paranoid=%d as root, or grant %s",
                   level,
                   level > 2 ? "all counting"
                   : needed  ? "counting in the kernel"
                             : "counting both threads of a core",
                   needed, level > 2 ? "CAP_SYS_ADMIN" : "CAP_PERFMON");
    else if (p->options.pid)
        pmc_append(why, PMC_WHY_SIZE,
                   "this user may not observe process %d; run as its owner, or grant CAP_PERFMON",
                   p->options.pid);
    else
        pmc_append(why, PMC_WHY_SIZE,
                   "a security policy such as SELinux forbids the event; CAP_PERFMON may lift it");
    return PMC_DENIED;
}

static void pmc_explain(pmc *p, pmc_counter *counter, int result) {
    const pmc_counter *cycles = &p->counters[PMC_OWN_CYCLES],
                      *instructions = &p->counters[PMC_OWN_INSTRUCTIONS];
    bool core = counter->event.source == PMC_FROM_CORE;
    char why[PMC_WHY_SIZE] = "";
    counter->status = PMC_UNSUPPORTED;
    if (result == -EACCES || result == -EPERM || result == -ENOSYS)
        counter->status = pmc_explain_refusal(p, &counter->event, result, why);
    else if (result == -EBUSY)
        pmc_append(why, sizeof why, "another program has taken the counters for itself");
    else if (core && p->machine.count > 1 && !p->machine.pmus[0].in_sysfs && !p->machine.guest)
        pmc_append(why, sizeof why,
                   "a hybrid CPU needs Linux 5.13 or later, and /sys mounted; software events still count");
    else if (core && !instructions->opened && (counter == instructions || !cycles->opened))
        pmc_append(why, sizeof why, "%s; software events still count",
                   p->machine.guest
                       ? "this virtual machine exposes no hardware counters (no PMU): turn on its virtual "
                         "PMU or use bare metal"
                       : "the kernel finds no hardware counters (no PMU), as in most virtual machines");
    else
        pmc_append(why, sizeof why, "this CPU or kernel cannot count the event for a thread (errno %d)",
                   -result);
    counter->why = pmc_keep_reason(p, why);
}

static void pmc_probe_counter(pmc *p, int index) {
    pmc_counter *counter = &p->counters[index];
    pmc_set alone = {0, {0}};
    int failure = 0;
    pmc_include(p, &alone, index);
    for (int type = 0; type < PMC_MAX_TYPES; type++) {
        if (!(counter->opened >> type & 1)) continue;
        pmc_set members = pmc_members_on(p, &alone, type);
        bool blind =
            counter->event.source == PMC_FROM_CORE && p->machine.count > 1 && !p->machine.pmus[0].in_sysfs;
        int result = blind ? -ENOENT : -ESRCH;
        for (int task = 0; task < p->task_count && result == -ESRCH; task++)
            result = pmc_try_open(p, &members, type, p->tasks[task]);
        if (result == -ESRCH) p->fatal = result;
        if (result < 0) counter->opened &= ~(1u << type);
        if (result < 0) failure = result;
    }
    if (failure && !counter->opened) pmc_explain(p, counter, failure);
}

// Reference cycles tick at the rate of the time-stamp counter, which no interface states everywhere.
static double pmc_measure_tsc(void) {
    uint64_t ticks[2] = {0, 0}, times[2] = {0, 0};
    for (int end = 0; end < 2; end++) {
        for (int spins = 0; end && spins < 1000000 && PMC_SYS_CLOCK() - times[0] < 1000000;)
            spins++;
        for (uint64_t tries = 0, tightest = UINT64_MAX; tries < 8; tries++) {
            uint64_t before = PMC_SYS_TICKS(), time = PMC_SYS_CLOCK(), after = PMC_SYS_TICKS();
            if (after - before >= tightest) continue;
            tightest = after - before;
            ticks[end] = before + tightest / 2;
            times[end] = time;
        }
    }
    return times[1] > times[0] ? (double)(ticks[1] - ticks[0]) / (double)(times[1] - times[0]) : 0;
}

static void pmc_rule_out(pmc_counter *counter, const char *why) {
    counter->opened = 0;
    counter->status = PMC_UNSUPPORTED;
    counter->why = why;
}

static void pmc_probe_counters(pmc *p) {
    bool hardware = false;
    int watchdog = 0;
    for (int i = 0; i < p->counter_count; i++)
        hardware |= p->counters[i].event.source == PMC_FROM_CORE && pmc_is_listed(p, i);
    p->watchdog = pmc_sys_setting("/proc/sys/kernel/nmi_watchdog", &watchdog) && watchdog;
    for (int i = 0; i < p->counter_count && !p->fatal; i++) {
        pmc_counter *counter = &p->counters[i];
        pmc_source source = counter->event.source;
        if (!PMC_LINUX)
            pmc_rule_out(counter, "counting needs Linux");
        else if (source == PMC_FROM_KERNEL || (source == PMC_FROM_CORE && hardware))
            pmc_probe_counter(p, i);
        else if (source == PMC_FROM_TSC && p->machine.vendor != PMC_OTHER)
            p->tsc_ghz = pmc_measure_tsc();
        else if (source == PMC_FROM_TSC)
            pmc_rule_out(counter, "only x86 has a time-stamp counter");
    }
}

// [planner] events into groups that fit the counters

typedef struct pmc_matching {
    uint64_t usable[PMC_GROUP_SIZE + 1]; // general counters in the low half, fixed ones in the high half
    int holders[64];                     // 1 + the event on each counter
    int count;
} pmc_matching;

static bool pmc_seat(pmc_matching *matching, int event, uint64_t *tried) {
    for (int counter = 0; counter < 64; counter++) {
        if (!((matching->usable[event] & ~*tried) >> counter & 1)) continue;
        *tried |= PMC_BIT(counter);
        if (matching->holders[counter] && !pmc_seat(matching, matching->holders[counter] - 1, tried))
            continue;
        matching->holders[counter] = event + 1;
        return true;
    }
    return false;
}

static uint64_t pmc_usable(const pmc_machine *m, int type, const pmc_code *code, uint64_t general) {
    static const uint64_t fixed[] = {0xc0, 0x3c, 0x300, PMC_SLOTS, 0x73, 0x19c, 0x2c2};
    uint64_t config, usable = code->counters & general;
    if (m->vendor != PMC_INTEL || !pmc_raw_config(m, code, &config)) return usable;
    if (config == 0x300 || config == PMC_SLOTS) usable = 0;
    if (config == 0x100) config = 0xc0;    // instructions, on the fixed counter alone
    if (config == 0x20003c) config = 0x3c; // cycles of either thread
    for (int i = 0; i < (pmc_is_kind(&m->pmus[type], "skt") ? PMC_LENGTH(fixed) : 4); i++)
        if (config == fixed[i]) usable |= PMC_BIT(32 + i);
    return usable ? usable : general;
}

// Whether every member finds a counter of its own, if `untied` lets each take any general counter.
static bool pmc_seat_all(const pmc *p, const pmc_set *members, int type, bool untied, bool watchdog) {
    const pmc_machine *m = &p->machine;
    const pmc_pmu *pmu = &m->pmus[type];
    uint64_t general =
        m->live ? UINT32_MAX : PMC_BIT(pmu->core < 0 ? 4 : pmc_core_at(pmu->core)->counters) - 1;
    pmc_matching matching;
    memset(&matching, 0, sizeof matching);
    for (int i = 0; i < members->count + watchdog; i++) {
        pmc_code code =
            p->counters[i < members->count ? members->at[i] : (int)PMC_OWN_CYCLES].event.codes[type];
        uint64_t tried = 0;
        if (pmc_is_topdown(pmu, &code)) continue;
        if (untied) code.counters = UINT32_MAX;
        matching.usable[matching.count] = pmc_usable(m, type, &code, general);
        if (!pmc_seat(&matching, matching.count++, &tried)) return false;
    }
    return true;
}

static bool pmc_share_register(const pmc *p, const pmc_set *members, int type) {
    for (int i = 0; i < members->count && p->machine.vendor == PMC_INTEL; i++)
        for (int j = 0; j < i; j++) {
            const pmc_code *a = &p->counters[members->at[i]].event.codes[type];
            const pmc_code *b = &p->counters[members->at[j]].event.codes[type];
            if (a->config[1] && b->config[1] && a->config[1] != b->config[1] &&
                pmc_equal(pmc_extra_register(a), pmc_extra_register(b)) &&
                !pmc_equal(pmc_extra_register(a), "offcore_rsp"))
                return true;
        }
    return false;
}

// The kernel accepts a group that would fit an empty PMU. A pinned trial run shows whether it fits beside
// the watchdog and other pinned events, and is not misled by groups that would take turns with it.
static pmc_crowding pmc_ask_kernel(pmc *p, pmc_set *members, int type) {
    uint64_t data[3 + PMC_GROUP_SIZE] = {0};
    int fds[PMC_GROUP_SIZE];
    if (pmc_open_set(p, members, type, 0, PMC_ATTR_PINNED | PMC_ATTR_ON_EXEC, fds) < 0) return PMC_FULL;
    long got = pmc_sys_switch(fds[0], true) ? pmc_sys_read(fds[0], data, sizeof data) : -1;
    pmc_close_all(fds, members->count);
    if (got == 0) return PMC_HELD;
    if (data[2] || !p->watchdog || members->count == PMC_GROUP_SIZE) return PMC_FITS;
    // The thread is on another core type, so one more cycles event stands in for the watchdog.
    members->at[members->count++] = PMC_OWN_CYCLES;
    return pmc_try_open(p, members, type, 0) < 0 ? PMC_HELD : PMC_FITS;
}

// For a CPU that is only named, the watchdog is taken to be on, as it is by default.
static pmc_crowding pmc_check_fit(pmc *p, const pmc_set *set) {
    if (set->count > PMC_GROUP_SIZE) return PMC_FULL;
    for (int type = 0; type < p->machine.count; type++) {
        pmc_set members = pmc_members_on(p, set, type);
        if (pmc_share_register(p, &members, type)) return PMC_REGISTER;
        if (!pmc_seat_all(p, &members, type, true, false)) return PMC_FULL;
        if (!pmc_seat_all(p, &members, type, false, false)) return PMC_TIED;
        pmc_crowding crowding = p->machine.live ? pmc_ask_kernel(p, &members, type)
                                : pmc_seat_all(p, &members, type, false, true) ? PMC_FITS
                                                                               : PMC_HELD;
        if (crowding != PMC_FITS) return crowding;
    }
    return PMC_FITS;
}

// Groups past the limit land on the last one; pmc_plan then fails.
static pmc_group *pmc_add_group(pmc *p, pmc_source source) {
    pmc_group *g = &p->groups[pmc_least(p->all_groups++, PMC_MAX_GROUPS - 1)];
    g->source = source;
    g->part_count = source == PMC_FROM_CORE ? p->machine.count : source == PMC_FROM_KERNEL;
    g->members.count = 0;
    return g;
}

static pmc_set pmc_union(const pmc *p, pmc_set set, const pmc_set *more) {
    for (int i = 0; i < pmc_least(more->count, PMC_GROUP_SIZE); i++)
        pmc_include(p, &set, more->at[i]);
    if (more->count > PMC_GROUP_SIZE) set.count = more->count;
    return set;
}

// Puts counters that belong together into one group. Returns false if they do not fit even an empty one.
static bool pmc_place(pmc *p, const pmc_set *set, bool anyway) {
    pmc_group *end = p->groups + pmc_least(p->all_groups, PMC_MAX_GROUPS);
    pmc_crowding crowding = PMC_FITS;
    if (!set->count || p->fatal) return true;
    for (const pmc_group *g = p->groups; g < end; g++)
        if (g->source == PMC_FROM_CORE && pmc_union(p, g->members, set).count == g->members.count)
            return true;
    for (pmc_group *g = p->groups; g < end; g++) {
        if (g->source != PMC_FROM_CORE) continue;
        pmc_set joined = pmc_union(p, g->members, set);
        crowding = pmc_check_fit(p, &joined);
        if (crowding == PMC_FITS) g->members = joined;
        if (crowding == PMC_FITS) return true;
        if (g->crowding == PMC_FITS) g->crowding = crowding;
    }
    // Instructions in every group let a benchmark see whether its passes did the same work.
    pmc_set seeded = *set;
    if (p->counters[PMC_OWN_INSTRUCTIONS].opened) pmc_include(p, &seeded, PMC_OWN_INSTRUCTIONS);
    bool room = pmc_check_fit(p, &seeded) == PMC_FITS;
    pmc_crowding alone = room ? PMC_FITS : pmc_check_fit(p, set);
    if (alone != PMC_FITS && !anyway) return false;
    pmc_group *g = pmc_add_group(p, PMC_FROM_CORE);
    g->members = room ? seeded : *set;
    g->crowding = alone != PMC_FITS ? alone : crowding;
    return true;
}

// A metric that is too large for one group still keeps each of the ratios in it together.
static void pmc_place_metric(pmc *p, const pmc_metric *metric, int type, unsigned mode) {
    const pmc_formula *formula = pmc_find_formula(metric, &p->machine.pmus[type]);
    const pmc_sense sense = {1u << type, mode};
    char name[PMC_NAME_SIZE];
    pmc_set all = {0, {0}}, own = {0, {0}};
    if (!formula) return;
    pmc_gather(p, formula->text, sense, true, &all);
    if (pmc_place(p, &all, false)) return;
    for (const char *text = formula->text; pmc_next_name(&p->machine, &text, name);)
        if (pmc_find_metric(name)) pmc_place_metric(p, pmc_find_metric(name), type, mode);
    pmc_gather(p, formula->text, sense, false, &own);
    pmc_place(p, &own, false);
}

// The hardware counters of the items in one pair of braces, or of all items for 0.
static pmc_set pmc_hardware(const pmc *p, int brace) {
    pmc_set set = {0, {0}};
    for (const pmc_item *item = p->items; item < p->items + p->item_count; item++) {
        const pmc_counter *counter = &p->counters[item->counter];
        if (brace && item->brace != brace) continue;
        if (item->metric && brace) pmc_gather(p, item->metric->name, item->sense, true, &set);
        if (!item->metric && counter->opened && counter->event.source == PMC_FROM_CORE)
            pmc_include(p, &set, item->counter);
    }
    return set;
}

static void pmc_plan_hardware(pmc *p) {
    pmc_set all = pmc_hardware(p, 0);
    if (!all.count) return;
    if (pmc_check_fit(p, &all) == PMC_FITS) {
        pmc_add_group(p, PMC_FROM_CORE)->members = all;
        return;
    }
    for (const pmc_item *item = p->items; item < p->items + p->item_count; item++) {
        if (!item->brace) continue;
        pmc_set braced = pmc_hardware(p, item->brace);
        pmc_place(p, &braced, false);
    }
    for (const pmc_item *item = p->items; item < p->items + p->item_count; item++)
        for (int type = 0; item->metric && type < p->machine.count; type++)
            if (item->sense.types >> type & 1) pmc_place_metric(p, item->metric, type, item->sense.mode);
    for (int i = 0; i < p->counter_count; i++) {
        pmc_set alone = {0, {0}};
        if (p->counters[i].event.source == PMC_FROM_CORE && p->counters[i].opened && pmc_is_listed(p, i))
            pmc_include(p, &alone, i);
        pmc_place(p, &alone, true);
    }
}

// Software events share one group. An event of any other PMU has its own, since its limits are unknown.
static void pmc_plan_kernel(pmc *p) {
    pmc_group *software = NULL;
    for (int i = 0; i < p->counter_count; i++) {
        const pmc_event *e = &p->counters[i].event;
        if (e->source != PMC_FROM_KERNEL || !p->counters[i].opened) continue;
        bool shares = e->codes[0].type == PMC_TYPE_SOFTWARE;
        pmc_group *g = shares && software && software->members.count < PMC_GROUP_SIZE
                           ? software
                           : pmc_add_group(p, PMC_FROM_KERNEL);
        if (shares) software = g;
        pmc_include(p, &g->members, i);
    }
}

// Groups stand in the order in which a start reads them, and a stop reads them backwards. System calls come
// first, so that they fall outside the wall time and the hardware counts.
static bool pmc_plan(pmc *p, pmc_error *error) {
    bool timed = pmc_is_listed(p, PMC_OWN_CLOCK);
    pmc_plan_kernel(p);
    if (timed) pmc_include(p, &pmc_add_group(p, PMC_FROM_CLOCK)->members, PMC_OWN_CLOCK);
    pmc_plan_hardware(p);
    p->group_count = p->all_groups;
    if (!timed) pmc_include(p, &pmc_add_group(p, PMC_FROM_CLOCK)->members, PMC_OWN_CLOCK);
    p->word_count = p->all_words = 1;
    for (int i = 0; i < pmc_least(p->all_groups, PMC_MAX_GROUPS); i++) {
        p->groups[i].at = p->all_words;
        p->all_words += pmc_group_words(&p->groups[i]);
        if (i < p->group_count) p->word_count = p->all_words;
    }
    if (p->all_groups <= PMC_MAX_GROUPS && p->all_words <= PMC_SAMPLE_WORDS) return true;
    p->all_groups = 0;
    return PMC_FAIL(error, PMC_ERROR_ARGUMENT,
                    "the events need too many groups on this CPU; split the list between two handles");
}

// [reading] counters into words, from their pages or by read()
//
// A part's words are its enabled time, its missed time and its counts. A read "inward" begins a measured
// stretch and takes the counts last; one "outward" ends it and takes them first.

enum { PMC_OUTWARD, PMC_INWARD };

PMC_INLINE bool pmc_fetch_task(const pmc_part *part, int fd, bool add, uint64_t *words) {
    uint64_t data[3 + PMC_GROUP_SIZE]; // how many, enabled, running, counts
    const size_t size = (size_t)(3 + part->members.count) * sizeof data[0];
    if (pmc_sys_read(fd, data, size) != (long)size) return false;
    data[2] = data[1] - data[2];
    for (int i = 0; i < PMC_HEAD + part->members.count; i++) {
        words[i] = data[1 + i] + (add ? words[i] : 0);
        PMC_BARRIER(); // there are too few words to repay a call to memcpy
    }
    return true;
}

static bool pmc_fetch(const pmc *p, const pmc_part *part, uint64_t *words) {
    bool add = false;
    for (int task = 0; task < p->task_count; task++) {
        const int fd = part->fds[task * part->members.count];
        if (fd >= 0 && !pmc_fetch_task(part, fd, add, words)) return false;
        add |= fd >= 0;
    }
    return add;
}

// Ticks as nanoseconds since the kernel wrote the page's times, by the recipe in perf_event.h.
static uint64_t pmc_page_age(const volatile pmc_page *page, uint64_t ticks) {
    const uint64_t shift = page->time_shift & 63, mult = page->time_mult;
    if (page->capabilities & PMC_CAP_SHORT_TIME)
        ticks = page->time_cycles + ((ticks - page->time_cycles) & page->time_mask);
    return page->time_offset + (ticks >> shift) * mult + ((ticks & (PMC_BIT(shift) - 1)) * mult >> shift);
}

// While a page's lock stands still its thread stays on the CPU, so the enabled time runs with any clock. This
// ties it to one: to the ticks where the page says how, else to the wall clock and a read().
PMC_APART static bool pmc_anchor_time(const pmc *p, pmc_part *part, uint32_t lock, uint64_t *words) {
    const volatile pmc_page *page = part->maps[0].page;
    uint64_t fresh[PMC_HEAD + PMC_GROUP_SIZE];
    if (!page->index) return false;
    if (page->capabilities & PMC_CAP_TIME) {
        part->origin = PMC_SYS_TICKS();
        part->mult = page->time_mult;
        part->shift = page->time_shift & 63;
        part->missed = page->time_enabled - page->time_running;
        words[0] = part->enabled = page->time_enabled + pmc_page_age(page, part->origin);
        part->lock = lock;
    } else if (part->slow_lock == lock) {
        words[0] = part->enabled + (PMC_SYS_CLOCK() - part->origin);
    } else {
        if (!pmc_fetch(p, part, fresh)) return false;
        part->origin = PMC_SYS_CLOCK();
        part->missed = fresh[1];
        words[0] = part->enabled = fresh[0];
        part->slow_lock = lock;
    }
    words[1] = part->missed;
    return true;
}

PMC_INLINE bool pmc_peek_time(const pmc *p, pmc_part *part, uint32_t lock, uint64_t *words) {
    if (PMC_RARELY(part->lock != lock)) return pmc_anchor_time(p, part, lock, words);
    uint64_t ticks = PMC_SYS_TICKS() - part->origin;
    if (PMC_RARELY(ticks >> 32)) return pmc_anchor_time(p, part, lock, words);
    words[0] = part->enabled + (ticks * part->mult >> part->shift);
    words[1] = part->missed;
    return true;
}

// A thread can move to another core type between reading an index and using it. Every Intel type has these.
PMC_INLINE bool pmc_on_every_type(uint32_t index) {
    return index < 6 || index - (1u << 30) < 3;
}

// Takes the same instructions every time, whatever the kernel did in between, so that counts are repeatable.
PMC_INLINE bool pmc_peek_counts(const pmc_part *part, bool hybrid, uint64_t *counts) {
    const pmc_mapping *next = part->maps;
    pmc_mapping map = *next;
    PMC_FENCE();
    do {
        const uint32_t lock = map.page->lock, index = map.page->index - 1;
        if (PMC_RARELY(!PMC_READABLE(index)) || (hybrid && !pmc_on_every_type(index))) return false;
        const uint64_t count = PMC_SYS_COUNTER(index);
        *counts++ = map.page->offset + (uint64_t)((int64_t)(count << map.unused_bits) >> map.unused_bits);
        if (PMC_RARELY(map.page->lock != lock)) return false;
        map = *++next;
    } while (map.page);
    return true;
}

// Reads a part without the kernel. Returns false if it is off the PMU or the thread was interrupted.
PMC_INLINE bool pmc_peek(const pmc *p, pmc_part *part, int way, bool hybrid, uint64_t *words) {
    const volatile pmc_page *leader = part->maps[0].page;
    const uint32_t lock = leader->lock;
    if (PMC_RARELY(!(leader->capabilities & PMC_CAP_COUNTER))) return false;
    if (way == PMC_INWARD && !pmc_peek_time(p, part, lock, words)) return false;
    if (!pmc_peek_counts(part, hybrid, words + PMC_HEAD)) return false;
    if (way == PMC_OUTWARD && !pmc_peek_time(p, part, lock, words)) return false;
    return leader->lock == lock;
}

static uint64_t pmc_running(const uint64_t *words) {
    return words[0] - words[1];
}

// Brings a hybrid part's `last` up to date. One that has stayed off the PMU has only a stale enabled time.
static bool pmc_refresh(const pmc *p, pmc_part *part, bool direct, bool current) {
    const volatile pmc_page *page = direct ? part->maps[0].page : NULL;
    uint64_t words[PMC_HEAD + PMC_GROUP_SIZE];
    const uint32_t lock = page ? page->lock : 0;
    const bool idle = page && !page->index && page->capabilities & PMC_CAP_COUNTER;
    if (idle && !current && part->idle_lock == lock) return true;
    if (!(page && !idle && pmc_peek(p, part, PMC_OUTWARD, true, words)) && !pmc_fetch(p, part, words))
        return false;
    memcpy(part->last, words, (size_t)(PMC_HEAD + part->members.count) * sizeof words[0]);
    part->idle_lock = idle ? lock : UINT64_MAX;
    return true;
}

// After a move to another core type, no one type's times tell what was missed. The types cannot be read at
// one instant, so this reads them between two readings of the first one's clock, and takes as missed only
// what those bounds prove. Returns that time, or -1.
static int64_t pmc_recount(const pmc *p, pmc_group *g) {
    uint64_t words[PMC_HEAD + PMC_GROUP_SIZE], ran = 0;
    int moving = 0, current = -1;
    g->current = -1;
    for (int type = 0; type < g->part_count; type++) {
        pmc_part *part = &g->parts[type];
        uint64_t before = pmc_running(part->last);
        if (!pmc_refresh(p, part, false, false)) return -1;
        ran += pmc_running(part->last);
        if (pmc_running(part->last) != before) moving++, current = type;
    }
    if (!pmc_fetch(p, g->parts, words)) return -1;
    int64_t proven = (int64_t)(g->parts[0].last[0] - ran) - g->gap;
    bool was_losing = g->losing;
    g->gap = (int64_t)(words[0] - ran);
    g->current = moving == 1 ? current : -1;
    g->losing = !moving && words[0] != g->parts[0].last[0];
    // A loss too short to prove is assumed where it is likely: beside another, or while groups take turns.
    return proven > 0 ? proven : was_losing || g->losing || (g->crowding && g->missed && !p->off);
}

// The time that a hybrid group has missed since it was last read, or -1. Time on another type is not missed.
static int64_t pmc_follow(const pmc *p, pmc_group *g, bool direct) {
    const int first = g->current < 0 ? 0 : g->current;
    const uint64_t missed = g->parts[first].last[1];
    bool moved = g->current < 0;
    for (int i = 0; i < g->part_count; i++) {
        pmc_part *part = &g->parts[first + i < g->part_count ? first + i : first + i - g->part_count];
        uint64_t before = pmc_running(part->last);
        if (!pmc_refresh(p, part, direct, i == 0)) return g->current = -1;
        moved |= i > 0 && pmc_running(part->last) != before;
    }
    if (moved) return pmc_recount(p, g);
    int64_t lost = (int64_t)(g->parts[first].last[1] - missed);
    g->gap += lost;
    g->losing = lost > 0;
    return lost > 0 ? lost : 0;
}

static bool pmc_read_hybrid(const pmc *p, pmc_group *g, bool direct, uint64_t *sample) {
    int64_t lost = pmc_follow(p, g, direct);
    uint64_t *total = sample + g->at;
    if (lost < 0) return false;
    memset(total, 0, (size_t)pmc_group_words(g) * sizeof *total);
    total[0] = total[1] = g->missed += (uint64_t)lost;
    for (int type = 0; type < g->part_count; type++) {
        const pmc_part *part = &g->parts[type];
        uint64_t *split = sample + pmc_split_at(g, type);
        total[0] += split[0] = pmc_running(part->last);
        for (int i = 0; i < part->members.count && part->slots[i] != 255; i++)
            total[PMC_HEAD + part->slots[i]] += split[1 + part->slots[i]] = part->last[PMC_HEAD + i];
    }
    return true;
}

// A forked child shares the parent's descriptors, and would read the parent's counts.
static bool pmc_is_forked(const pmc *p) {
    if (p->owner != &p->nobody) return *p->owner == 0;
    return p->process && pmc_sys_process() != p->process;
}

// A new thread can get the thread pointer of one that has ended. Only an ended thread's time stands still
// while it seems to be the caller, so this seldom costs a system call.
static bool pmc_has_ended(const pmc *p, pmc_group *g, uint64_t enabled) {
    const bool still = enabled == g->enabled;
    g->enabled = enabled;
    return still && pmc_sys_thread() != p->thread;
}

// Reads a group by whatever means there are. Only the counted thread, which is `direct`, may use the pages.
PMC_INLINE void pmc_read_group(pmc *p, int index, int way, bool direct, uint64_t *sample) {
    pmc_group *g = &p->groups[index];
    uint64_t *words = sample + g->at;
    bool read = true;
    if (g->source == PMC_FROM_CLOCK) {
        words[0] = words[PMC_HEAD] = PMC_SYS_CLOCK();
        words[1] = 0;
    } else if (p->options.cpu || p->off >> index & 1 || (!direct && pmc_is_forked(p))) {
        read = false;
    } else if (g->part_count > 1) {
        read = pmc_read_hybrid(p, g, direct, sample) && !(direct && pmc_has_ended(p, g, words[0]));
    } else if (!direct || !g->parts->maps[0].page || !pmc_peek(p, g->parts, way, false, words)) {
        // Each return after a system call is mispredicted, so the usual case goes no deeper.
        read = p->task_count == 1 ? pmc_fetch_task(g->parts, g->parts->fds[0], false, words)
                                  : pmc_fetch(p, g->parts, words);
        if (read && direct && pmc_has_ended(p, g, words[0])) read = false;
    }
    if (!read || (p->options.from_exec && way == PMC_OUTWARD && !words[0])) sample[0] |= PMC_BIT(index);
}

PMC_APART static void pmc_read_groups(pmc *p, int first, int end, int way, bool direct, uint64_t *sample) {
    for (int i = first; i < end; i++)
        pmc_read_group(p, way == PMC_INWARD ? i : first + end - 1 - i, way, direct, sample);
}

PMC_INLINE bool pmc_is_direct(const pmc *p) {
    return *p->owner == pmc_cpu_thread();
}

// `quick` says that this is the counted thread, and that the last group is read from its pages.
PMC_INLINE void pmc_read(pmc *p, int way, bool quick, uint64_t *sample) {
    sample[0] = 0;
    if (!quick) {
        pmc_read_groups(p, 0, p->group_count, way, pmc_is_direct(p), sample);
        return;
    }
    if (way == PMC_INWARD && PMC_RARELY(p->outer_count))
        pmc_read_groups(p, 0, p->outer_count, way, true, sample);
    if (PMC_RARELY(!pmc_peek(p, p->inner, way, false, sample + p->inner_at)))
        pmc_read_groups(p, p->outer_count, p->group_count, way, true, sample);
    if (way == PMC_OUTWARD && PMC_RARELY(p->outer_count))
        pmc_read_groups(p, 0, p->outer_count, way, true, sample);
}

// Marks groups as unread in the interval and the regions that are open.
static void pmc_spoil(pmc *p, uint64_t groups) {
    p->start[0] |= groups;
    for (pmc_frame *frame = p->top; frame > p->frames; frame--)
        frame->words[0] |= groups;
}

static bool pmc_switch_group(pmc *p, pmc_group *g, bool on) {
    bool switched = true;
    for (const pmc_part *part = g->parts; part < g->parts + g->part_count; part++)
        for (int task = 0; task < p->task_count; task++) {
            int fd = part->fds[task * part->members.count];
            if (fd >= 0 && !pmc_sys_switch(fd, on)) switched = false;
        }
    g->current = -1; // the core types' clocks start at different times, so the gap is taken anew
    // The second read puts the parts back on their quick path, so that every sample costs the same.
    for (int reads = 0; reads < 2 && on && g->part_count > 1; reads++)
        if (pmc_follow(p, g, pmc_is_direct(p)) < 0) switched = false;
    const uint64_t bit = PMC_BIT(g - p->groups);
    p->off = on && switched ? p->off & ~bit : p->off | bit;
    return switched;
}

// [regions] the tree of regions and its tallies

static void pmc_clear_tallies(const pmc *p, pmc_node *node) {
    const pmc_tally none = {0, UINT64_MAX, 0};
    node->calls = node->unclosed = 0;
    for (int i = 0; i < p->word_count; i++)
        node->tallies[i] = none;
}

static pmc_node **pmc_bucket(const pmc *p, const pmc_node *parent, const char *name) {
    uint64_t hash = pmc_hash((uint64_t)(parent - p->nodes) * UINT64_C(0x9e3779b97f4a7c15), name);
    return &p->buckets[(hash ^ hash >> 32) & p->bucket_mask];
}

static pmc_node *pmc_find_child(const pmc *p, const pmc_node *parent, const char *name) {
    pmc_node *node = *pmc_bucket(p, parent, name);
    while (node && (node->parent != parent || !pmc_equal(node->name, name)))
        node = node->next_in_bucket;
    return node;
}

// Returns NULL when there is no room.
static pmc_node *pmc_make_child(pmc *p, pmc_node *parent, const char *name) {
    pmc_node *node = pmc_find_child(p, parent, name), **bucket;
    if (node || p->node_count > p->max_regions) return node;
    node = &p->nodes[p->node_count++];
    pmc_copy(node->name, sizeof node->name, name, strlen(name));
    pmc_clear_tallies(p, node);
    node->parent = parent;
    node->depth = parent->depth + 1;
    node->first_child = node->last_child = node->sibling = NULL;
    *(parent->last_child ? &parent->last_child->sibling : &parent->first_child) = node;
    parent->last_child = node;
    bucket = pmc_bucket(p, parent, node->name);
    node->next_in_bucket = *bucket;
    return *bucket = node;
}

// The next region in the order of a printed tree, or NULL.
static const pmc_node *pmc_next_node(const pmc_node *node) {
    if (node->first_child) return node->first_child;
    while (node && !node->sibling)
        node = node->parent;
    return node ? node->sibling : NULL;
}

// Extremes come only from calls that were counted throughout.
PMC_INLINE void pmc_tally_group(int count, const uint64_t *from, const uint64_t *to, pmc_tally *tally) {
    const uint64_t missed = to[1] - from[1];
    tally[0].total += to[0] - from[0];
    if (PMC_RARELY(missed)) tally[1].total += missed;
    from += PMC_HEAD, to += PMC_HEAD, tally += PMC_HEAD;
    do {
        const uint64_t change = *to++ - *from++;
        tally->total += change;
        if (PMC_RARELY(change < tally->least) && !missed) tally->least = change;
        if (PMC_RARELY(change > tally->most) && !missed) tally->most = change;
        tally++;
    } while (--count);
}

PMC_APART static void pmc_tally_groups(const pmc *p, const uint64_t *from, const uint64_t *to,
                                       pmc_tally *tallies) {
    tallies[0].total |= from[0] | to[0];
    for (const pmc_group *g = p->groups; g < p->groups + p->group_count; g++) {
        pmc_tally_group(g->members.count, from + g->at, to + g->at, tallies + g->at);
        for (int i = pmc_split_at(g, 0); i < g->at + pmc_group_words(g); i++)
            tallies[i].total += to[i] - from[i];
    }
}

PMC_INLINE void pmc_close_top(pmc *p, bool quick, const uint64_t *now) {
    const pmc_frame *frame = p->top--;
    pmc_node *node = frame->node;
    if (PMC_RARELY(!node)) return;
    node->calls++;
    if (!quick || PMC_RARELY((uint64_t)p->outer_count | frame->words[0] | now[0]))
        pmc_tally_groups(p, frame->words, now, node->tallies);
    else
        pmc_tally_group(p->inner->members.count, frame->words + 1, now + 1, node->tallies + 1);
}

// Closes a frame, and marks those that were left open inside it.
static void pmc_close_frames(pmc *p, const pmc_frame *frame, const uint64_t *now) {
    p->overflow = 0;
    while (p->top >= frame) {
        if (p->top > frame && p->top->node) p->top->node->unclosed++;
        pmc_close_top(p, false, now);
    }
}

// Another thread may be the one that is at fault.
static void pmc_misuse(pmc *p, const char *what) {
#if PMC_PRIVATE_GNU && defined(__GCC_ATOMIC_POINTER_LOCK_FREE)
    __atomic_fetch_add(&p->misuses, 1, __ATOMIC_RELAXED);
    __atomic_store_n(&p->last_misuse, what, __ATOMIC_RELAXED);
#else
    p->misuses++;
    p->last_misuse = what;
#endif
}

static uint32_t pmc_name_hash(const char *name) {
    return (uint32_t)pmc_hash(0, name ? name : "");
}

// A scope is a serial number and the level that it is open at.
enum { PMC_LEVEL_BITS = 24 };

// The slow way in: a new region, a name in a reused buffer, or a limit.
PMC_APART static uint64_t pmc_enter_slowly(pmc *p, const char *name, pmc_node **recent) {
    pmc_node *parent = p->top->node;
    if (!name) pmc_misuse(p, "PMC_BEGIN with a NULL name");
    if (p->top == p->frames + PMC_MAX_DEPTH) {
        p->dropped++;
        if (p->overflow < (uint64_t)PMC_LENGTH(p->overflow_names))
            p->overflow_names[p->overflow] = pmc_name_hash(name);
        return p->top->scope + ++p->overflow;
    }
    pmc_frame *frame = ++p->top;
    const bool fits = name && parent && pmc_length(name, PMC_MAX_NAME) <= PMC_MAX_NAME;
    frame->node = fits ? pmc_make_child(p, parent, name) : NULL;
    frame->hash = frame->node ? 0 : pmc_name_hash(name);
    if (frame->node) *recent = frame->node;
    p->dropped += !frame->node;
    return frame->scope = ++p->serial << PMC_LEVEL_BITS | (uint64_t)(frame - p->frames);
}

// Opens a region and returns its scope. `words` becomes the place for its first sample, or NULL if it is
// dropped. The address of a name usually leads to its region; the text decides.
PMC_INLINE uint64_t pmc_enter(pmc *p, const char *name, uint64_t **words) {
    const pmc_node *parent = p->top->node;
    const uint64_t key = (uint64_t)(uint32_t)((uintptr_t)name + ((uintptr_t)parent << 9)) * 0x9e3779b1u;
    pmc_node **recent = &p->recent[key >> 20 & p->bucket_mask], *node = *recent;
    if (PMC_RARELY(!node || node->parent != parent || !name || !pmc_equal(node->name, name))) {
        const uint64_t scope = pmc_enter_slowly(p, name, recent);
        *words = p->top->node && !p->overflow ? p->top->words : NULL;
        return scope;
    }
    pmc_frame *frame = ++p->top;
    frame->node = node;
    *words = frame->words;
    return frame->scope = ++p->serial << PMC_LEVEL_BITS | (uint64_t)node->depth;
}

PMC_APART static void pmc_leave_slowly(pmc *p, const char *name, const uint64_t *now) {
    const pmc_frame *frame = p->top;
    for (uint64_t level = p->overflow; level--;) {
        if (name && level < (uint64_t)PMC_LENGTH(p->overflow_names) &&
            p->overflow_names[level] != pmc_name_hash(name))
            continue;
        p->overflow = level;
        return;
    }
    while (name && frame > p->frames &&
           !(frame->node ? pmc_equal(frame->node->name, name) : frame->hash == pmc_name_hash(name)))
        frame--;
    if (frame > p->frames)
        pmc_close_frames(p, frame, now);
    else
        pmc_misuse(p, "PMC_END without a matching PMC_BEGIN");
}

PMC_INLINE void pmc_leave(pmc *p, const char *name, bool quick, const uint64_t *now) {
    const pmc_node *node = p->top->node;
    if (PMC_RARELY(!node || !node->parent || p->overflow || (name && !pmc_equal(node->name, name))))
        pmc_leave_slowly(p, name, now);
    else
        pmc_close_top(p, quick, now);
}

PMC_APART static void pmc_leave_scope_slowly(pmc *p, uint64_t scope, const uint64_t *now) {
    const uint64_t level = scope & (PMC_BIT(PMC_LEVEL_BITS) - 1), open = (uint64_t)(p->top - p->frames);
    if (level > open && level <= open + p->overflow &&
        scope >> PMC_LEVEL_BITS == p->top->scope >> PMC_LEVEL_BITS)
        p->overflow = level - open - 1;
    else if (level && level <= open && p->frames[level].scope == scope)
        pmc_close_frames(p, &p->frames[level], now);
}

PMC_INLINE void pmc_leave_scope(pmc *p, uint64_t scope, bool quick, const uint64_t *now) {
    if (PMC_RARELY(p->top->scope != scope || p->overflow))
        pmc_leave_scope_slowly(p, scope, now);
    else
        pmc_close_top(p, quick, now);
}

// Forgets every region but those that are open. They lie in rising order, so none is overwritten too soon.
static void pmc_clear_regions(pmc *p) {
    memset(p->buckets, 0, (p->bucket_mask + 1) * sizeof(pmc_node *));
    memset(p->recent, 0, (p->bucket_mask + 1) * sizeof(pmc_node *));
    p->nodes->first_child = p->nodes->last_child = NULL;
    p->node_count = 1;
    for (pmc_frame *frame = p->frames + 1; frame <= p->top && frame->node; frame++)
        frame->node = pmc_make_child(p, frame[-1].node, frame->node->name);
    p->dropped = 0;
    p->misuses = 0;
    p->last_misuse = NULL;
}

// [marks] start, stop, begin and end

PMC_INLINE void pmc_finish_interval(pmc *p, const uint64_t *now) {
    uint64_t *words = p->interval->internal.words;
    const uint64_t *start = p->start;
    p->started = false;
    for (size_t i = (size_t)p->word_count; --i;) {
        words[i] = now[i] - start[i];
        PMC_BARRIER(); // there are too few words to repay a vector loop's set-up
    }
    words[0] = now[0] | start[0];
}

// Adds what the program did since the library last returned, less the cost of that return and this call.
static void pmc_account(pmc *p, pmc_call call) {
    uint64_t *cost = p->costs + (size_t)(p->last_call * PMC_CALLS + call) * (size_t)p->word_count;
    const uint64_t failed = p->resumed[0] | p->now[0];
    if (failed) pmc_spoil(p, failed);
    for (const pmc_group *g = p->groups; g < p->groups + p->group_count; g++) {
        const int counts = g->at + PMC_HEAD, splits = pmc_split_at(g, 0), count = g->members.count;
        const bool whole = !failed && p->now[g->at + 1] == p->resumed[g->at + 1];
        for (int i = g->at; i < g->at + pmc_group_words(g); i++) {
            const int slot = i < splits ? i - counts : (i - splits) % (count + 1) - 1; // negative for a time
            const uint64_t change = p->now[i] - p->resumed[i];
            if (p->calibrating && whole && slot >= 0 && i < splits && change < cost[i]) cost[i] = change;
            const uint64_t known = slot < 0 || p->calibrating ? 0 : cost[counts + slot];
            if ((int64_t)(change - known) > 0) p->net[i] += change - known;
        }
    }
    p->last_call = call;
}

// With subtraction every call reads the counters as it is entered and again as it returns, so the library's
// own work is measured and left out, however long a lookup takes. Intervals and regions see only `net`.
PMC_APART static uint64_t pmc_mark_net(pmc *p, pmc_call call, const char *name, uint64_t scope) {
    const bool quick = p->inner && pmc_is_direct(p);
    uint64_t *words = call == PMC_CALL_START ? p->start : NULL;
    pmc_read(p, PMC_OUTWARD, quick, p->now);
    pmc_account(p, call);
    if (call == PMC_CALL_STOP) pmc_finish_interval(p, p->net);
    if (call == PMC_CALL_BEGIN) scope = pmc_enter(p, name, &words);
    if (call == PMC_CALL_END) pmc_leave(p, name, quick, p->net);
    if (call == PMC_CALL_LEAVE) pmc_leave_scope(p, scope, quick, p->net);
    if (words) memcpy(words, p->net, (size_t)p->word_count * sizeof *words);
    pmc_read(p, PMC_INWARD, quick, p->resumed);
    return scope;
}

// Without subtraction, the counters are read last on the way in and first on the way out.
PMC_INLINE uint64_t pmc_mark_plainly(pmc *p, pmc_call call, const char *name, uint64_t scope, bool quick) {
    uint64_t *words = call == PMC_CALL_START ? p->start : p->now;
    if (call == PMC_CALL_BEGIN) scope = pmc_enter(p, name, &words);
    if (call == PMC_CALL_BEGIN && PMC_RARELY(!words)) return scope;
    pmc_read(p, call == PMC_CALL_START || call == PMC_CALL_BEGIN ? PMC_INWARD : PMC_OUTWARD, quick, words);
    if (call == PMC_CALL_STOP) pmc_finish_interval(p, words);
    if (call == PMC_CALL_END) pmc_leave(p, name, quick, words);
    if (call == PMC_CALL_LEAVE) pmc_leave_scope(p, scope, quick, words);
    return scope;
}

// On another thread a region would get the counted thread's numbers under its own name.
static bool pmc_may_mark(pmc *p) {
    if (pmc_is_direct(p) || !p->thread || (p->owner == &p->nobody && pmc_sys_thread() == p->thread))
        return true;
    pmc_misuse(p, "a region on a thread or in a process other than the one that opened the handle");
    return false;
}

PMC_APART static uint64_t pmc_mark_slowly(pmc *p, pmc_call call, const char *name, uint64_t scope) {
    if (call >= PMC_CALL_BEGIN && !pmc_may_mark(p)) return 0;
    return p->subtracts ? pmc_mark_net(p, call, name, scope) : pmc_mark_plainly(p, call, name, scope, false);
}

PMC_INLINE uint64_t pmc_mark(pmc *p, pmc_call call, const char *name, uint64_t scope) {
    if (PMC_RARELY(*p->quick != pmc_cpu_thread())) return pmc_mark_slowly(p, call, name, scope);
    return pmc_mark_plainly(p, call, name, scope, true);
}

PMC_API PMC_APART void pmc_start(pmc *p) {
    if (PMC_RARELY(!p)) return;
    p->started = true;
    pmc_mark(p, PMC_CALL_START, NULL, 0);
}

PMC_API PMC_APART const pmc_counts *pmc_stop(pmc *p) {
    if (PMC_RARELY(!p)) return pmc_private_no_counts();
    if (PMC_RARELY(!p->started)) {
        pmc_misuse(p, p->unstarted->internal.absent);
        return p->unstarted;
    }
    pmc_mark(p, PMC_CALL_STOP, NULL, 0);
    return p->interval;
}

PMC_API PMC_APART void pmc_begin(pmc *p, const char *name) {
    if (p) pmc_mark(p, PMC_CALL_BEGIN, name, 0);
}

PMC_API PMC_APART uint64_t pmc_private_begin_scope(pmc *p, const char *name) {
    return PMC_RARELY(!p) ? 0 : pmc_mark(p, PMC_CALL_BEGIN, name, 0);
}

PMC_API PMC_APART void pmc_end(pmc *p, const char *name) {
    if (p) pmc_mark(p, PMC_CALL_END, name, 0);
}

PMC_API PMC_APART void pmc_private_end_scope(pmc *p, uint64_t scope) {
    if (p && scope) pmc_mark(p, PMC_CALL_LEAVE, NULL, scope);
}

// [views] regions as counts; reset and merge

enum { PMC_VIEW_TOTAL, PMC_VIEW_SELF, PMC_VIEW_LEAST, PMC_VIEW_MOST, PMC_VIEWS };

static void pmc_blank_counts(const pmc *p, int kind, pmc_counts *counts) {
    memset(counts, 0, p->view_size);
    counts->subtracted = p->subtracts;
    counts->internal.handle = p;
    counts->internal.kind = kind;
}

static void pmc_add_node(const pmc *p, const pmc_node *node, bool subtract, pmc_counts *counts) {
    counts->internal.words[0] |= node->tallies[0].total;
    for (int i = 1; i < p->word_count; i++)
        counts->internal.words[i] += subtract ? 0 - node->tallies[i].total : node->tallies[i].total;
}

static void pmc_note_calls(pmc_counts *counts) {
    if (!counts->calls) counts->internal.absent = "no call of the region has ended yet";
    if (counts->unclosed)
        counts->internal.estimate = "some calls were left open, and ran on until an outer END closed them";
}

static void pmc_view_node(const pmc *p, const pmc_node *node, int view, pmc_counts *counts) {
    pmc_blank_counts(p, view >= PMC_VIEW_LEAST ? PMC_KIND_EXTREME : PMC_KIND_SUM, counts);
    pmc_add_node(p, node, false, counts);
    counts->calls = node->calls;
    counts->unclosed = node->unclosed;
    pmc_note_calls(counts);
    for (const pmc_node *child = node->first_child; child && view == PMC_VIEW_SELF; child = child->sibling) {
        pmc_add_node(p, child, true, counts);
        if (child->unclosed)
            counts->internal.estimate = "a region inside it was left open, and took some of its counts";
        if (p->frames + node->depth <= p->top && p->frames[node->depth].node == node)
            counts->internal.estimate = "the region is open, and the regions inside it are ahead of it";
    }
    for (const pmc_group *g = p->groups; g < p->groups + p->group_count && view >= PMC_VIEW_LEAST; g++)
        for (int i = g->at + PMC_HEAD; i < pmc_split_at(g, 0); i++) {
            const pmc_tally *tally = &node->tallies[i];
            counts->internal.words[i] =
                view == PMC_VIEW_LEAST || tally->least == UINT64_MAX ? tally->least : tally->most;
        }
}

// Whether the path leads from the root to this region. Names may have slashes of their own.
static bool pmc_has_path(const pmc_node *node, const char *path, size_t length) {
    size_t own = strlen(node->name);
    if (own > length || memcmp(path + length - own, node->name, own) != 0) return false;
    if (node->depth == 1) return own == length || (own + 1 == length && *path == '/');
    return own < length && path[length - own - 1] == '/' &&
           pmc_has_path(node->parent, path, length - own - 1);
}

static bool pmc_is_recursion(const pmc_node *node) {
    for (const pmc_node *outer = node->parent; outer->depth; outer = outer->parent)
        if (outer->calls && pmc_equal(outer->name, node->name)) return true;
    return false;
}

PMC_API const pmc_counts *pmc_region(pmc *p, const char *name) {
    pmc_counts *counts = NULL;
    if (!p) return pmc_private_no_counts();
    for (int by_path = 0; name && !counts && by_path < 2; by_path++)
        for (int i = 1; i < p->node_count; i++) {
            const pmc_node *node = &p->nodes[i];
            if (!(by_path ? pmc_has_path(node, name, strlen(name)) : pmc_equal(node->name, name))) continue;
            if (!counts) {
                counts = (pmc_counts *)(void *)(p->views + (size_t)(2 * (i - 1) + by_path) * p->view_size);
                pmc_blank_counts(p, PMC_KIND_SUM, counts);
            }
            if (by_path || !pmc_is_recursion(node)) pmc_add_node(p, node, false, counts);
            counts->calls += node->calls;
            counts->unclosed += node->unclosed;
        }
    if (counts) pmc_note_calls(counts);
    return counts ? counts : p->missing;
}

PMC_API bool pmc_region_at(const pmc *p, int index, pmc_region_info *info) {
    if (!p || !info || index < 0 || index >= p->node_count - 1) return false;
    const pmc_node *node = &p->nodes[index + 1];
    pmc_counts *views[PMC_VIEWS] = {&info->total, &info->self, &info->least, &info->most};
    info->name = node->name;
    info->depth = node->depth - 1;
    info->parent = (int)(node->parent - p->nodes) - 1;
    for (int view = 0; view < PMC_VIEWS; view++)
        pmc_view_node(p, node, view, views[view]);
    return true;
}

PMC_API pmc_totals pmc_get_totals(const pmc *p) {
    pmc_totals totals = {0, 0, 0, ""};
    if (!p) return totals;
    totals.regions = p->node_count - 1;
    totals.dropped_regions = p->dropped;
    totals.misuses = p->misuses;
    if (p->last_misuse) totals.last_misuse = p->last_misuse;
    return totals;
}

PMC_API const pmc_counts *pmc_overhead(const pmc *p) {
    return p ? p->overhead : pmc_private_no_counts();
}

PMC_API void pmc_reset(pmc *p) {
    if (!p) return;
    pmc_clear_regions(p);
    // A scope of 0 closes nothing, and only brings `net` up to date.
    if (p->subtracts)
        pmc_mark_net(p, PMC_CALL_LEAVE, NULL, 0);
    else if (p->top > p->frames)
        pmc_read(p, PMC_INWARD, false, p->now);
    for (pmc_frame *frame = p->top; frame > p->frames; frame--)
        memcpy(frame->words, p->subtracts ? p->net : p->now, (size_t)p->word_count * sizeof *p->now);
}

static bool pmc_same_layout(const pmc *a, const pmc *b) {
    if (a->group_count != b->group_count || a->word_count != b->word_count || a->subtracts != b->subtracts)
        return false;
    for (int i = 0; i < a->group_count; i++) {
        const pmc_set *mine = &a->groups[i].members, *theirs = &b->groups[i].members;
        for (int slot = 0; slot < mine->count; slot++)
            if (mine->count != theirs->count || !pmc_covers(&a->machine, &a->counters[mine->at[slot]].event,
                                                            &b->counters[theirs->at[slot]].event))
                return false;
    }
    return true;
}

// Adds the regions under `from` to those under `into`; or, without `add`, counts those that would be new.
static int pmc_merge_children(pmc *p, pmc_node *into, const pmc_node *from, bool add) {
    int fresh = 0;
    for (const pmc_node *theirs = from->first_child; theirs; theirs = theirs->sibling) {
        pmc_node *mine = !into ? NULL
                         : add ? pmc_make_child(p, into, theirs->name)
                               : pmc_find_child(p, into, theirs->name);
        fresh += !mine + pmc_merge_children(p, mine, theirs, add);
        if (!add || !mine) continue;
        mine->calls += theirs->calls;
        mine->unclosed += theirs->unclosed;
        mine->tallies[0].total |= theirs->tallies[0].total;
        for (int i = 1; i < p->word_count; i++) {
            pmc_tally *tally = &mine->tallies[i];
            tally->total += theirs->tallies[i].total;
            if (theirs->tallies[i].least < tally->least) tally->least = theirs->tallies[i].least;
            if (theirs->tallies[i].most > tally->most) tally->most = theirs->tallies[i].most;
        }
    }
    return fresh;
}

PMC_API bool pmc_merge(pmc *into, const pmc *from, pmc_error *error) {
    pmc_clear(error);
    if (!into || !from) return true;
    if (into == from) return PMC_FAIL(error, PMC_ERROR_ARGUMENT, "a handle cannot be merged into itself");
    if (from->top != from->frames)
        return PMC_FAIL(error, PMC_ERROR_ARGUMENT,
                        "the handle to merge from still has the region \"%s\" open",
                        from->top->node ? from->top->node->name : "(dropped)");
    if (!pmc_same_layout(into, from))
        return PMC_FAIL(error, PMC_ERROR_ARGUMENT,
                        "the handles count different events; open both with the same list and options");
    int needed = into->node_count - 1 + pmc_merge_children(into, into->nodes, from->nodes, false);
    if (needed > into->max_regions)
        return PMC_FAIL(error, PMC_ERROR_ARGUMENT, "the merge needs max_regions of %d, not %d", needed,
                        into->max_regions);
    pmc_merge_children(into, into->nodes, from->nodes, true);
    for (int i = 0; i < into->group_count; i++)
        into->groups[i].uncalibrated |= from->groups[i].uncalibrated;
    into->late |= from->late;
    into->dropped += from->dropped;
    into->misuses += from->misuses;
    if (from->last_misuse) into->last_misuse = from->last_misuse;
    return true;
}

// [open] memory, calibration, open and close

enum { PMC_DEFAULT_REGIONS = 256, PMC_MOST_REGIONS = 1 << 20 };

static bool pmc_check_options(const pmc_options *o, pmc_error *error) {
    const char *problem = NULL;
    if (o->max_regions < 0 || o->max_regions > PMC_MOST_REGIONS)
        problem = "max_regions must be from 0 to 1048576";
    if (o->pid < 0) problem = "pid must be a process's id, or 0 for this thread";
    if (o->from_exec && !o->pid) problem = "from_exec needs a pid";
    if (o->subtract_overhead && (o->pid || o->inherit))
        problem = "subtract_overhead works only for the calling thread alone, not with pid or inherit";
    return !problem || PMC_FAIL(error, PMC_ERROR_ARGUMENT, "%s", problem);
}

static bool pmc_fail_system(const pmc *p, int result, pmc_error *error) {
    if (result == -ESRCH) return PMC_FAIL(error, PMC_ERROR_SYSTEM, "there is no process %d", p->options.pid);
    return PMC_FAIL(error, result == -ENOMEM ? PMC_ERROR_MEMORY : PMC_ERROR_SYSTEM,
                    "cannot open the counters: errno %d%s", -result,
                    result == -EMFILE || result == -ENFILE
                        ? ", out of file descriptors; each event takes one for each thread (ulimit -n)"
                    : result == -ENOMEM ? ", the kernel is out of memory"
                                        : "");
}

typedef struct pmc_tasks {
    int *ids, count, room;
} pmc_tasks;

static void pmc_note_task(void *user, const char *name) {
    pmc_tasks *tasks = (pmc_tasks *)user;
    uint64_t id;
    if (!pmc_whole_number(name, &id) || !id || id > INT32_MAX) return;
    if (tasks->count < tasks->room) tasks->ids[tasks->count] = (int)id;
    tasks->count++;
}

// An event counts one thread, so another process needs a set of them for each of its threads.
static bool pmc_find_tasks(pmc *p, pmc_error *error) {
    char path[40] = "";
    pmc_tasks tasks = {NULL, 0, 0};
    pmc_append(path, sizeof path, "/proc/%d/task", p->options.pid);
    do {
        if (p->tasks) PMC_FREE(p->tasks);
        tasks.room = 2 * tasks.count + 8;
        tasks.ids = p->tasks = (int *)pmc_allocate((size_t)tasks.room * sizeof(int), error);
        tasks.count = 0;
        if (!p->tasks) return false;
        if (p->options.pid) pmc_note_trouble(&p->fatal, pmc_sys_list(path, pmc_note_task, &tasks));
    } while (tasks.count > tasks.room);
    if (!tasks.count) p->tasks[tasks.count++] = p->options.pid;
    p->task_count = tasks.count;
    return true;
}

static void pmc_note_late_task(void *user, const char *name) {
    pmc *p = (pmc *)user;
    uint64_t id;
    bool known = !pmc_whole_number(name, &id);
    for (int task = 0; task < p->task_count && !known; task++)
        known = (uint64_t)p->tasks[task] == id;
    p->late |= !known;
}

static void pmc_find_late_tasks(pmc *p) {
    char path[40] = "";
    pmc_append(path, sizeof path, "/proc/%d/task", p->options.pid);
    if (p->options.pid && p->machine.live) pmc_sys_list(path, pmc_note_late_task, p);
}

static void pmc_claim_thread(pmc *p) {
    if (!PMC_LINUX || p->options.pid || p->options.cpu) return;
    uintptr_t *owner = pmc_sys_map_unforked();
    p->process = pmc_sys_process();
    p->thread = pmc_sys_thread();
    if (owner) *owner = pmc_cpu_thread();
    if (owner) p->owner = owner;
    p->wants_pages = !pmc_why_no_pages(p);
}

// Hands out the pool in pieces; with no pool yet, it only adds up their sizes.
static void *pmc_carve(const pmc *p, uint64_t *used, uint64_t count, size_t size) {
    void *piece = p->pool ? (char *)p->pool + *used : NULL;
    *used += (count * size + 15) / 16 * 16;
    return piece;
}

static uint64_t pmc_lay_out(pmc *p) {
    const size_t sample = (size_t)p->all_words * sizeof(uint64_t);
    const uint64_t regions = (uint64_t)p->max_regions;
    uint64_t **samples[] = {&p->start, &p->now, &p->net, &p->resumed}, used = 0;
    for (p->bucket_mask = 63; p->bucket_mask < 2 * regions;)
        p->bucket_mask = 2 * p->bucket_mask + 1;
    p->view_size = offsetof(pmc_counts, internal.words) + sample;
    for (int i = 0; i < PMC_LENGTH(samples); i++)
        *samples[i] = (uint64_t *)pmc_carve(p, &used, 1, sample);
    for (int i = 0; i <= PMC_MAX_DEPTH; i++)
        p->frames[i].words = (uint64_t *)pmc_carve(p, &used, 1, sample);
    p->costs = (uint64_t *)pmc_carve(p, &used, PMC_CALLS * PMC_CALLS, sample);
    for (pmc_group *g = p->groups; g < p->groups + p->all_groups; g++) {
        g->parts = (pmc_part *)pmc_carve(p, &used, (uint64_t)g->part_count, sizeof(pmc_part));
        for (int type = 0; type < g->part_count; type++) {
            int *fds =
                (int *)pmc_carve(p, &used, (uint64_t)p->task_count, (size_t)g->members.count * sizeof(int));
            if (fds) g->parts[type].fds = fds;
        }
    }
    p->recent = (pmc_node **)pmc_carve(p, &used, p->bucket_mask + 1, sizeof(pmc_node *));
    p->buckets = (pmc_node **)pmc_carve(p, &used, p->bucket_mask + 1, sizeof(pmc_node *));
    p->nodes = (pmc_node *)pmc_carve(p, &used, regions + 1, sizeof(pmc_node));
    for (uint64_t i = 1; i <= regions; i++) {
        pmc_tally *tallies = (pmc_tally *)pmc_carve(p, &used, (uint64_t)p->word_count, sizeof(pmc_tally));
        if (tallies) p->nodes[i].tallies = tallies;
    }
    p->views = (char *)pmc_carve(p, &used, 2 * regions, p->view_size);
    p->interval = (pmc_counts *)pmc_carve(p, &used, 1, p->view_size);
    p->overhead = (pmc_counts *)pmc_carve(p, &used, 1, p->view_size);
    p->unstarted = (pmc_counts *)pmc_carve(p, &used, 1, p->view_size);
    p->missing =
        (pmc_counts *)pmc_carve(p, &used, 1, sizeof(pmc_counts)); // whole, so that any view can be copied
    return used;
}

static void pmc_prepare_part(const pmc *p, const pmc_group *g, int type) {
    pmc_part *part = &g->parts[type];
    part->members = pmc_members_on(p, &g->members, type);
    part->lock = part->slow_lock = part->idle_lock = UINT64_MAX;
    for (int i = 0; i < part->members.count; i++)
        part->slots[i] = (uint8_t)pmc_slot(&g->members, part->members.at[i]);
    for (int i = 0; i < p->task_count * part->members.count; i++)
        part->fds[i] = -1;
}

static bool pmc_make_pool(pmc *p, pmc_error *error) {
    uint64_t size = pmc_lay_out(p);
    p->pool = size <= SIZE_MAX / 2 ? pmc_allocate((size_t)size, error) : NULL;
    if (!p->pool) return PMC_FAIL(error, PMC_ERROR_MEMORY, "out of memory for %d regions", p->max_regions);
    pmc_lay_out(p);
    for (const pmc_group *g = p->groups; g < p->groups + p->all_groups; g++)
        for (int type = 0; type < g->part_count; type++)
            pmc_prepare_part(p, g, type);
    p->top = p->frames;
    p->top->node = p->nodes;
    p->top->scope = PMC_BIT(PMC_LEVEL_BITS) - 1; // no region has this one
    p->node_count = 1;
    pmc_counts *fixed[] = {p->interval, p->overhead, p->unstarted, p->missing};
    for (int i = 0; i < PMC_LENGTH(fixed); i++)
        pmc_blank_counts(p, PMC_KIND_SUM, fixed[i]);
    p->interval->calls = 1;
    p->overhead->internal.absent = "the library does not run in the process that the handle counts";
    p->unstarted->internal.absent = "pmc_stop without pmc_start";
    p->missing->internal.absent = "no region has that name or path";
    return true;
}

static void pmc_unmap_part(pmc_part *part) {
    for (int i = 0; part->maps[i].page; i++)
        pmc_sys_unmap(part->maps[i].page);
    memset(part->maps, 0, sizeof part->maps);
}

// Without its pages a part is read by read(). So is one with slots, where rdpmc gives packed fractions.
static void pmc_map_part(const pmc *p, pmc_part *part) {
    if (!p->wants_pages || p->counters[part->members.at[0]].leader) return;
    for (int i = 0; i < part->members.count; i++) {
        const volatile pmc_page *page = (const volatile pmc_page *)pmc_sys_map(part->fds[i]);
        part->maps[i].page = page;
        if (!page || !(page->capabilities & PMC_CAP_COUNTER)) {
            pmc_unmap_part(part);
            return;
        }
        part->maps[i].unused_bits = (64u - page->pmc_width) & 63;
    }
}

// A thread that starts another while its group is half built either takes the leader away (EINVAL) or hands
// on half a group, which makes every read fail (ECHILD) for as long as the new thread lives.
// One that ends in that moment gives ENODEV, and ESRCH the next time.
static int pmc_open_task(pmc *p, const pmc_part *part, int type, int task, uint64_t flags) {
    uint64_t data[3 + PMC_GROUP_SIZE];
    int *fds = part->fds + task * part->members.count;
    for (int tries = 1;; tries++) {
        int result = pmc_open_set(p, &part->members, type, p->tasks[task], flags, fds);
        if (!p->options.pid || tries == 100 || (result < 0 && result != -EINVAL && result != -ENODEV))
            return result;
        if (result == 0 && pmc_sys_read(fds[0], data, sizeof data) != -ECHILD) return 0;
        pmc_close_all(fds, part->members.count);
    }
}

static bool pmc_open_group(pmc *p, pmc_group *g, pmc_error *error) {
    const uint64_t flags = (p->options.inherit || p->options.pid ? PMC_ATTR_INHERIT : 0) |
                           (p->options.from_exec ? PMC_ATTR_ON_EXEC : 0);
    for (int type = 0; type < g->part_count; type++) {
        pmc_part *part = &g->parts[type];
        int gone = 0;
        for (int task = 0; task < p->task_count; task++) {
            int result = pmc_open_task(p, part, type, task, flags);
            if (result < 0 && (result != -ESRCH || ++gone == p->task_count))
                return pmc_fail_system(p, result, error);
        }
        if (g->source == PMC_FROM_CORE) pmc_map_part(p, part);
    }
    return p->options.from_exec || pmc_switch_group(p, g, true) ||
           PMC_FAIL(error, PMC_ERROR_SYSTEM, "the kernel would not enable the counters");
}

static bool pmc_open_groups(pmc *p, pmc_error *error) {
    for (int i = 0; i < p->group_count; i++)
        if (!pmc_open_group(p, &p->groups[i], error)) return false;
    const pmc_group *last = &p->groups[p->group_count ? p->group_count - 1 : 0];
    if (last->part_count != 1 || !last->parts->maps[0].page) return true;
    p->inner = last->parts;
    p->inner_at = (size_t)last->at;
    if (!p->subtracts) p->quick = p->owner;
    p->outer_count = p->group_count - 1;
    return true;
}

// Makes every call directly after every other, as a program would; what the calls mean does not matter.
PMC_APART static void pmc_call_every_pair(pmc *p, const char *name, uint64_t scope) {
    // clang-format off
    pmc_start(p); pmc_start(p); pmc_stop(p); pmc_start(p); pmc_begin(p, name); pmc_start(p); pmc_end(p, name);
    pmc_start(p); pmc_private_end_scope(p, scope); pmc_start(p); pmc_begin(p, name); pmc_stop(p);
    pmc_begin(p, name); pmc_begin(p, name); pmc_end(p, name); pmc_begin(p, name);
    pmc_private_end_scope(p, scope); pmc_begin(p, name); pmc_start(p); pmc_end(p, name); pmc_stop(p);
    pmc_end(p, name); pmc_end(p, name); pmc_private_end_scope(p, scope); pmc_end(p, name); pmc_start(p);
    pmc_private_end_scope(p, scope); pmc_stop(p); pmc_private_end_scope(p, scope);
    pmc_private_end_scope(p, scope); pmc_start(p); pmc_stop(p); pmc_private_begin_scope(p, name);
    // clang-format on
}

// A cost stays unknown in a group that was off the PMU during calibration.
static void pmc_fill_costs(pmc *p, uint64_t *cost) {
    for (pmc_group *g = p->groups; g < p->groups + p->group_count; g++)
        for (int at = g->at + PMC_HEAD; at < pmc_split_at(g, 0); at++) {
            g->uncalibrated |= cost[at] == UINT64_MAX;
            if (cost[at] == UINT64_MAX) cost[at] = 0;
        }
}

// Measures the library's own cost. It also runs every path once, so that none faults in a page later.
static void pmc_calibrate(pmc *p) {
    const size_t pair = (size_t)p->word_count;
    if (!PMC_LINUX || p->options.pid || p->options.cpu) return;
    memset(p->costs, 0xff, PMC_CALLS * PMC_CALLS * pair * sizeof *p->costs);
    p->resumed[0] = UINT64_MAX;
    p->calibrating = true;
    for (int round = 0; round < 16; round++) {
        pmc_begin(p, "-");
        pmc_end(p, "-");
    }
    pmc_view_node(p, &p->nodes[1], PMC_VIEW_LEAST, p->overhead);
    p->overhead->subtracted = false;
    for (int round = 0; round < (p->subtracts ? 16 : 1); round++)
        pmc_call_every_pair(p, "-", UINT64_MAX);
    for (size_t i = 0; i < PMC_CALLS * PMC_CALLS; i++)
        if (i != PMC_CALL_STOP * PMC_CALLS + PMC_CALL_STOP) pmc_fill_costs(p, p->costs + i * pair);
    p->calibrating = false;
    p->top = p->frames;
    p->overflow = 0;
    pmc_clear_regions(p);
}

static bool pmc_check_strict(const pmc *p, pmc_error *error) {
    for (const pmc_item *item = p->items; p->options.strict && item < p->items + p->item_count; item++) {
        const pmc_counter *counter = &p->counters[item->counter];
        if (item->metric || counter->status == PMC_EXACT) continue;
        return PMC_FAIL(error, counter->status == PMC_DENIED ? PMC_ERROR_DENIED : PMC_ERROR_UNSUPPORTED,
                        "%s: %s", item->name, counter->why);
    }
    return true;
}

static bool pmc_read_list(pmc *p, const char *events, pmc_error *error) {
    const char *given = p->options.env ? pmc_sys_variable(p->options.env) : NULL;
    pmc_error cause;
    if (!given || !*pmc_skip_space(given)) return pmc_add_list(p, events ? events : PMC_DEFAULT_LIST, error);
    return pmc_add_list(p, given, &cause) ||
           PMC_FAIL(error, cause.code, "$%s: %s", p->options.env, cause.message);
}

static bool pmc_set_up(pmc *p, const char *events, pmc_error *error) {
    if (!pmc_find_machine(&p->machine, p->options.cpu, error) || !pmc_read_list(p, events, error))
        return false;
    if (!pmc_find_tasks(p, error)) return false;
    pmc_claim_thread(p);
    if (p->machine.live) pmc_probe_counters(p);
    if (!p->fatal && (!pmc_check_strict(p, error) || !pmc_plan(p, error))) return false;
    if (p->fatal) return pmc_fail_system(p, p->fatal, error);
    if (!pmc_make_pool(p, error) || (p->machine.live && !pmc_open_groups(p, error))) return false;
    pmc_find_late_tasks(p);
    pmc_calibrate(p);
    return true;
}

// A forked child has no perf pages, and may have mapped something else there. It only drops its descriptors.
PMC_API void pmc_close(pmc *p) {
    if (!p) return;
    const bool forked = pmc_is_forked(p);
    for (const pmc_group *g = p->groups; p->pool && g < p->groups + p->all_groups; g++)
        for (pmc_part *part = g->parts; part < g->parts + g->part_count; part++) {
            if (!forked) pmc_unmap_part(part);
            pmc_close_all(part->fds, p->task_count * part->members.count);
        }
    if (p->owner != &p->nobody) pmc_sys_unmap(p->owner);
    if (p->pool) PMC_FREE(p->pool);
    if (p->tasks) PMC_FREE(p->tasks);
    PMC_FREE(p);
}

static pmc *pmc_open_once(const char *events, const pmc_options *options, pmc_error *error) {
    pmc *p = (pmc *)pmc_allocate(sizeof(pmc), error);
    if (!p) return NULL;
    if (options) p->options = *options;
    p->max_regions = p->options.max_regions ? p->options.max_regions : (int)PMC_DEFAULT_REGIONS;
    p->subtracts = p->options.subtract_overhead;
    p->owner = p->quick = &p->nobody;
    if (pmc_set_up(p, events, error)) return p;
    pmc_close(p);
    return NULL;
}

PMC_API pmc *pmc_open(const char *events, const pmc_options *options, pmc_error *error) {
    pmc_clear(error);
    if (options && !pmc_check_options(options, error)) return NULL;
    for (int tries = 1;; tries++) {
        pmc *p = pmc_open_once(events, options, error);
        if (!p || !p->late || tries == 5) return p;
        pmc_close(p);
    }
}

// [values] words into values with a status

#define PMC_CROWDED(cause) \
    { "scaled up from part of the time: " cause, "it never ran in this time: " cause }

// By pmc_crowding: why a group ran only part of the time, and why it never ran.
static const char *const pmc_crowded[][2] = {
    PMC_CROWDED("another program or handle is using the counters"),
    PMC_CROWDED("there are more events than counters, so groups take turns; ask for fewer, or use pmc_bench"),
    PMC_CROWDED(
        "some events are tied to the same counter, so groups take turns; pmc_bench counts each in full"),
    PMC_CROWDED(
        "some events need the same extra register, so groups take turns; pmc_bench counts each in full"),
    PMC_CROWDED(
        "the NMI watchdog or another pinned event holds a counter; sysctl kernel.nmi_watchdog=0 frees it"),
};

// Differences of times can fall a little below zero.
static uint64_t pmc_word(const pmc_counts *counts, int at) {
    return counts->internal.words[at] >> 63 ? 0 : counts->internal.words[at];
}

static int pmc_groups_in(const pmc_counts *counts) {
    const pmc *p = counts->internal.handle;
    return counts->internal.kind >= PMC_KIND_MEDIAN ? p->all_groups : p->group_count;
}

static int pmc_items_in(const pmc_counts *counts) {
    const pmc *p = counts->internal.handle;
    return p->item_count + (pmc_groups_in(counts) > p->group_count);
}

static uint64_t pmc_time_on(const pmc_counts *counts, const pmc_group *g, unsigned types) {
    uint64_t time = 0;
    for (int type = 0; type < g->part_count && g->part_count > 1; type++)
        if (types >> type & 1) time += pmc_word(counts, pmc_split_at(g, type));
    return time;
}

// The group that has most of a set, and of those the one that ran longest; -1 if none has any.
static int pmc_best_group(const pmc_counts *counts, const pmc_set *set) {
    const pmc *p = counts->internal.handle;
    uint64_t longest = 0;
    int best = -1, most = 0;
    for (int i = 0; i < pmc_groups_in(counts); i++) {
        const pmc_group *g = &p->groups[i];
        uint64_t ran = pmc_running(counts->internal.words + g->at);
        int has = 0;
        if (ran >> 63 || counts->internal.words[0] >> i & 1) ran = 0;
        if (ran && counts->internal.kind == PMC_KIND_MEDIAN)
            ran = 1; // the first pass is the one that is timed
        for (int member = 0; member < pmc_least(set->count, PMC_GROUP_SIZE); member++)
            has += pmc_slot(&g->members, set->at[member]) >= 0;
        if (has > most || (has && has == most && ran > longest)) best = i, most = has, longest = ran;
    }
    return best;
}

static pmc_term pmc_unread(const pmc *p) {
    return pmc_no_term(PMC_NOT_COUNTED,
                       pmc_is_forked(p) ? "the handle counts the parent process; open another after fork"
                       : p->options.from_exec
                           ? "the process has not called exec, or its counters could not be read"
                           : "the counters could not be read, the thread that opened them has ended, or a "
                             "benchmark had switched them off");
}

// A count with what its group's times say about it.
static pmc_term pmc_scale(const pmc_counts *counts, const pmc_group *g, uint64_t raw) {
    const uint64_t enabled = pmc_word(counts, g->at), missed = pmc_word(counts, g->at + 1);
    // In a benchmark the handle's own groups never take turns.
    const char *const *why = pmc_crowded[counts->internal.kind == PMC_KIND_MEDIAN ? PMC_FITS : g->crowding];
    if (missed && missed >= enabled) return pmc_no_term(PMC_NOT_COUNTED, why[1]);
    pmc_term term = pmc_number((double)raw);
    term.v.raw = raw;
    term.v.running_ns = enabled - missed;
    if (missed) {
        term.v.coverage = (double)(enabled - missed) / (double)enabled;
        if (counts->internal.kind == PMC_KIND_SUM) term.v.value /= term.v.coverage;
        pmc_doubt(&term.v, counts->internal.kind == PMC_KIND_EXTREME
                               ? "it is taken only from the calls that were counted throughout"
                               : why[0]);
    }
    if (counts->internal.kind == PMC_KIND_MEDIAN) term.v.value /= (double)counts->calls;
    return term;
}

// A count on the wanted core types. Unless the name picked them, time on the others leaves it incomplete.
static pmc_term pmc_count_on(const pmc_counts *counts, const pmc_group *g, int counter,
                             const pmc_event *want) {
    const pmc *p = counts->internal.handle;
    const unsigned opened = p->counters[counter].opened, types = want->types & opened;
    const int slot = pmc_slot(&g->members, counter);
    const uint64_t here = pmc_time_on(counts, g, types), anywhere = pmc_time_on(counts, g, ~0u);
    uint64_t raw = types == opened ? pmc_word(counts, g->at + PMC_HEAD + slot) : 0;
    if (!types) return pmc_no_term(PMC_UNSUPPORTED, "this core type cannot count the event");
    if (anywhere && !here)
        return pmc_no_term(PMC_NOT_COUNTED, "the thread did not run on a core type that counts it");
    if (counts->internal.kind == PMC_KIND_EXTREME && types != opened)
        return pmc_no_term(PMC_UNDEFINED, "extremes are not split by core type");
    if (counts->internal.kind == PMC_KIND_EXTREME &&
        counts->internal.words[g->at + PMC_HEAD + slot] == UINT64_MAX)
        return pmc_no_term(PMC_NOT_COUNTED, "no call was counted throughout");
    for (int type = 0; type < g->part_count && types != opened; type++)
        if (types >> type & 1) raw += pmc_word(counts, pmc_split_at(g, type) + 1 + slot);
    pmc_term term = pmc_scale(counts, g, raw);
    if (here == anywhere || !pmc_has_value(&term.v)) return term;
    term.v.running_ns = here;
    if (want->one_type) return term;
    term.v.coverage *= (double)here / (double)anywhere;
    pmc_doubt(&term.v, "it leaves out the time on core types that lack the event");
    return term;
}

static pmc_term pmc_count(const pmc_counts *counts, int group, int index, const pmc_event *want) {
    const pmc *p = counts->internal.handle;
    const pmc_counter *counter = &p->counters[index];
    const pmc_set alone = {1, {(uint8_t)index}};
    if (counter->status != PMC_EXACT) return pmc_no_term(counter->status, counter->why);
    if (!p->machine.live) return pmc_no_term(PMC_NOT_COUNTED, "the handle only plans, for another CPU");
    if (counts->internal.absent) return pmc_no_term(PMC_NOT_COUNTED, counts->internal.absent);
    if (counter->event.source == PMC_FROM_TSC) {
        pmc_term rate = pmc_number(p->tsc_ghz);
        pmc_doubt(&rate.v, "the time-stamp counter's rate was measured over a millisecond");
        return rate;
    }
    if (group < 0 || pmc_slot(&p->groups[group].members, index) < 0) group = pmc_best_group(counts, &alone);
    if (group < 0 || counts->internal.words[0] >> group & 1) return pmc_unread(p);
    pmc_term term = pmc_count_on(counts, &p->groups[group], index, want);
    if (!pmc_has_value(&term.v)) return term;
    term.v.value *= counter->event.codes[pmc_first_type(want->types)].scale;
    term.v.low = term.v.high = term.v.value;
    term.mode = counter->event.source == PMC_FROM_CLOCK ? 0 : counter->event.mode & (PMC_USER | PMC_KERNEL);
    if (counter->leader && counter->leader != index && want->types & 1)
        pmc_doubt(&term.v, "the slots register holds 8-bit fractions, so its shares are estimates");
    if (counts->subtracted && counts->internal.kind < PMC_KIND_MEDIAN && p->groups[group].uncalibrated)
        pmc_doubt(&term.v, "its group had no counters when the handle opened, so the overhead is left in");
    if (p->late && counter->event.source != PMC_FROM_CLOCK)
        pmc_doubt(&term.v,
                  "the process kept starting threads while the handle opened, so some may be missed");
    if (counts->internal.estimate) pmc_doubt(&term.v, counts->internal.estimate);
    return term;
}

// Evaluates a formula with its events taken from one group, as far as one has them.
static pmc_term pmc_formula_value(const pmc_context *outer, const char *formula) {
    const pmc_counts *counts = (const pmc_counts *)outer->source;
    const pmc *p = counts->internal.handle;
    pmc_context context = *outer;
    pmc_set all = {0, {0}}, own = {0, {0}};
    if (p->all_groups > 2 && pmc_length(formula, PMC_MAX_TEXT) <= PMC_MAX_TEXT) {
        pmc_gather(p, formula, context.sense, true, &all);
        pmc_gather(p, formula, context.sense, false, &own);
        int group = outer->group >= 0 ? outer->group : pmc_best_group(counts, &all);
        bool whole = group >= 0 &&
                     pmc_union(p, p->groups[group].members, &all).count == p->groups[group].members.count;
        context.group = whole ? group : pmc_best_group(counts, &own);
    }
    return pmc_evaluate(&context, formula);
}

static pmc_term pmc_metric_on(const pmc_context *outer, const pmc_metric *metric, int type) {
    const pmc_pmu *pmu = &outer->machine->pmus[type];
    const pmc_formula *formula = pmc_find_formula(metric, pmu);
    pmc_context context = *outer;
    if (!formula) return pmc_no_term(PMC_UNSUPPORTED, pmc_why_no_formula());
    if (*formula->kinds) context.sense.types = 1u << type;
    pmc_term term = pmc_formula_value(&context, formula->text);
    const pmc_counts *counts = (const pmc_counts *)outer->source;
    if (pmc_equal(metric->name, "cpu-utilisation") && counts->internal.kind == PMC_KIND_SUM &&
        pmc_has_value(&term.v) &&
        pmc_evaluate(&context, "duration_time").v.value < 1e5 * (double)counts->calls)
        pmc_doubt(&term.v,
                  "task-clock includes its own read() and wall time does not, which shows below 100 us");
    if (outer->machine->smt && pmc_after(metric->set, "topdown") && pmc_is_kind(pmu, PMC_TO_SKL))
        pmc_doubt(&term.v, "SMT is on, and this holds only while the core's other thread is idle");
    return term;
}

// Where core types have formulas of their own, a metric is their mean, weighted by the time on each.
static pmc_term pmc_metric_value(const pmc_context *context, const pmc_metric *metric) {
    const pmc_counts *counts = (const pmc_counts *)context->source;
    const pmc *p = counts->internal.handle;
    const unsigned types = pmc_metric_types(&p->machine, metric, context->sense.types);
    pmc_term mean = pmc_number(0);
    double covered = 0, total = 0;
    const int first = pmc_first_type(types);
    int visited = 0;
    if (!types) return pmc_no_term(PMC_UNSUPPORTED, pmc_why_no_formula());
    if (counts->internal.kind == PMC_KIND_EXTREME)
        return pmc_no_term(PMC_UNDEFINED, "a metric comes from totals, not from extremes");

    if (context->sense.types == 1u << first || !*pmc_find_formula(metric, &p->machine.pmus[first])->kinds)
        return pmc_metric_on(context, metric, first);
    for (int type = 0; type < p->machine.count; type++) {
        double time = 0;
        for (int i = 0; i < p->group_count; i++)
            time += (double)pmc_time_on(counts, &p->groups[i], 1u << type);
        if (!(time > 0)) continue;
        pmc_term term = pmc_metric_on(context, metric, type);
        total += time;
        visited++;
        if (!pmc_has_value(&term.v)) continue;
        mean = pmc_combine(mean, '+', pmc_combine(term, '*', pmc_number(time)));
        covered += time;
    }
    if (!(covered > 0)) return pmc_metric_on(context, metric, first);
    mean = pmc_combine(mean, '/', pmc_number(covered));
    mean.v.coverage *= covered / total;
    if (visited > 1) pmc_doubt(&mean.v, "it is the mean, by time, of the core types that have the metric");
    return mean;
}

// A metric without modifiers takes the mode that it was listed with.
static const pmc_item *pmc_find_listed_metric(const pmc *p, const pmc_metric *metric, pmc_sense *sense) {
    const pmc_item *exact = NULL;
    for (const pmc_item *item = p->items; item < p->items + p->item_count && !exact; item++) {
        if (item->metric != metric || (sense->mode && sense->mode != item->sense.mode)) continue;
        sense->mode = item->sense.mode;
        if (item->sense.types == sense->types) exact = item;
    }
    return exact;
}

static pmc_term pmc_named_value(const pmc_context *outer, const char *name) {
    const pmc_counts *counts = (const pmc_counts *)outer->source;
    const pmc *p = counts->internal.handle;
    pmc_context context = *outer;
    pmc_event want;
    const pmc_metric *metric = pmc_name_metric(&p->machine, name, &context.sense);
    if (metric) pmc_find_listed_metric(p, metric, &context.sense);
    if (metric) return pmc_metric_value(&context, metric);
    if (pmc_find_set(name))
        return pmc_no_term(PMC_UNDEFINED, "that is a set of metrics; ask for one of them");
    if (!pmc_meaning(p, name, &want)) return pmc_no_term(PMC_UNDEFINED, "no event or metric has that name");
    pmc_narrow(&want, &p->machine, context.sense);
    const pmc_item *item = pmc_find_event(p, pmc_items_in(counts), &want);
    if (!item)
        return pmc_no_term(PMC_UNDEFINED,
                           "the event, or one that the metric needs, is not in the handle's list");
    return pmc_count(counts, context.group, item->counter, &want);
}

static pmc_context pmc_context_of(const pmc_counts *counts) {
    const pmc_machine *m = &counts->internal.handle->machine;
    const pmc_context context = {m, {pmc_all_types(m), 0}, -1, pmc_named_value, counts};
    return context;
}

// What a comparison keeps for each item, in place of counts.
typedef struct pmc_outcome {
    double ratio, low, high, a, b;
    const char *why;
    float coverage;
    uint8_t status, verdict;
} pmc_outcome;

typedef char
    pmc_outcomes_fit[sizeof(pmc_outcome) * (PMC_MAX_EVENTS + 1) <= PMC_WORDS * sizeof(uint64_t) ? 1 : -1];

static pmc_value pmc_outcome_value(const pmc_counts *counts, int index) {
    pmc_outcome o;
    memcpy(&o, (const char *)counts->internal.words + (size_t)index * sizeof o, sizeof o);
    pmc_value v = {o.ratio, 0,   (double)o.coverage,    (pmc_status)o.status, o.why, 0, o.low, o.high,
                   o.a,     o.b, (pmc_verdict)o.verdict};
    return v;
}

// An item's value, on one core type or, for -1, as it was listed.
static pmc_value pmc_item_value(const pmc_counts *counts, int index, int type) {
    const pmc *p = counts->internal.handle;
    const pmc_item *item = &p->items[index];
    pmc_context context = pmc_context_of(counts);
    pmc_event want = p->counters[item->counter].event;
    if (counts->internal.kind == PMC_KIND_RATIO) return pmc_outcome_value(counts, index);
    if (item->metric) context.sense = item->sense;
    if (type >= 0) context.sense.types = 1u << type;
    want.one_type = item->one_type;
    pmc_narrow(&want, &p->machine, context.sense);
    pmc_value v = (item->metric ? pmc_metric_value(&context, item->metric)
                                : pmc_count(counts, -1, item->counter, &want))
                      .v;
    if (!counts->samples || type >= 0 || !pmc_has_value(&v)) return v;
    memcpy(&v.low, &counts->internal.words[PMC_SAMPLE_WORDS + 2 * index], sizeof v.low);
    memcpy(&v.high, &counts->internal.words[PMC_SAMPLE_WORDS + 2 * index + 1], sizeof v.high);
    return v;
}

// The item that a key names, whole, or NULL.
static const pmc_item *pmc_find_item(const pmc_counts *counts, const char *name) {
    const pmc *p = counts->internal.handle;
    pmc_sense sense = {pmc_all_types(&p->machine), 0};
    const pmc_metric *metric = pmc_name_metric(&p->machine, name, &sense);
    pmc_event want;
    if (metric) return pmc_find_listed_metric(p, metric, &sense);
    const pmc_item *item =
        pmc_meaning(p, name, &want) ? pmc_find_event(p, pmc_items_in(counts), &want) : NULL;
    return item && p->counters[item->counter].event.types == want.types ? item : NULL;
}

PMC_API pmc_value pmc_get(const pmc_counts *counts, const char *key) {
    char name[PMC_NAME_SIZE];
    pmc_event event;
    if (!counts || !counts->internal.handle)
        return pmc_private_no_value(PMC_UNDEFINED, "there is no handle, so nothing was counted");
    if (!key) return pmc_private_no_value(PMC_UNDEFINED, "the key is NULL");
    const pmc *p = counts->internal.handle;
    const pmc_context context = pmc_context_of(counts);
    const bool short_enough = pmc_take_name(name, key);
    const pmc_item *item = short_enough && counts->samples ? pmc_find_item(counts, name) : NULL;
    if (item) return pmc_item_value(counts, (int)(item - p->items), -1);
    if (counts->internal.kind == PMC_KIND_RATIO)
        return pmc_private_no_value(PMC_UNDEFINED,
                                    "a comparison has only the events and metrics in the handle's list");
    // Terms and labels need not look like names in a formula.
    pmc_sense sense = context.sense;
    if (short_enough && (pmc_meaning(p, name, &event) || pmc_name_metric(&p->machine, name, &sense)))
        return pmc_named_value(&context, name).v;
    return pmc_formula_value(&context, key).v;
}

static pmc_entry pmc_event_entry(const char *name, const pmc_event *e) {
    const bool time = e->source == PMC_FROM_CLOCK || pmc_is_kernel_clock(e);
    const pmc_entry entry = {name, "", "", time ? "ns" : e->source == PMC_FROM_TSC ? "GHz" : "", ""};
    return entry;
}

static pmc_entry pmc_metric_entry(const pmc_metric *metric, const pmc_formula *formula) {
    const pmc_entry entry = {metric->name, "", formula ? formula->text : "?", metric->unit, metric->caveat};
    return entry;
}

static pmc_entry pmc_item_entry(const pmc *p, const pmc_item *item) {
    if (!item->metric) return pmc_event_entry(item->name, &p->counters[item->counter].event);
    const unsigned types = pmc_metric_types(&p->machine, item->metric, item->sense.types);
    const pmc_pmu *pmu = &p->machine.pmus[pmc_first_type(types)];
    pmc_entry entry = pmc_metric_entry(item->metric, types ? pmc_find_formula(item->metric, pmu) : NULL);
    entry.name = item->name;
    return entry;
}

PMC_API bool pmc_get_at(const pmc_counts *counts, int index, pmc_entry *entry, pmc_value *value) {
    if (!counts || !counts->internal.handle || index < 0 || index >= pmc_items_in(counts)) return false;
    if (entry) *entry = pmc_item_entry(counts->internal.handle, &counts->internal.handle->items[index]);
    if (value) *value = pmc_item_value(counts, index, -1);
    return true;
}

// [offline] encode, eval and listings, for any CPU

PMC_API bool pmc_encode(const char *name, const char *cpu, pmc_encoding *encoding, pmc_error *error) {
    char trimmed[PMC_NAME_SIZE];
    pmc_machine m;
    pmc_parser ps;
    pmc_sense sense = {0, 0};
    pmc_clear(error);
    if (!name || !encoding)
        return PMC_FAIL(error, PMC_ERROR_ARGUMENT, "pmc_encode needs a name and an encoding to fill");
    memset(encoding, 0, sizeof *encoding);
    if (!pmc_take_name(trimmed, name))
        return PMC_FAIL(error, PMC_ERROR_ARGUMENT, "the name is longer than %d bytes", PMC_MAX_NAME);
    if (!pmc_find_machine(&m, cpu, error)) return false;
    if (pmc_name_metric(&m, trimmed, &sense) || pmc_find_set(trimmed))
        return PMC_FAIL(error, PMC_ERROR_ARGUMENT,
                        "%s is a metric, not an event; pmc_describe shows its events", trimmed);
    if (!pmc_resolve(&ps, &m, trimmed, error)) return false;
    const int type = pmc_first_type(ps.event.types);
    if (!ps.event.types || ps.event.source >= PMC_FROM_CLOCK)
        return PMC_FAIL(error, PMC_ERROR_UNSUPPORTED, "%s: %s", trimmed,
                        ps.event.types ? "it is read from a clock, not from the kernel's events" : ps.why);
    if (type && !ps.event.one_type)
        return PMC_FAIL(error, PMC_ERROR_UNSUPPORTED, "%s: the big core lacks it; write %s/%s/", trimmed,
                        m.pmus[type].name, trimmed);
    pmc_settle_mode(&ps.event, PMC_USER);
    if (ps.event.source != PMC_FROM_CORE) m.count = 1;
    const pmc_attr attr = pmc_make_attr(&m, &ps.event, type);
    const bool software = ps.event.source != PMC_FROM_CORE && ps.pmus != &ps.other;
    pmc_append(encoding->pmu, sizeof encoding->pmu, "%s", software ? "software" : ps.pmus[type].name);
    encoding->type = attr.type;
    encoding->config = attr.config;
    encoding->config1 = attr.config1;
    encoding->config2 = attr.config2;
    encoding->exclude_user = (attr.flags & PMC_ATTR_NO_USER) != 0;
    encoding->exclude_kernel = (attr.flags & PMC_ATTR_NO_KERNEL) != 0;
    encoding->exclude_hv = (attr.flags & PMC_ATTR_NO_HYPERVISOR) != 0;
    return true;
}

typedef struct pmc_supplied {
    const char *const *names;
    const double *values;
    int count;
} pmc_supplied;

// Looks among the caller's names for an event in any spelling, or for a name of the caller's own.
static pmc_term pmc_supplied_event(const pmc_context *context, const char *name) {
    const pmc_supplied *supplied = (const pmc_supplied *)context->source;
    char given[PMC_NAME_SIZE];
    pmc_parser want, have;
    const bool known = pmc_resolve(&want, context->machine, name, NULL);
    if (known) pmc_narrow(&want.event, context->machine, context->sense);
    for (int i = 0; i < supplied->count; i++) {
        if (!supplied->names[i] || !pmc_take_name(given, supplied->names[i])) continue;
        const bool event = pmc_resolve(&have, context->machine, given, NULL);
        pmc_settle_mode(&have.event, PMC_USER);
        if (!(known && event ? pmc_covers(context->machine, &have.event, &want.event)
                             : pmc_same(given, name)) &&
            !(event && pmc_same(have.label, name)))
            continue;
        if (!pmc_is_finite(&supplied->values[i]))
            return pmc_no_term(PMC_NOT_COUNTED, "a count that was supplied is not a number");
        pmc_term term = pmc_number(supplied->values[i]);
        if (event && have.event.source < PMC_FROM_CLOCK)
            term.mode = have.event.mode & (PMC_USER | PMC_KERNEL);
        if (term.v.value >= 0 && term.v.value < 18e18) term.v.raw = (uint64_t)term.v.value;
        return term;
    }
    if (known && !want.event.types) return pmc_no_term(PMC_UNSUPPORTED, "this CPU has no such event");
    return pmc_no_term(PMC_UNDEFINED, known ? "an event that it needs was not supplied"
                                            : "no event, metric or supplied count has that name");
}

static pmc_term pmc_supplied_value(const pmc_context *outer, const char *name) {
    pmc_context context = *outer;
    const pmc_metric *metric = pmc_name_metric(outer->machine, name, &context.sense);
    if (!metric) return pmc_supplied_event(outer, name);
    const int type = pmc_first_type(context.sense.types);
    const pmc_formula *formula =
        context.sense.types ? pmc_find_formula(metric, &outer->machine->pmus[type]) : NULL;
    if (!formula) return pmc_no_term(PMC_UNSUPPORTED, pmc_why_no_formula());
    context.sense.types = 1u << type;
    return pmc_evaluate(&context, formula->text);
}

PMC_API pmc_value pmc_eval(const char *key, const char *cpu, const char *const *names, const double *values,
                           int count) {
    const pmc_supplied supplied = {names, values, count};
    char name[PMC_NAME_SIZE];
    pmc_machine m;
    pmc_parser ps;
    if (!key || count < 0 || (count && (!names || !values)))
        return pmc_private_no_value(PMC_UNDEFINED,
                                    "pmc_eval needs a key, and as many names and values as it is told");
    if (!pmc_find_machine(&m, cpu, NULL))
        return pmc_private_no_value(PMC_UNDEFINED,
                                    cpu ? "unknown CPU; name it as in GenuineIntel-6-55-4 or skylakex"
                                        : "sysfs could not be read");
    const pmc_context context = {&m, {pmc_all_types(&m), 0}, -1, pmc_supplied_value, &supplied};
    const bool event = pmc_take_name(name, key) && pmc_resolve(&ps, &m, name, NULL);
    return (event ? pmc_supplied_event(&context, name) : pmc_evaluate(&context, key)).v;
}

typedef struct pmc_listing {
    pmc_machine machine;
    pmc_list_callback *each;
    void *user;
    int type;
    bool stopped;
} pmc_listing;

static bool pmc_begin_listing(pmc_listing *listing, const char *cpu, pmc_list_callback *each, void *user,
                              pmc_error *error) {
    pmc_clear(error);
    listing->each = each;
    listing->user = user;
    listing->type = -1;
    listing->stopped = false;
    if (!each) return PMC_FAIL(error, PMC_ERROR_ARGUMENT, "a listing needs a callback");
    return pmc_find_machine(&listing->machine, cpu, error);
}

static void pmc_list_entry(pmc_listing *listing, pmc_entry entry) {
    if (listing->type >= 0) entry.pmu = listing->machine.pmus[listing->type].name;
    listing->stopped = listing->stopped || !listing->each(listing->user, &entry);
}

// Lists a name if it has a code on the core type in hand.
static void pmc_list_event(void *user, const char *name) {
    pmc_listing *listing = (pmc_listing *)user;
    pmc_parser ps;
    if (listing->stopped || !pmc_resolve(&ps, &listing->machine, name, NULL)) return;
    if (listing->type < 0 || ps.event.types >> listing->type & 1)
        pmc_list_entry(listing, pmc_event_entry(name, &ps.event));
}

static void pmc_list_sysfs_event(void *user, const char *name) {
    pmc_builtin builtin;
    for (int i = 0; pmc_builtin_at(i, &builtin); i++)
        if (pmc_has_word(builtin.names, name)) return;
    if (strlen(name) <= PMC_MAX_NAME && !strchr(name, '.')) pmc_list_event(user, name);
}

static void pmc_list_type(pmc_listing *listing) {
    const pmc_pmu *pmu = &listing->machine.pmus[listing->type];
    char text[PMC_NAME_SIZE] = "";
    pmc_row row;
    const bool table = PMC_HAS_TABLE && pmu->core >= 0;
    for (int i = 0; !table && listing->machine.vendor == PMC_INTEL &&
                    i < pmc_architectural_count(&listing->machine, pmu);
         i++)
        pmc_list_event(listing, pmc_architecturals[i].name);
    for (pmc_rewind(&row, 0); table && pmc_next_row(&row);)
        if (row.cores >> pmu->core & 1) pmc_list_event(listing, row.name);
    pmc_append(text, sizeof text, PMC_DEVICES "/%s/events", pmu->name);
    if (pmu->in_sysfs)
        pmc_note_trouble(&listing->machine.trouble, pmc_sys_list(text, pmc_list_sysfs_event, listing));
    for (const char *words = PMC_SLOTS_NAMES; !pmu->in_sysfs && pmc_next_word(&words, text);)
        pmc_list_event(listing, text);
}

PMC_API bool pmc_list_events(const char *cpu, pmc_list_callback *each, void *user, pmc_error *error) {
    pmc_listing listing;
    pmc_builtin builtin;
    if (!pmc_begin_listing(&listing, cpu, each, user, error)) return false;
    for (int i = 0; pmc_builtin_at(i, &builtin); i++) {
        builtin.names[strcspn(builtin.names, " ")] = 0;
        pmc_list_event(&listing, builtin.names);
    }
    for (listing.type = 0; listing.type < listing.machine.count; listing.type++)
        pmc_list_type(&listing);
    return !listing.machine.trouble || pmc_fail_sysfs(error, listing.machine.trouble);
}

PMC_API bool pmc_list_metrics(const char *cpu, pmc_list_callback *each, void *user, pmc_error *error) {
    pmc_listing listing;
    if (!pmc_begin_listing(&listing, cpu, each, user, error)) return false;
    for (const pmc_metric *metric = pmc_metrics; metric < pmc_metrics + PMC_LENGTH(pmc_metrics); metric++)
        for (int type = 0; type < listing.machine.count; type++) {
            const pmc_formula *formula = pmc_find_formula(metric, &listing.machine.pmus[type]);
            if (!formula || (type && !*formula->kinds)) continue;
            listing.type = *formula->kinds ? type : -1;
            pmc_list_entry(&listing, pmc_metric_entry(metric, formula));
        }
    return true;
}

// [bench] passes, samples and medians
//
// A round takes one sample of each function in every pass, so that drift reaches all passes alike. A pass is
// one hardware group, with the others switched off. Time and software events are read in the first.

enum { PMC_MOST_SAMPLES = 1000 };
enum { PMC_DEFAULT_SAMPLES = 94 }; // a size at which the sign test's level is nearly the full 5%

// What a round samples. The loops run an empty function, without set-up and with.
enum { PMC_TRACK_A, PMC_TRACK_B, PMC_TRACK_LOOP, PMC_TRACK_SET_UP_LOOP, PMC_TRACKS };

typedef struct pmc_rig {
    pmc *p;
    pmc_bench_options options;
    pmc_work works[PMC_TRACKS]; // a track that is not in use has no `run`
    int passes[PMC_MAX_GROUPS], pass_count;
    int rounds;
    uint64_t began, budget;
    uint64_t *rows;      // by track and round
    double *numbers;     // one for each round
    pmc_counts *scratch; // three of them, followed by the rows and the numbers
} pmc_rig;

PMC_APART static void pmc_do_nothing(void *user) {
    (void)user;
}

static uint64_t *pmc_row_of(const pmc_rig *rig, int track, int round) {
    return rig->rows + (size_t)(track * rig->options.samples + round) * (size_t)rig->p->all_words;
}

static int pmc_baseline(const pmc_rig *rig, int track) {
    return rig->works[track].setup ? PMC_TRACK_SET_UP_LOOP : PMC_TRACK_LOOP;
}

// The groups that a pass reads, from the outside in.
static int pmc_pass_groups(const pmc_rig *rig, int pass, int groups[PMC_MAX_GROUPS]) {
    int count = 0;
    for (int i = 0; i < rig->p->all_groups && pass == 0; i++)
        if (rig->p->groups[i].source != PMC_FROM_CORE) groups[count++] = i;
    if (pass < rig->pass_count) groups[count++] = rig->passes[pass];
    return count;
}

// An empty function goes through the very same code, so subtracting its counts leaves only the work.
PMC_APART static void pmc_take_sample(const pmc_rig *rig, const pmc_work *work, int pass, uint64_t *row) {
    pmc *p = rig->p;
    void (*volatile run)(void *) = work->run;
    const uint64_t iterations = rig->options.iterations, stretches = work->setup ? iterations : 1;
    const bool direct = pmc_is_direct(p);
    uint64_t *from = rig->scratch[1].internal.words, *to = rig->scratch[2].internal.words;
    int groups[PMC_MAX_GROUPS], count = pmc_pass_groups(rig, pass, groups);
    for (uint64_t stretch = 0; stretch < stretches; stretch++) {
        if (work->setup) work->setup(work->user);
        from[0] = to[0] = 0;
        for (int i = 0; i < count; i++)
            pmc_read_groups(p, groups[i], groups[i] + 1, PMC_INWARD, direct, from);
        for (uint64_t left = iterations / stretches; left; left--)
            run(work->user);
        for (int i = count - 1; i >= 0; i--)
            pmc_read_groups(p, groups[i], groups[i] + 1, PMC_OUTWARD, direct, to);
        row[0] |= from[0] | to[0];
        for (int i = 0; i < count; i++) {
            const pmc_group *g = &p->groups[groups[i]];
            for (int at = g->at; at < g->at + pmc_group_words(g); at++)
                row[at] += to[at] - from[at];
        }
    }
}

static uint64_t pmc_time_works(const pmc_rig *rig) {
    uint64_t longest = 0;
    for (int track = PMC_TRACK_A; track <= PMC_TRACK_B && rig->works[track].run; track++) {
        uint64_t began = PMC_SYS_CLOCK();
        pmc_take_sample(rig, &rig->works[track], 0, rig->scratch->internal.words);
        uint64_t took = PMC_SYS_CLOCK() - began;
        if (took > longest) longest = took;
    }
    return longest;
}

// Doubles the iterations until a sample is long enough, which also warms caches and predictors up.
static void pmc_warm_up(pmc_rig *rig) {
    const uint64_t given = rig->options.iterations;
    const uint64_t share = rig->budget / (uint64_t)(rig->options.samples * (rig->pass_count + 1) * 6);
    const uint64_t target = share < 700000 ? share : 700000;
    rig->options.iterations = 1;
    bool slow = pmc_time_works(rig) > rig->budget / 8;
    // A first call may be slow only because it sets something up. Then the budget begins anew.
    if (slow && !given && pmc_time_works(rig) < target) slow = false, rig->began = PMC_SYS_CLOCK();
    while (!given && !slow && pmc_time_works(rig) < target && rig->options.iterations < PMC_BIT(24))
        rig->options.iterations *= 2;
    if (given) rig->options.iterations = given;
}

static bool pmc_toss(uint64_t *state) {
    uint64_t z = *state += UINT64_C(0x9e3779b97f4a7c15); // SplitMix64
    z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    return (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb) >> 63 != 0;
}

static bool pmc_switch_pass(const pmc_rig *rig, int pass, bool on) {
    return rig->pass_count < 2 || pmc_switch_group(rig->p, &rig->p->groups[rig->passes[pass]], on);
}

static bool pmc_run_round(pmc_rig *rig) {
    for (int pass = 0; pass == 0 || pass < rig->pass_count; pass++) {
        const int first = pmc_toss(&rig->options.seed) ? PMC_TRACK_B : PMC_TRACK_A;
        const int order[PMC_TRACKS] = {PMC_TRACK_LOOP, PMC_TRACK_SET_UP_LOOP, first,
                                       PMC_TRACK_A + PMC_TRACK_B - first};
        if (!pmc_switch_pass(rig, pass, true)) return false;
        for (int i = 0; i < PMC_TRACKS; i++)
            if (rig->works[order[i]].run)
                pmc_take_sample(rig, &rig->works[order[i]], pass, pmc_row_of(rig, order[i], rig->rounds));
        if (!pmc_switch_pass(rig, pass, false)) return false;
    }
    rig->rounds++;
    return true;
}

static bool pmc_goes_on(const pmc_rig *rig) {
    double by_time = (double)(PMC_SYS_CLOCK() - rig->began) / (double)rig->budget;
    double by_rounds = (double)rig->rounds / rig->options.samples;
    double done = by_time >= 1 ? 1 : by_time > by_rounds ? by_time : by_rounds;
    return (!rig->options.progress || rig->options.progress(rig->options.user, done)) && done < 1;
}

static bool pmc_run_rounds(pmc_rig *rig) {
    bool switched = true;
    pmc_warm_up(rig);
    for (int pass = 0; pass < rig->pass_count; pass++)
        switched &= pmc_switch_pass(rig, pass, false);
    while (switched && (switched = pmc_run_round(rig)) != false && pmc_goes_on(rig))
        continue;
    for (int pass = 0; pass < rig->pass_count && rig->pass_count > 1; pass++) {
        switched &= pmc_switch_pass(rig, pass, true);
        pmc_spoil(rig->p, PMC_BIT(rig->passes[pass]));
    }
    return switched;
}

static int pmc_by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// Sorts the numbers. The lower of two middle ones is taken, so that a median is a value that was seen.
static double pmc_median(double *numbers, int count) {
    qsort(numbers, (size_t)count, sizeof *numbers, pmc_by_size);
    return count ? numbers[(count - 1) / 2] : 0;
}

// The share of a sample's time that a word was counted for; 0 if the sample tells nothing about it.
static double pmc_share(const pmc_rig *rig, const uint64_t *row, int group, int at) {
    const pmc_group *g = &rig->p->groups[group];
    const uint64_t enabled = row[g->at], missed = row[g->at + 1];
    if (row[0] >> group & 1 || (missed && (int64_t)missed >= (int64_t)enabled)) return 0;
    for (int type = 0; at >= pmc_split_at(g, 0) && type < g->part_count; type++)
        if (at >= pmc_split_at(g, type) && at < pmc_split_at(g, type + 1) &&
            2 * row[pmc_split_at(g, type)] <= enabled - missed)
            return 0;
    return missed ? (double)(enabled - missed) / (double)enabled : 1;
}

static uint64_t pmc_median_word(const pmc_rig *rig, int track, int group, int at) {
    int count = 0;
    for (int round = 0; round < rig->rounds; round++) {
        const uint64_t *row = pmc_row_of(rig, track, round);
        if (pmc_share(rig, row, group, at) > 0) rig->numbers[count++] = (double)row[at];
    }
    return (uint64_t)pmc_median(rig->numbers, count);
}

// Scales each sample that another program cut into, and takes the empty loop's median off it.
static void pmc_net_samples(const pmc_rig *rig, int track, int group, int at, uint64_t overhead) {
    for (int round = 0; round < rig->rounds; round++) {
        uint64_t *row = pmc_row_of(rig, track, round);
        double share = pmc_share(rig, row, group, 0);
        if (row[at] >> 63) row[at] = 0;
        if (share > 0 && share < 1) row[at] = (uint64_t)((double)row[at] / share);
        row[at] = row[at] > overhead ? row[at] - overhead : 0;
    }
}

static void pmc_blank_result(const pmc_rig *rig, int kind, pmc_counts *counts) {
    pmc_blank_counts(rig->p, kind, counts);
    counts->calls = rig->options.iterations;
    counts->subtracted = true;
}

// Counts are medians. Times are sums over the samples that were read, and give the status and the coverage.
static void pmc_summarise_group(const pmc_rig *rig, int track, int group, uint64_t *words) {
    const pmc_group *g = &rig->p->groups[group];
    const int types = g->part_count > 1 ? g->part_count : 0;
    words[0] |= PMC_BIT(group);
    for (int round = 0; round < rig->rounds; round++) {
        const uint64_t *row = pmc_row_of(rig, track, round);
        if (row[0] >> group & 1) continue;
        words[0] &= ~PMC_BIT(group);
        words[g->at] += row[g->at];
        words[g->at + 1] += row[g->at + 1];
        for (int type = 0; type < types; type++)
            if (pmc_share(rig, row, group, pmc_split_at(g, type)) > 0)
                words[pmc_split_at(g, type)] += row[pmc_split_at(g, type)];
    }
    for (int slot = 0; slot < g->members.count; slot++) {
        const uint64_t overhead =
            pmc_median_word(rig, pmc_baseline(rig, track), group, g->at + PMC_HEAD + slot);
        for (int type = -1; type < types; type++) {
            const int at = slot + (type < 0 ? g->at + PMC_HEAD : pmc_split_at(g, type) + 1);
            pmc_net_samples(rig, track, group, at, overhead);
            words[at] = pmc_median_word(rig, track, group, at);
        }
    }
}

// Whether the passes of a round typically ran different numbers of instructions.
static bool pmc_passes_differ(const pmc_rig *rig, int track) {
    int uneven = 0;
    for (int round = 0; round < rig->rounds; round++) {
        const uint64_t *row = pmc_row_of(rig, track, round);
        uint64_t least = UINT64_MAX, most = 0;
        for (int pass = 0; pass < rig->pass_count; pass++) {
            const pmc_group *g = &rig->p->groups[rig->passes[pass]];
            const int slot = pmc_slot(&g->members, PMC_OWN_INSTRUCTIONS);
            if (slot < 0 || pmc_share(rig, row, rig->passes[pass], 0) < 1) continue;
            if (row[g->at + PMC_HEAD + slot] < least) least = row[g->at + PMC_HEAD + slot];
            if (row[g->at + PMC_HEAD + slot] > most) most = row[g->at + PMC_HEAD + slot];
        }
        uneven += most > least && most - least > most / 100 + 20;
    }
    return 2 * uneven > rig->rounds;
}

// With set-up, every iteration has reads of its own, whose time can dwarf the work's.
static bool pmc_is_drowned(const pmc_rig *rig, int track, const uint64_t *words) {
    int clock = 0;
    while (rig->p->groups[clock].source != PMC_FROM_CLOCK)
        clock++;
    const int at = rig->p->groups[clock].at + PMC_HEAD;
    return rig->works[track].setup &&
           2 * words[at] < pmc_median_word(rig, pmc_baseline(rig, track), clock, at);
}

static void pmc_summarise(const pmc_rig *rig, int track, pmc_counts *counts) {
    pmc_blank_result(rig, PMC_KIND_MEDIAN, counts);
    for (int group = 0; group < rig->p->all_groups; group++)
        pmc_summarise_group(rig, track, group, counts->internal.words);
    if (pmc_is_drowned(rig, track, counts->internal.words))
        counts->warning =
            "an iteration is much shorter than the reads around it, so its times are mostly noise";
    if (pmc_passes_differ(rig, track))
        counts->warning =
            "instruction counts differ between passes by over 1%, so the passes measured different work";
}

static pmc_value pmc_sample_value(const pmc_rig *rig, int track, int round, int item) {
    pmc_blank_result(rig, PMC_KIND_MEDIAN, rig->scratch);
    memcpy(rig->scratch->internal.words, pmc_row_of(rig, track, round),
           (size_t)rig->p->all_words * sizeof(uint64_t));
    return pmc_item_value(rig->scratch, item, -1);
}

static void pmc_add_quartiles(const pmc_rig *rig, int item, pmc_counts *counts) {
    const pmc_value middle = pmc_item_value(counts, item, -1);
    double range[2] = {middle.value, middle.value};
    int count = 0;
    for (int round = 0; round < rig->rounds && pmc_has_value(&middle); round++) {
        pmc_value v = pmc_sample_value(rig, PMC_TRACK_A, round, item);
        if (pmc_has_value(&v)) rig->numbers[count++] = v.value;
    }
    pmc_median(rig->numbers, count);
    if (count && rig->numbers[count / 4] < range[0]) range[0] = rig->numbers[count / 4];
    if (count && rig->numbers[count - 1 - count / 4] > range[1])
        range[1] = rig->numbers[count - 1 - count / 4];
    memcpy(&counts->internal.words[PMC_SAMPLE_WORDS + 2 * item], range, sizeof range);
}

static bool pmc_check_bench(pmc *p, const pmc_bench_options *o, pmc_error *error) {
    if (!pmc_is_finite(&o->seconds) || o->seconds < 0 || o->seconds > 1e6)
        return PMC_FAIL(error, PMC_ERROR_ARGUMENT, "seconds must be from 0 to a million");
    if (o->samples < 0 || o->samples > PMC_MOST_SAMPLES)
        return PMC_FAIL(error, PMC_ERROR_ARGUMENT, "samples must be from 0 to %d", PMC_MOST_SAMPLES);
    if (!PMC_LINUX) return PMC_FAIL(error, PMC_ERROR_UNSUPPORTED, "counting needs Linux");
    if (p->options.pid || p->options.cpu || !pmc_may_mark(p))
        return PMC_FAIL(error, PMC_ERROR_ARGUMENT,
                        "a benchmark needs a handle that counts the calling thread");
    return true;
}

// Takes the samples. On success the caller frees `rig->scratch`, which holds them all.
static bool pmc_measure(pmc_rig *rig, pmc *p, const pmc_work *works, int count,
                        const pmc_bench_options *options, pmc_error *error) {
    memset(rig, 0, sizeof *rig);
    rig->p = p;
    if (options) rig->options = *options;
    if (!pmc_check_bench(p, &rig->options, error)) return false;
    for (int track = 0; track < count; track++) {
        const pmc_work nothing = {pmc_do_nothing, NULL, works[track].setup ? pmc_do_nothing : NULL};
        if (!works[track].run) return PMC_FAIL(error, PMC_ERROR_ARGUMENT, "the work has no function to run");
        rig->works[track] = works[track];
        rig->works[pmc_baseline(rig, track)] = nothing;
    }
    for (int i = 0; i < p->group_count; i++)
        if (p->groups[i].source == PMC_FROM_CORE) rig->passes[rig->pass_count++] = i;
    if (!rig->options.samples) rig->options.samples = PMC_DEFAULT_SAMPLES;
    const size_t samples = (size_t)rig->options.samples, words = PMC_TRACKS * samples * (size_t)p->all_words;
    rig->scratch = (pmc_counts *)pmc_allocate(3 * sizeof(pmc_counts) + (words + samples) * 8, error);
    if (!rig->scratch) return false;
    rig->rows = (uint64_t *)(void *)(rig->scratch + 3);
    rig->numbers = (double *)(void *)(rig->rows + words);
    rig->began = PMC_SYS_CLOCK();
    rig->budget = rig->options.seconds > 0 ? (uint64_t)(rig->options.seconds * 1e9) + 1 : 1000000000;
    if (!rig->options.seed) rig->options.seed = rig->began;
    if (pmc_run_rounds(rig)) return true;
    PMC_FREE(rig->scratch);
    return PMC_FAIL(error, PMC_ERROR_SYSTEM, "the kernel would not switch the counters between passes");
}

static const pmc_counts *pmc_no_result(pmc *p) {
    pmc_blank_counts(p, PMC_KIND_SUM, &p->result);
    p->result.internal.absent = "the benchmark did not run; its error says why";
    return &p->result;
}

static const pmc_counts *pmc_finish_result(const pmc_rig *rig) {
    rig->p->result.samples = rig->rounds;
    rig->p->result.passes = rig->pass_count ? rig->pass_count : 1;
    PMC_FREE(rig->scratch);
    return &rig->p->result;
}

PMC_API const pmc_counts *pmc_bench(pmc *p, pmc_work work, const pmc_bench_options *options,
                                    pmc_error *error) {
    pmc_rig rig;
    pmc_clear(error);
    if (!p) return pmc_private_no_counts();
    if (!pmc_measure(&rig, p, &work, 1, options, error)) return pmc_no_result(p);
    pmc_summarise(&rig, PMC_TRACK_A, &p->result);
    for (int item = 0; item < pmc_items_in(&p->result); item++)
        pmc_add_quartiles(&rig, item, &p->result);
    return pmc_finish_result(&rig);
}

// [compare] ratios, intervals and verdicts
//
// Each round gives one ratio of b to a, and their order in it is random. The interval is the sign test's for
// the median ratio, so it assumes nothing about the noise.

#define PMC_UNBOUNDED 1e300

static double pmc_ratio(double a, double b) {
    return a > 1e-100 ? b / a : b > a ? PMC_UNBOUNDED : b < a ? 0 : 1;
}

// How many ratios lie outside a 95% interval at each end, or -1 if there are too few for one.
static int pmc_ratios_outside(int count) {
    double chance = 1, tail = 0;
    for (int i = 0; i < count; i++)
        chance /= 2;
    for (int outside = 0;; outside++) {
        tail += chance;
        if (tail > 0.025) return outside - 1;
        chance = chance * (count - outside) / (outside + 1);
    }
}

static pmc_outcome pmc_judge(const pmc_rig *rig, int item, pmc_value a, pmc_value b) {
    const pmc_value worse = b.status > a.status ? b : a, none = pmc_private_no_value(PMC_UNDEFINED, "");
    pmc_outcome o = {none.value,
                     none.value,
                     none.value,
                     a.value,
                     b.value,
                     worse.why,
                     (float)(a.coverage < b.coverage ? a.coverage : b.coverage),
                     (uint8_t)worse.status,
                     PMC_NO_DIFFERENCE};
    int count = 0;
    if (!pmc_has_value(&worse)) return o;
    for (int round = 0; round < rig->rounds; round++) {
        pmc_value x = pmc_sample_value(rig, PMC_TRACK_A, round, item),
                  y = pmc_sample_value(rig, PMC_TRACK_B, round, item);
        if (pmc_has_value(&x) && pmc_has_value(&y)) rig->numbers[count++] = pmc_ratio(x.value, y.value);
    }
    const double middle = pmc_median(rig->numbers, count);
    const int outside = pmc_ratios_outside(count);
    if (count && middle < PMC_UNBOUNDED) {
        o.ratio = middle;
    } else {
        o.status = PMC_UNDEFINED;
        o.why = count ? "a is zero, so there is no ratio" : "no round counted it for both";
    }
    if (outside < 0) return o;
    const double low = rig->numbers[outside], high = rig->numbers[count - 1 - outside];
    if (low < PMC_UNBOUNDED) o.low = low;
    if (high < PMC_UNBOUNDED) o.high = high;
    o.verdict = (uint8_t)(low > 1 ? PMC_HIGHER : high < 1 ? PMC_LOWER : PMC_NO_DIFFERENCE);
    return o;
}

PMC_API const pmc_counts *pmc_compare(pmc *p, pmc_work a, pmc_work b, const pmc_bench_options *options,
                                      pmc_error *error) {
    const pmc_work works[2] = {a, b};
    pmc_rig rig;
    pmc_clear(error);
    if (!p) return pmc_private_no_counts();
    if (!pmc_measure(&rig, p, works, 2, options, error)) return pmc_no_result(p);
    pmc_counts *first = rig.scratch + 1, *second = rig.scratch + 2;
    pmc_summarise(&rig, PMC_TRACK_A, first);
    pmc_summarise(&rig, PMC_TRACK_B, second);
    pmc_blank_result(&rig, PMC_KIND_RATIO, &p->result);
    p->result.warning = first->warning ? first->warning : second->warning;
    if (pmc_ratios_outside(rig.rounds) < 0)
        p->result.warning = "a verdict needs at least 6 samples; allow more seconds";
    for (int item = 0; item < pmc_items_in(first); item++) {
        pmc_outcome o =
            pmc_judge(&rig, item, pmc_item_value(first, item, -1), pmc_item_value(second, item, -1));
        memcpy((char *)p->result.internal.words + (size_t)item * sizeof o, &o, sizeof o);
    }
    return pmc_finish_result(&rig);
}

// [output] text, records and grids

enum { PMC_CELL_SIZE = 2 * PMC_MAX_DEPTH + PMC_NAME_SIZE + 64, PMC_MAX_NOTES = 64, PMC_GRID_WIDTH = 110 };

typedef struct pmc_out {
    pmc_sink sink;
    pmc_format format;
    bool failed;
    bool first;  // nothing is in this record, object or array yet
    bool header; // CSV: a field writes its name, not its value
    int note_count;
    const char *notes[PMC_MAX_NOTES];
    size_t used;
    char buffer[2048];
} pmc_out;

static void pmc_begin_output(pmc_out *out, pmc_format format, pmc_sink sink) {
    memset(out, 0, sizeof *out);
    out->sink = sink;
    out->format = format;
    out->failed = !sink.write || (unsigned)format > (unsigned)PMC_JSON;
    out->first = true;
}

static bool pmc_flush(pmc_out *out) {
    if (out->used && !out->failed) out->failed = !out->sink.write(out->sink.user, out->buffer, out->used);
    out->used = 0;
    return !out->failed;
}

static void pmc_put_char(pmc_out *out, char c) {
    if (out->used == sizeof out->buffer) pmc_flush(out);
    out->buffer[out->used++] = c;
}

static void pmc_put(pmc_out *out, const char *text) {
    while (*text)
        pmc_put_char(out, *text++);
}

PMC_PRINTF(2) static void pmc_print(pmc_out *out, const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    pmc_put(out, text);
}

// The length of the valid UTF-8 character here, or 0.
static int pmc_character(const char *text, uint32_t *code) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    const int length = bytes[0] < 0x80   ? 1
                       : bytes[0] < 0xc0 ? 0
                       : bytes[0] < 0xe0 ? 2
                       : bytes[0] < 0xf0 ? 3
                       : bytes[0] < 0xf8 ? 4
                                         : 0;
    *code = length == 1 ? bytes[0] : bytes[0] & 0x7fu >> length;
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) return 0;
        *code = *code << 6 | (bytes[i] & 0x3fu);
    }
    return *code < smallest[length] || *code > 0x10ffff || (*code >= 0xd800 && *code <= 0xdfff) ? 0 : length;
}

// East Asian characters and emoji take two columns, and combining marks none.
static int pmc_columns(uint32_t code) {
    if (code >= 0x300 && code <= 0x36f) return 0;
    return 1 + ((code >= 0x2e80 && code <= 0xa4cf) || (code >= 0xac00 && code <= 0xd7a3) ||
                (code >= 0xff01 && code <= 0xff60) || (code >= 0x1f300 && code <= 0x1faff) ||
                (code >= 0x20000 && code <= 0x3fffd));
}

// Writes text as valid UTF-8, escaped for the format, if `out` is given. Returns its width in a table.
static int pmc_put_escaped(pmc_out *out, const char *text) {
    int width = 0;
    for (uint32_t code; *text;) {
        const int length = pmc_character(text, &code);
        const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
        width += length ? pmc_columns(code) : 1;
        if (out && !length)
            pmc_put(out, "\xef\xbf\xbd");
        else if (out && out->format == PMC_TABLE && control)
            pmc_put_char(out, '?');
        else if (out && out->format == PMC_JSON && control)
            pmc_print(out, "\\u%04x", (unsigned)code);
        else if (out) {
            if (out->format == PMC_JSON && (code == '"' || code == '\\')) pmc_put_char(out, '\\');
            if (out->format == PMC_CSV && code == '"') pmc_put_char(out, '"');
            for (int i = 0; i < length; i++)
                pmc_put_char(out, text[i]);
        }
        text += length ? length : 1;
    }
    return width;
}

static void pmc_spell_whole(char *text, size_t size, uint64_t number, bool commas) {
    char digits[32] = "", *at = digits + sizeof digits - 1;
    for (int count = 0; number || !count; number /= 10, count++) {
        if (commas && count && count % 3 == 0) *--at = ',';
        *--at = (char)('0' + number % 10);
    }
    pmc_append(text, size, "%s", at);
}

// With so many decimals, or for -1 with 15 digits. Whatever the locale puts for the point becomes a point.
static void pmc_spell_real(char *text, size_t size, double number, int decimals) {
    char local[64] = "";
    if (decimals < 0 || number > 1e18 || number < -1e18)
        pmc_append(local, sizeof local, "%.15g", number);
    else
        pmc_append(local, sizeof local, "%.*f", decimals, number);
    const size_t whole = strspn(local, "-+e0123456789");
    pmc_append(text, size, "%.*s%s%s", (int)whole, local, local[whole] ? "." : "",
               local + whole + strcspn(local + whole, "0123456789"));
}

// For people: 1,725,916 or 0.73 or 3.92% or 12.35 ms.
static void pmc_spell_amount(char cell[PMC_CELL_SIZE], const double *amount, const char *unit, bool count) {
    static const char units[][4] = {" ns", " us", " ms", " s"};
    double number = *amount;
    int step = 0;
    if (!pmc_is_finite(amount)) {
        pmc_append(cell, PMC_CELL_SIZE, "-");
        return;
    }
    if (*unit == '%') number *= 100;
    for (; *unit == 'n' && step < 3 && number >= 999.995; step++)
        number /= 1000;
    const bool plain = !*unit && number >= 0 && number < 1e19;
    if (plain && (number >= 1000 || (count && !((double)(uint64_t)number < number))))
        pmc_spell_whole(cell, PMC_CELL_SIZE, (uint64_t)(number + 0.5), true);
    else
        pmc_spell_real(cell, PMC_CELL_SIZE, number,
                       !plain || number >= 0.1 || !(number > 0) ? 2
                       : number >= 0.001                        ? 4
                                                                : 7);
    pmc_append(cell, PMC_CELL_SIZE, "%s", *unit == 'n' ? units[step] : *unit == 'G' ? " GHz" : unit);
}

// Begins a field of a CSV record or a JSON object. Returns whether its value should follow.
static bool pmc_begin_field(pmc_out *out, const char *name) {
    if (!out->first) pmc_put(out, out->format == PMC_JSON ? ", " : ",");
    out->first = false;
    if (out->format == PMC_JSON) pmc_print(out, "\"%s\": ", name);
    if (out->header) pmc_put(out, name);
    return !out->header;
}

static void pmc_plain_field(pmc_out *out, const char *name, const char *text) {
    if (pmc_begin_field(out, name)) pmc_put(out, *text || out->format == PMC_CSV ? text : "null");
}

// A spreadsheet takes a cell that begins with one of these for a formula, unless an apostrophe comes first.
static void pmc_text_field(pmc_out *out, const char *name, const char *text) {
    if (!pmc_begin_field(out, name)) return;
    const bool quoted = out->format == PMC_JSON || (text && strpbrk(text, ",;\"\r\n\t"));
    pmc_put(out, !text ? (out->format == PMC_JSON ? "null" : "") : quoted ? "\"" : "");
    if (!text) return;
    const char lead = text[strspn(text, " ")];
    if (out->format == PMC_CSV && lead && strchr("=+-@\t\r", lead)) pmc_put_char(out, '\'');
    pmc_put_escaped(out, text);
    if (quoted) pmc_put_char(out, '"');
}

static void pmc_whole_field(pmc_out *out, const char *name, uint64_t number, bool present) {
    char text[32] = "";
    if (present) pmc_spell_whole(text, sizeof text, number, false);
    pmc_plain_field(out, name, text);
}

static void pmc_real_field(pmc_out *out, const char *name, const double *number) {
    char text[64] = "";
    if (pmc_is_finite(number)) pmc_spell_real(text, sizeof text, *number, -1);
    pmc_plain_field(out, name, text);
}

static void pmc_end_record(pmc_out *out) {
    pmc_put_char(out, '\n');
    out->first = true;
    out->header = false;
}

// Begins an object in a JSON array, on a line of its own.
static void pmc_open_object(pmc_out *out, int indent) {
    pmc_print(out, "%s\n%*s{", out->first ? "" : ",", indent, "");
    out->first = true;
}

static void pmc_open_array(pmc_out *out, const char *name) {
    pmc_begin_field(out, name);
    pmc_put_char(out, '[');
    out->first = true;
}

static void pmc_close_with(pmc_out *out, const char *bracket) {
    pmc_put(out, bracket);
    out->first = false;
}

// Adds a footnote's number to a cell. Reasons are long and often shared, so each is printed once.
static void pmc_add_note(pmc_out *out, char cell[PMC_CELL_SIZE], const char *why) {
    int note = 0;
    while (note < out->note_count && !pmc_equal(out->notes[note], why))
        note++;
    if (note == PMC_MAX_NOTES) return;
    if (note == out->note_count) out->notes[out->note_count++] = why;
    pmc_append(cell, PMC_CELL_SIZE, " [%d]", note + 1);
}

static void pmc_put_notes(pmc_out *out) {
    for (int note = 0; note < out->note_count; note++) {
        pmc_print(out, "[%d] ", note + 1);
        pmc_put_escaped(out, out->notes[note]);
        pmc_put_char(out, '\n');
    }
}

// Row -1 is the heading. The first column and any from `left_from` on are flush left.
typedef struct pmc_grid {
    void (*cell)(pmc_out *out, void *source, int row, int column, char cell[PMC_CELL_SIZE]);
    void *source;
    int rows, left_from;
} pmc_grid;

static int pmc_column_width(pmc_out *out, const pmc_grid *grid, int column) {
    int widest = 0;
    for (int row = -1; row < grid->rows; row++) {
        char cell[PMC_CELL_SIZE] = "";
        grid->cell(out, grid->source, row, column, cell);
        int width = pmc_put_escaped(NULL, cell);
        if (width > widest) widest = width;
    }
    return widest;
}

// Writes the first column beside as many from `first` on as `room` allows. Returns the first one left out.
static int pmc_put_grid(pmc_out *out, const pmc_grid *grid, int first, int end, int room) {
    int widths[32], count = 1;
    room -= widths[0] = pmc_column_width(out, grid, 0);
    for (; first + count <= end && count < PMC_LENGTH(widths); count++) {
        widths[count] = pmc_column_width(out, grid, first + count - 1);
        if ((room -= widths[count] + 2) < 0 && count > 2) break;
    }
    for (int row = -1; row < grid->rows; row++) {
        for (int i = 0, blanks = 0; i < count; i++) {
            const int column = i ? first + i - 1 : 0;
            char cell[PMC_CELL_SIZE] = "";
            grid->cell(out, grid->source, row, column, cell);
            const int spare = widths[i] - pmc_put_escaped(NULL, cell),
                      after = !i || column >= grid->left_from ? spare : 0;
            for (blanks += spare - after; blanks > 0 && *cell; blanks--)
                pmc_put_char(out, ' ');
            pmc_put_escaped(out, cell);
            blanks += after + 2;
        }
        pmc_put_char(out, '\n');
    }
    return first + count - 1;
}

// [write] counts as a table, CSV or JSON

// An item, or on a hybrid CPU its share on one core type.
typedef struct pmc_line {
    int item, type;
} pmc_line;

// Steps through the lines, from {-1, -1}. Returns false past the last.
static bool pmc_next_line(const pmc_counts *counts, pmc_line *line) {
    const pmc *p = counts->internal.handle;
    const pmc_item *item = line->item < 0 ? NULL : &p->items[line->item];
    const pmc_counter *counter = item && !item->metric ? &p->counters[item->counter] : NULL;
    unsigned types = counter && counter->event.source == PMC_FROM_CORE ? counter->opened : 0;
    if (!(types & (types - 1)) || counts->internal.kind == PMC_KIND_EXTREME ||
        counts->internal.kind == PMC_KIND_RATIO)
        types = 0;
    types &= ~0u << (line->type + 1);
    line->type = types ? pmc_first_type(types) : -1;
    return types || ++line->item < pmc_items_in(counts);
}

static void pmc_line_name(const pmc *p, pmc_line line, char name[PMC_CELL_SIZE]) {
    const char *own = p->items[line.item].name;
    if (line.type < 0)
        pmc_append(name, PMC_CELL_SIZE, "%s", own);
    else
        pmc_append(name, PMC_CELL_SIZE, "%s/%s/", p->machine.pmus[line.type].name, own);
}

static const char *pmc_verdict_name(pmc_verdict verdict) {
    return verdict == PMC_LOWER ? "lower" : verdict == PMC_HIGHER ? "higher" : "no difference shown";
}

static void pmc_value_fields(pmc_out *out, const pmc_counts *counts, pmc_line line) {
    const pmc *p = counts->internal.handle;
    const pmc_entry entry = pmc_item_entry(p, &p->items[line.item]);
    const pmc_value v = pmc_item_value(counts, line.item, line.type);
    const bool ratio = counts->internal.kind == PMC_KIND_RATIO;
    char name[PMC_CELL_SIZE] = "";
    pmc_line_name(p, line, name);
    pmc_text_field(out, "name", name);
    pmc_real_field(out, "value", &v.value);
    pmc_text_field(out, "unit", *entry.unit == '%' ? "fraction" : entry.unit);
    pmc_whole_field(out, "raw", v.raw, pmc_has_value(&v) && !*entry.formula && !ratio);
    pmc_text_field(out, "status", pmc_status_name(v.status));
    pmc_real_field(out, "coverage", &v.coverage);
    pmc_text_field(out, "why", *v.why ? v.why : NULL);
    if (counts->samples) pmc_real_field(out, "low", &v.low);
    if (counts->samples) pmc_real_field(out, "high", &v.high);
    if (!ratio) return;
    pmc_real_field(out, "a", &v.a);
    pmc_real_field(out, "b", &v.b);
    pmc_text_field(out, "verdict",
                   pmc_is_finite(&v.a) && pmc_is_finite(&v.b) ? pmc_verdict_name(v.verdict) : NULL);
}

static void pmc_cpu_fields(pmc_out *out, const pmc *p, bool subtracted) {
    pmc_text_field(out, "cpu", p->machine.id);
    pmc_text_field(out, "model", *p->machine.model ? p->machine.model : NULL);
    pmc_plain_field(out, "overhead_subtracted", subtracted ? "true" : "false");
}

static void pmc_counts_fields(pmc_out *out, const pmc_counts *counts) {
    pmc_cpu_fields(out, counts->internal.handle, counts->subtracted);
    pmc_whole_field(out, counts->samples ? "iterations" : "calls", counts->calls, true);
    if (!counts->samples) return;
    pmc_whole_field(out, "samples", (uint64_t)counts->samples, true);
    pmc_whole_field(out, "passes", (uint64_t)counts->passes, true);
    pmc_text_field(out, "warning", counts->warning);
}

// A metric has no extremes.
static bool pmc_line_applies(const pmc_counts *counts, pmc_line line) {
    return counts->internal.kind != PMC_KIND_EXTREME || !counts->internal.handle->items[line.item].metric;
}

static void pmc_put_values(pmc_out *out, const char *name, const pmc_counts *counts, int indent) {
    pmc_open_array(out, name);
    for (pmc_line line = {-1, -1}; pmc_next_line(counts, &line);) {
        if (!pmc_line_applies(counts, line)) continue;
        pmc_open_object(out, indent);
        pmc_value_fields(out, counts, line);
        pmc_close_with(out, "}");
    }
    pmc_close_with(out, "]");
}

static void pmc_put_csv(pmc_out *out, const pmc_counts *counts) {
    pmc_line line = {0, -1};
    out->header = true;
    do {
        if (!out->header && !pmc_line_applies(counts, line)) continue;
        pmc_value_fields(out, counts, line);
        pmc_counts_fields(out, counts);
        if (out->header) line.item = -1;
        pmc_end_record(out);
    } while (pmc_next_line(counts, &line));
}

static void pmc_spell_status(pmc_out *out, char cell[PMC_CELL_SIZE], const pmc_value *v) {
    pmc_append(cell, PMC_CELL_SIZE, "%s", pmc_status_name(v->status));
    if (v->status == PMC_SCALED) pmc_append(cell, PMC_CELL_SIZE, ", %d%% counted", (int)(v->coverage * 100));
    if (v->status != PMC_EXACT) pmc_add_note(out, cell, v->why);
}

// The columns of each kind of table, as letters: Name, Value, Low, High, A, B, Judgement, Status.
static const char *pmc_table_columns(const pmc_counts *counts) {
    return counts->internal.kind == PMC_KIND_RATIO ? "NABVLHJS" : counts->samples ? "NVLHS" : "NVS";
}

static void pmc_counts_cell(pmc_out *out, void *source, int row, int column, char cell[PMC_CELL_SIZE]) {
    static const char letters[] = "NVLHABJS",
                      headings[][8] = {"name", "value", "low", "high", "a", "b", "b is", "status"};
    const pmc_counts *counts = *(const pmc_counts **)source;
    const pmc *p = counts->internal.handle;
    const char letter = pmc_table_columns(counts)[column];
    const bool ratio = counts->internal.kind == PMC_KIND_RATIO;
    const ptrdiff_t place = strchr(letters, letter) - letters;
    pmc_line line = {-1, -1};
    if (row < 0) pmc_append(cell, PMC_CELL_SIZE, "%s", ratio && letter == 'V' ? "b / a" : headings[place]);
    if (row < 0) return;
    while (row-- >= 0)
        pmc_next_line(counts, &line);
    if (letter == 'N') {
        pmc_append(cell, PMC_CELL_SIZE, "%s", line.type < 0 ? "" : "  ");
        pmc_line_name(p, line, cell);
        return;
    }
    const pmc_entry entry = pmc_item_entry(p, &p->items[line.item]);
    const pmc_value v = pmc_item_value(counts, line.item, line.type);
    const double amounts[] = {0, v.value, v.low, v.high, v.a, v.b};
    if (letter == 'S')
        pmc_spell_status(out, cell, &v);
    else if (letter == 'J')
        pmc_append(cell, PMC_CELL_SIZE, "%s",
                   pmc_is_finite(&v.a) && pmc_is_finite(&v.b) ? pmc_verdict_name(v.verdict) : "-");
    else if (ratio && place <= 3 && pmc_is_finite(&amounts[place]))
        pmc_spell_real(cell, PMC_CELL_SIZE, amounts[place], 4);
    else
        pmc_spell_amount(cell, &amounts[place], entry.unit, !*entry.formula);
}

static void pmc_put_cpu(pmc_out *out, const pmc_machine *m) {
    pmc_put(out, "CPU: ");
    pmc_put_escaped(out, m->id);
    if (*m->model && !pmc_same(m->id, m->model)) pmc_print(out, " (%s)", m->model);
}

static void pmc_put_caveats(pmc_out *out, const pmc *p, const bool *shown) {
    for (int i = 0; i < p->item_count; i++)
        if (shown[i] && p->items[i].metric && *p->items[i].metric->caveat) {
            pmc_put_escaped(out, p->items[i].name);
            pmc_print(out, ": %s\n", p->items[i].metric->caveat);
        }
}

static void pmc_put_table(pmc_out *out, const pmc_counts *counts) {
    const pmc *p = counts->internal.handle;
    const char *columns = pmc_table_columns(counts);
    pmc_grid grid = {pmc_counts_cell, (void *)&counts, 0, (int)strcspn(columns, "JS")};
    bool shown[PMC_MAX_EVENTS + 1] = {false};
    char calls[32] = "";
    for (pmc_line line = {-1, -1}; pmc_next_line(counts, &line); grid.rows++)
        shown[line.item] |= pmc_item_value(counts, line.item, line.type).status <= PMC_NOT_COUNTED;
    pmc_put_cpu(out, &p->machine);
    pmc_spell_whole(calls, sizeof calls, counts->calls, true);
    if (counts->samples)
        pmc_print(
            out,
            "\nMedians for one iteration; samples: %d, iterations in each: %s, passes: %d; low to high: %s",
            counts->samples, calls, counts->passes,
            counts->internal.kind == PMC_KIND_RATIO ? "95% interval" : "quartiles");
    else if (counts->subtracted)
        pmc_put(out, "; the library's overhead is subtracted");
    pmc_put_char(out, '\n');
    pmc_put_grid(out, &grid, 1, (int)strlen(columns), INT32_MAX);
    pmc_put_notes(out);
    pmc_put_caveats(out, p, shown);
    if (counts->warning) pmc_print(out, "Warning: %s\n", counts->warning);
}

PMC_API bool pmc_write(const pmc_counts *counts, pmc_format format, pmc_sink sink) {
    pmc_out out;
    if (!counts || !counts->internal.handle) return true;
    pmc_begin_output(&out, format, sink);
    if (format == PMC_TABLE) pmc_put_table(&out, counts);
    if (format == PMC_CSV) pmc_put_csv(&out, counts);
    if (format == PMC_JSON) {
        pmc_put_char(&out, '{');
        pmc_counts_fields(&out, counts);
        pmc_put_values(&out, "values", counts, 2);
        pmc_put(&out, "}\n");
    }
    return pmc_flush(&out);
}

// [report] regions as a table, CSV or JSON

static const char pmc_view_names[PMC_VIEWS][8] = {"total", "self", "least", "most"};

static void pmc_spell_path(const pmc_node *node, char *path, size_t size) {
    if (node->depth > 1) pmc_spell_path(node->parent, path, size);
    pmc_append(path, size, "%s%s", node->depth > 1 ? "/" : "", node->name);
}

static void pmc_region_fields(pmc_out *out, const pmc_node *node) {
    char path[PMC_MAX_DEPTH * PMC_NAME_SIZE];
    path[0] = 0;
    pmc_spell_path(node, path, sizeof path);
    pmc_text_field(out, "region", node->name);
    pmc_text_field(out, "path", path);
    pmc_whole_field(out, "depth", (uint64_t)node->depth - 1, true);
    pmc_whole_field(out, "calls", node->calls, true);
    pmc_whole_field(out, "unclosed", node->unclosed, true);
}

static void pmc_report_fields(pmc_out *out, const pmc *p) {
    pmc_cpu_fields(out, p, p->subtracts);
    pmc_whole_field(out, "dropped_regions", p->dropped, true);
    pmc_whole_field(out, "misuses", p->misuses, true);
}

static void pmc_report_json(pmc_out *out, const pmc *p) {
    pmc_counts counts;
    pmc_put_char(out, '{');
    pmc_report_fields(out, p);
    pmc_open_array(out, "regions");
    for (const pmc_node *node = pmc_next_node(p->nodes); node && !out->failed; node = pmc_next_node(node)) {
        pmc_open_object(out, 2);
        pmc_region_fields(out, node);
        for (int view = 0; view < PMC_VIEWS; view++) {
            pmc_view_node(p, node, view, &counts);
            pmc_put_values(out, pmc_view_names[view], &counts, 4);
        }
        pmc_close_with(out, "}");
    }
    pmc_put(out, "]}\n");
}

static void pmc_report_record(pmc_out *out, const pmc_node *node, int view, const pmc_counts *counts,
                              pmc_line line) {
    pmc_region_fields(out, node);
    pmc_text_field(out, "view", pmc_view_names[view]);
    pmc_value_fields(out, counts, line);
    pmc_report_fields(out, counts->internal.handle);
    pmc_end_record(out);
}

static void pmc_report_csv(pmc_out *out, const pmc *p) {
    const pmc_line first = {0, -1};
    pmc_counts counts;
    out->header = true;
    pmc_report_record(out, p->nodes, PMC_VIEW_TOTAL, p->missing, first);
    for (const pmc_node *node = pmc_next_node(p->nodes); node && !out->failed; node = pmc_next_node(node))
        for (int view = 0; view < PMC_VIEWS; view++) {
            pmc_view_node(p, node, view, &counts);
            for (pmc_line line = {-1, -1}; pmc_next_line(&counts, &line);)
                if (pmc_line_applies(&counts, line)) pmc_report_record(out, node, view, &counts, line);
        }
}

// One panel of the table: the regions down the side, and after them calls or values.
typedef struct pmc_tree {
    const pmc *p;
    const pmc_node *node; // the row in hand; rows are asked for in order
    int row;
    int event; // the item that the whole panel is about, or -1 for the panel of all totals
    int count;
    struct {
        pmc_line line; // item -1 is the calls
        int view;
    } columns[2 + PMC_MAX_EVENTS];
} pmc_tree;

static void pmc_tree_value(pmc_out *out, const pmc_tree *tree, pmc_line line, int view,
                           char cell[PMC_CELL_SIZE]) {
    const pmc_entry entry = pmc_item_entry(tree->p, &tree->p->items[line.item]);
    pmc_counts counts;
    pmc_view_node(tree->p, tree->node, view, &counts);
    const pmc_value v = pmc_item_value(&counts, line.item, line.type);
    if (!pmc_has_value(&v)) {
        pmc_spell_status(out, cell, &v);
        return;
    }
    if (v.status == PMC_SCALED) pmc_append(cell, PMC_CELL_SIZE, "~");
    pmc_spell_amount(cell, &v.value, entry.unit, !*entry.formula);
    if (v.coverage < 1) pmc_append(cell, PMC_CELL_SIZE, " (%d%% counted)", (int)(v.coverage * 100));
    if (v.status == PMC_SCALED) pmc_add_note(out, cell, v.why);
}

static const char *pmc_tree_heading(const pmc_tree *tree, int column) {
    const pmc_line line = tree->columns[column].line;
    if (column == 0) return tree->event < 0 ? "region" : tree->p->items[tree->event].name;
    if (tree->event < 0) return line.item < 0 ? "calls" : tree->p->items[line.item].name;
    return line.type < 0 ? pmc_view_names[tree->columns[column].view] : tree->p->machine.pmus[line.type].name;
}

static void pmc_tree_cell(pmc_out *out, void *source, int row, int column, char cell[PMC_CELL_SIZE]) {
    pmc_tree *tree = (pmc_tree *)source;
    if (row < 0) {
        tree->node = tree->p->nodes;
        tree->row = -1;
        pmc_append(cell, PMC_CELL_SIZE, "%s", pmc_tree_heading(tree, column));
        return;
    }
    for (; tree->row < row; tree->row++)
        tree->node = pmc_next_node(tree->node);
    if (column == 0) {
        pmc_append(cell, PMC_CELL_SIZE, "%*s%s", 2 * (tree->node->depth - 1), "", tree->node->name);
    } else if (tree->columns[column].line.item < 0) {
        pmc_spell_whole(cell, PMC_CELL_SIZE, tree->node->calls, true);
        if (tree->node->unclosed) pmc_append(cell, PMC_CELL_SIZE, " (left open)");
    } else {
        pmc_tree_value(out, tree, tree->columns[column].line, tree->columns[column].view, cell);
    }
}

static void pmc_add_column(pmc_tree *tree, int item, int type, int view) {
    const pmc_line line = {item, type};
    tree->columns[tree->count].line = line;
    tree->columns[tree->count++].view = view;
}

// A panel that is too wide goes on below.
static void pmc_put_tree(pmc_out *out, pmc_tree *tree) {
    const pmc_grid grid = {pmc_tree_cell, tree, tree->p->node_count - 1, tree->count};
    for (int column = 1; column < tree->count && !out->failed;) {
        pmc_put_char(out, '\n');
        column = pmc_put_grid(out, &grid, column, tree->count, PMC_GRID_WIDTH);
    }
}

// Every total first; then self and extremes for each event that the list asked for by name.
static void pmc_put_panels(pmc_out *out, const pmc *p, const bool *countable) {
    pmc_tree tree;
    memset(&tree, 0, sizeof tree);
    tree.p = p;
    tree.event = -1;
    tree.count = 1;
    for (int item = -1; item < p->item_count; item++)
        if (item < 0 || countable[item]) pmc_add_column(&tree, item, -1, PMC_VIEW_TOTAL);
    pmc_put_tree(out, &tree);
    for (tree.event = 0; tree.event < p->item_count; tree.event++) {
        if (!countable[tree.event] || p->items[tree.event].metric || p->items[tree.event].brought) continue;
        tree.count = 1;
        for (int view = 0; view < PMC_VIEWS; view++)
            pmc_add_column(&tree, tree.event, -1, view);
        for (pmc_line line = {tree.event, -1}; pmc_next_line(p->missing, &line) && line.type >= 0;)
            pmc_add_column(&tree, line.item, line.type, PMC_VIEW_TOTAL);
        pmc_put_tree(out, &tree);
    }
}

static void pmc_report_table(pmc_out *out, const pmc *p) {
    bool countable[PMC_MAX_EVENTS] = {false};
    char number[32] = "";
    for (int i = 0; i < p->item_count; i++)
        countable[i] = pmc_item_value(p->missing, i, -1).status <= PMC_NOT_COUNTED;
    pmc_put_cpu(out, &p->machine);
    pmc_put(out, p->subtracts ? "; the library's overhead is subtracted" : "");
    pmc_put(out, p->node_count > 1 ? "; values are exact unless marked\n" : "\nThere are no regions.\n");
    if (p->node_count > 1) pmc_put_panels(out, p, countable);
    for (int i = 0, listed = 0; i < p->item_count; i++) {
        const pmc_value v = pmc_item_value(p->missing, i, -1);
        char cell[PMC_CELL_SIZE] = "";
        if (countable[i]) continue;
        pmc_spell_status(out, cell, &v);
        pmc_put(out, listed++ ? "" : "\n");
        pmc_put_escaped(out, p->items[i].name);
        pmc_print(out, ": %s\n", cell);
    }
    pmc_put_notes(out);
    pmc_put_caveats(out, p, countable);
    pmc_spell_whole(number, sizeof number, p->dropped, true);
    if (p->dropped)
        pmc_print(out, "Calls dropped: %s (the limits are %d regions, %d deep, and names of %d bytes)\n",
                  number, p->max_regions, PMC_MAX_DEPTH, PMC_MAX_NAME);
    if (p->misuses)
        pmc_print(out, "Misuses: %lu; the last was %s\n", (unsigned long)p->misuses, p->last_misuse);
}

PMC_API bool pmc_report(const pmc *p, pmc_format format, pmc_sink sink) {
    pmc_out out;
    if (!p) return true;
    pmc_begin_output(&out, format, sink);
    if (format == PMC_TABLE) pmc_report_table(&out, p);
    if (format == PMC_CSV) pmc_report_csv(&out, p);
    if (format == PMC_JSON) pmc_report_json(&out, p);
    return pmc_flush(&out);
}

// [explain] describe and diagnose

static void pmc_put_hex(pmc_out *out, const char *name, uint64_t number) {
    if (number >> 32)
        pmc_print(out, " %s=0x%lx%08lx", name, (unsigned long)(number >> 32),
                  (unsigned long)(number & UINT32_MAX));
    else
        pmc_print(out, " %s=0x%lx", name, (unsigned long)number);
}

static void pmc_describe_counter(pmc_out *out, const pmc *p, int index) {
    const pmc_counter *counter = &p->counters[index];
    const char *name = "instructions (to compare passes)";
    for (int i = p->item_count - 1; i >= 0; i--)
        if (!p->items[i].metric && p->items[i].counter == index) name = p->items[i].name;
    pmc_put(out, "  ");
    pmc_print(out, "%*s", 38 - pmc_least(38, pmc_put_escaped(out, name)), "");
    for (int type = 0; type < PMC_MAX_TYPES && counter->event.source != PMC_FROM_CLOCK; type++) {
        const pmc_code *code = &counter->event.codes[type];
        if (!(counter->opened >> type & 1)) continue;
        if (p->machine.count > 1 && counter->event.source == PMC_FROM_CORE)
            pmc_print(out, " %s:", p->machine.pmus[type].name);
        pmc_print(out, " type=%lu", (unsigned long)code->type);
        pmc_put_hex(out, "config", code->config[0]);
        if (code->config[1]) pmc_put_hex(out, "config1", code->config[1]);
        if (code->config[2]) pmc_put_hex(out, "config2", code->config[2]);
    }
    pmc_put(out, counter->event.source == PMC_FROM_CLOCK ? " wall time\n" : "\n");
}

static bool pmc_reads_pages(const pmc_group *g) {
    return g->part_count && g->parts[g->part_count - 1].maps[0].page && g->parts->maps[0].page;
}

static void pmc_describe_groups(pmc_out *out, const pmc *p) {
    static const char *const causes[] = {"", "more events than counters", "events tied to the same counter",
                                         "events that need the same extra register",
                                         "the NMI watchdog's counter"};
    int passes = 0;
    for (const pmc_group *g = p->groups; g < p->groups + p->group_count; g++) {
        if (g->source == PMC_FROM_CORE)
            pmc_print(out, "Hardware group %d", ++passes);
        else
            pmc_put(out, g->source == PMC_FROM_CLOCK ? "Clock" : "Software group");
        if (p->machine.live && g->part_count)
            pmc_put(out, pmc_reads_pages(g) ? ", read in user space" : ", read by read()");
        pmc_print(out, "%s%s\n", g->crowding ? "; apart because of " : "", causes[g->crowding]);
        for (int slot = 0; slot < g->members.count; slot++)
            pmc_describe_counter(out, p, g->members.at[slot]);
    }
    pmc_print(
        out, "Passes: %d%s\n", passes ? passes : 1,
        passes > 1
            ? "; intervals and regions are multiplexed, and pmc_bench counts each group in a pass of its own"
            : "");
}

PMC_API bool pmc_describe(const pmc *p, pmc_sink sink) {
    pmc_out out;
    if (!p) return true;
    pmc_begin_output(&out, PMC_TABLE, sink);
    pmc_put_cpu(&out, &p->machine);
    pmc_put(&out, p->machine.live ? "\n" : "; planned with SMT and the NMI watchdog on\n");
    pmc_describe_groups(&out, p);
    for (int i = 0; i < p->item_count; i++) {
        const pmc_entry entry = pmc_item_entry(p, &p->items[i]);
        const pmc_value v = pmc_item_value(p->missing, i, -1);
        if (v.status <= PMC_NOT_COUNTED && !*entry.formula) continue;
        pmc_put_escaped(&out, entry.name);
        if (v.status > PMC_NOT_COUNTED) pmc_print(&out, ": %s", pmc_status_name(v.status));
        pmc_put(&out, v.status > PMC_NOT_COUNTED ? "; " : " = ");
        pmc_put_escaped(&out, v.status > PMC_NOT_COUNTED ? v.why : entry.formula);
        pmc_put_char(&out, '\n');
    }
    return pmc_flush(&out);
}

static void pmc_diagnose_machine(pmc_out *out, const pmc_machine *m) {
    int value;
    pmc_put_cpu(out, m);
    pmc_put(out, m->guest ? ", in a virtual machine\nPMUs:" : "\nPMUs:");
    for (int type = 0; type < m->count && m->pmus[type].in_sysfs; type++) {
        pmc_put_char(out, ' ');
        pmc_put_escaped(out, m->pmus[type].name);
    }
    pmc_put(out, m->pmus[0].in_sysfs ? "\n" : " none in sysfs\n");
    if (pmc_sys_setting(PMC_PARANOID, &value)) pmc_print(out, "perf_event_paranoid: %d\n", value);
    if (pmc_sys_setting("/proc/sys/kernel/nmi_watchdog", &value) && value)
        pmc_put(out, "NMI watchdog: on, and may hold a counter; sysctl kernel.nmi_watchdog=0 frees it\n");
    if (m->vendor != PMC_OTHER && m->pmus[0].core < 0) pmc_put(out, "Event table: this CPU is not in it\n");
}

static void pmc_diagnose_reads(pmc_out *out, const pmc *p) {
    const char *why = pmc_why_no_pages(p);
    if (!why)
        why = PMC_ASK_USER_READS != 0 ? "they need Linux 5.17 or later"
                                      : "write 1 to the PMU's rdpmc file in " PMC_DEVICES " as root";
    if (pmc_reads_pages(p->groups))
        pmc_put(out, "Reads in user space: yes\n");
    else
        pmc_print(out, "Reads in user space: no, so each costs a system call; %s\n", why);
}

static void pmc_diagnose_ability(pmc_out *out, const char *ability, const char *name) {
    pmc_error error;
    pmc *p = pmc_open(name, NULL, &error);
    const pmc_value v = p ? pmc_item_value(p->missing, p->item_count - 1, -1)
                          : pmc_private_no_value(PMC_UNDEFINED, error.message);
    pmc_print(out, "%s: %s%s\n", ability, v.status <= PMC_NOT_COUNTED ? "yes" : "no; ",
              v.status <= PMC_NOT_COUNTED ? "" : v.why);
    if (p && p->group_count && pmc_equal(name, "instructions")) pmc_diagnose_reads(out, p);
    pmc_close(p);
}

PMC_API bool pmc_diagnose(pmc_sink sink) {
    pmc_machine m;
    pmc_error error;
    pmc_out out;
    pmc_begin_output(&out, PMC_TABLE, sink);
    if (pmc_find_machine(&m, NULL, &error))
        pmc_diagnose_machine(&out, &m);
    else
        pmc_print(&out, "%s\n", error.message);
    pmc_diagnose_ability(&out, "Software events", "page-faults");
    pmc_diagnose_ability(&out, "Counting in the kernel", "context-switches");
    pmc_diagnose_ability(&out, "Hardware events", "instructions");
    pmc_diagnose_ability(&out, "Stall metrics", "dispatch-stalls");
    pmc_diagnose_ability(&out, "Top-down", "frontend-bound");
    return pmc_flush(&out);
}

// [generated] CPU models and their events; tests/tools/gen_events.py writes what lies between the marks

// BEGIN GENERATED
// Written by tests/tools/gen_events.py from Linux 7.2's tools/perf/pmu-events.
// The events' names and codes are the work of Intel and AMD.
// clang-format off
static const pmc_core pmc_cores[] = {
    {"alderlake", "cpu_core", "glc", 8},
    {"alderlake", "cpu_atom", "grt", 6},
    {"alderlaken", "cpu", "grt", 6},
    {"arrowlake", "cpu_core", "lnc", 10},
    {"arrowlake", "cpu_atom", "skt", 8},
    {"arrowlake", "cpu_lowpower", "cmt", 8},
    {"bonnell", "cpu", "", 2},
    {"broadwell", "cpu", "bdw", 4},
    {"broadwellde", "cpu", "bdw", 4},
    {"broadwellx", "cpu", "bdw", 4},
    {"cascadelakex", "cpu", "skl", 4},
    {"clearwaterforest", "cpu", "skt", 8},
    {"elkhartlake", "cpu", "tnt", 4},
    {"emeraldrapids", "cpu", "glc", 8},
    {"goldmont", "cpu", "", 4},
    {"goldmontplus", "cpu", "", 4},
    {"grandridge", "cpu", "cmt", 8},
    {"graniterapids", "cpu", "glc", 8},
    {"haswell", "cpu", "hsw", 4},
    {"haswellx", "cpu", "hsw", 4},
    {"icelake", "cpu", "icl", 8},
    {"icelakex", "cpu", "icl", 8},
    {"ivybridge", "cpu", "ivb", 4},
    {"ivytown", "cpu", "ivb", 4},
    {"jaketown", "cpu", "snb", 4},
    {"knightslanding", "cpu", "", 2},
    {"lunarlake", "cpu_core", "lnc", 10},
    {"lunarlake", "cpu_atom", "skt", 8},
    {"meteorlake", "cpu_core", "glc", 8},
    {"meteorlake", "cpu_atom", "cmt", 8},
    {"nehalemep", "cpu", "", 4},
    {"nehalemex", "cpu", "", 4},
    {"pantherlake", "cpu_core", "lnc", 10},
    {"pantherlake", "cpu_atom", "skt", 8},
    {"rocketlake", "cpu", "icl", 8},
    {"sandybridge", "cpu", "snb", 4},
    {"sapphirerapids", "cpu", "glc", 8},
    {"sierraforest", "cpu", "cmt", 8},
    {"silvermont", "cpu", "", 2},
    {"skylake", "cpu", "skl", 4},
    {"skylakex", "cpu", "skl", 4},
    {"snowridgex", "cpu", "tnt", 4},
    {"tigerlake", "cpu", "icl", 8},
    {"westmereep-dp", "cpu", "", 4},
    {"westmereep-sp", "cpu", "", 4},
    {"westmereex", "cpu", "", 4},
    {"amdzen1", "cpu", "zen1", 6},
    {"amdzen2", "cpu", "zen2", 6},
    {"amdzen3", "cpu", "zen3", 6},
    {"amdzen4", "cpu", "zen4", 6},
    {"amdzen5", "cpu", "zen5", 6},
    {"amdzen6", "cpu", "zen6", 6},
};
static const pmc_model pmc_models[] = {
    {PMC_INTEL, 6, 0x97, 0x97, 0, 15, 0},
    {PMC_INTEL, 6, 0x9a, 0x9a, 0, 15, 0},
    {PMC_INTEL, 6, 0xb7, 0xb7, 0, 15, 0},
    {PMC_INTEL, 6, 0xba, 0xba, 0, 15, 0},
    {PMC_INTEL, 6, 0xbf, 0xbf, 0, 15, 0},
    {PMC_INTEL, 6, 0xbe, 0xbe, 0, 15, 2},
    {PMC_INTEL, 6, 0xc5, 0xc6, 0, 15, 3},
    {PMC_INTEL, 6, 0x1c, 0x1c, 0, 15, 6},
    {PMC_INTEL, 6, 0x26, 0x27, 0, 15, 6},
    {PMC_INTEL, 6, 0x35, 0x36, 0, 15, 6},
    {PMC_INTEL, 6, 0x3d, 0x3d, 0, 15, 7},
    {PMC_INTEL, 6, 0x47, 0x47, 0, 15, 7},
    {PMC_INTEL, 6, 0x56, 0x56, 0, 15, 8},
    {PMC_INTEL, 6, 0x4f, 0x4f, 0, 15, 9},
    {PMC_INTEL, 6, 0x55, 0x55, 5, 15, 10},
    {PMC_INTEL, 6, 0xdd, 0xdd, 0, 15, 11},
    {PMC_INTEL, 6, 0x96, 0x96, 0, 15, 12},
    {PMC_INTEL, 6, 0x9c, 0x9c, 0, 15, 12},
    {PMC_INTEL, 6, 0xcf, 0xcf, 0, 15, 13},
    {PMC_INTEL, 6, 0x5c, 0x5c, 0, 15, 14},
    {PMC_INTEL, 6, 0x5f, 0x5f, 0, 15, 14},
    {PMC_INTEL, 6, 0x7a, 0x7a, 0, 15, 15},
    {PMC_INTEL, 6, 0xb6, 0xb6, 0, 15, 16},
    {PMC_INTEL, 6, 0xad, 0xae, 0, 15, 17},
    {PMC_INTEL, 6, 0x3c, 0x3c, 0, 15, 18},
    {PMC_INTEL, 6, 0x45, 0x46, 0, 15, 18},
    {PMC_INTEL, 6, 0x3f, 0x3f, 0, 15, 19},
    {PMC_INTEL, 6, 0x7d, 0x7e, 0, 15, 20},
    {PMC_INTEL, 6, 0x6a, 0x6a, 0, 15, 21},
    {PMC_INTEL, 6, 0x6c, 0x6c, 0, 15, 21},
    {PMC_INTEL, 6, 0x3a, 0x3a, 0, 15, 22},
    {PMC_INTEL, 6, 0x3e, 0x3e, 0, 15, 23},
    {PMC_INTEL, 6, 0x2d, 0x2d, 0, 15, 24},
    {PMC_INTEL, 6, 0x57, 0x57, 0, 15, 25},
    {PMC_INTEL, 6, 0x85, 0x85, 0, 15, 25},
    {PMC_INTEL, 6, 0xbd, 0xbd, 0, 15, 26},
    {PMC_INTEL, 6, 0xaa, 0xaa, 0, 15, 28},
    {PMC_INTEL, 6, 0xac, 0xac, 0, 15, 28},
    {PMC_INTEL, 6, 0xb5, 0xb5, 0, 15, 28},
    {PMC_INTEL, 6, 0x1a, 0x1a, 0, 15, 30},
    {PMC_INTEL, 6, 0x1e, 0x1f, 0, 15, 30},
    {PMC_INTEL, 6, 0x2e, 0x2e, 0, 15, 31},
    {PMC_INTEL, 6, 0xcc, 0xcc, 0, 15, 32},
    {PMC_INTEL, 6, 0xd5, 0xd5, 0, 15, 32},
    {PMC_INTEL, 6, 0xa7, 0xa7, 0, 15, 34},
    {PMC_INTEL, 6, 0x2a, 0x2a, 0, 15, 35},
    {PMC_INTEL, 6, 0x8f, 0x8f, 0, 15, 36},
    {PMC_INTEL, 6, 0xaf, 0xaf, 0, 15, 37},
    {PMC_INTEL, 6, 0x37, 0x37, 0, 15, 38},
    {PMC_INTEL, 6, 0x4a, 0x4a, 0, 15, 38},
    {PMC_INTEL, 6, 0x4c, 0x4d, 0, 15, 38},
    {PMC_INTEL, 6, 0x5a, 0x5a, 0, 15, 38},
    {PMC_INTEL, 6, 0x4e, 0x4e, 0, 15, 39},
    {PMC_INTEL, 6, 0x5e, 0x5e, 0, 15, 39},
    {PMC_INTEL, 6, 0x8e, 0x8e, 0, 15, 39},
    {PMC_INTEL, 6, 0x9e, 0x9e, 0, 15, 39},
    {PMC_INTEL, 6, 0xa5, 0xa6, 0, 15, 39},
    {PMC_INTEL, 6, 0x55, 0x55, 0, 4, 40},
    {PMC_INTEL, 6, 0x86, 0x86, 0, 15, 41},
    {PMC_INTEL, 6, 0x8c, 0x8d, 0, 15, 42},
    {PMC_INTEL, 6, 0x2c, 0x2c, 0, 15, 43},
    {PMC_INTEL, 6, 0x25, 0x25, 0, 15, 44},
    {PMC_INTEL, 6, 0x2f, 0x2f, 0, 15, 45},
    {PMC_AMD, 23, 0x00, 0x2f, 0, 15, 46},
    {PMC_AMD, 23, 0x00, 0xff, 0, 15, 47},
    {PMC_AMD, 25, 0x00, 0x0f, 0, 15, 48},
    {PMC_AMD, 25, 0x20, 0x2f, 0, 15, 48},
    {PMC_AMD, 25, 0x40, 0x5f, 0, 15, 48},
    {PMC_AMD, 25, 0x00, 0xff, 0, 15, 49},
    {PMC_AMD, 26, 0x00, 0x2f, 0, 15, 50},
    {PMC_AMD, 26, 0x40, 0x4f, 0, 15, 50},
    {PMC_AMD, 26, 0x60, 0x7f, 0, 15, 50},
    {PMC_AMD, 26, 0x00, 0xff, 0, 15, 51},
};
#ifndef PMC_NO_EVENT_TABLE
// A row: name, config, config1, mask of usable general counters, mask of pmc_cores.
static const char pmc_rows[][4000] = {
    "AGU_BYPASS_CANCEL.COUNT 1b6 0 f 801000000\n"
    "all_data_cache_accesses 729 0 3f 3000000000000\n"
    "all_dc_accesses 729 0 3f c00000000000\n"
    "all_tlbs_flushed df78 0 3f c00000000000\n"
    "all_tlbs_flushed ff78 0 3f 1000000000000\n"
    "ARITH.CYCLES_DIV_BUSY 114 0 f 3800c0000000\n"
    "ARITH.DIV 1840114 0 f 3800c0000000\n"
    "ARITH.DIV_ACTIVE 10003cd 0 3f 6\n"
    "ARITH.DIV_ACTIVE 10003cd 0 ff 2228010830\n"
    "ARITH.DIV_ACTIVE 10009b0 0 ff 1010022001\n"
    "ARITH.DIV_ACTIVE 10009b0 0 3ff 104000008\n"
    "ARITH.DIV_OCCUPANCY 3cd 0 3f 6\n"
    "ARITH.DIV_OCCUPANCY 3cd 0 ff 8000000\n"
    "ARITH.DIV_UOPS ccd 0 3f 6\n"
    "ARITH.DIV_UOPS ccd 0 ff 8000000\n"
    "ARITH.DIVIDER_ACTIVE 1000114 0 f 18000000400\n"
    "ARITH.DIVIDER_ACTIVE 1000914 0 ff 40400300000\n"
    "ARITH.DIVIDER_ACTIVE 10009b0 0 ff 1000002001\n"
    "ARITH.DIVIDER_UOPS 214 0 f c0000\n"
    "ARITH.FP_DIVIDER_ACTIVE 1000114 0 ff 40400300000\n"
    "ARITH.FP_DIVIDER_ACTIVE 10001b0 0 ff 1000002001\n"
    "ARITH.FPDIV_ACTIVE 2cd 0 3f 6\n"
    "ARITH.FPDIV_ACTIVE 10001b0 0 ff 1010022001\n"
    "ARITH.FPDIV_ACTIVE 10001b0 0 3ff 104000008\n"
    "ARITH.FPDIV_ACTIVE 10002cd 0 ff 2228010830\n"
    "ARITH.FPDIV_OCCUPANCY 2cd 0 ff 2228000810\n"
    "ARITH.FPDIV_UOPS 8cd 0 3f 6\n"
    "ARITH.FPDIV_UOPS 8cd 0 ff 2228000810\n"
    "ARITH.FPU_DIV 1040114 0 f 801000000\n"
    "ARITH.FPU_DIV 1040414 0 f c00000\n"
    "ARITH.FPU_DIV_ACTIVE 114 0 f 801c00380\n"
    "ARITH.IDIV_ACTIVE 10001cd 0 3f 6\n"
    "ARITH.IDIV_ACTIVE 10001cd 0 ff 2228000810\n"
    "ARITH.IDIV_ACTIVE 10008b0 0 ff 1010022001\n"
    "ARITH.IDIV_ACTIVE 10008b0 0 3ff 104000008\n"
    "ARITH.IDIV_OCCUPANCY 1cd 0 3f 6\n"
    "ARITH.IDIV_OCCUPANCY 1cd 0 ff 2228000810\n"
    "ARITH.IDIV_UOPS 4cd 0 3f 6\n"
    "ARITH.IDIV_UOPS 4cd 0 ff 2228000810\n"
    "ARITH.INT_DIVIDER_ACTIVE 10008b0 0 ff 1000002001\n"
    "ARITH.MUL 214 0 f 3800c0000000\n"
    "ASSISTS.ANY 7c1 0 ff 40400300000\n"
    "ASSISTS.ANY 1bc1 0 ff 1010022001\n"
    "ASSISTS.ANY 1fc1 0 3ff 104000008\n"
    "ASSISTS.FP 2c1 0 ff 41410322001\n"
    "ASSISTS.FP 2c1 0 3ff 104000008\n"
    "ASSISTS.HARDWARE 4c1 0 ff 10020001\n"
    "ASSISTS.HARDWARE 4c1 0 3ff 104000008\n"
    "ASSISTS.PAGE_FAULT 8c1 0 ff 1010022001\n"
    "ASSISTS.PAGE_FAULT 8c1 0 3ff 104000008\n"
    "ASSISTS.SSE_AVX_MIX 10c1 0 ff 1010022001\n"
    "ASSISTS.SSE_AVX_MIX 10c1 0 3ff 104000008\n"
    "AVX_INSTS.ALL 7c6 0 f c0000\n"
    "BACLEAR.BAD_TARGET 2e6 0 f 3800c0000000\n"
    "BACLEAR.CLEAR 1e6 0 f 3800c0000000\n"
    "BACLEAR_FORCE_IQ 1a7 0 f 3800c0000000\n"
    "BACLEARS.ALL 1e6 0 3 4002000000\n"
    "BACLEARS.ALL 1e6 0 f c000\n"
    "BACLEARS.ANY 160 0 f 1010022001\n"
    "BACLEARS.ANY 160 0 3ff 104000008\n"
    "BACLEARS.ANY 1e6 0 3 40\n"
    "BACLEARS.ANY 1e6 0 f 78400301400\n"
    "BACLEARS.ANY 1e6 0 3f 6\n"
    "BACLEARS.ANY 1e6 0 ff 2228010830\n"
    "BACLEARS.ANY 1fe6 0 f 801cc0380\n"
    "BACLEARS.COND 10e6 0 3 4002000000\n"
    "BACLEARS.COND 10e6 0 f 2000000d000\n"
    "BACLEARS.COND 10e6 0 ff 208000810\n"
    "BACLEARS.INDIRECT 2e6 0 f 20000001000\n"
    "BACLEARS.INDIRECT 2e6 0 ff 208000810\n"
    "BACLEARS.RETURN 8e6 0 3 4002000000\n"
    "BACLEARS.RETURN 8e6 0 f 2000000d000\n"
    "BACLEARS.RETURN 8e6 0 ff 208000810\n"
    "BACLEARS.UNCOND 4e6 0 f 20000001000\n"
    "BACLEARS.UNCOND 4e6 0 ff 208000810\n"
    "BE_STALLS.SCOREBOARD 2a2 0 3ff 104000008\n"
    "BOGUS_BR 1e4 0 3 40\n"
    "bp_de_redirect 91 0 3f 7c00000000000\n"
    "bp_dyn_ind_pred 8e 0 3f 7c00000000000\n"
    "bp_early_redir 91 0 3f 8000000000000\n"
    "bp_fe_redir.all 9f 0 3f 8000000000000\n"
    "bp_fe_redir.ex_redir 29f 0 3f 8000000000000\n"
    "bp_fe_redir.resync 19f 0 3f 8000000000000\n"
    "bp_l1_btb_correct 8a 0 3f 1c00000000000\n"
    "bp_l1_tlb_fetch_hit 94 0 3f 400000000000\n"
    "bp_l1_tlb_fetch_hit ff94 0 3f 1800000000000\n"
    "bp_l1_tlb_fetch_hit.all 794 0 3f e000000000000\n"
    "bp_l1_tlb_fetch_hit.if1g 494 0 3f f800000000000\n"
    "bp_l1_tlb_fetch_hit.if2m 294 0 3f f800000000000\n"
    "bp_l1_tlb_fetch_hit.if4k 194 0 3f f800000000000\n"
    "bp_l1_tlb_miss_l2_hit 84 0 3f c00000000000\n"
    "bp_l1_tlb_miss_l2_miss 85 0 3f 400000000000\n"
    "bp_l1_tlb_miss_l2_tlb_hit 84 0 3f f000000000000\n"
    "bp_l1_tlb_miss_l2_tlb_miss ff85 0 3f 1800000000000\n"
    "bp_l1_tlb_miss_l2_tlb_miss.all f85 0 3f e000000000000\n"
    "bp_l1_tlb_miss_l2_tlb_miss.coalesced_4k 885 0 3f f000000000000\n"
    "bp_l1_tlb_miss_l2_tlb_miss.if1g 485 0 3f f800000000000\n"
    "bp_l1_tlb_miss_l2_tlb_miss.if2m 285 0 3f f800000000000\n"
    "bp_l1_tlb_miss_l2_tlb_miss.if4k 185 0 3f f800000000000\n"
    "bp_l2_btb_correct 8b 0 3f 7c00000000000\n"
    "bp_pipe_correct 8b 0 3f 8000000000000\n"
    "bp_redirects.all 9f 0 3f 4000000000000\n"
    "bp_redirects.ex_redir 29f 0 3f 4000000000000\n"
    ,
    "bp_redirects.resync 19f 0 3f 4000000000000\n"
    "bp_snp_re_sync 86 0 3f 1c00000000000\n"
    "bp_tlb_rel 99 0 3f 1c00000000000\n"
    "bp_var_target_pred 8e 0 3f 8000000000000\n"
    "BPU_CLEARS.EARLY 1e8 0 f 3800c0000000\n"
    "BPU_CLEARS.LATE 2e8 0 f 3800c0000000\n"
    "BPU_MISSED_CALL_RET 1e5 0 f 3800c0000000\n"
    "BR_INST_DECODED 1e0 0 3 40\n"
    "BR_INST_DECODED 1e0 0 f 3800c0000000\n"
    "BR_INST_EXEC.ALL_BRANCHES ff88 0 f 801cc0380\n"
    "BR_INST_EXEC.ALL_CONDITIONAL c188 0 f 801cc0380\n"
    "BR_INST_EXEC.ALL_DIRECT_JMP c288 0 f 801cc0380\n"
    "BR_INST_EXEC.ALL_DIRECT_NEAR_CALL d088 0 f 801cc0380\n"
    "BR_INST_EXEC.ALL_INDIRECT_JUMP_NON_CALL_RET c488 0 f 801cc0380\n"
    "BR_INST_EXEC.ALL_INDIRECT_NEAR_RETURN c888 0 f 801cc0380\n"
    "BR_INST_EXEC.ANY 7f88 0 f 3800c0000000\n"
    "BR_INST_EXEC.COND 188 0 f 3800c0000000\n"
    "BR_INST_EXEC.DIRECT 288 0 f 3800c0000000\n"
    "BR_INST_EXEC.DIRECT_NEAR_CALL 1088 0 f 3800c0000000\n"
    "BR_INST_EXEC.INDIRECT_NEAR_CALL 2088 0 f 3800c0000000\n"
    "BR_INST_EXEC.INDIRECT_NON_CALL 488 0 f 3800c0000000\n"
    "BR_INST_EXEC.NEAR_CALLS 3088 0 f 3800c0000000\n"
    "BR_INST_EXEC.NON_CALLS 788 0 f 3800c0000000\n"
    "BR_INST_EXEC.NONTAKEN_CONDITIONAL 4188 0 f 801cc0380\n"
    "BR_INST_EXEC.RETURN_NEAR 888 0 f 3800c0000000\n"
    "BR_INST_EXEC.TAKEN 4088 0 f 3800c0000000\n"
    "BR_INST_EXEC.TAKEN_CONDITIONAL 8188 0 f 801cc0380\n"
    "BR_INST_EXEC.TAKEN_DIRECT_JUMP 8288 0 f 801cc0380\n"
    "BR_INST_EXEC.TAKEN_DIRECT_NEAR_CALL 9088 0 f 801cc0380\n"
    "BR_INST_EXEC.TAKEN_INDIRECT_JUMP_NON_CALL_RET 8488 0 f 801cc0380\n"
    "BR_INST_EXEC.TAKEN_INDIRECT_NEAR_CALL a088 0 f 801cc0380\n"
    "BR_INST_EXEC.TAKEN_INDIRECT_NEAR_RETURN 8888 0 f 801cc0380\n"
    "BR_INST_RETIRED.ALL_BRANCHES c4 0 3 4002000000\n"
    "BR_INST_RETIRED.ALL_BRANCHES c4 0 f 38801ccd780\n"
    "BR_INST_RETIRED.ALL_BRANCHES c4 0 3f 6\n"
    "BR_INST_RETIRED.ALL_BRANCHES c4 0 ff 43638332831\n"
    "BR_INST_RETIRED.ALL_BRANCHES c4 0 3ff 104000008\n"
    "BR_INST_RETIRED.ALL_BRANCHES 4c4 0 f 3800c0000000\n"
    "BR_INST_RETIRED.ALL_BRANCHES_PEBS 4c4 0 f 18801cc0780\n"
    "BR_INST_RETIRED.ALL_NEAR_IND 50c4 0 ff 200000800\n"
    "BR_INST_RETIRED.ALL_NEAR_IND_OR_RET 58c4 0 ff 200000800\n"
    "BR_INST_RETIRED.ALL_TAKEN_BRANCHES 80c4 0 3 4000000000\n"
    "BR_INST_RETIRED.ALL_TAKEN_BRANCHES 80c4 0 f c000\n"
    "BR_INST_RETIRED.ANY c4 0 3 40\n"
    "BR_INST_RETIRED.ANY1 fc4 0 3 40\n"
    "BR_INST_RETIRED.CALL f9c4 0 3 4002000000\n"
    "BR_INST_RETIRED.CALL f9c4 0 f 2000000d000\n"
    "BR_INST_RETIRED.CALL f9c4 0 3f 6\n"
    "BR_INST_RETIRED.COND 1c4 0 f 18000000400\n"
    "BR_INST_RETIRED.COND 7c4 0 ff 200000800\n"
    "BR_INST_RETIRED.COND 7c4 0 3ff 100000000\n"
    "BR_INST_RETIRED.COND 11c4 0 ff 41410322001\n"
    "BR_INST_RETIRED.COND 7ec4 0 3f 6\n"
    "BR_INST_RETIRED.COND 7ec4 0 ff 2028010030\n"
    "BR_INST_RETIRED.COND 100000011c4 0 3ff 4000008\n"
    "BR_INST_RETIRED.COND_NTAKEN 4c4 0 ff 200000800\n"
    "BR_INST_RETIRED.COND_NTAKEN 4c4 0 3ff 100000000\n"
    "BR_INST_RETIRED.COND_NTAKEN 10c4 0 f 18000000400\n"
    "BR_INST_RETIRED.COND_NTAKEN 10c4 0 ff 41410322001\n"
    "BR_INST_RETIRED.COND_NTAKEN 10c4 0 3ff 4000008\n"
    "BR_INST_RETIRED.COND_NTAKEN 7fc4 0 ff 8000010\n"
    "BR_INST_RETIRED.COND_TAKEN 1c4 0 ff 41410322001\n"
    "BR_INST_RETIRED.COND_TAKEN 3c4 0 ff 200000800\n"
    "BR_INST_RETIRED.COND_TAKEN 3c4 0 3ff 100000000\n"
    "BR_INST_RETIRED.COND_TAKEN fec4 0 3f 6\n"
    "BR_INST_RETIRED.COND_TAKEN fec4 0 ff 2028010030\n"
    "BR_INST_RETIRED.COND_TAKEN 100000001c4 0 3ff 4000008\n"
    "BR_INST_RETIRED.COND_TAKEN_BWD 1c4 0 ff 200000800\n"
    "BR_INST_RETIRED.COND_TAKEN_BWD 1c4 0 3ff 104000008\n"
    "BR_INST_RETIRED.COND_TAKEN_FWD 2c4 0 ff 200000800\n"
    "BR_INST_RETIRED.COND_TAKEN_FWD 2c4 0 3ff 100000000\n"
    "BR_INST_RETIRED.COND_TAKEN_FWD 100000000c4 0 3ff 4000008\n"
    "BR_INST_RETIRED.CONDITIONAL 1c4 0 f 3988c1cc0780\n"
    "BR_INST_RETIRED.FAR_BRANCH 40c4 0 f 18801cc0780\n"
    "BR_INST_RETIRED.FAR_BRANCH 40c4 0 ff 41410322001\n"
    "BR_INST_RETIRED.FAR_BRANCH 40c4 0 3ff 4000008\n"
    "BR_INST_RETIRED.FAR_BRANCH bfc4 0 3 4002000000\n"
    "BR_INST_RETIRED.FAR_BRANCH bfc4 0 f 2000000d000\n"
    "BR_INST_RETIRED.FAR_BRANCH bfc4 0 3f 6\n"
    "BR_INST_RETIRED.FAR_BRANCH bfc4 0 ff 2028010030\n"
    "BR_INST_RETIRED.FAR_BRANCH 100000000c4 0 3ff 100000000\n"
    "BR_INST_RETIRED.IND_CALL fbc4 0 3 4002000000\n"
    "BR_INST_RETIRED.IND_CALL fbc4 0 f 2000000d000\n"
    "BR_INST_RETIRED.IND_CALL fbc4 0 3f 6\n"
    "BR_INST_RETIRED.IND_CALL fbc4 0 ff 2020010020\n"
    ,
    "BR_INST_RETIRED.INDIRECT 50c4 0 3ff 100000000\n"
    "BR_INST_RETIRED.INDIRECT 80c4 0 ff 41410322001\n"
    "BR_INST_RETIRED.INDIRECT 80c4 0 3ff 4000008\n"
    "BR_INST_RETIRED.INDIRECT ebc4 0 3f 6\n"
    "BR_INST_RETIRED.INDIRECT ebc4 0 ff 2028010030\n"
    "BR_INST_RETIRED.INDIRECT_CALL fbc4 0 3f 6\n"
    "BR_INST_RETIRED.INDIRECT_CALL fbc4 0 ff 2028010030\n"
    "BR_INST_RETIRED.INDIRECT_JMP efc4 0 3f 6\n"
    "BR_INST_RETIRED.INDIRECT_JMP efc4 0 ff 2028010030\n"
    "BR_INST_RETIRED.JCC 7ec4 0 3 4002000000\n"
    "BR_INST_RETIRED.JCC 7ec4 0 f 2000000d000\n"
    "BR_INST_RETIRED.JCC 7ec4 0 3f 6\n"
    "BR_INST_RETIRED.MISPRED c5 0 3 40\n"
    "BR_INST_RETIRED.MISPRED_NOT_TAKEN 2c4 0 3 40\n"
    "BR_INST_RETIRED.MISPRED_TAKEN 8c4 0 3 40\n"
    "BR_INST_RETIRED.NEAR_CALL 2c4 0 f 3988c1cc0780\n"
    "BR_INST_RETIRED.NEAR_CALL 2c4 0 ff 41410322001\n"
    "BR_INST_RETIRED.NEAR_CALL 2c4 0 3ff 4000008\n"
    "BR_INST_RETIRED.NEAR_CALL 30c4 0 ff 200000800\n"
    "BR_INST_RETIRED.NEAR_CALL 30c4 0 3ff 100000000\n"
    "BR_INST_RETIRED.NEAR_CALL f9c4 0 3f 6\n"
    "BR_INST_RETIRED.NEAR_CALL f9c4 0 ff 2028010030\n"
    "BR_INST_RETIRED.NEAR_CALL_R3 2c4 0 f 800cc0380\n"
    "BR_INST_RETIRED.NEAR_DIR_CALL 20c4 0 ff 200000800\n"
    "BR_INST_RETIRED.NEAR_DIR_JMP 80c4 0 ff 200000800\n"
    "BR_INST_RETIRED.NEAR_DIRECT_CALL 20c4 0 ff 200000800\n"
    "BR_INST_RETIRED.NEAR_DIRECT_CALL 20c4 0 3ff 100000000\n"
    "BR_INST_RETIRED.NEAR_DIRECT_JMP 80c4 0 ff 200000800\n"
    "BR_INST_RETIRED.NEAR_DIRECT_JMP 80c4 0 3ff 100000000\n"
    "BR_INST_RETIRED.NEAR_IND_CALL 10c4 0 ff 200000800\n"
    "BR_INST_RETIRED.NEAR_IND_CALL 10c4 0 3ff 100000000\n"
    "BR_INST_RETIRED.NEAR_IND_JMP 40c4 0 ff 200000800\n"
    "BR_INST_RETIRED.NEAR_IND_JMP 40c4 0 3ff 100000000\n"
    "BR_INST_RETIRED.NEAR_INDIRECT 50c4 0 ff 200000800\n"
    "BR_INST_RETIRED.NEAR_INDIRECT 50c4 0 3ff 100000000\n"
    "BR_INST_RETIRED.NEAR_INDIRECT_CALL 10c4 0 ff 200000800\n"
    "BR_INST_RETIRED.NEAR_INDIRECT_CALL 10c4 0 3ff 100000000\n"
    "BR_INST_RETIRED.NEAR_INDIRECT_JMP 40c4 0 ff 200000800\n"
    "BR_INST_RETIRED.NEAR_INDIRECT_JMP 40c4 0 3ff 100000000\n"
    "BR_INST_RETIRED.NEAR_INDIRECT_OR_RETURN 58c4 0 ff 200000800\n"
    "BR_INST_RETIRED.NEAR_JMP c0c4 0 ff 200000800\n"
    "BR_INST_RETIRED.NEAR_JMP c0c4 0 3ff 100000000\n"
    "BR_INST_RETIRED.NEAR_REL_CALL 20c4 0 3ff 100000000\n"
    "BR_INST_RETIRED.NEAR_REL_JMP 80c4 0 3ff 100000000\n"
    "BR_INST_RETIRED.NEAR_RET 8c4 0 ff 200000800\n"
    "BR_INST_RETIRED.NEAR_RETURN 8c4 0 f 18801cc0780\n"
    "BR_INST_RETIRED.NEAR_RETURN 8c4 0 ff 41610322801\n"
    "BR_INST_RETIRED.NEAR_RETURN 8c4 0 3ff 104000008\n"
    "BR_INST_RETIRED.NEAR_RETURN f7c4 0 3f 6\n"
    "BR_INST_RETIRED.NEAR_RETURN f7c4 0 ff 2028010030\n"
    "BR_INST_RETIRED.NEAR_TAKEN 20c4 0 f 18801cc0780\n"
    "BR_INST_RETIRED.NEAR_TAKEN 20c4 0 ff 41410322001\n"
    "BR_INST_RETIRED.NEAR_TAKEN 20c4 0 3ff 4000008\n"
    "BR_INST_RETIRED.NEAR_TAKEN c0c4 0 3f 6\n"
    "BR_INST_RETIRED.NEAR_TAKEN c0c4 0 ff 2028010030\n"
    "BR_INST_RETIRED.NEAR_TAKEN fbc4 0 ff 200000800\n"
    "BR_INST_RETIRED.NEAR_TAKEN fbc4 0 3ff 100000000\n"
    "BR_INST_RETIRED.NON_RETURN_IND ebc4 0 3 4002000000\n"
    "BR_INST_RETIRED.NON_RETURN_IND ebc4 0 f 2000000d000\n"
    "BR_INST_RETIRED.NON_RETURN_IND ebc4 0 3f 6\n"
    "BR_INST_RETIRED.NOT_TAKEN 10c4 0 f 18801cc0780\n"
    "BR_INST_RETIRED.PRED_NOT_TAKEN 1c4 0 3 40\n"
    "BR_INST_RETIRED.PRED_TAKEN 4c4 0 3 40\n"
    "BR_INST_RETIRED.REL_CALL fdc4 0 3 4002000000\n"
    "BR_INST_RETIRED.REL_CALL fdc4 0 f 2000000d000\n"
    "BR_INST_RETIRED.REL_CALL fdc4 0 3f 6\n"
    "BR_INST_RETIRED.REL_CALL fdc4 0 ff 2028010030\n"
    "BR_INST_RETIRED.REL_JMP dfc4 0 3f 6\n"
    "BR_INST_RETIRED.REL_JMP dfc4 0 ff 2028010030\n"
    "BR_INST_RETIRED.RETURN f7c4 0 3 4002000000\n"
    "BR_INST_RETIRED.RETURN f7c4 0 f 2000000d000\n"
    "BR_INST_RETIRED.RETURN f7c4 0 3f 6\n"
    "BR_INST_RETIRED.TAKEN cc4 0 3 40\n"
    "BR_INST_RETIRED.TAKEN 80c4 0 3f 6\n"
    "BR_INST_RETIRED.TAKEN 80c4 0 ff 2020000030\n"
    "BR_INST_RETIRED.TAKEN_JCC fec4 0 3 4002000000\n"
    "BR_INST_RETIRED.TAKEN_JCC fec4 0 f 2000000d000\n"
    "BR_INST_RETIRED.TAKEN_JCC fec4 0 3f 6\n"
    "BR_INST_TYPE_RETIRED.COND 188 0 3 40\n"
    "BR_INST_TYPE_RETIRED.COND_TAKEN 4188 0 3 40\n"
    "BR_INST_TYPE_RETIRED.DIR_CALL 1088 0 3 40\n"
    "BR_INST_TYPE_RETIRED.IND 488 0 3 40\n"
    "BR_INST_TYPE_RETIRED.IND_CALL 2088 0 3 40\n"
    "BR_INST_TYPE_RETIRED.RET 888 0 3 40\n"
    "BR_INST_TYPE_RETIRED.UNCOND 288 0 3 40\n"
    "BR_MISP_EXEC.ALL_BRANCHES ff89 0 f 18801cc0780\n"
    "BR_MISP_EXEC.ALL_CONDITIONAL c189 0 f 801cc0380\n"
    ,
    "BR_MISP_EXEC.ALL_DIRECT_NEAR_CALL d089 0 f 801000000\n"
    "BR_MISP_EXEC.ALL_INDIRECT_JUMP_NON_CALL_RET c489 0 f 801cc0380\n"
    "BR_MISP_EXEC.ANY 7f89 0 f 3800c0000000\n"
    "BR_MISP_EXEC.COND 189 0 f 3800c0000000\n"
    "BR_MISP_EXEC.DIRECT 289 0 f 3800c0000000\n"
    "BR_MISP_EXEC.DIRECT_NEAR_CALL 1089 0 f 3800c0000000\n"
    "BR_MISP_EXEC.INDIRECT e489 0 f 18801cc0780\n"
    "BR_MISP_EXEC.INDIRECT_NEAR_CALL 2089 0 f 3800c0000000\n"
    "BR_MISP_EXEC.INDIRECT_NON_CALL 489 0 f 3800c0000000\n"
    "BR_MISP_EXEC.NEAR_CALLS 3089 0 f 3800c0000000\n"
    "BR_MISP_EXEC.NON_CALLS 789 0 f 3800c0000000\n"
    "BR_MISP_EXEC.NONTAKEN_CONDITIONAL 4189 0 f 801cc0380\n"
    "BR_MISP_EXEC.RETURN_NEAR 889 0 f 3800c0000000\n"
    "BR_MISP_EXEC.TAKEN 4089 0 f 3800c0000000\n"
    "BR_MISP_EXEC.TAKEN_CONDITIONAL 8189 0 f 801cc0380\n"
    "BR_MISP_EXEC.TAKEN_DIRECT_NEAR_CALL 9089 0 f 801000000\n"
    "BR_MISP_EXEC.TAKEN_INDIRECT_JUMP_NON_CALL_RET 8489 0 f 801cc0380\n"
    "BR_MISP_EXEC.TAKEN_INDIRECT_NEAR_CALL a089 0 f 801cc0380\n"
    "BR_MISP_EXEC.TAKEN_RETURN_NEAR 8889 0 f 801cc0380\n"
    "BR_MISP_RETIRED.ALL_BRANCHES c5 0 3 4002000000\n"
    "BR_MISP_RETIRED.ALL_BRANCHES c5 0 f 38801ccd780\n"
    "BR_MISP_RETIRED.ALL_BRANCHES c5 0 3f 6\n"
    "BR_MISP_RETIRED.ALL_BRANCHES c5 0 ff 43638332831\n"
    "BR_MISP_RETIRED.ALL_BRANCHES c5 0 3ff 104000008\n"
    "BR_MISP_RETIRED.ALL_BRANCHES 4c5 0 f 380000000000\n"
    "BR_MISP_RETIRED.ALL_BRANCHES_COST 44c5 0 ff 10020000\n"
    "BR_MISP_RETIRED.ALL_BRANCHES_COST 44c5 0 3ff 4000008\n"
    "BR_MISP_RETIRED.ALL_BRANCHES_COST 8000000000c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.ALL_BRANCHES_PEBS 4c5 0 f 18801cc0780\n"
    "BR_MISP_RETIRED.ALL_BRANCHES_TPEBS 8000000000c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.ALL_NEAR_IND 50c5 0 ff 200000800\n"
    "BR_MISP_RETIRED.CALL f9c5 0 3 2000000\n"
    "BR_MISP_RETIRED.COND 7c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.COND 11c5 0 ff 41410322001\n"
    "BR_MISP_RETIRED.COND 7ec5 0 3f 6\n"
    "BR_MISP_RETIRED.COND 7ec5 0 ff 2028010030\n"
    "BR_MISP_RETIRED.COND 100000011c5 0 3ff 4000008\n"
    "BR_MISP_RETIRED.COND_COST 51c5 0 ff 10020000\n"
    "BR_MISP_RETIRED.COND_COST 100000051c5 0 3ff 4000008\n"
    "BR_MISP_RETIRED.COND_COST 8000000007c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.COND_NTAKEN 4c5 0 ff 200000800\n"
    "BR_MISP_RETIRED.COND_NTAKEN 4c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.COND_NTAKEN 10c5 0 ff 41410322001\n"
    "BR_MISP_RETIRED.COND_NTAKEN 10c5 0 3ff 4000008\n"
    "BR_MISP_RETIRED.COND_NTAKEN 7fc5 0 ff 8000010\n"
    "BR_MISP_RETIRED.COND_NTAKEN_COST 50c5 0 ff 10020000\n"
    "BR_MISP_RETIRED.COND_NTAKEN_COST 50c5 0 3ff 4000008\n"
    "BR_MISP_RETIRED.COND_NTAKEN_COST 8000000004c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.COND_NTAKEN_TPEBS 8000000004c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.COND_TAKEN 1c5 0 ff 41410322001\n"
    "BR_MISP_RETIRED.COND_TAKEN 3c5 0 ff 200000800\n"
    "BR_MISP_RETIRED.COND_TAKEN 3c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.COND_TAKEN fec5 0 3f 6\n"
    "BR_MISP_RETIRED.COND_TAKEN fec5 0 ff 2028010030\n"
    "BR_MISP_RETIRED.COND_TAKEN 100000001c5 0 3ff 4000008\n"
    "BR_MISP_RETIRED.COND_TAKEN_BWD 1c5 0 3ff 104000008\n"
    "BR_MISP_RETIRED.COND_TAKEN_BWD_COST 41c5 0 3ff 4000008\n"
    "BR_MISP_RETIRED.COND_TAKEN_BWD_COST 8000000001c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.COND_TAKEN_BWD_TPEBS 8000000001c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.COND_TAKEN_COST 41c5 0 ff 10020000\n"
    "BR_MISP_RETIRED.COND_TAKEN_COST 100000041c5 0 3ff 4000008\n"
    "BR_MISP_RETIRED.COND_TAKEN_COST 8000000003c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.COND_TAKEN_FWD 2c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.COND_TAKEN_FWD 100000000c5 0 3ff 4000008\n"
    "BR_MISP_RETIRED.COND_TAKEN_FWD_COST 100000040c5 0 3ff 4000008\n"
    "BR_MISP_RETIRED.COND_TAKEN_FWD_COST 8000000002c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.COND_TAKEN_FWD_TPEBS 8000000002c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.COND_TAKEN_TPEBS 8000000003c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.COND_TPEBS 8000000007c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.CONDITIONAL 1c5 0 f 398801cc0780\n"
    "BR_MISP_RETIRED.FAR_BRANCH bfc5 0 3 2000000\n"
    "BR_MISP_RETIRED.IND_CALL fbc5 0 3 4002000000\n"
    "BR_MISP_RETIRED.IND_CALL fbc5 0 f 2000000d000\n"
    "BR_MISP_RETIRED.IND_CALL fbc5 0 3f 6\n"
    "BR_MISP_RETIRED.INDIRECT 50c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.INDIRECT 80c5 0 ff 41410322001\n"
    "BR_MISP_RETIRED.INDIRECT 80c5 0 3ff 4000008\n"
    "BR_MISP_RETIRED.INDIRECT ebc5 0 3f 6\n"
    "BR_MISP_RETIRED.INDIRECT ebc5 0 ff 2028010030\n"
    ,
    "BR_MISP_RETIRED.INDIRECT_CALL 2c5 0 ff 41410322001\n"
    "BR_MISP_RETIRED.INDIRECT_CALL 2c5 0 3ff 4000008\n"
    "BR_MISP_RETIRED.INDIRECT_CALL 10c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.INDIRECT_CALL fbc5 0 3f 6\n"
    "BR_MISP_RETIRED.INDIRECT_CALL fbc5 0 ff 2028010030\n"
    "BR_MISP_RETIRED.INDIRECT_CALL_COST 42c5 0 ff 10020000\n"
    "BR_MISP_RETIRED.INDIRECT_CALL_COST 42c5 0 3ff 4000008\n"
    "BR_MISP_RETIRED.INDIRECT_CALL_COST 8000000010c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.INDIRECT_COST c0c5 0 ff 10020000\n"
    "BR_MISP_RETIRED.INDIRECT_COST c0c5 0 3ff 4000008\n"
    "BR_MISP_RETIRED.INDIRECT_COST 8000000050c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.INDIRECT_JMP 40c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.INDIRECT_JMP efc5 0 3f 6\n"
    "BR_MISP_RETIRED.INDIRECT_JMP efc5 0 ff 2028010030\n"
    "BR_MISP_RETIRED.INDIRECT_JMP_COST 8000000040c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.JCC 7ec5 0 3 4002000000\n"
    "BR_MISP_RETIRED.JCC 7ec5 0 f 2000000d000\n"
    "BR_MISP_RETIRED.JCC 7ec5 0 3f 6\n"
    "BR_MISP_RETIRED.NEAR_CALL 2c5 0 f 3988c1000400\n"
    "BR_MISP_RETIRED.NEAR_INDIRECT 50c5 0 ff 200000800\n"
    "BR_MISP_RETIRED.NEAR_INDIRECT 50c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.NEAR_INDIRECT_CALL 10c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.NEAR_INDIRECT_CALL_TPEBS 8000000010c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.NEAR_INDIRECT_JMP 40c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.NEAR_INDIRECT_JMP_TPEBS 8000000040c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.NEAR_INDIRECT_TPEBS 8000000050c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.NEAR_RETURN 8c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.NEAR_RETURN_TPEBS 8000000008c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.NEAR_TAKEN 20c5 0 f 18000cc0780\n"
    "BR_MISP_RETIRED.NEAR_TAKEN 20c5 0 ff 41410322001\n"
    "BR_MISP_RETIRED.NEAR_TAKEN 20c5 0 3ff 4000008\n"
    "BR_MISP_RETIRED.NEAR_TAKEN 80c5 0 3f 6\n"
    "BR_MISP_RETIRED.NEAR_TAKEN 80c5 0 ff 2028010030\n"
    "BR_MISP_RETIRED.NEAR_TAKEN fbc5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.NEAR_TAKEN_COST 60c5 0 ff 10020000\n"
    "BR_MISP_RETIRED.NEAR_TAKEN_COST 60c5 0 3ff 4000008\n"
    "BR_MISP_RETIRED.NEAR_TAKEN_COST 80000000fbc5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.NEAR_TAKEN_TPEBS 80000000fbc5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.NON_RETURN_IND ebc5 0 3 4002000000\n"
    "BR_MISP_RETIRED.NON_RETURN_IND ebc5 0 f 2000000d000\n"
    "BR_MISP_RETIRED.NON_RETURN_IND ebc5 0 3f 6\n"
    "BR_MISP_RETIRED.NOT_TAKEN 10c5 0 f 801000000\n"
    "BR_MISP_RETIRED.REL_CALL fdc5 0 3 2000000\n"
    "BR_MISP_RETIRED.RET 8c5 0 f 10000000780\n"
    "BR_MISP_RETIRED.RET 8c5 0 ff 41410322001\n"
    "BR_MISP_RETIRED.RET 8c5 0 3ff 104000008\n"
    "BR_MISP_RETIRED.RET_COST 48c5 0 ff 10020000\n"
    "BR_MISP_RETIRED.RET_COST 48c5 0 3ff 4000008\n"
    "BR_MISP_RETIRED.RET_COST 8000000008c5 0 3ff 100000000\n"
    "BR_MISP_RETIRED.RETURN f7c5 0 3 4002000000\n"
    "BR_MISP_RETIRED.RETURN f7c5 0 f 2000000d000\n"
    "BR_MISP_RETIRED.RETURN f7c5 0 3f 6\n"
    "BR_MISP_RETIRED.RETURN f7c5 0 ff 2028010030\n"
    "BR_MISP_RETIRED.TAKEN 20c5 0 f 801000000\n"
    "BR_MISP_RETIRED.TAKEN_JCC fec5 0 3 4002000000\n"
    "BR_MISP_RETIRED.TAKEN_JCC fec5 0 f 2000000d000\n"
    "BR_MISP_RETIRED.TAKEN_JCC fec5 0 3f 6\n"
    "BR_MISSP_TYPE_RETIRED.COND 189 0 3 40\n"
    "BR_MISSP_TYPE_RETIRED.COND_TAKEN 1189 0 3 40\n"
    "BR_MISSP_TYPE_RETIRED.IND 289 0 3 40\n"
    "BR_MISSP_TYPE_RETIRED.IND_CALL 889 0 3 40\n"
    "BR_MISSP_TYPE_RETIRED.RETURN 489 0 3 40\n"
    "BTCLEAR.ANY e8 0 f 20000001000\n"
    "BTCLEAR.ANY e8 0 3f 6\n"
    "BTCLEAR.ANY e8 0 ff 8000010\n"
    "BUS_BNR_DRV.ALL_AGENTS 2061 0 3 40\n"
    "BUS_BNR_DRV.THIS_AGENT 61 0 3 40\n"
    "BUS_DATA_RCV.SELF 4064 0 3 40\n"
    "BUS_DRDY_CLOCKS.ALL_AGENTS 2062 0 3 40\n"
    "BUS_DRDY_CLOCKS.THIS_AGENT 62 0 3 40\n"
    "BUS_HIT_DRV.ALL_AGENTS 207a 0 3 40\n"
    "BUS_HIT_DRV.THIS_AGENT 7a 0 3 40\n"
    "BUS_HITM_DRV.ALL_AGENTS 207b 0 3 40\n"
    "BUS_HITM_DRV.THIS_AGENT 7b 0 3 40\n"
    "BUS_IO_WAIT.SELF 407f 0 3 40\n"
    "BUS_LOCK.ALL 40063 0 f 20000001000\n"
    "BUS_LOCK.BLOCK_CYCLES 263 0 f 20000001000\n"
    "BUS_LOCK.BLOCKED_CYCLES 163 0 ff 8000010\n"
    "BUS_LOCK.CYCLES_OTHER_BLOCK 263 0 f 20000001000\n"
    "BUS_LOCK.CYCLES_SELF_BLOCK 163 0 f 20000001000\n"
    "BUS_LOCK.LOCK_CYCLES 163 0 f 20000001000\n"
    "BUS_LOCK.LOCK_CYCLES 263 0 ff 8000010\n"
    "BUS_LOCK.NON_SPLIT_LOCKS 463 0 ff 8000010\n"
    "BUS_LOCK.SELF_LOCKS 40063 0 f 20000001000\n"
    "BUS_LOCK.SPLIT_LOCKS 863 0 ff 8000010\n"
    "BUS_LOCK_CLOCKS.ALL_AGENTS e063 0 3 40\n"
    "BUS_LOCK_CLOCKS.SELF 4063 0 3 40\n"
    "BUS_REQUEST_OUTSTANDING.ALL_AGENTS e060 0 3 40\n"
    "BUS_REQUEST_OUTSTANDING.SELF 4060 0 3 40\n"
    ,
    "BUS_TRANS_ANY.ALL_AGENTS e070 0 3 40\n"
    "BUS_TRANS_ANY.SELF 4070 0 3 40\n"
    "BUS_TRANS_BRD.ALL_AGENTS e065 0 3 40\n"
    "BUS_TRANS_BRD.SELF 4065 0 3 40\n"
    "BUS_TRANS_BURST.ALL_AGENTS e06e 0 3 40\n"
    "BUS_TRANS_BURST.SELF 406e 0 3 40\n"
    "BUS_TRANS_DEF.ALL_AGENTS e06d 0 3 40\n"
    "BUS_TRANS_DEF.SELF 406d 0 3 40\n"
    "BUS_TRANS_IFETCH.ALL_AGENTS e068 0 3 40\n"
    "BUS_TRANS_IFETCH.SELF 4068 0 3 40\n"
    "BUS_TRANS_INVAL.ALL_AGENTS e069 0 3 40\n"
    "BUS_TRANS_INVAL.SELF 4069 0 3 40\n"
    "BUS_TRANS_IO.ALL_AGENTS e06c 0 3 40\n"
    "BUS_TRANS_IO.SELF 406c 0 3 40\n"
    "BUS_TRANS_MEM.ALL_AGENTS e06f 0 3 40\n"
    "BUS_TRANS_MEM.SELF 406f 0 3 40\n"
    "BUS_TRANS_P.ALL_AGENTS e06b 0 3 40\n"
    "BUS_TRANS_P.SELF 406b 0 3 40\n"
    "BUS_TRANS_PWR.ALL_AGENTS e06a 0 3 40\n"
    "BUS_TRANS_PWR.SELF 406a 0 3 40\n"
    "BUS_TRANS_RFO.ALL_AGENTS e066 0 3 40\n"
    "BUS_TRANS_RFO.SELF 4066 0 3 40\n"
    "BUS_TRANS_WB.ALL_AGENTS e067 0 3 40\n"
    "BUS_TRANS_WB.SELF 4067 0 3 40\n"
    "BUSQ_EMPTY.SELF 407d 0 3 40\n"
    "C0_STALLS.LOAD_DRAM_HIT 434 0 f 20000001000\n"
    "C0_STALLS.LOAD_L2_HIT 134 0 f 20000001000\n"
    "C0_STALLS.LOAD_LLC_HIT 234 0 f 20000001000\n"
    "CACHE_LOCK_CYCLES.L1D 263 0 3 3800c0000000\n"
    "CACHE_LOCK_CYCLES.L1D_L2 163 0 3 3800c0000000\n"
    "CORE_POWER.LICENSE_1 228 0 f 1\n"
    "CORE_POWER.LICENSE_2 428 0 f 1\n"
    "CORE_POWER.LICENSE_3 828 0 f 1\n"
    "CORE_POWER.LVL0_TURBO_LICENSE 728 0 f 50400300400\n"
    "CORE_POWER.LVL1_TURBO_LICENSE 1828 0 f 50400300400\n"
    "CORE_POWER.LVL2_TURBO_LICENSE 2028 0 f 50400300400\n"
    "CORE_POWER.THROTTLE 4028 0 f 10000000400\n"
    "CORE_REJECT_L2Q.ALL 31 0 3 4002000000\n"
    "CORE_REJECT_L2Q.ALL 31 0 f c000\n"
    "CORE_REJECT_L2Q.ANY 31 0 f 20000001000\n"
    "CORE_REJECT_L2Q.ANY 31 0 ff 2228000810\n"
    "CORE_SNOOP_RESPONSE.I_FWD_FE 2027 0 f 1000002000\n"
    "CORE_SNOOP_RESPONSE.I_FWD_FE 20ef 0 f 200000\n"
    "CORE_SNOOP_RESPONSE.I_FWD_M 1027 0 f 1000002000\n"
    "CORE_SNOOP_RESPONSE.I_FWD_M 10ef 0 f 200000\n"
    "CORE_SNOOP_RESPONSE.I_HIT_FSE 227 0 f 1000002000\n"
    "CORE_SNOOP_RESPONSE.I_HIT_FSE 2ef 0 f 200000\n"
    "CORE_SNOOP_RESPONSE.MISS 127 0 f 1000002000\n"
    "CORE_SNOOP_RESPONSE.MISS 1ef 0 f 200000\n"
    "CORE_SNOOP_RESPONSE.RSP_IFWDFE 20ef 0 f 10000000400\n"
    "CORE_SNOOP_RESPONSE.RSP_IFWDM 10ef 0 f 10000000400\n"
    "CORE_SNOOP_RESPONSE.RSP_IHITFSE 2ef 0 f 10000000400\n"
    "CORE_SNOOP_RESPONSE.RSP_IHITI 1ef 0 f 10000000400\n"
    "CORE_SNOOP_RESPONSE.RSP_SFWDFE 40ef 0 f 10000000400\n"
    "CORE_SNOOP_RESPONSE.RSP_SFWDM 8ef 0 f 10000000400\n"
    "CORE_SNOOP_RESPONSE.RSP_SHITFSE 4ef 0 f 10000000400\n"
    "CORE_SNOOP_RESPONSE.S_FWD_FE 4027 0 f 1000002000\n"
    "CORE_SNOOP_RESPONSE.S_FWD_FE 40ef 0 f 200000\n"
    "CORE_SNOOP_RESPONSE.S_FWD_M 827 0 f 1000002000\n"
    "CORE_SNOOP_RESPONSE.S_FWD_M 8ef 0 f 200000\n"
    "CORE_SNOOP_RESPONSE.S_HIT_FSE 427 0 f 1000002000\n"
    "CORE_SNOOP_RESPONSE.S_HIT_FSE 4ef 0 f 200000\n"
    "CPL_CYCLES.RING0 15c 0 f 801cc0380\n"
    "CPL_CYCLES.RING0_TRANS 104015c 0 f 801cc0380\n"
    "CPL_CYCLES.RING123 25c 0 f 801cc0380\n"
    "CPU_CLK_THREAD_UNHALTED.ONE_THREAD_ACTIVE 23c 0 f 18801cc0780\n"
    "CPU_CLK_THREAD_UNHALTED.REF_XCLK 13c 0 f 18801cc0780\n"
    "CPU_CLK_THREAD_UNHALTED.REF_XCLK_ANY 20013c 0 f 18801cc0780\n"
    "CPU_CLK_UNHALTED.BUS 13c 0 3 40\n"
    "CPU_CLK_UNHALTED.C01 10ec 0 ff 1010022001\n"
    "CPU_CLK_UNHALTED.C01 10ec 0 3ff 104000008\n"
    "CPU_CLK_UNHALTED.C02 20ec 0 ff 1010022001\n"
    "CPU_CLK_UNHALTED.C02 20ec 0 3ff 104000008\n"
    "CPU_CLK_UNHALTED.C0_WAIT 70ec 0 ff 1010022001\n"
    "CPU_CLK_UNHALTED.C0_WAIT 70ec 0 3ff 104000008\n"
    "CPU_CLK_UNHALTED.CORE 3c 0 3 4000000040\n"
    "CPU_CLK_UNHALTED.CORE 3c 0 f 2000000d000\n"
    "CPU_CLK_UNHALTED.CORE 3c 0 3f 6\n"
    "CPU_CLK_UNHALTED.CORE 3c 0 ff 2228010830\n"
    "CPU_CLK_UNHALTED.CORE 3c 0 3ff 104000008\n"
    "CPU_CLK_UNHALTED.CORE_P 3c 0 3 4000000040\n"
    "CPU_CLK_UNHALTED.CORE_P 3c 0 f 2000000d000\n"
    "CPU_CLK_UNHALTED.CORE_P 3c 0 3f 6\n"
    "CPU_CLK_UNHALTED.CORE_P 3c 0 ff 2228010830\n"
    "CPU_CLK_UNHALTED.CORE_P 3c 0 3ff 104000008\n"
    "CPU_CLK_UNHALTED.DISTRIBUTED 2ec 0 ff 41410322001\n"
    "CPU_CLK_UNHALTED.ONE_THREAD_ACTIVE 23c 0 f 18801cc0780\n"
    "CPU_CLK_UNHALTED.ONE_THREAD_ACTIVE 23c 0 ff 41410322001\n"
    "CPU_CLK_UNHALTED.PAUSE 40ec 0 ff 1010022001\n"
    "CPU_CLK_UNHALTED.PAUSE 40ec 0 3ff 104000008\n"
    "CPU_CLK_UNHALTED.PAUSE_INST 10440ec 0 ff 1010022001\n"
    "CPU_CLK_UNHALTED.PAUSE_INST 10440ec 0 3ff 104000008\n"
    "CPU_CLK_UNHALTED.REF 13c 0 3 4002000000\n"
    "CPU_CLK_UNHALTED.REF 13c 0 f 2000000d000\n"
    "CPU_CLK_UNHALTED.REF 13c 0 3f 6\n"
    "CPU_CLK_UNHALTED.REF 300 0 0 3800c0000040\n"
    ,
    "CPU_CLK_UNHALTED.REF_DISTRIBUTED 83c 0 ff 41410322001\n"
    "CPU_CLK_UNHALTED.REF_P 13c 0 f 3800c0000000\n"
    "CPU_CLK_UNHALTED.REF_TSC 300 0 0 7ff3fffffbf\n"
    "CPU_CLK_UNHALTED.REF_TSC_P 13c 0 f 20000001000\n"
    "CPU_CLK_UNHALTED.REF_TSC_P 13c 0 3f 6\n"
    "CPU_CLK_UNHALTED.REF_TSC_P 13c 0 ff 3238032831\n"
    "CPU_CLK_UNHALTED.REF_TSC_P 13c 0 3ff 104000008\n"
    "CPU_CLK_UNHALTED.REF_XCLK 13c 0 f 18801cc0780\n"
    "CPU_CLK_UNHALTED.REF_XCLK 13c 0 ff 40400300000\n"
    "CPU_CLK_UNHALTED.REF_XCLK_ANY 20013c 0 f 18801cc0780\n"
    "CPU_CLK_UNHALTED.RING0_TRANS 104003c 0 f 18000000400\n"
    "CPU_CLK_UNHALTED.THREAD 3c 0 3 2000000\n"
    "CPU_CLK_UNHALTED.THREAD 3c 0 f 3988c1cc0780\n"
    "CPU_CLK_UNHALTED.THREAD 3c 0 3f 6\n"
    "CPU_CLK_UNHALTED.THREAD 3c 0 ff 43638332831\n"
    "CPU_CLK_UNHALTED.THREAD 3c 0 3ff 104000008\n"
    "CPU_CLK_UNHALTED.THREAD_ANY 20003c 0 f 18801cc0780\n"
    "CPU_CLK_UNHALTED.THREAD_P 3c 0 3 2000000\n"
    "CPU_CLK_UNHALTED.THREAD_P 3c 0 f 3988c1cc0780\n"
    "CPU_CLK_UNHALTED.THREAD_P 3c 0 3f 6\n"
    "CPU_CLK_UNHALTED.THREAD_P 3c 0 ff 43638332831\n"
    "CPU_CLK_UNHALTED.THREAD_P 3c 0 3ff 104000008\n"
    "CPU_CLK_UNHALTED.THREAD_P_ANY 20003c 0 f 18801cc0780\n"
    "CPU_CLK_UNHALTED.TOTAL_CYCLES 280003c 0 f 3800c0000000\n"
    "CYCLE_ACTIVITY.CYCLES_L1D_MISS 80008a3 0 4 c00380\n"
    "CYCLE_ACTIVITY.CYCLES_L1D_MISS 80008a3 0 f 59410322401\n"
    "CYCLE_ACTIVITY.CYCLES_L1D_PENDING 20002a3 0 4 801000000\n"
    "CYCLE_ACTIVITY.CYCLES_L1D_PENDING 80008a3 0 4 cc0380\n"
    "CYCLE_ACTIVITY.CYCLES_L2_MISS 10001a3 0 f 59410f22781\n"
    "CYCLE_ACTIVITY.CYCLES_L2_PENDING 10001a3 0 f 801cc0380\n"
    "CYCLE_ACTIVITY.CYCLES_L3_MISS 20002a3 0 f 18410120400\n"
    "CYCLE_ACTIVITY.CYCLES_LDM_PENDING 20002a3 0 f cc0380\n"
    "CYCLE_ACTIVITY.CYCLES_MEM_ANY 20002a3 0 f c00380\n"
    "CYCLE_ACTIVITY.CYCLES_MEM_ANY 100010a3 0 f 18000000400\n"
    "CYCLE_ACTIVITY.CYCLES_MEM_ANY 100010a3 0 ff 41410322001\n"
    "CYCLE_ACTIVITY.CYCLES_MEM_ANY 100010a3 0 3ff 104000008\n"
    "CYCLE_ACTIVITY.CYCLES_NO_DISPATCH 40004a3 0 f 801000000\n"
    "CYCLE_ACTIVITY.CYCLES_NO_EXECUTE 40004a3 0 f cc0380\n"
    "CYCLE_ACTIVITY.STALL_CYCLES_L2_PENDING 50005a3 0 f 801cc0380\n"
    "CYCLE_ACTIVITY.STALLS_L1D_MISS c000ca3 0 4 c00380\n"
    "CYCLE_ACTIVITY.STALLS_L1D_MISS c000ca3 0 f 59410322401\n"
    "CYCLE_ACTIVITY.STALLS_L1D_PENDING 60006a3 0 4 801000000\n"
    "CYCLE_ACTIVITY.STALLS_L1D_PENDING c000ca3 0 4 cc0380\n"
    "CYCLE_ACTIVITY.STALLS_L2_MISS 50005a3 0 f 59410f22781\n"
    "CYCLE_ACTIVITY.STALLS_L2_PENDING 50005a3 0 f 801cc0380\n"
    "CYCLE_ACTIVITY.STALLS_L3_MISS 60006a3 0 f 59410322401\n"
    "CYCLE_ACTIVITY.STALLS_LDM_PENDING 60006a3 0 f cc0380\n"
    "CYCLE_ACTIVITY.STALLS_MEM_ANY 60006a3 0 f c00380\n"
    "CYCLE_ACTIVITY.STALLS_MEM_ANY 140014a3 0 f 18000000400\n"
    "CYCLE_ACTIVITY.STALLS_MEM_ANY 140014a3 0 ff 40400300000\n"
    "CYCLE_ACTIVITY.STALLS_TOTAL 40004a3 0 f 18000c00780\n"
    "CYCLE_ACTIVITY.STALLS_TOTAL 40004a3 0 ff 41410322001\n"
    "CYCLE_ACTIVITY.STALLS_TOTAL 40004a3 0 3ff 104000008\n"
    "CYCLES_DIV_BUSY 114 0 3 40\n"
    "CYCLES_DIV_BUSY.ALL cd 0 f c000\n"
    "CYCLES_DIV_BUSY.ALL 1cd 0 3 4002000000\n"
    "CYCLES_DIV_BUSY.ANY cd 0 f 20000001000\n"
    "CYCLES_DIV_BUSY.FPDIV 2cd 0 f 2000000d000\n"
    "CYCLES_DIV_BUSY.IDIV 1cd 0 f 2000000d000\n"
    "CYCLES_ICACHE_MEM_STALLED.ICACHE_MEM_STALLED 186 0 3 40\n"
    "CYCLES_INT_MASKED.CYCLES_INT_MASKED 1c6 0 3 40\n"
    "CYCLES_INT_MASKED.CYCLES_INT_PENDING_AND_MASKED 2c6 0 3 40\n"
    "DATA_TLB_MISSES.DTLB_MISS 708 0 3 40\n"
    "DATA_TLB_MISSES.DTLB_MISS_LD 508 0 3 40\n"
    "DATA_TLB_MISSES.DTLB_MISS_ST 608 0 3 40\n"
    "DATA_TLB_MISSES.L0_DTLB_MISS_LD 908 0 3 40\n"
    "DATA_TLB_MISSES.L0_DTLB_MISS_ST a08 0 3 40\n"
    "de_additional_resource_stalls.dispatch_stalls 1000030a2 0 3f c000000000000\n"
    "de_dis_cops_from_decoder.disp_op_type.any_fp_dispatch 4ab 0 3f 1000000000000\n"
    "de_dis_cops_from_decoder.disp_op_type.any_integer_dispatch 8ab 0 3f 1000000000000\n"
    "de_dis_dispatch_token_stalls0.agsq_token_stall 10af 0 3f 800000000000\n"
    "de_dis_dispatch_token_stalls0.agsq_token_stall 20af 0 3f 400000000000\n"
    "de_dis_dispatch_token_stalls0.alsq1_token_stall 1af 0 3f c00000000000\n"
    "de_dis_dispatch_token_stalls0.alsq2_token_stall 2af 0 3f c00000000000\n"
    "de_dis_dispatch_token_stalls0.alsq3_0_token_stall 4af 0 3f 800000000000\n"
    "de_dis_dispatch_token_stalls0.alsq3_0_token_stall 8af 0 3f 400000000000\n"
    "de_dis_dispatch_token_stalls0.alsq3_token_stall 4af 0 3f 400000000000\n"
    ,
    "de_dis_dispatch_token_stalls0.alu_token_stall 8af 0 3f 800000000000\n"
    "de_dis_dispatch_token_stalls0.alu_token_stall 10af 0 3f 400000000000\n"
    "de_dis_dispatch_token_stalls0.retire_token_stall 20af 0 3f 800000000000\n"
    "de_dis_dispatch_token_stalls0.retire_token_stall 40af 0 3f 400000000000\n"
    "de_dis_dispatch_token_stalls0.sc_agu_dispatch_stall 40af 0 3f 800000000000\n"
    "de_dis_dispatch_token_stalls1.fp_flush_recovery_stall 80ae 0 3f 3000000000000\n"
    "de_dis_dispatch_token_stalls1.fp_misc_rsrc_stall 80ae 0 3f 800000000000\n"
    "de_dis_dispatch_token_stalls1.fp_reg_file_rsrc_stall 20ae 0 3f 3800000000000\n"
    "de_dis_dispatch_token_stalls1.fp_sch_rsrc_stall 40ae 0 3f 3800000000000\n"
    "de_dis_dispatch_token_stalls1.int_phy_reg_file_rsrc_stall 1ae 0 3f 3000000000000\n"
    "de_dis_dispatch_token_stalls1.int_phy_reg_file_token_stall 1ae 0 3f 800000000000\n"
    "de_dis_dispatch_token_stalls1.int_sched_misc_token_stall 8ae 0 3f 1800000000000\n"
    "de_dis_dispatch_token_stalls1.load_queue_rsrc_stall 2ae 0 3f 3000000000000\n"
    "de_dis_dispatch_token_stalls1.load_queue_token_stall 2ae 0 3f 800000000000\n"
    "de_dis_dispatch_token_stalls1.store_queue_rsrc_stall 4ae 0 3f 3000000000000\n"
    "de_dis_dispatch_token_stalls1.store_queue_token_stall 4ae 0 3f 800000000000\n"
    "de_dis_dispatch_token_stalls1.taken_branch_buffer_rsrc_stall 10ae 0 3f 800000000000\n"
    "de_dis_dispatch_token_stalls1.taken_brnch_buffer_rsrc 10ae 0 3f 3000000000000\n"
    "de_dis_dispatch_token_stalls2.agsq_token_stall 10af 0 3f 1000000000000\n"
    "de_dis_dispatch_token_stalls2.int_sch0_token_stall 1af 0 3f 3000000000000\n"
    "de_dis_dispatch_token_stalls2.int_sch1_token_stall 2af 0 3f 3000000000000\n"
    "de_dis_dispatch_token_stalls2.int_sch2_token_stall 4af 0 3f 3000000000000\n"
    "de_dis_dispatch_token_stalls2.int_sch3_token_stall 8af 0 3f 3000000000000\n"
    "de_dis_dispatch_token_stalls2.retire_token_stall 20af 0 3f 3000000000000\n"
    "de_dis_ops_from_decoder.any_fp 4ab 0 3f 8000000000000\n"
    "de_dis_ops_from_decoder.any_fp_dispatch 4ab 0 3f 6000000000000\n"
    "de_dis_ops_from_decoder.any_int 8ab 0 3f 8000000000000\n"
    "de_dis_ops_from_decoder.any_integer_dispatch 8ab 0 3f 4000000000000\n"
    "de_dis_ops_from_decoder.disp_op_type.any_integer_dispatch 8ab 0 3f 2000000000000\n"
    "de_dis_uop_queue_empty_di0 a9 0 3f 1800000000000\n"
    "de_dis_uops_from_decoder ffaa 0 3f 800000000000\n"
    "de_dis_uops_from_decoder.decoder_dispatched 1aa 0 3f 800000000000\n"
    "de_dis_uops_from_decoder.opcache_dispatched 2aa 0 3f 800000000000\n"
    "de_disp_stall_cycles_dynamic_tokens_part1.int_phy_reg_file_rsrc_stall 1ae 0 3f 8000000000000\n"
    "de_dispatch_stall_cycle_dynamic_tokens_part1.fp_sch_rsrc_stall 40ae 0 3f c000000000000\n"
    "de_dispatch_stall_cycle_dynamic_tokens_part1.int_phy_reg_file_rsrc_stall 1ae 0 3f 4000000000000\n"
    "de_dispatch_stall_cycle_dynamic_tokens_part1.load_queue_rsrc_stall 2ae 0 3f c000000000000\n"
    "de_dispatch_stall_cycle_dynamic_tokens_part1.store_queue_rsrc_stall 4ae 0 3f c000000000000\n"
    "de_dispatch_stall_cycle_dynamic_tokens_part1.taken_brnch_buffer_rsrc 10ae 0 3f c000000000000\n"
    "de_dispatch_stall_cycle_dynamic_tokens_part2.ag_tokens 2af 0 3f 4000000000000\n"
    "de_dispatch_stall_cycle_dynamic_tokens_part2.al_tokens 1af 0 3f 4000000000000\n"
    "de_dispatch_stall_cycle_dynamic_tokens_part2.all bfaf 0 3f 8000000000000\n"
    "de_dispatch_stall_cycle_dynamic_tokens_part2.ex_flush_recovery 4af 0 3f 4000000000000\n"
    "de_dispatch_stall_cycle_dynamic_tokens_part2.int_sq0 1af 0 3f 8000000000000\n"
    "de_dispatch_stall_cycle_dynamic_tokens_part2.int_sq1 2af 0 3f 8000000000000\n"
    "de_dispatch_stall_cycle_dynamic_tokens_part2.int_sq2 4af 0 3f 8000000000000\n"
    "de_dispatch_stall_cycle_dynamic_tokens_part2.int_sq3 8af 0 3f 8000000000000\n"
    "de_dispatch_stall_cycle_dynamic_tokens_part2.int_sq4 10af 0 3f 8000000000000\n"
    "de_dispatch_stall_cycle_dynamic_tokens_part2.int_sq5 20af 0 3f 8000000000000\n"
    "de_dispatch_stall_cycle_dynamic_tokens_part2.ret_q 80af 0 3f 8000000000000\n"
    "de_dispatch_stall_cycle_dynamic_tokens_part2.retq 20af 0 3f 4000000000000\n"
    "de_no_dispatch_per_slot.backend_stalls 100001ea0 0 3f e000000000000\n"
    "de_no_dispatch_per_slot.no_ops_from_frontend 1000001a0 0 3f e000000000000\n"
    ,
    "de_no_dispatch_per_slot.smt_contention 1000060a0 0 3f e000000000000\n"
    "de_op_queue_empty a9 0 3f e000000000000\n"
    "de_src_op_disp.all 7aa 0 3f e000000000000\n"
    "de_src_op_disp.decoder 1aa 0 3f 2000000000000\n"
    "de_src_op_disp.loop_buffer 4aa 0 3f 2000000000000\n"
    "de_src_op_disp.op_cache 2aa 0 3f e000000000000\n"
    "de_src_op_disp.x86_decoder 1aa 0 3f c000000000000\n"
    "DECODE.LCP 187 0 f 59410322401\n"
    "DECODE.LCP 187 0 3ff 104000008\n"
    "DECODE.MS_BUSY 287 0 f 1010022001\n"
    "DECODE.MS_BUSY 287 0 3ff 104000008\n"
    "DECODE_RESTRICTION.PREDECODE_WRONG 1e9 0 3 4000000000\n"
    "DECODE_RESTRICTION.PREDECODE_WRONG 1e9 0 f 2000000d000\n"
    "DECODE_RESTRICTION.PREDECODE_WRONG 1e9 0 ff 8000010\n"
    "DECODE_STALL.IQ_FULL 287 0 3 40\n"
    "DECODE_STALL.PFB_EMPTY 187 0 3 40\n"
    "DEPENDENT_LOADS.ANY 702 0 3ff 104000008\n"
    "DISPATCH_BLOCKED.ANY 2009 0 3 40\n"
    "DIV.AR 8113 0 3 40\n"
    "DIV.S 113 0 3 40\n"
    "DL1.DIRTY_EVICTION 151 0 f 20000005000\n"
    "DL1.DIRTY_EVICTION 151 0 ff 2028010030\n"
    "DL1.REPLACEMENT 151 0 f 8000\n"
    "DSB2MITE_SWITCHES.COUNT 1ab 0 f 18801c00400\n"
    "DSB2MITE_SWITCHES.COUNT 10402ab 0 f 40400300000\n"
    "DSB2MITE_SWITCHES.PENALTY_CYCLES 261 0 f 1010022001\n"
    "DSB2MITE_SWITCHES.PENALTY_CYCLES 261 0 3ff 104000008\n"
    "DSB2MITE_SWITCHES.PENALTY_CYCLES 2ab 0 f 58c01fc0780\n"
    "DSB_FILL.ALL_CANCEL aac 0 f 801000000\n"
    "DSB_FILL.EXCEED_DSB_LINES 8ac 0 f 801c00000\n"
    "DSB_FILL.OTHER_CANCEL 2ac 0 f 801000000\n"
    "DTLB_LOAD_MISSES.ANY 108 0 f 3800c0000000\n"
    "DTLB_LOAD_MISSES.DEMAND_LD_WALK_COMPLETED 8208 0 f 800000\n"
    "DTLB_LOAD_MISSES.DEMAND_LD_WALK_DURATION 8408 0 f 800000\n"
    "DTLB_LOAD_MISSES.LARGE_PAGE_WALK_COMPLETED 8808 0 f c00000\n"
    "DTLB_LOAD_MISSES.LARGE_WALK_COMPLETED 8008 0 f 280000000000\n"
    "DTLB_LOAD_MISSES.MISS_CAUSED_WALK 108 0 ff 208000810\n"
    "DTLB_LOAD_MISSES.MISS_CAUSES_A_WALK 108 0 f 188010c0780\n"
    "DTLB_LOAD_MISSES.MISS_CAUSES_A_WALK 8108 0 f c00000\n"
    "DTLB_LOAD_MISSES.PDE_CACHE_MISS 8008 0 f 200000c1000\n"
    "DTLB_LOAD_MISSES.PDE_CACHE_MISS 8008 0 ff 8000010\n"
    "DTLB_LOAD_MISSES.PDE_MISS 2008 0 f 3800c0000000\n"
    "DTLB_LOAD_MISSES.STLB_HIT 45f 0 f c00000\n"
    "DTLB_LOAD_MISSES.STLB_HIT 1008 0 f 3808c1000000\n"
    "DTLB_LOAD_MISSES.STLB_HIT 2008 0 f 78400301400\n"
    "DTLB_LOAD_MISSES.STLB_HIT 2008 0 ff 2228010830\n"
    "DTLB_LOAD_MISSES.STLB_HIT 2012 0 f 1010022001\n"
    "DTLB_LOAD_MISSES.STLB_HIT 6008 0 f c0380\n"
    "DTLB_LOAD_MISSES.STLB_HIT 30000002012 0 3ff 104000008\n"
    "DTLB_LOAD_MISSES.STLB_HIT_2M 4008 0 f c0380\n"
    "DTLB_LOAD_MISSES.STLB_HIT_4K 2008 0 f c0380\n"
    "DTLB_LOAD_MISSES.WALK_ACTIVE 1001008 0 f 58400300400\n"
    "DTLB_LOAD_MISSES.WALK_ACTIVE 1001012 0 f 1010022001\n"
    "DTLB_LOAD_MISSES.WALK_ACTIVE 1001012 0 3ff 104000008\n"
    "DTLB_LOAD_MISSES.WALK_COMPLETED 208 0 f 3808c1000000\n"
    "DTLB_LOAD_MISSES.WALK_COMPLETED e08 0 f 784003c1780\n"
    "DTLB_LOAD_MISSES.WALK_COMPLETED e08 0 3f 6\n"
    "DTLB_LOAD_MISSES.WALK_COMPLETED e08 0 ff 2228010830\n"
    "DTLB_LOAD_MISSES.WALK_COMPLETED e12 0 f 1010022001\n"
    "DTLB_LOAD_MISSES.WALK_COMPLETED e12 0 3ff 104000008\n"
    "DTLB_LOAD_MISSES.WALK_COMPLETED 8208 0 f c00000\n"
    "DTLB_LOAD_MISSES.WALK_COMPLETED_1G 808 0 f 784003c1780\n"
    "DTLB_LOAD_MISSES.WALK_COMPLETED_1G 812 0 f 1010022001\n"
    "DTLB_LOAD_MISSES.WALK_COMPLETED_1G 812 0 3ff 104000008\n"
    "DTLB_LOAD_MISSES.WALK_COMPLETED_1GB 808 0 f 8000\n"
    "DTLB_LOAD_MISSES.WALK_COMPLETED_2M_4M 408 0 f 784003c9780\n"
    "DTLB_LOAD_MISSES.WALK_COMPLETED_2M_4M 408 0 ff 2028010030\n"
    "DTLB_LOAD_MISSES.WALK_COMPLETED_2M_4M 412 0 f 1010022001\n"
    "DTLB_LOAD_MISSES.WALK_COMPLETED_2M_4M 412 0 3ff 104000008\n"
    "DTLB_LOAD_MISSES.WALK_COMPLETED_4K 208 0 f 784003c9780\n"
    "DTLB_LOAD_MISSES.WALK_COMPLETED_4K 208 0 ff 2228010830\n"
    "DTLB_LOAD_MISSES.WALK_COMPLETED_4K 212 0 f 1010022001\n"
    "DTLB_LOAD_MISSES.WALK_COMPLETED_4K 212 0 3ff 104000008\n"
    "DTLB_LOAD_MISSES.WALK_CYCLES 408 0 f 380000000000\n"
    "DTLB_LOAD_MISSES.WALK_DURATION 408 0 f 801000000\n"
    "DTLB_LOAD_MISSES.WALK_DURATION 1008 0 f c0380\n"
    "DTLB_LOAD_MISSES.WALK_DURATION 8408 0 f c00000\n"
    "DTLB_LOAD_MISSES.WALK_PENDING 1008 0 f 78400309400\n"
    "DTLB_LOAD_MISSES.WALK_PENDING 1008 0 ff 2028010030\n"
    "DTLB_LOAD_MISSES.WALK_PENDING 1012 0 f 1010022001\n"
    "DTLB_LOAD_MISSES.WALK_PENDING 1012 0 3ff 104000008\n"
    "DTLB_MISSES.ANY 149 0 f 3800c0000000\n"
    "DTLB_MISSES.LARGE_WALK_COMPLETED 8049 0 f 380000000000\n"
    "DTLB_MISSES.PDE_MISS 2049 0 f 280000000000\n"
    ,
    "DTLB_MISSES.STLB_HIT 1049 0 f 3800c0000000\n"
    "DTLB_MISSES.WALK_COMPLETED 249 0 f 3800c0000000\n"
    "DTLB_MISSES.WALK_CYCLES 449 0 f 380000000000\n"
    "DTLB_STORE_MISSES.MISS_CAUSED_WALK 149 0 ff 208000810\n"
    "DTLB_STORE_MISSES.MISS_CAUSES_A_WALK 149 0 f 18801cc0780\n"
    "DTLB_STORE_MISSES.PDE_CACHE_MISS 8049 0 f 200000c1000\n"
    "DTLB_STORE_MISSES.PDE_CACHE_MISS 8049 0 ff 8000010\n"
    "DTLB_STORE_MISSES.STLB_HIT 1049 0 f 801c00000\n"
    "DTLB_STORE_MISSES.STLB_HIT 2013 0 f 1010022001\n"
    "DTLB_STORE_MISSES.STLB_HIT 2049 0 f 78400301400\n"
    "DTLB_STORE_MISSES.STLB_HIT 2049 0 ff 2228010830\n"
    "DTLB_STORE_MISSES.STLB_HIT 6049 0 f c0380\n"
    "DTLB_STORE_MISSES.STLB_HIT 30000002013 0 3ff 104000008\n"
    "DTLB_STORE_MISSES.STLB_HIT_2M 4049 0 f c0380\n"
    "DTLB_STORE_MISSES.STLB_HIT_4K 2049 0 f c0380\n"
    "DTLB_STORE_MISSES.WALK_ACTIVE 1001013 0 f 1010022001\n"
    "DTLB_STORE_MISSES.WALK_ACTIVE 1001013 0 3ff 104000008\n"
    "DTLB_STORE_MISSES.WALK_ACTIVE 1001049 0 f 58400300400\n"
    "DTLB_STORE_MISSES.WALK_COMPLETED 249 0 f 801c00000\n"
    "DTLB_STORE_MISSES.WALK_COMPLETED e13 0 f 1010022001\n"
    "DTLB_STORE_MISSES.WALK_COMPLETED e13 0 3ff 104000008\n"
    "DTLB_STORE_MISSES.WALK_COMPLETED e49 0 f 784003c1780\n"
    "DTLB_STORE_MISSES.WALK_COMPLETED e49 0 3f 6\n"
    "DTLB_STORE_MISSES.WALK_COMPLETED e49 0 ff 2228010830\n"
    "DTLB_STORE_MISSES.WALK_COMPLETED_1G 813 0 f 1010022001\n"
    "DTLB_STORE_MISSES.WALK_COMPLETED_1G 813 0 3ff 104000008\n"
    "DTLB_STORE_MISSES.WALK_COMPLETED_1G 849 0 f 784003c1780\n"
    "DTLB_STORE_MISSES.WALK_COMPLETED_1GB 849 0 f 8000\n"
    "DTLB_STORE_MISSES.WALK_COMPLETED_2M_4M 413 0 f 1010022001\n"
    "DTLB_STORE_MISSES.WALK_COMPLETED_2M_4M 413 0 3ff 104000008\n"
    "DTLB_STORE_MISSES.WALK_COMPLETED_2M_4M 449 0 f 784003c9780\n"
    "DTLB_STORE_MISSES.WALK_COMPLETED_2M_4M 449 0 ff 2028010030\n"
    "DTLB_STORE_MISSES.WALK_COMPLETED_4K 213 0 f 1010022001\n"
    "DTLB_STORE_MISSES.WALK_COMPLETED_4K 213 0 3ff 104000008\n"
    "DTLB_STORE_MISSES.WALK_COMPLETED_4K 249 0 f 784003c9780\n"
    "DTLB_STORE_MISSES.WALK_COMPLETED_4K 249 0 ff 2228010830\n"
    "DTLB_STORE_MISSES.WALK_DURATION 449 0 f 801c00000\n"
    "DTLB_STORE_MISSES.WALK_DURATION 1049 0 f c0380\n"
    "DTLB_STORE_MISSES.WALK_PENDING 1013 0 f 1010022001\n"
    "DTLB_STORE_MISSES.WALK_PENDING 1013 0 3ff 104000008\n"
    "DTLB_STORE_MISSES.WALK_PENDING 1049 0 f 78400309400\n"
    "DTLB_STORE_MISSES.WALK_PENDING 1049 0 ff 2028010030\n"
    "DYNAMIC_PREFETCH_THROTTLER.LEVEL0_SOC 132 0 ff 8000010\n"
    "DYNAMIC_PREFETCH_THROTTLER.LEVEL1_SOC 232 0 ff 8000010\n"
    "DYNAMIC_PREFETCH_THROTTLER.LEVEL2_SOC 432 0 ff 8000010\n"
    "DYNAMIC_PREFETCH_THROTTLER.LEVEL3_SOC 832 0 ff 8000010\n"
    "DYNAMIC_PREFETCH_THROTTLER.LEVEL4_SOC 1032 0 ff 8000010\n"
    "EIST_TRANS 3a 0 3 40\n"
    "EPT.EPDE_HIT 14f 0 f 20000001000\n"
    "EPT.EPDE_MISS 24f 0 f 20000001000\n"
    "EPT.EPDPE_HIT 44f 0 f 20000001000\n"
    "EPT.EPDPE_MISS 84f 0 f 20000001000\n"
    "EPT.WALK_CYCLES 104f 0 f 380801cc0380\n"
    "EPT.WALK_PENDING 104f 0 f 38000009400\n"
    "ES_REG_RENAMES 1d5 0 f 3800c0000000\n"
    "ex_div_busy d3 0 3f fc00000000000\n"
    "ex_div_count d4 0 3f fc00000000000\n"
    "ex_mprof_ibs_ops.filtered 2000008c0 0 3f 8000000000000\n"
    "ex_mprof_ibs_ops.rollovers 2000004c0 0 3f 8000000000000\n"
    "ex_mprof_ibs_ops.tagged 2000001c0 0 3f 8000000000000\n"
    "ex_mprof_ibs_ops.tagged_ret 2000002c0 0 3f 8000000000000\n"
    "ex_mprof_ibs_ops.valid 2000010c0 0 3f 8000000000000\n"
    "ex_no_retire.all 1bd6 0 3f 6000000000000\n"
    "ex_no_retire.empty 1d6 0 3f e000000000000\n"
    "ex_no_retire.load_not_complete a2d6 0 3f e000000000000\n"
    "ex_no_retire.not_complete 2d6 0 3f e000000000000\n"
    "ex_no_retire.other 8d6 0 3f e000000000000\n"
    "ex_no_retire.thread_not_selected 10d6 0 3f e000000000000\n"
    "ex_ret_brn c2 0 3f fc00000000000\n"
    "ex_ret_brn_cond d1 0 3f 8000000000000\n"
    "ex_ret_brn_cond_misp 1000000c7 0 3f 8000000000000\n"
    "ex_ret_brn_far c6 0 3f fc00000000000\n"
    "ex_ret_brn_ind cc 0 3f 8000000000000\n"
    "ex_ret_brn_ind_misp ca 0 3f fc00000000000\n"
    "ex_ret_brn_misp c3 0 3f fc00000000000\n"
    "ex_ret_brn_resync c7 0 3f 1c00000000000\n"
    "ex_ret_brn_tkn c4 0 3f fc00000000000\n"
    "ex_ret_brn_tkn_misp c5 0 3f fc00000000000\n"
    "ex_ret_brn_uncond 1000000c9 0 3f 8000000000000\n"
    "ex_ret_brn_uncond_ind_near_misp 1000000c8 0 3f 8000000000000\n"
    "ex_ret_cond d1 0 3f 7c00000000000\n"
    "ex_ret_cond_misp d2 0 3f 800000000000\n"
    "ex_ret_cops c1 0 3f c00000000000\n"
    ,
    "ex_ret_fus_brnch_inst 1000000d0 0 3f c00000000000\n"
    "ex_ret_fused_instr 1000000d0 0 3f f000000000000\n"
    "ex_ret_ind_brch_instr cc 0 3f 7000000000000\n"
    "ex_ret_instr c0 0 3f fc00000000000\n"
    "ex_ret_mmx_fp_instr.mmx 2cb 0 3f 4000000000000\n"
    "ex_ret_mmx_fp_instr.mmx_instr 2cb 0 3f 1c00000000000\n"
    "ex_ret_mmx_fp_instr.sse 4cb 0 3f 4000000000000\n"
    "ex_ret_mmx_fp_instr.sse_instr 4cb 0 3f 1c00000000000\n"
    "ex_ret_mmx_fp_instr.x87 1cb 0 3f 4000000000000\n"
    "ex_ret_mmx_fp_instr.x87_instr 1cb 0 3f 1c00000000000\n"
    "ex_ret_msprd_brnch_instr_dir_msmtch 1000000c7 0 3f 7000000000000\n"
    "ex_ret_near_ret c8 0 3f fc00000000000\n"
    "ex_ret_near_ret_mispred c9 0 3f fc00000000000\n"
    "ex_ret_ops c1 0 3f f000000000000\n"
    "ex_ret_ucode_instr 1000000c1 0 3f e000000000000\n"
    "ex_ret_ucode_ops 1000000c2 0 3f e000000000000\n"
    "ex_ret_uncond_brnch_instr 1000000c9 0 3f 6000000000000\n"
    "ex_ret_uncond_brnch_instr_mispred 1000000c8 0 3f 6000000000000\n"
    "ex_tagged_ibs_ops.filtered 1000008cf 0 3f 8000000000000\n"
    "ex_tagged_ibs_ops.ibs_count_rollover 1000004cf 0 3f 5c00000000000\n"
    "ex_tagged_ibs_ops.ibs_tagged_ops 1000001cf 0 3f 7c00000000000\n"
    "ex_tagged_ibs_ops.ibs_tagged_ops_ret 1000002cf 0 3f 7c00000000000\n"
    "ex_tagged_ibs_ops.rollovers 1000004cf 0 3f 8000000000000\n"
    "ex_tagged_ibs_ops.tagged 1000001cf 0 3f 8000000000000\n"
    "ex_tagged_ibs_ops.tagged_ret 1000002cf 0 3f 8000000000000\n"
    "ex_tagged_ibs_ops.valid 1000010cf 0 3f 8000000000000\n"
    "EXE.AMX_BUSY 2b7 0 ff 1000022000\n"
    "EXE_ACTIVITY.1_PORTS_UTIL 2a6 0 f 18000000400\n"
    "EXE_ACTIVITY.1_PORTS_UTIL 2a6 0 ff 41410322001\n"
    "EXE_ACTIVITY.1_PORTS_UTIL 2a6 0 3ff 104000008\n"
    "EXE_ACTIVITY.2_3_PORTS_UTIL ca6 0 ff 1010022001\n"
    "EXE_ACTIVITY.2_3_PORTS_UTIL ca6 0 3ff 104000008\n"
    "EXE_ACTIVITY.2_PORTS_UTIL 4a6 0 f 18000000400\n"
    "EXE_ACTIVITY.2_PORTS_UTIL 4a6 0 ff 41410322001\n"
    "EXE_ACTIVITY.2_PORTS_UTIL 4a6 0 3ff 104000008\n"
    "EXE_ACTIVITY.3_PORTS_UTIL 8a6 0 f 18000000400\n"
    "EXE_ACTIVITY.3_PORTS_UTIL 8a6 0 ff 41410322001\n"
    "EXE_ACTIVITY.3_PORTS_UTIL 8a6 0 3ff 104000008\n"
    "EXE_ACTIVITY.4_PORTS_UTIL 10a6 0 f 18000000400\n"
    "EXE_ACTIVITY.4_PORTS_UTIL 10a6 0 ff 41410322001\n"
    "EXE_ACTIVITY.4_PORTS_UTIL 10a6 0 3ff 104000008\n"
    "EXE_ACTIVITY.BOUND_ON_LOADS 50021a6 0 ff 41010022001\n"
    "EXE_ACTIVITY.BOUND_ON_LOADS 50021a6 0 3ff 104000008\n"
    "EXE_ACTIVITY.BOUND_ON_STORES 40a6 0 f 18000000400\n"
    "EXE_ACTIVITY.BOUND_ON_STORES 20040a6 0 ff 41410322001\n"
    "EXE_ACTIVITY.BOUND_ON_STORES 20040a6 0 3ff 104000008\n"
    "EXE_ACTIVITY.EXE_BOUND_0_PORTS 1a6 0 f 18000000400\n"
    "EXE_ACTIVITY.EXE_BOUND_0_PORTS 80a6 0 ff 41010022001\n"
    "EXE_ACTIVITY.EXE_BOUND_0_PORTS 80a6 0 3ff 104000008\n"
    "EXT_SNOOP.ALL_AGENTS.ANY 2b77 0 3 40\n"
    "EXT_SNOOP.ALL_AGENTS.CLEAN 2177 0 3 40\n"
    "EXT_SNOOP.ALL_AGENTS.HIT 2277 0 3 40\n"
    "EXT_SNOOP.ALL_AGENTS.HITM 2877 0 3 40\n"
    "EXT_SNOOP.THIS_AGENT.ANY b77 0 3 40\n"
    "EXT_SNOOP.THIS_AGENT.CLEAN 177 0 3 40\n"
    "EXT_SNOOP.THIS_AGENT.HIT 277 0 3 40\n"
    "EXT_SNOOP.THIS_AGENT.HITM 877 0 3 40\n"
    "FETCH_STALL.ALL 86 0 f c000\n"
    "FETCH_STALL.ALL 3f86 0 3 4000000000\n"
    "FETCH_STALL.ICACHE_FILL_PENDING_CYCLES 286 0 f c000\n"
    "FETCH_STALL.ICACHE_FILL_PENDING_CYCLES 486 0 3 4002000000\n"
    "FETCH_STALL.ITLB_FILL_PENDING_CYCLES 186 0 f c000\n"
    "FETCH_STALL.ITLB_FILL_PENDING_CYCLES 286 0 3 4000000000\n"
    "FP_ARITH_DISPATCHED.PORT_0 1b3 0 ff 1010022001\n"
    "FP_ARITH_DISPATCHED.PORT_1 2b3 0 ff 1010022001\n"
    "FP_ARITH_DISPATCHED.PORT_5 4b3 0 ff 1010022001\n"
    "FP_ARITH_DISPATCHED.V0 1b3 0 ff 1010022001\n"
    "FP_ARITH_DISPATCHED.V0 1b3 0 3ff 104000008\n"
    "FP_ARITH_DISPATCHED.V1 2b3 0 ff 1010022001\n"
    "FP_ARITH_DISPATCHED.V1 2b3 0 3ff 104000008\n"
    "FP_ARITH_DISPATCHED.V2 4b3 0 ff 1010022001\n"
    "FP_ARITH_DISPATCHED.V2 4b3 0 3ff 104000008\n"
    "FP_ARITH_DISPATCHED.V3 8b3 0 3ff 104000008\n"
    "FP_ARITH_INST_RETIRED.128B_PACKED_DOUBLE 4c7 0 f 18000000780\n"
    "FP_ARITH_INST_RETIRED.128B_PACKED_DOUBLE 4c7 0 ff 41410322001\n"
    "FP_ARITH_INST_RETIRED.128B_PACKED_DOUBLE 4c7 0 3ff 4000008\n"
    "FP_ARITH_INST_RETIRED.128B_PACKED_SINGLE 8c7 0 f 18000000780\n"
    "FP_ARITH_INST_RETIRED.128B_PACKED_SINGLE 8c7 0 ff 41410322001\n"
    "FP_ARITH_INST_RETIRED.128B_PACKED_SINGLE 8c7 0 3ff 4000008\n"
    ,
    "FP_ARITH_INST_RETIRED.256B_PACKED_DOUBLE 10c7 0 f 18000000780\n"
    "FP_ARITH_INST_RETIRED.256B_PACKED_DOUBLE 10c7 0 ff 41410322001\n"
    "FP_ARITH_INST_RETIRED.256B_PACKED_DOUBLE 10c7 0 3ff 4000008\n"
    "FP_ARITH_INST_RETIRED.256B_PACKED_SINGLE 20c7 0 f 18000000780\n"
    "FP_ARITH_INST_RETIRED.256B_PACKED_SINGLE 20c7 0 ff 41410322001\n"
    "FP_ARITH_INST_RETIRED.256B_PACKED_SINGLE 20c7 0 3ff 4000008\n"
    "FP_ARITH_INST_RETIRED.4_FLOPS 18c7 0 f 18000000780\n"
    "FP_ARITH_INST_RETIRED.4_FLOPS 18c7 0 ff 41410322001\n"
    "FP_ARITH_INST_RETIRED.4_FLOPS 18c7 0 3ff 4000008\n"
    "FP_ARITH_INST_RETIRED.512B_PACKED_DOUBLE 40c7 0 f 10000000400\n"
    "FP_ARITH_INST_RETIRED.512B_PACKED_DOUBLE 40c7 0 ff 41400322000\n"
    "FP_ARITH_INST_RETIRED.512B_PACKED_SINGLE 80c7 0 f 10000000400\n"
    "FP_ARITH_INST_RETIRED.512B_PACKED_SINGLE 80c7 0 ff 41400322000\n"
    "FP_ARITH_INST_RETIRED.8_FLOPS 18c7 0 f 10000000400\n"
    "FP_ARITH_INST_RETIRED.8_FLOPS 60c7 0 ff 41400322000\n"
    "FP_ARITH_INST_RETIRED.DOUBLE 15c7 0 f 380\n"
    "FP_ARITH_INST_RETIRED.PACKED 3cc7 0 f 380\n"
    "FP_ARITH_INST_RETIRED.SCALAR 3c7 0 f 18000000780\n"
    "FP_ARITH_INST_RETIRED.SCALAR 3c7 0 ff 41410322001\n"
    "FP_ARITH_INST_RETIRED.SCALAR 3c7 0 3ff 4000008\n"
    "FP_ARITH_INST_RETIRED.SCALAR_DOUBLE 1c7 0 f 18000000780\n"
    "FP_ARITH_INST_RETIRED.SCALAR_DOUBLE 1c7 0 ff 41410322001\n"
    "FP_ARITH_INST_RETIRED.SCALAR_DOUBLE 1c7 0 3ff 4000008\n"
    "FP_ARITH_INST_RETIRED.SCALAR_SINGLE 2c7 0 f 18000000780\n"
    "FP_ARITH_INST_RETIRED.SCALAR_SINGLE 2c7 0 ff 41410322001\n"
    "FP_ARITH_INST_RETIRED.SCALAR_SINGLE 2c7 0 3ff 4000008\n"
    "FP_ARITH_INST_RETIRED.SINGLE 2ac7 0 f 380\n"
    "FP_ARITH_INST_RETIRED.VECTOR 3cc7 0 3ff 4000008\n"
    "FP_ARITH_INST_RETIRED.VECTOR fcc7 0 f 18000000780\n"
    "FP_ARITH_INST_RETIRED.VECTOR fcc7 0 ff 41410322001\n"
    "FP_ARITH_INST_RETIRED.VECTOR_128B cc7 0 3ff 4000008\n"
    "FP_ARITH_INST_RETIRED.VECTOR_256B 30c7 0 3ff 4000008\n"
    "FP_ARITH_INST_RETIRED2.128B_PACKED_HALF 4cf 0 ff 1000022000\n"
    "FP_ARITH_INST_RETIRED2.128BIT_PACKED_BF16 20cf 0 f 400\n"
    "FP_ARITH_INST_RETIRED2.256B_PACKED_HALF 8cf 0 ff 1000022000\n"
    "FP_ARITH_INST_RETIRED2.256BIT_PACKED_BF16 40cf 0 f 400\n"
    "FP_ARITH_INST_RETIRED2.512B_PACKED_HALF 10cf 0 ff 1000022000\n"
    "FP_ARITH_INST_RETIRED2.512BIT_PACKED_BF16 80cf 0 f 400\n"
    "FP_ARITH_INST_RETIRED2.COMPLEX_SCALAR_HALF 2cf 0 ff 1000022000\n"
    "FP_ARITH_INST_RETIRED2.SCALAR 3cf 0 ff 1000022000\n"
    "FP_ARITH_INST_RETIRED2.SCALAR_HALF 1cf 0 ff 1000022000\n"
    "FP_ARITH_INST_RETIRED2.VECTOR 1ccf 0 ff 1000022000\n"
    "FP_ARITH_OPS_RETIRED.128B_PACKED_DOUBLE 4c7 0 3ff 104000008\n"
    "FP_ARITH_OPS_RETIRED.128B_PACKED_SINGLE 8c7 0 3ff 104000008\n"
    "FP_ARITH_OPS_RETIRED.256B_PACKED_DOUBLE 10c7 0 3ff 104000008\n"
    "FP_ARITH_OPS_RETIRED.256B_PACKED_SINGLE 20c7 0 3ff 104000008\n"
    "FP_ARITH_OPS_RETIRED.4_FLOPS 18c7 0 3ff 104000008\n"
    "FP_ARITH_OPS_RETIRED.SCALAR 3c7 0 3ff 104000008\n"
    "FP_ARITH_OPS_RETIRED.SCALAR_DOUBLE 1c7 0 3ff 104000008\n"
    "FP_ARITH_OPS_RETIRED.SCALAR_SINGLE 2c7 0 3ff 104000008\n"
    "FP_ARITH_OPS_RETIRED.VECTOR 3cc7 0 3ff 104000008\n"
    "FP_ARITH_OPS_RETIRED.VECTOR_128B cc7 0 3ff 104000008\n"
    "FP_ARITH_OPS_RETIRED.VECTOR_256B 30c7 0 3ff 104000008\n"
    "FP_ASSIST.ALL 1f7 0 f 3800c0000000\n"
    "FP_ASSIST.ANY 1001eca 0 f 18801cc0780\n"
    "FP_ASSIST.AR 8111 0 3 40\n"
    "FP_ASSIST.INPUT 4f7 0 f 3800c0000000\n"
    "FP_ASSIST.OUTPUT 2f7 0 f 3800c0000000\n"
    "FP_ASSIST.S 111 0 3 40\n"
    "FP_ASSIST.SIMD_INPUT 10ca 0 f 801cc0380\n"
    "FP_ASSIST.SIMD_OUTPUT 8ca 0 f 801cc0380\n"
    "FP_ASSIST.X87_INPUT 4ca 0 f 801cc0380\n"
    "FP_ASSIST.X87_OUTPUT 2ca 0 f 801cc0380\n"
    "FP_COMP_OPS_EXE.MMX 210 0 f 3800c0000000\n"
    "FP_COMP_OPS_EXE.SSE2_INTEGER 810 0 f 3800c0000000\n"
    "FP_COMP_OPS_EXE.SSE_DOUBLE_PRECISION 8010 0 f 3800c0000000\n"
    "FP_COMP_OPS_EXE.SSE_FP 410 0 f 3800c0000000\n"
    "FP_COMP_OPS_EXE.SSE_FP_PACKED 1010 0 f 3800c0000000\n"
    "FP_COMP_OPS_EXE.SSE_FP_SCALAR 2010 0 f 3800c0000000\n"
    "FP_COMP_OPS_EXE.SSE_PACKED_DOUBLE 1010 0 f 801c00000\n"
    "FP_COMP_OPS_EXE.SSE_PACKED_SINGLE 4010 0 f 801c00000\n"
    "FP_COMP_OPS_EXE.SSE_SCALAR_DOUBLE 8010 0 f 801c00000\n"
    "FP_COMP_OPS_EXE.SSE_SCALAR_SINGLE 2010 0 f 801c00000\n"
    "FP_COMP_OPS_EXE.SSE_SINGLE_PRECISION 4010 0 f 3800c0000000\n"
    "FP_COMP_OPS_EXE.X87 110 0 f 3808c1c00000\n"
    "fp_disp_faults.all f0e 0 3f e000000000000\n"
    "fp_disp_faults.sse_avx_all e0e 0 3f e000000000000\n"
    ,
    "fp_disp_faults.x87_fill_fault 10e 0 3f f800000000000\n"
    "fp_disp_faults.xmm_fill_fault 20e 0 3f f800000000000\n"
    "fp_disp_faults.ymm_fill_fault 40e 0 3f f800000000000\n"
    "fp_disp_faults.ymm_spill_fault 80e 0 3f f800000000000\n"
    "FP_FLOPS_RETIRED.ALL 3c8 0 ff 2228010830\n"
    "FP_FLOPS_RETIRED.DP 1c8 0 ff 2020010020\n"
    "FP_FLOPS_RETIRED.FP32 2c8 0 ff 2228010830\n"
    "FP_FLOPS_RETIRED.FP64 1c8 0 ff 2228010830\n"
    "FP_FLOPS_RETIRED.SP 2c8 0 ff 2020010020\n"
    "FP_INST_RETIRED.128B_DP 8c7 0 ff 2228010830\n"
    "FP_INST_RETIRED.128B_SP 4c7 0 ff 2228010830\n"
    "FP_INST_RETIRED.256B_DP 20c7 0 ff 2228010830\n"
    "FP_INST_RETIRED.256B_SP 10c7 0 ff 208000810\n"
    "FP_INST_RETIRED.32B_SP 1c7 0 ff 2228010830\n"
    "FP_INST_RETIRED.64B_DP 2c7 0 ff 2228010830\n"
    "FP_INST_RETIRED.ALL 3fc7 0 ff 208000810\n"
    "FP_MMX_TRANS.ANY 3cc 0 f 3800c0000000\n"
    "FP_MMX_TRANS.TO_FP 1cc 0 f 3800c0000000\n"
    "FP_MMX_TRANS.TO_MMX 2cc 0 f 3800c0000000\n"
    "fp_nsq_read_stalls.all e13 0 3f 8000000000000\n"
    "fp_nsq_read_stalls.fp_prf 213 0 3f 8000000000000\n"
    "fp_nsq_read_stalls.fp_sq 813 0 3f 8000000000000\n"
    "fp_nsq_read_stalls.k_prf 413 0 3f 8000000000000\n"
    "fp_num_mov_elim_scal_op.opt_potential 404 0 3f 1c00000000000\n"
    "fp_num_mov_elim_scal_op.optimized 804 0 3f 1c00000000000\n"
    "fp_num_mov_elim_scal_op.sse_mov_ops 104 0 3f 1c00000000000\n"
    "fp_num_mov_elim_scal_op.sse_mov_ops_elim 204 0 3f 1c00000000000\n"
    "fp_ops_ret_by_type.all ff0a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.scalar_add 10a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.scalar_all f0a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.scalar_bfloat c0a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.scalar_blend 90a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.scalar_cmp 70a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.scalar_cvt 80a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.scalar_div 50a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.scalar_logical d0a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.scalar_mac 40a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.scalar_move a0a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.scalar_mul 30a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.scalar_other e0a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.scalar_shuffle b0a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.scalar_sqrt 60a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.scalar_sub 20a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.vector_add 100a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.vector_all f00a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.vector_bfloat c00a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.vector_blend 900a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.vector_cmp 700a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.vector_cvt 800a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.vector_div 500a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.vector_logical d00a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.vector_mac 400a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.vector_move a00a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.vector_mul 300a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.vector_other e00a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.vector_shuffle b00a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.vector_sqrt 600a 0 3f 8000000000000\n"
    "fp_ops_ret_by_type.vector_sub 200a 0 3f 8000000000000\n"
    "fp_ops_ret_by_width.all 3f08 0 3f 8000000000000\n"
    "fp_ops_ret_by_width.mmx 208 0 3f 8000000000000\n"
    "fp_ops_ret_by_width.pack_128 808 0 3f 8000000000000\n"
    "fp_ops_ret_by_width.pack_256 1008 0 3f 8000000000000\n"
    "fp_ops_ret_by_width.pack_512 2008 0 3f 8000000000000\n"
    "fp_ops_ret_by_width.scalar 408 0 3f 8000000000000\n"
    "fp_ops_ret_by_width.x87 108 0 3f 8000000000000\n"
    "fp_ops_retired_by_type.all ff0a 0 3f 6000000000000\n"
    "fp_ops_retired_by_type.scalar_add 10a 0 3f 6000000000000\n"
    "fp_ops_retired_by_type.scalar_all f0a 0 3f 6000000000000\n"
    "fp_ops_retired_by_type.scalar_bfloat c0a 0 3f 4000000000000\n"
    "fp_ops_retired_by_type.scalar_blend 90a 0 3f 6000000000000\n"
    "fp_ops_retired_by_type.scalar_cmp 70a 0 3f 6000000000000\n"
    "fp_ops_retired_by_type.scalar_cvt 80a 0 3f 6000000000000\n"
    "fp_ops_retired_by_type.scalar_div 50a 0 3f 6000000000000\n"
    "fp_ops_retired_by_type.scalar_logical d0a 0 3f 4000000000000\n"
    "fp_ops_retired_by_type.scalar_mac 40a 0 3f 6000000000000\n"
    "fp_ops_retired_by_type.scalar_mov a0a 0 3f 4000000000000\n"
    "fp_ops_retired_by_type.scalar_mul 30a 0 3f 6000000000000\n"
    ,
    "fp_ops_retired_by_type.scalar_other e0a 0 3f 6000000000000\n"
    "fp_ops_retired_by_type.scalar_shuffle b0a 0 3f 4000000000000\n"
    "fp_ops_retired_by_type.scalar_sqrt 60a 0 3f 6000000000000\n"
    "fp_ops_retired_by_type.scalar_sub 20a 0 3f 6000000000000\n"
    "fp_ops_retired_by_type.vector_add 100a 0 3f 6000000000000\n"
    "fp_ops_retired_by_type.vector_all f00a 0 3f 6000000000000\n"
    "fp_ops_retired_by_type.vector_bfloat c00a 0 3f 4000000000000\n"
    "fp_ops_retired_by_type.vector_blend 900a 0 3f 6000000000000\n"
    "fp_ops_retired_by_type.vector_cmp 700a 0 3f 6000000000000\n"
    "fp_ops_retired_by_type.vector_cvt 800a 0 3f 6000000000000\n"
    "fp_ops_retired_by_type.vector_div 500a 0 3f 6000000000000\n"
    "fp_ops_retired_by_type.vector_logical d00a 0 3f 6000000000000\n"
    "fp_ops_retired_by_type.vector_mac 400a 0 3f 6000000000000\n"
    "fp_ops_retired_by_type.vector_mov a00a 0 3f 4000000000000\n"
    "fp_ops_retired_by_type.vector_mul 300a 0 3f 6000000000000\n"
    "fp_ops_retired_by_type.vector_other e00a 0 3f 6000000000000\n"
    "fp_ops_retired_by_type.vector_shuffle b00a 0 3f 6000000000000\n"
    "fp_ops_retired_by_type.vector_sqrt 600a 0 3f 6000000000000\n"
    "fp_ops_retired_by_type.vector_sub 200a 0 3f 6000000000000\n"
    "fp_ops_retired_by_width.all 3f08 0 3f 6000000000000\n"
    "fp_ops_retired_by_width.mmx_uops_retired 208 0 3f 6000000000000\n"
    "fp_ops_retired_by_width.pack_128_uops_retired 808 0 3f 6000000000000\n"
    "fp_ops_retired_by_width.pack_256_uops_retired 1008 0 3f 6000000000000\n"
    "fp_ops_retired_by_width.pack_512_uops_retired 2008 0 3f 6000000000000\n"
    "fp_ops_retired_by_width.scalar_uops_retired 408 0 3f 6000000000000\n"
    "fp_ops_retired_by_width.x87_uops_retired 108 0 3f 6000000000000\n"
    "fp_pack_512b_ops_ret.512b_all ff0f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.fp512_add 10f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.fp512_all f0f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.fp512_bfloat c0f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.fp512_blend 90f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.fp512_cmp 70f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.fp512_cvt 80f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.fp512_div 50f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.fp512_logical d0f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.fp512_mac 40f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.fp512_mov a0f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.fp512_mul 30f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.fp512_other e0f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.fp512_shuffle b0f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.fp512_sqrt 60f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.fp512_sub 20f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.int512_add 100f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.int512_aes 500f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.int512_all f00f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.int512_cmp 700f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.int512_cvt 800f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.int512_logical d00f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.int512_mac 400f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.int512_mov a00f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.int512_mul 300f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.int512_other e00f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.int512_sha 600f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.int512_shift 900f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.int512_shuffle b00f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.int512_sub 200f 0 3f 8000000000000\n"
    "fp_pack_512b_ops_ret.int512_vnni c00f 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int128_add 10d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int128_aes 50d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int128_all f0d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int128_cmp 70d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int128_cvt 80d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int128_logical d0d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int128_mac 40d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int128_mov a0d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int128_mul 30d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int128_other e0d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int128_sha 60d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int128_shift 90d 0 3f 8000000000000\n"
    ,
    "fp_pack_int_ops_ret.int128_shuffle b0d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int128_sub 20d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int128_vnni c0d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int256_add 100d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int256_aes 500d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int256_all f00d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int256_cmp 700d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int256_cvt 800d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int256_logical d00d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int256_mac 400d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int256_mov a00d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int256_mul 300d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int256_other e00d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int256_sha 600d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int256_shift 900d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int256_shuffle b00d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int256_sub 200d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int256_vnni c00d 0 3f 8000000000000\n"
    "fp_pack_int_ops_ret.int_all ff0d 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp128_add 10c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp128_all f0c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp128_bfloat c0c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp128_blend 90c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp128_cmp 70c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp128_cvt 80c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp128_div 50c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp128_logical d0c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp128_mac 40c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp128_mov a0c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp128_mul 30c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp128_other e0c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp128_shuffle b0c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp128_sqrt 60c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp128_sub 20c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp256_add 100c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp256_all f00c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp256_bfloat c00c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp256_blend 900c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp256_cmp 700c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp256_cvt 800c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp256_div 500c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp256_logical d00c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp256_mac 400c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp256_mov a00c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp256_mul 300c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp256_other e00c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp256_shuffle b00c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp256_sqrt 600c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp256_sub 200c 0 3f 8000000000000\n"
    "fp_pack_ops_ret.fp_all ff0c 0 3f 8000000000000\n"
    "fp_pack_ops_retired.all ff0c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp128_add 10c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp128_all f0c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp128_bfloat c0c 0 3f 4000000000000\n"
    "fp_pack_ops_retired.fp128_blend 90c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp128_cmp 70c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp128_cvt 80c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp128_div 50c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp128_logical d0c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp128_mac 40c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp128_mov a0c 0 3f 4000000000000\n"
    "fp_pack_ops_retired.fp128_mul 30c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp128_other e0c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp128_shuffle b0c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp128_sqrt 60c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp128_sub 20c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp256_add 100c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp256_all f00c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp256_bfloat c00c 0 3f 4000000000000\n"
    "fp_pack_ops_retired.fp256_blend 900c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp256_cmp 700c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp256_cvt 800c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp256_div 500c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp256_logical d00c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp256_mac 400c 0 3f 6000000000000\n"
    ,
    "fp_pack_ops_retired.fp256_mov a00c 0 3f 4000000000000\n"
    "fp_pack_ops_retired.fp256_mul 300c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp256_other e00c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp256_shuffle b00c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp256_sqrt 600c 0 3f 6000000000000\n"
    "fp_pack_ops_retired.fp256_sub 200c 0 3f 6000000000000\n"
    "fp_ret_sse_avx_ops.add_sub_flops 103 0 3f f800000000000\n"
    "fp_ret_sse_avx_ops.all f03 0 3f c000000000000\n"
    "fp_ret_sse_avx_ops.all 1f03 0 3f 2000000000000\n"
    "fp_ret_sse_avx_ops.all ff03 0 3f 1c00000000000\n"
    "fp_ret_sse_avx_ops.bfloat16_flops 2003 0 3f c000000000000\n"
    "fp_ret_sse_avx_ops.bfloat_mac_flops 1003 0 3f 2000000000000\n"
    "fp_ret_sse_avx_ops.div_flops 403 0 3f f800000000000\n"
    "fp_ret_sse_avx_ops.dp_add_sub_flops 1003 0 3f 400000000000\n"
    "fp_ret_sse_avx_ops.dp_div_flops 4003 0 3f 400000000000\n"
    "fp_ret_sse_avx_ops.dp_mult_add_flops 8003 0 3f 400000000000\n"
    "fp_ret_sse_avx_ops.dp_mult_flops 2003 0 3f 400000000000\n"
    "fp_ret_sse_avx_ops.mac_flops 803 0 3f f800000000000\n"
    "fp_ret_sse_avx_ops.mult_flops 203 0 3f f800000000000\n"
    "fp_ret_sse_avx_ops.packed_double_flops a003 0 3f c000000000000\n"
    "fp_ret_sse_avx_ops.packed_half_flops a003 0 3f 8000000000000\n"
    "fp_ret_sse_avx_ops.packed_single_flops 6003 0 3f c000000000000\n"
    "fp_ret_sse_avx_ops.scalar_double_flops 8003 0 3f c000000000000\n"
    "fp_ret_sse_avx_ops.scalar_half_flops a003 0 3f 8000000000000\n"
    "fp_ret_sse_avx_ops.scalar_single_flops 4003 0 3f c000000000000\n"
    "fp_ret_sse_avx_ops.sp_add_sub_flops 103 0 3f 400000000000\n"
    "fp_ret_sse_avx_ops.sp_div_flops 403 0 3f 400000000000\n"
    "fp_ret_sse_avx_ops.sp_mult_add_flops 803 0 3f 400000000000\n"
    "fp_ret_sse_avx_ops.sp_mult_flops 203 0 3f 400000000000\n"
    "fp_ret_x87_fp_ops.add_sub_ops 102 0 3f e000000000000\n"
    "fp_ret_x87_fp_ops.all 702 0 3f e000000000000\n"
    "fp_ret_x87_fp_ops.div_sqrt_ops 402 0 3f e000000000000\n"
    "fp_ret_x87_fp_ops.mul_ops 202 0 3f e000000000000\n"
    "fp_retired_ser_ops.all f05 0 3f 2000000000000\n"
    "fp_retired_ser_ops.sse_bot_ret 105 0 3f 400000000000\n"
    "fp_retired_ser_ops.sse_bot_ret 805 0 3f 3800000000000\n"
    "fp_retired_ser_ops.sse_ctrl_ret 205 0 3f 400000000000\n"
    "fp_retired_ser_ops.sse_ctrl_ret 405 0 3f 3800000000000\n"
    "fp_retired_ser_ops.x87_bot_ret 205 0 3f 3800000000000\n"
    "fp_retired_ser_ops.x87_bot_ret 405 0 3f 400000000000\n"
    "fp_retired_ser_ops.x87_ctrl_ret 105 0 3f 3800000000000\n"
    "fp_retired_ser_ops.x87_ctrl_ret 805 0 3f 400000000000\n"
    "fp_retx87_fp_ops.add_sub_ops 102 0 3f 400000000000\n"
    "fp_retx87_fp_ops.all 702 0 3f 400000000000\n"
    "fp_retx87_fp_ops.div_sqr_r_ops 402 0 3f 400000000000\n"
    "fp_retx87_fp_ops.mul_ops 202 0 3f 400000000000\n"
    "fp_sched_empty 1 0 3f 400000000000\n"
    "fp_sse_avx_ops_ret.all ff0b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.mmx_add 10b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.mmx_aes 50b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.mmx_all f0b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.mmx_cmp 70b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.mmx_cvt 80b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.mmx_logical d0b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.mmx_mac 40b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.mmx_mov a0b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.mmx_mul 30b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.mmx_other e0b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.mmx_sha 60b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.mmx_shift 90b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.mmx_shuffle b0b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.mmx_sub 20b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.mmx_vnni c0b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.sse_avx_add 100b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.sse_avx_aes 500b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.sse_avx_all f00b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.sse_avx_cmp 700b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.sse_avx_cvt 800b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.sse_avx_logical d00b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.sse_avx_mac 400b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.sse_avx_mov a00b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.sse_avx_mul 300b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.sse_avx_other e00b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.sse_avx_sha 600b 0 3f 8000000000000\n"
    ,
    "fp_sse_avx_ops_ret.sse_avx_shift 900b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.sse_avx_shuffle b00b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.sse_avx_sub 200b 0 3f 8000000000000\n"
    "fp_sse_avx_ops_ret.sse_avx_vnni c00b 0 3f 8000000000000\n"
    "FP_VINT_UOPS_EXECUTED.ALL fb2 0 ff 2020000000\n"
    "FP_VINT_UOPS_EXECUTED.ALL 1fb2 0 ff 208000810\n"
    "FP_VINT_UOPS_EXECUTED.P0 2b2 0 ff 2228000810\n"
    "FP_VINT_UOPS_EXECUTED.P1 4b2 0 ff 2228000810\n"
    "FP_VINT_UOPS_EXECUTED.P2 8b2 0 ff 2228000810\n"
    "FP_VINT_UOPS_EXECUTED.P3 10b2 0 ff 208000810\n"
    "FP_VINT_UOPS_EXECUTED.PRIMARY eb2 0 ff 2020000000\n"
    "FP_VINT_UOPS_EXECUTED.PRIMARY 1eb2 0 ff 208000810\n"
    "FP_VINT_UOPS_EXECUTED.STD 1b2 0 ff 2228010830\n"
    "fpu_pipe_assignment.dual f000 0 3f 400000000000\n"
    "fpu_pipe_assignment.dual0 1000 0 3f 400000000000\n"
    "fpu_pipe_assignment.dual1 2000 0 3f 400000000000\n"
    "fpu_pipe_assignment.dual2 4000 0 3f 400000000000\n"
    "fpu_pipe_assignment.dual3 8000 0 3f 400000000000\n"
    "fpu_pipe_assignment.total f00 0 3f 1c00000000000\n"
    "fpu_pipe_assignment.total0 100 0 3f 1c00000000000\n"
    "fpu_pipe_assignment.total1 200 0 3f 1c00000000000\n"
    "fpu_pipe_assignment.total2 400 0 3f 1c00000000000\n"
    "fpu_pipe_assignment.total3 800 0 3f 1c00000000000\n"
    "FRONTEND_RETIRED.ALL c6 0 ff 2028010830\n"
    "FRONTEND_RETIRED.ANY_ANT 3c6 9 ff 10020000\n"
    "FRONTEND_RETIRED.ANY_ANT 3c6 9 3ff 104000008\n"
    "FRONTEND_RETIRED.ANY_DSB_MISS 1c6 1 f 18000000400\n"
    "FRONTEND_RETIRED.ANY_DSB_MISS 1c6 1 ff 41400302001\n"
    "FRONTEND_RETIRED.ANY_DSB_MISS 3c6 1 ff 10020000\n"
    "FRONTEND_RETIRED.ANY_DSB_MISS 3c6 1 3ff 104000008\n"
    "FRONTEND_RETIRED.BRANCH_DETECT 2c6 0 ff 2028010830\n"
    "FRONTEND_RETIRED.BRANCH_RESTEER 40c6 0 ff 2028010830\n"
    "FRONTEND_RETIRED.CISC 1c6 0 ff 2028010830\n"
    "FRONTEND_RETIRED.DECODE 8c6 0 ff 2028010830\n"
    "FRONTEND_RETIRED.DSB_MISS 1c6 11 f 18000000400\n"
    "FRONTEND_RETIRED.DSB_MISS 1c6 11 ff 41400302001\n"
    "FRONTEND_RETIRED.DSB_MISS 3c6 11 ff 10020000\n"
    "FRONTEND_RETIRED.DSB_MISS 3c6 11 3ff 104000008\n"
    "FRONTEND_RETIRED.ICACHE 20c6 0 ff 2228010830\n"
    "FRONTEND_RETIRED.ITLB_MISS 1c6 14 f 18000000400\n"
    "FRONTEND_RETIRED.ITLB_MISS 1c6 14 ff 41400302001\n"
    "FRONTEND_RETIRED.ITLB_MISS 3c6 14 ff 10020000\n"
    "FRONTEND_RETIRED.ITLB_MISS 3c6 14 3ff 104000008\n"
    "FRONTEND_RETIRED.ITLB_MISS 10c6 0 ff 2228010830\n"
    "FRONTEND_RETIRED.L1I_MISS 1c6 12 f 18000000400\n"
    "FRONTEND_RETIRED.L1I_MISS 1c6 12 ff 41400302001\n"
    "FRONTEND_RETIRED.L1I_MISS 3c6 12 ff 10020000\n"
    "FRONTEND_RETIRED.L1I_MISS 3c6 12 3ff 104000008\n"
    "FRONTEND_RETIRED.L2_MISS 1c6 13 f 18000000400\n"
    "FRONTEND_RETIRED.L2_MISS 1c6 13 ff 41400302001\n"
    "FRONTEND_RETIRED.L2_MISS 3c6 13 ff 10020000\n"
    "FRONTEND_RETIRED.L2_MISS 3c6 13 3ff 104000008\n"
    "FRONTEND_RETIRED.LATE_SWPF 3c6 a ff 20000\n"
    "FRONTEND_RETIRED.LATENCY_GE_1 1c6 400106 f 18000000400\n"
    "FRONTEND_RETIRED.LATENCY_GE_1 1c6 500106 ff 40400300000\n"
    "FRONTEND_RETIRED.LATENCY_GE_1 1c6 600106 ff 1000002001\n"
    "FRONTEND_RETIRED.LATENCY_GE_1 3c6 600106 ff 10020000\n"
    "FRONTEND_RETIRED.LATENCY_GE_128 1c6 408006 f 18000000400\n"
    "FRONTEND_RETIRED.LATENCY_GE_128 1c6 508006 ff 40400300000\n"
    "FRONTEND_RETIRED.LATENCY_GE_128 1c6 608006 ff 1000002001\n"
    "FRONTEND_RETIRED.LATENCY_GE_128 3c6 608006 ff 10020000\n"
    "FRONTEND_RETIRED.LATENCY_GE_128 3c6 608006 3ff 104000008\n"
    "FRONTEND_RETIRED.LATENCY_GE_16 1c6 401006 f 18000000400\n"
    "FRONTEND_RETIRED.LATENCY_GE_16 1c6 501006 ff 40400300000\n"
    "FRONTEND_RETIRED.LATENCY_GE_16 1c6 601006 ff 1000002001\n"
    "FRONTEND_RETIRED.LATENCY_GE_16 3c6 601006 ff 10020000\n"
    "FRONTEND_RETIRED.LATENCY_GE_16 3c6 601006 3ff 104000008\n"
    "FRONTEND_RETIRED.LATENCY_GE_2 1c6 400206 f 18000000400\n"
    "FRONTEND_RETIRED.LATENCY_GE_2 1c6 500206 ff 40400300000\n"
    "FRONTEND_RETIRED.LATENCY_GE_2 1c6 600206 ff 1000002001\n"
    "FRONTEND_RETIRED.LATENCY_GE_2 3c6 600206 ff 10020000\n"
    "FRONTEND_RETIRED.LATENCY_GE_2 3c6 600206 3ff 104000008\n"
    "FRONTEND_RETIRED.LATENCY_GE_256 1c6 410006 f 18000000400\n"
    "FRONTEND_RETIRED.LATENCY_GE_256 1c6 510006 ff 40400300000\n"
    "FRONTEND_RETIRED.LATENCY_GE_256 1c6 610006 ff 1000002001\n"
    "FRONTEND_RETIRED.LATENCY_GE_256 3c6 610006 ff 10020000\n"
    "FRONTEND_RETIRED.LATENCY_GE_256 3c6 610006 3ff 104000008\n"
    ,
    "FRONTEND_RETIRED.LATENCY_GE_2_BUBBLES_GE_1 1c6 100206 f 18000000400\n"
    "FRONTEND_RETIRED.LATENCY_GE_2_BUBBLES_GE_1 1c6 100206 ff 41400302001\n"
    "FRONTEND_RETIRED.LATENCY_GE_2_BUBBLES_GE_1 3c6 100206 ff 10020000\n"
    "FRONTEND_RETIRED.LATENCY_GE_2_BUBBLES_GE_1 3c6 100206 3ff 104000008\n"
    "FRONTEND_RETIRED.LATENCY_GE_2_BUBBLES_GE_2 1c6 200206 f 18000000400\n"
    "FRONTEND_RETIRED.LATENCY_GE_2_BUBBLES_GE_3 1c6 300206 f 18000000400\n"
    "FRONTEND_RETIRED.LATENCY_GE_32 1c6 402006 f 18000000400\n"
    "FRONTEND_RETIRED.LATENCY_GE_32 1c6 502006 ff 40400300000\n"
    "FRONTEND_RETIRED.LATENCY_GE_32 1c6 602006 ff 1000002001\n"
    "FRONTEND_RETIRED.LATENCY_GE_32 3c6 602006 ff 10020000\n"
    "FRONTEND_RETIRED.LATENCY_GE_32 3c6 602006 3ff 104000008\n"
    "FRONTEND_RETIRED.LATENCY_GE_4 1c6 400406 f 18000000400\n"
    "FRONTEND_RETIRED.LATENCY_GE_4 1c6 500406 ff 40400300000\n"
    "FRONTEND_RETIRED.LATENCY_GE_4 1c6 600406 ff 1000002001\n"
    "FRONTEND_RETIRED.LATENCY_GE_4 3c6 600406 ff 10020000\n"
    "FRONTEND_RETIRED.LATENCY_GE_4 3c6 600406 3ff 104000008\n"
    "FRONTEND_RETIRED.LATENCY_GE_512 1c6 420006 f 18000000400\n"
    "FRONTEND_RETIRED.LATENCY_GE_512 1c6 520006 ff 40400300000\n"
    "FRONTEND_RETIRED.LATENCY_GE_512 1c6 620006 ff 1000002001\n"
    "FRONTEND_RETIRED.LATENCY_GE_512 3c6 620006 ff 10020000\n"
    "FRONTEND_RETIRED.LATENCY_GE_512 3c6 620006 3ff 104000008\n"
    "FRONTEND_RETIRED.LATENCY_GE_64 1c6 404006 f 18000000400\n"
    "FRONTEND_RETIRED.LATENCY_GE_64 1c6 504006 ff 40400300000\n"
    "FRONTEND_RETIRED.LATENCY_GE_64 1c6 604006 ff 1000002001\n"
    "FRONTEND_RETIRED.LATENCY_GE_64 3c6 604006 ff 10020000\n"
    "FRONTEND_RETIRED.LATENCY_GE_64 3c6 604006 3ff 104000008\n"
    "FRONTEND_RETIRED.LATENCY_GE_8 1c6 400806 f 18000000400\n"
    "FRONTEND_RETIRED.LATENCY_GE_8 1c6 500806 ff 40400300000\n"
    "FRONTEND_RETIRED.LATENCY_GE_8 1c6 600806 ff 1000002001\n"
    "FRONTEND_RETIRED.LATENCY_GE_8 3c6 600806 ff 10020000\n"
    "FRONTEND_RETIRED.LATENCY_GE_8 3c6 600806 3ff 104000008\n"
    "FRONTEND_RETIRED.MISP_ANT 2c6 9 ff 10020000\n"
    "FRONTEND_RETIRED.MISP_ANT 2c6 9 3ff 104000008\n"
    "FRONTEND_RETIRED.MS_FLOWS 1c6 8 ff 1000002001\n"
    "FRONTEND_RETIRED.MS_FLOWS 3c6 8 ff 10020000\n"
    "FRONTEND_RETIRED.MS_FLOWS 3c6 8 3ff 104000008\n"
    "FRONTEND_RETIRED.OTHER 80c6 0 ff 2028010830\n"
    "FRONTEND_RETIRED.PREDECODE 4c6 0 ff 2028010830\n"
    "FRONTEND_RETIRED.STLB_MISS 1c6 15 f 18000000400\n"
    "FRONTEND_RETIRED.STLB_MISS 1c6 15 ff 41400302001\n"
    "FRONTEND_RETIRED.STLB_MISS 3c6 15 ff 10020000\n"
    "FRONTEND_RETIRED.STLB_MISS 3c6 15 3ff 104000008\n"
    "FRONTEND_RETIRED.UNKNOWN_BRANCH 1c6 17 ff 1000002001\n"
    "FRONTEND_RETIRED.UNKNOWN_BRANCH 3c6 17 ff 10020000\n"
    "FRONTEND_RETIRED.UNKNOWN_BRANCH 3c6 17 3ff 104000008\n"
    "FRONTEND_RETIRED_SOURCE.ICACHE_L2_HIT 1c9 0 ff 208000810\n"
    "FRONTEND_RETIRED_SOURCE.ICACHE_L2_MISS ec9 0 ff 208000810\n"
    "FRONTEND_RETIRED_SOURCE.ICACHE_L3_HIT 6c9 0 ff 200000810\n"
    "FRONTEND_RETIRED_SOURCE.ICACHE_L3_HIT_NO_SNOOP 2c9 0 ff 200000800\n"
    "FRONTEND_RETIRED_SOURCE.ICACHE_L3_HIT_WITH_SNOOP 4c9 0 ff 200000800\n"
    "FRONTEND_RETIRED_SOURCE.ICACHE_L3_MISS 8c9 0 ff 200000800\n"
    "FRONTEND_RETIRED_SOURCE.ITLB_STLB_HIT 10c9 0 ff 208000810\n"
    "FRONTEND_RETIRED_SOURCE.ITLB_STLB_MISS 20c9 0 ff 208000810\n"
    "FRONTEND_RETIRED_SOURCE.LATE_SWPF 40c9 0 ff 800\n"
    "HLE_RETIRED.ABORTED 4c8 0 f 180000c0780\n"
    "HLE_RETIRED.ABORTED 4c8 0 ff 400100000\n"
    "HLE_RETIRED.ABORTED_EVENTS 80c8 0 f 18000000400\n"
    "HLE_RETIRED.ABORTED_EVENTS 80c8 0 ff 400100000\n"
    "HLE_RETIRED.ABORTED_MEM 8c8 0 f 18000000400\n"
    "HLE_RETIRED.ABORTED_MEM 8c8 0 ff 400100000\n"
    "HLE_RETIRED.ABORTED_MEMTYPE 40c8 0 f 18000000400\n"
    "HLE_RETIRED.ABORTED_MISC1 8c8 0 f c0380\n"
    "HLE_RETIRED.ABORTED_MISC2 10c8 0 f c0380\n"
    "HLE_RETIRED.ABORTED_MISC3 20c8 0 f c0380\n"
    "HLE_RETIRED.ABORTED_MISC4 40c8 0 f c0380\n"
    "HLE_RETIRED.ABORTED_MISC5 80c8 0 f c0380\n"
    "HLE_RETIRED.ABORTED_TIMER 10c8 0 f 18000000400\n"
    "HLE_RETIRED.ABORTED_UNFRIENDLY 20c8 0 f 18000000400\n"
    "HLE_RETIRED.ABORTED_UNFRIENDLY 20c8 0 ff 400100000\n"
    "HLE_RETIRED.COMMIT 2c8 0 f 180000c0780\n"
    "HLE_RETIRED.COMMIT 2c8 0 ff 400100000\n"
    "HLE_RETIRED.START 1c8 0 f 180000c0780\n"
    "HLE_RETIRED.START 1c8 0 ff 400100000\n"
    "HW_INT_RCV c8 0 3 40\n"
    "HW_INTERRUPTS.MASKED 2cb 0 f 2000000d000\n"
    "HW_INTERRUPTS.MASKED 2cb 0 ff 1000022000\n"
    ,
    "HW_INTERRUPTS.PENDING_AND_MASKED 4cb 0 f 2000000d000\n"
    "HW_INTERRUPTS.PENDING_AND_MASKED 4cb 0 ff 1000022000\n"
    "HW_INTERRUPTS.RECEIVED 1cb 0 f 3800000d400\n"
    "HW_INTERRUPTS.RECEIVED 1cb 0 ff 1000022000\n"
    "HW_PRE_REQ.DL1_MISS 24e 0 f 801000000\n"
    "ic_cache_fill_l2 82 0 3f fc00000000000\n"
    "ic_cache_fill_sys 83 0 3f fc00000000000\n"
    "ic_cache_inval.fill_invalidated 18c 0 3f 1c00000000000\n"
    "ic_cache_inval.l2_invalidating_probe 28c 0 3f 1c00000000000\n"
    "ic_fetch_ibs_events.fetch_tagged 100000288 0 3f 4000000000000\n"
    "ic_fetch_ibs_events.filtered 100000888 0 3f 8000000000000\n"
    "ic_fetch_ibs_events.sample_discarded 100000488 0 3f 4000000000000\n"
    "ic_fetch_ibs_events.sample_filtered 100000888 0 3f 4000000000000\n"
    "ic_fetch_ibs_events.sample_valid 100001088 0 3f 4000000000000\n"
    "ic_fetch_ibs_events.tagged 100000288 0 3f 8000000000000\n"
    "ic_fetch_ibs_events.valid 100001088 0 3f 8000000000000\n"
    "ic_fetch_stall.ic_stall_any 487 0 3f 1c00000000000\n"
    "ic_fetch_stall.ic_stall_back_pressure 187 0 3f 1c00000000000\n"
    "ic_fetch_stall.ic_stall_dq_empty 287 0 3f 1c00000000000\n"
    "ic_fills_from_sys.all 20000df9c 0 3f 8000000000000\n"
    "ic_fills_from_sys.alt_mem 20000809c 0 3f 8000000000000\n"
    "ic_fills_from_sys.dram_io_all 20000489c 0 3f 8000000000000\n"
    "ic_fills_from_sys.dram_io_far 20000409c 0 3f 8000000000000\n"
    "ic_fills_from_sys.dram_io_near 20000089c 0 3f 8000000000000\n"
    "ic_fills_from_sys.far_all 20000509c 0 3f 8000000000000\n"
    "ic_fills_from_sys.far_cache 20000109c 0 3f 8000000000000\n"
    "ic_fills_from_sys.local_all 20000039c 0 3f 8000000000000\n"
    "ic_fills_from_sys.local_ccx 20000029c 0 3f 8000000000000\n"
    "ic_fills_from_sys.local_l2 20000019c 0 3f 8000000000000\n"
    "ic_fills_from_sys.near_cache 20000049c 0 3f 8000000000000\n"
    "ic_fills_from_sys.remote_cache 20000149c 0 3f 8000000000000\n"
    "ic_fw32 80 0 3f 1c00000000000\n"
    "ic_fw32_miss 81 0 3f 1c00000000000\n"
    "ic_oc_mode_switch.ic_oc_mode_switch 20000018a 0 3f 1c00000000000\n"
    "ic_oc_mode_switch.oc_ic_mode_switch 20000028a 0 3f 1c00000000000\n"
    "ic_tag_hit_miss.all_instruction_cache_accesses 100001f8e 0 3f 7000000000000\n"
    "ic_tag_hit_miss.instruction_cache_hit 10000078e 0 3f 7000000000000\n"
    "ic_tag_hit_miss.instruction_cache_miss 10000188e 0 3f 7000000000000\n"
    "ICACHE.ACCESSES 380 0 3 4002000040\n"
    "ICACHE.ACCESSES 380 0 f 2000000d000\n"
    "ICACHE.ACCESSES 380 0 3f 6\n"
    "ICACHE.ACCESSES 380 0 ff 2228010830\n"
    "ICACHE.HIT 180 0 3 4002000040\n"
    "ICACHE.HIT 180 0 f 20801ccd380\n"
    "ICACHE.HIT 180 0 ff 208000810\n"
    "ICACHE.IFDATA_STALL 480 0 f c0380\n"
    "ICACHE.IFETCH_STALL 480 0 f cc0000\n"
    "ICACHE.MISSES 280 0 3 4002000040\n"
    "ICACHE.MISSES 280 0 f 20801ccd380\n"
    "ICACHE.MISSES 280 0 3f 6\n"
    "ICACHE.MISSES 280 0 ff 2228010830\n"
    "ICACHE_16B.IFDATA_STALL 480 0 f 58400300400\n"
    "ICACHE_64B.IFTAG_HIT 183 0 f 58400300400\n"
    "ICACHE_64B.IFTAG_MISS 283 0 f 58400300400\n"
    "ICACHE_64B.IFTAG_STALL 483 0 f 58400300400\n"
    "ICACHE_DATA.STALL_PERIODS 1040480 0 f 1010022001\n"
    "ICACHE_DATA.STALL_PERIODS 1040480 0 3ff 104000008\n"
    "ICACHE_DATA.STALLS 480 0 f 41410322001\n"
    "ICACHE_DATA.STALLS 480 0 3ff 104000008\n"
    "ICACHE_TAG.STALLS 483 0 f 59410322401\n"
    "ICACHE_TAG.STALLS 483 0 3ff 104000008\n"
    "ICACHE_TAG.STALLS_INUSE 1083 0 f 1010022001\n"
    "ICACHE_TAG.STALLS_INUSE 1083 0 3ff 104000008\n"
    "ICACHE_TAG.STALLS_ISB 883 0 f 1010022001\n"
    "ICACHE_TAG.STALLS_ISB 883 0 3ff 104000008\n"
    "IDI_MISC.WB_DOWNGRADE 4fe 0 f 10000000400\n"
    "IDI_MISC.WB_UPGRADE 2fe 0 f 10000000400\n"
    "IDQ.ALL_DSB_CYCLES_4_UOPS 4001879 0 f 18801cc0780\n"
    "IDQ.ALL_DSB_CYCLES_ANY_UOPS 1001879 0 f 18801cc0780\n"
    "IDQ.ALL_MITE_CYCLES_4_UOPS 4002479 0 f 18801cc0780\n"
    "IDQ.ALL_MITE_CYCLES_ANY_UOPS 1002479 0 f 18801cc0780\n"
    "IDQ.DSB_CYCLES 1000879 0 f 18801cc0780\n"
    "IDQ.DSB_CYCLES_ANY 1000879 0 f 41410322001\n"
    "IDQ.DSB_CYCLES_ANY 1000879 0 3ff 104000008\n"
    "IDQ.DSB_CYCLES_ANY 1001879 0 f 18000000400\n"
    "IDQ.DSB_CYCLES_OK 4001879 0 f 18000000400\n"
    "IDQ.DSB_CYCLES_OK 5000879 0 f 40400300000\n"
    "IDQ.DSB_CYCLES_OK 6000879 0 f 1010022001\n"
    "IDQ.DSB_CYCLES_OK 8000879 0 3ff 104000008\n"
    "IDQ.DSB_UOPS 879 0 f 59c11fe2781\n"
    "IDQ.DSB_UOPS 879 0 3ff 104000008\n"
    "IDQ.EMPTY 279 0 f 801cc0380\n"
    "IDQ.MITE_ALL_UOPS 3c79 0 f 801cc0380\n"
    "IDQ.MITE_CYCLES 1000479 0 f 18801cc0780\n"
    ,
    "IDQ.MITE_CYCLES_ANY 1000479 0 f 41410322001\n"
    "IDQ.MITE_CYCLES_ANY 1000479 0 3ff 104000008\n"
    "IDQ.MITE_CYCLES_OK 5000479 0 f 40400300000\n"
    "IDQ.MITE_CYCLES_OK 6000479 0 f 1010022001\n"
    "IDQ.MITE_CYCLES_OK 8000479 0 3ff 104000008\n"
    "IDQ.MITE_UOPS 479 0 f 59c11fe2781\n"
    "IDQ.MITE_UOPS 479 0 3ff 104000008\n"
    "IDQ.MS_CYCLES 1003079 0 f 18801cc0780\n"
    "IDQ.MS_CYCLES_ANY 1002079 0 f 1010022001\n"
    "IDQ.MS_CYCLES_ANY 1002079 0 3ff 104000008\n"
    "IDQ.MS_CYCLES_ANY 1003079 0 f 40400100000\n"
    "IDQ.MS_DSB_CYCLES 1001079 0 f 18801cc0780\n"
    "IDQ.MS_DSB_OCCUR 1041079 0 f 801cc0380\n"
    "IDQ.MS_DSB_UOPS 1079 0 f 801cc0380\n"
    "IDQ.MS_MITE_UOPS 2079 0 f 18801cc0780\n"
    "IDQ.MS_SWITCHES 1042079 0 f 1010022001\n"
    "IDQ.MS_SWITCHES 1042079 0 3ff 104000008\n"
    "IDQ.MS_SWITCHES 1043079 0 f 58c01fc0780\n"
    "IDQ.MS_UOPS 2079 0 f 1010022001\n"
    "IDQ.MS_UOPS 2079 0 3ff 104000008\n"
    "IDQ.MS_UOPS 3079 0 f 58c01fc0780\n"
    "IDQ_BUBBLES.CORE 19c 0 ff 1010022001\n"
    "IDQ_BUBBLES.CORE 19c 0 3ff 104000008\n"
    "IDQ_BUBBLES.CYCLES_0_UOPS_DELIV.CORE 600019c 0 ff 1010022001\n"
    "IDQ_BUBBLES.CYCLES_0_UOPS_DELIV.CORE 800019c 0 3ff 4000008\n"
    "IDQ_BUBBLES.CYCLES_FE_WAS_OK 180019c 0 ff 1010022001\n"
    "IDQ_BUBBLES.CYCLES_FE_WAS_OK 180019c 0 3ff 104000008\n"
    "IDQ_BUBBLES.FETCH_LATENCY 49c 0 3ff 104000008\n"
    "IDQ_BUBBLES.STARVATION_CYCLES 800019c 0 3ff 104000008\n"
    "IDQ_UOPS_NOT_DELIVERED.CORE 19c 0 f 18801cc0780\n"
    "IDQ_UOPS_NOT_DELIVERED.CORE 19c 0 ff 41410322001\n"
    "IDQ_UOPS_NOT_DELIVERED.CYCLES_0_UOPS_DELIV.CORE 400019c 0 f 18801cc0780\n"
    "IDQ_UOPS_NOT_DELIVERED.CYCLES_0_UOPS_DELIV.CORE 500019c 0 ff 40400300000\n"
    "IDQ_UOPS_NOT_DELIVERED.CYCLES_0_UOPS_DELIV.CORE 600019c 0 ff 1010022001\n"
    "IDQ_UOPS_NOT_DELIVERED.CYCLES_FE_WAS_OK 180019c 0 f 18801cc0780\n"
    "IDQ_UOPS_NOT_DELIVERED.CYCLES_FE_WAS_OK 180019c 0 ff 41410322001\n"
    "IDQ_UOPS_NOT_DELIVERED.CYCLES_GE_1_UOP_DELIV.CORE 480019c 0 f 801000000\n"
    "IDQ_UOPS_NOT_DELIVERED.CYCLES_LE_1_UOP_DELIV.CORE 300019c 0 f 18801cc0780\n"
    "IDQ_UOPS_NOT_DELIVERED.CYCLES_LE_2_UOP_DELIV.CORE 200019c 0 f 18801cc0780\n"
    "IDQ_UOPS_NOT_DELIVERED.CYCLES_LE_3_UOP_DELIV.CORE 100019c 0 f 18801cc0780\n"
    "ILD_STALL.ANY f87 0 f 3800c0000000\n"
    "ILD_STALL.IQ_FULL 487 0 f 3808c1cc0000\n"
    "ILD_STALL.LCP 187 0 f 3d8cc1fc0780\n"
    "ILD_STALL.MRU 287 0 f 3800c0000000\n"
    "ILD_STALL.REGEN 887 0 f 3800c0000000\n"
    "INST_DECODED.DEC0 118 0 f 3800c0000000\n"
    "INST_DECODED.DECODERS 155 0 f 58400300400\n"
    "INST_DECODED.DECODERS 175 0 4 104000008\n"
    "INST_DECODED.DECODERS 175 0 f 1010022001\n"
    "INST_QUEUE_WRITE_CYCLES 11e 0 f 3800c0000000\n"
    "INST_QUEUE_WRITES 117 0 f 3800c0000000\n"
    "INST_RETIRED.ANY c0 0 3 4002000040\n"
    "INST_RETIRED.ANY c0 0 f 3b88c1ccd780\n"
    "INST_RETIRED.ANY c0 0 3f 6\n"
    "INST_RETIRED.ANY c0 0 ff 43638332831\n"
    "INST_RETIRED.ANY c0 0 3ff 104000008\n"
    "INST_RETIRED.ANY_P c0 0 3 4002000040\n"
    "INST_RETIRED.ANY_P c0 0 f 38801ccd780\n"
    "INST_RETIRED.ANY_P c0 0 3f 6\n"
    "INST_RETIRED.ANY_P c0 0 ff 43638332831\n"
    "INST_RETIRED.ANY_P c0 0 3ff 104000008\n"
    "INST_RETIRED.ANY_P 1c0 0 f 3800c0000000\n"
    "INST_RETIRED.ANY_PS c0 0 1 2000000\n"
    "INST_RETIRED.BR_FUSED 10c0 0 3ff 104000008\n"
    "INST_RETIRED.MACRO_FUSED 10c0 0 ff 1010022001\n"
    "INST_RETIRED.MACRO_FUSED 30c0 0 3ff 104000008\n"
    "INST_RETIRED.MMX 4c0 0 f 3800c0000000\n"
    "INST_RETIRED.NOP 2c0 0 f 18000000400\n"
    "INST_RETIRED.NOP 2c0 0 ff 41410322001\n"
    "INST_RETIRED.NOP 2c0 0 3ff 104000008\n"
    "INST_RETIRED.PREC_DIST c0 0 f 8000\n"
    "INST_RETIRED.PREC_DIST 100 0 0 41514322009\n"
    "INST_RETIRED.PREC_DIST 1c0 0 2 18801cc0780\n"
    "INST_RETIRED.REP_ITERATION 8c0 0 ff 1010022001\n"
    "INST_RETIRED.REP_ITERATION 8c0 0 3ff 104000008\n"
    "INST_RETIRED.STALL_CYCLES 18001c0 0 ff 400100000\n"
    "INST_RETIRED.TOTAL_CYCLES 108001c0 0 f 3800c0000000\n"
    "INST_RETIRED.TOTAL_CYCLES_PS a8001c0 0 d 18000000400\n"
    "INST_RETIRED.TOTAL_CYCLES_PS 108001c0 0 f 3800c0000000\n"
    "INST_RETIRED.X87 2c0 0 f 3800c00c0380\n"
    "INSTS_WRITTEN_TO_IQ.INSTS 117 0 f 801000000\n"
    "INT_MISC.ALL_RECOVERY_CYCLES 100030d 0 ff 40400300000\n"
    "INT_MISC.BPCLEAR_CYCLES 40ad b 3ff 104000008\n"
    "INT_MISC.CLEAR_RESTEER_CYCLES 800d 0 f 18000000400\n"
    "INT_MISC.CLEAR_RESTEER_CYCLES 800d 0 ff 40400300000\n"
    "INT_MISC.CLEAR_RESTEER_CYCLES 80ad 0 ff 1010022001\n"
    "INT_MISC.CLEAR_RESTEER_CYCLES 80ad 0 3ff 104000008\n"
    ,
    "INT_MISC.CLEARS_COUNT 104010d 0 f 18000000400\n"
    "INT_MISC.CLEARS_COUNT 104010d 0 ff 40400300000\n"
    "INT_MISC.CLEARS_COUNT 10401ad 0 ff 1010022001\n"
    "INT_MISC.CLEARS_COUNT 10401ad 0 3ff 104000008\n"
    "INT_MISC.MBA_STALLS 20ad 0 ff 1000022000\n"
    "INT_MISC.RAT_STALL_CYCLES 80d 0 f 380\n"
    "INT_MISC.RAT_STALL_CYCLES 400d 0 f 801000000\n"
    "INT_MISC.RECOVERY_CYCLES 10d 0 f 18000000400\n"
    "INT_MISC.RECOVERY_CYCLES 10d 0 ff 40400300000\n"
    "INT_MISC.RECOVERY_CYCLES 1ad 0 ff 1010022001\n"
    "INT_MISC.RECOVERY_CYCLES 1ad 0 3ff 104000008\n"
    "INT_MISC.RECOVERY_CYCLES 100030d 0 f 801cc0380\n"
    "INT_MISC.RECOVERY_CYCLES_ANY 20010d 0 f 18000000400\n"
    "INT_MISC.RECOVERY_CYCLES_ANY 120030d 0 f 801cc0380\n"
    "INT_MISC.RECOVERY_STALLS_COUNT 104030d 0 f 801c00000\n"
    "INT_MISC.UNKNOWN_BRANCH_CYCLES 40ad 7 ff 1010022001\n"
    "INT_MISC.UNKNOWN_BRANCH_CYCLES 40ad 7 3ff 104000008\n"
    "INT_MISC.UOP_DROPPING 100d 0 ff 40400300000\n"
    "INT_MISC.UOP_DROPPING 10ad 0 ff 1010022001\n"
    "INT_MISC.UOP_DROPPING 10ad 0 3ff 104000008\n"
    "INT_UOPS_EXECUTED.2ND 80b3 0 ff 208000810\n"
    "INT_UOPS_EXECUTED.ALL ffb3 0 ff 2228000810\n"
    "INT_UOPS_EXECUTED.LD 1b3 0 ff 2228000810\n"
    "INT_UOPS_EXECUTED.P0 8b3 0 ff 2228000810\n"
    "INT_UOPS_EXECUTED.P1 10b3 0 ff 2228000810\n"
    "INT_UOPS_EXECUTED.P2 20b3 0 ff 2228000810\n"
    "INT_UOPS_EXECUTED.P3 40b3 0 ff 2228000810\n"
    "INT_UOPS_EXECUTED.PRIMARY 78b3 0 ff 2228000810\n"
    "INT_UOPS_EXECUTED.STA 2b3 0 ff 2228000810\n"
    "INT_UOPS_EXECUTED.STD_JMP 4b3 0 ff 2228000810\n"
    "INT_VEC_RETIRED.128BIT 13e7 0 ff 1010022001\n"
    "INT_VEC_RETIRED.128BIT 13e7 0 3ff 104000008\n"
    "INT_VEC_RETIRED.256BIT ace7 0 ff 1010022001\n"
    "INT_VEC_RETIRED.256BIT ace7 0 3ff 104000008\n"
    "INT_VEC_RETIRED.ADD_128 3e7 0 ff 1010022001\n"
    "INT_VEC_RETIRED.ADD_128 3e7 0 3ff 104000008\n"
    "INT_VEC_RETIRED.ADD_256 ce7 0 ff 1010022001\n"
    "INT_VEC_RETIRED.ADD_256 ce7 0 3ff 104000008\n"
    "INT_VEC_RETIRED.MUL_256 80e7 0 ff 1010022001\n"
    "INT_VEC_RETIRED.MUL_256 80e7 0 3ff 104000008\n"
    "INT_VEC_RETIRED.SHUFFLES 40e7 0 ff 1010022001\n"
    "INT_VEC_RETIRED.SHUFFLES 40e7 0 3ff 104000008\n"
    "INT_VEC_RETIRED.VNNI_128 10e7 0 ff 1010022001\n"
    "INT_VEC_RETIRED.VNNI_128 10e7 0 3ff 104000008\n"
    "INT_VEC_RETIRED.VNNI_256 20e7 0 ff 1010022001\n"
    "INT_VEC_RETIRED.VNNI_256 20e7 0 3ff 104000008\n"
    "IO_TRANSACTIONS 16c 0 f 3800c0000000\n"
    "ISSUE_SLOTS_NOT_CONSUMED.ANY ca 0 f c000\n"
    "ISSUE_SLOTS_NOT_CONSUMED.RECOVERY 2ca 0 f c000\n"
    "ISSUE_SLOTS_NOT_CONSUMED.RESOURCE_FULL 1ca 0 f c000\n"
    "ITLB.FILLS 481 0 f 20000001000\n"
    "ITLB.FILLS 481 0 ff 8000010\n"
    "ITLB.FLUSH 482 0 3 40\n"
    "ITLB.HIT 182 0 3 40\n"
    "ITLB.ITLB_FLUSH 1ae 0 f 18801cc0780\n"
    "ITLB.MISS 481 0 f c000\n"
    "ITLB.MISSES 282 0 3 40\n"
    "ITLB_FLUSH 1ae 0 f 3800c0000000\n"
    "ITLB_MISS_RETIRED 20c8 0 f 3800c0000000\n"
    "ITLB_MISSES.ANY 185 0 f 3800c0000000\n"
    "ITLB_MISSES.LARGE_PAGE_WALK_COMPLETED 8085 0 f c00000\n"
    "ITLB_MISSES.LARGE_WALK_COMPLETED 8085 0 f 280000000000\n"
    "ITLB_MISSES.MISS_CAUSED_WALK 185 0 3f 6\n"
    "ITLB_MISSES.MISS_CAUSED_WALK 185 0 ff 2228010830\n"
    "ITLB_MISSES.MISS_CAUSES_A_WALK 185 0 f 18801cc0780\n"
    "ITLB_MISSES.PDE_CACHE_MISS 8085 0 f 20000001000\n"
    "ITLB_MISSES.PDE_CACHE_MISS 8085 0 3f 6\n"
    "ITLB_MISSES.PDE_CACHE_MISS 8085 0 ff 8000010\n"
    "ITLB_MISSES.STLB_HIT 1085 0 f 801c00000\n"
    "ITLB_MISSES.STLB_HIT 2011 0 f 1010022001\n"
    "ITLB_MISSES.STLB_HIT 2085 0 f 78400301400\n"
    "ITLB_MISSES.STLB_HIT 2085 0 ff 2228010830\n"
    "ITLB_MISSES.STLB_HIT 6085 0 f c0380\n"
    "ITLB_MISSES.STLB_HIT 10000002011 0 3ff 104000008\n"
    "ITLB_MISSES.STLB_HIT_2M 4085 0 f c0380\n"
    "ITLB_MISSES.STLB_HIT_4K 2085 0 f c0380\n"
    "ITLB_MISSES.WALK_ACTIVE 1001011 0 f 1010022001\n"
    "ITLB_MISSES.WALK_ACTIVE 1001011 0 3ff 104000008\n"
    "ITLB_MISSES.WALK_ACTIVE 1001085 0 f 58400300400\n"
    "ITLB_MISSES.WALK_COMPLETED 285 0 f 3808c1c00000\n"
    "ITLB_MISSES.WALK_COMPLETED e11 0 f 1010022001\n"
    "ITLB_MISSES.WALK_COMPLETED e11 0 3ff 104000008\n"
    "ITLB_MISSES.WALK_COMPLETED e85 0 f 784003c1780\n"
    "ITLB_MISSES.WALK_COMPLETED e85 0 3f 6\n"
    "ITLB_MISSES.WALK_COMPLETED e85 0 ff 2228010830\n"
    "ITLB_MISSES.WALK_COMPLETED_1G 885 0 f 380000c1780\n"
    "ITLB_MISSES.WALK_COMPLETED_1GB 885 0 f 8000\n"
    "ITLB_MISSES.WALK_COMPLETED_2M_4M 411 0 f 1010022001\n"
    "ITLB_MISSES.WALK_COMPLETED_2M_4M 411 0 3ff 104000008\n"
    "ITLB_MISSES.WALK_COMPLETED_2M_4M 485 0 f 784003c9780\n"
    "ITLB_MISSES.WALK_COMPLETED_2M_4M 485 0 ff 2028010030\n"
    ,
    "ITLB_MISSES.WALK_COMPLETED_4K 211 0 f 1010022001\n"
    "ITLB_MISSES.WALK_COMPLETED_4K 211 0 3ff 104000008\n"
    "ITLB_MISSES.WALK_COMPLETED_4K 285 0 f 784003c9780\n"
    "ITLB_MISSES.WALK_COMPLETED_4K 285 0 ff 2228010830\n"
    "ITLB_MISSES.WALK_CYCLES 485 0 f 380000000000\n"
    "ITLB_MISSES.WALK_DURATION 485 0 f 801c00000\n"
    "ITLB_MISSES.WALK_DURATION 1085 0 f c0380\n"
    "ITLB_MISSES.WALK_PENDING 1011 0 f 1010022001\n"
    "ITLB_MISSES.WALK_PENDING 1011 0 3ff 104000008\n"
    "ITLB_MISSES.WALK_PENDING 1085 0 f 78400309400\n"
    "ITLB_MISSES.WALK_PENDING 1085 0 ff 2228010830\n"
    "l1_data_cache_fills_all ff44 0 3f 1000000000000\n"
    "l1_data_cache_fills_from_external_ccx_cache 1444 0 3f 1000000000000\n"
    "l1_data_cache_fills_from_memory 4844 0 3f 1000000000000\n"
    "l1_data_cache_fills_from_remote_node 5044 0 3f 1000000000000\n"
    "l1_data_cache_fills_from_within_same_ccx 344 0 3f 1000000000000\n"
    "l1_dtlb_misses ff45 0 3f 1c00000000000\n"
    "L1D.ALL_M_REPLACEMENT 851 0 f 801000000\n"
    "L1D.ALLOCATED_IN_M 251 0 f 801000000\n"
    "L1D.EVICTION 451 0 f 801000000\n"
    "L1D.HWPF_MISS 2051 0 f 1010022001\n"
    "L1D.L0_REPLACEMENT 151 0 3ff 104000008\n"
    "L1D.L1_REPLACEMENT 451 0 3ff 104000008\n"
    "L1D.M_EVICT 451 0 3 3800c0000000\n"
    "L1D.M_REPL 251 0 3 3800c0000000\n"
    "L1D.M_SNOOP_EVICT 851 0 3 3800c0000000\n"
    "L1D.REPL 151 0 3 3800c0000000\n"
    "L1D.REPLACEMENT 151 0 f 59c11fe2781\n"
    "L1D.REPLACEMENT 551 0 3ff 104000008\n"
    "L1D_ALL_REF.ANY 143 0 3 c0000000\n"
    "L1D_ALL_REF.CACHEABLE 243 0 3 c0000000\n"
    "L1D_BLOCKS.BANK_CONFLICT_CYCLES 10005bf 0 f 801000000\n"
    "L1D_CACHE.ALL_CACHE_REF a340 0 3 40\n"
    "L1D_CACHE.ALL_REF 8340 0 3 40\n"
    "L1D_CACHE.EVICT 1040 0 3 40\n"
    "L1D_CACHE.LD a140 0 3 40\n"
    "L1D_CACHE.REPL 840 0 3 40\n"
    "L1D_CACHE.REPLM 4840 0 3 40\n"
    "L1D_CACHE.ST a240 0 3 40\n"
    "L1D_CACHE_LD.E_STATE 440 0 3 c0000000\n"
    "L1D_CACHE_LD.I_STATE 140 0 3 c0000000\n"
    "L1D_CACHE_LD.M_STATE 840 0 3 c0000000\n"
    "L1D_CACHE_LD.MESI f40 0 3 c0000000\n"
    "L1D_CACHE_LD.S_STATE 240 0 3 c0000000\n"
    "L1D_CACHE_LOCK.E_STATE 442 0 3 c0000000\n"
    "L1D_CACHE_LOCK.HIT 142 0 3 c0000000\n"
    "L1D_CACHE_LOCK.M_STATE 842 0 3 c0000000\n"
    "L1D_CACHE_LOCK.S_STATE 242 0 3 c0000000\n"
    "L1D_CACHE_LOCK_FB_HIT 153 0 3 c0000000\n"
    "L1D_CACHE_PREFETCH_LOCK_FB_HIT 152 0 3 3800c0000000\n"
    "L1D_CACHE_ST.E_STATE 441 0 3 c0000000\n"
    "L1D_CACHE_ST.M_STATE 841 0 3 c0000000\n"
    "L1D_CACHE_ST.S_STATE 241 0 3 c0000000\n"
    "L1D_MISS.FB_FULL 249 0 3ff 104000008\n"
    "L1D_MISS.L2_STALLS 449 0 3ff 104000008\n"
    "L1D_MISS.LOAD 149 0 3ff 104000008\n"
    "L1D_PEND_MISS.FB_FULL 248 0 f 59410322401\n"
    "L1D_PEND_MISS.FB_FULL 1000248 0 f 801cc0380\n"
    "L1D_PEND_MISS.FB_FULL_PERIODS 1040248 0 f 41410322001\n"
    "L1D_PEND_MISS.L2_STALL 448 0 f 41400302001\n"
    "L1D_PEND_MISS.L2_STALLS 448 0 f 1010022001\n"
    "L1D_PEND_MISS.PENDING 148 0 4 801cc0380\n"
    "L1D_PEND_MISS.PENDING 148 0 f 59410322401\n"
    "L1D_PEND_MISS.PENDING_CYCLES 1000148 0 4 801cc0380\n"
    "L1D_PEND_MISS.PENDING_CYCLES 1000148 0 f 59410322401\n"
    "L1D_PEND_MISS.PENDING_CYCLES_ANY 1200148 0 4 801cc0380\n"
    "L1D_PEND_MISS.PENDING_CYCLES_ANY 1200148 0 f 18000000400\n"
    "L1D_PEND_MISS.REQUEST_FB_FULL 248 0 f c0000\n"
    "L1D_PENDING.LOAD 148 0 4 104000008\n"
    "L1D_PENDING.LOAD_CYCLES 1000148 0 4 104000008\n"
    "L1D_PREFETCH.MISS 24e 0 3 3800c0000000\n"
    "L1D_PREFETCH.REQUESTS 14e 0 3 3800c0000000\n"
    "L1D_PREFETCH.TRIGGERS 44e 0 3 3800c0000000\n"
    "L1D_WB_L2.E_STATE 428 0 f 3800c0000000\n"
    "L1D_WB_L2.I_STATE 128 0 f 3800c0000000\n"
    "L1D_WB_L2.M_STATE 828 0 f 3800c0000000\n"
    "L1D_WB_L2.MESI f28 0 f 3800c0000000\n"
    "L1D_WB_L2.S_STATE 228 0 f 3800c0000000\n"
    "L1I.CYCLES_STALLED 480 0 f 3800c0000000\n"
    "L1I.HITS 180 0 f 3800c0000000\n"
    "L1I.MISSES 280 0 f 3800c0000000\n"
    "L1I.READS 380 0 f 3800c0000000\n"
    "L2_ADS.SELF 4021 0 3 40\n"
    "l2_cache_accesses_from_dc_misses c860 0 3f c00000000000\n"
    "l2_cache_accesses_from_dc_misses e860 0 3f 1000000000000\n"
    "l2_cache_accesses_from_ic_misses 1060 0 3f 1c00000000000\n"
    "l2_cache_hits_from_dc_misses 7064 0 3f c00000000000\n"
    "l2_cache_hits_from_dc_misses f064 0 3f 1000000000000\n"
    "l2_cache_hits_from_ic_misses 664 0 3f 1c00000000000\n"
    "l2_cache_hits_from_l2_hwpf ff70 0 3f 1c00000000000\n"
    "l2_cache_misses_from_dc_misses 864 0 3f 1c00000000000\n"
    "l2_cache_misses_from_ic_miss 164 0 3f 1c00000000000\n"
    "l2_cache_req_stat.all ff64 0 3f e000000000000\n"
    "l2_cache_req_stat.dc_access_in_l2 f864 0 3f e000000000000\n"
    ,
    "l2_cache_req_stat.dc_hit_in_l2 f064 0 3f e000000000000\n"
    "l2_cache_req_stat.ic_access_in_l2 764 0 3f fc00000000000\n"
    "l2_cache_req_stat.ic_dc_hit_in_l2 f664 0 3f fc00000000000\n"
    "l2_cache_req_stat.ic_dc_miss_in_l2 964 0 3f fc00000000000\n"
    "l2_cache_req_stat.ic_fill_hit_s 264 0 3f fc00000000000\n"
    "l2_cache_req_stat.ic_fill_hit_x 464 0 3f fc00000000000\n"
    "l2_cache_req_stat.ic_fill_miss 164 0 3f fc00000000000\n"
    "l2_cache_req_stat.ic_hit_in_l2 664 0 3f e000000000000\n"
    "l2_cache_req_stat.ls_rd_blk_c 864 0 3f fc00000000000\n"
    "l2_cache_req_stat.ls_rd_blk_cs 8064 0 3f fc00000000000\n"
    "l2_cache_req_stat.ls_rd_blk_l_hit_s 2064 0 3f fc00000000000\n"
    "l2_cache_req_stat.ls_rd_blk_l_hit_x 4064 0 3f fc00000000000\n"
    "l2_cache_req_stat.ls_rd_blk_x 1064 0 3f fc00000000000\n"
    "L2_DATA_RQSTS.ANY ff26 0 f 3800c0000000\n"
    "L2_DATA_RQSTS.DEMAND.E_STATE 426 0 f 3800c0000000\n"
    "L2_DATA_RQSTS.DEMAND.I_STATE 126 0 f 3800c0000000\n"
    "L2_DATA_RQSTS.DEMAND.M_STATE 826 0 f 3800c0000000\n"
    "L2_DATA_RQSTS.DEMAND.MESI f26 0 f 3800c0000000\n"
    "L2_DATA_RQSTS.DEMAND.S_STATE 226 0 f 3800c0000000\n"
    "L2_DATA_RQSTS.PREFETCH.E_STATE 4026 0 f 3800c0000000\n"
    "L2_DATA_RQSTS.PREFETCH.I_STATE 1026 0 f 3800c0000000\n"
    "L2_DATA_RQSTS.PREFETCH.M_STATE 8026 0 f 3800c0000000\n"
    "L2_DATA_RQSTS.PREFETCH.MESI f026 0 f 3800c0000000\n"
    "L2_DATA_RQSTS.PREFETCH.S_STATE 2026 0 f 3800c0000000\n"
    "L2_DATA_RQSTS.SELF.E_STATE 442c 0 3 40\n"
    "L2_DATA_RQSTS.SELF.I_STATE 412c 0 3 40\n"
    "L2_DATA_RQSTS.SELF.M_STATE 482c 0 3 40\n"
    "L2_DATA_RQSTS.SELF.MESI 4f2c 0 3 40\n"
    "L2_DATA_RQSTS.SELF.S_STATE 422c 0 3 40\n"
    "L2_DBUS_BUSY.SELF 4022 0 3 40\n"
    "L2_DBUS_BUSY_RD.SELF 4023 0 3 40\n"
    "L2_DEMAND_RQSTS.WB_HIT 5027 0 f c0380\n"
    "l2_dtlb_misses f045 0 3f 1c00000000000\n"
    "l2_fill_pending.l2_fill_busy 16d 0 3f 1c00000000000\n"
    "l2_fill_rsp_src.all 10000de65 0 3f c000000000000\n"
    "l2_fill_rsp_src.alt_mem 100008065 0 3f 8000000000000\n"
    "l2_fill_rsp_src.alternate_memories 100008065 0 3f 4000000000000\n"
    "l2_fill_rsp_src.dram_io_all 100004865 0 3f 8000000000000\n"
    "l2_fill_rsp_src.dram_io_far 100004065 0 3f c000000000000\n"
    "l2_fill_rsp_src.dram_io_near 100000865 0 3f c000000000000\n"
    "l2_fill_rsp_src.far_all 100005065 0 3f 8000000000000\n"
    "l2_fill_rsp_src.far_cache 100001065 0 3f c000000000000\n"
    "l2_fill_rsp_src.local_ccx 100000265 0 3f c000000000000\n"
    "l2_fill_rsp_src.near_cache 100000465 0 3f c000000000000\n"
    "L2_IFETCH.SELF.E_STATE 4428 0 3 40\n"
    "L2_IFETCH.SELF.I_STATE 4128 0 3 40\n"
    "L2_IFETCH.SELF.M_STATE 4828 0 3 40\n"
    "L2_IFETCH.SELF.MESI 4f28 0 3 40\n"
    "L2_IFETCH.SELF.S_STATE 4228 0 3 40\n"
    "l2_itlb_misses 785 0 3f 1c00000000000\n"
    "L2_L1D_WB_RQSTS.ALL f28 0 f 801c00000\n"
    "L2_L1D_WB_RQSTS.HIT_E 428 0 f 801c00000\n"
    "L2_L1D_WB_RQSTS.HIT_M 828 0 f 801c00000\n"
    "L2_L1D_WB_RQSTS.HIT_S 228 0 f 801000000\n"
    "L2_L1D_WB_RQSTS.MISS 128 0 f 801c00000\n"
    "l2_latency.l2_cycles_waiting_on_fills 162 0 3f 1c00000000000\n"
    "L2_LD.SELF.ANY.E_STATE 7429 0 3 40\n"
    "L2_LD.SELF.ANY.I_STATE 7129 0 3 40\n"
    "L2_LD.SELF.ANY.M_STATE 7829 0 3 40\n"
    "L2_LD.SELF.ANY.MESI 7f29 0 3 40\n"
    "L2_LD.SELF.ANY.S_STATE 7229 0 3 40\n"
    "L2_LD.SELF.DEMAND.E_STATE 4429 0 3 40\n"
    "L2_LD.SELF.DEMAND.I_STATE 4129 0 3 40\n"
    "L2_LD.SELF.DEMAND.M_STATE 4829 0 3 40\n"
    "L2_LD.SELF.DEMAND.MESI 4f29 0 3 40\n"
    "L2_LD.SELF.DEMAND.S_STATE 4229 0 3 40\n"
    "L2_LD.SELF.PREFETCH.E_STATE 5429 0 3 40\n"
    "L2_LD.SELF.PREFETCH.I_STATE 5129 0 3 40\n"
    "L2_LD.SELF.PREFETCH.M_STATE 5829 0 3 40\n"
    "L2_LD.SELF.PREFETCH.MESI 5f29 0 3 40\n"
    "L2_LD.SELF.PREFETCH.S_STATE 5229 0 3 40\n"
    "L2_LD_IFETCH.SELF.E_STATE 442d 0 3 40\n"
    "L2_LD_IFETCH.SELF.I_STATE 412d 0 3 40\n"
    "L2_LD_IFETCH.SELF.M_STATE 482d 0 3 40\n"
    "L2_LD_IFETCH.SELF.MESI 4f2d 0 3 40\n"
    "L2_LD_IFETCH.SELF.S_STATE 422d 0 3 40\n"
    "L2_LINES_IN.ALL 7f1 0 f 801cc0380\n"
    "L2_LINES_IN.ALL 1f25 0 f 1010022001\n"
    "L2_LINES_IN.ALL 1f25 0 3ff 104000008\n"
    "L2_LINES_IN.ALL 1ff1 0 f 58400300400\n"
    "L2_LINES_IN.ANY 7f1 0 f 3800c0000000\n"
    "L2_LINES_IN.E 425 0 ff 2228010030\n"
    "L2_LINES_IN.E 4f1 0 f 801cc0380\n"
    "L2_LINES_IN.E_STATE 4f1 0 f 3800c0000000\n"
    "L2_LINES_IN.F 1025 0 ff 2028010030\n"
    "L2_LINES_IN.I 125 0 ff 8000010\n"
    "L2_LINES_IN.I 1f1 0 f 801cc0380\n"
    "L2_LINES_IN.M 825 0 ff 2028010030\n"
    "L2_LINES_IN.S 225 0 ff 2028010030\n"
    "L2_LINES_IN.S 2f1 0 f 801cc0380\n"
    "L2_LINES_IN.S_STATE 2f1 0 f 3800c0000000\n"
    "L2_LINES_IN.SELF.ANY 7024 0 3 40\n"
    ,
    "L2_LINES_IN.SELF.DEMAND 4024 0 3 40\n"
    "L2_LINES_IN.SELF.PREFETCH 5024 0 3 40\n"
    "L2_LINES_OUT.ANY ff2 0 f 3800c0000000\n"
    "L2_LINES_OUT.DEMAND_CLEAN 1f2 0 f 3808c1c00000\n"
    "L2_LINES_OUT.DEMAND_CLEAN 5f2 0 f c0380\n"
    "L2_LINES_OUT.DEMAND_DIRTY 2f2 0 f 3808c1c00000\n"
    "L2_LINES_OUT.DEMAND_DIRTY 6f2 0 f c0000\n"
    "L2_LINES_OUT.DIRTY_ALL af2 0 f 801c00000\n"
    "L2_LINES_OUT.NON_SILENT 226 0 f 1010022001\n"
    "L2_LINES_OUT.NON_SILENT 226 0 ff 2028010020\n"
    "L2_LINES_OUT.NON_SILENT 226 0 3ff 104000008\n"
    "L2_LINES_OUT.NON_SILENT 2f2 0 f 58400300400\n"
    "L2_LINES_OUT.PF_CLEAN 4f2 0 f 801c00000\n"
    "L2_LINES_OUT.PF_DIRTY 8f2 0 f 801c00000\n"
    "L2_LINES_OUT.PREFETCH_CLEAN 4f2 0 f 3800c0000000\n"
    "L2_LINES_OUT.PREFETCH_DIRTY 8f2 0 f 3800c0000000\n"
    "L2_LINES_OUT.SELF.ANY 7026 0 3 40\n"
    "L2_LINES_OUT.SELF.DEMAND 4026 0 3 40\n"
    "L2_LINES_OUT.SELF.PREFETCH 5026 0 3 40\n"
    "L2_LINES_OUT.SILENT 126 0 f 1010022001\n"
    "L2_LINES_OUT.SILENT 126 0 ff 2028010020\n"
    "L2_LINES_OUT.SILENT 126 0 3ff 104000008\n"
    "L2_LINES_OUT.SILENT 1f2 0 f 58400300400\n"
    "L2_LINES_OUT.USELESS_HWPF 426 0 f 1010022001\n"
    "L2_LINES_OUT.USELESS_HWPF 426 0 ff 8000010\n"
    "L2_LINES_OUT.USELESS_HWPF 426 0 3ff 104000008\n"
    "L2_LINES_OUT.USELESS_HWPF 4f2 0 f 58400300400\n"
    "L2_LINES_OUT.USELESS_PREF 4f2 0 f 18000000400\n"
    "L2_LOCK.SELF.E_STATE 442b 0 3 40\n"
    "L2_LOCK.SELF.I_STATE 412b 0 3 40\n"
    "L2_LOCK.SELF.M_STATE 482b 0 3 40\n"
    "L2_LOCK.SELF.MESI 4f2b 0 3 40\n"
    "L2_LOCK.SELF.S_STATE 422b 0 3 40\n"
    "L2_M_LINES_IN.SELF 4025 0 3 40\n"
    "L2_M_LINES_OUT.SELF.ANY 7027 0 3 40\n"
    "L2_M_LINES_OUT.SELF.DEMAND 4027 0 3 40\n"
    "L2_M_LINES_OUT.SELF.PREFETCH 5027 0 3 40\n"
    "L2_NO_REQ.SELF 4032 0 3 40\n"
    "l2_pf_hit_l2 ff70 0 3f 1c00000000000\n"
    "l2_pf_hit_l2.all ff70 0 3f 2000000000000\n"
    "l2_pf_hit_l2.l1_dc_hwpf e070 0 3f c000000000000\n"
    "l2_pf_hit_l2.l1_dc_l2_hwpf ff70 0 3f c000000000000\n"
    "l2_pf_hit_l2.l1_region 8070 0 3f 2000000000000\n"
    "l2_pf_hit_l2.l1_stream 2070 0 3f 2000000000000\n"
    "l2_pf_hit_l2.l1_stride 4070 0 3f 2000000000000\n"
    "l2_pf_hit_l2.l2_burst 870 0 3f 2000000000000\n"
    "l2_pf_hit_l2.l2_hwpf 1f70 0 3f c000000000000\n"
    "l2_pf_hit_l2.l2_next_line 270 0 3f 2000000000000\n"
    "l2_pf_hit_l2.l2_stream 170 0 3f 2000000000000\n"
    "l2_pf_hit_l2.l2_stride 1070 0 3f 2000000000000\n"
    "l2_pf_hit_l2.l2_up_down 470 0 3f 2000000000000\n"
    "l2_pf_miss_l2_hit_l3 ff71 0 3f 1c00000000000\n"
    "l2_pf_miss_l2_hit_l3.all ff71 0 3f 2000000000000\n"
    "l2_pf_miss_l2_hit_l3.l1_dc_hwpf e071 0 3f c000000000000\n"
    "l2_pf_miss_l2_hit_l3.l1_dc_l2_hwpf ff71 0 3f c000000000000\n"
    "l2_pf_miss_l2_hit_l3.l1_region 8071 0 3f 2000000000000\n"
    "l2_pf_miss_l2_hit_l3.l1_stream 2071 0 3f 2000000000000\n"
    "l2_pf_miss_l2_hit_l3.l1_stride 4071 0 3f 2000000000000\n"
    "l2_pf_miss_l2_hit_l3.l2_burst 871 0 3f 2000000000000\n"
    "l2_pf_miss_l2_hit_l3.l2_hwpf 1f71 0 3f c000000000000\n"
    "l2_pf_miss_l2_hit_l3.l2_next_line 271 0 3f 2000000000000\n"
    "l2_pf_miss_l2_hit_l3.l2_stream 171 0 3f 2000000000000\n"
    "l2_pf_miss_l2_hit_l3.l2_stride 1071 0 3f 2000000000000\n"
    "l2_pf_miss_l2_hit_l3.l2_up_down 471 0 3f 2000000000000\n"
    "l2_pf_miss_l2_l3 ff72 0 3f 1c00000000000\n"
    "l2_pf_miss_l2_l3.all ff72 0 3f 2000000000000\n"
    "l2_pf_miss_l2_l3.l1_dc_hwpf e072 0 3f c000000000000\n"
    "l2_pf_miss_l2_l3.l1_dc_l2_hwpf ff72 0 3f c000000000000\n"
    "l2_pf_miss_l2_l3.l1_region 8072 0 3f 2000000000000\n"
    "l2_pf_miss_l2_l3.l1_stream 2072 0 3f 2000000000000\n"
    "l2_pf_miss_l2_l3.l1_stride 4072 0 3f 2000000000000\n"
    "l2_pf_miss_l2_l3.l2_burst 872 0 3f 2000000000000\n"
    "l2_pf_miss_l2_l3.l2_hwpf 1f72 0 3f c000000000000\n"
    "l2_pf_miss_l2_l3.l2_next_line 272 0 3f 2000000000000\n"
    "l2_pf_miss_l2_l3.l2_stream 172 0 3f 2000000000000\n"
    "l2_pf_miss_l2_l3.l2_stride 1072 0 3f 2000000000000\n"
    "l2_pf_miss_l2_l3.l2_up_down 472 0 3f 2000000000000\n"
    "L2_PREFETCHER.ALLOC_XQ 43e 0 3 2000000\n"
    "L2_PREFETCHES_THROTTLED.DPT 128 0 ff 8000010\n"
    "L2_PREFETCHES_THROTTLED.DTP 228 0 ff 8000010\n"
    "L2_PREFETCHES_THROTTLED.DTP_OVERRIDE 428 0 ff 8000010\n"
    "L2_PREFETCHES_THROTTLED.XQ_THRESH 828 0 ff 8000010\n"
    "L2_REJECT_BUSQ.SELF.ANY.E_STATE 7430 0 3 40\n"
    "L2_REJECT_BUSQ.SELF.ANY.I_STATE 7130 0 3 40\n"
    "L2_REJECT_BUSQ.SELF.ANY.M_STATE 7830 0 3 40\n"
    "L2_REJECT_BUSQ.SELF.ANY.MESI 7f30 0 3 40\n"
    "L2_REJECT_BUSQ.SELF.ANY.S_STATE 7230 0 3 40\n"
    "L2_REJECT_BUSQ.SELF.DEMAND.E_STATE 4430 0 3 40\n"
    ,
    "L2_REJECT_BUSQ.SELF.DEMAND.I_STATE 4130 0 3 40\n"
    "L2_REJECT_BUSQ.SELF.DEMAND.M_STATE 4830 0 3 40\n"
    "L2_REJECT_BUSQ.SELF.DEMAND.MESI 4f30 0 3 40\n"
    "L2_REJECT_BUSQ.SELF.DEMAND.S_STATE 4230 0 3 40\n"
    "L2_REJECT_BUSQ.SELF.PREFETCH.E_STATE 5430 0 3 40\n"
    "L2_REJECT_BUSQ.SELF.PREFETCH.I_STATE 5130 0 3 40\n"
    "L2_REJECT_BUSQ.SELF.PREFETCH.M_STATE 5830 0 3 40\n"
    "L2_REJECT_BUSQ.SELF.PREFETCH.MESI 5f30 0 3 40\n"
    "L2_REJECT_BUSQ.SELF.PREFETCH.S_STATE 5230 0 3 40\n"
    "L2_REJECT_XQ.ALL 30 0 3 4000000000\n"
    "L2_REJECT_XQ.ALL 30 0 f c000\n"
    "L2_REJECT_XQ.ANY 30 0 f 20000001000\n"
    "L2_REJECT_XQ.ANY 30 0 ff 2228000810\n"
    "L2_REQUEST.ALL 24 0 f 20000001000\n"
    "L2_REQUEST.ALL 24 0 3f 6\n"
    "L2_REQUEST.ALL 724 0 ff 8000010\n"
    "L2_REQUEST.ALL ff24 0 f 1010022001\n"
    "L2_REQUEST.ALL ff24 0 3ff 104000008\n"
    "L2_REQUEST.ALL 1000000ff24 0 ff 200000800\n"
    "L2_REQUEST.DEMAND_CODE_RD c424 0 ff 200000800\n"
    "L2_REQUEST.DEMAND_CODE_RD_HIT 8424 0 ff 200000800\n"
    "L2_REQUEST.DEMAND_CODE_RD_MISS 4424 0 ff 200000800\n"
    "L2_REQUEST.DEMAND_DATA_RD c124 0 ff 200000800\n"
    "L2_REQUEST.DEMAND_DATA_RD_HIT 8124 0 ff 200000800\n"
    "L2_REQUEST.DEMAND_DATA_RD_MISS 4124 0 ff 200000800\n"
    "L2_REQUEST.DEMAND_RFO c224 0 ff 200000800\n"
    "L2_REQUEST.DEMAND_RFO_HIT 8224 0 ff 200000800\n"
    "L2_REQUEST.DEMAND_RFO_MISS 4224 0 ff 200000800\n"
    "L2_REQUEST.HIT 224 0 f 20000001000\n"
    "L2_REQUEST.HIT 224 0 3f 6\n"
    "L2_REQUEST.HIT 224 0 ff 2028010030\n"
    "L2_REQUEST.HIT 5f24 0 3ff 104000008\n"
    "L2_REQUEST.HIT df24 0 f 1010022001\n"
    "L2_REQUEST.HIT 1000000bf24 0 ff 200000800\n"
    "L2_REQUEST.HWPF c824 0 ff 200000800\n"
    "L2_REQUEST.HWPF_HIT 8824 0 ff 200000800\n"
    "L2_REQUEST.HWPF_MISS 4824 0 ff 200000800\n"
    "L2_REQUEST.MISS 124 0 f 20000001000\n"
    "L2_REQUEST.MISS 124 0 3f 6\n"
    "L2_REQUEST.MISS 124 0 ff 2028010030\n"
    "L2_REQUEST.MISS 3f24 0 f 1010022001\n"
    "L2_REQUEST.MISS 3f24 0 3ff 104000008\n"
    "L2_REQUEST.MISS 10000007f24 0 ff 200000800\n"
    "L2_REQUEST.REJECTS 424 0 f 20000001000\n"
    "L2_REQUEST.REJECTS 424 0 ff 2028010030\n"
    "l2_request_g1.all f760 0 3f c000000000000\n"
    "l2_request_g1.all ff60 0 3f 2000000000000\n"
    "l2_request_g1.all_dc e060 0 3f 4000000000000\n"
    "l2_request_g1.all_dc e860 0 3f 2000000000000\n"
    "l2_request_g1.all_no_prefetch f160 0 3f 4000000000000\n"
    "l2_request_g1.all_no_prefetch f960 0 3f 3c00000000000\n"
    "l2_request_g1.cacheable_ic_read 1060 0 3f fc00000000000\n"
    "l2_request_g1.change_to_x 860 0 3f 3c00000000000\n"
    "l2_request_g1.dc_all e060 0 3f 8000000000000\n"
    "l2_request_g1.group2 160 0 3f fc00000000000\n"
    "l2_request_g1.l2_hw_pf 260 0 3f 7c00000000000\n"
    "l2_request_g1.l2_hwpf 260 0 3f 8000000000000\n"
    "l2_request_g1.ls_rd_blk_c_s 2060 0 3f fc00000000000\n"
    "l2_request_g1.no_pf_all f160 0 3f 8000000000000\n"
    "l2_request_g1.prefetch_l2_cmd 460 0 3f fc00000000000\n"
    "l2_request_g1.rd_blk_l 8060 0 3f fc00000000000\n"
    "l2_request_g1.rd_blk_x 4060 0 3f fc00000000000\n"
    "l2_request_g2.all 4061 0 3f 8000000000000\n"
    "l2_request_g2.bus_locks_originator 261 0 3f 1c00000000000\n"
    "l2_request_g2.bus_locks_responses 161 0 3f 1c00000000000\n"
    "l2_request_g2.group1 8061 0 3f 1c00000000000\n"
    "l2_request_g2.ic_rd_sized 1061 0 3f 1c00000000000\n"
    "l2_request_g2.ic_rd_sized_nc 861 0 3f 1c00000000000\n"
    "l2_request_g2.ls_rd_sized 4061 0 3f dc00000000000\n"
    "l2_request_g2.ls_rd_sized_nc 2061 0 3f dc00000000000\n"
    "l2_request_g2.smc_inval 461 0 3f 1c00000000000\n"
    "L2_REQUESTS.MISS 412e 0 3 2000000\n"
    "L2_REQUESTS.REFERENCE 4f2e 0 3 2000000\n"
    "L2_REQUESTS_REJECT.ALL 30 0 3 2000000\n"
    "L2_RQSTS.ALL_CODE_RD 3024 0 f 801c00000\n"
    "L2_RQSTS.ALL_CODE_RD e424 0 f 594103e2781\n"
    "L2_RQSTS.ALL_CODE_RD e424 0 3ff 104000008\n"
    "L2_RQSTS.ALL_DEMAND_DATA_RD 324 0 f 801c00000\n"
    "L2_RQSTS.ALL_DEMAND_DATA_RD e124 0 f 594103e2781\n"
    "L2_RQSTS.ALL_DEMAND_DATA_RD e124 0 3ff 104000008\n"
    "L2_RQSTS.ALL_DEMAND_MISS 2724 0 f 194103e2781\n"
    "L2_RQSTS.ALL_DEMAND_REFERENCES e724 0 f 194101e2780\n"
    "L2_RQSTS.ALL_HWPF f024 0 f 1010022001\n"
    "L2_RQSTS.ALL_PF c024 0 f 801c00000\n"
    "L2_RQSTS.ALL_PF f824 0 f 180000c0780\n"
    "L2_RQSTS.ALL_RFO c24 0 f 801c00000\n"
    "L2_RQSTS.ALL_RFO e224 0 f 594103e2781\n"
    "L2_RQSTS.ANY ff24 0 3ff 104000008\n"
    "L2_RQSTS.CODE_RD_HIT 1024 0 f 801c00000\n"
    "L2_RQSTS.CODE_RD_HIT 4424 0 3ff 104000008\n"
    "L2_RQSTS.CODE_RD_HIT c424 0 f 594103e2781\n"
    ,
    "L2_RQSTS.CODE_RD_MISS 2024 0 f 801c00000\n"
    "L2_RQSTS.CODE_RD_MISS 2424 0 f 594103e2781\n"
    "L2_RQSTS.CODE_RD_MISS 2424 0 3ff 104000008\n"
    "L2_RQSTS.DEMAND_DATA_RD_HIT 124 0 f 801c00000\n"
    "L2_RQSTS.DEMAND_DATA_RD_HIT 4124 0 3ff 104000008\n"
    "L2_RQSTS.DEMAND_DATA_RD_HIT c124 0 f 594103e2781\n"
    "L2_RQSTS.DEMAND_DATA_RD_MISS 2124 0 f 594103e2781\n"
    "L2_RQSTS.DEMAND_DATA_RD_MISS 2124 0 3ff 104000008\n"
    "L2_RQSTS.HIT 5f24 0 3ff 104000008\n"
    "L2_RQSTS.HIT df24 0 f 1010022001\n"
    "L2_RQSTS.HWPF_MISS 3024 0 f 1010022001\n"
    "L2_RQSTS.IFETCH_HIT 1024 0 f 3800c0000000\n"
    "L2_RQSTS.IFETCH_MISS 2024 0 f 3800c0000000\n"
    "L2_RQSTS.IFETCHES 3024 0 f 3800c0000000\n"
    "L2_RQSTS.L2_PF_HIT d024 0 f c0380\n"
    "L2_RQSTS.L2_PF_MISS 3024 0 f c0380\n"
    "L2_RQSTS.LD_HIT 124 0 f 3800c0000000\n"
    "L2_RQSTS.LD_MISS 224 0 f 3800c0000000\n"
    "L2_RQSTS.LOADS 324 0 f 3800c0000000\n"
    "L2_RQSTS.MISS 3f24 0 f 594101e2781\n"
    "L2_RQSTS.MISS 3f24 0 3ff 104000008\n"
    "L2_RQSTS.MISS aa24 0 f 3800c0000000\n"
    "L2_RQSTS.PF_HIT 4024 0 f 801c00000\n"
    "L2_RQSTS.PF_HIT d824 0 f 18000000400\n"
    "L2_RQSTS.PF_MISS 3824 0 f 18000000400\n"
    "L2_RQSTS.PF_MISS 8024 0 f 801c00000\n"
    "L2_RQSTS.PREFETCH_HIT 4024 0 f 3800c0000000\n"
    "L2_RQSTS.PREFETCH_MISS 8024 0 f 3800c0000000\n"
    "L2_RQSTS.PREFETCHES c024 0 f 3800c0000000\n"
    "L2_RQSTS.REFERENCES ff24 0 f 3d94d01e2781\n"
    "L2_RQSTS.REFERENCES ff24 0 3ff 104000008\n"
    "L2_RQSTS.RFO_HIT 424 0 f 3808c1c00000\n"
    "L2_RQSTS.RFO_HIT 4224 0 3ff 104000008\n"
    "L2_RQSTS.RFO_HIT c224 0 f 594103e2781\n"
    "L2_RQSTS.RFO_MISS 824 0 f 3808c1c00000\n"
    "L2_RQSTS.RFO_MISS 2224 0 f 594103e2781\n"
    "L2_RQSTS.RFO_MISS 2224 0 3ff 104000008\n"
    "L2_RQSTS.RFOS c24 0 f 3800c0000000\n"
    "L2_RQSTS.SELF.ANY.E_STATE 742e 0 3 40\n"
    "L2_RQSTS.SELF.ANY.I_STATE 712e 0 3 40\n"
    "L2_RQSTS.SELF.ANY.M_STATE 782e 0 3 40\n"
    "L2_RQSTS.SELF.ANY.MESI 7f2e 0 3 40\n"
    "L2_RQSTS.SELF.ANY.S_STATE 722e 0 3 40\n"
    "L2_RQSTS.SELF.DEMAND.E_STATE 442e 0 3 40\n"
    "L2_RQSTS.SELF.DEMAND.I_STATE 412e 0 3 40\n"
    "L2_RQSTS.SELF.DEMAND.M_STATE 482e 0 3 40\n"
    "L2_RQSTS.SELF.DEMAND.MESI 4f2e 0 3 40\n"
    "L2_RQSTS.SELF.DEMAND.S_STATE 422e 0 3 40\n"
    "L2_RQSTS.SELF.PREFETCH.E_STATE 542e 0 3 40\n"
    "L2_RQSTS.SELF.PREFETCH.I_STATE 512e 0 3 40\n"
    "L2_RQSTS.SELF.PREFETCH.M_STATE 582e 0 3 40\n"
    "L2_RQSTS.SELF.PREFETCH.MESI 5f2e 0 3 40\n"
    "L2_RQSTS.SELF.PREFETCH.S_STATE 522e 0 3 40\n"
    "L2_RQSTS.SWPF_HIT c824 0 f 41410322001\n"
    "L2_RQSTS.SWPF_MISS 2824 0 f 41410322001\n"
    "L2_ST.SELF.E_STATE 442a 0 3 40\n"
    "L2_ST.SELF.I_STATE 412a 0 3 40\n"
    "L2_ST.SELF.M_STATE 482a 0 3 40\n"
    "L2_ST.SELF.MESI 4f2a 0 3 40\n"
    "L2_ST.SELF.S_STATE 422a 0 3 40\n"
    "L2_STORE_LOCK_RQSTS.ALL f27 0 f 801c00000\n"
    "L2_STORE_LOCK_RQSTS.HIT_E 427 0 f 801000000\n"
    "L2_STORE_LOCK_RQSTS.HIT_M 827 0 f 801c00000\n"
    "L2_STORE_LOCK_RQSTS.MISS 127 0 f 801c00000\n"
    "l2_sys_bw.all 10000ff75 0 3f 8000000000000\n"
    "l2_sys_bw.local_dram_fill 100000175 0 3f 8000000000000\n"
    "l2_sys_bw.local_scm_fill 100001075 0 3f 8000000000000\n"
    "l2_sys_bw.nt_write 100000475 0 3f 8000000000000\n"
    "l2_sys_bw.remote_dram_fill 100000275 0 3f 8000000000000\n"
    "l2_sys_bw.remote_scm_fill 100002075 0 3f 8000000000000\n"
    "l2_sys_bw.victim 100004075 0 3f 8000000000000\n"
    "L2_TRANS.ALL_PF 8f0 0 f 801cc0380\n"
    "L2_TRANS.ALL_REQUESTS 80f0 0 f 801cc0380\n"
    "L2_TRANS.CODE_RD 4f0 0 f 801cc0380\n"
    "L2_TRANS.DEMAND_DATA_RD 1f0 0 f 801cc0380\n"
    "L2_TRANS.L1D_WB 10f0 0 f 801cc0380\n"
    "L2_TRANS.L2_FILL 20f0 0 f 801cc0380\n"
    "L2_TRANS.L2_WB 4023 0 f 1010022001\n"
    "L2_TRANS.L2_WB 40f0 0 f 58c01fc0780\n"
    "L2_TRANS.RFO 2f0 0 f 801cc0380\n"
    "L2_TRANSACTIONS.ANY 80f0 0 f 3800c0000000\n"
    "L2_TRANSACTIONS.FILL 20f0 0 f 3800c0000000\n"
    "L2_TRANSACTIONS.IFETCH 4f0 0 f 3800c0000000\n"
    "L2_TRANSACTIONS.L1D_WB 10f0 0 f 3800c0000000\n"
    "L2_TRANSACTIONS.LOAD 1f0 0 f 3800c0000000\n"
    "L2_TRANSACTIONS.PREFETCH 8f0 0 f 3800c0000000\n"
    "L2_TRANSACTIONS.RFO 2f0 0 f 3800c0000000\n"
    "L2_TRANSACTIONS.WB 40f0 0 f 3800c0000000\n"
    "l2_wcb_req.cl_zero 163 0 3f 1c00000000000\n"
    "l2_wcb_req.wcb_close 2063 0 3f dc00000000000\n"
    "l2_wcb_req.wcb_write 4063 0 3f 1c00000000000\n"
    "l2_wcb_req.zero_byte_store 463 0 3f 1c00000000000\n"
    "L2_WRITE.LOCK.E_STATE 4027 0 f 3800c0000000\n"
    "L2_WRITE.LOCK.HIT e027 0 f 3800c0000000\n"
    "L2_WRITE.LOCK.I_STATE 1027 0 f 3800c0000000\n"
    "L2_WRITE.LOCK.M_STATE 8027 0 f 3800c0000000\n"
    "L2_WRITE.LOCK.MESI f027 0 f 3800c0000000\n"
    "L2_WRITE.LOCK.S_STATE 2027 0 f 3800c0000000\n"
    ,
    "L2_WRITE.RFO.HIT e27 0 f 3800c0000000\n"
    "L2_WRITE.RFO.I_STATE 127 0 f 3800c0000000\n"
    "L2_WRITE.RFO.M_STATE 827 0 f 3800c0000000\n"
    "L2_WRITE.RFO.MESI f27 0 f 3800c0000000\n"
    "L2_WRITE.RFO.S_STATE 227 0 f 3800c0000000\n"
    "LARGE_ITLB.HIT 182 0 f 3800c0000000\n"
    "LBR_INSERTS.ANY 1e4 0 3f 6\n"
    "LBR_INSERTS.ANY 1e4 0 ff 2220010820\n"
    "LD_BLOCKS.4K_ALIAS 403 0 f 2000000d000\n"
    "LD_BLOCKS.4K_ALIAS 403 0 3f 6\n"
    "LD_BLOCKS.ADDRESS_ALIAS 403 0 f 1010022001\n"
    "LD_BLOCKS.ADDRESS_ALIAS 403 0 3f 6\n"
    "LD_BLOCKS.ADDRESS_ALIAS 403 0 ff 2228010830\n"
    "LD_BLOCKS.ADDRESS_ALIAS 403 0 3ff 104000008\n"
    "LD_BLOCKS.ALL 1003 0 f 20000001000\n"
    "LD_BLOCKS.ALL 1f03 0 ff 208000810\n"
    "LD_BLOCKS.ALL_BLOCK 1003 0 f 80100c000\n"
    "LD_BLOCKS.BANK_CONFLICT 4003 0 3ff 100000000\n"
    "LD_BLOCKS.DATA_UNKNOWN 103 0 f 2080100d000\n"
    "LD_BLOCKS.DATA_UNKNOWN 103 0 3f 6\n"
    "LD_BLOCKS.DATA_UNKNOWN 103 0 ff 2228010830\n"
    "LD_BLOCKS.DTLB_MISS 803 0 f 20000001000\n"
    "LD_BLOCKS.DTLB_MISS 803 0 ff 208000810\n"
    "LD_BLOCKS.NO_SR 803 0 f 58c01fc0780\n"
    "LD_BLOCKS.NO_SR 8803 0 f 1010022001\n"
    "LD_BLOCKS.NO_SR 8803 0 3ff 104000008\n"
    "LD_BLOCKS.STORE_EARLY a103 0 3ff 104000008\n"
    "LD_BLOCKS.STORE_FORWARD 203 0 f 78c01fcd780\n"
    "LD_BLOCKS.STORE_FORWARD 203 0 ff 2228010830\n"
    "LD_BLOCKS.STORE_FORWARD 8203 0 f 1010022001\n"
    "LD_BLOCKS.STORE_FORWARD 8203 0 3ff 104000008\n"
    "LD_BLOCKS.UTLB_MISS 803 0 f c000\n"
    "LD_BLOCKS_PARTIAL.ADDRESS_ALIAS 107 0 f 58c01fc0780\n"
    "LD_BLOCKS_PARTIAL.ALL_STA_BLOCK 807 0 f 801000000\n"
    "LD_HEAD.ANY 7f05 0 3f 6\n"
    "LD_HEAD.ANY 7f05 0 ff 2028000010\n"
    "LD_HEAD.ANY_AT_RET ff05 0 3f 6\n"
    "LD_HEAD.ANY_AT_RET ff05 0 ff 2028010030\n"
    "LD_HEAD.DTLB_MISS 1005 0 3f 6\n"
    "LD_HEAD.DTLB_MISS 1005 0 ff 2028000010\n"
    "LD_HEAD.DTLB_MISS_AT_RET 9005 0 3f 6\n"
    "LD_HEAD.DTLB_MISS_AT_RET 9005 0 ff 2028010030\n"
    "LD_HEAD.L1_BOUND_AT_RET f405 0 3f 6\n"
    "LD_HEAD.L1_BOUND_AT_RET f405 0 ff 2228010830\n"
    "LD_HEAD.L1_MISS 105 0 3f 6\n"
    "LD_HEAD.L1_MISS 105 0 ff 2228000810\n"
    "LD_HEAD.L1_MISS_AT_RET 8105 0 3f 6\n"
    "LD_HEAD.L1_MISS_AT_RET 8105 0 ff 2228010830\n"
    "LD_HEAD.OTHER 4005 0 3f 6\n"
    "LD_HEAD.OTHER 4005 0 ff 2228000810\n"
    "LD_HEAD.OTHER_AT_RET c005 0 3f 6\n"
    "LD_HEAD.OTHER_AT_RET c005 0 ff 2228010830\n"
    "LD_HEAD.PGWALK 2005 0 3f 6\n"
    "LD_HEAD.PGWALK 2005 0 ff 2028000010\n"
    "LD_HEAD.PGWALK_AT_RET a005 0 3f 6\n"
    "LD_HEAD.PGWALK_AT_RET a005 0 ff 2028010030\n"
    "LD_HEAD.ST_ADDR 405 0 3f 6\n"
    "LD_HEAD.ST_ADDR 405 0 ff 2028000010\n"
    "LD_HEAD.ST_ADDR_AT_RET 8405 0 3f 6\n"
    "LD_HEAD.ST_ADDR_AT_RET 8405 0 ff 2028010030\n"
    "LD_HEAD.ST_DATA 805 0 ff 8000010\n"
    "LD_HEAD.WCB_FULL 205 0 3f 6\n"
    "LD_HEAD.WCB_FULL 205 0 ff 2228000810\n"
    "LD_HEAD.WCB_FULL_AT_RET 8205 0 3f 6\n"
    "LD_HEAD.WCB_FULL_AT_RET 8205 0 ff 2228000810\n"
    "LLC_PREFETCHES_THROTTLED.DPT 129 0 ff 8000010\n"
    "LLC_PREFETCHES_THROTTLED.DTP 229 0 ff 8000010\n"
    "LLC_PREFETCHES_THROTTLED.DTP_OVERRIDE 429 0 ff 8000010\n"
    "LLC_PREFETCHES_THROTTLED.HIT_RATE 1029 0 ff 8000010\n"
    "LLC_PREFETCHES_THROTTLED.XQ_THRESH 829 0 ff 8000010\n"
    "LOAD_BLOCK.OVERLAP_STORE 203 0 f 380000000000\n"
    "LOAD_DISPATCH.ANY 713 0 f 3800c0000000\n"
    "LOAD_DISPATCH.MOB 413 0 f 3800c0000000\n"
    "LOAD_DISPATCH.RS 113 0 f 3800c0000000\n"
    "LOAD_DISPATCH.RS_DELAYED 213 0 f 3800c0000000\n"
    "LOAD_HIT_PRE 14c 0 3 3800c0000000\n"
    "LOAD_HIT_PRE.HW_PF 24c 0 f 801cc0380\n"
    "LOAD_HIT_PRE.SW_PF 14c 0 f 18801cc0780\n"
    "LOAD_HIT_PREFETCH.HW_PF 24c 0 ff 8000010\n"
    "LOAD_HIT_PREFETCH.HWPF 24c 0 ff 8000010\n"
    "LOAD_HIT_PREFETCH.SWPF 14c 0 f 41410322001\n"
    "LOCK_CYCLES.CACHE_LOCK_DURATION 242 0 f 1010020001\n"
    "LOCK_CYCLES.CACHE_LOCK_DURATION 242 0 3ff 104000008\n"
    "LOCK_CYCLES.CACHE_LOCK_DURATION 263 0 f 40801cc0380\n"
    "LOCK_CYCLES.SPLIT_LOCK_UC_LOCK_DURATION 163 0 f 801cc0380\n"
    "LONGEST_LAT_CACHE.MISS 412e 0 3 4000000000\n"
    "LONGEST_LAT_CACHE.MISS 412e 0 f 3b88c1ccd780\n"
    "LONGEST_LAT_CACHE.MISS 412e 0 3f 6\n"
    "LONGEST_LAT_CACHE.MISS 412e 0 ff 43638332831\n"
    "LONGEST_LAT_CACHE.MISS 412e 0 3ff 104000008\n"
    "LONGEST_LAT_CACHE.REFERENCE 4f2e 0 3 4000000000\n"
    "LONGEST_LAT_CACHE.REFERENCE 4f2e 0 f 3b88c1ccd780\n"
    "LONGEST_LAT_CACHE.REFERENCE 4f2e 0 3f 6\n"
    "LONGEST_LAT_CACHE.REFERENCE 4f2e 0 ff 3238232831\n"
    "LONGEST_LAT_CACHE.REFERENCE 4f2e 0 3ff 104000008\n"
    "ls_alloc_mab_count 5f 0 3f f000000000000\n"
    "ls_any_fills_from_sys.all ff44 0 3f e000000000000\n"
    "ls_any_fills_from_sys.all_dram_io 4844 0 3f 2000000000000\n"
    ,
    "ls_any_fills_from_sys.alt_mem 8044 0 3f 8000000000000\n"
    "ls_any_fills_from_sys.alternate_memories 8044 0 3f 6000000000000\n"
    "ls_any_fills_from_sys.dram_io_all 4844 0 3f e000000000000\n"
    "ls_any_fills_from_sys.dram_io_far 4044 0 3f e000000000000\n"
    "ls_any_fills_from_sys.dram_io_near 844 0 3f e000000000000\n"
    "ls_any_fills_from_sys.ext_cache_local 444 0 3f 1000000000000\n"
    "ls_any_fills_from_sys.ext_cache_remote 1044 0 3f 1000000000000\n"
    "ls_any_fills_from_sys.far_all 5044 0 3f e000000000000\n"
    "ls_any_fills_from_sys.far_cache 1044 0 3f e000000000000\n"
    "ls_any_fills_from_sys.int_cache 244 0 3f 1000000000000\n"
    "ls_any_fills_from_sys.lcl_l2 144 0 3f 1000000000000\n"
    "ls_any_fills_from_sys.local_all 344 0 3f e000000000000\n"
    "ls_any_fills_from_sys.local_ccx 244 0 3f e000000000000\n"
    "ls_any_fills_from_sys.local_l2 144 0 3f e000000000000\n"
    "ls_any_fills_from_sys.mem_io_local 844 0 3f 1000000000000\n"
    "ls_any_fills_from_sys.mem_io_remote 4044 0 3f 1000000000000\n"
    "ls_any_fills_from_sys.near_cache 444 0 3f e000000000000\n"
    "ls_any_fills_from_sys.remote_cache 1444 0 3f e000000000000\n"
    "ls_bad_status2.stli_other 224 0 3f f800000000000\n"
    "ls_dc_accesses 40 0 3f 1c00000000000\n"
    "ls_dispatch.all 729 0 3f c000000000000\n"
    "ls_dispatch.ld_dispatch 129 0 3f 7c00000000000\n"
    "ls_dispatch.ld_st 429 0 3f 8000000000000\n"
    "ls_dispatch.ld_st_dispatch 429 0 3f 7c00000000000\n"
    "ls_dispatch.pure_ld 129 0 3f 8000000000000\n"
    "ls_dispatch.pure_st 229 0 3f 8000000000000\n"
    "ls_dispatch.store_dispatch 229 0 3f 7c00000000000\n"
    "ls_dmnd_fills_from_sys.all df43 0 3f 8000000000000\n"
    "ls_dmnd_fills_from_sys.all ff43 0 3f 6000000000000\n"
    "ls_dmnd_fills_from_sys.alt_mem 8043 0 3f 8000000000000\n"
    "ls_dmnd_fills_from_sys.alternate_memories 8043 0 3f 6000000000000\n"
    "ls_dmnd_fills_from_sys.dram_io_all 4843 0 3f c000000000000\n"
    "ls_dmnd_fills_from_sys.dram_io_far 4043 0 3f e000000000000\n"
    "ls_dmnd_fills_from_sys.dram_io_near 843 0 3f e000000000000\n"
    "ls_dmnd_fills_from_sys.ext_cache_local 443 0 3f 1000000000000\n"
    "ls_dmnd_fills_from_sys.ext_cache_remote 1043 0 3f 1000000000000\n"
    "ls_dmnd_fills_from_sys.far_all 5043 0 3f c000000000000\n"
    "ls_dmnd_fills_from_sys.far_cache 1043 0 3f e000000000000\n"
    "ls_dmnd_fills_from_sys.int_cache 243 0 3f 1000000000000\n"
    "ls_dmnd_fills_from_sys.lcl_l2 143 0 3f 1000000000000\n"
    "ls_dmnd_fills_from_sys.local_all 343 0 3f c000000000000\n"
    "ls_dmnd_fills_from_sys.local_ccx 243 0 3f e000000000000\n"
    "ls_dmnd_fills_from_sys.local_l2 143 0 3f e000000000000\n"
    "ls_dmnd_fills_from_sys.mem_io_local 843 0 3f 1000000000000\n"
    "ls_dmnd_fills_from_sys.mem_io_remote 4043 0 3f 1000000000000\n"
    "ls_dmnd_fills_from_sys.near_cache 443 0 3f e000000000000\n"
    "ls_dmnd_fills_from_sys.remote_cache 1443 0 3f c000000000000\n"
    "ls_hw_pf_dc_fill.ls_mabresp_lcl_cache 25a 0 3f 800000000000\n"
    "ls_hw_pf_dc_fill.ls_mabresp_lcl_dram 85a 0 3f 800000000000\n"
    "ls_hw_pf_dc_fill.ls_mabresp_lcl_l2 15a 0 3f 800000000000\n"
    "ls_hw_pf_dc_fill.ls_mabresp_rmt_cache 105a 0 3f 800000000000\n"
    "ls_hw_pf_dc_fill.ls_mabresp_rmt_dram 405a 0 3f 800000000000\n"
    "ls_hw_pf_dc_fills.all df5a 0 3f e000000000000\n"
    "ls_hw_pf_dc_fills.alt_mem 805a 0 3f 8000000000000\n"
    "ls_hw_pf_dc_fills.alternate_memories 805a 0 3f 6000000000000\n"
    "ls_hw_pf_dc_fills.dram_io_all 485a 0 3f c000000000000\n"
    "ls_hw_pf_dc_fills.dram_io_far 405a 0 3f e000000000000\n"
    "ls_hw_pf_dc_fills.dram_io_near 85a 0 3f e000000000000\n"
    "ls_hw_pf_dc_fills.ext_cache_local 45a 0 3f 1000000000000\n"
    "ls_hw_pf_dc_fills.ext_cache_remote 105a 0 3f 1000000000000\n"
    "ls_hw_pf_dc_fills.far_all 505a 0 3f c000000000000\n"
    "ls_hw_pf_dc_fills.far_cache 105a 0 3f e000000000000\n"
    "ls_hw_pf_dc_fills.int_cache 25a 0 3f 1000000000000\n"
    "ls_hw_pf_dc_fills.lcl_l2 15a 0 3f 1000000000000\n"
    "ls_hw_pf_dc_fills.local_all 35a 0 3f c000000000000\n"
    "ls_hw_pf_dc_fills.local_ccx 25a 0 3f e000000000000\n"
    "ls_hw_pf_dc_fills.local_l2 15a 0 3f e000000000000\n"
    "ls_hw_pf_dc_fills.mem_io_local 85a 0 3f 1000000000000\n"
    "ls_hw_pf_dc_fills.mem_io_remote 405a 0 3f 1000000000000\n"
    "ls_hw_pf_dc_fills.near_cache 45a 0 3f e000000000000\n"
    "ls_hw_pf_dc_fills.remote_cache 145a 0 3f c000000000000\n"
    "ls_inef_sw_pref.all 352 0 3f e000000000000\n"
    "ls_inef_sw_pref.data_pipe_sw_pf_dc_hit 152 0 3f 7c00000000000\n"
    ,
    "ls_inef_sw_pref.dc_hit 152 0 3f 8000000000000\n"
    "ls_inef_sw_pref.mab_hit 252 0 3f 8000000000000\n"
    "ls_inef_sw_pref.mab_mch_cnt 252 0 3f 7c00000000000\n"
    "ls_int_taken 2c 0 3f f800000000000\n"
    "ls_l1_d_tlb_miss.all ff45 0 3f fc00000000000\n"
    "ls_l1_d_tlb_miss.all_l2_miss f045 0 3f 6000000000000\n"
    "ls_l1_d_tlb_miss.l2_miss_all f045 0 3f 8000000000000\n"
    "ls_l1_d_tlb_miss.tlb_reload_1g_l2_hit 845 0 3f fc00000000000\n"
    "ls_l1_d_tlb_miss.tlb_reload_1g_l2_miss 8045 0 3f fc00000000000\n"
    "ls_l1_d_tlb_miss.tlb_reload_2m_l2_hit 445 0 3f fc00000000000\n"
    "ls_l1_d_tlb_miss.tlb_reload_2m_l2_miss 4045 0 3f fc00000000000\n"
    "ls_l1_d_tlb_miss.tlb_reload_32k_l2_hit 245 0 3f 400000000000\n"
    "ls_l1_d_tlb_miss.tlb_reload_32k_l2_miss 2045 0 3f 400000000000\n"
    "ls_l1_d_tlb_miss.tlb_reload_4k_l2_hit 145 0 3f fc00000000000\n"
    "ls_l1_d_tlb_miss.tlb_reload_4k_l2_miss 1045 0 3f fc00000000000\n"
    "ls_l1_d_tlb_miss.tlb_reload_coalesced_page_hit 245 0 3f f800000000000\n"
    "ls_l1_d_tlb_miss.tlb_reload_coalesced_page_miss 2045 0 3f f800000000000\n"
    "ls_locks.all 1f25 0 3f c000000000000\n"
    "ls_locks.bus_lock 125 0 3f fc00000000000\n"
    "ls_locks.non_spec_lock 225 0 3f 1800000000000\n"
    "ls_locks.spec_lock_hi_spec 825 0 3f 1800000000000\n"
    "ls_locks.spec_lock_lo_spec 425 0 3f 1800000000000\n"
    "ls_mab_alloc.all f41 0 3f 8000000000000\n"
    "ls_mab_alloc.all_allocations f41 0 3f 4000000000000\n"
    "ls_mab_alloc.all_allocations 7f41 0 3f 3000000000000\n"
    "ls_mab_alloc.dc_prefetcher 841 0 3f 1c00000000000\n"
    "ls_mab_alloc.hardware_prefetcher_allocations 841 0 3f 4000000000000\n"
    "ls_mab_alloc.hardware_prefetcher_allocations 4041 0 3f 3000000000000\n"
    "ls_mab_alloc.hwpf 841 0 3f 8000000000000\n"
    "ls_mab_alloc.load_store_allocations 741 0 3f 4000000000000\n"
    "ls_mab_alloc.load_store_allocations 3f41 0 3f 3000000000000\n"
    "ls_mab_alloc.loads 141 0 3f 1c00000000000\n"
    "ls_mab_alloc.ls 741 0 3f 8000000000000\n"
    "ls_mab_alloc.stores 241 0 3f 1c00000000000\n"
    "ls_misal_accesses 47 0 3f c00000000000\n"
    "ls_misal_loads.ma4k 247 0 3f f000000000000\n"
    "ls_misal_loads.ma64 147 0 3f f000000000000\n"
    "ls_not_halted_cyc 76 0 3f fc00000000000\n"
    "ls_not_halted_p0_cyc.p0_freq_cyc 100000120 0 3f e000000000000\n"
    "ls_pref_instr_disp ff4b 0 3f 1800000000000\n"
    "ls_pref_instr_disp.all 74b 0 3f e000000000000\n"
    "ls_pref_instr_disp.load_prefetch_w 14b 0 3f 400000000000\n"
    "ls_pref_instr_disp.prefetch 14b 0 3f f800000000000\n"
    "ls_pref_instr_disp.prefetch_nta 44b 0 3f fc00000000000\n"
    "ls_pref_instr_disp.prefetch_w 24b 0 3f f800000000000\n"
    "ls_pref_instr_disp.store_prefetch_w 24b 0 3f 400000000000\n"
    "ls_rdtsc 2d 0 3f 1800000000000\n"
    "ls_refills_from_sys.ls_mabresp_lcl_cache 243 0 3f 800000000000\n"
    "ls_refills_from_sys.ls_mabresp_lcl_dram 843 0 3f 800000000000\n"
    "ls_refills_from_sys.ls_mabresp_lcl_l2 143 0 3f 800000000000\n"
    "ls_refills_from_sys.ls_mabresp_rmt_cache 1043 0 3f 800000000000\n"
    "ls_refills_from_sys.ls_mabresp_rmt_dram 4043 0 3f 800000000000\n"
    "ls_ret_cl_flush 26 0 3f f800000000000\n"
    "ls_ret_cpuid 27 0 3f f800000000000\n"
    "ls_smi_rx 2b 0 3f f800000000000\n"
    "ls_st_commit_cancel.older_st_vis_dep 137 0 3f 8000000000000\n"
    "ls_st_commit_cancel2.st_commit_cancel_wcb_full 37 0 3f 800000000000\n"
    "ls_st_commit_cancel2.st_commit_cancel_wcb_full 137 0 3f 7000000000000\n"
    "ls_stlf 35 0 3f fc00000000000\n"
    "ls_sw_pf_dc_fill.ls_mabresp_lcl_cache 259 0 3f 800000000000\n"
    "ls_sw_pf_dc_fill.ls_mabresp_lcl_dram 859 0 3f 800000000000\n"
    "ls_sw_pf_dc_fill.ls_mabresp_lcl_l2 159 0 3f 800000000000\n"
    "ls_sw_pf_dc_fill.ls_mabresp_rmt_cache 1059 0 3f 800000000000\n"
    "ls_sw_pf_dc_fill.ls_mabresp_rmt_dram 4059 0 3f 800000000000\n"
    "ls_sw_pf_dc_fills.all df59 0 3f e000000000000\n"
    "ls_sw_pf_dc_fills.alt_mem 8059 0 3f 8000000000000\n"
    "ls_sw_pf_dc_fills.alternate_memories 8059 0 3f 6000000000000\n"
    "ls_sw_pf_dc_fills.dram_io_all 4859 0 3f c000000000000\n"
    "ls_sw_pf_dc_fills.dram_io_far 4059 0 3f e000000000000\n"
    "ls_sw_pf_dc_fills.dram_io_near 859 0 3f e000000000000\n"
    "ls_sw_pf_dc_fills.ext_cache_local 459 0 3f 1000000000000\n"
    "ls_sw_pf_dc_fills.ext_cache_remote 1059 0 3f 1000000000000\n"
    "ls_sw_pf_dc_fills.far_all 5059 0 3f c000000000000\n"
    "ls_sw_pf_dc_fills.far_cache 1059 0 3f e000000000000\n"
    "ls_sw_pf_dc_fills.int_cache 259 0 3f 1000000000000\n"
    ,
    "ls_sw_pf_dc_fills.lcl_l2 159 0 3f 1000000000000\n"
    "ls_sw_pf_dc_fills.local_all 359 0 3f c000000000000\n"
    "ls_sw_pf_dc_fills.local_ccx 259 0 3f e000000000000\n"
    "ls_sw_pf_dc_fills.local_l2 159 0 3f e000000000000\n"
    "ls_sw_pf_dc_fills.mem_io_local 859 0 3f 1000000000000\n"
    "ls_sw_pf_dc_fills.mem_io_remote 4059 0 3f 1000000000000\n"
    "ls_sw_pf_dc_fills.near_cache 459 0 3f e000000000000\n"
    "ls_sw_pf_dc_fills.remote_cache 1459 0 3f c000000000000\n"
    "ls_tablewalker.dc_type0 146 0 3f 1c00000000000\n"
    "ls_tablewalker.dc_type1 246 0 3f 1c00000000000\n"
    "ls_tablewalker.dside 346 0 3f 1c00000000000\n"
    "ls_tablewalker.ic_type0 446 0 3f 1c00000000000\n"
    "ls_tablewalker.ic_type1 846 0 3f 1c00000000000\n"
    "ls_tablewalker.iside c46 0 3f 1c00000000000\n"
    "ls_tlb_flush 78 0 3f 800000000000\n"
    "ls_tlb_flush.all ff78 0 3f e000000000000\n"
    "ls_tlb_flush.all_tlb_flushes ff78 0 3f 1000000000000\n"
    "LSD.ACTIVE 10001a8 0 f 3800c0000000\n"
    "LSD.CYCLES_4_UOPS 40001a8 0 f 18801cc0780\n"
    "LSD.CYCLES_ACTIVE 10001a8 0 f 58c01fc0780\n"
    "LSD.CYCLES_ACTIVE 10001a8 0 ff 1010022001\n"
    "LSD.CYCLES_ACTIVE 10001a8 0 3ff 104000008\n"
    "LSD.CYCLES_OK 40001a8 0 f 18000000400\n"
    "LSD.CYCLES_OK 50001a8 0 f 40400300000\n"
    "LSD.CYCLES_OK 60001a8 0 ff 1010022001\n"
    "LSD.CYCLES_OK 80001a8 0 3ff 104000008\n"
    "LSD.INACTIVE 18001a8 0 f 3800c0000000\n"
    "LSD.UOPS 1a8 0 f 58c01fc0780\n"
    "LSD.UOPS 1a8 0 ff 1010022001\n"
    "LSD.UOPS 1a8 0 3ff 104000008\n"
    "LSD_OVERFLOW 120 0 f 3800c0000000\n"
    "MACHINE_CLEARS.ALL c3 0 f c000\n"
    "MACHINE_CLEARS.ALL 8c3 0 3 4002000000\n"
    "MACHINE_CLEARS.ANY c3 0 f 20000001000\n"
    "MACHINE_CLEARS.ANY c3 0 ff 2228010830\n"
    "MACHINE_CLEARS.ANY_FAST ffc3 0 ff 8000010\n"
    "MACHINE_CLEARS.ANY_FAST 80000000ffc3 0 ff 200000800\n"
    "MACHINE_CLEARS.COUNT 10401c3 0 f 18801cc0780\n"
    "MACHINE_CLEARS.COUNT 10401c3 0 ff 41410322001\n"
    "MACHINE_CLEARS.COUNT 10401c3 0 3ff 104000008\n"
    "MACHINE_CLEARS.CYCLES 1c3 0 f 3800c00c0380\n"
    "MACHINE_CLEARS.DISAMBIGUATION 8c3 0 f 2000000d000\n"
    "MACHINE_CLEARS.DISAMBIGUATION 8c3 0 3f 6\n"
    "MACHINE_CLEARS.DISAMBIGUATION 8c3 0 ff 2228010830\n"
    "MACHINE_CLEARS.DISAMBIGUATION_FAST 88c3 0 ff 8000010\n"
    "MACHINE_CLEARS.DISAMBIGUATION_FAST 8000000008c3 0 ff 200000800\n"
    "MACHINE_CLEARS.FAST 10c3 0 3f 6\n"
    "MACHINE_CLEARS.FAST 10c3 0 ff 2020000000\n"
    "MACHINE_CLEARS.FP_ASSIST 4c3 0 3 4002000000\n"
    "MACHINE_CLEARS.FP_ASSIST 4c3 0 f 2000000d000\n"
    "MACHINE_CLEARS.FP_ASSIST 4c3 0 3f 6\n"
    "MACHINE_CLEARS.FP_ASSIST 4c3 0 ff 2228010830\n"
    "MACHINE_CLEARS.FPC_VIRTUAL_TRAP 40c3 0 3f 6\n"
    "MACHINE_CLEARS.FPC_VIRTUAL_TRAP 40c3 0 ff 2220000810\n"
    "MACHINE_CLEARS.MASKMOV 20c3 0 f 801cc0380\n"
    "MACHINE_CLEARS.MEM_ORDER 2c3 0 f 3800c0000000\n"
    "MACHINE_CLEARS.MEMORY_ORDERING 2c3 0 3 4002000000\n"
    "MACHINE_CLEARS.MEMORY_ORDERING 2c3 0 f 38801ccd780\n"
    "MACHINE_CLEARS.MEMORY_ORDERING 2c3 0 3f 6\n"
    "MACHINE_CLEARS.MEMORY_ORDERING 2c3 0 ff 43638332831\n"
    "MACHINE_CLEARS.MEMORY_ORDERING 2c3 0 3ff 104000008\n"
    "MACHINE_CLEARS.MEMORY_ORDERING_FAST 82c3 0 ff 8000010\n"
    "MACHINE_CLEARS.MEMORY_ORDERING_FAST 8000000002c3 0 ff 200000800\n"
    "MACHINE_CLEARS.MRN_NUKE 10c3 0 ff 208000810\n"
    "MACHINE_CLEARS.MRN_NUKE 80c3 0 3f 6\n"
    "MACHINE_CLEARS.MRN_NUKE 80c3 0 ff 2020010020\n"
    "MACHINE_CLEARS.MRN_NUKE_FAST 90c3 0 ff 8000010\n"
    "MACHINE_CLEARS.MRN_NUKE_FAST 8000000010c3 0 ff 200000800\n"
    "MACHINE_CLEARS.PAGE_FAULT 20c3 0 f 20000009000\n"
    "MACHINE_CLEARS.PAGE_FAULT 20c3 0 3f 6\n"
    "MACHINE_CLEARS.PAGE_FAULT 20c3 0 ff 2228010830\n"
    "MACHINE_CLEARS.SLOW 6ec3 0 ff 8000010\n"
    "MACHINE_CLEARS.SLOW 6fc3 0 3f 6\n"
    "MACHINE_CLEARS.SLOW 6fc3 0 ff 2020010020\n"
    "MACHINE_CLEARS.SMC 1c3 0 3 4002000040\n"
    "MACHINE_CLEARS.SMC 1c3 0 f 2000000d000\n"
    "MACHINE_CLEARS.SMC 1c3 0 3f 6\n"
    "MACHINE_CLEARS.SMC 1c3 0 ff 2220010820\n"
    "MACHINE_CLEARS.SMC 4c3 0 f 3988c1cc0780\n"
    "MACHINE_CLEARS.SMC 4c3 0 ff 41410322001\n"
    "MACHINE_CLEARS.SMC 4c3 0 3ff 104000008\n"
    "MACHINE_CLEARS.XMC 80c3 0 ff 200000800\n"
    "MACRO_INSTS.ALL_DECODED 3aa 0 3 40\n"
    "MACRO_INSTS.CISC_DECODED 2aa 0 3 40\n"
    "MACRO_INSTS.DECODED 1d0 0 f 3800c0000000\n"
    "MACRO_INSTS.FUSIONS_DECODED 1a6 0 f 3800c0000000\n"
    "MACRO_INSTS.NON_CISC_DECODED 1aa 0 3 40\n"
    "macro_ops_retired c1 0 3f 1000000000000\n"
    "MEM_BOUND_STALLS.IFETCH 3834 0 f 20000001000\n"
    "MEM_BOUND_STALLS.IFETCH 3834 0 3f 6\n"
    ,
    "MEM_BOUND_STALLS.IFETCH_DRAM_HIT 2034 0 f 20000001000\n"
    "MEM_BOUND_STALLS.IFETCH_DRAM_HIT 2034 0 3f 6\n"
    "MEM_BOUND_STALLS.IFETCH_L2_HIT 834 0 f 20000001000\n"
    "MEM_BOUND_STALLS.IFETCH_L2_HIT 834 0 3f 6\n"
    "MEM_BOUND_STALLS.IFETCH_LLC_HIT 1034 0 f 20000001000\n"
    "MEM_BOUND_STALLS.IFETCH_LLC_HIT 1034 0 3f 6\n"
    "MEM_BOUND_STALLS.LOAD 734 0 f 20000001000\n"
    "MEM_BOUND_STALLS.LOAD 734 0 3f 6\n"
    "MEM_BOUND_STALLS.LOAD_DRAM_HIT 434 0 f 20000001000\n"
    "MEM_BOUND_STALLS.LOAD_DRAM_HIT 434 0 3f 6\n"
    "MEM_BOUND_STALLS.LOAD_L2_HIT 134 0 f 20000001000\n"
    "MEM_BOUND_STALLS.LOAD_L2_HIT 134 0 3f 6\n"
    "MEM_BOUND_STALLS.LOAD_LLC_HIT 234 0 f 20000001000\n"
    "MEM_BOUND_STALLS.LOAD_LLC_HIT 234 0 3f 6\n"
    "MEM_BOUND_STALLS.STORE_BUFFER_FULL 4034 0 f 20000001000\n"
    "MEM_BOUND_STALLS_IFETCH.ALL 7f35 0 ff 2028010030\n"
    "MEM_BOUND_STALLS_IFETCH.L2_HIT 135 0 ff 2028010030\n"
    "MEM_BOUND_STALLS_IFETCH.L2_MISS 7e35 0 ff 28010010\n"
    "MEM_BOUND_STALLS_IFETCH.LLC_HIT 635 0 ff 2020010010\n"
    "MEM_BOUND_STALLS_IFETCH.LLC_HIT_NOSNOOP 235 0 ff 20010000\n"
    "MEM_BOUND_STALLS_IFETCH.LLC_MISS 7835 0 ff 2028010000\n"
    "MEM_BOUND_STALLS_IFETCH.LLC_MISS_LOCALMEM 5035 0 ff 28010000\n"
    "MEM_BOUND_STALLS_LOAD.ALL 7f34 0 ff 2228010030\n"
    "MEM_BOUND_STALLS_LOAD.L2_HIT 134 0 ff 2228010830\n"
    "MEM_BOUND_STALLS_LOAD.L2_MISS 7e34 0 ff 2228010030\n"
    "MEM_BOUND_STALLS_LOAD.LLC_HIT 634 0 ff 2220010810\n"
    "MEM_BOUND_STALLS_LOAD.LLC_HIT_NOSNOOP 234 0 ff 2220000810\n"
    "MEM_BOUND_STALLS_LOAD.LLC_HIT_SNOOP 434 0 ff 220010810\n"
    "MEM_BOUND_STALLS_LOAD.LLC_MISS 3834 0 ff 200000000\n"
    "MEM_BOUND_STALLS_LOAD.LLC_MISS 7834 0 ff 2028010030\n"
    "MEM_BOUND_STALLS_LOAD.LLC_MISS_LOCALMEM 1034 0 ff 200000800\n"
    "MEM_BOUND_STALLS_LOAD.LLC_MISS_LOCALMEM 5034 0 ff 20010030\n"
    "MEM_BOUND_STALLS_LOAD.LLC_MISS_OTHERMOD 834 0 ff 2200000800\n"
    "MEM_BOUND_STALLS_LOAD.SBFULL 8034 0 ff 2028010030\n"
    "MEM_INST_RETIRED.ALL_LOADS 81d0 0 f 59514322409\n"
    "MEM_INST_RETIRED.ALL_STORES 82d0 0 f 59514322409\n"
    "MEM_INST_RETIRED.ALL_SWPF 84d0 0 f 104000008\n"
    "MEM_INST_RETIRED.ANY 83d0 0 f 59410322401\n"
    "MEM_INST_RETIRED.ANY 87d0 0 3ff 104000008\n"
    "MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_0 100b 0 8 3800c0000000\n"
    "MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_1024 100b 400 8 3800c0000000\n"
    "MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_128 100b 80 8 3800c0000000\n"
    "MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_16 100b 10 8 3800c0000000\n"
    "MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_16384 100b 4000 8 3800c0000000\n"
    "MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_2048 100b 800 8 3800c0000000\n"
    "MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_256 100b 100 8 3800c0000000\n"
    "MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_32 100b 20 8 3800c0000000\n"
    "MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_32768 100b 8000 8 3800c0000000\n"
    "MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_4 100b 4 8 3800c0000000\n"
    "MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_4096 100b 1000 8 3800c0000000\n"
    "MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_512 100b 200 8 3800c0000000\n"
    "MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_64 100b 40 8 3800c0000000\n"
    "MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_8 100b 8 8 3800c0000000\n"
    "MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_8192 100b 2000 8 3800c0000000\n"
    "MEM_INST_RETIRED.LOADS 10b 0 f 3800c0000000\n"
    "MEM_INST_RETIRED.LOCK_LOADS 21d0 0 f 59514322409\n"
    "MEM_INST_RETIRED.SPLIT_LOADS 41d0 0 f 59514322409\n"
    "MEM_INST_RETIRED.SPLIT_STORES 42d0 0 f 59514322409\n"
    "MEM_INST_RETIRED.STLB_HIT_ANY fd0 0 f 104000008\n"
    "MEM_INST_RETIRED.STLB_HIT_LOADS 9d0 0 f 114020008\n"
    "MEM_INST_RETIRED.STLB_HIT_STORES ad0 0 f 114020008\n"
    "MEM_INST_RETIRED.STLB_HIT_SWPF cd0 0 f 104000008\n"
    "MEM_INST_RETIRED.STLB_MISS_ANY 17d0 0 f 104000008\n"
    "MEM_INST_RETIRED.STLB_MISS_LOADS 11d0 0 f 59514322409\n"
    "MEM_INST_RETIRED.STLB_MISS_STORES 12d0 0 f 59514322409\n"
    "MEM_INST_RETIRED.STLB_MISS_SWPF 14d0 0 f 104000008\n"
    "MEM_INST_RETIRED.STORES 20b 0 f 3800c0000000\n"
    "MEM_LOAD_COMPLETED.L1_MISS_ANY fd43 0 f 1010022001\n"
    "MEM_LOAD_L3_HIT_RETIRED.XSNP_FWD 4d2 0 f 41010222001\n"
    "MEM_LOAD_L3_HIT_RETIRED.XSNP_FWD 10d2 0 f 104000008\n"
    "MEM_LOAD_L3_HIT_RETIRED.XSNP_HIT 2d2 0 f 18400300401\n"
    "MEM_LOAD_L3_HIT_RETIRED.XSNP_HITM 4d2 0 f 18504300409\n"
    "MEM_LOAD_L3_HIT_RETIRED.XSNP_MISS 1d2 0 f 59514322409\n"
    "MEM_LOAD_L3_HIT_RETIRED.XSNP_NO_FWD 2d2 0 f 41114222009\n"
    ,
    "MEM_LOAD_L3_HIT_RETIRED.XSNP_NONE 8d2 0 f 59410322401\n"
    "MEM_LOAD_L3_MISS_RETIRED.LOCAL_DRAM 1d3 0 f 11010222401\n"
    "MEM_LOAD_L3_MISS_RETIRED.MEMSIDE_CACHE 100000000d3 0 f 104000000\n"
    "MEM_LOAD_L3_MISS_RETIRED.REMOTE_CXL_MEM 10d3 0 f 20000\n"
    "MEM_LOAD_L3_MISS_RETIRED.REMOTE_DRAM 2d3 0 f 11000222400\n"
    "MEM_LOAD_L3_MISS_RETIRED.REMOTE_FWD 8d3 0 f 11000222400\n"
    "MEM_LOAD_L3_MISS_RETIRED.REMOTE_HITM 4d3 0 f 11000222400\n"
    "MEM_LOAD_L3_MISS_RETIRED.REMOTE_PMM 10d3 0 f 1000200400\n"
    "MEM_LOAD_MISC_RETIRED.UC 4d4 0 f 59514322409\n"
    "MEM_LOAD_RETIRED.DTLB_MISS 4cb 0 3 40\n"
    "MEM_LOAD_RETIRED.DTLB_MISS 80cb 0 f 3800c0000000\n"
    "MEM_LOAD_RETIRED.FB_HIT 40d1 0 f 59514322409\n"
    "MEM_LOAD_RETIRED.HIT_LFB 40cb 0 f 3800c0000000\n"
    "MEM_LOAD_RETIRED.L1_HIT 1d1 0 f 59410322401\n"
    "MEM_LOAD_RETIRED.L1_HIT 100000001d1 0 f 104000008\n"
    "MEM_LOAD_RETIRED.L1_HIT_L0 1d1 0 f 104000008\n"
    "MEM_LOAD_RETIRED.L1_HIT_L1 100000000d1 0 f 104000008\n"
    "MEM_LOAD_RETIRED.L1_MISS 8d1 0 f 59514322409\n"
    "MEM_LOAD_RETIRED.L1D_HIT 1cb 0 f 3800c0000000\n"
    "MEM_LOAD_RETIRED.L2_HIT 1cb 0 3 40\n"
    "MEM_LOAD_RETIRED.L2_HIT 2cb 0 f 3800c0000000\n"
    "MEM_LOAD_RETIRED.L2_HIT 2d1 0 f 59514322409\n"
    "MEM_LOAD_RETIRED.L2_MISS 2cb 0 3 40\n"
    "MEM_LOAD_RETIRED.L2_MISS 10d1 0 f 59514322409\n"
    "MEM_LOAD_RETIRED.L3_HIT 4d1 0 f 59514322409\n"
    "MEM_LOAD_RETIRED.L3_MISS 20d1 0 f 59514322409\n"
    "MEM_LOAD_RETIRED.LLC_MISS 10cb 0 f 3800c0000000\n"
    "MEM_LOAD_RETIRED.LLC_UNSHARED_HIT 4cb 0 f 3800c0000000\n"
    "MEM_LOAD_RETIRED.LOCAL_CXL_MEM 80d1 0 f 20000\n"
    "MEM_LOAD_RETIRED.LOCAL_PMM 80d1 0 f 1000200400\n"
    "MEM_LOAD_RETIRED.OTHER_CORE_L2_HIT_HITM 8cb 0 f 3800c0000000\n"
    "MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_HIT 2d2 0 f c0380\n"
    "MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_HITM 4d2 0 f c0380\n"
    "MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_MISS 1d2 0 f c0380\n"
    "MEM_LOAD_UOPS_L3_HIT_RETIRED.XSNP_NONE 8d2 0 f c0380\n"
    "MEM_LOAD_UOPS_L3_MISS_RETIRED.ALL ffd3 0 ff 2200010800\n"
    "MEM_LOAD_UOPS_L3_MISS_RETIRED.LOCAL_DRAM 1d3 0 f c0380\n"
    "MEM_LOAD_UOPS_L3_MISS_RETIRED.LOCAL_DRAM 1d3 0 ff 2208010800\n"
    "MEM_LOAD_UOPS_L3_MISS_RETIRED.MEMSIDE_CACHE 40d3 0 ff 208000000\n"
    "MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_DRAM 4d3 0 f 80300\n"
    "MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_DRAM_OR_NOFWD 2d3 0 ff 2000000800\n"
    "MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_FWD 20d3 0 f 80300\n"
    "MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_FWD_HITM 8d3 0 ff 2000000800\n"
    "MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_FWD_NONM 4d3 0 ff 2000000800\n"
    "MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_HITM 10d3 0 f 80300\n"
    "MEM_LOAD_UOPS_LLC_HIT_RETIRED.XSNP_HIT 2d2 0 f 801c00000\n"
    "MEM_LOAD_UOPS_LLC_HIT_RETIRED.XSNP_HITM 4d2 0 f 801c00000\n"
    "MEM_LOAD_UOPS_LLC_HIT_RETIRED.XSNP_MISS 1d2 0 f 801c00000\n"
    "MEM_LOAD_UOPS_LLC_HIT_RETIRED.XSNP_NONE 8d2 0 f 801c00000\n"
    "MEM_LOAD_UOPS_LLC_MISS_RETIRED.LOCAL_DRAM 1d3 0 f 1400000\n"
    "MEM_LOAD_UOPS_LLC_MISS_RETIRED.LOCAL_DRAM 1d3 0 ff 8000000\n"
    "MEM_LOAD_UOPS_LLC_MISS_RETIRED.LOCAL_DRAM 3d3 0 f 800000\n"
    "MEM_LOAD_UOPS_LLC_MISS_RETIRED.MEMSIDE_CACHE 40d3 0 ff 8000000\n"
    "MEM_LOAD_UOPS_LLC_MISS_RETIRED.REMOTE_DRAM 4d3 0 f 1000000\n"
    "MEM_LOAD_UOPS_LLC_MISS_RETIRED.REMOTE_DRAM cd3 0 f 800000\n"
    "MEM_LOAD_UOPS_LLC_MISS_RETIRED.REMOTE_FWD 20d3 0 f 800000\n"
    "MEM_LOAD_UOPS_LLC_MISS_RETIRED.REMOTE_HITM 10d3 0 f 800000\n"
    "MEM_LOAD_UOPS_MISC_RETIRED.L3_HIT_SNOOP_HITM 8d4 0 ff 2220000810\n"
    "MEM_LOAD_UOPS_MISC_RETIRED.L3_HIT_SNOOP_NO_FWD 20d4 0 ff 220000800\n"
    "MEM_LOAD_UOPS_MISC_RETIRED.L3_HIT_SNOOP_WITH_FWD 10d4 0 ff 220000800\n"
    "MEM_LOAD_UOPS_MISC_RETIRED.LLC_MISS 2d4 0 f 800000000\n"
    "MEM_LOAD_UOPS_MISC_RETIRED.LOCAL_DRAM 2d4 0 ff 20000030\n"
    "MEM_LOAD_UOPS_RETIRED.DRAM_HIT 80d1 0 f 2000000d000\n"
    "MEM_LOAD_UOPS_RETIRED.DRAM_HIT 80d1 0 3f 6\n"
    "MEM_LOAD_UOPS_RETIRED.HIT_LFB 40d1 0 f 801cc0380\n"
    "MEM_LOAD_UOPS_RETIRED.HITM 20d1 0 f 2000000d000\n"
    "MEM_LOAD_UOPS_RETIRED.HITM 20d1 0 3f 6\n"
    "MEM_LOAD_UOPS_RETIRED.L1_HIT 1d1 0 f 20801ccd380\n"
    "MEM_LOAD_UOPS_RETIRED.L1_HIT 1d1 0 3f 6\n"
    "MEM_LOAD_UOPS_RETIRED.L1_HIT 1d1 0 ff 2228010830\n"
    "MEM_LOAD_UOPS_RETIRED.L1_MISS 8d1 0 f 20000ccd380\n"
    "MEM_LOAD_UOPS_RETIRED.L1_MISS 8d1 0 3f 6\n"
    "MEM_LOAD_UOPS_RETIRED.L1_MISS 40d1 0 ff 2228010830\n"
    "MEM_LOAD_UOPS_RETIRED.L2_HIT 2d1 0 f 20801ccd380\n"
    "MEM_LOAD_UOPS_RETIRED.L2_HIT 2d1 0 3f 6\n"
    "MEM_LOAD_UOPS_RETIRED.L2_HIT 2d1 0 ff 2228010830\n"
    ,
    "MEM_LOAD_UOPS_RETIRED.L2_MISS 10d1 0 f 20000ccd380\n"
    "MEM_LOAD_UOPS_RETIRED.L2_MISS 10d1 0 3f 6\n"
    "MEM_LOAD_UOPS_RETIRED.L2_MISS 80d1 0 ff 2228010830\n"
    "MEM_LOAD_UOPS_RETIRED.L3_HIT 4d1 0 f 200000c1380\n"
    "MEM_LOAD_UOPS_RETIRED.L3_HIT 4d1 0 3f 6\n"
    "MEM_LOAD_UOPS_RETIRED.L3_HIT 1cd1 0 ff 2220010830\n"
    "MEM_LOAD_UOPS_RETIRED.L3_HIT_NO_SNOOP 4d1 0 ff 200000810\n"
    "MEM_LOAD_UOPS_RETIRED.L3_HIT_SNOOP_HIT 10d1 0 ff 200000800\n"
    "MEM_LOAD_UOPS_RETIRED.L3_MISS 20d1 0 f c0380\n"
    "MEM_LOAD_UOPS_RETIRED.LLC_HIT 4d1 0 f 801c00000\n"
    "MEM_LOAD_UOPS_RETIRED.LLC_MISS 20d1 0 f 1c00000\n"
    "MEM_LOAD_UOPS_RETIRED.WCB_HIT 20d1 0 ff 2028010030\n"
    "MEM_LOAD_UOPS_RETIRED.WCB_HIT 40d1 0 f c000\n"
    "MEM_LOAD_UOPS_RETIRED_MISC.HIT_E_F 40d2 0 3f 6\n"
    "MEM_LOAD_UOPS_RETIRED_MISC.L3_MISS 20d2 0 3f 6\n"
    "MEM_SCHEDULER_BLOCK.ALL 704 0 3f 6\n"
    "MEM_SCHEDULER_BLOCK.ALL 704 0 ff 2228010830\n"
    "MEM_SCHEDULER_BLOCK.LD_BUF 204 0 3f 6\n"
    "MEM_SCHEDULER_BLOCK.LD_BUF 204 0 ff 2228010830\n"
    "MEM_SCHEDULER_BLOCK.RSV 404 0 3f 6\n"
    "MEM_SCHEDULER_BLOCK.RSV 404 0 ff 2228010830\n"
    "MEM_SCHEDULER_BLOCK.ST_BUF 104 0 3f 6\n"
    "MEM_SCHEDULER_BLOCK.ST_BUF 104 0 ff 2228010830\n"
    "MEM_STORE_RETIRED.DTLB_MISS 10c 0 f 3800c0000000\n"
    "MEM_STORE_RETIRED.L2_HIT 144 0 f 1010022001\n"
    "MEM_STORE_RETIRED.L2_HIT 144 0 3ff 104000008\n"
    "MEM_STORE_RETIRED.MEMSIDE_CACHE 40000000044 0 3ff 104000000\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_1024 1cd 400 fe 1010022001\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_1024 1cd 400 3fc 104000008\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_128 1cd 80 8 801cc0380\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_128 1cd 80 f 18000000400\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_128 1cd 80 fe 1010022001\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_128 1cd 80 ff 40400300000\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_128 1cd 80 3fc 104000008\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_16 1cd 10 8 801cc0380\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_16 1cd 10 f 18000000400\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_16 1cd 10 fe 1010022001\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_16 1cd 10 ff 40400300000\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_16 1cd 10 3fc 104000008\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_2048 1cd 800 fe 10020000\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_2048 1cd 800 3fc 104000008\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_256 1cd 100 8 801cc0380\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_256 1cd 100 f 18000000400\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_256 1cd 100 fe 1010022001\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_256 1cd 100 ff 40400300000\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_256 1cd 100 3fc 104000008\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_32 1cd 20 8 801cc0380\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_32 1cd 20 f 18000000400\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_32 1cd 20 fe 1010022001\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_32 1cd 20 ff 40400300000\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_32 1cd 20 3fc 104000008\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_4 1cd 4 8 801cc0380\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_4 1cd 4 f 18000000400\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_4 1cd 4 fe 1010022001\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_4 1cd 4 ff 40400300000\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_4 1cd 4 3fc 104000008\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_512 1cd 200 8 801cc0380\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_512 1cd 200 f 18000000400\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_512 1cd 200 fe 1010022001\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_512 1cd 200 ff 40400300000\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_512 1cd 200 3fc 104000008\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_64 1cd 40 8 801cc0380\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_64 1cd 40 f 18000000400\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_64 1cd 40 fe 1010022001\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_64 1cd 40 ff 40400300000\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_64 1cd 40 3fc 104000008\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_8 1cd 8 8 801cc0380\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_8 1cd 8 f 18000000400\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_8 1cd 8 fe 1010022001\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_8 1cd 8 ff 40400300000\n"
    "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_8 1cd 8 3fc 104000008\n"
    "MEM_TRANS_RETIRED.PRECISE_STORE 2cd 0 8 801c00000\n"
    "MEM_TRANS_RETIRED.STORE_SAMPLE 2cd 0 1 1010022001\n"
    "MEM_TRANS_RETIRED.STORE_SAMPLE 2cd 0 3 104000008\n"
    ,
    "MEM_UNCORE_RETIRED.LOCAL_DRAM 100f 0 f 100000000000\n"
    "MEM_UNCORE_RETIRED.LOCAL_DRAM 200f 0 f 40000000\n"
    "MEM_UNCORE_RETIRED.LOCAL_DRAM_AND_REMOTE_CACHE_HIT 80f 0 f 200000000000\n"
    "MEM_UNCORE_RETIRED.LOCAL_HITM 20f 0 f 200000000000\n"
    "MEM_UNCORE_RETIRED.OTHER_CORE_L2_HITM 20f 0 f 100040000000\n"
    "MEM_UNCORE_RETIRED.REMOTE_CACHE_LOCAL_HOME_HIT 80f 0 f 100040000000\n"
    "MEM_UNCORE_RETIRED.REMOTE_DRAM 100f 0 f 40000000\n"
    "MEM_UNCORE_RETIRED.REMOTE_DRAM 200f 0 f 300000000000\n"
    "MEM_UNCORE_RETIRED.REMOTE_HITM 40f 0 f 200000000000\n"
    "MEM_UNCORE_RETIRED.UNCACHEABLE 800f 0 f 300040000000\n"
    "MEM_UOP_RETIRED.ANY 3e5 0 ff 1010022001\n"
    "MEM_UOP_RETIRED.ANY fe5 0 3ff 104000008\n"
    "MEM_UOPS_RETIRED.ALL 83d0 0 f 2000000d000\n"
    "MEM_UOPS_RETIRED.ALL 83d0 0 3f 6\n"
    "MEM_UOPS_RETIRED.ALL 83d0 0 ff 2228000810\n"
    "MEM_UOPS_RETIRED.ALL_LOADS 4004 0 3 4002000000\n"
    "MEM_UOPS_RETIRED.ALL_LOADS 81d0 0 f 20801ccd380\n"
    "MEM_UOPS_RETIRED.ALL_LOADS 81d0 0 3f 6\n"
    "MEM_UOPS_RETIRED.ALL_LOADS 81d0 0 ff 2228010830\n"
    "MEM_UOPS_RETIRED.ALL_STORES 8004 0 3 4002000000\n"
    "MEM_UOPS_RETIRED.ALL_STORES 82d0 0 f 20801ccd380\n"
    "MEM_UOPS_RETIRED.ALL_STORES 82d0 0 3f 6\n"
    "MEM_UOPS_RETIRED.ALL_STORES 82d0 0 ff 2228010830\n"
    "MEM_UOPS_RETIRED.DTLB_MISS 13d0 0 f 2000000d000\n"
    "MEM_UOPS_RETIRED.DTLB_MISS 13d0 0 3f 6\n"
    "MEM_UOPS_RETIRED.DTLB_MISS_LOADS 804 0 3 4002000000\n"
    "MEM_UOPS_RETIRED.DTLB_MISS_LOADS 11d0 0 f 2000000d000\n"
    "MEM_UOPS_RETIRED.DTLB_MISS_LOADS 11d0 0 3f 6\n"
    "MEM_UOPS_RETIRED.DTLB_MISS_STORES 12d0 0 f 2000000d000\n"
    "MEM_UOPS_RETIRED.DTLB_MISS_STORES 12d0 0 3f 6\n"
    "MEM_UOPS_RETIRED.HITM 2004 0 3 4002000000\n"
    "MEM_UOPS_RETIRED.L1_MISS_LOADS 104 0 3 4002000000\n"
    "MEM_UOPS_RETIRED.L2_HIT_LOADS 204 0 3 4002000000\n"
    "MEM_UOPS_RETIRED.L2_MISS_LOADS 404 0 3 4002000000\n"
    "MEM_UOPS_RETIRED.LOAD_LATENCY 5d0 1 ff 200000000\n"
    "MEM_UOPS_RETIRED.LOAD_LATENCY_GT_1024 5d0 400 3 2020010036\n"
    "MEM_UOPS_RETIRED.LOAD_LATENCY_GT_1024 5d0 400 ff 200000800\n"
    "MEM_UOPS_RETIRED.LOAD_LATENCY_GT_128 5d0 80 3 2028010036\n"
    "MEM_UOPS_RETIRED.LOAD_LATENCY_GT_128 5d0 80 ff 200000800\n"
    "MEM_UOPS_RETIRED.LOAD_LATENCY_GT_16 5d0 10 3 2028010036\n"
    "MEM_UOPS_RETIRED.LOAD_LATENCY_GT_16 5d0 10 ff 200000800\n"
    "MEM_UOPS_RETIRED.LOAD_LATENCY_GT_2048 5d0 800 3 2020010036\n"
    "MEM_UOPS_RETIRED.LOAD_LATENCY_GT_2048 5d0 800 ff 200000800\n"
    "MEM_UOPS_RETIRED.LOAD_LATENCY_GT_256 5d0 100 3 2028010036\n"
    "MEM_UOPS_RETIRED.LOAD_LATENCY_GT_256 5d0 100 ff 200000800\n"
    "MEM_UOPS_RETIRED.LOAD_LATENCY_GT_32 5d0 20 3 2028010036\n"
    "MEM_UOPS_RETIRED.LOAD_LATENCY_GT_32 5d0 20 ff 200000800\n"
    "MEM_UOPS_RETIRED.LOAD_LATENCY_GT_4 5d0 4 3 2028010036\n"
    "MEM_UOPS_RETIRED.LOAD_LATENCY_GT_4 5d0 4 ff 200000800\n"
    "MEM_UOPS_RETIRED.LOAD_LATENCY_GT_512 5d0 200 3 2028010036\n"
    "MEM_UOPS_RETIRED.LOAD_LATENCY_GT_512 5d0 200 ff 200000800\n"
    "MEM_UOPS_RETIRED.LOAD_LATENCY_GT_64 5d0 40 3 2028010036\n"
    "MEM_UOPS_RETIRED.LOAD_LATENCY_GT_64 5d0 40 ff 200000800\n"
    "MEM_UOPS_RETIRED.LOAD_LATENCY_GT_8 5d0 8 3 2028010036\n"
    "MEM_UOPS_RETIRED.LOAD_LATENCY_GT_8 5d0 8 ff 200000800\n"
    "MEM_UOPS_RETIRED.LOCK_LOADS 21d0 0 f 20801ccd380\n"
    "MEM_UOPS_RETIRED.LOCK_LOADS 21d0 0 3f 6\n"
    "MEM_UOPS_RETIRED.LOCK_LOADS 21d0 0 ff 2228010830\n"
    "MEM_UOPS_RETIRED.MRN_LOADS 9d0 0 ff 208000810\n"
    "MEM_UOPS_RETIRED.MRN_STORES ad0 0 ff 208000810\n"
    "MEM_UOPS_RETIRED.SPLIT 43d0 0 f 2000000d000\n"
    "MEM_UOPS_RETIRED.SPLIT 43d0 0 3f 6\n"
    "MEM_UOPS_RETIRED.SPLIT 43d0 0 ff 2228010830\n"
    "MEM_UOPS_RETIRED.SPLIT_LOADS 41d0 0 f 20801ccd380\n"
    "MEM_UOPS_RETIRED.SPLIT_LOADS 41d0 0 3f 6\n"
    "MEM_UOPS_RETIRED.SPLIT_LOADS 41d0 0 ff 2228010830\n"
    "MEM_UOPS_RETIRED.SPLIT_STORES 42d0 0 f 20801ccd380\n"
    "MEM_UOPS_RETIRED.SPLIT_STORES 42d0 0 3f 6\n"
    "MEM_UOPS_RETIRED.SPLIT_STORES 42d0 0 ff 2228010830\n"
    "MEM_UOPS_RETIRED.STLB_MISS 13d0 0 3f 6\n"
    "MEM_UOPS_RETIRED.STLB_MISS 13d0 0 ff 2228010830\n"
    "MEM_UOPS_RETIRED.STLB_MISS_LOADS 11d0 0 f 801cc0380\n"
    "MEM_UOPS_RETIRED.STLB_MISS_LOADS 11d0 0 3f 6\n"
    "MEM_UOPS_RETIRED.STLB_MISS_LOADS 11d0 0 ff 2228010830\n"
    "MEM_UOPS_RETIRED.STLB_MISS_STORES 12d0 0 f 801cc0380\n"
    "MEM_UOPS_RETIRED.STLB_MISS_STORES 12d0 0 3f 6\n"
    "MEM_UOPS_RETIRED.STLB_MISS_STORES 12d0 0 ff 2228010830\n"
    "MEM_UOPS_RETIRED.STORE_LATENCY 6d0 0 3f 6\n"
    "MEM_UOPS_RETIRED.STORE_LATENCY 6d0 0 ff 2228010830\n"
    ,
    "MEM_UOPS_RETIRED.UTLB_MISS 1004 0 3 4000000000\n"
    "MEM_UOPS_RETIRED.UTLB_MISS_LOADS 1004 0 3 2000000\n"
    "MEMORY_ACTIVITY.CYCLES_L1D_MISS 2000247 0 f 1010022001\n"
    "MEMORY_ACTIVITY.STALLS_L1D_MISS 3000347 0 f 1010022001\n"
    "MEMORY_ACTIVITY.STALLS_L2_MISS 5000547 0 f 1010022001\n"
    "MEMORY_ACTIVITY.STALLS_L3_MISS 9000947 0 f 1010022001\n"
    "MEMORY_DISAMBIGUATION.HISTORY_RESET 109 0 f 18000000000\n"
    "MEMORY_STALLS.L1 146 0 3ff 104000008\n"
    "MEMORY_STALLS.L2 246 0 3ff 104000008\n"
    "MEMORY_STALLS.L3 446 0 3ff 104000008\n"
    "MEMORY_STALLS.MEM 846 0 3ff 104000008\n"
    "MISALIGN_MEM_REF.BUBBLE 9705 0 3 40\n"
    "MISALIGN_MEM_REF.LD_BUBBLE 9105 0 3 40\n"
    "MISALIGN_MEM_REF.LD_SPLIT 905 0 3 40\n"
    "MISALIGN_MEM_REF.LD_SPLIT.AR 8905 0 3 40\n"
    "MISALIGN_MEM_REF.LOAD_PAGE_SPLIT 213 0 f 2000000d000\n"
    "MISALIGN_MEM_REF.LOAD_PAGE_SPLIT 213 0 ff 2228010830\n"
    "MISALIGN_MEM_REF.LOADS 105 0 f 801cc0380\n"
    "MISALIGN_MEM_REF.RMW_BUBBLE 9405 0 3 40\n"
    "MISALIGN_MEM_REF.RMW_SPLIT 8c05 0 3 40\n"
    "MISALIGN_MEM_REF.SPLIT f05 0 3 40\n"
    "MISALIGN_MEM_REF.SPLIT.AR 8f05 0 3 40\n"
    "MISALIGN_MEM_REF.ST_BUBBLE 9205 0 3 40\n"
    "MISALIGN_MEM_REF.ST_SPLIT a05 0 3 40\n"
    "MISALIGN_MEM_REF.ST_SPLIT.AR 8a05 0 3 40\n"
    "MISALIGN_MEM_REF.STORE 205 0 f 280000000000\n"
    "MISALIGN_MEM_REF.STORE_PAGE_SPLIT 413 0 f 2000000d000\n"
    "MISALIGN_MEM_REF.STORE_PAGE_SPLIT 413 0 ff 2228010830\n"
    "MISALIGN_MEM_REF.STORES 205 0 f 801cc0380\n"
    "MISC2_RETIRED.LFENCE 20e0 0 ff 1010022001\n"
    "MISC2_RETIRED.LFENCE 20e0 0 3ff 104000008\n"
    "MISC_RETIRED.LBR_INSERTS 1e4 0 3f 6\n"
    "MISC_RETIRED.LBR_INSERTS 1e4 0 ff 2228010830\n"
    "MISC_RETIRED.LBR_INSERTS 1e4 0 3ff 104000008\n"
    "MISC_RETIRED.LBR_INSERTS 20cc 0 ff 41410322001\n"
    "MISC_RETIRED.PAUSE_INST 40cc 0 ff 40400300000\n"
    "MISC_RETIRED1.CL_INST ffe0 0 3f 6\n"
    "MISC_RETIRED1.CL_INST ffe0 0 ff 2228010830\n"
    "MISC_RETIRED1.LFENCE 2e0 0 3f 6\n"
    "MISC_RETIRED1.LFENCE 2e0 0 ff 2228010830\n"
    "MISC_RETIRED1.RDPMC_RDTSC_P 1e0 0 ff 8000010\n"
    "MISC_RETIRED1.WRMSR e0 0 ff 8000010\n"
    "MISC_RETIRED2.FAULT_ALL e1 0 ff 8000010\n"
    "MISC_RETIRED2.INTEL_PT_CLEARS 2e1 0 ff 8000010\n"
    "MISC_RETIRED2.KEYLOCKER_ACCESS 10e1 0 3f 6\n"
    "MISC_RETIRED2.KEYLOCKER_ACCESS 10e1 0 ff 2228010800\n"
    "MISC_RETIRED2.KEYLOCKER_MISS 11e1 0 3f 6\n"
    "MISC_RETIRED2.KEYLOCKER_MISS 11e1 0 ff 2228010800\n"
    "MISC_RETIRED2.ULI_DELIVERY 8e1 0 ff 8000010\n"
    "MISC_RETIRED2.ULI_SENDUIPI 9e1 0 ff 8000010\n"
    "MISC_RETIRED2.VM_EXIT 1e1 0 ff 8000010\n"
    "MOVE_ELIMINATION.INT_ELIMINATED 158 0 f cc0380\n"
    "MOVE_ELIMINATION.INT_NOT_ELIMINATED 458 0 f cc0380\n"
    "MOVE_ELIMINATION.SIMD_ELIMINATED 258 0 f cc0380\n"
    "MOVE_ELIMINATION.SIMD_NOT_ELIMINATED 858 0 f cc0380\n"
    "MS_DECODED.MS_BUSY 4e7 0 ff 2228010830\n"
    "MS_DECODED.MS_ENTRY 1e7 0 3 4002000000\n"
    "MS_DECODED.MS_ENTRY 1e7 0 f c000\n"
    "MS_DECODED.MS_ENTRY 1e7 0 ff 208000810\n"
    "MS_DECODED.NANO_CODE 2e7 0 ff 8000010\n"
    "MUL.AR 8112 0 3 40\n"
    "MUL.S 112 0 3 40\n"
    "NO_ALLOC_CYCLES.ALL 3fca 0 3 4000000000\n"
    "NO_ALLOC_CYCLES.ALL 7fca 0 3 2000000\n"
    "NO_ALLOC_CYCLES.MISPREDICTS 4ca 0 3 4002000000\n"
    "NO_ALLOC_CYCLES.NOT_DELIVERED 50ca 0 3 4000000000\n"
    "NO_ALLOC_CYCLES.NOT_DELIVERED 90ca 0 3 2000000\n"
    "NO_ALLOC_CYCLES.RAT_STALL 20ca 0 3 4002000000\n"
    "NO_ALLOC_CYCLES.ROB_FULL 1ca 0 3 4002000000\n"
    "OFFCORE_REQUESTS.ALL_DATA_RD 8b0 0 f 58c01fc0780\n"
    "OFFCORE_REQUESTS.ALL_REQUESTS 8021 0 f 1010022001\n"
    "OFFCORE_REQUESTS.ALL_REQUESTS 8021 0 3ff 104000008\n"
    "OFFCORE_REQUESTS.ALL_REQUESTS 80b0 0 f 58400300780\n"
    "OFFCORE_REQUESTS.ANY 80b0 0 f 380000000000\n"
    "OFFCORE_REQUESTS.ANY.READ 8b0 0 f 380000000000\n"
    "OFFCORE_REQUESTS.ANY.RFO 10b0 0 f 380000000000\n"
    "OFFCORE_REQUESTS.DATA_RD 821 0 f 1010022001\n"
    "OFFCORE_REQUESTS.DATA_RD 821 0 3ff 104000008\n"
    "OFFCORE_REQUESTS.DEMAND.READ_CODE 2b0 0 f 380000000000\n"
    "OFFCORE_REQUESTS.DEMAND.READ_DATA 1b0 0 f 380000000000\n"
    "OFFCORE_REQUESTS.DEMAND.RFO 4b0 0 f 380000000000\n"
    "OFFCORE_REQUESTS.DEMAND_CODE_RD 221 0 f 1010022001\n"
    "OFFCORE_REQUESTS.DEMAND_CODE_RD 221 0 3ff 104000008\n"
    "OFFCORE_REQUESTS.DEMAND_CODE_RD 2b0 0 f 18801ec0780\n"
    "OFFCORE_REQUESTS.DEMAND_DATA_RD 121 0 f 1010022001\n"
    "OFFCORE_REQUESTS.DEMAND_DATA_RD 121 0 3ff 104000008\n"
    "OFFCORE_REQUESTS.DEMAND_DATA_RD 1b0 0 f 58c01fc0780\n"
    "OFFCORE_REQUESTS.DEMAND_RFO 421 0 f 1010022001\n"
    "OFFCORE_REQUESTS.DEMAND_RFO 421 0 3ff 104000008\n"
    "OFFCORE_REQUESTS.DEMAND_RFO 4b0 0 f 58c01fc0780\n"
    ,
    "OFFCORE_REQUESTS.L1D_WRITEBACK 40b0 0 f 3800c0000000\n"
    "OFFCORE_REQUESTS.L3_MISS_DEMAND_DATA_RD 1021 0 f 1010022001\n"
    "OFFCORE_REQUESTS.L3_MISS_DEMAND_DATA_RD 1021 0 3ff 104000008\n"
    "OFFCORE_REQUESTS.L3_MISS_DEMAND_DATA_RD 10b0 0 f 58400300400\n"
    "OFFCORE_REQUESTS.MEM_UC 2021 0 f 20000\n"
    "OFFCORE_REQUESTS.UNCACHED_MEM 20b0 0 f 100000000000\n"
    "OFFCORE_REQUESTS_BUFFER.SQ_FULL 1b2 0 f 18801cc0780\n"
    "OFFCORE_REQUESTS_OUTSTANDING.ALL_DATA_RD 820 0 f 1000002001\n"
    "OFFCORE_REQUESTS_OUTSTANDING.ALL_DATA_RD 860 0 f 58c01fc0780\n"
    "OFFCORE_REQUESTS_OUTSTANDING.ANY.READ 860 0 1 380000000000\n"
    "OFFCORE_REQUESTS_OUTSTANDING.ANY.READ_NOT_EMPTY 1000860 0 1 380000000000\n"
    "OFFCORE_REQUESTS_OUTSTANDING.CYCLES_WITH_DATA_RD 1000820 0 f 1114022009\n"
    "OFFCORE_REQUESTS_OUTSTANDING.CYCLES_WITH_DATA_RD 1000860 0 f 58c01fc0780\n"
    "OFFCORE_REQUESTS_OUTSTANDING.CYCLES_WITH_DEMAND_CODE_RD 1000220 0 f 1114022009\n"
    "OFFCORE_REQUESTS_OUTSTANDING.CYCLES_WITH_DEMAND_CODE_RD 1000260 0 f 58400f00400\n"
    "OFFCORE_REQUESTS_OUTSTANDING.CYCLES_WITH_DEMAND_DATA_RD 1000120 0 f 1114022009\n"
    "OFFCORE_REQUESTS_OUTSTANDING.CYCLES_WITH_DEMAND_DATA_RD 1000160 0 f 58801cc0780\n"
    "OFFCORE_REQUESTS_OUTSTANDING.CYCLES_WITH_DEMAND_RFO 1000420 0 f 1114022009\n"
    "OFFCORE_REQUESTS_OUTSTANDING.CYCLES_WITH_DEMAND_RFO 1000460 0 f 58c01fc0780\n"
    "OFFCORE_REQUESTS_OUTSTANDING.CYCLES_WITH_L3_MISS_DEMAND_DATA_RD 1001020 0 f 114020008\n"
    "OFFCORE_REQUESTS_OUTSTANDING.CYCLES_WITH_L3_MISS_DEMAND_DATA_RD 1001060 0 f 18400300400\n"
    "OFFCORE_REQUESTS_OUTSTANDING.DATA_RD 820 0 f 1114022009\n"
    "OFFCORE_REQUESTS_OUTSTANDING.DEMAND.READ_CODE 260 0 1 380000000000\n"
    "OFFCORE_REQUESTS_OUTSTANDING.DEMAND.READ_CODE_NOT_EMPTY 1000260 0 1 380000000000\n"
    "OFFCORE_REQUESTS_OUTSTANDING.DEMAND.READ_DATA 160 0 1 380000000000\n"
    "OFFCORE_REQUESTS_OUTSTANDING.DEMAND.READ_DATA_NOT_EMPTY 1000160 0 1 380000000000\n"
    "OFFCORE_REQUESTS_OUTSTANDING.DEMAND.RFO 460 0 1 380000000000\n"
    "OFFCORE_REQUESTS_OUTSTANDING.DEMAND.RFO_NOT_EMPTY 1000460 0 1 380000000000\n"
    "OFFCORE_REQUESTS_OUTSTANDING.DEMAND_CODE_RD 220 0 f 1114022009\n"
    "OFFCORE_REQUESTS_OUTSTANDING.DEMAND_CODE_RD 260 0 f 18000ec0780\n"
    "OFFCORE_REQUESTS_OUTSTANDING.DEMAND_DATA_RD 120 0 f 1114022009\n"
    "OFFCORE_REQUESTS_OUTSTANDING.DEMAND_DATA_RD 160 0 f 58c01fc0780\n"
    "OFFCORE_REQUESTS_OUTSTANDING.DEMAND_DATA_RD_C6 6000160 0 f 801000000\n"
    "OFFCORE_REQUESTS_OUTSTANDING.DEMAND_DATA_RD_GE_6 6000160 0 f 58000cc0780\n"
    "OFFCORE_REQUESTS_OUTSTANDING.DEMAND_RFO 420 0 f 114020008\n"
    "OFFCORE_REQUESTS_OUTSTANDING.DEMAND_RFO 460 0 f 58c01dc0780\n"
    "OFFCORE_REQUESTS_OUTSTANDING.L3_MISS_DEMAND_DATA_RD 1020 0 f 1114022009\n"
    "OFFCORE_REQUESTS_OUTSTANDING.L3_MISS_DEMAND_DATA_RD 1060 0 f 18000200400\n"
    "OFFCORE_REQUESTS_OUTSTANDING.L3_MISS_DEMAND_DATA_RD_GE_6 6001060 0 f 18000200400\n"
    "OFFCORE_REQUESTS_SQ_FULL 1b2 0 f 3800c0000000\n"
    "op_cache_hit_miss.all 20000078f 0 3f 8000000000000\n"
    "op_cache_hit_miss.all_op_cache_accesses 20000078f 0 3f 7000000000000\n"
    "op_cache_hit_miss.hit 20000038f 0 3f 8000000000000\n"
    "op_cache_hit_miss.miss 20000048f 0 3f 8000000000000\n"
    "op_cache_hit_miss.op_cache_hit 20000038f 0 3f 7000000000000\n"
    "op_cache_hit_miss.op_cache_miss 20000048f 0 3f 7000000000000\n"
    "OTHER_ASSISTS.ANY 3fc1 0 f 18000000400\n"
    "OTHER_ASSISTS.ANY_WB_ASSIST 40c1 0 f c0380\n"
    "OTHER_ASSISTS.ANY_WB_ASSIST 80c1 0 f c00000\n"
    "OTHER_ASSISTS.AVX_STORE 8c1 0 f 801c00000\n"
    "OTHER_ASSISTS.AVX_TO_SSE 8c1 0 f c0380\n"
    "OTHER_ASSISTS.AVX_TO_SSE 10c1 0 f 801c00000\n"
    "OTHER_ASSISTS.ITLB_MISS_RETIRED 2c1 0 f 801000000\n"
    "OTHER_ASSISTS.SSE_TO_AVX 10c1 0 f c0380\n"
    "OTHER_ASSISTS.SSE_TO_AVX 20c1 0 f 801c00000\n"
    "packed_int_op_type.all ff0d 0 3f 6000000000000\n"
    "packed_int_op_type.int128_add 10d 0 3f 6000000000000\n"
    "packed_int_op_type.int128_aes 50d 0 3f 6000000000000\n"
    "packed_int_op_type.int128_all f0d 0 3f 6000000000000\n"
    "packed_int_op_type.int128_clm 80d 0 3f 6000000000000\n"
    "packed_int_op_type.int128_cmp 70d 0 3f 6000000000000\n"
    "packed_int_op_type.int128_cvt 80d 0 3f 4000000000000\n"
    "packed_int_op_type.int128_logical d0d 0 3f 6000000000000\n"
    "packed_int_op_type.int128_mac 40d 0 3f 6000000000000\n"
    "packed_int_op_type.int128_mov a0d 0 3f 6000000000000\n"
    ,
    "packed_int_op_type.int128_mul 30d 0 3f 6000000000000\n"
    "packed_int_op_type.int128_other e0d 0 3f 6000000000000\n"
    "packed_int_op_type.int128_pack c0d 0 3f 6000000000000\n"
    "packed_int_op_type.int128_sha 60d 0 3f 6000000000000\n"
    "packed_int_op_type.int128_shift 90d 0 3f 6000000000000\n"
    "packed_int_op_type.int128_shuffle b0d 0 3f 6000000000000\n"
    "packed_int_op_type.int128_sub 20d 0 3f 6000000000000\n"
    "packed_int_op_type.int128_vnni c0d 0 3f 4000000000000\n"
    "packed_int_op_type.int256_add 100d 0 3f 6000000000000\n"
    "packed_int_op_type.int256_aes 500d 0 3f 4000000000000\n"
    "packed_int_op_type.int256_all f00d 0 3f 6000000000000\n"
    "packed_int_op_type.int256_cmp 700d 0 3f 6000000000000\n"
    "packed_int_op_type.int256_cvt 800d 0 3f 4000000000000\n"
    "packed_int_op_type.int256_logical d00d 0 3f 6000000000000\n"
    "packed_int_op_type.int256_mac 400d 0 3f 6000000000000\n"
    "packed_int_op_type.int256_mov a00d 0 3f 6000000000000\n"
    "packed_int_op_type.int256_mul 300d 0 3f 6000000000000\n"
    "packed_int_op_type.int256_other e00d 0 3f 6000000000000\n"
    "packed_int_op_type.int256_pack c00d 0 3f 6000000000000\n"
    "packed_int_op_type.int256_sha 600d 0 3f 4000000000000\n"
    "packed_int_op_type.int256_shift 900d 0 3f 6000000000000\n"
    "packed_int_op_type.int256_shuffle b00d 0 3f 6000000000000\n"
    "packed_int_op_type.int256_sub 200d 0 3f 6000000000000\n"
    "packed_int_op_type.int256_vnni c00d 0 3f 4000000000000\n"
    "PAGE_WALKER_LOADS.DTLB_L1 11bc 0 f c0380\n"
    "PAGE_WALKER_LOADS.DTLB_L1_HIT 1bc 0 ff 8000010\n"
    "PAGE_WALKER_LOADS.DTLB_L2 12bc 0 f c0380\n"
    "PAGE_WALKER_LOADS.DTLB_L2_HIT 2bc 0 ff 8000010\n"
    "PAGE_WALKER_LOADS.DTLB_L3 14bc 0 f c0380\n"
    "PAGE_WALKER_LOADS.DTLB_MEMORY 18bc 0 f c0380\n"
    "PAGE_WALKER_LOADS.EPT_DTLB_L1 41bc 0 f c0000\n"
    "PAGE_WALKER_LOADS.EPT_DTLB_L2 42bc 0 f c0000\n"
    "PAGE_WALKER_LOADS.EPT_DTLB_L3 44bc 0 f c0000\n"
    "PAGE_WALKER_LOADS.EPT_DTLB_MEMORY 48bc 0 f c0000\n"
    "PAGE_WALKER_LOADS.EPT_ITLB_L1 81bc 0 f c0000\n"
    "PAGE_WALKER_LOADS.EPT_ITLB_L2 82bc 0 f c0000\n"
    "PAGE_WALKER_LOADS.EPT_ITLB_L3 84bc 0 f c0000\n"
    "PAGE_WALKER_LOADS.EPT_ITLB_MEMORY 88bc 0 f c0000\n"
    "PAGE_WALKER_LOADS.ITLB_L1 21bc 0 f c0380\n"
    "PAGE_WALKER_LOADS.ITLB_L2 22bc 0 f c0380\n"
    "PAGE_WALKER_LOADS.ITLB_L3 24bc 0 f c0380\n"
    "PAGE_WALKER_LOADS.ITLB_MEMORY 28bc 0 f c0000\n"
    "PAGE_WALKS.CYCLES 305 0 3 4002000000\n"
    "PAGE_WALKS.CYCLES 305 0 f 4000\n"
    "PAGE_WALKS.CYCLES 30c 0 3 40\n"
    "PAGE_WALKS.D_SIDE_CYCLES 105 0 3 4002000000\n"
    "PAGE_WALKS.D_SIDE_CYCLES 105 0 f 4000\n"
    "PAGE_WALKS.D_SIDE_CYCLES 10c 0 3 40\n"
    "PAGE_WALKS.D_SIDE_WALKS 10c 0 3 40\n"
    "PAGE_WALKS.D_SIDE_WALKS 40105 0 3 4002000000\n"
    "PAGE_WALKS.I_SIDE_CYCLES 205 0 3 4002000000\n"
    "PAGE_WALKS.I_SIDE_CYCLES 205 0 f 4000\n"
    "PAGE_WALKS.I_SIDE_CYCLES 20c 0 3 40\n"
    "PAGE_WALKS.I_SIDE_WALKS 20c 0 3 40\n"
    "PAGE_WALKS.I_SIDE_WALKS 40205 0 3 4002000000\n"
    "PAGE_WALKS.LLC_MISS 1be 0 f 800400000\n"
    "PAGE_WALKS.WALKS 30c 0 3 40\n"
    "PAGE_WALKS.WALKS 40305 0 3 4002000000\n"
    "PARTIAL_ADDRESS_ALIAS 107 0 f 3800c0000000\n"
    "PARTIAL_RAT_STALLS.FLAGS_MERGE_UOP 2059 0 f 801000000\n"
    "PARTIAL_RAT_STALLS.FLAGS_MERGE_UOP_CYCLES 1002059 0 f 801000000\n"
    "PARTIAL_RAT_STALLS.MUL_SINGLE_UOP 8059 0 f 801000000\n"
    "PARTIAL_RAT_STALLS.SCOREBOARD 159 0 f 18000000400\n"
    "PARTIAL_RAT_STALLS.SLOW_LEA_WINDOW 4059 0 f 801000000\n"
    "PREDICTION.BTCLEAR 1e8 0 ff 200000800\n"
    "PREFETCH.HW_PREFETCH 1007 0 3 40\n"
    "PREFETCH.PREFETCHNTA 8807 0 3 40\n"
    "PREFETCH.PREFETCHT0 8107 0 3 40\n"
    "PREFETCH.PREFETCHT1 8207 0 3 40\n"
    "PREFETCH.PREFETCHT2 8407 0 3 40\n"
    "PREFETCH.SOFTWARE_PREFETCH f07 0 3 40\n"
    "PREFETCH.SOFTWARE_PREFETCH.AR 8f07 0 3 40\n"
    "PREFETCH.SW_L2 8607 0 3 40\n"
    "RAT_STALLS.ANY fd2 0 f 3800c0000000\n"
    "RAT_STALLS.FLAGS 1d2 0 f 3800c0000000\n"
    "RAT_STALLS.REGISTERS 2d2 0 f 3800c0000000\n"
    "RAT_STALLS.ROB_READ_PORT 4d2 0 f 3800c0000000\n"
    "RAT_STALLS.SCOREBOARD 8d2 0 f 3800c0000000\n"
    "RECYCLEQ.ANY_LD 4003 0 3 2000000\n"
    "RECYCLEQ.ANY_ST 8003 0 3 2000000\n"
    "RECYCLEQ.LD_BLOCK_ST_FORWARD 103 0 3 2000000\n"
    "RECYCLEQ.LD_BLOCK_STD_NOTREADY 203 0 3 2000000\n"
    "RECYCLEQ.LD_SPLITS 803 0 3 2000000\n"
    "RECYCLEQ.LOCK 1003 0 3 2000000\n"
    "RECYCLEQ.ST_SPLITS 403 0 3 2000000\n"
    "RECYCLEQ.STA_FULL 2003 0 3 2000000\n"
    "REHABQ.ANY_LD 4003 0 3 4000000000\n"
    "REHABQ.ANY_ST 8003 0 3 4000000000\n"
    "REHABQ.LD_BLOCK_ST_FORWARD 103 0 3 4000000000\n"
    "REHABQ.LD_BLOCK_STD_NOTREADY 203 0 3 4000000000\n"
    ,
    "REHABQ.LD_SPLITS 803 0 3 4000000000\n"
    "REHABQ.LOCK 1003 0 3 4000000000\n"
    "REHABQ.ST_SPLITS 403 0 3 4000000000\n"
    "REHABQ.STA_FULL 2003 0 3 4000000000\n"
    "REISSUE.ANY 7f03 0 3 40\n"
    "REISSUE.ANY.AR ff03 0 3 40\n"
    "REISSUE.OVERLAP_STORE 103 0 3 40\n"
    "REISSUE.OVERLAP_STORE.AR 8103 0 3 40\n"
    "RESOURCE_STALLS.ANY 1a2 0 f 3988c1cc0780\n"
    "RESOURCE_STALLS.DIV_BUSY 2dc 0 3 40\n"
    "RESOURCE_STALLS.FPCW 20a2 0 f 3800c0000000\n"
    "RESOURCE_STALLS.LB 2a2 0 f 801000000\n"
    "RESOURCE_STALLS.LB_SB aa2 0 f 801000000\n"
    "RESOURCE_STALLS.LOAD 2a2 0 f 3800c0000000\n"
    "RESOURCE_STALLS.MEM_RS ea2 0 f 801000000\n"
    "RESOURCE_STALLS.MXCSR 40a2 0 f 3800c0000000\n"
    "RESOURCE_STALLS.OOO_RSRC f0a2 0 f 801000000\n"
    "RESOURCE_STALLS.OTHER 80a2 0 f 3800c0000000\n"
    "RESOURCE_STALLS.ROB 10a2 0 f 801cc0380\n"
    "RESOURCE_STALLS.ROB_FULL 10a2 0 f 3800c0000000\n"
    "RESOURCE_STALLS.RS 4a2 0 f 801cc0380\n"
    "RESOURCE_STALLS.RS_FULL 4a2 0 f 3800c0000000\n"
    "RESOURCE_STALLS.SB 8a2 0 f 18801cc0780\n"
    "RESOURCE_STALLS.SB 8a2 0 ff 41410322001\n"
    "RESOURCE_STALLS.SCOREBOARD 2a2 0 ff 41410322001\n"
    "RESOURCE_STALLS.STORE 8a2 0 f 3800c0000000\n"
    "RESOURCE_STALLS2.ALL_FL_EMPTY c5b 0 f 801000000\n"
    "RESOURCE_STALLS2.ALL_PRF_CONTROL f5b 0 f 801000000\n"
    "RESOURCE_STALLS2.BOB_FULL 405b 0 f 801000000\n"
    "RESOURCE_STALLS2.OOO_RSRC 4f5b 0 f 801000000\n"
    "resyncs_or_nc_redirects 96 0 3f 2000000000000\n"
    "ROB_MISC_EVENTS.LBR_INSERTS 20cc 0 f 18801cc0780\n"
    "ROB_MISC_EVENTS.PAUSE_INST 40cc 0 f 18000000400\n"
    "RS.EMPTY 7a5 0 ff 1010022001\n"
    "RS.EMPTY 7a5 0 3ff 104000008\n"
    "RS.EMPTY_COUNT 18407a5 0 ff 1010022001\n"
    "RS.EMPTY_COUNT 18407a5 0 3ff 104000008\n"
    "RS.EMPTY_RESOURCE 1a5 0 ff 1010022001\n"
    "RS.EMPTY_RESOURCE 1a5 0 3ff 104000008\n"
    "RS_EMPTY.COUNT 18407a5 0 ff 1000002001\n"
    "RS_EMPTY.CYCLES 7a5 0 ff 1000002001\n"
    "RS_EVENTS.EMPTY_CYCLES 15e 0 f 18801cc0780\n"
    "RS_EVENTS.EMPTY_CYCLES 15e 0 ff 40400300000\n"
    "RS_EVENTS.EMPTY_END 184015e 0 f 18801cc0780\n"
    "RS_EVENTS.EMPTY_END 184015e 0 ff 40400300000\n"
    "RS_FULL_STALL.ALL 1fcb 0 3 4002000000\n"
    "RS_FULL_STALL.MEC 1cb 0 3 4002000000\n"
    "RTM_RETIRED.ABORTED 4c9 0 f 180000c0780\n"
    "RTM_RETIRED.ABORTED 4c9 0 ff 41400322000\n"
    "RTM_RETIRED.ABORTED_EVENTS 80c9 0 f 18000000400\n"
    "RTM_RETIRED.ABORTED_EVENTS 80c9 0 ff 41400322000\n"
    "RTM_RETIRED.ABORTED_MEM 8c9 0 f 18000000400\n"
    "RTM_RETIRED.ABORTED_MEM 8c9 0 ff 41400322000\n"
    "RTM_RETIRED.ABORTED_MEMTYPE 40c9 0 f 18000000400\n"
    "RTM_RETIRED.ABORTED_MEMTYPE 40c9 0 ff 41400322000\n"
    "RTM_RETIRED.ABORTED_MISC1 8c9 0 f c0380\n"
    "RTM_RETIRED.ABORTED_MISC2 10c9 0 f c0380\n"
    "RTM_RETIRED.ABORTED_MISC3 20c9 0 f c0380\n"
    "RTM_RETIRED.ABORTED_MISC4 40c9 0 f c0380\n"
    "RTM_RETIRED.ABORTED_MISC5 80c9 0 f c0380\n"
    "RTM_RETIRED.ABORTED_TIMER 10c9 0 f 18000000400\n"
    "RTM_RETIRED.ABORTED_UNFRIENDLY 20c9 0 f 18000000400\n"
    "RTM_RETIRED.ABORTED_UNFRIENDLY 20c9 0 ff 41400322000\n"
    "RTM_RETIRED.COMMIT 2c9 0 f 180000c0780\n"
    "RTM_RETIRED.COMMIT 2c9 0 ff 41400322000\n"
    "RTM_RETIRED.START 1c9 0 f 180000c0780\n"
    "RTM_RETIRED.START 1c9 0 ff 41400322000\n"
    "SB_DRAIN.ANY 704 0 f 3800c0000000\n"
    "SEG_RENAME_STALLS 1d4 0 f 3800c0000000\n"
    "SEGMENT_REG_LOADS.ANY 8006 0 3 40\n"
    "SERIALIZATION.C01_MS_SCB 475 0 3f 6\n"
    "SERIALIZATION.C01_MS_SCB 475 0 ff 2228010830\n"
    "SERIALIZATION.COLOR_STALLS 875 0 3f 6\n"
    "SERIALIZATION.COLOR_STALLS 875 0 ff 2228000810\n"
    "SERIALIZATION.IQ_JEU_SCB 175 0 ff 208000810\n"
    "SERIALIZATION.NON_C01_MS_SCB 275 0 3f 6\n"
    "SERIALIZATION.NON_C01_MS_SCB 275 0 ff 2228000810\n"
    "SIMD_ASSIST cd 0 3 40\n"
    "SIMD_COMP_INST_RETIRED.PACKED_SINGLE 1ca 0 3 40\n"
    "SIMD_COMP_INST_RETIRED.SCALAR_DOUBLE 8ca 0 3 40\n"
    "SIMD_COMP_INST_RETIRED.SCALAR_SINGLE 2ca 0 3 40\n"
    "SIMD_FP_256.PACKED_DOUBLE 211 0 f 801c00000\n"
    "SIMD_FP_256.PACKED_SINGLE 111 0 f 801c00000\n"
    "SIMD_INST_RETIRED.PACKED_SINGLE 1c7 0 3 40\n"
    "SIMD_INST_RETIRED.SCALAR_DOUBLE 8c7 0 3 40\n"
    "SIMD_INST_RETIRED.SCALAR_SINGLE 2c7 0 3 40\n"
    "SIMD_INST_RETIRED.VECTOR 10c7 0 3 40\n"
    "SIMD_INSTR_RETIRED ce 0 3 40\n"
    "SIMD_INT_128.PACK 412 0 f 3800c0000000\n"
    "SIMD_INT_128.PACKED_ARITH 2012 0 f 3800c0000000\n"
    "SIMD_INT_128.PACKED_LOGICAL 1012 0 f 3800c0000000\n"
    "SIMD_INT_128.PACKED_MPY 112 0 f 3800c0000000\n"
    "SIMD_INT_128.PACKED_SHIFT 212 0 f 3800c0000000\n"
    "SIMD_INT_128.SHUFFLE_MOVE 4012 0 f 3800c0000000\n"
    "SIMD_INT_128.UNPACK 812 0 f 3800c0000000\n"
    "SIMD_INT_64.PACK 4fd 0 f 3800c0000000\n"
    ,
    "SIMD_INT_64.PACKED_ARITH 20fd 0 f 3800c0000000\n"
    "SIMD_INT_64.PACKED_LOGICAL 10fd 0 f 3800c0000000\n"
    "SIMD_INT_64.PACKED_MPY 1fd 0 f 3800c0000000\n"
    "SIMD_INT_64.PACKED_SHIFT 2fd 0 f 3800c0000000\n"
    "SIMD_INT_64.SHUFFLE_MOVE 40fd 0 f 3800c0000000\n"
    "SIMD_INT_64.UNPACK 8fd 0 f 3800c0000000\n"
    "SIMD_SAT_INSTR_RETIRED cf 0 3 40\n"
    "SIMD_SAT_UOP_EXEC.AR 80b1 0 3 40\n"
    "SIMD_SAT_UOP_EXEC.S b1 0 3 40\n"
    "SIMD_UOP_TYPE_EXEC.ARITHMETIC.AR a0b3 0 3 40\n"
    "SIMD_UOP_TYPE_EXEC.ARITHMETIC.S 20b3 0 3 40\n"
    "SIMD_UOP_TYPE_EXEC.LOGICAL.AR 90b3 0 3 40\n"
    "SIMD_UOP_TYPE_EXEC.LOGICAL.S 10b3 0 3 40\n"
    "SIMD_UOP_TYPE_EXEC.MUL.AR 81b3 0 3 40\n"
    "SIMD_UOP_TYPE_EXEC.MUL.S 1b3 0 3 40\n"
    "SIMD_UOP_TYPE_EXEC.PACK.AR 84b3 0 3 40\n"
    "SIMD_UOP_TYPE_EXEC.PACK.S 4b3 0 3 40\n"
    "SIMD_UOP_TYPE_EXEC.SHIFT.AR 82b3 0 3 40\n"
    "SIMD_UOP_TYPE_EXEC.SHIFT.S 2b3 0 3 40\n"
    "SIMD_UOP_TYPE_EXEC.UNPACK.AR 88b3 0 3 40\n"
    "SIMD_UOP_TYPE_EXEC.UNPACK.S 8b3 0 3 40\n"
    "SIMD_UOPS_EXEC.AR 80b0 0 3 40\n"
    "SIMD_UOPS_EXEC.S b0 0 3 40\n"
    "SNOOP_RESPONSE.HIT 1b8 0 f 3800c0000000\n"
    "SNOOP_RESPONSE.HITE 2b8 0 f 3800c0000000\n"
    "SNOOP_RESPONSE.HITM 4b8 0 f 3800c0000000\n"
    "SNOOP_STALL_DRV.ALL_AGENTS e07e 0 3 40\n"
    "SNOOP_STALL_DRV.SELF 407e 0 3 40\n"
    "SNOOPQ_REQUESTS.CODE 4b4 0 f 380000000000\n"
    "SNOOPQ_REQUESTS.DATA 1b4 0 f 380000000000\n"
    "SNOOPQ_REQUESTS.INVALIDATE 2b4 0 f 380000000000\n"
    "SNOOPQ_REQUESTS_OUTSTANDING.CODE 4b3 0 1 380000000000\n"
    "SNOOPQ_REQUESTS_OUTSTANDING.CODE_NOT_EMPTY 10004b3 0 1 380000000000\n"
    "SNOOPQ_REQUESTS_OUTSTANDING.DATA 1b3 0 1 380000000000\n"
    "SNOOPQ_REQUESTS_OUTSTANDING.DATA_NOT_EMPTY 10001b3 0 1 380000000000\n"
    "SNOOPQ_REQUESTS_OUTSTANDING.INVALIDATE 2b3 0 1 380000000000\n"
    "SNOOPQ_REQUESTS_OUTSTANDING.INVALIDATE_NOT_EMPTY 10002b3 0 1 380000000000\n"
    "SQ_FULL_STALL_CYCLES 1f6 0 f 3800c0000000\n"
    "SQ_MISC.BUS_LOCK 102c 0 f 1010022001\n"
    "SQ_MISC.BUS_LOCK 102c 0 3ff 104000008\n"
    "SQ_MISC.BUS_LOCK 10f4 0 f 40400300000\n"
    "SQ_MISC.LRU_HINTS 4f4 0 f 380000000000\n"
    "SQ_MISC.SPLIT_LOCK 10f4 0 f 3988c1cc0780\n"
    "SQ_MISC.SQ_FULL 4f4 0 f 40400300000\n"
    "sse_avx_ops_retired.all ff0b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.mmx_add 10b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.mmx_aes 50b 0 3f 4000000000000\n"
    "sse_avx_ops_retired.mmx_all f0b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.mmx_cmp 70b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.mmx_cvt 80b 0 3f 4000000000000\n"
    "sse_avx_ops_retired.mmx_logical d0b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.mmx_mac 40b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.mmx_mov a0b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.mmx_mul 30b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.mmx_other e0b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.mmx_pack c0b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.mmx_sha 60b 0 3f 4000000000000\n"
    "sse_avx_ops_retired.mmx_shift 90b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.mmx_shuffle b0b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.mmx_sub 20b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.mmx_vnni c0b 0 3f 4000000000000\n"
    "sse_avx_ops_retired.sse_avx_add 100b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.sse_avx_aes 500b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.sse_avx_all f00b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.sse_avx_clm 800b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.sse_avx_cmp 700b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.sse_avx_cvt 800b 0 3f 4000000000000\n"
    "sse_avx_ops_retired.sse_avx_logical d00b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.sse_avx_mac 400b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.sse_avx_mov a00b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.sse_avx_mul 300b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.sse_avx_other e00b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.sse_avx_pack c00b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.sse_avx_sha 600b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.sse_avx_shift 900b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.sse_avx_shuffle b00b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.sse_avx_sub 200b 0 3f 6000000000000\n"
    "sse_avx_ops_retired.sse_avx_vnni c00b 0 3f 4000000000000\n"
    "sse_avx_stalls e0e 0 3f 1c00000000000\n"
    "SSEX_UOPS_RETIRED.PACKED_DOUBLE 4c7 0 f 3800c0000000\n"
    "SSEX_UOPS_RETIRED.PACKED_SINGLE 1c7 0 f 3800c0000000\n"
    "SSEX_UOPS_RETIRED.SCALAR_DOUBLE 8c7 0 f 3800c0000000\n"
    "SSEX_UOPS_RETIRED.SCALAR_SINGLE 2c7 0 f 3800c0000000\n"
    ,
    "SSEX_UOPS_RETIRED.VECTOR_INTEGER 10c7 0 f 3800c0000000\n"
    "STORE_BLOCKS.AT_RET 406 0 f 3800c0000000\n"
    "STORE_BLOCKS.L1D_BLOCK 806 0 f 3800c0000000\n"
    "STORE_FORWARDS.ANY 8302 0 3 40\n"
    "STORE_FORWARDS.GOOD 8102 0 3 40\n"
    "SW_PREFETCH_ACCESS.ANY f32 0 f 58400300400\n"
    "SW_PREFETCH_ACCESS.ANY f40 0 f 1010022001\n"
    "SW_PREFETCH_ACCESS.ANY f40 0 3ff 104000008\n"
    "SW_PREFETCH_ACCESS.NTA 132 0 f 58400300400\n"
    "SW_PREFETCH_ACCESS.NTA 140 0 f 1010022001\n"
    "SW_PREFETCH_ACCESS.NTA 140 0 3ff 104000008\n"
    "SW_PREFETCH_ACCESS.PREFETCHW 832 0 f 58400300400\n"
    "SW_PREFETCH_ACCESS.PREFETCHW 840 0 f 1010022001\n"
    "SW_PREFETCH_ACCESS.PREFETCHW 840 0 3ff 104000008\n"
    "SW_PREFETCH_ACCESS.T0 232 0 f 58400300400\n"
    "SW_PREFETCH_ACCESS.T0 240 0 f 1010022001\n"
    "SW_PREFETCH_ACCESS.T0 240 0 3ff 104000008\n"
    "SW_PREFETCH_ACCESS.T1_T2 432 0 f 58400300400\n"
    "SW_PREFETCH_ACCESS.T1_T2 440 0 f 1010022001\n"
    "SW_PREFETCH_ACCESS.T1_T2 440 0 3ff 104000008\n"
    "THERMAL_TRIP c03b 0 3 40\n"
    "TLB_FLUSH.DTLB_THREAD 1bd 0 f 58c01fc0780\n"
    "TLB_FLUSH.STLB_ANY 20bd 0 f 58c01fc0780\n"
    "TLB_FLUSHES.STLB_ANY 20bd 0 f 8000\n"
    "TLB_FLUSHES.STLB_ANY 20bd 0 ff 8000010\n"
    "TOPDOWN.BACKEND_BOUND_SLOTS 2a4 0 ff 41410322001\n"
    "TOPDOWN.BACKEND_BOUND_SLOTS 2a4 0 3ff 104000008\n"
    "TOPDOWN.BAD_SPEC_SLOTS 4a4 0 1 1114022009\n"
    "TOPDOWN.BR_MISPREDICT_SLOTS 8a4 0 1 1114022009\n"
    "TOPDOWN.MEMORY_BOUND_SLOTS 10a4 0 8 104000008\n"
    "TOPDOWN.MEMORY_BOUND_SLOTS 10a4 0 ff 1010022001\n"
    "TOPDOWN.SLOTS 400 0 0 41514322009\n"
    "TOPDOWN.SLOTS_P 1a4 0 ff 41410322001\n"
    "TOPDOWN.SLOTS_P 1a4 0 3ff 104000008\n"
    "TOPDOWN_BAD_SPECULATION.ALL 73 0 3f 6\n"
    "TOPDOWN_BAD_SPECULATION.ALL 73 0 ff 2228010810\n"
    "TOPDOWN_BAD_SPECULATION.ALL 673 0 f 20000001000\n"
    "TOPDOWN_BAD_SPECULATION.ALL_P 73 0 ff 2228010830\n"
    "TOPDOWN_BAD_SPECULATION.FASTNUKE 273 0 f 20000001000\n"
    "TOPDOWN_BAD_SPECULATION.FASTNUKE 273 0 3f 6\n"
    "TOPDOWN_BAD_SPECULATION.FASTNUKE 273 0 ff 2228010830\n"
    "TOPDOWN_BAD_SPECULATION.LSD_MISPREDICT 873 0 ff 200000800\n"
    "TOPDOWN_BAD_SPECULATION.MACHINE_CLEARS 273 0 f 20000001000\n"
    "TOPDOWN_BAD_SPECULATION.MACHINE_CLEARS 373 0 3f 6\n"
    "TOPDOWN_BAD_SPECULATION.MACHINE_CLEARS 373 0 ff 2228010830\n"
    "TOPDOWN_BAD_SPECULATION.MISPREDICT 473 0 f 20000001000\n"
    "TOPDOWN_BAD_SPECULATION.MISPREDICT 473 0 3f 6\n"
    "TOPDOWN_BAD_SPECULATION.MISPREDICT 473 0 ff 2228010830\n"
    "TOPDOWN_BAD_SPECULATION.MONUKE 273 0 f 20000001000\n"
    "TOPDOWN_BAD_SPECULATION.NUKE 173 0 3f 6\n"
    "TOPDOWN_BAD_SPECULATION.NUKE 173 0 ff 2228010830\n"
    "TOPDOWN_BE_BOUND.ALL 74 0 f 20000001000\n"
    "TOPDOWN_BE_BOUND.ALL 74 0 3f 6\n"
    "TOPDOWN_BE_BOUND.ALL 74 0 ff 2020010000\n"
    "TOPDOWN_BE_BOUND.ALL 2a4 0 ff 208000810\n"
    "TOPDOWN_BE_BOUND.ALL_NON_ARCH 74 0 ff 8000010\n"
    "TOPDOWN_BE_BOUND.ALL_P 74 0 ff 2020010020\n"
    "TOPDOWN_BE_BOUND.ALL_P 2a4 0 ff 208000810\n"
    "TOPDOWN_BE_BOUND.ALLOC_RESTRICTIONS 174 0 f 20000001000\n"
    "TOPDOWN_BE_BOUND.ALLOC_RESTRICTIONS 174 0 3f 6\n"
    "TOPDOWN_BE_BOUND.ALLOC_RESTRICTIONS 174 0 ff 2228010830\n"
    "TOPDOWN_BE_BOUND.LSD 8074 0 ff 200000800\n"
    "TOPDOWN_BE_BOUND.MEM_SCHEDULER 274 0 f 20000001000\n"
    "TOPDOWN_BE_BOUND.MEM_SCHEDULER 274 0 3f 6\n"
    "TOPDOWN_BE_BOUND.MEM_SCHEDULER 274 0 ff 2228010830\n"
    "TOPDOWN_BE_BOUND.NON_MEM_SCHEDULER 874 0 f 20000001000\n"
    "TOPDOWN_BE_BOUND.NON_MEM_SCHEDULER 874 0 3f 6\n"
    "TOPDOWN_BE_BOUND.NON_MEM_SCHEDULER 874 0 ff 2228010830\n"
    "TOPDOWN_BE_BOUND.REGISTER 2074 0 f 20000001000\n"
    "TOPDOWN_BE_BOUND.REGISTER 2074 0 3f 6\n"
    "TOPDOWN_BE_BOUND.REGISTER 2074 0 ff 2228010830\n"
    "TOPDOWN_BE_BOUND.REORDER_BUFFER 4074 0 f 20000001000\n"
    "TOPDOWN_BE_BOUND.REORDER_BUFFER 4074 0 3f 6\n"
    "TOPDOWN_BE_BOUND.REORDER_BUFFER 4074 0 ff 2228010830\n"
    "TOPDOWN_BE_BOUND.SERIALIZATION 1074 0 f 20000001000\n"
    "TOPDOWN_BE_BOUND.SERIALIZATION 1074 0 3f 6\n"
    "TOPDOWN_BE_BOUND.SERIALIZATION 1074 0 ff 2228010830\n"
    "TOPDOWN_BE_BOUND.STORE_BUFFER 474 0 f 20000001000\n"
    "TOPDOWN_FE_BOUND.ALL 71 0 f 20000001000\n"
    "TOPDOWN_FE_BOUND.ALL 71 0 3f 6\n"
    "TOPDOWN_FE_BOUND.ALL 71 0 ff 2020010000\n"
    "TOPDOWN_FE_BOUND.ALL 19c 0 ff 208000810\n"
    "TOPDOWN_FE_BOUND.ALL_NON_ARCH 71 0 ff 8000010\n"
    "TOPDOWN_FE_BOUND.ALL_P 71 0 ff 2020010020\n"
    "TOPDOWN_FE_BOUND.ALL_P 19c 0 ff 208000810\n"
    "TOPDOWN_FE_BOUND.BRANCH_DETECT 271 0 f 20000001000\n"
    "TOPDOWN_FE_BOUND.BRANCH_DETECT 271 0 3f 6\n"
    "TOPDOWN_FE_BOUND.BRANCH_DETECT 271 0 ff 2228010830\n"
    ,
    "TOPDOWN_FE_BOUND.BRANCH_RESTEER 4071 0 f 20000001000\n"
    "TOPDOWN_FE_BOUND.BRANCH_RESTEER 4071 0 3f 6\n"
    "TOPDOWN_FE_BOUND.BRANCH_RESTEER 4071 0 ff 2228010830\n"
    "TOPDOWN_FE_BOUND.CISC 171 0 f 20000001000\n"
    "TOPDOWN_FE_BOUND.CISC 171 0 3f 6\n"
    "TOPDOWN_FE_BOUND.CISC 171 0 ff 2228010830\n"
    "TOPDOWN_FE_BOUND.DECODE 871 0 f 20000001000\n"
    "TOPDOWN_FE_BOUND.DECODE 871 0 3f 6\n"
    "TOPDOWN_FE_BOUND.DECODE 871 0 ff 2228010830\n"
    "TOPDOWN_FE_BOUND.FRONTEND_BANDWIDTH 8d71 0 3f 6\n"
    "TOPDOWN_FE_BOUND.FRONTEND_BANDWIDTH 8d71 0 ff 2228010830\n"
    "TOPDOWN_FE_BOUND.FRONTEND_LATENCY 7271 0 3f 6\n"
    "TOPDOWN_FE_BOUND.FRONTEND_LATENCY 7271 0 ff 2228010830\n"
    "TOPDOWN_FE_BOUND.ICACHE 2071 0 f 20000001000\n"
    "TOPDOWN_FE_BOUND.ICACHE 2071 0 3f 6\n"
    "TOPDOWN_FE_BOUND.ICACHE 2071 0 ff 2228010830\n"
    "TOPDOWN_FE_BOUND.ITLB 1071 0 f 20000001000\n"
    "TOPDOWN_FE_BOUND.ITLB 1071 0 3f 6\n"
    "TOPDOWN_FE_BOUND.ITLB 1071 0 ff 2020010020\n"
    "TOPDOWN_FE_BOUND.ITLB_MISS 1071 0 ff 2228010830\n"
    "TOPDOWN_FE_BOUND.OTHER 8071 0 f 20000001000\n"
    "TOPDOWN_FE_BOUND.OTHER 8071 0 3f 6\n"
    "TOPDOWN_FE_BOUND.OTHER 8071 0 ff 2228010830\n"
    "TOPDOWN_FE_BOUND.PREDECODE 471 0 f 20000001000\n"
    "TOPDOWN_FE_BOUND.PREDECODE 471 0 3f 6\n"
    "TOPDOWN_FE_BOUND.PREDECODE 471 0 ff 2228010830\n"
    "TOPDOWN_RETIRING.ALL 72 0 ff 2020010000\n"
    "TOPDOWN_RETIRING.ALL c2 0 f 20000001000\n"
    "TOPDOWN_RETIRING.ALL c2 0 3f 6\n"
    "TOPDOWN_RETIRING.ALL 2c2 0 ff 208000810\n"
    "TOPDOWN_RETIRING.ALL_NON_ARCH 72 0 ff 8000010\n"
    "TOPDOWN_RETIRING.ALL_P 72 0 ff 2020010020\n"
    "TOPDOWN_RETIRING.ALL_P 2c2 0 ff 208000810\n"
    "TWO_UOP_INSTS_DECODED 119 0 f 3800c0000000\n"
    "TX_EXEC.MISC1 15d 0 f 180000c0780\n"
    "TX_EXEC.MISC2 25d 0 f 180000c0780\n"
    "TX_EXEC.MISC2 25d 0 ff 40400300000\n"
    "TX_EXEC.MISC3 45d 0 f 180000c0780\n"
    "TX_EXEC.MISC3 45d 0 ff 40400300000\n"
    "TX_EXEC.MISC4 85d 0 f 180000c0780\n"
    "TX_EXEC.MISC5 105d 0 f 180000c0780\n"
    "TX_MEM.ABORT_CAPACITY 254 0 f 18000000400\n"
    "TX_MEM.ABORT_CAPACITY_READ 8054 0 f 41400322000\n"
    "TX_MEM.ABORT_CAPACITY_WRITE 254 0 f 414003e2380\n"
    "TX_MEM.ABORT_CONFLICT 154 0 f 594003e2780\n"
    "TX_MEM.ABORT_HLE_ELISION_BUFFER_MISMATCH 1054 0 f 184001c0780\n"
    "TX_MEM.ABORT_HLE_ELISION_BUFFER_NOT_EMPTY 854 0 f 184001c0780\n"
    "TX_MEM.ABORT_HLE_ELISION_BUFFER_UNSUPPORTED_ALIGNMENT 2054 0 f 184001c0780\n"
    "TX_MEM.ABORT_HLE_STORE_TO_ELIDED_LOCK 454 0 f 184001c0780\n"
    "TX_MEM.HLE_ELISION_BUFFER_FULL 4054 0 f 184001c0780\n"
    "UOP_DISPATCHES_CANCELLED.SIMD_PRF 3a0 0 f 380\n"
    "UOP_UNFUSION 1db 0 f 3800c0000000\n"
    "UOPS.MS_CYCLES 10001a9 0 3 40\n"
    "UOPS_DECODED.DEC0 156 0 f 40400300000\n"
    "UOPS_DECODED.DEC0_UOPS 176 0 f 1010022001\n"
    "UOPS_DECODED.DEC0_UOPS 176 0 3ff 104000008\n"
    "UOPS_DECODED.ESP_FOLDING 4d1 0 f 3800c0000000\n"
    "UOPS_DECODED.ESP_SYNC 8d1 0 f 3800c0000000\n"
    "UOPS_DECODED.MS_CYCLES_ACTIVE 10002d1 0 f 3800c0000000\n"
    "UOPS_DECODED.STALL_CYCLES 18001d1 0 f 3800c0000000\n"
    "uops_dispatched 3aa 0 3f c00000000000\n"
    "UOPS_DISPATCHED.ALU 2b2 0 3ff 104000008\n"
    "UOPS_DISPATCHED.CORE 2b1 0 f 801000000\n"
    "UOPS_DISPATCHED.INT_EU_ALL 1b2 0 3ff 104000008\n"
    "UOPS_DISPATCHED.JMP 40b2 0 3ff 104000008\n"
    "UOPS_DISPATCHED.LOAD 4b2 0 3ff 104000008\n"
    "UOPS_DISPATCHED.PORT_0 1a1 0 ff 40400300000\n"
    "UOPS_DISPATCHED.PORT_0 1b2 0 ff 1010022001\n"
    "UOPS_DISPATCHED.PORT_1 2a1 0 ff 40400300000\n"
    "UOPS_DISPATCHED.PORT_1 2b2 0 ff 1010022001\n"
    "UOPS_DISPATCHED.PORT_2_3 4a1 0 ff 40400300000\n"
    "UOPS_DISPATCHED.PORT_2_3_10 4b2 0 ff 1010022001\n"
    "UOPS_DISPATCHED.PORT_4_9 10a1 0 ff 40400300000\n"
    "UOPS_DISPATCHED.PORT_4_9 10b2 0 ff 1010022001\n"
    "UOPS_DISPATCHED.PORT_5 20a1 0 ff 40400300000\n"
    "UOPS_DISPATCHED.PORT_5_11 20b2 0 ff 1010022001\n"
    "UOPS_DISPATCHED.PORT_6 40a1 0 ff 40400300000\n"
    "UOPS_DISPATCHED.PORT_6 40b2 0 ff 1010022001\n"
    "UOPS_DISPATCHED.PORT_7_8 80a1 0 ff 40400300000\n"
    "UOPS_DISPATCHED.PORT_7_8 80b2 0 ff 1010022001\n"
    "UOPS_DISPATCHED.SHIFT 20b2 0 3ff 104000008\n"
    "UOPS_DISPATCHED.SLOW 8b2 0 3ff 104000008\n"
    "UOPS_DISPATCHED.STA 80b2 0 3ff 104000008\n"
    "UOPS_DISPATCHED.STALL_CYCLES_CORE 18002b1 0 f 801000000\n"
    "UOPS_DISPATCHED.STD 10b2 0 3ff 104000008\n"
    "UOPS_DISPATCHED.THREAD 1b1 0 f 801000000\n"
    "UOPS_DISPATCHED_PORT.PORT_0 1a1 0 f 18801cc0780\n"
    "UOPS_DISPATCHED_PORT.PORT_0_CORE 2001a1 0 f 801c00000\n"
    "UOPS_DISPATCHED_PORT.PORT_1 2a1 0 f 18801cc0780\n"
    "UOPS_DISPATCHED_PORT.PORT_1_CORE 2002a1 0 f 801c00000\n"
    ,
    "UOPS_DISPATCHED_PORT.PORT_2 4a1 0 f 180000c0780\n"
    "UOPS_DISPATCHED_PORT.PORT_2 ca1 0 f 801c00000\n"
    "UOPS_DISPATCHED_PORT.PORT_2_CORE 200ca1 0 f 801c00000\n"
    "UOPS_DISPATCHED_PORT.PORT_3 8a1 0 f 180000c0780\n"
    "UOPS_DISPATCHED_PORT.PORT_3 30a1 0 f 801c00000\n"
    "UOPS_DISPATCHED_PORT.PORT_3_CORE 2030a1 0 f 801c00000\n"
    "UOPS_DISPATCHED_PORT.PORT_4 10a1 0 f 180000c0780\n"
    "UOPS_DISPATCHED_PORT.PORT_4 40a1 0 f 801c00000\n"
    "UOPS_DISPATCHED_PORT.PORT_4_CORE 2040a1 0 f 801c00000\n"
    "UOPS_DISPATCHED_PORT.PORT_5 20a1 0 f 180000c0780\n"
    "UOPS_DISPATCHED_PORT.PORT_5 80a1 0 f 801c00000\n"
    "UOPS_DISPATCHED_PORT.PORT_5_CORE 2080a1 0 f 801c00000\n"
    "UOPS_DISPATCHED_PORT.PORT_6 40a1 0 f 180000c0780\n"
    "UOPS_DISPATCHED_PORT.PORT_7 80a1 0 f 180000c0780\n"
    "UOPS_EXECUTED.CORE 2b1 0 f 18000cc0780\n"
    "UOPS_EXECUTED.CORE 2b1 0 ff 41410122000\n"
    "UOPS_EXECUTED.CORE_ACTIVE_CYCLES 1203fb1 0 f 3800c0000000\n"
    "UOPS_EXECUTED.CORE_ACTIVE_CYCLES_NO_PORT5 1201fb1 0 f 3800c0000000\n"
    "UOPS_EXECUTED.CORE_CYCLES_GE_1 10002b1 0 f 18801cc0780\n"
    "UOPS_EXECUTED.CORE_CYCLES_GE_1 10002b1 0 ff 41410322001\n"
    "UOPS_EXECUTED.CORE_CYCLES_GE_2 20002b1 0 f 18801cc0780\n"
    "UOPS_EXECUTED.CORE_CYCLES_GE_2 20002b1 0 ff 41410322001\n"
    "UOPS_EXECUTED.CORE_CYCLES_GE_3 30002b1 0 f 18801cc0780\n"
    "UOPS_EXECUTED.CORE_CYCLES_GE_3 30002b1 0 ff 41410322001\n"
    "UOPS_EXECUTED.CORE_CYCLES_GE_4 40002b1 0 f 18801cc0780\n"
    "UOPS_EXECUTED.CORE_CYCLES_GE_4 40002b1 0 ff 41410322001\n"
    "UOPS_EXECUTED.CORE_CYCLES_NONE 8002b1 0 f 801cc0380\n"
    "UOPS_EXECUTED.CORE_CYCLES_NONE 18002b1 0 f 18000000400\n"
    "UOPS_EXECUTED.CORE_STALL_COUNT 1843fb1 0 f 200000000000\n"
    "UOPS_EXECUTED.CORE_STALL_COUNT 1a43fb1 0 f 1800c0000000\n"
    "UOPS_EXECUTED.CORE_STALL_COUNT_NO_PORT5 1841fb1 0 f 200000000000\n"
    "UOPS_EXECUTED.CORE_STALL_COUNT_NO_PORT5 1a41fb1 0 f 1800c0000000\n"
    "UOPS_EXECUTED.CORE_STALL_CYCLES 1a03fb1 0 f 3800c0000000\n"
    "UOPS_EXECUTED.CORE_STALL_CYCLES_NO_PORT5 1a01fb1 0 f 3800c0000000\n"
    "UOPS_EXECUTED.CYCLES_GE_1 10001b1 0 8 104000008\n"
    "UOPS_EXECUTED.CYCLES_GE_1 10001b1 0 ff 41410322001\n"
    "UOPS_EXECUTED.CYCLES_GE_1_UOP_EXEC 10001b1 0 f 18000cc0780\n"
    "UOPS_EXECUTED.CYCLES_GE_2 20001b1 0 8 104000008\n"
    "UOPS_EXECUTED.CYCLES_GE_2 20001b1 0 ff 41410322001\n"
    "UOPS_EXECUTED.CYCLES_GE_2_UOPS_EXEC 20001b1 0 f 18000cc0780\n"
    "UOPS_EXECUTED.CYCLES_GE_3 30001b1 0 8 104000008\n"
    "UOPS_EXECUTED.CYCLES_GE_3 30001b1 0 ff 41410322001\n"
    "UOPS_EXECUTED.CYCLES_GE_3_UOPS_EXEC 30001b1 0 f 18000cc0780\n"
    "UOPS_EXECUTED.CYCLES_GE_4 40001b1 0 8 104000008\n"
    "UOPS_EXECUTED.CYCLES_GE_4 40001b1 0 ff 41410322001\n"
    "UOPS_EXECUTED.CYCLES_GE_4_UOPS_EXEC 40001b1 0 f 18000cc0780\n"
    "UOPS_EXECUTED.PORT0 1b1 0 f 3800c0000000\n"
    "UOPS_EXECUTED.PORT015 40b1 0 f 3800c0000000\n"
    "UOPS_EXECUTED.PORT015_STALL_CYCLES 18040b1 0 f 3800c0000000\n"
    "UOPS_EXECUTED.PORT1 2b1 0 f 3800c0000000\n"
    "UOPS_EXECUTED.PORT234_CORE 2080b1 0 f 3800c0000000\n"
    "UOPS_EXECUTED.PORT2_CORE 2004b1 0 f 3800c0000000\n"
    "UOPS_EXECUTED.PORT3_CORE 2008b1 0 f 3800c0000000\n"
    "UOPS_EXECUTED.PORT4_CORE 2010b1 0 f 3800c0000000\n"
    "UOPS_EXECUTED.PORT5 20b1 0 f 3800c0000000\n"
    "UOPS_EXECUTED.STALL_CYCLES 18001b1 0 f 18000cc0780\n"
    "UOPS_EXECUTED.STALL_CYCLES 18001b1 0 ff 41400302001\n"
    "UOPS_EXECUTED.STALLS 18001b1 0 8 104000008\n"
    "UOPS_EXECUTED.STALLS 18001b1 0 ff 1010022001\n"
    "UOPS_EXECUTED.THREAD 1b1 0 8 104000008\n"
    "UOPS_EXECUTED.THREAD 1b1 0 f 18000c00780\n"
    "UOPS_EXECUTED.THREAD 1b1 0 ff 41410322001\n"
    "UOPS_EXECUTED.X87 10b1 0 f 18000000400\n"
    "UOPS_EXECUTED.X87 10b1 0 ff 41410322001\n"
    "UOPS_EXECUTED.X87 10b1 0 3ff 104000008\n"
    "UOPS_EXECUTED_PORT.PORT_0 1a1 0 f c0380\n"
    "UOPS_EXECUTED_PORT.PORT_0_CORE 2001a1 0 f c0380\n"
    "UOPS_EXECUTED_PORT.PORT_1 2a1 0 f c0380\n"
    "UOPS_EXECUTED_PORT.PORT_1_CORE 2002a1 0 f c0380\n"
    "UOPS_EXECUTED_PORT.PORT_2 4a1 0 f c0380\n"
    "UOPS_EXECUTED_PORT.PORT_2_CORE 2004a1 0 f c0380\n"
    "UOPS_EXECUTED_PORT.PORT_3 8a1 0 f c0380\n"
    "UOPS_EXECUTED_PORT.PORT_3_CORE 2008a1 0 f c0380\n"
    "UOPS_EXECUTED_PORT.PORT_4 10a1 0 f c0380\n"
    "UOPS_EXECUTED_PORT.PORT_4_CORE 2010a1 0 f c0380\n"
    "UOPS_EXECUTED_PORT.PORT_5 20a1 0 f c0380\n"
    "UOPS_EXECUTED_PORT.PORT_5_CORE 2020a1 0 f c0380\n"
    "UOPS_EXECUTED_PORT.PORT_6 40a1 0 f c0380\n"
    "UOPS_EXECUTED_PORT.PORT_6_CORE 2040a1 0 f c0380\n"
    "UOPS_EXECUTED_PORT.PORT_7 80a1 0 f c0380\n"
    ,
    "UOPS_EXECUTED_PORT.PORT_7_CORE 2080a1 0 f c0380\n"
    "UOPS_ISSUED.ANY e 0 f 2000000d000\n"
    "UOPS_ISSUED.ANY e 0 3f 6\n"
    "UOPS_ISSUED.ANY e 0 ff 2228010830\n"
    "UOPS_ISSUED.ANY 10e 0 f 3988c1cc0780\n"
    "UOPS_ISSUED.ANY 10e 0 ff 40400300000\n"
    "UOPS_ISSUED.ANY 1ae 0 ff 1010022001\n"
    "UOPS_ISSUED.ANY 1ae 0 3ff 104000008\n"
    "UOPS_ISSUED.CORE_STALL_CYCLES 1a0010e 0 f 3808c1cc0000\n"
    "UOPS_ISSUED.CYCLES 10001ae 0 ff 1010022001\n"
    "UOPS_ISSUED.CYCLES 10001ae 0 3ff 104000008\n"
    "UOPS_ISSUED.CYCLES_ALL_THREADS 120010e 0 f 3800c0000000\n"
    "UOPS_ISSUED.FLAGS_MERGE 100e 0 f cc0380\n"
    "UOPS_ISSUED.FUSED 20e 0 f 3800c0000000\n"
    "UOPS_ISSUED.SINGLE_MUL 400e 0 f cc0380\n"
    "UOPS_ISSUED.SLOW_LEA 200e 0 f 18000cc0780\n"
    "UOPS_ISSUED.STALL_CYCLES 180010e 0 f 3988c1cc0780\n"
    "UOPS_ISSUED.STALL_CYCLES 180010e 0 ff 40400300000\n"
    "UOPS_ISSUED.VECTOR_WIDTH_MISMATCH 20e 0 f 18000000400\n"
    "UOPS_ISSUED.VECTOR_WIDTH_MISMATCH 20e 0 ff 40400300000\n"
    "UOPS_NOT_DELIVERED.ANY 9c 0 f c000\n"
    "uops_retired c1 0 3f c00000000000\n"
    "UOPS_RETIRED.ACTIVE_CYCLES 10001c2 0 f 3800c0000000\n"
    "UOPS_RETIRED.ALL c2 0 f 20000001000\n"
    "UOPS_RETIRED.ALL c2 0 3f 6\n"
    "UOPS_RETIRED.ALL c2 0 ff 2228010030\n"
    "UOPS_RETIRED.ALL 1c2 0 f 801cc0380\n"
    "UOPS_RETIRED.ALL 10c2 0 3 4002000000\n"
    "UOPS_RETIRED.ANY c2 0 f c000\n"
    "UOPS_RETIRED.ANY 1c2 0 f 3800c0000000\n"
    "UOPS_RETIRED.ANY 10c2 0 3 40\n"
    "UOPS_RETIRED.CORE_STALL_CYCLES 18001c2 0 f 801000000\n"
    "UOPS_RETIRED.CORE_STALL_CYCLES 1a001c2 0 f cc0000\n"
    "UOPS_RETIRED.CYCLES 10002c2 0 ff 1010022001\n"
    "UOPS_RETIRED.CYCLES 10002c2 0 3ff 104000008\n"
    "UOPS_RETIRED.DUAL_DEST 10c2 0 ff 200000800\n"
    "UOPS_RETIRED.EOM 1c2 0 ff 200000800\n"
    "UOPS_RETIRED.FPDIV 8c2 0 f 2000000d000\n"
    "UOPS_RETIRED.FPDIV 8c2 0 3f 6\n"
    "UOPS_RETIRED.FPDIV 8c2 0 ff 2028010030\n"
    "UOPS_RETIRED.FPDIV 40c2 0 ff 200000800\n"
    "UOPS_RETIRED.HEAVY 1c2 0 ff 1010022001\n"
    "UOPS_RETIRED.HEAVY 1c2 0 3ff 104000008\n"
    "UOPS_RETIRED.IDIV 10c2 0 f 2000000d000\n"
    "UOPS_RETIRED.IDIV 10c2 0 3f 6\n"
    "UOPS_RETIRED.IDIV 10c2 0 ff 2028010030\n"
    "UOPS_RETIRED.IDIV 80c2 0 ff 200000800\n"
    "UOPS_RETIRED.LSD 4c2 0 ff 8000010\n"
    "UOPS_RETIRED.LSD 20c2 0 ff 200000800\n"
    "UOPS_RETIRED.MACRO_FUSED 4c2 0 f 3980c0000400\n"
    "UOPS_RETIRED.MS 1c2 0 3 4002000000\n"
    "UOPS_RETIRED.MS 1c2 0 f 2000000d000\n"
    "UOPS_RETIRED.MS 1c2 0 3f 6\n"
    "UOPS_RETIRED.MS 1c2 0 ff 2028010030\n"
    "UOPS_RETIRED.MS 4c2 0 ff 200000800\n"
    "UOPS_RETIRED.MS 4c2 8 ff 1010022001\n"
    "UOPS_RETIRED.MS 4c2 8 3ff 104000008\n"
    "UOPS_RETIRED.MS_SWITCHES 10404c2 8 3ff 104000008\n"
    "UOPS_RETIRED.NANO_CODE 8c2 0 ff 200000000\n"
    "UOPS_RETIRED.PACKED_SIMD 40c2 0 3 2000000\n"
    "UOPS_RETIRED.RETIRE_SLOTS 2c2 0 f 3988c1cc0780\n"
    "UOPS_RETIRED.SCALAR_SIMD 20c2 0 3 2000000\n"
    "UOPS_RETIRED.SLOTS 2c2 0 ff 41410322001\n"
    "UOPS_RETIRED.SLOTS 2c2 0 3ff 104000008\n"
    "UOPS_RETIRED.STALL_CYCLES 18001c2 0 f 3808c1cc0380\n"
    "UOPS_RETIRED.STALL_CYCLES 18002c2 0 f 18000000400\n"
    "UOPS_RETIRED.STALL_CYCLES 18002c2 0 ff 41400302001\n"
    "UOPS_RETIRED.STALLED_CYCLES 10c2 0 3 40\n"
    "UOPS_RETIRED.STALLS 10c2 0 3 40\n"
    "UOPS_RETIRED.STALLS 18002c2 0 ff 1010022001\n"
    "UOPS_RETIRED.STALLS 18002c2 0 3ff 104000008\n"
    "UOPS_RETIRED.TOTAL_CYCLES a8001c2 0 f 801c00000\n"
    "UOPS_RETIRED.TOTAL_CYCLES a8002c2 0 ff 40400300000\n"
    "UOPS_RETIRED.TOTAL_CYCLES 108001c2 0 f 3800c00c0380\n"
    "UOPS_RETIRED.TOTAL_CYCLES 108002c2 0 f 18000000400\n"
    "UOPS_RETIRED.X87 2c2 0 f 20000001000\n"
    "UOPS_RETIRED.X87 2c2 0 3f 6\n"
    "UOPS_RETIRED.X87 2c2 0 ff 2020010020\n"
    "UOPS_RETIRED.X87 20c2 0 ff 8000010\n"
    "UOPS_RETIRED.X87 100000000c2 0 ff 200000800\n"
    "wcb_close.full_line_64b 150 0 3f c000000000000\n"
    "X87_COMP_OPS_EXE.ANY.AR 8110 0 3 40\n"
    "X87_COMP_OPS_EXE.ANY.S 110 0 3 40\n"
    "X87_COMP_OPS_EXE.FXCH.AR 8210 0 3 40\n"
    "X87_COMP_OPS_EXE.FXCH.S 210 0 3 40\n"
    "XQ.FULL 100012d 0 3ff 104000008\n"
    "XQ.FULL_CYCLES 100012d 0 f 1010022001\n"
    "XQ_PROMOTION.ALL 7f4 0 ff 8000010\n"
    "XQ_PROMOTION.CRDS 4f4 0 ff 8000010\n"
    "XQ_PROMOTION.DRDS 1f4 0 ff 8000010\n"
    "XQ_PROMOTION.RFOS 2f4 0 ff 8000010\n"
};
#endif
// clang-format on
// END GENERATED

static const pmc_core *pmc_core_at(int index) {
    return index < PMC_LENGTH(pmc_cores) ? &pmc_cores[index] : NULL;
}

static const pmc_model *pmc_model_at(int index) {
    return index < PMC_LENGTH(pmc_models) ? &pmc_models[index] : NULL;
}

static const char *pmc_chunk_at(int index) {
#ifdef PMC_NO_EVENT_TABLE
    (void)index;
    return NULL;
#else
    return index < PMC_LENGTH(pmc_rows) ? pmc_rows[index] : NULL;
#endif
}

#endif // PMC_IMPLEMENTATION
/*
This software is available under two licences. Choose the one that you prefer.

ALTERNATIVE A: MIT License

Copyright (c) 2026 The gputime.h and pmc.h authors

Permission is hereby granted, free of charge, to any person obtaining a copy of this software and
associated documentation files (the "Software"), to deal in the Software without restriction,
including without limitation the rights to use, copy, modify, merge, publish, distribute,
sublicense, and/or sell copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all copies or
substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT
NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND
NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM,
DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT
OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.

ALTERNATIVE B: Public domain (the Unlicense)

This is free and unencumbered software released into the public domain.

Anyone is free to copy, modify, publish, use, compile, sell, or distribute this software, either in
source code form or as a compiled binary, for any purpose, commercial or non-commercial, and by any
means.

In jurisdictions that recognize copyright laws, the author or authors of this software dedicate any
and all copyright interest in the software to the public domain. We make this dedication for the
benefit of the public at large and to the detriment of our heirs and successors. We intend this
dedication to be an overt act of relinquishment in perpetuity of all present and future rights to
this software under copyright law.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT
NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND
NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY,
WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE
SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.
*/
