#!/bin/sh
# Runs apt-get against this machine's mirror with a state of its own, so it needs no root and installs nothing.
#
#   apt_aside.sh FOLDER deb|deb-src SUITE ARGUMENT...     an empty SUITE is this machine's
set -eu
mkdir -p "$1/lists/partial" "$1/archives/partial" "$1/parts"
cd "$1"
# shellcheck disable=SC2016 # these are apt's variables
apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' |
    awk -v type="$2" -v suite="$3" '$1 ~ /debian|ubuntu/ && $2 !~ /-/ && $3 == "main" && !found++ {
        print type, $1, suite ? suite : $2, $1 ~ /ubuntu/ ? "main universe" : "main" }' >sources.list
[ -s sources.list ] || { echo "Found no Debian or Ubuntu mirror among apt's sources." >&2; exit 1; }
: >status
shift 3
aside() {
    apt-get -qq -oDir::Etc::SourceList="$PWD/sources.list" -oDir::Etc::SourceParts="$PWD/parts" \
        -oDir::State::Lists="$PWD/lists" -oDir::State::status="$PWD/status" -oDir::Cache="$PWD" \
        -oDebug::NoLocking=1 -oAPT::Sandbox::User="$(id -un)" "$@"
}
aside update
aside "$@"
