#include "net/members.h"

#include <stdio.h>
#include <stdlib.h>

// Each interface has a line that begins with its index, and under it an indented one for each
// group, which begins with the address in hex.
bool members_any(struct in_addr group, unsigned interface) {
    FILE *table = fopen("/proc/net/igmp", "re");
    if (!table)
        return false;
    bool ours = false, found = false;
    for (char line[128]; !found && fgets(line, sizeof line, table);) {
        if (line[0] != '\t')
            ours = strtoul(line, NULL, 10) == interface;
        else
            found = ours && strtoul(line, NULL, 16) == group.s_addr;
    }
    fclose(table);
    return found;
}
