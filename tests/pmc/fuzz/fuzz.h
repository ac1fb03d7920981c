// What the fuzz targets share: a reader of the input, the machine that they run on, and checks of any result.
#ifndef FUZZ_H
#define FUZZ_H

#include <math.h>
#include <stdlib.h>

#include "pmc.h"

#define LENGTH(array) (sizeof(array) / sizeof *(array))

// An abort makes libFuzzer keep the input.
#define REQUIRE(condition) \
    ((condition) ? (void)0 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), abort()))

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// What every event of machine.c reads. A target sets it afresh for each input.
typedef struct fuzz_reading {
    uint64_t count, enabled_ns, running_ns;
} fuzz_reading;
extern fuzz_reading fuzz_now;

int fuzz_open_descriptors(void);

static inline void fuzz_work(uint64_t count) {
    fuzz_now.count += count;
    fuzz_now.enabled_ns += 1000;
    fuzz_now.running_ns += 1000;
}

typedef struct fuzz_input {
    const uint8_t *data;
    size_t size;
} fuzz_input;

static inline fuzz_input fuzz_begin(const uint8_t *data, size_t size) {
    REQUIRE(fuzz_open_descriptors() == 0);
    fuzz_now = (fuzz_reading){0, 1, 1};
    return (fuzz_input){data, size};
}

// Zero once the input has run out.
static inline unsigned fuzz_byte(fuzz_input *in) {
    if (!in->size) return 0;
    in->size--;
    return *in->data++;
}

// The text up to the next zero byte, in an allocation of just its size so that ASan sees a read past its end.
static inline char *fuzz_text(fuzz_input *in) {
    const uint8_t *zero = memchr(in->data, 0, in->size);
    const size_t length = zero ? (size_t)(zero - in->data) : in->size;
    char *text = calloc(length + 1, 1);
    REQUIRE(text);
    memcpy(text, in->data, length);
    in->data += length;
    in->size -= length;
    fuzz_byte(in);
    return text;
}

// NULL is the machine of machine.c.
static inline const char *fuzz_cpu(fuzz_input *in) {
    static const char *const cpus[] = {NULL,        "sandybridge", "haswell",           "GenuineIntel-6-55-4",
                                       "icelake",   "alderlake",   "arrowlake",         "sapphirerapids",
                                       "lunarlake", "bonnell",     "AuthenticAMD-25-1", "clearwaterforest"};
    return cpus[fuzz_byte(in) % LENGTH(cpus)];
}

static inline void require_honest_value(pmc_value v) {
    REQUIRE(v.status <= PMC_UNDEFINED);
    REQUIRE(v.status <= PMC_SCALED ? isfinite(v.value) : isnan(v.value));
    REQUIRE(v.why && (v.status == PMC_EXACT) == (*v.why == 0));
    REQUIRE(v.coverage >= 0 && v.coverage <= 1);
}

static inline void require_honest_error(bool succeeded, const pmc_error *error) {
    REQUIRE(succeeded == (error->code == PMC_ERROR_NONE));
    REQUIRE(succeeded == (*error->message == 0));
    REQUIRE(memchr(error->message, 0, sizeof error->message));
}

static inline bool same_value(pmc_value a, pmc_value b) {
    return a.status == b.status && (a.status > PMC_SCALED || a.value == b.value);
}

#endif
