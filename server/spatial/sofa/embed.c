// Build tool that converts a SOFA file to the C source of hrtf_table_get_default().
#include "spatial/sofa/sofa.h"

#include <mysofa.h>
#include <stdio.h>
#include <stdlib.h>

static bool write_source(const hrtf_table *table, const char *path, error_info *error)
{
    FILE *out = fopen(path, "w");
    if (!out)
        return set_error(error, ERROR_CODE_SYSTEM, "cannot create %s", path);
    fputs(
        "#include \"spatial/hrtf_table.h\"\nstatic const hrtf_table table = {HRTF_TABLE_MAGIC, {\n",
        out);
    for (size_t cell = 0; cell < HRTF_CELLS; cell++)
        fprintf(out, "%.9eF,\n", table->delays[cell]);
    fputs("}, {\n", out);
    for (size_t cell = 0; cell < HRTF_CELLS; cell++) {
        for (size_t ear = 0; ear < EAR_COUNT; ear++) {
            fputs(ear ? "}, {" : "{{", out);
            for (size_t tap = 0; tap < HRTF_TABLE_TAPS; tap++)
                fprintf(out, "%d,", table->taps[cell][ear][tap]);
        }
        fputs("}},\n", out);
    }
    fputs("}};\nconst hrtf_table *hrtf_table_get_default(void) { return &table; }\n", out);
    return fclose(out) == 0 || set_error(error, ERROR_CODE_SYSTEM, "cannot write %s", path);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("Usage: embed_sofa IN.sofa OUT.c\n", stderr);
        return EXIT_FAILURE;
    }
    int result_code = 0;
    struct MYSOFA_HRTF *file = mysofa_load(argv[1], &result_code);
    if (!file) {
        fprintf(stderr, "cannot read %s (libmysofa error %d)\n", argv[1], result_code);
        return EXIT_FAILURE;
    }
    static hrtf_table table;
    error_info error;
    bool ok = sofa_convert_loaded(file, &table, &error) && write_source(&table, argv[2], &error);
    mysofa_free(file);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
