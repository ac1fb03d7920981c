// The library on a real D3D11 implementation. Build with -I.. -I../.. and link d3d11 and d3dcompiler.
// GPUTIME_UNFIT_TIMES leaves out the tests of values, for a stack whose timestamps do not follow its work.
#include "real.h"

#define GPUTIME_IMPLEMENTATION
#include "gputime.h"
#include "test.h"

static real_gpu gpu;
static gputime_desc desc;
static gputime *gt;

static void start(void) {
    gputime_error error;
    gt = gputime_create(&desc, &error);
    CHECK_STR(error.message, "");
}

static void reset(void) {
    gputime_destroy(gt);
    gt = NULL;
    memset(&desc, 0, sizeof desc);
    desc.context = gpu.context;
    real_finish(&gpu);
}

static void zone(gputime *handle, ID3D11DeviceContext *context, const char *name, int units) {
    GPUTIME_BEGIN(handle, name);
    real_work(&gpu, context, units);
    GPUTIME_END(handle, name);
}

static void submit_frame(int units) {
    gputime_begin_frame(gt);
    zone(gt, gpu.context, "work", units);
    gputime_end_frame(gt);
}

// Checks that the frames from `*taken` on come out in order, and are good or skipped.
static void take_frames(uint64_t *taken) {
    for (const gputime_frame *frame; (frame = gputime_next_frame(gt)) != NULL;) {
        CHECK_EQ(frame->index, (*taken)++);
        if (frame->status != GPUTIME_SKIPPED) CHECK_STR(gputime_status_name(frame->status), "ok");
        for (int i = 0; i < frame->zone_count; i++)
            CHECK_STR(gputime_status_name(frame->zones[i].status), "ok");
    }
}

// The least times are compared, since other load on the machine only ever adds.
static void check_four_times_the_work(void (*finish_frame)(void)) {
    uint64_t taken = 0;
    start();
    for (int i = 0; i < 40; i++) {
        gputime_begin_frame(gt);
        zone(gt, gpu.context, "warm up", 1);
        zone(gt, gpu.context, "one", 2);
        zone(gt, gpu.context, "four", 8);
        gputime_end_frame(gt);
        finish_frame();
        take_frames(&taken);
    }
    CHECK(gputime_drain(gt, 60000));
    take_frames(&taken);
    CHECK_EQ(taken, 40);
    gputime_stats stats = gputime_get_stats(gt);
    CHECK(stats.zone_count == 3 && stats.frame.frames >= 8);
    if (getenv("GPUTIME_UNFIT_TIMES")) return;
    printf("    %.3f ms and %.3f ms\n", stats.zones[1].min_ms, stats.zones[2].min_ms);
    CHECK_NEAR(stats.zones[2].min_ms / stats.zones[1].min_ms, 4, 1);
}

static void pace(void) {
    real_pace(&gpu);
}

static void frames_without_present_follow_the_work(void) {
    check_four_times_the_work(pace);
}

#ifdef _WIN32
static IDXGISwapChain *swap_chain;

static void present(void) {
    CHECK(SUCCEEDED(IDXGISwapChain_Present(swap_chain, 0, 0)));
}

static void frames_with_present_follow_the_work(void) {
    IDXGIDevice *dxgi = NULL;
    IDXGIAdapter *adapter = NULL;
    IDXGIFactory *factory = NULL;
    HWND window =
        CreateWindowA("static", "gputime", WS_POPUP | WS_VISIBLE, 0, 0, 64, 64, NULL, NULL, NULL, NULL);
    DXGI_SWAP_CHAIN_DESC chain = {.BufferDesc.Format = DXGI_FORMAT_R8G8B8A8_UNORM,
                                  .SampleDesc.Count = 1,
                                  .BufferCount = 1,
                                  .BufferUsage = DXGI_USAGE_RENDER_TARGET_OUTPUT,
                                  .OutputWindow = window,
                                  .Windowed = TRUE};
    const GUID dxgi_id = {0x54ec77fa, 0x1377, 0x44e6, {0x8c, 0x32, 0x88, 0xfd, 0x5f, 0x44, 0xc8, 0x4c}};
    const GUID factory_id = {0x7b7166ec, 0x21c7, 0x44ae, {0xb2, 0x1a, 0xc9, 0xae, 0x32, 0x1a, 0xe3, 0x69}};
    REAL_NEED(ID3D11Device_QueryInterface(gpu.device, &dxgi_id, (void **)&dxgi));
    REAL_NEED(IDXGIDevice_GetAdapter(dxgi, &adapter));
    REAL_NEED(IDXGIAdapter_GetParent(adapter, &factory_id, (void **)&factory));
    REAL_NEED(IDXGIFactory_CreateSwapChain(factory, (IUnknown *)gpu.device, &chain, &swap_chain));
    check_four_times_the_work(present);
    IDXGISwapChain_Release(swap_chain);
    IDXGIFactory_Release(factory);
    IDXGIAdapter_Release(adapter);
    IDXGIDevice_Release(dxgi);
    DestroyWindow(window);
}
#endif

// Other load adds to the wall time, so this tries until it meets a quiet moment.
static void zone_time_agrees_with_the_wall_clock(void) {
    double best = 0;
    start();
    for (int i = 0; i < 200 && (i < 5 || best < 0.8); i++) {
        double before = real_now_ms();
        submit_frame(32);
        CHECK(gputime_drain(gt, 60000));
        double share = gputime_get(gt, "work").ms / (real_now_ms() - before);
        CHECK(share <= 1);
        if (share > best) best = share;
    }
    CHECK_NEAR(best, 0.9, 0.1);
}

static void program_that_never_flushes_gets_its_frames(void) {
    uint64_t taken = 0;
    start();
    for (double deadline = real_now_ms() + 30000; gputime_get_totals(gt).good < 20; real_yield()) {
        CHECK(real_now_ms() < deadline && !test_failed());
        submit_frame(0);
        take_frames(&taken);
    }
}

static void full_ring_skips_frames_and_recovers(void) {
    uint64_t taken = 0;
    desc.ring_frames = 2;
    desc.flush = GPUTIME_FLUSH_NEVER;
    start();
    submit_frame(40);
    for (int i = 1; i < 100; i++)
        submit_frame(0);
    CHECK(gputime_drain(gt, 60000));
    take_frames(&taken);
    submit_frame(1);
    CHECK(gputime_drain(gt, 60000));
    take_frames(&taken);
    CHECK_EQ(taken, 101);
    CHECK(gputime_get_totals(gt).skipped > 0);
    CHECK_EQ(gputime_get(gt, "work").frame_index, 100);
}

static void engine_keeps_its_own_disjoint_query(void) {
    D3D11_QUERY_DATA_TIMESTAMP_DISJOINT bracket = {0, TRUE};
    ID3D11Asynchronous *own = real_query(&gpu, D3D11_QUERY_TIMESTAMP_DISJOINT);
    start();
    ID3D11DeviceContext_Begin(gpu.context, own);
    submit_frame(1);
    ID3D11DeviceContext_End(gpu.context, own);
    CHECK(gputime_drain(gt, 60000));
    real_await(&gpu, own, &bracket, sizeof bracket);
    ID3D11Asynchronous_Release(own);
    CHECK(!bracket.Disjoint && gputime_get(gt, "work").status == GPUTIME_OK);
    CHECK_EQ(gputime_frame_at(gt, 0)->frequency, bracket.Frequency);
}

// Draws two triangles that cover a target of 64 by 64 pixels.
static void draw_square(void) {
    const D3D11_TEXTURE2D_DESC square = {.Width = 64,
                                         .Height = 64,
                                         .MipLevels = 1,
                                         .ArraySize = 1,
                                         .Format = DXGI_FORMAT_R8G8B8A8_UNORM,
                                         .SampleDesc.Count = 1,
                                         .BindFlags = D3D11_BIND_RENDER_TARGET};
    const D3D11_VIEWPORT viewport = {0, 0, 64, 64, 0, 1};
    ID3D11VertexShader *vertex = NULL;
    ID3D11PixelShader *pixel = NULL;
    ID3D11Texture2D *texture = NULL;
    ID3D11RenderTargetView *target = NULL;
    const real_shader *shader = real_compile("float4 main(uint id : SV_VertexID) : SV_Position { return "
                                             "float4(float2(id >> 1, id & 1) * 2 - 1, 0, 1); }",
                                             "vs_4_0");
    REAL_NEED(ID3D11Device_CreateVertexShader(gpu.device, shader->code, shader->size, NULL, &vertex));
    shader = real_compile("float4 main(float4 p : SV_Position) : SV_Target { return p / 64; }", "ps_4_0");
    REAL_NEED(ID3D11Device_CreatePixelShader(gpu.device, shader->code, shader->size, NULL, &pixel));
    REAL_NEED(ID3D11Device_CreateTexture2D(gpu.device, &square, NULL, &texture));
    REAL_NEED(ID3D11Device_CreateRenderTargetView(gpu.device, (ID3D11Resource *)texture, NULL, &target));
    ID3D11DeviceContext_OMSetRenderTargets(gpu.context, 1, &target, NULL);
    ID3D11DeviceContext_RSSetViewports(gpu.context, 1, &viewport);
    ID3D11DeviceContext_IASetPrimitiveTopology(gpu.context, D3D11_PRIMITIVE_TOPOLOGY_TRIANGLESTRIP);
    ID3D11DeviceContext_VSSetShader(gpu.context, vertex, NULL, 0);
    ID3D11DeviceContext_PSSetShader(gpu.context, pixel, NULL, 0);
    ID3D11DeviceContext_Draw(gpu.context, 4, 0);
    ID3D11DeviceContext_ClearState(gpu.context);
    ID3D11RenderTargetView_Release(target);
    ID3D11Texture2D_Release(texture);
    ID3D11PixelShader_Release(pixel);
    ID3D11VertexShader_Release(vertex);
}

static void pipeline_statistics_count_the_work(void) {
    desc.max_pipeline_zones = 2;
    desc.annotations = true;
    start();
    gputime_begin_frame(gt);
    GPUTIME_BEGIN(gt, "compute");
    gputime_count_pipeline(gt);
    real_work(&gpu, gpu.context, 3);
    GPUTIME_SPLIT(gt, "dessin\xc3\xa9");
    gputime_count_pipeline(gt);
    draw_square();
    GPUTIME_END(gt, NULL);
    gputime_end_frame(gt);
    CHECK(gputime_drain(gt, 60000));
    const gputime_zone *zones = gputime_frame_at(gt, 0)->zones;
    CHECK(zones[0].pipeline && zones[1].pipeline);
    CHECK_EQ(zones[0].pipeline->compute_invocations, 3 * 16 * 64 * (uint64_t)gpu.rows);
    CHECK_EQ(zones[0].pipeline->vertices, 0);
    CHECK_EQ(zones[1].pipeline->vertices, 4);
    CHECK_EQ(zones[1].pipeline->primitives, 2);
    CHECK_NEAR(zones[1].pipeline->pixel_invocations, 4096 + 256, 256); // helper pixels may count
}

static void timeline_lies_between_submission_and_arrival(void) {
    desc.cpu_times = true;
    start();
    for (int i = 0; i < 30; i++) {
        submit_frame(4);
        real_pace(&gpu);
        if (i % 10 == 9) CHECK(gputime_drain(gt, 60000));
        for (const gputime_frame *frame; (frame = gputime_next_frame(gt)) != NULL;) {
            CHECK(frame->gpu_start_ms >= frame->cpu_start_ms);
            CHECK(frame->gpu_start_ms + frame->ms <= real_now_ms() + frame->clock_error_ms);
        }
    }
    double error = gputime_frame_at(gt, 0)->clock_error_ms;
    printf("    clock error %.3f ms at first, %.3f ms after drains\n",
           gputime_frame_at(gt, 29)->clock_error_ms, error);
    CHECK(error < gputime_get_stats(gt).frame.max_ms);
}

typedef struct recording {
    ID3D11CommandList *list;
    uint64_t ticket;
} recording;

static ID3D11DeviceContext *deferred;
static gputime *child;

static void start_family(void) {
    desc.max_pipeline_zones = 1;
    start();
    desc.context = deferred;
    desc.parent = gt;
    desc.ring_frames = 7;
    gputime_destroy(child);
    child = gputime_create(&desc, NULL);
    CHECK(child);
}

static recording record(const char *name, int units) {
    recording recorded = {NULL, gputime_begin_frame(child)};
    zone(child, deferred, name, units);
    gputime_end_frame(child);
    REAL_NEED(ID3D11DeviceContext_FinishCommandList(deferred, FALSE, &recorded.list));
    return recorded;
}

static void run_list(recording recorded) {
    gputime_begin_frame(gt);
    GPUTIME_BEGIN(gt, "execute");
    gputime_count_pipeline(gt);
    ID3D11DeviceContext_ExecuteCommandList(gpu.context, recorded.list, FALSE);
    gputime_executed(child, recorded.ticket);
    GPUTIME_END(gt, "execute");
    gputime_end_frame(gt);
}

static void late_lists_are_timed_in_the_frame_that_runs_them(void) {
    uint64_t taken = 0;
    start_family();
    recording next = record("small", 2);
    for (int i = 0; i < 40; i++) {
        recording now = next;
        next = i % 2 ? record("small", 2) : record("large", 8);
        run_list(now);
        ID3D11CommandList_Release(now.list);
        real_pace(&gpu);
        if (i % 3 == 2) CHECK(gputime_drain(gt, 60000));
    }
    ID3D11CommandList_Release(next.list);
    CHECK(gputime_drain(gt, 60000));
    take_frames(&taken);
    for (int i = 0; i < 40; i++) {
        const gputime_frame *frame = gputime_frame_at(gt, 39 - i);
        CHECK(frame && frame->zone_count == 2 && frame->zones[0].pipeline);
        CHECK_STR(frame->zones[1].name, i % 2 ? "large" : "small");
        CHECK_EQ(frame->zones[0].pipeline->compute_invocations,
                 (i % 2 ? 8u : 2u) * 16 * 64 * (uint64_t)gpu.rows);
    }
    const gputime_path *paths = gputime_get_stats(gt).zones;
    if (!getenv("GPUTIME_UNFIT_TIMES")) CHECK_NEAR(paths[1].min_ms / paths[2].min_ms, 4.4, 1.9);
}

static void replayed_and_unexecuted_lists_give_no_stale_time(void) {
    start_family();
    recording replayed = record("replayed", 1);
    run_list(replayed);
    run_list(replayed);
    CHECK(gputime_drain(gt, 60000));
    ID3D11CommandList_Release(replayed.list);
    const gputime_zone *first = gputime_frame_at(gt, 1)->zones, *second = gputime_frame_at(gt, 0)->zones;
    CHECK(first[1].status == GPUTIME_SKIPPED || first[1].end_ticks <= first[0].end_ticks);
    CHECK(second[1].status == GPUTIME_OK && second[1].begin_ticks >= first[0].end_ticks);

    // Claim each list without running it. One of them has the queries that hold the times above.
    for (int i = 0; i < 7; i++) {
        recording unexecuted = record("unexecuted", 1);
        ID3D11CommandList_Release(unexecuted.list);
        gputime_begin_frame(gt);
        gputime_executed(child, unexecuted.ticket);
        gputime_end_frame(gt);
        CHECK(gputime_drain(gt, 60000));
        CHECK_EQ(gputime_get(gt, "unexecuted").status, GPUTIME_INVALID);
    }
}

static ULONG references(ID3D11Device *device) {
    ID3D11Device_AddRef(device);
    return ID3D11Device_Release(device);
}

static void handle_moves_to_a_new_device_and_releases_the_old(void) {
    real_gpu second;
    real_open(&second);
    ULONG before = references(gpu.device);
    desc.annotations = desc.cpu_times = true;
    start();
    submit_frame(1);
    CHECK(references(gpu.device) > before && gputime_set_context(gt, second.context, NULL));
    real_finish(&gpu);
    CHECK_EQ(references(gpu.device), before);
    gputime_begin_frame(gt);
    real_work(&second, second.context, 1);
    gputime_end_frame(gt);
    CHECK(gputime_drain(gt, 60000));
    CHECK_EQ(gputime_get(gt, NULL).frame_index, 1);
    reset();
    real_close(&second);
}

static void deferred_context_is_refused_as_the_immediate_one(void) {
    gputime_error error;
    desc.context = deferred;
    CHECK(!gputime_create(&desc, &error));
    CHECK_HAS(error.message, "the context is deferred");
}

#define RUN_ON_DEVICE(test) (reset(), RUN(test))

int main(int argc, char **argv) {
    test_init(argc, argv);
    real_open(&gpu);
    real_calibrate(&gpu, 0.5);
    REAL_NEED(ID3D11Device_CreateDeferredContext(gpu.device, 0, &deferred));
    RUN_ON_DEVICE(frames_without_present_follow_the_work);
#ifdef _WIN32
    RUN_ON_DEVICE(frames_with_present_follow_the_work);
#endif
    if (!getenv("GPUTIME_UNFIT_TIMES")) RUN_ON_DEVICE(zone_time_agrees_with_the_wall_clock);
    RUN_ON_DEVICE(program_that_never_flushes_gets_its_frames);
    RUN_ON_DEVICE(full_ring_skips_frames_and_recovers);
    RUN_ON_DEVICE(engine_keeps_its_own_disjoint_query);
    RUN_ON_DEVICE(pipeline_statistics_count_the_work);
    RUN_ON_DEVICE(timeline_lies_between_submission_and_arrival);
    RUN_ON_DEVICE(late_lists_are_timed_in_the_frame_that_runs_them);
    RUN_ON_DEVICE(replayed_and_unexecuted_lists_give_no_stale_time);
    RUN_ON_DEVICE(handle_moves_to_a_new_device_and_releases_the_old);
    RUN_ON_DEVICE(deferred_context_is_refused_as_the_immediate_one);
    gputime_destroy(child);
    reset();
    ID3D11DeviceContext_Release(deferred);
    real_close(&gpu);
    return test_exit();
}
