# Each layer uses only those to its right: this directory > codecs, ffmpeg > parsers > core.
voltex_dependency(codecs flac libmpg123 opusfile opus vorbis ogg)
voltex_dependency(ffmpeg libavformat libavcodec libavutil)

set(shared_sources
    core/ambisonics.c core/block.c core/input.c
    parsers/ambisonic_markers.c parsers/chunks.c parsers/frame_sync.c parsers/tags.c)

# FFmpeg takes longer to load than most clips take to decode, so it is a module loaded on demand.
add_library(voltexdecode_ffmpeg MODULE
    ffmpeg/codec_ffmpeg.c ffmpeg/codec_profiles.c ffmpeg/demuxer.c ffmpeg/matroska_repair.c
    ffmpeg/mp4_edit.c ffmpeg/packet_cache.c ffmpeg/packet_decoder.c ffmpeg/packet_gaps.c
    ffmpeg/packet_table.c ffmpeg/packet_timing.c ${shared_sources})
target_link_libraries(voltexdecode_ffmpeg PRIVATE voltex_child PkgConfig::ffmpeg)
set_target_properties(voltexdecode_ffmpeg PROPERTIES
    PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_library(voltex_decoder OBJECT
    containers.c cursor.c main.c
    codecs/codec_flac.c codecs/codec_mp3.c codecs/codec_ogg.c codecs/codec_opus.c
    codecs/codec_sndfile.c codecs/codec_vorbis.c codecs/data_size_repair.c codecs/mp3_repair.c
    codecs/ogg_pages.c codecs/ogg_track.c
    parsers/file_tags.c ${shared_sources})
target_link_libraries(voltex_decoder
    PUBLIC voltex_child PkgConfig::codecs PkgConfig::sndfile PkgConfig::uv)
target_compile_definitions(voltex_decoder PRIVATE
    FFMPEG_MODULE="$<TARGET_FILE_NAME:voltexdecode_ffmpeg>" FLAC__NO_DLL)

add_executable(voltexdecode)
target_link_libraries(voltexdecode PRIVATE voltex_decoder)
add_dependencies(voltexdecode voltexdecode_ffmpeg)
