// Nesting, names, limits and misuse.
#include "fixture.h"

static const char *name_of_length(size_t length, char last) {
    static char name[400];
    memset(name, 'n', length - 1);
    name[length - 1] = last;
    name[length] = 0;
    return name;
}

static void zones_nest_in_the_order_begun(void) {
    start();
    gputime_begin_frame(gt);
    GPUTIME_BEGIN(gt, "a");
    zone("b", 1);
    GPUTIME_BEGIN(gt, "c");
    zone("", 2);
    GPUTIME_END(gt, NULL);
    GPUTIME_END(gt, "a");
    zone("e", 4);
    const gputime_frame *frame = end_and_settle();
    CHECK_STR(outline(frame), "a=3 .b=1 .c=2 ..=2 e=4");
    static const int parents[] = {-1, 0, 0, 2, -1};
    for (int i = 0; i < 5; i++)
        CHECK_EQ(frame->zones[i].parent, parents[i]);
}

static void repeated_name_is_kept_twice_and_summed(void) {
    start();
    CHECK_EQ(gputime_get(gt, "blur").status, GPUTIME_NONE);
    gputime_begin_frame(gt);
    zone("blur", 1);
    zone("other", 8);
    zone("blur", 2);
    CHECK_STR(outline(end_and_settle()), "blur=1 other=8 blur=2");
    gputime_value blur = gputime_get(gt, "blur"), absent = gputime_get(gt, "Blur");
    CHECK(blur.status == GPUTIME_OK && blur.calls == 2);
    CHECK_NEAR(blur.ms, 3, 0);
    CHECK(absent.status == GPUTIME_NONE && isnan(absent.ms) && absent.calls == 0);
    CHECK_NEAR(gputime_get(gt, NULL).ms, 11, 0);
}

static void recursion_is_counted_once(void) {
    start();
    gputime_begin_frame(gt);
    GPUTIME_BEGIN(gt, "portal");
    zone("portal", 1);
    draw(2);
    GPUTIME_END(gt, "portal");
    GPUTIME_BEGIN(gt, "mirror");
    zone("portal", 4);
    GPUTIME_END(gt, "mirror");
    CHECK_STR(outline(end_and_settle()), "portal=3 .portal=1 mirror=4 .portal=4");
    CHECK_NEAR(gputime_get(gt, "portal").ms, 7, 0);
    CHECK_EQ(gputime_get(gt, "portal").calls, 3);
}

static void names_are_copied_from_a_reused_buffer(void) {
    char name[32];
    start();
    for (int frame = 0; frame < 2; frame++) {
        gputime_begin_frame(gt);
        for (int i = 0; i < 2; i++) {
            snprintf(name, sizeof name, "cascade %d", i + frame);
            zone(name, 1);
        }
        gputime_end_frame(gt);
    }
    memset(name, 0, sizeof name);
    CHECK_STR(outline(settle()), "cascade 1=1 cascade 2=1");
    CHECK_STR(outline(gputime_frame_at(gt, 1)), "cascade 0=1 cascade 1=1");
}

static void early_return_is_closed_and_marked(void) {
    start();
    gputime_begin_frame(gt);
    GPUTIME_BEGIN(gt, "outer");
    GPUTIME_BEGIN(gt, "left open");
    draw(1);
    GPUTIME_END(gt, "outer");
    GPUTIME_BEGIN(gt, "to the end");
    draw(2);
    CHECK_STR(outline(end_and_settle()), "outer=1 .left open=1(unclosed) to the end=2(unclosed)");
    CHECK_EQ(gputime_get(gt, "left open").status, GPUTIME_UNCLOSED);
}

static void split_shares_one_stamp(void) {
    start();
    gputime_begin_frame(gt);
    GPUTIME_BEGIN(gt, "a");
    draw(1);
    GPUTIME_SPLIT(gt, "b");
    draw(2);
    GPUTIME_SPLIT(gt, "c");
    draw(3);
    GPUTIME_END(gt, "c");
    CHECK_STR(outline(end_and_settle()), "a=1 b=2 c=3");
    CHECK_EQ(gpu.stamps, 2 + 4);
}

static void zones_past_the_limit_are_dropped_and_their_ends_match(void) {
    desc.max_zones = 2;
    start();
    gputime_begin_frame(gt);
    GPUTIME_BEGIN(gt, "a");
    GPUTIME_BEGIN(gt, "b");
    zone("b", 1);
    GPUTIME_BEGIN(gt, "c");
    GPUTIME_SPLIT(gt, "d");
    GPUTIME_END(gt, NULL);
    draw(2);
    GPUTIME_END(gt, "b");
    draw(4);
    GPUTIME_END(gt, "a");
    const gputime_frame *frame = end_and_settle();
    CHECK_STR(outline(frame), "a=7 .b=3");
    CHECK_EQ(frame->dropped_zones, 3);
    CHECK_EQ(gputime_get_totals(gt).dropped_zones, 3);
    CHECK_EQ(gputime_get_totals(gt).misuses, 0);
}

static void sum_says_when_zones_were_dropped(void) {
    desc.max_zones = 2;
    start();
    for (int count = 3; count >= 2; count--) {
        gputime_begin_frame(gt);
        for (int i = 0; i < count; i++)
            zone("draw", 1);
        end_and_settle();
        CHECK_NEAR(gputime_get(gt, "draw").ms, 2, 0);
        CHECK_EQ(gputime_get(gt, "draw").partial, count == 3);
        CHECK(!gputime_get(gt, NULL).partial);
    }
}

static void nesting_far_past_the_limit_unwinds(void) {
    desc.max_zones = desc.max_pipeline_zones = 1;
    start();
    gputime_begin_frame(gt);
    for (int i = 0; i < 1000; i++)
        GPUTIME_BEGIN(gt, "deep");
    {
        GPUTIME_SCOPE(gt, "deeper");
        GPUTIME_SPLIT(gt, "beside it");
        gputime_count_pipeline(gt);
    }
    for (int i = 0; i < 1000; i++) {
        draw(1);
        GPUTIME_END(gt, "deep");
    }
    draw(1);
    CHECK_STR(outline(end_and_settle()), "deep=1000");
    CHECK_EQ(gputime_get_totals(gt).dropped_zones, 1001);
    CHECK_EQ(gputime_get_totals(gt).misuses, 0);
}

static void long_name_is_dropped_and_its_children_are_kept(void) {
    start();
    gputime_begin_frame(gt);
    zone(name_of_length(GPUTIME_MAX_NAME, 'a'), 1);
    GPUTIME_BEGIN(gt, name_of_length(GPUTIME_MAX_NAME + 1, 'a'));
    GPUTIME_END(gt, name_of_length(GPUTIME_MAX_NAME + 1, 'b'));
    zone("inner", 2);
    GPUTIME_END(gt, name_of_length(GPUTIME_MAX_NAME + 1, 'a'));
    const gputime_frame *frame = end_and_settle();
    CHECK_EQ(strlen(frame->zones[0].name), GPUTIME_MAX_NAME);
    CHECK_HAS(outline(frame), "na=1 inner=2");
    CHECK_EQ(frame->dropped_zones, 1);
    CHECK_EQ(gputime_get_totals(gt).misuses, 1);
}

static void new_names_past_the_limit_are_dropped(void) {
    desc.max_names = 2;
    start();
    gputime_begin_frame(gt);
    zone(name_of_length(GPUTIME_MAX_NAME, 'a'), 1);
    zone(name_of_length(GPUTIME_MAX_NAME, 'b'), 2);
    zone("third", 3);
    zone(name_of_length(GPUTIME_MAX_NAME, 'a'), 4);
    const gputime_frame *frame = end_and_settle();
    CHECK_EQ(frame->zone_count, 3);
    CHECK_EQ(frame->dropped_zones, 1);
    CHECK_NEAR(gputime_get(gt, name_of_length(GPUTIME_MAX_NAME, 'a')).ms, 5, 0);
}

static void stray_end_harms_no_zone(void) {
    start();
    CHECK_STR(gputime_get_totals(gt).last_misuse, "");
    gputime_begin_frame(gt);
    GPUTIME_END(gt, NULL);
    GPUTIME_BEGIN(gt, "a");
    GPUTIME_END(gt, "typo");
    draw(1);
    GPUTIME_END(gt, "a");
    CHECK_STR(outline(end_and_settle()), "a=1");
    CHECK_EQ(gputime_get_totals(gt).misuses, 2);
    CHECK_STR(gputime_get_totals(gt).last_misuse, "an END matched no open zone: \"typo\"");
}

static void zone_outside_a_frame_issues_nothing(void) {
    desc.annotations = true;
    start();
    uint64_t calls = gpu.calls;
    zone("early", 1);
    GPUTIME_BEGIN(gt, "left open");
    CHECK_EQ(gpu.calls, calls);
    CHECK_EQ(gputime_get_totals(gt).misuses, 2);
    CHECK_HAS(gputime_get_totals(gt).last_misuse, "outside a frame: \"left open\"");
    submit_frame(2);
    CHECK_STR(outline(settle()), "draw=2");
}

static void end_finds_its_zone_under_any_number_of_early_returns(void) {
    start();
    gputime_begin_frame(gt);
    GPUTIME_BEGIN(gt, "pass");
    for (int i = 0; i < 400; i++) {
        GPUTIME_BEGIN(gt, "object");
        draw(1);
    }
    GPUTIME_END(gt, "stray");
    CHECK_EQ(gputime_get_totals(gt).misuses, 1);
    GPUTIME_END(gt, "pass");
    draw(500);
    end_and_settle();
    CHECK_EQ(gputime_get(gt, "pass").status, GPUTIME_OK);
    CHECK_NEAR(gputime_get(gt, "pass").ms, 400, 0);
}

static void second_begin_frame_ends_the_first(void) {
    start();
    gputime_begin_frame(gt);
    zone("first", 1);
    CHECK_EQ(gputime_begin_frame(gt), 1);
    CHECK_HAS(gputime_get_totals(gt).last_misuse, "twice");
    zone("second", 2);
    CHECK_STR(outline(end_and_settle()), "second=2");
    CHECK_STR(outline(gputime_frame_at(gt, 1)), "first=1");
    gputime_end_frame(gt);
    CHECK_EQ(gputime_get_totals(gt).misuses, 2);
    CHECK_STR(take_frames(0), "oo");
}

static void null_name_and_lone_split_are_reported(void) {
    start();
    gputime_begin_frame(gt);
    GPUTIME_SPLIT(gt, "lone");
    CHECK_HAS(gputime_get_totals(gt).last_misuse, "SPLIT");
    zone(NULL, 1);
    CHECK_HAS(gputime_get_totals(gt).last_misuse, "NULL name");
    draw(1);
    GPUTIME_END(gt, "lone");
    CHECK_STR(outline(end_and_settle()), "lone=2");
}

int main(int argc, char **argv) {
    test_init(argc, argv);
    RUN_ON_FAKE(zones_nest_in_the_order_begun);
    RUN_ON_FAKE(repeated_name_is_kept_twice_and_summed);
    RUN_ON_FAKE(recursion_is_counted_once);
    RUN_ON_FAKE(names_are_copied_from_a_reused_buffer);
    RUN_ON_FAKE(early_return_is_closed_and_marked);
    RUN_ON_FAKE(split_shares_one_stamp);
    RUN_ON_FAKE(zones_past_the_limit_are_dropped_and_their_ends_match);
    RUN_ON_FAKE(sum_says_when_zones_were_dropped);
    RUN_ON_FAKE(nesting_far_past_the_limit_unwinds);
    RUN_ON_FAKE(long_name_is_dropped_and_its_children_are_kept);
    RUN_ON_FAKE(new_names_past_the_limit_are_dropped);
    RUN_ON_FAKE(stray_end_harms_no_zone);
    RUN_ON_FAKE(zone_outside_a_frame_issues_nothing);
    RUN_ON_FAKE(end_finds_its_zone_under_any_number_of_early_returns);
    RUN_ON_FAKE(second_begin_frame_ends_the_first);
    RUN_ON_FAKE(null_name_and_lone_split_are_reported);
    return test_exit();
}
