#include "buses.h"
#include "probe.h"

static void i2c_step(uint8_t more) {
    TWCR = _BV(TWINT) | _BV(TWEN) | more;
    loop_until_bit_is_set(TWCR, TWINT);
    report(TWSR & 0xF8);
}

static void i2c_send(uint8_t byte) {
    TWDR = byte;
    i2c_step(0);
}

static void i2c_talk(void) {
    i2c_step(_BV(TWSTA));
    i2c_send(0x3C << 1);
    i2c_send(FIRST_BYTE);
    i2c_step(_BV(TWSTA));
    i2c_send(0x3C << 1 | 1);
    i2c_step(_BV(TWEA));
    i2c_step(0);
    report(TWDR);
    TWCR = _BV(TWINT) | _BV(TWEN) | _BV(TWSTO);
    loop_until_bit_is_clear(TWCR, TWSTO);
    report(TWSR);
}

static void i2c_collide(void) {
    TWDR = 1;
    report(TWCR);
    report(TWDR);
    i2c_step(_BV(TWSTA));
    TWDR = 1;
    report(TWCR);
}

static void spi_flags(void) {
    SPCR = _BV(SPE) | _BV(MSTR) | _BV(SPR0);
    SPDR = 1;
    SPDR = 2;
    _delay_us(20);
    report(SPDR); // clears nothing, since SPSR has not been read
    report(SPSR);
    (void)SPDR;
    report(SPSR);
}

// The mode is in GPIOR2. Pin 10 selects, once the clock is at rest.
static void spi_modes(void) {
    DDRB = _BV(PB2) | _BV(PB3) | _BV(PB5);
    SPCR =
        (uint8_t)(_BV(SPE) | _BV(MSTR) | _BV(SPR0) | (GPIOR2 & 3) << CPHA | (GPIOR2 >> 2) << DORD);
    PORTB &= (uint8_t)~_BV(PB2);
    SPDR = FIRST_BYTE;
    loop_until_bit_is_set(SPSR, SPIF);
    SPDR = SECOND_BYTE;
    loop_until_bit_is_set(SPSR, SPIF);
    report(SPDR);
}

static void usart_spi_modes(void) {
    DDRB = _BV(PB2);
    DDRD = _BV(PD4);
    UCSR0C = (uint8_t)(_BV(UMSEL01) | _BV(UMSEL00) | (GPIOR2 & 1) << UCPHA0 | (GPIOR2 >> 1 & 1) |
                       (GPIOR2 & 4));
    UCSR0B = _BV(RXEN0) | _BV(TXEN0);
    UBRR0 = 7;
    PORTB &= (uint8_t)~_BV(PB2);
    UDR0 = FIRST_BYTE;
    UDR0 = SECOND_BYTE;
    loop_until_bit_is_set(UCSR0A, TXC0);
    report(UDR0);
}

static void send_in_format(uint8_t format) {
    start_uart(_BV(TXEN0));
    UCSR0C |= format;
    UDR0 = 'a';
}

int main(void) {
    PORTB = _BV(PB2) | _BV(PB4);
    PORTC = SCENARIO == I2C_NO_PULL_UPS ? 0 : _BV(PC4) | _BV(PC5);
    TWBR = 18; // 100 kHz, with the prescaler
    TWSR = 1;
    _delay_us(150);
    switch (SCENARIO) {
    case I2C_COLLIDE:
        i2c_collide();
        break;
    case I2C_GIVE_UP:
        i2c_step(_BV(TWSTA));
        report(PINC);
        TWCR = 0;
        report(PINC);
        break;
    case I2C_SLAVE:
        TWAR = 8 << 1;
        TWCR = _BV(TWEN) | _BV(TWEA);
        break;
    case SPI_FLAGS:
        spi_flags();
        break;
    case SPI_SELECTED:
        SPCR = _BV(SPE) | _BV(MSTR);
        loop_until_bit_is_set(SPSR, SPIF);
        report(SPCR);
        break;
    case SPI_SLAVE:
        SPCR = _BV(SPE);
        break;
    case SERIAL_PARITY:
        send_in_format(_BV(UPM01));
        break;
    case SERIAL_SYNCHRONOUS:
        send_in_format(_BV(UMSEL00));
        break;
    case SERIAL_MULTI_PROCESSOR:
        UCSR0A = _BV(MPCM0);
        break;
    case SERIAL_LISTEN:
        start_uart(_BV(RXEN0));
        break;
    case SPI_MODES:
        spi_modes();
        break;
    case USART_SPI_MODES:
        usart_spi_modes();
        break;
    default:
        i2c_talk();
        break;
    }
    stop();
}
