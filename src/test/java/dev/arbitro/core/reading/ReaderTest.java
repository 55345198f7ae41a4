package dev.arbitro.core.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.Fix;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Amounts;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.text.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The stages, through a grammar of names and amounts in a chat that knows Tom and Anna Maria. */
class ReaderTest {
    private static final NameFinder NAMES = new NameFinder(
            Request.outsideChat(Language.EN),
            List.of(Participant.of("Tom", "Tom"), Participant.of("Anna Maria", "Anna Maria")));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            DUE          | tom and anna maria, please 🙂         | Tom/Anna Maria
            DUE          | Tom's Jean-Luc D'Angelo Иван 田中 Zoë | Tom/Jean-Luc/D'Angelo/Иван/田中/Zoë
            DUE          | Luca, Mary Jane, Kenji                | Luca/Mary Jane/Kenji
            DUE          | Big Tony: 20 Player 1: 30             | Big Tony/2000/Player 1/3000
            DUE          | "late" 20 "the one"                   | late/2000/the one
            DUE          | Luca, rosa, Kenji                     | Luca/rosa/Kenji
            DUE          | Otto Luca                             | Otto/Luca
            DUE          | Dario late 20                         | ambiguous: Dario 20; Dario "late" 20
            DUE          | Luca XYZ 20                           | ambiguous: Luca 20; Luca "XYZ" 20
            DUE          | Actually Tom 20                       | ambiguous: Tom 20; "Actually" Tom 20
            DUE          | Ed and Luca ed Elena                  | Ed/Luca/Elena
            DUE          | A B C D E                             | A/B/C/D/E
            DUE          | E F G                                 | E/F/G
            DUE          | Luca Dai Kenji                        | ambiguous: Luca Kenji; Luca "Dai" Kenji
            DUE          | Luca Un Kenji                         | ambiguous: Luca Kenji; Luca "Un" Kenji
            DUE          | late luca:20                          | ambiguous: "late" luca:20; luca:20
            REQUIRED     | rosa 20                               | rosa/2000
            REQUIRED     | rosa late 20                          | ambiguous: "rosa" "late" 20; 20
            OPENING_LIST | rosa max luca                         | rosa/max/luca
            OPENING_LIST | Rosa Max late                         | ambiguous: Rosa Max; Rosa Max "late"
            SEATED       | tmo 20                                | bad-option: Tom 20; 20
            SEATED       | tome 20                               | bad-option: 20
            SEATED       | Tomm 20                               | bad-option: Tom 20; 20
            SEATED       | Tom doesn't 20                        | bad-option:
            SEATED       | 12.50 12,5 €20 7,50€ 12k 20.5k        | 1250/1250/2000€/750€/1200000/2050000
            SEATED       | 1.500 1,500 1.250,50 1,250.50         | 150000/150000/125050/125050
            SEATED       | 15mila 20 euro 20 $30 venti           | 1500000/2000€/2000/3000$/2000
            SEATED       | 100,60,40                             | 10000/6000/4000
            SEATED       | 1.2345                                | bad-option: 1 2345
            SEATED       | 12.50.3                               | bad-option: 12 50 3
            SEATED       | €                                     | bad-option:
            SEATED       | -5                                    | bad-option:
            SEATED       | 99999999999999999999                  | bad-option:
            """)
    void everyWordIsAPlayerAnAmountOrRefused(Name.Slot slot, String typed, String read) {
        assertThat(read(slot, typed)).isEqualTo(read);
    }

    private static String read(Name.Slot slot, String typed) {
        try {
            return Reader.of(new Scanner(Amounts::at), NAMES, terms -> namesAndAmounts(terms, slot))
                    .read(Input.of(typed), parts -> String.join("/", parts));
        } catch (RefusalException refused) {
            String proposals =
                    refused.refusal().repairs().get().stream().map(Fix::line).collect(Collectors.joining("; "));
            return (refused.refusal().code().id() + ": " + proposals).strip();
        }
    }

    private static List<String> namesAndAmounts(Terms terms, Name.Slot slot) {
        List<String> parts = new ArrayList<>();
        terms.each(() -> terms.takeName(slot)
                .map(name -> name.player().name())
                .or(() -> terms.take(Amount.class).map(amount -> amount.cents() + amount.currency()))
                .ifPresent(parts::add));
        return parts;
    }
}
