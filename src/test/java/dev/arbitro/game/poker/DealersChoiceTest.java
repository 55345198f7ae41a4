package dev.arbitro.game.poker;

import static dev.arbitro.testing.Player.ENGLISH;
import static dev.arbitro.testing.Player.ITALIAN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.game.poker.rules.Deck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The low games, stud hi-lo and pineapple, in every command. */
class DealersChoiceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            razz 7h6d4s3c2hKdKc 7s6c5h2dAsQhJd    | seven-six beats seven-six on the third card, four against five | per la terza carta
            razz KQJT9KK vs 2234555               | a pair, which for low is worse than a hand with no pair        | una coppia, che nel low perde
            razz 5h4h3h2hAhKdKc 6s4c3d2dAsQhJd    | Straights and flushes do not count in razz                     | scale e colori non contano
            razz AAKKQQJ vs 2233445               | the lower one wins: twos against aces                          | vince il valore più basso
            razz AA22334 vs AA22335               | a higher kicker: five against four           | kicker più alto
            lowball 8h8d4s3c2h 7s6c5h4d3s         | straights and flushes count against you                        | scale e colori giocano contro
            2-7 KhQdJsTc8h As5d4h3d2c             | A 5 4 3 2 is no straight                                       | non è scala
            lowball 7h5d4s3c2h 7s5c4h3d2d         | equal in rank                                                  | Stesso punto
            badugi Kh9d6s4c 4h3d2sAs              | any 4 beat any 3                                               | 2♠ ha lo stesso seme di A♠
            badugi 7h5d5s2c 7d6h2sAs              | seven-five beats seven-six on the second card                  | 5♠ ha lo stesso valore di 5♦
            badugi 7h5d2cKc 7d5h2s3s              | a three-card hand                                              | mano da tre carte
            stud8 7h5d4s2cAhQdJc KsKdKc9h8s3d2h   | wins low with 7-5-4-2-A                                        | il low con 7-5-4-2-A
            stud8 9h5d4s2cAhQdJc KsKdKc9d8s3d2h   | nobody has five different ranks                                | nessuno ha cinque valori
            stud board:5d 8h5h5c7h2c8c 4sAd3dAh2h4d | a full house, fives over eights                              | full di cinque
            pineapple board:KsKd8h8c2d Ah5s QcJd  | loses on the kicker                                            | per il kicker
            """)
    void saysWhatDecided(String table, String english, String italian) {
        assertThat(ENGLISH.reads("/showdown " + table)).contains(english);
        assertThat(ITALIAN.reads("/showdown " + table)).contains(italian);
    }

    @Test
    void eightMayShowBesideTheCommonCard() {
        String hands = Lines.hands(Deck.FULL.cards(), 8, 6);

        assertThat(ENGLISH.json("/showdown razz board:2s " + hands).get("players"))
                .hasSize(8);
        assertThat(ENGLISH.reads("/showdown razz " + hands)).contains("common card");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            razz 7 6 4 3 A K 7        | Seven-six low: 7 6 4 3 A     | number 14 in razz
            lowball 7h5d4s3c2d        | Seven-five low               | the best hand
            lowball 7h5h4h3h2h        | Flush, seven high            | no pair, straight or flush
            badugi 7h5d5s2d           | Three-card hand, seven-five  | 5♦ has the rank of 5♠
            stud8 7h5d4s3c2dKhKs      | Pair of kings                | For low you have 7-5-4-3-2
            pineapple AhKh7s7dKc      | Two pair                     | How rare
            """)
    void judgesOneHand(String hand, String title, String line) {
        assertThat(ENGLISH.reads("/poker " + hand)).startsWith(title).contains(line);
    }

    @Test
    void aLoneHandIsHighUnlessItsTextSaysOtherwise() {
        assertThat(ENGLISH.withSetting("game", "razz").reads("/poker 5h4d3s2cAh"))
                .startsWith("Straight")
                .contains("add razz");
        assertThat(ENGLISH.withSetting("game", "badugi").fix("/poker 4h3d2sAc")).endsWith("game:badugi");
    }

    @Test
    void theDialogueOfBadugiAsksForFourCards() {
        assertThat(ENGLISH.reads("/poker badugi")).startsWith("Card 1 of 4?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /showdown badugi 7532 8642                       | bad-card   | suits decide
            /showdown pineapple board:KsKd8h8c2d Anna:Ah5s3c Bruno:QcJd4c | card-count | two cards that were kept
            /showdown stud board:5d6d Anna:8h5h5c7h2c8c Bruno:4sAd3dAh2h4d | card-count | one common card
            /poker badugi 7h5d3sAcKd                         | card-count | four cards
            /odds razz 7h6d4s3c2hKdKc 7s6c5h2dAsQhJd         | bad-option | I do not count odds in razz
            /odds Kh9d6s4c 4h3d2sAs game:badugi              | bad-option | I do not count odds in badugi
            """)
    void refusesWhatTheGameCannotHave(String line, String error, String cause) {
        assertThat(ENGLISH.error(line)).isEqualTo(error);
        assertThat(ENGLISH.reads(line)).contains(cause);
    }

    @Test
    void pineappleHasTheOddsOfHoldem() {
        assertThat(ENGLISH.json("/odds pineapple AhKh QsQd").get("players"))
                .isEqualTo(ENGLISH.json("/odds AhKh QsQd").get("players"));
    }

    @Test
    void theRuleBookRanksLowHandsAsTheirGameDoes() {
        assertThat(ENGLISH.json("/rules flush vs straight lowball")
                        .path("higher")
                        .asText())
                .isEqualTo("straight");
        assertThat(ENGLISH.withSetting("game", "razz")
                        .json("/rules pair or two pair")
                        .path("higher")
                        .asText())
                .isEqualTo("pair");
        assertThat(ENGLISH.reads("/rules flush vs straight razz")).startsWith("In razz there is no flush or straight");
        assertThat(ENGLISH.reads("/rules rankings razz")).contains("Five-four low > king-queen low > pair > two pair");
        assertThat(ITALIAN.withSetting("game", "badugi").reads("/rules colore")).contains("vince la mano più bassa");
    }
}
