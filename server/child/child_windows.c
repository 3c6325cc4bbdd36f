#include "child/child.h"

// Windows raises no signal for a broken pipe.
void child_block_sigpipe(void)
{
}
