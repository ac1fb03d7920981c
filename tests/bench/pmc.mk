# pmc.h beside PAPI and bare read(), in the guest and on this machine; and pmc_compare's real A/A rate.

BENCHES += pmc-guest pmc-host
TIDY += bench/pmc_cost.c bench/pmc_aa.c
PAPI_NEEDS := libpapi-dev:/usr/include/papi.h libpfm4-dev:/usr/include/perfmon/pfmlib.h
NEEDS_lint-tidy += $(PAPI_NEEDS)
PMC_BENCH := $(B)/pmc-bench
PMC_BENCH_FLAGS := -std=c99 $(WARNINGS) -I.. pmc/real/implementation.c
PAPI_LINK := -Wl,--wrap=pfm_get_pmu_info -l:libpapi.a -l:libpfm.a
GUEST_FILES := $(GUEST)/packages/usr

$(PMC_BENCH)/host/pmc_%: bench/pmc_%.c ../pmc.h
	@mkdir -p $(@D)
	$(CC) -O2 $(PMC_BENCH_FLAGS) $< $(PAPI_LINK) -o $@

$(PMC_BENCH)/guest/pmc_cost: bench/pmc_cost.c ../pmc.h $(GUEST)/vmlinuz
	@mkdir -p $(@D)
	$(GUEST_CC) $(PMC_BENCH_FLAGS) -idirafter $(GUEST_FILES)/include \
	    -idirafter $(GUEST_FILES)/include/aarch64-linux-gnu -L$(GUEST_FILES)/lib/aarch64-linux-gnu $< $(PAPI_LINK) -o $@

NEEDS_bench-pmc-guest := $(GUEST_NEEDS)
bench-pmc-guest: $(PMC_BENCH)/guest/pmc_cost
	@$(BOOT) cortex-a57 'pmc_cost instructions' $<

# PAPI leaves a report in the working folder.
NEEDS_bench-pmc-host := $(NEEDS_CC) $(PAPI_NEEDS)
bench-pmc-host: $(PMC_BENCH)/host/pmc_cost $(PMC_BENCH)/host/pmc_aa
	@cd $(<D) && rm -rf papi_hl_output* && ./pmc_cost time && ./pmc_aa
