# The suites on the fake device, which runs natively against Wine's copy of d3d11.h.

GT := $(B)/gputime
GT_D3D := -isystem /usr/include/wine/wine/windows -DWIN32_LEAN_AND_MEAN
GT_FLAGS := -I.. -I. $(GT_D3D) $(WARNINGS)
GT_LINK := -pthread -Wl,--wrap=clock_gettime,--wrap=poll,--wrap=sched_yield
GT_HEADERS := ../gputime.h test.h $(wildcard gputime/*.h)
GT_NEEDS := $(NEEDS_CC) libwine-dev:/usr/include/wine/wine/windows/d3d11.h
GT_NEEDS_LOCALE := locales:/usr/share/i18n/locales/de_DE
GT_TOPICS := ring faults zones scopes extras setup stats clock lists writers schedules threads

# gt_variant NAME, FLAGS FOR BOTH, FLAGS FOR THE LIBRARY: rules for $(GT)/NAME/TOPIC.
define gt_variant
$(GT)/$1/implementation.o: gputime/implementation.c ../gputime.h
	@mkdir -p $$(@D)
	$$(CC) -std=c99 $$(GT_FLAGS) $2 $3 -c $$< -o $$@
$(GT)/$1/%: gputime/%.c $(GT)/$1/implementation.o $$(GT_HEADERS)
	$$(CC) -std=gnu99 $$(GT_FLAGS) $2 $$< $(GT)/$1/implementation.o $$(GT_LINK) -o $$@
endef
$(eval $(call gt_variant,asan,$(SANITIZE) -O0,-O1))
$(eval $(call gt_variant,tsan,-g -O1 -fsanitize=thread))
$(eval $(call gt_variant,fast-math,,-O2 -ffast-math))
$(eval $(call gt_variant,plain,-O2))
$(eval $(call gt_variant,coverage,--coverage -fprofile-update=atomic))

# A locale with a decimal comma.
$(GT)/%/de_DE.UTF-8:
	@mkdir -p $(@D)
	localedef -i de_DE -f UTF-8 $@

# Runs each program, and turns a crash into a failed test.
gt_run = for program in $1; do LOCPATH=$(abspath $(dir $(firstword $1))) $2 $$program || echo "FAIL $$program"; done

SUITES += gputime-fake gputime-threads gputime-fast-math gputime-soak

$(GT)/asan/scopes-cpp: gputime/scopes.c $(GT)/asan/implementation.o $(GT_HEADERS)
	$(CXX) -std=c++11 $(GT_FLAGS) $(SANITIZE) -O0 -x c++ $< -x none $(word 2,$^) $(GT_LINK) -o $@
$(GT)/asan/disabled: gputime/disabled.c $(GT_HEADERS)
	$(CC) -std=c99 -I.. -I. $(WARNINGS) $< -o $@

NEEDS_gputime-fake := $(GT_NEEDS) $(GT_NEEDS_LOCALE) g++:c++
run-gputime-fake: $(addprefix $(GT)/asan/,$(GT_TOPICS) scopes-cpp disabled) | $(GT)/asan/de_DE.UTF-8
	@$(call gt_run,$^)

# GCC 12's ThreadSanitizer cannot cope with the address space layout of recent kernels.
NEEDS_gputime-threads := $(GT_NEEDS)
run-gputime-threads: $(GT)/tsan/threads
	@$(call gt_run,$^,$$(setarch -R true 2>/dev/null && echo setarch -R))

NEEDS_gputime-fast-math := $(GT_NEEDS)
run-gputime-fast-math: $(GT)/fast-math/faults $(GT)/fast-math/extras
	@$(call gt_run,$^)

NEEDS_gputime-soak := $(GT_NEEDS)
run-gputime-soak: $(GT)/plain/soak
	@$(call gt_run,$^)

.PHONY: coverage-gputime
coverage-gputime: $(GT_TOPICS:%=$(GT)/coverage/%) | $(GT)/coverage/de_DE.UTF-8
	@rm -f $(GT)/coverage/*.gcda
	@$(call gt_run,$^) | { ! grep -v '^ok '; }
	@gcov --stdout $(GT)/coverage/implementation.o >$(GT)/coverage/gputime.gcov
	@awk -F: '/Source:/ {ours = /gputime\.h/} /defined\(GPUTIME_IMPLEMENTATION\)/ {inside = 1} \
	    ours && inside && $$1 ~ /[0-9#]/ {lines++; run += $$1 !~ /#/} \
	    END {printf "gputime.h: %d of %d lines run (%.1f%%)\n", run, lines, 100 * run / lines; \
	         exit run < 0.95 * lines}' $(GT)/coverage/gputime.gcov

GT_FAKE_SOURCES := $(patsubst %,gputime/%.c,$(GT_TOPICS) implementation disabled soak)
TIDY += $(GT_FAKE_SOURCES)
NEEDS_lint-tidy += $(GT_NEEDS)
$(foreach file,$(GT_FAKE_SOURCES),$(eval TIDY_FLAGS_$(file) := $(GT_D3D) -D_DEFAULT_SOURCE))
