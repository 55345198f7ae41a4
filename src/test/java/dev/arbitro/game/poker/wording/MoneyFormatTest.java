package dev.arbitro.game.poker.wording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Amounts;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.rules.Money;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoneyFormatTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0          | 0          | 0            | 0
            12k        | 12000      | 12000        | 12000
            0,05       | 0.05       | 0.05         | 0,05
            12.5€      | 12.5       | €12.50       | 12,50 €
            $250.000,1 | 250000.1   | $250,000.10  | 250.000,10 $
            """)
    void writesWhatWasTypedAndReadsItBack(String typed, String json, String english, String italian) {
        Amount amount = read(typed);
        Money money = new Money(amount.cents());
        MoneyFormat format = new MoneyFormat(amount.currency());

        assertThat(money.decimal()).hasToString(json);
        assertThat(format.of(money).plain(Language.EN)).isEqualTo(english);
        assertThat(format.of(money).plain(Language.IT)).isEqualTo(italian);
        assertThat(read(english)).isEqualTo(read(italian)).isEqualTo(amount);
    }

    @ParameterizedTest
    @CsvSource({"3350, +€33.50", "-5, −€0.05", "0, €0"})
    void signsGainsAndLosses(long cents, String shown) {
        assertThat(new MoneyFormat("€").signed(new Money(cents)).plain(Language.EN))
                .isEqualTo(shown);
    }

    private static Amount read(String typed) {
        return new Scanner(Amounts::at)
                .scan(Input.of(typed))
                .get(0)
                .as(Amount.class)
                .orElseThrow();
    }
}
