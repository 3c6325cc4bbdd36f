#include "app/config.h"
#include "base/paths.h"

#include <stdlib.h>

char *config_get_default_path(void)
{
    const char *config_home = getenv("XDG_CONFIG_HOME");
    if (config_home && path_is_absolute(config_home))
        return path_join(config_home, "voltex/voltexaudiod.json");
    const char *home = getenv("HOME");
    return home && *home ? path_join(home, ".config/voltex/voltexaudiod.json") : nullptr;
}
