#!/bin/sh
# Unpacks Debian's arm64 kernel, busybox, perf and PAPI into a folder, from this machine's own package
# sources. The apt state is private, so nothing is installed and no root is needed.
#
#   fetch.sh FOLDER    leaves FOLDER/vmlinuz, FOLDER/packages (all files) and FOLDER/root (what the guest needs)
set -eu
mkdir -p "$1"
cd "$1"
rm -rf apt packages root
mkdir -p apt/lists/partial apt/cache/archives/partial apt/debs root/bin root/lib
: >apt/status

state=$PWD/apt
arm64() {
    tool=$1
    shift
    "$tool" -qq -oAPT::Architecture=arm64 -oAPT::Architectures=arm64 -oAPT::Sandbox::User="$(id -un)" \
        -oDir::State::Lists="$state/lists" -oDir::State::status="$state/status" -oDir::Cache="$state/cache" "$@"
}

arm64 apt-get update || echo "Some package lists did not update; trying with the rest." >&2
kernel=$(arm64 apt-cache depends linux-image-cloud-arm64 | awk '/Depends: linux-image/ {print $2; exit}')
(cd apt/debs && arm64 apt-get download "$kernel" busybox-static libpapi-dev libpfm4-dev)
arm64 apt-get install -y --download-only --no-install-recommends linux-perf >/dev/null
for package in apt/debs/*.deb apt/cache/archives/*.deb; do
    case $package in
    */linux-image*) dpkg --fsys-tarfile "$package" | tar -xO --wildcards './boot/vmlinuz-*' >apt/vmlinuz ;;
    */lib* | */zlib* | */busybox* | */linux-perf*) dpkg -x "$package" packages ;;
    esac
done

copy_libraries_of() {
    for name in $(aarch64-linux-gnu-readelf -d "$1" | sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p'); do
        [ -e "root/lib/$name" ] && continue
        cp -L "$(find packages -name "$name" -path '*aarch64-linux-gnu*' | head -n 1)" root/lib/
        copy_libraries_of "root/lib/$name"
    done
}

cp "$(find packages -path '*/bin/busybox' | head -n 1)" packages/usr/bin/perf root/bin/
copy_libraries_of root/bin/perf
mv apt/vmlinuz .
rm -rf apt
