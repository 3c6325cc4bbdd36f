#include "assets/decoder/ffmpeg/packet_table.h"

#include "base/memory.h"

#include <string.h>

void packet_table_append(packet_table *table, packet_entry entry)
{
    if (!voltex__buffer_append(&table->entries, &entry, sizeof entry))
        abort_out_of_memory();
}

size_t packet_table_find(const packet_table *table, int64_t frame)
{
    size_t low = 0;
    for (size_t high = packet_table_get_count(table); high - low > 1;) {
        size_t middle = (low + high) / 2;
        if (packet_table_get_entry(table, middle)->start <= frame)
            low = middle;
        else
            high = middle;
    }
    return low;
}

void packet_table_read(const packet_table *table, const input *source, size_t index,
                       AVPacket *packet)
{
    const packet_entry *entry = packet_table_get_entry(table, index);
    av_packet_unref(packet);
    if (av_new_packet(packet, (int)entry->size) < 0)
        abort_out_of_memory();
    if (entry->is_copied)
        memcpy(packet->data, table->copies.data + entry->offset, entry->size);
    else
        input_peek(source, entry->offset, packet->data, entry->size);
}
