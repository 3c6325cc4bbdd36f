# shellcheck shell=bash disable=SC2154
# Makes the Debian package from build/.

# list_deb_dependencies TREE: prints the packages that the binaries in TREE link, according to
# dpkg-shlibdeps.
list_deb_dependencies() {
    local binaries
    mapfile -t binaries < <(find "$1/usr" -type f \( -executable -o -name '*.so*' \))
    mkdir -p "$temporary_directory/debian"
    : >"$temporary_directory/debian/control"
    (cd "$temporary_directory" && dpkg-shlibdeps --warnings=0 -O "${binaries[@]}") |
        sed -n 's/^shlibs:Depends=//p'
}

write_deb_control() {
    local tree=$1 version=$2 depends
    mkdir "$tree/DEBIAN"
    depends=$(list_deb_dependencies "$tree")
    cat >"$tree/DEBIAN/control" <<END
Package: voltex
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: ${VOLTEX_MAINTAINER:-The Voltex authors}
Installed-Size: $(du -sk "$tree/usr" | cut -f1)
Depends: $depends, libcubeb0
Suggests: libopenal1
Section: sound
Priority: optional
Description: game audio engine that runs as its own process
 The daemon, its tools, and the client library with its header.
END
    echo "activate-noawait ldconfig" >"$tree/DEBIAN/triggers"
    echo "libvoltex_client ${version%.*} voltex (>= $version)" >"$tree/DEBIAN/shlibs"
}

package_deb() {
    local tree=$temporary_directory/deb version file
    install_packages "${build_packages[@]}" "${deb_packages[@]}"
    run_build build >&2
    version=$(get_project_version build)
    DESTDIR=$tree run_quietly cmake --install "$root/build" --prefix /usr --strip
    gzip -9n "$tree"/usr/share/man/man1/*
    cat "$tree"/usr/share/doc/voltex/{LICENSE,HRTF.txt} >"$tree/usr/share/doc/voltex/copyright"
    write_deb_control "$tree" "$version"
    file=$output_directory/voltex_${version}_$(dpkg --print-architecture).deb
    run_quietly dpkg-deb --root-owner-group --build "$tree" "$file"
    echo "$file"
}
