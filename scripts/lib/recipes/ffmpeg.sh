# shellcheck shell=bash disable=SC2034,SC2154
# DLLs, since it is under the LGPL, with only the containers and codecs that docs/formats.md assigns
# to FFmpeg. It has no protocols, so it can open no file or address.
package=ffmpeg
needs=(opus)

build() {
    ./configure --prefix="$prefix" --enable-cross-compile --cross-prefix="$host-" --arch=x86_64 \
        --target-os=mingw32 --enable-shared --disable-static --disable-debug --optflags=-O2 \
        --disable-everything --disable-autodetect --disable-network --disable-programs \
        --disable-doc --disable-avdevice --disable-avfilter --disable-swscale --disable-swresample \
        --disable-x86asm --enable-w32threads --extra-ldflags=-static-libgcc \
        --pkg-config=pkg-config --enable-libopus --extra-libs=-l:libssp.a \
        --enable-demuxer=asf,avi,caf,matroska,mov \
        --enable-parser=ac3,flac,mpegaudio,opus,vorbis \
        --enable-decoder=aac,ac3,alac,eac3,flac,libopus,mp2,mp3float,vorbis \
        --enable-decoder=wmalossless,wmapro,wmav1,wmav2,adpcm_ima_qt,adpcm_ima_wav,adpcm_ms \
        --enable-decoder='pcm_alaw,pcm_mulaw,pcm_[su]8,pcm_s16?e,pcm_s24?e,pcm_[sf]32?e,pcm_f64?e'
    make -j "$jobs" install
}
