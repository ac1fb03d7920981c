// The system calls, their descriptors, and the faults that a test asks for.
#define _GNU_SOURCE
#include "kernel.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>

typedef struct {
    bool used;
    event *event;
    open_file file;
} descriptor;

// They start at 0, as in a daemon that has closed its standard streams.
static descriptor descriptors[MAX_FILES];

void forget_descriptors(void) {
    for (int i = 0; i < MAX_FILES; i++)
        descriptors[i].used = false;
}

static descriptor *descriptor_at(long number) {
    int fd = (int)number;
    if (fd >= 0 && fd < MAX_FILES && descriptors[fd].used) return &descriptors[fd];
    breach("the library does not own descriptor", fd);
    return NULL;
}

static long free_descriptor(bool close_on_exec) {
    if (!close_on_exec) breach("a descriptor is not close-on-exec; open ones:", sim.files);
    for (int fd = 0; fd < sim.max_files; fd++)
        if (!descriptors[fd].used) return fd;
    return -EMFILE;
}

static long keep_descriptor(long fd, event *e) {
    descriptors[fd].used = true;
    descriptors[fd].event = e;
    sim.files++;
    return fd;
}

static long call_perf_event_open(const struct perf_event_attr *attr, int pid, int cpu, int group,
                                 long flags) {
    if (sim.seccomp) return -sim.seccomp;
    long fd = free_descriptor(((unsigned long)flags & PERF_FLAG_FD_CLOEXEC) != 0);
    if (fd < 0) return fd;
    const descriptor *leader = group == -1 ? NULL : descriptor_at(group);
    if (group != -1 && (!leader || !leader->event)) return -EBADF;
    event *e = NULL;
    long error = open_event(attr, pid, cpu, leader ? leader->event : NULL, &e);
    return error ? error : keep_descriptor(fd, e);
}

static long call_openat(const char *path, int flags) {
    if (path[0] != '/' || (flags & O_ACCMODE) != O_RDONLY)
        breach("only reading by absolute path is simulated; flags", flags);
    long fd = free_descriptor((flags & O_CLOEXEC) != 0);
    if (fd < 0) return fd;
    long error = find_file(path, flags, &descriptors[fd].file);
    return error ? error : keep_descriptor(fd, NULL);
}

static long call_read(descriptor *d, void *buffer, size_t size, bool cut_short) {
    if (!d->event) {
        size_t limit = cut_short ? 1 : (size_t)sim.read_limit;
        return read_file(&d->file, buffer, size < limit ? size : limit);
    }
    long got = read_event(d->event, buffer, size);
    if (got <= 0 || !cut_short) return got;
    memset((char *)buffer + got - 8, 0x5a, 8);
    return got - 8;
}

static long call_close(descriptor *d) {
    d->used = false;
    sim.files--;
    if (d->event) release_event(d->event);
    return 0;
}

static long call_on_descriptor(long number, descriptor *d, long b, long c, bool cut_short) {
    if (!d) return -EBADF;
    switch (number) {
    case SYS_read: return call_read(d, (void *)b, (size_t)c, cut_short);
    case SYS_ioctl: return d->event ? control_event(d->event, (uint32_t)b, (unsigned long)c) : -ENOTTY;
    case SYS_getdents64: return d->event ? -ENOTDIR : list_folder(&d->file, (char *)b, (size_t)c);
    default: return call_close(d);
    }
}

static long call_mmap(size_t size, int flags, long fd) {
    if (flags & MAP_ANONYMOUS) return map_page(NULL, size, flags);
    const descriptor *d = descriptor_at(fd);
    return d && d->event ? map_page(d->event, size, flags) : -EBADF;
}

static long dispatch(long number, const long *x, bool cut_short) {
    switch (number) {
    case SYS_perf_event_open:
        return call_perf_event_open((const void *)x[0], (int)x[1], (int)x[2], (int)x[3], x[4]);
    case SYS_openat: return call_openat((const char *)x[1], (int)x[2]);
    case SYS_read:
    case SYS_ioctl:
    case SYS_getdents64:
    case SYS_close: return call_on_descriptor(number, descriptor_at(x[0]), x[1], x[2], cut_short);
    case SYS_mmap: return call_mmap((size_t)x[1], (int)x[3], x[4]);
    case SYS_munmap: return unmap_page((uintptr_t)x[0]);
    case SYS_madvise: return advise_page((uintptr_t)x[0], (int)x[2]);
    case SYS_getpid: return kernel.pid;
    case SYS_gettid: return sim.tid;
    default: breach("this system call is not simulated:", number); return -ENOSYS;
    }
}

// getpid and gettid cannot fail, and close and munmap let go even when they report an error.
static long dispatch_with_fault(long number, const long *arguments) {
    bool due = sim.fail_call && sim.calls >= sim.fail_call && sim.calls - sim.fail_call < sim.fail_count;
    if (!due || number == SYS_getpid || number == SYS_gettid) return dispatch(number, arguments, false);
    sim.failed_call = number;
    if (!sim.fail_error) return dispatch(number, arguments, true);
    if (number == SYS_close || number == SYS_munmap) dispatch(number, arguments, false);
    return -sim.fail_error;
}

long sim_call(long number, long a, long b, long c, long d, long e, long f) {
    const long arguments[] = {a, b, c, d, e, f};
    thread *caller = &kernel.threads[0];
    uint64_t half = sim.tid == caller->tid ? sim.call_ns / 2 : 0;
    sim.calls++;
    enter_hook(SIM_AT_CALL);
    run(caller, SIM_KERNEL, half, half);
    long result = dispatch_with_fault(number, arguments);
    run(caller, SIM_KERNEL, half, half);
    leave_hook();
    return result;
}
