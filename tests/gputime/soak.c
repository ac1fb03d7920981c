// Long runs, built with optimisation and without sanitizers so that the process's memory is the library's.
#include <malloc.h>

#include "fixture.h"
#include "own_memory.h"

static void full_frames_touch_no_new_page(void) {
    char name[GPUTIME_MAX_NAME + 1];
    start();
    snprintf(name, sizeof name, "%0127d", 0);
    present_frames(10, 1); // for the fake's own pages
    const long memory = own_memory_kib();
    for (int frame = 0; frame < 200; frame++) {
        gputime_begin_frame(gt);
        for (int i = 0; i < 256; i++) {
            snprintf(name, sizeof name, "%0127d", (frame * 256 + i) % 1023);
            zone(name, 0.01);
        }
        gputime_end_frame(gt);
        fake_present(&gpu);
    }
    CHECK(memory > 0);
    CHECK_EQ(own_memory_kib(), memory);
    CHECK_EQ(gputime_get_totals(gt).dropped_zones, 0);
}

static void ten_million_frames_run_in_flat_memory(void) {
    static fake_context deferred;
    uint64_t right = 0;
    desc.cpu_times = true;
    start();
    gputime *child = make_child(&deferred, 0, 0);
    size_t heap = mallinfo2().uordblks;
    long memory = 0;
    for (int i = 0; i < 10000000; i++) {
        if (i == 1000) memory = own_memory_kib();
        gputime_begin_frame(gt);
        zone("draw", 1);
        if (i % 16 == 0) {
            recording recorded = record_list(child, &deferred, "list", 1);
            execute(child, &recorded);
        }
        gputime_end_frame(gt);
        fake_present(&gpu);
        for (const gputime_frame *frame; (frame = gputime_next_frame(gt));)
            right += frame->index == right && frame->zones[0].ms == 1;
    }
    CHECK(memory > 0);
    CHECK_EQ(own_memory_kib(), memory);
    CHECK_EQ(mallinfo2().uordblks, heap);
    CHECK_EQ(right + gputime_get_totals(gt).in_flight, 10000000);
    gputime_destroy(child);
}

int main(int argc, char **argv) {
    test_init(argc, argv);
    RUN_ON_FAKE(full_frames_touch_no_new_page);
    RUN_ON_FAKE(ten_million_frames_run_in_flat_memory);
    return test_exit();
}
