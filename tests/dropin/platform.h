// The system headers that a user of either library is likely to include too.
#ifndef PLATFORM_H
#define PLATFORM_H

#include <d3d11.h>
#include <time.h>

#ifndef _WIN32
#include <sched.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

#if defined(__GLIBC__) && defined(__linux__)
#include <linux/perf_event.h>
#endif

#endif
