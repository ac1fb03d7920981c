// Mapped pages. Under AddressSanitizer, touching one that is not mapped ends the test.
#define _GNU_SOURCE
#include "kernel.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(address, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(address, size) ((void)0)
#endif

enum { PAGE = 4096, PAGES = MAX_EVENTS + 8 };

static char pages[PAGES][PAGE] __attribute__((aligned(PAGE)));
static struct {
    bool used, wipe_on_fork, lost_in_fork;
    event *event;
} mappings[PAGES];
static int event_pages;

void forget_mappings(void) {
    memset(mappings, 0, sizeof mappings);
    event_pages = 0;
}

bool any_event_mapped(void) {
    return event_pages > 0;
}

static long refusal(const event *e, size_t size, int flags) {
    if (size == 0 || size > PAGE) breach("only mappings of one page are simulated; size", (long)size);
    if (!e) return 0;
    if (e->page) breach("an event is mapped twice; size", (long)size);
    if (e->attr.inherit || !(flags & MAP_SHARED)) return -EINVAL;
    return event_pages >= sim.max_mappings ? -EPERM : 0;
}

long map_page(event *e, size_t size, int flags) {
    long error = refusal(e, size, flags);
    int i = 0;
    while (i < PAGES && (mappings[i].used || mappings[i].lost_in_fork))
        i++;
    if (error || i == PAGES) return error ? error : -ENOMEM;
    ASAN_UNPOISON_MEMORY_REGION(pages[i], PAGE);
    memset(pages[i], 0, PAGE);
    mappings[i].used = true;
    mappings[i].wipe_on_fork = false;
    mappings[i].event = e;
    sim.mappings++;
    if (e) {
        event_pages++;
        e->references++;
        e->page = (struct perf_event_mmap_page *)(void *)pages[i];
        update_page(e);
    }
    return (long)(uintptr_t)pages[i];
}

static int mapping_at(uintptr_t address) {
    uintptr_t offset = address - (uintptr_t)pages;
    if (offset % PAGE == 0 && offset / PAGE < PAGES && mappings[offset / PAGE].used)
        return (int)(offset / PAGE);
    breach("no mapping of the library's is at address", (long)address);
    return -1;
}

static void remove_mapping(int i) {
    ASAN_POISON_MEMORY_REGION(pages[i], PAGE);
    mappings[i].used = false;
    sim.mappings--;
    if (!mappings[i].event) return;
    event_pages--;
    mappings[i].event->page = NULL;
    release_event(mappings[i].event);
}

long unmap_page(uintptr_t address) {
    int i = mapping_at(address);
    if (i >= 0) remove_mapping(i);
    return 0;
}

long advise_page(uintptr_t address, int advice) {
    int i = mapping_at(address);
    if (i < 0) return -ENOMEM;
    if (advice != MADV_WIPEONFORK || sim.no_wipe || mappings[i].event) return -EINVAL;
    mappings[i].wipe_on_fork = true;
    return 0;
}

// A child does not get the pages of events.
void fork_mappings(void) {
    for (int i = 0; i < PAGES; i++) {
        if (!mappings[i].used) continue;
        if (mappings[i].wipe_on_fork) memset(pages[i], 0, PAGE);
        mappings[i].lost_in_fork = mappings[i].event != NULL;
        if (mappings[i].lost_in_fork) remove_mapping(i);
    }
}
