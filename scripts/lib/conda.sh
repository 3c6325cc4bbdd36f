# shellcheck shell=bash disable=SC2154
# Installs programs that Debian lacks from conda-forge into the cache.

find_conda_tool() {
    type -P micromamba || type -P mamba || type -P conda
}

# install_from_conda DIRECTORY FILE [ARGUMENT...]: creates the environment DIRECTORY in the cache,
# unless FILE already exists in it.
install_from_conda() {
    local tool
    [[ ! -e $cache/$1/$2 ]] || return 0
    tool=$(find_conda_tool) || return
    log_message "Installing $1 from conda-forge"
    run_quietly "$tool" create -y -p "$cache/$1" --override-channels -c conda-forge "${@:3}"
}

# install_interpreters STAGE...
install_interpreters() {
    if [[ " $* " == *" native "* ]] && ! command -v pwsh >/dev/null; then
        install_from_conda powershell bin/pwsh powershell ||
            log_message "PowerShell is not available, so its tests will be skipped"
    fi
    if [[ " $* " == *" windows "* ]]; then
        install_from_conda python-windows python.exe --platform win-64 python=3.9 ||
            log_message "Python for Windows is not available, so its test will be skipped"
    fi
}
