// Statistics for each path.
#include "fixture.h"

static void statistics_match_known_values(void) {
    start();
    for (int i = 0; i < 100; i++) // 1 to 100 ms, out of order
        present_frames(1, i * 37 % 100 + 1);
    settle();
    gputime_stats stats = gputime_get_stats(gt);
    const gputime_path *path = &stats.zones[0];
    CHECK(stats.zone_count == 1 && path->status == GPUTIME_OK && path->frames == 100);
    CHECK_NEAR(path->last_ms, 64, 0);
    CHECK_NEAR(path->mean_ms, 50.5, 1e-9);
    CHECK_NEAR(path->min_ms, 1, 0);
    CHECK_NEAR(path->max_ms, 100, 0);
    CHECK_EQ(path->max_frame_index, 27);
    CHECK_NEAR(path->median_ms, 50.5, 0);
    CHECK_NEAR(path->p95_ms, 95, 0);
    CHECK_NEAR(path->p99_ms, 99, 0);
    CHECK(isnan(path->cpu_ms));
    CHECK_NEAR(stats.frame.p95_ms, 95, 0);
    CHECK_NEAR(stats.frame.self_ms, 0, 0);
}

static void statistics_cover_only_the_history(void) {
    desc.history_frames = 3;
    start();
    CHECK_EQ(gputime_get_stats(gt).frame.status, GPUTIME_NONE);
    for (int i = 10; i > 0; i--)
        present_frames(1, i);
    settle();
    const gputime_path *path = gputime_get_stats(gt).zones;
    CHECK_EQ(path->frames, 3);
    CHECK_NEAR(path->median_ms, 2, 0);
    CHECK_NEAR(path->p95_ms, 3, 0);
}

static void draw_pass(const char *pass, const char *part, int parts) {
    GPUTIME_SCOPE(gt, pass);
    draw(1);
    for (int i = 0; i < parts; i++)
        zone(part, 2);
}

static void one_name_under_two_parents_is_two_paths(void) {
    start();
    gputime_begin_frame(gt);
    draw_pass("shadows", "trees", 1);
    draw_pass("main", "mesh", 1);
    end_and_settle();
    gputime_begin_frame(gt);
    draw_pass("shadows", "mesh", 3);
    draw_pass("main", "mesh", 4);
    end_and_settle();
    static const struct {
        const char *name;
        int depth, parent, frames;
        double calls, mean_ms, self_ms;
    } want[] = {{"shadows", 0, -1, 2, 1, 5, 1},
                {"mesh", 1, 0, 1, 3, 6, 6},
                {"trees", 1, 0, 1, 1, 2, 2},
                {"main", 0, -1, 2, 1, 6, 1},
                {"mesh", 1, 3, 2, 2.5, 5, 5}};
    gputime_stats stats = gputime_get_stats(gt);
    CHECK_EQ(stats.zone_count, 5);
    for (int i = 0; i < 5; i++) {
        const gputime_path *path = &stats.zones[i];
        CHECK_STR(path->name, want[i].name);
        CHECK(path->depth == want[i].depth && path->parent == want[i].parent &&
              path->frames == want[i].frames);
        CHECK_NEAR(path->calls, want[i].calls, 0);
        CHECK_NEAR(path->mean_ms, want[i].mean_ms, 0);
        CHECK_NEAR(path->self_ms, want[i].self_ms, 0);
    }
}

static void partly_measured_frame_gives_no_sample(void) {
    start();
    gputime_begin_frame(gt);
    zone("a", 5);
    gpu.counter.base += 100 * MS;
    zone("a", 1);
    gpu.counter.base -= 100 * MS;
    end_and_settle();
    const gputime_path *path = gputime_get_stats(gt).zones;
    CHECK(path->status == GPUTIME_INVALID && path->frames == 0 && isnan(path->mean_ms));
    CHECK_HAS(report(GPUTIME_TABLE), "-       -  invalid\n");
    gputime_begin_frame(gt);
    GPUTIME_BEGIN(gt, "a");
    draw(2);
    end_and_settle();
    path = gputime_get_stats(gt).zones;
    CHECK(path->status == GPUTIME_UNCLOSED && path->frames == 1);
    CHECK_NEAR(path->mean_ms, 2, 0);
}

static void old_paths_that_find_no_room_are_counted(void) {
    static const char *const names[] = {"a", "b", "c"};
    desc.max_names = desc.max_zones = 3;
    start();
    for (int i = 0; i < 3; i++) {
        gputime_begin_frame(gt);
        GPUTIME_BEGIN(gt, names[i]);
        draw_pass("a", "b", 1);
        end_and_settle();
    }
    gputime_stats stats = gputime_get_stats(gt);
    CHECK_EQ(stats.zone_count, 6);
    CHECK_EQ(stats.unlisted_zones, 3);
    CHECK_STR(stats.zones[0].name, "c");
    CHECK_HAS(report(GPUTIME_TABLE), "Unlisted zones: 3");
}

int main(int argc, char **argv) {
    test_init(argc, argv);
    RUN_ON_FAKE(statistics_match_known_values);
    RUN_ON_FAKE(statistics_cover_only_the_history);
    RUN_ON_FAKE(one_name_under_two_parents_is_two_paths);
    RUN_ON_FAKE(partly_measured_frame_gives_no_sample);
    RUN_ON_FAKE(old_paths_that_find_no_room_are_counted);
    return test_exit();
}
