# shellcheck shell=bash disable=SC2034,SC2154
package=libuv1

build() {
    # The static library alone; its name differs between versions.
    recipe_configure
    cmake --build .build --parallel "$jobs" --target uv_a
    cp .build/libuv*.a "$prefix/lib/libuv.a"
    cp -r include/. "$prefix/include"
    case $host in
    *mingw*) recipe_pkg_config libuv "-luv -lws2_32 -lpsapi -liphlpapi -luserenv -ldbghelp -lole32" ;;
    *) recipe_pkg_config libuv "-luv -lpthread -ldl" ;;
    esac
}
