// The allocator that pmc.h gets in these tests: it counts, and fails when told to.
#ifndef HEAP_H
#define HEAP_H

typedef struct {
    long allocations, live;
    long fail_at; // this allocation, counting from 1, fails
} heap_state;

extern heap_state heap;

#endif
