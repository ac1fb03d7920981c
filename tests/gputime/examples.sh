#!/bin/sh
# Runs each D3D example in the current folder under Wine, and checks what it prints and writes.
set -u

# check NAME STATUS PATTERN PROGRAM ARGUMENT...
check() {
    name=$1 status=$2 pattern=$3
    shift 3
    wine "$@" >output.txt 2>&1
    if [ $? = "$status" ] && tr -d '\r' <output.txt | grep -Eq "$pattern"; then
        echo "ok $name"
    else
        sed 's/^/    /' output.txt
        echo "FAIL $name"
    fi
}

# The sky is blue at the top right, the panel dark at the top left, and the graph's newest bar green.
picture_is_drawn() {
    pixel() { od -An -tu1 -N3 -j $((16 + 3 * (1024 * $2 + $1))) overlay.ppm; }
    { pixel 1000 10 && pixel 300 310 && pixel 622 131; } | tr -d '\n' |
        awk '{ exit !($3 > 2 * $1 && $4 + $5 + $6 < 120 && $7 == 90 && $8 == 190) }'
}

timed=' +[0-9]+\.[0-9] +[0-9.]*[1-9]'
rm -f gputime_trace.json overlay.ppm
check basic_example_prints_zone_times 0 "^    cascade 1$timed" gputime_basic.exe
check budget_example_passes_a_wide_budget 0 '^262144 threads: .* within' gputime_budget.exe 5000
check budget_example_fails_a_tight_budget 1 'over the budget' gputime_budget.exe 0.0001
check budget_example_refuses_a_bad_budget 2 'must be a number' gputime_budget.exe 2,5
check reader_example_logs_frames 0 'of which fluid took' gputime_reader.exe
check deferred_example_times_lists 0 "^    terrain$timed" gputime_deferred.exe
if grep -q '"characters","cat":"cpu".*"tid":4' gputime_trace.json; then printf ok; else printf FAIL; fi
echo ' deferred_example_writes_a_trace'
check overlay_times_its_passes 0 "^    spheres$timed" gputime_overlay.exe 12 overlay.ppm
if picture_is_drawn; then printf ok; else printf FAIL; fi
echo ' overlay_draws_the_scene_and_the_panel'
