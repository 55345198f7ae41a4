package dev.arbitro.core.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Amounts;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Language;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CurrenciesTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Anna CHF 20 Bruno 30 CHF | CHF20 CHF30
            CHF20 20CHF              | CHF20 CHF20
            Anna 200 kr, Bruno 50kr  | kr200 kr50
            Anna EUR 20 Bruno ₹500   | €20 ₹500
            Anna R$ 20 Bruno PLN -5  | R$20 PLN5
            BOB 20 RON 30 ALL 40     | 20 30 40
            Anna 20 SEK 30           | 20 30
            Anna 20 Nok 30 XYZ 40    | 20 30 40
            """)
    void aCodeInCapitalsIsACurrencyUnlessItIsAPlayerOrAWord(String typed, String amounts) {
        NameFinder names = new NameFinder(Request.outsideChat(Language.EN), List.of(Participant.of("Sek", "Sek")));
        List<Term> terms = Reader.of(new Scanner(Amounts::at), names, Terms::rest)
                .sketch(Input.of(typed))
                .parts();

        assertThat(terms.stream()
                        .flatMap(term -> term.as(Amount.class).stream())
                        .map(amount -> amount.currency() + amount.whole()))
                .containsExactly(amounts.split(" "));
    }
}
