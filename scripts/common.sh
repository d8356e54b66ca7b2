# shellcheck shell=bash
# Shared by the scripts beside it. It moves to the top of the checkout.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Installs whatever is missing from one group of packages.txt.
install_packages() {
  local group package missing=() as_root=()
  if ! command -v dpkg-query >/dev/null; then
    echo "This system has no apt. Install the '$1' packages of scripts/packages.txt yourself." >&2
    return
  fi
  while read -r group package; do
    [[ $group == "$1" ]] || continue
    # These often come from elsewhere: Ubuntu has Chromium only as a snap.
    [[ $package =~ ^(chromium|npm)$ ]] && command -v "$package" >/dev/null && continue
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done <scripts/packages.txt
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Installs the tools of package.json, unless they are there already.
install_node_tools() {
  install_packages node
  [[ node_modules/.package-lock.json -nt package-lock.json ]] ||
    npm ci --no-audit --no-fund --ignore-scripts --loglevel=error
}

# Builds the targets given, or everything, one build at a time. Warnings are errors in CI.
build() (
  install_packages build
  mkdir -p build
  exec 9>build/.lock
  flock 9
  cmake --preset default --log-level=WARNING ${CI:+-DLUDUS_WERROR=ON} >/dev/null
  cmake --build build --parallel "$(nproc)" --target "${@:-all}"
)
