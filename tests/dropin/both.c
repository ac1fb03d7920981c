// What the matrix compiles: both headers in one file, after a system header, each included again and again.
// PLATFORM_FIRST puts the platform's own headers, with all their macros, before them and not after.
#include <stdio.h>

#ifdef PLATFORM_FIRST
#include "platform.h"
#endif

#include "pmc.h"
#include "gputime.h"

#define PMC_IMPLEMENTATION
#define GPUTIME_IMPLEMENTATION
#include "pmc.h"
#include "gputime.h"

#include "gputime.h"
#include "pmc.h"

#include "platform.h"

void nest_scopes(gputime *gt, pmc *p);

void nest_scopes(gputime *gt, pmc *p) {
    GPUTIME_BEGIN(gt, "plain");
    PMC_BEGIN(p, "plain");
#if defined(__cplusplus) || defined(__GNUC__) || defined(__clang__)
    GPUTIME_FRAME(gt);
    GPUTIME_SCOPE(gt, "outer");
    PMC_SCOPE(p, "outer");
    {
        // clang-format off
        GPUTIME_SCOPE(gt, "two on"); GPUTIME_SCOPE(gt, "one line");
        PMC_SCOPE(p, "two on"); PMC_SCOPE(p, "one line");
        // clang-format on
    }
#endif
    PMC_END(p, "plain");
    GPUTIME_END(gt, NULL);
}
