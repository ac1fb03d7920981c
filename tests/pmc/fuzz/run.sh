#!/bin/sh
# Runs one fuzz target from its lines in seeds.txt, where an input is written as a format for printf.
#
#   run.sh PROGRAM LIBFUZZER-OPTION...
#
# The corpus starts afresh in PROGRAM.corpus, and an input that fails is kept as PROGRAM-crash-*.
set -eu
here=$(dirname "$0") program=$1
shift

rm -rf "$program.corpus"
mkdir "$program.corpus"
number=0
sed -n "s/^$(basename "$program") //p" "$here/seeds.txt" | while read -r seed; do
    number=$((number + 1))
    # shellcheck disable=SC2059 # the seed is the format
    printf "$seed" >"$program.corpus/seed-$number"
done

exec "$program" -dict="$here/words.dict" -max_len=600 -len_control=20 -timeout=60 \
    -artifact_prefix="$program-" "$@" "$program.corpus"
