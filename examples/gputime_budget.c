// Times a compute kernel with no window, and fails if its median is over a budget: gputime_budget [MS]
//
//   cc -I.. gputime_budget.c -ld3d11 -ld3dcompiler
//   cl /I.. gputime_budget.c d3d11.lib d3dcompiler.lib
#include "d3d_setup.h"

#define GPUTIME_IMPLEMENTATION
#include "gputime.h"

enum { WARM_UP_RUNS = 3, RUNS = 21 };

int main(int argc, char **argv) {
    char *rest = NULL;
    double budget_ms = argc > 1 ? strtod(argv[1], &rest) : 100;
    if (budget_ms <= 0 || (rest && *rest)) {
        fprintf(stderr, "the budget must be a number of milliseconds, such as 2.5\n");
        return 2;
    }
    open_device_with_work();

    gputime_desc desc = {0};
    desc.context = immediate_context;
    desc.history_frames = RUNS;
    desc.max_zones = desc.max_pipeline_zones = 1;
    gputime_error error;
    gputime *gt = gputime_create(&desc, &error);
    if (!gt) {
        fprintf(stderr, "no GPU timing: %s\n", error.message);
        return 2;
    }

    for (int run = 0; run < WARM_UP_RUNS + RUNS; run++) {
        gputime_begin_frame(gt);
        GPUTIME_BEGIN(gt, "kernel");
        gputime_count_pipeline(gt);
        do_work(immediate_context, 4);
        GPUTIME_END(gt, "kernel");
        gputime_end_frame(gt);
        gputime_drain(gt, 10000); // a benchmark can afford to wait, and then skips no run
    }

    // A run that was not measured must not pass for a fast one.
    int verdict = 2;
    gputime_stats stats = gputime_get_stats(gt);
    if (stats.zone_count == 1 && stats.zones[0].frames > RUNS / 2) {
        const gputime_path *kernel = &stats.zones[0];
        verdict = kernel->median_ms > budget_ms;
        printf("%.0f threads: median %.3f ms, worst %.3f ms, %s the budget of %g ms\n",
               (double)kernel->pipeline->compute_invocations, kernel->median_ms, kernel->max_ms,
               verdict ? "over" : "within", budget_ms);
    } else {
        fprintf(stderr, "too few runs were measured:\n");
        gputime_report(gt, GPUTIME_TABLE, gputime_file(stderr));
    }
    gputime_destroy(gt);
    return verdict;
}
