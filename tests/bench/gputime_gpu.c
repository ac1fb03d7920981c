// On a real GPU: what timing costs a frame, and how well zone times follow the work. Built by `make gpu-rig`.
#include "gputime/real.h"

#define GPUTIME_IMPLEMENTATION
#include "gputime.h"

enum { ZONES = 20, FRAMES = 100, ROUNDS = 9, SIZES = 6 };
enum { UNTIMED, BEGIN_END, SPLIT, SPINNING, MODES };

static real_gpu gpu;
static gputime *gt;
static ID3D11Asynchronous *spin_disjoint, *spin_stamps[2 * ZONES];

// What tutorials do: read this frame's queries before starting the next.
static void spinning_frame(void) {
    D3D11_QUERY_DATA_TIMESTAMP_DISJOINT bracket;
    UINT64 ticks;
    ID3D11DeviceContext_Begin(gpu.context, spin_disjoint);
    for (int i = 0; i < ZONES; i++) {
        ID3D11DeviceContext_End(gpu.context, spin_stamps[2 * i]);
        real_work(&gpu, gpu.context, 1);
        ID3D11DeviceContext_End(gpu.context, spin_stamps[2 * i + 1]);
    }
    ID3D11DeviceContext_End(gpu.context, spin_disjoint);
    real_await(&gpu, spin_disjoint, &bracket, sizeof bracket);
    for (int i = 0; i < 2 * ZONES; i++)
        real_await(&gpu, spin_stamps[i], &ticks, sizeof ticks);
}

static void zoned_frame(gputime *handle, bool split) {
    gputime_begin_frame(handle);
    for (int i = 0; i < ZONES; i++) {
        char name[16];
        snprintf(name, sizeof name, "pass %d", i);
        if (split && i > 0)
            GPUTIME_SPLIT(handle, name);
        else
            GPUTIME_BEGIN(handle, name);
        real_work(&gpu, gpu.context, 1);
        if (!split || i == ZONES - 1) GPUTIME_END(handle, name);
    }
    gputime_end_frame(handle);
}

// Each frame starts with `cpu_ms` of the program's own work, which a GPU that is kept busy hides.
static double frame_ms(int mode, double cpu_ms) {
    real_finish(&gpu);
    double start = real_now_ms();
    for (int frame = 0; frame < FRAMES; frame++) {
        for (double until = real_now_ms() + cpu_ms; real_now_ms() < until;) {
        }
        if (mode == SPINNING)
            spinning_frame();
        else
            zoned_frame(mode == UNTIMED ? NULL : gt, mode == SPLIT);
        real_pace(&gpu);
    }
    real_finish(&gpu);
    double ms = (real_now_ms() - start) / FRAMES;
    gputime_drain(gt, 1000);
    return ms;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void measure_overhead(double cpu_ms) {
    static const char *const names[] = {"no timing", "gputime, BEGIN and END", "gputime, SPLIT",
                                        "spinning read"};
    double ms[MODES][ROUNDS];
    for (int round = 0; round < ROUNDS; round++)
        for (int mode = 0; mode < MODES; mode++)
            ms[mode][round] = frame_ms(mode, cpu_ms);
    printf("\nFrames of %d zones and %g ms of CPU work: median (least to most) of %d rounds of %d\n", ZONES,
           cpu_ms, ROUNDS, FRAMES);
    for (int mode = 0; mode < MODES; mode++) {
        qsort(ms[mode], ROUNDS, sizeof(double), ascending);
        printf("  %-24s %7.3f ms (%.3f to %.3f) %+7.2f%%\n", names[mode], ms[mode][ROUNDS / 2], ms[mode][0],
               ms[mode][ROUNDS - 1], 100 * (ms[mode][ROUNDS / 2] / ms[UNTIMED][ROUNDS / 2] - 1));
    }
}

// The least-squares slope of ms[i] against 2^i units.
static double slope(const double *ms) {
    double mean_units = ((1 << SIZES) - 1) / (double)SIZES, above = 0, below = 0;
    for (int i = 0; i < SIZES; i++) {
        above += ((1 << i) - mean_units) * ms[i];
        below += ((1 << i) - mean_units) * ((1 << i) - mean_units);
    }
    return above / below;
}

// Returns the wall time of a frame that is one zone of so many units.
static double run_uniform_frames(gputime *handle, int units) {
    real_finish(&gpu);
    double start = real_now_ms();
    for (int frame = 0; frame < FRAMES; frame++) {
        gputime_begin_frame(handle);
        GPUTIME_BEGIN(handle, "work");
        real_work(&gpu, gpu.context, units);
        GPUTIME_END(handle, "work");
        gputime_end_frame(handle);
        real_pace(&gpu);
    }
    real_finish(&gpu);
    return (real_now_ms() - start) / FRAMES;
}

// Wall time is taken with no timestamps, in two ways. A lone submission includes waking the GPU and the CPU.
static void measure_linearity(void) {
    double zone_ms[SIZES], stream_ms[SIZES], lone_ms[SIZES];
    for (int i = 0; i < SIZES; i++) {
        run_uniform_frames(gt, 1 << i);
        gputime_drain(gt, 10000);
        zone_ms[i] = gputime_get_stats(gt).zones[0].median_ms;
        stream_ms[i] = run_uniform_frames(NULL, 1 << i);
        lone_ms[i] = real_wall_ms(&gpu, 1 << i, 30);
    }
    const double zone = slope(zone_ms), stream = slope(stream_ms), lone = slope(lone_ms);
    printf("\nunits   zone ms   against units x slope   wall ms: in a stream      alone\n");
    for (int i = 0; i < SIZES; i++)
        printf("%5d %9.4f %+22.2f%% %22.4f %10.4f\n", 1 << i, zone_ms[i],
               100 * (zone_ms[i] / (1 << i) / zone - 1), stream_ms[i], lone_ms[i]);
    printf("slope %9.4f %46.4f %10.4f\n", zone, stream, lone);
    printf("%-39s %+21.2f%% %+9.2f%%\n", "the zones' slope against wall time's", 100 * (zone / stream - 1),
           100 * (zone / lone - 1));
}

int main(void) {
    gputime_error error;
    real_open(&gpu);
    real_calibrate(&gpu, 5.0 / ZONES);
    gt = gputime_create(&(gputime_desc){.context = gpu.context, .history_frames = FRAMES}, &error);
    if (!gt) return puts(error.message), 1;
    spin_disjoint = real_query(&gpu, D3D11_QUERY_TIMESTAMP_DISJOINT);
    for (int i = 0; i < 2 * ZONES; i++)
        spin_stamps[i] = real_query(&gpu, D3D11_QUERY_TIMESTAMP);

    measure_overhead(0);
    measure_overhead(4);
    measure_linearity();
    gputime_totals totals = gputime_get_totals(gt);
    printf("\n%.0f of %.0f timed frames were good\n", (double)totals.good, (double)totals.frames);
    gputime_destroy(gt);
    return totals.good != totals.frames;
}
