// The library as the tests on the fake device link it: with an allocator that fake.h can watch and fail.
#include <stddef.h>

void *fake_malloc(size_t size);
void fake_free(void *block);

#define GPUTIME_MALLOC(size) fake_malloc(size)
#define GPUTIME_FREE(ptr) fake_free(ptr)
#define GPUTIME_IMPLEMENTATION
#include "gputime.h"
