#include "app/entry.h"
#include "base/standard_streams_posix.h"

int main(int argc, char **argv)
{
    standard_streams_init();
    return app_main(argc, argv);
}
