#!/bin/sh
# Turns a command into a test: expect.sh NAME COMMAND... passes if the command succeeds.
name=$1
shift
if output=$("$@" 2>&1); then
    echo "ok $name"
else
    printf '%s\n' "$output" | tail -n 60 | sed 's/^/    /'
    echo "FAIL $name"
fi
