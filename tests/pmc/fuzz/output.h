// Runs each writer into memory, and requires that what it wrote is valid.
#ifndef OUTPUT_H
#define OUTPUT_H

#include "fuzz.h"
#include "valid.h"

static size_t output_size;
static char output[1 << 24];

static inline bool keep_output(void *user, const char *data, size_t size) {
    (void)user;
    REQUIRE(output_size + size < sizeof output && !memchr(data, 0, size));
    memcpy(output + output_size, data, size);
    output[output_size += size] = 0;
    return true;
}

static inline pmc_sink fresh_output(void) {
    output[output_size = 0] = 0;
    return (pmc_sink){keep_output, NULL};
}

static inline void require_valid(pmc_format format, bool written) {
    REQUIRE(written && output_size > 0);
    REQUIRE(format != PMC_JSON || valid_json(output));
    REQUIRE(format != PMC_CSV || valid_csv(output));
    REQUIRE(format != PMC_TABLE || valid_table(output));
}

#endif
