#include "print.h"

static FILE *target; // static, because platform_put takes nothing but the byte

Out *print_to(FILE *file) {
    static Out out;
    target = file;
    return &out;
}

void print_byte(uint8_t byte) {
    if (byte != '\r') {
        fputc(byte, target);
    }
}
