// Readers and recording workers on other threads. This file also runs under ThreadSanitizer.
#include <semaphore.h>
#include <signal.h>
#include <sys/mman.h>

#include "fixture.h"

static int finished, copies, torn;

// Every field of a frame follows from its index, so a mix of two frames shows.
static void run_numbered_frame(void) {
    uint64_t index = gputime_begin_frame(gt);
    for (uint64_t i = 0; i <= index % 7; i++)
        zone(index % 2 ? "odd" : "even", (double)(index % 11));
    gputime_end_frame(gt);
    fake_present(&gpu);
}

static bool is_whole(const gputime_frame *frame) {
    bool whole = frame->status == GPUTIME_OK && frame->zone_count == (int)(frame->index % 7) + 1;
    for (int i = 0; whole && i < frame->zone_count; i++)
        whole = frame->zones[i].ms == (double)(frame->index % 11) &&
                strcmp(frame->zones[i].name, frame->index % 2 ? "odd" : "even") == 0;
    return whole;
}

static void *read_until_finished(void *unused) {
    gputime_frame frame;
    gputime_zone zones[8];
    uint64_t newest = 0;
    while (!__atomic_load_n(&finished, __ATOMIC_RELAXED)) {
        if (!gputime_copy_latest(gt, &frame, zones, 8)) continue;
        __atomic_fetch_add(is_whole(&frame) && frame.index >= newest ? &copies : &torn, 1, __ATOMIC_RELAXED);
        newest = frame.index;
    }
    return unused;
}

static void readers_never_see_a_torn_frame_or_cost_one(void) {
    pthread_t readers[3];
    desc.history_frames = 1;
    desc.ring_frames = 2;
    gpu.latency = 0;
    start();
    for (int i = 0; i < 3; i++)
        pthread_create(&readers[i], NULL, read_until_finished, NULL);
    for (int i = 0;
         i < 20000 ||
         __atomic_load_n(&copies, __ATOMIC_RELAXED) + __atomic_load_n(&torn, __ATOMIC_RELAXED) < 20000;
         i++)
        run_numbered_frame();
    __atomic_store_n(&finished, 1, __ATOMIC_RELAXED);
    for (int i = 0; i < 3; i++)
        pthread_join(readers[i], NULL);
    CHECK_EQ(torn, 0);
    CHECK_EQ(gputime_get_totals(gt).skipped, 0);
}

static void copy_is_cut_to_the_room_given(void) {
    gputime_frame frame;
    gputime_zone zones[2];
    desc.max_pipeline_zones = 1;
    start();
    CHECK(!gputime_copy_latest(gt, &frame, zones, 2));
    gputime_begin_frame(gt);
    GPUTIME_BEGIN(gt, "a");
    gputime_count_pipeline(gt);
    zone("b", 1);
    zone("c", 2);
    GPUTIME_END(gt, "a");
    end_and_settle();
    CHECK(gputime_copy_latest(gt, &frame, zones, 2));
    CHECK_STR(outline(&frame), "a=3 .b=1");
    CHECK(frame.zones == zones && frame.dropped_zones == 1 && !zones[0].pipeline);
    CHECK(gputime_copy_latest(gt, &frame, NULL, 0));
    CHECK(frame.zone_count == 0 && frame.dropped_zones == 3);
}

// A reader is stopped in mid-copy by giving it a page that faults.
static sem_t stalled, released;

static void stall(int signal_number, siginfo_t *fault, void *unused) {
    (void)signal_number;
    (void)unused;
    sem_post(&stalled);
    sem_wait(&released);
    mprotect((void *)((uintptr_t)fault->si_addr & ~(uintptr_t)4095), 4096, PROT_READ | PROT_WRITE);
}

static void *read_into_a_faulting_page(void *whole) {
    gputime_frame frame;
    void *page = mmap(NULL, 4096, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    *(bool *)whole = gputime_copy_latest(gt, &frame, page, 8) && is_whole(&frame);
    munmap(page, 4096);
    return NULL;
}

static void stalled_readers_never_block_the_render_thread(void) {
    struct sigaction action = {.sa_sigaction = stall, .sa_flags = SA_SIGINFO}, old_action;
    pthread_t readers[5];
    bool whole[5];
    uint64_t skipped[5];
    sem_init(&stalled, 0, 0);
    sem_init(&released, 0, 0);
    sigaction(SIGSEGV, &action, &old_action);
    desc.history_frames = 1;
    start();
    for (int frame = 0; frame < 10; frame++)
        run_numbered_frame();
    for (int i = 0; i < 5; i++) {
        pthread_create(&readers[i], NULL, read_into_a_faulting_page, &whole[i]);
        sem_wait(&stalled);
        for (int frame = 0; frame < 50; frame++)
            run_numbered_frame();
        skipped[i] = gputime_get_totals(gt).skipped;
    }
    for (int i = 0; i < 5; i++)
        sem_post(&released);
    for (int i = 0; i < 5; i++)
        pthread_join(readers[i], NULL);
    sigaction(SIGSEGV, &old_action, NULL);
    CHECK(whole[0] && whole[1] && whole[2] && whole[3] && whole[4]);
    CHECK(skipped[3] == 0 && skipped[4] > 0);
    run_numbered_frame();
    CHECK_EQ(gputime_get_totals(gt).skipped, skipped[4]);
}

// A worker runs up to three lists ahead of the render thread, and discards one list in ten.
enum { WORKER_LISTS = 3000, AHEAD = 3 };

typedef struct worker {
    pthread_t thread;
    fake_context context;
    gputime *child;
    recording lists[AHEAD];
    sem_t room, ready;
} worker;

static void *record_lists(void *self) {
    worker *w = self;
    for (int i = 0; i < WORKER_LISTS; i++) {
        if (i % 10 == 0) record_list(w->child, &w->context, "discarded", 9);
        sem_wait(&w->room);
        w->lists[i % AHEAD] = record_list(w->child, &w->context, i % 2 ? "odd" : "even", i % 5);
        sem_post(&w->ready);
    }
    return NULL;
}

static void workers_record_while_the_render_thread_collects(void) {
    static worker workers[2];
    int right = 0;
    desc.cpu_times = true;
    desc.history_frames = WORKER_LISTS;
    desc.max_zones = 2;
    start();
    for (worker *w = workers; w < workers + 2; w++) {
        w->child = make_child(&w->context, 0, 0);
        sem_init(&w->room, 0, AHEAD);
        sem_init(&w->ready, 0, 0);
    }
    for (worker *w = workers; w < workers + 2; w++)
        pthread_create(&w->thread, NULL, record_lists, w);
    for (int i = 0; i < WORKER_LISTS; i++) {
        gputime_begin_frame(gt);
        for (worker *w = workers; w < workers + 2; w++) {
            sem_wait(&w->ready);
            execute(w->child, &w->lists[i % AHEAD]);
            sem_post(&w->room);
        }
        gputime_end_frame(gt);
        fake_present(&gpu);
    }
    settle();
    for (worker *w = workers; w < workers + 2; w++) {
        pthread_join(w->thread, NULL);
        gputime_destroy(w->child);
    }
    for (const gputime_frame *frame; (frame = gputime_next_frame(gt));)
        for (int i = 0; i < frame->zone_count; i++)
            right += frame->zones[i].ms == (double)(frame->index % 5) && frame->zones[i].context == i + 1;
    CHECK_EQ(right, 2 * WORKER_LISTS);
}

int main(int argc, char **argv) {
    test_init(argc, argv);
    RUN_ON_FAKE(readers_never_see_a_torn_frame_or_cost_one);
    RUN_ON_FAKE(copy_is_cut_to_the_room_given);
    RUN_ON_FAKE(stalled_readers_never_block_the_render_thread);
    RUN_ON_FAKE(workers_record_while_the_render_thread_collects);
    return test_exit();
}
