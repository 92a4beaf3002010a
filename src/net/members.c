#include "net/members.h"

#include <arpa/inet.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Each interface has a line that begins with its index, and under it an indented one for each
// group, which begins with the address in hex.
static bool igmp_lists(FILE *table, Address group, unsigned interface) {
    bool ours = false;
    for (char line[128]; fgets(line, sizeof line, table);) {
        if (line[0] != '\t')
            ours = strtoul(line, NULL, 10) == interface;
        else if (ours && strtoul(line, NULL, 16) == htonl(address_to_ipv4(group)))
            return true;
    }
    return false;
}

// Each line has an interface's index, its name, and a group in hex.
static bool mld_lists(FILE *table, Address group, unsigned interface) {
    char hex[2 * sizeof group.bytes + 1];
    sodium_bin2hex(hex, sizeof hex, group.bytes, sizeof group.bytes);
    for (char line[128]; fgets(line, sizeof line, table);)
        if (strtoul(line, NULL, 10) == interface && strstr(line, hex))
            return true;
    return false;
}

bool members_any(Address group, unsigned interface) {
    const bool ipv6 = address_is_ipv6(group);
    FILE *table = fopen(ipv6 ? "/proc/net/igmp6" : "/proc/net/igmp", "re");
    if (!table)
        return false;
    const bool found = (ipv6 ? mld_lists : igmp_lists)(table, group, interface);
    fclose(table);
    return found;
}
