# gputime.h's benchmarks. The one for a real GPU is part of `make gpu-rig`.

BENCHES += gputime
NEEDS_bench-gputime := $(GT_NEEDS) g++:c++

GT_TRACY := $(abspath $(B))/gputime/tracy
GT_WITH_TRACY := -DTRACY_ENABLE -DTRACY_IMPORTS -fno-access-control -isystem $(GT_TRACY)/include/tracy \
    $(GT_TRACY)/lib/libTracyClient.so -Wl,-rpath,$(GT_TRACY)/lib

# Tracy's client listens for a viewer, so it runs with no network.
bench-gputime:
	@mkdir -p $(GT)/bench
	@[ -d $(GT_TRACY) ] || ! command -v micromamba >/dev/null || \
	    micromamba create -y -q -p $(GT_TRACY) -c conda-forge tracy-profiler-client=0.13.1 >/dev/null
	$(CC) -std=c99 -O2 $(GT_FLAGS) -c bench/gputime_null.c -o $(GT)/bench/null.o
	$(CXX) -std=c++17 -O2 -DNDEBUG -DNOMINMAX $(GT_FLAGS) bench/gputime_cpu.cpp $(GT)/bench/null.o \
	    $$([ ! -d $(GT_TRACY) ] || echo $(GT_WITH_TRACY)) -pthread -o $(GT)/bench/cpu
	TRACY_ONLY_LOCALHOST=1 $$([ ! -d $(GT_TRACY) ] || echo unshare -rn) $(GT)/bench/cpu

TIDY += bench/gputime_null.c bench/gputime_cpu.cpp bench/gputime_gpu.c
TIDY_FLAGS_bench/gputime_null.c := $(GT_D3D)
TIDY_FLAGS_bench/gputime_cpu.cpp := $(GT_D3D) -DNOMINMAX
TIDY_FLAGS_bench/gputime_gpu.c := $(GT_TIDY_WINDOWS)
