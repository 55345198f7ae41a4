package dev.arbitro.core.reading.dates;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.Evenings;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reading.scan.Amounts;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.text.Language;
import dev.arbitro.testing.Player;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatesTest {

    private static final Request ENGLISH = Player.inChat(Language.EN, Map.of()).request();

    /** Today is Monday 1 June 2026. */
    private static String read(String typed, Language language, DateLexer lexer, Function<Dates, Optional<?>> take) {
        Request request = new Request(language, Settings.NONE, ENGLISH.caller(), Map.of());
        try {
            return Reader.of(
                            new Scanner(lexer, Amounts::at),
                            new NameFinder(request, List.of()),
                            terms -> take.apply(new Dates(terms, request)))
                    .read(Input.of(typed), found -> found.map(Object::toString).orElse("none"));
        } catch (RefusalException refused) {
            return refused.refusal().code().id();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            2026-03-01          | EN | 2026-03-01
            date:25/03/2026     | EN | 2026-03-25
            03/25/2026          | EN | 2026-03-25
            25.3.26             | EN | 2026-03-25
            25/3                | EN | 2026-03-25
            25/12               | EN | 2025-12-25
            29/2                | EN | 2024-02-29
            1 marzo             | EN | 2026-03-01
            il 1° marzo 2025    | IT | 2025-03-01
            March 1             | EN | 2026-03-01
            March 1st, 2024     | EN | 2024-03-01
            the 2nd of June     | EN | 2025-06-02
            data:3 dic          | IT | 2025-12-03
            yesterday           | EN | 2026-05-31
            l'altro ieri        | IT | 2026-05-30
            last friday         | EN | 2026-05-29
            monday              | EN | 2026-06-01
            lunedì scorso       | IT | 2026-05-25
            01/03/2026          | IT | 2026-03-01
            01/03/2026          | EN | ambiguous
            03/03/2026          | EN | 2026-03-03
            2026-02-30          | EN | bad-option
            2026-06-03          | EN | bad-option
            31 April            | EN | bad-option
            date:soon           | EN | bad-option
            date:last month     | EN | bad-option
            ieri 2026-03-01     | IT | contradiction
            """)
    void aDayIsReadAsTyped(String typed, Language language, String day) {
        assertThat(read(typed, language, DateLexer.DAYS, Dates::takeDay)).isEqualTo(day);
    }

    @ParameterizedTest
    @CsvSource({
        "december, 2025-12-01 2025-12-31",
        "june, 2026-06-01 2026-06-30",
        "febbraio 2024, 2024-02-01 2024-02-29",
        "last month, 2026-05-01 2026-05-31",
        "la settimana scorsa, 2026-05-25 2026-05-31",
        "last year, 2025-01-01 2025-12-31",
        "2024, 2024-01-01 2024-12-31",
        "tonight, 2026-06-01 2026-06-01"
    })
    void soIsAPeriod(String typed, String days) {
        assertThat(read(
                        typed,
                        Language.EN,
                        DateLexer.PERIODS,
                        dates -> dates.takePeriod().map(period -> period.first() + " " + period.last())))
                .isEqualTo(days);
    }

    @ParameterizedTest
    @CsvSource({
        "2026-03-02T04:59:00Z, rome, 2026-03-01",
        "2026-03-02T05:00:00Z, Europe/Rome, 2026-03-02",
        "2026-03-29T04:30:00Z, europe/rome, 2026-03-29",
        "2026-03-02T10:30:00Z, new york, 2026-03-01",
        "2026-03-02T04:30:00Z, gmt+2, 2026-03-02",
        "2026-03-02T04:30:00Z, utc, 2026-03-01"
    })
    void theHoursBeforeSixBelongToTheDayBefore(Instant time, String zone, LocalDate day) {
        assertThat(Evenings.dayOf(time.atZone(Evenings.zoneNamed(zone).orElseThrow())))
                .isEqualTo(day);
    }
}
