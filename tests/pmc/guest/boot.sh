#!/bin/sh
# Boots a real kernel on an emulated arm64 CPU whose instruction counts are exact, runs a command in it and
# prints what the command printed.
#
#   boot.sh FOLDER CPU 'COMMAND' FILE...    FOLDER is fetch.sh's; each FILE goes into the guest's /bin
set -eu
folder=$1 cpu=$2 command=$3
shift 3
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cp -R "$folder/root" "$work/root"
cp "$@" "$work/root/bin/"
cat >"$work/root/init" <<INIT
#!/bin/busybox sh
/bin/busybox mkdir -p /proc /sys /tmp /dev
/bin/busybox --install -s /bin
mount -t proc proc /proc; mount -t sysfs sysfs /sys; mount -t devtmpfs dev /dev; chmod 1777 /tmp; cd /tmp
dmesg -n 1
echo 1 >/proc/sys/kernel/perf_user_access
echo 2 >/proc/sys/kernel/perf_event_paranoid
echo; echo guest-begins
( $command ) </dev/null
echo guest-ends \$?
poweroff -f
INIT
chmod -R a+rX "$work/root"
chmod a+x "$work/root/init"
(cd "$work/root" && find . | cpio -o -H newc -R 0:0 --quiet >../root.cpio)

timeout 600 qemu-system-aarch64 -M virt -accel tcg -cpu "$cpu" -smp 1 -m 512 -icount shift=0,sleep=off -nic none \
    -nographic -no-reboot -kernel "$folder/vmlinuz" -initrd "$work/root.cpio" \
    -append 'console=ttyAMA0 quiet panic=-1' </dev/null | tr -d '\r' >"$work/console"
sed -e '1,/^guest-begins$/d' -e '/^guest-ends /,$d' "$work/console"
grep -q '^guest-ends 0$' "$work/console" || { tail -n 40 "$work/console"; exit 1; }
