#include "protocol/support/directory_list.h"

#include <dirent.h>
#include <stddef.h>

void voltex__directory_visit_entries(const char *path,
                                     bool (*visit)(void *user_data, const char *name),
                                     void *user_data)
{
    DIR *directory = opendir(path);
    if (!directory)
        return;
    const struct dirent *entry = readdir(directory);
    while (entry && visit(user_data, entry->d_name))
        entry = readdir(directory);
    closedir(directory);
}
