# shellcheck shell=bash disable=SC2034,SC2154
package=zlib

build() {
    "$host-gcc" -O2 -c adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c \
        trees.c uncompr.c zutil.c
    "$host-ar" rcs "$prefix/lib/libz.a" ./*.o
    cp zconf.h zlib.h "$prefix/include"
    recipe_pkg_config zlib -lz
}
