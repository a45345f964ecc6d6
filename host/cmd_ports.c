// crazy ports: the serial ports, with likely Arduinos marked.
#include "choice.h"
#include "cmd.h"

Status cmd_ports(const Options *options) {
    static PortList list;
    (void)options;
    ports_list(&list);
    choice_print(stdout, &list, PORT_OTHER);
    if (list.count == 0) {
        notice("there are no serial ports. Plug the Uno in with a cable that carries data.");
    }
    return STATUS_OK;
}
