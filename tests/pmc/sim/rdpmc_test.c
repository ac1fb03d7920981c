// The CPU's own rdpmc and rdtsc, in optimised code. Both are made to fault, and a signal handler answers them
// from the simulated machine. The trap flag lets a context switch fall after any instruction.
#define _GNU_SOURCE
#include "rig.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <ucontext.h>
#include <x86intrin.h>

enum { TRAP_FLAG = 0x100, RDTSC = 0x31, RDPMC = 0x33 };

static volatile long faults, steps_to_go;
static volatile int next_core;
static const char *why_not;

static void after_instruction(greg_t *registers) {
    if (!(registers[REG_EFL] & TRAP_FLAG) || steps_to_go-- > 0) return;
    registers[REG_EFL] &= ~TRAP_FLAG;
    sim_migrate(next_core);
}

static void on_signal(int number, siginfo_t *info, void *context) {
    greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
    const unsigned char *code = (const unsigned char *)registers[REG_RIP];
    if (number == SIGSEGV && info->si_code == SI_KERNEL && memcmp(code, "\x0f\x01\xf9", 3) == 0) {
        registers[REG_RIP] += 3; // rdtscp, from the clock that the sanitizer's allocator reads
    } else if (number == SIGSEGV) {
        if (info->si_code != SI_KERNEL || code[0] != 0x0f || (code[1] != RDTSC && code[1] != RDPMC)) abort();
        uint64_t value = code[1] == RDTSC ? sim_ticks() : sim_counter((uint32_t)registers[REG_RCX]);
        registers[REG_RAX] = (greg_t)(value & UINT32_MAX);
        registers[REG_RDX] = (greg_t)(value >> 32);
        registers[REG_RIP] += 2;
        faults++;
    }
    after_instruction(registers);
}

static void take_over_the_instructions(void) {
    struct sigaction action = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO};
    sigaction(SIGSEGV, &action, NULL);
    sigaction(SIGTRAP, &action, NULL);
    sim_boot(SIM_SKYLAKE);
    __asm__ __volatile__("rdpmc" : : "c"(0) : "rax", "rdx", "memory");
    if (!faults) why_not = "rdpmc does not fault here, since the PMU's rdpmc file in sysfs is 2";
    if (prctl(PR_SET_TSC, PR_TSC_SIGSEGV) != 0) why_not = "this kernel cannot make rdtsc fault";
    sim_boot(SIM_SKYLAKE);
}

static void counts_come_from_the_real_instruction(void) {
    if (why_not) SKIP(why_not);
    CHECK(open_list("ipc, branches"));
    measure(US);
    long calls = sim.calls, reads = sim.counter_reads;
    measure(5000 * MS);
    CHECK_EXACT("instructions", 10000 * MS);
    CHECK_EXACT("cycles", 15000 * MS);
    CHECK_EXACT("branches", truth(SIM_BRANCHES));
    CHECK_NEAR(get("cycles").running_ns, 5000 * MS, US);
    CHECK_EQ(sim.counter_reads - reads, 6);
    CHECK_EQ(sim.calls, calls);
}

// Returns whether the switch came before the call had returned.
__attribute__((noinline)) static bool switch_during(bool starting, long steps) {
    steps_to_go = steps;
    __writeeflags(__readeflags() | TRAP_FLAG);
    if (starting)
        pmc_start(p);
    else
        counts = pmc_stop(p);
    __writeeflags(__readeflags() & ~(uint64_t)TRAP_FLAG);
    return steps_to_go < 0;
}

static void switch_after_each_instruction(bool starting, int from, int to) {
    const long stride = from == to ? 1 : 7; // a trap is slow, and the hybrid path is long
    next_core = to;
    long steps = 0;
    for (bool inside = true; inside; steps += stride) {
        sim_migrate(from);
        measure(US);
        measure(US);
        if (starting)
            inside = switch_during(true, steps);
        else
            pmc_start(p);
        work(US);
        if (starting)
            counts = pmc_stop(p);
        else
            inside = switch_during(false, steps);
        CHECK_EXACT("instructions", 2 * US);
        CHECK_NEAR(get("instructions").running_ns, US, 20 * US);
    }
    CHECK(steps > 30);
}

static void a_switch_after_any_instruction_changes_nothing(void) {
    if (why_not) SKIP(why_not);
    CHECK(open_list("ipc"));
    for (int starting = 0; starting < 2; starting++)
        switch_after_each_instruction(starting, SIM_CORE, sim.core_types - 1);
}

int main(int argc, char **argv) {
    test_init(argc, argv);
    take_over_the_instructions();
    RUN_ON_ALL(SIM_SANDY_BRIDGE, SIM_ARROW_LAKE, counts_come_from_the_real_instruction);
    RUN_ON_ALL(SIM_ZEN4, SIM_ALDER_LAKE, a_switch_after_any_instruction_changes_nothing);
    prctl(PR_SET_TSC, PR_TSC_ENABLE);
    return test_exit();
}
