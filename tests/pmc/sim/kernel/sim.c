// Boots the simulated machine, moves its threads about, and answers the hooks that are not system calls.
#include "kernel.h"

#include "test.h"

#include <limits.h>

sim_state sim;
kernel_state kernel;

void breach(const char *what, long detail) {
    if (!sim.breach[0]) snprintf(sim.breach, sizeof sim.breach, "%s %#lx", what, (unsigned long)detail);
}

void sim_boot(sim_model model) {
    memset(&kernel, 0, sizeof kernel);
    kernel.machine = machine_of(model);
    kernel.pid = SIM_PID;
    kernel.selected = &kernel.threads[0];
    for (int i = 0; i < SIM_THREADS; i++)
        kernel.threads[i].tid = i ? SIM_OTHER_PID + i - 1 : SIM_PID;
    sim = (sim_state){.paranoid = 2,
                      .watchdog = true,
                      .smt = kernel.machine.smt,
                      .user_rdpmc = true,
                      .user_time = true,
                      .turn_ns = 1000000,
                      .call_ns = 600,
                      .fail_count = 1,
                      .read_limit = INT_MAX,
                      .max_files = MAX_FILES,
                      .max_mappings = MAX_EVENTS,
                      .now = 5000000000,
                      .tid = SIM_PID};
    while (sim.core_types < SIM_CORE_TYPES && kernel.machine.cores[sim.core_types].name)
        sim.core_types++;
    forget_descriptors();
    forget_mappings();
    forget_events();
    make_files();
}

void sim_select(int index) {
    kernel.selected = &kernel.threads[index];
}

void sim_work(uint64_t ns, uint64_t instructions) {
    run(kernel.selected, SIM_WORK, ns, instructions);
}

void sim_exec(void) {
    thread *t = kernel.selected;
    for (int i = 0; i < t->event_count; i++)
        if (t->events[i]->attr.enable_on_exec && t->events[i]->state == OFF) t->events[i]->state = INACTIVE;
    switch_in(t);
}

void sim_sleep(uint64_t ns) {
    switch_thread(kernel.selected, ns, kernel.selected->core);
}

void sim_migrate(int core) {
    switch_thread(kernel.selected, 2000, core);
}

void sim_rival(int counters, bool pinned) {
    set_rival(kernel.selected, counters, pinned);
}

int sim_core_type(void) {
    return kernel.selected->core;
}

sim_tally sim_so_far(void) {
    return kernel.selected->tally;
}

void sim_fork(void) {
    kernel.forked = true;
    sim.tid = kernel.pid = SIM_PID + 1;
    fork_mappings();
}

void sim_disturb(unsigned kinds) {
    unsigned kind = 0;
    while (kinds && !(kind & kinds))
        kind = 1U << test_below(&sim.random, 4);
    if (kind == SIM_PREEMPT) sim_sleep(1000 + (uint64_t)test_below(&sim.random, 20000));
    if (kind == SIM_SLEEP) sim_sleep((uint64_t)test_below(&sim.random, 20000000));
    if (kind == SIM_MIGRATE) sim_migrate(sim.core_types ? test_below(&sim.random, sim.core_types) : 0);
    if (kind != SIM_RIVAL) return;
    int counters = test_below(&sim.random, 2) ? 0 : test_below(&sim.random, 10);
    sim_rival(counters, test_below(&sim.random, 2));
}

static void maybe_disturb(void) {
    if (sim.chaos && test_below(&sim.random, 100) < sim.chaos_percent) sim_disturb(sim.chaos);
}

// Without sim.overhead a hook's time passes in the kernel, so that user-mode counts are the work's alone.
void enter_hook(sim_hook hook) {
    if (sim.tid == kernel.threads[0].tid)
        run(&kernel.threads[0], sim.overhead ? SIM_LIBRARY : SIM_KERNEL, 10, 12);
    if (sim.before_hook) sim.before_hook(hook);
    maybe_disturb();
}

void leave_hook(void) {
    maybe_disturb();
}

uint64_t sim_clock(void) {
    enter_hook(SIM_AT_CLOCK);
    uint64_t now = sim.now;
    leave_hook();
    return now;
}

uint64_t sim_ticks(void) {
    enter_hook(SIM_AT_TICKS);
    uint64_t ticks = ticks_now();
    leave_hook();
    return ticks;
}

uint64_t sim_counter(uint32_t index) {
    sim.counter_reads++;
    enter_hook(SIM_AT_COUNTER);
    uint64_t value = read_counter(index);
    if (sim.after_rdpmc) sim.after_rdpmc();
    leave_hook();
    return value;
}

void sim_cpuid(uint32_t leaf, uint32_t regs[4]) {
    static const char *const vendors[] = {"GenuineIntel", "AuthenticAMD", "NotAnX86Chip"};
    const char *vendor = vendors[kernel.machine.maker];
    memset(regs, 0, 4 * sizeof *regs);
    if (leaf == 0) {
        regs[0] = 1;
        memcpy(&regs[1], vendor, 4);
        memcpy(&regs[3], vendor + 4, 4);
        memcpy(&regs[2], vendor + 8, 4);
    } else if (leaf == 1) {
        regs[0] = kernel.machine.signature;
        regs[2] = sim.core_types ? 0 : UINT32_C(1) << 31; // under a hypervisor
    } else {
        breach("this CPUID leaf is not simulated:", leaf);
    }
}
