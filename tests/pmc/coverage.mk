# make coverage    the share of each implementation's lines that the tests run; it fails below 95%

COVERED := $(B)/coverage
.PHONY: coverage coverage-pmc
coverage: coverage-gputime coverage-pmc

# The counters take the sanitizers' place. A line counts if any build of pmc.h ran it.
coverage-pmc:
	@rm -rf $(COVERED)
	@$(MAKE) -s -k B=$(COVERED) SANITIZE='--coverage -O0' run-pmc-host run-pmc-sim run-pmc-events | grep '^FAIL ' || true
	@find $(COVERED) -name '*.gcda' -exec gcov --stdout {} + | awk -F: ' \
	    /^ *-: *0:Source:/ {ours = /\/pmc\.h$$/; inside = 0} /defined\(PMC_IMPLEMENTATION\)/ {inside = 1} \
	    ours && inside && $$1 ~ /[0-9#]/ && $$2 + 0 > 0 {run[$$2 + 0] += $$1 !~ /#/; text[$$2 + 0] = $$0} \
	    END {for (line in run) {lines++; if (run[line]) hit++; else print text[line] >"$(COVERED)/missed.txt"} \
	         printf "pmc.h: %d of %d lines run (%.1f%%)\n", hit, lines, 100 * hit / lines; exit hit < 0.95 * lines}'
