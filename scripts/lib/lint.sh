# shellcheck shell=bash disable=SC2154
# The checks of `scripts/test lint`. They run in the repository's root directory.

# list_source_files PATTERN...: prints the matching files that git tracks or does not ignore.
list_source_files() {
    git ls-files --cached --others --exclude-standard -- "$@"
}

lint_format() {
    list_source_files '*.c' '*.h' '*.cpp' | xargs clang-format-22 --dry-run --Werror
}

list_shell_files() {
    list_source_files scripts .ci tests ':!tests/compatibility/*/sounds/*' |
        xargs grep -lE '^(#!.*[ /](ba)?sh$|# shellcheck shell)'
}

lint_shell() {
    list_shell_files | xargs shfmt --indent 4 --diff
    list_shell_files | xargs shellcheck --external-sources
}

list_python_files() {
    { list_source_files '*.py' && list_source_files scripts | xargs grep -l '^#!.*python'; } | sort -u
}

lint_python() {
    list_python_files | xargs black --quiet --check --diff --line-length 100 --skip-magic-trailing-comma
    list_python_files | xargs flake8
}

lint_types() {
    list_python_files | grep -v '^tests/' | xargs mypy --scripts-are-modules
}

lint_generated() {
    scripts/generate --check
}

# Reads the object files of the native stage's build, which build_native in scripts/test shares.
lint_layers() {
    run_quietly build_native
    python3 scripts/lib/layers.py --build build
}

# clang-tidy needs only each file's flags, so configuring is enough. It runs at low priority, in
# parallel with the tests.
lint_tidy() {
    cross_select windows
    cross_build_all_libraries
    configure_build build-lint/native
    configure_build build-lint/windows "${cross_options[@]}"
    cross_prepare_arm
    configure_build build-lint/arm "${cross_options[@]}"
    list_source_files '*.c' | xargs nice -n 19 python3 scripts/lib/tidy.py --jobs "$jobs" \
        --build build-lint/native --build build-lint/windows --build build-lint/arm
}

# Every check runs even after a failure, so that one run reports all errors.
lint_all() {
    local check failed=()
    for check in format shell python types generated layers tidy; do
        run_interruptibly "lint_$check" &
        wait $! || failed+=("$check")
    done
    ((${#failed[@]} == 0)) || die "these checks failed: ${failed[*]}"
}
