#include "base/standard_streams_posix.h"
#include "ctl/main.h"

int main(int argc, char **argv)
{
    standard_streams_init();
    return ctl_main(argc, argv);
}
