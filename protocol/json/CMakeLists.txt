voltex_dependency(cjson libcjson)
find_library(VOLTEX_B64 b64 REQUIRED) # libb64 has no pkg-config file

voltex_module(json
    SOURCES json_decode.c json_document.c json_encode.c json_id.c json_multiline.c
            json_request.c number_text.c suggest.c
            ../generated/help.c
    PUBLIC voltex_protocol PkgConfig::cjson
    PRIVATE ${VOLTEX_B64} m)
