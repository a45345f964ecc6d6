// Never rests: it computes, switches pins, dims an LED and prints.
void setup() {
    pinMode(LED_BUILTIN, OUTPUT);
    Serial.begin(115200);
}

void loop() {
    static uint16_t rounds;
    const float wave = sin(millis() / 100.0);
    analogWrite(9, 128 + 127 * wave);
    digitalWrite(LED_BUILTIN, random(2));
    if (++rounds % 64 == 0) {
        Serial.println(wave, 4);
    }
}
