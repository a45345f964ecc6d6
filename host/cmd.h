// The tool's commands. Each has a file of its own, named cmd_ and the command.
#ifndef CRAZY_CMD_H
#define CRAZY_CMD_H

#include "options.h"
#include "status.h"

Status cmd_console(const Options *options);
Status cmd_flash(const Options *options);
Status cmd_info(const Options *options);
Status cmd_judge(const Options *options);
Status cmd_play(const Options *options);
Status cmd_ports(const Options *options);
Status cmd_shark(const Options *options);
Status cmd_solve(const Options *options);

#endif
