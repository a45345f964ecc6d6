# The hex for the ATmega328P: the same one for the board and the simulator.

FLASH_BUDGET := 28000
RAM_RESERVE := 64

AVR_TARGET := -mmcu=atmega328p -DF_CPU=16000000UL
# gnu11 rather than c11, for the __flash address space.
AVR_CFLAGS = $(AVR_TARGET) -std=gnu11 -Os $(WARNINGS) -Waddr-space-convert $(WERROR) \
	-fshort-enums -mstrict-X -mrelax -mcall-prologues -ffunction-sections -fdata-sections -Ifirmware/core

CORE_SOURCES := $(wildcard firmware/core/*.c)
AVR_SOURCES := $(wildcard firmware/avr/*.c)
FIRMWARE_OBJECTS := $(patsubst %.c,$(BUILD)/avr/%.o,$(CORE_SOURCES) $(AVR_SOURCES))

# Shared prologues save flash, and cost some 50 cycles a call: too many on the path of a pasted
# byte. The turn itself is quickest at -O1.
HOT := board_parser console fold input judge mode_problem paste survey
$(HOT:%=$(BUILD)/avr/firmware/core/%.o): AVR_CFLAGS += -mno-call-prologues
$(BUILD)/avr/firmware/core/fold.o: AVR_CFLAGS += -O1

$(BUILD)/avr/%.o: %.c mk/firmware.mk | have-tools
	mkdir -p $(@D)
	avr-gcc $(AVR_CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/crazy.elf: $(FIRMWARE_OBJECTS) scripts/budget
	avr-gcc $(AVR_CFLAGS) -Wl,--gc-sections $(FIRMWARE_OBJECTS) -o $@
	scripts/budget $@ $(FLASH_BUDGET) $(RAM_RESERVE)

$(BUILD)/%.hex: $(BUILD)/%.elf
	avr-objcopy -O ihex -j .text -j .data $< $@

$(BUILD)/%.symbols: $(BUILD)/%.elf
	avr-nm $< >$@
