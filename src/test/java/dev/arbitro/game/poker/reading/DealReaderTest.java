package dev.arbitro.game.poker.reading;

import static dev.arbitro.testing.Player.ENGLISH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.query.DealQuery;
import dev.arbitro.game.poker.rules.Rank;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every word of a deal is applied or refused. */
class DealReaderTest {

    private static final String BOARD = "board KsKd8h8c2d ";
    private static final DealReader SHOWDOWN = new DealReader(CardCommand.SHOWDOWN, ENGLISH.request());
    private static final DealReader ODDS = new DealReader(CardCommand.ODDS, ENGLISH.request());

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            Anna Ah5s Bo QcJd Cy JcJh dead hand                         # Anna:Ah5s Bo:QcJd Cy:fold dead:JcJh
            Anna Ah5s Bo QcJd Cy:JcJh, folded                           # Anna:Ah5s Bo:QcJd Cy:fold dead:JcJh
            Seat 1: Anna shows [Ah 5s] (Lo: 9,7,4,2,A) Seat 2: Bo shows [Qc Jd] # Anna:Ah5s Bo:QcJd
            seat1:Ah5s:4 seat2:fold:2                                   # "seat1" Ah5s 4 "seat2" folds 2
            Ed Ah5s Tad QcJd Mary Jane 3c4c                             # Ed:Ah5s Tad:QcJd Mary Jane:3c4c
            Anna all in for 50 with Ah5s, Bo calls 50 with QcJd         # Anna:Ah5s:50 Bo:QcJd:50
            Anna - Ah5s - 20; Bo - QcJd - 20                            # Anna:Ah5s:20 Bo:QcJd:20
            Anna Ah5s Bo QcJd, 200 in the pot                           # Anna:Ah5s Bo:QcJd pot:200
            chi vince tra Luca con Ah5s e Gino con QcJd?                # Luca:Ah5s Gino:QcJd
            """)
    void aSentenceIsItsNotation(String typed, String plain) {
        assertThat(read(SHOWDOWN, BOARD + typed)).isEqualTo(read(SHOWDOWN, BOARD + plain));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(sevens not wild)",
                "worst hand wins",
                "no flushes",
                "(no flushes)",
                "lowest hand wins",
                "both cards",
                "flush beats full house",
                "ignore the river",
                "on the flop",
                "fuori",
                "senza scale",
                "Jk",
                "no bug"
            })
    void aHouseRuleIsRefusedAndNeverDropped(String words) {
        assertThat(SHOWDOWN.tryRead(Input.of(BOARD + "Anna Ah5s Bo QcJd " + words)))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                BOARD + "Anna Ah 5s 120 Bo Qc Jd 300 Cy folds 40",
                "Ah5s vs QcJd on Ks Kd 8h 8c 2d",
                "anna:Ah5s:10 bo:QcJd:10 board:KsKd8h8c2d pot:5",
                "Anna 120 Bo 300 Cy folds 40"
            })
    void anUnknownWordIsRefusedWhereverItStands(String text) {
        List<String> words = List.of(text.split(" "));
        for (int at = 0; at <= words.size(); at++) {
            String typed = String.join(" ", words.subList(0, at)) + " zorp "
                    + String.join(" ", words.subList(at, words.size()));

            assertThat(SHOWDOWN.tryRead(Input.of(typed))).as(typed).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            KhKd vs JT-54s,QQ+              # KhKd vs JTs-54s,QQ+
            JJ against 3 players            # JJ vs random vs random vs random
            assi contro due avversari       # AA vs random vs random
            Al:22,AsKs Bo:QQ                # Al:AsKs,22 Bo:QQ
            8h 9h vs QQ on a 6h 7c Kh flop  # 8h9h vs QQ board:6h7cKh
            omaha 8♠A♦3♠7♠ 10♣9♥K♣8♥        # 8♠A♦3♠7♠ 10♣9♥K♣8♥ game:omaha
            """)
    void oddsAreAskedInPlainWords(String typed, String plain) {
        assertThat(read(ODDS, typed)).isEqualTo(read(ODDS, plain));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            AhKh agianst QsQd on 2c7d9h     # AhKh against QsQd on 2c7d9h
            me AhKh agianst QsQd on 2c7d9h  # me AhKh against QsQd on 2c7d9h
            Bo AhKh Aginst QsQd on 2c7d9h   # Bo AhKh against QsQd on 2c7d9h
            AhKh contor QsQd on 2c7d9h      # AhKh contro QsQd on 2c7d9h
            """)
    void aMistypedAgainstIsNoPlayer(String typed, String fix) {
        assertThat(ENGLISH.fix("/odds " + typed)).isEqualTo("/odds " + fix);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            AK          # 16
            AKs         # 4
            AKo         # 12
            QQ+         # 18
            ATs+        # 16
            98s+        # 4
            22-55       # 24
            A5s-A2s     # 16
            T9s-76s     # 16
            JT-54s      # 28
            random      # 1326
            QQ+,AKs,KK  # 22
            """)
    void aRangeHoldsEachOfItsHandsOnce(String typed, int hands) {
        DealQuery deal = ODDS.read(Input.of(typed + " vs random"));

        assertThat(deal.rangeOf(deal.players().get(0)).orElseThrow().hands())
                .hasSize(hands)
                .doesNotHaveDuplicates();
    }

    @Test
    void aTextWithMoreWordsThanAnyDealIsNotReadToFindItsCommand() {
        Request request = Request.outsideChat(Language.EN);
        String everyHand = Rank.ALL.stream()
                .flatMap(one -> Rank.ALL.stream().map(other -> "" + one.letter() + other.letter()))
                .collect(Collectors.joining(","));

        assertThat(DealRecognizer.sketch(CardCommand.ODDS, Input.of("QQ+,".repeat(250)), request))
                .isEmpty();
        assertThat(DealRecognizer.isOdds(Input.of("AhKh vs " + everyHand), request))
                .isTrue();
    }

    private static String read(DealReader reader, String text) {
        return reader.read(Input.of(text)).text();
    }
}
