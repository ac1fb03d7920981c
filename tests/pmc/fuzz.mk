# libFuzzer on pmc.h's parsers, writers and regions. The suite is brief and seeded;
# `make fuzz-pmc-lists FUZZ_SECONDS=600` runs one target for longer, from a new seed.

PMC_FUZZ := $(B)/pmc-fuzz
PMC_FUZZ_TARGETS := lists formulas writers regions
PMC_FUZZ_CC := clang -std=c99 -I.. -I. $(WARNINGS) $(SANITIZE)
FUZZ_SECONDS ?= 600

# Clang 14's sanitizers cannot cope with the address space layout of some recent kernels.
PMC_FUZZ_RUN = $$(setarch -R true 2>/dev/null && echo setarch -R)

# Names are compared a letter at a time, so tracing comparisons would teach little; words.dict has the words.
$(PMC_FUZZ)/machine.o: pmc/fuzz/machine.c pmc/fuzz/fuzz.h ../pmc.h
	@mkdir -p $(@D)
	$(PMC_FUZZ_CC) -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp -c $< -o $@

$(PMC_FUZZ)/%.o: pmc/fuzz/%.c $(wildcard pmc/fuzz/*.h) ../pmc.h test.h
	@mkdir -p $(@D)
	$(PMC_FUZZ_CC) -c $< -o $@

$(PMC_FUZZ_TARGETS:%=$(PMC_FUZZ)/%): %: %.o $(PMC_FUZZ)/machine.o
	$(PMC_FUZZ_CC) -fsanitize=fuzzer $^ -o $@

$(PMC_FUZZ)/limits: $(PMC_FUZZ)/limits.o $(PMC_FUZZ)/machine.o
	$(PMC_FUZZ_CC) $^ -o $@

SUITES += pmc-fuzz
NEEDS_pmc-fuzz := $(NEEDS_CC) clang:clang g++:c++ \
    libclang-rt-dev:/usr/lib/*/lib/clang/*/lib/*/libclang_rt.fuzzer-*.a
run-pmc-fuzz: $(PMC_FUZZ)/limits $(PMC_FUZZ_TARGETS:%=$(PMC_FUZZ)/%)
	@for target in $(PMC_FUZZ_TARGETS); do \
	    $(EXPECT) fuzzed_$$target $(PMC_FUZZ_RUN) sh pmc/fuzz/run.sh $(PMC_FUZZ)/$$target -seed=1 -runs=8000; \
	done
	@$(PMC_FUZZ_RUN) $<

fuzz-pmc-%: $(PMC_FUZZ)/%
	$(PMC_FUZZ_RUN) sh pmc/fuzz/run.sh $< -max_total_time=$(FUZZ_SECONDS)

TIDY += $(wildcard pmc/fuzz/*.c)
