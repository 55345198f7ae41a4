package dev.arbitro.core.parsing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.input.Word;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AmountTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            12.50    | 1250
            12,5     | 1250
            €20      | 2000
            7,50€    | 750
            $2000    | 200000
            12k      | 1200000
            20.5k    | 2050000
            1.500    | 150000
            1,500    | 150000
            1.250,50 | 125050
            1,250.50 | 125050
            """)
    void isReadToTheCent(String typed, long cents) {
        assertThat(read(typed).map(Amount::cents)).contains(cents);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.2345", "12.50.3", "k", "€", "-5", "99999999999999999999"})
    void isNeverGuessed(String typed) {
        assertThat(read(typed)).isEmpty();
    }

    private static Optional<Amount> read(String typed) {
        return Amount.of(new Word(typed, 0, typed.length()));
    }
}
