#include "assets/decoder/parsers/ambisonic_markers.h"

#include "assets/decoder/parsers/chunks.h"

#include <string.h>

// Apple's AudioChannelLayout: a tag, a bitmap, a count, then one description for each channel.
static constexpr int LAYOUT_TAG_DESCRIPTIONS = 0;
static constexpr int LAYOUT_TAG_B_FORMAT = 107;
static constexpr int LAYOUT_TAG_ACN_SN3D = 190;
static constexpr int LAYOUT_TAG_ACN_N3D = 191;
static constexpr int FIRST_DESCRIPTION_OFFSET = 12;
static constexpr int DESCRIPTION_BYTES = 20;
static constexpr int LABEL_W = 200;
static constexpr int LABEL_X = 201;
static constexpr int LABEL_ACN_1_SN3D = 2 << 16 | 1;
static constexpr int LABEL_ACN_1_N3D = 3 << 16 | 1;

static constexpr int ADM_TRACK_REFERENCE_OFFSET = 18;
static constexpr int MAX_IXML_BYTES = 16 << 10;

static ambisonic_format read_apple_layout(input layout)
{
    uint64_t tag = input_peek_uint(&layout, 0, 2, true);
    if (tag == LAYOUT_TAG_DESCRIPTIONS) {
        uint64_t first_label = input_peek_uint(&layout, FIRST_DESCRIPTION_OFFSET, 4, true);
        uint64_t second_label =
            input_peek_uint(&layout, FIRST_DESCRIPTION_OFFSET + DESCRIPTION_BYTES, 4, true);
        if (first_label == LABEL_W)
            return second_label == LABEL_X ? AMBISONIC_FUMA : AMBISONIC_ACN_SN3D;
        if (second_label == LABEL_ACN_1_SN3D || second_label == LABEL_ACN_1_N3D)
            return second_label == LABEL_ACN_1_N3D ? AMBISONIC_ACN_N3D : AMBISONIC_ACN_SN3D;
    }
    if (tag == LAYOUT_TAG_ACN_SN3D || tag == LAYOUT_TAG_ACN_N3D)
        return tag == LAYOUT_TAG_ACN_N3D ? AMBISONIC_ACN_N3D : AMBISONIC_ACN_SN3D;
    return tag == LAYOUT_TAG_B_FORMAT ? AMBISONIC_FUMA : AMBISONIC_NONE;
}

// The Audio Definition Model numbers its ambisonic tracks by normalisation, and in ACN order.
static ambisonic_format read_adm_tracks(input tracks)
{
    if (input_has_string(&tracks, ADM_TRACK_REFERENCE_OFFSET, "AT_00040001"))
        return AMBISONIC_ACN_SN3D;
    return input_has_string(&tracks, ADM_TRACK_REFERENCE_OFFSET, "AT_00040101") ? AMBISONIC_ACN_N3D
                                                                                : AMBISONIC_NONE;
}

// Field recorders name each track after its component.
static ambisonic_format read_ixml_track_names(input xml)
{
    static char xml_string[MAX_IXML_BYTES + 1];
    xml_string[input_read(&xml, xml_string, MAX_IXML_BYTES)] = '\0';
    char names[] = "????";
    const char *name = strstr(xml_string, "<TRACK_LIST>");
    for (char *letter = names; *letter && name && (name = strstr(name, "<NAME>")); letter++) {
        name += strlen("<NAME>");
        if (name[0] && name[1] == '<')
            *letter = name[0];
    }
    if (strcmp(names, "WXYZ") == 0)
        return AMBISONIC_FUMA;
    return strcmp(names, "WYZX") == 0 ? AMBISONIC_ACN_SN3D : AMBISONIC_NONE;
}

// Extended AmbiX stores its adaptor matrix under one of these two identifiers.
static bool has_ambix_matrix(input chunk)
{
    return input_has_string(&chunk, 0, "\x1A\xD3\x18\xC3") ||
           input_has_string(&chunk, 0, "IEM.AT/AMBIX/XML");
}

ambisonic_format ambisonic_markers_find(const input *file)
{
    if (input_has_string(file, 0, "FORM"))
        return read_apple_layout(chunks_get_body(file, "CHAN"));
    if (input_has_string(file, 0, "caff"))
        return has_ambix_matrix(chunks_get_body(file, "uuid"))
                   ? AMBISONIC_MATRIXED
                   : read_apple_layout(chunks_get_body(file, "chan"));
    ambisonic_format format = read_adm_tracks(chunks_get_body(file, "chna"));
    return format != AMBISONIC_NONE ? format : read_ixml_track_names(chunks_get_body(file, "iXML"));
}
