#include "assets/decoder/ffmpeg/packet_cache.h"

#include "assets/decoder/ffmpeg/demuxer.h"
#include "assets/decoder/ffmpeg/packet_timing.h"
#include "base/memory.h"

#include <stdlib.h>
#include <utlist.h>

static packet_table *open_tables;

static bool build_table(packet_table *table, input source, error_info *error)
{
    table->parameters = avcodec_parameters_alloc();
    if (!table->parameters)
        abort_out_of_memory();
    if (source.size > UINT32_MAX)
        return set_error(error, ERROR_CODE_LOAD, "the file is larger than 4 GB");
    if (!demuxer_list_packets(table, source, error))
        return false;
    if (packet_table_get_count(table) == 0)
        return set_error(error, ERROR_CODE_LOAD, "the clip has no audio frames");
    return packet_timing_assign(table, source, error);
}

packet_table *packet_cache_acquire(input source, error_info *error)
{
    packet_table *table = nullptr;
    LL_SEARCH_SCALAR(open_tables, table, file_serial, source.cache->file_serial);
    if (table) {
        table->reference_count++;
        return table;
    }
    table = memory_allocate(1, sizeof *table);
    table->file_serial = source.cache->file_serial;
    table->reference_count = 1;
    LL_PREPEND(open_tables, table);
    if (build_table(table, source, error))
        return table;
    packet_cache_release(table);
    return nullptr;
}

void packet_cache_release(packet_table *table)
{
    if (!table || --table->reference_count)
        return;
    LL_DELETE(open_tables, table);
    avcodec_parameters_free(&table->parameters);
    voltex__buffer_free(&table->entries);
    voltex__buffer_free(&table->copies);
    voltex__buffer_free(&table->timestamps);
    free(table);
}
