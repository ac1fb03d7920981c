// Bad data from the GPU, failed calls, device loss and pausing.
#include "fixture.h"

// Runs a frame that `counter` spoils between two good ones.
static void check_spoilt_frame(fake_counter counter, gputime_status status) {
    const fake_counter good = gpu.counter;
    start();
    present_frames(1, 1);
    gpu.counter = counter;
    present_frames(1, 50);
    const gputime_frame *frame = settle();
    CHECK_EQ(frame->status, status);
    CHECK_EQ(frame->zones[0].status, status);
    CHECK(isnan(frame->ms) && isnan(frame->zones[0].ms));
    CHECK_EQ(gputime_get(gt, "draw").frame_index, 0);
    gpu.counter = good;
    present_frames(1, 3);
    settle();
    gputime_totals totals = gputime_get_totals(gt);
    CHECK_EQ(totals.good, 2);
    CHECK_EQ(status == GPUTIME_DISJOINT ? totals.disjoint : totals.invalid, 1);
    CHECK_NEAR(gputime_get_stats(gt).zones[0].mean_ms, 2, 0);
}

static void disjoint_frame_has_ticks_and_no_time(void) {
    check_spoilt_frame((fake_counter){.frequency = 1000000000, .disjoint = true}, GPUTIME_DISJOINT);
    const gputime_zone *zones = gputime_frame_at(gt, 1)->zones;
    CHECK_EQ(zones[0].end_ticks - zones[0].begin_ticks, 50 * MS);
}

static void zero_frequency_is_invalid(void) {
    check_spoilt_frame((fake_counter){.base = 5}, GPUTIME_INVALID);
}

static void all_zero_stamps_are_invalid(void) {
    check_spoilt_frame((fake_counter){.frequency = 1000000000, .stuck = true}, GPUTIME_INVALID);
}

static void unwritten_first_stamp_is_invalid(void) {
    start();
    gpu.counter = (fake_counter){.frequency = 1000000000, .stuck = true};
    gputime_begin_frame(gt);
    gpu.counter.stuck = false;
    zone("draw", 1);
    CHECK_EQ(end_and_settle()->status, GPUTIME_INVALID);
}

static void frame_that_ends_before_it_begins_is_invalid(void) {
    gpu.counter.frequency = UINT64_MAX / 16; // so that the wrapped span looks like a few seconds
    gpu.counter.stuck = true;
    start();
    gputime_begin_frame(gt);
    gpu.counter.base -= 1;
    CHECK_EQ(end_and_settle()->status, GPUTIME_INVALID);
}

static void frame_of_hours_is_invalid(void) {
    start();
    gputime_begin_frame(gt);
    gpu.counter.base += (uint64_t)1 << 60;
    CHECK_EQ(end_and_settle()->status, GPUTIME_INVALID);
}

static void impossible_zone_spoils_no_other(void) {
    start();
    gputime_begin_frame(gt);
    zone("before", 4);
    GPUTIME_BEGIN(gt, "backwards");
    gpu.counter.base -= MS;
    GPUTIME_END(gt, "backwards");
    gpu.counter.base += 100 * MS;
    zone("outside", 1);
    gpu.counter.base -= 99 * MS;
    zone("after", 2);
    CHECK_STR(outline(end_and_settle()), "before=4 backwards(invalid) outside(invalid) after=2");
    CHECK_EQ(gputime_get(gt, "backwards").status, GPUTIME_INVALID);
    CHECK(isnan(gputime_get(gt, "backwards").ms));
}

static void zone_that_outlasts_its_parent_is_invalid(void) {
    start();
    gputime_begin_frame(gt);
    GPUTIME_BEGIN(gt, "parent");
    gpu.counter.base += 2 * MS;
    zone("child", 1);
    gpu.counter.base -= 2 * MS;
    GPUTIME_END(gt, "parent");
    draw(9);
    CHECK_STR(outline(end_and_settle()), "parent=1 .child(invalid)");
}

static void each_frame_uses_its_own_frequency(void) {
    static const uint64_t frequencies[] = {19200000, 1000000000, 27000001, 3000000000u, 12000048};
    start();
    for (int i = 0; i < 5; i++) {
        gpu.counter.frequency = frequencies[i];
        present_frames(1, 2);
    }
    settle();
    for (int i = 0; i < 5; i++) {
        const gputime_frame *frame = gputime_next_frame(gt);
        CHECK_EQ(frame->frequency, frequencies[i]);
        CHECK_NEAR(frame->zones[0].ms, 2, 1e-4);
    }
}

static void ticks_keep_their_precision_across_the_64_bit_wrap(void) {
    gpu.counter.base = 0 - fake_now() - 2;
    start();
    submit_frame(0.000005);
    const gputime_frame *frame = settle();
    CHECK(frame->zones[0].begin_ticks == UINT64_MAX - 1);
    CHECK_STR(outline(frame), "draw=5e-06");
}

static void each_failed_read_costs_one_frame(void) {
    desc.max_zones = desc.max_pipeline_zones = 1;
    gpu.failure = E_FAIL;
    for (int call = 1; call <= 6; call++) { // the disjoint query, four stamps and the pipeline query
        start();
        gputime_begin_frame(gt);
        GPUTIME_BEGIN(gt, "counted");
        gputime_count_pipeline(gt);
        gputime_end_frame(gt);
        fake_present(&gpu);
        gpu.fail_in = call;
        CHECK(!settle()->zones[0].pipeline);
        present_frames(9, 1);
        settle();
        CHECK_STR(take_frames(0), "iooooooooo");
        stop();
    }
}

static void stamps_are_left_alone_while_their_frame_runs(void) {
    gpu.racy = true;
    start();
    present_frames(20, 1);
    settle();
    CHECK_EQ(gputime_get_totals(gt).good, 20);
}

static void stamp_that_answers_zero_gets_a_second_chance(void) {
    gpu.zero_once = true;
    start();
    submit_frame(1);
    CHECK_STR(outline(settle()), "draw=1");
}

static void stuck_stamp_does_not_stop_timing_for_good(void) {
    for (uint64_t stamp = 1; stamp <= 4; stamp++) {
        gpu.wedged_stamp = gpu.stamps + stamp;
        start();
        present_frames(120, 16);
        settle();
        const char *statuses = take_frames(0);
        CHECK(strncmp(statuses, "iooooooos", 9) == 0);
        CHECK_STR(statuses + 90, "oooooooooooooooooooooooooooooo");
        stop();
    }
}

static void stamp_that_is_overtaken_for_a_moment_is_not_written_off(void) {
    gpu.wedged_stamp = 2;
    start();
    present_frames(100, 1);
    gpu.wedged_stamp = 0;
    settle();
    CHECK(strncmp(take_frames(0), "oooooooos", 9) == 0);
}

static void drain_writes_off_a_stuck_stamp_but_not_a_slow_frame(void) {
    gpu.wedged_stamp = 2;
    start();
    submit_frame(1);
    submit_frame(900);
    CHECK(gputime_drain(gt, 2000));
    CHECK_STR(take_frames(0), "io");
}

static void check_removal(fake_removal removal) {
    gpu.latency = 0;
    start();
    present_frames(3, 1);
    gpu.removal = removal;
    present_frames(6, 1);
    CHECK_STR(take_frames(0), "oolllllll");
    uint64_t calls = gpu.calls;
    present_frames(500, 1);
    CHECK(gputime_drain(gt, 1000));
    CHECK_EQ(gpu.calls, calls);
    CHECK_EQ(gputime_get_totals(gt).device_lost, 507);
    CHECK_NEAR(gputime_get(gt, "draw").ms, 1, 0);
    stop();
    CHECK_EQ(fake.waits, 0);
}

static void removal_that_fails_reads_stops_all_calls(void) {
    check_removal(FAKE_FAILS);
}

static void removal_that_never_answers_stops_all_calls(void) {
    check_removal(FAKE_HANGS);
}

static void removal_that_answers_zeros_stops_all_calls(void) {
    check_removal(FAKE_GIVES_ZEROS);
}

static void drain_notices_removal_at_once(void) {
    start();
    submit_frame(1);
    gpu.removal = FAKE_HANGS;
    CHECK(!gputime_drain(gt, 60000));
    CHECK_EQ(fake.waits, 0);
    CHECK_STR(outline(gputime_frame_at(gt, 0)), "draw(device lost)");
}

static void handle_carries_on_with_a_new_device(void) {
    static fake_gpu second;
    fake_init(&second);
    desc.ring_frames = 2;
    start();
    submit_frame(1);
    settle();
    gpu.hung = true;
    present_frames(4, 1);
    CHECK(gputime_set_context(gt, NULL, NULL));
    CHECK_EQ(gpu.queries + gpu.references, 0);
    present_frames(2, 1);
    CHECK(gputime_set_context(gt, &second.immediate.com, NULL));
    CHECK_EQ(gputime_begin_frame(gt), 7);
    fake_draw(&second.immediate, 3 * MS);
    CHECK_NEAR(end_and_settle()->ms, 3, 0);
    CHECK_STR(take_frames(0), "ollssllo");
    stop();
    CHECK_EQ(second.queries + second.references, 0);
}

static void unusable_new_device_leaves_the_handle_safe(void) {
    gputime_error error;
    start();
    gputime_begin_frame(gt);
    CHECK(!gputime_set_context(gt, desc.context, &error));
    CHECK_HAS(error.message, "a frame is open");
    end_and_settle();
    gpu.fail_in = 100;
    gpu.failure = E_OUTOFMEMORY;
    CHECK(!gputime_set_context(gt, desc.context, &error));
    CHECK_EQ(error.code, GPUTIME_ERROR_MEMORY);
    CHECK_EQ(gpu.queries, 0);
    present_frames(1, 1);
    CHECK(gputime_set_context(gt, desc.context, &error));
    CHECK_EQ(error.code, GPUTIME_ERROR_NONE);
    present_frames(1, 1);
    settle();
    CHECK_STR(take_frames(0), "olo");
}

static void pause_makes_no_call_and_loses_no_frame(void) {
    desc.annotations = desc.cpu_times = true;
    desc.max_pipeline_zones = 1;
    desc.flush = GPUTIME_FLUSH_EVERY_FRAME;
    start();
    gputime_begin_frame(gt);
    GPUTIME_BEGIN(gt, "across");
    gputime_set_paused(gt, true);
    draw(2);
    GPUTIME_END(gt, "across");
    gputime_end_frame(gt);
    uint64_t calls = gpu.calls, clock_reads = fake.clock_reads;
    for (int i = 0; i < 300; i++) {
        CHECK(gputime_begin_frame(gt) == UINT64_MAX);
        GPUTIME_SCOPE(gt, "a");
        GPUTIME_SPLIT(gt, "b");
        gputime_count_pipeline(gt);
        gputime_set_paused(gt, i < 299);
        zone("c", 1);
        gputime_end_frame(gt);
    }
    CHECK_EQ(gpu.calls, calls);
    CHECK_EQ(fake.clock_reads, clock_reads);
    submit_frame(1);
    settle();
    CHECK_STR(outline(gputime_frame_at(gt, 1)), "across=2");
    CHECK_STR(take_frames(0), "oo");
    CHECK_EQ(gputime_get_totals(gt).misuses, 0);
}

int main(int argc, char **argv) {
    test_init(argc, argv);
    RUN_ON_FAKE(disjoint_frame_has_ticks_and_no_time);
    RUN_ON_FAKE(zero_frequency_is_invalid);
    RUN_ON_FAKE(all_zero_stamps_are_invalid);
    RUN_ON_FAKE(unwritten_first_stamp_is_invalid);
    RUN_ON_FAKE(frame_that_ends_before_it_begins_is_invalid);
    RUN_ON_FAKE(frame_of_hours_is_invalid);
    RUN_ON_FAKE(impossible_zone_spoils_no_other);
    RUN_ON_FAKE(zone_that_outlasts_its_parent_is_invalid);
    RUN_ON_FAKE(each_frame_uses_its_own_frequency);
    RUN_ON_FAKE(ticks_keep_their_precision_across_the_64_bit_wrap);
    RUN_ON_FAKE(each_failed_read_costs_one_frame);
    RUN_ON_FAKE(stamps_are_left_alone_while_their_frame_runs);
    RUN_ON_FAKE(stamp_that_answers_zero_gets_a_second_chance);
    RUN_ON_FAKE(stuck_stamp_does_not_stop_timing_for_good);
    RUN_ON_FAKE(stamp_that_is_overtaken_for_a_moment_is_not_written_off);
    RUN_ON_FAKE(drain_writes_off_a_stuck_stamp_but_not_a_slow_frame);
    RUN_ON_FAKE(removal_that_fails_reads_stops_all_calls);
    RUN_ON_FAKE(removal_that_never_answers_stops_all_calls);
    RUN_ON_FAKE(removal_that_answers_zeros_stops_all_calls);
    RUN_ON_FAKE(drain_notices_removal_at_once);
    RUN_ON_FAKE(handle_carries_on_with_a_new_device);
    RUN_ON_FAKE(unusable_new_device_leaves_the_handle_safe);
    RUN_ON_FAKE(pause_makes_no_call_and_loses_no_frame);
    return test_exit();
}
