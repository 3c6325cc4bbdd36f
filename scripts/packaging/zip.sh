# shellcheck shell=bash disable=SC2154
# Makes the Windows zip from build-windows/.

# Microsoft's linker can mislink an import library of MinGW's, so LLVM writes one in its own format.
write_import_library() {
    {
        printf 'LIBRARY voltex_client.dll\nEXPORTS\n'
        "$host-nm" "$1/lib/libvoltex_client.dll.a" | sed -n 's/.* T \(voltex_\)/\1/p'
    } >"$1/lib/voltex_client.def"
    lld-link-22 /machine:x64 "/def:$1/lib/voltex_client.def" "/out:$1/lib/voltex_client.lib"
}

# Prints the source packages of the libraries that the programs link or load. Only the tests use
# Check.
list_shipped_sources() {
    { sed -n 's/^package=//p' "$recipes"/*.sh && printf '%s\n' uthash mingw-w64; } | grep -vx check | sort
}

# Prints each library's copyright file, taken from a native package with the same source package.
print_copyrights() {
    local installed source binary version
    installed=$(dpkg-query -W -f '${source:Package} ${Package} ${source:Version}\n')
    for source in $(list_shipped_sources); do
        read -r _ binary version < <(grep "^$source " <<<"$installed") ||
            die "no package built from $source is installed, so its licence is unknown"
        printf '\n\n======== %s %s ========\n\n' "$source" "$version"
        cat "/usr/share/doc/$binary/copyright"
    done
}

write_notices() {
    local licence
    print_copyrights >"$temporary_directory/copyrights"
    {
        cat "$root"/scripts/packaging/{notices,HRTF}.txt "$temporary_directory/copyrights"
        for licence in /usr/share/common-licenses/*; do
            grep -qE "common-licenses/${licence##*/}([^-.0-9]|\.[^0-9]|\.?$)" \
                "$temporary_directory/copyrights" || continue
            printf '\n\n======== %s ========\n\n' "$licence"
            cat "$licence"
        done
    } >"$1/THIRD-PARTY-NOTICES.txt"
}

package_zip() {
    local name tree
    install_packages "${build_packages[@]}" "${cross_packages[@]}" "${windows_packages[@]}"
    build_for_windows >&2
    name=voltex-$(get_project_version build-windows)-windows-x64
    tree=$temporary_directory/$name
    run_quietly cmake --install "$root/build-windows" --prefix "$tree" --strip
    cp "$prefix"/bin/*.dll "$tree/bin"
    "$host-strip" "$tree"/bin/*.dll
    mv "$tree"/share/doc/voltex/* "$tree"
    rmdir -p --ignore-fail-on-non-empty "$tree/share/doc/voltex"
    write_import_library "$tree"
    write_notices "$tree"
    (cd "$temporary_directory" && cmake -E tar cf "$output_directory/$name.zip" --format=zip "$name")
    echo "$output_directory/$name.zip"
}
