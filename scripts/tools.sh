# shellcheck shell=bash
# Finds the programs that ./dev needs, and installs the missing ones.

# Shared by all of a user's checkouts and stacks. The test kit's Programs class searches the same folders.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/leaderboard
export PATH=$PATH:$cache/bin:/usr/sbin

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
  ln -sf "$prefix/bin/$2" "$cache/bin/$2"
}

# from_debian PACKAGE: never installs a package that comes with a system service.
from_debian() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  program apt-get >/dev/null || return 1
  if ((EUID)); then apt=("$(program sudo)" "${apt[@]}") || return 1; fi
  say "Installing $1 from Debian's packages"
  "${apt[@]}" update >&2 || return 1
  if [[ $1 == prometheus ]] && ! apt-cache show promtool &>/dev/null; then
    # Before Debian 13, promtool comes only with the server, so that package is unpacked instead.
    (cd "$cache" && apt-get -qq download prometheus && dpkg-deb --fsys-tarfile prometheus_*.deb |
      tar -x --strip-components=2 ./usr/bin/promtool && rm prometheus_*.deb)
    return
  fi
  "${apt[@]}" install --no-install-recommends --no-upgrade --no-remove "${1/prometheus/promtool}" >/dev/null || return 1
  # redis-tools holds the server without its service: one binary, which acts on the name it is called by.
  if [[ $1 == redis-tools ]]; then ln -sf /usr/bin/redis-check-rdb "$cache/bin/redis-server"; fi
}

# install_tool NAME CONDA_PACKAGE DEBIAN_PACKAGE
install_tool() {
  mkdir -p "$cache/bin"
  { flock 8 && { from_conda "$2" "$1" || from_debian "$3"; }; } 8>"$cache/lock" ||
    die "$1 is missing and could not be installed. Install Debian's package $3${2:+" or conda-forge's $2"}, and put it on PATH"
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

need_stack() {
  use_jdk || { install_tool javac openjdk=25 openjdk-25-jdk-headless && use_jdk; } || die "set JAVA_HOME to a JDK 25"
  need mvn maven maven
  need curl curl curl
  need 'redis-server valkey-server' redis-server redis-tools
  need 'redis-cli valkey-cli' redis-server redis-tools
  need 'mysqld mariadbd' mysql-server mariadb-server-core
  need 'mysql mariadb' mysql-client mariadb-client-core
}
