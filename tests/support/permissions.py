"""A command prefix under which file permissions apply, even when the tests run as root."""

import os

UNPRIVILEGED_RUNNER = (
    ("setpriv", "--bounding-set=-dac_override,-dac_read_search") if os.geteuid() == 0 else ()
)
