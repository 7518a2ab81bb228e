#!/usr/bin/env bash
# Installs or upgrades Tallymate as a service on Raspberry Pi OS. Safe to run again.
set -euo pipefail
umask 022
unset PYTHONPATH

usage() {
    cat <<'END'
Usage: sudo systemd/install.sh [OPTION]...
Installs or upgrades Tallymate. Games and settings are kept.

  --dry-run       say what would be done, and change nothing
  --hotspot       serve a Wi-Fi network of its own from the next boot
  --hotspot-fallback
                  at each boot, join a known Wi-Fi network, or else serve its own
  --no-hotspot    go back to the usual Wi-Fi
  --country CC    the Wi-Fi country, such as GB or US; a hotspot needs one
  --uninstall     remove the program and the service; games and settings stay
  --root DIR      work on a scratch tree, running the system programs in DIR/usr/bin
END
}

fail() {
    echo "$1" >&2
    exit "${2:-1}"
}

dry_run=false uninstall=false hotspot=keep country="" root="" reboot=false
while (($#)); do
    case "$1" in
    --dry-run) dry_run=true ;;
    --uninstall) uninstall=true ;;
    --hotspot) hotspot=on ;;
    --hotspot-fallback) hotspot=fallback ;;
    --no-hotspot) hotspot=off ;;
    --country)
        [[ ${2:-} =~ ^[A-Za-z]{2}$ ]] || fail "--country takes a two-letter code, such as GB." 2
        country=${2^^}
        shift
        ;;
    --root)
        [[ -d ${2:-} ]] || fail "--root takes a folder that exists." 2
        root=$(realpath "$2")
        shift
        ;;
    -h | --help) usage && exit ;;
    *) fail "There is no option $1. See systemd/install.sh --help." 2 ;;
    esac
    shift
done

clone=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
program=$root/opt/tallymate
data=$root/var/lib/tallymate
settings=$root/etc/tallymate/config.toml
launcher=$root/usr/local/bin/tallymate
unit=$root/etc/systemd/system/tallymate.service
rule=$root/etc/polkit-1/rules.d/50-tallymate.rules
wifi_note=$root/etc/tallymate/hotspot
wifi_profile=$root/etc/NetworkManager/system-connections/tallymate-hotspot.nmconnection
fallback_mark=$wifi_note.fallback
fallback_unit=$root/etc/systemd/system/tallymate-hotspot.service
fallback_script=$program/hotspot-fallback
boot_config=$root/boot/firmware/config.txt
boot_begin="# Tallymate: a quicker bus for the OLED"
boot_end="# End of Tallymate"
unfinished=""
trap '[[ -z $unfinished ]] || rm -rf "$unfinished"' EXIT

# Runs a system program. A scratch root has its own, so that it never touches this machine.
system() { "${root:+$root/usr/bin/}$1" "${@:2}"; }

# Every change goes through here, which is what makes --dry-run safe.
step() {
    if $dry_run; then
        echo "Would: $1"
    else
        echo "==> $1"
        doing=$1
        "${@:2}"
    fi
}
set -E
trap '((BASH_SUBSHELL)) || echo "Stopped at: ${doing:-the start}. Mend what it says above and run this again." >&2' ERR

# Writes standard input to a file, whole or not at all.
put() {
    mkdir -p "$(dirname "$2")"
    (umask 077 && cat >"$2.new")
    chmod "$1" "$2.new"
    sync "$2.new"
    mv "$2.new" "$2"
}

wants_hotspot() { [[ $hotspot == on || $hotspot == fallback ]]; }

# Not uname: a 32-bit system often runs on a 64-bit kernel.
is_32_bit() { [[ $(system getconf LONG_BIT) == 32 ]]; }

check_machine() {
    grep -qsa "Raspberry Pi" "$root/proc/device-tree/model" ||
        fail "This is not a Raspberry Pi. To try Tallymate here, use: make run"
    grep -qsE '^VERSION_CODENAME="?(bookworm|trixie)' "$root/etc/os-release" ||
        fail "Tallymate needs Raspberry Pi OS Bookworm or Trixie. Flash one with Raspberry Pi Imager."
    [[ -f $boot_config ]] || fail "$boot_config is missing. Is the boot partition mounted?"
    if wants_hotspot && [[ -z $country ]] &&
        [[ $(system raspi-config nonint get_wifi_country 2>/dev/null) != [A-Z][A-Z] ]]; then
        local advice="Wi-Fi is off until its country is set. Add one, such as: --country GB"
        # Without root the country may be unreadable, so a dry run only mentions it.
        if $dry_run; then echo "$advice"; else fail "$advice"; fi
    fi
}

install_packages() {
    local packages=(python3-venv python3-gpiozero python3-lgpio python3-spidev
        python3-evdev avahi-daemon polkitd)
    if is_32_bit; then packages+=(python3-pil python3-cbor2); fi
    if wants_hotspot; then packages+=(network-manager dnsmasq-base); fi
    system apt-get update -qq
    DEBIAN_FRONTEND=noninteractive system apt-get install -y -qq --no-install-recommends "${packages[@]}"
}

# Builds beside the running version, so that a failed upgrade leaves that one as it was.
build_program() {
    mkdir -p "$program"
    unfinished=$(mktemp -d "$program/venv-XXXXXX")
    chmod 755 "$unfinished"
    system python3 -m venv --system-site-packages "$unfinished"
    local pip=("$unfinished/bin/python" -m pip install --quiet --disable-pip-version-check --no-deps)
    # Built from a copy, to leave no files of root's in the clone.
    local copy=$unfinished/source
    mkdir "$copy"
    cp -r "$clone"/{cli,device,hw,scripts,web,pyproject.toml,README.md,LICENSE} "$copy"
    # The Pi's own gpiozero is patched for its boards, and one from pip would hide it.
    grep -vi '^gpiozero' "$clone/requirements.txt" >"$copy/requirements.txt"
    # These have no 32-bit wheels, and building them takes C and Rust, so there they come from apt.
    if is_32_bit; then sed -i -E '/^(pillow|cbor2)==/Id' "$copy/requirements.txt"; fi
    "${pip[@]}" -r "$copy/requirements.txt"
    # In isolation: setuptools would otherwise pick up Bookworm's own `packaging`, which is too old.
    "${pip[@]}" "$copy"
    rm -rf "$copy"
    "$unfinished/bin/tallymate" run --help >/dev/null
}

switch_program() {
    sync -f "$program"
    ln -sfn "$(basename "$unfinished")" "$program/next"
    mv -T "$program/next" "$program/current"
    unfinished=""
    put 755 "$launcher" <<END
#!/bin/sh
# The service must be able to write to whatever a command adds to the store.
umask 007
exec "$program/current/bin/tallymate" "\$@"
END
}

remove_old_programs() {
    local old
    for old in "$program"/venv-*; do
        [[ $old -ef $program/current ]] || rm -rf "$old"
    done
}

add_user() {
    system getent group tallymate >/dev/null || system groupadd --system tallymate
    system getent passwd tallymate >/dev/null ||
        system useradd --system --gid tallymate --home-dir /var/lib/tallymate \
            --shell /usr/sbin/nologin tallymate
    local group
    for group in gpio spi i2c input; do
        system getent group "$group" >/dev/null || system groupadd --system "$group"
    done
    if [[ ${SUDO_USER:-root} != root ]]; then
        system usermod --append --groups tallymate,gpio,spi,i2c "$SUDO_USER"
    fi
    mkdir -p "$data"
    system chown tallymate:tallymate "$data"
    chmod 2770 "$data"
}

write_settings() {
    if [[ ! -e $settings ]]; then
        put 644 "$settings" <"$clone/systemd/config.toml"
    elif ! tr -d '\0' <"$settings" | grep -aiE '^[^#a-z]*data"?\s*=' >/dev/null; then
        # Without this line, the service and its owner would each have a store of their own.
        fail "$settings names no data folder. Make this its first line: data = \"/var/lib/tallymate\""
    fi
}

without_our_boot_lines() { sed "/^$boot_begin/,/^$boot_end/d" "$boot_config"; }

# The boot partition is FAT and has no file modes, so `put` cannot be used.
write_boot_config() {
    printf '%s\n' "$1" >"$boot_config.new"
    sync "$boot_config.new"
    mv "$boot_config.new" "$boot_config"
}

turn_on_buses() {
    local before
    before=$(cat "$boot_config")
    system raspi-config nonint do_spi 0
    system raspi-config nonint do_i2c 0
    if ! grep -q "^$boot_begin" "$boot_config"; then
        write_boot_config "$(cat "$boot_config")
$boot_begin
[all]
dtparam=i2c_arm_baudrate=400000
$boot_end"
    fi
    [[ $(cat "$boot_config") == "$before" ]] || reboot=true
}

add_hotspot() {
    local name password at_once=true
    [[ $hotspot == on ]] || at_once=false
    if [[ ! -f $wifi_note ]]; then
        # Letters and digits that cannot be mistaken for each other on a small screen.
        password=$(head -c 2048 /dev/urandom | LC_ALL=C tr -dc 'a-hjkmnp-z2-9')
        printf 'Tallymate\n%s\n' "${password:0:12}" | put 640 "$wifi_note"
    fi
    system chown root:tallymate "$wifi_note"
    { read -r name && read -r password; } < <(cat "$wifi_note" && echo) || true
    [[ ${name:-} =~ ^[[:alnum:]\ ._-]{1,32}$ && ${password:-} =~ ^[[:alnum:]._-]{8,63}$ ]] ||
        fail "$wifi_note must hold a name, then a password of 8 or more letters and digits. Mend or delete it."
    # A file, not nmcli: the password stays off the command line, and Wi-Fi stays up until the reboot.
    put 600 "$wifi_profile" <<END
[connection]
id=tallymate-hotspot
type=wifi
autoconnect=$at_once
autoconnect-priority=100

[wifi]
mode=ap
band=bg
ssid=$name

[wifi-security]
key-mgmt=wpa-psk
proto=rsn
pairwise=ccmp
group=ccmp
pmf=1
psk=$password

[ipv4]
method=shared
address1=10.42.0.1/24

[ipv6]
method=disabled
END
    if $at_once; then
        remove_fallback
        echo "From the next boot the Pi serves the Wi-Fi network $name, password $password, and joins no other."
    else
        add_fallback
        echo "When the Pi boots and can join no Wi-Fi, it serves the network $name, password $password."
    fi
    reboot=true
}

add_fallback() {
    put 755 "$fallback_script" <"$clone/systemd/hotspot-fallback"
    put 644 "$fallback_unit" <"$clone/systemd/tallymate-hotspot.service"
    put 644 "$fallback_mark" <<<"The hotspot is raised only when no known Wi-Fi can be joined."
    system systemctl enable --quiet tallymate-hotspot.service
}

remove_fallback() {
    [[ ! -e $fallback_unit ]] || system systemctl disable --quiet --now tallymate-hotspot.service
    rm -f "$fallback_unit" "$fallback_script" "$fallback_mark"
}

remove_hotspot() {
    [[ ! -e $wifi_profile ]] || reboot=true
    remove_fallback
    rm -f "$wifi_profile" "$wifi_note"
}

start_service() {
    put 644 "$unit" <"$clone/systemd/tallymate.service"
    put 644 "$rule" <"$clone/systemd/tallymate.rules"
    system systemctl daemon-reload
    system systemctl enable --quiet tallymate.service
    system systemctl restart tallymate.service ||
        fail "The service did not start. To see why: journalctl -u tallymate -n 30"
}

remove_service() {
    [[ ! -e $unit ]] || system systemctl disable --quiet --now tallymate.service
    rm -f "$unit" "$rule"
    system systemctl daemon-reload
}

restore_boot_config() {
    if grep -qs "^$boot_end" "$boot_config"; then write_boot_config "$(without_our_boot_lines)"; fi
}

install_all() {
    check_machine
    step "Install the system packages" install_packages
    step "Build Tallymate in $program" build_program
    step "Set up the tallymate user and $data" add_user
    step "Write $settings, unless it is there" write_settings
    step "Turn on SPI, and I2C at 400 kHz" turn_on_buses
    [[ -z $country ]] ||
        step "Set the Wi-Fi country to $country" system raspi-config nonint do_wifi_country "$country"
    if wants_hotspot; then step "Add the Wi-Fi hotspot" add_hotspot; fi
    [[ $hotspot != keep || ! -e $fallback_mark ]] || step "Update the hotspot's fallback" add_fallback
    [[ $hotspot != off ]] || step "Remove the Wi-Fi hotspot" remove_hotspot
    step "Switch to the new build, as $launcher" switch_program
    step "Start tallymate.service, now and at every boot" start_service
    step "Remove earlier builds" remove_old_programs
    $dry_run || echo "Installed. Log in again, then check the wiring with: tallymate doctor"
}

uninstall_all() {
    step "Stop and remove tallymate.service" remove_service
    step "Remove the Wi-Fi hotspot, if there is one" remove_hotspot
    step "Put I2C back to its former speed" restore_boot_config
    step "Remove $program and $launcher" rm -rf "$program" "$launcher"
    $dry_run || echo "Uninstalled. Your games are still in $data, and your settings in $settings."
}

if [[ -z $root && $EUID != 0 ]] && ! $dry_run; then
    fail "This changes the system, so run it with sudo."
fi
if $uninstall; then uninstall_all; else install_all; fi
if $reboot; then echo "Reboot to finish: sudo reboot"; fi
