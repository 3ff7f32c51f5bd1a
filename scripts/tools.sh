# shellcheck shell=bash
# Finds the programs that ./dev needs, and installs the missing ones.

# Shared by all of a user's checkouts and stacks. The test kit's Programs class searches the same folders.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/leaderboard
export PATH=$PATH:$cache/bin:/usr/sbin
missing=()

# program NAME...: prints the first program on PATH that has any of these names.
program() {
  local folders folder name
  IFS=: read -ra folders <<<"$PATH"
  for folder in "${folders[@]}"; do
    for name; do
      if [[ -f $folder/$name && -x $folder/$name ]]; then echo "$folder/$name" && return; fi
    done
  done
  return 1
}

# from_conda PACKAGE NAME: each package gets its own environment, so an install never disturbs a running stack.
from_conda() {
  local conda prefix=$cache/conda/${1%=*}
  conda=$(program micromamba mamba conda) && [[ $1 ]] || return 1
  if [[ ! -e $prefix/.complete ]]; then
    say "Installing $1 from conda-forge into $prefix"
    rm -rf "$prefix"
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$1" >&2 || return 1
    touch "$prefix/.complete"
  fi
  if [[ -e $prefix/bin/$2 ]]; then ln -sf "$prefix/bin/$2" "$cache/bin/$2"; fi
}

# Before Debian 13, promtool comes only with the Prometheus service. Unpacking it starts nothing and needs no root.
unpack_promtool() (
  cd "$cache" && rm -f ./*.deb &&
    { apt-get -qq download promtool || apt-get -qq download prometheus; } 2>/dev/null &&
    dpkg-deb --fsys-tarfile ./*.deb | tar -x --strip-components=2 ./usr/bin/promtool && rm ./*.deb
)

as_root() { if ((EUID)); then program sudo >/dev/null && sudo "$@"; else "$@"; fi; }

# from_debian PACKAGE: only ever given packages that come without a system service.
from_debian() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  program apt-get >/dev/null && [[ $1 ]] || return 1
  say "Installing $1 from Debian's packages"
  # Without this, the package lists that are already there may still do.
  as_root "${apt[@]}" update >&2 || true
  if [[ $1 == promtool ]]; then
    unpack_promtool
  else
    as_root "${apt[@]}" install --no-install-recommends --no-upgrade --no-remove "$1" >/dev/null
  fi
}

# Debian's redis-tools holds the server without its service: one binary, which acts on the name it is called by.
link_debian_redis() {
  if ! program redis-server valkey-server >/dev/null && [[ -x /usr/bin/redis-check-rdb ]]; then
    mkdir -p "$cache/bin"
    ln -sf /usr/bin/redis-check-rdb "$cache/bin/redis-server"
  fi
}

# install_tool NAME CONDA_PACKAGE DEBIAN_PACKAGE
install_tool() {
  mkdir -p "$cache/bin"
  { flock 8 && { from_conda "$2" "$1" || from_debian "$3"; }; } 8>"$cache/lock" ||
    missing+=("$1: ${3:+"Debian's package $3"}${3:+${2:+ or }}${2:+"conda-forge's $2"}")
}

# need 'NAME...' CONDA_PACKAGE DEBIAN_PACKAGE: installs the first name unless one of them is there.
need() {
  local names
  read -ra names <<<"$1"
  program "${names[@]}" >/dev/null || install_tool "${names[0]}" "$2" "$3"
}

use_jdk() {
  local jdk javac
  javac=$(realpath -m "$(program javac || echo /bin/javac)")
  for jdk in "${JAVA_HOME:-}" "${javac%/bin/javac}" /usr/lib/jvm/* "$cache/conda/openjdk/lib/jvm"; do
    if [[ -x $jdk/bin/javac ]] && grep -qs '^JAVA_VERSION="25[."]' "$jdk/release"; then
      export JAVA_HOME=$jdk PATH=$jdk/bin:$PATH
      return
    fi
  done
  return 1
}

# Gets what a stack needs, then stops if anything that was asked for so far could not be had.
need_stack() {
  use_jdk || install_tool 'JDK 25' openjdk=25 openjdk-25-jdk-headless
  need mvn maven maven
  need curl curl curl
  need 'redis-cli valkey-cli' redis-server redis-tools
  link_debian_redis
  need 'redis-server valkey-server' redis-server redis-tools
  need 'mysqld mariadbd' mysql-server mariadb-server-core
  need 'mysql mariadb' mysql-client mariadb-client-core
  ((${#missing[@]} == 0)) || die "these could not be installed. Put them on PATH, or install micromamba and run this again:
$(printf '  %s\n' "${missing[@]}")"
  use_jdk
}
