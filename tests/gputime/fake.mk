# The suites on the fake device, which runs natively against Wine's copy of d3d11.h.

GT := $(B)/gputime
GT_D3D := -isystem /usr/include/wine/wine/windows -DWIN32_LEAN_AND_MEAN
GT_FLAGS := -I.. -I. $(GT_D3D) $(WARNINGS)
GT_HEADERS := ../gputime.h test.h own_memory.h $(wildcard gputime/*.h)
GT_NEEDS := $(NEEDS_CC) libwine-dev:/usr/include/wine/wine/windows/d3d11.h
GT_NEEDS_LOCALE := locales:/usr/share/i18n/locales/de_DE
# The sanitizers of GCC 12 and Clang 14 can crash under the wider address randomisation of recent kernels.
GT_NO_ASLR = $$(setarch -R true 2>/dev/null && echo setarch -R)
GT_TOPICS := ring faults zones scopes extras setup stats clock lists writers schedules threads

# gt_variant NAME, FLAGS FOR BOTH, FLAGS FOR THE LIBRARY: rules for $(GT)/NAME/TOPIC.
define gt_variant
$(GT)/$1/implementation.o: gputime/implementation.c ../gputime.h
	@mkdir -p $$(@D)
	$$(CC) -std=c99 $$(GT_FLAGS) $2 $3 -c $$< -o $$@
$(GT)/$1/%: gputime/%.c $(GT)/$1/implementation.o $$(GT_HEADERS)
	$$(CC) -std=gnu99 $$(GT_FLAGS) $2 $$< $(GT)/$1/implementation.o -pthread -o $$@
endef
$(eval $(call gt_variant,asan,$(SANITIZE) -O0,-O1))
$(eval $(call gt_variant,tsan,-g -O1 -fsanitize=thread))
$(eval $(call gt_variant,fast-math,,-O2 -ffast-math))
$(eval $(call gt_variant,plain,-O2))
$(eval $(call gt_variant,trace))
$(eval $(call gt_variant,coverage,--coverage -fprofile-update=atomic))

# A locale with a decimal comma.
$(GT)/%/de_DE.UTF-8:
	@mkdir -p $(@D)
	localedef -i de_DE -f UTF-8 $@

# Runs each program, and turns a crash into a failed test.
gt_run = for program in $1; do LOCPATH=$(abspath $(dir $(firstword $1))) $2 $$program || echo "FAIL $$program"; done

SUITES += gputime-fake gputime-threads gputime-fast-math gputime-soak

$(GT)/asan/scopes-cpp: gputime/scopes.c $(GT)/asan/implementation.o $(GT_HEADERS)
	$(CXX) -std=c++11 $(GT_FLAGS) $(SANITIZE) -O0 -x c++ $< -x none $(word 2,$^) -pthread -o $@
$(GT)/asan/disabled: gputime/disabled.c $(GT_HEADERS)
	@mkdir -p $(@D)
	$(CC) -std=c99 -I.. -I. $(WARNINGS) $< -o $@
$(GT)/asan/strict_clock: gputime/strict_clock.c $(GT_HEADERS)
	@mkdir -p $(@D)
	$(CC) -std=c99 $(GT_FLAGS) $< -o $@

NEEDS_gputime-fake := $(GT_NEEDS) $(GT_NEEDS_LOCALE) g++:c++
run-gputime-fake: $(addprefix $(GT)/asan/,$(GT_TOPICS) scopes-cpp disabled strict_clock) | $(GT)/asan/de_DE.UTF-8
	@$(call gt_run,$^,$(GT_NO_ASLR))

NEEDS_gputime-threads := $(GT_NEEDS)
run-gputime-threads: $(GT)/tsan/threads
	@$(call gt_run,$^,$(GT_NO_ASLR))

NEEDS_gputime-fast-math := $(GT_NEEDS)
run-gputime-fast-math: $(GT)/fast-math/faults $(GT)/fast-math/extras
	@$(call gt_run,$^)

NEEDS_gputime-soak := $(GT_NEEDS)
run-gputime-soak: $(GT)/plain/soak
	@$(call gt_run,$^)

SUITES += gputime-trace gputime-fuzz

GT_READERS := $(GT)/trace/node_modules
$(GT_READERS):
	npm install --silent --no-package-lock --no-audit --ignore-scripts --prefix $(@D) \
	    @paulirish/trace_engine@0.0.71 speedscope@1.25.0

NEEDS_gputime-trace := $(GT_NEEDS) nodejs:node npm:npm
run-gputime-trace: $(GT)/trace/trace_samples | $(GT_READERS)
	@$< >$(<D)/gpu-only.json && $< cpu >$(<D)/with-cpu.json
	@node gputime/read_trace.mjs $(GT_READERS) $(<D)/gpu-only.json $(<D)/with-cpu.json

# For a long run: make run-gputime-fuzz GT_FUZZ=-max_total_time=600
GT_FUZZ ?= -seed=1 -runs=15000
$(GT)/fuzz/fuzz: gputime/fuzz.c gputime/implementation.c $(GT_HEADERS)
	@mkdir -p $(@D)
	clang -std=gnu99 $(GT_FLAGS) $(SANITIZE) -fsanitize=fuzzer -fno-sanitize-coverage=trace-cmp $(filter %.c,$^) -o $@

NEEDS_gputime-fuzz := $(GT_NEEDS) clang:clang libclang-rt-dev:/usr/lib/llvm-*/lib/clang/*/lib/linux/libclang_rt.fuzzer*
run-gputime-fuzz: $(GT)/fuzz/fuzz
	@$(EXPECT) fuzzed_calls_and_names_give_valid_reports $(GT_NO_ASLR) $< -max_len=600 -len_control=0 \
	    -artifact_prefix=$(<D)/ $(GT_FUZZ)

.PHONY: coverage-gputime
coverage-gputime: $(GT_TOPICS:%=$(GT)/coverage/%) | $(GT)/coverage/de_DE.UTF-8
	@rm -f $(GT)/coverage/*.gcda
	@$(call gt_run,$^) | { ! grep -v '^ok '; }
	@gcov --stdout $(GT)/coverage/implementation.o >$(GT)/coverage/gputime.gcov
	@awk -F: '/Source:/ {ours = /gputime\.h/} /defined\(GPUTIME_IMPLEMENTATION\)/ {inside = 1} \
	    ours && inside && $$1 ~ /[0-9#]/ {lines++; run += $$1 !~ /#/} \
	    END {printf "gputime.h: %d of %d lines run (%.1f%%)\n", run, lines, 100 * run / lines; \
	         exit run < 0.95 * lines}' $(GT)/coverage/gputime.gcov

GT_FAKE_SOURCES := $(patsubst %,gputime/%.c,$(GT_TOPICS) implementation disabled soak trace_samples fuzz)
TIDY += $(GT_FAKE_SOURCES)
NEEDS_lint-tidy += $(GT_NEEDS)
$(foreach file,$(GT_FAKE_SOURCES),$(eval TIDY_FLAGS_$(file) := $(GT_D3D) -D_DEFAULT_SOURCE))
TIDY += gputime/strict_clock.c
TIDY_FLAGS_gputime/strict_clock.c := $(GT_D3D)
