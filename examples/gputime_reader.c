// A second thread logs the slowest zone of the newest frame, with no lock and no D3D call.
//
//   cc -I.. gputime_reader.c -ld3d11 -ld3dcompiler
//   cl /I.. gputime_reader.c d3d11.lib d3dcompiler.lib
#include "d3d_setup.h"

#define GPUTIME_IMPLEMENTATION
#include "gputime.h"

static DWORD WINAPI log_five_frames(void *gt) {
    gputime_frame frame;
    gputime_zone zones[16];
    for (int tries = 0, logged = 0; tries < 200 && logged < 5; tries++) {
        Sleep(100);
        if (!gputime_copy_latest(gt, &frame, zones, 16) || frame.status != GPUTIME_OK) continue;
        const gputime_zone *slowest = NULL;
        for (int i = 0; i < frame.zone_count; i++)
            if (zones[i].status == GPUTIME_OK && (!slowest || zones[i].ms > slowest->ms)) slowest = &zones[i];
        if (!slowest) continue;
        printf("frame %u: %.3f ms, of which %s took %.3f\n", (unsigned)frame.index, frame.ms, slowest->name,
               slowest->ms);
        logged++;
    }
    return 0;
}

int main(void) {
    open_device_with_work();

    gputime_desc desc = {0};
    desc.context = immediate_context;
    gputime_error error;
    gputime *gt = gputime_create(&desc, &error);
    if (!gt) {
        fprintf(stderr, "no GPU timing: %s\n", error.message);
        return 1;
    }

    HANDLE logger = CreateThread(NULL, 0, log_five_frames, gt, 0, NULL);
    require(logger ? S_OK : E_FAIL, "start a thread");
    while (WaitForSingleObject(logger, 0) == WAIT_TIMEOUT) {
        gputime_begin_frame(gt);
        GPUTIME_BEGIN(gt, "particles");
        do_work(immediate_context, 1);
        GPUTIME_SPLIT(gt, "fluid");
        do_work(immediate_context, 4);
        GPUTIME_END(gt, "fluid");
        gputime_end_frame(gt);
        pace();
    }

    CloseHandle(logger);
    gputime_destroy(gt); // only once the reader has stopped
    return 0;
}
