// Frames on their way through the ring and the history: lag, skipping and flushing.
#include "fixture.h"

static void frame_holds_times_and_raw_ticks(void) {
    start();
    CHECK_EQ(gputime_begin_frame(gt), 0);
    draw(1);
    zone("shadows", 2.5);
    const gputime_frame *frame = end_and_settle();
    CHECK_EQ(frame->status, GPUTIME_OK);
    CHECK_NEAR(frame->ms, 3.5, 0);
    CHECK_EQ(frame->frequency, 1000000000);
    CHECK_EQ(frame->begin_ticks, gpu.counter.base + gpu.last_start);
    CHECK_EQ(frame->zones[0].begin_ticks, frame->begin_ticks + 1000000);
    CHECK_EQ(frame->zones[0].end_ticks, frame->begin_ticks + 3500000);
    CHECK_STR(outline(frame), "shadows=2.5");
    CHECK_EQ(gputime_begin_frame(gt), 1);
}

static void frame_is_delivered_as_soon_as_it_is_ready(void) {
    gpu.latency = 0;
    start();
    present_frames(1, 1);
    CHECK_STR(take_frames(0), "");
    present_frames(1, 1);
    CHECK_STR(take_frames(0), "o");
}

static void late_timestamps_hold_the_frame_back(void) {
    gpu.latency = 0;
    gpu.delay[D3D11_QUERY_TIMESTAMP] = 5 * MS / 2;
    start();
    present_frames(4, 1);
    CHECK_STR(take_frames(0), "");
    present_frames(1, 1);
    CHECK_STR(outline(gputime_frame_at(gt, 0)), "draw=1");
    CHECK_STR(take_frames(0), "o");
}

static void late_disjoint_query_holds_the_frame_back(void) {
    gpu.latency = 0;
    gpu.delay[D3D11_QUERY_TIMESTAMP_DISJOINT] = MS / 2;
    start();
    present_frames(2, 1);
    CHECK_STR(take_frames(0), "");
    present_frames(1, 1);
    CHECK_STR(take_frames(0), "o");
}

static void unready_query_never_yields_its_previous_answer(void) {
    desc.ring_frames = 1;
    start();
    submit_frame(1);
    settle();
    gpu.hung = true;
    present_frames(1, 2);
    CHECK(!gputime_drain(gt, 5));
    CHECK_STR(take_frames(0), "o");
    gpu.hung = false;
    CHECK_STR(outline(settle()), "draw=2");
}

static void full_ring_skips_new_frames(void) {
    desc.ring_frames = 3;
    start();
    gpu.hung = true;
    present_frames(3, 1);
    uint64_t stamps = gpu.stamps;
    present_frames(4, 1);
    CHECK_EQ(gpu.stamps, stamps);
    CHECK_STR(take_frames(0), "");
    gpu.hung = false;
    present_frames(3, 1);
    CHECK_EQ(fake.waits, 0);
    settle();
    CHECK_STR(take_frames(0), "ooossssooo");
    CHECK_EQ(gputime_get_totals(gt).skipped, 4);
    CHECK_EQ(gputime_get_totals(gt).dropped_zones, 0);
}

static void ring_that_just_holds_the_lag_neither_skips_nor_flushes(void) {
    for (gpu.latency = 0; gpu.latency <= 3; gpu.latency++) {
        desc.ring_frames = gpu.latency + 1;
        start();
        gpu.flushes = 0;
        present_frames(50, 1);
        CHECK_EQ(gputime_get_totals(gt).skipped, 0);
        CHECK_EQ(gpu.flushes, 0);
        settle();
        stop();
    }
}

static void long_run_of_skips_pushes_nothing_out(void) {
    desc.ring_frames = 2;
    desc.history_frames = 4;
    gpu.latency = 0;
    start();
    present_frames(2, 1);
    settle();
    gpu.hung = true;
    present_frames(100002, 1);
    gpu.hung = false;
    settle();
    CHECK_EQ(gputime_frame_at(gt, 3)->index, 0);
    uint64_t count = 0;
    for (const gputime_frame *frame; (frame = gputime_next_frame(gt)); count++) {
        CHECK_EQ(frame->index, count);
        CHECK_EQ(frame->status, count < 4 ? GPUTIME_OK : GPUTIME_SKIPPED);
        CHECK(count < 4 || (isnan(frame->ms) && frame->zone_count == 0));
    }
    CHECK_EQ(count, 100004);
    CHECK_EQ(gputime_get_totals(gt).missed, 0);
}

static void history_shorter_than_the_ring_loses_no_frame(void) {
    desc.history_frames = 1;
    start();
    gpu.hung = true;
    present_frames(9, 1);
    gpu.hung = false;
    settle();
    CHECK_STR(take_frames(0), "oooooooos");
    CHECK(gputime_frame_at(gt, 0) && !gputime_frame_at(gt, 1));
}

static void drain_between_two_reads_loses_no_frame(void) {
    desc.history_frames = 1;
    desc.ring_frames = 2;
    desc.flush = GPUTIME_FLUSH_EVERY_FRAME;
    start();
    submit_frame(1);
    submit_frame(1);
    CHECK_STR(take_frames(0), "");
    settle();
    submit_frame(0);
    CHECK_STR(take_frames(0), "ooo");
}

static void reader_who_falls_behind_learns_how_far(void) {
    desc.history_frames = 10;
    start();
    present_frames(25, 1);
    settle();
    CHECK_EQ(gputime_get_totals(gt).missed, 15);
    CHECK_STR(take_frames(15), "oooooooooo");
}

static void frame_at_consumes_nothing(void) {
    start();
    CHECK(!gputime_frame_at(gt, 0));
    present_frames(3, 1);
    settle();
    CHECK_EQ(gputime_frame_at(gt, 0)->index, 2);
    CHECK_STR(take_frames(0), "ooo");
    CHECK_EQ(gputime_frame_at(gt, 2)->index, 0);
    CHECK(!gputime_frame_at(gt, 3) && !gputime_frame_at(gt, -1));
}

static void oldest_frame_stays_valid_while_the_next_is_recorded(void) {
    desc.history_frames = desc.ring_frames = 4;
    gpu.latency = 2;
    start();
    present_frames(20, 1);
    const gputime_frame *oldest = gputime_frame_at(gt, 3);
    uint64_t index = oldest->index;
    gputime_begin_frame(gt);
    zone("other", 2);
    CHECK_EQ(oldest->index, index);
    CHECK_STR(outline(oldest), "draw=1");
}

static void oldest_frame_stays_valid_when_begin_frame_collects(void) {
    desc.ring_frames = 1;
    desc.history_frames = 2;
    gpu.latency = 0;
    start();
    present_frames(10, 1);
    const gputime_frame *oldest = gputime_frame_at(gt, 1);
    CHECK_EQ(oldest->index, 7);
    gputime_begin_frame(gt);
    CHECK_EQ(gputime_frame_at(gt, 0)->index, 9);
    CHECK_EQ(oldest->index, 7);
}

static void presenting_program_gets_no_flush(void) {
    gpu.delay[D3D11_QUERY_TIMESTAMP] = MS / 2;
    start();
    present_frames(200, 1);
    CHECK_EQ(gpu.flushes, 0);
    CHECK_EQ(gputime_get_totals(gt).good, 195);
}

static void program_that_never_presents_gets_its_frames(void) {
    for (desc.ring_frames = 1; desc.ring_frames <= 16; desc.ring_frames *= 2) {
        start();
        for (int i = 0; i < 100; i++) {
            submit_frame(0.1);
            fake_pass(2 * MS);
        }
        CHECK(gputime_get_totals(gt).good >= 49);
        CHECK(desc.ring_frames < 8 || gputime_get_totals(gt).skipped == 0);
        stop();
    }
}

static void flush_never_leaves_it_to_drain(void) {
    desc.flush = GPUTIME_FLUSH_NEVER;
    start();
    for (int i = 0; i < 20; i++)
        submit_frame(1);
    CHECK_EQ(gpu.flushes, 0);
    CHECK(gputime_drain(gt, 100));
    CHECK_EQ(gputime_get_totals(gt).good, 8);
}

static void flush_every_frame_flushes_once_a_frame(void) {
    desc.flush = GPUTIME_FLUSH_EVERY_FRAME;
    start();
    present_frames(20, 1);
    CHECK_EQ(gpu.flushes, 20);
}

static void drain_waits_no_longer_than_it_is_told(void) {
    start();
    submit_frame(150);
    uint64_t before = fake_now();
    CHECK(!gputime_drain(gt, 0) && !gputime_drain(gt, -5));
    CHECK_EQ(fake_now(), before);
    CHECK(!gputime_drain(gt, 100));
    CHECK_NEAR(fake_now() - before, 100 * MS, 20000);
    CHECK_EQ(gputime_get_totals(gt).in_flight, 1);
    CHECK(gputime_drain(gt, 100));
    CHECK_STR(take_frames(0), "o");
}

static void drain_inside_a_frame_leaves_that_frame_open(void) {
    start();
    submit_frame(1);
    gputime_begin_frame(gt);
    CHECK(gputime_drain(gt, 100));
    CHECK_STR(take_frames(0), "o");
    zone("after", 2);
    CHECK_STR(outline(end_and_settle()), "after=2");
}

static void engine_can_keep_its_own_disjoint_query(void) {
    const D3D11_QUERY_DESC kind = {D3D11_QUERY_TIMESTAMP_DISJOINT, 0};
    ID3D11Query *own;
    fake_create_query(&gpu.com, &kind, &own);
    start();
    fake_begin(desc.context, (ID3D11Asynchronous *)own);
    submit_frame(1);
    fake_end(desc.context, (ID3D11Asynchronous *)own);
    fake_release_query(own);
    CHECK_STR(outline(settle()), "draw=1");
}

int main(int argc, char **argv) {
    test_init(argc, argv);
    RUN_ON_FAKE(frame_holds_times_and_raw_ticks);
    RUN_ON_FAKE(frame_is_delivered_as_soon_as_it_is_ready);
    RUN_ON_FAKE(late_timestamps_hold_the_frame_back);
    RUN_ON_FAKE(late_disjoint_query_holds_the_frame_back);
    RUN_ON_FAKE(unready_query_never_yields_its_previous_answer);
    RUN_ON_FAKE(full_ring_skips_new_frames);
    RUN_ON_FAKE(ring_that_just_holds_the_lag_neither_skips_nor_flushes);
    RUN_ON_FAKE(long_run_of_skips_pushes_nothing_out);
    RUN_ON_FAKE(history_shorter_than_the_ring_loses_no_frame);
    RUN_ON_FAKE(drain_between_two_reads_loses_no_frame);
    RUN_ON_FAKE(reader_who_falls_behind_learns_how_far);
    RUN_ON_FAKE(frame_at_consumes_nothing);
    RUN_ON_FAKE(oldest_frame_stays_valid_while_the_next_is_recorded);
    RUN_ON_FAKE(oldest_frame_stays_valid_when_begin_frame_collects);
    RUN_ON_FAKE(presenting_program_gets_no_flush);
    RUN_ON_FAKE(program_that_never_presents_gets_its_frames);
    RUN_ON_FAKE(flush_never_leaves_it_to_drain);
    RUN_ON_FAKE(flush_every_frame_flushes_once_a_frame);
    RUN_ON_FAKE(drain_waits_no_longer_than_it_is_told);
    RUN_ON_FAKE(drain_inside_a_frame_leaves_that_frame_open);
    RUN_ON_FAKE(engine_can_keep_its_own_disjoint_query);
    return test_exit();
}
