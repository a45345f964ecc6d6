# Prints the linker's own script, with the functions of firmware/link_order.txt in their order.
# Usage: avr-ld -m avr5 --verbose | awk -f link-script.awk firmware/link_order.txt -
FILENAME == ARGV[1] {
    if (/^[.]/) order = order "    *(" $1 ")\n"
    else if (!/^#/) order = order "    *(.text." $1 " .text." $1 ".* .text.startup." $1 ")\n"
    next
}

/^=====/ {
    inside = !inside
    next
}

inside && /^ *\*\(\.text[ )]/ {
    printf "%s", order
    order = ""
}

inside
