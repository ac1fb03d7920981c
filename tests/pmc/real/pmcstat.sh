#!/bin/sh
# Tests of examples/pmcstat.c, beside perf stat. They need pmcstat, workload and perf on the PATH.
# shellcheck disable=SC2016,SC2317 # inner shells expand their own words, and tests are called by name
script=$(realpath "$0")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit 1

has() { grep -qE -- "$1" out; }
exits() {
    want=$1
    shift
    "$@" >out 2>&1
    [ $? = "$want" ]
}
count() { "$1" stat -x, -e "$2" -- workload 2>&1 | grep -m1 ",$2" | cut -d, -f1; }
ours() { shift && pmcstat "$@"; }

agrees_with_perf() {
    a=$(count perf "$1") b=$(count ours "$1")
    echo "perf: $a, pmcstat: $b" >out
    [ "$b" -ge "$2" ] && [ $((100 * (a - b))) -le "$a" ] && [ $((100 * (b - a))) -le "$a" ]
}

faults_through_children_are_within_1_per_cent_of_perf() { agrees_with_perf page-faults 10000; }
user_instructions_are_within_1_per_cent_of_perf() { agrees_with_perf instructions:u 20000000; }

csv_has_perfs_fields() {
    for repeats in 1 3; do
        for tool in perf ours; do
            $tool stat -x ';' -r "$repeats" -e major-faults:u -e task-clock true 2>&1 | cut -d ';' -f "2-$((5 + repeats / 3))" |
                sed 's/task-clock:u/task-clock/; s/[0-9][0-9]*/9/g' >"$tool.txt"
        done
        diff perf.txt ours.txt >out && [ -s ours.txt ] || return 1
    done
}

json_has_perfs_keys() {
    for tool in perf ours; do $tool stat -j -r 2 -e page-faults true 2>&1 | grep -o '"[a-z-]*" :' >"$tool.txt"; done
    diff perf.txt ours.txt >out && [ -s ours.txt ]
}

metrics_have_lines_of_their_own() {
    exits 0 pmcstat -x, -M cpu-utilisation true && has '^,,,,,[0-9.]+,% cpu-utilisation$' &&
        exits 0 pmcstat -j -M cpu-utilisation true && has '^\{"metric-value" : [0-9.]+, "metric-unit" : "% cpu-utilisation"\}$'
}

counts_go_to_standard_error_or_a_file() {
    [ "$(echo in | pmcstat cat 2>out)" = in ] && has page-faults && has 'seconds time elapsed' &&
        [ -z "$(pmcstat -o out -e faults true 2>&1)" ] && has faults
}

the_command_inherits_no_descriptor() {
    [ "$(pmcstat -o out ls /proc/self/fd)" = "$(ls /proc/self/fd)" ]
}

the_exit_status_is_the_commands() {
    exits 7 pmcstat sh -c 'exit 7' && has page-faults && exits 143 pmcstat sh -c 'kill $$' && has page-faults &&
        exits 127 pmcstat ./nonesuch && has 'cannot run ./nonesuch' && exits 126 pmcstat /proc
}

repeats_run_the_command_that_often() {
    exits 0 pmcstat -r 3 sh -c 'echo >>runs' && has '3 runs' && [ "$(wc -l <runs)" = 3 ]
}

ctrl_c_reaches_the_command_and_the_counts_still_come() {
    exits 9 pmcstat -r 5 sh -c 'trap "exit 9" INT; kill -INT $PPID; for i in 1 2 3 4 5; do sleep 1; done' && has '1 runs' &&
        exits 130 sh -c 'pmcstat sh -c "kill -INT \$PPID; exec sleep 5"; exit $?' && has page-faults
}

ctrl_c_between_repeats_keeps_the_finished_runs() {
    exits 130 sh -c 'pmcstat -r 9 sh -c "echo >>turns; [ \$(wc -l <turns) = 3 ] && kill -INT \$PPID; exit 0"; exit $?' &&
        has '2 runs' && ! has 'not counted'
}

a_bad_list_runs_nothing_and_keeps_the_file() {
    echo kept >file
    exits 125 pmcstat -o file -e cyles touch ran && has 'did you mean cycles' && [ "$(cat file)" = kept ] &&
        exits 125 pmcstat -e cyles touch ran && [ ! -e ran ]
}

bad_options_name_their_cause() {
    exits 125 pmcstat -r 0 true && has '-r needs a number' && exits 125 pmcstat && has 'no command' &&
        exits 125 pmcstat -j -x, true && has 'either' && exits 125 pmcstat -o /dev/full true && has 'cannot write' &&
        exits 125 pmcstat --cpu skylake true && has 'run no command'
}

it_answers_for_another_cpu() {
    exits 0 pmcstat --cpu jaketown --encode UOPS_ISSUED.STALL_CYCLES && has 'type=4 config=0x180010e ' &&
        exits 0 pmcstat --list stalls_l3 --cpu skylake && has '^CYCLE_ACTIVITY.STALLS_L3_MISS$' &&
        exits 0 pmcstat --cpu alderlake --list retiring && has '^cpu_atom/retiring/ = ' &&
        exits 0 pmcstat --cpu skylakex -M stalls && has '^Hardware group 2' && has '^Passes: [2-9]' &&
        exits 125 pmcstat --list nonesuch && exits 0 pmcstat --doctor && has '^Hardware events: '
}

pmcstat --doctor >doctor
failed=0
sed -n 's/^\([a-z0-9_]*_[a-z0-9_]*_[a-z0-9_]*\)() {.*/\1/p' "$script" | grep -v '^agrees' >tests
while read -r test <&3; do
    kind=Software
    case $test in *instructions*) kind=Hardware ;; esac
    if grep -q "^$kind events: no" doctor; then
        echo "skip $test: $(sed -n "s/^$kind events: no; //p" doctor)"
    elif $test 3<&-; then
        echo "ok $test"
    else
        sed 's/^/    /' out
        echo "FAIL $test"
        failed=1
    fi
done 3<tests
exit $failed
