#!/bin/sh
# Runs inside the guest: the test programs that it is given, then the examples that need a PMU.
for program in "$@"; do
    "$program" || echo "FAIL $program: exit status $?"
done
sh /bin/pmcstat.sh
if pmc_budget 100000 | grep -q '^passed' && ! pmc_budget 1000 >/dev/null; then verdict=ok; else verdict=FAIL; fi
echo "$verdict the_budget_example_fails_only_over_its_budget"
