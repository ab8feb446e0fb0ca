#!/usr/bin/env bash
# Installs the Debian packages, builds build/gridpress, and makes the 100-puzzle example in out/.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/packages.sh

install_packages "${build_packages[@]}"
build release gridpress
as_owner build/gridpress build examples/hundred.yaml -o out
