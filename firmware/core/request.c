#include "request.h"

#include "crc.h"
#include "rows.h"

Out *request_reply_as(Request *request, FrameStatus status) {
    Out *out = &request->app->out;
    out_fresh_line(out);
    out_char(out, FRAME_REPLY_MARK);
    out->crc = CRC_START;
    out_char(out, request->sequence);
    out_char(out, (char)status);
    request->replied = true;
    return out;
}

Out *request_reply(Request *request) {
    return request_reply_as(request, FRAME_OK);
}

void request_finish(Request *request) {
    Out *out = &request->app->out;
    Fault *fault = &request->app->fault;
    if (fault->code != FAULT_NONE) {
        fault_say(request_reply_as(request, FRAME_REFUSED), fault);
        fault->code = FAULT_NONE;
    } else if (!request->replied) {
        request_reply_as(request, FRAME_STALE);
    }
    const uint16_t crc = out->crc;
    for (uint8_t index = 0; index < FRAME_TAIL; index++) {
        out_char(out, frame_tail(crc, index));
    }
    out_char(out, '\n');
}

bool request_needs(Request *request, bool condition) {
    return condition || fault_set(&request->app->fault, FAULT_BAD_REQUEST);
}

bool request_needs_rows(Request *request) {
    const uint8_t rows = request->app->session.board.rows;
    const uint16_t first = request->numbers[0];
    return request_needs(request,
                         first >= 1 && first <= rows && request->numbers[1] <= rows - first + 1U);
}

void request_reply_rows(Request *request, const Position *position) {
    const Board *board = &request->app->session.board;
    if (!request_needs_rows(request)) {
        return;
    }
    Out *out = request_reply(request);
    const uint8_t first = (uint8_t)(request->numbers[0] - 1);
    const uint8_t width = rows_width(board);
    for (uint8_t row = first; row < first + request->numbers[1]; row++) {
        for (uint8_t index = 0; index < width; index++) {
            out_char(out, rows_pack(board, position, row, index));
        }
    }
}
