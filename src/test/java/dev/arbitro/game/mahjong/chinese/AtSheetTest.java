package dev.arbitro.game.mahjong.chinese;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.chinese.query.Asked;
import dev.arbitro.game.mahjong.chinese.query.AtSheet;
import dev.arbitro.game.mahjong.chinese.query.House;
import dev.arbitro.game.mahjong.chinese.reading.CheckedHand;
import dev.arbitro.game.mahjong.chinese.reading.ChineseGrammar;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.rules.Wind;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A win that another command's grammar reads, with what a score sheet knows of it. */
class AtSheetTest {
    private static final Scanner SCANNER = ChineseGrammar.scanner();

    private static String valueOf(Family family, String text) {
        House house = House.of(family, Settings.NONE);
        AtSheet sheet = new AtSheet(house, Wind.WEST, Wind.SOUTH, true);
        Reader<ChineseGrammar> reader = Reader.of(SCANNER, terms -> {
            ChineseGrammar value = new ChineseGrammar(terms, Language.EN, house, false);
            terms.each(value::step);
            return value;
        });
        try {
            Asked win =
                    reader.read(Input.of(text), value -> new CheckedHand(value, Optional.of(sheet)).win(), Asked::line);
            Outcome outcome = ChineseScorer.rule(win, 0);
            return outcome instanceof Valued valued
                    ? Integer.toString(valued.totals().tally().points())
                    : ((Refusal) outcome).code().id();
        } catch (RefusalException refused) {
            return refused.refusal().code().id();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MCR | 12 | 12
            MCR | 7 | below-minimum
            MCR | all pungs half flush | 13
            MCR | 2345567p333z pon:222z +5p | 12
            MCR | 12 ron | contradiction
            MCR | 12 seat:E | contradiction
            MCR | 12 rules:chinese | contradiction
            HK | 123m456p789s23s55p +4s flowers:3 | 4
            HK | half flush | 4
            HK | 12 | 10
            """)
    void theSheetSuppliesTheSeatTheRoundAndTheWay(Family family, String text, String value) {
        assertThat(valueOf(family, text)).isEqualTo(value);
    }
}
