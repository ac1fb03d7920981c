// The scoped macros. This file is built as C and as C++.
#include "fixture.h"

static void draw_until(int last) {
    GPUTIME_FRAME(gt);
    GPUTIME_SCOPE(gt, "outer");
    for (int i = 0;; i++) {
        GPUTIME_SCOPE(gt, "inner");
        draw(1);
        if (i == last) return;
        if (i == 2) break;
    }
    zone("after", 5);
}

static void scopes_close_on_return_and_break(void) {
    start();
    draw_until(0);
    CHECK_STR(outline(settle()), "outer=1 .inner=1");
    draw_until(9);
    CHECK_STR(outline(settle()), "outer=8 .inner=1 .inner=1 .inner=1 .after=5");
}

static void scope_closes_its_own_zone_whatever_became_of_the_name(void) {
    char name[] = "a";
    start();
    gputime_begin_frame(gt);
    {
        GPUTIME_SCOPE(gt, name);
        name[0] = 'b';
        GPUTIME_BEGIN(gt, "a");
        draw(1);
    }
    draw(1);
    CHECK_STR(outline(end_and_settle()), "a=1 .a=1(unclosed)");
}

static void scope_that_was_closed_early_leaves_other_zones_alone(void) {
    start();
    gputime_begin_frame(gt);
    {
        GPUTIME_SCOPE(gt, "a");
        GPUTIME_END(gt, "a");
        GPUTIME_BEGIN(gt, "b");
    }
    draw(1);
    GPUTIME_END(gt, "b");
    {
        GPUTIME_SCOPE(gt, "c");
        gputime_end_frame(gt);
    }
    CHECK_STR(outline(settle()), "a=0 b=1 c=0(unclosed)");
    CHECK_EQ(gputime_get_totals(gt).misuses, 0);
}

static void scope_closes_the_zone_that_a_split_put_in_its_place(void) {
    start();
    gputime_begin_frame(gt);
    {
        GPUTIME_SCOPE(gt, "a");
        draw(1);
        GPUTIME_SPLIT(gt, "b");
        draw(2);
    }
    draw(4);
    CHECK_STR(outline(end_and_settle()), "a=1 b=2");
}

static void scopes_evaluate_their_arguments_once(void) {
    int evaluations = 0;
    start();
    {
        GPUTIME_FRAME((evaluations++, gt));
        GPUTIME_SCOPE((evaluations++, gt), "a");
    }
    CHECK_EQ(evaluations, 2);
}

int main(int argc, char **argv) {
    test_init(argc, argv);
    RUN_ON_FAKE(scopes_close_on_return_and_break);
    RUN_ON_FAKE(scope_closes_its_own_zone_whatever_became_of_the_name);
    RUN_ON_FAKE(scope_that_was_closed_early_leaves_other_zones_alone);
    RUN_ON_FAKE(scope_closes_the_zone_that_a_split_put_in_its_place);
    RUN_ON_FAKE(scopes_evaluate_their_arguments_once);
    return test_exit();
}
