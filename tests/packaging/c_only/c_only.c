#include <dockit/ace.h>
#include <stdio.h>

int main(void) {
    ace_pilot pilot = {0};
    const ace_command command = ace_decide(&pilot, NULL);
    puts(ace_status_description(command.status));
    return command.status == ACE_STATUS_NULL_POINTER ? 0 : 1;
}
