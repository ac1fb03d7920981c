/*
gputime.h 1.0.0: GPU milliseconds for named zones in Direct3D 11, without ever waiting for the GPU.
One file of C99 that is also C++11. MIT or public domain: see the end of the file.

QUICK START

Define GPUTIME_IMPLEMENTATION before the #include in one C or C++ file. There is nothing to link.

```c
#define GPUTIME_IMPLEMENTATION
#include "gputime.h"
#include <string.h>

void draw_shadows(void);
void draw_lighting(void);
bool present(void);

void run(struct ID3D11DeviceContext *immediate_context) {
    gputime_desc desc;
    memset(&desc, 0, sizeof desc);
    desc.context = immediate_context;
    gputime_error error;
    gputime *gt = gputime_create(&desc, &error);
    if (!gt) fprintf(stderr, "no GPU timing: %s\n", error.message); // every call accepts NULL

    do {
        gputime_begin_frame(gt);
        GPUTIME_BEGIN(gt, "shadows");
        draw_shadows();
        GPUTIME_END(gt, "shadows");
        GPUTIME_BEGIN(gt, "lighting");
        draw_lighting();
        GPUTIME_END(gt, "lighting");
        gputime_end_frame(gt); // also collects the earlier frames that the GPU has finished
    } while (present());

    gputime_drain(gt, 1000);
    gputime_report(gt, GPUTIME_TABLE, gputime_file(stdout));
    gputime_destroy(gt);
}
```

HOW IT WORKS

    begin, end  ->  ring of frames in flight  ->  history of finished frames  ->  readers
     (issue)          (poll, never wait)             (plain data, no D3D)

A frame is one disjoint query around a timestamp at each end of each zone. The ring holds the queries of
ring_frames frames. That is a capacity, not a delay: a frame moves to the history at the first
gputime_end_frame that finds it ready. If the ring is full, gputime_begin_frame looks too; if it is still
full, the new frame is skipped and says so.

All memory and all queries are made in gputime_create. No call takes a lock, and only gputime_drain waits.
Use a handle on the thread that uses its context. The one call for other threads is gputime_copy_latest.

ZONES

Zones nest, and a name may repeat. Names are UTF-8 and are copied, so a reused buffer is fine.

    GPUTIME_BEGIN(gt, name)   opens a zone.
    GPUTIME_END(gt, name)     closes the innermost open zone of that name, or the innermost of all for NULL.
                              Zones left open inside it are closed there and marked GPUTIME_UNCLOSED.
    GPUTIME_SPLIT(gt, name)   closes the innermost zone and opens the next with one timestamp, not two.
    GPUTIME_SCOPE(gt, name)   opens a zone that closes at the end of the block.
    GPUTIME_FRAME(gt)         begins a frame that ends at the end of the block.

The last two need C++, GCC or Clang. A scope that has been split closes the zone that took its place.

```c
void draw_bloom(void);
void draw_tone_map(void);

void draw_post(gputime *gt) {
    GPUTIME_SCOPE(gt, "post");
    GPUTIME_BEGIN(gt, "bloom");
    draw_bloom();
    GPUTIME_SPLIT(gt, "tone map");
    draw_tone_map();
    GPUTIME_END(gt, "tone map");
}
```

A zone is dropped and counted if the frame already has max_zones zones, if its name is longer than
GPUTIME_MAX_NAME bytes, or if the handle already knows max_names other names. Its END still matches. Names are
kept for the life of the handle, so do not put a frame number in one. Sums and statistics cover only the zones
that were kept; gputime_get sets `partial` if its frame lacks any.

Misuse is counted in gputime_get_totals and shown under the table. A zone outside a frame and an END that
matches nothing are ignored. A second gputime_begin_frame ends the open frame first.

STATUS

Every frame and every zone has a status. A time that was not measured is NaN, never 0. Test the status, since
fast-math builds cannot test for NaN.

    GPUTIME_OK            measured.
    GPUTIME_DISJOINT      the GPU's clock changed during the frame, as on a change of power state.
    GPUTIME_SKIPPED       the ring was full. Of a zone: before its command list could be read, the list ran
                          again, or its child was destroyed or given another context.
    GPUTIME_INVALID       a query failed, a timestamp never answered though later ones did, or the data is
                          impossible: an end before its begin, a frame of an hour, or a frame that starts at
                          tick 0 and lasts no time, or a second or more.
    GPUTIME_DEVICE_LOST   the device was removed or replaced.
    GPUTIME_UNCLOSED      a zone without its END. It has a time, up to where it was closed.
    GPUTIME_NONE          there is no such result.

READING RESULTS

```c
void show(gputime *gt) {
    // One number, from the newest good frame.
    gputime_value shadows = gputime_get(gt, "shadows");
    if (shadows.status == GPUTIME_OK) printf("shadows: %.2f ms\n", shadows.ms);

    // Every frame, once and in order, good or not.
    for (const gputime_frame *frame; (frame = gputime_next_frame(gt));)
        for (int i = 0; i < frame->zone_count; i++)
            printf("%*s%s %.2f\n", 2 * frame->zones[i].depth, "", frame->zones[i].name, frame->zones[i].ms);

    // Statistics over the history, for each path.
    gputime_stats stats = gputime_get_stats(gt);
    for (int i = 0; i < stats.zone_count; i++)
        printf("%s: p99 %.2f ms\n", stats.zones[i].name, stats.zones[i].p99_ms);
}
```

gputime_frame_at reads the history without consuming it, for a graph. Skipped frames, and frames begun after a
device loss, hold no data and take no place there: they show as gaps in `index`, and come out of
gputime_next_frame like any other. gputime_report writes the history in one of three formats:

    GPUTIME_TABLE   the statistics, for a person.
    GPUTIME_CSV     a row for each frame, followed by a row for each of its zones. A run of frames without
                    data is one row, with its length under `frames`. A name that a spreadsheet would run as
                    a formula gets a ' before it.
    GPUTIME_TRACE   Chrome trace JSON, for Perfetto or speedscope. A lost frame is an instant event. Events
                    lie on a grid of 1/8 microsecond.

Any thread may copy the newest finished frame at any time before gputime_destroy:

```c
void log_latest(gputime *gt) {
    gputime_frame frame;
    gputime_zone zones[256];
    if (gputime_copy_latest(gt, &frame, zones, 256) && frame.status == GPUTIME_OK)
        printf("%.2f ms, %d zones\n", frame.ms, frame.zone_count);
}
```

FLUSHING

Queries finish only once their commands reach the GPU, which Present brings about. By default the library
polls without flushing, and lets a poll flush only when the oldest frame is five frames old or a frame is
about to be skipped. So a program that presents gets no extra flush, and one that never presents still gets
its frames. If you queue more than three frames (SetMaximumFrameLatency), choose GPUTIME_FLUSH_NEVER.

CPU TIMES AND THE TIMELINE

With desc.cpu_times, frames and zones also hold the CPU time spent submitting them, and the trace shows CPU
and GPU on one timeline. If the GPU track starts each frame long after the CPU track, the GPU is behind.

D3D11 cannot read both clocks at once. But a timestamp is taken after it is issued and before it is seen, and
these two bounds are carried from frame to frame, allowing the clocks to drift by 0.05%. The remaining doubt
is frame->clock_error_ms: at worst half of a frame's time in flight, so two frames when the GPU is far behind.
It shrinks when the GPU is idle, and gputime_drain narrows it to one round trip; the trace applies later
knowledge to earlier frames. The estimate starts afresh after a bad frame or a visible jump of the GPU's
clock. A jump between frames that is shorter than a frame's time in flight cannot be seen. Durations never
depend on any of this.

Without cpu_times, frames and zones read no clock unless a timestamp seems stuck, and the trace spaces frames
by their GPU ticks. It puts 1 ms in place of a gap that is negative, longer than a second, or next to a bad
frame.

PIPELINE STATISTICS AND ANNOTATIONS

Set desc.max_pipeline_zones, and call gputime_count_pipeline just after opening a zone: its `pipeline` then
holds its vertices, primitives, and pixel and compute invocations. This is for the immediate context only.
To count a command list, count a zone around ExecuteCommandList.

With desc.annotations, each zone is also an ID3DUserDefinedAnnotation event, for RenderDoc and PIX.

DEFERRED CONTEXTS

A deferred context gets a child handle. On a child, a frame is the recording of one command list, and
gputime_begin_frame returns a ticket for it. The list's zones go to the frame that executes it, inside the
zone that is open at the time. Results are read from the parent; misuse while recording is counted in the
child.

```c
void record_terrain(void);
void finish_command_list(void);
void execute_command_list(void);

gputime *make_child(gputime *gt, struct ID3D11DeviceContext *deferred_context) { // on the render thread
    gputime_desc desc;
    memset(&desc, 0, sizeof desc);
    desc.context = deferred_context;
    desc.parent = gt;
    return gputime_create(&desc, NULL);
}

uint64_t record(gputime *child) { // on a worker thread
    uint64_t ticket = gputime_begin_frame(child);
    GPUTIME_BEGIN(child, "terrain");
    record_terrain();
    GPUTIME_END(child, "terrain");
    gputime_end_frame(child);
    finish_command_list();
    return ticket;
}

void execute(gputime *child, uint64_t ticket) { // on the render thread, inside a frame
    execute_command_list();
    gputime_executed(child, ticket);
}
```

Call gputime_executed after every run of a list; for a list inside another list, after the outer one has run.
A child has queries for ring_frames lists, and a list holds its own until its frame is read, so allow for the
lists of five frames. A list that is never executed gives them up after ring_frames further recordings. A list
that runs without queries leaves no zones, and is counted in its frame's untimed_lists and in the totals.

A replayed list overwrites its timestamps, so a run that has not been read by then is GPUTIME_SKIPPED, and the
debug layer may warn of it. To time a list that runs every frame, record it without zones and put a zone
around ExecuteCommandList.

Create and destroy a child, and change its context, on the render thread while its worker is idle. Parent and
children may be destroyed in any order.

PAUSING AND DEVICE LOSS

After gputime_set_paused(gt, true), frames make no D3D call, take no index and leave the history as it is.
Frames that were in flight arrive after the pause, or at gputime_drain.

When the device is removed, the frames in flight and all later ones end as GPUTIME_DEVICE_LOST. Call
gputime_set_context with NULL to let go of the old device, and with the new context to carry on; do the same
for each child. The history, the totals and the frame index continue.

GETTING TRUE NUMBERS

- Keep Present outside frames and zones, or they include the wait for vertical sync.
- A zone is the time between two points in the GPU's work. It includes time that the GPU spent waiting for
  commands or serving other programs, and work may overlap its edges, so distrust zones of a few microseconds.
- A GPU under light load lowers its clocks. Compare times under like load.
- Your own disjoint query may overlap the library's, since D3D11 lets query brackets overlap and nest.
  Microsoft advises at most one a frame, so drop yours if you can: frames hold the frequency and raw ticks.
  Ticks are comparable only within one frame.

OPTIONS

Define these before the #include.

    GPUTIME_IMPLEMENTATION   compiles the implementation, which includes <d3d11.h>, into this file.
    GPUTIME_STATIC           with GPUTIME_IMPLEMENTATION, makes every function private to this file.
    GPUTIME_API              goes before every function, such as __declspec(dllexport).
    GPUTIME_DISABLE          turns every function and macro into nothing. Define it in every file.
    GPUTIME_MALLOC(size)     replace malloc and free; define both or neither. A handle is one allocation.
    GPUTIME_FREE(ptr)
*/

#ifndef GPUTIME_H
#define GPUTIME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define GPUTIME_VERSION_MAJOR 1
#define GPUTIME_VERSION_MINOR 0
#define GPUTIME_VERSION_PATCH 0

#define GPUTIME_MAX_NAME 127 // bytes in a zone's name

#if defined(GPUTIME_DISABLE) || defined(GPUTIME_STATIC)
#undef GPUTIME_API
#define GPUTIME_API static inline
#elif !defined(GPUTIME_API)
#define GPUTIME_API extern
#endif

#ifdef __cplusplus
extern "C" {
#endif

struct ID3D11DeviceContext;
typedef struct gputime gputime;

typedef enum gputime_status {
    GPUTIME_OK,
    GPUTIME_DISJOINT,
    GPUTIME_SKIPPED,
    GPUTIME_INVALID,
    GPUTIME_DEVICE_LOST,
    GPUTIME_UNCLOSED,
    GPUTIME_NONE
} gputime_status;

typedef enum gputime_format { GPUTIME_TABLE, GPUTIME_CSV, GPUTIME_TRACE } gputime_format;

typedef enum gputime_flush {
    GPUTIME_FLUSH_AUTO,
    GPUTIME_FLUSH_NEVER, // except in gputime_drain
    GPUTIME_FLUSH_EVERY_FRAME
} gputime_flush;

typedef enum gputime_error_code {
    GPUTIME_ERROR_NONE,
    GPUTIME_ERROR_ARGUMENT,
    GPUTIME_ERROR_MEMORY,
    GPUTIME_ERROR_UNSUPPORTED,
    GPUTIME_ERROR_DEVICE_LOST
} gputime_error_code;

typedef struct gputime_error {
    gputime_error_code code;
    char message[256];
} gputime_error;

// Zero means the default. A child uses only context, parent, ring_frames, max_zones and max_names.
typedef struct gputime_desc {
    struct ID3D11DeviceContext *context;
    int ring_frames;    // frames in flight: 8. For a child, lists: 16
    int max_zones;      // zones in a frame: 256. For a child, in a list: 32
    int history_frames; // finished frames kept: 128
    gputime_flush flush;
    int max_names;          // different names in the handle's life: 4 * max_zones, and at least 1024
    int max_pipeline_zones; // zones in a frame with pipeline statistics: none
    gputime *parent;        // for a deferred context, the handle of the immediate one
    bool cpu_times;
    bool annotations;
} gputime_desc;

typedef struct gputime_pipeline {
    uint64_t vertices, primitives; // read by the input assembler
    uint64_t pixel_invocations, compute_invocations;
} gputime_pipeline;

typedef struct gputime_zone {
    const char *name; // lasts as long as the handle
    int depth;        // 0 for the outermost
    int parent;       // an index into the frame's zones, or -1
    gputime_status status;
    int context; // 0 for the immediate context; children count from 1 in the order created
    double ms;
    uint64_t begin_ticks, end_ticks;
    double cpu_start_ms, cpu_ms;      // as in a frame; cpu_ms is 0 when a list is replayed
    const gputime_pipeline *pipeline; // NULL unless counted
} gputime_zone;

typedef struct gputime_frame {
    uint64_t index;
    gputime_status status;
    double ms;
    uint64_t frequency;        // ticks per second
    const gputime_zone *zones; // in the order begun
    int zone_count;
    int dropped_zones;
    uint64_t begin_ticks, end_ticks;
    // These need desc.cpu_times. The clock is QueryPerformanceCounter, or CLOCK_MONOTONIC off Windows.
    double cpu_start_ms, cpu_ms;
    double gpu_start_ms;   // when the GPU began the frame, on that clock,
    double clock_error_ms; // give or take this much
    int untimed_lists;     // command lists that ran in this frame, and whose zones are missing from it
} gputime_frame;

typedef struct gputime_value {
    double ms;
    gputime_status status;
    uint64_t frame_index;
    int calls;
    bool partial; // the frame has dropped zones or untimed lists, so the sum may be too low
} gputime_value;

// One path over the good frames of the history. A sample is the sum of the path's zones in one frame.
typedef struct gputime_path {
    const char *name;
    int depth;
    int parent;            // an index into the same array, or -1
    gputime_status status; // GPUTIME_UNCLOSED if any sample was; with no sample, the reason
    int frames;            // the number of samples
    double calls;          // zones in a sample, on average
    double last_ms, mean_ms, min_ms, max_ms, median_ms;
    double p95_ms, p99_ms;            // by nearest rank
    double self_ms;                   // mean time outside its timed children
    double cpu_ms;                    // mean; needs desc.cpu_times
    uint64_t max_frame_index;         // the frame that took max_ms
    const gputime_pipeline *pipeline; // summed over the newest frame that counted it, or NULL
} gputime_path;

typedef struct gputime_stats {
    gputime_path frame;        // whole frames
    const gputime_path *zones; // each parent is followed by its children
    int zone_count;
    int unlisted_zones; // zones left out because the history has more than max_names + max_zones paths
} gputime_stats;

typedef struct gputime_totals {
    uint64_t frames; // ended so far: the sum of the next six
    uint64_t good, disjoint, skipped, invalid, device_lost, in_flight;
    uint64_t missed; // left the history before gputime_next_frame returned them
    uint64_t dropped_zones;
    uint64_t untimed_lists; // executed, but with no queries of their own or in no timed frame
    uint64_t misuses;
    const char *last_misuse; // "" if none; lasts until the next misuse
} gputime_totals;

// Receives text in pieces. `write` returns false if it failed.
typedef struct gputime_sink {
    bool (*write)(void *user, const char *data, size_t size);
    void *user;
} gputime_sink;

// Returns a handle, or NULL with the reason in `error`, which may be NULL.
GPUTIME_API gputime *gputime_create(const gputime_desc *desc, gputime_error *error);

// Releases everything at once, with no wait for frames in flight.
GPUTIME_API void gputime_destroy(gputime *gt);

// Between frames, moves the handle to another context, or to none for NULL. Frames in flight end as
// GPUTIME_DEVICE_LOST. If the new context cannot be used, returns false and leaves the handle with none.
GPUTIME_API bool gputime_set_context(gputime *gt, struct ID3D11DeviceContext *context, gputime_error *error);

// Pauses or resumes the handle and its children, from the next frame on.
GPUTIME_API void gputime_set_paused(gputime *gt, bool paused);

// Returns the frame's index, or on a child the list's ticket. UINT64_MAX if `gt` is NULL or paused.
GPUTIME_API uint64_t gputime_begin_frame(gputime *gt);

// Ends the frame, and collects the frames that the GPU has finished. Never waits.
GPUTIME_API void gputime_end_frame(gputime *gt);

// The functions behind GPUTIME_BEGIN, GPUTIME_END and GPUTIME_SPLIT.
GPUTIME_API void gputime_begin(gputime *gt, const char *name);
GPUTIME_API void gputime_end(gputime *gt, const char *name);
GPUTIME_API void gputime_split(gputime *gt, const char *name);

// Counts pipeline statistics from here to the end of the innermost zone, if desc.max_pipeline_zones is set.
GPUTIME_API void gputime_count_pipeline(gputime *gt);

// Says that the list with this ticket has run. Call it on the render thread, just after ExecuteCommandList.
GPUTIME_API void gputime_executed(gputime *child, uint64_t ticket);

// Flushes, and waits at most `timeout_ms` for the frames in flight. Returns false if the time ran out, or
// if this call found the device lost. True means that none is left in flight, not that all were good.
GPUTIME_API bool gputime_drain(gputime *gt, int timeout_ms);

// Returns the oldest frame not yet returned, or NULL. The frame stays valid until the next gputime_end_frame
// or gputime_drain; a frame that has no place in the history, only until the next gputime_next_frame.
GPUTIME_API const gputime_frame *gputime_next_frame(gputime *gt);

// Returns a frame of the history, 0 being the newest, or NULL. Valid until the next end of a frame or drain.
GPUTIME_API const gputime_frame *gputime_frame_at(const gputime *gt, int age);

// Sums the zones of that name in the newest good frame, counting recursion once. NULL is the whole frame.
GPUTIME_API gputime_value gputime_get(const gputime *gt, const char *name);

// Computes statistics from the history. They stay valid until the next gputime_get_stats or gputime_report.
GPUTIME_API gputime_stats gputime_get_stats(gputime *gt);

GPUTIME_API gputime_totals gputime_get_totals(const gputime *gt);

// From any thread, copies the newest frame of the history, or returns false if there is none. Zones past
// `capacity` are added to the copy's dropped_zones. Pipeline statistics are not copied.
GPUTIME_API bool gputime_copy_latest(gputime *gt, gputime_frame *frame, gputime_zone *zones, int capacity);

// Writes the history. Returns false if a write failed or the format is unknown.
GPUTIME_API bool gputime_report(gputime *gt, gputime_format format, gputime_sink sink);

static inline const char *gputime_status_name(gputime_status status) {
    static const char *const names[] = {"ok",          "disjoint", "skipped", "invalid",
                                        "device lost", "unclosed", "none"};
    return (size_t)status < sizeof names / sizeof *names ? names[status] : "unknown";
}

static inline bool gputime_private_fwrite(void *file, const char *data, size_t size) {
    return file && fwrite(data, 1, size, (FILE *)file) == size && fflush((FILE *)file) == 0;
}

static inline gputime_sink gputime_file(FILE *file) {
    gputime_sink sink = {gputime_private_fwrite, file};
    return sink;
}

// Names with "private" in them serve the macros and the disabled build, and may change.

typedef struct gputime_private_scope {
    gputime *gt;
    size_t depth;
    uint64_t serial;
} gputime_private_scope;

GPUTIME_API gputime_private_scope gputime_private_begin_scope(gputime *gt, const char *name);
GPUTIME_API void gputime_private_end_scope(const gputime_private_scope *scope);

static inline gputime *gputime_private_begin_frame(gputime *gt) {
    gputime_begin_frame(gt);
    return gt;
}

static inline void gputime_private_end_frame(gputime *const *gt) {
    gputime_end_frame(*gt);
}

// Stored as bits, because a fast-math compiler may assume that no double value is NaN.
static inline void gputime_private_unmeasured(double *ms) {
    const uint64_t nan_bits = (uint64_t)0x7ff8 << 48;
    memcpy(ms, &nan_bits, sizeof *ms);
}

static inline gputime_value gputime_private_no_value(void) {
    gputime_value value = {0, GPUTIME_NONE, 0, 0, false};
    gputime_private_unmeasured(&value.ms);
    return value;
}

static inline void gputime_private_clear_path(gputime_path *path) {
    double *times[] = {&path->last_ms, &path->mean_ms, &path->min_ms,  &path->max_ms, &path->median_ms,
                       &path->p95_ms,  &path->p99_ms,  &path->self_ms, &path->cpu_ms};
    memset(path, 0, sizeof *path);
    path->name = "frame";
    path->parent = -1;
    path->status = GPUTIME_NONE;
    for (size_t i = 0; i < sizeof times / sizeof *times; i++)
        gputime_private_unmeasured(times[i]);
}

static inline gputime_stats gputime_private_no_stats(void) {
    gputime_stats stats;
    memset(&stats, 0, sizeof stats);
    gputime_private_clear_path(&stats.frame);
    return stats;
}

static inline gputime_totals gputime_private_no_totals(void) {
    gputime_totals totals = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, ""};
    return totals;
}

#ifdef GPUTIME_DISABLE
// clang-format off
GPUTIME_API gputime *gputime_create(const gputime_desc *desc, gputime_error *error) {
    const gputime_error disabled = {GPUTIME_ERROR_UNSUPPORTED, "this program was built with GPUTIME_DISABLE"};
    (void)desc;
    if (error) *error = disabled;
    return NULL;
}
GPUTIME_API bool gputime_set_context(gputime *gt, struct ID3D11DeviceContext *context, gputime_error *error) {
    (void)gt; (void)context;
    if (error) memset(error, 0, sizeof *error);
    return true;
}
GPUTIME_API void gputime_destroy(gputime *gt) { (void)gt; }
GPUTIME_API void gputime_set_paused(gputime *gt, bool paused) { (void)gt; (void)paused; }
GPUTIME_API uint64_t gputime_begin_frame(gputime *gt) { (void)gt; return UINT64_MAX; }
GPUTIME_API void gputime_end_frame(gputime *gt) { (void)gt; }
GPUTIME_API void gputime_begin(gputime *gt, const char *name) { (void)gt; (void)name; }
GPUTIME_API void gputime_end(gputime *gt, const char *name) { (void)gt; (void)name; }
GPUTIME_API void gputime_split(gputime *gt, const char *name) { (void)gt; (void)name; }
GPUTIME_API void gputime_count_pipeline(gputime *gt) { (void)gt; }
GPUTIME_API void gputime_executed(gputime *child, uint64_t ticket) { (void)child; (void)ticket; }
GPUTIME_API bool gputime_drain(gputime *gt, int timeout_ms) { (void)gt; (void)timeout_ms; return true; }
GPUTIME_API const gputime_frame *gputime_next_frame(gputime *gt) { (void)gt; return NULL; }
GPUTIME_API const gputime_frame *gputime_frame_at(const gputime *gt, int age) {
    (void)gt; (void)age; return NULL;
}
GPUTIME_API gputime_value gputime_get(const gputime *gt, const char *name) {
    (void)gt; (void)name; return gputime_private_no_value();
}
GPUTIME_API gputime_stats gputime_get_stats(gputime *gt) { (void)gt; return gputime_private_no_stats(); }
GPUTIME_API gputime_totals gputime_get_totals(const gputime *gt) {
    (void)gt; return gputime_private_no_totals();
}
GPUTIME_API bool gputime_copy_latest(gputime *gt, gputime_frame *frame, gputime_zone *zones, int capacity) {
    (void)gt; (void)frame; (void)zones; (void)capacity; return false;
}
GPUTIME_API bool gputime_report(gputime *gt, gputime_format format, gputime_sink sink) {
    (void)gt; (void)format; (void)sink; return true;
}
GPUTIME_API gputime_private_scope gputime_private_begin_scope(gputime *gt, const char *name) {
    gputime_private_scope scope = {gt, 0, 0};
    (void)name; return scope;
}
GPUTIME_API void gputime_private_end_scope(const gputime_private_scope *scope) { (void)scope; }
// clang-format on
#endif

#ifdef __cplusplus
}
#endif

#define GPUTIME_PRIVATE_PASTE(a, b) a##b
#define GPUTIME_PRIVATE_JOIN(a, b) GPUTIME_PRIVATE_PASTE(a, b)
#define GPUTIME_PRIVATE_UNIQUE GPUTIME_PRIVATE_JOIN(gputime_private_guard_, __COUNTER__)

#ifdef GPUTIME_DISABLE
// The arguments are checked and count as used, but are not evaluated.
#define GPUTIME_PRIVATE_CALL(call) (0 ? (void)(call) : (void)0)
#define GPUTIME_PRIVATE_GUARD(type, begin, end) GPUTIME_PRIVATE_CALL(begin)
#else
#define GPUTIME_PRIVATE_CALL(call) call
#if defined(__cplusplus)
extern "C++" {
template <typename T, void (*end)(const T *)> struct gputime_private_guard {
    explicit gputime_private_guard(T begun) : value(begun) {}
    gputime_private_guard(const gputime_private_guard &) = delete;
    gputime_private_guard &operator=(const gputime_private_guard &) = delete;
    ~gputime_private_guard() {
        end(&value);
    }
    T value;
};
}
#define GPUTIME_PRIVATE_GUARD(type, begin, end) gputime_private_guard<type, end> GPUTIME_PRIVATE_UNIQUE(begin)
#elif defined(__GNUC__) || defined(__clang__)
#define GPUTIME_PRIVATE_GUARD(type, begin, end) \
    type const GPUTIME_PRIVATE_UNIQUE __attribute__((cleanup(end), unused)) = begin
#else
#define GPUTIME_PRIVATE_GUARD(type, begin, end) \
    GPUTIME_SCOPE_needs_cpp_or_gnu_c_so_use_GPUTIME_BEGIN_and_GPUTIME_END
#endif
#endif

#define GPUTIME_BEGIN(gt, name) GPUTIME_PRIVATE_CALL(gputime_begin(gt, name))
#define GPUTIME_END(gt, name) GPUTIME_PRIVATE_CALL(gputime_end(gt, name))
#define GPUTIME_SPLIT(gt, name) GPUTIME_PRIVATE_CALL(gputime_split(gt, name))
#define GPUTIME_SCOPE(gt, name)                                                         \
    GPUTIME_PRIVATE_GUARD(gputime_private_scope, gputime_private_begin_scope(gt, name), \
                          gputime_private_end_scope)
#define GPUTIME_FRAME(gt) \
    GPUTIME_PRIVATE_GUARD(gputime *, gputime_private_begin_frame(gt), gputime_private_end_frame)

#endif // GPUTIME_H

#if defined(GPUTIME_IMPLEMENTATION) && !defined(GPUTIME_DISABLE) && !defined(GPUTIME_PRIVATE_IMPLEMENTED)
#define GPUTIME_PRIVATE_IMPLEMENTED

// A section calls only those above it.
//
//   [platform]  COM, atomics, clock, allocator     [lists]   crediting command lists to frames
//   [state]     what a handle holds                [drain]   the one call that waits
//   [text]      errors, misuse and UTF-8           [memory]  a handle as one allocation
//   [names]     one copy of each name              [device]  queries; create and destroy
//   [clock]     GPU ticks on the CPU's clock       [stats]   statistics for each path
//   [queries]   issuing and reading one slot       [output]  text and numbers
//   [history]   finished frames and their readers  [table]   statistics for a person
//   [collect]   from the ring to the history       [csv]     the history as rows
//   [zones]     the stack of open zones            [trace]   the history as trace events
//   [frames]    beginning and ending a frame       [report]  choosing a writer

// [platform] COM from C and C++, atomics, the CPU's clock, the allocator

#include <d3d11.h>
#include <stdlib.h>
#ifndef _WIN32
#include <poll.h>
#include <sched.h>
#include <time.h>
#endif

#if defined(GPUTIME_MALLOC) != defined(GPUTIME_FREE)
#error "Define both GPUTIME_MALLOC and GPUTIME_FREE, or neither."
#elif !defined(GPUTIME_MALLOC)
#define GPUTIME_MALLOC(size) malloc(size)
#define GPUTIME_FREE(ptr) free(ptr)
#endif

#if defined(__cplusplus) && !defined(CINTERFACE)
#define GPUTIME_COM0(object, method) (object)->method()
#define GPUTIME_COM(object, method, ...) (object)->method(__VA_ARGS__)
#else
#define GPUTIME_COM0(object, method) (object)->lpVtbl->method(object)
#define GPUTIME_COM(object, method, ...) (object)->lpVtbl->method(object, __VA_ARGS__)
#endif

// The start of ID3DUserDefinedAnnotation's table. Spelling it out needs neither d3d11_1.h nor a GUID library,
// and avoids REFIID, which headers make a pointer or a reference by differing rules.
typedef struct gputime_annotation_methods {
    HRESULT(STDMETHODCALLTYPE *query_interface)(void *self, const GUID *id, void **result);
    ULONG(STDMETHODCALLTYPE *add_ref)(void *self);
    ULONG(STDMETHODCALLTYPE *release)(void *self);
    INT(STDMETHODCALLTYPE *begin_event)(void *self, const WCHAR *name);
    INT(STDMETHODCALLTYPE *end_event)(void *self);
} gputime_annotation_methods;

static const gputime_annotation_methods *gputime_methods(const void *object) {
    const void *table;
    memcpy(&table, object, sizeof table);
    return (const gputime_annotation_methods *)table;
}

// These operations are sequentially consistent, which gputime_copy_latest relies on.
#ifdef _WIN32
typedef volatile LONG gputime_atomic;
#define GPUTIME_LOAD(at) InterlockedExchangeAdd(at, 0)
#define GPUTIME_STORE(at, value) InterlockedExchange(at, value)
#define GPUTIME_FETCH_ADD(at, amount) InterlockedExchangeAdd(at, amount)
#define GPUTIME_CHANGE(at, from, to) (InterlockedCompareExchange(at, to, from) == (from))
#else
typedef int gputime_atomic;
#define GPUTIME_LOAD(at) __atomic_load_n(at, __ATOMIC_SEQ_CST)
#define GPUTIME_STORE(at, value) __atomic_store_n(at, value, __ATOMIC_SEQ_CST)
#define GPUTIME_FETCH_ADD(at, amount) __atomic_fetch_add(at, amount, __ATOMIC_SEQ_CST)
#define GPUTIME_CHANGE(at, from, to) __sync_bool_compare_and_swap(at, from, to)
#endif

#ifdef _WIN32
static double gputime_now_ms(void) {
    LARGE_INTEGER ticks, frequency;
    QueryPerformanceFrequency(&frequency);
    QueryPerformanceCounter(&ticks);
    return (double)ticks.QuadPart * 1e3 / (double)frequency.QuadPart;
}

static void gputime_rest(bool sleeping) {
    Sleep(sleeping ? 1 : 0);
}
#else
#ifdef CLOCK_MONOTONIC
typedef struct timespec gputime_timespec;
#define GPUTIME_READ_CLOCK(now) clock_gettime(CLOCK_MONOTONIC, now)
#else
// Strict C hides clock_gettime, and a feature macro here would be too late. This is Linux's ABI for it.
typedef struct gputime_timespec {
    long tv_sec, tv_nsec;
} gputime_timespec;
extern int gputime_clock_gettime(int id, gputime_timespec *now) __asm__("clock_gettime");
#define GPUTIME_READ_CLOCK(now) gputime_clock_gettime(1, now)
#endif

static double gputime_now_ms(void) {
    gputime_timespec now = {0, 0};
    GPUTIME_READ_CLOCK(&now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec * 1e-6;
}

static void gputime_rest(bool sleeping) {
    (void)(sleeping ? poll(NULL, 0, 1) : sched_yield());
}
#endif

// [state] what a handle holds

enum {
    GPUTIME_FLUSH_AGE = 5,     // Present keeps at most three frames queued, and a timestamp may come one late
    GPUTIME_STUCK_AGE = 64,    // frames after which the oldest is suspected of a stuck query,
    GPUTIME_STUCK_MS = 250,    // the same for a drain, and how long the suspicion must then hold
    GPUTIME_SPARE_RECORDS = 4, // readers that can stall in mid-copy at once, and cost no frame
    GPUTIME_SPARE_LEVELS = 64, // room on the stack for dropped zones
    GPUTIME_TICKET_SLOTS = 1 << 16 // a ticket is its list's serial number times this, plus its slot
};

// The queries of one frame or one command list, and their answers so far.
typedef struct gputime_slot {
    ID3D11Asynchronous *disjoint, **stamps, **pipelines;
    int stamp_count, pipeline_count; // issued
    int stamps_read, pipelines_read;
    bool disjoint_unread, failed;
    D3D11_QUERY_DATA_TIMESTAMP_DISJOINT bracket;
    uint64_t *ticks;
} gputime_slot;

// The GPU's clock read `ticks` at some moment between two times on the CPU's.
typedef struct gputime_sync {
    uint64_t epoch; // ticks of different epochs are unrelated
    uint64_t frequency, ticks;
    double earliest, latest;
} gputime_sync;

// A frame from its begin until it leaves the history. Until it is read, its zones' ticks are stamp numbers.
typedef struct gputime_record {
    gputime_frame frame;
    gputime_zone *zones;
    gputime_pipeline *pipelines;
    uint64_t lost_from; // the frames in the gap before this one were lost from this index on, else skipped
    gputime_sync sync;  // of begin_ticks
    gputime_atomic readers;
} gputime_record;

// The worker takes a list from FREE or WAITING to RECORDING, then to WAITING. The render thread takes it from
// FREE or WAITING to QUEUED, then to FREE. Whoever made it RECORDING or QUEUED owns it.
enum { GPUTIME_LIST_FREE, GPUTIME_LIST_RECORDING, GPUTIME_LIST_WAITING, GPUTIME_LIST_QUEUED };

typedef struct gputime_list {
    gputime_atomic state;
    uint64_t serial;
    gputime_slot *slot;
    gputime_record *record;
    bool has_run;
    // While it is in the parent's queue:
    struct gputime_list *next;
    uint64_t due;           // it is read after the record with this number
    gputime_zone *credited; // that record's copies of its first zones
    int credited_count;
    bool overdue;
} gputime_list;

// An open zone.
typedef struct gputime_level {
    const char *name; // NULL if the zone was dropped,
    uint64_t hash;    // and then this stands for the name
    uint64_t serial;  // of the scope that owns it, or 0
    ID3D11Asynchronous *pipeline;
    bool annotated;
} gputime_level;

// The zones of one path in one frame, summed.
typedef struct gputime_sum {
    double ms, children_ms, cpu_ms;
    int calls;
    gputime_status status;
    bool counted;
    gputime_pipeline pipeline;
} gputime_sum;

// A path while statistics are computed. Node 0 is the whole frame, so 0 also means "no child" and "no
// sibling".
typedef struct gputime_node {
    gputime_path path;
    gputime_pipeline pipeline;
    gputime_sum sum;                   // in the frame at hand
    double calls, ms, self_ms, cpu_ms; // over all samples
    int parent, first_child, last_child, next_sibling, row;
    int last_sample; // the end of a chain through previous_samples
} gputime_node;

struct gputime {
    // Recording. `record` and `slot` are NULL unless a timed frame is open.
    ID3D11DeviceContext *context;
    gputime_record *record;
    gputime_slot *slot;
    gputime_level *levels;
    size_t depth, max_depth; // zones deeper than max_depth are only counted
    uint64_t deep_names;     // a bit for each of their names
    uint64_t serial;
    int innermost; // the innermost open zone that was not dropped, or -1
    bool in_frame, paused, lost;
    uint64_t overtaken; // 1 + the record whose stamp a later one has overtaken, and since when
    double overtaken_ms;
    gputime_atomic pause_wanted;
    gputime_desc desc;
    ID3D11Device *device;
    void *annotation;

    // Names.
    const char **guesses, **buckets;
    char *name_space;
    size_t bucket_mask;
    int name_count;

    // Records are numbered: consumed <= retired <= ended <= started.
    gputime_slot *slots;
    gputime_record *records;
    int *order, spares[GPUTIME_SPARE_RECORDS]; // indices into `records`
    uint64_t kept, capacity;
    uint64_t consumed, retired, ended, started;
    uint64_t next_index, lost_from;
    gputime_atomic published; // 1 + the index of the newest finished record, or 0
    gputime_frame gap_frame;
    gputime_totals totals;
    char misuse[GPUTIME_MAX_NAME + 129];

    gputime_sync sync;
    gputime_slot probe;

    // A parent has children and a queue of their executed lists. A child has a number and lists.
    gputime *first_child, *next_sibling;
    gputime_list *queue, *queue_end, *lists, *list;
    int children_made, number;
    uint64_t list_serial;

    // Scratch for the readers.
    gputime_node *nodes;
    gputime_path *paths;
    int *node_buckets, *zone_nodes, *previous_samples;
    double *samples, *sorted;
    gputime_sync *placed;
    size_t node_mask;
    int node_count, max_nodes, sample_count;
};

static bool gputime_has_time(gputime_status status) {
    return status == GPUTIME_OK || status == GPUTIME_UNCLOSED;
}

static double gputime_to_ms(uint64_t ticks, uint64_t frequency) {
    return (double)ticks * 1e3 / (double)frequency;
}

static double gputime_offset_ms(const gputime_frame *frame, uint64_t ticks) {
    return gputime_to_ms(ticks - frame->begin_ticks, frame->frequency);
}

// [text] errors, misuse and UTF-8

static bool gputime_fail(gputime_error *error, gputime_error_code code, const char *message) {
    if (!error) return false;
    error->code = code;
    snprintf(error->message, sizeof error->message, "%s", message);
    return false;
}

static size_t gputime_append(char *to, size_t at, const char *text, size_t most) {
    for (size_t i = 0; i < most && text[i]; i++)
        to[at++] = text[i];
    to[at] = 0;
    return at;
}

static void gputime_misuse(gputime *gt, const char *problem, const char *name) {
    size_t at = gputime_append(gt->misuse, 0, problem, 120);
    gt->totals.misuses++;
    if (!name) return;
    at = gputime_append(gt->misuse, at, ": \"", 3);
    at = gputime_append(gt->misuse, at, name, GPUTIME_MAX_NAME);
    gputime_append(gt->misuse, at, "\"", 1);
}

// Returns the next code point and steps over it. A byte that starts no valid sequence gives U+FFFD.
static uint32_t gputime_decode(const char **text) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80) return bytes[0];
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8) return 0xfffd;
    int more = bytes[0] < 0xe0 ? 1 : bytes[0] < 0xf0 ? 2 : 3;
    uint32_t code = bytes[0] & (0x3fu >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80) return 0xfffd;
        code = code << 6 | (bytes[i] & 0x3fu);
    }
    if (code < least[more] || code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) return 0xfffd;
    *text += more;
    return code;
}

// [names] one lasting copy of each name

static uint64_t gputime_mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 32;
}

static uint64_t gputime_hash(const char *name, size_t length) {
    uint64_t hash = length, word = 0;
    if (length < sizeof word) {
        for (size_t i = 0; i < length; i++)
            word = word << 8 | (unsigned char)name[i];
        return gputime_mix(gputime_mix(hash, word << 8), 0);
    }
    for (size_t i = 0; i + sizeof word < length; i += sizeof word) {
        memcpy(&word, name + i, sizeof word);
        hash = gputime_mix(hash, word);
    }
    memcpy(&word, name + length - sizeof word, sizeof word);
    return gputime_mix(gputime_mix(hash, word), 0);
}

// Returns the copy, or NULL if the name is past a limit.
static const char *gputime_intern(gputime *gt, const char *name) {
    size_t length = strlen(name);
    if (length > GPUTIME_MAX_NAME) return NULL;
    size_t at = (size_t)(gputime_hash(name, length) & gt->bucket_mask);
    for (; gt->buckets[at]; at = (at + 1) & gt->bucket_mask)
        if (strcmp(gt->buckets[at], name) == 0) return gt->buckets[at];
    if (gt->name_count == gt->desc.max_names) return NULL;
    gt->buckets[at] = (const char *)memcpy(gt->name_space, name, length + 1);
    gt->name_space += length + 1;
    gt->name_count++;
    return gt->buckets[at];
}

// Most frames repeat the last one, so the name last seen in this position usually saves the hashing.
static inline const char *gputime_name_for(gputime *gt, int zone, const char *name) {
    const char *guess = gt->guesses[zone];
    if (guess && strcmp(guess, name) == 0) return guess;
    return gt->guesses[zone] = gputime_intern(gt, name);
}

// [clock] where the GPU's ticks lie on the CPU's clock

// Two crystals differ by 200 parts per million at worst, and time services slew the CPU's clock besides.
#define GPUTIME_DRIFT 5e-4

// Narrows `sync` by what `other` implies. Returns false, and changes nothing, if they cannot both be true.
static bool gputime_narrow(gputime_sync *sync, const gputime_sync *other) {
    if (sync->epoch != other->epoch || sync->frequency != other->frequency) return false;
    bool later = (sync->ticks - other->ticks) >> 63 == 0;
    double ms =
        gputime_to_ms(later ? sync->ticks - other->ticks : other->ticks - sync->ticks, sync->frequency);
    double earliest = other->earliest + (later ? ms : -ms) - ms * GPUTIME_DRIFT;
    double latest = other->latest + (later ? ms : -ms) + ms * GPUTIME_DRIFT;
    if (earliest > sync->latest || latest < sync->earliest) return false;
    if (earliest > sync->earliest) sync->earliest = earliest;
    if (latest < sync->latest) sync->latest = latest;
    return true;
}

static void gputime_forget_clock(gputime *gt) {
    gt->sync.frequency = 0;
}

static void gputime_observe(gputime *gt, uint64_t frequency, uint64_t ticks, double earliest, double latest) {
    gputime_sync sync = {gt->sync.epoch, frequency, ticks, earliest, latest};
    // A driver that misstates its frequency can make the bounds cross. Then the doubt is how far they do.
    if (earliest > latest) {
        sync.earliest = latest;
        sync.latest = earliest;
    }
    if (earliest > latest || !gputime_narrow(&sync, &gt->sync)) sync.epoch++;
    gt->sync = sync;
}

// Each stamp was taken after it was issued, and the last of them before now.
static void gputime_place_frame(gputime *gt, gputime_record *record) {
    gputime_frame *frame = &record->frame;
    double earliest = frame->cpu_start_ms + frame->cpu_ms - frame->ms * (1 + GPUTIME_DRIFT);
    if (earliest < frame->cpu_start_ms) earliest = frame->cpu_start_ms;
    for (int i = 0; i < frame->zone_count; i++) {
        const gputime_zone *zone = &record->zones[i];
        if (!gputime_has_time(zone->status)) continue;
        double offset = gputime_offset_ms(frame, zone->begin_ticks);
        double bound = zone->cpu_start_ms - offset * (1 + GPUTIME_DRIFT);
        if (bound > earliest) earliest = bound;
    }
    double latest = gputime_now_ms() - frame->ms * (1 - GPUTIME_DRIFT);
    gputime_observe(gt, frame->frequency, frame->begin_ticks, earliest, latest);
    record->sync = gt->sync;
    frame->clock_error_ms = (gt->sync.latest - gt->sync.earliest) / 2;
    frame->gpu_start_ms = gt->sync.earliest + frame->clock_error_ms;
}

// [queries] issuing and reading one slot

static inline int gputime_stamp(gputime *gt, gputime_slot *slot) {
    int stamp = slot->stamp_count++;
    GPUTIME_COM(gt->context, End, slot->stamps[stamp]);
    return stamp;
}

static void gputime_reset_slot(gputime_slot *slot) {
    slot->stamp_count = slot->stamps_read = slot->pipeline_count = slot->pipelines_read = 0;
    slot->disjoint_unread = slot->failed = false;
}

static void gputime_open_bracket(gputime *gt, gputime_slot *slot) {
    GPUTIME_COM(gt->context, Begin, slot->disjoint);
    slot->disjoint_unread = true;
    gputime_stamp(gt, slot);
}

static bool gputime_check_lost(gputime *gt) {
    if (!gt->lost && GPUTIME_COM0(gt->device, GetDeviceRemovedReason) != S_OK) gt->lost = true;
    return gt->lost;
}

// Returns true if there is no more to wait for from this query: it gave its data, or it failed.
static inline bool gputime_ask(gputime *gt, gputime_slot *slot, ID3D11Asynchronous *query, void *data,
                               UINT size, UINT flags) {
    HRESULT result = GPUTIME_COM(gt->context, GetData, query, data, size, flags);
    if (result == S_OK) return true;
    if (result == S_FALSE) return false;
    slot->failed = true;
    return !gputime_check_lost(gt);
}

// Asked while it is being written, a stamp can answer 0 or never answer again (Mesa 22's lavapipe). So the
// last stamp goes first, which keeps us from the others until they are done, and a 0 is asked for twice.
static bool gputime_read_stamps(gputime *gt, gputime_slot *slot, UINT flags) {
    int read = slot->stamps_read, count = slot->stamp_count;
    for (; read < count; read++) {
        int at = read ? read - 1 : count - 1;
        uint64_t *ticks = &slot->ticks[at];
        if (!gputime_ask(gt, slot, slot->stamps[at], ticks, sizeof *ticks, flags)) break;
        if (*ticks == 0 && !slot->failed &&
            !gputime_ask(gt, slot, slot->stamps[at], ticks, sizeof *ticks, flags))
            break;
    }
    slot->stamps_read = read;
    return read == count;
}

// Reads on from where the last call stopped, and returns true once every query that was issued has been read.
// Queries finish in order only within one type, so a ready disjoint query proves nothing about the others.
static bool gputime_read_slot(gputime *gt, gputime_slot *slot, gputime_pipeline *pipelines, UINT flags) {
    if (slot->disjoint_unread &&
        !gputime_ask(gt, slot, slot->disjoint, &slot->bracket, sizeof slot->bracket, flags))
        return false;
    slot->disjoint_unread = false;
    if (!gputime_read_stamps(gt, slot, flags)) return false;
    for (; pipelines && slot->pipelines_read < slot->pipeline_count; slot->pipelines_read++) {
        D3D11_QUERY_DATA_PIPELINE_STATISTICS data;
        memset(&data, 0, sizeof data);
        if (!gputime_ask(gt, slot, slot->pipelines[slot->pipelines_read], &data, sizeof data, flags))
            return false;
        gputime_pipeline counts = {data.IAVertices, data.IAPrimitives, data.PSInvocations,
                                   data.CSInvocations};
        pipelines[slot->pipelines_read] = counts;
    }
    return true;
}

// [history] finished frames, and the calls that read them

static gputime_record *gputime_record_at(const gputime *gt, uint64_t number) {
    return &gt->records[gt->order[number % gt->capacity]];
}

static int gputime_history_size(const gputime *gt) {
    return gt->retired < (uint64_t)gt->desc.history_frames ? (int)gt->retired : gt->desc.history_frames;
}

static void gputime_clear_frame(gputime_frame *frame, uint64_t index, gputime_status status) {
    memset(frame, 0, sizeof *frame);
    frame->index = index;
    frame->status = status;
    gputime_private_unmeasured(&frame->ms);
    gputime_private_unmeasured(&frame->cpu_start_ms);
    gputime_private_unmeasured(&frame->cpu_ms);
    gputime_private_unmeasured(&frame->gpu_start_ms);
    gputime_private_unmeasured(&frame->clock_error_ms);
}

// Returns the next record, or NULL if readers on other threads are still copying it and every spare.
static gputime_record *gputime_take_record(gputime *gt) {
    int *place = &gt->order[gt->started % gt->capacity];
    for (int i = 0; GPUTIME_LOAD(&gt->records[*place].readers) != 0; i++) {
        if (i == GPUTIME_SPARE_RECORDS) return NULL;
        int busy = *place;
        *place = gt->spares[i];
        gt->spares[i] = busy;
    }
    gt->started++;
    return &gt->records[*place];
}

static void gputime_retire(gputime *gt, const gputime_record *record) {
    gt->totals.good += record->frame.status == GPUTIME_OK;
    gt->totals.disjoint += record->frame.status == GPUTIME_DISJOINT;
    gt->totals.invalid += record->frame.status == GPUTIME_INVALID;
    gt->totals.device_lost += record->frame.status == GPUTIME_DEVICE_LOST;
    GPUTIME_STORE(&gt->published, (int)(record - gt->records) + 1);
    if (++gt->retired - gt->consumed <= gt->kept) return;
    uint64_t next_index = gputime_record_at(gt, gt->consumed++)->frame.index + 1;
    gt->totals.missed += next_index - gt->next_index;
    gt->next_index = next_index;
}

// Frames without a record lie in the gap before record `number`. These two say where that gap ends, and from
// where it holds lost frames in place of skipped ones.
static uint64_t gputime_gap_end(const gputime *gt, uint64_t number) {
    return number < gt->started ? gputime_record_at(gt, number)->frame.index : gt->totals.frames;
}

static uint64_t gputime_gap_lost_from(const gputime *gt, uint64_t number) {
    return number < gt->started ? gputime_record_at(gt, number)->lost_from : gt->lost_from;
}

GPUTIME_API const gputime_frame *gputime_next_frame(gputime *gt) {
    if (!gt) return NULL;
    if (gt->next_index < gputime_gap_end(gt, gt->consumed)) {
        bool lost = gt->next_index >= gputime_gap_lost_from(gt, gt->consumed);
        gputime_clear_frame(&gt->gap_frame, gt->next_index++, lost ? GPUTIME_DEVICE_LOST : GPUTIME_SKIPPED);
        return &gt->gap_frame;
    }
    if (gt->consumed == gt->retired) return NULL;
    gt->next_index++;
    return &gputime_record_at(gt, gt->consumed++)->frame;
}

GPUTIME_API const gputime_frame *gputime_frame_at(const gputime *gt, int age) {
    if (!gt || age < 0 || age >= gputime_history_size(gt)) return NULL;
    return &gputime_record_at(gt, gt->retired - 1 - (uint64_t)age)->frame;
}

// The status of a sum: that of a part with no time, else unclosed if any part is.
static gputime_status gputime_worse(gputime_status a, gputime_status b) {
    return !gputime_has_time(a) || b == GPUTIME_OK ? a : b;
}

static gputime_value gputime_sum_zones(const gputime_frame *frame, const char *name) {
    gputime_value value = {0, GPUTIME_OK, frame->index, 0, frame->dropped_zones || frame->untimed_lists};
    int outer_depth = -1; // of the zone of this name that we are inside
    for (int i = 0; i < frame->zone_count; i++) {
        const gputime_zone *zone = &frame->zones[i];
        if (zone->depth <= outer_depth) outer_depth = -1;
        if (strcmp(zone->name, name) != 0) continue;
        value.calls++;
        if (outer_depth >= 0) continue;
        outer_depth = zone->depth;
        value.status = gputime_worse(value.status, zone->status);
        if (gputime_has_time(zone->status)) value.ms += zone->ms;
    }
    if (value.calls == 0) value.status = GPUTIME_NONE;
    if (!gputime_has_time(value.status)) gputime_private_unmeasured(&value.ms);
    return value;
}

GPUTIME_API gputime_value gputime_get(const gputime *gt, const char *name) {
    const gputime_frame *frame;
    for (int age = 0; (frame = gputime_frame_at(gt, age)) != NULL; age++) {
        if (frame->status != GPUTIME_OK) continue;
        gputime_value whole = {frame->ms, GPUTIME_OK, frame->index, 1, false};
        return name ? gputime_sum_zones(frame, name) : whole;
    }
    return gputime_private_no_value();
}

GPUTIME_API gputime_totals gputime_get_totals(const gputime *gt) {
    if (!gt) return gputime_private_no_totals();
    gputime_totals totals = gt->totals;
    totals.in_flight = gt->ended - gt->retired;
    totals.last_misuse = gt->misuse;
    return totals;
}

// A record that is still published after we count ourselves in cannot be reused until we count ourselves out.
static gputime_record *gputime_hold_latest(gputime *gt) {
    for (int published; (published = GPUTIME_LOAD(&gt->published)) != 0;) {
        gputime_record *record = &gt->records[published - 1];
        GPUTIME_FETCH_ADD(&record->readers, 1);
        if (GPUTIME_LOAD(&gt->published) == published) return record;
        GPUTIME_FETCH_ADD(&record->readers, -1);
    }
    return NULL;
}

GPUTIME_API bool gputime_copy_latest(gputime *gt, gputime_frame *frame, gputime_zone *zones, int capacity) {
    gputime_record *record = gt && frame ? gputime_hold_latest(gt) : NULL;
    if (!record) return false;
    int count = zones && capacity > 0 ? capacity : 0;
    if (count > record->frame.zone_count) count = record->frame.zone_count;
    *frame = record->frame;
    frame->zones = zones;
    frame->dropped_zones += frame->zone_count - count;
    frame->zone_count = count;
    for (int i = 0; i < count; i++) {
        zones[i] = record->zones[i];
        zones[i].pipeline = NULL;
    }
    GPUTIME_FETCH_ADD(&record->readers, -1);
    return true;
}

// [collect] from the ring to the history

static gputime_slot *gputime_slot_at(const gputime *gt, uint64_t number) {
    return &gt->slots[number % (uint64_t)gt->desc.ring_frames];
}

static bool gputime_ring_full(const gputime *gt) {
    return gt->started - gt->retired == (uint64_t)gt->desc.ring_frames;
}

static void gputime_unlink_list(gputime *gt, const gputime_list *list) {
    gputime_list **link = &gt->queue, *previous = NULL;
    for (; *link != list; link = &previous->next)
        previous = *link;
    *link = list->next;
    if (gt->queue_end == list) gt->queue_end = previous;
}

// Puts the list at the end of the queue with nothing read and nothing credited. Even a list that is credited
// to no frame is read before its queries are used again.
static void gputime_enqueue(gputime *gt, gputime_list *list) {
    list->slot->stamps_read = list->credited_count = 0;
    list->slot->failed = list->overdue = false;
    list->due = gt->ended;
    list->next = NULL;
    *(gt->queue_end ? &gt->queue_end->next : &gt->queue) = list;
    gt->queue_end = list;
}

static void gputime_credit_list(const gputime_list *list, bool complete) {
    for (int i = 0; i < list->credited_count; i++) {
        const gputime_zone *recorded = &list->record->zones[i];
        gputime_zone *zone = &list->credited[i];
        zone->status = complete ? recorded->status : GPUTIME_INVALID;
        if (!complete) continue;
        zone->begin_ticks = list->slot->ticks[recorded->begin_ticks];
        zone->end_ticks = list->slot->ticks[recorded->end_ticks];
    }
}

// A list's queries give their old values until it has run, so they are read only after its frame's last
// stamp. By then they are ready, unless the list was run again without our knowledge. That must not block the
// ring, so after one impatient poll the frame goes on without the list's times.
static bool gputime_read_lists(gputime *gt, UINT flags, bool impatient) {
    for (gputime_list *list; (list = gt->queue) != NULL && list->due <= gt->retired;) {
        bool read = gputime_read_slot(gt, list->slot, NULL, flags);
        if (!read && list->credited_count > 0 && (gt->lost || !list->overdue)) {
            list->overdue = impatient;
            return false;
        }
        gputime_credit_list(list, read && !list->slot->failed);
        gputime_unlink_list(gt, list);
        if (read)
            GPUTIME_STORE(&list->state, GPUTIME_LIST_FREE);
        else
            gputime_enqueue(gt, list);
    }
    return true;
}

static gputime_status gputime_judge_data(const gputime_slot *slot) {
    if (slot->failed) return GPUTIME_INVALID;
    if (slot->bracket.Disjoint) return GPUTIME_DISJOINT;
    if (slot->bracket.Frequency == 0) return GPUTIME_INVALID;
    uint64_t first = slot->ticks[0], span = slot->ticks[slot->stamp_count - 1] - first;
    uint64_t seconds = span / slot->bracket.Frequency;
    // An end before its begin wraps round, and no frame lasts an hour. A first stamp of 0 is a new counter's,
    // or one that was never written.
    bool unwritten = first == 0 && (span == 0 || seconds > 0);
    return (span >> 63) != 0 || seconds >= 3600 || unwritten ? GPUTIME_INVALID : GPUTIME_OK;
}

// Impossible data can mean that the device has gone.
static gputime_status gputime_judge(gputime *gt, const gputime_slot *slot) {
    gputime_status status = gt->lost ? GPUTIME_DEVICE_LOST : gputime_judge_data(slot);
    return status == GPUTIME_INVALID && gputime_check_lost(gt) ? GPUTIME_DEVICE_LOST : status;
}

// A zone must lie inside its parent and its frame. That also catches a stale stamp.
static void gputime_time_zones(gputime_record *record, const uint64_t *ticks) {
    const gputime_frame *frame = &record->frame;
    const double frequency = (double)frame->frequency;
    for (gputime_zone *zone = record->zones, *end = zone + frame->zone_count; zone < end; zone++) {
        uint64_t from = frame->begin_ticks, to = frame->end_ticks;
        if (zone->context == 0) {
            zone->begin_ticks = ticks[zone->begin_ticks];
            zone->end_ticks = ticks[zone->end_ticks];
        }
        if (zone->parent >= 0 && gputime_has_time(record->zones[zone->parent].status)) {
            from = record->zones[zone->parent].begin_ticks;
            to = record->zones[zone->parent].end_ticks;
        }
        bool inside =
            zone->begin_ticks - from <= zone->end_ticks - from && zone->end_ticks - from <= to - from;
        if (inside && gputime_has_time(zone->status)) {
            zone->ms = (double)(int64_t)(zone->end_ticks - zone->begin_ticks) * 1e3 / frequency;
            continue;
        }
        if (gputime_has_time(zone->status)) zone->status = GPUTIME_INVALID;
        gputime_private_unmeasured(&zone->ms);
    }
}

// A disjoint frame keeps its raw ticks and its counts. No other bad frame has any that are worth keeping.
static void gputime_void_zones(gputime_record *record, const uint64_t *ticks) {
    for (int i = 0; i < record->frame.zone_count; i++) {
        gputime_zone *zone = &record->zones[i];
        zone->status = record->frame.status;
        gputime_private_unmeasured(&zone->ms);
        if (zone->status != GPUTIME_DISJOINT) {
            zone->begin_ticks = zone->end_ticks = 0;
            zone->pipeline = NULL;
        } else if (zone->context == 0) {
            zone->begin_ticks = ticks[zone->begin_ticks];
            zone->end_ticks = ticks[zone->end_ticks];
        }
    }
}

static void gputime_resolve(gputime *gt, gputime_record *record, const gputime_slot *slot) {
    gputime_frame *frame = &record->frame;
    frame->status = gputime_judge(gt, slot);
    if (frame->status == GPUTIME_OK || frame->status == GPUTIME_DISJOINT) {
        frame->frequency = slot->bracket.Frequency;
        frame->begin_ticks = slot->ticks[0];
        frame->end_ticks = slot->ticks[slot->stamp_count - 1];
    }
    if (frame->status != GPUTIME_OK) {
        gputime_void_zones(record, slot->ticks);
        gputime_forget_clock(gt);
        return;
    }
    frame->ms = gputime_offset_ms(frame, frame->end_ticks);
    gputime_time_zones(record, slot->ticks);
    if (gt->desc.cpu_times) gputime_place_frame(gt, record);
}

// Retires every frame that is ready, oldest first. Returns true if none is left in flight.
static bool gputime_collect(gputime *gt, UINT flags, bool impatient) {
    while (gt->retired < gt->ended) {
        gputime_record *record = gputime_record_at(gt, gt->retired);
        gputime_slot *slot = gputime_slot_at(gt, gt->retired);
        bool ready = !gt->lost && gputime_read_slot(gt, slot, record->pipelines, flags) &&
                     gputime_read_lists(gt, flags, impatient);
        if (!ready && !gt->lost) return false;
        gputime_resolve(gt, record, slot);
        gputime_retire(gt, record);
    }
    while (gt->lost && gt->queue) {
        gputime_list *list = gt->queue;
        gputime_unlink_list(gt, list);
        GPUTIME_STORE(&list->state, GPUTIME_LIST_FREE);
    }
    return true;
}

// Timestamps finish in order, so one that a later one has long overtaken never will. Writing it off costs its
// frame; waiting for it would cost every frame to come. For a moment, though, a runtime may show them out of
// order, and frames can pass in microseconds, so "long" is taken from the clock.
static void gputime_write_off_stuck_stamp(gputime *gt) {
    gputime_slot *oldest = gputime_slot_at(gt, gt->retired), *newest = gputime_slot_at(gt, gt->ended - 1);
    ID3D11Asynchronous *later = newest->stamps[newest->stamp_count - 1];
    UINT64 ticks;
    if (GPUTIME_COM(gt->context, GetData, later, &ticks, sizeof ticks, D3D11_ASYNC_GETDATA_DONOTFLUSH) !=
        S_OK)
        return;
    if (gputime_read_slot(gt, oldest, NULL, D3D11_ASYNC_GETDATA_DONOTFLUSH) || oldest->disjoint_unread)
        return;
    double now = gputime_now_ms();
    if (gt->overtaken != gt->retired + 1) gt->overtaken_ms = now;
    gt->overtaken = gt->retired + 1;
    if (now - gt->overtaken_ms < (double)GPUTIME_STUCK_MS) return;
    oldest->failed = true;
    oldest->stamps_read++;
}

// A frame that is overdue may need a flush, or the device may have gone without failing any call.
static void gputime_poll(gputime *gt, bool needs_slot) {
    if (gputime_collect(gt, D3D11_ASYNC_GETDATA_DONOTFLUSH, false)) return;
    uint64_t age = gt->totals.frames - 1 - gputime_record_at(gt, gt->retired)->frame.index;
    if (age < GPUTIME_FLUSH_AGE && !(needs_slot && gputime_ring_full(gt))) return;
    if (!gputime_check_lost(gt) && age >= GPUTIME_STUCK_AGE) gputime_write_off_stuck_stamp(gt);
    UINT flags = gt->desc.flush == GPUTIME_FLUSH_AUTO ? 0 : (UINT)D3D11_ASYNC_GETDATA_DONOTFLUSH;
    gputime_collect(gt, flags, true);
}

// [zones] the stack of open zones

static void gputime_annotate(gputime *gt, const char *name) {
    WCHAR wide[GPUTIME_MAX_NAME + 2];
    size_t length = 0;
    while (*name && length < GPUTIME_MAX_NAME) {
        uint32_t code = gputime_decode(&name);
        bool pair = code > 0xffff && sizeof(WCHAR) == 2;
        if (pair) wide[length++] = (WCHAR)(0xd7c0 + (code >> 10));
        wide[length++] = (WCHAR)(pair ? 0xdc00 + (code & 0x3ff) : code);
    }
    wide[length] = 0;
    gputime_methods(gt->annotation)->begin_event(gt->annotation, wide);
}

static void gputime_drop(gputime *gt, int count) {
    int *dropped = &gt->record->frame.dropped_zones;
    *dropped = *dropped > INT32_MAX - count ? INT32_MAX : *dropped + count;
    gt->totals.dropped_zones += (uint64_t)count;
}

// Appends a zone to the open record, or returns NULL if it is past a limit.
static inline gputime_zone *gputime_add_zone(gputime *gt, const char *name, int parent) {
    gputime_record *record = gt->record;
    int index = record->frame.zone_count;
    const char *copy = index < gt->desc.max_zones ? gputime_name_for(gt, index, name) : NULL;
    if (!copy) return NULL;
    gputime_zone *zone = &record->zones[index];
    record->frame.zone_count++;
    zone->name = copy;
    zone->depth = parent < 0 ? 0 : record->zones[parent].depth + 1;
    zone->parent = parent;
    zone->context = 0;
    zone->pipeline = NULL;
    return zone;
}

static uint64_t gputime_name_bit(const char *name) {
    return name ? (uint64_t)1 << gputime_hash(name, strlen(name)) % 64 : 0;
}

// A dropped zone still takes a level, so that its END finds it.
static void gputime_open_dropped(gputime *gt, const char *name) {
    if (!gt->in_frame)
        gputime_misuse(gt, "a zone was begun outside a frame", name);
    else if (!name)
        gputime_misuse(gt, "a zone was begun with a NULL name", NULL);
    if (gt->record) gputime_drop(gt, 1);
    if (gt->depth >= gt->max_depth) {
        gt->deep_names = (gt->depth > gt->max_depth ? gt->deep_names : 0) | gputime_name_bit(name);
        return;
    }
    gt->levels[gt->depth].name = NULL;
    gt->levels[gt->depth].hash = name ? gputime_hash(name, strlen(name)) : 0;
}

// `stamp` is a stamp that was issued just now and can be shared, or -1.
static inline void gputime_open(gputime *gt, const char *name, int stamp) {
    bool fits = gt->depth < gt->max_depth;
    gputime_zone *zone = fits && name && gt->record ? gputime_add_zone(gt, name, gt->innermost) : NULL;
    if (!zone) gputime_open_dropped(gt, name);
    gt->depth++;
    if (!fits) return;

    gputime_level *level = &gt->levels[gt->depth - 1];
    level->serial = 0;
    level->pipeline = NULL;
    level->annotated = gt->annotation && name && gt->in_frame && !gt->lost;
    if (level->annotated) gputime_annotate(gt, name);
    if (!zone) return;
    level->name = zone->name;
    gt->innermost = gt->record->frame.zone_count - 1;
    if (gt->desc.cpu_times) zone->cpu_start_ms = gputime_now_ms();
    zone->begin_ticks = (uint64_t)(stamp < 0 ? gputime_stamp(gt, gt->slot) : stamp);
}

// Closes the innermost zone. `stamp` is as for gputime_open, and the result is the stamp to share next.
static inline int gputime_close(gputime *gt, gputime_status status, int stamp) {
    if (--gt->depth >= gt->max_depth) return stamp;
    const gputime_level *level = &gt->levels[gt->depth];
    if (level->pipeline) GPUTIME_COM(gt->context, End, level->pipeline);
    if (level->name) {
        gputime_zone *zone = &gt->record->zones[gt->innermost];
        if (gt->desc.cpu_times) zone->cpu_ms = gputime_now_ms() - zone->cpu_start_ms;
        if (stamp < 0) stamp = gputime_stamp(gt, gt->slot);
        zone->end_ticks = (uint64_t)stamp;
        zone->status = status;
        gt->innermost = zone->parent;
    }
    if (level->annotated) gputime_methods(gt->annotation)->end_event(gt->annotation);
    return stamp;
}

static int gputime_close_deeper(gputime *gt, size_t depth) {
    int stamp = -1;
    while (gt->depth > depth)
        stamp = gputime_close(gt, GPUTIME_UNCLOSED, stamp);
    return stamp;
}

static inline bool gputime_level_is(const gputime_level *level, const char *name) {
    return level->name ? strcmp(level->name, name) == 0 : level->hash == gputime_hash(name, strlen(name));
}

GPUTIME_API void gputime_begin(gputime *gt, const char *name) {
    if (gt && !gt->paused) gputime_open(gt, name, -1);
}

GPUTIME_API void gputime_end(gputime *gt, const char *name) {
    if (!gt || gt->paused) return;
    size_t depth = gt->depth;
    // An early return in a loop can leave more zones open than there are levels, and an END must see past them.
    if (depth > gt->max_depth && name && !(gt->deep_names & gputime_name_bit(name))) depth = gt->max_depth;
    while (name && depth > 0 && depth <= gt->max_depth && !gputime_level_is(&gt->levels[depth - 1], name))
        depth--;
    if (depth == 0)
        gputime_misuse(gt, "an END matched no open zone", name);
    else
        gputime_close(gt, GPUTIME_OK, depth < gt->depth ? gputime_close_deeper(gt, depth) : -1);
}

GPUTIME_API void gputime_split(gputime *gt, const char *name) {
    if (!gt || gt->paused) return;
    if (gt->depth == 0) {
        gputime_misuse(gt, "a SPLIT found no open zone to end", name);
        gputime_open(gt, name, -1);
        return;
    }
    // The new zone takes over the old one's scope, if it had one.
    bool fits = gt->depth <= gt->max_depth;
    uint64_t serial = fits ? gt->levels[gt->depth - 1].serial : 0;
    gputime_open(gt, name, gputime_close(gt, GPUTIME_OK, -1));
    if (fits) gt->levels[gt->depth - 1].serial = serial;
}

GPUTIME_API void gputime_count_pipeline(gputime *gt) {
    if (!gt || gt->paused) return;
    if (gt->lists) {
        gputime_misuse(gt, "pipeline statistics need the immediate context; count around ExecuteCommandList",
                       NULL);
        return;
    }
    if (gt->desc.max_pipeline_zones == 0 || gt->depth > gt->max_depth) return;
    gputime_level *level = gt->depth ? &gt->levels[gt->depth - 1] : NULL;
    if (!level) gputime_misuse(gt, "gputime_count_pipeline was called outside a zone", NULL);
    if (!level || !level->name || level->pipeline) return;
    if (gt->slot->pipeline_count == gt->desc.max_pipeline_zones) {
        gputime_misuse(gt, "more zones were counted than desc.max_pipeline_zones allows", level->name);
        return;
    }
    gt->record->zones[gt->innermost].pipeline = &gt->record->pipelines[gt->slot->pipeline_count];
    level->pipeline = gt->slot->pipelines[gt->slot->pipeline_count++];
    GPUTIME_COM(gt->context, Begin, level->pipeline);
}

GPUTIME_API gputime_private_scope gputime_private_begin_scope(gputime *gt, const char *name) {
    gputime_private_scope scope = {NULL, 0, 0};
    if (!gt || gt->paused) return scope;
    gputime_begin(gt, name);
    scope.gt = gt;
    scope.depth = gt->depth;
    scope.serial = ++gt->serial;
    if (gt->depth <= gt->max_depth) gt->levels[gt->depth - 1].serial = scope.serial;
    return scope;
}

// The zone may have been closed already, by an outer END or with its frame, and another may be in its place.
GPUTIME_API void gputime_private_end_scope(const gputime_private_scope *scope) {
    gputime *gt = scope->gt;
    if (!gt || gt->depth < scope->depth) return;
    if (scope->depth <= gt->max_depth && gt->levels[scope->depth - 1].serial != scope->serial) return;
    gputime_close(gt, GPUTIME_OK, gt->depth > scope->depth ? gputime_close_deeper(gt, scope->depth) : -1);
}

// [frames] beginning and ending a frame, or on a child the recording of a list

static void gputime_start_record(gputime *gt, gputime_record *record, gputime_slot *slot) {
    gt->record = record;
    gt->slot = slot;
    gputime_reset_slot(slot);
    gputime_clear_frame(&record->frame, gt->totals.frames, GPUTIME_NONE);
    record->frame.zones = record->zones;
}

static uint64_t gputime_start_frame(gputime *gt) {
    uint64_t index = gt->totals.frames;
    // Present has come between the last poll and now, and that is where a program waits for the GPU.
    if (gputime_ring_full(gt)) gputime_poll(gt, true);
    if (gt->lost && gt->lost_from == UINT64_MAX) gt->lost_from = index;
    gputime_slot *slot = gputime_slot_at(gt, gt->started);
    gputime_record *record = gt->lost || gputime_ring_full(gt) ? NULL : gputime_take_record(gt);
    if (!record) return index;
    gputime_start_record(gt, record, slot);
    record->lost_from = gt->lost_from;
    gt->lost_from = UINT64_MAX;
    if (gt->desc.cpu_times) record->frame.cpu_start_ms = gputime_now_ms();
    gputime_open_bracket(gt, slot);
    return index;
}

// Records over the oldest list that is free, or that has waited so long that it will probably never run.
static uint64_t gputime_start_list(gputime *gt) {
    uint64_t serial = ++gt->list_serial, count = (uint64_t)gt->desc.ring_frames;
    for (uint64_t i = 0; i < count && !gt->lost; i++) {
        gputime_list *list = &gt->lists[(serial + i) % count];
        if (!GPUTIME_CHANGE(&list->state, GPUTIME_LIST_FREE, GPUTIME_LIST_RECORDING) &&
            !(serial - list->serial >= count &&
              GPUTIME_CHANGE(&list->state, GPUTIME_LIST_WAITING, GPUTIME_LIST_RECORDING)))
            continue;
        list->serial = serial;
        list->has_run = false;
        gt->list = list;
        gputime_start_record(gt, list->record, list->slot);
        return serial * GPUTIME_TICKET_SLOTS + (uint64_t)(list - gt->lists);
    }
    return serial * GPUTIME_TICKET_SLOTS + count;
}

static void gputime_stop_recording(gputime *gt) {
    gputime_close_deeper(gt, 0);
    if (gt->list) {
        GPUTIME_STORE(&gt->list->state, GPUTIME_LIST_WAITING);
    } else if (gt->record) {
        gputime_frame *frame = &gt->record->frame;
        if (gt->desc.cpu_times) frame->cpu_ms = gputime_now_ms() - frame->cpu_start_ms;
        gputime_stamp(gt, gt->slot);
        GPUTIME_COM(gt->context, End, gt->slot->disjoint);
        gt->ended++;
    }
    gt->record = NULL;
    gt->slot = NULL;
    gt->list = NULL;
    gt->in_frame = false;
}

GPUTIME_API void gputime_end_frame(gputime *gt) {
    if (!gt) return;
    if (!gt->in_frame) {
        gputime_misuse(gt, "gputime_end_frame was called outside a frame", NULL);
        return;
    }
    bool timed = gt->record != NULL;
    gputime_stop_recording(gt);
    if (gt->paused || gt->lists) return;
    gt->totals.frames++;
    if (!timed && gt->lost_from == UINT64_MAX) gt->totals.skipped++;
    if (!timed && gt->lost_from != UINT64_MAX) gt->totals.device_lost++;
    if (gt->desc.flush == GPUTIME_FLUSH_EVERY_FRAME && !gt->lost) GPUTIME_COM0(gt->context, Flush);
    gputime_poll(gt, false);
}

GPUTIME_API uint64_t gputime_begin_frame(gputime *gt) {
    if (!gt) return UINT64_MAX;
    if (gt->in_frame) {
        gputime_misuse(gt, "gputime_begin_frame was called twice with no gputime_end_frame between", NULL);
        gputime_end_frame(gt);
    }
    gt->depth = 0;
    gt->in_frame = true;
    gt->paused = GPUTIME_LOAD(&gt->pause_wanted) != 0;
    if (gt->paused) return UINT64_MAX;
    return gt->lists ? gputime_start_list(gt) : gputime_start_frame(gt);
}

GPUTIME_API void gputime_set_paused(gputime *gt, bool paused) {
    if (!gt) return;
    GPUTIME_STORE(&gt->pause_wanted, paused);
    for (gputime *child = gt->first_child; child; child = child->next_sibling)
        GPUTIME_STORE(&child->pause_wanted, paused);
}

// [lists] crediting a child's list to the frame that ran it

// Copies the list's zones into the open frame. They count as skipped until the list has been read.
static void gputime_copy_zones(gputime *gt, gputime_list *list, int context) {
    const gputime_frame *recorded = &list->record->frame;
    int first = gt->record->frame.zone_count;
    list->credited = &gt->record->zones[first];
    for (; list->credited_count < recorded->zone_count; list->credited_count++) {
        const gputime_zone *from = &recorded->zones[list->credited_count];
        gputime_zone *zone =
            gputime_add_zone(gt, from->name, from->parent < 0 ? gt->innermost : first + from->parent);
        if (!zone) break;
        zone->context = context;
        zone->status = GPUTIME_SKIPPED;
        zone->begin_ticks = zone->end_ticks = 0;
        if (!gt->desc.cpu_times) continue;
        zone->cpu_start_ms = from->cpu_start_ms;
        zone->cpu_ms = list->has_run ? 0 : from->cpu_ms;
    }
    gputime_drop(gt, recorded->dropped_zones);
    gputime_drop(gt, recorded->zone_count - list->credited_count);
}

// Returns true if the list's zones went to the open frame.
static bool gputime_take_list(gputime *gt, gputime_list *list, uint64_t serial, int context) {
    int was = GPUTIME_LOAD(&list->state);
    if (was == GPUTIME_LIST_RECORDING || !GPUTIME_CHANGE(&list->state, was, GPUTIME_LIST_QUEUED))
        return false;
    // An old list whose queries have gone to a newer one has just overwritten them. That matters only if the
    // newer one has run and has not been read.
    bool current = list->serial == serial;
    if (!current && was != GPUTIME_LIST_QUEUED) {
        GPUTIME_STORE(&list->state, was);
        return false;
    }
    if (was == GPUTIME_LIST_QUEUED) gputime_unlink_list(gt, list);
    gputime_enqueue(gt, list);
    if (!current) return false;
    if (gt->record) gputime_copy_zones(gt, list, context);
    list->has_run = true;
    return gt->record != NULL;
}

static void gputime_count_untimed(gputime *gt) {
    gt->totals.untimed_lists++;
    if (gt->record && gt->record->frame.untimed_lists < INT32_MAX) gt->record->frame.untimed_lists++;
}

GPUTIME_API void gputime_executed(gputime *child, uint64_t ticket) {
    gputime *gt = child && child->lists ? child->desc.parent : child;
    if (!gt) return;
    if (ticket == UINT64_MAX) { // recorded during a pause, which only a timed frame has reason to miss
        if (gt->record) gputime_count_untimed(gt);
        return;
    }
    uint64_t serial = ticket / GPUTIME_TICKET_SLOTS, slot = ticket % GPUTIME_TICKET_SLOTS;
    uint64_t count = (uint64_t)child->desc.ring_frames;
    if (!child->lists || serial == 0 || slot > count) {
        gputime_misuse(gt, "gputime_executed needs a child and a ticket from its gputime_begin_frame", NULL);
        return;
    }
    if (!gt->in_frame) gputime_misuse(gt, "gputime_executed was called outside a frame", NULL);
    bool readable = slot < count && !gt->lost && child->device == gt->device;
    if (!readable || !gputime_take_list(gt, &child->lists[slot], serial, child->number))
        gputime_count_untimed(gt);
}

// [drain] the one call that waits

// A sleep can overrun by a whole tick of the scheduler, so the start and the end of a wait only yield.
static bool gputime_wait(double start, double deadline) {
    double now = gputime_now_ms();
    if (now >= deadline) return false;
    gputime_rest(now - start > 2 && deadline - now > 20);
    return true;
}

// A stamp sent to an idle GPU comes back at once, which ties the two clocks to within that round trip.
static void gputime_probe_clock(gputime *gt, double deadline) {
    gputime_slot *probe = &gt->probe;
    if (!gputime_read_slot(gt, probe, NULL, 0)) return; // an earlier one is still out
    double start = gputime_now_ms();
    if (start >= deadline) return;
    gputime_reset_slot(probe);
    gputime_open_bracket(gt, probe);
    GPUTIME_COM(gt->context, End, probe->disjoint);
    GPUTIME_COM0(gt->context, Flush);
    while (!gputime_read_slot(gt, probe, NULL, 0))
        if (gputime_check_lost(gt) || !gputime_wait(start, deadline)) return;
    if (gputime_judge(gt, probe) == GPUTIME_OK)
        gputime_observe(gt, probe->bracket.Frequency, probe->ticks[0], start, gputime_now_ms());
    else
        gputime_forget_clock(gt);
}

GPUTIME_API bool gputime_drain(gputime *gt, int timeout_ms) {
    if (!gt || gt->lists || gt->lost) return true;
    double start = gputime_now_ms(), deadline = start + timeout_ms;
    if (gt->retired < gt->ended) GPUTIME_COM0(gt->context, Flush);
    for (bool impatient = false; !gputime_collect(gt, 0, impatient);) {
        if (gputime_check_lost(gt)) continue;
        if (!gputime_wait(start, deadline)) return false;
        impatient = gputime_now_ms() - start > (double)GPUTIME_STUCK_MS;
        if (impatient) gputime_write_off_stuck_stamp(gt);
    }
    if (gt->lost) return false;
    if (gt->desc.cpu_times && !gt->in_frame && !gt->paused) gputime_probe_clock(gt, deadline);
    return true;
}

// [memory] checking a description, and laying a handle out as one allocation

static bool gputime_settle(int *value, int preset, int most, const char *field, gputime_error *error) {
    char message[96];
    if (*value == 0) *value = preset;
    if (*value >= 0 && *value <= most) return true;
    snprintf(message, sizeof message, "desc.%s is %d; it must be from 0 to %d", field, *value, most);
    return gputime_fail(error, GPUTIME_ERROR_ARGUMENT, message);
}

// Checks a description and fills in its defaults.
static bool gputime_complete(gputime_desc *desc, gputime_error *error) {
    const gputime *parent = desc->parent;
    if (!desc->context) return gputime_fail(error, GPUTIME_ERROR_ARGUMENT, "desc.context is NULL");
    if (parent && parent->lists)
        return gputime_fail(error, GPUTIME_ERROR_ARGUMENT,
                            "desc.parent is a child; use the immediate context's handle");
    if ((unsigned)desc->flush > GPUTIME_FLUSH_EVERY_FRAME)
        return gputime_fail(error, GPUTIME_ERROR_ARGUMENT, "desc.flush is not a GPUTIME_FLUSH value");
    if (!gputime_settle(&desc->ring_frames, parent ? 16 : 8, 1024, "ring_frames", error) ||
        !gputime_settle(&desc->max_zones, parent ? 32 : 256, 1 << 16, "max_zones", error) ||
        !gputime_settle(&desc->history_frames, 128, 1 << 20, "history_frames", error) ||
        !gputime_settle(&desc->max_names, desc->max_zones < 256 ? 1024 : 4 * desc->max_zones, 1 << 20,
                        "max_names", error) ||
        !gputime_settle(&desc->max_pipeline_zones, 0, desc->max_zones, "max_pipeline_zones", error))
        return false;
    if (!parent) return true;
    desc->history_frames = desc->max_pipeline_zones = 0;
    desc->cpu_times = parent->desc.cpu_times;
    desc->annotations = parent->desc.annotations;
    return true;
}

// With no base, an arena only adds up sizes.
typedef struct gputime_arena {
    char *base;
    uint64_t size;
} gputime_arena;

static void *gputime_carve(gputime_arena *arena, uint64_t count, size_t size) {
    char *start = arena->base ? arena->base + (size_t)arena->size : NULL;
    arena->size += (count * size + 15) / 16 * 16;
    return start;
}

#define GPUTIME_CARVE(arena, type, count) ((type *)gputime_carve(arena, (uint64_t)(count), sizeof(type)))

// The mask of a hash table that this many entries fill by half at most.
static size_t gputime_mask_for(int entries) {
    size_t mask = 1;
    while (mask < 2 * (size_t)entries)
        mask = 2 * mask + 1;
    return mask;
}

static int gputime_stamps_per_slot(const gputime *gt) {
    return 2 * gt->desc.max_zones + (gt->lists ? 0 : 2);
}

static void gputime_carve_slot(gputime_arena *arena, gputime_slot *slot, int stamps, int pipelines) {
    slot->stamps = GPUTIME_CARVE(arena, ID3D11Asynchronous *, stamps);
    slot->ticks = GPUTIME_CARVE(arena, uint64_t, stamps);
    slot->pipelines = GPUTIME_CARVE(arena, ID3D11Asynchronous *, pipelines);
}

static void gputime_carve_records(gputime_arena *arena, gputime *gt, int count) {
    const gputime_desc *desc = &gt->desc;
    gt->records = GPUTIME_CARVE(arena, gputime_record, count);
    for (int i = 0; i < count; i++) {
        gputime_zone *zones = GPUTIME_CARVE(arena, gputime_zone, desc->max_zones);
        gputime_pipeline *pipelines = GPUTIME_CARVE(arena, gputime_pipeline, desc->max_pipeline_zones);
        if (!arena->base) continue;
        gt->records[i].zones = zones;
        gt->records[i].pipelines = pipelines;
        for (int z = 0; z < desc->max_zones; z++) {
            gputime_private_unmeasured(&zones[z].cpu_start_ms);
            gputime_private_unmeasured(&zones[z].cpu_ms);
        }
    }
}

static void gputime_carve_lists(gputime_arena *arena, gputime *gt) {
    gputime_carve_records(arena, gt, gt->desc.ring_frames);
    gt->lists = GPUTIME_CARVE(arena, gputime_list, gt->desc.ring_frames);
    for (int i = 0; arena->base && i < gt->desc.ring_frames; i++) {
        gt->lists[i].slot = &gt->slots[i];
        gt->lists[i].record = &gt->records[i];
    }
}

static void gputime_carve_history(gputime_arena *arena, gputime *gt) {
    const gputime_desc *desc = &gt->desc;
    // A whole ring and one more frame can finish between two visits of a caller who reads once a frame.
    int kept = desc->history_frames > desc->ring_frames ? desc->history_frames : desc->ring_frames + 1;
    // The last one keeps the oldest frame valid through a gputime_begin_frame that collects.
    int capacity = kept + desc->ring_frames + 1;
    gt->kept = (uint64_t)kept;
    gt->capacity = (uint64_t)capacity;
    gputime_carve_records(arena, gt, capacity + GPUTIME_SPARE_RECORDS);
    gt->order = GPUTIME_CARVE(arena, int, capacity);
    for (int i = 0; arena->base && i < capacity; i++)
        gt->order[i] = i;
    for (int i = 0; i < GPUTIME_SPARE_RECORDS; i++)
        gt->spares[i] = capacity + i;

    uint64_t samples = (uint64_t)desc->history_frames * (uint64_t)(desc->max_zones + 1);
    gt->max_nodes = 1 + desc->max_names + desc->max_zones;
    gt->node_mask = gputime_mask_for(gt->max_nodes);
    gt->nodes = GPUTIME_CARVE(arena, gputime_node, gt->max_nodes);
    gt->paths = GPUTIME_CARVE(arena, gputime_path, gt->max_nodes);
    gt->node_buckets = GPUTIME_CARVE(arena, int, gt->node_mask + 1);
    gt->zone_nodes = GPUTIME_CARVE(arena, int, desc->max_zones);
    gt->samples = GPUTIME_CARVE(arena, double, samples);
    gt->previous_samples = GPUTIME_CARVE(arena, int, samples);
    gt->sorted = GPUTIME_CARVE(arena, double, desc->history_frames);
    gt->placed = GPUTIME_CARVE(arena, gputime_sync, desc->history_frames);
}

// Lays out the handle's arrays after it, and returns the size of the whole.
static uint64_t gputime_lay_out(gputime *gt, char *base) {
    const gputime_desc *desc = &gt->desc;
    gputime_arena arena = {base, 0};
    gputime_carve(&arena, 1, sizeof *gt);
    gt->max_depth = (size_t)desc->max_zones + GPUTIME_SPARE_LEVELS;
    gt->levels = GPUTIME_CARVE(&arena, gputime_level, gt->max_depth);
    gt->guesses = GPUTIME_CARVE(&arena, const char *, desc->max_zones);
    gt->bucket_mask = gputime_mask_for(desc->max_names);
    gt->buckets = GPUTIME_CARVE(&arena, const char *, gt->bucket_mask + 1);
    gt->name_space = GPUTIME_CARVE(&arena, char, desc->max_names *(GPUTIME_MAX_NAME + 1));
    gt->slots = GPUTIME_CARVE(&arena, gputime_slot, desc->ring_frames);
    for (int i = 0; i < desc->ring_frames; i++)
        gputime_carve_slot(&arena, base ? &gt->slots[i] : &gt->probe, 2 * desc->max_zones + 2,
                           desc->max_pipeline_zones);
    gputime_carve_slot(&arena, &gt->probe, 1, 0);
    if (desc->parent)
        gputime_carve_lists(&arena, gt);
    else
        gputime_carve_history(&arena, gt);
    return arena.size;
}

static gputime *gputime_allocate(const gputime_desc *desc, gputime_error *error) {
    gputime plan;
    memset(&plan, 0, sizeof plan);
    plan.desc = *desc;
    uint64_t size = gputime_lay_out(&plan, NULL);
    char *base = size <= INT32_MAX ? (char *)GPUTIME_MALLOC((size_t)size) : NULL;
    if (!base) {
        char message[128];
        snprintf(message, sizeof message,
                 "cannot allocate %lu MiB%s; lower desc.history_frames or desc.max_zones",
                 (unsigned long)(size >> 20) + 1, size <= INT32_MAX ? "" : ", as the limit is 2047");
        gputime_fail(error, GPUTIME_ERROR_MEMORY, message);
        return NULL;
    }
    memset(base, 0, (size_t)size);
    // A compiler may turn malloc and memset into calloc, which leaves the pages to fault in during a frame.
    for (size_t at = 0; at < size; at += 4096)
        ((volatile char *)base)[at] = 0;
    ((volatile char *)base)[size - 1] = 0;
    gputime *gt = (gputime *)(void *)base;
    gt->desc = *desc;
    gputime_lay_out(gt, base);
    gt->innermost = -1;
    gt->lost_from = UINT64_MAX;
    return gt;
}

// [device] making and releasing queries; create and destroy

static bool gputime_query_failed(gputime *gt, D3D11_QUERY type, HRESULT result, gputime_error *error) {
    bool pipeline = type == D3D11_QUERY_PIPELINE_STATISTICS;
    gputime_error_code code = GPUTIME_ERROR_UNSUPPORTED;
    const char *cause = pipeline
                            ? "the device has none, as on feature level 9; set desc.max_pipeline_zones to 0"
                            : "the device has none; they are optional on feature level 9";
    if (gputime_check_lost(gt)) {
        code = GPUTIME_ERROR_DEVICE_LOST;
        cause = "the device has been removed";
    } else if (result == E_OUTOFMEMORY) {
        code = GPUTIME_ERROR_MEMORY;
        cause = "the driver is out of memory; lower desc.max_zones or desc.ring_frames";
    }
    char message[192];
    snprintf(message, sizeof message, "cannot create %s queries (HRESULT 0x%08x): %s",
             pipeline ? "pipeline statistics" : "timestamp", (unsigned)result, cause);
    return gputime_fail(error, code, message);
}

static bool gputime_make_queries(gputime *gt, D3D11_QUERY type, ID3D11Asynchronous **queries, int count,
                                 gputime_error *error) {
    const D3D11_QUERY_DESC desc = {type, 0};
    for (int i = 0; i < count; i++) {
        ID3D11Query *query = NULL;
        HRESULT result = GPUTIME_COM(gt->device, CreateQuery, &desc, &query);
        if (result != S_OK || !query) return gputime_query_failed(gt, type, result, error);
        queries[i] = (ID3D11Asynchronous *)query;
    }
    return true;
}

// A child issues only timestamps. They have no Begin, so FinishCommandList has none to cut short and
// ExecuteCommandList no reason to refuse the list.
static bool gputime_fill_slot(gputime *gt, gputime_slot *slot, int stamps, int pipelines,
                              gputime_error *error) {
    return gputime_make_queries(gt, D3D11_QUERY_TIMESTAMP_DISJOINT, &slot->disjoint, !gt->lists, error) &&
           gputime_make_queries(gt, D3D11_QUERY_TIMESTAMP, slot->stamps, stamps, error) &&
           gputime_make_queries(gt, D3D11_QUERY_PIPELINE_STATISTICS, slot->pipelines, pipelines, error);
}

static void gputime_release_queries(ID3D11Asynchronous **queries, int count) {
    for (int i = 0; i < count && queries[i]; i++) {
        GPUTIME_COM0(queries[i], Release);
        queries[i] = NULL;
    }
}

static void gputime_empty_slot(gputime_slot *slot, int stamps, int pipelines) {
    gputime_release_queries(&slot->disjoint, 1);
    gputime_release_queries(slot->stamps, stamps);
    gputime_release_queries(slot->pipelines, pipelines);
    gputime_reset_slot(slot);
}

// Ends whatever is in flight, and lets go of every D3D object.
static void gputime_detach(gputime *gt) {
    gt->lost = true;
    gputime_collect(gt, 0, false);
    for (int i = 0; i < gt->desc.ring_frames; i++) {
        if (gt->lists) {
            if (GPUTIME_LOAD(&gt->lists[i].state) == GPUTIME_LIST_QUEUED)
                gputime_unlink_list(gt->desc.parent, &gt->lists[i]);
            GPUTIME_STORE(&gt->lists[i].state, GPUTIME_LIST_FREE);
            gt->lists[i].serial = 0;
        }
        gputime_empty_slot(&gt->slots[i], gputime_stamps_per_slot(gt), gt->desc.max_pipeline_zones);
    }
    gputime_empty_slot(&gt->probe, 1, 0);
    gputime_forget_clock(gt);
    if (gt->annotation) gputime_methods(gt->annotation)->release(gt->annotation);
    if (gt->context) GPUTIME_COM0(gt->context, Release);
    if (gt->device) GPUTIME_COM0(gt->device, Release);
    gt->annotation = NULL;
    gt->context = NULL;
    gt->device = NULL;
}

static bool gputime_check_context(gputime *gt, gputime_error *error) {
    bool deferred = GPUTIME_COM0(gt->context, GetType) == D3D11_DEVICE_CONTEXT_DEFERRED;
    const char *problem = NULL;
    if (deferred && !gt->lists)
        problem = "the context is deferred; give the immediate one, or make a child with desc.parent";
    else if (!deferred && gt->lists)
        problem = "the context is the immediate one, but a handle with desc.parent needs a deferred one";
    else if (gt->desc.parent && gt->desc.parent->device != gt->device)
        problem = "the deferred context belongs to another device than its parent's context";
    return !problem || gputime_fail(error, GPUTIME_ERROR_ARGUMENT, problem);
}

static bool gputime_find_annotation(gputime *gt, gputime_error *error) {
    static const GUID id = {0xb2daad8b, 0x03d4, 0x4dbf, {0x95, 0xeb, 0x32, 0xab, 0x4b, 0x63, 0xd0, 0xab}};
    if (gputime_methods(gt->context)->query_interface(gt->context, &id, &gt->annotation) == S_OK) return true;
    gt->annotation = NULL;
    return gputime_fail(error, GPUTIME_ERROR_UNSUPPORTED,
                        "the context has no ID3DUserDefinedAnnotation, which came with Direct3D 11.1; "
                        "turn desc.annotations off");
}

// On failure, what was made is left for gputime_detach.
static bool gputime_attach(gputime *gt, ID3D11DeviceContext *context, gputime_error *error) {
    GPUTIME_COM0(context, AddRef);
    GPUTIME_COM(context, GetDevice, &gt->device);
    gt->context = context;
    gt->lost = false;
    if (!gputime_check_context(gt, error)) return false;
    if (gt->desc.annotations && !gputime_find_annotation(gt, error)) return false;
    for (int i = 0; i < gt->desc.ring_frames; i++)
        if (!gputime_fill_slot(gt, &gt->slots[i], gputime_stamps_per_slot(gt), gt->desc.max_pipeline_zones,
                               error))
            return false;
    return !gt->desc.cpu_times || gt->lists || gputime_fill_slot(gt, &gt->probe, 1, 0, error);
}

GPUTIME_API bool gputime_set_context(gputime *gt, struct ID3D11DeviceContext *context, gputime_error *error) {
    gputime_fail(error, GPUTIME_ERROR_NONE, "");
    if (!gt) return true;
    if (gt->in_frame)
        return gputime_fail(error, GPUTIME_ERROR_ARGUMENT, "a frame is open; call gputime_end_frame first");
    gputime_detach(gt);
    if (!context || gputime_attach(gt, context, error)) return true;
    gputime_detach(gt);
    return false;
}

GPUTIME_API gputime *gputime_create(const gputime_desc *desc, gputime_error *error) {
    if (!desc) {
        gputime_fail(error, GPUTIME_ERROR_ARGUMENT, "desc is NULL");
        return NULL;
    }
    gputime_desc complete = *desc;
    gputime *gt = gputime_complete(&complete, error) ? gputime_allocate(&complete, error) : NULL;
    if (!gt) return NULL;
    if (!gputime_set_context(gt, desc->context, error)) {
        GPUTIME_FREE(gt);
        return NULL;
    }
    gputime *parent = desc->parent;
    if (!parent) return gt;
    gt->number = ++parent->children_made;
    gt->pause_wanted = GPUTIME_LOAD(&parent->pause_wanted);
    gt->next_sibling = parent->first_child;
    parent->first_child = gt;
    return gt;
}

GPUTIME_API void gputime_destroy(gputime *gt) {
    if (!gt) return;
    gputime_stop_recording(gt);
    gputime_detach(gt);
    for (gputime *child = gt->first_child; child; child = child->next_sibling)
        child->desc.parent = NULL;
    if (gt->desc.parent) {
        gputime **link = &gt->desc.parent->first_child;
        while (*link != gt)
            link = &(*link)->next_sibling;
        *link = gt->next_sibling;
    }
    GPUTIME_FREE(gt);
}

// [stats] statistics for each path, computed on request

static int gputime_add_node(gputime *gt, int parent, const char *name) {
    int index = gt->node_count++;
    gputime_node *node = &gt->nodes[index], *above = &gt->nodes[parent];
    memset(node, 0, sizeof *node);
    gputime_private_clear_path(&node->path);
    if (index == 0) return 0;
    node->path.name = name;
    node->parent = parent;
    *(above->first_child ? &gt->nodes[above->last_child].next_sibling : &above->first_child) = index;
    above->last_child = index;
    return index;
}

// Returns -1 if the path is new and there is no room for it. Equal names are equal pointers.
static int gputime_find_node(gputime *gt, int parent, const char *name) {
    size_t at = (size_t)(gputime_mix(gputime_mix(0, (uintptr_t)name), (uint64_t)parent) & gt->node_mask);
    for (int found; (found = gt->node_buckets[at]) != 0; at = (at + 1) & gt->node_mask)
        if (gt->nodes[found].parent == parent && gt->nodes[found].path.name == name) return found;
    if (gt->node_count == gt->max_nodes) return -1;
    return gt->node_buckets[at] = gputime_add_node(gt, parent, name);
}

static void gputime_sum_zone(const gputime *gt, gputime_sum *sum, gputime_sum *above,
                             const gputime_zone *zone) {
    sum->calls++;
    sum->status = gputime_worse(sum->status, zone->status);
    if (gt->desc.cpu_times) sum->cpu_ms += zone->cpu_ms;
    if (gputime_has_time(zone->status)) {
        sum->ms += zone->ms;
        above->children_ms += zone->ms;
    }
    if (!zone->pipeline) return;
    sum->counted = true;
    sum->pipeline.vertices += zone->pipeline->vertices;
    sum->pipeline.primitives += zone->pipeline->primitives;
    sum->pipeline.pixel_invocations += zone->pipeline->pixel_invocations;
    sum->pipeline.compute_invocations += zone->pipeline->compute_invocations;
}

static void gputime_add_sample(gputime *gt, gputime_node *node, uint64_t frame_index) {
    const gputime_sum *sum = &node->sum;
    gputime_path *path = &node->path;
    if (path->frames++ == 0) {
        path->status = GPUTIME_OK;
        path->last_ms = sum->ms;
    }
    if (path->frames == 1 || sum->ms > path->max_ms) {
        path->max_ms = sum->ms;
        path->max_frame_index = frame_index;
    }
    path->status = gputime_worse(path->status, sum->status);
    node->calls += sum->calls;
    node->ms += sum->ms;
    node->self_ms += sum->ms > sum->children_ms ? sum->ms - sum->children_ms : 0;
    node->cpu_ms += sum->cpu_ms;
    gt->samples[gt->sample_count] = sum->ms;
    gt->previous_samples[gt->sample_count] = node->last_sample;
    node->last_sample = gt->sample_count++;
}

static void gputime_finish_sum(gputime *gt, gputime_node *node, uint64_t frame_index) {
    if (node->sum.calls == 0) return;
    if (gputime_has_time(node->sum.status))
        gputime_add_sample(gt, node, frame_index);
    else if (node->path.status == GPUTIME_NONE)
        node->path.status = node->sum.status;
    if (node->sum.counted && !node->path.pipeline) {
        node->pipeline = node->sum.pipeline;
        node->path.pipeline = &node->pipeline;
    }
    memset(&node->sum, 0, sizeof node->sum);
}

// Returns the number of zones whose path found no room.
static int gputime_sample_frame(gputime *gt, const gputime_frame *frame) {
    int unlisted = 0;
    gputime_sum *whole = &gt->nodes[0].sum;
    whole->calls = 1;
    whole->ms = frame->ms;
    if (gt->desc.cpu_times) whole->cpu_ms = frame->cpu_ms;
    for (int i = 0; i < frame->zone_count; i++) {
        const gputime_zone *zone = &frame->zones[i];
        int parent = zone->parent < 0 ? 0 : gt->zone_nodes[zone->parent];
        int node = gt->zone_nodes[i] = parent < 0 ? -1 : gputime_find_node(gt, parent, zone->name);
        if (node < 0)
            unlisted++;
        else
            gputime_sum_zone(gt, &gt->nodes[node].sum, &gt->nodes[parent].sum, zone);
    }
    gputime_finish_sum(gt, &gt->nodes[0], frame->index);
    for (int i = 0; i < frame->zone_count; i++)
        if (gt->zone_nodes[i] >= 0) gputime_finish_sum(gt, &gt->nodes[gt->zone_nodes[i]], frame->index);
    return unlisted;
}

// Shell's sort, because qsort may allocate.
static void gputime_sort(double *values, int count) {
    int gap = 1;
    while (gap < count / 3)
        gap = 3 * gap + 1;
    for (; gap > 0; gap /= 3) {
        for (int i = gap; i < count; i++) {
            double value = values[i];
            int at = i;
            for (; at >= gap && values[at - gap] > value; at -= gap)
                values[at] = values[at - gap];
            values[at] = value;
        }
    }
}

static void gputime_summarise(gputime *gt, gputime_node *node) {
    gputime_path *path = &node->path;
    int count = path->frames;
    if (count == 0) return;
    for (int i = 0, at = node->last_sample; i < count; i++, at = gt->previous_samples[at])
        gt->sorted[i] = gt->samples[at];
    gputime_sort(gt->sorted, count);
    path->min_ms = gt->sorted[0];
    path->median_ms = (gt->sorted[(count - 1) / 2] + gt->sorted[count / 2]) / 2;
    path->p95_ms = gt->sorted[(count * 95 - 1) / 100];
    path->p99_ms = gt->sorted[(count * 99 - 1) / 100];
    path->calls = node->calls / count;
    path->mean_ms = node->ms / count;
    path->self_ms = node->self_ms / count;
    if (gt->desc.cpu_times) path->cpu_ms = node->cpu_ms / count;
}

static int gputime_next_in_tree(const gputime *gt, int node) {
    if (gt->nodes[node].first_child) return gt->nodes[node].first_child;
    while (node != 0 && !gt->nodes[node].next_sibling)
        node = gt->nodes[node].parent;
    return gt->nodes[node].next_sibling;
}

GPUTIME_API gputime_stats gputime_get_stats(gputime *gt) {
    gputime_stats stats = gputime_private_no_stats();
    if (!gt || gt->lists) return stats;
    memset(gt->node_buckets, 0, (gt->node_mask + 1) * sizeof *gt->node_buckets);
    gt->node_count = gt->sample_count = 0;
    gputime_add_node(gt, 0, NULL);
    // Newest first, so that it is old paths that find no room, and siblings come in their present order.
    const gputime_frame *frame;
    for (int age = 0; (frame = gputime_frame_at(gt, age)) != NULL; age++)
        if (frame->status == GPUTIME_OK) stats.unlisted_zones += gputime_sample_frame(gt, frame);

    gputime_summarise(gt, &gt->nodes[0]);
    gt->nodes[0].row = -1;
    stats.frame = gt->nodes[0].path;
    stats.zones = gt->paths;
    for (int at = 0; (at = gputime_next_in_tree(gt, at)) != 0;) {
        gputime_node *node = &gt->nodes[at];
        gputime_summarise(gt, node);
        node->path.parent = gt->nodes[node->parent].row;
        node->path.depth = node->parent ? gt->nodes[node->parent].path.depth + 1 : 0;
        node->row = stats.zone_count++;
        gt->paths[node->row] = node->path;
    }
    return stats;
}

// [output] buffered text, numbers that ignore the locale, and a walk over the history

typedef struct gputime_out {
    gputime_sink sink;
    bool ok;
    size_t size;
    char buffer[4096];
} gputime_out;

static void gputime_send(gputime_out *out) {
    if (out->ok && out->size) out->ok = out->sink.write(out->sink.user, out->buffer, out->size);
    out->size = 0;
}

static void gputime_put_char(gputime_out *out, char c) {
    if (out->size == sizeof out->buffer) gputime_send(out);
    out->buffer[out->size++] = c;
}

static void gputime_put(gputime_out *out, const char *text) {
    while (*text)
        gputime_put_char(out, *text++);
}

static void gputime_put_spaces(gputime_out *out, int count) {
    for (; count > 0; count--)
        gputime_put_char(out, ' ');
}

// Writes units / 10^decimals, padded on the left to `width`.
static void gputime_put_fixed(gputime_out *out, uint64_t units, int decimals, int width) {
    char text[32];
    int at = (int)sizeof text - 1;
    text[at] = 0;
    for (int place = 0; units || place <= decimals; place++, units /= 10) {
        if (place == decimals && place > 0) text[--at] = '.';
        text[--at] = (char)('0' + units % 10);
    }
    gputime_put_spaces(out, width - ((int)sizeof text - 1 - at));
    gputime_put(out, text + at);
}

static void gputime_put_count(gputime_out *out, const char *before, uint64_t count) {
    gputime_put(out, before);
    gputime_put_fixed(out, count, 0, 0);
}

static uint64_t gputime_round(double value) {
    return value <= 0 ? 0 : ((uint64_t)(value < 9e18 ? 2 * value : 18e18) + 1) / 2;
}

static void gputime_put_ms(gputime_out *out, const char *before, double ms) {
    gputime_put(out, before);
    gputime_put_fixed(out, gputime_round(ms * 1e6), 6, 0);
}

// Writes a name as valid UTF-8, with what the format cannot hold escaped.
static void gputime_put_name(gputime_out *out, const char *name, gputime_format format) {
    while (*name) {
        const char *start = name;
        uint32_t code = gputime_decode(&name);
        bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
        if (code == 0xfffd || (control && format == GPUTIME_TABLE)) {
            gputime_put(out, "\xef\xbf\xbd");
        } else if (control && format == GPUTIME_TRACE) {
            gputime_put(out, "\\u00");
            gputime_put_char(out, "0123456789abcdef"[code >> 4]);
            gputime_put_char(out, "0123456789abcdef"[code & 15]);
        } else {
            if (format == GPUTIME_TRACE && (code == '"' || code == '\\')) gputime_put_char(out, '\\');
            if (format == GPUTIME_CSV && code == '"') gputime_put_char(out, '"');
            while (start < name)
                gputime_put_char(out, *start++);
        }
    }
}

// What the CSV and the trace do with a frame of the history, and with a run of frames that have no data.
typedef struct gputime_visitor {
    void (*frame)(void *self, const gputime_frame *frame, int age);
    void (*run)(void *self, uint64_t first, uint64_t count, gputime_status status);
    void *self;
} gputime_visitor;

static void gputime_visit_gap(const gputime *gt, gputime_visitor visitor, uint64_t number, uint64_t from) {
    uint64_t to = gputime_gap_end(gt, number), lost_from = gputime_gap_lost_from(gt, number);
    if (lost_from > to) lost_from = to;
    if (from < lost_from) visitor.run(visitor.self, from, lost_from - from, GPUTIME_SKIPPED);
    if (lost_from < to) visitor.run(visitor.self, lost_from, to - lost_from, GPUTIME_DEVICE_LOST);
}

static void gputime_visit(const gputime *gt, gputime_visitor visitor) {
    int size = gputime_history_size(gt);
    if ((uint64_t)size == gt->retired) gputime_visit_gap(gt, visitor, 0, 0);
    for (int age = size - 1; age >= 0; age--) {
        const gputime_frame *frame = gputime_frame_at(gt, age);
        visitor.frame(visitor.self, frame, age);
        gputime_visit_gap(gt, visitor, gt->retired - (uint64_t)age, frame->index + 1);
    }
}

// [table] statistics for a person

static int gputime_label_width(const gputime_path *path, int indent) {
    for (const char *name = path->name; *name; gputime_decode(&name))
        indent++;
    return indent;
}

static void gputime_table_row(gputime_out *out, const gputime_path *path, int indent, int width, bool cpu) {
    const double *times[] = {&path->last_ms, &path->mean_ms, &path->min_ms,  &path->max_ms, &path->median_ms,
                             &path->p95_ms,  &path->p99_ms,  &path->self_ms, &path->cpu_ms};
    gputime_put_spaces(out, indent);
    gputime_put_name(out, path->name, GPUTIME_TABLE);
    gputime_put_spaces(out, width - gputime_label_width(path, indent) + 1);
    gputime_put_fixed(out, gputime_round(path->calls * 10), 1, 5);
    for (int i = 0; i < (cpu ? 9 : 8); i++) {
        gputime_put(out, path->frames ? " " : "       -");
        if (path->frames) gputime_put_fixed(out, gputime_round(*times[i] * 1e3), 3, 7);
    }
    if (path->status != GPUTIME_OK) {
        gputime_put(out, "  ");
        gputime_put(out, gputime_status_name(path->status));
    }
    gputime_put(out, "\n");
    if (!path->pipeline) return;
    gputime_put_spaces(out, indent + 2);
    gputime_put_count(out, "(vertices ", path->pipeline->vertices);
    gputime_put_count(out, ", primitives ", path->pipeline->primitives);
    gputime_put_count(out, ", pixel invocations ", path->pipeline->pixel_invocations);
    gputime_put_count(out, ", compute invocations ", path->pipeline->compute_invocations);
    gputime_put(out, ")\n");
}

static void gputime_table_note(gputime_out *out, const char *label, uint64_t count, const char *after) {
    if (count == 0) return;
    gputime_put_count(out, label, count);
    gputime_put(out, after);
}

static void gputime_table_totals(gputime_out *out, const gputime_totals *totals, const gputime_stats *stats) {
    gputime_put_count(out, "Frames: ", (uint64_t)stats->frame.frames);
    gputime_put_count(out, " in this table; in all ", totals->good);
    gputime_put(out, " good");
    gputime_table_note(out, ", ", totals->disjoint, " disjoint");
    gputime_table_note(out, ", ", totals->skipped, " skipped");
    gputime_table_note(out, ", ", totals->invalid, " invalid");
    gputime_table_note(out, ", ", totals->device_lost, " lost with the device");
    gputime_table_note(out, ", ", totals->in_flight, " in flight");
    gputime_put(out, "\n");
    gputime_table_note(out, "Dropped zones: ", totals->dropped_zones,
                       " (past desc.max_zones, desc.max_names or GPUTIME_MAX_NAME)\n");
    gputime_table_note(out, "Unlisted zones: ", (uint64_t)stats->unlisted_zones,
                       " (too many paths; raise desc.max_names)\n");
    gputime_table_note(out, "Untimed command lists: ", totals->untimed_lists,
                       " (if no frame was skipped, raise the child's desc.ring_frames)\n");
    if (totals->misuses == 0) return;
    gputime_table_note(out, "Misuses: ", totals->misuses, "; the last: ");
    gputime_put_name(out, totals->last_misuse, GPUTIME_TABLE);
    gputime_put(out, "\n");
}

static void gputime_write_table(gputime *gt, gputime_out *out) {
    gputime_stats stats = gputime_get_stats(gt);
    gputime_totals totals = gputime_get_totals(gt);
    int width = 6;
    for (int i = 0; i < stats.zone_count; i++) {
        int needed = gputime_label_width(&stats.zones[i], 2 * stats.zones[i].depth + 2);
        if (needed > width) width = needed;
    }
    gputime_put(out, "GPU ms");
    gputime_put_spaces(out, width - 6);
    gputime_put(out, " calls    last    mean     min     max  median     p95     p99    self");
    gputime_put(out, gt->desc.cpu_times ? "     CPU\n" : "\n");
    gputime_table_row(out, &stats.frame, 0, width, gt->desc.cpu_times);
    for (int i = 0; i < stats.zone_count; i++)
        gputime_table_row(out, &stats.zones[i], 2 * stats.zones[i].depth + 2, width, gt->desc.cpu_times);
    gputime_table_totals(out, &totals, &stats);
}

// [csv] the history as rows

typedef struct gputime_csv {
    gputime_out *out;
    bool cpu;
} gputime_csv;

static void gputime_csv_name(gputime_out *out, const char *name) {
    bool quoted = strpbrk(name, ",\"\r\n") != NULL;
    gputime_put(out, quoted ? ",\"" : ",");
    // A spreadsheet would run these as formulas.
    if (*name && strchr("=+-@\t\r", *name)) gputime_put(out, "'");
    gputime_put_name(out, name, GPUTIME_CSV);
    gputime_put(out, quoted ? "\"" : "");
}

// The cells from status to frequency, which frames and zones share.
static void gputime_csv_times(const gputime_csv *csv, const gputime_frame *frame, const gputime_zone *zone) {
    gputime_out *out = csv->out;
    gputime_put(out, ",");
    gputime_put(out, gputime_status_name(zone->status));
    if (gputime_has_time(zone->status)) {
        gputime_put_ms(out, ",", zone->ms);
        gputime_put_ms(out, ",", gputime_offset_ms(frame, zone->begin_ticks));
        gputime_put_count(out, ",", zone->begin_ticks);
        gputime_put_count(out, ",", zone->end_ticks);
        gputime_put_count(out, ",", frame->frequency);
    } else {
        gputime_put(out, ",,,,,");
    }
    gputime_put(out, ",");
    if (csv->cpu) gputime_put_ms(out, "", zone->cpu_ms);
}

static void gputime_csv_zone(const gputime_csv *csv, const gputime_frame *frame, int index) {
    const gputime_zone *zone = &frame->zones[index];
    gputime_out *out = csv->out;
    gputime_put_count(out, "", frame->index);
    gputime_put_count(out, ",,", (uint64_t)index);
    gputime_put(out, ",");
    if (zone->parent >= 0) gputime_put_count(out, "", (uint64_t)zone->parent);
    gputime_put_count(out, ",", (uint64_t)zone->depth);
    gputime_csv_name(out, zone->name);
    gputime_csv_times(csv, frame, zone);
    if (zone->pipeline) {
        gputime_put_count(out, ",,", zone->pipeline->vertices);
        gputime_put_count(out, ",", zone->pipeline->primitives);
        gputime_put_count(out, ",", zone->pipeline->pixel_invocations);
        gputime_put_count(out, ",", zone->pipeline->compute_invocations);
    }
    gputime_put(out, zone->pipeline ? "\n" : ",,,,,\n");
}

static void gputime_csv_frame(void *self, const gputime_frame *frame, int age) {
    const gputime_csv *csv = (const gputime_csv *)self;
    gputime_zone whole = {"", 0, -1, frame->status, 0, 0, frame->begin_ticks, frame->end_ticks, 0, 0, NULL};
    if (csv->cpu) whole.cpu_ms = frame->cpu_ms;
    if (frame->status == GPUTIME_OK) whole.ms = frame->ms;
    (void)age;
    gputime_put_count(csv->out, "", frame->index);
    gputime_put(csv->out, ",1,,,,");
    gputime_csv_times(csv, frame, &whole);
    gputime_put_count(csv->out, ",", (uint64_t)frame->dropped_zones);
    gputime_put(csv->out, ",,,,\n");
    for (int i = 0; i < frame->zone_count; i++)
        gputime_csv_zone(csv, frame, i);
}

static void gputime_csv_run(void *self, uint64_t first, uint64_t count, gputime_status status) {
    gputime_out *out = ((const gputime_csv *)self)->out;
    gputime_put_count(out, "", first);
    gputime_put_count(out, ",", count);
    gputime_put(out, ",,,,,");
    gputime_put(out, gputime_status_name(status));
    gputime_put(out, ",,,,,,,,,,,\n");
}

static void gputime_write_csv(gputime *gt, gputime_out *out) {
    gputime_csv csv = {out, gt->desc.cpu_times};
    gputime_visitor visitor = {gputime_csv_frame, gputime_csv_run, &csv};
    gputime_put(
        out, "frame,frames,zone,parent,depth,name,status,ms,start_ms,begin_ticks,end_ticks,frequency,cpu_ms,"
             "dropped_zones,vertices,primitives,pixel_invocations,compute_invocations\n");
    gputime_visit(gt, visitor);
}

// [trace] the history as Chrome trace events

// Track 2 is the CPU's, and a child's is 2 plus its number.
enum { GPUTIME_GPU_TRACK = 1, GPUTIME_CPU_TRACK = 2 };

typedef struct gputime_trace {
    const gputime *gt;
    gputime_out *out;
    double origin;                 // the CPU time that the trace calls 0
    double gpu_end, cpu_end;       // how far each track has come, in the trace's ms
    const gputime_frame *previous; // the last frame, if it was good
} gputime_trace;

// Readers add ts and dur in floating point, and take an end that rounds past its parent's for an overlap.
// Eighths of a microsecond are exact in binary and in decimal.
static uint64_t gputime_trace_ns(double ms) {
    return gputime_round((ms < 1e12 ? ms : 1e12) * 8e3) * 125;
}

// Writes from the end of the event's name to its time.
static void gputime_trace_fields(gputime_out *out, const char *phase, int track, double start_ms) {
    gputime_put(out, track == GPUTIME_GPU_TRACK ? "\",\"cat\":\"gpu\"," : "\",\"cat\":\"cpu\",");
    gputime_put(out, phase);
    gputime_put_count(out, ",\"pid\":1,\"tid\":", (uint64_t)track);
    gputime_put(out, ",\"ts\":");
    gputime_put_fixed(out, gputime_trace_ns(start_ms), 3, 0);
}

// Leaves the event open.
static void gputime_trace_span(gputime_out *out, const char *name, int track, double start_ms,
                               double end_ms) {
    gputime_put(out, ",\n{\"name\":\"");
    gputime_put_name(out, name, GPUTIME_TRACE);
    gputime_trace_fields(out, "\"ph\":\"X\"", track, start_ms);
    gputime_put(out, ",\"dur\":");
    uint64_t start = gputime_trace_ns(start_ms), end = gputime_trace_ns(end_ms);
    gputime_put_fixed(out, end > start ? end - start : 0, 3, 0);
}

// Closes a zone's event. speedscope adds up only events with equal arguments, so a plain zone has none.
static void gputime_trace_details(gputime_out *out, const gputime_zone *zone) {
    bool plain = zone->status == GPUTIME_OK && !zone->pipeline;
    if (!plain) {
        gputime_put(out, ",\"args\":{\"status\":\"");
        gputime_put(out, gputime_status_name(zone->status));
        gputime_put(out, "\"");
    }
    if (zone->pipeline) {
        gputime_put_count(out, ",\"vertices\":", zone->pipeline->vertices);
        gputime_put_count(out, ",\"primitives\":", zone->pipeline->primitives);
        gputime_put_count(out, ",\"pixel_invocations\":", zone->pipeline->pixel_invocations);
        gputime_put_count(out, ",\"compute_invocations\":", zone->pipeline->compute_invocations);
    }
    gputime_put(out, plain ? "}" : "}}");
}

static void gputime_trace_run(void *self, uint64_t first, uint64_t count, gputime_status status) {
    gputime_trace *trace = (gputime_trace *)self;
    gputime_put(trace->out, ",\n{\"name\":\"lost: ");
    gputime_put(trace->out, gputime_status_name(status));
    gputime_trace_fields(trace->out, "\"ph\":\"I\",\"s\":\"p\"", GPUTIME_GPU_TRACK,
                         trace->gt->desc.cpu_times ? trace->cpu_end : trace->gpu_end);
    gputime_put_count(trace->out, ",\"args\":{\"frame\":", first);
    gputime_put_count(trace->out, ",\"frames\":", count);
    gputime_put(trace->out, "}}");
}

static void gputime_trace_cpu(gputime_trace *trace, const gputime_frame *frame) {
    gputime_out *out = trace->out;
    double start = frame->cpu_start_ms - trace->origin;
    trace->cpu_end = start + frame->cpu_ms;
    gputime_trace_span(out, "frame", GPUTIME_CPU_TRACK, start, trace->cpu_end);
    gputime_put_count(out, ",\"args\":{\"frame\":", frame->index);
    gputime_put(out, "}}");
    for (const gputime_zone *zone = frame->zones; zone < frame->zones + frame->zone_count; zone++) {
        if (zone->context != 0 && zone->cpu_ms <= 0) continue; // a replay
        start = zone->cpu_start_ms - trace->origin;
        gputime_trace_span(out, zone->name, GPUTIME_CPU_TRACK + zone->context, start, start + zone->cpu_ms);
        gputime_put(out, "}");
    }
}

// Where a good frame starts on the GPU's track. It never overlaps the one before.
static double gputime_trace_start(const gputime_trace *trace, const gputime_frame *frame,
                                  const gputime_sync *sync) {
    if (trace->gt->desc.cpu_times) {
        double start = (sync->earliest + sync->latest) / 2 - trace->origin;
        return start > trace->gpu_end ? start : trace->gpu_end;
    }
    const gputime_frame *previous = trace->previous;
    if (!previous || previous->frequency != frame->frequency) return trace->gpu_end + 1;
    uint64_t gap = frame->begin_ticks - previous->end_ticks;
    return trace->gpu_end + (gap <= frame->frequency ? gputime_to_ms(gap, frame->frequency) : 1);
}

static void gputime_trace_gpu(gputime_trace *trace, const gputime_frame *frame, const gputime_sync *sync) {
    gputime_out *out = trace->out;
    double start = gputime_trace_start(trace, frame, sync);
    trace->gpu_end = start + gputime_offset_ms(frame, frame->end_ticks);
    gputime_trace_span(out, "frame", GPUTIME_GPU_TRACK, start, trace->gpu_end);
    gputime_put_count(out, ",\"args\":{\"frame\":", frame->index);
    gputime_put_count(out, ",\"dropped_zones\":", (uint64_t)frame->dropped_zones);
    if (trace->gt->desc.cpu_times)
        gputime_put_ms(out, ",\"clock_error_ms\":", start + trace->origin - sync->earliest);
    gputime_put(out, "}}");
    for (const gputime_zone *zone = frame->zones; zone < frame->zones + frame->zone_count; zone++) {
        if (!gputime_has_time(zone->status)) continue;
        gputime_trace_span(out, zone->name, GPUTIME_GPU_TRACK,
                           start + gputime_offset_ms(frame, zone->begin_ticks),
                           start + gputime_offset_ms(frame, zone->end_ticks));
        gputime_trace_details(out, zone);
    }
}

static void gputime_trace_frame(void *self, const gputime_frame *frame, int age) {
    gputime_trace *trace = (gputime_trace *)self;
    if (trace->gt->desc.cpu_times) gputime_trace_cpu(trace, frame);
    if (frame->status == GPUTIME_OK)
        gputime_trace_gpu(trace, frame, &trace->gt->placed[age]);
    else
        gputime_trace_run(trace, frame->index, 1, frame->status);
    trace->previous = frame->status == GPUTIME_OK ? frame : NULL;
}

// Carries what is now known of the clocks back through the history. Returns the earliest CPU time in it.
static double gputime_place_history(gputime *gt) {
    double origin = gputime_now_ms();
    const gputime_sync *later = &gt->sync;
    for (int age = 0; age < gputime_history_size(gt); age++) {
        const gputime_record *record = gputime_record_at(gt, gt->retired - 1 - (uint64_t)age);
        if (record->frame.cpu_start_ms < origin) origin = record->frame.cpu_start_ms;
        for (int i = 0; i < record->frame.zone_count; i++)
            if (record->zones[i].cpu_ms > 0 && record->zones[i].cpu_start_ms < origin)
                origin = record->zones[i].cpu_start_ms;
        if (record->frame.status != GPUTIME_OK) continue;
        gt->placed[age] = record->sync;
        gputime_narrow(&gt->placed[age], later);
        later = &gt->placed[age];
    }
    return origin;
}

static void gputime_trace_track(gputime_out *out, int track) {
    gputime_put_count(
        out, ",\n{\"name\":\"thread_name\",\"cat\":\"__metadata\",\"ph\":\"M\",\"ts\":0,\"pid\":1,\"tid\":",
        (uint64_t)track);
    gputime_put(out, track == GPUTIME_GPU_TRACK ? ",\"args\":{\"name\":\"GPU" : ",\"args\":{\"name\":\"CPU");
    if (track > GPUTIME_CPU_TRACK)
        gputime_put_count(out, ", deferred context ", (uint64_t)(track - GPUTIME_CPU_TRACK));
    gputime_put(out, "\"}}");
}

static void gputime_write_trace(gputime *gt, gputime_out *out) {
    gputime_trace trace = {gt, out, gt->desc.cpu_times ? gputime_place_history(gt) : 0, 0, 0, NULL};
    gputime_visitor visitor = {gputime_trace_frame, gputime_trace_run, &trace};
    gputime_put(
        out,
        "{\"displayTimeUnit\":\"ms\",\"traceEvents\":[\n{\"name\":\"process_name\",\"cat\":\"__metadata\","
        "\"ph\":\"M\",\"ts\":0,\"pid\":1,\"tid\":1,\"args\":{\"name\":\"gputime\"}}");
    int last_track = gt->desc.cpu_times ? GPUTIME_CPU_TRACK + gt->children_made : (int)GPUTIME_GPU_TRACK;
    for (int track = GPUTIME_GPU_TRACK; track <= last_track; track++)
        gputime_trace_track(out, track);
    gputime_visit(gt, visitor);
    gputime_put(out, "\n]}\n");
}

// [report] choosing a writer

GPUTIME_API bool gputime_report(gputime *gt, gputime_format format, gputime_sink sink) {
    if (!gt) return true;
    gputime_out out = {sink, sink.write != NULL, 0, {0}};
    switch (format) {
    case GPUTIME_TABLE: gputime_write_table(gt, &out); break;
    case GPUTIME_CSV: gputime_write_csv(gt, &out); break;
    case GPUTIME_TRACE: gputime_write_trace(gt, &out); break;
    default: return false;
    }
    gputime_send(&out);
    return out.ok;
}

#endif // GPUTIME_IMPLEMENTATION

/*
This software is available under two licences. Choose the one that you prefer.

ALTERNATIVE A: MIT License

Copyright (c) 2026 The gputime.h and pmc.h authors

Permission is hereby granted, free of charge, to any person obtaining a copy of this software and
associated documentation files (the "Software"), to deal in the Software without restriction,
including without limitation the rights to use, copy, modify, merge, publish, distribute,
sublicense, and/or sell copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all copies or
substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT
NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND
NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM,
DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT
OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.

ALTERNATIVE B: Public domain (the Unlicense)

This is free and unencumbered software released into the public domain.

Anyone is free to copy, modify, publish, use, compile, sell, or distribute this software, either in
source code form or as a compiled binary, for any purpose, commercial or non-commercial, and by any
means.

In jurisdictions that recognize copyright laws, the author or authors of this software dedicate any
and all copyright interest in the software to the public domain. We make this dedication for the
benefit of the public at large and to the detriment of our heirs and successors. We intend this
dedication to be an overt act of relinquishment in perpetuity of all present and future rights to
this software under copyright law.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT
NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND
NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY,
WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE
SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.
*/
