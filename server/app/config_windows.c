#include "app/config.h"
#include "base/executable.h"

// The file is beside the executable, so that only users who could replace the service can configure
// it. ProgramData is unsuitable, because any user can create a directory there.
char *config_get_default_path(void)
{
    return executable_get_sibling_path("voltexaudiod.json");
}
