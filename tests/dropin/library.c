// Both implementations, as C or C++. The command line chooses the options.
#include <stdio.h>

#ifdef OWN_ALLOCATOR
#include "rig.h"
#define PMC_MALLOC(size) rig_allocate(size)
#define PMC_FREE(block) rig_free(block)
#define GPUTIME_MALLOC(size) rig_allocate(size)
#define GPUTIME_FREE(block) rig_free(block)
#endif

#define GPUTIME_IMPLEMENTATION
#include "gputime.h"

#define PMC_IMPLEMENTATION
#include "pmc.h"
