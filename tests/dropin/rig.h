// The least that use.c needs around the libraries: a D3D11 device that builds with every toolchain, and an
// allocator.
#ifndef RIG_H
#define RIG_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

// Its queries finish at once. A timestamp is rig_ticks, and the frequency is rig_frequency.
struct ID3D11DeviceContext *rig_context(void);
extern unsigned rig_ticks, rig_frequency;

// Blocks come dirty, and cannot be given to free().
void *rig_allocate(size_t size);
void rig_free(void *block);
extern int rig_blocks;

#ifdef __cplusplus
}
#endif

#endif
